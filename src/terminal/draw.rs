//! A game as lines of text.

use crate::Session;
use crate::advice::Advice;
use crate::app::speech;
use crate::app::table::Table;
use crate::board::Kind;
use crate::grid::Pos;
use crate::review::Review;
use crate::scene::{Bend, Figure, Footing, Ground, Scene, Tile};
use crate::words::{list, percent};
use crossterm::style::{Color, Stylize};
use std::io::{self, IsTerminal, Write};
use std::ops::Range;

pub fn wants_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn menu(label: &dyn Fn(usize, Kind) -> String) -> String {
    let mut text = "Misstep: three grid games where you never have to lose to luck.\n\n".to_owned();
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        text += &format!("  {}  {}\n", label(index + 1, kind), kind.title());
    }
    text
}

/// Prints the game once, as `show` does.
pub fn still(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let size = table.scene.tiles.size();
    let mut lines = heading(table);
    lines.extend(board(table, 0..size.width, 0..size.height));
    lines.extend([legend(table.scene.kind).to_owned(), message(table), table.session.code()]);
    writeln!(out, "{}", lines.join("\n"))
}

pub fn heading(table: &Table) -> Vec<String> {
    let scene = table.shown();
    let mut meters: Vec<String> =
        scene.meters.iter().map(|(meter, value)| format!("{} {value}", meter.label())).collect();
    meters.extend(table.par.map(|par| format!("Par {par}")));
    vec![format!("{} ({})", scene.kind.title(), table.session.setup().name()), meters.join("   ")]
}

pub fn message(table: &Table) -> String {
    match table.scene.ending {
        _ if table.reviewing.is_some() => table.message.clone(),
        Some(ending) => {
            format!("You {}. {} {}", table.session.status().word(), speech::headline(ending), table.message)
        }
        None if table.scene.kind == Kind::Wumpus => {
            format!("{}\n{}", table.message, speech::choices(&table.scene))
        }
        None => table.message.clone(),
    }
}

pub fn legend(kind: Kind) -> &'static str {
    match kind {
        Kind::Bugs => "@ you   b bug   x rubble   ! in a bug's reach",
        Kind::Timmy => "@ you   . unknown   F flagged mine   * mine   e exit",
        Kind::Wumpus => "@ you  . dark  o explored  \" moss  ! blood  ? stale  b bat  p pit  w Wumpus",
    }
}

pub fn cell_width(kind: Kind) -> usize {
    if kind == Kind::Bugs { 2 } else { 5 }
}

/// Part of the board, under its column letters.
pub fn board(table: &Table, columns: Range<u8>, rows: Range<u8>) -> Vec<String> {
    let scene = table.shown();
    let width = cell_width(scene.kind);
    let lit = table.advice_on_show().map_or(&[][..], |advice| &advice.evidence);
    let names: Vec<String> = columns.clone().map(|x| format!("{:>2}", Pos::new(x, 0).column())).collect();
    // A two-letter name is written downward, so that the names of narrow columns stay apart.
    let letters = |place| {
        names.iter().fold("   ".to_owned(), |line, name| line + &format!("{:width$}", &name[place..=place]))
    };
    let mut lines: Vec<String> = (0..2).map(letters).filter(|line| !line.trim().is_empty()).collect();
    for y in rows {
        let mut line = format!("{:>2} ", y + 1);
        for at in columns.clone().map(|x| Pos::new(x, y)) {
            let odds =
                table.odds_at(at).map(|risk| (risk.map_or("?".to_owned(), percent), Color::DarkYellow));
            let (text, colour) = odds.unwrap_or_else(|| glyph(scene, at));
            let padding = " ".repeat(width - text.len());
            let styled = if lit.contains(&at) {
                text.clone().with(colour).reverse()
            } else {
                text.clone().with(colour)
            };
            line += &(if wants_colour() { styled.to_string() } else { text } + &padding);
        }
        lines.push(line);
    }
    lines.into_iter().map(|line| line.trim_end().to_owned()).collect()
}

fn glyph(scene: &Scene, at: Pos) -> (String, Color) {
    let tile = scene.tiles[at];
    let (mark, colour) = if at == scene.hero { ('@', Color::Yellow) } else { mark(tile) };
    let mut text = mark.to_string();
    text.extend(tile.count.filter(|_| at == scene.hero).map(|count| char::from(b'0' + count)));
    text.extend(
        [(tile.moss, '"'), (tile.blood, '!'), (tile.stale, '?')]
            .iter()
            .filter(|mark| mark.0)
            .map(|mark| mark.1),
    );
    (text, colour)
}

fn mark(tile: Tile) -> (char, Color) {
    match (tile.figure, tile.count, tile.ground) {
        (Some(Figure::Bug), ..) => ('b', Color::Red),
        (Some(Figure::Rubble), ..) => ('x', Color::DarkYellow),
        (Some(Figure::Flag), ..) => ('F', Color::Red),
        (Some(Figure::Mine), ..) => ('*', Color::Red),
        (Some(Figure::Exit), ..) => ('e', Color::Green),
        (Some(Figure::Wumpus), ..) => ('w', Color::Red),
        (Some(Figure::Pit), ..) => ('p', Color::Magenta),
        (Some(Figure::Bat), ..) => ('b', Color::Cyan),
        (None, Some(count), _) => {
            (char::from(b'0' + count), if count == 0 { Color::Reset } else { Color::Cyan })
        }
        (.., Ground::Cloth) if tile.footing == Footing::Fatal => ('!', Color::DarkRed),
        (.., Ground::Cloth | Ground::DarkRoom) => ('.', Color::DarkGrey),
        (.., Ground::Grass | Ground::Sand | Ground::Trodden) => ('.', Color::DarkGreen),
        (.., Ground::ExploredRoom) if tile.blood => ('o', Color::Red),
        (.., Ground::ExploredRoom) => ('o', if tile.moss { Color::Green } else { Color::Reset }),
        (.., Ground::Bend(Bend::Slash)) => ('/', Color::Blue),
        (.., Ground::Bend(Bend::Backslash)) => ('\\', Color::Blue),
        (.., Ground::Uncharted) => (' ', Color::Reset),
    }
}

pub fn hint(advice: &Advice) -> String {
    let risk = |(action, risk): &(_, Option<f64>)| {
        format!("{action} {}", risk.map_or("unknown".to_owned(), percent))
    };
    let risks: Vec<String> = advice.risks.iter().map(risk).collect();
    format!(
        "{}\nMove: {}\nLook at: {}\nRisk: {}",
        advice.why,
        advice.action,
        list(&advice.evidence),
        risks.join(", ")
    )
}

pub fn review(review: &Review, session: &Session) -> String {
    let mut text = String::new();
    for (index, (action, verdict)) in session.moves().iter().zip(&review.verdicts).enumerate() {
        let misstep = if review.misstep == Some(index) { "  <- the misstep" } else { "" };
        text += &format!("{:>3}. {:9} {}{misstep}\n", index + 1, action.to_string(), verdict.grade.word());
    }
    text + &review.summary(session)
}

//! A game as lines of text.

use super::say;
use crate::app::picture::Picture;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::speech::star_signs;
use crate::app::table::Table;
use crate::games::game::Kind;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::model::scene::{Bend, Footing, Ground, Role, Scene, Tile};
use crate::model::spec::World;
use crate::model::work::finish;
use crossterm::style::{Color, Stylize};
use std::io::{self, IsTerminal, Write};
use std::ops::Range;

pub fn wants_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn menu(label: &dyn Fn(usize, Kind) -> String) -> String {
    let mut text = say(&msg!("terminal-welcome")) + "\n\n";
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        text += &format!("  {}  {}\n", label(index + 1, kind), say(&kind.spec().title()));
    }
    text
}

/// All that the play screen shows, before it is fitted to the terminal.
pub struct Sketch {
    pub picture: Picture,
    pub title: String,
    pub goal: String,
    pub meters: String,
    pub legend: String,
    pub message: String,
    pub keys: String,
    pub code: String,
}

impl Sketch {
    pub fn of(table: &Table) -> Self {
        let picture = table.picture(None);
        let spec = table.session().spec();
        Self {
            title: title(table),
            goal: say(&spec.goal()),
            meters: meters(table, &picture.scene),
            legend: say(&legend(&picture.scene, spec.word)),
            message: message(table),
            keys: say(&if table.is_over() { msg!("terminal-keys-over") } else { msg!("terminal-keys") }),
            code: table.session().code(),
            picture,
        }
    }

    pub fn print(self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.picture.scene.tiles.size();
        let board = board(&self.picture, 0..size.width, 0..size.height).join("\n");
        writeln!(out, "{}", [self.title, self.meters, board, self.legend, self.message, self.code].join("\n"))
    }
}

/// Prints the game once, as `show` does.
pub fn still(session: Session, out: &mut dyn Write) -> io::Result<()> {
    Sketch::of(&Table::ready(session)).print(out)
}

/// The marks of a rule are explained only on a board that has them.
fn legend(scene: &Scene, game: &'static str) -> Message {
    let has_rule = |tile: &Tile| matches!(tile.ground, Ground::Wall | Ground::Paved | Ground::Rock);
    let more = scene.tiles.values().iter().any(has_rule).then(|| msg!("terminal-more-legend", game));
    Message::list(Joint::Lines, [Some(msg!("terminal-legend", game)), more])
}

fn title(table: &Table) -> String {
    say(&msg!("terminal-title", game = table.session().spec().title(), name = table.session().setup().name()))
}

fn meters(table: &Table, scene: &Scene) -> String {
    let mut meters: Vec<String> = scene
        .meters
        .iter()
        .map(|meter| format!("{} {}", say(&meter.label), say(&meter.value.into())))
        .collect();
    meters.extend(table.par().map(|par| format!("{} {par}", say(&msg!("meter-par")))));
    let run = table.session().setup().deal().and_then(|deal| deal.round().zip(deal.last_round()));
    meters.extend(run.map(|(round, last)| say(&msg!("meter-of", value = round as i64, of = last as i64))));
    meters.join("   ")
}

fn message(table: &Table) -> String {
    let is_unexplained = table.is_fresh() && table.known().is_strict();
    let words = Message::from(is_unexplained.then(|| table.session().spec().strictness()))
        .then(&table.words().headline)
        .then(&table.words().message);
    if table.mode().reviewing().is_some() {
        return say(&words);
    }
    say(&match table.scene().ending {
        Some(ending) => msg!("terminal-ended", won = ending.is_win())
            .then(words)
            .then(star_signs(table.stars().unwrap_or(0))),
        None => Message::list(Joint::Lines, [words, ways(table)]),
    })
}

/// Passages that bend and wrap are hard to follow in characters.
pub fn ways(table: &Table) -> Message {
    let is_wanted = table.session().spec().world == World::Cave
        && !table.is_puzzle()
        && table.mode().reviewing().is_none();
    is_wanted.then(|| table.known().choices()).into()
}

/// Wide enough for odds and clues, where a world has them.
pub fn cell_width(world: World) -> usize {
    match world {
        World::Cloth => 2,
        World::Meadow | World::Cave => 5,
    }
}

/// Part of the board, under its column letters.
pub fn board(picture: &Picture, columns: Range<u8>, rows: Range<u8>) -> Vec<String> {
    let scene = &picture.scene;
    let width = cell_width(picture.world);
    let shots = picture.moves.iter().filter(|(action, _)| action.is_aimed());
    let flight: Vec<Pos> =
        shots.filter_map(|&(shot, _)| scene.legal(shot)).flat_map(|shot| shot.path.clone()).collect();
    let percent = |risk| say(&Message::percent(risk)).replace(char::is_whitespace, "");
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
                picture.odds_at(at).map(|risk| (risk.map_or("?".to_owned(), percent), Color::DarkYellow));
            let (text, colour) = overlay(picture, at).or(odds).unwrap_or_else(|| glyph(scene, at));
            // With no colour to show the cursor, a pointer does.
            let text = if picture.cursor == Some(at) && !wants_colour() && width > 2 {
                format!(">{text}")
            } else {
                text
            };
            let padding = " ".repeat(width.saturating_sub(text.len()));
            let styled = if picture.is_lit(at) || picture.cursor == Some(at) || flight.contains(&at) {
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

/// Ghosts and pencil marks are in brackets, and a line's cells are numbered.
fn overlay(picture: &Picture, at: Pos) -> Option<(String, Color)> {
    if let Some(figure) = picture.ghost_at(at)
        && picture.scene.tiles[at].figure.is_none()
    {
        return Some((format!("({})", figure.glyph), Color::Magenta));
    }
    if let Some((_, mark)) = picture.marks.iter().find(|(cell, _)| *cell == at) {
        return Some((format!("[{}]", mark.glyph), Color::Blue));
    }
    if at == picture.scene.hero {
        return None;
    }
    let index = picture.preview.as_ref()?.route.iter().position(|&cell| cell == at)?;
    Some((((index + 1) % 10).to_string(), Color::Cyan))
}

fn glyph(scene: &Scene, at: Pos) -> (String, Color) {
    let tile = scene.tiles[at];
    let (mark, colour) = if at == scene.hero { ('@', Color::Yellow) } else { mark(tile) };
    let mut text = mark.to_string();
    let is_number_covered = at == scene.hero || scene.ending.is_none() && tile.figure.is_some();
    if let Some(count) = tile.count
        && is_number_covered
    {
        text += &count.to_string();
    }
    if let Some(distance) = tile.distance {
        text += &format!(">{distance}");
    } else if tile.ground == Ground::Paved && tile.figure.is_none() {
        text.push('=');
    }
    for (is_there, sign) in [(tile.moss, '"'), (tile.blood, '!'), (tile.stale, '?')] {
        if is_there {
            text.push(sign);
        }
    }
    (text, colour)
}

fn mark(tile: Tile) -> (char, Color) {
    match (tile.figure, tile.count, tile.ground) {
        (Some(figure), ..) => (figure.glyph, colour_of(figure.role)),
        (None, Some(count), _) => {
            (char::from(b'0' + count), if count == 0 { Color::Reset } else { Color::Cyan })
        }
        (.., Ground::Cloth) if tile.footing == Footing::Fatal => ('!', Color::DarkRed),
        (.., Ground::Cloth | Ground::DarkRoom) => ('.', Color::DarkGrey),
        (.., Ground::Grass | Ground::Sand | Ground::Trodden | Ground::Paved) => ('.', Color::DarkGreen),
        (.., Ground::Wall | Ground::Rock) => ('#', Color::Grey),
        (.., Ground::ExploredRoom) if tile.blood => ('o', Color::Red),
        (.., Ground::ExploredRoom) => ('o', if tile.moss { Color::Green } else { Color::Reset }),
        (.., Ground::Bend(Bend::Slash)) => ('/', Color::Blue),
        (.., Ground::Bend(Bend::Backslash)) => ('\\', Color::Blue),
        (.., Ground::Uncharted) => (' ', Color::Reset),
    }
}

fn colour_of(role: Role) -> Color {
    match role {
        Role::Pursuer | Role::Quarry => Color::Red,
        Role::Obstacle => Color::DarkYellow,
        Role::Trap => Color::Magenta,
        Role::Goal => Color::Green,
        Role::Carrier => Color::Cyan,
    }
}

pub fn rating(rating: &serde_json::Value) -> String {
    let names = ["fair"]
        .into_iter()
        .chain(super::json::MEASURES)
        .filter(|&name| name == "fair" || !rating[name].is_null());
    let value = |name| match &rating[name] {
        serde_json::Value::Bool(holds) => msg!("terminal-yes-or-no", holds = *holds),
        serde_json::Value::Null => msg!("terminal-unknown"),
        number => number.to_string().into(),
    };
    say(&Message::list(Joint::Lines, names.map(|name| msg!("terminal-measure", name, value = value(name)))))
}

pub fn review(review: &Review, session: &Session) -> String {
    let pointer = format!("  <- {}", say(&msg!("review-the-misstep")));
    let mut text = String::new();
    for (index, (action, verdict)) in session.moves().iter().zip(&review.verdicts).enumerate() {
        let misstep = if review.misstep == Some(index) { &pointer } else { "" };
        let grade = say(&msg!("terminal-grade", grade = verdict.grade.word()));
        text += &format!("{:>3}. {:9} {grade}{misstep}\n", index + 1, action.to_string());
    }
    text + &say(&finish(review.report(session)))
}

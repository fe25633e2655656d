//! The Trail on the page: its map, and a board of it at the table.

use super::Contents;
use crate::app::command::Command;
use crate::app::extras::trail::{self, CHAPTER_BOARDS};
use crate::app::library::{Library, TRAIL_BOARDS, TrailTry};
use crate::app::page::Page;
use crate::app::page::activity::{Activity, Desk};
use crate::app::page::intent::Intent;
use crate::app::page::play::Play;
use crate::app::page::view::{Block, Button, Look, Panel, Phase};
use crate::app::place::Wing;
use crate::app::session::Session;
use crate::app::speech::star_signs;
use crate::app::table::Table;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::model::work::finish;

fn address(kind: Kind, index: usize) -> String {
    Wing::Trail.address(Some(kind), &(index + 1).to_string())
}

impl Page {
    /// The map keeps later boards shut, but a friend's link to one opens it.
    pub(super) fn go_to_trail(&mut self, kind: Option<Kind>, number: &str) -> Result<(), Refusal> {
        let is_unfinished = |&kind: &Kind| self.library.trail_stars(kind).contains(&0);
        let kind = kind.or(Kind::ALL.into_iter().find(is_unfinished)).unwrap_or(Kind::ALL[0]);
        match number.parse::<u8>() {
            _ if number.is_empty() => self.show_as_place(Contents::Trail(kind)),
            number => self.take_trail(kind, usize::from(number.unwrap_or(0).wrapping_sub(1))),
        }
    }

    pub(super) fn go_to_lesson(&mut self, kind: Kind) -> Result<(), Refusal> {
        self.take_trail(
            kind,
            trail::open_boards(&self.library.trail_stars(kind)).first().copied().unwrap_or(0),
        )
    }

    fn take_trail(&mut self, kind: Kind, index: usize) -> Result<(), Refusal> {
        let setup = trail::board(kind, index).ok_or(msg!("trail-no-such-board", most = TRAIL_BOARDS))?;
        let TrailTry { helped, moves } = self.library.trail_try(kind, index);
        let mut table = Table::new(
            finish(Session::replay(setup.clone(), &moves)).unwrap_or_else(|_| Session::new(setup)),
        );
        table.helped = helped;
        table.find_par();
        self.library.note_taught(kind);
        let board = TrailBoard { kind, index, stars: self.library.trail_stars(kind), kept: state_of(&table) };
        self.begin(Play::of(board, table));
        Ok(())
    }
}

fn state_of(table: &Table) -> TrailTry {
    TrailTry { helped: table.helped, moves: table.session.moves().to_vec() }
}

struct TrailBoard {
    kind: Kind,
    index: usize,
    stars: [u8; TRAIL_BOARDS],
    /// The try as it was last stored.
    kept: TrailTry,
}

impl TrailBoard {
    /// The open board that comes next after this one, or else one that was left behind.
    fn following(&self) -> Option<usize> {
        trail::open_boards(&self.stars).into_iter().min_by_key(|&index| index < self.index)
    }

    fn map_address(&self) -> String {
        Wing::Trail.address(Some(self.kind), "")
    }
}

impl Activity for TrailBoard {
    fn address(&self) -> String {
        address(self.kind, self.index)
    }

    fn obey(&mut self, mut desk: Desk, intent: Intent) -> Result<Option<Intent>, Refusal> {
        let goes_on = intent.goes_on(desk.table) && desk.table.is_over();
        if goes_on && desk.table.stars().is_some() {
            let next = self.following().map_or(self.map_address(), |index| address(self.kind, index));
            return Ok(Some(Intent::Visit(next)));
        }
        if !goes_on && !matches!(intent, Intent::Command(Command::StartOver, _)) {
            return Ok(Some(intent));
        }
        // Each try stands alone, so a board that took help can still earn every star.
        let mut table = Table::new(Session::new(desk.table.session.setup().clone()));
        table.find_par();
        desk.lay(table);
        Ok(None)
    }

    fn keep(&mut self, Desk { table, library, .. }: Desk) {
        if let Some(stars) = table.stars().filter(|&stars| stars > self.stars[self.index]) {
            library.note_trail_stars(self.kind, self.index, stars);
            self.stars = library.trail_stars(self.kind);
        }
        if std::mem::replace(&mut self.kept, state_of(table)) != self.kept {
            library.save_trail_try(self.kind, self.index, &self.kept);
        }
    }

    fn dress(&self, table: &Table, panel: &mut Panel) {
        panel.level =
            msg!("trail-board", number = self.index + 1, title = trail::title(self.kind, self.index));
        if panel.phase != Phase::Over {
            return;
        }
        let next = match (table.stars(), self.following()) {
            (None, _) => msg!("trail-try-again"),
            (_, Some(_)) => msg!("trail-next"),
            (_, None) => msg!("trail-finish"),
        };
        panel.upper = vec![Button::new("next", next, Intent::Next).look(Look::Primary)];
        panel.lower.pop();
        panel.lower.push(Button::new("to-map", msg!("trail-map"), Intent::Visit(self.map_address())));
        if table.stars().is_some_and(|stars| stars < 3) {
            panel.offers =
                vec![Button::new("offer", msg!("trail-for-three"), Command::StartOver).look(Look::Link)];
        }
    }

    fn task(&self) -> Message {
        msg!("trail-idea", game = self.kind.word(), number = self.index + 1)
    }

    fn to_share(&self) -> Option<(Message, String)> {
        let boast = msg!(
            "trail-boast",
            game = self.kind.spec().short_title(),
            title = trail::title(self.kind, self.index)
        );
        Some((boast.then(star_signs(self.stars[self.index])), self.address()))
    }
}

pub fn map(library: &Library, kind: Kind) -> Vec<Block> {
    let total = |kind| library.trail_stars(kind).iter().map(|&stars| usize::from(stars)).sum::<usize>();
    let tab = |each: Kind| {
        let visit = Intent::Visit(Wing::Trail.address(Some(each), ""));
        let tab = Button::new(&format!("trail-{}", each.word()), each.spec().short_title(), visit);
        tab.badge(msg!("stars-short", stars = total(each))).look(if each == kind {
            Look::Primary
        } else {
            Look::Button
        })
    };
    let stars = library.trail_stars(kind);
    let open = trail::open_boards(&stars);
    let stone = |index: usize| {
        let state = if stars[index] > 0 {
            "won"
        } else if open.contains(&index) {
            "open"
        } else {
            "shut"
        };
        let (number, title) = (index + 1, trail::title(kind, index));
        let name = msg!("trail-stone", number, title = &title, state, stars = stars[index]);
        // A shut stone is a button that does nothing, where the others are links.
        let intent = if state == "shut" { Intent::Refresh } else { Intent::Visit(address(kind, index)) };
        let stone = Button::new(&format!("board-{number}"), number.into(), intent).named(name).state(state);
        Button {
            about: title,
            ..stone.badge(star_signs(stars[index])).enabled(state != "shut").lit(open.first() == Some(&index))
        }
    };
    let mut path = Vec::new();
    for chapter in 0..TRAIL_BOARDS / CHAPTER_BOARDS {
        path.push(Block::Heading(msg!("trail-chapter", game = kind.word(), chapter = chapter + 1)));
        path.push(Block::Path(
            (0..CHAPTER_BOARDS).map(|place| stone(chapter * CHAPTER_BOARDS + place)).collect(),
        ));
    }
    let ending = msg!("trail-ending", game = kind.word()).then(msg!(
        "stars-of",
        stars = total(kind),
        of = 3 * TRAIL_BOARDS
    ));
    let real_game = Block::button("trail-real-game", msg!("trail-real-game"), Intent::Play(kind));
    vec![
        Block::Row(Kind::ALL.map(tab).into()),
        Block::Banner("trophy", ending).only_if(open.is_empty()),
        Block::Section(kind, path),
        real_game.only_if(stars[0] > 0),
    ]
}

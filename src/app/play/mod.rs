//! A game at a table that is saved as it is played, and whose first ending counts. The game screen and
//! the daily each have one.

mod counting;
mod opening;
mod saving;

pub use counting::level_of;

use super::context::Context;
use super::session::Session;
use super::table::{Changes, Purpose, Table};
use super::tasks::Task;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::record::daily::Day;
use crate::record::game_result::Assistance;
use crate::record::saved_game::Line;
use crate::record::{code, title};

pub struct Play {
    pub table: Table,
    /// A hand-made board's.
    title: Option<String>,
    /// The daily that it is a board of.
    day: Option<Day>,
    /// It is from a link or a file, rather than a deal of the player's own.
    is_shared: bool,

    /// The position as it was opened or last saved. Only a change is saved.
    saved_position: Option<saving::Position>,
    /// The stored line that this play may replace: the one that it has grown from.
    replaceable_line: Option<String>,
    /// The latest line in the library, when this tab last looked.
    latest_seen: Option<Line>,
    /// The player's own unfinished line, while they try out another position of the same game.
    own_line: Option<Line>,
    /// A link to just this position, for as long as a reload would not come back to it by any other address.
    position_link: Option<String>,
    /// The same game, as another tab or an import has left it.
    newer_copy: Option<Task<Self>>,
}

impl Play {
    pub fn new(session: Session, day: Option<Day>, assistance: Assistance, context: &Context) -> Self {
        let purpose = if day.is_some() { Purpose::SingleBoard } else { Purpose::Game };
        let mut table = Table::new(session, purpose, &context.tasks);
        if assistance.helped {
            table.note_help();
        }
        if assistance.borrowed {
            table.note_borrowed();
        }
        Self {
            table,
            title: None,
            day,
            is_shared: false,
            saved_position: None,
            replaceable_line: None,
            latest_seen: None,
            own_line: None,
            position_link: None,
            newer_copy: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.table.session().setup()
    }

    pub fn kind(&self) -> Kind {
        self.setup().kind()
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn day(&self) -> Option<Day> {
        self.day
    }

    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub fn note_shared(&mut self) {
        self.is_shared = true;
    }

    pub fn assistance(&self) -> Assistance {
        Assistance { helped: self.table.has_had_help(), borrowed: self.table.is_borrowed() }
    }

    /// The code of its start, which means the same game everywhere.
    pub fn start_link(&self) -> String {
        title::link(code::encode(self.setup(), &[]), self.title())
    }

    pub fn position_link(&self) -> Option<String> {
        self.position_link.clone()
    }

    /// Counts and saves whatever has happened at the table.
    pub fn record(&mut self, changes: &Changes, context: &Context) {
        // A game that has had its ending keeps the player's own moves, whatever the coach shows.
        let is_demonstration =
            self.table.is_coach_led() && !context.library.game(self.setup()).results().is_empty();
        if let Some(ending) = self.table.scene().ending
            && !changes.events.is_empty()
        {
            self.count(ending, context);
        }
        self.save(changes, is_demonstration, context);
    }
}

/// A run that is joined past its start is not all the player's own work.
pub fn assistance_at_start(setup: &Setup) -> Assistance {
    Assistance { helped: false, borrowed: setup.deal().is_some_and(|deal| *deal != deal.restarted()) }
}

//! What the page model is told, and what it asks to have done.

use crate::app::command::{Command, Press};
use crate::app::library::{ListedGame, Setting};
use crate::app::table::Table;
use crate::games::game::Kind;
use crate::model::action::{Event, Refusal};
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::model::options::Level;
use crate::record::backup::Backup;
use crate::record::date::Date;

#[derive(Clone, Copy)]
pub struct Now {
    /// Milliseconds since 1970.
    pub time: u64,
    /// How far the player's clock is ahead of UTC.
    pub offset_minutes: i64,
}

impl Now {
    /// On the player's own calendar.
    pub fn today(self) -> Date {
        self.day_of(self.time.max(1)).unwrap_or(Date::MIN)
    }

    pub fn minutes_to_midnight(self) -> i64 {
        const DAY: i64 = 24 * 60;
        DAY - ((self.time / 60_000) as i64 + self.offset_minutes).rem_euclid(DAY)
    }

    /// `None` for a time of 0, which stands for one that is not known.
    pub fn day_of(self, time: u64) -> Option<Date> {
        let seconds = i64::try_from(time / 1000).ok().filter(|_| time > 0)? + self.offset_minutes * 60;
        Some(time::UtcDateTime::from_unix_timestamp(seconds).ok()?.date())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// The page has this after its `#`.
    Address(String),
    /// Goes to an address, as a new entry in the browser's history.
    Visit(String),
    /// Goes to the player's own game, or deals the next if it has ended.
    Play(Kind),
    Command(Command, Press),
    /// What follows a game that is over.
    Next,
    StartLevel(Level),
    SwitchMode {
        fair: bool,
    },

    Open(Door),
    Close,
    Edit(Input, Value),
    /// The open dialog's main button.
    Submit,
    ShowMore,
    Copy,
    AwaitKey(&'static str),
    /// With the position of the key.
    NewKey(String),
    ResetKeys,
    ToggleSound,

    Export,
    Download {
        name: String,
        text: String,
    },
    /// A mouse with its button down has moved from one cell to another.
    Drag(Pos, Pos),
    /// One of an activity's own buttons.
    Press(Lever),
    OpenFile(Vec<u8>),
    ImportFile(Vec<u8>),
    Import(Result<Backup, Refusal>),
    ShowMonth(Date),
    Share(Message),
    Resume(Box<ListedGame>),
    Remove(Box<ListedGame>),
    RemoveOld,
    PutBack,
    Restore(String),
    DownloadKept(String),

    /// Time has passed, or another tab may have saved something.
    Refresh,
    /// The wait that [`Effect::Wake`] asked for is over.
    Wake,
    /// Does a little of the work in hand.
    Work,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lever {
    /// Takes up a mark, and with the keys also paints it.
    Brush {
        mark: u8,
        paints: bool,
    },
    /// From making a board to playing it, or back.
    TryOut,
    ShowGuess,
    RemoveDraft(String),
    PutBack,
}

/// A dialog to open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Door {
    Menu,
    NewGame,
    /// What the title over the board opens: the day in a daily, and otherwise New game.
    Title,
    Help,
    Settings,
    Statistics,
    Games,
    /// The result of the daily on the table, or else of today's.
    Daily,
    Open,
    Activity,
    Share(Sharing),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sharing {
    #[default]
    Challenge,
    Replay,
    Result,
}

/// What a field sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Setting(Setting),
    Level,
    Mode,
    Strict,
    Size,
    Width,
    Height,
    /// One of the game's deal options, by its place among them.
    Option(usize),
    /// One of a board's keys, likewise.
    Key(usize),
    Title,
    Source,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Switch(bool),
    /// By its place in the list.
    Choice(usize),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The view or the dialog may have changed.
    Redraw,
    /// Animates and sounds what has just happened on the board.
    Play {
        events: Vec<Event>,
        sound: bool,
    },
    /// For screen readers.
    Announce(Message),
    /// Shows in the open dialog if there is one. An empty message clears the last.
    Notice(Message),
    PushAddress(String),
    ReplaceAddress(String),
    FocusBoard,

    /// Passes on the text of the share dialog.
    PassOn {
        by_sheet: bool,
    },
    /// The text is to be read as a backup's JSON, and handed back to be imported.
    ParseBackup(String),
    DownloadBackup {
        name: String,
        backup: Backup,
    },
    DownloadText {
        name: String,
        text: String,
    },
    /// Asks for [`Intent::Wake`] once there has been time to read this, in place of any earlier request.
    WakeAfterReading(Message),
}

impl Intent {
    /// Whether it is the Next button, or an Enter that means the same.
    pub fn goes_on(&self, table: &Table) -> bool {
        match self {
            Self::Command(Command::Next, press) => !press.repeat && !table.is_exploring(),
            other => *other == Self::Next,
        }
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command, Press::default())
    }
}

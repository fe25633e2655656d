//! What the page is told, and what it asks to have done.

use super::dialogs::{DialogIntent, DialogKind};
use super::input::command::{Command, Press};
use super::screens::ScreenIntent;
use crate::model::action::{Event, Refusal};
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::record::backup::Backup;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// The page has this after its `#`.
    Address(String),
    /// Goes to an address, as a new entry in the browser's history.
    Visit(String),

    /// For the board on the screen.
    Command(Command, Press),
    Drag(Drag),
    /// Turns off the setting that has just made a walk pause.
    StopPausing,
    /// One of a screen's own.
    Screen(ScreenIntent),

    Open(DialogKind),
    /// One of a dialog's own.
    Dialog(DialogIntent),
    Close,

    /// A file that was picked or dropped: a code, a board or a backup.
    OpenFile(Vec<u8>),
    /// A file that is meant as a backup.
    ImportFile(Vec<u8>),
    /// The answer to [`Effect::ParseBackup`].
    Import(Result<Backup, Refusal>),
    Export,
    Download {
        name: String,
        text: String,
    },

    /// Time has passed, or another tab may have saved something.
    Refresh,
    /// The wait that [`Effect::WakeAfterReading`] asked for is over.
    Wake,
    /// Does a little of the work in the queue.
    Work,
}

/// A mouse with its button down has moved from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Pos,
    pub to: Pos,
    /// It is the first move since the button went down.
    pub starts_stroke: bool,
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
    /// Moves the focus to the board, or to the heading of a screen that has none.
    FocusScreen,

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

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command, Press::default())
    }
}

impl From<DialogKind> for Intent {
    fn from(kind: DialogKind) -> Self {
        Self::Open(kind)
    }
}

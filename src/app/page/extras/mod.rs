//! All of the page that a first move can do without. Nothing outside reaches it but through `Extras`.

mod backups;
mod course;
mod daily;
mod editor;
mod editor_sheet;
mod games;
mod opening;
mod practice;
mod puzzle_hall;
mod statistics;
mod trail;

use super::intent::{Door, Effect, Input, Intent, Value};
use super::play::Seat;
use super::view::{Block, Sheet};
use super::{Page, dialogs, sequel};
use crate::app::library::PuzzleRating;
use crate::app::library::{History, Imported};
use crate::app::place::{Place, Spot, Wing};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::msg;
use crate::record::backup::Backup;
use crate::record::date::Date;
use crate::record::source;

/// What each of these dialogs holds.
pub enum Contents {
    /// `None` while the library is being read.
    Statistics(Option<History>),
    /// With the games that have just been removed.
    Games(Option<History>, Backup),
    Open(String),
    OfferToImport(String),
    Import(Option<Imported>),
    Day {
        date: Date,
        /// Any day of the month that the calendar is at.
        month: Date,
    },
    Trail(Kind),
    /// One for each game.
    Puzzles(Vec<PuzzleRating>),
}

impl Page {
    pub(super) fn obey_extra(&mut self, intent: Intent) -> Result<(), Refusal> {
        match (intent, self.extra_contents()) {
            (Intent::Address(fragment), _) => {
                if let Some(Place::Extra(spot)) = Place::parse(&fragment) {
                    self.go_to_spot(spot)?;
                }
            }
            (Intent::Open(door), _) => self.open_extra(door),
            (Intent::Edit(Input::Source, Value::Text(typed)), Some(Contents::Open(text))) => *text = typed,
            (Intent::Submit, Some(Contents::Open(text))) => {
                let text = text.clone();
                self.open_pasted(text.as_bytes())?;
            }
            (Intent::Submit, Some(Contents::OfferToImport(text))) => {
                let text = text.clone();
                self.effects.push(Effect::ParseBackup(text));
            }
            (Intent::Submit, _) => self.adopt_settings(),
            (Intent::ShowMonth(wanted), Some(Contents::Day { month, .. })) => *month = wanted,
            (Intent::OpenFile(bytes), _) => self.open_pasted(&bytes)?,
            (Intent::ImportFile(bytes), _) => {
                self.effects.push(Effect::ParseBackup(source::decode_text(&bytes)))
            }
            (Intent::Import(backup), _) => self.import(backup?),
            (Intent::Resume(listing), _) => self.resume_listed(*listing)?,
            (Intent::Remove(listing), _) => self.remove(vec![*listing]),
            (Intent::RemoveOld, _) => self.remove_old(),
            (Intent::PutBack, _) => self.put_back(),
            (Intent::Restore(key), _) => self.restore(key),
            (Intent::DownloadKept(key), _) => self.download_kept(&key),
            _ => {}
        }
        Ok(())
    }

    fn go_to_spot(&mut self, Spot { kind, wing, detail }: Spot) -> Result<(), Refusal> {
        match wing {
            Wing::Daily => self.go_to_daily(kind, &detail),
            Wing::Trail => self.go_to_trail(kind, &detail),
            Wing::Lesson => self.go_to_lesson(kind.unwrap_or(Kind::ALL[0])),
            Wing::Puzzles => self.go_to_puzzles(kind, &detail),
            Wing::Missteps => self.go_to_missteps(),
            Wing::Edit => self.go_to_editor(kind, &detail),
        }
    }

    fn open_extra(&mut self, door: Door) {
        let date = match self.play.as_ref().map(|play| play.seat) {
            Some(Seat::Daily(day)) => day.date,
            _ => self.now.today(),
        };
        self.show_extra(match door {
            Door::Statistics => Contents::Statistics(None),
            Door::Games => Contents::Games(None, Backup::default()),
            Door::Daily => Contents::Day { date, month: date },
            _ => Contents::Open(String::new()),
        });
        if matches!(door, Door::Statistics | Door::Games) {
            self.read_history();
        }
    }

    fn show_extra(&mut self, contents: Contents) {
        self.show(dialogs::Contents::Extra(contents));
    }

    /// Shows a dialog that has an address of its own, over the home screen.
    fn show_as_place(&mut self, contents: Contents) -> Result<(), Refusal> {
        self.play = None;
        self.show_extra(contents);
        self.dialog.iter_mut().for_each(|dialog| dialog.has_address = true);
        Ok(())
    }

    fn extra_contents(&mut self) -> Option<&mut Contents> {
        if let dialogs::Contents::Extra(contents) = self.contents()? { Some(contents) } else { None }
    }

    fn read_history(&mut self) {
        let library = self.library.clone();
        self.start_for_dialog(async move {
            let read = library.history().await;
            sequel(|page| {
                if let Some(Contents::Statistics(history) | Contents::Games(history, _)) =
                    page.extra_contents()
                {
                    *history = Some(read);
                }
                Ok(())
            })
        });
    }

    pub(super) fn extra_sheet(&self, contents: &Contents, pages: usize) -> Sheet {
        let reading = || vec![Block::Progress(msg!("records-reading"))];
        let (id, title, blocks) = match contents {
            Contents::Statistics(history) => (
                "stats",
                msg!("stats-title"),
                history.as_ref().map_or_else(reading, |history| self.statistics(history)),
            ),
            Contents::Games(history, removed) => {
                let list = |history| self.games(history, pages, !removed.entries.is_empty());
                ("games", msg!("games-title"), history.as_ref().map_or_else(reading, list))
            }
            Contents::Open(text) => ("open", msg!("open-title"), opening::open_blocks(text)),
            Contents::OfferToImport(_) => ("import", msg!("import-title"), backups::offer_blocks()),
            Contents::Import(imported) => {
                ("import", msg!("import-title"), backups::import_blocks(imported.as_ref()))
            }
            &Contents::Day { date, month } => {
                ("daily", msg!("page-daily", date), self.day_blocks(date, month))
            }
            &Contents::Trail(kind) => ("trail", msg!("trail-name"), trail::map(&self.library, kind)),
            Contents::Puzzles(records) => ("puzzles", msg!("home-puzzles"), self.puzzle_hall(records)),
        };
        Sheet { id, title, blocks }
    }
}

//! The editor: paints a draft on the game's own board, says whether it is fair, and lets it be tried.

mod check;
mod dialog;
mod draft;
mod painting;
mod view;

use super::parts::telling;
use super::{CurrentScreen, Reply, Request, Screen, ScreenIntent};
use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::app::input::command::{Command, Press};
use crate::app::input::keys::{KeyPress, Keymap};
use crate::app::intent::{Drag, Effect, Intent};
use crate::app::picture::Picture;
use crate::app::route::Section;
use crate::app::session::Session;
use crate::app::table::{Purpose, Table, Tone};
use crate::app::view::{DialogView, MenuGroup, ScreenView};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::record::code;
use check::Check;
use dialog::Change;
use draft::Draft;
use painting::History;

pub struct Editor {
    id: String,
    draft: Draft,
    /// As it was when this editor last read or saved it. `None` for one that has never been changed.
    saved: Option<Draft>,
    /// The browser had room for it.
    is_stored: bool,
    /// As it was opened.
    original: Draft,
    history: History,
    /// Another draft, which has just been removed, with its id.
    removed: Option<(String, Draft)>,

    brush: u8,
    /// The cell that the keys paint.
    cursor: Option<Pos>,
    showing: Showing,
    check: Check,
    words: Message,
    tone: Tone,
    has_new_words: bool,
}

enum Showing {
    /// The draft, secrets and all.
    Plan,
    /// The position at which luck is needed.
    Guess,
    Trial(Box<Table>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorIntent {
    TakeBrush(u8),
    /// Takes up a mark, and paints it on the cell that the keys have picked.
    TypeMark(u8),
    TryOut,
    ShowGuess,
    BackToPlan,
    OpenSheet,
    Change(Change),
    RemoveDraft(String),
    PutBackDraft,
}

impl From<EditorIntent> for Intent {
    fn from(intent: EditorIntent) -> Self {
        Self::Screen(ScreenIntent::Editor(intent))
    }
}

/// `#edit` is the latest draft, `#timmy-edit` a new one, `#edit-ID` a saved one, and `#edit/CODE` a copy of a board.
pub fn open(game: Option<Kind>, detail: &str, context: &Context) -> Result<CurrentScreen, Refusal> {
    let library = &context.library;
    let saved = if detail.is_empty() && game.is_none() {
        library.drafts().into_iter().next()
    } else {
        library.draft(detail)
    };
    let editor = if let Some(saved) = saved {
        Editor::new(Some(saved.id.clone()), saved.into(), context)
    } else if detail.is_empty() {
        Editor::new(None, Draft::new(game.unwrap_or(Kind::ALL[0])), context)
    } else if code::find(detail).is_some() {
        Editor::new(None, Draft::in_link(detail)?, context)
    } else {
        return Err(msg!("edit-no-such-draft"));
    };
    Ok(CurrentScreen::Editor(Box::new(editor)))
}

impl Editor {
    fn new(id: Option<String>, draft: Draft, context: &Context) -> Self {
        Self {
            saved: id.is_some().then(|| draft.clone()),
            is_stored: id.as_ref().is_some_and(|id| context.library.is_draft_stored(id)),
            id: id.unwrap_or_else(|| new_id(context)),
            original: draft.clone(),
            history: History::default(),
            removed: None,
            brush: draft.kind.workshop().brushes[1].0,
            cursor: None,
            showing: Showing::Plan,
            check: Check::start(&draft, &context.tasks),
            words: msg!("edit-welcome"),
            tone: Tone::Plain,
            has_new_words: true,
            draft,
        }
    }

    pub fn update(&mut self, intent: EditorIntent, context: &Context) -> Reply {
        let library = &context.library;
        match intent {
            EditorIntent::TakeBrush(mark) => self.take_brush(mark),
            EditorIntent::TypeMark(mark) => {
                self.take_brush(mark);
                if let Some(at) = self.cursor {
                    self.paint(&[at], mark, true, context);
                }
            }
            EditorIntent::TryOut => {
                let table =
                    Table::new(Session::new(self.draft.setup()), Purpose::SingleBoard, &context.tasks);
                self.showing = Showing::Trial(Box::new(table));
            }
            EditorIntent::ShowGuess => {
                if let Some(guess) = self.check.guess() {
                    self.say(msg!("edit-guess", at = guess.scene.hero), Tone::Coach);
                    self.showing = Showing::Guess;
                }
            }
            EditorIntent::BackToPlan => {
                self.showing = Showing::Plan;
                self.say(msg!("edit-back"), Tone::Plain);
            }
            EditorIntent::OpenSheet => {
                self.showing = Showing::Plan;
                return Ok(Request::Open(Dialog::OfScreen));
            }
            EditorIntent::Change(change) => {
                self.change(change.applied_to(&self.draft)?, true, context);
                context.notify(Message::NONE);
            }
            EditorIntent::RemoveDraft(id) => {
                self.removed = library.draft(&id).map(|saved| (id.clone(), saved.into()));
                library.remove_draft(&id);
            }
            EditorIntent::PutBackDraft => {
                if let Some((id, draft)) = self.removed.take() {
                    library.save_draft(&id, &draft.setup(), draft.title.as_deref());
                }
            }
        }
        Ok(Request::Stay)
    }

    fn say(&mut self, words: Message, tone: Tone) {
        self.words = words;
        self.tone = tone;
        self.has_new_words = true;
    }

    fn save(&mut self, context: &Context) {
        let library = &context.library;
        if self.draft == *self.saved.as_ref().unwrap_or(&self.original) {
            // The library stores what it had no room for as soon as it can.
            self.is_stored = library.is_draft_stored(&self.id);
            return;
        }
        // Where another tab has changed it, both versions are kept.
        if library.draft(&self.id).map(Draft::from) != self.saved {
            self.id = new_id(context);
        }
        self.is_stored = library.save_draft(&self.id, &self.draft.setup(), self.draft.title.as_deref());
        self.saved = Some(self.draft.clone());
    }
}

fn new_id(context: &Context) -> String {
    (context.random_number() >> 24).to_string()
}

impl Screen for Editor {
    /// A draft that is not in storage has its whole board in the address, so a reload loses nothing.
    fn address(&self) -> String {
        Section::Edit.address(None, &if self.is_stored { self.id.clone() } else { self.draft.link() })
    }

    fn view(&self, context: &Context) -> ScreenView {
        ScreenView::Board(Box::new(match &self.showing {
            Showing::Plan | Showing::Guess => self.panel(context),
            Showing::Trial(table) => self.trial_panel(table, context),
        }))
    }

    fn menu(&self, context: &Context) -> Vec<MenuGroup> {
        self.menu_groups(context)
    }

    fn dialog(&self, context: &Context) -> Option<DialogView> {
        Some(dialog::of(&self.draft, &self.id, self.removed.is_some(), context))
    }

    fn settle(&mut self, context: &Context) {
        self.save(context);
        let has_new_verdict = self.check.take_result();
        let has_new_words = std::mem::take(&mut self.has_new_words);
        if let Showing::Trial(table) = &mut self.showing {
            telling::tell_changes(table, msg!("edit-trial"), context);
        } else if has_new_verdict || has_new_words {
            context.emit(Effect::Announce(self.check.verdict().then(&self.words)));
        }
    }

    /// An import may have brought the draft up to date. Undo leads back to how it was.
    fn after_import(&mut self, context: &Context) {
        let Some(imported) = context.library.draft(&self.id).map(Draft::from) else { return };
        if self.saved.as_ref() != Some(&imported) {
            self.saved = Some(imported.clone());
            self.change(imported, true, context);
        }
    }

    fn table(&self) -> Option<&Table> {
        if let Showing::Trial(table) = &self.showing { Some(table) } else { None }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        if let Showing::Trial(table) = &mut self.showing { Some(table) } else { None }
    }

    fn game(&self) -> Option<Kind> {
        Some(self.draft.kind)
    }

    fn picture(&self, hovered: Option<Pos>) -> Option<Picture> {
        match &self.showing {
            Showing::Plan => Some(self.plan()),
            Showing::Guess => self.check.guess().cloned(),
            Showing::Trial(table) => Some(table.picture(hovered)),
        }
    }

    /// A mark is typed as it is in a board file.
    fn intent_for(&self, key: &KeyPress, press: Press, keymap: &Keymap) -> Option<Intent> {
        let spec = self.draft.kind.spec();
        // AltGr, which some layouts need for a mark, comes as both Ctrl and Alt.
        let types_marks = self.table().is_none() && !keymap.letters_off && key.control == key.alt;
        match spec.marks.iter().find(|&&mark| key.character.as_bytes().eq_ignore_ascii_case(&[mark])) {
            Some(&mark) if types_marks => Some(EditorIntent::TypeMark(mark).into()),
            _ => Some(Intent::Command(keymap.command(key, spec)?, press)),
        }
    }

    fn command(&mut self, command: Command, press: Press, context: &Context) -> Reply {
        match &mut self.showing {
            Showing::Plan => self.command_on_plan(command, context),
            Showing::Trial(table) if !(table.is_over() && table.leaves_enter_to_owner(command, press)) => {
                table.command(command, press);
            }
            Showing::Trial(_) | Showing::Guess => return self.update(EditorIntent::BackToPlan, context),
        }
        Ok(Request::Stay)
    }

    fn drag(&mut self, drag: Drag, context: &Context) -> Reply {
        if let Showing::Plan = self.showing {
            self.paint_stroke(drag, context);
        }
        Ok(Request::Stay)
    }
}

//! The editor: paints a draft on the game's own board, says whether it is fair, and lets it be tried.

use super::editor_sheet;
use crate::app::command::Command;
use crate::app::extras::draft::Draft;
use crate::app::keys::KeyPress;
use crate::app::library::Library;
use crate::app::page::activity::{Activity, Desk};
use crate::app::page::intent::{Door, Effect, Input, Intent, Lever, Now, Sharing, Value};
use crate::app::page::play::Play;
use crate::app::page::view::{Button, Look, Panel, Phase, Sheet};
use crate::app::page::{Page, Workload};
use crate::app::picture::Picture;
use crate::app::place::Wing;
use crate::app::session::Session;
use crate::app::table::{Table, Tone};
use crate::app::verdict::{self, Fairness};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::{EMPTY, HERO};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::{Ahead, Budget};
use crate::model::workshop::Adopted;
use crate::record::code;

const MOST_UNDOS: usize = 500;

impl Page {
    /// `#edit` is the latest draft, `#timmy-edit` a new one, and `#edit/CODE` a copy of a game's board.
    pub(super) fn go_to_editor(&mut self, kind: Option<Kind>, detail: &str) -> Result<(), Refusal> {
        let latest =
            || self.library.drafts().into_iter().next().map(|saved| (Some(saved.id.clone()), saved.into()));
        let (id, draft) = match (kind, self.library.draft(detail).map(Draft::from)) {
            (_, Some(draft)) => (Some(detail.to_owned()), draft),
            _ if code::find(detail).is_some() => (None, Draft::in_link(detail)?),
            _ if !detail.is_empty() => return Err(msg!("edit-no-such-draft")),
            (Some(kind), _) => (None, Draft::new(kind)),
            (None, _) => latest().unwrap_or((None, Draft::new(Kind::ALL[0]))),
        };
        self.open_editor(id, draft, msg!("edit-welcome"), false);
        Ok(())
    }

    pub(super) fn edit_adopted(&mut self, kind: Kind, Adopted { board, note }: Adopted) {
        self.effects.push(Effect::PushAddress(Wing::Edit.address(None, "")));
        self.open_editor(None, Draft { kind, board, title: None }, note, true);
    }

    fn open_editor(&mut self, id: Option<String>, draft: Draft, words: Message, needs_saving: bool) {
        let editor = Editor {
            saved: id.is_some().then(|| draft.clone()),
            removed: None,
            id: id.unwrap_or_else(|| (self.seeds.next() >> 24).to_string()),
            needs_saving,
            undone: Vec::new(),
            done: Vec::new(),
            brush: draft.kind.workshop().brushes[1].0,
            cursor: None,
            check: Ahead::start(check(draft.clone())),
            view: View::Plan,
            draft,
        };
        let table = editor.table(words);
        self.begin(Play::of(editor, table));
    }
}

struct Editor {
    id: String,
    draft: Draft,
    /// As it was when this editor last read or stored it.
    saved: Option<Draft>,
    /// Another draft, which has just been removed.
    removed: Option<(String, Draft)>,
    needs_saving: bool,
    /// The drafts before this one, and those after it that were taken back.
    done: Vec<Draft>,
    undone: Vec<Draft>,
    brush: u8,
    /// The cell that the keys paint.
    cursor: Option<Pos>,
    check: Ahead<Check>,
    view: View,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Plan,
    /// The position at which a guess is forced.
    Guess,
    Trial,
}

struct Check {
    verdict: Message,
    guess: Option<Picture>,
}

async fn check(draft: Draft) -> Check {
    let (fairness, stuck) = verdict::examine(&Session::new(draft.setup())).await;
    let mut verdict = msg!("edit-verdict", fairness = <&str>::from(fairness));
    if fairness == Fairness::Fair {
        verdict = verdict.then((draft.kind.workshop().measure)(&draft.board).await);
    }
    let Some(game) = stuck else { return Check { verdict, guess: None } };
    let mut guess = Picture::plain(draft.kind.spec().world, game.known().scene());
    guess.odds = game.known().odds(&mut { Budget::JOB }).await;
    Check { verdict, guess: Some(guess) }
}

impl Editor {
    /// It shows nothing of the draft, but it has its code and carries the words.
    fn table(&self, words: Message) -> Table {
        let mut table = Table::new(Session::new(self.draft.setup()));
        table.proposed = Some(Vec::new());
        table.say(words, Tone::Plain);
        table
    }

    fn checked(&self) -> Option<&Check> {
        if let Ahead::Done(check) = &self.check { Some(check) } else { None }
    }

    fn plan(&self) -> Picture {
        let mut scene = (self.draft.kind.workshop().plan)(&self.draft.board);
        scene.moves.clear();
        Picture { cursor: self.cursor, ..Picture::plain(self.draft.kind.spec().world, scene) }
    }

    fn name_of(&self, mark: u8) -> Message {
        let brush = self.draft.kind.workshop().brushes.iter().find(|brush| brush.0 == mark);
        brush.map_or(msg!("edit-empty"), |&(.., name)| name.into())
    }

    fn tell_of(&self, at: Pos) -> Message {
        msg!("edit-cell", at, mark = self.name_of(self.draft.board.marks[at]))
    }

    fn show(&mut self, desk: &mut Desk, draft: Draft, words: impl FnOnce(&Self) -> Message) {
        if draft.board != self.draft.board {
            self.check = Ahead::start(check(draft.clone()));
        }
        let size = draft.board.marks.size();
        self.cursor = self.cursor.filter(|at| at.x < size.width && at.y < size.height);
        (self.needs_saving, self.view) = (self.needs_saving || draft != self.draft, View::Plan);
        self.draft = draft;
        desk.lay(self.table(words(self)));
    }

    /// A change to the title alone is nothing to undo.
    fn change(&mut self, desk: &mut Desk, draft: Draft, words: impl FnOnce(&Self) -> Message) {
        if draft.board != self.draft.board {
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDOS));
            self.done.push(self.draft.clone());
            self.undone.clear();
        }
        self.show(desk, draft, words);
    }

    fn paint(&mut self, desk: &mut Desk, at: Pos, mark: u8) -> Result<(), Refusal> {
        let (draft, former) = (self.draft.painted(at, mark)?, &self.draft.board.marks);
        // It may have changed places with another piece.
        let swapped = former
            .size()
            .select(&|cell| cell != at && ![former[cell], EMPTY].contains(&draft.board.marks[cell]));
        self.change(desk, draft, |editor| {
            editor.tell_of(at).then(swapped.first().map(|&cell| editor.tell_of(cell)))
        });
        Ok(())
    }

    fn command(&mut self, desk: &mut Desk, command: Command) -> Result<(), Refusal> {
        let at = self.cursor.unwrap_or(self.draft.board.only(HERO));
        match command {
            _ if self.view == View::Guess => self.show(desk, self.draft.clone(), |_| msg!("edit-back")),
            Command::Point { at, aimed } => self.paint(desk, at, if aimed { EMPTY } else { self.brush })?,
            Command::Next | Command::SpaceBar if self.cursor.is_some() => self.paint(desk, at, self.brush)?,
            Command::Step(dir) | Command::Aim(dir) => {
                let to = self.draft.board.marks.size().step(at, dir);
                self.cursor = to.or(Some(at));
                let edge = Message::from(to.is_none().then(|| msg!("explore-edge")));
                desk.table.say(edge.then(self.tell_of(to.unwrap_or(at))), Tone::Plain);
            }
            Command::Undo | Command::Redo => {
                let (from, to, nothing, words) = match command {
                    Command::Undo => (
                        &mut self.done,
                        &mut self.undone,
                        msg!("table-nothing-to-undo"),
                        msg!("table-undone"),
                    ),
                    _ => (
                        &mut self.undone,
                        &mut self.done,
                        msg!("table-nothing-to-redo"),
                        msg!("table-redone"),
                    ),
                };
                let draft = Draft { title: self.draft.title.clone(), ..from.pop().ok_or(nothing)? };
                to.push(self.draft.clone());
                self.show(desk, draft, |_| words);
            }
            _ => desk.table.say(msg!("edit-welcome").then(msg!("edit-keys")), Tone::Plain),
        }
        Ok(())
    }

    fn pull(&mut self, desk: &mut Desk, lever: Lever) -> Result<(), Refusal> {
        match lever {
            Lever::Brush { mark, paints } => {
                self.brush = mark;
                match self.cursor.filter(|_| paints) {
                    Some(at) => self.paint(desk, at, mark)?,
                    None => self.show(desk, self.draft.clone(), |editor| {
                        msg!("edit-brush", mark = editor.name_of(mark))
                    }),
                }
            }
            Lever::ShowGuess if self.view == View::Plan => {
                let hero =
                    self.checked().and_then(|check| check.guess.as_ref()).ok_or(Message::NONE)?.scene.hero;
                self.view = View::Guess;
                desk.table.say(msg!("edit-guess", at = hero), Tone::Coach);
            }
            Lever::TryOut if self.view != View::Trial => {
                self.view = View::Trial;
                desk.lay(Table::new(Session::new(self.draft.setup())));
            }
            Lever::TryOut | Lever::ShowGuess => self.show(desk, self.draft.clone(), |_| msg!("edit-back")),
            Lever::RemoveDraft(id) => {
                self.removed = desk.library.draft(&id).map(Draft::from).map(|draft| (id.clone(), draft));
                desk.library.remove_draft(&id);
            }
            Lever::PutBack => self.removed.take().into_iter().for_each(|(id, draft)| {
                desk.library.save_draft(&id, &draft.setup(), draft.title.as_deref());
            }),
        }
        Ok(())
    }

    fn set(&mut self, desk: &mut Desk, input: Input, value: Value) -> Result<(), Refusal> {
        if let Some(draft) = editor_sheet::edited(&self.draft, input, value)? {
            self.change(desk, draft, |_| msg!("edit-welcome"));
        }
        Ok(())
    }
}

impl Activity for Editor {
    fn address(&self) -> String {
        Wing::Edit.address(None, &if self.saved.is_some() { self.id.clone() } else { self.draft.link() })
    }

    fn obey(&mut self, mut desk: Desk, intent: Intent) -> Result<Option<Intent>, Refusal> {
        let outcome = match intent {
            Intent::Press(lever) => self.pull(&mut desk, lever),
            Intent::Edit(input, value)
                if !matches!(input, Input::Setting(_) | Input::Source) && self.view != View::Trial =>
            {
                return self.set(&mut desk, input, value).map(|()| None);
            }
            _ if self.view == View::Trial && intent.goes_on(desk.table) && desk.table.is_over() => {
                self.pull(&mut desk, Lever::TryOut)
            }
            Intent::Open(Door::NewGame | Door::Title) => {
                self.show(&mut desk, self.draft.clone(), |_| Message::NONE);
                return Ok(Some(Intent::Open(Door::Activity)));
            }
            Intent::Command(command, _) if self.view != View::Trial && command != Command::Help => {
                self.command(&mut desk, command)
            }
            Intent::Drag(from, to) if self.view == View::Plan => {
                [from, to].into_iter().try_for_each(|at| self.paint(&mut desk, at, self.brush))
            }
            other => return Ok(Some(other)),
        };
        outcome.unwrap_or_else(|refusal| desk.table.say(refusal, Tone::Refused));
        Ok(None)
    }

    fn keep(&mut self, desk: Desk) {
        if std::mem::take(&mut self.needs_saving) {
            // Where another tab has changed it, both versions are kept.
            if desk.library.draft(&self.id).map(Draft::from) != self.saved {
                self.id = desk.now.time.to_string();
            }
            desk.library.save_draft(&self.id, &self.draft.setup(), self.draft.title.as_deref());
            self.saved = Some(self.draft.clone());
        }
        if let Some(check) = self.checked().filter(|_| self.view != View::Trial) {
            let is_news =
                std::mem::replace(&mut desk.table.words.headline, check.verdict.clone()) != check.verdict;
            desk.table.utterances += usize::from(is_news);
        }
    }

    fn dress(&self, _table: &Table, panel: &mut Panel) {
        panel.level = self.draft.title.clone().map_or(msg!("edit-name"), Message::from);
        let back = |id| Button::new(id, msg!("edit-go-back"), Intent::Press(Lever::TryOut));
        match self.view {
            View::Trial if panel.phase == Phase::Over => {
                panel.upper = vec![back("next").look(Look::Primary)];
                return panel.offers.retain(|offer| offer.id != "edit");
            }
            View::Trial => return panel.offers.push(back("back-to-editor").look(Look::Link)),
            View::Plan | View::Guess => {}
        }
        let brush = |(mark, art): (u8, &'static str)| {
            let button = Button::new(
                &format!("brush-{mark}"),
                Message::NONE,
                Intent::Press(Lever::Brush { mark, paints: false }),
            );
            let about = self.name_of(mark).then(format!("({})", char::from(mark)));
            Button {
                is_pressed: Some(mark == self.brush),
                about,
                ..button.icon(art).named(self.name_of(mark))
            }
        };
        let brushes = self.draft.kind.workshop().brushes.iter().map(|&(mark, art, _)| (mark, art));
        panel.upper = brushes.chain([(EMPTY, "i-erase")]).map(brush).collect();
        panel.lower = vec![
            Button::new("undo", msg!("command-undo"), Command::Undo)
                .icon("i-undo")
                .enabled(!self.done.is_empty()),
            Button::new("redo", msg!("command-redo"), Command::Redo)
                .icon("i-redo")
                .enabled(!self.undone.is_empty()),
            Button::new("to-board", msg!("edit-board"), Intent::Open(Door::Activity)).icon("i-board"),
            Button::new("share-board", msg!("page-share"), Intent::Open(Door::Share(Sharing::Challenge)))
                .icon("i-share"),
            Button::new("try-out", msg!("home-play"), Intent::Press(Lever::TryOut))
                .icon("i-play")
                .look(Look::Primary),
        ];
        let has_guess = self.checked().is_some_and(|check| check.guess.is_some());
        let guess = Button::new(
            "offer",
            msg!("edit-show-guess", shown = self.view == View::Guess),
            Intent::Press(Lever::ShowGuess),
        );
        panel.offers = has_guess.then(|| guess.look(Look::Link)).into_iter().collect();
        panel.busy = self.checked().is_none().then(|| msg!("edit-checking"));
        panel.meters = vec![(msg!("edit-size"), self.draft.board.marks.size().into())];
        (panel.phase, panel.goal, panel.pad) =
            (Phase::Play, msg!("edit-goal", mark = self.name_of(self.brush)), Vec::new());
    }

    fn picture(&self, table: &Table, hovered: Option<Pos>) -> Picture {
        match (self.view, self.checked().and_then(|check| check.guess.as_ref())) {
            (View::Trial, _) => table.picture(hovered),
            (View::Guess, Some(guess)) => guess.clone(),
            _ => self.plan(),
        }
    }

    fn task(&self) -> Message {
        msg!("edit-trial")
    }

    /// A mark is typed as it is in a board file.
    fn intent_for(&self, key: &KeyPress) -> Option<Intent> {
        let is_plain = self.view != View::Trial && key.control == key.alt;
        let marks = self.draft.kind.spec().marks.iter().copied();
        let mark = marks
            .filter(|_| is_plain)
            .find(|&mark| key.character.as_bytes().eq_ignore_ascii_case(&[mark]))?;
        Some(Intent::Press(Lever::Brush { mark, paints: true }))
    }

    fn sheet(&self, library: &Library, now: Now) -> Option<Sheet> {
        Some(editor_sheet::of(&self.draft, &self.id, self.removed.is_some(), library, now))
    }

    fn to_share(&self) -> Option<(Message, String)> {
        Some((Message::NONE, self.draft.link()))
    }

    fn workload(&self) -> Workload {
        if self.check.is_done() { Workload::Idle } else { Workload::Background }
    }

    fn work(&mut self, _desk: Desk) -> bool {
        self.check.advance();
        self.check.is_done()
    }
}

//! The editor's dialog: the draft's title, size and options, ways to pass it on, and the other drafts.

use super::EditorIntent;
use super::draft::Draft;
use crate::app::context::Context;
use crate::app::dialogs::DialogKind;
use crate::app::intent::Intent;
use crate::app::library::SavedDraft;
use crate::app::route::Section;
use crate::app::view::{Block, Button, DialogView, Entry, Handler, Item, Look, Typed};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::{Key, Values};
use crate::model::grid::Size;
use crate::model::message::{Joint, Message, msg};
use crate::platform::compatible_form;
use crate::record::title;

/// A key with no more values than this is picked from a list.
const MOST_LISTED: u64 = 11;

/// What a field of the dialog has been set to. Numbers are as they were typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Title(String),
    Width(String),
    Height(String),
    /// One of the board's keys, by its place among them.
    Key(usize, String),
}

impl From<Change> for Intent {
    fn from(change: Change) -> Self {
        EditorIntent::Change(change).into()
    }
}

impl Change {
    pub fn applied_to(self, draft: &Draft) -> Result<Draft, Refusal> {
        let size = draft.board.marks.size();
        // Anything but a length reads as 0, so that the refusal names the range.
        let length = |text: String| compatible_form(&text).trim().parse().unwrap_or(0);
        match self {
            Self::Title(text) => Ok(Draft { title: title::tidy(&text), ..draft.clone() }),
            Self::Width(text) => draft.resized(Size { width: length(text), ..size }),
            Self::Height(text) => draft.resized(Size { height: length(text), ..size }),
            Self::Key(index, text) => {
                let key = &draft.kind.spec().keys[index];
                draft.with_key(
                    key,
                    key.values.parse(&compatible_form(&text)).ok_or_else(|| out_of_range(key))?,
                )
            }
        }
    }
}

fn out_of_range(key: &Key) -> Refusal {
    let Values::Between(least, most) = key.values else { return Message::NONE };
    msg!("deal-bad-number", option = key.name, least = least.to_string(), most = most.to_string())
}

pub fn of(draft: &Draft, id: &str, can_put_back: bool, context: &Context) -> DialogView {
    let spec = draft.kind.spec();
    let size = draft.board.marks.size();
    let title =
        Entry::Typed(Typed::Line, draft.title.clone().unwrap_or_default(), Handler::new(Change::Title));
    let width = Entry::Typed(Typed::FinishedNumber, size.width.to_string(), Handler::new(Change::Width));
    let height = Entry::Typed(Typed::FinishedNumber, size.height.to_string(), Handler::new(Change::Height));
    let download = Intent::Download { name: format!("misstep-{}.txt", spec.word), text: draft.file() };
    let others = context.library.drafts().into_iter().filter(|other| other.id != id);
    let others: Vec<Item> = others.map(|other| listed(other, context)).collect();
    let blocks = vec![
        Block::field("edit-title", msg!("edit-title"), title),
        Block::field("edit-width", msg!("new-columns", least = 1, most = spec.largest.width), width),
        Block::field("edit-height", msg!("new-rows", least = 1, most = spec.largest.height), height),
        Block::Details(
            msg!("edit-options"),
            (0..spec.keys.len()).map(|index| key_field(draft, index)).collect(),
        ),
        Block::Row(vec![
            Button::new("edit-send", msg!("edit-send"), DialogKind::Share(draft.share(context))).primary(),
            Button::new("edit-download", msg!("games-download"), download),
        ]),
        Block::Heading(msg!("edit-new")),
        Block::Row(Kind::ALL.map(new_board).into()),
        Block::Heading(msg!("edit-drafts")).only_if(!others.is_empty()),
        Block::List(others),
        Block::button("put-back", msg!("games-put-back"), EditorIntent::PutBackDraft).only_if(can_put_back),
    ];
    DialogView { id: "board-dialog", title: msg!("edit-board"), blocks }
}

fn key_field(draft: &Draft, index: usize) -> Block {
    let key = &draft.kind.spec().keys[index];
    let value = draft.board.get(key);
    let set_to = move |value: u64| Change::Key(index, key.values.print(value));
    let entry = match key.values {
        Values::Between(0, 1) => {
            Entry::Switch(value == 1, Handler::new(move |is_on| set_to(u64::from(is_on))))
        }
        Values::Between(least, most) if most - least < MOST_LISTED => {
            let numbers = (least..=most).map(|number| (number as usize).into()).collect();
            Entry::Choice(
                numbers,
                (value - least) as usize,
                Handler::new(move |place| set_to(least + place as u64)),
            )
        }
        Values::Between(..) => Entry::Typed(
            Typed::FinishedNumber,
            value.to_string(),
            Handler::new(move |text| Change::Key(index, text)),
        ),
        Values::Words(words) => {
            let names = words.iter().map(|&word| msg!("edit-value", word)).collect();
            Entry::Choice(names, value as usize, Handler::new(move |place| set_to(place as u64)))
        }
    };
    Block::field(&format!("edit-{}", key.name), msg!("edit-key", key = key.name), entry)
}

fn new_board(kind: Kind) -> Button {
    let game = kind.spec().short_title();
    let name = msg!("games-action", action = msg!("edit-new"), title = &game);
    Button::visit(&format!("new-{}", kind.word()), game, Section::Edit.address(Some(kind), "")).named(name)
}

fn listed(saved: SavedDraft, context: &Context) -> Item {
    let id = saved.id.clone();
    let date = context.now.day_of(saved.time).map(Message::from);
    let draft = Draft::from(saved);
    let title = draft.title.clone().map_or(msg!("edit-untitled"), Message::from);
    let name = |action: Message| msg!("games-action", action, title = &title);
    let open = Button::visit(&format!("open-{id}"), msg!("open-button"), Section::Edit.address(None, &id));
    let remove = Button::new(&format!("remove-{id}"), Message::NONE, EditorIntent::RemoveDraft(id));
    let buttons = vec![
        open.named(name(msg!("open-button"))),
        remove.look(Look::Plain).icon("i-remove").named(name(msg!("games-remove"))),
    ];
    let detail = [draft.kind.spec().short_title(), draft.board.marks.size().into(), date.into()];
    Item { title, detail: Message::list(Joint::Commas, detail), buttons }
}

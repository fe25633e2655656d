//! The editor's dialog: the draft's title, size and keys, ways to pass it on, and the other drafts.

use crate::app::extras::draft::Draft;
use crate::app::library::Library;
use crate::app::page::intent::{Door, Input, Intent, Lever, Now, Sharing, Value};
use crate::app::page::view::{Block, Button, Entry, Item, Look, Sheet};
use crate::app::place::Wing;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::{Key, Values};
use crate::model::grid::Size;
use crate::model::message::{Joint, Message, msg};
use crate::record::title;

/// A key with no more values than this is picked from a list.
const MOST_LISTED: u64 = 11;

pub fn of(draft: &Draft, id: &str, can_put_back: bool, library: &Library, now: Now) -> Sheet {
    let (spec, size) = (draft.kind.spec(), draft.board.marks.size());
    let side = |input, length: u8, most: u8| {
        Entry::Choice(input, (1..=most).map(Message::from).collect(), usize::from(length) - 1)
    };
    let key = |(index, key): (usize, &Key)| {
        Block::field(
            &format!("edit-{}", key.name),
            msg!("edit-key", key = key.name),
            entry(key, Input::Key(index), draft.board.get(key)),
        )
    };
    let download = Intent::Download { name: format!("misstep-{}.txt", spec.word), text: draft.file() };
    let new = |kind: Kind| {
        let (game, visit) = (kind.spec().short_title(), Intent::Visit(Wing::Edit.address(Some(kind), "")));
        Button::new(&format!("new-{}", kind.word()), game.clone(), visit).named(msg!(
            "games-action",
            action = msg!("edit-new"),
            title = game
        ))
    };
    let others = library.drafts().into_iter().filter(|other| other.id != id);
    let others: Vec<Item> = others
        .map(|saved| listed(saved.id.clone(), now.day_of(saved.time).map(Message::from), &saved.into()))
        .collect();
    let blocks = vec![
        Block::field(
            "edit-title",
            msg!("edit-title"),
            Entry::Line(Input::Title, draft.title.clone().unwrap_or_default()),
        ),
        Block::field("edit-width", msg!("edit-columns"), side(Input::Width, size.width, spec.largest.width)),
        Block::field("edit-height", msg!("edit-rows"), side(Input::Height, size.height, spec.largest.height)),
        Block::Details(msg!("edit-options"), spec.keys.iter().enumerate().map(key).collect()),
        Block::Row(vec![
            Button::new("edit-send", msg!("edit-send"), Intent::Open(Door::Share(Sharing::Challenge)))
                .look(Look::Primary),
            Button::new("edit-download", msg!("games-download"), download),
        ]),
        Block::Heading(msg!("edit-new")),
        Block::Row(Kind::ALL.map(new).into()),
        Block::Heading(msg!("edit-drafts")).only_if(!others.is_empty()),
        Block::List(others),
        Block::button("put-back", msg!("games-put-back"), Intent::Press(Lever::PutBack))
            .only_if(can_put_back),
    ];
    Sheet { id: "board-sheet", title: msg!("edit-board"), blocks }
}

fn listed(id: String, date: Option<Message>, draft: &Draft) -> Item {
    let title = draft.title.clone().map_or(msg!("edit-untitled"), Message::from);
    let name = |action: Message| msg!("games-action", action, title = &title);
    let open =
        Button::new(&format!("open-{id}"), msg!("open-button"), Intent::Visit(Wing::Edit.address(None, &id)));
    let remove = Button::new(&format!("remove-{id}"), Message::NONE, Intent::Press(Lever::RemoveDraft(id)));
    let buttons = vec![
        open.named(name(msg!("open-button"))),
        remove.look(Look::Plain).icon("i-remove").named(name(msg!("games-remove"))),
    ];
    let detail = [draft.kind.spec().short_title(), draft.board.marks.size().into(), date.into()];
    Item { title, detail: Message::list(Joint::Commas, detail), buttons }
}

fn entry(key: &Key, input: Input, value: u64) -> Entry {
    match key.values {
        Values::Between(0, 1) => Entry::Switch(input, value == 1),
        Values::Between(least, most) if most - least < MOST_LISTED => Entry::Choice(
            input,
            (least..=most).map(|number| (number as usize).into()).collect(),
            (value - least) as usize,
        ),
        Values::Between(..) => Entry::Number(input, value.to_string()),
        Values::Words(words) => {
            Entry::Choice(input, words.iter().map(|&word| msg!("edit-value", word)).collect(), value as usize)
        }
    }
}

/// The draft as a field leaves it. `None` while a number has been cleared to be typed afresh.
pub fn edited(draft: &Draft, input: Input, value: Value) -> Result<Option<Draft>, Refusal> {
    let size = draft.board.marks.size();
    Ok(Some(match (input, value) {
        (Input::Title, Value::Text(text)) => Draft { title: title::tidy(&text), ..draft.clone() },
        (Input::Width, Value::Choice(index)) => draft.resized(Size { width: (index + 1) as u8, ..size })?,
        (Input::Height, Value::Choice(index)) => draft.resized(Size { height: (index + 1) as u8, ..size })?,
        (Input::Key(index), value) => {
            let key = &draft.kind.spec().keys[index];
            let (least, most) =
                if let Values::Between(least, most) = key.values { (least, most) } else { (0, 0) };
            let number = match value {
                Value::Switch(is_on) => Some(is_on.into()),
                Value::Choice(place) => Some(least + place as u64),
                Value::Text(text) if text.trim().is_empty() => return Ok(None),
                Value::Text(text) => key.values.parse(&text),
            };
            let out_of_range = msg!(
                "deal-bad-number",
                option = key.name,
                least = least.to_string(),
                most = most.to_string()
            );
            draft.with_key(key, number.filter(|&number| key.values.allow(number)).ok_or(out_of_range)?)?
        }
        _ => return Ok(None),
    }))
}

//! Finds the text, the buttons and the fields in blocks.

use crate::app::view::{Block, Button, Cell, Entry, Field};
use crate::model::message::Message;

pub fn buttons_of(block: &Block) -> Vec<Button> {
    let in_cell = |cell: &Cell| if let Cell::Button(button) = cell { Some((**button).clone()) } else { None };
    match block {
        Block::Row(buttons) | Block::Menu(buttons) | Block::Tabs(buttons) => buttons.clone(),
        Block::Trail(_, chapters) => {
            chapters.iter().flat_map(|chapter| &chapter.stops).map(|stop| stop.button.clone()).collect()
        }
        Block::Cards(cards) => cards.iter().flat_map(|card| card.buttons.clone()).collect(),
        Block::Bars(bars) => bars.iter().filter_map(|bar| bar.button.clone()).collect(),
        Block::Section(_, blocks) | Block::Details(_, blocks) => blocks.iter().flat_map(buttons_of).collect(),
        Block::Calendar(weeks) => weeks.iter().flatten().filter_map(in_cell).collect(),
        Block::List(items) => items.iter().flat_map(|item| item.buttons.clone()).collect(),
        _ => Vec::new(),
    }
}

pub fn fields_of(block: Block) -> Vec<Field> {
    match block {
        Block::Field(field) => vec![field],
        Block::Section(_, blocks) | Block::Details(_, blocks) => {
            blocks.into_iter().flat_map(fields_of).collect()
        }
        _ => Vec::new(),
    }
}

pub fn text_of(block: &Block) -> Vec<Message> {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => text.clone(),
        Cell::Button(button) => button.name.clone(),
    };
    match block {
        Block::Heading(text)
        | Block::Text(text)
        | Block::Note(text)
        | Block::Report(text)
        | Block::Banner(_, text)
        | Block::Week(_, text)
        | Block::Chart(_, text) => vec![text.clone()],
        Block::Section(_, blocks) | Block::Details(_, blocks) => blocks.iter().flat_map(text_of).collect(),
        Block::Trail(..) => buttons_of(block).into_iter().map(|button| button.name).collect(),
        Block::Cards(cards) => cards.iter().map(|card| card.in_words()).collect(),
        Block::Bars(bars) => bars.iter().map(|bar| bar.title.clone().then(&bar.detail)).collect(),
        Block::StarColumns { caption, in_words, .. } => vec![caption.clone(), in_words.clone()],
        Block::Table(rows) => {
            rows.iter().filter_map(|row| row.iter().map(cell).reduce(Message::then)).collect()
        }
        Block::List(items) => items.iter().map(|item| item.title.clone().then(&item.detail)).collect(),
        Block::Field(Field { entry: Entry::Output(text), .. }) => vec![text.clone()],
        Block::Field(field) => vec![field.label.clone()],
        _ => buttons_of(block).into_iter().map(|button| button.label).collect(),
    }
}

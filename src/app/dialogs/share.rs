//! Sharing. The text always shows in a field, since frames and some browsers forbid the rest.

use super::DialogIntent;
use crate::app::context::Context;
use crate::app::intent::{Effect, Intent};
use crate::app::screens::{Reply, Request};
use crate::app::session::Session;
use crate::app::tasks::{Priority, Task, take_finished};
use crate::app::view::{Block, Button, DialogView, Entry};
use crate::model::action::Status;
use crate::model::message::{Joint, Message, msg};
use crate::record::source;

/// Something to send to a friend.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub title: Message,
    text: Message,
    /// What is offered in its place.
    replay: Option<Box<Share>>,
}

impl Share {
    pub fn challenge(words: Message, address: &str, context: &Context) -> Self {
        Self::new(msg!("share-challenge"), words, address, context)
    }

    pub fn result(words: Message, address: &str, context: &Context) -> Self {
        Self::new(msg!("share-result"), words, address, context)
    }

    pub fn replay(session: &Session, board_title: Option<&str>, context: &Context) -> Self {
        // A finished game opens in the review without being asked.
        let asks_for_review = session.status() == Status::Playing;
        let address = source::link(session.setup(), session.moves(), board_title, asks_for_review);
        Self::new(msg!("share-replay"), Message::NONE, &address, context)
    }

    /// Offers a game's replay too, if it has any moves.
    pub fn or_replay(mut self, session: &Session, board_title: Option<&str>, context: &Context) -> Self {
        if !session.moves().is_empty() {
            self.replay = Some(Box::new(Self::replay(session, board_title, context)));
        }
        self
    }

    fn new(title: Message, words: Message, address: &str, context: &Context) -> Self {
        Self { title, text: Message::list(Joint::Lines, [words, context.link_to(address)]), replay: None }
    }
}

pub enum ShareDialog {
    /// The text is being worked out.
    Waiting(Option<Task<Share>>),
    Ready(Share),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareIntent {
    Copy,
}

impl From<ShareIntent> for Intent {
    fn from(intent: ShareIntent) -> Self {
        Self::Dialog(DialogIntent::Share(intent))
    }
}

impl ShareDialog {
    pub fn new(share: Share, context: &Context) -> Self {
        context.emit(Effect::PassOn { by_sheet: true });
        Self::Ready(share)
    }

    pub fn once_ready(work: impl Future<Output = Share> + 'static, context: &Context) -> Self {
        Self::Waiting(Some(context.tasks.start(Priority::Awaited, work)))
    }

    pub fn update(&mut self, intent: ShareIntent, context: &Context) -> Reply {
        match intent {
            ShareIntent::Copy => context.emit(Effect::PassOn { by_sheet: false }),
        }
        Ok(Request::Stay)
    }

    pub fn settle(&mut self, context: &Context) {
        if let Self::Waiting(task) = self
            && let Some(share) = take_finished(task)
        {
            *self = Self::new(share, context);
        }
    }

    pub fn view(&self) -> DialogView {
        let Self::Ready(share) = self else {
            let blocks = vec![Block::Progress(msg!("page-thinking"))];
            return DialogView { id: "share", title: msg!("share-result"), blocks };
        };
        let mut buttons = vec![Button::new("copy", msg!("share-copy"), ShareIntent::Copy).primary()];
        if let Some(replay) = share.replay.as_deref() {
            let intent = super::DialogKind::Share(replay.clone());
            buttons.push(Button::new("share-replay", msg!("share-replay-instead"), intent));
        }
        let text = Block::field("share-text", msg!("share-send"), Entry::Output(share.text.clone()));
        DialogView { id: "share", title: share.title.clone(), blocks: vec![text, Block::Row(buttons)] }
    }
}

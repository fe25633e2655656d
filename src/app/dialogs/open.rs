//! The Open dialog, and whatever is typed, picked or dropped.

use super::import::ImportDialog;
use super::{Dialog, DialogIntent};
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::posted;
use crate::app::route::Route;
use crate::app::screens::{self, Reply, Request};
use crate::app::view::{Block, Button, DialogView, Entry, Handler, Typed};
use crate::games::deal::Setup;
use crate::model::action::Refusal;
use crate::model::message::msg;
use crate::record::backup::Backup;
use crate::record::source::{self, Source};

#[derive(Default)]
pub struct OpenDialog {
    text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpenIntent {
    Type(String),
    Submit,
}

impl From<OpenIntent> for Intent {
    fn from(intent: OpenIntent) -> Self {
        Self::Dialog(DialogIntent::Open(intent))
    }
}

impl OpenDialog {
    pub fn update(&mut self, intent: OpenIntent, context: &Context) -> Reply {
        match intent {
            OpenIntent::Type(text) => {
                self.text = text;
                Ok(Request::Stay)
            }
            OpenIntent::Submit => Ok(open_bytes(self.text.as_bytes(), context)),
        }
    }

    pub fn view(&self) -> DialogView {
        let text = Entry::Typed(Typed::Lines, self.text.clone(), Handler::new(OpenIntent::Type));
        let blocks = vec![
            Block::field("open-text", msg!("open-paste"), text),
            Block::Row(vec![Button::new("open-pasted", msg!("open-button"), OpenIntent::Submit).primary()]),
            Block::field("open-file", msg!("open-pick"), Entry::File(Handler::new(Intent::OpenFile))),
        ];
        DialogView { id: "open", title: msg!("open-title"), blocks }
    }
}

/// Tells a backup, a link, a code and a board apart by their contents.
pub fn open_bytes(bytes: &[u8], context: &Context) -> Request {
    let start = source::decode_text(&bytes[..bytes.len().min(source::MOST_BYTES)]);
    if Backup::is_one(&start) {
        return Request::Open(Dialog::Import(ImportDialog::Offered(source::decode_text(bytes))));
    }
    if let Some(route) = Route::find(&start) {
        return Request::Visit(route.address());
    }
    // One byte past the limit is enough to have it refused.
    let bytes = bytes[..bytes.len().min(source::MOST_BYTES + 1)].to_vec();
    let context = context.clone();
    Request::Load(Box::pin(async move { screens::open_source(read(&bytes).await?, &context).await }))
}

/// A board from another program is played like any other, with its secrets unseen.
async fn read(bytes: &[u8]) -> Result<Source, Refusal> {
    let Some((kind, adopted)) = posted::adopt(bytes).await? else { return source::read(bytes) };
    Ok(Source {
        setup: Setup::HandMade(kind, adopted.board),
        actions: Vec::new(),
        title: None,
        wants_review: false,
    })
}

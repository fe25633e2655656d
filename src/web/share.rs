//! Sharing. The text always shows in a field, since frames and some browsers forbid the rest.

use super::{App, dom, host};
use crate::Status;
use crate::app::page::daily;
use crate::app::page::place::Place;
use crate::record::code;

impl App {
    pub(super) fn share(&mut self, job: &str) {
        let Some(play) = &self.play else { return };
        let session = &play.table.session;
        let address = dom::address();
        let page = address.split(['#', '?']).next().unwrap_or_default();
        let (title, text) = match (job, play.place) {
            ("share-result", Place::Daily(_, date)) if session.status() != Status::Playing => {
                let boast = daily::boast(session, date, play.table.assisted);
                ("Share your result", format!("{boast}\n{page}{}", play.place.fragment()))
            }
            ("replay", _) => {
                let review = if session.status() == Status::Playing { super::places::REPLAY } else { "" };
                ("Share replay", format!("{page}#{}{review}", session.code()))
            }
            _ => ("Challenge a friend", format!("{page}#{}", code::encode(session.setup(), &[]))),
        };
        dom::text("share-title", title);
        dom::set_value("share-text", &text);
        dom::mark("share-replay", "hidden", job == "replay" || session.moves().is_empty());
        self.open_dialog("share");
        pass_on(true);
    }
}

pub fn pass_on(try_sheet: bool) {
    host::pass_on(&dom::by_id("share-text"), &dom::select("#share .feedback"), try_sheet);
}

//! What a board of the Trail says under the picture.

use super::kit::Kit;
use crate::app::screens::parts::panel;
use crate::app::table::{Input, Table, Tone};
use crate::app::view::Caption;
use crate::games::game::Kind;
use crate::model::message::{Message, msg};

pub struct Lesson<'a> {
    pub kind: Kind,
    pub index: usize,
    pub table: &'a Table,
    pub kit: &'a Kit,
}

impl Lesson<'_> {
    /// The first board starts with one sentence, and keeps its second for after the first move. The board
    /// that brings the flag moves on at the first flag.
    pub fn text(&self) -> Message {
        let game = self.kind.word();
        let idea = msg!("trail-idea", game, number = self.index + 1);
        if self.index == 0 && !self.table.session().moves().is_empty() {
            return idea.then(msg!("trail-first-move", game));
        }
        if self.kit.has_used_new_flag(self.table) { msg!("trail-flagged") } else { idea }
    }

    /// The lesson stays until the board is won, and makes way only for the coach and for prompts.
    pub fn caption(&self, stars: Option<u8>) -> Caption {
        let table = self.table;
        let mut caption = panel::caption(table, self.text(), stars);
        let is_moving = matches!(table.mode().input(), Some(Input::Moving));
        let is_remark = matches!(caption.tone, Tone::Moved | Tone::Refused) && caption.headline.is_empty();
        if is_moving && is_remark && !table.is_paused() {
            let remark = std::mem::replace(&mut caption.text, self.text());
            if !table.is_fresh() || caption.tone == Tone::Refused {
                caption.headline = remark;
            }
        }
        let shows_only_lesson = caption.headline.is_empty() && caption.text == self.text();
        if self.index == 0 && shows_only_lesson && self.has_way_over_edge() {
            caption.headline = msg!("trail-wraps");
        }
        // Points and par mean nothing until a board has brought them.
        if let Some(stars) = stars.filter(|_| caption.tone == Tone::Result && !self.kit.has_figures()) {
            caption.text = table.remarks_on_win(stars);
        }
        caption
    }

    /// On a first board, which has no bends, only such a step leads to a far cell.
    fn has_way_over_edge(&self) -> bool {
        let scene = self.table.scene();
        scene.moves.iter().filter_map(|legal| legal.target()).any(|at| at.distance(scene.hero) > 1)
    }
}

//! Where `#puzzles` leads: each game's rating, its streak and its themes, and the missteps that are due.

use super::course::{STREAK, streak_of};
use crate::app::library::PuzzleRating;
use crate::app::page::Page;
use crate::app::page::intent::Intent;
use crate::app::page::view::{Block, Button, Item, Look};
use crate::app::place::Wing;
use crate::games::game::Kind;
use crate::model::message::{Message, msg};

/// The chart shows the latest tries only.
const MOST_CHARTED: usize = 200;

impl Page {
    pub(super) fn puzzle_hall(&self, records: &[PuzzleRating]) -> Vec<Block> {
        let (due, waiting) = (self.library.missteps_due().len(), self.library.missteps());
        let mend = Button::new(
            "missteps",
            msg!("missteps-due", due),
            Intent::Visit(Wing::Missteps.address(None, "")),
        );
        let later = match waiting.iter().map(|misstep| misstep.due).min() {
            Some(date) => msg!("missteps-later", date),
            None => msg!("missteps-none"),
        };
        let mut blocks = vec![Block::Row(vec![mend.look(Look::Primary)]).only_if(due > 0)];
        blocks.extend(Kind::ALL.into_iter().zip(records).map(|(kind, record)| self.puzzles_of(kind, record)));
        blocks.push(Block::Text(later).only_if(due == 0));
        blocks
    }

    fn puzzles_of(&self, kind: Kind, record: &PuzzleRating) -> Block {
        let (game, weakest) = (kind.spec().short_title(), record.weakest_theme());
        let link = |detail: &str, label: Message, name: Message| {
            let address = Wing::Puzzles.address(Some(kind), detail);
            Button::new(&address.clone(), label, Intent::Visit(address)).named(name)
        };
        let named = |label: &Message, title: &Message| msg!("games-action", action = label, title);
        let theme = |&theme: &&'static str| {
            let ((solved, tried), name, label) =
                (record.at_theme(theme), msg!("puzzles-theme", theme), msg!("puzzles-practise"));
            let detail = msg!("puzzles-at-theme", solved, tried, weakest = weakest == Some(theme));
            Item { buttons: vec![link(theme, label.clone(), named(&label, &name))], title: name, detail }
        };
        let (solve, streak) =
            (msg!("puzzles-solve"), msg!("puzzles-streak-best", best = streak_of(&self.library, kind).1));
        let charted = record.history[record.history.len().saturating_sub(MOST_CHARTED)..].to_vec();
        let (tries, rating) = (charted.len() - 1, record.rating());
        let course = msg!("puzzles-chart", from = charted[0], to = rating, tries);
        let themes = weakest.map_or(msg!("puzzles-themes"), |theme| {
            msg!("puzzles-weakest", name = msg!("puzzles-theme", theme))
        });
        let blocks = vec![
            Block::Heading(if tries > 0 {
                msg!("puzzles-rating", game = &game, rating)
            } else {
                game.clone()
            }),
            Block::Chart(charted, course).only_if(tries > 0),
            Block::Row(vec![
                link("", solve.clone(), named(&solve, &game)).look(Look::Primary),
                link(STREAK, streak.clone(), named(&streak, &game)),
            ]),
            Block::Details(themes, vec![Block::List(kind.workshop().themes.iter().map(theme).collect())]),
        ];
        Block::Section(kind, blocks)
    }
}

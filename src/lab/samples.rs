//! Seeded random boards and play, for tests.

use crate::app::session::Session;
use crate::games::deal::Deal;
use crate::games::game::Kind;
use crate::model::action::Action;
use crate::model::advice::Risk;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::known::Known;
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::model::work::{Budget, finish};

/// A board with a hero and so many of each mark, placed at random.
pub fn board(size: Size, counts: &[(u8, usize)], rng: &mut Rng) -> Board {
    let mut marks = Grid::new(size, EMPTY);
    let mut free = marks.find(EMPTY);
    for &(mark, count) in [(HERO, 1)].iter().chain(counts) {
        for _ in 0..count {
            marks[rng.take(&mut free)] = mark;
        }
    }
    Board::new(marks)
}

/// A Fair deal with options set by name.
pub fn deal(kind: Kind, chosen: &[(&str, u64)]) -> Deal {
    let mut deal = Deal::new(kind, Level::Easy);
    for &(name, value) in chosen {
        let option = kind.spec().options.iter().find(|option| option.name == name).expect("it is an option");
        deal.options.set(option, value);
    }
    deal
}

pub fn bugs_deal(size: Size, round: u64) -> Deal {
    let mut deal = deal(Kind::Bugs, &[("round", round)]);
    deal.options.size = size;
    deal
}

pub fn dealt(deal: &Deal, rng: &mut Rng) -> Session {
    Session::new(finish(deal.find(rng)).expect("a deal is found"))
}

pub fn legal_actions(session: &Session) -> Vec<Action> {
    session.game().known().scene().moves.iter().map(|legal| legal.action).collect()
}

pub fn odds(known: &dyn Known) -> Vec<(Pos, Risk)> {
    finish(known.odds(&mut { Budget::JOB }))
}

#[cfg(test)]
pub use for_tests::*;

#[cfg(test)]
mod for_tests {
    use super::*;
    use crate::model::advice::Advice;
    use crate::model::grid::Dir;
    use crate::model::message::Message;
    use crate::record::backup::Backup;
    use std::collections::BTreeMap;

    pub fn say(message: impl Into<Message>) -> String {
        crate::text::english().render(&message.into())
    }

    pub fn why(advice: &Advice) -> String {
        say(advice.reason.why())
    }

    pub fn classic(mut deal: Deal) -> Deal {
        deal.options.fair = false;
        deal
    }

    /// Every level of a game in both modes, with every combination of its other options.
    pub fn every_deal(kind: Kind) -> Vec<Deal> {
        let strict = |level| {
            let mut deal = Deal::new(kind, level);
            deal.options.strict = true;
            deal
        };
        let levels =
            [Level::Easy, Level::Moderate, Level::Hard].map(|level| Deal::new(kind, level)).into_iter();
        let mut deals: Vec<Deal> = levels.flat_map(|deal| [classic(deal.clone()), deal]).collect();
        deals.extend([strict(Level::Easy), strict(Level::Hard)]);
        for option in kind.spec().options[1..].iter().filter(|option| !option.is_carried()) {
            let values = || (0..).take_while(|&value| option.values.allow(value));
            let with = |deal: Deal| {
                values().map(move |value| Deal { kind, options: deal.options.clone().with(option, value) })
            };
            deals = deals.into_iter().flat_map(with).filter(|deal| deal.check().is_ok()).collect();
        }
        deals
    }

    /// Makes up to so many random moves, taking back any that ends the game.
    pub fn stroll(session: &mut Session, moves: usize, rng: &mut Rng) {
        for _ in 0..moves {
            let legal = legal_actions(session);
            // Steps are drawn twice as often, so that flags and arrows last a while.
            let steps = legal.iter().copied().filter(|action| matches!(action, Action::Step(_)));
            let Some(action) = rng.pick(&steps.chain(legal.iter().copied()).collect::<Vec<_>>()) else {
                return;
            };
            let onward = (1..session.game().known().range())
                .filter_map(|_| rng.pick(&[None, Some(Dir::N), Some(Dir::E), Some(Dir::S)])?);
            let action = onward.fold(action, |action, dir| action.then(dir).unwrap_or(action));
            // With no chart, a shot down a loop looks legal until it is tried.
            if session.act(action).is_ok() && session.game().known().ending().is_some() {
                session.undo();
            }
        }
    }

    /// Backups made by the first release: one of every kind of entry, and one of four days' play.
    pub fn first_backups() -> [Backup; 2] {
        let files = [
            include_str!("../../tests/fixtures/released/backup-v1.json"),
            include_str!("../../tests/fixtures/released/backup-played.json"),
        ];
        files.map(|file| {
            let backup: serde_json::Value = serde_json::from_str(file).unwrap();
            let entries: BTreeMap<String, String> =
                serde_json::from_value(backup["entries"].clone()).unwrap();
            Backup { entries: entries.into_iter().collect() }
        })
    }
}

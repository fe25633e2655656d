//! Puzzles of Wumpus: hunts in which something can be proved of a room.
//!
//! A link holds only the position, so the position settles the question. It asks for the most that can be known:
//! the lair, or else a safe room, or else a pit, or else a room with no pit. `witness` and the count of placements
//! settle the answers, so no right one is missed, and `proof` must be able to say why.

use crate::games::wumpus::deduce::Deductions;
use crate::games::wumpus::journal::{Journal, Placement};
use crate::games::wumpus::measure::frontier;
use crate::games::wumpus::proof::{Claim, prove, techniques};
use crate::games::wumpus::rules::Rules;
use crate::games::wumpus::scene;
use crate::games::wumpus::settings::{SIZE, Sight, mark};
use crate::games::wumpus::witness::Clues;
use crate::model::action::Action;
use crate::model::advice::Reason;
use crate::model::board::{EMPTY, HERO};
use crate::model::grid::Pos;
use crate::model::message::msg;
use crate::model::puzzle::{Pick, Puzzle, Stage, Task, Theme};
use crate::model::route::{Routes, Ways};
use crate::model::work::Budget;

pub static THEMES: [Theme; 8] = [
    Theme::new(&techniques::NO_MOSS, 600, 150),
    Theme::new(&techniques::NO_BLOOD, 600, 150),
    Theme::new(&techniques::LAST_WAY, 950, 600).formerly("moss"),
    Theme::new(&techniques::DEAD_END, 750, 250).taught_on(21),
    Theme::new(&techniques::CROSS, 700, 250).per_clue(200).formerly("blood"),
    Theme::new(&techniques::DETOUR, 950, 400).per_clue(200).taught_on(22),
    Theme::new(&techniques::NOT_BOTH, 1000, 300),
    Theme::new(&techniques::COUNT, 1100, 500).per_clue(350).formerly("total"),
];
/// A few milliseconds. A position that takes more to settle is passed over.
const ALLOWANCE: usize = 500_000;
const MOST_ANSWERS: usize = 2;

pub fn position(stage: &Stage) -> Option<Journal> {
    let mut rules = Rules::start(&stage.board);
    for &action in &stage.moves {
        rules.play(action).ok()?;
    }
    let journal = rules.known();
    let is_plain = journal.ending.is_none() && journal.misses.is_empty() && journal.sight == Sight::Charted;
    is_plain.then(|| journal.clone())
}

/// Bats give no clue, so the same rooms with no bats are the same problem. The rooms are entered in their
/// first order, so that each is as well proved as it was then, which a Strict cave demands.
pub fn restage(stage: &Stage) -> Option<Stage> {
    let journal = position(stage)?;
    let mut board = stage.board.clone();
    for bat in board.marks.find(mark::BAT) {
        board.marks[bat] = EMPTY;
    }
    let first_visits = journal.blood_checks.iter().map(|check| check.room);
    let mut at = board.only(HERO);
    let mut entered = Vec::new();
    let mut moves = Vec::new();
    for goal in first_visits.chain([journal.hero]) {
        entered.push(goal);
        let routes = Routes::new(&journal.chart, at, &|room| entered.contains(&room));
        if !routes.reaches(goal) {
            // A wild bat dropped the hunter there.
            return None;
        }
        moves.extend(routes.steps(goal).into_iter().map(Action::Step));
        at = goal;
    }
    Some(Stage { board, moves })
}

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    let journal = &position(stage)?;
    if !journal.chart.size().fits_in(SIZE) || journal.bats > 0 {
        return None;
    }
    let clues = Clues::new(journal);
    let budget = &mut Budget(ALLOWANCE);
    if let [lair] = clues.lairs(1, budget)?[..] {
        return find_the_lair(stage, journal, lair, budget);
    }
    let choices = frontier(journal);
    if choices.iter().any(|&room| journal.is_plainly_safe(room)) {
        return None;
    }
    let safe = clues.safe_among(&choices, budget)?;
    let question = if safe.is_empty() {
        let pits = clues.always(&choices, true, budget)?;
        if pits.is_empty() {
            Question { ask: "no-pit", claim: Claim::NoPit, answers: clues.always(&choices, false, budget)? }
        } else {
            Question { ask: "pit", claim: Claim::Pit, answers: pits }
        }
    } else {
        Question { ask: "safe", claim: Claim::Safe, answers: safe }
    };
    find_a_room(stage, journal, question, budget)
}

/// About the dark rooms next to the explored ones.
struct Question {
    ask: &'static str,
    claim: fn(Pos) -> Claim<'static>,
    answers: Vec<Pos>,
}

fn find_a_room(stage: &Stage, journal: &Journal, question: Question, budget: &mut Budget) -> Option<Puzzle> {
    let Question { ask, claim, answers } = question;
    if answers.len() > MOST_ANSWERS {
        return None;
    }
    let choices = frontier(journal);
    let mut reasons: Vec<(Pos, Reason)> =
        answers.iter().filter_map(|&room| Some((room, prove(journal, claim(room), budget)?))).collect();
    let proofs: Vec<Reason> = reasons.iter().map(|(_, proof)| proof.clone()).collect();
    if ask != "safe" {
        // "Why not here?" would speak of the Wumpus too.
        let objection = |room: Pos| Reason::new(msg!("quiz-pit-unproved", room, ask), &[]);
        let others = choices.iter().filter(|room| !answers.contains(room));
        reasons.extend(others.map(|&room| (room, objection(room))));
    }
    let pick = Pick { ask, answers, choices, reasons, found: Vec::new() };
    Puzzle::new(stage, Task::Pick(pick), proofs, &THEMES)
}

fn find_the_lair(stage: &Stage, journal: &Journal, lair: Pos, budget: &mut Budget) -> Option<Puzzle> {
    if journal.explored().iter().any(|&clue| Deductions::new(journal, &[clue]).lairs().len() == 1) {
        return None;
    }
    let proof = prove(journal, Claim::Lairs(&[lair]), budget)?;
    // It would be filed under Count, and so be served next to a Not both puzzle that ends in the same way.
    if proof.steps.iter().any(|step| step.technique == &techniques::COUNT) {
        return None;
    }
    let choices = journal.unchecked();
    let mut reasons = vec![(lair, proof.clone())];
    for &room in choices.iter().filter(|&&room| room != lair) {
        reasons.push((room, prove(journal, Claim::NoWumpus(room), budget)?));
    }
    let found = scene::ghosts(&Placement { pits: Vec::new(), wumpus: lair });
    let pick = Pick { ask: "wumpus", answers: vec![lair], choices, reasons, found };
    Puzzle::new(stage, Task::Pick(pick), [proof], &THEMES)
}

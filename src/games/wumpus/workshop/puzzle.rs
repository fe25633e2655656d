//! Puzzles of Wumpus: hunts where the rooms with no clue have run out, and a safe room or the lair can be proved.
//!
//! A hunter explores a random cave, and each place where he has to stop and think is a candidate.
//! `witness` then settles where the Wumpus may be and which rooms are safe in every placement, so no
//! right answer is missed. With one lair left, the puzzle is to find it. Otherwise it is to find one of
//! at most two safe rooms. Either way `proof` must be able to say why, and the length of that proof
//! and the bends round its clues set the rating, among the puzzles of its theme.

use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::deal::try_cave;
use crate::games::wumpus::deduce::Deductions;
use crate::games::wumpus::journal::{Journal, Placement};
use crate::games::wumpus::measure::{Hunter, beside, frontier};
use crate::games::wumpus::proof::techniques::{COUNT, LAST_WAY};
use crate::games::wumpus::proof::{Claim, prove};
use crate::games::wumpus::rules::Rules;
use crate::games::wumpus::scene;
use crate::games::wumpus::settings::{Contents, SIZE, Sight, mark};
use crate::games::wumpus::witness::Clues;
use crate::model::action::Action;
use crate::model::advice::Reason;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Dir, Pos, Size};
use crate::model::proof::Technique;
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::work::Budget;
use crate::model::workshop::{Pick, Puzzle, RATINGS, Stage, Task};

pub const THEMES: [&str; 3] = ["moss", "blood", "total"];
/// A few milliseconds. A position that takes more to settle is passed over.
const ALLOWANCE: usize = 500_000;
/// From the easiest puzzles to the hardest: columns, rows, rooms and pits.
const CAVES: [(u8, u8, usize, usize); 5] =
    [(5, 4, 18, 1), (5, 5, 21, 2), (6, 6, 26, 3), (7, 7, 28, 3), (8, 8, 30, 4)];

/// What a position asks, with its simplest proof.
struct Question {
    pick: Pick,
    reason: Reason,
    theme: &'static str,
}

/// The places where hunts through some random caves run dry. Few of them turn on the pits, and hardly any in
/// a small cave, so many larger caves are hunted for those alone.
pub fn candidates(rating: u32, rng: &mut Rng) -> Vec<Stage> {
    const PLAIN_HUNTS: usize = 4;
    const HUNTS_FOR_PITS: usize = 60;
    const FIRST_CAVE_FOR_PITS: usize = 2;
    const LAST_CAVE: usize = CAVES.len() - 1;
    let difficulty = ((rating as usize + rng.below(400)) / 400 - 1).min(LAST_CAVE);
    let mut stages = Vec::new();
    for hunt in 0..PLAIN_HUNTS + HUNTS_FOR_PITS {
        let is_for_pits = hunt >= PLAIN_HUNTS;
        let cave =
            if is_for_pits { (difficulty + 1).clamp(FIRST_CAVE_FOR_PITS, LAST_CAVE) } else { difficulty };
        let (width, height, rooms, pits) = CAVES[cave];
        if let Some(marks) = try_cave(Size::new(width, height), Contents { rooms, pits, bats: 0 }, 0, rng) {
            stages.extend(stops(&Board::new(marks), is_for_pits));
        }
    }
    stages
}

/// Each place where a hunt runs out of rooms with no clue, or only those that turn on the pits.
fn stops(board: &Board, is_for_pits: bool) -> Vec<Stage> {
    let mut hunter = Hunter::new(board);
    let mut stages = Vec::new();
    loop {
        hunter.follow_clean_rooms();
        let journal = hunter.known();
        let known = Deductions::new(journal, &journal.explored());
        let is_over = known.lairs().len() == 1;
        let mut safe = frontier(journal);
        safe.retain(|&room| known.can_tell_safe(room));
        let turns_on_pits = if is_over {
            known.rooms_that_blood_allows().len() > 1
        } else {
            let beside_moss = beside(journal, |room| journal.has_moss(room));
            !safe.is_empty() && safe.iter().all(|room| beside_moss.contains(room))
        };
        if turns_on_pits || !is_for_pits {
            stages.extend(tour(board, &journal.explored()));
        }
        if is_over || safe.is_empty() {
            return stages;
        }
        if safe.iter().any(|&room| known.is_safe(room)) {
            safe.retain(|&room| known.is_safe(room));
        }
        hunter.enter(&safe);
    }
}

/// A walk through some rooms and no others, in a cave with no bats.
fn tour(board: &Board, rooms: &[Pos]) -> Option<Stage> {
    let cave = Cave::from_marks(&board.marks);
    let mut at = board.only(HERO);
    let mut left = rooms.to_vec();
    let mut moves = Vec::new();
    loop {
        left.retain(|&room| room != at);
        if left.is_empty() {
            return Some(Stage { board: board.clone(), moves });
        }
        let routes = Routes::new(&cave, at, &|room| rooms.contains(&room));
        at = *routes.select(&|room| left.contains(&room)).first()?;
        moves.extend(routes.steps(at).into_iter().map(Action::Step));
    }
}

fn position(stage: &Stage) -> Option<Journal> {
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
    if !journal.chart.0.size().fits_in(SIZE) || journal.bats > 0 {
        return None;
    }
    let clues = Clues::new(journal);
    let budget = &mut Budget(ALLOWANCE);
    let Question { pick, reason, theme } = match clues.lairs(1, budget)?[..] {
        [lair] => find_the_lair(journal, lair, budget)?,
        _ => find_a_safe_room(journal, &clues, budget)?,
    };
    // Passages that wind make each clue's reach harder to see.
    let bends =
        |room| Dir::STRAIGHT.iter().map(|&exit| journal.chart.path(room, &[exit]).len() - 1).sum::<usize>();
    let winding: usize = reason.evidence().into_iter().map(|room| 180 + 35 * bends(room)).sum();
    let effort = 260 * reason.steps.len() + winding + 95 * frontier(journal).len();
    Some(Puzzle::new(stage, Task::Pick(pick), theme, rating_within(theme, effort)))
}

/// Spreads the efforts that a theme's puzzles take over all the ratings, so that it has puzzles at each.
fn rating_within(theme: &str, effort: usize) -> usize {
    let (easiest, hardest) = match theme {
        "moss" => (1550, 2300),
        "blood" => (1250, 2700),
        _ => (1950, 3230),
    };
    let lowest = *RATINGS.start() as usize;
    let highest = *RATINGS.end() as usize;
    lowest + effort.saturating_sub(easiest) * (highest - lowest) / (hardest - easiest)
}

fn find_a_safe_room(journal: &Journal, clues: &Clues, budget: &mut Budget) -> Option<Question> {
    let choices = frontier(journal);
    if choices.iter().any(|&room| journal.is_plainly_safe(room)) {
        return None;
    }
    let answers = clues.safe_among(&choices, budget)?;
    if answers.len() > 2 {
        return None;
    }
    let proofs = answers.iter().filter_map(|&room| why_safe(journal, room, budget));
    let (reason, theme) = proofs.min_by_key(|(reason, _)| (uses(reason, &COUNT), reason.steps.len()))?;
    let pick = Pick { ask: "safe", answers, choices, objections: Vec::new(), found: Vec::new() };
    Some(Question { pick, reason, theme })
}

/// The theme is what has to be seen past: moss beside the room, blood alone, or pits that must be counted.
fn why_safe(journal: &Journal, room: Pos, budget: &mut Budget) -> Option<(Reason, &'static str)> {
    let [moss, blood, total] = THEMES;
    let reason = prove(journal, Claim::Safe(room), budget)?;
    let is_beside_moss = beside(journal, |next| journal.has_moss(next)).contains(&room);
    let theme = if uses(&reason, &COUNT) {
        total
    } else if is_beside_moss {
        moss
    } else {
        blood
    };
    Some((reason, theme))
}

fn uses(reason: &Reason, technique: &Technique) -> bool {
    reason.steps.iter().any(|step| step.technique == technique)
}

fn find_the_lair(journal: &Journal, lair: Pos, budget: &mut Budget) -> Option<Question> {
    let [moss, blood, total] = THEMES;
    let explored = journal.explored();
    if explored.iter().any(|&clue| Deductions::new(journal, &[clue]).lairs().len() == 1) {
        return None;
    }
    let reason = prove(journal, Claim::Lairs(&[lair]), budget)?;
    let theme = if uses(&reason, &COUNT) {
        total
    } else if uses(&reason, &LAST_WAY) {
        moss
    } else {
        blood
    };
    let choices = journal.unchecked();
    let mut objections = Vec::new();
    for &room in choices.iter().filter(|&&room| room != lair) {
        objections.push((room, prove(journal, Claim::NoWumpus(room), budget)?));
    }
    let found = scene::ghosts(&Placement { pits: Vec::new(), wumpus: lair });
    let pick = Pick { ask: "wumpus", answers: vec![lair], choices, objections, found };
    Some(Question { pick, reason, theme })
}

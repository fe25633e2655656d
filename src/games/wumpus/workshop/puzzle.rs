//! Puzzles of Wumpus: hunts where the rooms with no clue have run out, and a safe room or the lair can be proved.

use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::deal::try_cave;
use crate::games::wumpus::deduce::Deductions;
use crate::games::wumpus::journal::{Journal, Placement};
use crate::games::wumpus::measure::{Hunter, beside};
use crate::games::wumpus::rules::Rules;
use crate::games::wumpus::scene;
use crate::games::wumpus::settings::{Cast, SIZE, Sight, mark};
use crate::games::wumpus::witness::Clues;
use crate::model::action::Action;
use crate::model::advice::Reason;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Dir, Pos, Size};
use crate::model::message::msg;
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::work::{Budget, finish};
use crate::model::workshop::{Pick, Puzzle, Stage, Task};

pub const THEMES: [&str; 3] = ["moss", "blood", "total"];
/// A few milliseconds. A position that takes more to settle is passed over.
const ALLOWANCE: usize = 500_000;
/// From the easiest puzzles to the hardest: columns, rows, rooms and pits.
const CAVES: [(u8, u8, usize, usize); 5] =
    [(5, 4, 18, 1), (5, 5, 21, 2), (6, 6, 26, 3), (7, 7, 28, 3), (8, 8, 30, 4)];

/// Each place where a hunt through a random cave runs dry.
pub fn candidates(rating: u32, rng: &mut Rng) -> Vec<Stage> {
    let (width, height, rooms, pits) =
        CAVES[((rating as usize + rng.below(400)) / 400 - 1).min(CAVES.len() - 1)];
    let Some(marks) = try_cave(Size::new(width, height), Cast { rooms, pits, bats: 0 }, 0, rng) else {
        return Vec::new();
    };
    let board = Board::new(marks);
    let (mut hunter, mut stages) = (Hunter::new(&board), Vec::new());
    loop {
        hunter.follow_clean_rooms();
        let journal = hunter.known();
        stages.extend(tour(&board, &journal.explored()));
        let known = Deductions::new(journal, &journal.explored());
        let mut safe = beside(journal, |_| true);
        safe.retain(|&room| known.can_tell_safe(room));
        if known.lairs().len() == 1 || !hunter.enter(&safe) {
            return stages;
        }
    }
}

/// A walk through some rooms and no others, in a cave with no bats.
fn tour(board: &Board, rooms: &[Pos]) -> Option<Stage> {
    let (cave, mut at) = (Cave::from_marks(&board.marks), board.only(HERO));
    let (mut left, mut moves) = (rooms.to_vec(), Vec::new());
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
    stage.moves.iter().try_for_each(|&action| rules.play(action).map(drop)).ok()?;
    Some(rules.known().clone()).filter(|journal| {
        journal.ending.is_none() && journal.misses.is_empty() && journal.sight == Sight::Charted
    })
}

/// Bats give no clue, so the same rooms with no bats are the same problem.
pub fn restage(stage: &Stage) -> Option<Stage> {
    let (journal, mut board) = (position(stage)?, stage.board.clone());
    [mark::BAT, HERO]
        .iter()
        .flat_map(|&mark| stage.board.marks.find(mark))
        .for_each(|at| board.marks[at] = EMPTY);
    board.marks[journal.hero] = HERO;
    tour(&board, &journal.explored())
}

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    let journal =
        &position(stage).filter(|journal| journal.chart.0.size().fits_in(SIZE) && journal.bats == 0)?;
    let (clues, known, budget) =
        (Clues::new(journal), Deductions::new(journal, &journal.explored()), &mut Budget(ALLOWANCE));
    let frontier = beside(journal, |_| true);
    let (pick, reason, theme) = match clues.lairs(1, budget)?[..] {
        [lair] => find_the_lair(journal, &known, lair)?,
        _ if frontier.iter().any(|&room| journal.is_plainly_safe(room)) => return None,
        _ => {
            let mut answers = Vec::new();
            for &room in &frontier {
                answers.extend(clues.deadly(room, budget)?.is_none().then_some(room));
            }
            let proofs = answers
                .iter()
                .filter(|_| answers.len() <= 2)
                .filter_map(|&room| why_safe(journal, &known, room));
            let (reason, theme) = proofs.min_by_key(|(reason, _)| reason.clauses.len())?;
            (
                Pick {
                    ask: "safe",
                    answers,
                    choices: frontier.clone(),
                    objections: Vec::new(),
                    found: Vec::new(),
                },
                reason,
                theme,
            )
        }
    };
    // Passages that wind make each clue's reach harder to see.
    let bends =
        |room| Dir::STRAIGHT.iter().map(|&exit| journal.chart.path(room, &[exit]).len() - 1).sum::<usize>();
    let winding: usize = reason.evidence().into_iter().map(|room| 180 + 35 * bends(room)).sum();
    let depth = (260 * reason.clauses.len() + winding + 95 * frontier.len()).saturating_sub(600);
    Some(Puzzle::new(stage, Task::Pick(pick), theme, depth))
}

/// The theme is what has to be seen past: moss beside the room, blood alone, or pits that must be counted.
fn why_safe(journal: &Journal, known: &Deductions, room: Pos) -> Option<(Reason, &'static str)> {
    let [moss, blood, total] = THEMES;
    let mut reason = known.why_no_pit(room)?;
    reason.extend(known.why_no_wumpus(room)?);
    let is_beside_moss =
        beside(journal, |next| journal.notes[next].is_some_and(|note| note.moss)).contains(&room);
    Some((
        reason,
        if !known.is_safe(room) {
            total
        } else if is_beside_moss {
            moss
        } else {
            blood
        },
    ))
}

fn find_the_lair(journal: &Journal, known: &Deductions, lair: Pos) -> Option<(Pick, Reason, &'static str)> {
    let [moss, blood, _] = THEMES;
    let explored = journal.explored();
    if explored.iter().any(|&clue| Deductions::new(journal, &[clue]).lairs().len() == 1) {
        return None;
    }
    let mut choices = journal.chart.rooms();
    choices.retain(|room| !explored.contains(room));
    let object = |&room: &Pos| {
        let unfit = || Reason::new(msg!("wumpus-would-not-fit", goal = room, clues = &explored), &explored);
        (room, known.why_no_wumpus(room).or_else(|| known.why_pit(room)).unwrap_or_else(unfit))
    };
    let objections = choices.iter().filter(|&&room| room != lair).map(object).collect();
    let found = scene::ghosts(&Placement { pits: Vec::new(), wumpus: lair });
    let reason = finish(known.why_lairs(&[lair]))?;
    let theme = if reason.clauses.len() > 1 { moss } else { blood };
    Some((Pick { ask: "wumpus", answers: vec![lair], choices, objections, found }, reason, theme))
}

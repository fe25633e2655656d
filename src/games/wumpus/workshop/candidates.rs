//! Positions of Wumpus that may be puzzles. They are in grottoes, which take no tracing.

use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::deduce::Deductions;
use crate::games::wumpus::grotto::try_grotto;
use crate::games::wumpus::measure::{Hunter, frontier};
use crate::games::wumpus::settings::{Contents, mark};
use crate::model::action::Action;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Pos, Size};
use crate::model::puzzle::Stage;
use crate::model::rng::Rng;
use crate::model::route::Routes;

/// With fewer, a random tap would be right too often.
const FEWEST_CHOICES: usize = 4;
const MOST_FROM_A_CAVE: usize = 12;
/// Most hunts end with the blood alone placing the Wumpus, so only one such ending in so many is kept.
const RARITY_OF_BLOOD_ALONE: usize = 20;

/// A lucky hunter explores a room at a time. Each place where the rooms with no clue have run out is a candidate.
pub fn from_random_board(rng: &mut Rng) -> Vec<Stage> {
    let Some(board) = random_grotto(rng) else { return Vec::new() };
    let mut hunter = Hunter::new(&board);
    let mut stages = Vec::new();
    for _ in 0..MOST_FROM_A_CAVE {
        hunter.follow_clean_rooms();
        let journal = hunter.known();
        let explored = journal.explored();
        let mut onward = frontier(journal);
        let is_placed_by_blood = Deductions::new(journal, &explored).rooms_that_blood_allows().len() == 1;
        let is_wanted = !is_placed_by_blood || rng.below(RARITY_OF_BLOOD_ALONE) == 0;
        if is_wanted && onward.len() >= FEWEST_CHOICES {
            stages.extend(tour(&board, &explored));
        }
        onward.retain(|&room| ![mark::PIT, mark::WUMPUS].contains(&board.marks[room]));
        let Some(room) = rng.pick(&onward).filter(|_| !is_placed_by_blood) else { break };
        hunter.enter(&[room]);
    }
    stages
}

/// Unlike a dealt one, it may start among clues and have a bend or two. With neither, the chequered pattern of
/// the rooms lets blood tell every known pit from the lair, and "not both" is never needed.
fn random_grotto(rng: &mut Rng) -> Option<Board> {
    let size = Size::new(5 + rng.below(2) as u8, 4 + rng.below(3) as u8);
    let contents = Contents { rooms: size.area() - 1 - rng.below(6), pits: 1 + rng.below(4), bats: 0 };
    let mut board = try_grotto(size, &contents, rng)?;
    let start = board.only(HERO);
    board.marks[start] = EMPTY;
    let mut free = board.marks.find(EMPTY);
    board.marks[rng.take(&mut free)] = HERO;
    free.retain(|&at| size.neighbours(at).filter(|&near| board.marks[near] != mark::ROCK).count() == 8);
    for _ in 0..rng.below(3).min(free.len()) {
        board.marks[rng.take(&mut free)] = rng.pick(&[mark::SLASH, mark::BACKSLASH])?;
    }
    Some(board)
}

/// A walk through some rooms and no others, in a cave with no bats.
fn tour(board: &Board, rooms: &[Pos]) -> Option<Stage> {
    let cave = Cave::of(board);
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

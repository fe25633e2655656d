//! A start and an exit for a minefield that came with neither.

use crate::games::timmy::deduce::Skill;
use crate::games::timmy::measure::Walker;
use crate::games::timmy::settings::mark;
use crate::games::timmy::survey::Field;
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Pos};
use crate::model::message::msg;
use crate::model::route::Routes;
use crate::model::work::pause;
use crate::model::workshop::Adopted;

/// Takes the start from which reasoning reaches most, and as the exit the farthest cell that it reaches.
pub async fn choose(mut marks: Grid<u8>) -> Result<Adopted, Refusal> {
    let field = Field(marks.clone());
    let free = marks.find(EMPTY);
    let opening = widest_opening(&field).await;
    let is_fair = opening.is_some();
    let Opening { start, ground } = match opening {
        Some(opening) => opening,
        None => {
            let safest = free.iter().copied().min_by_key(|&at| field.number(at));
            Opening { start: safest.ok_or(msg!("posted-no-room"))?, ground: free.clone() }
        }
    };

    let nearest_first = Routes::new(&marks.size(), start, &|at| !field.is_mine(at)).reached;
    let farthest = nearest_first.into_iter().rfind(|&at| at != start && ground.contains(&at));
    // A start that is walled in by mines still needs an exit, for the board to be sound.
    let last_free = free.iter().copied().rfind(|&at| at != start);
    let exit = farthest.or(last_free).ok_or(msg!("posted-no-room"))?;

    marks[start] = HERO;
    marks[exit] = mark::EXIT;
    let note = msg!("posted-minefield", mines = field.mines().len(), start, exit, fair = is_fair);
    Ok(Adopted { board: Board::new(marks), note })
}

/// A start, and the cells that can be reached from it.
struct Opening {
    start: Pos,
    ground: Vec<Pos>,
}

/// Only a 0 proves a first step, so a field has a fair start just where it has a 0. A 0 that was
/// reached from an earlier start can reach no more than that did, and is not tried.
async fn widest_opening(field: &Field) -> Option<Opening> {
    let marks = &field.0;
    let mut widest: Option<Opening> = None;
    let mut is_reached = Grid::new(marks.size(), false);
    for start in marks.find(EMPTY) {
        if field.number(start) != 0 || is_reached[start] {
            continue;
        }
        let mut board = Board::new(marks.clone());
        board.marks[start] = HERO;
        let mut walker = Walker::new(&board);
        // With no exit to find, it walks as far as it can.
        walker.reaches_exit(Skill::TwoNumbers);
        let ground = walker.ground();
        for &at in &ground {
            is_reached[at] = true;
        }
        if widest.as_ref().is_none_or(|widest| ground.len() >= widest.ground.len()) {
            widest = Some(Opening { start, ground });
        }
        pause().await;
    }
    widest
}

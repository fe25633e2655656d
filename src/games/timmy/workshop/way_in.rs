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

/// Only a 0 proves a first step, so there is a fair choice just where the field has one. Of those,
/// this takes the start from which reasoning reaches most, and the farthest cell that it reaches.
pub async fn choose(mut marks: Grid<u8>) -> Result<Adopted, Refusal> {
    let (field, free) = (Field(marks.clone()), marks.find(EMPTY));
    let (mut best, mut tried): (Option<(Pos, Vec<Pos>)>, _) = (None, Grid::new(marks.size(), false));
    for &start in free.iter().filter(|&&at| field.number(at) == 0) {
        if tried[start] {
            continue;
        }
        let mut board = Board::new(marks.clone());
        board.marks[start] = HERO;
        let mut walker = Walker::new(&board);
        walker.reaches_exit(Skill::TwoNumbers);
        let ground = walker.ground();
        ground.iter().for_each(|&at| tried[at] = true);
        best = best.into_iter().chain([(start, ground)]).max_by_key(|(_, ground)| ground.len());
        pause().await;
    }
    let (is_fair, reach) =
        (best.is_some(), |start| Routes::new(&marks.size(), start, &|at| !field.is_mine(at)));
    let safest = free.iter().copied().min_by_key(|&at| field.number(at));
    let (start, ground) = best.or(safest.map(|start| (start, free.clone()))).ok_or(msg!("posted-no-room"))?;
    let farthest = reach(start).reached.into_iter().rfind(|&at| at != start && ground.contains(&at));
    let exit = farthest.or(free.iter().copied().rfind(|&at| at != start)).ok_or(msg!("posted-no-room"))?;
    let note = msg!("posted-minefield", mines = field.mines().len(), start, exit, fair = is_fair);
    (marks[start], marks[exit]) = (HERO, mark::EXIT);
    Ok(Adopted { board: Board::new(marks), note })
}

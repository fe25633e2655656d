//! Setting a puzzle up: a new one, the one in a code, or a misstep come back.

use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::{Action, Refusal};
use crate::model::grid::{Dir, Pos};
use crate::model::message::msg;
use crate::model::puzzle::{Puzzle, Stage};
use crate::model::work::Budget;
use crate::record::code;
use crate::record::source::{self, Source};

pub fn code_of(kind: Kind, Stage { board, moves }: &Stage) -> String {
    code::encode(&Setup::HandMade(kind, board.clone()), moves)
}

pub async fn session_at(kind: Kind, Stage { board, moves }: &Stage) -> Result<Session, Refusal> {
    Session::replay(Setup::HandMade(kind, board.clone()), moves).await
}

/// A puzzle, and a session that stands at its position.
pub struct Posed {
    pub puzzle: Puzzle,
    pub session: Session,
}

pub async fn pose(kind: Kind, puzzle: Puzzle) -> Result<Posed, Refusal> {
    let session = session_at(kind, &puzzle.stage).await?;
    if session.game().known().ending().is_some() {
        return Err(msg!("puzzles-not-one"));
    }
    Ok(Posed { puzzle, session })
}

/// The position in a code, as a puzzle that asks for a sure way on.
async fn to_mend(text: &str) -> Result<Posed, Refusal> {
    let Source { setup, actions: moves, .. } = source::read_link(text)?;
    let stage = Stage { board: setup.board(), moves };
    pose(setup.kind(), Puzzle::to_mend(stage)).await
}

async fn check_has_sure_answer(posed: &Posed) -> Result<(), Refusal> {
    let advice = posed.session.game().advise(&mut { Budget::JOB }).await?;
    if advice.certain { Ok(()) } else { Err(msg!("puzzles-no-sure-answer")) }
}

/// A link holds only the position, so its answers are proved afresh.
pub async fn posed_in(text: &str) -> Result<Posed, Refusal> {
    let mut posed = to_mend(text).await?;
    match (posed.session.setup().kind().workshop().appraise)(&posed.puzzle.stage) {
        Some(puzzle) => posed.puzzle = puzzle,
        None => check_has_sure_answer(&posed).await?,
    }
    Ok(posed)
}

/// A position from a lost game, mirrored another way each time, so that it is solved and not remembered.
/// One that chance had a hand in, and that cannot be reached without it, stays as it was.
pub async fn posed_by_misstep(code: &str, times_solved: usize) -> Result<Posed, Refusal> {
    const FLIPS: [Flip; 3] = [
        Flip { across: true, down: false },
        Flip { across: true, down: true },
        Flip { across: false, down: true },
    ];
    let original = to_mend(code).await?;
    check_has_sure_answer(&original).await?;
    let kind = original.session.setup().kind();
    let Some(stage) = (kind.workshop().restage)(&original.puzzle.stage) else { return Ok(original) };
    let stage = FLIPS[times_solved % FLIPS.len()].stage(&stage);
    Ok(pose(kind, Puzzle::to_mend(stage)).await.unwrap_or(original))
}

#[derive(Clone, Copy)]
struct Flip {
    across: bool,
    down: bool,
}

impl Flip {
    fn stage(self, Stage { board, moves }: &Stage) -> Stage {
        let size = board.marks.size();
        let mut flipped = board.clone();
        let along = |is_flipped, at: u8, length: u8| if is_flipped { length - 1 - at } else { at };
        for at in size.cells() {
            let to = Pos::new(along(self.across, at.x, size.width), along(self.down, at.y, size.height));
            flipped.marks[to] = match board.marks[at] {
                b'/' if self.across != self.down => b'\\',
                b'\\' if self.across != self.down => b'/',
                mark => mark,
            };
        }
        Stage { board: flipped, moves: moves.iter().map(|&action| self.action(action)).collect() }
    }

    fn action(self, action: Action) -> Action {
        let dirs: Vec<Dir> = action.dirs().into_iter().map(|dir| self.dir(dir)).collect();
        match action {
            Action::Step(_) => Action::Step(dirs[0]),
            Action::Flag(_) => Action::Flag(dirs[0]),
            _ => Action::shot(&dirs).unwrap_or(action),
        }
    }

    fn dir(self, dir: Dir) -> Dir {
        let (dx, dy) = dir.offset();
        let offset = (if self.across { -dx } else { dx }, if self.down { -dy } else { dy });
        Dir::ALL.into_iter().find(|other| other.offset() == offset).unwrap_or(dir)
    }
}

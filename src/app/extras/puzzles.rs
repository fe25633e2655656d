//! Finding a puzzle: a new one near a rating, the one in a code, or a misstep come back.

use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::{Action, Refusal};
use crate::model::grid::{Dir, Pos};
use crate::model::message::msg;
use crate::model::rng::Rng;
use crate::model::work::pause;
use crate::model::workshop::{Puzzle, RATINGS, Stage, Task};
use crate::record::code;
use crate::record::source::{self, Source};

/// How far a puzzle's rating may be from the one wanted.
const NEAR: u32 = 100;
/// After so many boards the range widens, by a point for each board tried. That soon matters for a theme
/// that is rare at a rating, and without one it only makes sure of an end.
const PATIENCE_FOR_A_THEME: u32 = 60;
const PATIENCE: u32 = 20_000;

pub async fn find(kind: Kind, rating: u32, theme: Option<&'static str>, rng: &mut Rng) -> Puzzle {
    let (workshop, rating) = (kind.workshop(), rating.clamp(*RATINGS.start(), *RATINGS.end()));
    let mut boards: u32 = 0;
    loop {
        let slack = boards.saturating_sub(theme.map_or(PATIENCE, |_| PATIENCE_FOR_A_THEME));
        let aim = (rating + rng.below(2 * slack as usize + 1) as u32).saturating_sub(slack);
        for stage in (workshop.candidates)(aim.clamp(*RATINGS.start(), *RATINGS.end()), rng) {
            let fits = |puzzle: &Puzzle| {
                puzzle.rating.abs_diff(rating) <= NEAR + slack
                    && theme.is_none_or(|theme| theme == puzzle.theme)
            };
            if let Some(puzzle) = (workshop.appraise)(&stage).filter(fits) {
                return puzzle;
            }
            pause().await;
        }
        boards += 1;
        pause().await;
    }
}

pub fn code_of(kind: Kind, Stage { board, moves }: &Stage) -> String {
    code::encode(&Setup::HandMade(kind, board.clone()), moves)
}

pub async fn session_at(kind: Kind, Stage { board, moves }: &Stage) -> Result<Session, Refusal> {
    Session::replay(Setup::HandMade(kind, board.clone()), moves).await
}

async fn stage_in(text: &str) -> Result<(Kind, Stage), Refusal> {
    let Source { setup, actions: moves, .. } = source::read_link(text)?;
    let (kind, stage) = (setup.kind(), Stage { board: setup.board(), moves });
    let has_ended = session_at(kind, &stage).await?.game().known().ending().is_some();
    if has_ended { Err(msg!("puzzles-not-one")) } else { Ok((kind, stage)) }
}

/// A link holds only the position, so its answers are proved afresh. Any other position asks for a sound way on.
pub async fn in_code(text: &str) -> Result<(Kind, Puzzle), Refusal> {
    let (kind, stage) = stage_in(text).await?;
    Ok((kind, (kind.workshop().appraise)(&stage).unwrap_or_else(|| to_mend(stage))))
}

fn to_mend(stage: Stage) -> Puzzle {
    Puzzle { stage, task: Task::Mend, theme: "misstep", rating: 0 }
}

/// A position from a lost game, in a new guise each time, so that it is solved and not remembered.
/// One that chance had a hand in, and that cannot be reached without it, stays as it was.
pub async fn from_misstep(code: &str, times_solved: usize) -> Result<(Kind, Puzzle), Refusal> {
    const FLIPS: [Flip; 3] = [
        Flip { across: true, down: false },
        Flip { across: true, down: true },
        Flip { across: false, down: true },
    ];
    let (kind, stage) = stage_in(code).await?;
    let flipped =
        (kind.workshop().restage)(&stage).map(|stage| FLIPS[times_solved % FLIPS.len()].stage(&stage));
    Ok((kind, to_mend(flipped.unwrap_or(stage))))
}

#[derive(Clone, Copy)]
struct Flip {
    across: bool,
    down: bool,
}

impl Flip {
    fn stage(self, Stage { board, moves }: &Stage) -> Stage {
        let (size, mut flipped) = (board.marks.size(), board.clone());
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

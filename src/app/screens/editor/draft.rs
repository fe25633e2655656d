//! A board that is being made. Every change leaves it sound, so it can always be played, sent and saved.

use crate::app::context::Context;
use crate::app::dialogs::share::Share;
use crate::app::library::SavedDraft;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY, HERO, Key, STRICT};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::message::{Message, msg};
use crate::record::source::{self, Source};
use crate::record::{board_file, code, title};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub kind: Kind,
    pub board: Board,
    pub title: Option<String>,
}

impl Draft {
    pub fn new(kind: Kind) -> Self {
        let (kind, board) =
            board_file::parse(kind.workshop().first_draft).expect("each game's first draft is sound");
        Self { kind, board, title: None }
    }

    pub fn in_link(link: &str) -> Result<Self, Refusal> {
        let Source { setup, title, .. } = source::read_link(link)?;
        Ok(Self { kind: setup.kind(), board: setup.board(), title })
    }

    pub fn setup(&self) -> Setup {
        Setup::HandMade(self.kind, self.board.clone())
    }

    /// What follows the `#` of a link to it.
    pub fn link(&self) -> String {
        title::link(code::encode(&self.setup(), &[]), self.title.as_deref())
    }

    pub fn share(&self, context: &Context) -> Share {
        Share::challenge(Message::NONE, &self.link(), context)
    }

    pub fn file(&self) -> String {
        board_file::print_titled(self.kind, &self.board, self.title.as_deref())
    }

    /// Whether a board has just one of a mark, so that painting it moves it.
    fn is_single(&self, mark: u8) -> bool {
        mark == HERO
            || self.kind.spec().quotas.iter().any(|quota| quota.most == 1 && quota.marks.contains(&mark))
    }

    pub fn painted(&self, at: Pos, mark: u8) -> Result<Self, Refusal> {
        let mut marks = self.board.marks.clone();
        // Two single marks change places, since neither can be painted over.
        let left_behind = if self.is_single(marks[at]) { marks[at] } else { EMPTY };
        if self.is_single(mark) {
            marks[self.board.only(mark)] = left_behind;
        }
        marks[at] = mark;
        self.with_marks(marks)
    }

    /// Cells are added or cut at the right and the bottom. A mark that the board cannot do without moves in.
    pub fn resized(&self, size: Size) -> Result<Self, Refusal> {
        let spec = self.kind.spec();
        let old = &self.board.marks;
        if size.area() == 0 || !size.fits_in(spec.largest) {
            return Err(msg!(
                "deal-bad-size",
                game = spec.short_title(),
                smallest = Size::new(1, 1),
                largest = spec.largest
            ));
        }
        let (kept, cut): (Vec<Pos>, Vec<Pos>) =
            old.size().cells().partition(|at| at.x < size.width && at.y < size.height);
        let mut marks = Grid::new(size, EMPTY);
        for at in kept {
            marks[at] = old[at];
        }
        for at in cut.into_iter().filter(|&at| self.is_single(old[at])) {
            if let Some(free) = marks.find(EMPTY).into_iter().min_by_key(|free| free.distance(at)) {
                marks[free] = old[at];
            }
        }
        self.with_marks(marks)
    }

    pub fn with_key(&self, key: &Key, value: u64) -> Result<Self, Refusal> {
        let mut board = self.board.clone();
        board.set(key, value);
        self.with_board(board)
    }

    /// A key's default may depend on the marks, so each is set again.
    fn with_marks(&self, marks: Grid<u8>) -> Result<Self, Refusal> {
        let mut board = Board::new(marks);
        for key in self.kind.spec().keys {
            if let Some(value) = self.board.setting(key) {
                board.set(key, value);
            }
        }
        self.with_board(board)
    }

    fn with_board(&self, board: Board) -> Result<Self, Refusal> {
        let is_sound_without_strict = |mut board: Board| {
            board.set(&STRICT, 0);
            self.kind.spec().check(&board).is_ok()
        };
        if let Err(flaw) = self.kind.spec().check(&board) {
            let cause = flaw.cause;
            return Err(if is_sound_without_strict(board) {
                msg!("edit-too-much-for-strict", cause)
            } else {
                msg!("edit-unsound", cause)
            });
        }
        Ok(Self { board, ..self.clone() })
    }
}

impl From<SavedDraft> for Draft {
    fn from(saved: SavedDraft) -> Self {
        Self { kind: saved.setup.kind(), board: saved.setup.board(), title: saved.title }
    }
}

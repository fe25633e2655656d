//! The rules of Timmy Finds the Exit. The secrets are the mines and the exit.

use super::settings::{key, mark};
use crate::model::action::{Action, Ending, Event, Refusal};
use crate::model::board::{Board, HERO};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::message::msg;

const NEW_CELL: i32 = 1;
const EXIT_BONUS: i32 = 10;
const RIGHT_FLAG: i32 = 2;
const WRONG_FLAG: i32 = -1;

#[derive(Clone)]
pub struct Rules {
    survey: Survey,
    field: Field,
}

/// Where the mines and the exit are.
#[derive(Clone, Debug, PartialEq)]
pub struct Field(pub Grid<u8>);

impl Field {
    pub fn is_mine(&self, at: Pos) -> bool {
        self.0[at] == mark::MINE
    }

    pub fn number(&self, at: Pos) -> u8 {
        self.0.size().neighbours(at).filter(|&near| self.is_mine(near)).count() as u8
    }
}

/// What Timmy knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub size: Size,
    pub hero: Pos,
    pub cells: Grid<Cell>,
    pub mines: usize,
    pub flags: usize,
    pub score: i32,
    pub ending: Option<Ending>,
    /// The whole field, once the game has ended.
    pub revealed: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Unknown,
    Flagged,
    Safe { number: u8, by: Source },
}

/// How a cell came to be known safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Map,
    /// The exit may still be here.
    Flag,
    Foot,
}

impl Cell {
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Safe { number, .. } => Some(number),
            _ => None,
        }
    }
}

impl Survey {
    /// The cell that a move is aimed at, if the move is legal.
    pub fn target(&self, action: Action) -> Result<Pos, Refusal> {
        let (Action::Step(dir) | Action::Flag(dir)) = action else {
            return Err(msg!("timmy-no-such-move"));
        };
        let at = self.size.step(self.hero, dir).ok_or(msg!("timmy-off-field"))?;
        match (action, self.cells[at]) {
            (Action::Step(_), Cell::Flagged) => Err(msg!("timmy-flagged-in-way")),
            (Action::Flag(_), _) if self.flags == 0 => Err(msg!("timmy-no-flags")),
            (Action::Flag(_), Cell::Flagged | Cell::Safe { .. }) => Err(msg!("timmy-already-known")),
            _ => Ok(at),
        }
    }

    /// Known to be safe, or beside a 0.
    pub fn is_plainly_safe(&self, at: Pos) -> bool {
        self.cells[at].number().is_some()
            || self.size.neighbours(at).any(|near| self.cells[near].number() == Some(0))
    }

    pub fn legal_moves(&self) -> Vec<(Action, Pos)> {
        let actions = Action::all(std::iter::empty()).filter(|_| self.ending.is_none());
        actions.filter_map(|action| Some((action, self.target(action).ok()?))).collect()
    }
}

impl Rules {
    pub fn start(board: &Board) -> Self {
        let size = board.marks.size();
        let survey = Survey {
            size,
            hero: board.only(HERO),
            cells: Grid::new(size, Cell::Unknown),
            mines: board.marks.find(mark::MINE).len(),
            flags: board.get(&key::FLAGS) as usize,
            score: 0,
            ending: None,
            revealed: None,
        };
        let mut rules = Self { survey, field: Field(board.marks.clone()) };
        for at in board.marks.find(mark::MAPPED) {
            rules.open(at, Source::Map);
        }
        rules.open(rules.survey.hero, Source::Foot);
        rules
    }

    pub fn known(&self) -> &Survey {
        &self.survey
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let at = self.survey.target(action)?;
        Ok(if matches!(action, Action::Flag(_)) { self.flag(at) } else { self.step(at) })
    }

    fn step(&mut self, to: Pos) -> Vec<Event> {
        let mut events = vec![Event::Walked(vec![self.survey.hero, to])];
        self.survey.hero = to;
        if self.field.is_mine(to) {
            self.end(Ending::Mine);
            return events;
        }
        if self.survey.cells[to] == Cell::Unknown {
            self.survey.score += NEW_CELL;
            events.push(Event::Opened(to));
        }
        self.open(to, Source::Foot);
        if self.field.0[to] == mark::EXIT {
            self.survey.score += EXIT_BONUS;
            self.end(Ending::Escaped);
        }
        events
    }

    fn flag(&mut self, at: Pos) -> Vec<Event> {
        let mine = self.field.is_mine(at);
        self.survey.flags -= 1;
        let points = if mine { RIGHT_FLAG } else { WRONG_FLAG };
        self.survey.score += points;
        if mine {
            self.survey.cells[at] = Cell::Flagged;
        } else {
            self.open(at, Source::Flag);
        }
        vec![Event::Flagged { at, mine }, Event::Scored { at, points }]
    }

    fn open(&mut self, at: Pos, by: Source) {
        self.survey.cells[at] = Cell::Safe { number: self.field.number(at), by };
    }

    fn end(&mut self, ending: Ending) {
        self.survey.ending = Some(ending);
        self.survey.revealed = Some(self.field.clone());
    }
}

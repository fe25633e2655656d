//! The rules of Timmy Finds the Exit. The secrets are the mines and the exit.

use super::deduce::Fact;
use super::hatch;
use super::settings::{DIG, key, mark};
use super::survey::{Cell, Field, Layout, Sign, Source, Survey};
use crate::model::action::{Action, Ending, Event, Refusal};
use crate::model::board::{Board, HERO, STRICT};
use crate::model::grid::{Grid, Pos};
use crate::model::message::msg;
use crate::model::work::{Budget, finish};

const NEW_CELL: i32 = 1;
const EXIT_BONUS: i32 = 10;
const FRIEND_BONUS: i32 = 5;
/// Friends wave when Timmy is this near.
const HAILING_DISTANCE: u8 = 3;
const RIGHT_FLAG: i32 = 2;
const WRONG_FLAG: i32 = -1;

#[derive(Clone)]
pub struct Rules {
    survey: Survey,
    field: Field,
}

impl Rules {
    pub fn start(board: &Board) -> Self {
        let size = board.marks.size();
        let signs: Vec<Sign> =
            board.marks.find(mark::SIGNPOST).into_iter().map(|at| Sign { at, distance: None }).collect();
        let never_hides_hatch =
            |at| [HERO, mark::MAPPED, mark::SIGNPOST, mark::FRIEND].contains(&board.marks[at]);
        let survey = Survey {
            size,
            hero: board.only(HERO),
            cells: Grid::new(size, Cell::Unknown),
            mines: board.marks.find(mark::MINE).len(),
            flags: board.get(&key::FLAGS) as usize,
            strict: board.get(&STRICT) == 1,
            is_rescue: board.marks.values().contains(&mark::FRIEND),
            paved: if signs.is_empty() { Vec::new() } else { size.select(&never_hides_hatch) },
            signs,
            exit: None,
            score: 0,
            ending: None,
            revealed: None,
            counterexample: None,
        };
        let mut rules = Self { survey, field: Field(board.marks.clone()) };
        for at in board.marks.find(mark::MAPPED) {
            rules.open(at, Source::Map);
        }
        for at in board.marks.find(mark::FRIEND) {
            rules.survey.cells[at] = Cell::Friend;
        }
        for at in board.marks.find(mark::SIGNPOST) {
            rules.survey.cells[at] = Cell::Signpost;
        }
        rules.open(rules.survey.hero, Source::Foot);
        rules
    }

    pub fn known(&self) -> &Survey {
        &self.survey
    }

    /// The survey with the whole field on show, for the one who is making it.
    pub fn with_secrets_shown(mut self) -> Survey {
        for index in 0..self.survey.signs.len() {
            self.read_sign(self.survey.signs[index].at);
        }
        Survey { revealed: Some(self.field), ..self.survey }
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let at = self.survey.target(action)?;
        if action == DIG {
            return Ok(self.dig());
        }
        let is_flag = matches!(action, Action::Flag(_));
        self.survey.counterexample = self.refute(at, if is_flag { Fact::Safe } else { Fact::Mine });
        if !is_flag {
            return Ok(self.step(at));
        }
        if self.survey.counterexample.is_some() {
            self.end(Ending::Guessed);
            return Ok(vec![Event::Opened(at)]);
        }
        Ok(self.flag(at))
    }

    /// In a Strict game, a layout that fits all that is known and yet has what the move must not find.
    fn refute(&self, at: Pos, unwanted: Fact) -> Option<Layout> {
        if !self.survey.strict || (unwanted == Fact::Mine && self.survey.is_plainly_safe(at)) {
            return None;
        }
        if self.field.is_mine(at) == (unwanted == Fact::Mine) {
            return Some(self.survey.real_layout(&self.field));
        }
        finish(hatch::layout_with(&self.survey, at, unwanted, &mut Budget(usize::MAX)))
    }

    fn dig(&mut self) -> Vec<Event> {
        let at = self.survey.hero;
        let is_found = self.field.exit() == Some(at);
        if self.survey.strict {
            self.survey.counterexample = if is_found {
                finish(hatch::layout_with_hatch_elsewhere(&self.survey, &mut Budget(usize::MAX)))
            } else {
                Some(self.survey.real_layout(&self.field))
            };
        }
        if !is_found || self.survey.counterexample.is_some() {
            self.end(if is_found { Ending::Guessed } else { Ending::Dug });
            return Vec::new();
        }
        self.survey.exit = Some(at);
        self.survey.score += EXIT_BONUS;
        self.end(Ending::Escaped);
        vec![Event::Scored { at, points: EXIT_BONUS }]
    }

    fn read_sign(&mut self, at: Pos) {
        let distance = self.field.exit().map(|hatch| hatch.distance(at));
        for sign in self.survey.signs.iter_mut().filter(|sign| sign.at == at) {
            sign.distance = distance;
        }
    }

    fn step(&mut self, to: Pos) -> Vec<Event> {
        let mut events = vec![Event::Walked(vec![self.survey.hero, to])];
        self.survey.hero = to;
        if self.field.is_mine(to) || self.survey.counterexample.is_some() {
            self.end(if self.field.is_mine(to) { Ending::Mine } else { Ending::Guessed });
            return events;
        }
        let found = self.survey.cells[to];
        self.open(to, Source::Foot);
        let friends = self.survey.friends();
        if found.number().is_none() {
            self.survey.score += NEW_CELL;
        }
        if found == Cell::Friend {
            self.survey.score += FRIEND_BONUS;
            events.push(Event::Scored { at: to, points: FRIEND_BONUS });
            events.push(Event::News(if friends.is_empty() && self.survey.is_buried() {
                msg!("timmy-rescued-all")
            } else {
                msg!("timmy-rescued", left = friends.len())
            }));
        } else if found == Cell::Signpost {
            self.read_sign(to);
            let steps = self.survey.sign_at(to).and_then(|sign| sign.distance).unwrap_or(0);
            events.push(Event::News(msg!("timmy-sign-says", steps)));
        } else if found == Cell::Unknown {
            events.push(Event::Opened(to));
        }
        if self.field.0[to] == mark::EXIT && !self.survey.is_buried() {
            self.survey.exit = Some(to);
            if friends.is_empty() {
                self.survey.score += EXIT_BONUS;
                self.end(Ending::Escaped);
            } else {
                events.push(Event::News(msg!("timmy-found-shut")));
            }
        }
        for friend in friends {
            if friend.distance(to) <= HAILING_DISTANCE {
                events.push(Event::Waved(friend));
            }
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

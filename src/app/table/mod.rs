//! A game as a person plays it: commands in, and a picture and a message out. The page and the
//! terminal both drive one of these, so the guard, hints and the review work alike in both.

mod coaching;
mod moving;

use super::speech;
use crate::Session;
use crate::action::{Action, Event, Refusal};
use crate::advice::{Advice, Outlook, Risk};
use crate::board::Kind;
use crate::deal::{Deal, Options};
use crate::games::bugs::{Chase, FORGIVING_ROUNDS};
use crate::grid::{Dir, Pos};
use crate::review::{Comment, Review};
use crate::scene::Scene;
use moving::aimed_action;

/// What a key, click or button means, whatever the device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Step(Dir),
    /// Flag or shoot.
    Aim(Dir),
    /// Makes the next step a flag or a shot.
    ToggleAim,
    Point {
        at: Pos,
        aimed: bool,
    },
    Stay,
    Spray,
    Teleport,
    /// Wait it out in Bugs, and sweep in Timmy.
    Hurry,
    /// The space bar: stay in Bugs, and sweep in Timmy.
    Pass,
    Hint,
    /// Makes the coach's move that is on show, if it is certain, and shows the next.
    Follow,
    Odds,
    Look,
    Undo,
    Redo,
    Review,
    /// Shows one move of the review.
    Inspect(usize),
    /// Takes the game back to the move under review.
    Retry,
    /// Takes the game back to the move under review, or else to where the coach can win it.
    Rewind,
    Cancel,
    // The rest are for whoever hosts the table.
    Next,
    Help,
    Explore,
}

/// How a command was given.
#[derive(Clone, Copy, Default)]
pub struct Press {
    /// Milliseconds, on any steady clock.
    pub time: f64,
    /// The key is being held down.
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Moved,
    Refused,
    Coach,
}

pub struct Hint {
    pub advice: Advice,
    /// The first press only lights the evidence. The second tells the move.
    pub told: bool,
}

pub struct Reviewing {
    pub review: Review,
    pub index: usize,
    pub comment: Comment,
}

pub struct Table {
    pub session: Session,
    pub scene: Scene,
    pub message: String,
    pub tone: Tone,
    pub assisted: bool,
    pub guard: bool,
    pub aiming: bool,
    /// The coach is playing, and its next move is on show.
    pub watching: bool,
    pub hint: Option<Hint>,
    pub odds: Option<Vec<(Pos, Risk)>>,
    pub reviewing: Option<Reviewing>,
    /// The fewest moves that win a Fair round of Bugs.
    pub par: Option<usize>,
    /// No move can win any more, though the game has not ended.
    hopeless: bool,
    /// The fatal move that the guard is holding back, and when it was last tried.
    pub held: Option<(Action, f64)>,
}

impl Table {
    pub fn new(session: Session) -> Self {
        let is_fair = session.setup().deal().is_some_and(|deal| deal.fair);
        let par = match session.position(0).chase().filter(|_| is_fair).map(Chase::outlook) {
            Some(Outlook::Win { par, .. }) => Some(par),
            _ => None,
        };
        let mut table = Self {
            scene: session.game().known().scene(),
            session,
            message: String::new(),
            tone: Tone::Plain,
            assisted: false,
            guard: true,
            aiming: false,
            watching: false,
            hint: None,
            odds: None,
            reviewing: None,
            par,
            hopeless: false,
            held: None,
        };
        table.settle("", &[]);
        table
    }

    /// The position on show, which in a review is an earlier one.
    pub fn shown(&self) -> &Scene {
        self.reviewing.as_ref().map_or(&self.scene, |reviewing| &reviewing.comment.scene)
    }

    /// The advice whose evidence is lit on the board.
    pub fn advice_on_show(&self) -> Option<&Advice> {
        match &self.reviewing {
            Some(reviewing) => reviewing.comment.better.as_ref(),
            None => self.hint.as_ref().map(|hint| &hint.advice),
        }
    }

    /// The odds to show on a cell, if any.
    pub fn odds_at(&self, at: Pos) -> Option<Risk> {
        let odds = self.odds.as_ref()?;
        odds.binary_search_by_key(&at, |&(cell, _)| cell).ok().map(|index| odds[index].1)
    }

    /// Whether there is nothing left to play for.
    pub fn is_over(&self) -> bool {
        self.scene.ending.is_some() || self.hopeless
    }

    /// The deal that follows this game. A hand-made board has none.
    pub fn next_deal(&self) -> Option<Deal> {
        let mut deal = self.session.setup().deal()?;
        if let (Options::Bugs(options), Some(chase)) = (&mut deal.options, self.session.game().chase()) {
            *options = options.following(chase);
        }
        Some(deal)
    }

    /// Carries out a command, and returns what happened on the board.
    pub fn command(&mut self, command: Command, press: Press) -> Vec<Event> {
        let repeatable = matches!(
            command,
            Command::Step(_) | Command::Stay | Command::Pass | Command::Undo | Command::Redo
        );
        if press.repeat && !repeatable {
            return Vec::new();
        }
        self.watching = false;
        self.try_command(command, press).unwrap_or_else(|refusal| {
            self.say(refusal, Tone::Refused);
            Vec::new()
        })
    }

    fn try_command(&mut self, command: Command, press: Press) -> Result<Vec<Event>, Refusal> {
        let kind = self.scene.kind;
        let reviewed = self.reviewing.as_ref().map(|reviewing| reviewing.index);
        match (command, reviewed) {
            (Command::Step(Dir::W), Some(index)) => self.inspect(index.saturating_sub(1)),
            (Command::Step(Dir::E), Some(index)) => self.inspect(index + 1),
            (Command::Inspect(index), _) => self.inspect(index),
            (Command::Retry, Some(index)) => self.rewind(index, "Try again from here. "),
            (Command::Rewind, _) => self.rewind(reviewed.unwrap_or_else(|| self.last_good_position()), ""),
            (Command::Review, _) if !self.session.moves().is_empty() => self.open_review(),
            (Command::Hint, None) if self.scene.ending.is_some() => self.open_review(),
            (Command::Undo, _) => self.rewind(
                self.session.moves().len().checked_sub(1).ok_or("There is nothing to undo.")?,
                "Undone. ",
            ),
            (Command::Redo, _) if self.session.redo() => self.settle("Redone. ", &[]),
            (Command::Redo, _) => return Err("There is nothing to redo."),
            (Command::Cancel, _) => self.settle("", &[]),
            (Command::Look, _) => self.say(&speech::surroundings(self.shown()), Tone::Plain),
            (Command::Review | Command::Retry | Command::Next | Command::Help | Command::Explore, _) => {}
            // The result, or the review, stays on show.
            _ if reviewed.is_some() || self.scene.ending.is_some() => {}
            (Command::Hint, _) => self.give_hint()?,
            (Command::Odds, _) => self.toggle_odds()?,
            (Command::ToggleAim, _) => self.toggle_aim()?,
            (Command::Follow, _) => return self.follow(),
            (Command::Point { at, aimed }, _) => return self.point(at, aimed || self.aiming, press),
            (Command::Step(dir), _) if !self.aiming => return self.attempt(Action::Step(dir), press),
            (Command::Step(_), _) if press.repeat => {}
            (Command::Step(dir) | Command::Aim(dir), _) => {
                return self.attempt(aimed_action(kind, dir), press);
            }
            (Command::Hurry, _) => return self.hurry(),
            (Command::Pass, _) if kind == Kind::Timmy => return self.hurry(),
            (Command::Stay | Command::Pass, _) => return self.attempt(Action::Stay, press),
            (Command::Spray, _) => return self.attempt(Action::Spray, press),
            (Command::Teleport, _) => return self.attempt(Action::Teleport, press),
        }
        Ok(Vec::new())
    }

    pub fn say(&mut self, message: &str, tone: Tone) {
        (self.message, self.tone) = (message.to_owned(), tone);
    }

    /// Brings everything in line with the session's position.
    fn settle(&mut self, preface: &str, events: &[Event]) {
        let known = self.session.game().known();
        self.scene = known.scene();
        if self.odds.is_some() {
            self.odds = Some(if self.scene.ending.is_none() { known.odds() } else { Vec::new() });
        }
        (self.aiming, self.hint, self.reviewing, self.held) = (false, None, None, None);
        self.hopeless = self.session.game().chase().is_some_and(Chase::is_hopeless);
        let (message, tone) = match (self.scene.ending, self.dead_end()) {
            (Some(_), _) => (speech::result(&self.scene, self.session.moves().len(), self.par), Tone::Plain),
            (None, Some(dead_end)) => {
                (format!("{} {dead_end}", speech::narrate(events, &self.scene)), Tone::Refused)
            }
            (None, None) => (speech::narrate(events, &self.scene), Tone::Moved),
        };
        self.say(&(preface.to_owned() + &message), tone);
    }

    /// The warning that a round of Bugs can no longer be won, with no luck or at all.
    fn dead_end(&self) -> Option<&'static str> {
        let chase = self.session.game().chase().filter(|chase| chase.ending.is_none())?;
        if self.hopeless {
            return Some(Chase::HOPELESS);
        }
        let warns = self.par.is_some() && chase.round <= FORGIVING_ROUNDS;
        (warns && chase.winnable() == Some(false))
            .then_some("The sure win is gone. Undo, or trust to a teleport.")
    }
}

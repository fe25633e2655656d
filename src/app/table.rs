//! A game as a person plays it: commands in, and a picture and a message out. The page and the
//! terminal both drive one of these, so the guard, hints and the review work alike in both.

use super::{speech, travel};
use crate::action::{Action, Event, Refusal};
use crate::advice::{Advice, Outlook, Risk};
use crate::board::Kind;
use crate::deal::{Deal, Options};
use crate::game::GAME_OVER;
use crate::games::bugs::{Chase, FORGIVING_ROUNDS};
use crate::grid::{Dir, Pos};
use crate::review::{Comment, Review};
use crate::scene::{Footing, Scene};
use crate::words::list;
use crate::{Session, Status};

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
    /// Makes the coach's next move, if it is certain.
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
    /// Takes a game that has gone wrong back to where the coach can win it.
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

/// A second press this soon is a double tap, not a decision.
const DOUBLE_TAP_MS: f64 = 400.0;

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
    pub hint: Option<Hint>,
    pub odds: Option<Vec<(Pos, Risk)>>,
    pub reviewing: Option<Reviewing>,
    /// The fewest moves that win a Fair round of Bugs.
    pub par: Option<usize>,
    /// The round has stopped being winnable, with no luck or at all.
    pub dead_end: Option<&'static str>,
    /// The fatal move that the guard is holding back, and when it was last tried.
    held: Option<(Action, f64)>,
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
            hint: None,
            odds: None,
            reviewing: None,
            par,
            dead_end: None,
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
        self.scene.ending.is_some() || self.dead_end == Some(Chase::HOPELESS)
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
            (Command::Rewind, _) => self.rewind(self.last_good_position(), ""),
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
            (_, Some(_)) => {}
            _ if self.scene.ending.is_some() => return Err(GAME_OVER),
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

    /// Makes one move, unless the guard or a held key should stop it.
    fn attempt(&mut self, action: Action, press: Press) -> Result<Vec<Event>, Refusal> {
        let footing = self.scene.target(action).map(|at| self.scene.tiles[at].footing);
        if footing == Some(Footing::Fatal) && self.guard {
            let earlier = self.held.filter(|&(held, _)| held == action).map(|(_, time)| time);
            if press.repeat || earlier.is_none_or(|time| (press.time - time).abs() < DOUBLE_TAP_MS) {
                self.held = Some((action, earlier.filter(|_| press.repeat).unwrap_or(press.time)));
                return Err("A bug would catch you there. Make the move again if you mean it.");
            }
        }
        if press.repeat && footing.is_some_and(|footing| footing != Footing::Safe) {
            return Ok(Vec::new());
        }
        self.run(&[action])
    }

    /// Makes a plan's moves, up to the end of the game.
    fn run(&mut self, plan: &[Action]) -> Result<Vec<Event>, Refusal> {
        let mut plan = plan.iter().copied();
        self.run_while(&mut |_| plan.next(), "No known safe way leads any nearer to that cell.")
    }

    fn run_while(
        &mut self,
        next: &mut dyn FnMut(&Session) -> Option<Action>,
        if_none: Refusal,
    ) -> Result<Vec<Event>, Refusal> {
        let (mut events, mut refusal) = (Vec::new(), if_none);
        while self.session.status() == Status::Playing
            && let Some(action) = next(&self.session)
        {
            match self.session.act(action) {
                Ok(more) => events.extend(more),
                Err(reason) => {
                    refusal = reason;
                    break;
                }
            }
        }
        if events.is_empty() {
            return Err(refusal);
        }
        self.settle("", &events);
        Ok(events)
    }

    fn point(&mut self, at: Pos, aimed: bool, press: Press) -> Result<Vec<Event>, Refusal> {
        let (known, hero, kind) = (self.session.game().known(), self.scene.hero, self.scene.kind);
        let beside = Dir::ALL.into_iter().find(|&dir| known.ways().step(hero, dir) == Some(at));
        match (travel::move_at(&self.scene, at, aimed), beside) {
            (Some(action), _) => self.attempt(action, press),
            // The move is not legal, and the rules will say why.
            (None, Some(dir)) => {
                self.attempt(if aimed { aimed_action(kind, dir) } else { Action::Step(dir) }, press)
            }
            _ if kind == Kind::Bugs => Err("Too far. Move one cell at a time."),
            _ if aimed => Err("That is out of range. Pick a cell one step away."),
            _ if at == hero => Err("You are there already."),
            _ => self.run(&travel::walk_to(known, &self.scene, at)),
        }
    }

    fn hurry(&mut self) -> Result<Vec<Event>, Refusal> {
        let stay = |session: &Session| {
            session.game().chase().filter(|chase| !chase.threatens(chase.hero)).map(|_| Action::Stay)
        };
        let sweep =
            |session: &Session| travel::sweep_step(session.game().known(), &session.game().known().scene());
        match self.scene.kind {
            Kind::Bugs => self.run_while(&mut { stay }, "A bug is next to you, so it is not safe to wait."),
            Kind::Timmy => self.run_while(&mut { sweep }, "No unopened cell in reach lies beside a 0."),
            Kind::Wumpus => Err("The hunter can only step or shoot."),
        }
    }

    fn toggle_aim(&mut self) -> Result<(), Refusal> {
        let prompt = match self.scene.kind {
            Kind::Bugs => return Err("There are no flags or arrows in Bugs."),
            _ if self.aiming => "Back to walking.",
            Kind::Timmy => "Pick a neighbouring cell to flag.",
            Kind::Wumpus => "Pick a passage to shoot down.",
        };
        self.aiming = !self.aiming;
        self.say(prompt, Tone::Plain);
        Ok(())
    }

    fn give_hint(&mut self) -> Result<(), Refusal> {
        let hint = match self.hint.take() {
            Some(hint) => Hint { told: true, ..hint },
            None => self
                .session
                .game()
                .advise()
                .map(|advice| Hint { told: advice.evidence.is_empty(), advice })?,
        };
        let nudge = format!("Look at {}. Ask again for the move.", list(&hint.advice.evidence));
        self.say(if hint.told { &hint.advice.why } else { &nudge }, Tone::Coach);
        (self.hint, self.assisted) = (Some(hint), true);
        Ok(())
    }

    fn follow(&mut self) -> Result<Vec<Event>, Refusal> {
        let advice = self.session.game().advise()?;
        self.assisted = true;
        if !advice.certain {
            self.say(&format!("From here it takes luck. {}", advice.why), Tone::Coach);
            self.hint = Some(Hint { advice, told: true });
            return Ok(Vec::new());
        }
        let events = self.run(&[advice.action])?;
        if self.scene.ending.is_none() {
            self.say(&advice.why, Tone::Coach);
        }
        Ok(events)
    }

    fn toggle_odds(&mut self) -> Result<(), Refusal> {
        if self.odds.take().is_some() {
            self.say("The odds are hidden.", Tone::Plain);
            return Ok(());
        }
        let odds = self.session.game().known().odds();
        if odds.is_empty() {
            return Err("There are no odds to show in this game.");
        }
        (self.odds, self.assisted) = (Some(odds), true);
        self.say("Each unknown cell shows the chance that it is deadly.", Tone::Coach);
        Ok(())
    }

    fn rewind(&mut self, moves: usize, preface: &str) {
        self.assisted = true;
        self.session.seek(moves);
        self.settle(preface, &[]);
    }

    /// A won game is shown from its start, and a spoilt one from the move that spoilt it.
    fn last_good_position(&self) -> usize {
        let moves = self.session.moves().len();
        match self.session.status() {
            Status::Won => 0,
            Status::Lost => Review::of(&self.session).highlight(),
            Status::Playing
                if self.session.game().chase().is_none_or(|chase| chase.winnable() == Some(true)) =>
            {
                moves
            }
            Status::Playing => Review::of(&self.session)
                .verdicts
                .iter()
                .rposition(|verdict| verdict.gave_up_win)
                .unwrap_or(moves),
        }
    }

    fn open_review(&mut self) {
        let review = Review::of(&self.session);
        let index = review.highlight();
        let comment = review.comment(&self.session, index);
        let summary =
            if review.misstep.is_some() { String::new() } else { review.summary(&self.session) + " " };
        self.say(&(summary + &comment.text), Tone::Coach);
        self.reviewing = Some(Reviewing { review, index, comment });
    }

    fn inspect(&mut self, index: usize) {
        if let Some(reviewing) =
            self.reviewing.as_mut().filter(|reviewing| index < reviewing.review.verdicts.len())
        {
            (reviewing.index, reviewing.comment) = (index, reviewing.review.comment(&self.session, index));
            (self.message, self.tone) = (reviewing.comment.text.clone(), Tone::Coach);
        }
    }

    /// Brings everything in line with the session's position.
    fn settle(&mut self, preface: &str, events: &[Event]) {
        let known = self.session.game().known();
        self.scene = known.scene();
        if self.odds.is_some() {
            self.odds = Some(if self.scene.ending.is_none() { known.odds() } else { Vec::new() });
        }
        (self.aiming, self.hint, self.reviewing, self.held) = (false, None, None, None);
        self.dead_end = self.find_dead_end();
        let (message, tone) = match (self.scene.ending, self.dead_end) {
            (Some(_), _) => (speech::result(&self.scene, self.session.moves().len(), self.par), Tone::Plain),
            (None, Some(dead_end)) => {
                (format!("{} {dead_end}", speech::narrate(events, &self.scene)), Tone::Refused)
            }
            (None, None) => (speech::narrate(events, &self.scene), Tone::Moved),
        };
        self.say(&(preface.to_owned() + &message), tone);
    }

    fn find_dead_end(&self) -> Option<&'static str> {
        let chase = self.session.game().chase().filter(|chase| chase.ending.is_none())?;
        if chase.is_hopeless() {
            return Some(Chase::HOPELESS);
        }
        let warns = self.par.is_some() && chase.round <= FORGIVING_ROUNDS;
        (warns && chase.winnable() == Some(false))
            .then_some("The sure win is gone. Undo, or trust to a teleport.")
    }
}

fn aimed_action(kind: Kind, dir: Dir) -> Action {
    match kind {
        Kind::Bugs => Action::Step(dir),
        Kind::Timmy => Action::Flag(dir),
        Kind::Wumpus => Action::Shoot(dir),
    }
}

//! From a command to moves: the guard, held keys, clicks, and walks of many steps.

use super::{Press, Table, Tone};
use crate::action::{Action, Event, Refusal};
use crate::app::travel;
use crate::board::Kind;
use crate::grid::{Dir, Pos};
use crate::scene::Footing;
use crate::{Session, Status};

/// A second press this soon is a double tap, not a decision.
const DOUBLE_TAP_MS: f64 = 400.0;

impl Table {
    /// Makes one move, unless the guard or a held key should stop it.
    pub(super) fn attempt(&mut self, action: Action, press: Press) -> Result<Vec<Event>, Refusal> {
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
    pub(super) fn run(&mut self, plan: &[Action]) -> Result<Vec<Event>, Refusal> {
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

    pub(super) fn point(&mut self, at: Pos, aimed: bool, press: Press) -> Result<Vec<Event>, Refusal> {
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
            _ => {
                let events = self.run(&travel::walk_to(known, &self.scene, at))?;
                if !self.is_over()
                    && travel::move_at(&self.scene, at, false).is_some()
                    && self.scene.hero != at
                {
                    self.message += &format!(" Pick {at} again if you trust it.");
                }
                Ok(events)
            }
        }
    }

    pub(super) fn hurry(&mut self) -> Result<Vec<Event>, Refusal> {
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

    pub(super) fn toggle_aim(&mut self) -> Result<(), Refusal> {
        let prompt = match self.scene.kind {
            Kind::Bugs => return Err("There are no flags or arrows in Bugs."),
            _ if self.aiming => "Back to walking.",
            Kind::Timmy => "Pick one cell next to Timmy. A flag tests it for a mine, with no risk.",
            Kind::Wumpus => "Pick a passage to shoot down. Miss with your last arrow and you are eaten.",
        };
        self.aiming = !self.aiming;
        self.say(prompt, Tone::Plain);
        Ok(())
    }
}

pub(super) fn aimed_action(kind: Kind, dir: Dir) -> Action {
    match kind {
        Kind::Bugs => Action::Step(dir),
        Kind::Timmy => Action::Flag(dir),
        Kind::Wumpus => Action::Shoot(dir),
    }
}

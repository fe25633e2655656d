//! From a command to moves: the guard, held keys, clicks, and walks of many steps.

use super::{Table, Tone};
use crate::app::command::Press;
use crate::app::picture::Remark;
use crate::model::action::{Action, Refusal, Status};
use crate::model::grid::{Dir, Pos};
use crate::model::known::Known;
use crate::model::message::msg;
use crate::model::route::Routes;
use crate::model::scene::Footing;
use crate::model::spec::Travel;

/// A tap on the board, and the single move that it stood for.
pub struct Tap {
    pub at: Pos,
    pub time: f64,
    pub action: Option<Action>,
}

/// A move that the guard is holding back.
pub struct Held {
    pub action: Action,
    pub remark: Remark,
    /// When it was last tried.
    time: f64,
}

impl Table {
    /// Makes one move, unless the guard or a held key should stop it.
    pub(super) fn attempt(&mut self, action: Action, press: Press) -> Result<(), Refusal> {
        if action.is_aimed() && self.known().range() > 1 {
            return self.trace(action);
        }
        let footing = self.scene.target(action).map(|at| self.scene.tiles[at].footing);
        if let Some((doubt, remark)) = self.doubt(action, press).filter(|_| self.guard) {
            let earlier = self.held.as_ref().filter(|held| held.action == action).map(|held| held.time);
            if press.repeat || earlier.is_none_or(|time| press.is_soon_after(time)) {
                self.held = Some(Held {
                    action,
                    remark,
                    time: earlier.filter(|_| press.repeat).unwrap_or(press.time),
                });
                return Err(doubt);
            }
        }
        if press.repeat && footing.is_some_and(|footing| footing != Footing::Safe) {
            return Ok(());
        }
        self.follow_plan(vec![action])
    }

    /// Why a move should be made twice before it counts. It goes only by what is plain to see, so it is no help.
    fn doubt(&self, action: Action, press: Press) -> Option<(Refusal, Remark)> {
        if self.known().preview(action).is_some_and(|preview| preview.is_fatal) {
            return Some((msg!("guard-fatal"), Remark::Faulty));
        }
        let at = self.scene.target(action)?;
        if let Some(aimed) = self.advised().filter(|advised| {
            advised.is_aimed() && !action.is_aimed() && self.scene.target(*advised) == Some(at)
        }) {
            return Some((msg!("guard-advised", order = aimed.order(), at), Remark::Faulty));
        }
        let (tile, mark) =
            (self.scene.tiles[at], self.mark_at(at).filter(|mark| mark.is_deadly && !action.is_aimed()));
        let could_be_a_guess = action.is_aimed() || tile.is_unseen() && !tile.footing.is_safe();
        match mark {
            Some(mark) => Some((msg!("guard-marked", at, mark = mark.name), Remark::Faulty)),
            None if self.known().is_strict() && press.by_touch && could_be_a_guess => {
                Some((msg!("guard-strict", at), Remark::Played))
            }
            None => None,
        }
    }

    pub(super) fn follow_plan(&mut self, plan: Vec<Action>) -> Result<(), Refusal> {
        match &mut self.proposed {
            Some(proposed) if !plan.is_empty() => {
                self.session.game().clone().play(plan[0]).map(|_| *proposed = plan)
            }
            _ => self.make_moves(plan),
        }
    }

    pub fn make_moves(&mut self, plan: Vec<Action>) -> Result<(), Refusal> {
        let mut plan = plan.into_iter();
        self.run(false, &mut |_| plan.next().ok_or(msg!("travel-no-way")))
    }

    pub(super) fn hurry(&mut self) -> Result<(), Refusal> {
        self.run(false, &mut |known| known.auto_step())
    }

    /// Makes moves until the game ends or one is refused. Only a refusal of the first is an error.
    pub(super) fn run(
        &mut self,
        by_coach: bool,
        next: &mut dyn FnMut(&dyn Known) -> Result<Action, Refusal>,
    ) -> Result<(), Refusal> {
        let mut events = Vec::new();
        while self.session.status() == Status::Playing {
            match next(self.known()).and_then(|action| self.session.act(action)) {
                Ok(more) => events.extend(more),
                Err(refusal) if events.is_empty() => return Err(refusal),
                Err(_) => break,
            }
        }
        (self.coach_led, self.cursor) = (by_coach, self.cursor.filter(|_| by_coach));
        self.settle(&events);
        self.events.extend(events);
        Ok(())
    }

    pub(super) fn point(&mut self, at: Pos, aimed: bool, press: Press) -> Result<(), Refusal> {
        let action = self.scene.move_at(at, aimed);
        // The same cell may mean another move by now, such as the step that a walk stopped short of.
        if let Some(last) =
            self.last_tap.as_mut().filter(|last| last.at == at && press.is_soon_after(last.time))
            && (action != Some(Action::Stay) && self.held.is_none() || action != last.action)
        {
            last.time = press.time;
            return Ok(());
        }
        self.last_tap = Some(Tap { at, time: press.time, action });
        let hero = self.scene.hero;
        let beside = Dir::ALL.into_iter().find(|&dir| self.known().ways().step(hero, dir) == Some(at));
        match (action, beside) {
            (Some(action), _) => self.attempt(action, press),
            // The move is not legal, and the rules will say why.
            (None, Some(dir)) if aimed => self.attempt((self.aim()?.action)(dir), press),
            (None, Some(dir)) => self.attempt(Action::Step(dir), press),
            _ if aimed => self.aim().and(Err(msg!("aim-out-of-range"))),
            _ if at == hero => Err(msg!("travel-there-already")),
            _ => self.travel(at),
        }
    }

    /// Walks toward a far cell, over ground that is plainly safe.
    fn travel(&mut self, wanted: Pos) -> Result<(), Refusal> {
        let is_safe = |at: Pos| {
            self.scene.tiles[at].footing.is_safe() && self.mark_at(at).is_none_or(|mark| !mark.is_deadly)
        };
        let routes = Routes::new(self.known().ways(), self.scene.hero, &is_safe);
        let nearest =
            routes.reached.iter().copied().filter(|&at| is_safe(at)).min_by_key(|at| at.distance(wanted));
        let goal = match self.session.spec().travel {
            Travel::Nothing => return Err(msg!("travel-too-far")),
            Travel::Nearest => nearest.unwrap_or(wanted),
            Travel::Reachable => wanted,
        };
        let mut steps = routes.steps(goal);
        if !is_safe(goal) {
            steps.pop();
        }
        self.follow_plan(steps.into_iter().map(Action::Step).collect())?;
        if !self.is_over() && self.scene.move_at(wanted, false).is_some() && self.scene.hero != wanted {
            self.say(self.words.message.clone().then(msg!("travel-pick-again", at = wanted)), Tone::Moved);
        }
        Ok(())
    }
}

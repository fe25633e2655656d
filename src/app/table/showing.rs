//! The table as a picture.

use super::mode::Ended;
use super::viewer::Viewer;
use super::{Hint, Input, Mode, Overlay, Table, Tool};
use crate::app::picture::{Picture, Remark, Safety};
use crate::app::session::Session;
use crate::games::game::Game;
use crate::model::action::{Action, Event};
use crate::model::advice::{Advice, Purpose};
use crate::model::answer::{Answer, Finding};
use crate::model::grid::{Pos, merge};
use crate::model::known::Known;
use crate::model::proof::Playout;
use crate::model::scene::{Clue, Scene};

impl Table {
    /// The position on show, which in a review is an earlier one.
    pub(super) fn shown_game(&self) -> &Game {
        self.mode.reviewing().map_or(self.session.game(), |reviewing| &reviewing.comment.game)
    }

    pub fn shown(&self) -> &dyn Known {
        self.shown_game().known()
    }

    /// The advice whose move has been told.
    pub(super) fn told_advice(&self) -> Option<&Advice> {
        match &self.mode {
            Mode::Playing { .. } => self.mode.hint().filter(|hint| hint.is_told()).map(|hint| &hint.advice),
            Mode::Reviewing(reviewing) if reviewing.answer.is_none() => reviewing.comment.better.as_ref(),
            Mode::Watching(watching) if watching.viewer.as_ref().is_none_or(Viewer::is_at_end) => {
                watching.advice.as_ref()
            }
            Mode::Reviewing(_) | Mode::Watching(_) | Mode::Ended(_) => None,
        }
    }

    /// The move to draw the eye to: the coach's, or the only one left.
    pub fn advised(&self) -> Option<Action> {
        self.told_advice().map(|advice| advice.action).or(self.scene.last_resort)
    }

    pub fn picture(&self, hovered: Option<Pos>) -> Picture {
        let mut picture = Picture::plain(self.session.spec().world, self.shown_scene());
        picture.cursor = self.picked_cell();
        let is_at_later_position = self.playout().is_some() && picture.scene != self.scene;
        if matches!(self.mode, Mode::Playing { .. } | Mode::Watching(_)) && !is_at_later_position {
            self.draw_play(&mut picture, hovered);
        }
        if let Mode::Ended(Ended { answer: None, .. }) = self.mode {
            self.draw_ending(&mut picture);
        }
        self.draw_coach(&mut picture);
        self.draw_input(&mut picture);
        picture.reach = self.clue_reach(hovered, &picture);
        // A scene lists only the moves that take one direction.
        for (action, _) in picture.moves.clone() {
            if picture.scene.legal(action).is_none() {
                picture.scene.moves.extend(self.shown().trace(action));
            }
        }
        picture
    }

    fn playout(&self) -> Option<&Playout> {
        self.mode.viewer()?.step().playout.as_ref()
    }

    fn shown_scene(&self) -> Scene {
        if let Some(playout) = self.playout() {
            return playout.start.clone();
        }
        if self.shows_counterexample() {
            // What was known before the move, with the hero where it took him.
            let before = self.session.position(self.session.moves().len() - 1).known().scene();
            return Scene { hero: self.scene.hero, moves: Vec::new(), ..before };
        }
        match &self.mode {
            Mode::Reviewing(_) => self.shown().scene(),
            Mode::Playing { input: Input::Tracing(_), .. } => {
                Scene { moves: self.onward_shots(), ..self.scene.clone() }
            }
            _ => self.scene.clone(),
        }
    }

    fn picked_cell(&self) -> Option<Pos> {
        match self.mode.input() {
            Some(&(Input::Card { at, .. } | Input::AimingAt(at))) => Some(at),
            _ => self.mode.cursor(),
        }
    }

    fn draw_play(&self, picture: &mut Picture, hovered: Option<Pos>) {
        picture.invites_a_move = true;
        picture.odds = self.odds.clone().unwrap_or_default();
        picture.marks =
            self.scene.tiles.size().cells().filter_map(|at| Some((at, self.mark_at(at)?))).collect();
        let wanted = if let Some(&(Overlay::Wanted(at) | Overlay::Paused(at))) = self.mode.overlay() {
            Some(at)
        } else {
            None
        };
        picture.hovered = self.card().map(|card| card.at).or(hovered).or(wanted);
        picture.pointed = picture.hovered.and_then(|at| picture.scene.move_at(at, false));
        picture.preview = picture.pointed.and_then(|action| self.known().preview(action));
    }

    fn draw_ending(&self, picture: &mut Picture) {
        if let Some(stars) = self.stars() {
            picture.feat = stars + u8::from(self.completes_run());
            picture.walked = walked(&self.session);
        }
    }

    fn draw_coach(&self, picture: &mut Picture) {
        picture.proof = self.mode.viewer().map(Viewer::picture);
        if let Some(advice) = self.told_advice() {
            draw_advice(advice, picture);
            // A review has said nothing yet of the moves that lead to the crashes.
            if picture.proof.is_none() && self.mode.reviewing().is_none() {
                picture.crashes = advice.crashes.clone();
                picture.routes = advice.routes.clone();
            }
        }
        if let Some(shown) = self.mode.answer() {
            draw_answer(&shown.answer, picture);
        } else if let Some(reviewing) = self.mode.reviewing() {
            let is_faulty = reviewing.comment.better.is_some() && !reviewing.comment.is_only_slow;
            let remark = if is_faulty { Remark::Faulty } else { Remark::Played };
            picture.moves.push((self.session.moves()[reviewing.index], remark));
        }
        // The dangers that a hint has proved stay on the board while its move is made.
        if let Some(Hint { viewer: Some(viewer), shows_move: true, .. }) = self.mode.hint() {
            let dangers = viewer.finds().into_iter().filter(|(_, fact)| fact.is_present);
            picture.ghosts = dangers.map(|(at, fact)| (at, fact.figure)).collect();
        }
    }

    /// Whatever is armed shows its targets, so that no mode is hidden.
    fn draw_input(&self, picture: &mut Picture) {
        picture.aiming = self.mode.is_aiming();
        let aimed_moves = || picture.scene.moves.iter().filter(|legal| legal.action.is_aimed());
        let aimed_cells = || aimed_moves().flat_map(|legal| legal.path.clone()).collect::<Vec<Pos>>();
        let unseen_cells = || self.scene.tiles.size().select(&|at| self.scene.tiles[at].is_unseen());
        let cells = match self.mode.input() {
            Some(Input::Armed(Tool::Aim) | Input::Flagging) => {
                [aimed_cells(), self.far_flag_targets()].concat()
            }
            Some(Input::Armed(Tool::Why)) if unseen_cells().is_empty() => {
                self.scene.moves.iter().flat_map(|legal| legal.path.clone()).collect()
            }
            Some(Input::Armed(Tool::Why | Tool::Pencil)) => unseen_cells(),
            Some(Input::AimingAt(at)) => vec![*at],
            Some(Input::Tracing(traced)) => {
                let cells = [aimed_cells(), traced.path.clone()].concat();
                picture.moves.push((traced.action, Remark::Played));
                cells
            }
            Some(Input::Confirming(held)) => {
                picture.moves.push((held.action, held.remark));
                if !held.action.is_aimed() {
                    return;
                }
                self.known().trace(held.action).map(|aimed| aimed.path).unwrap_or_default()
            }
            Some(Input::Moving | Input::Exploring(_) | Input::Card { .. }) | None => return,
        };
        let mut targets = Vec::new();
        merge(&mut targets, &cells);
        picture.targets = Some(targets);
    }

    /// Of the clue that is being studied, or else of the only one that the coach cites, or of the signpost underfoot.
    fn clue_reach(&self, hovered: Option<Pos>, picture: &Picture) -> Vec<(Pos, Clue)> {
        if picture.scene.ending.is_some() {
            return Vec::new();
        }
        let shown = if let Some(&Overlay::Clue(at)) = self.mode.overlay() { Some(at) } else { None };
        let cited = if let [only] = picture.lit[..] { Some(only) } else { None };
        let hero = picture.scene.hero;
        let signpost = picture.scene.tiles[hero].distance.map(|_| hero);
        let clues = [picture.cursor, hovered, shown, cited, signpost].into_iter().flatten();
        clues.map(|at| self.shown().reach(at)).find(|reach| !reach.is_empty()).unwrap_or_default()
    }
}

/// The way that the hero went, in stretches.
fn walked(session: &Session) -> Vec<Vec<Pos>> {
    let mut game = session.position(0);
    let mut stretches: Vec<Vec<Pos>> = Vec::new();
    for event in session.moves().iter().flat_map(|&action| game.play(action).unwrap_or_default()) {
        let Event::Walked(path) = event else { continue };
        match stretches.last_mut() {
            Some(stretch) if stretch.last() == path.first() => stretch.extend(&path[1..]),
            _ => stretches.push(path),
        }
    }
    stretches
}

/// Where a reason has steps, they show its clues.
fn draw_advice(advice: &Advice, picture: &mut Picture) {
    picture.moves.push((advice.action, Remark::Advised));
    picture.goal = advice.goal;
    picture.goal_safety = match advice.purpose {
        Purpose::Visit | Purpose::Lure | Purpose::Dig if advice.certain => Safety::Safe,
        Purpose::Shoot if advice.certain => Safety::Deadly,
        _ => Safety::Unproved,
    };
    if advice.reason.steps.is_empty() {
        picture.light(advice.reason.evidence());
    }
}

fn draw_answer(answer: &Answer, picture: &mut Picture) {
    if answer.ending.is_none() {
        picture.goal = answer.cell;
        picture.goal_safety = match answer.finding {
            Finding::Safe | Finding::Wins => Safety::Safe,
            Finding::Deadly => Safety::Deadly,
            Finding::Unproved | Finding::Loses | Finding::Unknown => Safety::Unproved,
        };
    }
    if picture.proof.is_none() {
        picture.light(answer.reason.evidence());
        picture.ghosts = answer.counterexample.clone();
        picture.preview = answer.ending.clone();
    }
}

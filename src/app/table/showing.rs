//! The table as a picture.

use super::{Mode, Table};
use crate::app::picture::{Picture, Remark};
use crate::model::action::Action;
use crate::model::advice::{Advice, Purpose};
use crate::model::answer::Answer;
use crate::model::grid::Pos;
use crate::model::known::Known;
use crate::model::scene::{Clue, Scene};

impl Table {
    /// The position on show, which in a review is an earlier one.
    pub fn shown(&self) -> &dyn Known {
        self.reviewing().map_or(self.known(), |reviewing| reviewing.comment.game.known())
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    /// The advice whose move has been told.
    fn told(&self) -> Option<&Advice> {
        match &self.mode {
            Mode::Hint(hint) => hint.is_told().then_some(&hint.advice),
            Mode::Reviewing(reviewing) => {
                reviewing.comment.better.as_ref().filter(|_| reviewing.answer.is_none())
            }
            Mode::Watching(advice) => advice.as_ref(),
            _ => None,
        }
    }

    /// The move to draw the eye to: the coach's, or the only one left.
    pub fn advised(&self) -> Option<Action> {
        self.told().map(|advice| advice.action).or(self.scene.last_resort)
    }

    fn shown_scene(&self) -> Scene {
        match self.mode {
            Mode::Reviewing(_) => self.shown().scene(),
            // What was known before the move, with the hero where it took him.
            Mode::Counterexample => {
                let before = self.session.position(self.session.moves().len() - 1).known().scene();
                Scene { hero: self.scene.hero, moves: Vec::new(), ..before }
            }
            Mode::Tracing(_) => Scene { moves: self.onward(), ..self.scene.clone() },
            _ => self.scene.clone(),
        }
    }

    pub fn picture(&self, hovered: Option<Pos>) -> Picture {
        let scene = self.shown_scene();
        let invites_a_move = self.scene.ending.is_none() && self.reviewing().is_none();
        let studied = [hovered, self.cursor, self.studied];
        let hovered = hovered.filter(|_| invites_a_move);
        let pointed = hovered.and_then(|at| scene.move_at(at, false));
        let mark = |at| Some((at, self.mark_at(at).filter(|_| invites_a_move)?));
        let mut picture = Picture {
            invites_a_move,
            aiming: matches!(self.mode, Mode::Aiming | Mode::Tracing(_)),
            odds: self.odds.clone().filter(|_| invites_a_move).unwrap_or_default(),
            marks: scene.tiles.size().cells().filter_map(mark).collect(),
            cursor: self.cursor,
            feat: self.stars().unwrap_or(0) + u8::from(self.completes_run()),
            hovered,
            pointed,
            preview: pointed.and_then(|action| self.known().preview(action)),
            ..Picture::plain(self.session.spec().world, scene)
        };
        self.annotate(&mut picture);
        picture.reach = self.reach(studied, &picture);
        picture.moves.extend(self.held.as_ref().map(|held| (held.action, held.remark)));
        let crooked = picture.moves.iter().filter(|(action, _)| picture.scene.legal(*action).is_none());
        let crooked: Vec<_> = crooked.filter_map(|&(action, _)| self.shown().trace(action).ok()).collect();
        picture.scene.moves.extend(crooked);
        picture
    }

    /// Of the clue that is being studied, or else the only one that the coach cites, or else the hero's own warning.
    fn reach(&self, studied: [Option<Pos>; 3], picture: &Picture) -> Vec<(Pos, Clue)> {
        let cited = picture.lit.first().copied().filter(|_| picture.lit.len() == 1);
        let reaches = studied.into_iter().chain([cited]).flatten().map(|at| self.shown().reach(at));
        let mut own = self.shown().reach(picture.scene.hero);
        own.retain(|&(_, clue)| {
            clue != Clue::NoBlood
                && (matches!(self.mode, Mode::Moving) || self.is_picking())
                && self.takes_moves()
        });
        reaches
            .chain([own])
            .find(|reach| !reach.is_empty() && picture.scene.ending.is_none())
            .unwrap_or_default()
    }

    fn annotate(&self, picture: &mut Picture) {
        if let Some(advice) = self.told() {
            picture.light(advice.reason.evidence());
            picture.named.extend(advice.goal.filter(|_| advice.purpose != Purpose::Lure));
            (picture.goal, picture.crashes, picture.routes) =
                (advice.goal, advice.crashes.clone(), advice.routes.clone());
            picture.moves.push((advice.action, Remark::Advised));
        }
        match &self.mode {
            Mode::Hint(hint) => {
                let part = hint.part();
                picture.light(self.lit_by(hint));
                picture.named.extend(picture.goal.filter(|_| hint.advice.purpose != Purpose::Lure));
                let ghosts = part.clauses.into_iter().flat_map(|clause| clause.ghosts);
                picture.ghosts =
                    ghosts.filter(|&(at, _)| hint.step > 0 && Some(at) != picture.goal).collect();
            }
            Mode::Answered(answer) => show_answer(answer, picture),
            Mode::Reviewing(reviewing) => match &reviewing.answer {
                Some(answer) => show_answer(answer, picture),
                None => {
                    let remark =
                        if reviewing.comment.better.is_some() { Remark::Faulty } else { Remark::Played };
                    picture.moves.push((self.session.moves()[reviewing.index], remark));
                }
            },
            Mode::Counterexample => {
                picture.ghosts = self.known().counterexample().map(|shown| shown.layout).unwrap_or_default()
            }
            Mode::Tracing(traced) => picture.moves.push((traced.action, Remark::Played)),
            Mode::Moving | Mode::Aiming | Mode::Asking | Mode::Marking | Mode::Watching(_) => {}
        }
    }
}

fn show_answer(answer: &Answer, picture: &mut Picture) {
    if answer.ending.is_none() {
        picture.light(answer.reason.evidence());
        picture.named.extend(answer.cell);
        picture.goal = answer.cell;
    }
    (picture.ghosts, picture.preview) = (answer.counterexample.clone(), answer.ending.clone());
}

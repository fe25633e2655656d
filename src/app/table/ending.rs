//! A game that has ended: its result, its stars, and the counterexample of a Strict loss.

use super::mode::{Ended, ThirdStar};
use super::viewer::Viewer;
use super::work::Check;
use super::{Mode, Purpose, Table, Tone};
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::tasks::Priority;
use crate::app::techniques;
use crate::model::action::Action;
use crate::model::advice::Grade;
use crate::model::message::{Joint, Message, msg};
use crate::model::proof::Technique;
use crate::record::game_result::stars;

impl Table {
    pub(super) fn show_ending(&mut self) {
        let counterexample = self.counterexample_viewer();
        self.mode = Mode::Ended(Ended {
            counterexample,
            answer: None,
            third_star: ThirdStar::Unknown,
            techniques: Vec::new(),
            cursor: None,
        });
        self.tell_result();
        if self.stars() == Some(2) {
            let session = self.session.clone();
            let review = async move { Check::ThirdStar(third_star(&session).await) };
            self.check = Some(self.tasks.start(Priority::Awaited, review));
        } else if self.stars().is_some() {
            self.find_techniques();
        }
    }

    pub(super) fn find_techniques(&mut self) {
        if self.names_techniques {
            let session = self.session.clone();
            let search = async move { Check::Techniques(techniques::called_for(&session).await) };
            self.check = Some(self.tasks.start(Priority::Background, search));
        }
    }

    pub(super) fn tell_result(&mut self) {
        let is_lost = self.stars().is_none();
        let result = if self.shows_counterexample() {
            msg!("strict-lucky")
        } else if self.has_counterexample() {
            msg!("strict-showing-real")
        } else if is_lost && self.purpose != Purpose::Game && self.session.spec().has_runs {
            // The rules would speak of a run.
            Message::NONE
        } else {
            self.known().result(self.session.moves().len(), self.par)
        };
        self.say(result, Tone::Result);
        if self.completes_run() {
            self.say_first(msg!("run-won-about"));
        }
    }

    pub(super) fn ending_headline(&self) -> Message {
        let Some(ending) = self.scene.ending else { return Message::NONE };
        if self.mode.reviewing().is_some() {
            Message::NONE
        } else if self.is_coach_led && ending.is_win() {
            msg!("watch-coach-won")
        } else if self.completes_run() {
            msg!("run-won")
        } else {
            msg!("ending", ending = ending.word())
        }
    }

    /// `None` unless the game is won.
    pub fn stars(&self) -> Option<u8> {
        let is_flawless = matches!(&self.mode, Mode::Ended(ended) if ended.third_star == ThirdStar::Earned);
        self.scene.ending?.is_win().then(|| stars(true, self.has_had_help, is_flawless))
    }

    /// Why a win has no more than so many stars, and what the board called for.
    pub fn remarks_on_win(&self, stars: u8) -> Message {
        let why_no_more = match (stars, &self.mode) {
            (1, _) if !self.is_coach_led => msg!("stars-helped"),
            (2, Mode::Ended(Ended { third_star: ThirdStar::Missed(reason), .. })) => reason.clone(),
            _ => Message::NONE,
        };
        let techniques = self.techniques_of_win();
        let names = Message::list(Joint::Commas, techniques.iter().map(|technique| technique.name()));
        why_no_more.then((!techniques.is_empty()).then(|| {
            msg!("win-techniques", game = self.session.spec().word, names, count = techniques.len())
        }))
    }

    /// The easiest comes first.
    pub fn techniques_of_win(&self) -> &[&'static Technique] {
        match &self.mode {
            Mode::Ended(ended) if self.names_techniques => &ended.techniques,
            _ => &[],
        }
    }

    /// Whether this win ends a run that has an end.
    pub fn completes_run(&self) -> bool {
        let Some(deal) = self.session.setup().deal() else { return false };
        let is_last_round = deal.last_round().is_some() && deal.round() == deal.last_round();
        is_last_round && self.purpose == Purpose::Game && !self.is_borrowed && self.stars().is_some()
    }

    /// Whether a Strict loss has a layout to show that is not the real one.
    pub fn has_counterexample(&self) -> bool {
        self.known().counterexample().is_some_and(|shown| !shown.is_real)
    }

    pub fn shows_counterexample(&self) -> bool {
        matches!(&self.mode, Mode::Ended(ended) if ended.counterexample.is_some())
    }

    fn counterexample_viewer(&self) -> Option<Viewer> {
        let shown = self.known().counterexample().filter(|shown| !shown.is_real)?;
        let before = self.session.position(self.session.moves().len() - 1);
        let at = before.known().scene().target(*self.session.moves().last()?);
        Some(Viewer::of_counterexample(
            &shown.layout,
            at,
            msg!("strict-lucky"),
            before.known(),
            self.session.spec(),
        ))
    }

    pub(super) fn flip_counterexample(&mut self) {
        if !self.has_counterexample() {
            return;
        }
        let viewer = if self.shows_counterexample() { None } else { self.counterexample_viewer() };
        let words = if viewer.is_some() { msg!("strict-lucky") } else { msg!("strict-showing-real") };
        if let Mode::Ended(ended) = &mut self.mode {
            ended.counterexample = viewer;
        }
        self.say(words, Tone::Plain);
    }
}

async fn third_star(session: &Session) -> ThirdStar {
    let review = Review::of(session).await;
    if review.is_flawless {
        return ThirdStar::Earned;
    }
    let first_doubt = review.verdicts.iter().position(|verdict| verdict.grade != Grade::Sound);
    let has_flag = session.moves().iter().any(|action| matches!(action, Action::Flag(_)));
    if session.moves().iter().any(|action| action.is_gamble()) {
        return ThirdStar::Missed(msg!("stars-gambled"));
    }
    ThirdStar::Missed(match (review.lost_par, first_doubt) {
        (Some(index), _) => msg!("stars-over-par", number = index + 1),
        (None, Some(index)) => msg!("stars-took-risk", number = index + 1),
        (None, None) if has_flag => msg!("stars-wrong-flag"),
        (None, None) => msg!("stars-no-par"),
    })
}

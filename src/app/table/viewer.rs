//! The one viewer of proofs. Hints, Why?, the review, the solution, Strict's counterexample and solved
//! puzzles all hand it a list of steps, and the player goes through them at their own pace.

use super::words::StepLabel;
use super::{Table, Tone};
use crate::app::picture::ProofPicture;
use crate::model::grid::Pos;
use crate::model::known::Known;
use crate::model::message::{Message, msg};
use crate::model::proof::{COUNTEREXAMPLE, Find, Group, Step};
use crate::model::scene::Ghost;
use crate::model::spec::Spec;

/// A proof on show, and how far the player has come in it.
pub struct Viewer {
    /// Never empty.
    steps: Vec<Step>,
    /// What it takes as known, because the player has been shown it already.
    known: Vec<Find>,
    page: Page,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    /// Only the technique, and where to look.
    Glimpse,
    Step(usize),
}

impl Viewer {
    /// `None` for a proof with no steps. A step that finds nothing new is left out, unless it is the last.
    pub fn new(mut steps: Vec<Step>, already_shown: &[Find], game: &dyn Known) -> Option<Self> {
        let last = steps.pop()?;
        steps.retain(|step| !game.goes_without_saying(step));
        let (repeats, mut steps): (Vec<Step>, Vec<Step>) =
            steps.into_iter().partition(|step| is_repeat(step, already_shown));
        steps.push(last);
        let known = repeats.into_iter().flat_map(|step| step.finds).collect();
        Some(Self { steps, known, page: Page::Step(0) })
    }

    /// One layout that fits every clue, and in which a cell is deadly, or a move with no cell fails.
    pub fn of_counterexample(
        layout: &[Ghost],
        at: Option<Pos>,
        spoken: Message,
        known: &dyn Known,
        spec: &Spec,
    ) -> Self {
        let fact = |figure| spec.hidden.iter().copied().find(|fact| fact.figure == figure);
        let mut supposed: Vec<Find> =
            layout.iter().filter_map(|&(cell, figure)| Some((cell, fact(figure)?))).collect();
        // The first is the assumption, and the rest follow from it.
        supposed.sort_by_key(|&(cell, _)| Some(cell) != at);
        let clues = known.ways().size().select(&|cell| !known.reach(cell).is_empty());
        let step = Step {
            groups: vec![Group { clues, cells: Vec::new(), holds: None }],
            supposed,
            ..Step::new(&COUNTEREXAMPLE, msg!("proof-counterexample", cell = at.is_some()), spoken)
        };
        Self { steps: vec![step], known: Vec::new(), page: Page::Step(0) }
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn turn_to(&mut self, page: Page) {
        self.page = page;
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.page == Page::Step(self.steps.len() - 1)
    }

    /// Whether it has only told again what the player was shown before.
    pub fn is_all_repeated(&self, already_shown: &[Find]) -> bool {
        self.steps.iter().all(|step| is_repeat(step, already_shown))
    }

    /// Says whether there was another page.
    pub fn forward(&mut self) -> bool {
        let has_more = !self.is_at_end();
        if has_more {
            self.page = Page::Step(self.index().map_or(0, |index| index + 1));
        }
        has_more
    }

    pub fn back(&mut self) {
        self.page = Page::Step(self.index().unwrap_or(0).saturating_sub(1));
    }

    fn index(&self) -> Option<usize> {
        if let Page::Step(index) = self.page { Some(index) } else { None }
    }

    /// A glimpse points at the first step that takes any insight.
    pub fn step(&self) -> &Step {
        let insight = || self.steps.iter().find(|step| !step.technique.is_routine).unwrap_or(&self.steps[0]);
        self.index().map_or_else(insight, |index| &self.steps[index])
    }

    /// Whether it plays out moves from the position on the table, and not from a later one.
    pub fn is_at_start_of_line(&self) -> bool {
        self.page == Page::Step(0) && self.step().playout.is_some()
    }

    /// All that has been found up to the page on show.
    pub fn finds(&self) -> Vec<Find> {
        self.finds_of_first(self.index().map_or(0, |index| index + 1))
    }

    fn finds_of_first(&self, steps: usize) -> Vec<Find> {
        self.known.iter().chain(self.steps[..steps].iter().flat_map(|step| &step.finds)).copied().collect()
    }

    pub fn picture(&self) -> ProofPicture {
        ProofPicture {
            step: self.step().clone(),
            earlier: self.finds_of_first(self.index().unwrap_or(0)),
            shows_only_clues: self.page == Page::Glimpse,
        }
    }
}

fn is_repeat(step: &Step, already_shown: &[Find]) -> bool {
    !step.finds.is_empty() && step.finds.iter().all(|find| already_shown.contains(find))
}

impl Table {
    /// Tells of the page that the viewer is at. `headline` is what the whole proof is about.
    pub(super) fn tell_page(&mut self, headline: Message) {
        let Some(viewer) = self.mode.viewer() else { return };
        let step = viewer.step();
        // No technique is a way to be caught, and a counterexample proves nothing.
        let is_named =
            *step.technique != COUNTEREXAMPLE && !step.playout.as_ref().is_some_and(|line| line.is_doomed);
        let technique = if is_named { step.technique.name() } else { Message::NONE };
        let mut label = StepLabel { technique, number: 0, of: viewer.length() };
        let (caption, mut spoken) = match viewer.page() {
            Page::Glimpse => (
                msg!("proof-glimpse", game = self.session.spec().word, clues = step.clues().len()),
                msg!("hint-nudge", cells = &step.clues()),
            ),
            Page::Step(index) => {
                label.number = index + 1;
                (step.caption.clone(), step.spoken.clone())
            }
        };
        if is_named {
            spoken = msg!("proof-technique", name = &label.technique).then(spoken);
        }
        if label.number > 0 && label.of > 1 {
            spoken = msg!("proof-step", number = label.number, of = label.of).then(spoken);
        }
        let finds = viewer.finds();
        self.shown.note_finds(&finds);
        self.say_under(headline, spoken, Tone::Coach);
        self.words.caption = caption;
        self.words.step = Some(label);
    }

    /// Turns a page of whatever proof is on show.
    pub(super) fn turn_page(&mut self, is_forward: bool) {
        if self.mode.hint().is_some() {
            return self.turn_hint(is_forward);
        }
        let Some(viewer) = self.mode.viewer_mut() else { return };
        if !is_forward {
            viewer.back();
        } else if !viewer.forward() {
            return;
        }
        self.tell_answer();
    }
}

//! A proof as a value: a list of steps, each with its technique, its clues and what it finds.

use super::action::Action;
use super::grid::Pos;
use super::message::{Message, msg};
use super::scene::{Figure, Scene};

/// A named way of reasoning. Each game lists its own once, in its `Spec`, from the easiest up.
#[derive(Debug, PartialEq, Eq)]
pub struct Technique {
    /// Its name in JSON, addresses and the catalogue.
    pub id: &'static str,
    /// It takes no insight, so all of it that a proof needs at once is gathered into one step.
    pub is_routine: bool,
}

/// Not a way of reasoning, but what a step that only shows a possible layout is filed under.
pub static COUNTEREXAMPLE: Technique = Technique { id: "counterexample", is_routine: false };

/// One use of one technique. It shows only what it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: &'static Technique,
    /// Points at the picture and names no cell. It takes at most 100 characters in English.
    pub caption: Message,
    /// The same for someone who cannot see the picture, with the cells named.
    pub spoken: Message,
    /// The groups are told apart by colour and line style, in this order. [`Message::of_group`] colours a word to match.
    pub groups: Vec<Group>,
    /// What it proves. These stay on the board for the later steps.
    pub finds: Vec<Find>,
    /// What it only assumes, and what follows from that. These go with the step.
    pub supposed: Vec<Find>,
    /// The clue that the supposition breaks.
    pub broken: Option<Pos>,
    /// In a game with nothing hidden, the moves that the step is about.
    pub playout: Option<Playout>,
}

/// Some clues, and the cells that they speak of.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub clues: Vec<Pos>,
    /// In reading order.
    pub cells: Vec<Pos>,
    /// How many dangers the cells must hold, where the step counts them.
    pub holds: Option<usize>,
}

pub type Find = (Pos, &'static Fact);

/// Something that can be proved of a cell. Each game lists its own.
#[derive(Debug, PartialEq)]
pub struct Fact {
    /// Its name in JSON.
    pub word: &'static str,
    /// The danger that it is about.
    pub figure: &'static Figure,
    /// The danger is there, rather than ruled out.
    pub is_present: bool,
    /// This alone makes the cell safe to enter.
    pub makes_safe: bool,
}

/// Moves that are played out as ghosts.
#[derive(Clone, Debug, PartialEq)]
pub struct Playout {
    /// The position that they start from, which is where the last step ended.
    pub start: Scene,
    pub moves: Vec<Action>,
    /// The hero's cell at the start, and after each move.
    pub hero_route: Vec<Pos>,
    /// The way that each pursuer of this step takes, with both ends.
    pub routes: Vec<Vec<Pos>>,
    /// Where pursuers are destroyed.
    pub crashes: Vec<Pos>,
    /// The last move ends with the hero caught.
    pub is_fatal: bool,
    /// It is part of a line that loses, even if nothing goes wrong yet.
    pub is_doomed: bool,
}

impl Technique {
    pub fn name(&self) -> Message {
        msg!("technique-name", technique = self.id)
    }
}

impl Step {
    pub fn new(technique: &'static Technique, caption: Message, spoken: Message) -> Self {
        Self {
            technique,
            caption,
            spoken,
            groups: Vec::new(),
            finds: Vec::new(),
            supposed: Vec::new(),
            broken: None,
            playout: None,
        }
    }

    /// The cells whose clues it uses, in reading order.
    pub fn clues(&self) -> Vec<Pos> {
        let mut clues: Vec<Pos> = self.groups.iter().flat_map(|group| group.clues.clone()).collect();
        clues.extend(self.broken);
        clues.sort();
        clues.dedup();
        clues
    }
}

/// The hardest technique that some steps use. `techniques` is their game's list, from the easiest up.
pub fn hardest(steps: &[Step], techniques: &[&'static Technique]) -> Option<&'static Technique> {
    techniques.iter().copied().rfind(|&technique| steps.iter().any(|step| step.technique == technique))
}

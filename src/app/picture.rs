//! All that a painter is given: the board as the player may see it, and the marks to draw over it.

use crate::model::action::Action;
use crate::model::advice::Risk;
use crate::model::answer::Preview;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::model::proof::{Find, Step};
use crate::model::scene::{Clue, Figure, Ghost, Scene, Tile};
use crate::model::spec::{PencilMark, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub world: World,
    pub scene: Scene,
    /// The player may move now, so the ways open to them are worth showing.
    pub invites_a_move: bool,
    /// The next input flags or shoots.
    pub aiming: bool,
    /// While a tool is armed, the cells that it can be used on. They stand out, and all else dims.
    pub targets: Option<Vec<Pos>>,
    /// In reading order.
    pub odds: Vec<(Pos, Risk)>,
    pub marks: Vec<(Pos, &'static PencilMark)>,
    pub ghosts: Vec<Ghost>,
    /// One step of a proof. All that it does not need is dimmed.
    pub proof: Option<ProofPicture>,
    /// The cells that the coach's words rest on.
    pub lit: Vec<Pos>,
    /// The cells that get a name tag.
    pub named: Vec<Pos>,
    /// The cell that the coach's words are about, and what they make of it.
    pub goal: Option<Pos>,
    pub goal_safety: Safety,
    /// Where the coach foresees a crash.
    pub crashes: Vec<Pos>,
    /// The ways that the pursuers will take there.
    pub routes: Vec<Vec<Pos>>,
    /// What the clue that is pointed at, or held, speaks of.
    pub reach: Vec<(Pos, Clue)>,
    /// How much there is to cheer: the stars of a win, and one more for a whole run.
    pub feat: u8,
    /// The way that the hero went in a game that has been won, in stretches. A jump starts a new one.
    pub walked: Vec<Vec<Pos>>,
    pub moves: Vec<(Action, Remark)>,
    /// The cell being read out.
    pub cursor: Option<Pos>,
    /// The cell under the pointer, the move that it stands for, and what that or an answer's line would set off.
    pub hovered: Option<Pos>,
    pub pointed: Option<Action>,
    pub preview: Option<Preview>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProofPicture {
    pub step: Step,
    /// What the steps before it found, which stays on the board.
    pub earlier: Vec<Find>,
    /// A hint first shows only where to look: the step's clues, and nothing that follows from them.
    pub shows_only_clues: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Safety {
    Safe,
    Deadly,
    Unproved,
}

/// Why a move is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Advised,
    Played,
    Faulty,
}

/// All that a cell's spoken name depends on, which is cheap to compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellFacts {
    at: Pos,
    tile: Tile,
    is_hero: bool,
    risk: Option<f64>,
    is_lit: bool,
    mark: Option<&'static PencilMark>,
    ghost: Option<&'static Figure>,
}

impl Picture {
    /// A scene with nothing drawn over it.
    pub fn plain(world: World, scene: Scene) -> Self {
        Self {
            world,
            scene,
            invites_a_move: false,
            aiming: false,
            targets: None,
            odds: Vec::new(),
            marks: Vec::new(),
            ghosts: Vec::new(),
            proof: None,
            lit: Vec::new(),
            named: Vec::new(),
            goal: None,
            goal_safety: Safety::Unproved,
            crashes: Vec::new(),
            routes: Vec::new(),
            reach: Vec::new(),
            feat: 0,
            walked: Vec::new(),
            moves: Vec::new(),
            cursor: None,
            hovered: None,
            pointed: None,
            preview: None,
        }
    }

    pub fn light(&mut self, cells: Vec<Pos>) {
        self.named = cells.clone();
        self.lit = cells;
    }

    /// Whether the coach's words, or the step on show, rest on a cell.
    pub fn is_lit(&self, at: Pos) -> bool {
        let is_clue = |proof: &ProofPicture| proof.step.groups.iter().any(|group| group.clues.contains(&at));
        self.lit.contains(&at) || self.proof.as_ref().is_some_and(is_clue)
    }

    /// The danger that is drawn on a cell because it has been proved or supposed.
    pub fn ghost_at(&self, at: Pos) -> Option<&'static Figure> {
        if let Some(&(_, figure)) = self.ghosts.iter().find(|(cell, _)| *cell == at) {
            return Some(figure);
        }
        let proof = self.proof.as_ref().filter(|proof| !proof.shows_only_clues)?;
        let mut finds = proof.earlier.iter().chain(&proof.step.finds).chain(&proof.step.supposed);
        finds.find(|(cell, fact)| *cell == at && fact.is_present).map(|(_, fact)| fact.figure)
    }

    pub fn odds_at(&self, at: Pos) -> Option<Risk> {
        self.odds.binary_search_by_key(&at, |&(cell, _)| cell).ok().map(|index| self.odds[index].1)
    }

    pub fn cell(&self, at: Pos) -> CellFacts {
        let tile = self.scene.tiles[at];
        let is_hero = at == self.scene.hero;
        let mark = self.marks.iter().find(|(cell, _)| *cell == at).map(|&(_, mark)| mark);
        let ghost = if tile.figure.is_none() { self.ghost_at(at) } else { None };
        CellFacts {
            at,
            tile,
            is_hero,
            risk: self.odds_at(at).flatten(),
            is_lit: self.is_lit(at),
            mark,
            ghost,
        }
    }
}

impl CellFacts {
    /// "C4, you, 2 mines near".
    pub fn name(self) -> Message {
        let parts = [
            Some(self.at.into()),
            self.is_hero.then_some(msg!("cell-you")),
            Some(self.tile.contents()),
            self.mark.map(|mark| msg!("cell-marked", mark = mark.name)),
            self.ghost.map(|ghost| msg!("cell-ghost", ghost = ghost.name)),
            self.risk.map(|risk| msg!("cell-risk", risk = Message::percent(risk))),
            self.is_lit.then_some(msg!("cell-lit")),
        ];
        Message::list(Joint::Commas, parts)
    }
}

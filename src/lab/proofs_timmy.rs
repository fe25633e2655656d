//! Holds the steps of Timmy's proofs to a brute force that shares nothing with the coach.

use crate::app::session::Session;
use crate::model::grid::{Grid, Pos, merge};
use crate::model::known::Known;
use crate::model::message::{Content, Message};
use crate::model::proof::{Find, Group, Step};
use crate::model::scene::{Ground, MeterKind, Role, Scene};
use crate::text::english;
use std::collections::BTreeMap;

const MOST_CLUES: usize = 4;
const LONGEST_CAPTION: usize = 100;

/// For each cell, whether it is a mine, where that is known.
type Mines = Grid<Option<bool>>;

/// How many of the proofs that were checked took each number of steps. A proof with no known chain takes 0.
#[derive(Debug, Default)]
pub struct Spread {
    pub proofs: BTreeMap<usize, usize>,
    /// The same, for the proofs that take more than routine work.
    pub insights: BTreeMap<usize, usize>,
}

impl Spread {
    /// Follows the hints to the end of a Fair deal, and checks the proof of each cell that they open.
    pub fn check_hints(&mut self, mut session: Session) {
        let mut last_goal = None;
        while let Ok(advice) = session.game().hint() {
            let known = session.game().known();
            let steps = &advice.reason.steps;
            if advice.goal != last_goal && advice.goal.is_some_and(|at| known.scene().tiles[at].is_unseen()) {
                assert_eq!(check_steps(known, steps), Ok(()), "{}", session.code());
                *self.proofs.entry(steps.len()).or_default() += 1;
                if steps.iter().any(|step| !step.technique.is_routine) {
                    *self.insights.entry(steps.len()).or_default() += 1;
                }
            }
            last_goal = advice.goal;
            session.act(advice.action).expect("the hint is legal");
        }
    }

    pub fn print(&self) {
        if !self.proofs.is_empty() {
            println!("    proofs by their steps: {:?}; with an insight: {:?}", self.proofs, self.insights);
        }
    }
}

/// Checks that each step's finds follow from only what the step may use, and that it can be drawn and read.
pub fn check_steps(known: &dyn Known, steps: &[Step]) -> Result<(), String> {
    let scene = known.scene();
    let mut mines = Grid::new(scene.tiles.size(), None);
    for at in scene.tiles.size().cells() {
        let tile = scene.tiles[at];
        if tile.role() == Some(Role::Obstacle) {
            mines[at] = Some(true);
        } else if tile.ground != Ground::Grass || tile.role() == Some(Role::Goal) {
            mines[at] = Some(false);
        }
    }
    for (index, step) in steps.iter().enumerate() {
        let checked = check_words(step).and_then(|()| match step.technique.id {
            "rings" | "mined-site" => check_rings(&scene, &mines, step),
            _ => check_picture(&scene, &mines, step).and_then(|()| check_finds(&scene, &mines, step)),
        });
        if let Err(fault) = checked {
            return Err(format!("step {} ({}) {fault}", index + 1, english().render(&step.spoken)));
        }
        settle(&mut mines, &step.finds);
    }
    Ok(())
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn settle(mines: &mut Mines, finds: &[Find]) {
    for &(at, fact) in finds {
        mines[at] = Some(fact.is_present);
    }
}

fn check_words(step: &Step) -> Result<(), String> {
    require(english().render(&step.caption).chars().count() <= LONGEST_CAPTION, "has a long caption")?;
    require(cells_named(&step.caption).is_empty(), "names a cell in its caption")?;
    let spoken = cells_named(&step.spoken);
    require(step.clues().iter().all(|at| spoken.contains(at)), "does not speak of a clue")?;
    require(step.finds.iter().all(|(at, _)| spoken.contains(at)), "does not speak of a find")
}

fn cells_named(message: &Message) -> Vec<Pos> {
    match message.content() {
        Some(Content::Cell(at)) => vec![*at],
        Some(Content::Entry(_, arguments)) => {
            arguments.iter().flat_map(|(_, part)| cells_named(part)).collect()
        }
        Some(Content::List(_, items)) => items.iter().flat_map(cells_named).collect(),
        Some(Content::OfGroup(_, words)) => cells_named(words),
        _ => Vec::new(),
    }
}

fn open_around(mines: &Mines, clue: Pos) -> Vec<Pos> {
    mines.size().select(&|at| at.distance(clue) == 1 && mines[at].is_none())
}

/// Whether the picture is that of the technique which the step names.
fn check_picture(scene: &Scene, mines: &Mines, step: &Step) -> Result<(), String> {
    require(step.clues().iter().all(|&at| scene.tiles[at].count.is_some()), "has a clue with no number")?;
    let technique = step.technique.id;
    if technique == "count" {
        return check_count(scene, mines, step);
    }
    let is_whole = step.groups.iter().all(|group| group.cells == open_around(mines, group.clues[0]));
    require(is_whole, "has a group that is not its number's undecided cells")?;
    match technique {
        "one-number" => {
            let mut mines = mines.clone();
            for find in &step.finds {
                require(follows_from_one(scene, &mines, &step.clues(), *find), "takes more than one number")?;
                settle(&mut mines, &[*find]);
            }
            Ok(())
        }
        "suppose" => {
            let trial = check_chain(scene, mines, step)?;
            let broken = step.broken.ok_or("breaks no number")?;
            require(!can_fit(scene, &trial, &[broken], None), "does not break its number")
        }
        _ => {
            require(step.clues().len() <= MOST_CLUES, "has too many clues")?;
            let [first, others @ ..] = &step.groups[..] else { return Err("has no group".to_owned()) };
            let within = |inner: &Group, outer: &Group| inner.cells.iter().all(|at| outer.cells.contains(at));
            let is_inside = match others {
                [second] => within(first, second) || within(second, first),
                _ => others.iter().all(|other| within(other, first)),
            };
            require(is_inside == (technique == "inside"), "names the wrong technique")?;
            let is_routine =
                step.finds.iter().any(|&find| follows_from_one(scene, mines, &step.clues(), find));
            require(!is_routine, "uses several numbers where one would do")
        }
    }
}

/// Each group is its signpost's ring, and the hatch is the one cell on them all that is not known to be a mine.
fn check_rings(scene: &Scene, mines: &Mines, step: &Step) -> Result<(), String> {
    let size = mines.size();
    let mut sites = size.select(&|at| scene.tiles[at].ground != Ground::Paved);
    let unpaved = sites.clone();
    for group in &step.groups {
        let post = group.clues[0];
        let distance = scene.tiles[post].distance.ok_or("reads a sign that is unread")?;
        let ring = size.select(&|at| at.distance(post) == distance && unpaved.contains(&at));
        require(group.cells == ring, "has a group that is not its signpost's ring")?;
        sites.retain(|at| ring.contains(at));
    }
    require((sites.len() == 1) == (step.technique.id == "rings"), "names the wrong technique")?;
    sites.retain(|&at| mines[at] != Some(true));
    require(step.finds.iter().map(|&(at, _)| at).eq(sites), "does not leave just the hatch")
}

/// Checks that what is supposed follows one number at a time, and returns where that leads.
fn check_chain(scene: &Scene, mines: &Mines, step: &Step) -> Result<Mines, String> {
    let mut trial = mines.clone();
    let Some((&(at, fact), chain)) = step.supposed.split_first() else { return Ok(trial) };
    let is_opposite = step.finds.iter().all(|find| find.0 == at && find.1 != fact);
    require(is_opposite, "does not suppose the opposite of its find")?;
    settle(&mut trial, &[(at, fact)]);
    let mut clues = step.clues();
    clues.retain(|&clue| Some(clue) != step.broken);
    for &find in chain {
        require(trial[find.0].is_none(), "supposes what is known")?;
        require(follows_from_one(scene, &trial, &clues, find), "has a gap in its chain")?;
        settle(&mut trial, &[find]);
    }
    Ok(trial)
}

/// The groups must be apart, each must be held to its figure by its own clues, and the sum must decide the rest.
fn check_count(scene: &Scene, mines: &Mines, step: &Step) -> Result<(), String> {
    let finds_mines = step.finds.iter().all(|(_, fact)| fact.is_present);
    let mut rest = mines.find(None);
    let mut held = 0;
    for group in &step.groups {
        require(group.cells.iter().all(|at| rest.contains(at)), "has groups that share a cell")?;
        rest.retain(|at| !group.cells.contains(at));
        let holds = group.holds.ok_or("has a group with no figure")?;
        let mut counts = Vec::new();
        any_layout(scene, mines, &group.clues, &mut |layout| {
            counts.push(group.cells.iter().filter(|&&at| layout[at] == Some(true)).count());
            false
        });
        let bound = if finds_mines { counts.iter().max() } else { counts.iter().min() };
        require(bound == Some(&holds), "has a group with the wrong figure")?;
        held += holds;
    }
    require(step.finds.iter().all(|(at, _)| rest.contains(at)), "finds a cell of a group")?;
    let in_rest = if finds_mines { rest.len() } else { 0 };
    require(mines.find(Some(true)).len() + held + in_rest == total(scene), "does not add up")
}

fn check_finds(scene: &Scene, mines: &Mines, step: &Step) -> Result<(), String> {
    require(!step.finds.is_empty(), "finds nothing")?;
    let total = (step.technique.id == "count").then(|| total(scene));
    require(can_fit(scene, mines, &step.clues(), total), "starts from something false")?;
    for &find in &step.finds {
        require(mines[find.0].is_none(), "proves what is known")?;
        require(follows(scene, mines, &step.clues(), total, find), "has a find that does not follow")?;
    }
    Ok(())
}

fn total(scene: &Scene) -> usize {
    let meter = scene.meters.iter().find(|meter| meter.kind == MeterKind::Total);
    meter.expect("the mines are counted").value as usize
}

fn follows_from_one(scene: &Scene, mines: &Mines, clues: &[Pos], find: Find) -> bool {
    clues.iter().any(|&clue| clue.distance(find.0) == 1 && follows(scene, mines, &[clue], None, find))
}

fn follows(scene: &Scene, mines: &Mines, clues: &[Pos], total: Option<usize>, (at, fact): Find) -> bool {
    let mut otherwise = mines.clone();
    otherwise[at] = Some(!fact.is_present);
    !can_fit(scene, &otherwise, clues, total)
}

/// Whether any layout fits some numbers, and the total if one is given.
fn can_fit(scene: &Scene, mines: &Mines, clues: &[Pos], total: Option<usize>) -> bool {
    any_layout(scene, mines, clues, &mut |layout| {
        let placed = layout.find(Some(true)).len();
        total.is_none_or(|total| (placed..=placed + layout.find(None).len()).contains(&total))
    })
}

/// Tries every way to fill the cells round some numbers that fits them, until one passes a test.
fn any_layout(scene: &Scene, mines: &Mines, clues: &[Pos], test: &mut dyn FnMut(&Mines) -> bool) -> bool {
    let Some((&clue, others)) = clues.split_first() else { return test(mines) };
    let mut open = Vec::new();
    let mut found = 0;
    for near in mines.size().neighbours(clue) {
        match mines[near] {
            None => merge(&mut open, &[near]),
            Some(is_mine) => found += u32::from(is_mine),
        }
    }
    let number = scene.tiles[clue].count.map(u32::from);
    let mut layout = mines.clone();
    for bits in (0_u32..1 << open.len()).filter(|bits| Some(found + bits.count_ones()) == number) {
        for (bit, &at) in open.iter().enumerate() {
            layout[at] = Some(bits >> bit & 1 == 1);
        }
        if any_layout(scene, &layout, others, test) {
            return true;
        }
    }
    false
}

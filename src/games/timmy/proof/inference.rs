//! One use of one technique: what it finds, and which settled cells it cannot do without.

use super::techniques::Level;
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::model::grid::{Pos, merge};

#[derive(Clone)]
pub struct Inference {
    pub argument: Argument,
    pub premises: Vec<Pos>,
    pub finds: Vec<(Pos, Fact)>,
}

#[derive(Clone)]
pub enum Argument {
    /// This number has all its mines, or just enough cells left for them.
    Number(Pos),
    /// `needy` must put as many mines on the shared cells as `full` can take.
    Pair { needy: Pos, full: Pos, level: Level },
    /// The others must put among the hub's cells all the mines that it needs, or all its safe cells.
    Several { hub: Pos, others: Vec<Pos>, taken: Fact, level: Level },
    /// The opposite of the find leads, by a chain of single numbers, to a number that cannot be met.
    Suppose { chain: Vec<Inference>, broken: Pos },
    /// The cells of these numbers take all the mines that are left, or all the safe cells.
    Count { numbers: Vec<Pos>, taken: Fact },
}

impl Inference {
    pub fn level(&self) -> Level {
        match self.argument {
            Argument::Number(_) => Level::OneNumber,
            Argument::Pair { level, .. } | Argument::Several { level, .. } => level,
            Argument::Suppose { .. } => Level::Suppose,
            Argument::Count { .. } => Level::Count,
        }
    }

    /// The numbers that it reads, in the order in which it reads them.
    pub fn numbers(&self) -> Vec<Pos> {
        match &self.argument {
            Argument::Number(at) => vec![*at],
            Argument::Pair { needy, full, .. } => vec![*needy, *full],
            Argument::Several { hub, others, .. } => [&[*hub], others.as_slice()].concat(),
            Argument::Suppose { chain, broken } => {
                chain.iter().flat_map(Self::numbers).chain([*broken]).collect()
            }
            Argument::Count { numbers, .. } => numbers.clone(),
        }
    }

    /// The cells that it finds to be mines, or to be safe.
    pub fn found(&self, fact: Fact) -> Vec<Pos> {
        self.finds.iter().filter(|find| find.1 == fact).map(|find| find.0).collect()
    }

    pub fn rests_on(&self, earlier: &Self) -> bool {
        earlier.finds.iter().any(|(at, _)| self.premises.contains(at))
    }

    pub fn apply(&self, known: &mut Deductions) {
        for &(at, fact) in &self.finds {
            known.facts[at] = fact;
        }
    }
}

/// Cuts a line of reasoning down to the inferences and the finds that some cells rest on.
pub fn needed_for(cells: &[Pos], line: Vec<Inference>) -> Vec<Inference> {
    let mut wanted = Vec::new();
    merge(&mut wanted, cells);
    let mut needed = Vec::new();
    for mut inference in line.into_iter().rev() {
        inference.finds.retain(|(at, _)| wanted.contains(at));
        if !inference.finds.is_empty() {
            merge(&mut wanted, &inference.premises);
            needed.push(inference);
        }
    }
    needed.reverse();
    needed
}

/// The same for one goal, but also drops any inference whose cells later numbers would settle in time anyway.
pub fn shortest_for(goal: Pos, line: Vec<Inference>) -> Vec<Inference> {
    let mut line = needed_for(&[goal], line);
    for index in 0..line.len() {
        let heirs: Option<Vec<usize>> =
            line[index].finds.iter().map(|&(at, _)| heir(&line, index, at)).collect();
        let Some(heirs) = heirs else { continue };
        for (heir, find) in heirs.into_iter().zip(std::mem::take(&mut line[index].finds)) {
            line[heir].finds.push(find);
            line[heir].finds.sort_by_key(|&(at, _)| at);
        }
    }
    needed_for(&[goal], line)
}

/// The place in a line of a later number that settles a cell too, before anything rests on that cell.
fn heir(line: &[Inference], after: usize, cell: Pos) -> Option<usize> {
    let mut in_time = (after + 1..line.len()).take_while(|&index| !line[index].premises.contains(&cell));
    in_time.find(|&index| matches!(line[index].argument, Argument::Number(at) if at.distance(cell) == 1))
}

pub fn all_as(fact: Fact, cells: &[Pos]) -> Vec<(Pos, Fact)> {
    cells.iter().map(|&at| (at, fact)).collect()
}

pub fn from_number(known: &Deductions, at: Pos) -> Option<Inference> {
    let open = known.count_around(at, Fact::Undecided);
    if open == 0 {
        return None;
    }
    let fact = if known.still_needs(at, Fact::Mine) == 0 {
        Fact::Safe
    } else if known.still_needs(at, Fact::Safe) == 0 {
        Fact::Mine
    } else {
        return None;
    };
    Some(Inference {
        argument: Argument::Number(at),
        premises: known.around(at, fact.opposite()),
        finds: all_as(fact, &known.around(at, Fact::Undecided)),
    })
}

/// Where one number's cells lie inside the other's, there are two ways to tell it. `inside` is simpler,
/// but it rests on more settled cells than `overlap` does.
pub fn from_pair(known: &Deductions, needy: Pos, full: Pos) -> Vec<Inference> {
    let own = |number: Pos, other: Pos, fact: Fact| {
        let neighbours = known.facts.size().neighbours(number);
        neighbours.filter(move |&at| at.distance(other) > 1 && known.facts[at] == fact)
    };
    let needy_own = own(needy, full, Fact::Undecided).count();
    let shared = known.count_around(needy, Fact::Undecided) - needy_own;
    let allowed = known.still_needs(full, Fact::Mine);
    let needs_both_numbers = 0 < allowed && allowed < shared;
    if !needs_both_numbers || known.still_needs(needy, Fact::Mine) != needy_own + allowed {
        return Vec::new();
    }
    let mines: Vec<Pos> = own(needy, full, Fact::Undecided).collect();
    let safe: Vec<Pos> = own(full, needy, Fact::Undecided).collect();
    let inference = |level: Level, more_premises: Vec<Pos>| Inference {
        argument: Argument::Pair { needy, full, level },
        premises: own(needy, full, Fact::Safe)
            .chain(own(full, needy, Fact::Mine))
            .chain(more_premises)
            .collect(),
        finds: [all_as(Fact::Mine, &mines), all_as(Fact::Safe, &safe)].concat(),
    };
    let overlap = || inference(Level::Overlap, Vec::new());
    match (mines.is_empty(), safe.is_empty()) {
        (true, true) => Vec::new(),
        (true, false) => vec![inference(Level::Inside, own(needy, full, Fact::Mine).collect()), overlap()],
        (false, true) => vec![inference(Level::Inside, own(full, needy, Fact::Safe).collect()), overlap()],
        (false, false) => vec![overlap()],
    }
}

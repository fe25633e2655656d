//! Turns a line of reasoning into steps, each with its picture and its words.

use super::inference::{Argument, Inference};
use super::techniques::Level;
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::games::timmy::scene;
use crate::model::advice::Reason;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::model::proof::{Find, Group, Step};

/// One picture can show what some numbers settle, and what follows at once from that, but no longer chain.
const ROUNDS_IN_A_STEP: usize = 2;

pub fn reason(given: &Deductions, line: Vec<Inference>) -> Reason {
    let mut known = given.clone();
    let mut reason = Reason::default();
    for part in gather(line) {
        let first = &part[0];
        let mut step = match &first.argument {
            Argument::Number(_) => routine(&known, &part),
            Argument::Pair { needy, full, .. } => pair(&known, *needy, *full, first),
            Argument::Several { hub, others, taken, .. } => several(&known, *hub, others, *taken, first),
            Argument::Suppose { chain, broken } => suppose(&known, first.finds[0], chain, *broken),
            Argument::Count { numbers, taken } => count(&known, numbers, *taken, first),
        };
        for inference in &part {
            inference.apply(&mut known);
            step.finds.extend(finds(&inference.finds));
        }
        let mut mines: Vec<Pos> = part.iter().flat_map(|inference| inference.premises.clone()).collect();
        mines.retain(|&at| known.facts[at] == Fact::Mine);
        reason.add(step.spoken.clone(), &step.clues());
        reason.cite(&mines);
        reason.steps.push(step);
    }
    reason
}

/// The inferences of each step. Routine ones wait until an insight needs one, so that they share a step.
fn gather(line: Vec<Inference>) -> Vec<Vec<Inference>> {
    let mut parts = Vec::new();
    let mut waiting = Vec::new();
    for inference in line {
        if inference.level() == Level::OneNumber {
            waiting.push(inference);
            continue;
        }
        while waiting.iter().any(|routine| inference.rests_on(routine)) {
            parts.push(take_routine(&mut waiting));
        }
        parts.push(vec![inference]);
    }
    while !waiting.is_empty() {
        parts.push(take_routine(&mut waiting));
    }
    parts
}

/// Takes as much routine work as one step can show.
fn take_routine(waiting: &mut Vec<Inference>) -> Vec<Inference> {
    let mut part = Vec::new();
    for _ in 0..ROUNDS_IN_A_STEP {
        let unsettled = waiting.clone();
        part.extend(waiting.extract_if(.., |next| !unsettled.iter().any(|other| next.rests_on(other))));
    }
    part
}

fn finds(facts: &[(Pos, Fact)]) -> Vec<Find> {
    let find =
        |&(at, fact): &(Pos, Fact)| (at, if fact == Fact::Mine { &scene::IS_MINE } else { &scene::IS_SAFE });
    facts.iter().map(find).collect()
}

fn group(known: &Deductions, number: Pos) -> Group {
    Group { clues: vec![number], cells: known.around(number, Fact::Undecided), holds: None }
}

fn step(known: &Deductions, level: Level, numbers: &[Pos], caption: Message, spoken: Message) -> Step {
    let groups = numbers.iter().map(|&at| group(known, at)).collect();
    Step { groups, ..Step::new(level.technique(), caption, spoken) }
}

/// What a caption calls the first or the second of a step's numbers: "2", or "dashed 2" if there is another 2.
fn name(known: &Deductions, numbers: &[Pos], index: usize) -> Message {
    let number = known.number(numbers[index]);
    let is_alone = numbers.iter().filter(|&&at| known.number(at) == number).count() == 1;
    let words = if is_alone {
        number.into()
    } else if index == 0 {
        msg!("timmy-solid", number)
    } else {
        msg!("timmy-dashed", number)
    };
    Message::of_group(index, words)
}

fn conclusion(grounds: Message, fact: Fact, cells: &[Pos]) -> Message {
    if fact == Fact::Mine {
        msg!("timmy-so-mines", grounds, cells)
    } else {
        msg!("timmy-so-safe", grounds, cells)
    }
}

/// A sentence for each of some single numbers.
fn read_aloud(known: &Deductions, chain: &[Inference]) -> Message {
    let mut known = known.clone();
    let mut sentences = Vec::new();
    for link in chain {
        let at = link.numbers()[0];
        let number = known.number(at);
        let fact = link.finds[0].1;
        let grounds = if fact == Fact::Mine {
            msg!("timmy-just-enough", at, number)
        } else if number == 0 {
            msg!("timmy-shows-zero", at)
        } else {
            msg!("timmy-touches", at, number, mines = &known.around(at, Fact::Mine))
        };
        sentences.push(conclusion(grounds, fact, &link.found(fact)));
        link.apply(&mut known);
    }
    Message::list(Joint::Spaces, sentences)
}

fn routine(known: &Deductions, part: &[Inference]) -> Step {
    // The number that the others lead up to comes first, where a caption can name it.
    let numbers: Vec<Pos> = part.iter().rev().flat_map(Inference::numbers).collect();
    let caption = routine_caption(known, part, &numbers);
    step(known, Level::OneNumber, &numbers, caption, read_aloud(known, part))
}

fn routine_caption(known: &Deductions, part: &[Inference], numbers: &[Pos]) -> Message {
    let fact_of = |inference: &Inference| inference.finds[0].1;
    let (last, earlier) = part.split_last().expect("a step has an inference");
    let is_mine = fact_of(last) == Fact::Mine;
    let clue = name(known, numbers, 0);
    if earlier.is_empty() {
        let number = known.number(numbers[0]);
        return if is_mine {
            msg!("timmy-step-just-enough", clue, number)
        } else {
            msg!("timmy-step-has-all", clue, number)
        };
    }
    if earlier.iter().all(|other| fact_of(other) == fact_of(last)) {
        return if is_mine { msg!("timmy-step-each-just-enough") } else { msg!("timmy-step-each-has-all") };
    }
    if !earlier.iter().all(|other| last.rests_on(other)) {
        return msg!("timmy-step-each-settled");
    }
    let other = name(known, numbers, 1);
    let number = known.number(numbers[1]);
    match (is_mine, earlier.len()) {
        (true, 1) => msg!("timmy-step-safe-then-mines", other, number, clue),
        (true, _) => msg!("timmy-step-several-safe-then-mines", clue),
        (false, 1) => msg!("timmy-step-mines-then-safe", other, number, clue),
        (false, _) => msg!("timmy-step-several-mines-then-safe", clue),
    }
}

/// "2 mines", or "2 more mines" for a number that touches some already.
fn more_mines(known: &Deductions, number: Pos, mines: usize) -> Message {
    match known.count_around(number, Fact::Mine) {
        0 => msg!("timmy-mines-title", mines),
        _ => msg!("timmy-more-mines", mines),
    }
}

fn wants(known: &Deductions, at: Pos) -> Message {
    msg!("timmy-needs", at, mines = more_mines(known, at, known.still_needs(at, Fact::Mine)))
}

/// How many mines a number needs among some of its cells, or how many it allows there, with the words for that.
fn share(known: &Deductions, at: Pos, cells: &[Pos], taken: Fact) -> (usize, Message) {
    let needed = known.still_needs(at, Fact::Mine);
    if taken == Fact::Mine {
        let mines = needed - (known.count_around(at, Fact::Undecided) - cells.len());
        (mines, msg!("timmy-group-needs", at, mines, cells))
    } else {
        (needed, msg!("timmy-group-allows", at, mines = needed, cells))
    }
}

fn pair(known: &Deductions, needy: Pos, full: Pos, inference: &Inference) -> Step {
    let mut shared = known.around(needy, Fact::Undecided);
    shared.retain(|at| at.distance(full) == 1);
    let own = |at: Pos| known.count_around(at, Fact::Undecided) - shared.len();
    let level = if own(needy) == 0 || own(full) == 0 { Level::Inside } else { Level::Overlap };
    let taken = known.still_needs(full, Fact::Mine);
    let outside = own(needy);
    let mines = inference.found(Fact::Mine);
    let safe = inference.found(Fact::Safe);

    let numbers = if safe.is_empty() { [full, needy] } else { [needy, full] };
    let first = name(known, &numbers, 0);
    let second = name(known, &numbers, 1);
    let caption = if safe.is_empty() {
        msg!("timmy-step-pair-mines", first, second, mines = more_mines(known, full, taken), outside)
    } else if outside == 0 {
        msg!("timmy-step-inside-safe", first, second, mines = more_mines(known, needy, taken))
    } else if mines.is_empty() {
        msg!("timmy-step-overlap-safe", first, second, taken, mines = more_mines(known, needy, outside))
    } else {
        msg!("timmy-step-overlap-both", first, second, taken)
    };

    let shared = &shared;
    let mut spoken = Message::NONE;
    if !mines.is_empty() {
        let grounds = msg!("timmy-allows-only", wants = wants(known, needy), other = full, taken, shared);
        spoken = conclusion(grounds, Fact::Mine, &mines);
    }
    if !safe.is_empty() {
        let grounds = msg!("timmy-must-have", wants = wants(known, full), other = needy, taken, shared);
        spoken = spoken.then(conclusion(grounds, Fact::Safe, &safe));
    }
    step(known, level, &numbers, caption, spoken)
}

fn several(known: &Deductions, hub: Pos, others: &[Pos], taken: Fact, inference: &Inference) -> Step {
    let mut spoken = Vec::new();
    let mut mines = 0;
    for &at in others {
        let mut shared = known.around(at, Fact::Undecided);
        shared.retain(|cell| cell.distance(hub) == 1);
        let (count, says) = share(known, at, &shared, taken);
        mines += count;
        spoken.push(says);
    }
    let wants = wants(known, hub);
    let hubs_own = inference.found(taken.opposite());
    if !hubs_own.is_empty() {
        spoken.push(conclusion(wants.clone(), taken.opposite(), &hubs_own));
    }
    let others_own = inference.found(taken);
    if !others_own.is_empty() {
        let grounds = if taken == Fact::Mine {
            msg!("timmy-takes-no-more", wants)
        } else {
            msg!("timmy-puts-there", wants, mines)
        };
        spoken.push(conclusion(grounds, taken, &others_own));
    }

    let numbers = inference.numbers();
    let clue = name(known, &numbers, 0);
    let outside = known.still_needs(hub, Fact::Mine) - mines;
    let caption = match (taken, others_own.is_empty()) {
        (Fact::Mine, true) => msg!("timmy-step-others-fill", clue, mines),
        (Fact::Mine, false) => msg!("timmy-step-others-overflow", clue, mines),
        (_, true) => msg!("timmy-step-others-allow", clue, mines, outside),
        (_, false) => msg!("timmy-step-fills-others", clue, mines),
    };
    step(known, inference.level(), &numbers, caption, Message::list(Joint::Spaces, spoken))
}

fn suppose(known: &Deductions, (goal, fact): (Pos, Fact), chain: &[Inference], broken: Pos) -> Step {
    let mine = fact == Fact::Mine;
    let mut trial = known.clone();
    trial.facts[goal] = fact.opposite();
    let mut supposed = finds(&[(goal, fact.opposite())]);
    let story = msg!("timmy-suppose", cells = goal, mine = !mine).then(read_aloud(&trial, chain));
    let mut numbers = vec![broken];
    for link in chain {
        link.apply(&mut trial);
        supposed.extend(finds(&link.finds));
        numbers.extend(link.numbers());
    }
    let number = known.number(broken);
    let too_many = trial.excess(broken) == Some(Fact::Mine);
    let fault = if too_many {
        msg!("timmy-too-many", broken, number, mines = &trial.around(broken, Fact::Mine), goal, mine)
    } else {
        msg!("timmy-too-few", broken, number, goal, mine)
    };
    let clue = name(known, &numbers, 0);
    let caption = if mine {
        msg!("timmy-step-suppose-safe", clue, too_many)
    } else {
        msg!("timmy-step-suppose-mine", clue, too_many)
    };
    Step {
        supposed,
        broken: Some(broken),
        ..step(known, Level::Suppose, &numbers, caption, story.then(fault))
    }
}

fn count(known: &Deductions, numbers: &[Pos], taken: Fact, inference: &Inference) -> Step {
    let mut groups: Vec<Group> = Vec::new();
    let mut spoken = Vec::new();
    let mut held = 0;
    for &at in numbers {
        let mut cells = known.around(at, Fact::Undecided);
        cells.retain(|cell| !groups.iter().any(|group| group.cells.contains(cell)));
        let (mines, says) = share(known, at, &cells, taken);
        spoken.push(says);
        held += mines;
        groups.push(Group { clues: vec![at], cells, holds: Some(mines) });
    }
    let mines = known.left(Fact::Mine);
    let rest = mines - held;
    let (caption, grounds) = if mines == 0 {
        let grounds = msg!("timmy-all-found", mines = known.mines);
        (msg!("timmy-step-all-found", grounds = &grounds), grounds)
    } else if taken == Fact::Mine {
        (msg!("timmy-step-none-over", mines, groups = groups.len()), msg!("timmy-none-over"))
    } else if groups.is_empty() {
        (msg!("timmy-step-only-mines", mines), msg!("timmy-cells-over", rest))
    } else {
        (
            msg!("timmy-step-mines-over", mines, groups = groups.len(), held, rest),
            msg!("timmy-cells-over", rest),
        )
    };
    if mines > 0 {
        spoken.insert(0, msg!("timmy-mines-left", mines));
    }
    spoken.push(conclusion(grounds, taken.opposite(), &inference.found(taken.opposite())));
    Step { groups, ..Step::new(Level::Count.technique(), caption, Message::list(Joint::Spaces, spoken)) }
}

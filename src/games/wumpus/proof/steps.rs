//! Gives each inference its picture and its words.

use super::chain::Inference;
use super::techniques::{
    COUNT, CROSS, DEAD_END, DETOUR, LAST_WAY, NO_BLOOD, NO_MOSS, NO_PIT, NO_WUMPUS, NOT_BOTH, PIT, WUMPUS,
};
use crate::games::wumpus::journal::Journal;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::model::proof::{Fact, Find, Group, Step};
use std::cmp::Reverse;

/// With `safe`, the step is the last of a proof that its room is safe, and its caption says so.
pub fn step(journal: &Journal, inference: &Inference, safe: bool) -> Step {
    match inference {
        Inference::NoMoss(rooms) => no_moss(journal, rooms),
        Inference::NoBlood(rooms) => no_blood(journal, rooms, safe),
        Inference::LastWay { moss, pit } => last_way(journal, *moss, *pit),
        Inference::OutOfRange { blood, room } => out_of_range(journal, *blood, *room, safe),
        Inference::Cross { bloods, lairs } => cross(journal, bloods, lairs),
        Inference::NoWumpusInPits(pits) => no_wumpus_in_pits(pits),
        Inference::NoPitInLair(lair) => no_pit_in_lair(*lair),
        Inference::Count { groups, rooms } => count(journal.pits, groups, rooms, safe),
    }
}

fn no_moss(journal: &Journal, rooms: &[Pos]) -> Step {
    let mut clues = journal.explored();
    clues.retain(|&clue| !journal.has_moss(clue));
    let groups = cover(journal, rooms, &clues, Journal::unexplored_next_to);
    let caption = msg!("wumpus-step-no-moss", clues = groups.len(), room = this_room());
    let spoken = sentences(&groups, |group| {
        msg!("wumpus-no-moss", clue = group.clues[0], rooms = any_of(&group.cells))
    });
    Step { groups, finds: finds(rooms, &NO_PIT), ..Step::new(&NO_MOSS, caption, spoken) }
}

fn no_blood(journal: &Journal, rooms: &[Pos], safe: bool) -> Step {
    let mut clues = journal.explored();
    clues.retain(|&clue| journal.fresh_note(clue).is_some_and(|note| !note.blood));
    let groups = cover(journal, rooms, &clues, Journal::unchecked_near);
    let caption = if safe {
        msg!("wumpus-step-no-blood-safe", room = this_room())
    } else {
        msg!("wumpus-step-no-blood", clues = groups.len(), room = this_room())
    };
    let spoken = sentences(&groups, |group| {
        msg!("wumpus-no-blood", clue = group.clues[0], rooms = any_of(&group.cells))
    });
    Step { groups, finds: finds(rooms, &NO_WUMPUS), ..Step::new(&NO_BLOOD, caption, spoken) }
}

/// Shares some rooms out among few clues, taking each time the clue that covers the most.
fn cover(
    journal: &Journal,
    rooms: &[Pos],
    clues: &[Pos],
    reach: fn(&Journal, Pos) -> Vec<Pos>,
) -> Vec<Group> {
    let mut offers: Vec<Group> = clues.iter().map(|&clue| group(clue, reach(journal, clue))).collect();
    let mut left = rooms.to_vec();
    let mut groups = Vec::new();
    loop {
        for offer in &mut offers {
            offer.cells.retain(|room| left.contains(room));
        }
        offers.retain(|offer| !offer.cells.is_empty());
        let best = offers.iter().min_by_key(|offer| (Reverse(offer.cells.len()), obscurity(journal, offer)));
        let Some(best) = best else { return groups };
        left.retain(|room| !best.cells.contains(room));
        groups.push(best.clone());
    }
}

/// The plainest clue is next door, and then has neither moss nor blood, so that it serves for both
/// halves of a safe room's proof, and then is close by on the chart.
fn obscurity(journal: &Journal, offer: &Group) -> (bool, bool, usize) {
    let clue = offer.clues[0];
    let room = offer.cells[0];
    let is_next_door = journal.chart.next_to(clue).contains(&room);
    let is_clean = journal.fresh_note(clue).is_some_and(|note| !note.moss && !note.blood);
    (!is_next_door, !is_clean, usize::from(clue.distance(room)))
}

fn last_way(journal: &Journal, moss: Pos, pit: Pos) -> Step {
    let (technique, caption) = if journal.chart.shut_exits(moss).contains(&true) {
        (&DEAD_END, msg!("wumpus-step-dead-end", moss = this_moss()))
    } else {
        (&LAST_WAY, msg!("wumpus-step-last-way", moss = this_moss()))
    };
    let spoken = msg!("wumpus-last-way", clue = moss, pit);
    let groups = vec![group(moss, journal.unexplored_next_to(moss))];
    Step { groups, finds: vec![(pit, &PIT)], ..Step::new(technique, caption, spoken) }
}

fn out_of_range(journal: &Journal, blood: Pos, room: Pos, safe: bool) -> Step {
    let (technique, caption) = if journal.chart.has_rock_between(blood, room) {
        (&DETOUR, msg!("wumpus-step-detour-out", blood = this_blood(), safe))
    } else {
        (&CROSS, msg!("wumpus-step-out-of-range", blood = this_blood(), safe))
    };
    let spoken = msg!("wumpus-far-from-blood", clue = blood, room);
    let groups = vec![group(blood, journal.unchecked_near(blood))];
    Step { groups, finds: vec![(room, &NO_WUMPUS)], ..Step::new(technique, caption, spoken) }
}

fn cross(journal: &Journal, bloods: &[Pos], lairs: &[Pos]) -> Step {
    let mut step = if bloods.is_empty() {
        let caption = msg!("wumpus-step-only-room", lairs = lairs.len());
        Step::new(&CROSS, caption, msg!("wumpus-only-room", lairs = any_of(lairs)))
    } else {
        let blood = match bloods.len() {
            1 => this_blood(),
            2 => {
                let second = Message::of_group(1, msg!("wumpus-this-other-blood"));
                msg!("wumpus-both-bloods", first = this_blood(), second)
            }
            bloods => msg!("wumpus-all-bloods", bloods),
        };
        let spoken = msg!("wumpus-cross", lairs, clues = bloods);
        if lairs.len() == 1 && rock_rules_out_a_room(journal, bloods) {
            Step::new(&DETOUR, msg!("wumpus-step-detour", blood), spoken)
        } else {
            Step::new(&CROSS, msg!("wumpus-step-cross", lairs = lairs.len(), blood), spoken)
        }
    };
    step.groups = bloods.iter().map(|&blood| group(blood, journal.unchecked_near(blood))).collect();
    if let [lair] = *lairs {
        step.finds.push((lair, &WUMPUS));
    } else {
        step.groups.push(Group { clues: Vec::new(), cells: lairs.to_vec(), holds: Some(1) });
    }
    step
}

/// Some room would be in range of all the bloods, were it not for rock.
fn rock_rules_out_a_room(journal: &Journal, bloods: &[Pos]) -> bool {
    let chart = &journal.chart;
    journal.unchecked().into_iter().any(|room| {
        let is_behind_rock = |&blood: &Pos| chart.has_rock_between(blood, room);
        bloods.iter().any(is_behind_rock)
            && bloods.iter().all(|blood| is_behind_rock(blood) || chart.near(*blood).contains(&room))
    })
}

fn no_wumpus_in_pits(pits: &[Pos]) -> Step {
    let caption = msg!("wumpus-step-not-in-pit", pits = pits.len());
    let spoken = msg!("wumpus-not-in-pit", pits = any_of(pits));
    let groups = vec![Group { clues: Vec::new(), cells: pits.to_vec(), holds: None }];
    Step { groups, finds: finds(pits, &NO_WUMPUS), ..Step::new(&NOT_BOTH, caption, spoken) }
}

fn no_pit_in_lair(lair: Pos) -> Step {
    let caption = msg!("wumpus-step-no-pit-in-lair");
    let spoken = msg!("wumpus-no-pit-in-lair", lair);
    let groups = vec![Group { clues: Vec::new(), cells: vec![lair], holds: None }];
    Step { groups, finds: vec![(lair, &NO_PIT)], ..Step::new(&NOT_BOTH, caption, spoken) }
}

fn count(pits: usize, groups: &[Group], rooms: &[Pos], safe: bool) -> Step {
    let so = msg!("wumpus-step-none-left", safe);
    let caption = if pits == 0 {
        msg!("wumpus-step-no-pits", safe)
    } else if pits == 1 {
        msg!("wumpus-step-count-one", moss = this_moss(), so)
    } else if groups.len() == pits {
        msg!("wumpus-step-count", pits, so)
    } else {
        msg!("wumpus-step-count-shared", pits, so)
    };
    let needs = sentences(groups, |group| match group.holds {
        Some(pits @ 2..) => msg!("wumpus-pits-among", clues = &group.clues, pits, sites = &group.cells),
        _ => msg!("wumpus-pit-among", clue = group.clues[0], sites = any_of(&group.cells)),
    });
    let spoken = needs.then(msg!("wumpus-every-pit", pits, rooms = any_of(rooms)));
    Step { groups: groups.to_vec(), finds: finds(rooms, &NO_PIT), ..Step::new(&COUNT, caption, spoken) }
}

fn group(clue: Pos, cells: Vec<Pos>) -> Group {
    Group { clues: vec![clue], cells, holds: None }
}

fn finds(rooms: &[Pos], fact: &'static Fact) -> Vec<Find> {
    rooms.iter().map(|&room| (room, fact)).collect()
}

fn sentences(groups: &[Group], sentence: impl Fn(&Group) -> Message) -> Message {
    Message::list(Joint::Spaces, groups.iter().map(sentence))
}

fn any_of(rooms: &[Pos]) -> Message {
    Message::list(Joint::Or, rooms.iter().copied())
}

fn this_room() -> Message {
    Message::of_group(0, msg!("wumpus-this-room"))
}

fn this_moss() -> Message {
    Message::of_group(0, msg!("wumpus-this-moss"))
}

fn this_blood() -> Message {
    Message::of_group(0, msg!("wumpus-this-blood"))
}

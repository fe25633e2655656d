//! Finds the puzzles that ship with the game, and writes them to `assets/puzzles/`.

use crate::app::screens::puzzles::{find, stock};
use crate::games::game::Kind;
use crate::model::puzzle::{Grading, Puzzle};
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

const LONGEST_SHELF: usize = 200;
/// Of one theme, shared out among its shelves. Each takes about four bytes of the download.
const MOST_OF_A_THEME: usize = 900;

/// Each shelf is known by its theme's place in the list, and its rating.
type Shelves = BTreeMap<(usize, u32), Vec<u64>>;

/// Looks at so many boards of each game whose name holds `name_part`. Timmy gets four times as many, because
/// its long proofs are the rarest.
pub fn write(boards: u64, name_part: &str) {
    for kind in Kind::ALL.into_iter().filter(|kind| kind.word().contains(name_part)) {
        let boards = if kind == Kind::Timmy { 4 * boards } else { boards };
        let path = format!("assets/puzzles/{}.txt", kind.word());
        std::fs::write(&path, text(kind, fill_shelves(kind, boards))).expect("the file can be written");
    }
}

/// Puzzles from one board are much alike, so each board gives only the one that is needed most.
fn fill_shelves(kind: Kind, boards: u64) -> Shelves {
    let themes = kind.workshop().themes;
    let shelf_of = |puzzle: &Puzzle| {
        let Grading { theme, rating } = puzzle.grading.expect("a puzzle is graded");
        (themes.iter().position(|other| other == theme).expect("its theme is listed"), rating)
    };
    let mut shelves = Shelves::new();
    let mut codes = HashSet::new();
    for seed in 0..boards {
        let stocked = |puzzle: &Puzzle| shelves.get(&shelf_of(puzzle)).map_or(0, Vec::len);
        if let Some(puzzle) = stock::puzzles_from(kind, seed).min_by_key(stocked)
            && stocked(&puzzle) < LONGEST_SHELF
            && codes.insert(find::code_of(kind, &puzzle.stage))
        {
            shelves.entry(shelf_of(&puzzle)).or_default().push(seed);
        }
    }
    shelves
}

fn text(kind: Kind, mut shelves: Shelves) -> String {
    let mut text = "# Written by `make puzzles`. src/app/screens/puzzles/stock.rs explains it.\n".to_owned();
    for (place, theme) in kind.workshop().themes.iter().enumerate() {
        if let Some(example) = take_example(kind, place, &mut shelves) {
            writeln!(text, "example {} {}", theme.id(), find::code_of(kind, &example.stage)).unwrap();
        }
        let own = shelves.range((place, 0)..(place + 1, 0));
        let length = MOST_OF_A_THEME / own.clone().count().max(1);
        for ((_, rating), seeds) in own {
            let seeds = &seeds[..seeds.len().min(length)];
            let gaps =
                seeds.iter().zip([0].iter().chain(seeds)).map(|(seed, last)| (seed - last).to_string());
            writeln!(text, "{} {rating}: {}", theme.id(), gaps.collect::<Vec<_>>().join(" ")).unwrap();
        }
    }
    text
}

/// Of a theme's easiest puzzles, the one with the fewest routes to follow, and then the smallest board.
fn take_example(kind: Kind, place: usize, shelves: &mut Shelves) -> Option<Puzzle> {
    let (&(_, rating), seeds) =
        shelves.range_mut((place, 0)..(place + 1, 0)).find(|(_, seeds)| seeds.len() > 1)?;
    let grading = Some(Grading { theme: &kind.workshop().themes[place], rating });
    let puzzle =
        |&seed: &u64| Some((seed, stock::puzzles_from(kind, seed).find(|each| each.grading == grading)?));
    let clutter = |puzzle: &Puzzle| {
        let playouts = puzzle.proof.steps.iter().filter_map(|step| step.playout.as_ref());
        let routes: usize = playouts.map(|playout| playout.routes.len()).sum();
        (routes, puzzle.stage.board.marks.size().area())
    };
    let (seed, example) = seeds.iter().filter_map(puzzle).min_by_key(|(_, puzzle)| clutter(puzzle))?;
    seeds.retain(|&other| other != seed);
    Some(example)
}

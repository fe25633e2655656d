//! Games that are won with the keys alone, by a player who knows only what a screen reader is told.

use super::*;
use crate::app::input::keys;
use crate::games::game::all_actions;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Dir, Grid, Size};
use crate::record::board_file;
use regex::Regex;
use std::collections::BTreeMap;

const GAMES: u64 = 8;
/// Far more than any of these games takes.
const MOST_TURNS: usize = 400;

fn first_game(kind: Kind, browser: u64) -> Tab {
    Tab::on(&Memory::default(), kind.word(), START + browser)
}

fn has_heard_a_win(tab: &Tab) -> bool {
    ["star of 3.", "stars of 3."].iter().any(|words| tab.spoken.contains(words))
}

fn key_for(dir: Dir) -> &'static str {
    match dir {
        Dir::N => "Numpad8",
        Dir::NE => "Numpad9",
        Dir::E => "Numpad6",
        Dir::SE => "Numpad3",
        Dir::S => "Numpad2",
        Dir::SW => "Numpad1",
        Dir::W => "Numpad4",
        Dir::NW => "Numpad7",
    }
}

fn press_keys_for(tab: &mut Tab, action: Action) {
    match action {
        Action::Step(dir) => tab.key(key_for(dir)),
        Action::Stay => tab.key("Numpad5"),
        Action::Use(tool) => tab.key(&keys::code_of(tool.letter.chars().next().unwrap())),
        aimed => tab.key("KeyF").key(key_for(aimed.dirs()[0])),
    };
}

/// The move that a hint orders, once it is past the steps of its proof, which start with a technique's name.
fn order_in(spoken: &str) -> Option<Action> {
    if spoken.contains(':') {
        return None;
    }
    spoken.split(". ").find_map(|sentence| {
        let order = sentence.split([',', '.']).next()?.split(" to ").next()?;
        all_actions().find(|action| say(action.order()) == order)
    })
}

#[test]
fn every_game_is_won_by_following_the_spoken_hints() {
    for kind in Kind::ALL {
        for browser in 0..GAMES {
            let mut tab = first_game(kind, browser);
            for _ in 0..MOST_TURNS {
                if has_heard_a_win(&tab) {
                    break;
                }
                if let Some(action) = order_in(&tab.key("KeyG").spoken) {
                    press_keys_for(&mut tab, action);
                }
            }
            assert_eq!(tab.panel().status, Status::Won, "{}: {}", tab.code(), tab.spoken);
        }
    }
}

/// What is said of each cell, as the cursor goes up to the corner and then along every row.
fn explore(tab: &mut Tab) -> Vec<Vec<String>> {
    let is_at_edge = |tab: &Tab| tab.spoken.starts_with("Edge of the board.");
    tab.key("KeyP");
    while !is_at_edge(tab.key("ArrowUp")) {}
    let mut rows = Vec::new();
    loop {
        while !is_at_edge(tab.key("ArrowLeft")) {}
        let mut row = vec![tab.spoken.clone()];
        while !is_at_edge(tab.key("ArrowRight")) {
            row.push(tab.spoken.clone());
        }
        rows.push(row);
        if is_at_edge(tab.key("ArrowDown")) {
            break;
        }
    }
    tab.key("Escape");
    rows
}

#[test]
fn bugs_is_won_unaided_by_working_out_the_board_that_was_read_out() {
    for browser in 0..GAMES {
        let mut tab = first_game(Kind::Bugs, browser);
        let heard = explore(&mut tab);
        let mut marks = Grid::new(Size::new(heard[0].len() as u8, heard.len() as u8), EMPTY);
        for at in marks.size().cells() {
            for (words, mark) in [(", you", HERO), (", bug", b'b'), (", rubble", b'x')] {
                if heard[usize::from(at.y)][usize::from(at.x)].contains(words) {
                    marks[at] = mark;
                }
            }
        }
        let mut imagined = Session::open(board_file::print(Kind::Bugs, &Board::new(marks))).unwrap();
        while let Ok(advice) = imagined.game().hint() {
            imagined.act(advice.action).unwrap();
            press_keys_for(&mut tab, advice.action);
        }
        assert_has(&tab.spoken, "3 stars of 3.");
    }
}

/// Where the hero is, and each way on with the cell that it leads to.
fn surroundings(spoken: &str) -> (String, Vec<(Dir, String)>) {
    let here = Regex::new(r"\b([A-Z]\d+)\. ").unwrap().captures(spoken).expect(spoken)[1].to_owned();
    let way = Regex::new(r"(?:Ways:|;) ([a-z-]+) ([A-Z]\d+),").unwrap();
    let mut ways = Vec::new();
    for found in way.captures_iter(spoken) {
        let dir = Dir::ALL.into_iter().find(|&dir| say(dir) == found[1]).unwrap();
        ways.push((dir, found[2].to_owned()));
    }
    (here, ways)
}

/// Walks to every cell that `is_safe` allows, and back the way it came. It notes what is said in each.
fn search(
    tab: &mut Tab,
    heard: &mut BTreeMap<String, String>,
    visited: &mut Vec<String>,
    is_safe: &dyn Fn(&str, &BTreeMap<String, String>) -> bool,
) {
    let (here, ways) = surroundings(&tab.key("KeyL").spoken);
    heard.insert(here.clone(), tab.spoken.clone());
    visited.push(here.clone());
    for (dir, cell) in ways {
        if visited.contains(&cell) || !is_safe(&cell, heard) {
            continue;
        }
        if !has_heard_a_win(tab.key(key_for(dir))) {
            search(tab, heard, visited, is_safe);
        }
        if has_heard_a_win(tab) {
            return;
        }
        let (_, ways_back) = surroundings(&tab.key("KeyL").spoken);
        tab.key(key_for(ways_back.into_iter().find(|(_, cell)| *cell == here).unwrap().0));
    }
}

/// Reasons from one number at a time.
fn is_free_of_mines(cell: &str, heard: &BTreeMap<String, String>) -> bool {
    let around = |spoken: &str| -> Vec<String> {
        let cells = surroundings(spoken).1.into_iter().map(|(_, cell)| cell);
        cells.filter(|cell| !heard.contains_key(cell)).collect()
    };
    let count = |spoken: &str| -> usize { spoken.split(' ').nth(1).unwrap().parse().unwrap() };
    let clues: Vec<(usize, Vec<String>)> =
        heard.values().map(|spoken| (count(spoken), around(spoken))).collect();
    let full_clues = clues.iter().filter(|(count, unknown)| unknown.len() == *count);
    let mines: Vec<&String> = full_clues.flat_map(|(_, unknown)| unknown).collect();
    let clears_cell = |(count, unknown): &(usize, Vec<String>)| {
        let mines_found = unknown.iter().filter(|near| mines.contains(near)).count();
        mines_found == *count && unknown.iter().any(|near| near == cell && !mines.contains(&near))
    };
    heard.contains_key(cell) || clues.iter().any(clears_cell)
}

#[test]
fn timmy_is_won_unaided_from_the_numbers_that_are_spoken() {
    let mut tab = Tab::open(&code_of("timmy\n@...e\n...*.\n.....\n....."));
    let mut heard = BTreeMap::new();
    for _ in 0..5 {
        if !has_heard_a_win(&tab) {
            search(&mut tab, &mut heard, &mut Vec::new(), &is_free_of_mines);
        }
    }
    assert_has(&tab.spoken, "3 stars of 3.");
}

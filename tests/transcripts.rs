//! Pins all that a player sees after each move of the released codes, and what `deal --seed` prints.
//!
//! `released/` holds what may never change. `transcripts/` holds words and advice, which may be
//! improved: run with `REWRITE=1`, and read the difference.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::misstep;
use misstep::Session;

/// The code of every position of a game, from its start.
fn positions(code: &str) -> Vec<String> {
    let mut session = Session::open(code).unwrap();
    let mut codes = vec![session.code()];
    while session.undo() {
        codes.insert(0, session.code());
    }
    codes
}

fn games() -> impl Iterator<Item = &'static str> {
    include_str!("fixtures/released/codes.txt").lines().filter_map(|line| line.strip_prefix("== "))
}

fn output(args: &[&str]) -> String {
    misstep(args, "").unwrap_or_else(|refusal| refusal)
}

/// What `print` gives at each position, less the lines that are as they were a move before.
fn transcript(print: impl Fn(&str) -> String) -> String {
    let mut text = String::new();
    for game in games() {
        let mut before = String::new();
        for (moves, code) in positions(game).iter().enumerate() {
            let now = print(code).replace(code, "CODE");
            text += &if moves == 0 { format!("== {game}\n") } else { format!("-- {moves}\n") };
            let earlier = before.lines().map(Some).chain(std::iter::repeat(None));
            for (line, _) in now.lines().zip(earlier).filter(|&(line, earlier)| Some(line) != earlier) {
                text += &format!("{line}\n");
            }
            before = now;
        }
    }
    text
}

fn compare(name: &str, text: &str) {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    let is_frozen = name.starts_with("released/") && std::fs::exists(&path).unwrap();
    if std::env::var_os("REWRITE").is_some() && !is_frozen {
        std::fs::write(&path, text).unwrap();
    }
    let pinned = std::fs::read_to_string(&path).unwrap();
    for (number, (line, expected)) in (1..).zip(text.lines().zip(pinned.lines())) {
        assert_eq!(line, expected, "{name}, line {number}");
    }
    assert_eq!(text.len(), pinned.len(), "{name}");
}

#[test]
fn every_position_has_its_released_json_fields() {
    const RELEASED: &str = "status player score round bugs rubble spray flags flagged numbers arrows \
                            explored moss blood stale";
    let fields = |code: &str| {
        let shown: serde_json::Value = serde_json::from_str(&output(&["show", code, "--json"])).unwrap();
        let line = |name| Some(format!("{name} {}\n", shown.get(name)?));
        RELEASED.split(' ').filter_map(line).collect()
    };
    compare("released/positions.txt", &transcript(fields));
}

#[test]
fn a_seed_deals_its_released_codes() {
    let setups = [
        "bugs",
        "bugs --level moderate",
        "bugs --round 12",
        "bugs --size wide --level hard",
        "bugs --size arcade",
        "bugs --size 7x9 --classic",
        "timmy",
        "timmy --level moderate",
        "timmy --level hard",
        "timmy --mines 20",
        "timmy --mines 25 --classic",
        "wumpus",
        "wumpus --level moderate",
        "wumpus --level hard",
        "wumpus --classic --restless --sight blindfold",
    ];
    compare("released/deals.txt", &setups.map(deals).concat());
}

fn deals(setup: &str) -> String {
    let command = format!("deal {setup} --seed 1 --count 12");
    format!("== {command}\n{}", output(&command.split(' ').collect::<Vec<_>>()))
}

#[test]
fn a_seed_deals_its_released_codes_with_twists() {
    let setups = [
        "bugs --fast",
        "bugs --push --level hard",
        "bugs --fast --push --safe-teleports --round 7",
        "timmy --rescue --level hard",
        "wumpus --crooked",
        "wumpus --crooked --level moderate",
    ];
    compare("released/twist-deals.txt", &setups.map(deals).concat());
}

#[test]
fn a_seed_deals_its_released_expert_and_strict_codes() {
    let setups = [
        "bugs --level expert",
        "bugs --level expert --round 10",
        "bugs --strict",
        "timmy --level expert",
        "timmy --strict",
        "wumpus --level expert",
        "wumpus --strict",
    ];
    compare("released/expert-deals.txt", &setups.map(deals).concat());
}

#[test]
fn every_position_shows_its_board_figures_and_words() {
    compare("transcripts/shown.txt", &transcript(|code| output(&["show", code])));
}

#[test]
fn every_position_gives_its_hint() {
    compare("transcripts/hints.txt", &transcript(|code| output(&["hint", code])));
}

#[test]
fn every_game_gives_its_review() {
    let review = |code| format!("== {code}\n{}", output(&["review", code]));
    compare("transcripts/reviews.txt", &games().map(review).collect::<String>());
}

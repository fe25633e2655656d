//! Reads saved entries of version 1, which kept one game in each of a few slots, as today's facts.

use super::current::{self, Bookmark, CurrentRecord};
use super::daily::{self, DailyRecord, Day};
use super::facts::Facts;
use super::game_result::{Assistance, GameResult};
use super::preferences::{self, PreferencesRecord};
use super::saved_game::{self, Line, SavedGame};
use super::{code, date};
use crate::games::deal::Setup;
use crate::games::game::{Game, Kind};
use crate::model::action::Refusal;
use crate::model::message::msg;

const SLOT: &str = "game:";
const RESULT: &str = "result:";
const SETTINGS: &str = "settings";
/// The commands whose keys were saved as a list.
const BINDINGS: [&str; 17] = [
    "n", "e", "s", "w", "ne", "se", "sw", "nw", "stay", "aim", "spray", "teleport", "hurry", "hint", "odds",
    "look", "explore",
];

pub fn owns(key: &str) -> bool {
    key == SETTINGS || key.starts_with(SLOT) || key.starts_with(RESULT)
}

/// The keys that a page needs before it can show anything.
pub fn urgent_keys() -> Vec<String> {
    let slots =
        |kind: Kind| ["fair", "classic", "shared"].map(|slot| format!("{SLOT}{}:{slot}", kind.word()));
    Kind::ALL.into_iter().flat_map(slots).chain([SETTINGS.to_owned()]).collect()
}

pub fn daily_key(kind: Kind, date: date::Date) -> String {
    format!("{SLOT}{}:{date}", kind.word())
}

/// The entries that take an old one's place. They depend on nothing else, so the same entry from
/// two backups merges into one.
pub fn upgrade(key: &str, value: &str, device: u64) -> Result<Vec<(String, Facts)>, Refusal> {
    let old = Facts::read_version(value, 1)?;
    let upgraded = match (key.strip_prefix(SLOT), key.strip_prefix(RESULT)) {
        (Some(slot), _) => game(slot, &old),
        (_, Some(stamp)) => result(stamp, &old, device),
        _ => settings(&old),
    };
    upgraded.ok_or(msg!("saved-damaged"))
}

fn game(slot: &str, old: &Facts) -> Option<Vec<(String, Facts)>> {
    let (setup, actions) = code::decode(old.get("code")?).ok()?;
    let at = old.get("at")?.parse::<u64>().ok()?.try_into().ok()?;
    let mut game = Game::start(setup.kind(), &setup.board());
    actions.get(..at)?.iter().try_for_each(|&action| game.play(action).map(drop)).ok()?;
    let scene = game.known().scene();
    let mut saved = SavedGame::default();
    let moves = code::encode_moves(&actions);
    saved.play(&Line { moves, at, time: 0, score: scene.reached, ending: scene.ending }, None);
    let name = slot.split_once(':')?.1;
    let day = date::parse(name);
    saved.note_assistance(Assistance {
        helped: old.flag("assisted"),
        borrowed: day.is_none() && is_late_start(&setup),
    });
    saved.note_shared(name == "shared");
    let pointer = if let Some(date) = day {
        let mut daily = DailyRecord::default();
        daily.note_begun(old.flag("on-time"));
        saved.note_daily(Day::legacy(date));
        (daily::key(setup.kind(), Day::legacy(date)), daily.0)
    } else {
        let mut current = CurrentRecord::default();
        current.set_bookmark(name.parse().ok()?, &setup, 0);
        (current::key(setup.kind()), current.0)
    };
    Some(vec![(saved_game::key(&setup), saved.0), pointer])
}

/// A later round with no score behind it. Nothing more was kept of how a run began.
fn is_late_start(setup: &Setup) -> bool {
    setup.deal().and_then(|deal| deal.round()).is_some_and(|round| round > 1)
        && Game::start(setup.kind(), &setup.board()).known().scene().reached == 0
}

fn result(stamp: &str, old: &Facts, device: u64) -> Option<Vec<(String, Facts)>> {
    let (setup, actions) = code::decode(old.get("code")?).ok()?;
    let day = old.get("daily").and_then(date::parse);
    let outcome = GameResult {
        time: stamp.split('-').next()?.parse().ok()?,
        moves: code::encode_moves(&actions),
        ending: old.get("ending")?.parse().ok()?,
        score: old.get("score")?.parse().ok()?,
        round: setup.deal().and_then(|deal| deal.round()).unwrap_or(0),
        assistance: Assistance {
            helped: old.flag("assisted"),
            borrowed: day.is_none() && is_late_start(&setup),
        },
        is_daily: day.is_some(),
        device,
        is_flawless: false,
    };
    let (mut saved, mut entries) = (SavedGame::default(), Vec::new());
    saved.record(&outcome);
    saved.note_assistance(outcome.assistance);
    if let Some(date) = day {
        let mut daily = DailyRecord::default();
        daily.note_begun(old.flag("on-time"));
        daily.note_ending(outcome.ending.is_win(), device);
        saved.note_daily(Day::legacy(date));
        entries.push((daily::key(setup.kind(), Day::legacy(date)), daily.0));
    }
    entries.insert(0, (saved_game::key(&setup), saved.0));
    Some(entries)
}

fn settings(old: &Facts) -> Option<Vec<(String, Facts)>> {
    let mut settings = PreferencesRecord::default();
    for (name, default) in [("guard", "1"), ("sound", "1"), ("letters", "1"), ("theme", "system")] {
        if old.get(name)? != default {
            settings.set(name.parse().ok()?, old.get(name)?, 0);
        }
    }
    for (binding, key) in BINDINGS.iter().zip(old.get("keys")?.split(',')).filter(|(_, key)| !key.is_empty())
    {
        settings.set_key(binding, key, 0);
    }
    let mut entries = vec![(preferences::KEY.to_owned(), settings.0)];
    for kind in Kind::ALL {
        let mut current = CurrentRecord::default();
        current.note_taught(old.flag(&format!("{}-taught", kind.word())));
        if old.flag(&format!("{}-classic", kind.word())) {
            current.set_mode(Bookmark::Classic, 0);
        }
        entries.push((current::key(kind), current.0));
    }
    Some(entries)
}

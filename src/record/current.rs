//! `current:GAME`: where the player is in one of the games.

use super::checker::{self, Checker};
use super::code;
use super::facts::Facts;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::options::Level;

const MODE: &str = "mode";
const TAUGHT: &str = "taught";
const MOST_WINS: u64 = 99;

pub fn key(kind: Kind) -> String {
    format!("current:{}", kind.word())
}

pub fn kind_in_key(text: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|&kind| key(kind) == text)
}

pub(super) fn check(kind: Kind, name: &str, value: &str, checker: Checker) -> Option<String> {
    if name.parse::<Bookmark>().is_ok() {
        checker.choice(value, |code| code::decode(code).is_ok_and(|(setup, _)| setup.kind() == kind))
    } else if name.parse::<Level>().is_ok() {
        checker.choice(value, |wins| checker::is_number(wins, MOST_WINS))
    } else if name == MODE {
        checker.choice(value, |mode| mode.parse::<Bookmark>().is_ok())
    } else if name == TAUGHT {
        checker::note(value)
    } else {
        Some(value.to_owned())
    }
}

/// The games that an address such as `#bugs` can lead to. Fair and Classic each keep one.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Bookmark {
    Fair,
    Classic,
    Shared,
}

impl Bookmark {
    pub fn own(fair: bool) -> Self {
        if fair { Self::Fair } else { Self::Classic }
    }
}

#[derive(Default)]
pub struct CurrentRecord(pub Facts);

impl CurrentRecord {
    pub fn bookmarked(&self, bookmark: Bookmark) -> Option<Setup> {
        let (setup, _) = code::decode(self.0.choice(bookmark.into())?).ok()?;
        Some(setup)
    }

    pub fn set_bookmark(&mut self, bookmark: Bookmark, setup: &Setup, time: u64) {
        self.0.choose(bookmark.into(), &code::encode(setup, &[]), time);
    }

    pub fn remove_bookmark(&mut self, bookmark: Bookmark) {
        self.0.remove(bookmark.into());
    }

    /// Takes only the facts that this one lacks.
    pub fn fill_from(&mut self, other: &Self) {
        for (name, value) in other.0.iter() {
            if self.0.get(name).is_none() {
                self.0.raise(name, value);
            }
        }
    }

    pub fn prefers_fair(&self) -> bool {
        self.0.choice(MODE) != Some(Bookmark::Classic.into())
    }

    pub fn set_mode(&mut self, mode: Bookmark, time: u64) {
        self.0.choose(MODE, mode.into(), time);
    }

    pub fn is_taught(&self) -> bool {
        self.0.flag(TAUGHT)
    }

    pub fn note_taught(&mut self, is_taught: bool) {
        self.0.set_flag(TAUGHT, is_taught);
    }

    pub fn wins_in_a_row(&self, level: Level) -> u64 {
        self.0.chosen_number(level.word()).unwrap_or(0)
    }

    pub fn set_wins_in_a_row(&mut self, level: Level, wins: u64, time: u64) {
        self.0.choose(level.word(), &wins.min(MOST_WINS).to_string(), time);
    }
}

//! `device`: what is true of this browser alone, and so is in no backup.

use super::checker::{self, Checker};
use super::facts::{self, Facts};

pub const KEY: &str = "device";
const ID: &str = "id";
const EXPORTED: &str = "exported";

pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<String> {
    match name {
        ID => checker::number(value, u64::MAX),
        EXPORTED => Some(checker.time(facts::read_number(value)?).to_string()),
        _ => Some(value.to_owned()),
    }
}

pub struct DeviceRecord(pub Facts);

impl DeviceRecord {
    pub fn id(&self) -> Option<u64> {
        self.0.number(ID)
    }

    pub fn set_id(&mut self, id: u64) {
        self.0.raise(ID, &id.to_string());
    }

    pub fn last_exported(&self) -> Option<u64> {
        self.0.number(EXPORTED)
    }

    pub fn note_exported(&mut self, time: u64) {
        self.0.raise(EXPORTED, &time.to_string());
    }
}

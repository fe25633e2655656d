//! `device`: what is true of this browser alone, and so is in no backup.

use super::facts::Facts;

pub const KEY: &str = "device";
const ID: &str = "id";
const EXPORTED: &str = "exported";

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

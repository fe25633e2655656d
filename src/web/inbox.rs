//! Where the controls send their intents, without knowing who acts on them.

use crate::app::intent::Intent;
use std::cell::Cell;

thread_local! {
    static READER: Cell<fn(Intent)> = const { Cell::new(drop) };
}

pub fn read_with(reader: fn(Intent)) {
    READER.set(reader);
}

pub fn send(intent: Intent) {
    READER.get()(intent);
}

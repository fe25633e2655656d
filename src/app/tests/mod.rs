//! Whole visits to the page, played with no browser.

mod any_input;
mod by_ear;
mod calm;
mod coming_back;
mod daily;
mod depth;
mod drafts;
mod editor;
mod every_loss;
mod far_flags;
mod links;
mod missteps;
mod parts;
mod pauses;
mod pinned_dailies;
mod proofs;
mod puzzles;
mod reading;
mod records;
mod saved_data;
mod slips;
mod tab;
mod tabs;
mod trail;
mod twists;
mod wording;

// What nearly every test needs.
use super::dialogs::DialogKind;
use super::input::command::{Command, Device, Press};
use super::intent::{Effect, Intent};
use super::library::memory::Memory;
use super::session::Session;
use super::view::{Phase, ScreenView};
use crate::games::game::{Kind, parse_action};
use crate::lab::samples::say;
use crate::model::action::{Action, Status};
use crate::model::spec::Control;
use tab::{DAY, START, Tab};

fn code_of(board: &str) -> String {
    Session::open(board).unwrap().code()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

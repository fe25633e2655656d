//! The page model in a browser: events become intents, and effects and views go onto the document.
//! Nothing is decided here.

mod blocks;
mod board_view;
mod buttons;
mod catalogue_files;
mod charts;
mod data_files;
mod dialog;
mod dom;
mod fields;
mod files;
mod inbox;
mod input;
mod language;
mod paint;
mod panel;
mod screen;
mod share;
mod shell;
mod sound;
mod storage;
#[cfg(test)]
mod tests;
mod thumbnail;
mod trail;

use std::process::ExitCode;

pub fn run() -> ExitCode {
    // `assets/boot.js` then tells the player, when the panic surfaces as a trap.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    input::listen();
    shell::start();
    ExitCode::SUCCESS
}

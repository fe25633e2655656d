//! The parts that screens with a board build their panels and menus from.

pub mod buttons;
pub mod menu;
pub mod panel;
pub mod telling;

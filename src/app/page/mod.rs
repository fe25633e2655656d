//! The parts of the page that need no browser.

pub mod daily;
pub mod lessons;
pub mod motion;
pub mod place;
pub mod saves;
pub mod stats;

#[cfg(test)]
mod tests;

//! The files that a language is split into.

/// One file of a language's folder, and its English text. English is built in, since every other language falls back on it.
pub struct Part {
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "the page gets a language as one file"))]
    pub file: &'static str,
    pub english: &'static str,
}

macro_rules! parts {
    ($($file:literal),* $(,)?) => {
        &[$(Part { file: $file, english: include_str!(concat!("../../assets/locales/en/", $file)) }),*]
    };
}

/// The files that the page uses. The terminal uses them too.
const PAGE_PARTS: &[Part] = parts![
    "basics.ftl",
    "table.ftl",
    "bugs.ftl",
    "timmy.ftl",
    "wumpus.ftl",
    "boards.ftl",
    "saved.ftl",
    "page.ftl",
    "daily.ftl",
    "trail.ftl",
    "puzzles.ftl",
    "editor.ftl",
];
const TERMINAL_PARTS: &[Part] = if cfg!(target_arch = "wasm32") { &[] } else { parts!["terminal.ftl"] };

pub fn all_parts() -> impl Iterator<Item = &'static Part> {
    PAGE_PARTS.iter().chain(TERMINAL_PARTS)
}

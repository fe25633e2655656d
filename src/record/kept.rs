//! `kept:KEY:N`: a text that could not be used, as it was found under `KEY`.

const PREFIX: &str = "kept:";

pub fn key(origin: &str, number: usize) -> String {
    format!("{PREFIX}{origin}:{number}")
}

pub fn owns(key: &str) -> bool {
    key.starts_with(PREFIX)
}

/// The key that a kept text came from.
pub fn origin(key: &str) -> Option<&str> {
    Some(key.strip_prefix(PREFIX)?.rsplit_once(':')?.0)
}

/// What the player sees it listed as.
pub fn name(key: &str) -> &str {
    key.strip_prefix(PREFIX).unwrap_or(key)
}

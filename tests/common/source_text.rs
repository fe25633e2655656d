//! Reads the project's own files, for the tests that check them.

use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};

pub type Names = BTreeSet<String>;

/// The files that match, by path from the top of the crate, less any tests in them.
pub fn files(pattern: &str) -> BTreeMap<String, String> {
    let paths = glob::glob(pattern).unwrap().map(|path| path.unwrap().to_str().unwrap().replace('\\', "/"));
    let read = |path: &String| {
        std::fs::read_to_string(path).unwrap().split("\n#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    };
    paths.filter(|path| !path.contains("tests")).map(|path| (path.clone(), read(&path))).collect()
}

pub fn captures(pattern: &str, text: &str) -> Names {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

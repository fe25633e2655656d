//! The program and the English catalogue agree.

use crate::language::Language;
use crate::source_text::{Names, captures, files};
use regex::Regex;

/// The names given to a `msg!`, whose arguments start this text.
fn given_arguments(call: &str) -> Names {
    let mut depth = 0;
    let mut outermost = String::new();
    for letter in call.chars() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        match depth {
            ..0 => break,
            0 => outermost.push(letter),
            _ => {}
        }
    }
    captures(r",\s*(\w+)", &outermost)
}

#[test]
fn every_message_is_in_the_catalogue_with_just_the_arguments_that_it_is_given() {
    let english = Language::english();
    let call = Regex::new(r#"(?:msg!|Label)\(\s*"([\w-]+)""#).unwrap();
    let mut calls = 0;
    for (path, source) in files("src/**/*.rs") {
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for found in call.captures_iter(&code) {
            let id = &found[1];
            let entry = english.entries.get(id).unwrap_or_else(|| panic!("{path}: there is no entry {id}"));
            let given = given_arguments(&code[found.get(0).unwrap().end()..]);
            assert_eq!(english.all_used_by(&entry.uses, &english).arguments(), given, "{id} in {path}");
            let is_native = path.starts_with("src/terminal") || path.starts_with("src/lab");
            assert!(is_native || entry.file != "terminal.ftl", "the page lacks {id}");
            calls += 1;
        }
    }
    assert!(calls > 400);
}

#[test]
fn every_entry_is_used() {
    let sources: String =
        files("src/**/*.rs").into_values().chain(files("index.html").into_values()).collect();
    let entries = Language::english().entries;
    let referred_to: Names = entries.values().flat_map(|entry| entry.uses.entries.clone()).collect();
    let is_used = |id: &String| sources.contains(&format!("\"{id}\"")) || referred_to.contains(id);
    assert_eq!(entries.into_keys().filter(|id| !is_used(id)).collect::<Names>(), Names::new());
}

#[test]
fn the_text_that_shows_before_the_wasm_is_the_catalogues() {
    let english: String = files("assets/locales/en/*.ftl").into_values().collect();
    let text = Regex::new(r#"data-text="([\w-]+)"[^>]*>([^<]*)<"#).unwrap();
    let label = Regex::new(r#"data-label="([\w-]+)"(?: aria-label="([^"]*)")?"#).unwrap();
    let page = include_str!("../../index.html");
    for found in text.captures_iter(page).chain(label.captures_iter(page)) {
        let id = &found[1];
        let entry = match found.get(2).map_or("", |shown| shown.as_str()) {
            "" => format!("\n{id} = "),
            shown => format!("\n{id} = {shown}\n"),
        };
        assert!(english.contains(&entry), "{entry}");
    }
}

#[test]
fn no_sentence_is_written_in_the_code() {
    let literal = Regex::new(r#""((?:[^"\\]|\\.)*)""#).unwrap();
    let sentence = Regex::new(r"\b[A-Z][a-z]+ [a-z]{2,}|[a-z]{2,} [a-z]{2,}[.!?]($| )").unwrap();
    for (path, source) in files("src/**/*.rs").into_iter().filter(|(path, _)| !path.starts_with("src/lab")) {
        let code = source.lines().filter(|line| !line.trim().starts_with("//") && !line.contains("'\"'"));
        for found in code.flat_map(|line| literal.captures_iter(line)) {
            assert!(!sentence.is_match(&found[1]), "{path}: {}", &found[0]);
        }
    }
}

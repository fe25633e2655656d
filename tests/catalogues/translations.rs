//! The checks, on the languages of the program, on the fixtures, and on faults that they must find.

use crate::checks::{faults, listing_faults};
use crate::language::Language;
use crate::source_text::{Names, captures};
use std::collections::BTreeMap;

/// Any other language may be partly translated.
const COMPLETE: [&str; 3] = ["en", "de", "es"];
const FIXTURES: &str = "tests/fixtures/languages";

fn folders(parent: &str) -> Names {
    let paths = glob::glob(&format!("{parent}/*/")).unwrap().map(Result::unwrap);
    paths.map(|path| path.file_name().unwrap().to_str().unwrap().to_owned()).collect()
}

fn assert_sound(parent: &str, listed: &str) {
    let english = Language::english();
    let mut found = listing_faults(listed, &folders(parent));
    for tag in folders(parent) {
        found.extend(faults(&Language::in_folder(parent, &tag), &english));
    }
    assert!(found.is_empty(), "in {parent}:\n{}", found.join("\n"));
}

#[test]
fn every_language_is_listed_and_sound() {
    let listed = captures(r#"data-languages="([^"]*)""#, include_str!("../../index.html"));
    assert_sound("assets/locales", listed.first().unwrap());
}

#[test]
fn the_complete_languages_have_every_entry() {
    let english = Language::english();
    for tag in COMPLETE {
        let own = Language::in_folder("assets/locales", tag).entries;
        let missing: Vec<&String> = english.entries.keys().filter(|id| !own.contains_key(*id)).collect();
        assert!(missing.is_empty(), "{tag} lacks {missing:?}");
    }
}

#[test]
fn a_partly_translated_language_is_sound() {
    assert_sound(FIXTURES, "fr ru pt-BR ar");
}

#[test]
fn a_bad_listing_is_named() {
    let folders = Names::from(["en", "fr", "pt_BR", "zh-TW"].map(String::from));
    assert_eq!(
        listing_faults("en pt_BR ru zh-TW", &folders),
        [
            "fr has a folder, but is not in data-languages of index.html",
            "\"pt_BR\" is not a language tag such as fr, pt-BR or zh-Hant",
            "ru is in data-languages of index.html, but has no folder",
        ]
    );
}

/// The faults of a French `basics.ftl` that has this text from its second line on.
fn faults_in(text: &str, english: &Language) -> Vec<String> {
    let files = BTreeMap::from([("basics.ftl".to_owned(), format!("# Français\n{text}\n"))]);
    faults(&Language::new("fr", &files), english)
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    let english = Language::english();
    for (text, expected) in [
        (
            "moves = { $moves ->\n [one] 1 coup\n *[other] { $moves } coups\n}",
            "3: [one] must print { $moves }",
        ),
        (
            "moves = { $moves ->\n [one] { $moves } coup\n *[other] coups\n}",
            "4: [other] must print { $moves }",
        ),
        (
            "result-points = { $score } en { $moves ->\n [one] un coup\n *[other] { moves }\n}",
            "3: [one] must print { $moves }",
        ),
        (
            "moves = { $moves ->\n [1.0] un coup\n *[other] { $moves }\n}",
            "3: [1.0] must be a plain whole number",
        ),
        ("name = Misstep\n-brand = Misstep", "3: terms are not supported"),
        ("name =\n Le jeu\n { -brand }", "4: terms are not supported"),
        ("name = Misstep\n .gender = m", "3: attributes are not supported"),
        ("name = { tagline.short }", "2: attributes are not supported"),
        ("moves = { NUMBER($moves) } coups", "2: functions are not supported"),
        ("moves =\n { NUMBER($moves) ->\n *[other] coups\n}", "3: a choice must go by a plain $argument"),
        ("name = Misstep\ntagline = { $ }", "3: this is not Fluent"),
        ("name = {\"\\n\"}", "2: this is not Fluent"),
        ("name = Misstep\nname = Faux pas", "3: name is also at fr/basics.ftl:2"),
        ("name = Le { name }", "2: name refers to itself"),
        ("name = { tagline }\ntagline = { name }", "2: name refers to itself"),
        // In English, `result-points` refers to `moves`.
        ("moves = { result-points }", "2: moves refers to itself"),
        ("name = { nom }", "2: name refers to nom, which is not an entry"),
        ("nom = Misstep", "2: nom is not an entry in English"),
        ("timmy-title = Timmy", "2: timmy-title belongs in timmy.ftl"),
        ("moves = { $coups } coups", "2: moves uses the arguments {\"coups\"}, but is given {\"moves\"}"),
        ("compass = { $dir ->\n *[n] Nord\n}", "2: compass lacks the variant [e]"),
    ] {
        let found = faults_in(text, &english).join("\n");
        assert!(found.starts_with(&format!("fr/basics.ftl:{expected}")), "{text}\ngave: {found}");
    }
}

//! What must hold of the source itself: its layers, and its agreement with the catalogues.
#![cfg(not(target_arch = "wasm32"))]

use fluent_syntax::ast::Entry;
use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};

type Names = BTreeSet<String>;

/// The files that match, by path from the top of the crate, less any tests in them.
fn files(pattern: &str) -> BTreeMap<String, String> {
    let paths = glob::glob(pattern).unwrap().map(|path| path.unwrap().to_str().unwrap().replace('\\', "/"));
    let read = |path: &String| {
        std::fs::read_to_string(path).unwrap().split("\n#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    };
    paths.filter(|path| !path.contains("tests")).map(|path| (path.clone(), read(&path))).collect()
}

fn captures(pattern: &str, text: &str) -> Names {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each entry of a catalogue, with every argument that it or the entries it refers to will ask for.
fn entries(catalogue: &str) -> BTreeMap<String, Names> {
    let resource = fluent_syntax::parser::parse_runtime(catalogue).map_err(|(_, errors)| errors).unwrap();
    let mut direct = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{message:?}");
        let named =
            |kind| captures(&format!(r#"{kind}Reference \{{ id: Identifier \{{ name: "([\w-]+)""#), &tree);
        assert!(
            direct.insert(message.id.name, (named("Variable"), named("Message"))).is_none(),
            "{} twice",
            message.id.name
        );
    }
    fn needs(id: &str, direct: &BTreeMap<&str, (Names, Names)>) -> Names {
        let (arguments, references) = direct.get(id).unwrap_or_else(|| panic!("there is no entry {id}"));
        references.iter().flat_map(|other| needs(other, direct)).chain(arguments.clone()).collect()
    }
    direct.keys().map(|&id| (id.to_owned(), needs(id, &direct))).collect()
}

/// All the files of a language's folder.
fn catalogue(language: &str) -> String {
    files(&format!("assets/locales/{language}/*.ftl")).into_values().collect()
}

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
    let (entries, call) =
        (entries(&catalogue("en")), Regex::new(r#"(?:msg!|Label)\(\s*"([\w-]+)""#).unwrap());
    let mut calls = 0;
    let terminal_only = captures(r"(?m)^([\w-]+) =", include_str!("../assets/locales/en/terminal.ftl"));
    for (path, source) in files("src/**/*.rs") {
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for found in call.captures_iter(&code) {
            let given = given_arguments(&code[found.get(0).unwrap().end()..]);
            assert_eq!(entries.get(&found[1]), Some(&given), "{} in {path}", &found[1]);
            let is_native = path.starts_with("src/terminal") || path.starts_with("src/lab");
            assert!(is_native || !terminal_only.contains(&found[1]), "the page lacks {}", &found[1]);
            calls += 1;
        }
    }
    assert!(calls > 400);
}

#[test]
fn every_entry_is_used() {
    let sources: String =
        files("src/**/*.rs").into_values().chain(files("index.html").into_values()).collect();
    let english = catalogue("en");
    let is_used =
        |id: &String| sources.contains(&format!("\"{id}\"")) || english.contains(&format!("{{ {id} }}"));
    assert_eq!(entries(&english).into_keys().filter(|id| !is_used(id)).collect::<Names>(), Names::new());
}

/// The words that each entry chooses by, which the program supplies. Plural forms are each language's own.
fn choices(catalogue: &str) -> BTreeMap<String, Names> {
    let entries = Regex::new(r"(?m)^([\w-]+) =.*\n(?:[ }].*\n|\n )*").unwrap();
    let words = |entry: &str| {
        let mut words = captures(r"(?m)^ +\*?\[([\w-]+)\]", entry);
        words.retain(|word| !["1", "zero", "one", "two", "few", "many", "other"].contains(&word.as_str()));
        words
    };
    entries.captures_iter(catalogue).map(|found| (found[1].to_owned(), words(&found[0]))).collect()
}

#[test]
fn every_language_has_every_message_in_the_same_file_with_the_same_arguments_and_choices() {
    let listed = captures(r#"data-languages="([^"]*)""#, include_str!("../index.html")).pop_first().unwrap();
    let folders: Names = glob::glob("assets/locales/*")
        .unwrap()
        .map(|path| path.unwrap().file_name().unwrap().to_str().unwrap().to_owned())
        .collect();
    assert_eq!(folders, listed.split(' ').map(str::to_owned).collect());
    let english = entries(&catalogue("en"));
    for language in folders {
        let translated = entries(&catalogue(&language));
        for (path, source) in files("assets/locales/en/*.ftl") {
            let own =
                choices(&std::fs::read_to_string(path.replace("/en/", &format!("/{language}/"))).unwrap());
            for (id, words) in choices(&source) {
                assert_eq!(translated.get(&id), english.get(&id), "the arguments of {id} in {language}");
                assert!(
                    own.get(&id).is_some_and(|own| own.is_superset(&words)),
                    "the choices of {id} in {language}"
                );
            }
        }
        assert_eq!(translated.len(), english.len(), "{language} has an entry that English lacks");
    }
}

#[test]
fn the_text_that_shows_before_the_wasm_is_the_catalogues() {
    let page = include_str!("../index.html");
    let marked =
        Regex::new(r#"data-text="([\w-]+)"[^>]*>([^<]*)<|data-label="([\w-]+)"(?: aria-label="([^"]*)")?"#)
            .unwrap();
    for found in marked.captures_iter(page) {
        let (id, text) = (found.get(1).or(found.get(3)).unwrap().as_str(), found.get(2).or(found.get(4)));
        let entry = format!(
            "\n{id} = {}",
            text.filter(|text| !text.is_empty())
                .map_or(String::new(), |text| text.as_str().to_owned() + "\n")
        );
        assert!(catalogue("en").contains(&entry), "{entry}");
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

#[test]
fn each_layer_uses_only_those_above_it_and_only_the_games_know_which_game_is_which() {
    const LAYERS: [&str; 6] = ["platform", "model", "games", "record", "text", "app"];
    for (path, source) in files("src/*/**/*.rs").into_iter().filter(|(path, _)| !path.starts_with("src/lab"))
    {
        let own = path.split('/').nth(1).unwrap();
        let allowed: Vec<&str> = LAYERS.into_iter().take_while(|&layer| layer != own).chain([own]).collect();
        for used in captures(r"crate::(\w+)", &source) {
            assert!(allowed.contains(&used.as_str()), "{path} uses {used}");
        }
        let games = captures(r"((?:Kind|Game)::(?:Bugs|Timmy|Wumpus)|games::(?:bugs|timmy|wumpus))", &source);
        let is_its_own = |game: &String| path.starts_with(&format!("src/{}/", game.replace("::", "/")));
        assert!(games.iter().all(is_its_own) || path == "src/games/game.rs", "{path} asks for {games:?}");
        assert!(own == "web" || !source.contains("web_sys"), "{path}");
    }
    assert!(files("src/*.rs").len() <= 4);
}

/// A folder's own `mod.rs` may hold the type that its files add methods to, so it is left out.
#[test]
fn no_files_of_a_folder_import_each_other_in_a_circle() {
    let sources = files("src/**/*.rs");
    let imports = |path: &str| -> Vec<String> {
        let folder = path.rsplit_once('/').unwrap().0;
        let prefix = format!("(?:super|crate{})", folder["src".len()..].replace('/', "::"));
        let lists = captures(&format!(r"{prefix}::(\{{[^;]*\}}|\w+)"), &sources[path]);
        let names = lists.iter().flat_map(|list| captures(r"(\w+)", list));
        names
            .map(|name| format!("{folder}/{name}.rs"))
            .filter(|other| other != path && sources.contains_key(other))
            .collect()
    };
    let mut left: BTreeMap<&str, Vec<String>> =
        sources.keys().map(|path| (path.as_str(), imports(path))).collect();
    while let Some((&leaf, _)) =
        left.iter().find(|(_, uses)| uses.iter().all(|used| !left.contains_key(used.as_str())))
    {
        left.remove(leaf);
    }
    assert_eq!(left.into_keys().collect::<Vec<_>>(), [""; 0]);
}

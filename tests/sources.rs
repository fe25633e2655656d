//! What must hold of the source itself: its layers and its imports.
#![cfg(not(target_arch = "wasm32"))]

#[path = "common/source_text.rs"]
mod source_text;

use source_text::{captures, files};
use std::collections::BTreeMap;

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

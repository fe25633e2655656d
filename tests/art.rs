//! Every drawing and colour that is named exists. The page would stop at a missing drawing.
#![cfg(not(target_arch = "wasm32"))]

#[path = "common/source_text.rs"]
mod source_text;

use source_text::{Names, captures, files};

fn text_of(pattern: &str) -> String {
    files(pattern).into_values().collect()
}

fn assert_all_exist(named: &Names, existing: &Names) {
    assert!(!named.is_empty(), "the search for names found none");
    assert_eq!(named.difference(existing).collect::<Vec<_>>(), [""; 0]);
}

fn drawings() -> Names {
    captures(r#" id="([^"]+)""#, &text_of("assets/art.svg"))
}

fn colours() -> Names {
    captures(r"(--[\w-]+):", &text_of("assets/styles/colours.css"))
}

/// Outside the brush, which speaks to the browser, a painter's only words are the ids of drawings.
#[test]
fn the_painters_name_only_drawings_that_exist() {
    let mut painters = files("src/web/paint/*.rs");
    for speaks_to_browser in ["brush", "colour"] {
        painters.remove(&format!("src/web/paint/{speaks_to_browser}.rs"));
    }
    painters.extend(files("src/app/ground_art.rs"));
    let source: String = painters.into_values().collect();
    assert_all_exist(&captures(r#""([a-z][\w-]*)""#, &source), &drawings());
}

#[test]
fn figures_legends_and_icons_name_only_drawings_that_exist() {
    let source = text_of("src/**/*.rs");
    let fields: String = captures(r#"\bart: ("[^"]+"|&\[[^\]]+\])"#, &source).into_iter().collect();
    assert_all_exist(&captures(r#""([^"]+)""#, &fields), &drawings());
    assert_all_exist(&captures(r#""(i-[a-z-]+)""#, &source), &drawings());
}

#[test]
fn the_page_and_the_art_use_only_drawings_that_exist() {
    let markup = text_of("index.html") + &text_of("assets/art.svg");
    assert_all_exist(&captures(r##"<use href="#([^"]+)""##, &markup), &captures(r#" id="([^"]+)""#, &markup));
}

#[test]
fn the_painters_and_the_art_name_only_colours_that_exist() {
    let variable = |variant: &String| {
        let words = variant.chars().map(|letter| match letter {
            'A'..='Z' => format!("-{}", letter.to_ascii_lowercase()),
            _ => letter.to_string(),
        });
        format!("-{}", words.collect::<String>())
    };
    let variants = captures(r"(?m)^    (\w+),$", &text_of("src/web/paint/colour.rs"));
    assert_all_exist(&variants.iter().map(variable).collect(), &colours());
    let markup = text_of("index.html") + &text_of("assets/art.svg");
    assert_all_exist(&captures(r"var\((--[\w-]+)\)", &markup), &colours());
}

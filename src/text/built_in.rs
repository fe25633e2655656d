//! The terminal has every folder of `assets/locales` built in.

use super::catalogue::Catalogue;
use super::parts::all_parts;
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

pub fn languages() -> impl Iterator<Item = &'static str> {
    LOCALES.dirs().filter_map(|folder| folder.path().to_str())
}

pub fn catalogue(language: &'static str) -> Catalogue {
    let files = all_parts().filter_map(|part| LOCALES.get_file(format!("{language}/{}", part.file)));
    let sources: Vec<&str> = files.filter_map(|file| file.contents_utf8()).collect();
    Catalogue::new(language, &sources)
}

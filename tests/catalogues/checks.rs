//! The rules for a language. Each fault is a sentence that starts with where it is.

use crate::language::{Choice, Entry, Language};
use crate::source_text::Names;
use regex::Regex;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// `listed` is the value of `data-languages`.
pub fn listing_faults(listed: &str, folders: &Names) -> Vec<String> {
    let listed: Names = listed.split(' ').map(str::to_owned).collect();
    let language_script_and_region = Regex::new(r"^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$").unwrap();
    let mut faults = Vec::new();
    for tag in listed.union(folders) {
        if !language_script_and_region.is_match(tag) {
            faults.push(format!("{tag:?} is not a language tag such as fr, pt-BR or zh-Hant"));
        } else if !folders.contains(tag) {
            faults.push(format!("{tag} is in data-languages of index.html, but has no folder"));
        } else if !listed.contains(tag) {
            faults.push(format!("{tag} has a folder, but is not in data-languages of index.html"));
        }
    }
    faults
}

/// An entry that is missing is no fault, since it shows in English.
pub fn faults(language: &Language, english: &Language) -> Vec<String> {
    // The other checks would only report the effects of these.
    if !language.faults.is_empty() {
        return language.faults.clone();
    }
    let mut faults = Vec::new();
    for (id, entry) in &language.entries {
        if let Err(cause) = check_entry(id, entry, language, english) {
            faults.push(format!("{}: {id} {cause}", entry.place));
        }
        for choice in &entry.choices {
            faults.extend(plural_faults(choice, language, english));
        }
    }
    faults
}

fn check_entry(id: &str, entry: &Entry, language: &Language, english: &Language) -> Result<(), String> {
    let original = english.entries.get(id).ok_or("is not an entry in English")?;
    if entry.file != original.file {
        return Err(format!("belongs in {}", original.file));
    }
    if let Some(unknown) = entry.uses.entries.iter().find(|other| !english.entries.contains_key(*other)) {
        return Err(format!("refers to {unknown}, which is not an entry in English"));
    }
    let used = language.all_used_by(&entry.uses, english);
    if used.entries.contains(id) {
        return Err("refers to itself, directly or through other entries".to_owned());
    }
    let given = english.all_used_by(&original.uses, english).arguments();
    if used.arguments() != given {
        return Err(format!("uses the arguments {:?}, but is given {given:?}", used.arguments()));
    }
    if let Some(key) = required_keys(original).difference(&required_keys(entry)).next() {
        return Err(format!("lacks the variant [{key}]"));
    }
    Ok(())
}

/// The keys that carry a meaning. Plural forms and a singular `[1]` are each language's own grammar.
fn required_keys(entry: &Entry) -> Names {
    let mut keys = Names::new();
    for variant in entry.choices.iter().flat_map(|choice| &choice.variants) {
        let is_singular = variant.key == "1" && !variant.is_default;
        if !is_singular && !PLURAL_FORMS.contains(&variant.key.as_str()) {
            keys.insert(variant.key.clone());
        }
    }
    keys
}

/// A plural form stands for many numbers: `[one]` is also 0 in French, and 21 in Russian.
fn plural_faults(choice: &Choice, language: &Language, english: &Language) -> Vec<String> {
    let argument = &choice.argument;
    let (printing, silent): (Vec<_>, Vec<_>) = choice
        .variants
        .iter()
        .partition(|variant| language.all_used_by(&variant.uses, english).printed.contains(argument));
    let mut faults = Vec::new();
    for variant in silent {
        if !printing.is_empty() && PLURAL_FORMS.contains(&variant.key.as_str()) {
            let (place, key) = (&variant.place, &variant.key);
            faults.push(format!(
                "{place}: [{key}] must print {{ ${argument} }}, or be an exact number such as [1]"
            ));
        }
    }
    faults
}

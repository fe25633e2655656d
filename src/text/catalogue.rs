//! One language's messages. The full Fluent runtime carries plural and locale tables that a browser
//! has already, so this walks the parsed catalogue itself. It knows text,
//! arguments, references to other entries, and choices by a word, a number or a plural form.

use crate::model::message::{Content, Joint, Message, msg};
use crate::platform::{grouped, plural_category};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// One file of a language's folder, and its English text. English is built in, since every other language falls back on it.
pub struct Part {
    pub file: &'static str,
    pub english: &'static str,
}

macro_rules! parts {
    ($($file:literal),* $(,)?) => {
        &[$(Part { file: $file, english: include_str!(concat!("../../assets/locales/en/", $file)) }),*]
    };
}

/// The files that the page uses. The terminal uses them too.
pub const PAGE_PARTS: &[Part] = parts![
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

fn all_parts() -> impl Iterator<Item = &'static Part> {
    PAGE_PARTS.iter().chain(TERMINAL_PARTS)
}

/// Years, ratings and most scores are shorter than this, and read better with no mark in them.
const LEAST_GROUPED: u64 = 10_000;
/// A longer list of cells ends "and 4 more".
const MOST_LISTED: usize = 8;

type Arguments<'a> = &'a [(&'static str, Message)];

pub struct Catalogue {
    language: &'static str,
    entries: FxHashMap<&'static str, Pattern<&'static str>>,
}

pub fn english() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", &[]));
    &CATALOGUE
}

/// The terminal has every folder of `assets/locales` built in.
#[cfg(not(target_arch = "wasm32"))]
pub mod built_in {
    use super::{Catalogue, all_parts};
    use include_dir::{Dir, include_dir};

    static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

    pub fn languages() -> impl Iterator<Item = &'static str> {
        LOCALES.dirs().filter_map(|folder| folder.path().to_str())
    }

    pub fn catalogue(language: &'static str) -> Catalogue {
        let files = all_parts().filter_map(|part| LOCALES.get_file(format!("{language}/{}", part.file)));
        Catalogue::new(language, &files.filter_map(|file| file.contents_utf8()).collect::<Vec<_>>())
    }
}

impl Catalogue {
    /// An entry that is missing from the translation, or cannot be parsed, shows in English.
    pub fn new(language: &'static str, translation: &[&'static str]) -> Self {
        let mut entries = FxHashMap::default();
        for source in all_parts().map(|part| part.english).chain(translation.iter().copied()) {
            let resource =
                fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
            for entry in resource.body {
                if let Entry::Message(fluent_syntax::ast::Message { id, value: Some(pattern), .. }) = entry {
                    entries.insert(id.name, pattern);
                }
            }
        }
        Self { language, entries }
    }

    pub fn render(&self, message: &Message) -> String {
        match message.content() {
            None => String::new(),
            Some(Content::Entry(id, arguments)) => self.entry(id, arguments),
            Some(Content::Number(number)) if number.unsigned_abs() < LEAST_GROUPED => number.to_string(),
            Some(Content::Number(number)) => grouped(self.language, *number),
            Some(Content::Cell(at)) => at.to_string(),
            Some(Content::Word(word)) => (*word).to_owned(),
            Some(Content::Verbatim(text)) => text.clone(),
            Some(Content::List(joint, items)) => self.list(*joint, items),
        }
    }

    pub fn entry(&self, id: &str, arguments: Arguments) -> String {
        let pattern = self.entries.get(id);
        debug_assert!(pattern.is_some(), "the catalogue has no {id}");
        pattern.map_or_else(|| id.to_owned(), |pattern| self.pattern(pattern, arguments))
    }

    fn list(&self, joint: Joint, items: &[Message]) -> String {
        let mut parts: Vec<String> = items.iter().map(|item| self.render(item)).collect();
        if joint == Joint::And && parts.len() > MOST_LISTED {
            let more = parts.split_off(MOST_LISTED).len();
            parts.push(self.render(&msg!("list-more", more)));
        }
        let pair = |id, first: String, last: String| {
            self.entry(id, &[("first", first.into()), ("last", last.into())])
        };
        let (middle, end) = match joint {
            Joint::Spaces => return parts.join(" "),
            Joint::Lines => return parts.join("\n"),
            Joint::And => ("list-comma", "list-and"),
            Joint::Or => ("list-comma", "list-or"),
            Joint::Commas => ("list-comma", "list-comma"),
            Joint::Semicolons => ("list-semicolon", "list-semicolon"),
        };
        let last = parts.pop().unwrap_or_default();
        match parts.into_iter().reduce(|first, next| pair(middle, first, next)) {
            Some(first) => pair(end, first, last),
            None => last,
        }
    }

    fn pattern(&self, pattern: &Pattern<&str>, arguments: Arguments) -> String {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => text += &self.expression(expression, arguments),
            }
        }
        text
    }

    fn expression(&self, expression: &Expression<&str>, arguments: Arguments) -> String {
        let argument = |expression: &InlineExpression<&str>| {
            let InlineExpression::VariableReference { id } = expression else { return None };
            let found = arguments.iter().find(|(name, _)| *name == id.name);
            debug_assert!(found.is_some(), "no argument is called {}", id.name);
            found.map(|(_, value)| value)
        };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => (*value).to_owned(),
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.entry(id.name, arguments)
            }
            Expression::Inline(other) => argument(other).map(|value| self.render(value)).unwrap_or_default(),
            Expression::Select { selector, variants } => {
                let chosen = argument(selector).and_then(|value| self.variant_for(value, variants));
                let variant = chosen.or_else(|| variants.iter().find(|variant| variant.default));
                variant.map(|variant| self.pattern(&variant.value, arguments)).unwrap_or_default()
            }
        }
    }

    fn variant_for<'a>(
        &self,
        value: &Message,
        variants: &'a [Variant<&'a str>],
    ) -> Option<&'a Variant<&'a str>> {
        let named = |wanted: &str| {
            variants.iter().find(|variant| {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                    variant.key;
                key == wanted
            })
        };
        let count = match value.content() {
            Some(Content::Word(word)) => return named(word),
            Some(Content::Number(number)) => *number,
            Some(Content::List(_, items)) => items.len() as i64,
            // An empty list.
            None => 0,
            _ => return None,
        };
        named(&count.to_string()).or_else(|| named(&plural_category(self.language, count)))
    }
}

//! One language's sentences. The full Fluent runtime carries plural and locale tables that a browser
//! has already, so this walks the parsed files itself. It knows text, literals, arguments, references
//! to other entries, and choices. `tests/catalogues` rejects a file that uses any other part of Fluent.

use super::parts::all_parts;
use crate::model::message::{Content, Joint, Message, msg};
use crate::platform::{grouped, plural_category};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Years, ratings and most scores are shorter than this, and read better with no mark in them.
const LEAST_GROUPED: u64 = 10_000;
/// A longer list of cells ends "and 4 more".
const MOST_LISTED: usize = 8;
/// A longer chain of entries, each of which refers to the next, is taken for a circle.
const MOST_NESTED: usize = 32;

/// Unicode keeps these two for a program's own use.
pub const GROUP_MARK: char = '\u{fdd0}';
pub const GROUP_END: char = '\u{fdd1}';

type Entries = FxHashMap<&'static str, Pattern<&'static str>>;
type Arguments<'a> = &'a [(&'static str, Message)];

static ENGLISH: LazyLock<Entries> = LazyLock::new(|| parse(all_parts().map(|part| part.english)));

/// Leaves out whatever is not a well-formed entry.
fn parse(sources: impl Iterator<Item = &'static str>) -> Entries {
    let mut entries = Entries::default();
    for source in sources {
        let resource = parse_runtime(source).unwrap_or_else(|(readable, _errors)| readable);
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
            {
                entries.insert(message.id.name, pattern);
            }
        }
    }
    entries
}

pub struct Catalogue {
    language: &'static str,
    translated: Entries,
}

pub fn english() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", &[]));
    &CATALOGUE
}

/// What the entry that is being written depends on.
#[derive(Clone, Copy)]
struct Scope<'a> {
    /// The language that the entry is written in, whose plural forms it follows.
    language: &'static str,
    arguments: Arguments<'a>,
    /// How many entries lead to it.
    depth: usize,
}

impl Scope<'_> {
    fn argument(&self, wanted: &str) -> Option<&Message> {
        self.arguments.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }
}

impl Catalogue {
    /// An entry that the translation lacks, or that cannot be read, shows in English.
    pub fn new(language: &'static str, translation: &[&'static str]) -> Self {
        Self { language, translated: parse(translation.iter().copied()) }
    }

    pub fn render(&self, message: &Message) -> String {
        let text = self.render_marked(message);
        text.split(GROUP_MARK).step_by(2).collect::<String>().replace(GROUP_END, "")
    }

    /// Words of a group come after its number between two [`GROUP_MARK`]s, and before a [`GROUP_END`].
    pub fn render_marked(&self, message: &Message) -> String {
        match message.content() {
            None => String::new(),
            Some(Content::Entry(id, arguments)) => self.entry(id, arguments),
            Some(Content::Number(number)) => self.number(*number),
            Some(Content::Cell(at)) => at.to_string(),
            Some(Content::Word(word)) => (*word).to_owned(),
            Some(Content::Verbatim(text)) => text.replace([GROUP_MARK, GROUP_END], ""),
            Some(Content::OfGroup(group, words)) => {
                format!("{GROUP_MARK}{group}{GROUP_MARK}{}{GROUP_END}", self.render_marked(words))
            }
            Some(Content::List(joint, items)) => self.list(*joint, items),
        }
    }

    pub fn entry(&self, id: &str, arguments: Arguments) -> String {
        let text = self.try_entry(id, arguments, 0).or_else(|| english().try_entry(id, arguments, 0));
        debug_assert!(text.is_some(), "the catalogue has no {id}, or it lacks an argument");
        text.unwrap_or_else(|| id.to_owned())
    }

    fn number(&self, number: i64) -> String {
        if number.unsigned_abs() < LEAST_GROUPED {
            number.to_string()
        } else {
            grouped(self.language, number)
        }
    }

    fn list(&self, joint: Joint, items: &[Message]) -> String {
        let mut texts: Vec<String> = items.iter().map(|item| self.render_marked(item)).collect();
        if joint == Joint::And && texts.len() > MOST_LISTED {
            let more = texts.len() - MOST_LISTED;
            texts.truncate(MOST_LISTED);
            texts.push(self.render_marked(&msg!("list-more", more)));
        }
        match joint {
            Joint::Spaces => texts.join(" "),
            Joint::Lines => texts.join("\n"),
            Joint::And => self.join(texts, "list-comma", "list-and"),
            Joint::Or => self.join(texts, "list-comma", "list-or"),
            Joint::Commas => self.join(texts, "list-comma", "list-comma"),
            Joint::Semicolons => self.join(texts, "list-semicolon", "list-semicolon"),
        }
    }

    /// Puts the entry `before_last` between the last two texts, and the entry `between` between the others.
    fn join(&self, mut texts: Vec<String>, between: &str, before_last: &str) -> String {
        let pair = |id, first: String, last: String| {
            self.entry(id, &[("first", first.into()), ("last", last.into())])
        };
        let last = texts.pop().unwrap_or_default();
        match texts.into_iter().reduce(|first, next| pair(between, first, next)) {
            Some(first) => pair(before_last, first, last),
            None => last,
        }
    }

    /// Gives nothing if any part of the entry, or of one that it refers to, cannot be read.
    fn try_entry(&self, id: &str, arguments: Arguments, depth: usize) -> Option<String> {
        if depth > MOST_NESTED {
            return None;
        }
        let (language, pattern) = match self.translated.get(id) {
            Some(pattern) => (self.language, pattern),
            None => ("en", ENGLISH.get(id)?),
        };
        self.pattern(pattern, Scope { language, arguments, depth })
    }

    fn pattern(&self, pattern: &Pattern<&str>, scope: Scope) -> Option<String> {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => text += &self.expression(expression, scope)?,
            }
        }
        Some(text)
    }

    fn expression(&self, expression: &Expression<&str>, scope: Scope) -> Option<String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline, scope),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let chosen = choose(variants, scope.argument(id.name)?, scope.language);
                let variant = chosen.or_else(|| variants.iter().find(|variant| variant.default))?;
                self.pattern(&variant.value, scope)
            }
            Expression::Select { .. } => None,
        }
    }

    fn inline(&self, inline: &InlineExpression<&str>, scope: Scope) -> Option<String> {
        match inline {
            InlineExpression::StringLiteral { value } => Some(unescape_unicode_to_string(value).into_owned()),
            InlineExpression::NumberLiteral { value } => Some((*value).to_owned()),
            InlineExpression::VariableReference { id } => Some(self.render_marked(scope.argument(id.name)?)),
            InlineExpression::Placeable { expression } => self.expression(expression, scope),
            InlineExpression::MessageReference { id, attribute: None } => {
                self.try_entry(id.name, scope.arguments, scope.depth + 1)
            }
            InlineExpression::MessageReference { attribute: Some(_), .. }
            | InlineExpression::TermReference { .. }
            | InlineExpression::FunctionReference { .. } => None,
        }
    }
}

/// The variant for a word, a number or the length of a list. An exact number goes before a plural form.
fn choose<'a>(
    variants: &'a [Variant<&'a str>],
    value: &Message,
    language: &'static str,
) -> Option<&'a Variant<&'a str>> {
    let with_key = |wanted: &str| variants.iter().find(|variant| key(variant) == wanted);
    let count = match value.content() {
        Some(Content::Word(word)) => return with_key(word),
        Some(Content::Number(number)) => *number,
        Some(Content::List(_, items)) => items.len() as i64,
        // An empty list.
        None => 0,
        Some(Content::Entry(..) | Content::Cell(_) | Content::Verbatim(_) | Content::OfGroup(..)) => {
            return None;
        }
    };
    with_key(&count.to_string()).or_else(|| with_key(&plural_category(language, count)))
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

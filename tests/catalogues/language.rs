//! Reads a language's files, and notes whatever in them the program's own reader cannot use.

use crate::source_text::Names;
use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use std::collections::BTreeMap;

/// What a text uses, in any of its variants.
#[derive(Clone, Default)]
pub struct Uses {
    pub printed: Names,
    pub chosen_by: Names,
    pub entries: Names,
}

impl Uses {
    fn add(&mut self, other: &Uses) {
        self.printed.extend(other.printed.clone());
        self.chosen_by.extend(other.chosen_by.clone());
        self.entries.extend(other.entries.clone());
    }

    pub fn arguments(&self) -> Names {
        &self.printed | &self.chosen_by
    }
}

pub struct Variant {
    /// The file and the line.
    pub place: String,
    pub key: String,
    pub is_default: bool,
    pub uses: Uses,
}

pub struct Choice {
    pub argument: String,
    pub variants: Vec<Variant>,
}

pub struct Entry {
    pub file: String,
    /// The file and the line.
    pub place: String,
    pub uses: Uses,
    pub choices: Vec<Choice>,
}

pub struct Language {
    pub tag: String,
    pub entries: BTreeMap<String, Entry>,
    pub faults: Vec<String>,
}

impl Language {
    /// From the name and the text of each file.
    pub fn new(tag: &str, files: &BTreeMap<String, String>) -> Self {
        let mut language = Self { tag: tag.to_owned(), entries: BTreeMap::new(), faults: Vec::new() };
        for (file, text) in files {
            FileReader { language: &mut language, file, text, choices: Vec::new() }.read();
        }
        language
    }

    /// From the folder `parent/tag`.
    pub fn in_folder(parent: &str, tag: &str) -> Self {
        let mut files = BTreeMap::new();
        for path in glob::glob(&format!("{parent}/{tag}/*.ftl")).unwrap().map(Result::unwrap) {
            let name = path.file_name().unwrap().to_str().unwrap().to_owned();
            files.insert(name, std::fs::read_to_string(path).unwrap());
        }
        Self::new(tag, &files)
    }

    pub fn english() -> Self {
        Self::in_folder("assets/locales", "en")
    }

    /// What a text uses, together with all that the entries which it leads to use.
    pub fn all_used_by(&self, text: &Uses, fallback: &Language) -> Uses {
        let mut all = text.clone();
        let mut followed = Names::new();
        while let Some(id) = all.entries.difference(&followed).next().cloned() {
            if let Some(entry) = self.entries.get(&id).or(fallback.entries.get(&id)) {
                all.add(&entry.uses);
            }
            followed.insert(id);
        }
        all
    }
}

struct FileReader<'a> {
    language: &'a mut Language,
    file: &'a str,
    text: &'a str,
    /// Those of the entry that is being read.
    choices: Vec<Choice>,
}

impl FileReader<'_> {
    fn place_at(&self, offset: usize) -> String {
        let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        format!("{}/{}:{line}", self.language.tag, self.file)
    }

    /// The parser gives no positions, but every name that it gives is a slice of the text.
    fn place_of(&self, name: &str) -> String {
        self.place_at(name.as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn reject(&mut self, name: &str, cause: &str) {
        let fault = format!("{}: {cause}", self.place_of(name));
        self.language.faults.push(fault);
    }

    fn read(&mut self) {
        let (resource, errors) = match fluent_syntax::parser::parse_runtime(self.text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        for error in errors {
            let fault = format!("{}: this is not Fluent: {error}", self.place_at(error.pos.start));
            self.language.faults.push(fault);
        }
        for entry in &resource.body {
            match entry {
                ast::Entry::Message(message) => self.message(message),
                ast::Entry::Term(term) => self.reject(term.id.name, "terms are not supported"),
                _ => {}
            }
        }
    }

    fn message(&mut self, message: &ast::Message<&str>) {
        for attribute in &message.attributes {
            self.reject(attribute.id.name, "attributes are not supported");
        }
        let Some(pattern) = &message.value else { return };
        let id = message.id.name;
        let uses = self.pattern(pattern, id);
        let choices = std::mem::take(&mut self.choices);
        let entry = Entry { file: self.file.to_owned(), place: self.place_of(id), uses, choices };
        if let Some(earlier) = self.language.entries.insert(id.to_owned(), entry) {
            self.reject(id, &format!("{id} is also at {}", earlier.place));
        }
    }

    fn pattern(&mut self, pattern: &Pattern<&str>, id: &str) -> Uses {
        let mut uses = Uses::default();
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression, id, &mut uses);
            }
        }
        uses
    }

    fn expression(&mut self, expression: &Expression<&str>, id: &str, uses: &mut Uses) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, id, uses),
            Expression::Select {
                selector: InlineExpression::VariableReference { id: argument },
                variants,
            } => {
                let variants: Vec<Variant> =
                    variants.iter().map(|variant| self.variant(variant, id)).collect();
                for variant in &variants {
                    uses.add(&variant.uses);
                }
                uses.chosen_by.insert(argument.name.to_owned());
                self.choices.push(Choice { argument: argument.name.to_owned(), variants });
            }
            Expression::Select { selector, .. } => {
                let name = match selector {
                    InlineExpression::FunctionReference { id, .. } => id.name,
                    InlineExpression::TermReference { id, .. } => id.name,
                    _ => id,
                };
                self.reject(name, "a choice must go by a plain $argument");
            }
        }
    }

    fn variant(&mut self, variant: &ast::Variant<&str>, id: &str) -> Variant {
        let key = match variant.key {
            VariantKey::Identifier { name } => name,
            VariantKey::NumberLiteral { value } => {
                if !value.parse().is_ok_and(|number: i64| number.to_string() == value) {
                    self.reject(value, &format!("[{value}] must be a plain whole number"));
                }
                value
            }
        };
        let uses = self.pattern(&variant.value, id);
        Variant { place: self.place_of(key), key: key.to_owned(), is_default: variant.default, uses }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, id: &str, uses: &mut Uses) {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::Placeable { expression } => self.expression(expression, id, uses),
            InlineExpression::VariableReference { id } => {
                uses.printed.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                uses.entries.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.reject(id.name, "attributes are not supported")
            }
            InlineExpression::TermReference { id, .. } => self.reject(id.name, "terms are not supported"),
            InlineExpression::FunctionReference { id, .. } => {
                self.reject(id.name, "functions are not supported")
            }
        }
    }
}

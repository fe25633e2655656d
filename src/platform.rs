//! Unicode's tables. A browser has them already, so only the native build carries its own.

pub use tables::{compatible_form, grouped, plural_category};

/// The `pt` of `pt-BR`. Unicode's tables list a region only where it differs from its language.
pub fn without_region(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}

#[cfg(target_arch = "wasm32")]
mod tables {
    use js_sys::{Array, Intl, JsString, Object};
    use rustc_hash::FxHashMap;
    use std::cell::RefCell;

    /// NFKC: full-width letters, `…` and their like become the plain characters that they stand for.
    pub fn compatible_form(text: &str) -> String {
        JsString::from(text).normalize("NFKC").into()
    }

    /// A number with a language's mark between its thousands.
    pub fn grouped(language: &str, number: i64) -> String {
        // Shorter numbers and the board have the digits 0 to 9 in every language, so these do too.
        let locale = format!("{language}-u-nu-latn");
        js_sys::Number::from(number as f64).to_locale_string(&locale).into()
    }

    /// `one`, `few`, `other` and so on. The language must be a well-formed tag.
    pub fn plural_category(language: &'static str, count: i64) -> String {
        thread_local! {
            // Making the rules takes many times longer than using them.
            static RULES: RefCell<FxHashMap<&'static str, Intl::PluralRules>> = RefCell::default();
        }
        let new = || Intl::PluralRules::new(&Array::of1(&language.into()), &Object::new());
        RULES.with_borrow_mut(|rules| rules.entry(language).or_insert_with(new).select(count as f64).into())
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use super::without_region;
    use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
    use num_format::{Locale, ToFormattedString};
    use unic_langid::LanguageIdentifier;
    use unicode_normalization::UnicodeNormalization;

    /// NFKC: full-width letters, `…` and their like become the plain characters that they stand for.
    pub fn compatible_form(text: &str) -> String {
        text.nfkc().collect()
    }

    /// A number with a language's mark between its thousands. English has none here, since scripts read it.
    pub fn grouped(language: &str, number: i64) -> String {
        match Locale::from_name(language).or_else(|_| Locale::from_name(without_region(language))) {
            Ok(Locale::en) | Err(_) => number.to_string(),
            Ok(locale) => number.to_formatted_string(&locale),
        }
    }

    /// `one`, `few`, `other` and so on.
    pub fn plural_category(language: &str, count: i64) -> String {
        let rules_of = |tag: &str| {
            let tag: LanguageIdentifier = tag.parse().unwrap_or_default();
            PluralRules::create(tag, PluralRuleType::CARDINAL)
        };
        let rules = rules_of(language).or_else(|_| rules_of(without_region(language)));
        let category = rules.and_then(|rules| rules.select(count)).unwrap_or(PluralCategory::OTHER);
        format!("{category:?}").to_lowercase()
    }
}

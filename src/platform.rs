//! Unicode's tables. A browser has them already, so only the native build carries its own.

pub use tables::{compatible_form, grouped, plural_category};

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
        js_sys::Number::from(number as f64).to_locale_string(language).into()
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
        let locale = Locale::from_name(language).ok().filter(|&locale| locale != Locale::en);
        locale.map_or(number.to_string(), |locale| number.to_formatted_string(&locale))
    }

    /// `one`, `few`, `other` and so on.
    pub fn plural_category(language: &str, count: i64) -> String {
        let language: LanguageIdentifier = language.parse().unwrap_or_default();
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL);
        let category = rules.and_then(|rules| rules.select(count)).unwrap_or(PluralCategory::OTHER);
        format!("{category:?}").to_lowercase()
    }
}

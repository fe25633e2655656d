//! Language tags, such as `de` and `pt-BR`.

use crate::platform::without_region;

/// The listed language that best serves a reader of `wanted`: that very tag, or else its language
/// with no region, or else its language in another region.
pub fn closest<'a>(wanted: &str, listed: &'a [String]) -> Option<&'a String> {
    let language = without_region(wanted);
    let exactly = |name: &str| listed.iter().find(|tag| tag.eq_ignore_ascii_case(name));
    let in_any_region = || listed.iter().find(|tag| without_region(tag).eq_ignore_ascii_case(language));
    exactly(wanted).or_else(|| exactly(language)).or_else(in_any_region)
}

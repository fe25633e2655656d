//! Draws a board in small, and the stars that go with it.

use super::dom;
use super::language::say;
use crate::app::view::Thumbnail;
use crate::model::grid::Pos;
use crate::model::message::msg;
use web_sys::Element;

/// The side of a cell in `assets/art.svg`, whose centre is the origin.
const CELL: i32 = 100;

pub fn add(parent: &Element, thumbnail: &Thumbnail) {
    let width = CELL * i32::from(thumbnail.size.width);
    let height = CELL * i32::from(thumbnail.size.height);
    let view = format!("{0} {0} {width} {height}", -CELL / 2);
    let svg =
        dom::add_svg(parent, "svg", &[("class", "thumbnail"), ("viewBox", &view), ("aria-hidden", "true")]);
    for &(at, art) in &thumbnail.drawings {
        dom::add_svg(&svg, "use", &[("href", &format!("#{art}")), ("transform", &move_to(at))]);
    }
    for &(at, count) in &thumbnail.counts {
        let ink = format!("var(--count-{})", count.min(4));
        let text = dom::add_svg(&svg, "text", &[("transform", &move_to(at)), ("fill", &ink)]);
        dom::text(&text, &count.to_string());
    }
}

fn move_to(at: Pos) -> String {
    format!("translate({} {})", CELL * i32::from(at.x), CELL * i32::from(at.y))
}

/// So many out of three.
pub fn add_stars(parent: &Element, stars: u8) {
    let name = say(&msg!("stars", stars));
    let row = dom::add(parent, "span", "", &[("class", "stars"), ("role", "img"), ("aria-label", &name)]);
    for star in 1..=3 {
        dom::add_art(&row, &[if star <= stars { "star" } else { "no-star" }]);
    }
}

//! Lines and areas on the board, and the pens that draw them. Places are in cells, and sizes in
//! hundredths of a cell.

use super::colour::Colour;
use crate::app::motion::{Point, between};
use crate::app::outline::outlines;
use crate::app::passages::{Leg, Passage};
use crate::model::grid::{Pos, Size};
use std::f64::consts::TAU;
use web_sys::Path2d;

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub dashes: Dashes,
}

#[derive(Clone, Copy)]
pub enum Dashes {
    Solid,
    Dashed,
    Dotted,
    DashDotted,
}

impl Pen {
    pub fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: Dashes::Solid }
    }

    pub fn dotted(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: Dashes::Dotted }
    }

    /// The lengths of line and gap, in turn. Round ends add the pen's width to each line.
    pub fn pattern(self) -> Vec<f64> {
        let in_widths: &[f64] = match self.dashes {
            Dashes::Solid => &[],
            Dashes::Dashed => &[1.5, 2.1],
            Dashes::Dotted => &[0.01, 1.8],
            Dashes::DashDotted => &[2.5, 1.8, 0.01, 1.8],
        };
        in_widths.iter().map(|length| length * self.width).collect()
    }
}

pub struct Shape(pub Path2d);

fn hundredths((x, y): Point) -> Point {
    (100.0 * x, 100.0 * y)
}

impl Shape {
    fn empty() -> Self {
        Self(Path2d::new().expect("the browser makes paths"))
    }

    pub fn circle(at: Point, radius: f64) -> Self {
        let shape = Self::empty();
        let (x, y) = hundredths(at);
        let _ = shape.0.arc(x, y, radius.max(0.0), 0.0, TAU);
        shape
    }

    /// Part of a circle, between two shares of a turn clockwise from the top.
    pub fn arc(at: Point, radius: f64, from: f64, to: f64) -> Self {
        let shape = Self::empty();
        let (x, y) = hundredths(at);
        let _ = shape.0.arc(x, y, radius, (from - 0.25) * TAU, (to - 0.25) * TAU);
        shape
    }

    pub fn line(points: &[Point]) -> Self {
        let shape = Self::empty();
        for &place in points {
            shape.line_to(place);
        }
        shape
    }

    /// A line whose corners are rounded off.
    pub fn smooth_line(points: &[Point]) -> Self {
        let shape = Self::empty();
        for pair in points.windows(2) {
            shape.curve_to(pair[0], between(pair[0], pair[1], 0.5));
        }
        if let Some(&end) = points.last() {
            shape.line_to(end);
        }
        shape
    }

    /// Some cells as one shape where they touch.
    pub fn cells(cells: &[Pos], inset: f64) -> Self {
        let shape = Self::empty();
        let radius = (22.0 - inset / 2.0).min(50.0 - inset);
        for corners in outlines(cells, inset / 100.0) {
            let (x, y) = hundredths(between(corners[corners.len() - 1], corners[0], 0.5));
            shape.0.move_to(x, y);
            for (&corner, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (x, y) = hundredths(corner);
                let (next_x, next_y) = hundredths(next);
                let _ = shape.0.arc_to(x, y, next_x, next_y, radius);
            }
            shape.0.close_path();
        }
        shape
    }

    /// A whole board, but for some cells.
    pub fn all_but(cells: &[Pos], size: Size) -> Self {
        let shape = Self::cells(cells, 0.0);
        let right = f64::from(size.width);
        let bottom = f64::from(size.height);
        // It runs against the cells' outlines, which makes holes of them.
        shape.0.add_path(&Self::line(&[(-1.0, -1.0), (-1.0, bottom), (right, bottom), (right, -1.0)]).0);
        shape
    }

    pub fn legs(legs: &[Leg]) -> Self {
        let shape = Self::empty();
        let mut reached = None;
        for leg in legs {
            // An unbroken line keeps its dashes even.
            if reached != Some(leg.from) {
                let (x, y) = hundredths(leg.from);
                shape.0.move_to(x, y);
            }
            shape.curve_to(leg.bow, leg.to);
            reached = Some(leg.to);
        }
        shape
    }

    pub fn passages(passages: &[Passage]) -> Self {
        let legs: Vec<Leg> = passages.iter().flat_map(|passage| passage.legs.clone()).collect();
        Self::legs(&legs)
    }

    fn line_to(&self, place: Point) {
        let (x, y) = hundredths(place);
        self.0.line_to(x, y);
    }

    fn curve_to(&self, bow: Point, end: Point) {
        let (bow_x, bow_y) = hundredths(bow);
        let (x, y) = hundredths(end);
        self.0.quadratic_curve_to(bow_x, bow_y, x, y);
    }
}

//! Drawing in the board's own terms: places in cells, sizes in hundredths of a cell, and figures by
//! their ids in `assets/art.svg`.

use super::colour::Colour;
use super::shape::{Pen, Shape};
use crate::app::motion::Point;
use crate::model::grid::Pos;
use crate::model::scene::Tile;
use crate::web::dom;
use js_sys::Array;
use rustc_hash::FxHashMap;
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, Path2d};

/// iOS draws nothing on a canvas with a longer side.
const LONGEST_SIDE: f64 = 4096.0;
pub const UPRIGHT: Point = (0.0, -1.0);

/// The part of the board that shows, in CSS pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    pub cell: f64,
    pub width: f64,
    pub height: f64,
    pub left: f64,
    pub top: f64,
    /// The board is larger than what shows.
    pub pans: bool,
}

/// One path of a figure.
struct Part {
    path: Path2d,
    fill: Option<String>,
    stroke: Option<(String, f64)>,
}

pub struct Brush {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    viewport: Viewport,
    /// Device pixels to a CSS pixel.
    ratio: f64,
    colours: FxHashMap<Colour, String>,
    figures: FxHashMap<&'static str, Vec<Part>>,
    /// Figures drawn once at the present size of a cell, for each way that they have faced.
    stamps: Vec<(&'static str, Point, HtmlCanvasElement)>,
    /// The ground, kept from frame to frame, and what each of its cells was painted from.
    still: CanvasRenderingContext2d,
    still_cells: Vec<(Pos, Tile)>,
}

fn context_of(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    let context = canvas.get_context("2d").ok().flatten().expect("the canvas can draw");
    context.unchecked_into()
}

/// Sizing a canvas resets its context. Setting the font is too slow to do for every frame.
fn resize(context: &CanvasRenderingContext2d, width: f64, height: f64) {
    if let Some(canvas) = context.canvas() {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    context.set_font("800 100px ui-rounded, system-ui, sans-serif");
}

fn computed(element: &Element, property: &str) -> String {
    let style = dom::window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}

/// A figure may be built on others, by `use`.
fn read_figure(id: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    for element in dom::children(&dom::by_id(id)) {
        match element.get_attribute("href") {
            Some(link) => parts.extend(read_figure(link.trim_start_matches('#'))),
            None => parts.extend(read_part(&element)),
        }
    }
    parts
}

fn read_part(element: &Element) -> Option<Part> {
    let number = |name| element.get_attribute(name).map_or(0.0, |text| js_sys::parse_float(&text));
    let path = Path2d::new_with_path_string(&element.get_attribute("d").unwrap_or_default()).ok()?;
    if number("rx") > 0.0 {
        path.ellipse(number("cx"), number("cy"), number("rx"), number("ry"), 0.0, 0.0, TAU).ok()?;
    }
    let paint = |name| {
        let is_painted = element.get_attribute(name).is_some_and(|value| value != "none");
        is_painted.then(|| computed(element, name))
    };
    Some(Part {
        path,
        fill: paint("fill"),
        stroke: paint("stroke").map(|colour| (colour, number("stroke-width"))),
    })
}

impl Brush {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        let context = context_of(&canvas);
        Self {
            canvas,
            context,
            viewport: Viewport::default(),
            ratio: 1.0,
            colours: FxHashMap::default(),
            figures: FxHashMap::default(),
            stamps: Vec::new(),
            still: context_of(&dom::create("canvas").unchecked_into()),
            still_cells: Vec::new(),
        }
    }

    /// For a change of theme, and for a lost context, which takes the stamps with it.
    pub fn forget_colours(&mut self) {
        self.colours.clear();
        self.figures.clear();
        self.viewport = Viewport::default();
    }

    /// Starts a frame, with one canvas pixel for each pixel of the screen.
    pub fn begin(&mut self, viewport: Viewport) {
        let ratio =
            dom::window().device_pixel_ratio().min(LONGEST_SIDE / viewport.width.max(viewport.height));
        let former = std::mem::replace(&mut self.viewport, viewport);
        let scrolled = Viewport { left: viewport.left, top: viewport.top, ..former };
        let is_resized = scrolled != viewport || self.ratio != ratio;
        if is_resized || former != viewport {
            self.still_cells.clear();
        }
        if is_resized {
            self.ratio = ratio;
            self.stamps.clear();
            for context in [&self.context, &self.still] {
                resize(context, viewport.width * ratio + 0.5, viewport.height * ratio + 0.5);
            }
        }
    }

    /// Covers the board with its ground. `paint` must fill a cell from its tile alone, and is called
    /// only for the cells whose tiles have changed since the last frame.
    pub fn ground(&mut self, cells: Vec<(Pos, Tile)>, paint: fn(Pos, Tile, &mut Self)) {
        let former = std::mem::take(&mut self.still_cells);
        std::mem::swap(&mut self.context, &mut self.still);
        for (index, &(at, tile)) in cells.iter().enumerate() {
            if former.get(index) != Some(&(at, tile)) {
                paint(at, tile, self);
            }
        }
        std::mem::swap(&mut self.context, &mut self.still);
        self.still_cells = cells;
        let _ = self.context.reset_transform();
        if let Some(still) = self.still.canvas() {
            let _ = self.context.draw_image_with_html_canvas_element(&still, 0.0, 0.0);
        }
    }

    /// Whether any of a cell is in the viewport.
    pub fn shows(&self, (x, y): Point) -> bool {
        let Viewport { cell, width, height, left, top, .. } = self.viewport;
        (left - cell..left + width).contains(&(x * cell)) && (top - cell..top + height).contains(&(y * cell))
    }

    /// The nearest place to `at` just inside the viewport.
    pub fn within_view(&self, (x, y): Point) -> Point {
        let Viewport { cell, width, height, left, top, .. } = self.viewport;
        let inside =
            |at: f64, start: f64, room: f64| at.max(start / cell - 0.2).min((start + room) / cell - 0.8);
        (inside(x, left, width), inside(y, top, height))
    }

    /// A size that is at least so many CSS pixels, for text that must stay legible.
    pub fn at_least(&self, size: f64, pixels: f64) -> f64 {
        size.max(100.0 * pixels / self.viewport.cell)
    }

    /// The width of a line whose colour and dashes must be told apart, even on small cells.
    pub fn clear_width(&self) -> f64 {
        self.at_least(7.0, 2.6).min(10.0)
    }

    pub fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity.clamp(0.0, 1.0));
    }

    /// Puts the origin at `at`, with "up" turned to `facing`.
    fn place(&self, at: Point, scale: f64, facing: Point) {
        let Viewport { cell, left, top, .. } = self.viewport;
        let unit = scale * cell * self.ratio / 100.0 / (facing.0 * facing.0 + facing.1 * facing.1).sqrt();
        let cos = -facing.1 * unit;
        let sin = facing.0 * unit;
        let pixel = |cells: f64, scroll: f64| ((cells + 0.5) * cell - scroll) * self.ratio;
        let _ = self.context.set_transform(cos, sin, -sin, cos, pixel(at.0, left), pixel(at.1, top));
    }

    /// The canvas cannot read CSS variables, so each is resolved once through an element.
    fn ink(&mut self, colour: Colour) {
        let colour = self.colours.entry(colour).or_insert_with(|| {
            let name: &str = colour.into();
            dom::style(&self.canvas, "color", &format!("var(--{name})"));
            computed(&self.canvas, "color")
        });
        self.context.set_fill_style_str(colour);
        self.context.set_stroke_style_str(colour);
    }

    pub fn figure(&mut self, id: &'static str, at: Point, scale: f64) {
        self.turned_figure(id, at, scale, UPRIGHT);
    }

    pub fn turned_figure(&mut self, id: &'static str, at: Point, scale: f64, facing: Point) {
        self.place(at, scale, if facing == (0.0, 0.0) { UPRIGHT } else { facing });
        let parts = self.figures.entry(id).or_insert_with(|| read_figure(id));
        for Part { path, fill, stroke } in parts {
            if let Some(colour) = fill {
                self.context.set_fill_style_str(colour);
                self.context.fill_with_path_2d(path);
            }
            if let Some((colour, width)) = stroke {
                self.context.set_stroke_style_str(colour);
                self.context.set_line_width(*width);
                self.context.stroke_with_path(path);
            }
        }
    }

    /// Draws a figure that keeps to its cell. Copying its pixels is many times faster than drawing
    /// its paths, which matters for those that cover the board.
    pub fn stamp(&mut self, id: &'static str, at: Point, facing: Point) {
        let known = self.stamps.iter().position(|stamp| (stamp.0, stamp.1) == (id, facing));
        let index = known.unwrap_or_else(|| self.cut_stamp(id, facing));
        let Viewport { cell, left, top, .. } = self.viewport;
        let pixel = |cells: f64, scroll: f64| ((cells * cell - scroll) * self.ratio).floor();
        let _ = self.context.set_transform(1.0, 0.0, 0.0, 1.0, pixel(at.0, left), pixel(at.1, top));
        let _ = self.context.draw_image_with_html_canvas_element(&self.stamps[index].2, 0.0, 0.0);
    }

    fn cut_stamp(&mut self, id: &'static str, facing: Point) -> usize {
        let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
        let side = (self.viewport.cell * self.ratio).ceil();
        let board = std::mem::replace(&mut self.context, context_of(&canvas));
        let viewport = self.viewport;
        self.viewport = Viewport { left: 0.0, top: 0.0, ..viewport };
        resize(&self.context, side, side);
        self.turned_figure(id, (0.0, 0.0), 1.0, facing);
        self.context = board;
        self.viewport = viewport;
        self.stamps.push((id, facing, canvas));
        self.stamps.len() - 1
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.ink(colour);
        self.place((0.0, 0.0), 1.0, UPRIGHT);
        self.context.fill_with_path_2d(&shape.0);
    }

    pub fn stroke(&mut self, shape: &Shape, pen: Pen) {
        self.ink(pen.colour);
        self.place((0.0, 0.0), 1.0, UPRIGHT);
        self.context.set_line_width(pen.width);
        let pattern: Array = pen.pattern().into_iter().map(JsValue::from).collect();
        let _ = self.context.set_line_dash(&pattern);
        self.context.stroke_with_path(&shape.0);
        let _ = self.context.set_line_dash(&Array::new());
    }

    /// A line on a wider white one, which reads on any ground.
    pub fn edged_stroke(&mut self, shape: &Shape, pen: Pen) {
        self.stroke(shape, Pen::solid(Colour::White, pen.width + 3.5));
        self.stroke(shape, pen);
    }

    pub fn disc(&mut self, at: Point, radius: f64, colour: Colour) {
        self.fill(&Shape::circle(at, radius), colour);
    }

    /// Text centred on `at`.
    pub fn text(&mut self, text: &str, at: Point, size: f64, colour: Colour) {
        self.ink(colour);
        self.place(at, size / 100.0, UPRIGHT);
        let _ = self.context.fill_text(text, 0.0, 36.0);
    }

    /// Text on a pill, which reads on any ground.
    pub fn tag(&mut self, text: &str, at: Point, size: f64, colour: Colour, ground: Colour) {
        let width = tag_width(text, size);
        let height = size * 1.25;
        self.ink(ground);
        self.place(at, 1.0, UPRIGHT);
        self.context.begin_path();
        let _ = self.context.round_rect_with_f64(-width / 2.0, -height / 2.0, width, height, size * 0.5);
        self.context.fill();
        self.text(text, at, size, colour);
    }

    /// The nearest place at which a tag is not cut off at either side.
    pub fn tag_within_view(&self, text: &str, at: Point, size: f64) -> Point {
        let Viewport { cell, width, left, .. } = self.viewport;
        let half = tag_width(text, size) / 200.0;
        let x = at.0.max(left / cell - 0.5 + half).min((left + width) / cell - 0.5 - half);
        (x, self.within_view(at).1)
    }
}

fn tag_width(text: &str, size: f64) -> f64 {
    size * (0.57 + 0.68 * text.chars().count() as f64)
}

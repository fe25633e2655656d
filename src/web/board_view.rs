//! The board on the page: its size, the cell elements that lie over the canvas, and when to paint.
//!
//! The canvas is only as big as what shows. A large board's cells scroll over it, and it is painted
//! to match, which gives native panning and stays within the canvas limits of phones.

use super::dom;
use super::language::say;
use super::paint::{Brush, Painting, Viewport};
use crate::app::motion::Timeline;
use crate::app::picture::{CellFacts, Picture};
use crate::model::action::Event;
use crate::model::grid::{Pos, Size};
use crate::model::proof::Playout;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList};

/// In CSS pixels. A board whose cells would be smaller pans instead.
const SMALLEST_CELL: i32 = 24;
const PANNING_CELL: i32 = 27;
/// The room for the letters and numbers, which go outside the board.
const GUTTER: i32 = 15;
/// The cells of a larger board get their spoken names over several frames, so that input is not held up.
const NAMED_AT_ONCE: usize = 500;

pub struct BoardView {
    brush: Brush,
    grid: Element,
    picture: Option<Picture>,
    /// Each cell's element, and what its spoken name was made from.
    cells: Vec<(Element, Option<CellFacts>)>,
    has_more_to_name: bool,
    size: Size,
    shows_coordinates: bool,
    viewport: Viewport,
    /// The theme that the brush has read its colours from.
    theme: Option<String>,
    /// The cell that a large board keeps in view.
    followed: Option<Pos>,
    timeline: Timeline,
    started: f64,
    on_frame: Function,
    frame_requested: bool,
    reduced_motion: Option<MediaQueryList>,
}

/// Reaches the one view from an event.
pub type Access = fn(fn(&mut BoardView));

fn shown_playout(picture: &Picture) -> Option<&Playout> {
    picture.proof.as_ref().filter(|proof| !proof.shows_only_clues)?.step.playout.as_ref()
}

impl BoardView {
    pub fn new(access: Access) -> Self {
        let window = dom::window();
        let on = |target: &web_sys::EventTarget, event, act: fn(&mut Self)| {
            dom::listener(target, event, move |_| access(act)).forget()
        };
        dom::on_resize(&["stage"], move || access(Self::lay_out));
        // Zoom can change the pixel ratio while the stage keeps its size.
        on(&window, "resize", Self::lay_out);
        on(&dom::by_id("board"), "contextrestored", Self::recolour);
        on(&dom::by_id("cells"), "scroll", Self::request_frame);
        if let Ok(Some(scheme)) = window.match_media("(prefers-color-scheme: dark)") {
            on(&scheme, "change", Self::recolour);
        }
        Self {
            brush: Brush::new(dom::by_id("board").unchecked_into()),
            grid: dom::by_id("cells"),
            cells: Vec::new(),
            has_more_to_name: false,
            size: Size::new(0, 0),
            shows_coordinates: false,
            viewport: Viewport::default(),
            followed: None,
            picture: None,
            theme: None,
            timeline: Timeline::default(),
            started: 0.0,
            on_frame: Closure::<dyn Fn()>::new(move || access(Self::paint)).into_js_value().unchecked_into(),
            frame_requested: false,
            reduced_motion: window.match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
        }
    }

    /// A new position finishes the old animation.
    pub fn show(&mut self, picture: Option<Picture>) {
        let theme = dom::select(":root").get_attribute("data-theme");
        if std::mem::replace(&mut self.theme, theme) != self.theme {
            self.recolour();
        }
        let former = self.picture.take();
        let Some(picture) = picture else { return };
        let scene = &picture.scene;
        if former.as_ref().is_none_or(|former| former.world != picture.world) {
            self.recolour();
        }
        let showed_coordinates = self.shows_coordinates;
        self.shows_coordinates = dom::by_id("game").has_attribute("data-coordinates");
        if scene.tiles.size() != self.size {
            self.build(scene.tiles.size());
        } else if showed_coordinates != self.shows_coordinates {
            self.lay_out();
        }
        if former.as_ref().is_none_or(|former| former.scene != *scene || former.cursor != picture.cursor) {
            self.timeline = Timeline::default();
            self.followed = Some(picture.cursor.unwrap_or(scene.hero));
            self.follow();
        }
        let playout = shown_playout(&picture);
        if playout != former.as_ref().and_then(shown_playout) {
            self.animate(Timeline::of_playout(playout.map_or(0, |playout| playout.moves.len())));
        }
        if former.as_ref() != Some(&picture) {
            self.request_frame();
        }
        self.picture = Some(picture);
        self.name_cells();
    }

    fn name_cells(&mut self) {
        let Some(picture) = &self.picture else { return };
        let cells = self.size.cells().map(|at| picture.cell(at)).zip(&mut self.cells);
        let mut outdated = cells.filter(|(facts, (_, named))| *named != Some(*facts));
        for (facts, (element, named)) in outdated.by_ref().take(NAMED_AT_ONCE) {
            *named = Some(facts);
            let _ = element.set_attribute("aria-label", &say(&facts.name()));
        }
        self.has_more_to_name = outdated.next().is_some();
        if self.has_more_to_name {
            self.request_frame();
        }
    }

    /// The next picture is then shown from scratch.
    pub fn forget(&mut self) {
        self.size = Size::new(0, 0);
        self.picture = None;
    }

    pub fn timeline_of(&self, events: Vec<Event>) -> Timeline {
        Timeline::new(events, self.picture.as_ref().map(|picture| picture.scene.hero).unwrap_or_default())
    }

    pub fn animate(&mut self, timeline: Timeline) {
        if !self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches) {
            self.timeline = timeline;
            self.started = dom::clock();
            self.request_frame();
        }
    }

    fn build(&mut self, size: Size) {
        self.size = size;
        self.cells.clear();
        let grid = dom::emptied(self.grid.clone());
        for (name, count) in [("--columns", size.width), ("--rows", size.height)] {
            dom::style(&dom::by_id("game"), name, &usize::from(count).to_string());
        }
        let letters = dom::emptied(dom::by_id("letters"));
        for x in 0..size.width {
            dom::add(&letters, "span", &Pos::new(x, 0).column(), &[]);
        }
        let numbers = dom::emptied(dom::by_id("numbers"));
        for number in 1..=size.height {
            dom::add(&numbers, "span", &number.to_string(), &[]);
        }
        // While there are no cells, which the browser would otherwise lay out twice.
        self.lay_out();
        // Copying a row is much quicker than making each of its cells.
        let blank_row = dom::create("div");
        dom::attribute(&blank_row, "role", Some("row"));
        for _ in 0..size.width {
            dom::add(&blank_row, "div", "", &[("role", "gridcell")]);
        }
        for y in 0..size.height {
            let row = dom::add_copy(&grid, &blank_row);
            for (x, cell) in (0..size.width).zip(dom::children(&row)) {
                let _ = cell.set_attribute("data-cell", &Pos::new(x, y).to_string());
                self.cells.push((cell, None));
            }
        }
    }

    fn lay_out(&mut self) {
        let stage = dom::by_id("stage");
        let room_x = stage.client_width();
        let room_y = stage.client_height();
        let columns = i32::from(self.size.width);
        let rows = i32::from(self.size.height);
        if room_x <= 0 || columns == 0 {
            return;
        }
        let fit = |side_margins: i32| ((room_x - side_margins) / columns).min((room_y - GUTTER) / rows);
        // Room is kept for the row numbers where that costs little, so that the board stays put when they appear.
        let side_margins = if fit(2 * GUTTER) > SMALLEST_CELL {
            2 * GUTTER
        } else if fit(GUTTER) >= SMALLEST_CELL || self.shows_coordinates {
            GUTTER
        } else {
            0
        };
        let fitted = fit(side_margins);
        // A standard board that is only a little squeezed is better seen whole.
        let pans = fitted < SMALLEST_CELL && (fitted < 14 || columns > 13 || rows > 13);
        let cell = if pans { PANNING_CELL } else { fitted };
        let gutter = if pans { GUTTER } else { side_margins.min(GUTTER) };
        let width = (room_x - gutter).min(cell * columns);
        let height = (room_y - GUTTER).min(cell * rows);
        let left = ((room_x - width) / 2).max(gutter);
        let top = (room_y - height + GUTTER) / 2;
        let frame = dom::by_id("frame");
        for (name, pixels) in
            [("--cell", cell), ("width", width), ("height", height), ("left", left), ("top", top)]
        {
            dom::style(&frame, name, &format!("{pixels}px"));
        }
        dom::mark(&self.grid, "data-pans", pans);
        self.viewport = Viewport {
            cell: cell.into(),
            width: width.into(),
            height: height.into(),
            left: 0.0,
            top: 0.0,
            pans,
        };
        self.follow();
        self.request_frame();
    }

    /// Scrolls just enough to keep the followed cell in the middle third.
    fn follow(&self) {
        let Some(at) = self.followed else { return };
        if !self.viewport.pans {
            return;
        }
        let Viewport { cell, width, height, .. } = self.viewport;
        let keep = |scroll: i32, index: u8, room: f64| {
            let centre = (f64::from(index) + 0.5) * cell;
            scroll.max((centre - room * 0.67) as i32).min((centre - room * 0.33) as i32)
        };
        self.grid.set_scroll_left(keep(self.grid.scroll_left(), at.x, width));
        self.grid.set_scroll_top(keep(self.grid.scroll_top(), at.y, height));
    }

    /// Says whether the board is one that pans.
    pub fn pan_by(&self, dx: i32, dy: i32) -> bool {
        if self.viewport.pans {
            self.grid.set_scroll_left(self.grid.scroll_left() + dx);
            self.grid.set_scroll_top(self.grid.scroll_top() + dy);
        }
        self.viewport.pans
    }

    pub fn cell_under(&self, event: &web_sys::Event) -> Option<Pos> {
        self.size.named(&dom::hit(event, "[data-cell]")?.get_attribute("data-cell")?)
    }

    fn recolour(&mut self) {
        self.brush.forget_colours();
        self.request_frame();
    }

    fn request_frame(&mut self) {
        if !std::mem::replace(&mut self.frame_requested, true) {
            let _ = dom::window().request_animation_frame(&self.on_frame);
        }
    }

    /// Asks for another frame only while something is moving.
    fn paint(&mut self) {
        self.frame_requested = false;
        if self.has_more_to_name {
            self.name_cells();
        }
        let Some(picture) = &self.picture else { return };
        let elapsed = dom::clock() - self.started;
        let mut viewport = self.viewport;
        if self.viewport.pans {
            viewport.left = self.grid.scroll_left().into();
            viewport.top = self.grid.scroll_top().into();
            dom::by_id("letters").set_scroll_left(self.grid.scroll_left());
            dom::by_id("numbers").set_scroll_top(self.grid.scroll_top());
        }
        Painting { picture, scene: &picture.scene, frame: self.timeline.frame(elapsed) }
            .paint(&mut self.brush, viewport);
        if self.timeline.is_running(elapsed) {
            self.request_frame();
        }
    }
}

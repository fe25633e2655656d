//! The geometry of lines that are drawn round cells and through them.

use super::motion::{Point, between, point};
use crate::model::grid::Pos;
use std::collections::BTreeSet;

/// A place where four cells meet, named by the cell to its lower right.
type Corner = (i16, i16);
type Heading = (i16, i16);

/// The corners of each closed line round some cells, drawn `inset` of a cell inside their edge. Cells that
/// share a side share a line. A line runs clockwise round cells, and anticlockwise round a gap among them.
pub fn outlines(cells: &[Pos], inset: f64) -> Vec<Vec<Point>> {
    let mut edges = outer_edges(cells);
    let mut lines = Vec::new();
    while let Some(&first) = edges.first() {
        let mut corners = Vec::new();
        let mut edge = first;
        loop {
            let next = next_edge(&edges, edge);
            edges.remove(&next);
            let (corner, heading) = next;
            if heading != edge.1 {
                corners.push(moved_inward(corner, edge.1, heading, inset));
            }
            if next == first {
                break;
            }
            edge = next;
        }
        lines.push(corners);
    }
    lines
}

/// Each side that no other of the cells shares, as its start and its heading. Its cell lies to its right.
fn outer_edges(cells: &[Pos]) -> BTreeSet<(Corner, Heading)> {
    let cells: BTreeSet<Corner> = cells.iter().map(|at| (at.x.into(), at.y.into())).collect();
    let mut edges = BTreeSet::new();
    for &(x, y) in &cells {
        let sides = [
            ((x, y - 1), (x, y), (1, 0)),
            ((x + 1, y), (x + 1, y), (0, 1)),
            ((x, y + 1), (x + 1, y + 1), (-1, 0)),
            ((x - 1, y), (x, y + 1), (0, -1)),
        ];
        for (neighbour, start, heading) in sides {
            if !cells.contains(&neighbour) {
                edges.insert((start, heading));
            }
        }
    }
    edges
}

fn right_of((dx, dy): Heading) -> Heading {
    (-dy, dx)
}

/// A right turn comes first, which keeps apart two cells that meet only at a corner.
fn next_edge(edges: &BTreeSet<(Corner, Heading)>, (start, heading): (Corner, Heading)) -> (Corner, Heading) {
    let end = (start.0 + heading.0, start.1 + heading.1);
    let right = right_of(heading);
    let choices = [(end, right), (end, heading), (end, (-right.0, -right.1))];
    choices.into_iter().find(|edge| edges.contains(edge)).expect("an outline closes")
}

fn moved_inward(corner: Corner, arriving: Heading, leaving: Heading, inset: f64) -> Point {
    let (dx, dy) = right_of((arriving.0 + leaving.0, arriving.1 + leaving.1));
    (f64::from(corner.0) - 0.5 + inset * f64::from(dx), f64::from(corner.1) - 0.5 + inset * f64::from(dy))
}

/// A walk less every part that came back to within `slack` cells of where it had been.
pub fn without_detours(walk: &[Pos], slack: u8) -> Vec<Pos> {
    let mut route = Vec::new();
    let mut index = 0;
    while let Some(&at) = walk.get(index) {
        if route.last() != Some(&at) {
            route.push(at);
        }
        let last_near = walk.iter().rposition(|other| other.distance(at) <= slack).unwrap_or(index);
        index = last_near.max(index + 1);
    }
    route
}

/// The line along a route, as far as `progress`, from 0 to 1, has come.
pub fn partway(route: &[Pos], progress: f64) -> Vec<Point> {
    let distance = progress * route.len().saturating_sub(1) as f64;
    let passed = distance as usize;
    let mut line: Vec<Point> = route.iter().take(passed + 1).copied().map(point).collect();
    if let Some(&next) = route.get(passed + 1) {
        line.push(between(point(route[passed]), point(next), distance.fract()));
    }
    line
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::model::grid::Size;

    fn cells(list: &[(u8, u8)]) -> Vec<Pos> {
        list.iter().map(|&(x, y)| Pos::new(x, y)).collect()
    }

    /// Positive if the line runs clockwise on the screen.
    fn area(line: &[Point]) -> f64 {
        let sides = line.iter().zip(line.iter().cycle().skip(1));
        sides.map(|(from, to)| from.0 * to.1 - to.0 * from.1).sum::<f64>() / 2.0
    }

    #[test]
    fn cells_that_share_a_side_share_an_outline() {
        let row = outlines(&cells(&[(0, 0), (1, 0)]), 0.25);
        assert_eq!(row, [[(1.25, -0.25), (1.25, 0.25), (-0.25, 0.25), (-0.25, -0.25)]]);
        assert_eq!(outlines(&cells(&[(0, 0), (1, 1)]), 0.25).len(), 2);
    }

    #[test]
    fn outlines_enclose_just_their_cells() {
        let size = Size::new(4, 3);
        for pattern in 0..1 << size.area() {
            let cells = size.select(&|at| pattern >> size.index(at) & 1 == 1);
            let enclosed: f64 = outlines(&cells, 0.0).iter().map(|line| area(line)).sum();
            assert_eq!(enclosed, cells.len() as f64, "{cells:?}");
        }
    }

    #[test]
    fn a_route_keeps_its_ends_and_loses_its_detours() {
        let walk = cells(&[(0, 0), (1, 0), (2, 0), (1, 0), (1, 1), (1, 2), (1, 2)]);
        assert_eq!(without_detours(&walk, 0), cells(&[(0, 0), (1, 0), (1, 1), (1, 2)]));
        assert_eq!(without_detours(&walk, 1), cells(&[(0, 0), (1, 1), (1, 2)]));
    }

    #[test]
    fn a_line_grows_along_its_route() {
        let route = cells(&[(0, 0), (1, 0), (1, 1)]);
        assert_eq!(partway(&route, 0.75), [(0.0, 0.0), (1.0, 0.0), (1.0, 0.5)]);
        assert_eq!(partway(&route, 1.0), [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)]);
    }
}

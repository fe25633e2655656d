//! Cells, directions and the two-dimensional array that every board is held in.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A cell. Ordering is reading order, and it prints as in a spreadsheet: `A1` is top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pos {
    pub y: u8,
    pub x: u8,
}

impl Pos {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    /// The number of king's moves between two cells.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// One king's move nearer to `target`.
    pub fn toward(self, target: Self) -> Self {
        let nearer = |from: u8, to: u8| from + u8::from(to > from) - u8::from(to < from);
        Self::new(nearer(self.x, target.x), nearer(self.y, target.y))
    }

    /// The letters of the cell's name.
    pub fn column(self) -> String {
        let letter = |index: u8| char::from(b'A' + index);
        let mut name = String::new();
        if self.x >= 26 {
            name.push(letter(self.x / 26 - 1));
        }
        name.push(letter(self.x % 26));
        name
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.column(), usize::from(self.y) + 1)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl serde::Serialize for Pos {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Adds cells to a list that is kept in reading order with no repeats.
pub fn merge(list: &mut Vec<Pos>, cells: &[Pos]) {
    for &cell in cells {
        if let Err(place) = list.binary_search(&cell) {
            list.insert(place, cell);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Dir {
    N,
    E,
    S,
    W,
    NE,
    SE,
    SW,
    NW,
}

impl Dir {
    /// Straight directions come first, so that routes prefer them. Game codes depend on the order.
    pub const ALL: [Self; 8] = {
        use Dir::*;
        [N, E, S, W, NE, SE, SW, NW]
    };
    pub const STRAIGHT: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    /// Columns east and rows south.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::N => (0, -1),
            Self::E => (1, 0),
            Self::S => (0, 1),
            Self::W => (-1, 0),
            Self::NE => (1, -1),
            Self::SE => (1, 1),
            Self::SW => (-1, 1),
            Self::NW => (-1, -1),
        }
    }

    pub fn is_straight(self) -> bool {
        matches!(self, Self::N | Self::E | Self::S | Self::W)
    }

    pub fn word(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn fits_in(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }

    /// The place of a cell in reading order.
    pub fn index(self, at: Pos) -> usize {
        usize::from(at.y) * usize::from(self.width) + usize::from(at.x)
    }

    pub fn cell(self, index: usize) -> Pos {
        let width = usize::from(self.width);
        Pos::new((index % width) as u8, (index / width) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The cell with a name such as `c4`.
    pub fn named(self, name: &str) -> Option<Pos> {
        let (column, row) = name.split_at(name.find(|each: char| each.is_ascii_digit())?);
        let x = (0..self.width).find(|&x| Pos::new(x, 0).column().eq_ignore_ascii_case(column))?;
        let y = (0..self.height).find(|&y| (usize::from(y) + 1).to_string() == row)?;
        Some(Pos::new(x, y))
    }

    /// The cells that pass `test`, in reading order.
    pub fn select(self, test: &dyn Fn(Pos) -> bool) -> Vec<Pos> {
        let mut cells = Vec::new();
        for y in 0..self.height {
            cells.extend((0..self.width).map(|x| Pos::new(x, y)).filter(|&at| test(at)));
        }
        cells
    }

    /// The next cell, or `None` over the edge.
    pub fn step(self, from: Pos, dir: Dir) -> Option<Pos> {
        let (dx, dy) = dir.offset();
        let to = Pos::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        (to.x < self.width && to.y < self.height).then_some(to)
    }

    /// The next cell on a board whose edges join.
    pub fn wrap(self, from: Pos, dir: Dir) -> Pos {
        let (dx, dy) = dir.offset();
        let along = |at: u8, by: i8, length: u8| (at + length).wrapping_add_signed(by) % length;
        Pos::new(along(from.x, dx, self.width), along(from.y, dy, self.height))
    }

    pub fn neighbours(self, of: Pos) -> impl Iterator<Item = Pos> {
        Dir::ALL.iter().filter_map(move |&dir| self.step(of, dir))
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// `None` unless the values fill the board exactly.
    pub fn from_values(size: Size, values: Vec<T>) -> Option<Self> {
        (values.len() == size.area()).then_some(Self { size, values })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(|&value| change(value)).collect() }
    }

    /// The cells that hold `value`, in reading order.
    pub fn find(&self, value: T) -> Vec<Pos>
    where
        T: PartialEq,
    {
        (0..self.values.len())
            .filter(|&index| self.values[index] == value)
            .map(|index| self.size.cell(index))
            .collect()
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, at: Pos) -> &T {
        &self.values[self.size.index(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, at: Pos) -> &mut T {
        &mut self.values[self.size.index(at)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_named_as_in_a_spreadsheet() {
        let names = [(0, 0), (25, 8), (26, 9), (63, 31)].map(|(x, y)| Pos::new(x, y).to_string());
        assert_eq!(names, ["A1", "Z9", "AA10", "BL32"]);
        let size = Size::new(64, 32);
        assert_eq!(size.named("bl32"), Some(Pos::new(63, 31)));
        for name in ["", "A", "1", "A0", "A01", "A33", "BM1", "A1x", "é1"] {
            assert_eq!(size.named(name), None, "{name}");
        }
    }

    #[test]
    fn edges_stop_a_step_and_join_a_wrap() {
        let size = Size::new(3, 2);
        assert_eq!(size.step(Pos::new(2, 0), Dir::E), None);
        assert_eq!(size.neighbours(Pos::new(2, 1)).count(), 3);
        assert_eq!(size.wrap(Pos::new(0, 0), Dir::W), Pos::new(2, 0));
        assert_eq!(size.wrap(Pos::new(1, 1), Dir::S), Pos::new(1, 0));
    }
}

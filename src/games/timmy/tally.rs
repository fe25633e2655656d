//! What the count of layouts adds up.

use crate::games::toolkit::choose;
use std::ops::{Add, Mul};

/// The ways to fill some cells: with mines alone, and with a buried hatch too, on one of the sites left free there.
#[derive(Clone, Copy, Default)]
pub struct Ways {
    layouts: f64,
    with_hatch: f64,
}

impl Ways {
    pub const NONE: Self = Self { layouts: 0.0, with_hatch: 0.0 };

    /// One layout.
    pub fn with_free_sites(sites: usize) -> Self {
        Self { layouts: 1.0, with_hatch: sites as f64 }
    }

    /// For mines that may lie on any of some cells, of which so many are sites.
    pub fn to_scatter(mines: usize, cells: usize, sites: usize) -> Self {
        let layouts = choose(cells, mines);
        Self { layouts, with_hatch: layouts * mean_free_sites(mines, cells, sites) }
    }
}

fn mean_free_sites(mines: usize, cells: usize, sites: usize) -> f64 {
    (sites * cells.saturating_sub(mines)) as f64 / cells.max(1) as f64
}

/// One choice or the other.
impl Add for Ways {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { layouts: self.layouts + other.layouts, with_hatch: self.with_hatch + other.with_hatch }
    }
}

/// Two sets of cells together. The hatch is in just one of them.
impl Mul for Ways {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            layouts: self.layouts * other.layouts,
            with_hatch: self.with_hatch * other.layouts + self.layouts * other.with_hatch,
        }
    }
}

/// The ways without and with a mine on one cell. Summing the two apart keeps 0 and 1 exact.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub safe: Ways,
    pub mine: Ways,
}

impl Tally {
    pub fn settled(is_mine: bool) -> Self {
        let all = Ways::with_free_sites(1);
        if is_mine { Self { safe: Ways::NONE, mine: all } } else { Self { safe: all, mine: Ways::NONE } }
    }

    /// Adds the ways for one of the cells that some mines are scattered over, after so many ways `before`.
    /// All are multiplied by the number of those cells, which changes no share.
    pub fn add_scattered(&mut self, before: Ways, mines: usize, cells: usize, sites: usize, is_site: bool) {
        let own = usize::from(is_site);
        let before = before * Ways { layouts: choose(cells, mines), with_hatch: 0.0 };
        let on_others = |mines| mean_free_sites(mines, cells.saturating_sub(1), sites - own);
        let part = |share: usize, free_sites: f64| Ways {
            layouts: share as f64,
            with_hatch: share as f64 * free_sites,
        };
        self.safe = self.safe + before * part(cells - mines, own as f64 + on_others(mines));
        self.mine = self.mine + before * part(mines, on_others(mines.saturating_sub(1)));
    }

    /// Of a mine, among the layouts.
    pub fn chance(self) -> f64 {
        self.mine.layouts / (self.safe.layouts + self.mine.layouts)
    }

    /// Of a mine, among the pairings of a layout and a hatch.
    pub fn chance_with_hatch(self) -> f64 {
        self.mine.with_hatch / (self.safe.with_hatch + self.mine.with_hatch)
    }
}

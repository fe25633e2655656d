//! Where the moss allows pits.
//!
//! An explored room has no pit, and nor has a room next to one with no moss. Any other room next to
//! moss is a suspect, and gets one bit of a layout. The layouts are built up one mossy room at a time:
//! each new suspect adds a copy of every layout with a pit there too, up to the number of pits, and then
//! the layouts with no pit next to that moss are dropped. What is left is every set of suspects that
//! explains all the moss, and nothing else.

use super::journal::Journal;
use crate::model::grid::{Grid, Pos};
use crate::model::route::Ways;
use crate::model::work::Budget;

pub struct Pits {
    /// Rooms beside moss, each with a bit in a layout.
    pub suspects: Vec<Pos>,
    /// Every set of pits among the suspects that explains all the moss.
    pub layouts: Vec<u128>,
    pub site: Grid<Site>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    NoPit,
    Suspect(u8),
    /// No clue touches it. Pits that the moss does not call for lie among these.
    Remote,
}

impl Pits {
    pub fn new(journal: &Journal, clues: &[Pos], budget: &mut Budget) -> Option<Self> {
        let chart = &journal.chart;
        let mut site = Grid::new(chart.size(), Site::Remote);
        for &bare in clues.iter().filter(|&&clue| !journal.has_moss(clue)) {
            for room in chart.next_to(bare) {
                site[room] = Site::NoPit;
            }
        }
        for room in journal.explored() {
            site[room] = Site::NoPit;
        }
        let mut pits = Self { suspects: Vec::new(), layouts: vec![0], site };
        for &mossy in clues.iter().filter(|&&clue| journal.has_moss(clue)) {
            let mut sources = 0;
            for room in chart.next_to(mossy) {
                if pits.site[room] == Site::Remote {
                    pits.add_suspect(room, journal.pits, budget)?;
                }
                if let Site::Suspect(bit) = pits.site[room] {
                    sources |= 1 << bit;
                }
            }
            pits.layouts.retain(|layout| layout & sources != 0);
        }
        Some(pits)
    }

    fn add_suspect(&mut self, room: Pos, most_pits: usize, budget: &mut Budget) -> Option<()> {
        budget.spend(self.layouts.len())?;
        let bit = 1_u128.checked_shl(self.suspects.len() as u32)?;
        self.site[room] = Site::Suspect(self.suspects.len() as u8);
        self.suspects.push(room);
        for index in 0..self.layouts.len() {
            if (self.layouts[index].count_ones() as usize) < most_pits {
                self.layouts.push(self.layouts[index] | bit);
            }
        }
        Some(())
    }
}

//! What is known of a cell, in signs that are the same in every game. Safe is a green disc with a
//! tick, deadly is a red octagon, and whatever is not proved has a dashed rim.

use super::{Brush, shifted};
use crate::app::motion::Point;

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Safe,
    /// With the drawing of the danger, as in the rest.
    Deadly(&'static str),
    RuledOut(&'static str),
    /// What the player is looking for.
    Found(&'static str),
    /// It may be here, or is supposed to be.
    Perhaps(&'static str),
}

impl Sign {
    pub fn paint(self, at: Point, scale: f64, brush: &mut Brush) {
        match self {
            Self::Safe => brush.figure("safe", at, scale),
            Self::Deadly(art) => {
                brush.figure("deadly", at, scale);
                brush.figure(art, at, 0.76 * scale);
            }
            Self::RuledOut(art) => {
                brush.figure("blank", at, scale);
                brush.figure(art, at, 0.68 * scale);
                // Paled, as what is in full colour is really there.
                brush.figure("pale", at, scale);
                brush.figure("ruled-out", at, scale);
            }
            Self::Found(art) => {
                brush.figure("glory", at, 1.7 * scale);
                brush.figure(art, at, scale);
            }
            Self::Perhaps(art) => {
                brush.figure("haze", at, scale);
                brush.figure(art, at, 0.6 * scale);
            }
        }
    }

    /// Small, at the foot of a cell whose middle is taken.
    pub fn paint_as_badge(self, at: Point, brush: &mut Brush) {
        self.paint(shifted(at, 0.28, 0.28), 0.55, brush);
    }
}

/// The question mark at the shoulder of a sign.
pub fn paint_query(at: Point, scale: f64, brush: &mut Brush) {
    brush.figure("query", shifted(at, 0.27 * scale, -0.27 * scale), 0.55 * scale);
}

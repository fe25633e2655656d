//! The four ways out of the hunter's room, or of the last room of an arrow that is being traced.

use super::{Brush, Colour, Painting, Pen, Shape, vector};
use crate::app::motion::point;
use crate::app::passages::{self, Passage, beside};
use crate::model::action::Action;
use crate::model::grid::Dir;
use crate::model::scene::Move;

struct Exit {
    /// The last passage of the move.
    passage: Passage,
    colour: Colour,
    is_pointed_at: bool,
}

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let picture = painting.picture;
    let is_picking_a_room = picture.targets.is_some() && !picture.aiming;
    if painting.is_hero_moving() || painting.whole_step().is_some() || is_picking_a_room {
        return;
    }
    let exits: Vec<Exit> = painting.scene.moves.iter().filter_map(|way| Exit::of(painting, way)).collect();
    for exit in &exits {
        exit.paint_passage(brush);
    }
    // A passage that loops back has no room to mark. Two may share one, and no ring must cross a sign.
    let leading_away = || exits.iter().filter(|exit| exit.passage.end != painting.scene.hero);
    for exit in leading_away() {
        let width = if exit.is_pointed_at { 13.0 } else { 7.0 };
        brush.stroke(&Shape::circle(point(exit.passage.end), 37.0), Pen::solid(exit.colour, width));
    }
    for exit in leading_away() {
        let sharers = exits.iter().filter(|other| other.passage.end == exit.passage.end).count();
        exit.paint_sign(painting, sharers > 1, brush);
    }
}

impl Exit {
    fn of(painting: &Painting, way: &Move) -> Option<Self> {
        let picture = painting.picture;
        let is_on_offer = match way.action {
            Action::Step(_) => !picture.aiming,
            shot => picture.aiming && picture.moves.iter().all(|&(drawn, _)| drawn != shot),
        };
        if !is_on_offer {
            return None;
        }
        let passage = passages::taken(painting.scene, &way.action.dirs()).pop()?;
        let colour = match passage.exit {
            Dir::N => Colour::North,
            Dir::E => Colour::East,
            Dir::S => Colour::South,
            _ => Colour::West,
        };
        Some(Self { passage, colour, is_pointed_at: picture.pointed == Some(way.action) })
    }

    /// Where it leaves by one edge and comes in by the other, both stubs end in the same knob.
    fn paint_passage(&self, brush: &mut Brush) {
        let width = if self.is_pointed_at { 22.0 } else { 15.0 };
        brush.stroke(&Shape::legs(&self.passage.legs), Pen::solid(self.colour, width));
        for &crossing in &self.passage.crossings {
            brush.disc(crossing, 16.0, self.colour);
        }
    }

    /// Marks the room with the key that leads there: at its door, if its middle is taken.
    fn paint_sign(&self, painting: &Painting, shares_room: bool, brush: &mut Brush) {
        let picture = painting.picture;
        let room = self.passage.end;
        let tile = painting.scene.tiles[room];
        let has_contents = tile.moss || tile.blood || tile.figure.is_some();
        let is_marked = picture.reach.iter().any(|&(at, _)| at == room) || picture.odds_at(room).is_some();
        let mut place = point(room);
        let mut scale = 1.0;
        if shares_room || has_contents || is_marked {
            place = beside(room, self.passage.arrival, -0.42);
            scale = 0.7;
        }
        let facing = vector(self.passage.exit);
        if picture.aiming {
            brush.turned_figure("sight", place, 0.58 * scale, facing);
        } else {
            brush.disc(place, 21.0 * scale, self.colour);
            brush.turned_figure("pointer", place, 0.4 * scale, facing);
        }
    }
}

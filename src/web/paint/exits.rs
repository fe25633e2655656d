//! The four ways out of the hunter's room, or of the last room of an arrow that is being traced.

use super::{Brush, Colour, Painting, Pen, Shape, vector};
use crate::app::motion::point;
use crate::app::passages::{self, Passage, beside};
use crate::model::action::Action;
use crate::model::grid::{Dir, Pos};
use crate::model::scene::{Ground, Move};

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
    let mut exits: Vec<Exit> =
        painting.scene.moves.iter().filter_map(|way| Exit::of(painting, way)).collect();
    exits.sort_by_key(|exit| exit.passage.legs.len());
    // Two passages into one room take the colour and the sign of the shorter.
    let shortest_to = |room: Pos| exits.iter().find(|exit| exit.passage.end == room);
    for exit in &exits {
        exit.paint_passage(shortest_to(exit.passage.end).unwrap_or(exit).colour, brush);
    }
    // A passage that loops back has no room to mark.
    let rooms = painting.scene.tiles.size().select(&|at| at != painting.scene.hero);
    for exit in rooms.into_iter().filter_map(shortest_to) {
        let width = if exit.is_pointed_at { 13.0 } else { 7.0 };
        brush.stroke(&Shape::circle(point(exit.passage.end), 37.0), Pen::solid(exit.colour, width));
        exit.paint_sign(painting, brush);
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
    fn paint_passage(&self, colour: Colour, brush: &mut Brush) {
        let width = if self.is_pointed_at { 22.0 } else { 15.0 };
        brush.stroke(&Shape::legs(&self.passage.legs), Pen::solid(colour, width));
        for &crossing in &self.passage.crossings {
            brush.disc(crossing, 16.0, colour);
        }
    }

    /// Marks the room with the key that leads there: at its door, if its middle is taken.
    fn paint_sign(&self, painting: &Painting, brush: &mut Brush) {
        let picture = painting.picture;
        let room = self.passage.end;
        let tile = painting.scene.tiles[room];
        // Even an empty room is a clue, once it has been explored.
        let has_contents = tile.ground == Ground::ExploredRoom || tile.figure.is_some();
        let is_marked = picture.reach.iter().any(|&(at, _)| at == room) || picture.odds_at(room).is_some();
        let mut place = point(room);
        let mut scale = 1.0;
        if has_contents || is_marked {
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

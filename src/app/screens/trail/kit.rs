//! Which controls a board of the Trail has. Comments in `assets/trail/` say so, by the buttons' ids:
//! `# brings: undo hint` adds them from that board on, and `# without: sweep` leaves one out of a single
//! board. `# teaches: flag` brings a button and marks it, on a board where it is the move to make at once.
//! The word `figures` stands for the counts and the par under the title.

use crate::app::input::command::Command;
use crate::app::intent::Intent;
use crate::app::screens::parts::buttons;
use crate::app::table::Table;
use crate::app::view::Button;
use crate::games::game::Kind;
use crate::model::action::Action;
use crate::model::message::Message;
use crate::model::spec::Control;

const FIGURES: &str = "figures";
const FLAG: &str = "flag";

pub struct Kit {
    is_first_board: bool,
    /// What this board and those before it have brought.
    brought: Vec<&'static str>,
    taught: Vec<&'static str>,
    left_out: Vec<&'static str>,
}

impl Kit {
    pub fn of(kind: Kind, index: usize) -> Self {
        let files: Vec<&str> = kind.workshop().trail.split("\n---").take(index + 1).collect();
        Self {
            is_first_board: index == 0,
            brought: files
                .iter()
                .flat_map(|file| [words_after("# brings:", file), words_after("# teaches:", file)].concat())
                .collect(),
            taught: words_after("# teaches:", files[index]),
            left_out: words_after("# without:", files[index]),
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.brought.contains(&id) && !self.left_out.contains(&id)
    }

    pub fn has_figures(&self) -> bool {
        self.has(FIGURES)
    }

    /// Whether this board teaches the flag, and one has been planted on a mine.
    pub fn has_used_new_flag(&self, table: &Table) -> bool {
        self.taught.contains(&FLAG) && table.scene().tiles.values().iter().any(|tile| tile.is_flagged_mine())
    }

    /// The part of a full game's row that is on show.
    pub fn row(&self, table: &Table, has_struggled: bool) -> Vec<Button> {
        if self.is_first_board && table.is_fresh() && !has_struggled {
            return Vec::new();
        }
        let mut row = buttons::full_row(table);
        row.retain(|button| self.shows(button, table, has_struggled));
        for button in &mut row {
            if self.taught.contains(&button.id.as_str()) && !self.has_used_new_flag(table) {
                button.state = "new";
            }
            // Until the mines are counted under the title, the count of flags is taken for theirs.
            if button.id == FLAG && !self.has_figures() {
                button.badge = Message::NONE;
            }
        }
        row
    }

    fn shows(&self, button: &Button, table: &Table, has_struggled: bool) -> bool {
        // Whatever the coach advises is lit.
        let is_wanted = self.has(&button.id) || button.is_lit;
        match button.intent {
            Intent::Command(Command::Undo | Command::Redo | Command::Hint, _) => is_wanted || has_struggled,
            Intent::Command(Command::Verb(Control::Use(tool)), _) => {
                let action = Action::Use(tool);
                // A tool that has been spent keeps its place.
                let is_supplied =
                    table.known().badge(action) != 0.into() || table.session().moves().contains(&action);
                is_supplied && (is_wanted || table.scene().last_resort == Some(action))
            }
            _ => is_wanted,
        }
    }
}

fn words_after(start: &str, file: &'static str) -> Vec<&'static str> {
    file.lines().filter_map(|line| line.strip_prefix(start)).flat_map(str::split_whitespace).collect()
}

//! Puzzles: the overview of ratings and themes, and one puzzle after another at the table.

mod course;
pub mod find;
mod judging;
mod overview;
mod practice;
mod practice_view;
mod quiz;
mod recent;
pub mod stock;
pub mod supply;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use course::example_address;
pub use overview::{Overview, OverviewIntent};
pub use practice::{Practice, PracticeIntent};

use super::CurrentScreen;
use crate::app::context::Context;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::msg;
use course::Course;

/// `#puzzles` is the overview and `#puzzles-bugs` one of its tabs. `#puzzles/CODE` is one puzzle, and
/// `#bugs-puzzles` a game's course, which may go on with a theme, `example-` and a theme, or `streak`.
pub async fn open(game: Option<Kind>, detail: &str, context: &Context) -> Result<CurrentScreen, Refusal> {
    let Some(kind) = game else {
        if detail.is_empty() {
            return Ok(CurrentScreen::Puzzles(Overview::new(context)));
        }
        if let Some(kind) = Kind::from_word(detail) {
            return Ok(CurrentScreen::Puzzles(Overview::of(kind, context)));
        }
        return Ok(Practice::show(Course::Linked, find::posed_in(detail).await?, context));
    };
    let course = Course::named(kind, detail, &context.library);
    let posed = course.next_puzzle(kind, context).await?;
    Ok(Practice::show(course, posed, context))
}

/// The next misstep that is due, or else the overview.
pub async fn open_missteps(context: &Context) -> Result<CurrentScreen, Refusal> {
    let mut due = context.library.missteps_due();
    while let Some(misstep) = due.pop() {
        match find::posed_by_misstep(&misstep.code, misstep.times_solved).await {
            Ok(posed) => {
                return Ok(Practice::show(
                    Course::Missteps { misstep, others_due: due.len() },
                    posed,
                    context,
                ));
            }
            // One that makes no puzzle must not block the rest.
            Err(_) => {
                context.library.retire_misstep(&misstep);
                context.notify(msg!("missteps-dropped"));
            }
        }
    }
    Ok(CurrentScreen::Puzzles(Overview::new(context)))
}

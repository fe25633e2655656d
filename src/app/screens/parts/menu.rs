//! The groups of the menu that every whole game has.

use super::panel::phase;
use crate::app::context::Context;
use crate::app::dialogs::DialogKind;
use crate::app::dialogs::share::Share;
use crate::app::input::command::Command;
use crate::app::route::Section;
use crate::app::table::Table;
use crate::app::view::{Button, MenuGroup, Phase};
use crate::model::message::msg;
use crate::model::spec::Control;
use crate::record::{code, title};

/// The ways of getting help that have no button on the screen.
pub fn coach(table: &Table) -> MenuGroup {
    let has_coach = table.known().lacks_coach().is_none();
    let mut buttons = Vec::new();
    if phase(table) == Phase::Play {
        buttons.extend(pencil(table));
        if has_coach {
            let odds = Button::new("menu-odds", msg!("command-odds"), Command::Verb(Control::Odds));
            buttons.push(odds.icon("i-odds").pressed(table.shows_odds()));
            buttons.push(Button::new("menu-why", msg!("command-why"), Command::Why).icon("i-why"));
        }
    }
    if has_coach {
        buttons.push(Button::new("menu-watch", msg!("page-watch"), Command::Watch).icon("i-play"));
    }
    MenuGroup { title: msg!("menu-coach"), buttons }
}

/// `None` in a game with nothing to mark.
pub fn pencil(table: &Table) -> Option<Button> {
    let button = Button::new("menu-pencil", msg!("command-pencil"), Command::Verb(Control::Pencil));
    (!table.session().spec().pencil_marks.is_empty()).then(|| button.icon("i-pencil"))
}

pub fn start_over(table: &Table) -> Button {
    let has_moves = !table.session().moves().is_empty();
    Button::new("menu-start-over", msg!("menu-start-over"), Command::StartOver)
        .icon("i-undo")
        .enabled(has_moves)
}

pub fn edit(table: &Table, board_title: Option<&str>) -> Button {
    let link = title::link(code::encode(table.session().setup(), &[]), board_title);
    Button::visit("menu-edit", msg!("page-edit"), Section::Edit.address(None, &link)).icon("i-board")
}

/// `challenge` is what a friend is sent to play the same board.
pub fn sharing(table: &Table, challenge: Share, board_title: Option<&str>, context: &Context) -> MenuGroup {
    let replay = Share::replay(table.session(), board_title, context);
    let button =
        |id, share: Share| Button::new(id, share.title.clone(), DialogKind::Share(share)).icon("i-share");
    let buttons = vec![button("menu-challenge", challenge), button("menu-replay", replay)];
    MenuGroup { title: msg!("page-share"), buttons }
}

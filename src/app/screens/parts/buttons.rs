//! The buttons that work a table.

use crate::app::context::Context;
use crate::app::input::command::Command;
use crate::app::intent::Intent;
use crate::app::screens::puzzles::example_address;
use crate::app::table::{Input, Mode, ProofPage, Reviewing, Table, Tool};
use crate::app::view::{Button, CardView, Controls, Look};
use crate::model::action::Action;
use crate::model::advice::Grade;
use crate::model::grid::Dir;
use crate::model::message::{Message, msg};
use crate::model::proof::Technique;
use crate::model::spec::{Control, Verb};

pub const KEEP_FLAGGING: &str = "keep-flagging";

/// The controls of a whole game. What follows its end is for each screen to say.
pub fn for_game(table: &Table, context: &Context, when_over: impl FnOnce() -> Controls) -> Controls {
    if let Some(controls) = in_proof(table) {
        return controls;
    }
    match table.mode() {
        Mode::Reviewing(reviewing) => in_review(table, reviewing),
        Mode::Watching(_) => while_watching(),
        Mode::Playing { .. } if !table.is_over() => in_play(table, full_row(table), context),
        Mode::Playing { .. } | Mode::Ended(_) => when_over(),
    }
}

/// Undo, the game's own verbs and Hint. Redo is there once there is something to redo.
pub fn full_row(table: &Table) -> Vec<Button> {
    let mut row = vec![undo(table)];
    let session = table.session();
    if session.moves().len() < session.history().len() {
        row.push(Button::new("redo", msg!("command-redo"), Command::Redo).icon("i-redo"));
    }
    row.extend(verbs(table).map(|each| verb(table, each)));
    row.extend(hint(table));
    row
}

/// A row of buttons, with whatever else the table's mode calls for.
pub fn in_play(table: &Table, mut buttons: Vec<Button>, context: &Context) -> Controls {
    if let Some(controls) = in_proof(table) {
        return controls;
    }
    if let Some(Input::Tracing(_)) = table.mode().input() {
        buttons = vec![
            Button::new("take-back", msg!("trace-take-back"), Command::Undo).icon("i-undo"),
            Button::new("cancel", msg!("trace-cancel"), Command::Cancel).icon("i-close"),
            Button::new("loose", msg!("trace-loose"), Command::Next).icon("i-shoot").primary(),
        ];
    }
    for button in &mut buttons {
        if let Intent::Command(command, _) = button.intent {
            button.cap = context.settings.keymap.cap_for(command);
        }
    }
    let pad = if context.settings.pad { pad(table) } else { Vec::new() };
    Controls { links: mode_link(table).into_iter().collect(), buttons, pad, ..Controls::default() }
}

/// The viewer's own row, while there is a page to turn and no tool is in hand.
pub fn in_proof(table: &Table) -> Option<Controls> {
    let mode = table.mode();
    let viewer = mode.viewer()?;
    let is_hint = mode.hint().is_some();
    let has_pages = is_hint || viewer.length() > 1 || viewer.page() == ProofPage::Glimpse;
    if !has_pages || mode.is_aiming() || matches!(mode, Mode::Watching(_)) {
        return None;
    }
    let next = if viewer.page() == ProofPage::Glimpse {
        Button::new("proof-next", msg!("proof-show"), Command::NextStep)
    } else if !viewer.is_at_end() {
        Button::new("proof-next", msg!("proof-next"), Command::NextStep)
    } else if let Some(hint) = mode.hint() {
        let label = if hint.is_told() { msg!("page-done") } else { msg!("page-show-move") };
        Button::new("proof-next", label, Command::NextStep)
    } else {
        Button::new("proof-next", msg!("page-done"), Command::Cancel)
    };
    let mut buttons = Vec::new();
    // Done closes it too.
    if next.label != msg!("page-done") {
        buttons.push(Button::new("proof-close", msg!("page-close"), Command::Cancel).icon("i-close"));
    }
    if viewer.length() > 1 {
        let has_earlier = matches!(viewer.page(), ProofPage::Step(1..));
        let back = Button::new("proof-back", msg!("proof-back"), Command::PreviousStep);
        buttons.push(back.icon("i-up").state("w").enabled(has_earlier));
    }
    buttons.push(next.primary());
    let mut links = Vec::new();
    if is_hint && viewer.length() > 2 && !viewer.is_at_end() {
        links.push(Button::new("skip", msg!("page-skip-reasons"), Command::ShowMove).look(Look::Link));
    }
    Some(Controls { buttons, links, ..Controls::default() })
}

/// A win has one next step. A loss also has the way back, and the review that says what went wrong.
pub fn after_ending(table: &Table, next: Button, links: Vec<Button>) -> Controls {
    let has_moves = !table.session().moves().is_empty();
    let review = Button::new("review", msg!("page-review"), Command::Review).enabled(has_moves);
    let mut controls = Controls::default();
    if table.stars().is_some() {
        controls.buttons = vec![next.primary()];
        controls.links = [vec![review], links].concat();
        controls.links.extend(table.techniques_of_win().last().map(|technique| practise(table, technique)));
    } else {
        controls.buttons = vec![undo(table), review.icon("i-why").lit(has_moves), next.primary()];
        if table.has_counterexample() {
            let label = msg!("strict-flip", real = table.shows_counterexample());
            controls.links.push(Button::new("flip", label, Command::Why));
        }
        controls.links.extend(links);
    }
    controls.links = controls.links.into_iter().map(|link| link.look(Look::Link)).collect();
    controls
}

/// Leads to the worked example of a technique, and from there to its puzzles.
fn practise(table: &Table, technique: &Technique) -> Button {
    let label = msg!("puzzles-practise-theme", name = technique.name());
    let address = example_address(table.session().setup().kind(), technique.id);
    Button::visit("practise", label, address).look(Look::Link)
}

pub fn undo(table: &Table) -> Button {
    let has_moves = !table.session().moves().is_empty();
    Button::new("undo", msg!("command-undo"), Command::Undo).icon("i-undo").enabled(has_moves)
}

/// `None` in a game that has no coach.
pub fn hint(table: &Table) -> Option<Button> {
    let has_coach = table.known().lacks_coach().is_none();
    has_coach.then(|| Button::new("hint", msg!("command-hint"), Command::Hint).icon("i-hint"))
}

/// The verbs that get a button. Staying is a tap on the hero, and the pencil and the odds are in the menu.
pub fn verbs(table: &Table) -> impl Iterator<Item = &'static Verb> {
    table.session().spec().verbs.iter().filter(|verb| match verb.control {
        Control::Use(tool) => table.known().has(tool) && !(tool.is_gamble && table.known().is_strict()),
        Control::Hurry | Control::Aim => true,
        Control::Stay | Control::Odds | Control::Pencil => false,
    })
}

pub fn verb(table: &Table, verb: &Verb) -> Button {
    let id = verb.icon.trim_start_matches("i-");
    let button = Button::new(id, verb.label.into(), Command::Verb(verb.control))
        .icon(verb.icon)
        .about(verb.about.map(Message::from).into());
    match verb.control {
        Control::Use(tool) => {
            let action = Action::Use(tool);
            // A gamble's badge is its odds, which show only when they are asked for.
            let shows_badge = !tool.is_gamble || table.shows_odds();
            button
                .badge(if shows_badge { table.known().badge(action) } else { Message::NONE })
                .enabled(table.scene().legal(action).is_some())
                .lit(table.advised() == Some(action))
        }
        Control::Aim => button
            .badge(table.scene().supply().map(Message::from).into())
            .pressed(table.mode().is_aiming())
            .lit(table.advised().is_some_and(Action::is_aimed)),
        Control::Hurry => button.enabled(table.known().auto_step().is_ok()),
        Control::Stay | Control::Odds | Control::Pencil => button,
    }
}

fn mode_link(table: &Table) -> Option<Button> {
    let is_armed = matches!(table.mode().input(), Some(Input::Armed(Tool::Aim)));
    let link = if table.game_uses_flags() && is_armed {
        Button::new(KEEP_FLAGGING, msg!("aim-lock"), Command::KeepFlagging)
    } else if table.is_paused() {
        Button::new("stop-pausing", msg!("travel-stop-pausing"), Intent::StopPausing)
    } else {
        return None;
    };
    Some(link.look(Look::Link))
}

/// `None` unless a cell with something to offer is being held.
pub fn card(table: &Table) -> Option<CardView> {
    let card = table.card().filter(|card| card.has_buttons())?;
    let at = card.at;
    let mut buttons = Vec::new();
    if card.can_ask {
        buttons.push(Button::new("card-why", msg!("command-why"), Command::Why).icon("i-why"));
    }
    for mark in card.marks {
        let button = Button::new(
            &format!("card-{}", mark.word),
            msg!("card-mark", mark = mark.word),
            Command::Mark { at, mark },
        );
        buttons.push(button.icon("i-pencil").pressed(table.mark_at(at) == Some(mark)));
    }
    if card.can_aim {
        let aims = table.session().spec().verbs.iter().filter(|verb| verb.control == Control::Aim);
        let command = Command::Point { at, aimed: true };
        buttons.extend(aims.map(|verb| Button::new("card-aim", verb.label.into(), command).icon(verb.icon)));
    }
    Some(CardView { at, keeps_off_board: card.shows_preview, buttons })
}

fn pad(table: &Table) -> Vec<Button> {
    let spec = table.session().spec();
    let mut pad = Vec::new();
    for &dir in spec.steps {
        let button = arrow(&format!("pad-{}", dir.word()), msg!("compass", dir = dir.word()), dir);
        pad.push(button.lit(table.advised() == Some(Action::Step(dir))));
    }
    for verb in spec.verbs.iter().filter(|verb| verb.control == Control::Stay) {
        let button = Button::new("pad-stay", Message::NONE, Command::Verb(verb.control));
        pad.push(button.icon(verb.icon).named(verb.label.into()).lit(table.advised() == Some(Action::Stay)));
    }
    pad
}

fn arrow(id: &str, name: Message, dir: Dir) -> Button {
    Button::new(id, Message::NONE, Command::Step(dir)).icon("i-up").named(name).state(dir.word())
}

fn while_watching() -> Controls {
    let buttons = vec![
        Button::new("follow", msg!("page-step-by-step"), Command::Follow),
        Button::new("take-over", msg!("page-take-over"), Command::Cancel).primary(),
    ];
    Controls { buttons, ..Controls::default() }
}

fn in_review(table: &Table, reviewing: &Reviewing) -> Controls {
    let replay = Button::new("replay", Message::NONE, Command::Replay)
        .icon(if reviewing.is_replaying { "i-pause" } else { "i-play" })
        .named(msg!("page-replay"))
        .pressed(reviewing.is_replaying);
    let tools = [
        replay,
        arrow("earlier", msg!("page-previous-move"), Dir::W),
        arrow("later", msg!("page-next-move"), Dir::E),
    ];
    let has_coach = table.known().lacks_coach().is_none();
    let mut links = Vec::new();
    if !reviewing.comment.steps.is_empty() && reviewing.answer.is_none() {
        links.push(Button::new("show-proof", msg!("proof-open"), Command::Hint).look(Look::Link));
        links.extend(reviewing.comment.missed.map(|technique| practise(table, technique)));
    }
    Controls {
        links,
        tools: tools.map(|tool| tool.look(Look::Plain)).into(),
        timeline: timeline(reviewing),
        buttons: vec![
            Button::new(
                "done",
                if reviewing.answer.is_some() { msg!("page-close") } else { msg!("page-done") },
                Command::Cancel,
            ),
            Button::new("watch", msg!("page-watch"), Command::Watch).enabled(has_coach),
            Button::new("retry", msg!("page-retry"), Command::Retry).primary(),
        ],
        ..Controls::default()
    }
}

fn timeline(reviewing: &Reviewing) -> Vec<Button> {
    /// Only a stretch of a very long game gets buttons. It slides along with the move on show.
    const EACH_SIDE: usize = 60;
    let verdicts = &reviewing.review.verdicts;
    let chip = |index: usize| {
        let grade = verdicts[index].grade;
        // As in chess.
        let sign = match grade {
            Grade::Blunder => "??",
            Grade::NeedlessRisk => "?",
            Grade::ForcedRisk => "~",
            Grade::Unknown => "…",
            Grade::Sound => "",
        };
        let text = format!("{}{sign}", index + 1);
        let name =
            msg!("page-graded-move", text = text.clone(), grade = msg!("review-grade", grade = grade.word()));
        Button::new(&format!("move-{index}"), text.into(), Command::Inspect(index))
            .named(name)
            .state(grade.word())
            .lit(index == reviewing.index)
    };
    let first = reviewing.index.saturating_sub(EACH_SIDE);
    let end = verdicts.len().min(reviewing.index + EACH_SIDE);
    (first..end).map(chip).collect()
}

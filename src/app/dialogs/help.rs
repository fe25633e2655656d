//! The help, made from the game's spec and the player's own keys.

use crate::app::input::command::Command;
use crate::app::input::keys::{Keymap, bindings, cap_of, code_of};
use crate::app::route::Section;
use crate::app::view::{Block, Button, DialogView};
use crate::games::game::Kind;
use crate::model::grid::Dir;
use crate::model::message::{Joint, Message, msg};
use crate::model::spec::{Control, Spec, Travel};

const LETTER_ROWS: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM,./"];

pub fn view(kind: Kind, keymap: &Keymap) -> DialogView {
    let spec = kind.spec();
    let mut more = vec![
        Block::Text(msg!("help-modes")),
        Block::Text(spec.strictness()),
        Block::Text(msg!("help-expert")),
    ];
    let options = spec.options[1..].iter().filter_map(|option| option.wording);
    more.extend(options.map(|wording| Block::Text(wording.explained())));
    more.extend([Block::Text(msg!("help-every-day")), Block::Text(msg!("help-library"))]);
    let keys = vec![
        Block::Keyboard(LETTER_ROWS.iter().map(|letters| key_row(keymap, spec, letters)).collect()),
        Block::Note(msg!("help-by-position")),
        Block::Text(other_keys(keymap, spec)),
    ];
    let lesson = Button::visit("lesson", msg!("help-lesson"), Section::Lesson.address(Some(kind), ""));
    let blocks = vec![
        Block::Legend(spec.help),
        Block::Text(msg!("help-hold", game = spec.word)),
        Block::Text(msg!("help-guard").then((spec.travel != Travel::Nothing).then(|| msg!("help-pause")))),
        Block::Text(msg!("help-stars", game = spec.word)),
        Block::Row(vec![lesson.primary()]),
        Block::Heading(msg!("help-keys")),
        Block::Section(kind, keys),
        Block::Details(msg!("help-more"), more),
    ];
    DialogView { id: "help", title: msg!("help-title"), blocks }
}

fn key_row(keymap: &Keymap, spec: &Spec, letters: &str) -> Vec<(String, Message)> {
    let codes = letters.chars().map(code_of);
    codes.map(|code| (cap_of(&code).to_owned(), job_of(&code, keymap, spec).into())).collect()
}

fn job_of(code: &str, keymap: &Keymap, spec: &Spec) -> Option<Message> {
    if keymap.letters_off {
        return None;
    }
    let binding = keymap.binding_at(code)?;
    match binding.command {
        Command::Step(dir) if spec.steps.contains(&dir) => Some(arrow(dir).into()),
        _ => binding.name_in(spec),
    }
}

/// The variation selector keeps phones from drawing an arrow as an emoji.
fn arrow(dir: Dir) -> &'static str {
    match dir {
        Dir::N => "↑",
        Dir::E => "→",
        Dir::S => "↓",
        Dir::W => "←",
        Dir::NE => "↗\u{fe0e}",
        Dir::SE => "↘\u{fe0e}",
        Dir::SW => "↙\u{fe0e}",
        Dir::NW => "↖\u{fe0e}",
    }
}

/// The keys that the picture has no place for.
fn other_keys(keymap: &Keymap, spec: &Spec) -> Message {
    let is_pictured = |code: &String| LETTER_ROWS.concat().chars().any(|letter| code_of(letter) == *code);
    let own = bindings().into_iter().filter_map(|binding| {
        let code = keymap.custom.get(binding.id).filter(|code| !is_pictured(code) && !keymap.letters_off)?;
        Some(msg!("help-own-key", key = cap_of(code).to_owned(), job = binding.name_in(spec)?))
    });
    let job = |control| spec.verbs.iter().find(|verb| verb.control == control).map(|verb| verb.label);
    let fixed = [
        Some(msg!("help-step-keys")),
        job(Control::Aim).map(|job| msg!("help-shift", job)),
        job(spec.space_bar).map(|job| msg!("help-space", job)),
        Some(msg!("help-other-keys")),
    ];
    Message::list(Joint::Spaces, own.chain(fixed.into_iter().flatten()))
}

//! The help, made from the game's spec and the player's own keys.

use crate::app::command::Command;
use crate::app::keys::{Keymap, bindings, cap_of, code_of};
use crate::app::page::Page;
use crate::app::page::intent::Intent;
use crate::app::page::view::{Block, Button, Look};
use crate::app::place::Wing;
use crate::model::grid::Dir;
use crate::model::message::{Joint, Message, msg};
use crate::model::spec::{Control, Spec};

const LETTER_ROWS: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM,."];

impl Page {
    pub(super) fn help(&self) -> Option<Vec<Block>> {
        let kind = self.play.as_ref()?.setup().kind();
        let (spec, keymap) = (kind.spec(), &self.settings.keymap);
        let lesson =
            Button::new("lesson", msg!("help-lesson"), Intent::Visit(Wing::Lesson.address(Some(kind), "")));
        let mut blocks = vec![
            Block::Legend(spec.help),
            Block::Text(msg!("help-reach")).only_if(!spec.pencil_marks.is_empty()),
            Block::Text(msg!("help-modes")),
            Block::Text(spec.strictness()),
            Block::Text(msg!("help-expert")),
            Block::Text(msg!("help-why", game = spec.word)),
            Block::Text(msg!("help-pencil")).only_if(!spec.pencil_marks.is_empty()),
            Block::Text(msg!("help-stars", game = spec.word)),
        ];
        let options = spec.options[1..].iter().filter_map(|option| option.wording);
        blocks.extend(options.map(|wording| Block::Text(wording.explained())));
        blocks.extend([
            Block::Text(msg!("help-every-day")),
            Block::Text(msg!("help-library")),
            Block::Row(vec![lesson.look(Look::Primary)]),
            Block::Heading(msg!("help-keys")),
            Block::Keyboard(LETTER_ROWS.iter().map(|letters| key_row(keymap, spec, letters)).collect()),
            Block::Text(other_keys(keymap, spec)),
        ]);
        Some(blocks)
    }
}

fn key_row(keymap: &Keymap, spec: &Spec, letters: &str) -> Vec<(String, Message)> {
    let key = |code: String| {
        let job = keymap.binding_at(&code).filter(|_| !keymap.letters_off).and_then(|binding| match binding
            .command
        {
            Command::Step(dir) if spec.steps.contains(&dir) => Some(arrow(dir).into()),
            _ => binding.name_in(spec),
        });
        (cap_of(&code).to_owned(), job.into())
    };
    letters.chars().map(code_of).map(key).collect()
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

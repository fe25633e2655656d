//! A cell's card: what can be done with the cell that is being held, and what its clue covers.

use super::{Input, Overlay, Table, Tone};
use crate::app::input::command::{Command, Device, Press};
use crate::model::action::Refusal;
use crate::model::answer::About;
use crate::model::grid::{Pos, merge};
use crate::model::message::{Message, msg};
use crate::model::scene::Clue;
use crate::model::spec::{Control, PencilMark};

pub struct Card {
    pub at: Pos,
    pub can_ask: bool,
    /// The cell can be flagged or shot at.
    pub can_aim: bool,
    pub marks: &'static [PencilMark],
    pub shows_preview: bool,
}

impl Card {
    pub fn has_buttons(&self) -> bool {
        self.can_ask || self.can_aim || !self.marks.is_empty()
    }
}

impl Table {
    pub fn card(&self) -> Option<Card> {
        let Input::Card { at, .. } = *self.mode.input()? else { return None };
        let is_unseen = self.scene.tiles[at].is_unseen();
        let marks = self.session.spec().pencil_marks;
        // Where nothing is hidden, the questions are about moves.
        let is_open_question =
            if marks.is_empty() { self.scene.move_at(at, false).is_some() } else { is_unseen };
        Some(Card {
            at,
            can_ask: is_open_question && self.known().lacks_coach().is_none() && !self.is_puzzle(),
            can_aim: is_unseen && self.can_aim_at(at),
            marks: if is_unseen { marks } else { &[] },
            shows_preview: self.has_preview(at),
        })
    }

    fn has_preview(&self, at: Pos) -> bool {
        self.scene.move_at(at, false).is_some_and(|action| self.known().preview(action).is_some())
    }

    pub(super) fn open_card(&mut self, at: Pos) {
        let was_exploring = self.is_exploring();
        self.request = None;
        self.mode.set_input(Input::Card { at, was_exploring });
        let Some(card) = self.card() else { return };
        self.say(msg!("explore-cell", name = self.picture(None).cell(at).name()), Tone::Plain);
        let mut covered = Vec::new();
        for (cell, _) in self.known().reach(at) {
            merge(&mut covered, &[cell]);
        }
        if !covered.is_empty() {
            self.speak_last(msg!("clue-reach", at, cells = &covered));
        }
        self.words.caption = self.card_caption(&card);
        // It costs stars, which nobody expects of a question.
        if card.can_ask && !self.has_had_help {
            self.say_also(msg!("card-why-is-help", game = self.session.spec().word));
        }
    }

    fn card_caption(&self, card: &Card) -> Message {
        let caption = if card.shows_preview { msg!("card-preview") } else { self.meaning_of_clues(card.at) };
        if !card.has_buttons() && !card.shows_preview && !caption.is_empty() {
            return caption.then(msg!("card-tap-to-clear"));
        }
        if card.marks.is_empty() {
            return caption;
        }
        let is_far = card.at.distance(self.scene.hero) > 1 && !self.is_puzzle();
        let flag = (self.game_uses_flags() && is_far && !card.can_aim).then(|| msg!("card-flag-is-far"));
        caption.then(msg!("card-pencils")).then(flag)
    }

    fn meaning_of_clues(&self, at: Pos) -> Message {
        let mut clues: Vec<Clue> = self.known().reach(at).into_iter().map(|(_, clue)| clue).collect();
        clues.dedup();
        let meanings = clues.iter().map(|&clue| self.meaning_of(clue, at)).fold(Message::NONE, Message::then);
        meanings.then(clues.contains(&Clue::Blood).then(|| msg!("card-one-clue")))
    }

    fn meaning_of(&self, clue: Clue, at: Pos) -> Message {
        match clue {
            Clue::Number => msg!("card-number", count = self.scene.tiles[at].count.unwrap_or(0)),
            Clue::Ring => msg!("card-ring", steps = self.scene.tiles[at].distance.unwrap_or(0)),
            Clue::Moss => msg!("card-moss"),
            Clue::Blood => msg!("card-blood"),
            Clue::NoBlood => msg!("card-no-blood"),
        }
    }

    /// Whatever comes next closes the card.
    pub(super) fn with_card_open(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        let Some(&Input::Card { at, was_exploring }) = self.mode.input() else { return Ok(()) };
        let has_buttons = self.card().is_some_and(|card| card.has_buttons());
        self.mode.set_cursor(was_exploring.then_some(at));
        self.tell_position(&[]);
        match command {
            Command::Why => {
                self.check_has_coach()?;
                self.ask(About::Cell(at));
                Ok(())
            }
            Command::Verb(Control::Pencil) => self.cycle_mark(at),
            // The card was a first gesture, so Strict asks for no further tap.
            Command::Point { at: target, aimed: true } if target == at => {
                self.point(at, true, Press { device: Device::Mouse, ..press })
            }
            // The board has just shown what this move does.
            Command::Point { at: target, aimed: false } if target == at && self.has_preview(at) => {
                self.in_play(command, press)
            }
            // With no card to close, a tap looks like a move. One that may be a risk is asked for again.
            Command::Point { at: target, aimed: false } if !has_buttons && target != at => {
                if self.scene.tiles[target].footing.is_safe() {
                    return self.in_play(command, press);
                }
                if self.scene.move_at(target, false).is_some() {
                    self.mode.set_overlay(Overlay::Wanted(target));
                    self.say(msg!("card-tap-again"), Tone::Plain);
                }
                Ok(())
            }
            Command::Cancel | Command::Next => Ok(()),
            // A tap beside the card is meant to close it.
            _ if command.picks_a_move() => Ok(()),
            _ => self.in_play(command, press),
        }
    }
}

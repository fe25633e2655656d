//! A puzzle's panel and menu.

use super::course::{Course, example_address};
use super::overview::tab_address;
use super::practice::{Practice, PracticeIntent};
use crate::app::context::Context;
use crate::app::dialogs::DialogKind;
use crate::app::dialogs::share::Share;
use crate::app::input::command::Command;
use crate::app::intent::Intent;
use crate::app::route::Section;
use crate::app::screens::Screen;
use crate::app::screens::parts::{buttons, menu, panel};
use crate::app::view::{Button, Controls, Look, MenuGroup, Panel, Phase};
use crate::model::message::{Message, msg};
use crate::model::puzzle::Task;
use crate::model::scene::MeterKind;
use crate::model::spec::{Control, Verb};

impl Practice {
    pub(super) fn panel(&self, context: &Context) -> Panel {
        let table = &self.quiz.table;
        let mut subtitle = self.standing();
        subtitle.extend(panel::figures(table, &[MeterKind::Total]));
        let bare = panel::bare(table, panel::caption(table, self.quiz.question(), None), context);
        Panel {
            title: self.title(),
            subtitle,
            title_intent: Some(Intent::Visit(tab_address(self.quiz.kind()))),
            phase: if self.may_go_on() { Phase::Over } else { Phase::Play },
            busy: (table.is_thinking() || self.quiz.is_judging()).then(|| msg!("page-thinking")),
            controls: if self.may_go_on() {
                self.ending_controls(context)
            } else {
                self.play_controls(context)
            },
            ..bare
        }
    }

    fn title(&self) -> Message {
        match &self.course {
            Course::Rated { theme: Some(theme), .. } | Course::Example(theme) => theme.name(),
            Course::Rated { theme: None, .. } => msg!("home-puzzles"),
            Course::Streak(_) => msg!("stats-streak"),
            Course::Missteps { .. } => msg!("missteps-title"),
            Course::Linked => msg!("puzzles-shared"),
        }
    }

    fn standing(&self) -> Vec<Message> {
        match &self.course {
            Course::Rated { rating, .. } => vec![msg!("home-rating", rating = *rating)],
            Course::Streak(streak) => {
                vec![msg!("puzzles-streak-so-far", solved = streak.solved, best = streak.best)]
            }
            Course::Missteps { others_due, .. } => {
                vec![msg!("missteps-left", left = others_due + usize::from(!self.quiz.is_solved))]
            }
            Course::Example(_) => vec![msg!("puzzles-example")],
            Course::Linked => Vec::new(),
        }
    }

    fn play_controls(&self, context: &Context) -> Controls {
        let table = &self.quiz.table;
        let verbs = buttons::verbs(table).filter(|verb| self.allows(verb));
        let mut row: Vec<Button> = verbs.map(|verb| buttons::verb(table, verb)).collect();
        if !matches!(self.course, Course::Streak(_)) {
            row.extend(buttons::hint(table));
        }
        let mut controls = buttons::in_play(table, row, context);
        // Closing the proof of a wrong answer is how to try again.
        if table.mode().answer().is_some_and(|shown| !shown.headline.is_empty()) {
            let closes = |button: &&mut Button| matches!(button.intent, Intent::Command(Command::Cancel, _));
            for button in controls.buttons.iter_mut().filter(closes) {
                button.label = msg!("page-try-again");
            }
        }
        if self.quiz.pick().is_some() { Controls { pad: Vec::new(), ..controls } } else { controls }
    }

    /// A puzzle is answered one sure move at a time, or by picking a cell.
    fn allows(&self, verb: &Verb) -> bool {
        match (verb.control, &self.quiz.puzzle.task) {
            (_, Task::Pick(_)) => false,
            (Control::Use(tool), _) => !tool.is_gamble,
            (control, _) => control == Control::Aim,
        }
    }

    fn ending_controls(&self, context: &Context) -> Controls {
        let label = match &self.course {
            Course::Streak(_) if self.has_broken_streak() => msg!("puzzles-new-streak"),
            Course::Missteps { others_due: 0, .. } => msg!("page-done"),
            Course::Example(_) => msg!("puzzles-try-one"),
            _ => msg!("puzzles-next"),
        };
        let mut links = vec![self.overview_button("to-puzzles"), self.share_button("share-result", context)];
        if self.quiz.has_proof() && self.quiz.table.mode().viewer().is_none() {
            links.insert(0, Button::new("show-proof", msg!("proof-open"), Command::Hint));
        }
        buttons::in_proof(&self.quiz.table).unwrap_or(Controls {
            buttons: vec![Button::new("next", label, PracticeIntent::NextPuzzle).primary()],
            links: links.into_iter().map(|link| link.look(Look::Link)).collect(),
            ..Controls::default()
        })
    }

    fn share_button(&self, id: &str, context: &Context) -> Button {
        let game = self.quiz.kind().spec().short_title();
        let share = match &self.course {
            Course::Streak(streak) if self.has_broken_streak() => {
                let boast = msg!("puzzles-streak-boast", game, solved = streak.solved, best = streak.best);
                Share::result(boast, &self.address(), context)
            }
            _ => {
                let address = Section::Puzzles.address(None, &self.quiz.code());
                Share::challenge(msg!("puzzles-boast", game), &address, context)
            }
        };
        Button::new(id, msg!("page-share"), DialogKind::Share(share))
    }

    pub(super) fn menu_groups(&self, context: &Context) -> Vec<MenuGroup> {
        let mut buttons = vec![
            self.overview_button("menu-puzzles").icon("i-puzzle"),
            self.share_button("menu-challenge", context).icon("i-share"),
        ];
        if let Course::Rated { theme: Some(theme), .. } = self.course {
            let address = example_address(self.quiz.kind(), theme.id());
            buttons.push(Button::visit("menu-example", msg!("puzzles-example"), address).icon("i-hint"));
        }
        if !self.may_go_on() {
            buttons.extend(menu::pencil(&self.quiz.table));
        }
        vec![MenuGroup { title: msg!("menu-puzzle"), buttons }]
    }

    fn overview_button(&self, id: &str) -> Button {
        Button::visit(id, msg!("puzzles-all"), tab_address(self.quiz.kind()))
    }
}

//! Putting a saved game, a link or a replay on the table.

use super::{Play, assistance_at_start};
use crate::app::context::Context;
use crate::app::input::command::{Command, Press};
use crate::app::session::Session;
use crate::app::table::Mode;
use crate::app::tasks::{Priority, take_finished};
use crate::games::deal::Setup;
use crate::model::action::{Refusal, Status};
use crate::model::message::msg;
use crate::record::code;
use crate::record::daily::Day;
use crate::record::game_result::Assistance;
use crate::record::saved_game::{Line, SavedGame};
use crate::record::source::{self, Source};

impl Play {
    /// Takes a game up where it was left, or starts it if it has not been played.
    pub async fn resume(setup: Setup, day: Option<Day>, context: &Context) -> Self {
        let mut saved = context.library.game(&setup);
        let mut replayed = replay_latest(&setup, &saved).await;
        if replayed.is_none() && saved.latest().is_some() {
            // That spares the lines that do replay.
            context.library.set_game_aside(&setup);
            saved = context.library.game(&setup);
            replayed = replay_latest(&setup, &saved).await;
        }
        let assistance = assistance_in(&saved, &setup, day);
        let Some((session, line)) = replayed else {
            return Self::new(Session::new(setup), day, assistance, context);
        };
        let mut play = Self::new(session, day, assistance, context);
        play.take_notes(&saved);
        play.saved_position = Some(play.position());
        play.replaceable_line = Some(line.moves.clone());
        play.latest_seen = Some(line);
        play
    }

    /// A source with no moves is a game, and one with moves is just that position of it.
    pub async fn from_source(source: Source, context: &Context) -> Result<Self, Refusal> {
        let saved = context.library.game(&source.setup);
        let title = source.title.clone();
        let mut play = if source.actions.is_empty() {
            Self::resume(source.setup, saved.daily(), context).await
        } else {
            Self::at_position(source, &saved, context).await?
        };
        play.title = title.or(play.title);
        play.is_shared |= saved.latest().is_none();
        // A link is not saved until it is played in.
        play.saved_position = Some(play.position());
        if play.setup().deal().is_none() && play.table.session().moves().is_empty() {
            play.table.judge_board();
        }
        Ok(play)
    }

    async fn at_position(source: Source, saved: &SavedGame, context: &Context) -> Result<Self, Refusal> {
        let Source { setup, actions, title, wants_review } = source;
        let session = Session::replay(setup.clone(), &actions).await?;
        let moves = code::encode_moves(&actions);
        let lines = saved.lines();
        let mut assistance = assistance_in(saved, &setup, saved.daily());
        // To play on from anywhere but where a line stands is an undo, or somebody else's help.
        assistance.helped |= !lines.iter().any(|line| line.moves.get(..line.at) == Some(&moves));
        // Somebody else's moves give the game away to a player who only watches them.
        let is_foreign = !lines.iter().any(|line| line.moves.starts_with(&moves));
        if is_foreign && saved.results().is_empty() {
            context.library.change_game(&setup, |saved| saved.note_assistance(assistance));
        }

        let mut play = Self::new(session, saved.daily(), assistance, context);
        play.take_notes(saved);
        play.latest_seen = saved.latest();
        play.own_line =
            saved.latest().filter(|line| line.ending.is_none() && !line.moves.starts_with(&moves));
        play.position_link = Some(source::link(&setup, &actions, title.as_deref(), wants_review));
        if wants_review || play.table.session().status() != Status::Playing {
            play.table.command(Command::Review, Press::default());
        }
        Ok(play)
    }

    /// Takes up the pencil marks, the title and where the game came from.
    fn take_notes(&mut self, saved: &SavedGame) {
        self.is_shared |= saved.is_shared();
        self.title = self.title.take().or(saved.title());
        for (cell, word) in saved.marks() {
            self.table.restore_mark(cell, word);
        }
    }

    /// Looks for what another tab or an import has added to the game. [`Self::catch_up`] then takes it.
    pub fn refresh(&mut self, context: &Context) {
        let saved = context.library.game(self.setup());
        if saved.assistance().helped {
            self.table.note_help();
        }
        self.take_notes(&saved);
        let Some(latest) = saved.latest() else { return };
        let is_behind = !self.latest_seen.as_ref().is_some_and(|seen| seen.is_at_same_place(&latest));
        let is_absorbed = matches!(self.table.mode(), Mode::Reviewing(_) | Mode::Watching(_));
        if is_behind && !is_absorbed {
            let setup = self.setup().clone();
            let day = self.day;
            let own_context = context.clone();
            let reopening = async move { Self::resume(setup, day, &own_context).await };
            self.newer_copy = Some(context.tasks.start(Priority::Awaited, reopening));
        }
    }

    pub fn catch_up(&mut self) {
        if let Some(newer) = take_finished(&mut self.newer_copy) {
            *self = newer;
            self.table.say_first(msg!("page-caught-up"));
        }
    }
}

fn assistance_in(saved: &SavedGame, setup: &Setup, day: Option<Day>) -> Assistance {
    let mut assistance = saved.assistance();
    // A daily's round is no part of a run.
    if saved.latest().is_none() && day.is_none() {
        assistance.borrowed |= assistance_at_start(setup).borrowed;
    }
    assistance
}

async fn replay_latest(setup: &Setup, saved: &SavedGame) -> Option<(Session, Line)> {
    let line = saved.latest()?;
    let mut session = Session::replay(setup.clone(), &line.actions()?).await.ok()?;
    session.seek(line.made().len());
    Some((session, line))
}

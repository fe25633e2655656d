//! What is saved and counted, and when.

use super::intent::Effect;
use super::play::Seat;
use super::{Page, Waiting};
use crate::app::library::Bookmark;
use crate::app::table::Mode;
use crate::model::action::Ending;
use crate::model::message::msg;
use crate::record::code;
use crate::record::game_result::GameResult;
use crate::record::saved_game::Line;

impl Page {
    /// Saves, counts, plays and announces whatever has happened at the table.
    pub(super) fn follow_table(&mut self) {
        let is_leaving = self.is_waiting(Waiting::Address);
        if let Some((activity, desk)) = self.activity().filter(|_| !is_leaving) {
            activity.keep(desk);
            self.restore_address();
        }
        let Some(play) = &mut self.play else { return };
        play.table.guard = self.settings.guard;
        let events = std::mem::take(&mut play.table.events);
        if let Some(news) = play.news(&events) {
            self.effects.push(Effect::Announce(news));
            self.effects.extend(play.next_reading().map(Effect::WakeAfterReading));
        }
        let ending = play.table.scene.ending.filter(|_| !events.is_empty());
        // A game that has had its ending keeps the player's own moves, whatever the coach shows.
        let is_demonstration = play.table.coach_led && !self.library.game(play.setup()).results().is_empty();
        if let Some(ending) = ending {
            self.count(ending);
        }
        if !events.is_empty() {
            self.effects.push(Effect::Play { events, sound: self.settings.sound });
        }
        self.save(is_demonstration);
    }

    fn save(&mut self, is_demonstration: bool) {
        let Some(play) = self.play.as_mut().filter(|play| play.seat != Seat::Activity) else {
            return;
        };
        let position = play.position();
        let marked = std::mem::take(&mut play.table.changed_marks);
        if play.saved_position.as_ref() == Some(&position) && marked.is_empty() {
            return;
        }
        if std::mem::take(&mut play.table.branched) {
            play.replaceable_line = None;
        }
        let (setup, scene) = (play.setup().clone(), &play.table.scene);
        let mut saved = self.library.game(&setup);
        if !is_demonstration {
            let (moves, at, time) = (position.moves.clone(), position.at, self.now.time);
            let line = Line { moves, at, time, score: scene.reached, ending: scene.ending };
            saved.play(&line, play.replaceable_line.as_deref());
            play.replaceable_line = Some(line.moves);
        }
        for at in marked {
            saved.mark(&at.to_string(), play.table.marks[at].map_or("", |mark| mark.word), self.now.time);
        }
        saved.note_assistance(play.assistance());
        saved.note_shared(play.is_shared);
        if let Seat::Daily(day) = play.seat {
            saved.note_daily(day);
        }
        play.title.iter().for_each(|title| saved.set_title(title, self.now.time));
        let is_stored = self.library.change_game(&setup, |stored| *stored = saved.clone());
        if play.seat == Seat::Linked && !is_demonstration {
            // From now on a reload must resume this game. If it cannot, its link is all there is.
            self.effects.extend(is_stored.then(|| Effect::ReplaceAddress(play.address())));
            if play.is_shared {
                self.library.bookmark(&setup, Bookmark::Shared);
            }
        }
        (play.is_resumed, play.latest_seen) = (false, saved.latest());
        play.saved_position = Some(position);
    }

    /// Records an ending, unless the game has had one before.
    pub(super) fn count(&mut self, ending: Ending) {
        let Some(play) = self.play.as_ref().filter(|play| play.seat != Seat::Activity) else {
            return;
        };
        let (setup, library) = (play.setup(), &self.library);
        if ending.is_win() {
            library.note_taught(setup.kind());
        }
        if !library.game(setup).results().is_empty() {
            return;
        }
        let day = if let Seat::Daily(day) = play.seat { Some(day) } else { None };
        // The day's record outlasts the game, which may have been removed.
        if day.is_some_and(|day| library.daily(setup.kind(), day).result().is_some()) {
            return;
        }
        let outcome = GameResult {
            time: self.now.time,
            moves: code::encode_moves(play.table.session.moves()),
            ending,
            score: play.table.scene.reached,
            round: setup.deal().and_then(|deal| deal.round()).unwrap_or(0),
            assistance: play.assistance(),
            is_daily: day.is_some(),
            device: library.device(),
            is_flawless: false,
        };
        library.change_game(setup, |saved| saved.record(&outcome));
        if let Some(day) = day {
            library.change_daily(setup.kind(), day, |daily| {
                daily.note_ending(ending.is_win(), outcome.device);
                daily.note_score(outcome.day_score(play.table.par));
            });
        }
        self.earn(outcome, day);
    }

    /// Takes up what another tab or an import has added to the game on the table.
    pub(super) fn catch_up(&mut self) -> bool {
        let Some(play) = self.play.as_mut().filter(|play| self.job.is_none() && play.seat != Seat::Activity)
        else {
            return false;
        };
        let saved = self.library.game(play.setup());
        play.table.helped |= saved.assistance().helped;
        play.take_notes(&saved);
        let place = |line: &Option<Line>| line.as_ref().map(|line| (line.moves.clone(), line.at));
        let is_behind = saved.latest().is_some() && place(&saved.latest()) != place(&play.latest_seen);
        let is_at_ease = !matches!(play.table.mode, Mode::Reviewing(_) | Mode::Watching(_));
        if !is_behind || !is_at_ease {
            return false;
        }
        let (seat, setup) = (play.seat, play.setup().clone());
        self.load(Waiting::NextGame, seat, setup, |page, mut play| {
            play.table.preface(msg!("page-caught-up"));
            page.play = Some(play);
            Ok(())
        });
        true
    }
}

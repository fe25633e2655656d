//! How one checked entry of a backup joins the player's own, and what that counts as in the report.

use super::report::Imported;
use super::store::Library;
use crate::games::game::Kind;
use crate::record::current::{Bookmark, CurrentRecord};
use crate::record::daily::DailyRecord;
use crate::record::entry::EntryKind;
use crate::record::facts::Facts;
use crate::record::game_result::GameResult;
use crate::record::missteps::MisstepsRecord;
use crate::record::preferences::PreferencesRecord;
use crate::record::puzzles::PuzzlesRecord;
use crate::record::saved_game::SavedGame;
use crate::record::totals::TotalsRecord;
use crate::record::trail::{TRAIL_BOARDS, TrailRecord};
use crate::record::tries::TriesRecord;

impl Library {
    pub(super) fn merge_entry(&self, key: &str, theirs: &Facts, imported: &mut Imported) {
        let kind = EntryKind::of(key);
        let ours = self.read(key);
        if kind == EntryKind::Preferences && !ours.is_empty() {
            let theirs = PreferencesRecord(theirs.clone());
            imported.settings = PreferencesRecord(ours).differs_from(&theirs).then_some(theirs);
            return;
        }
        let merged = self.merged(kind, &ours, theirs);
        if merged == ours {
            return;
        }
        // Once a game has not fitted, no older one is taken in its place.
        let is_too_old = kind == EntryKind::Game && ours.is_empty() && imported.left_out > 0;
        if is_too_old || !self.try_put(key, &merged.write()) {
            imported.left_out += 1;
            return;
        }
        count_change(kind, ours, merged, imported);
    }

    fn merged(&self, kind: EntryKind, ours: &Facts, theirs: &Facts) -> Facts {
        let mut merged = ours.clone();
        merged.merge(theirs);
        match kind {
            EntryKind::Game | EntryKind::Totals => {
                GameResult::drop_repeats(&mut merged);
                merged
            }
            EntryKind::Tries => TriesRecord(merged).without_repeats().0,
            EntryKind::Puzzles => PuzzlesRecord(merged).sparing_streak_of(&PuzzlesRecord(ours.clone())).0,
            EntryKind::Current(game) => self.merged_current(game, ours, theirs),
            _ => merged,
        }
    }

    /// Continue must still lead to the player's own game, if they have begun one.
    fn merged_current(&self, kind: Kind, ours: &Facts, theirs: &Facts) -> Facts {
        let mut merged = CurrentRecord(ours.clone());
        let theirs = CurrentRecord(theirs.clone());
        for bookmark in [Bookmark::Fair, Bookmark::Classic, Bookmark::Shared] {
            let is_untouched =
                self.bookmarked(kind, bookmark).is_some_and(|own| !self.game(&own).is_touched());
            if is_untouched && theirs.bookmarked(bookmark).is_some() {
                merged.remove_bookmark(bookmark);
            }
        }
        merged.fill_from(&theirs);
        merged.0
    }
}

fn count_change(kind: EntryKind, before: Facts, after: Facts, imported: &mut Imported) {
    let (count, change) = match kind {
        EntryKind::Game => return count_game(&SavedGame(before), &SavedGame(after), imported),
        EntryKind::Day => {
            let shown = |day: DailyRecord| (day.result(), day.score(), day.keeps_streak(), day.is_on_time());
            imported.dailies += usize::from(shown(DailyRecord(after)) != shown(DailyRecord(before)));
            return;
        }
        EntryKind::Preferences => {
            imported.took_settings = true;
            return;
        }
        EntryKind::Totals => {
            let results = |facts| TotalsRecord(facts).results().len();
            (&mut imported.results, results(after).saturating_sub(results(before)))
        }
        EntryKind::Trail => {
            let stars = |trail: TrailRecord| {
                (0..TRAIL_BOARDS).map(|index| usize::from(trail.stars(index))).sum::<usize>()
            };
            (&mut imported.trail_stars, stars(TrailRecord(after)) - stars(TrailRecord(before)))
        }
        EntryKind::Tries => {
            let tries = |facts| TriesRecord(facts).tries().len();
            (&mut imported.puzzle_tries, tries(after).saturating_sub(tries(before)))
        }
        EntryKind::Puzzles => {
            let is_longer = PuzzlesRecord(after).streak() != PuzzlesRecord(before).streak();
            (&mut imported.streaks, usize::from(is_longer))
        }
        EntryKind::Missteps => {
            (&mut imported.missteps, MisstepsRecord(after).count_changed_from(&MisstepsRecord(before)))
        }
        EntryKind::Current(_) | EntryKind::Draft | EntryKind::Device | EntryKind::Unknown => {
            (&mut imported.others, 1)
        }
    };
    *count += change;
    if change == 0 {
        imported.others += 1;
    }
}

fn count_game(before: &SavedGame, after: &SavedGame, imported: &mut Imported) {
    let places =
        |saved: &SavedGame| saved.lines().into_iter().map(|line| (line.moves, line.at)).collect::<Vec<_>>();
    if !before.is_touched() {
        imported.added += usize::from(after.is_touched());
    } else if places(after) != places(before) {
        imported.updated += 1;
    } else {
        imported.others += 1;
    }
}

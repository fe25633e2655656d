//! What an import did, and the words for it.

use crate::model::message::{Joint, Message, msg};
use crate::record::preferences::PreferencesRecord;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// Games that the library lacked.
    pub added: usize,
    /// Games that went further in the backup.
    pub updated: usize,
    /// Results of games that had been removed.
    pub results: usize,
    /// Daily boards whose result is new or better.
    pub dailies: usize,
    pub trail_stars: usize,
    pub puzzle_tries: usize,
    /// Games whose puzzle streak, or best streak, is longer.
    pub streaks: usize,
    /// Missteps that are new or further on.
    pub missteps: usize,
    pub drafts_added: usize,
    pub drafts_updated: usize,
    /// Drafts that were edited on both sides, and of which both are kept.
    pub drafts_doubled: usize,
    /// Entries that changed in some lesser way.
    pub others: usize,
    /// Whether the backup's settings were taken, because the player had none.
    pub took_settings: bool,
    /// The backup's settings, where they differ from the player's own.
    pub settings: Option<PreferencesRecord>,
    /// Games and other entries for which there was no room.
    pub left_out: usize,
    /// Entries that could not be read, and were kept aside.
    pub unreadable: usize,
    /// The key and the name of each invalid value. They were kept aside.
    pub invalid: Vec<(String, String)>,
}

impl Imported {
    /// Says all that changed, and all that was not taken in.
    pub fn report(&self) -> Message {
        let left_out = self.left_out;
        let opening = if left_out == 0 { msg!("import-done") } else { msg!("import-left-out", left_out) };
        let mut sentences = vec![opening, msg!("import-counts", added = self.added, updated = self.updated)];
        let counts = [
            (self.results, msg!("import-results", count = self.results)),
            (self.dailies, msg!("import-dailies", count = self.dailies)),
            (self.trail_stars, msg!("import-trail-stars", count = self.trail_stars)),
            (self.puzzle_tries, msg!("import-puzzle-tries", count = self.puzzle_tries)),
            (self.streaks, msg!("import-streaks", count = self.streaks)),
            (self.missteps, msg!("import-missteps", count = self.missteps)),
            (self.drafts_added, msg!("import-drafts-added", count = self.drafts_added)),
            (self.drafts_updated, msg!("import-drafts-updated", count = self.drafts_updated)),
            (self.drafts_doubled, msg!("import-drafts-doubled", count = self.drafts_doubled)),
            (self.others, msg!("import-others", count = self.others)),
            (self.unreadable, msg!("import-unreadable", unreadable = self.unreadable)),
        ];
        for (count, sentence) in counts {
            if count > 0 {
                sentences.push(sentence);
            }
        }
        if !self.invalid.is_empty() {
            let named = |(key, name): &(String, String)| {
                msg!("import-invalid-value", name = Message::quoted(name), key = Message::quoted(key))
            };
            let values = Message::list(Joint::And, self.invalid.iter().map(named));
            sentences.push(msg!("import-invalid", values));
        }
        if self.took_settings {
            sentences.push(msg!("import-adopted"));
        }
        Message::list(Joint::Spaces, sentences)
    }
}

//! When each of the player's missteps comes back as a puzzle.

use super::store::Library;
use crate::record::date::Date;
use crate::record::missteps::{self, GAPS, Misstep, MisstepsRecord};
use time::Duration;

impl Library {
    /// Those that are still to be solved.
    pub fn missteps(&self) -> Vec<Misstep> {
        let mut all = MisstepsRecord(self.read(missteps::KEY)).all();
        all.retain(|misstep| !misstep.is_done());
        all
    }

    pub fn missteps_due(&self) -> Vec<Misstep> {
        self.missteps().into_iter().filter(|misstep| misstep.due <= self.today()).collect()
    }

    /// Takes the code of the position before the misstep. It is due tomorrow.
    pub fn add_misstep(&self, code: &str) {
        self.schedule_misstep(code, 0, GAPS[0]);
    }

    /// Says when it comes back, unless it has been solved for the last time.
    pub fn note_misstep_solved(&self, misstep: &Misstep) -> Option<Date> {
        let times_solved = misstep.times_solved + 1;
        let Some(&gap) = GAPS.get(times_solved) else {
            self.retire_misstep(misstep);
            return None;
        };
        Some(self.schedule_misstep(&misstep.code, times_solved, gap))
    }

    /// After a miss or a hint it comes back tomorrow, at the same stage.
    pub fn put_off_misstep(&self, misstep: &Misstep) {
        self.schedule_misstep(&misstep.code, misstep.times_solved, 1);
    }

    /// It never comes back. This is also for one that makes no puzzle.
    pub fn retire_misstep(&self, misstep: &Misstep) {
        self.schedule_misstep(&misstep.code, GAPS.len(), 0);
    }

    fn schedule_misstep(&self, code: &str, times_solved: usize, in_days: i64) -> Date {
        let due = self.today().saturating_add(Duration::days(in_days));
        let mut record = MisstepsRecord(self.read(missteps::KEY));
        record.raise(&Misstep { code: code.to_owned(), times_solved, due });
        self.write(missteps::KEY, &record.0);
        due
    }
}

//! `play:CODE`: one game, with the lines played in it, its first endings, and the help taken.

use super::checker::{self, Checker};
use super::code;
use super::daily::Day;
use super::date;
use super::facts::{self, Facts, join};
use super::game_result::Assistance;
use super::game_result::GameResult;
use super::title;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::{Action, Ending};

const PREFIX: &str = "play:";
const LINE: &str = "line-";
const MARK: &str = "mark-";
/// A rank grows by one with each save, so one beyond this was not made by playing.
const HIGHEST_RANK: u64 = 1_000_000_000_000;

/// A game's identity is the code of its start.
pub fn key(setup: &Setup) -> String {
    PREFIX.to_owned() + &code::encode(setup, &[])
}

pub fn owns(key: &str) -> bool {
    key.starts_with(PREFIX)
}

pub fn setup_in_key(key: &str) -> Option<Setup> {
    let (setup, _) = code::decode(key.strip_prefix(PREFIX)?).ok()?;
    Some(setup)
}

/// Results have a check of their own. Whether moves are legal shows only when they are replayed.
pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<String> {
    if let Some(moves) = name.strip_prefix(LINE) {
        let (rank, mut line) = Line::read(moves, value)?;
        line.time = checker.time(line.time);
        return (checker::is_plain(moves) && rank <= HIGHEST_RANK).then(|| line.fact_value(rank));
    }
    if name.starts_with(MARK) {
        let mut marks = Kind::ALL.into_iter().flat_map(|kind| kind.spec().pencil_marks);
        return checker.choice(value, |word| word.is_empty() || marks.any(|mark| mark.word == word));
    }
    match name {
        "helped" | "borrowed" | "shared" | "continued" => checker::note(value),
        "day" | "daily" => date::parse(value).map(|date| date.to_string()),
        "title" => checker.choice(value, |text| title::unescape(text).is_some()),
        _ => Some(value.to_owned()),
    }
}

/// One way that the game was played. A game has several where two copies of it went apart, or where
/// the player tried again and the earlier try is worth keeping.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// As in a game code, with those that can be redone.
    pub moves: String,
    /// How many of those digits stand for moves that have been made.
    pub at: usize,
    pub time: u64,
    pub score: i32,
    pub ending: Option<Ending>,
}

impl Line {
    pub fn is_at_same_place(&self, other: &Self) -> bool {
        (&self.moves, self.at) == (&other.moves, other.at)
    }

    pub fn actions(&self) -> Option<Vec<Action>> {
        code::decode_moves(&self.moves)
    }

    pub fn made(&self) -> Vec<Action> {
        self.moves.get(..self.at).and_then(code::decode_moves).unwrap_or_default()
    }

    fn read(moves: &str, value: &str) -> Option<(u64, Self)> {
        let [rank, at, time, score, ending] = facts::split(value)?;
        let line = Self {
            moves: moves.to_owned(),
            at: at.parse().ok().filter(|&at| at <= moves.len())?,
            time: time.parse().ok()?,
            score: score.parse().ok()?,
            ending: if ending.is_empty() { None } else { Some(ending.parse().ok()?) },
        };
        Some((rank.parse().ok()?, line))
    }

    fn fact_value(&self, rank: u64) -> String {
        join(&[&rank, &self.at, &self.time, &self.score, &self.ending.map_or("", Ending::word)])
    }
}

impl GameResult {
    pub fn as_line(&self) -> Line {
        let Self { time, score, .. } = *self;
        Line { moves: self.moves.clone(), at: self.moves.len(), time, score, ending: Some(self.ending) }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedGame(pub Facts);

impl SavedGame {
    /// Whether it came from a link or a file.
    pub fn is_shared(&self) -> bool {
        self.0.flag("shared")
    }

    pub fn note_shared(&mut self, is_shared: bool) {
        self.0.set_flag("shared", is_shared);
    }

    pub fn assistance(&self) -> Assistance {
        Assistance { helped: self.0.flag("helped"), borrowed: self.0.flag("borrowed") }
    }

    pub fn note_assistance(&mut self, assistance: Assistance) {
        self.0.set_flag("helped", assistance.helped);
        self.0.set_flag("borrowed", assistance.borrowed);
    }

    /// Pencil marks, by the name of their cell. One that was rubbed out has an empty word.
    pub fn marks(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.under(MARK).filter_map(|(cell, choice)| Some((cell, choice.split_once('.')?.1)))
    }

    pub fn mark(&mut self, cell: &str, word: &str, time: u64) {
        self.0.choose(&format!("{MARK}{cell}"), word, time);
    }

    pub fn daily(&self) -> Option<Day> {
        let date = |name| date::parse(self.0.get(name)?);
        date("day").map(Day::of).or(date("daily").map(Day::legacy))
    }

    pub fn note_daily(&mut self, day: Day) {
        self.0.raise(day.word(), &day.date.to_string());
    }

    pub fn title(&self) -> Option<String> {
        title::unescape(self.0.choice("title")?)
    }

    pub fn set_title(&mut self, text: &str, time: u64) {
        self.0.choose("title", &title::escape(text), time);
    }

    /// One for each browser that ended the game before it knew of another's ending.
    pub fn results(&self) -> Vec<GameResult> {
        GameResult::all_in(&self.0)
    }

    pub fn record(&mut self, result: &GameResult) {
        result.add_to(&mut self.0);
    }

    /// Every line with its rank. A result is a line too. A line is left out where another goes on
    /// from it, unless it outranks that one, as a new try does.
    fn ranked_lines(&self) -> Vec<(u64, Line)> {
        let mut all: Vec<(u64, Line)> =
            self.0.under(LINE).filter_map(|(moves, value)| Line::read(moves, value)).collect();
        all.extend(self.results().iter().map(|result| (result.moves.len() as u64, result.as_line())));
        let covers = |(rank, line): &(u64, Line), (other_rank, other): &(u64, Line)| {
            line.moves.starts_with(&other.moves) && rank >= other_rank
        };
        let mut lines = Vec::new();
        for line in all {
            if !lines.iter().any(|kept| covers(kept, &line)) {
                lines.retain(|kept| !covers(&line, kept));
                lines.push(line);
            }
        }
        lines
    }

    pub fn lines(&self) -> Vec<Line> {
        self.ranked_lines().into_iter().map(|(_, line)| line).collect()
    }

    /// The line to resume: the one played last here, or after a merge the one that went further.
    pub fn latest(&self) -> Option<Line> {
        self.ranked_lines().into_iter().max_by_key(|(rank, _)| *rank).map(|(_, line)| line)
    }

    /// Whether anything has happened in it that would be missed.
    pub fn is_touched(&self) -> bool {
        self.marks().next().is_some()
            || self
                .lines()
                .iter()
                .any(|line| !line.moves.is_empty() || line.score != 0 || line.ending.is_some())
    }

    /// Takes out every line and result whose moves fail a test, and returns them.
    pub fn take_unplayable(&mut self, is_playable: impl Fn(&str) -> bool) -> Facts {
        let lines = self.0.under(LINE).map(|(moves, _)| (format!("{LINE}{moves}"), moves.to_owned()));
        let results = self.results().into_iter().map(|result| (result.fact_name(), result.moves));
        let unplayable: Vec<_> = lines.chain(results).filter(|(_, moves)| !is_playable(moves)).collect();
        let mut taken = Facts::default();
        for (name, _) in unplayable {
            taken.copy_from(&self.0, &name);
            self.0.remove(&name);
        }
        taken
    }

    /// Removes a line, and returns the results that it stood for: one for each browser that ended so.
    pub fn remove_line(&mut self, line: &Line) -> Vec<GameResult> {
        self.prune();
        let mut results = self.results();
        results.retain(|result| result.as_line().is_at_same_place(line));
        for result in &results {
            self.0.remove(&result.fact_name());
        }
        if self.lines().iter().any(|other| other.is_at_same_place(line)) {
            self.0.remove(&format!("{LINE}{}", line.moves));
        }
        results
    }

    /// Drops the lines that merges have left behind, and that others go on from.
    fn prune(&mut self) {
        let lines = self.lines();
        let stale = self.0.under(LINE).filter(|(moves, _)| lines.iter().all(|line| line.moves != *moves));
        for name in stale.map(|(moves, _)| format!("{LINE}{moves}")).collect::<Vec<_>>() {
            self.0.remove(&name);
        }
    }

    /// Makes a line the latest, in place of the one that it has grown from.
    pub fn play(&mut self, line: &Line, replaced: Option<&str>) {
        self.prune();
        for moves in replaced.into_iter().chain([line.moves.as_str()]) {
            self.0.remove(&format!("{LINE}{moves}"));
        }
        // A result that says it all needs no second copy of its moves.
        if !self.latest().is_some_and(|latest| latest.is_at_same_place(line)) {
            let above = self.ranked_lines().iter().map(|(rank, _)| rank.saturating_add(1)).max();
            let rank = above.unwrap_or(0).max(line.at as u64);
            self.0.raise(&format!("{LINE}{}", line.moves), &line.fact_value(rank));
        }
    }

    /// Notes that a run has gone on from this round, and says whether it had done so before.
    pub fn note_continued(&mut self) -> bool {
        let had = self.0.flag("continued");
        self.0.set_flag("continued", true);
        had
    }
}

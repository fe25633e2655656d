//! Native timings of deals, hints, reviews and very long games.

use super::prove::{name, standard_deals, twisted_deals};
use super::samples;
use crate::app::review::Review;
use crate::app::screens::puzzles::supply::Supply;
use crate::app::session::Session;
use crate::games::game::Kind;
use crate::model::puzzle::RATINGS;
use crate::model::rng::Rng;
use crate::model::work::finish;
use std::hint::black_box;
use std::time::Instant;

/// One frame, for a standard hint with its steps at the 99th percentile.
const HINT_TARGET_MS: f64 = 16.0;

#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(work());
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    /// The time that a share of them keep within.
    fn within(&mut self, share: f64) -> f64 {
        self.0.sort_by(f64::total_cmp);
        self.0[((self.0.len() - 1) as f64 * share) as usize]
    }

    fn summary(mut self) -> String {
        format!("{:6.3} {:6.2} {:6.1}", self.within(0.5), self.within(0.99), self.within(1.0))
    }
}

pub fn report(games: usize) {
    println!("Native, ms: median, 99%, worst {:>11} {:>22} {:>22}", "deal", "hint", "review");
    let experts = Kind::ALL.into_iter().flat_map(super::expert::deals);
    let mut standard_hints = <[Times; 3]>::default();
    for deal in standard_deals().into_iter().chain(experts).chain(twisted_deals()) {
        let is_standard = standard_deals().contains(&deal);
        let games = if is_standard { games } else { games / 5 };
        let [mut deals, mut hints, mut reviews] = <[Times; 3]>::default();
        let rng = &mut Rng::new(2);
        for _ in 0..games {
            let mut session = deals.time(|| samples::dealt(&deal, rng));
            while let Ok(advice) = hints.time(|| session.game().hint()) {
                session.act(advice.action).expect("the hint is legal");
            }
            reviews.time(|| finish(Review::of(&session)));
        }
        if is_standard {
            standard_hints[deal.kind as usize].0.extend(&hints.0);
        }
        println!("{:58} {} | {} | {}", name(&deal), deals.summary(), hints.summary(), reviews.summary());
    }
    for (kind, mut hints) in Kind::ALL.into_iter().zip(standard_hints) {
        let time = hints.within(0.99);
        let verdict = if time <= HINT_TARGET_MS { "within" } else { "OVER" };
        println!(
            "{:6} standard hint with its steps, 99%: {time:.2} ms, {verdict} the target of {HINT_TARGET_MS} ms",
            kind.word()
        );
    }
    for moves in [2_500, 5_000, 10_000, 20_000] {
        long_game(moves);
    }
}

/// The time to serve a puzzle of each theme, at ratings across the range.
pub fn puzzles(count: usize) {
    println!("Native, ms: median, 99%, worst, to serve a puzzle");
    for kind in Kind::ALL {
        for theme in kind.workshop().themes {
            let rng = &mut Rng::new(2);
            let mut times = Times::default();
            for start in 0..count {
                let rating = RATINGS.start() + rng.below(RATINGS.count()) as u32;
                times.time(|| finish(Supply::new(kind, vec![theme], start).next(rating, rng)));
            }
            println!("{:6} {:14} {}", kind.word(), theme.id(), times.summary());
        }
    }
}

/// Paces up and down the largest minefield: a round of Bugs cannot last this long.
fn long_game(moves: usize) {
    let row = ".".repeat(30) + "\n";
    let field = format!("timmy\n@{}{}{}e\n", &row[1..], row.repeat(14), &row[..29]);
    let mut session = Session::open(field).expect("the board is sound");
    for word in ["e", "w"].iter().cycle().take(moves) {
        session.play(word).expect("the step is legal");
    }
    let mut times = Times::default();
    let saved = times.time(|| session.code());
    let mut loaded = times.time(|| Session::open(&saved)).expect("the save loads");
    times.time(|| while loaded.undo() {});
    let [save, load, undo] = times.0[..] else { unreachable!() };
    println!(
        "{moves:6} moves on 30×16: save {save:.2} ms ({} bytes), reload {load:.2} ms, undo all {undo:.1} ms",
        saved.len()
    );
}

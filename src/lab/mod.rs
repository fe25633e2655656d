//! Long-running checks and measurements, for contributors. Nothing here is stable.

mod bench;
#[cfg(test)]
mod conformance;
mod expert;
pub mod fuzz;
mod heavy;
pub(crate) mod playouts;
pub(crate) mod proofs_timmy;
pub(crate) mod proofs_wumpus;
pub(crate) mod prove;
mod puzzles;
mod robots;
pub(crate) mod samples;
mod stock;

use std::process::ExitCode;

/// Runs the task named on the command line.
pub fn run() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let count = |default| args.get(1).and_then(|count| count.parse().ok()).unwrap_or(default);
    match args.first().map(String::as_str) {
        Some("prove") => prove::all(count(10_000), args.get(2).map_or("", String::as_str)),
        Some("robots") => robots::report(count(1_000)),
        Some("bench") => bench::report(count(1_000)),
        Some("expert") => expert::prove(count(2_000)),
        Some("bots") => expert::bots(count(500)),
        Some("puzzles") => bench::puzzles(count(200)),
        Some("guesses") => puzzles::report(count(100)),
        Some("stock") => stock::write(count(3_000_000) as u64, args.get(2).map_or("", String::as_str)),
        Some("heavy") => heavy::report(),
        _ => {
            eprintln!(
                "usage: lab prove [GAMES [NAME_PART]] | robots [GAMES] | bench [GAMES] | expert [GAMES] | bots [GAMES] | puzzles [COUNT] | guesses [COUNT] | stock [BOARDS [GAME]] | heavy"
            );
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

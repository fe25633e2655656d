//! The worst legal boards and codes that are known, and how long each command takes on them.

use super::samples;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::verdict;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::Action;
use crate::model::grid::Size;
use crate::model::rng::Rng;
use crate::model::work::finish;
use std::time::Instant;

/// Where `scripts/bench.js` finds them: a name and a code on each line.
const LIST: &str = "target/heavy.tsv";

fn open(source: &str) -> Session {
    Session::open(source).expect("the source is sound")
}

fn scattered(kind: Kind, keys: &str, size: Size, counts: &[(u8, usize)]) -> Session {
    let board = samples::board(size, counts, &mut Rng::new(5));
    let file = Session::new(Setup::HandMade(kind, board)).board_file();
    open(&file.replacen('\n', &format!("\n{keys}\n"), 1))
}

/// Makes random moves of one sort that do not end the game, up to so many or the limit of a game.
fn prolonged(mut session: Session, moves: usize, is_wanted: fn(Action) -> bool) -> Session {
    let rng = &mut Rng::new(1);
    for _ in 0..moves {
        let legal = samples::legal_actions(&session);
        let wanted: Vec<Action> = legal.iter().copied().filter(|&action| is_wanted(action)).collect();
        for action in rng.pick(&wanted).into_iter().chain(rng.pick(&legal)) {
            if session.act(action).is_ok() && session.game().known().ending().is_none() {
                break;
            } else if session.game().known().ending().is_some() {
                session.undo();
            }
        }
    }
    session
}

/// Every other cell of every other row is mapped, so that no number settles anything.
fn lattice_field(keys: &str, size: Size) -> Session {
    let rng = &mut Rng::new(2);
    let mut rows = format!("timmy\n{keys}");
    for at in size.cells() {
        if at.x == 0 {
            rows.push('\n');
        }
        let mark = if (at.x, at.y) == (0, 0) {
            '@'
        } else if (at.x + 1, at.y + 1) == (size.width, size.height) {
            'e'
        } else if at.x % 2 == 0 && at.y % 2 == 0 {
            's'
        } else if rng.below(10) < 3 {
            '*'
        } else {
            '.'
        };
        rows.push(mark);
    }
    open(&rows)
}

fn sources() -> Vec<(&'static str, Session)> {
    let [bugs, timmy, wumpus] = Kind::ALL.map(|kind| kind.spec().largest);
    let is_step = |action| matches!(action, Action::Step(_));
    let cave = |keys| scattered(Kind::Wumpus, keys, wumpus, &[(b'w', 1), (b'p', 8), (b'b', 12), (b'/', 20)]);
    let winding =
        scattered(Kind::Wumpus, "sight: blindfold", wumpus, &[(b'w', 1), (b'/', 125), (b'\\', 125)]);
    vec![
        ("lattice field", open(include_str!("../../tests/fixtures/heavy/lattice-field.txt"))),
        ("many arrows", open(include_str!("../../tests/fixtures/heavy/many-arrows.code"))),
        ("thin bugs", open(include_str!("../../tests/fixtures/heavy/thin-bugs.txt"))),
        ("largest lattice", lattice_field("", timmy)),
        ("largest lattice, wandered", prolonged(lattice_field("", timmy), 3_000, is_step)),
        (
            "strict lattice, wandered",
            prolonged(lattice_field("strict: 1", Size::new(12, 10)), 3_000, is_step),
        ),
        ("open field", scattered(Kind::Timmy, "", timmy, &[(b'e', 1), (b'*', 12)])),
        (
            "longest walk",
            prolonged(scattered(Kind::Timmy, "", timmy, &[(b'e', 1), (b'*', 99)]), 31_000, is_step),
        ),
        ("crowded cloth", scattered(Kind::Bugs, "", bugs, &[(b'b', 600)])),
        ("roomy cloth", scattered(Kind::Bugs, "", bugs, &[(b'b', 12)])),
        (
            "longest chase",
            prolonged(scattered(Kind::Bugs, "spray: 0", bugs, &[(b'b', 1)]), 31_000, Action::is_gamble),
        ),
        ("mossy cave", prolonged(cave(""), 600, is_step)),
        ("restless cave", prolonged(prolonged(cave("arrows: 99"), 90, |_| true), 30_000, is_step)),
        ("longest passages", prolonged(winding, 31_000, is_step)),
    ]
}

pub fn report() {
    println!("Heavy boards, native, ms {:>16} {:>7} {:>7} {:>7}", "open", "hint", "verdict", "review");
    let mut list = String::new();
    for (name, session) in sources() {
        let time = |job: &dyn Fn()| {
            let start = Instant::now();
            job();
            format!("{:7}", start.elapsed().as_millis())
        };
        let times = [
            time(&|| drop(open(&session.code()))),
            time(&|| drop(session.game().hint())),
            time(&|| drop(finish(verdict::on(&session)).message())),
            time(&|| drop(finish(finish(Review::of(&session)).report(&session)))),
        ];
        println!("{name:26} {:6} {}", session.moves().len(), times.join(" "));
        list += &format!("{name}\t{}\n", session.code());
    }
    std::fs::write(LIST, list).expect("the build folder can be written to");
}

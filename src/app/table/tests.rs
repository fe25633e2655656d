use super::{Mode, Table, Tone};
use crate::app::input::command::{Command, Device, Press};
use crate::app::picture::Remark;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::games::deal::Deal;
use crate::games::game::Kind;
use crate::lab::samples::{self, say};
use crate::model::action::{Action, Status};
use crate::model::grid::{Dir, Pos};
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::model::spec::Control;
use crate::model::work::finish;
use std::cell::Cell;

const STAY: Command = Command::Verb(Control::Stay);
const HURRY: Command = Command::Verb(Control::Hurry);
const AIM: Command = Command::Verb(Control::Aim);
const ODDS: Command = Command::Verb(Control::Odds);
const EAST: Command = Command::Step(Dir::E);

fn table(board: &str) -> Table {
    Table::ready(Session::open(board).unwrap())
}

/// Gives commands a second apart.
fn give(table: &mut Table, commands: &[Command]) {
    thread_local!(static CLOCK: Cell<f64> = const { Cell::new(0.0) });
    for &command in commands {
        table.command(command, Press { time: CLOCK.replace(CLOCK.get() + 1000.0), ..Press::default() });
        table.finish_work();
        table.take_changes();
    }
}

fn said(table: &Table) -> String {
    say(table.words.headline.clone().then(&table.words.message))
}

fn click(x: u8, y: u8) -> Command {
    Command::Point { at: Pos::new(x, y), aimed: false }
}

fn moves(table: &Table) -> String {
    table.session.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_guard_yields_only_to_a_deliberate_repeat() {
    let mut table = table("bugs\n@.b\n..b");
    let mut press = |command, time, repeat| {
        table.command(command, Press { time, repeat, device: Device::Keyboard });
        table.session.status()
    };
    let east = Command::Step(Dir::E);
    assert_eq!(press(east, 0.0, false), Status::Playing);
    assert_eq!(press(east, 390.0, false), Status::Playing, "a double tap");
    assert_eq!(press(east, 900.0, true), Status::Playing, "auto-repeat");
    assert_eq!(press(Command::Step(Dir::SE), 2000.0, false), Status::Playing, "another fatal move");
    assert_eq!(press(click(1, 1), 2500.0, false), Status::Lost, "the same move by another device");
}

#[test]
fn a_game_where_every_move_is_fatal_can_still_be_ended() {
    let mut table = table("bugs\nspray: 0\n@b\nbb");
    give(&mut table, &[Command::SpaceBar, STAY]);
    assert_eq!(table.session.status(), Status::Lost);
}

#[test]
fn a_held_key_stops_at_the_edge_of_the_known() {
    for (board, warm_up, end) in
        [("timmy\n@ss..e", &[][..], "C1"), ("wumpus\n@......w...", &[Dir::E, Dir::W], "B1")]
    {
        let mut table = table(board);
        give(&mut table, &warm_up.iter().map(|&dir| Command::Step(dir)).collect::<Vec<_>>());
        for _ in 0..9 {
            table.command(Command::Step(Dir::E), Press { time: 0.0, repeat: true, device: Device::Keyboard });
        }
        assert_eq!(table.scene.hero.to_string(), end);
    }
}

#[test]
fn stray_clicks_in_bugs_make_no_move_and_say_why() {
    let mut table = table("bugs\n@x...\nb....");
    for (command, why) in [(click(1, 0), "Rubble"), (click(0, 1), "A bug"), (click(4, 0), "Too far")] {
        give(&mut table, &[command]);
        assert!(said(&table).starts_with(why) && moves(&table).is_empty(), "{}", said(&table));
    }
}

#[test]
fn a_tap_walks_on_over_the_zeros_that_it_uncovers_but_a_typed_cell_does_not() {
    for (device, walked) in [(Device::Touch, "e e e e"), (Device::Keyboard, "e")] {
        let mut field = table("timmy\n@....*e");
        field.command(click(6, 0), Press { device, ..Press::default() });
        assert_eq!(moves(&field), walked);
    }
}

#[test]
fn a_tap_walks_onto_a_far_cell_only_once_flags_have_cleared_it() {
    let touch = Press { device: Device::Touch, ..Press::default() };
    for (first, end) in [(Command::Look, Pos::new(1, 1)), (Command::Aim(Dir::E), Pos::new(2, 1))] {
        let mut field = table("timmy\n@*..\nss.e");
        give(&mut field, &[first]);
        field.command(click(2, 1), touch);
        assert_eq!(field.scene.hero, end);
    }
}

#[test]
fn in_a_puzzle_flag_with_no_grass_in_reach_says_to_walk_over() {
    let mut field = table("timmy\n@ss.*e");
    field.purpose = super::Purpose::Puzzle;
    give(&mut field, &[Command::Verb(Control::Aim)]);
    assert_eq!(said(&field), "Timmy can flag only the grass next to him. Walk over to it first.");
}

#[test]
fn a_tap_on_a_far_dark_room_goes_by_the_rooms_that_are_known() {
    for (out, back, unseen) in [(Dir::E, Dir::W, Pos::new(0, 1)), (Dir::S, Dir::N, Pos::new(1, 0))] {
        let mut cave = table("wumpus\n@.....\n......\n......\n...w..\n......\n......");
        give(&mut cave, &[Command::Step(out), Command::Step(back)]);
        cave.command(click(1, 1), Press { device: Device::Touch, ..Press::default() });
        assert!(cave.scene.hero == Pos::new(1, 1) && cave.scene.tiles[unseen].is_unseen());
    }
}

#[test]
fn a_tap_walks_onto_a_far_cell_that_the_hint_has_proved_safe() {
    let mut field = table("timmy\n@*..\nss.e");
    give(&mut field, &[Command::ShowMove, Command::ShowMove]);
    let goal = field.picture(None).goal.unwrap();
    assert!(goal.distance(field.scene.hero) > 1);
    field.command(click(goal.x, goal.y), Press { device: Device::Touch, ..Press::default() });
    assert_eq!(field.scene.hero, goal);
}

#[test]
fn travel_crosses_only_safe_ground_and_stops_short_of_the_unknown() {
    let mut field = table("timmy\n@ss.*e");
    give(&mut field, &[click(4, 0)]);
    assert_eq!(moves(&field), "e e e");
    assert!(said(&field).ends_with("Pick E1 again if you trust it."));
    assert_eq!(field.picture(None).hovered, Some(Pos::new(4, 0)));
    give(&mut field, &[click(5, 0)]);
    assert_eq!((moves(&field).as_str(), field.words.tone), ("e e e", Tone::Refused));

    let mut field = table("timmy\n@ss.*e");
    give(&mut field, &[click(5, 0)]);
    assert_eq!(
        (moves(&field).as_str(), said(&field)),
        ("e e e", "D1. 1 mine near. From here, you must work out what is safe.".into())
    );

    let mut cave = table("wumpus\n@b......\n........\n........\n.....w..\n........\n........");
    give(&mut cave, &[Command::Step(Dir::E), Command::Step(Dir::E), click(0, 0)]);
    assert_eq!((cave.scene.hero, cave.session.moves().len()), (Pos::new(0, 0), 6), "round the woken bat");
}

#[test]
fn an_exit_its_passage_and_its_room_are_one_target() {
    for command in [click(1, 0), click(1, 1), click(2, 1)] {
        let mut table = table("wumpus\n@\\...\n.\\...\n....w");
        give(&mut table, &[command]);
        assert_eq!(moves(&table), "e");
    }
}

#[test]
fn a_sweep_opens_every_cell_beside_a_zero_as_scored_steps() {
    let mut table = table("timmy\n@..*e\n...*.");
    give(&mut table, &[Command::SpaceBar]);
    assert_eq!((table.scene.reached, table.session.status()), (5, Status::Playing));
}

#[test]
fn waiting_stays_only_while_that_is_safe() {
    let mut table = table("bugs\n@...b");
    give(&mut table, &[HURRY, HURRY]);
    assert_eq!(moves(&table), "stay stay stay");
}

#[test]
fn a_hint_names_its_technique_first_and_marks_the_game_assisted() {
    let mut table = table("timmy\n@..\n..*\n..e");
    give(&mut table, &[Command::Hint]);
    assert_eq!(said(&table), "One number: Look at A1. Ask again for more.");
    assert!(table.has_had_help);
    give(&mut table, &[Command::Hint]);
    assert!(said(&table).starts_with("One number: A1 shows 0"), "{}", said(&table));
    assert!(said(&table).ends_with("Step east."), "{}", said(&table));
}

#[test]
fn a_lone_bug_is_called_hopeless_at_once() {
    let mut table = table("bugs\nb@..b");
    assert!(!table.is_over());
    table.session.play("spray").unwrap();
    give(&mut table, &[Command::Cancel]);
    assert!(table.is_over() && said(&table).contains("can never be won"));
    give(&mut table, &[Command::Undo]);
    assert!(!table.is_over());
}

#[test]
fn a_run_keeps_its_score_until_a_capture_and_warns_when_the_win_is_gone() {
    let rng = &mut Rng::new(1);
    let mut table = Table::ready(samples::dealt(&Deal::new(Kind::Bugs, Level::Easy), rng));
    let watch = [&[Command::Watch][..], &[Command::Follow; 30]].concat();
    give(&mut table, &watch);
    assert_eq!(Some(table.session.moves().len()), table.par);
    assert_eq!(table.next_deal(), Some(samples::deal(Kind::Bugs, &[("round", 2), ("score", 6)])));

    table = Table::ready(samples::dealt(&table.next_deal().unwrap(), rng));
    table.set_guards_reach(false);
    while !said(&table).contains("The sure win is gone") {
        assert!(!table.is_over());
        let is_spoiler = |&dir: &Dir| {
            let mut game = table.session.game().clone();
            game.play(Action::Step(dir)).is_ok() && game.hint().is_ok_and(|advice| !advice.certain)
        };
        let commands = Dir::ALL.into_iter().find(is_spoiler).map(|dir| vec![Command::Step(dir)]);
        give(&mut table, &commands.unwrap_or(vec![Command::Watch, Command::Follow, Command::Cancel]));
    }
    give(&mut table, &[STAY; 20]);
    assert_eq!(
        (table.session.status(), table.next_deal()),
        (Status::Lost, Some(Deal::new(Kind::Bugs, Level::Easy)))
    );
    give(&mut table, &watch);
    assert!(said(&table).starts_with("The coach won it."), "the solution is shown from the misstep");
}

#[test]
fn a_faultless_game_is_reviewed_from_its_start_and_the_solution_from_the_move_under_review() {
    let mut table = table("timmy\n@..e");
    give(&mut table, &[HURRY, Command::Review]);
    assert!(said(&table).starts_with("Every move was sound. Move 1 "));
    give(&mut table, &[Command::Inspect(2), Command::Watch]);
    assert_eq!((moves(&table).as_str(), matches!(table.mode, Mode::Watching(_))), ("e e", true));
}

#[test]
fn the_review_opens_on_the_misstep_and_play_resumes_from_there() {
    let mut table = table("timmy\n@..*\n....\n...e");
    give(&mut table, &[Command::Step(Dir::E), Command::Step(Dir::E), Command::Step(Dir::E), Command::Review]);
    assert!(
        said(&table).starts_with("Move 3 was the misstep: the step to D1 was a 1-in-2 risk, and"),
        "{}",
        said(&table)
    );
    assert_eq!(table.picture(None).scene.hero, Pos::new(2, 0));
    give(&mut table, &[Command::Step(Dir::W), Command::Retry]);
    assert_eq!(
        (moves(&table).as_str(), table.has_had_help, table.mode.reviewing().is_none()),
        ("e", true, true)
    );
}

#[test]
fn the_review_of_a_certain_mine_says_once_why_it_was_one() {
    let mut table = table("timmy\n@*.e\nss..\nss..");
    give(&mut table, &[Command::Step(Dir::E), click(3, 0), Command::Review]);
    assert_eq!(said(&table).matches("so B1 is a mine.").count(), 1, "{}", said(&table));
}

#[test]
fn results_and_warnings_name_their_cause() {
    let mut cave = table("wumpus\n@...w...");
    give(&mut cave, &[Command::Aim(Dir::E), click(1, 0)]);
    assert!(said(&cave).contains("Your last arrow missed."), "a stray tap leaves the result on show");
    assert!(said(&table("bugs\n@b\nb.")).ends_with("No step is safe: use the spray!"));
}

#[test]
fn a_hint_ends_aiming_and_says_so() {
    let mut cave = table("wumpus\n@...w...");
    give(&mut cave, &[AIM, Command::Hint]);
    assert!(said(&cave).contains("Arrow put away. "), "{}", said(&cave));
    give(&mut cave, &[Command::Hint, EAST]);
    assert_eq!(moves(&cave), "e");
}

#[test]
fn aiming_does_not_begin_with_nothing_to_aim_at_and_ends_aloud_at_anything_but_a_target() {
    let mut field = table("timmy\nflags: 0\n@*\n.e");
    give(&mut field, &[AIM]);
    assert_eq!((said(&field).as_str(), field.picture(None).aiming), ("No flags are left.", false));
    let mut field = table("timmy\n@*\n.e");
    give(&mut field, &[AIM, Command::Step(Dir::N)]);
    assert_eq!(
        (said(&field).as_str(), field.picture(None).aiming),
        ("Flag put away. A1. 1 mine near.", false)
    );
}

#[test]
fn exploring_lasts_through_hints_odds_and_looks_and_ends_aloud() {
    for between in [Command::Hint, ODDS, Command::Look, Command::Undo] {
        let mut field = table("t1-2g1cvm6wb-25111-zvesdcv");
        give(&mut field, &[Command::Explore, between]);
        let made = moves(&field);
        give(&mut field, &[Command::Step(Dir::NE)]);
        assert!(moves(&field) == made && field.picture(None).cursor.is_some(), "{between:?}");
    }
    let mut field = table("timmy\n@.*e");
    give(&mut field, &[EAST, EAST, Command::Review, Command::Explore, Command::Cancel]);
    assert!(field.mode.reviewing().is_some() && said(&field).starts_with("No longer exploring."));
}

#[test]
fn a_look_speaks_the_odds_that_are_on_show() {
    let mut field = table("timmy\n@*\n.e");
    give(&mut field, &[ODDS, Command::Look]);
    assert!(said(&field).ends_with("Risks: B1 33%, A2 33%, B2 33%."), "{}", said(&field));
}

#[test]
fn the_second_half_of_a_double_tap_on_the_board_repeats_the_move_or_does_nothing() {
    let cases = [
        ("timmy\n@ss.*e", false, click(4, 0), "e e e"),
        ("timmy\nflags: 1\n@.*e", true, click(1, 0), "flag-e"),
        ("wumpus\n@.p.....w...", false, click(2, 0), "e"),
        ("wumpus\narrows: 2\n@p....w...\n..........", true, click(1, 0), "shoot-e"),
        ("bugs\n@.......b", false, click(1, 0), "e"),
        ("bugs\n@.......b", false, click(0, 0), "stay stay"),
    ];
    for (board, aimed, tap, expected) in cases {
        let mut table = table(board);
        give(&mut table, if aimed { &[AIM] } else { &[] });
        [0.0, 150.0]
            .into_iter()
            .for_each(|time| table.command(tap, Press { time, repeat: false, device: Device::Touch }));
        assert_eq!(moves(&table), expected, "{board}");
    }
}

#[test]
fn a_refusal_changes_nothing_but_the_words() {
    let mut cave = table("wumpus\nsight: uncharted\n@.w.");
    give(&mut cave, &[Command::Watch, Command::Hint, ODDS, EAST, EAST, Command::Review, Command::Watch]);
    assert_eq!(
        (moves(&cave).as_str(), cave.has_had_help, cave.mode.reviewing().is_some()),
        ("e e", false, true)
    );
    assert_eq!(cave.words.tone, Tone::Refused);
}

#[test]
fn a_move_drops_the_work_that_was_asked_for_before_it() {
    let mut field = table("timmy\n@..e");
    field.command(Command::Hint, Press::default());
    assert!(field.is_thinking());
    give(&mut field, &[EAST]);
    assert!(field.mode.hint().is_none() && !field.has_had_help);
}

#[test]
fn the_picture_holds_the_hint_the_held_move_and_the_preview() {
    let cells = |names: &[Pos]| say(names);
    let mut bugs = table("bugs\nb.b\n...\n.@.");
    give(&mut bugs, &[Command::Hint]);
    let picture = bugs.picture(None);
    assert_eq!(cells(&picture.proof.unwrap().step.clues()), "A1 and C1");
    assert_eq!((picture.moves, picture.goal), (vec![], None));
    give(&mut bugs, &[Command::ShowMove, Command::Step(Dir::N)]);
    let picture = bugs.picture(Some(Pos::new(1, 2)));
    assert_eq!(picture.moves, [(Action::Stay, Remark::Advised), (Action::Step(Dir::N), Remark::Faulty)]);
    let preview = picture.preview.unwrap();
    assert_eq!(
        (cells(&picture.crashes), cells(&preview.crashes), preview.is_fatal),
        ("B2".into(), "B2".into(), false)
    );
    assert!(bugs.picture(Some(Pos::new(1, 1))).preview.unwrap().is_fatal);

    let mut cave = table("wumpus\n@\\...\n.\\...\n....w");
    assert_eq!(cave.picture(Some(Pos::new(1, 1))).pointed, Some(Action::Step(Dir::E)));
    give(&mut cave, &[ODDS]);
    assert!(
        cave.picture(None).scene.tiles.values().iter().all(|tile| tile.figure.is_none()),
        "no secret is in it"
    );
    assert_eq!(cave.picture(None).odds.len(), 12);
}

#[test]
fn reviews_blame_only_what_was_proved_and_tell_the_whole_story() {
    let report = |code| {
        let session = Session::open(code).unwrap();
        say(finish(finish(Review::of(&session)).report(&session)))
    };
    let uncharted = "w1-0201px5hej-330222230001120223303000332111221-zher18f";
    let fatal_room = table(uncharted).scene.hero;
    assert!(
        report(uncharted).starts_with("No misstep")
            && report(uncharted).contains(&format!("the step to {fatal_room} "))
    );
    let gamble = report("w1-0200qhex09-2100230110-ztne4zy");
    assert!(
        gamble.contains("bad luck") && gamble.contains("a better gamble") && gamble.contains("88%"),
        "{gamble}"
    );
    let dropped = "w1-0210dmab6n-1000012-ztnb0cb";
    assert!(report(dropped).contains("The bat in") && said(&table(dropped)).contains("and dropped you in"));
    assert!(say(finish(Review::of(&table("b1-040410jem9t0-zr851b1").session)).summary()).contains("No move"));
}

#[test]
fn a_win_over_par_names_the_move_that_cost_par() {
    let mut bugs = table("bugs\nspray: 0\nb...b\n.....\n.....\n..@..\n.....\n.....");
    let par_game = [STAY, STAY];
    give(&mut bugs, &par_game);
    assert_eq!((bugs.session.status(), finish(Review::of(&bugs.session)).lost_par), (Status::Won, None));
    let mut bugs = table("bugs\nb@....");
    give(&mut bugs, &[EAST]);
    bugs.session.play("spray").unwrap();
    give(&mut bugs, &[Command::Cancel, Command::Review]);
    assert!(
        said(&bugs).starts_with("Move 1 cost you par. Move 1 was safe, but it led to a longer win."),
        "{}",
        said(&bugs)
    );
}

#[test]
fn a_crash_site_cannot_be_taken_for_the_heros_cell() {
    let mut bugs = table("bugs\nb.b.....b\n.........\n.@.......");
    give(&mut bugs, &[STAY]);
    assert_eq!(said(&bugs), "2 bugs crashed at B2. You are on B3. 1 bug left.");
}

#[test]
fn travel_to_a_known_cell_keeps_to_known_ground() {
    let mut field = table("timmy\n@.s..\nsss.e");
    give(&mut field, &[click(2, 0)]);
    assert_eq!(moves(&field), "se ne");
}

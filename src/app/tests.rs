use super::keys::{KeyPress, Keymap};
use super::table::{Command, Press, Table, Tone};
use crate::action::Action;
use crate::board::Kind;
use crate::deal::{Deal, Level, Options};
use crate::games::bugs::Chase;
use crate::grid::{Dir, Pos};
use crate::rng::Rng;
use crate::{Session, Status};

fn table(board: &str) -> Table {
    Table::new(Session::open(board).unwrap())
}

/// Gives commands a second apart.
fn give(table: &mut Table, commands: &[Command]) {
    for (second, &command) in commands.iter().enumerate() {
        table.command(command, Press { time: 1000.0 * second as f64, repeat: false });
    }
}

fn click(x: u8, y: u8) -> Command {
    Command::Point { at: Pos::new(x, y), aimed: false }
}

fn moves(table: &Table) -> String {
    table.session.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn keys_go_by_position_and_chords_by_character() {
    let key = |code, character, shift, control| {
        Keymap::default().command(KeyPress { code, character, shift, control, alt: false })
    };
    assert_eq!(key("KeyK", "K", false, false), Some(Command::Step(Dir::E)), "Caps Lock");
    assert_eq!(key("KeyW", "z", false, false), Some(Command::Step(Dir::N)), "AZERTY");
    assert_eq!(key("KeyW", "z", false, true), Some(Command::Undo), "AZERTY");
    assert_eq!(key("KeyZ", "w", false, true), None, "the browser's own chord");
    assert_eq!(key("KeyZ", "Я", true, true), Some(Command::Redo), "Russian");
    assert_eq!(key("Comma", ";", true, false), Some(Command::Aim(Dir::SE)), "German");
    assert_eq!(key("KeyM", "?", true, false), Some(Command::Help), "AZERTY");
    assert_eq!(key("Numpad9", "PageUp", true, false), Some(Command::Step(Dir::NE)));
    assert_eq!(key("Numpad0", "0", false, false), None);
}

#[test]
fn a_rebound_key_replaces_the_letters_and_leaves_its_old_job() {
    let mut keymap = Keymap::default();
    assert!(keymap.rebind(0, "KeyG") && !keymap.rebind(0, "Enter"));
    let command = |keymap: &Keymap, code| keymap.command(KeyPress { code, ..KeyPress::default() });
    let north = Some(Command::Step(Dir::N));
    assert_eq!(["KeyG", "KeyU", "ArrowUp"].map(|code| command(&keymap, code)), [north, None, north]);
    keymap.letters_off = true;
    assert_eq!(["KeyG", "ArrowUp"].map(|code| command(&keymap, code)), [None, north]);
}

#[test]
fn the_guard_yields_only_to_a_deliberate_repeat() {
    let mut table = table("bugs\n@.b\n..b");
    let mut press = |command, time, repeat| {
        table.command(command, Press { time, repeat });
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
    give(&mut table, &[Command::Pass, Command::Stay]);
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
            table.command(Command::Step(Dir::E), Press { time: 0.0, repeat: true });
        }
        assert_eq!(table.scene.hero.to_string(), end);
    }
}

#[test]
fn stray_clicks_in_bugs_make_no_move_and_say_why() {
    let mut table = table("bugs\n@x...\nb....");
    for (command, why) in [(click(1, 0), "Rubble"), (click(0, 1), "A bug"), (click(4, 0), "Too far")] {
        give(&mut table, &[command]);
        assert!(table.message.starts_with(why) && moves(&table).is_empty(), "{}", table.message);
    }
}

#[test]
fn travel_crosses_only_safe_ground_and_stops_short_of_the_unknown() {
    let mut field = table("timmy\n@ss.*e");
    give(&mut field, &[click(4, 0)]);
    assert_eq!(moves(&field), "e e e");
    assert!(field.message.ends_with("Pick E1 again if you trust it."));
    give(&mut field, &[click(5, 0)]);
    assert_eq!((moves(&field).as_str(), field.tone), ("e e e", Tone::Refused));

    let mut field = table("timmy\n@ss.*e");
    give(&mut field, &[click(5, 0)]);
    assert_eq!((moves(&field).as_str(), field.message.as_str()), ("e e e", "D1. 1 mine near."));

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
    give(&mut table, &[Command::Pass]);
    assert_eq!((table.scene.reached, table.session.status()), (5, Status::Playing));
}

#[test]
fn waiting_stays_only_while_that_is_safe() {
    let mut table = table("bugs\n@...b");
    give(&mut table, &[Command::Hurry, Command::Hurry]);
    assert_eq!(moves(&table), "stay stay stay");
}

#[test]
fn a_hint_lights_cells_first_and_marks_the_game_assisted() {
    let mut table = table("timmy\n@..\n..*\n..e");
    give(&mut table, &[Command::Hint]);
    assert_eq!((table.message.as_str(), table.assisted), ("Look at A1. Ask again for the move.", true));
    give(&mut table, &[Command::Hint]);
    assert!(table.message.starts_with("A1 shows 0"));
}

#[test]
fn a_lone_bug_is_called_hopeless_at_once() {
    let mut table = table("bugs\nb@..b");
    assert!(!table.is_over());
    give(&mut table, &[Command::Spray]);
    assert!(table.is_over() && table.message.contains("can never be won"));
    give(&mut table, &[Command::Undo]);
    assert!(!table.is_over());
}

#[test]
fn a_run_keeps_its_score_until_a_capture_and_warns_when_the_win_is_gone() {
    let rng = &mut Rng::new(1);
    let mut table = Table::new(Session::deal(Deal::new(Kind::Bugs, Level::Easy), rng).unwrap());
    let next = |table: &Table| match table.next_deal().unwrap().options {
        Options::Bugs(options) => (options.round, options.score),
        _ => unreachable!(),
    };
    give(&mut table, &[Command::Follow; 30]);
    assert_eq!((Some(table.session.moves().len()), next(&table)), (table.par, (2, 600)));

    table = Table::new(Session::deal(table.next_deal().unwrap(), rng).unwrap());
    table.guard = false;
    let spoiler = loop {
        let chase = table.session.game().chase().unwrap();
        let is_spoilt = |(next, _): (Chase, _)| next.ending.is_none() && next.winnable() == Some(false);
        match Dir::ALL.into_iter().find(|&dir| chase.after(Action::Step(dir)).is_some_and(is_spoilt)) {
            Some(dir) => break dir,
            None => give(&mut table, &[Command::Follow]),
        }
        assert!(!table.is_over() && !table.message.contains("The sure win is gone"));
    };
    give(&mut table, &[Command::Step(spoiler)]);
    assert!(table.message.contains("The sure win is gone"));
    give(&mut table, &[Command::Stay; 20]);
    assert_eq!((table.session.status(), next(&table)), (Status::Lost, (1, 0)));
    give(&mut table, &[Command::Rewind]);
    give(&mut table, &[Command::Follow; 30]);
    assert_eq!(table.session.status(), Status::Won, "the solution is shown from the misstep");
}

#[test]
fn a_faultless_game_is_reviewed_from_its_start_and_the_solution_from_the_move_under_review() {
    let mut table = table("timmy\n@..e");
    give(&mut table, &[Command::Hurry, Command::Review]);
    assert!(table.message.starts_with("Every move was sound. Move 1 "));
    give(&mut table, &[Command::Inspect(2), Command::Rewind, Command::Follow]);
    assert_eq!((moves(&table).as_str(), table.watching), ("e e", true));
}

#[test]
fn the_review_opens_on_the_misstep_and_play_resumes_from_there() {
    let mut table = table("timmy\n@..*\n....\n...e");
    give(&mut table, &[Command::Step(Dir::E), Command::Step(Dir::E), Command::Step(Dir::E), Command::Review]);
    assert!(
        table.message.starts_with("Move 3 was the misstep: the step to D1 was a 1-in-2 risk, and"),
        "{}",
        table.message
    );
    assert_eq!(table.shown().hero, Pos::new(2, 0));
    give(&mut table, &[Command::Step(Dir::W), Command::Retry]);
    assert_eq!((moves(&table).as_str(), table.assisted, table.reviewing.is_none()), ("e", true, true));
}

#[test]
fn the_review_of_a_certain_mine_says_once_why_it_was_one() {
    let mut table = table("timmy\n@*.e\nss..\nss..");
    give(&mut table, &[Command::Step(Dir::E), click(3, 0), Command::Review]);
    assert_eq!(table.message.matches("so B1 is a mine.").count(), 1, "{}", table.message);
}

#[test]
fn results_and_warnings_name_their_cause() {
    let mut cave = table("wumpus\n@...w...");
    give(&mut cave, &[Command::Aim(Dir::E), click(1, 0)]);
    assert!(cave.message.starts_with("Your last arrow missed."), "a stray tap leaves the result on show");
    assert!(table("bugs\n@b\nb.").message.ends_with("No step is safe: use the spray!"));
}

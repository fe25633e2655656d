//! The `misstep` program, as a script sees it.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{misstep, spawn};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

fn ask(command: &str, board: &str, moves: &str) -> Result<Value, String> {
    misstep(&[command, "-", "--moves", moves, "--json"], board)
        .map(|text| serde_json::from_str(&text).unwrap())
}

#[test]
fn every_worked_position_holds() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("fixtures/cases.json")).unwrap();
    assert_eq!(cases.len(), 32);
    for case in cases {
        let lines: Vec<&str> = case["board"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let shown = ask("show", &lines.join("\n"), case["moves"].as_str().unwrap());
        match case["expect"].as_object() {
            None => assert!(shown.unwrap_err().contains("is refused"), "{}", case["name"]),
            Some(fields) => {
                let shown = shown.unwrap();
                fields
                    .iter()
                    .for_each(|(name, value)| assert_eq!(&shown[name], value, "{name} in {}", case["name"]));
            }
        }
    }
}

#[test]
fn deals_are_all_different_and_the_same_for_the_same_seed() {
    for game in ["bugs", "timmy", "wumpus"] {
        let deal =
            |seed| misstep(&["deal", game, "--level", "hard", "--count", "40", "--seed", seed], "").unwrap();
        assert_eq!(deal("7").lines().collect::<HashSet<_>>().len(), 40);
        assert_eq!(deal("7"), deal("7"));
        assert_ne!(deal("7"), deal("8"));
    }
}

#[test]
fn bad_input_gets_one_clear_message() {
    let cases: [(&[&str], &str); 13] = [
        (&["deal", "timmy", "--mines", "80"], "from 1 to 25 mines"),
        (&["deal", "bugs", "--size", "65x5"], "from 5×5 to 64×32"),
        (&["deal", "bugs", "--round", "0"], "from 1 to 9999"),
        (&["deal", "wumpus", "--round", "2"], "--round is for bugs only"),
        (&["deal", "bugs", "--level", "expert", "--classic"], "always Fair and Strict"),
        (&["deal", "bugs", "--level", "expert", "--size", "wide"], "on the standard board"),
        (&["deal", "bugs", "--level", "expert", "--round", "11"], "rounds 1 to 10"),
        (&["deal", "timmy", "--strict", "--classic"], "for Fair games only"),
        (&["why", "-", "--about", "Z9"], "neither a cell of this board nor a move"),
        (&["show", "no-such-file.txt"], "neither a file nor a whole game code"),
        (&["show", "."], "Cannot read"),
        (&["show", "-", "--moves", "e jump"], "Move 2: \"jump\" is not a move"),
        (&["hint", "-", "--moves", "e e"], "The game has ended"),
    ];
    for (args, cause) in cases {
        let message = misstep(args, "timmy\n@.e").unwrap_err();
        assert!(message.contains(cause) && message.lines().count() == 1, "{args:?}: {message}");
    }
}

#[test]
fn piped_play_reads_move_words_and_a_loss_exits_zero() {
    let code = ask("show", "timmy\n@.*e", "").unwrap()["code"].as_str().unwrap().to_owned();
    assert!(misstep(&["play", &code], "e\r\nE\n").unwrap().contains("You lost. That was a mine!"));
    assert!(misstep(&["play", &code], "w").unwrap_err().contains("off the field"));
    assert!(misstep(&[], "").unwrap().contains("misstep play wumpus"));
}

#[test]
fn a_dailys_shared_text_opens_that_daily() {
    let shown = ask("show", "Misstep 2026-12-23: Bugs\nhttps://example.org/#bugs-2026-12-23\nBeat that", "");
    assert!(shown.unwrap()["code"].as_str().unwrap().starts_with("b1-2c0c30njj04p-z"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn(&["deal", "bugs", "--classic", "--count", "1000000"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

/// `script` gives the program a terminal, and `stty` then reports the state that it was left in.
#[cfg(target_os = "linux")]
#[test]
fn the_terminal_is_restored_after_escape_and_ctrl_c() {
    for quit in [b"\x1b", b"\x03"] {
        let (mut child, mut screen) = on_a_terminal("misstep play bugs; stty -a", quit);
        let mut rest = String::new();
        screen.read_to_string(&mut rest).unwrap();
        assert!(child.wait().unwrap().success());
        assert!(
            ["\x1b[?25h", "\x1b[?1049l", "misstep play b1-", " icanon", " echo "]
                .iter()
                .all(|sign| rest.contains(sign)),
            "{rest}"
        );
    }
}

/// Runs a shell command on a terminal of its own, and types once it has drawn.
#[cfg(target_os = "linux")]
fn on_a_terminal(command: &str, keys: &[u8]) -> (std::process::Child, std::process::ChildStdout) {
    let command = command.replace("misstep play", &format!("'{}' play", env!("CARGO_BIN_EXE_misstep")));
    let mut script = Command::new("script");
    let mut child = script
        .args(["-qec", &command, "/dev/null"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut screen = child.stdout.take().unwrap();
    // The first output comes once the terminal is raw.
    screen.read_exact(&mut [0; 1]).unwrap();
    child.stdin.as_mut().unwrap().write_all(keys).unwrap();
    (child, screen)
}

#[cfg(target_os = "linux")]
#[test]
fn a_capital_letter_shoots_only_once_it_is_confirmed() {
    let code = |moves| {
        ask("show", "wumpus\n@...w...\n........", moves).unwrap()["code"].as_str().unwrap().to_owned()
    };
    for (keys, moves) in [("WWW\x03", ""), ("W\r\x03", "shoot-n"), ("fw\x03", "shoot-n")] {
        let (mut child, screen) = on_a_terminal(&format!("misstep play {}", code("")), keys.as_bytes());
        assert!(
            std::io::read_to_string(screen).unwrap().contains(&format!("play {}", code(moves))),
            "{keys:?}"
        );
        child.wait().unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_ends_with_its_terminal_even_where_hang_ups_are_ignored() {
    let record = format!("{}/player.pid", env!("CARGO_TARGET_TMPDIR"));
    let (mut terminal, _screen) =
        on_a_terminal(&format!("trap '' HUP; echo $$ >{record}; exec misstep play bugs"), b"");
    let status = format!("/proc/{}/status", std::fs::read_to_string(record).unwrap().trim());
    terminal.kill().and(terminal.wait()).unwrap();
    let is_running = || std::fs::read_to_string(&status).is_ok_and(|status| !status.contains("zombie"));
    let mut looks = (0..100).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(100)));
    assert!(looks.any(|_| !is_running()));
}

#[test]
fn a_hint_has_its_move_reason_evidence_and_risks() {
    let expected = json!({
        "move": "stay",
        "why": "Stay on B3. The bugs at A1 and C1 will crash at B2. That wins the round.",
        "evidence": ["A1", "C1"],
        "steps": [{
            "technique": "wait",
            "caption": "Stay put, and these two crash. That wins.",
            "clues": ["A1", "C1"],
            "finds": {},
        }],
        "risk": {"n": 1.0, "ne": 1.0, "nw": 1.0, "e": 0.0, "w": 0.0, "stay": 0.0, "teleport": 4.0 / 7.0},
        "winnable": true,
        "par": 1,
        "par_exact": true,
    });
    assert_eq!(ask("hint", "bugs\nb.b\n...\n.@.", ""), Ok(expected));
}

#[test]
fn a_hint_and_an_answer_print_their_steps_in_place_of_the_paragraph() {
    let board = "bugs\nb.b\n...\n.@.";
    let hint = misstep(&["hint", "-"], board).unwrap();
    let step = "1. Stay put: Stay on B3. The bugs from A1 and C1 crash at B2. That wins the round.";
    assert_eq!(hint.lines().take(2).collect::<Vec<_>>(), [step, "Move: stay"]);
    let answer = misstep(&["why", "-", "--about", "n"], board).unwrap();
    let step = "1. Collide: Step north to B2. The bugs from A1 and C1 catch you on B2.";
    assert_eq!(answer.lines().skip(1).collect::<Vec<_>>(), [step]);
}

#[test]
fn a_review_applies_the_first_grade_that_fits() {
    let cases = [
        ("timmy\n@.*e", "e e", json!([["sound", "blunder"], 2])),
        ("timmy\n@*\n.e", "e", json!([["needless-risk"], 1])),
        ("timmy\nflags: 0\n@*\n.e", "e", json!([["forced-risk"], null])),
        ("timmy\n@*\n.e", "flag-e se", json!([["sound", "sound"], null])),
        ("wumpus\n@...w...", "shoot-e", json!([["blunder"], 1])),
        ("wumpus\n@w.\n...\n...", "shoot-w", json!([["forced-risk"], null])),
        ("wumpus\nsight: uncharted\n@w.", "e", json!([["unknown"], null])),
        ("bugs\nspray: 0\nb.b\n...\n.@.", "e stay", json!([["blunder", "sound"], 1])),
        ("bugs\nspray: 0\nb.b...\n......\n.@....", "e stay", json!([["blunder", "blunder"], 1])),
        ("bugs\nspray: 0\n@b...", "stay", json!([["blunder"], 1])),
        ("bugs\nspray: 0\n@b", "stay", json!([["sound"], null])),
        ("bugs\nspray: 0\n@b", "teleport", json!([["forced-risk"], null])),
        ("bugs\n@b", "teleport", json!([["needless-risk"], 1])),
    ];
    for (board, moves, expected) in cases {
        let review = ask("review", board, moves).unwrap();
        assert_eq!(json!([review["grades"], review["misstep"]]), expected, "{board}");
        let unlucky = ask("show", board, moves).unwrap()["status"] == "lost" && review["misstep"].is_null();
        assert_eq!(review["why"].as_str().unwrap().contains("bad luck"), unlucky, "{board}");
    }
}

#[test]
fn rate_measures_the_start_and_leaves_null_what_does_not_apply() {
    let rate =
        |board| serde_json::from_str::<Value>(&misstep(&["rate", "-", "--json"], board).unwrap()).unwrap();
    let fields = |board| {
        ["fair", "par", "drift", "greed_wins", "insights", "counting"]
            .map(|name| rate(board)[name].to_string())
            .join(" ")
    };
    assert_eq!(fields("bugs\n@b"), "true 1 1.0 true null null");
    assert_eq!(fields("timmy\nss*.\ns@..\nss.e\nss*."), "true null null null 1 null");
    assert_eq!(fields("timmy\n@*\n.e"), "false null null null null null");
    assert_eq!(
        misstep(&["rate", "-"], "wumpus\n@...w..."),
        Ok("Fair: yes\nInsights: 2\nCounting: no\n".into())
    );
}

#[test]
fn why_gives_a_proof_a_counterexample_or_a_line() {
    let why = |board, about| {
        serde_json::from_str::<Value>(&misstep(&["why", "-", "--about", about, "--json"], board).unwrap())
            .unwrap()
    };
    let safe = why("timmy\n@.*e", "b1");
    assert_eq!(
        [&safe["verdict"], &safe["why"], &safe["evidence"]],
        [&json!("safe"), &json!("A1 shows 0, so B1 is safe."), &json!(["A1"])]
    );
    let unproved = why("timmy\n@.*e", "D1");
    assert_eq!(
        [&unproved["verdict"], &unproved["risk"], &unproved["counterexample"]],
        [&json!("unproved"), &json!(0.5), &json!({"mines": ["D1"]})]
    );
    let lines = ["stay", "n"]
        .map(|word| why("bugs\nb.b\n...\n.@.", word))
        .map(|answer| json!([answer["verdict"], answer["line"]]));
    assert_eq!(lines, [json!(["wins", ["stay"]]), json!(["loses", ["n"]])]);
}

#[test]
fn a_strict_game_shows_its_counterexample_and_a_review_its_stars() {
    let lost = ask("show", "wumpus\nstrict: 1\n@w.", "shoot-e").unwrap();
    assert_eq!(
        [&lost["strict"], &lost["status"], &lost["counterexample"]],
        [&json!(true), &json!("lost"), &json!({"pits": [], "wumpus": "C1"})]
    );
    assert!(ask("show", "bugs\nstrict: 1\n@.b", "teleport").unwrap_err().contains("no teleports in Strict"));
    for board in ["wumpus\nstrict: 1\narrows: 2\n@w", "timmy\nstrict: 1\n@...........e"] {
        assert!(ask("show", board, "").unwrap_err().contains("Strict takes"));
    }
    let review = |moves| {
        ask("review", "bugs\nb@....", moves).map(|review| json!([review["stars"], review["lost_par"]]))
    };
    assert_eq!(
        ["spray", "e spray", "e"].map(review),
        [json!([3, null]), json!([2, 1]), json!([0, 1])].map(Ok)
    );
}

#[test]
fn the_twists_keep_their_rules() {
    let cases = [
        // A fast bug catches from two cells off, crashes into one that stands, and stops at rubble.
        ("bugs\n@.f", "stay", json!({"status": "lost"})),
        ("bugs\n@..bf", "stay", json!({"status": "won", "score": 300, "rubble": ["C1"]})),
        ("bugs\n@x.f....b", "stay", json!({"bugs": ["H1"], "fast": [], "score": 200})),
        (
            "bugs\npush: 1\n@xb..f",
            "e",
            json!({"player": "B1", "rubble": ["C1"], "fast": ["D1"], "score": 200}),
        ),
        ("bugs\nsafe: 2\n@b...", "safe-teleport", json!({"status": "playing", "safe_teleports": 1})),
        ("timmy\n@er", "e", json!({"status": "playing", "score": 1, "exit": "B1", "friends": ["C1"]})),
        ("timmy\n@er", "e e w", json!({"status": "won", "score": 17, "friends": []})),
        ("wumpus\nrange: 3\n@pb.\n..w.\n....", "shoot-e-e-s", json!({"status": "won"})),
        ("wumpus\nrange: 3\n@w..\n....", "shoot-e-e-s", json!({"status": "won"})),
        ("wumpus\nrange: 2\narrows: 5\nsight: uncharted\n@..w..", "shoot-e-w", json!({"status": "lost"})),
    ];
    for (board, moves, expected) in cases {
        let shown = ask("show", board, moves).unwrap();
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(name, value)| assert_eq!(&shown[name], value, "{name} in {board}"));
        assert_eq!(ask("show", shown["code"].as_str().unwrap(), ""), Ok(shown));
    }
    let refusals = [
        ("bugs\npush: 1\nb.@x", "e", "no room"),
        ("bugs\npush: 1\nb.@xx.", "e", "no room"),
        ("bugs\n@..b", "safe-teleport", "no safe teleport"),
        ("bugs\nsafe: 1\n@b.", "safe-teleport", "No cell"),
        ("bugs\nsafe: 1\nstrict: 1\n@..b", "safe-teleport", "Strict"),
        ("timmy\n@r*e", "flag-e", "already known"),
        ("timmy\n@rrrrre", "", "more than 4"),
        ("wumpus\n@..w..", "shoot-e-e", "only to the next room"),
        ("wumpus\nrange: 3\n@..w..", "shoot-e-w", "loops back"),
    ];
    for (board, moves, cause) in refusals {
        assert!(ask("show", board, moves).unwrap_err().contains(cause), "{board}");
    }
}

fn lines_of(args: &[&str]) -> Vec<Value> {
    misstep(args, "").unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answers(puzzle: &Value) -> Vec<&str> {
    puzzle["answers"].as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

#[test]
fn puzzles_are_printed_with_answers_that_the_other_commands_bear_out() {
    for game in ["bugs", "timmy", "wumpus"] {
        let args = ["puzzle", game, "--rating", "1500", "--seed", "1", "--count", "4"];
        let puzzles = lines_of(&args);
        assert!(puzzles.len() == 4 && puzzles == lines_of(&args));
        for puzzle in puzzles {
            let (code, ask_for) = (puzzle["code"].as_str().unwrap(), puzzle["ask"].as_str().unwrap());
            assert!(puzzle["rating"].as_u64().unwrap().abs_diff(1500) <= 100 && puzzle["theme"].is_string());
            match ask_for {
                "win" => assert_eq!(ask("show", code, &answers(&puzzle).join(" ")).unwrap()["status"], "won"),
                _ => {
                    let why = &lines_of(&["why", code, "--about", answers(&puzzle)[0], "--json"])[0];
                    let verdict = match ask_for {
                        "safe" => "safe",
                        // The Wumpus may still be there.
                        "no-pit" => "unproved",
                        _ => "deadly",
                    };
                    assert_eq!(why["verdict"], verdict);
                }
            }
        }
    }
    assert!(misstep(&["puzzle", "bugs", "--rating", "599"], "").unwrap_err().contains("600"));
}

/// The coach's moves from the start of a game to its end.
fn solution(code: &str) -> String {
    let mut moves = String::new();
    while let Ok(hint) = ask("hint", code, &moves) {
        moves = format!("{moves} {}", hint["move"].as_str().unwrap());
    }
    moves
}

#[test]
fn the_daily_the_trail_and_puzzles_are_played_from_words() {
    let codes = misstep(&["daily", "2026-12-21"], "").unwrap();
    let played =
        misstep(&["play", "daily-2026-12-21"], &codes.lines().map(solution).collect::<String>()).unwrap();
    assert!(played.contains("Daily 21 Dec 2026\n9 of 9 stars\nBugs ★★★"), "{played}");
    assert!(misstep(&["daily", "2026-02-30"], "").unwrap_err().contains("not a date"));

    let trail = lines_of(&["trail", "bugs"]);
    assert_eq!((trail.len(), &trail[19]["number"]), (30, &json!(20)));
    let played = misstep(&["play", "trail"], &solution(trail[0]["code"].as_str().unwrap())).unwrap();
    assert!(played.contains(&format!("{}, Trail 2", trail[1]["title"].as_str().unwrap())), "{played}");

    let args = ["play", "timmy-puzzles", "--seed", "1"];
    let code = misstep(&args, "").unwrap().lines().last().unwrap().to_owned();
    let cells: String =
        ('A'..='E').flat_map(|column| (1..=4).map(move |row| format!("{column}{row} "))).collect();
    let played = misstep(&["play", &format!("site#puzzles/{code}")], &cells).unwrap();
    assert!(played.contains("Solved!") && played.contains("is not one of the choices"), "{played}");
}

#[test]
fn an_imported_board_is_a_board_file_that_says_what_was_chosen() {
    let file = misstep(&["import", "-"], "....\n....\n...*\n").unwrap();
    assert!(file.starts_with("# A minefield with 1 mine. Chosen: start A1, exit "), "{file}");
    assert!(misstep(&["rate", "-", "--json"], &file).unwrap().contains("\"fair\":true"));
    assert!(misstep(&["import", "-"], "hello").unwrap_err().contains("no form that Misstep reads"));
}

#[test]
fn the_grades_of_a_review_are_translated() {
    let first_line = |language| {
        let review =
            misstep(&["--lang", language, "review", "-", "--moves", "spray"], "bugs\nb@....").unwrap();
        review.lines().next().unwrap().trim().to_owned()
    };
    assert_eq!(
        ["en", "de", "es"].map(first_line),
        ["1. spray     sound", "1. spray     solide", "1. spray     correcta"]
    );
}

#[test]
fn other_commands_lead_to_import_and_give_its_causes() {
    let complaint = |name| misstep(&["show", &format!("tests/fixtures/posted/{name}")], "").unwrap_err();
    assert!(complaint("mines.csv").contains("with misstep import"));
    assert!(complaint("several-fields.txt").contains("Line 6: a second board starts here"));
    assert!(complaint("picture.png").contains("That is a picture"));
}

#[test]
fn export_keeps_the_title_of_a_file_or_a_link() {
    let file = "title: 👩\u{200d}🚀 می\u{200c}روم\ntimmy\n@ . e\n";
    assert_eq!(misstep(&["export", "-"], file).unwrap(), file);
    assert_eq!(misstep(&["import", "-"], file).unwrap(), file);
    let code = ask("show", file, "e").unwrap()["code"].as_str().unwrap().to_owned();
    let link = format!("https://example.org/#{code}/title=a%E2%80%8Cb/review");
    assert_eq!(misstep(&["export", &link], "").unwrap(), "title: a\u{200c}b\ntimmy\n@ . e\n");
}

#[test]
fn another_language_changes_the_words_but_not_the_moves_or_the_names() {
    let board = "timmy\n@s*\nss.\nsse";
    let hint = |language| {
        serde_json::from_str::<Value>(&misstep(&["--lang", language, "hint", "-", "--json"], board).unwrap())
            .unwrap()
    };
    let [mut english, mut german, mut spanish] = ["en", "de", "ES"].map(hint);
    for hint in [&mut english, &mut german, &mut spanish] {
        for step in hint["steps"].as_array_mut().unwrap() {
            step["caption"].take();
        }
    }
    let whys: HashSet<String> =
        [&mut english, &mut german, &mut spanish].map(|hint| hint["why"].take().to_string()).into();
    assert!(whys.len() == 3 && english == german && english == spanish);
    assert!(misstep(&["show", "-", "--lang=de"], "bugs\nscore: 123400\n@.b").unwrap().contains("123.400"));
    assert_eq!(misstep(&["export", "-", "--lang", "es"], board), misstep(&["export", "-"], board));
    assert!(misstep(&["show", "-", "--lang", "fr"], board).unwrap_err().contains("de, en, es"));
}

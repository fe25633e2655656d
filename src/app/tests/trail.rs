//! The Trail: its lessons, its buttons, its map, its stars and its ending.

use super::*;
use crate::app::library::TRAIL_BOARDS;
use crate::app::view::Block;
use crate::model::rng::Rng;

#[test]
fn the_lessons_address_leads_to_the_next_board_which_keeps_its_task_in_view() {
    let mut tab = Tab::open("timmy-lesson");
    let task = tab.message();
    assert_eq!(tab.address, "timmy-trail-1");
    let code = tab.advance(1).code();
    assert_eq!(tab.reload().code(), code);
    assert_has(&tab.message(), &task);
    tab.win().next().win();
    assert_eq!(tab.visit("timmy-lesson").address, "timmy-trail-3");
    assert_eq!(tab.home()[1], "2 won");
    assert_has(&tab.read("games"), "Make a move in any game");
}

#[test]
fn three_boards_are_open_at_a_time() {
    let mut tab = Tab::open("bugs-trail-2");
    let map = tab.win().visit("trail").text();
    let states: Vec<&str> = map
        .split(" | ")
        .filter(|stone| stone.starts_with("Board"))
        .map(|stone| stone.rsplit(": ").next().unwrap())
        .collect();
    assert_eq!(states[..5], ["open", "3 stars of 3.", "open", "open", "not open yet"]);
    assert_has(&tab.visit("bugs-trail-31").notice.clone(), "boards 1 to 30");
}

#[test]
fn a_new_try_can_earn_the_stars_that_help_cost_and_never_loses_any() {
    let mut tab = Tab::open("wumpus-trail-1");
    let stars = |tab: &Tab| tab.library.trail_stars(tab.panel().kind)[0];
    assert_eq!(stars(tab.send(Command::Hint).reload().win()), 1);
    assert_eq!(stars(tab.send(Command::StartOver).win()), 3);
    assert_eq!(stars(tab.send(Command::StartOver).send(Command::Hint).win()), 3);

    let mut other = Tab::open("wumpus-trail-2");
    other.win().import(tab.backup());
    assert_eq!(other.home()[1], "2 won");
}

#[test]
fn the_last_board_leads_to_the_games_ending() {
    let mut tab = Tab::open("bugs-lesson");
    for _ in 0..30 {
        tab.win().next();
    }
    assert_eq!(tab.address, "bugs-trail");
    assert_has(&tab.text(), &say(crate::model::message::msg!("trail-ending", game = "bugs")));

    let wants_backup =
        |tab: &Tab| matches!(tab.page.view().screen, ScreenView::Home(home) if home.wants_backup);
    assert!(wants_backup(tab.visit("")) && !wants_backup(tab.send(Intent::Export)));
}

fn every_board() -> impl Iterator<Item = Tab> {
    let boards_of =
        |kind: Kind| (1..=TRAIL_BOARDS).map(move |number| format!("{}-trail-{number}", kind.word()));
    Kind::ALL.into_iter().flat_map(boards_of).map(|address| Tab::open(&address))
}

fn row(tab: &Tab) -> Vec<String> {
    tab.panel().controls.buttons.into_iter().map(|button| button.id).collect()
}

fn button_for(tab: &Tab, control: Control) -> Option<String> {
    let is_it = |intent: &Intent| matches!(intent, Intent::Command(Command::Verb(its), _) if *its == control);
    tab.buttons().into_iter().find(|button| is_it(&button.intent)).map(|button| button.id)
}

/// Makes a move with nothing but taps on cells and on the buttons that are on show.
fn touch(tab: &mut Tab, action: Action) {
    let session = tab.session();
    let known = session.game().known();
    let press = |tab: &mut Tab, control| {
        let id = button_for(tab, control).unwrap_or_else(|| panic!("{} lacks {control:?}", tab.address));
        tab.press(&id);
    };
    let tap = |tab: &mut Tab, action| {
        let at = known.trace(action).unwrap().target().unwrap();
        tab.command_by(Device::Touch, Command::Point { at, aimed: false });
    };
    match action {
        Action::Use(tool) => press(tab, Control::Use(tool)),
        Action::Shoot(..) => {
            press(tab, Control::Aim);
            let exits = action.dirs();
            for rooms in 1..=exits.len() {
                tap(tab, Action::shot(&exits[..rooms]).unwrap());
            }
        }
        Action::Flag(_) => {
            press(tab, Control::Aim);
            tap(tab, action);
        }
        _ => tap(tab, action),
    }
    // The guard, Strict and a crooked arrow each ask for a second tap.
    if tab.session().moves().len() == session.moves().len() {
        tap(tab, action);
    }
    assert_eq!(tab.session().moves().len(), session.moves().len() + 1, "{}", tab.address);
}

#[test]
fn a_first_board_shows_one_sentence_and_the_way_to_skip_it() {
    for kind in Kind::ALL {
        let mut tab = Tab::open("");
        tab.send(crate::app::screens::home::HomeIntent::Play(kind));
        assert_eq!(tab.button_ids(), ["skip-trail"]);
        assert_eq!(tab.subtitle(), "Trail 1");
        assert_eq!(tab.message().matches('.').count(), 1);
    }
}

#[test]
fn a_button_is_marked_on_the_board_that_needs_it_and_the_row_grows_into_a_full_games() {
    let mut marked = Vec::new();
    for kind in Kind::ALL {
        let mut met: Vec<String> = Vec::new();
        for number in 1..=11 {
            let mut tab = Tab::open(&format!("{}-trail-{number}", kind.word()));
            if number == 1 {
                tab.advance(1);
            }
            for button in tab.panel().controls.buttons {
                if button.state == "new" {
                    assert!(!met.contains(&button.id), "{} {}", tab.address, button.id);
                    marked.push(format!("{} {}", tab.address, button.id));
                }
                met.push(button.id);
            }
        }
        assert!(row(&Tab::open(kind.word())).iter().all(|id| met.contains(id)), "{met:?}");
    }
    assert_eq!(marked, ["bugs-trail-3 spray", "timmy-trail-3 flag", "timmy-trail-5 sweep"]);
}

#[test]
fn keep_flagging_is_offered_once_a_board_has_a_row_of_mines() {
    let is_offered =
        |address| Tab::open(address).press("flag").button_ids().contains(&"keep-flagging".to_owned());
    assert_eq!(["timmy-trail-3", "timmy-trail-7"].map(is_offered), [false, true]);
}

#[test]
fn every_board_is_won_by_touch_with_the_buttons_on_show_and_under_its_lesson() {
    let mut idle_buttons = Vec::new();
    for mut tab in every_board() {
        let lesson = tab.message();
        assert!(!tab.panel().shows_coordinates);
        let mut idle = tab.panel().controls.buttons;
        idle.retain(|button| matches!(button.intent, Intent::Command(Command::Verb(_), _)));
        while let Ok(advice) = tab.session().game().hint() {
            assert_has(&tab.message(), &lesson);
            let session = tab.session();
            let known = session.game().known();
            idle.retain(|button| match button.intent {
                Intent::Command(Command::Verb(Control::Hurry), _) => known.auto_step().is_err(),
                Intent::Command(Command::Verb(Control::Use(tool)), _) => {
                    known.scene().legal(Action::Use(tool)).is_none()
                }
                _ => !known.scene().moves.iter().any(|legal| legal.action.is_aimed()),
            });
            touch(&mut tab, advice.action);
        }
        assert_eq!(tab.panel().stars, Some(3), "{}", tab.address);
        idle_buttons.extend(idle.iter().map(|button| format!("{} {}", tab.address, button.id)));
    }
    assert_eq!(idle_buttons, [""; 0]);
}

#[test]
fn a_button_that_the_words_suggest_is_on_show() {
    let rng = &mut Rng::new(3);
    let mut suggested = 0;
    for try_number in 0..36 {
        let mut tab = Tab::open(&format!("bugs-trail-{}", try_number % 3 + 1));
        for turn in 0..8 {
            let mut moves = tab.picture().scene.moves;
            moves.retain(|legal| legal.target().is_some());
            moves.retain(|legal| tab.picture().scene.tiles[legal.target().unwrap()].footing.is_safe());
            let Some(index) = (!moves.is_empty()).then(|| rng.below(moves.len())) else { break };
            tab.act(moves[index].action);
            if try_number % 4 == 0 && turn > 1 && tab.panel().phase == Phase::Play {
                tab.send(Command::Hint).send(Command::ShowMove);
            }
            for (word, id) in [("undo", "undo"), ("teleport!", "teleport"), ("spray!", "spray")] {
                if tab.message().to_lowercase().contains(word) {
                    assert!(row(&tab).contains(&id.to_owned()), "{}: {}", tab.address, tab.message());
                    suggested += 1;
                }
            }
        }
    }
    assert!(suggested > 5, "{suggested}");
}

#[test]
fn undo_and_hint_turn_up_after_a_loss_or_a_long_wander() {
    let mut tab = Tab::open("timmy-trail-2");
    assert_eq!(row(&tab), ["undo"]);
    assert_eq!(row(tab.play("e e").next()), ["undo", "hint"]);

    tab.visit("timmy-trail-1").play("s n s n s n s n s n s");
    assert_eq!(row(&tab), [""; 0]);
    assert_eq!(row(tab.play("n")), ["undo", "hint"]);
}

#[test]
fn a_refusal_leaves_the_lesson_on_show_and_strict_is_explained_once() {
    let mut tab = Tab::open("bugs-trail-1");
    let lesson = tab.message();
    assert_eq!(tab.tap("C1").message(), format!("Too far. Move one cell at a time. {lesson}"));
    assert_eq!(tab.visit("timmy-trail-14").message().matches("loses").count(), 1);
    assert_has(&tab.subtitle(), "Strict");
}

#[test]
fn the_first_chapter_ends_with_the_choice_of_a_full_game() {
    let mut tab = Tab::open("wumpus-lesson");
    for _ in 0..4 {
        assert_eq!(row(tab.win()), ["next"]);
        tab.next();
    }
    assert_eq!(row(tab.win()), ["full-game", "next"]);
    assert_eq!(tab.press("full-game").address, "wumpus");
}

#[test]
fn the_map_has_the_hero_at_the_next_board_and_its_thumbnails_keep_every_secret() {
    for kind in Kind::ALL {
        let mut tab = Tab::open(&format!("{}-trail-1", kind.word()));
        let Block::Trail(_, chapters) = tab.win().press("to-map").blocks().remove(0) else {
            panic!("no map")
        };
        let stops: Vec<_> = chapters.into_iter().flat_map(|chapter| chapter.stops).collect();
        assert_eq!(stops.len(), TRAIL_BOARDS);
        assert_eq!([stops[0].stars, stops[1].stars], [3, 0]);
        assert_eq!(stops.iter().position(|stop| stop.button.is_lit), Some(1));
        for (_, art) in stops.iter().flat_map(|stop| &stop.thumbnail.drawings) {
            assert!(!["mine", "exit", "shut-exit", "wumpus", "pit", "bat"].contains(art), "{art}");
            assert!(include_str!("../../../assets/art.svg").contains(&format!("id=\"{art}\"")), "{art}");
        }
    }
}

#[test]
fn the_lesson_on_flags_moves_on_once_the_mine_has_one() {
    let mut tab = Tab::open("timmy-trail-3");
    assert_eq!(tab.button("flag").state, "new");
    assert_has(&tab.play("flag-e").message(), "Yes, a mine!");
    assert_eq!(tab.button("flag").state, "");
    assert!(tab.button("flag").badge.is_empty());
    assert_eq!(say(tab.visit("timmy-trail-6").button("flag").badge), "3");
}

#[test]
fn a_card_says_that_asking_why_is_help_until_help_has_been_taken() {
    let mut tab = Tab::open("bugs-trail-5");
    let hero = tab.picture().scene.hero.to_string();
    assert_has(&tab.hold(&hero).message(), "counts as a hint.");
    assert!(tab.panel().card.unwrap().keeps_off_board);
    tab.command(Command::Why).command(Command::Cancel);
    assert!(!tab.hold(&hero).message().contains("counts as"));
    assert_has(&tab.command(Command::Cancel).win().message(), "earns one star");
}

#[test]
fn a_tap_on_the_move_that_is_held_up_makes_it_and_any_other_only_closes_the_card() {
    let mut tab = Tab::open("bugs-trail-5");
    let hero = tab.picture().scene.hero.to_string();
    assert!(tab.hold(&hero).tap("A1").session().moves().is_empty());
    assert_eq!(tab.hold(&hero).tap(&hero).session().moves(), [Action::Stay]);
}

#[test]
fn the_first_hunt_says_that_the_cave_wraps_only_at_its_edge() {
    let mut tab = Tab::open("wumpus-trail-1");
    assert!(!tab.play("e").message().contains("wraps"));
    assert_has(&say(tab.play("n").panel().caption.headline), "wraps round");
}

#[test]
fn play_goes_back_to_the_trail_until_the_player_skips_to_a_full_game() {
    let mut tab = Tab::open("");
    for index in 0..5 {
        tab.library.note_trail_stars(Kind::Bugs, index, 3);
    }
    let play = || Intent::from(crate::app::screens::home::HomeIntent::Play(Kind::Bugs));
    assert_eq!(tab.send(play()).address, "bugs-trail-6");
    tab.press("skip-trail").advance(1).visit("");
    assert!(!tab.send(play()).address.contains("trail"));
}

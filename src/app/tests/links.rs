//! No game is lost or replaced, and each address opens what it says.

use super::*;
use crate::app::dialogs::settings::SettingsIntent;
use crate::app::screens::home::HomeIntent;

const CHALLENGE: &str = "t1-2g1cvm6wb-25111-zvesdcv";

fn start_of(code: &str) -> String {
    Session::new(Session::open(code).unwrap().setup().clone()).code()
}

#[test]
fn a_link_that_is_opened_again_resumes_with_its_help_mark_and_can_be_started_over() {
    let link = start_of(CHALLENGE);
    let mut tab = Tab::open(&link);
    let played = tab.send(Command::Hint).advance(3).code();
    assert_eq!(tab.address, link, "the address means the same game everywhere");
    assert_eq!(tab.visit("").visit(&link).code(), played);
    assert_eq!(tab.menu("Start over").reload().code(), link);
    assert_has(&tab.win().read("statistics"), "Fair Hard, assisted 1 1");
}

#[test]
fn a_second_link_a_replay_and_a_new_game_each_leave_the_rest_as_they_are() {
    let mut tab = Tab::open("timmy");
    let own = tab.advance(2).code();
    let first = tab.visit(&start_of(CHALLENGE)).play("e").code();
    let second = tab.visit(&code_of("timmy\n@...e")).play("e").code();
    tab.visit(&format!("{CHALLENGE}/review")).send(Command::Inspect(2)).send(Command::Retry).advance(1);
    tab.visit("timmy").menu("New game").press("start").advance(1);
    let listed = tab.read("games");
    assert_eq!(listed.matches("Timmy,").count(), 5, "{listed}");
    let mut resumed = Vec::new();
    for _ in 0..5 {
        tab.visit("games");
        let oldest = tab.buttons().into_iter().rfind(|button| button.id.starts_with("open")).unwrap();
        resumed.push(tab.send(oldest.intent).reload().code());
    }
    assert_eq!(resumed[..3], [own, first, second]);
}

#[test]
fn the_shared_address_of_the_first_release_leads_to_the_last_linked_game() {
    let memory = Memory::default();
    memory.entries.borrow_mut().extend(crate::lab::samples::first_backups()[1].entries.clone());
    let tab = Tab::on(&memory, "wumpus-shared", START);
    assert_eq!((tab.code().as_str(), &tab.address), ("w1-2200ntqh63-013-z255bbv", &start_of(&tab.code())));
    assert_eq!(Tab::on(&memory, "bugs-2026-12-23", START).code(), "b1-2c0c30njj04p-9-zyz2tp2");
    assert_eq!(Tab::on(&memory, "timmy", START).code(), "t1-06dy58fb-11-z6hxb55");
    assert_eq!(Tab::on(&memory, "bugs-shared", START).address, "bugs");
}

#[test]
fn watching_the_solution_of_a_won_game_leaves_the_players_own_moves() {
    let mut tab = Tab::open(&code_of("timmy\n@..e\n...."));
    let own = tab.play("s e e ne").code();
    tab.send(Command::Review).send(Command::Watch).send(Intent::Wake).send(Command::Cancel);
    assert_eq!(tab.reload().code(), own);
    tab.send(Command::Watch);
    (0..20).for_each(|_| drop(tab.send(Intent::Wake).code()));
    assert_has(&tab.message(), "The coach won it.");
    assert_eq!(tab.reload().code(), own);
}

#[test]
fn the_solution_gives_time_to_read_and_goes_on_after_a_dialog() {
    let mut tab = Tab::open("bugs");
    let reason = tab.send(Command::Watch).panel().caption.text;
    assert!(tab.effects.contains(&Effect::WakeAfterReading(reason)));
    assert_eq!(crate::app::speech::reading_time("Step east. That wins the round."), 1940);
    let before = tab.code();
    assert_eq!(tab.send(Command::Help).send(Intent::Wake).code(), before);
    assert!(
        tab.send(Intent::Close).effects.iter().any(|effect| matches!(effect, Effect::WakeAfterReading(_)))
    );
    assert_ne!(tab.send(Intent::Wake).code(), before);
}

#[test]
fn fair_and_classic_each_keep_a_game_and_new_game_leads_back_to_the_other() {
    let mut tab = Tab::open("timmy");
    let fair = tab.advance(1).code();
    tab.menu("New game").set("new-mode", "1");
    assert_eq!(tab.button_ids(), ["start"]);
    let classic = tab.press("start").code();
    assert_has(&tab.subtitle(), "Classic Easy");
    assert_eq!(
        tab.menu("New game").set("new-mode", "0").press("Continue your Fair game").reload().code(),
        fair
    );
    assert_eq!(tab.menu("New game").set("new-mode", "1").press("Continue your Classic game").code(), classic);
}

#[test]
fn a_dailys_shared_text_opens_that_daily_wherever_the_link_is_in_it() {
    let mut tab = Tab::open("wumpus-daily");
    let won = tab.win().code();
    let text = tab.press("Share").text().replace(" | ", "\n");
    tab.visit("bugs").send(Intent::OpenFile(text.into_bytes()));
    assert_eq!((tab.code(), tab.address.as_str()), (won, "wumpus-daily-2026-12-25"));
}

#[test]
fn tomorrows_daily_opens_and_a_refusal_does_not_linger() {
    let mut tab = Tab::open("bugs-2026-12-26");
    assert_eq!(tab.notice, "");
    assert_has(&tab.subtitle(), "Daily 26 Dec 2026");
    assert_has(&tab.visit("bugs-2026-12-28").notice.clone(), "has not come yet");
    assert_eq!(tab.address, "bugs-2026-12-26");
    assert_eq!(tab.visit("timmy").notice, "");
}

#[test]
fn a_backup_in_open_is_offered_for_import() {
    let mut tab = Tab::open("");
    let text = include_str!("../../../tests/fixtures/released/backup-v1.json");
    tab.send(Intent::OpenFile(text.into())).press("Import it");
    assert!(tab.effects.contains(&Effect::ParseBackup(text.into())));
}

#[test]
fn a_round_that_was_given_up_has_a_review() {
    let mut tab = Tab::open("b1-040410jem9t0-zr851b1");
    assert_eq!(tab.play("spray").panel().phase, Phase::Over);
    assert!(tab.button("review").is_enabled);
    tab.next().visit("statistics").press("Review");
    assert_eq!(tab.panel().phase, Phase::Review);
}

#[test]
fn a_game_whose_moves_do_not_replay_is_kept_aside_and_a_replaced_one_can_be_restored() {
    let memory = Memory::default();
    let mut entries = memory.entries.borrow_mut();
    entries.insert(format!("play:{}", code_of("timmy\n@.e")), "2 line-0=1.1.1.0.".into());
    entries.insert(
        "kept:game:timmy:fair:1".into(),
        "1 code=t1-26ntqh63-151-z2s6ds4 at=2 assisted=1 counted=0 on-time=0".into(),
    );
    drop(entries);
    let mut tab = Tab::on(&memory, &code_of("timmy\n@.e"), START);
    assert_has(&tab.notice, "kept aside");
    tab.visit("games").press("Restore");
    assert_eq!(tab.visit("").send(HomeIntent::Play(Kind::Timmy)).session().moves().len(), 2);
    tab.visit("games").press("Download");
    assert!(
        tab.effects
            .iter()
            .any(|effect| matches!(effect, Effect::DownloadText { text, .. } if text == "2 line-0=1.1.1.0."))
    );
}

#[test]
fn the_new_game_dialog_and_the_help_follow_the_spec() {
    let mut tab = Tab::open("wumpus");
    assert!(!tab.menu("New game").text().contains("Restless"));
    tab.set("new-level", "2").set("new-mode", "1").set("new-restless", "on").set("new-sight", "2");
    assert_has(&tab.press("start").subtitle(), "Classic Hard, Restless, Blindfold");
    ["Restless", "Uncharted", "Blindfold", "out of date"]
        .into_iter()
        .for_each(|word| assert_has(&tab.send(Command::Help).text(), word));

    tab.visit("bugs").menu("New game").set("new-size", "3").set("new-width", "99");
    assert_eq!(tab.press("start").notice, "A board for Bugs is from 5×5 to 64×32.");
    assert_has(&tab.set("new-width", "9").press("start").subtitle(), "9×13");
    tab.send(DialogKind::Settings).press("key-spray").send(SettingsIntent::TakeKey("Digit1".into()));
    assert_has(&tab.send(Command::Help).text(), "1: Spray.");
}

#[test]
fn an_earlier_try_outlasts_an_undo_a_fresh_start_and_a_reload() {
    let mut tab = Tab::open(&code_of("timmy\n@..*\n....\n...e"));
    tab.play("e e e").send(Command::Undo).play("s");
    tab.send(Command::StartOver).reload().play("s");
    let listed = tab.read("games");
    assert_eq!(
        ["3 moves, score 3", "1 move, score 1", ": lost"].map(|part| listed.matches(part).count()),
        [1; 3],
        "{listed}"
    );
}

#[test]
fn a_replay_plays_by_itself_to_its_end_and_any_other_command_stops_it() {
    let mut tab = Tab::open(&Tab::open(&code_of("timmy\n@...e")).play("e e e e").code());
    let shown = |tab: &Tab| tab.panel().controls.timeline.iter().position(|chip| chip.is_lit).unwrap();
    tab.send(Command::Replay);
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::WakeAfterReading(_))));
    assert_eq!([(); 4].map(|()| shown(tab.send(Intent::Wake))), [2, 3, 3, 3]);
    assert_eq!(shown(tab.send(Command::Replay).send(Command::Inspect(1)).send(Intent::Wake)), 1);
}

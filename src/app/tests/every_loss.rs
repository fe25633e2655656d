//! Features meet in a lost game. So every game is lost with every combination of its options, and each
//! loss is taken through all that can be done with it.

use super::*;
use crate::app::review::Review;
use crate::games::deal::Deal;
use crate::lab::samples;
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::model::work::finish;
use crate::record::missteps::GAPS;

/// The moves that are made before the player starts trying to lose.
const DEPTHS: [usize; 3] = [0, 4, 12];

fn lost_game(start: &Session, depth: usize, rng: &mut Rng) -> Session {
    loop {
        let mut session = start.clone();
        samples::stroll(&mut session, depth, rng);
        while let Some(action) = rng.pick(&worst_moves(&session)) {
            // With no chart, a shot down a loop looks legal until it is tried.
            let _ = session.act(action);
        }
        if session.status() == Status::Lost {
            return session;
        }
    }
}

/// Those that lose at once, or else all.
fn worst_moves(session: &Session) -> Vec<Action> {
    let legal = samples::legal_actions(session);
    let loses = |&action: &Action| {
        let mut game = session.game().clone();
        game.play(action).is_ok() && Status::of(game.known().ending()) == Status::Lost
    };
    let losing: Vec<Action> = legal.iter().copied().filter(loses).collect();
    if losing.is_empty() { legal } else { losing }
}

fn review_every_move(tab: &mut Tab, lost: &Session) {
    tab.press("review");
    for index in 0..lost.moves().len() {
        let code = lost.code();
        assert!(
            tab.send(Command::Inspect(index)).message().starts_with(&format!("Move {} ", index + 1)),
            "{code}"
        );
        assert_eq!(tab.picture().scene.hero, lost.position(index).known().scene().hero, "{code}");
    }
    tab.press("done");
}

fn edit(tab: &mut Tab, lost: &Session) {
    let file = tab.menu("menu-edit").press("to-board").press("edit-download").downloaded();
    assert_eq!(file, lost.board_file());
    tab.send(Intent::Close);
    assert!(!tab.panel().caption.headline.is_empty(), "{} has no verdict", lost.code());
    assert_eq!(tab.press("try-out").picture().scene, lost.position(0).known().scene());
}

fn import_elsewhere(tab: &Tab, lost: &Session) {
    let code = lost.code();
    let mut elsewhere = Tab::on(&Memory::default(), "", tab.now.time);
    let report = elsewhere.import(tab.backup()).text();
    assert!(report.contains("Games added: 1.") && !report.contains("kept aside"), "{code}: {report}");
    assert_eq!(elsewhere.results(), tab.results(), "{code}");
    assert_eq!(elsewhere.library.missteps(), tab.library.missteps(), "{code}");
    assert_eq!(elsewhere.visit(&Session::new(lost.setup().clone()).code()).code(), code);
}

/// It comes back once after each gap, mirrored another way, and the coach's own moves must solve it.
fn put_misstep_right(tab: &mut Tab, lost: &Session) {
    let code = lost.code();
    for (turn, gap) in GAPS.into_iter().enumerate() {
        tab.now.time += gap as u64 * DAY;
        assert_eq!(tab.library.missteps()[0].times_solved, turn, "{code}");
        tab.visit("missteps");
        assert_eq!(tab.address, "missteps", "{code}: {}", tab.notice);
        assert_ne!(tab.mend().panel().status, Status::Lost, "{code}");
    }
    assert_eq!(tab.library.missteps(), [], "{code}");
}

fn has_misstep_with_sure_answer(lost: &Session) -> bool {
    let Some(index) = finish(Review::of(lost)).misstep else { return false };
    lost.position(index).hint().is_ok_and(|advice| advice.certain)
}

fn follow_up_every_loss(kind: Kind) {
    let rng = &mut Rng::new(20);
    let mut deals = samples::every_deal(kind);
    deals.push(Deal::new(kind, Level::Expert));
    let mut missteps = 0;
    for deal in &deals {
        let start = samples::dealt(deal, rng);
        for depth in DEPTHS {
            let lost = lost_game(&start, depth, rng);
            let mut tab = Tab::open("");
            tab.play_through(&lost.code());
            assert_eq!(tab.results().len(), 1, "{}", lost.code());
            review_every_move(&mut tab, &lost);
            edit(&mut tab, &lost);
            import_elsewhere(&tab, &lost);
            if tab.library.missteps().is_empty() {
                assert!(!has_misstep_with_sure_answer(&lost), "{}", lost.code());
            } else {
                put_misstep_right(&mut tab, &lost);
                missteps += 1;
            }
        }
    }
    assert!(missteps >= deals.len(), "only {missteps} missteps in {} deals", deals.len());
}

#[test]
fn slow_every_loss_can_be_reviewed_edited_carried_elsewhere_and_put_right() {
    std::thread::scope(|scope| {
        for kind in Kind::ALL {
            scope.spawn(move || follow_up_every_loss(kind));
        }
    });
}

//! The editor, and boards from other programs.

use super::*;
use crate::app::intent::Drag;
use crate::model::grid::{Dir, Pos};

impl Tab {
    pub fn paint(&mut self, mark: u8, cells: &str) -> &mut Self {
        cells.split(' ').fold(self.press(&format!("brush-{mark}")), Self::click)
    }

    pub fn rows(&self) -> String {
        self.session().board_file().replace(' ', "").trim().replace('\n', " ")
    }

    pub fn edit_board(board: &str) -> Self {
        Self::open(&format!("edit/{}", code_of(board)))
    }
}

#[test]
fn the_verdict_follows_the_brush_and_shows_where_a_guess_is_forced() {
    let mut tab = Tab::edit_board("timmy\n@...\n...e");
    assert!(tab.message().starts_with("Fair. 0 insights."));
    assert_has(&tab.paint(b'*', "C1").message(), "Unfair: it takes a flag to test a cell. C1: mine.");
    let guess = tab.press("show-guess").picture();
    assert_eq!(
        (guess.odds_at(Pos::new(2, 0)), guess.scene.tiles[Pos::new(2, 0)].figure),
        (Some(Some(0.5)), None)
    );
    assert!(tab.paint(b'*', "C2").message().starts_with("Impossible"));
    assert!(tab.send(Command::Undo).send(Command::Undo).message().starts_with("Fair."));
    assert_eq!(tab.send(Command::Redo).rows(), "timmy @.*. ...e");
    assert!(Tab::open("edit").message().starts_with("Fair. Par "));
}

#[test]
fn every_mark_can_be_painted_and_the_board_is_never_left_unsound() {
    let mut tab = Tab::edit_board("wumpus\n@...\n...w");
    tab.paint(b'p', "B1")
        .paint(b'b', "C1")
        .paint(b'/', "D1")
        .paint(b'\\', "A2")
        .paint(b'w', "B2")
        .paint(b'@', "B2");
    assert_eq!(tab.rows(), "wumpus wpb/ \\@..");
    assert_has(&tab.paint(b'.', "A1").message(), "the board has no Wumpus");
    tab.press("to-board").set("edit-height", "1");
    assert_has(&tab.notice, "the board has no hero");
    tab.set("edit-width", "5");
    tab.set("edit-height", "1").set("edit-range", "2");
    assert_eq!(tab.rows(), "wumpus range:3 wpb/@");
    assert_has(&tab.set("edit-arrows", "100").notice.clone(), "from 1 to 99");
}

#[test]
fn the_keys_and_a_dragged_mouse_paint_too() {
    let mut tab = Tab::edit_board("bugs\n@..\n..b");
    let key = crate::app::input::keys::KeyPress {
        code: "KeyX".into(),
        character: "x".into(),
        ..Default::default()
    };
    assert_has(&tab.send(Command::Step(Dir::E)).message(), "B1: empty.");
    let typed = tab.page.intent_for(&key, Press::default()).unwrap();
    assert_eq!(tab.send(typed).send(Command::Step(Dir::E)).send(Command::Next).rows(), "bugs @xx ..b");
    assert_eq!(
        tab.send(Intent::Drag(Drag { from: Pos::new(0, 1), to: Pos::new(1, 1), starts_stroke: true })).rows(),
        "bugs @xx xxb"
    );
}

#[test]
fn a_draft_is_played_and_come_back_to_and_survives_a_reload_and_a_backup() {
    let mut tab = Tab::open("timmy-edit");
    let rows = tab.paint(b'*', "G1").rows();
    tab.press("try-out").win().next();
    assert_eq!((tab.panel().status, tab.reload().rows()), (Status::Playing, rows.clone()));
    tab.visit("wumpus-edit").paint(b'p', "F1");

    let mut other = Tab::open("");
    other.import(tab.backup()).visit("edit").press("to-board").press("Open: Untitled");
    assert_eq!(other.rows(), rows);
    assert_has(&other.visit("edit-1").notice.clone(), "not in this browser");
}

#[test]
fn a_title_is_only_ever_text_in_a_link_and_in_a_file() {
    for title in ["<b>Böse</b> 50% #1/review.", "bugs", "# t1-06dy58fb-11-z6hxb55"] {
        let mut tab = Tab::open("wumpus-edit");
        tab.press("to-board").set("edit-title", &format!(" {title}\u{7}")).press("Download");
        let file = tab.effects.iter().find_map(|effect| {
            if let Effect::DownloadText { text, .. } = effect { Some(text.clone()) } else { None }
        });
        let link = tab.press("Send as a link").text().replace(" | ", "\n");
        for source in [file.unwrap(), link.lines().next().unwrap().to_owned()] {
            let mut friend = Tab::open("");
            friend.send(Intent::OpenFile(source.into_bytes())).reload();
            assert_eq!((say(friend.panel().title), friend.code()), (title.to_owned(), tab.code()));
            assert_has(&friend.advance(1).read("games"), title);
        }
    }
}

#[test]
fn any_ended_game_can_be_edited() {
    let mut tab = Tab::open("wumpus");
    let board = tab.win().session().board_file();
    assert_eq!(tab.send(DialogKind::Menu).press("Edit this board").session().board_file(), board);
}

#[test]
fn neither_a_second_tab_nor_one_tap_loses_a_draft() {
    let mut tab = Tab::open("bugs-edit");
    tab.paint(b'x', "A1");
    let mut other = Tab::on(&tab.memory, "edit", tab.now.time);
    let rows = tab.paint(b'x', "B1 C1").rows();
    other.paint(b'x', "G7").press("to-board").press("Remove: Untitled");
    assert_eq!(other.press("Put back").press("Open: Untitled").rows(), rows);
}

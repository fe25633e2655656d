//! Codes from the first release give the same games for ever, natively and in the browser.
//!
//! Each entry of the fixture is `== CODE`, its status, and the board file of its start. The moves
//! include teleports, bats and a restless Wumpus, so a changed random stream changes the status.

use misstep::Session;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn golden_codes_give_the_same_games() {
    let entries: Vec<&str> = include_str!("fixtures/released/codes.txt").split("== ").skip(1).collect();
    assert!(entries.len() >= 20);
    for entry in entries {
        let session = Session::open(entry.lines().next().unwrap()).unwrap();
        assert_eq!(format!("{}\n{:?}\n{}", session.code(), session.status(), session.board_file()), entry);
    }
}

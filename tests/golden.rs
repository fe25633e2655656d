//! Codes from the first release give the same games for ever, natively and in the browser.
//!
//! Each entry of the fixture is `== CODE`, its status, and the board file of its start. The moves
//! include teleports, bats and a restless Wumpus, so a changed random stream changes the status.

use misstep::{Error, Session, Status};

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

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_public_types_keep_their_traits_and_errors_read_as_english() {
    use std::fmt::Debug;
    use std::panic::{RefUnwindSafe, UnwindSafe};
    fn is_plain_data<T: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn is_a_value<T: Debug + Eq>() {}
    fn is_an_error<T: std::error::Error + for<'a> From<&'a str>>() {}
    fn is_copied<T: Copy>() {}
    let _ = [is_plain_data::<Session>, is_plain_data::<Error>, is_plain_data::<Status>];
    let _ = [is_a_value::<Error>, is_a_value::<Status>, is_an_error::<Error>, is_copied::<Status>];
    let refusal = Session::open("timmy\n@e\n.").err();
    assert_eq!(refusal, Some(Error::from("Line 3: uneven rows. This one has 1 cell and the first has 2.")));
}

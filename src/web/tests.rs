//! The browser layer on the real markup and styles, under `wasm-pack test`. Whole visits to the built
//! site are in `tests/browser/`.

use super::dom;
use super::storage::LocalStorage;
use crate::Session;
use crate::app::library::Storage;
use gloo_timers::future::TimeoutFuture;
use std::sync::Once;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    CanvasRenderingContext2d, DomParser, Element, HtmlCanvasElement, HtmlElement, KeyboardEvent,
    KeyboardEventInit, SupportedType,
};

wasm_bindgen_test_configure!(run_in_browser);

const STYLES: [&str; 3] = [
    include_str!("../../assets/styles/colours.css"),
    include_str!("../../style.css"),
    include_str!("../../assets/styles/game.css"),
];

/// Adds the page to the test runner's own, which must stay, and starts the program.
fn start() {
    let body = dom::select("body");
    for markup in [include_str!("../../assets/art.svg"), include_str!("../../index.html")] {
        let parsed = DomParser::new().unwrap().parse_from_string(markup, SupportedType::TextHtml).unwrap();
        while let Some(child) = parsed.body().unwrap().first_element_child() {
            body.append_child(&child).unwrap();
        }
    }
    dom::add(&body, "style", &STYLES.concat(), &[]);
    dom::attribute(&dom::select(":root"), "data-languages", Some("en"));
    super::input::listen();
    super::shell::start();
}

async fn wait_for(what: &str, has_happened: impl Fn() -> bool) {
    for _ in 0..500 {
        if has_happened() {
            return;
        }
        TimeoutFuture::new(10).await;
    }
    panic!("still waiting for {what}");
}

async fn element(selector: &str) -> Element {
    wait_for(selector, || dom::find(selector).is_some()).await;
    dom::select(selector)
}

/// Follows a link to a board, and gives its code once it takes input.
async fn open(board_file: &str, after_code: &str) -> String {
    static START: Once = Once::new();
    START.call_once(start);
    let code = Session::open(board_file).unwrap().code();
    dom::window().location().set_hash(&format!("{code}{after_code}")).unwrap();
    element(&format!("#game[data-status][data-code='{code}']")).await;
    code
}

fn press(key: &str, code: &str) {
    let details = KeyboardEventInit::new();
    details.set_key(key);
    details.set_code(code);
    details.set_bubbles(true);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &details).unwrap();
    dom::by_id("cells").dispatch_event(&event).unwrap();
}

fn click(selector: &str) {
    dom::select(selector).unchecked_into::<HtmlElement>().click();
}

fn name_of(cell: &str) -> String {
    dom::select(&format!("[data-cell={cell}]")).get_attribute("aria-label").unwrap()
}

#[wasm_bindgen_test]
async fn a_key_makes_a_move_that_is_spoken_and_saved() {
    let code = open("bugs\nb.b\n...\n.@.", "").await;
    press("j", "KeyJ");
    element("#game[data-status=won]").await;
    assert!(dom::by_id("announcer").text_content().unwrap().contains("won"));
    assert!(LocalStorage::new().get(&format!("play:{code}")).is_some());
}

#[wasm_bindgen_test]
async fn a_click_on_a_cell_moves_there_and_undo_comes_back() {
    let start = open("timmy\n@s..\nss.e\n...*", "").await;
    click("[data-cell=B1]");
    assert!(name_of("B1").contains("you") && !name_of("A1").contains("you"));
    click("#undo");
    assert_eq!(dom::by_id("game").get_attribute("data-code"), Some(start));
}

#[wasm_bindgen_test]
async fn the_board_is_painted_and_keeps_its_secrets() {
    open("timmy\n@..\n..*\n..e", "").await;
    let canvas: HtmlCanvasElement = dom::by_id("board").unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let colour_at = |x: f64, y: f64| {
        let [x, y] = [x * f64::from(canvas.width()), y * f64::from(canvas.height())];
        context.get_image_data(x, y, 1.0, 1.0).unwrap().data().0
    };
    wait_for("Timmy to stand out from the grass", || colour_at(0.17, 0.17) != colour_at(0.83, 0.83)).await;
    let without_cell = |cell: &str| name_of(cell).replace(cell, "");
    assert_eq!(without_cell("C2"), without_cell("C3"));
}

#[wasm_bindgen_test]
async fn a_title_in_a_link_stays_text() {
    open("wumpus\n@..w\n....", "/title=%3Ci%3Ehi").await;
    let heading = dom::by_id("to-new");
    assert!(heading.text_content().unwrap().contains("<i>hi"));
    assert!(heading.query_selector("i").unwrap().is_none());
}

#[wasm_bindgen_test]
fn storage_leaves_the_keys_of_other_sites_alone() {
    let shared = dom::window().local_storage().unwrap().unwrap();
    shared.set_item("note", "theirs").unwrap();
    let storage = LocalStorage::new();
    assert!(!storage.keys().contains(&"note".to_owned()));
    assert!(storage.set("note", "ours"));
    assert_eq!(storage.get("note").as_deref(), Some("ours"));
    storage.remove("note");
    assert_eq!(storage.get("note"), None);
    assert_eq!(shared.get_item("note").unwrap().as_deref(), Some("theirs"));
}

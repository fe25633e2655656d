//! Bugs, as the shared code knows it.

use super::deal;
use super::rules::Rules;
use super::settings::{
    CARRIED_SCORE, CARRIED_TELEPORTS, EXPERT_ROUNDS, FAST, PUSH, ROUND, SAFE_TELEPORTER, SAFE_TELEPORTS,
    SPRAY_CAN, STANDARD, TELEPORTER, WALLS, key, mark,
};
use super::techniques;
use crate::model::board::{EMPTY, HERO, Quota, SEED, STRICT};
use crate::model::grid::{Dir, Size};
use crate::model::message::Label;
use crate::model::options::{Level, Sizes};
use crate::model::spec::{Control, Legend, Spec, Travel, Verb, World};

pub static SPEC: Spec = Spec {
    word: "bugs",
    world: World::Cloth,

    marks: &[EMPTY, HERO, mark::BUG, mark::RUBBLE, mark::FAST_BUG, mark::WALL],
    quotas: &[Quota {
        marks: &[mark::BUG, mark::FAST_BUG],
        name: Label("bugs-bug"),
        needed: true,
        most: usize::MAX,
    }],
    keys: &[key::SPRAY, key::ROUND, key::SCORE, key::PUSH, key::SAFE, SEED, STRICT],
    largest: Size::new(64, 32),
    can_be_won: |board| !Rules::start(board).known().is_hopeless(),
    too_much_for_strict: |_| None,
    #[cfg(not(target_arch = "wasm32"))]
    rate: super::measure::rate,

    sizes: Sizes {
        named: &[("standard", STANDARD), ("wide", Size::new(21, 15)), ("arcade", Size::new(59, 22))],
        smallest: Some(Size::new(5, 5)),
    },
    options: &[ROUND, CARRIED_SCORE, FAST, PUSH, SAFE_TELEPORTS, CARRIED_TELEPORTS, WALLS],
    level: |level| match level {
        Level::Easy | Level::Expert => 1,
        Level::Moderate => 3,
        Level::Hard => 5,
    },
    has_runs: true,
    last_expert_round: EXPERT_ROUNDS,
    has_score: true,
    tally: &[],
    lay_out: deal::lay_out,
    is_fair: |board, options| Box::pin(deal::is_fair(board, options)),

    techniques: &techniques::ALL,
    hidden: &[],

    steps: &Dir::ALL,
    verbs: &[
        Verb { control: Control::Stay, label: Label("order-stay"), icon: "i-stay", about: None },
        Verb {
            control: Control::Hurry,
            label: Label("bugs-wait"),
            icon: "i-wait",
            about: Some(Label("bugs-wait-about")),
        },
        Verb { control: Control::Use(SPRAY_CAN), label: Label("bugs-spray"), icon: "i-spray", about: None },
        Verb {
            control: Control::Use(TELEPORTER),
            label: Label("bugs-teleport"),
            icon: "i-teleport",
            about: None,
        },
        Verb {
            control: Control::Use(SAFE_TELEPORTER),
            label: Label("bugs-safe-teleport"),
            icon: "i-safe-teleport",
            about: None,
        },
    ],
    space_bar: Control::Stay,
    aim: None,
    travel: Travel::Nothing,
    pencil_marks: &[],

    help: &[
        Legend { art: &["face", "calm"], says: Label("bugs-help-you") },
        Legend { art: &["bug"], says: Label("bugs-help-bug") },
        Legend { art: &["rubble"], says: Label("bugs-help-rubble") },
        Legend { art: &["crash"], says: Label("bugs-help-tools") },
    ],
};

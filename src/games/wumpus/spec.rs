//! Hunt the Wumpus, as the shared code knows it.

use super::deal;
use super::proof::techniques::{
    COUNT, CROSS, DEAD_END, DETOUR, LAST_WAY, NO_BLOOD, NO_MOSS, NOT_BOTH, PIT, WUMPUS,
};
use super::settings::{CAVE, CROOKED, GROTTO, RESTLESS, SIGHT, SIZE, key, mark};
use crate::model::action::{Action, Ending};
use crate::model::board::{EMPTY, HERO, Quota, SEED, STRICT};
use crate::model::grid::{Dir, Size};
use crate::model::message::Label;
use crate::model::options::{Level, Sizes};
use crate::model::spec::{Aim, Control, Legend, PencilMark, SAFE_MARK, Spec, Travel, Verb, World};
use crate::model::work::done;

pub static SPEC: Spec = Spec {
    word: "wumpus",
    world: World::Cave,

    marks: &[EMPTY, HERO, mark::WUMPUS, mark::PIT, mark::BAT, mark::SLASH, mark::BACKSLASH, mark::ROCK],
    quotas: &[
        Quota { marks: &[mark::WUMPUS], name: Label("wumpus-mark"), needed: true, most: 1 },
        Quota { marks: &[mark::PIT], name: Label("wumpus-pit-marks"), needed: false, most: 8 },
    ],
    keys: &[key::ARROWS, key::BATS, key::SIGHT, key::RANGE, key::WRAP, SEED, STRICT],
    largest: Size::new(16, 16),
    can_be_won: deal::can_be_won,
    too_much_for_strict: deal::too_much_for_strict,
    #[cfg(not(target_arch = "wasm32"))]
    rate: super::measure::rate,

    sizes: Sizes { named: &[("standard", SIZE)], smallest: None },
    options: &[CAVE, RESTLESS, SIGHT, CROOKED, GROTTO],
    level: |level| match level {
        Level::Easy => 0,
        Level::Moderate => 1,
        Level::Hard => 2,
        Level::Expert => 3,
    },
    has_runs: false,
    last_expert_round: 0,
    has_score: false,
    tally: &[Ending::Kill, Ending::Fell, Ending::Eaten],
    lay_out: deal::lay_out,
    is_fair: |board, options| done(deal::is_fair(board, options)),

    techniques: &[&NO_MOSS, &NO_BLOOD, &LAST_WAY, &DEAD_END, &CROSS, &DETOUR, &NOT_BOTH, &COUNT],
    hidden: &[&PIT, &WUMPUS],

    steps: &Dir::STRAIGHT,
    verbs: &[
        Verb { control: Control::Aim, label: Label("wumpus-shoot"), icon: "i-shoot", about: None },
        Verb {
            control: Control::Pencil,
            label: Label("command-pencil"),
            icon: "i-pencil",
            about: Some(Label("pencil-about")),
        },
        Verb { control: Control::Odds, label: Label("command-odds"), icon: "i-odds", about: None },
    ],
    space_bar: Control::Stay,
    aim: Some(Aim { action: Action::shoot, prompt: Label("wumpus-aim"), is_harmless: false }),
    travel: Travel::Reachable,
    pencil_marks: &[
        PencilMark { word: "pit", art: "pit", glyph: 'P', name: Label("wumpus-pencil-pit"), is_deadly: true },
        PencilMark {
            word: "wumpus",
            art: "wumpus",
            glyph: 'W',
            name: Label("wumpus-pencil-wumpus"),
            is_deadly: true,
        },
        SAFE_MARK,
    ],

    help: &[
        Legend { art: &["hunter"], says: Label("wumpus-help-you") },
        Legend { art: &["blood"], says: Label("wumpus-help-blood") },
        Legend { art: &["moss"], says: Label("wumpus-help-moss") },
        Legend { art: &["bat"], says: Label("wumpus-help-bat") },
        Legend { art: &["wumpus"], says: Label("wumpus-help-wumpus") },
    ],
};

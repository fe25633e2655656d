//! Timmy Finds the Exit, as the shared code knows it.

use super::settings::{self, BURIED, MINES, RESCUE, SIZE, SPADE, key, mark};
use super::{deal, proof};
use crate::model::action::Action;
use crate::model::board::{EMPTY, HERO, Quota, SEED, STRICT};
use crate::model::grid::{Dir, Size};
use crate::model::message::Label;
use crate::model::options::Sizes;
use crate::model::spec::{Aim, Control, Legend, PencilMark, SAFE_MARK, Spec, Travel, Verb, World};

pub static SPEC: Spec = Spec {
    word: "timmy",
    world: World::Meadow,

    marks: &[EMPTY, HERO, mark::MINE, mark::EXIT, mark::MAPPED, mark::FRIEND, mark::SIGNPOST],
    quotas: &[
        Quota { marks: &[mark::EXIT], name: Label("timmy-exit"), needed: true, most: 1 },
        Quota { marks: &[mark::FRIEND], name: Label("timmy-meter-friends"), needed: false, most: 4 },
        Quota { marks: &[mark::SIGNPOST], name: Label("timmy-signposts"), needed: false, most: 4 },
    ],
    keys: &[key::FLAGS, SEED, STRICT],
    largest: Size::new(30, 16),
    can_be_won: deal::can_be_won,
    too_much_for_strict: deal::too_much_for_strict,
    #[cfg(not(target_arch = "wasm32"))]
    rate: super::measure::rate,

    sizes: Sizes { named: &[("standard", SIZE)], smallest: None },
    options: &[MINES, RESCUE, BURIED],
    level: settings::mines_at,
    has_runs: false,
    last_expert_round: 0,
    has_score: true,
    tally: &[],
    lay_out: deal::lay_out,
    is_fair: |board, options| Box::pin(deal::is_fair(board, options)),

    techniques: &proof::TECHNIQUES,
    hidden: &[&super::scene::IS_MINE, &super::scene::HAS_HATCH],

    steps: &Dir::ALL,
    verbs: &[
        Verb { control: Control::Aim, label: Label("timmy-flag"), icon: "i-flag", about: None },
        Verb {
            control: Control::Hurry,
            label: Label("timmy-sweep"),
            icon: "i-sweep",
            about: Some(Label("timmy-sweep-about")),
        },
        Verb { control: Control::Use(SPADE), label: Label("timmy-dig"), icon: "i-dig", about: None },
        Verb {
            control: Control::Pencil,
            label: Label("command-pencil"),
            icon: "i-pencil",
            about: Some(Label("pencil-about")),
        },
        Verb { control: Control::Odds, label: Label("command-odds"), icon: "i-odds", about: None },
    ],
    space_bar: Control::Hurry,
    aim: Some(Aim { action: Action::Flag, prompt: Label("timmy-aim"), is_harmless: true }),
    travel: Travel::Nearest,
    pencil_marks: &[
        PencilMark {
            word: "mine",
            art: "mine",
            glyph: 'x',
            name: Label("timmy-pencil-mine"),
            is_deadly: true,
        },
        SAFE_MARK,
    ],

    help: &[
        Legend { art: &["scout"], says: Label("timmy-help-you") },
        Legend { art: &["mine"], says: Label("timmy-help-mine") },
        Legend { art: &["pennant"], says: Label("timmy-help-flag") },
        Legend { art: &["exit"], says: Label("timmy-help-exit") },
    ],
};

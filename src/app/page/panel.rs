//! Everything round the board: the title, the score, the coach's words and the buttons.

use super::intent::{Door, Intent, Sharing};
use super::play::{Play, Seat};
use super::view::{Button, Look, Panel, Phase};
use super::{Page, Waiting};
use crate::app::command::Command;
use crate::app::place::Wing;
use crate::app::table::{Mode, Reviewing, Table, Tone};
use crate::model::action::{Action, Status};
use crate::model::advice::Grade;
use crate::model::grid::Dir;
use crate::model::message::{Message, msg};
use crate::model::scene::{MeterKind, Scene};
use crate::model::spec::{Control, Verb};
use crate::record::{code, title};

impl Page {
    pub(super) fn panel(&self, play: &Play) -> Panel {
        let (table, session) = (&play.table, &play.table.session);
        let phase = match table.mode {
            Mode::Reviewing(_) => Phase::Review,
            Mode::Watching(_) => Phase::Watch,
            _ if table.is_over() => Phase::Over,
            _ => Phase::Play,
        };
        let reviewed = table.reviewing().map(|_| table.shown().scene());
        let scene = reviewed.as_ref().unwrap_or(&table.scene);
        let mut words = table.words.clone();
        if play.is_fresh() {
            words.message = play.task();
        }
        if self.stars(play) == Some(1) && words.tone == Tone::Result && !table.coach_led {
            words.message = words.message.then(msg!("stars-helped"));
        }
        let (upper, lower) = controls(play, phase, self.next_label(play));
        let mut panel = Panel {
            kind: session.setup().kind(),
            code: session.code(),
            status: session.status(),
            phase,
            level: level(play),
            goal: session.spec().goal(),
            is_fair: session.setup().deal().map(|deal| deal.options.fair),
            is_muted: !self.settings.sound,
            meters: meters(play, scene),
            portrait: if phase == Phase::Over && table.completes_run() {
                &["trophy"]
            } else {
                (session.spec().portrait)(scene.ending)
            },
            words,
            stars: self.stars(play).filter(|_| phase == Phase::Over),
            run: session.setup().deal().filter(|_| !matches!(play.seat, Seat::Daily(_))).and_then(|deal| {
                Some((deal.round()? - u64::from(table.stars().is_none()), deal.last_round()?))
            }),
            busy: match self.is_waiting(Waiting::NextGame) {
                true => Some(msg!("page-dealing")),
                false => table.is_thinking().then_some(msg!("page-thinking")),
            },
            offers: self.offers(play, phase),
            log: log(table),
            upper,
            lower,
            pad: if self.settings.pad { pad(table) } else { Vec::new() },
            timeline: table.reviewing().map(timeline).unwrap_or_default(),
        };
        play.activity.iter().for_each(|activity| activity.dress(table, &mut panel));
        for button in panel.upper.iter_mut().chain(&mut panel.lower) {
            if let Intent::Command(command, _) = button.intent {
                button.cap = self.settings.keymap.cap_for(command);
            }
        }
        panel
    }

    fn next_label(&self, play: &Play) -> Message {
        match (play.seat, play.table.next_deal()) {
            (Seat::Daily(day), _) if day.is_legacy => msg!("next-leave-daily"),
            (Seat::Daily(day), _) => {
                match self.boards_left(day).into_iter().find(|&kind| kind != play.setup().kind()) {
                    Some(kind) => msg!("next-daily", game = kind.spec().short_title()),
                    None => msg!("next-day-result"),
                }
            }
            (_, None) => msg!("next-again"),
            (_, Some(deal)) if deal != deal.restarted() => msg!("next-round"),
            _ if play.table.session.spec().has_runs => msg!("next-run"),
            _ => msg!("new-title"),
        }
    }

    fn offers(&self, play: &Play, phase: Phase) -> Vec<Button> {
        let kind = play.setup().kind();
        let lesson = Intent::Visit(Wing::Lesson.address(Some(kind), ""));
        let table = &play.table;
        let offer = if phase == Phase::Over && table.can_flip() {
            let label = msg!("strict-flip", real = matches!(table.mode, Mode::Counterexample));
            Button::new("offer", label, Command::Why)
        } else if let Some(level) = self.next_level(play).filter(|_| phase == Phase::Over) {
            Button::new("offer", msg!("page-offer-level", level = level.name()), Intent::StartLevel(level))
        } else if matches!(&table.mode, Mode::Hint(hint) if hint.step > 0 && hint.step + 1 < hint.advice.steps().len())
        {
            Button::new("offer", msg!("page-skip-reasons"), Command::ShowMove)
        } else if matches!(table.mode, Mode::Aiming)
            && !table.is_aim_locked
            && table.session.spec().aim.as_ref().is_some_and(|aim| aim.is_harmless)
        {
            Button::new("offer", msg!("aim-lock"), Command::LockAim)
        } else if play.is_fresh() && matches!(play.seat, Seat::Daily(day) if !day.is_legacy) {
            Button::new("offer", msg!("daily-see-all"), Intent::Open(Door::Daily))
        } else if play.is_resumed && phase != Phase::Review {
            Button::new("offer", msg!("page-offer-start-over"), Command::StartOver)
        } else if play.is_fresh()
            && play.activity.is_none()
            && !table.known().is_strict()
            && !self.library.is_taught(kind)
        {
            Button::new("offer", msg!("page-offer-lesson"), lesson)
        } else if phase == Phase::Over {
            edit_button("edit", play)
        } else {
            return Vec::new();
        };
        vec![offer.look(Look::Link)]
    }
}

pub fn edit_button(id: &str, play: &Play) -> Button {
    let link = title::link(code::encode(play.setup(), &[]), play.title.as_deref());
    Button::new(id, msg!("page-edit"), Intent::Visit(Wing::Edit.address(None, &link)))
}

fn level(play: &Play) -> Message {
    match (play.seat, play.setup().deal()) {
        (Seat::Daily(day), _) => msg!("page-daily", date = day.date),
        (_, Some(deal)) if play.is_shared => msg!("page-shared", name = deal.name()),
        (_, Some(deal)) => deal.name(),
        (_, None) => play.title.clone().map_or(msg!("hand-made"), Message::from),
    }
}

fn meters(play: &Play, scene: &Scene) -> Vec<(Message, Message)> {
    let (table, mut meters) = (&play.table, Vec::new());
    let last_round = play.setup().deal().and_then(|deal| deal.last_round());
    for meter in &scene.meters {
        match (meter.kind, play.seat) {
            (MeterKind::Supply, _) | (MeterKind::Round, Seat::Daily(_) | Seat::Activity) => {}
            // The score is 0 again, which beside the result would look like a fault.
            (MeterKind::Score, _) if meter.value != scene.reached => {
                meters.push((msg!("meter-final"), scene.reached.into()))
            }
            (MeterKind::Round, _) if last_round.is_some() => {
                meters.push((
                    meter.label.clone(),
                    msg!("meter-of", value = meter.value, of = last_round.unwrap_or(0) as i64),
                ));
            }
            _ => meters.push((meter.label.clone(), meter.value.into())),
        }
    }
    if let Some(par) = table.par {
        let moves = table.reviewing().map_or(table.session.moves().len(), |reviewing| reviewing.index);
        meters.extend([(msg!("meter-moves"), moves.into()), (msg!("meter-par"), par.into())]);
    }
    meters
}

fn controls(play: &Play, phase: Phase, next: Message) -> (Vec<Button>, Vec<Button>) {
    let (table, session) = (&play.table, &play.table.session);
    let has_coach = table.known().lacks_coach().is_none();
    let undo = Button::new("undo", msg!("command-undo"), Command::Undo)
        .icon("i-undo")
        .enabled(!session.moves().is_empty());
    match phase {
        Phase::Play if matches!(table.mode, Mode::Tracing(_)) => {
            let loose =
                Button::new("loose", msg!("trace-loose"), Command::Next).look(Look::Primary).icon("i-shoot");
            let back = Button::new("take-back", msg!("trace-take-back"), Command::Undo).icon("i-undo");
            (
                vec![loose],
                vec![back, Button::new("cancel", msg!("trace-cancel"), Command::Cancel).icon("i-close")],
            )
        }
        Phase::Play => {
            let redo = Button::new("redo", msg!("command-redo"), Command::Redo).icon("i-redo");
            let label = match &table.mode {
                Mode::Hint(hint) if hint.step + 1 == hint.advice.steps().len() => msg!("page-show-move"),
                Mode::Hint(hint) if !hint.is_told() => msg!("page-next-reason"),
                _ => msg!("command-hint"),
            };
            let why = Button::new("why", msg!("command-why"), Command::Why).icon("i-why").enabled(has_coach);
            let why = Button {
                is_pressed: Some(matches!(table.mode, Mode::Asking)),
                about: msg!("why-about"),
                ..why
            };
            let hint = Button::new("hint", label, Command::Hint).icon("i-hint").enabled(has_coach);
            let has_part =
                |verb: &&Verb| !matches!(verb.control, Control::Use(tool) if !table.known().has(tool));
            let verbs =
                session.spec().verbs.iter().filter(has_part).map(|verb| verb_button(table, verb)).collect();
            (verbs, vec![undo, redo.enabled(session.moves().len() < session.history().len()), why, hint])
        }
        Phase::Watch => {
            let take_over =
                Button::new("take-over", msg!("page-take-over"), Command::Cancel).look(Look::Primary);
            (Vec::new(), vec![Button::new("follow", msg!("page-step-by-step"), Command::Follow), take_over])
        }
        Phase::Over => {
            let review = Button::new("review", msg!("page-review"), Command::Review)
                .enabled(!session.moves().is_empty());
            let review = Button { is_lit: session.status() != Status::Won, ..review };
            let share =
                Button::new("share-result", msg!("page-share"), Intent::Open(Door::Share(Sharing::Result)));
            (vec![Button::new("next", next, Intent::Next).look(Look::Primary)], vec![undo, review, share])
        }
        Phase::Review => {
            let turn = |id, name, dir: Dir| {
                Button::new(id, Message::NONE, Command::Step(dir))
                    .look(Look::Plain)
                    .icon("i-up")
                    .named(name)
                    .state(dir.word())
            };
            let replay = Button::new("replay", Message::NONE, Command::Replay).named(msg!("page-replay"));
            let replay = replay.icon(if table.is_replaying { "i-pause" } else { "i-play" });
            let lower = vec![
                Button::new("retry", msg!("page-retry"), Command::Retry).look(Look::Primary),
                Button::new("watch", msg!("page-watch"), Command::Watch).enabled(has_coach),
                Button::new("done", msg!("page-done"), Command::Cancel),
            ];
            (
                vec![
                    Button { is_pressed: Some(table.is_replaying), ..replay },
                    turn("earlier", msg!("page-previous-move"), Dir::W),
                    turn("later", msg!("page-next-move"), Dir::E),
                ],
                lower,
            )
        }
    }
}

fn verb_button(table: &Table, verb: &Verb) -> Button {
    let id = verb.icon.trim_start_matches("i-");
    let mut button = Button::new(id, verb.label.into(), Command::Verb(verb.control)).icon(verb.icon);
    button.about = verb.about.map(Message::from).into();
    match verb.control {
        Control::Stay | Control::Hurry => {}
        Control::Pencil => button.is_pressed = Some(matches!(table.mode, Mode::Marking)),
        Control::Use(tool) => {
            button.badge = table.known().badge(Action::Use(tool));
            button.is_enabled = table.scene.legal(Action::Use(tool)).is_some();
            button.is_lit = table.advised() == Some(Action::Use(tool));
        }
        Control::Aim => {
            button.is_pressed = Some(matches!(table.mode, Mode::Aiming));
            button.is_lit = table.advised().is_some_and(Action::is_aimed);
        }
        Control::Odds => {
            button.is_pressed = Some(table.shows_odds());
            button.is_enabled = table.known().lacks_coach().is_none();
        }
    }
    button
}

fn pad(table: &Table) -> Vec<Button> {
    let spec = table.session.spec();
    let step = |&dir: &Dir| {
        let button =
            Button::new(&format!("pad-{}", dir.word()), Message::NONE, Command::Step(dir)).icon("i-up");
        let is_lit = table.advised() == Some(Action::Step(dir));
        Button { is_lit, ..button.named(msg!("compass", dir = dir.word())).state(dir.word()) }
    };
    let stay = spec.verbs.iter().filter(|verb| verb.control == Control::Stay).map(|verb| Button {
        is_lit: table.advised() == Some(Action::Stay),
        ..Button::new("pad-stay", verb.label.into(), Command::Verb(verb.control))
    });
    spec.steps.iter().map(step).chain(stay).collect()
}

fn log(table: &Table) -> Vec<Message> {
    const SHOWN: usize = 12;
    let moves = table.session.moves();
    let end = table.reviewing().map_or(moves.len(), |reviewing| reviewing.index + 1);
    (end.saturating_sub(SHOWN)..end)
        .map(|index| msg!("page-log", number = index + 1, order = moves[index].order()))
        .collect()
}

fn timeline(Reviewing { review, index, .. }: &Reviewing) -> Vec<Button> {
    /// Only a stretch of a very long game gets buttons. It slides along with the move on show.
    const EACH_SIDE: usize = 60;
    let chip = |place: usize| {
        let grade = review.verdicts[place].grade;
        let sign = match grade {
            Grade::Blunder => "!!",
            Grade::NeedlessRisk => "!",
            Grade::ForcedRisk => "~",
            Grade::Sound => "",
            Grade::Unknown => "?",
        };
        let text = format!("{}{sign}", place + 1);
        let name =
            msg!("page-graded-move", text = text.clone(), grade = msg!("review-grade", grade = grade.word()));
        let chip = Button::new(&format!("move-{place}"), text.into(), Command::Inspect(place));
        Button { is_lit: place == *index, ..chip.named(name).state(grade.word()) }
    };
    (index.saturating_sub(EACH_SIDE)..review.verdicts.len().min(index + EACH_SIDE)).map(chip).collect()
}

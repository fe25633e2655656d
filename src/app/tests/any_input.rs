//! No slip ends a game. A player presses things at random, and an onlooker who sees only the screen
//! checks each move that comes of it.

use super::tab::key_press;
use super::*;
use crate::app::input::keys::{self, Keymap, bindings};
use crate::app::picture::{Picture, Remark, Safety};
use crate::app::view::Button;
use crate::games::deal::Deal;
use crate::lab::samples;
use crate::model::grid::Pos;
use crate::model::rng::Rng;
use crate::model::scene::{Footing, Scene};
use std::collections::{BTreeMap, BTreeSet};

const INPUTS_A_GAME: usize = 250;
const GAMES_OF_A_KIND: usize = 80;
/// Between the halves of a double tap.
const QUICK_MS: u64 = 150;

#[derive(Clone, Debug)]
enum Gesture {
    /// By its id.
    Button(String),
    MenuItem(String),
    Key(String),
    Tap(Pos),
    RightClick(Pos),
    Hold(Pos),
}

#[derive(Clone, Debug)]
struct Input {
    gesture: Gesture,
    device: Device,
    /// The second half of a double tap, or the repeat of a key that is held down.
    is_echo: bool,
}

/// All that is on show at one moment.
struct Sight {
    picture: Picture,
    /// Of the position that a move would be made from. A proof may be drawing a later one.
    scene: Scene,
    phase: Phase,
    caption: String,
    walks_pause: bool,
    session: Session,
}

impl Sight {
    fn of(tab: &Tab) -> Self {
        Self {
            picture: tab.picture(),
            scene: tab.page.table().unwrap().scene().clone(),
            phase: tab.panel().phase,
            caption: tab.message(),
            walks_pause: tab.library.settings().pause,
            session: tab.page.table().unwrap().session().clone(),
        }
    }

    fn shots(&self) -> Vec<Action> {
        self.session.moves().iter().copied().filter(|action| matches!(action, Action::Shoot(..))).collect()
    }

    /// The cells that the coach or the odds are calling deadly.
    fn called_deadly(&self) -> Vec<(Pos, &'static str)> {
        let picture = &self.picture;
        let mut cells = Vec::new();
        for &(at, risk) in &picture.odds {
            if risk == Some(1.0) {
                cells.push((at, "the odds"));
            }
        }
        if let Some(proof) = &picture.proof {
            let finds = if proof.shows_only_clues { &[][..] } else { &proof.step.finds };
            for (at, fact) in proof.earlier.iter().chain(finds) {
                if fact.is_present {
                    cells.push((*at, "a proof"));
                }
            }
        }
        cells.extend(picture.ghosts.iter().map(|&(at, _)| (at, "a proof")));
        // Last, since a proof of the same cell would otherwise nearly always take the credit.
        if picture.goal_safety == Safety::Deadly {
            cells.extend(picture.goal.map(|at| (at, "the coach")));
        }
        cells
    }
}

#[derive(Default)]
struct Onlooker {
    /// Each cell that has been called deadly in this game, and by what.
    deadly: BTreeMap<Pos, &'static str>,
    /// Flagging has been kept on.
    has_lock: bool,
    /// The kinds of thing that have been checked at least once.
    checked: BTreeSet<String>,
}

impl Onlooker {
    fn check(&mut self, input: &Input, before: &Sight, after: &Sight, has_moved: bool) -> Result<(), String> {
        if after.session.setup() != before.session.setup() {
            self.deadly.clear();
            self.has_lock = false;
            return Ok(());
        }
        let has_played = has_moved && before.phase == Phase::Play;
        let moves = if has_played { &after.session.moves()[before.session.moves().len()..] } else { &[] };
        if let Some(&action) = moves.first() {
            self.check_was_asked_for(action, input, before)?;
            self.check_was_held(action, input, before)?;
            self.check_is_no_gamble_by_echo(action, input, before)?;
        }
        if let [Action::Step(_), .., flag @ Action::Flag(_)] = *moves {
            self.check_far_flag_was_asked_for(flag, input, before, after)?;
        } else if moves.len() > 1 && after.session.status() == Status::Lost {
            self.check_walk_was_meant_to_go_on(input, before, after)?;
        }
        self.check_disarming_is_told(moves, before, after)?;
        self.remember(before, after);
        Ok(())
    }

    fn check_was_asked_for(&mut self, action: Action, input: &Input, before: &Sight) -> Result<(), String> {
        let is_direct = match (&input.gesture, action) {
            (Gesture::Button(id), Action::Use(tool)) => id == tool.word,
            (Gesture::Key(name), Action::Use(tool)) => {
                tool.letter.chars().any(|letter| name.ends_with(&keys::code_of(letter)))
            }
            (_, Action::Use(_)) => false,
            (_, Action::Step(_) | Action::Stay) => return Ok(()),
            (Gesture::Button(id), _) => id == "card-aim",
            (Gesture::Key(name), _) => name.starts_with("Shift+"),
            (gesture, _) => matches!(gesture, Gesture::RightClick(_)),
        };
        let path = before.session.game().known().trace(action).map(|legal| legal.path).unwrap_or_default();
        let targets = before.picture.targets.clone().unwrap_or_default();
        let was_armed =
            action.is_aimed() && before.picture.aiming && path.iter().all(|at| targets.contains(at));
        let verb = action.to_string().split('-').next().unwrap().to_owned();
        self.checked.insert(format!("{verb}, {}", if was_armed { "armed" } else { "direct" }));
        if is_direct || was_armed { Ok(()) } else { Err(format!("{action} was neither armed nor asked for")) }
    }

    fn check_far_flag_was_asked_for(
        &mut self,
        flag: Action,
        input: &Input,
        before: &Sight,
        after: &Sight,
    ) -> Result<(), String> {
        let beside_it = after.session.position(after.session.moves().len() - 1);
        let at = beside_it.known().scene().target(flag).unwrap();
        let was_armed =
            before.picture.aiming && before.picture.targets.iter().flatten().any(|&lit| lit == at);
        let is_direct = match &input.gesture {
            Gesture::Button(id) => id == "card-aim",
            gesture => matches!(gesture, &Gesture::RightClick(picked) if picked == at),
        };
        self.checked.insert("flag, after a walk".into());
        if (was_armed || is_direct) && !input.is_echo {
            Ok(())
        } else {
            Err(format!("nothing asked for a flag on {at}"))
        }
    }

    fn check_walk_was_meant_to_go_on(
        &mut self,
        input: &Input,
        before: &Sight,
        after: &Sight,
    ) -> Result<(), String> {
        let at = after.scene.hero;
        let was_picked = matches!(input.gesture, Gesture::Tap(picked) if picked == at) && !input.is_echo;
        let is_marked = before.picture.marks.iter().any(|&(cell, mark)| cell == at && mark.is_deadly);
        self.checked.insert("a walk with no pause".into());
        if !before.walks_pause && was_picked && !is_marked && !self.deadly.contains_key(&at) {
            Ok(())
        } else {
            Err("a walk of several steps has lost the game".into())
        }
    }

    fn check_was_held(&mut self, action: Action, input: &Input, before: &Sight) -> Result<(), String> {
        let picture = &before.picture;
        let Some(at) = before.scene.target(action) else { return Ok(()) };
        let tile = before.scene.tiles[at];
        let is_marked = picture.marks.iter().any(|&(cell, mark)| cell == at && mark.is_deadly);
        let cause = if action.is_aimed() {
            return Ok(());
        } else if tile.footing == Footing::Fatal {
            "a bug's reach"
        } else if let Some(cause) = self.deadly.get(&at) {
            cause
        } else if is_marked && !is_sweep(&input.gesture) {
            "a mark"
        } else {
            return Ok(());
        };
        self.checked.insert(format!("held for {cause}"));
        if picture.moves.contains(&(action, Remark::Faulty)) {
            Ok(())
        } else {
            Err(format!("{action} was shown to be deadly by {cause}, and was not held"))
        }
    }

    fn check_is_no_gamble_by_echo(
        &mut self,
        action: Action,
        input: &Input,
        before: &Sight,
    ) -> Result<(), String> {
        if !input.is_echo {
            return Ok(());
        }
        self.checked.insert("a safe echo".into());
        let scene = &before.scene;
        let is_safe =
            !action.is_aimed() && scene.target(action).is_some_and(|at| scene.tiles[at].footing.is_safe());
        if is_safe { Ok(()) } else { Err(format!("an echo has gambled on {action}")) }
    }

    fn check_disarming_is_told(
        &mut self,
        moves: &[Action],
        before: &Sight,
        after: &Sight,
    ) -> Result<(), String> {
        let is_spent = moves.iter().any(|action| action.is_aimed()) && !self.has_lock;
        if !before.picture.aiming
            || after.picture.aiming
            || is_spent
            || after.session.status() != Status::Playing
        {
            return Ok(());
        }
        self.checked.insert(if self.has_lock { "the lock put away" } else { "an aim put away" }.into());
        if after.caption.contains("put away") {
            Ok(())
        } else {
            Err(format!("the aim went with no word of it: {:?}", after.caption))
        }
    }

    fn remember(&mut self, before: &Sight, after: &Sight) {
        self.has_lock =
            after.picture.aiming && (self.has_lock || after.caption.contains("unknown cell to flag it"));
        // A restless Wumpus moves at each shot, so what was shown holds only between two of them.
        if after.shots() != before.shots() {
            self.deadly.clear();
        }
        if after.phase != Phase::Review || after.shots().is_empty() {
            self.deadly.extend(after.called_deadly());
        }
    }
}

/// A sweep walks only beside a 0, where a mark of a mine is plainly wrong.
fn is_sweep(gesture: &Gesture) -> bool {
    match gesture {
        Gesture::Button(id) => id == "sweep",
        Gesture::Key(name) => name.ends_with("Space") || name.ends_with("KeyV"),
        _ => false,
    }
}

fn any_of<T: Clone>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.below(choices.len())].clone()
}

fn any_key(rng: &mut Rng) -> String {
    const OTHER_KEYS: [&str; 7] = ["Space", "Enter", "Escape", "Backspace", "F1", "KeyF", "Enter"];
    const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
    let name = match rng.below(4) {
        0 => any_of(&OTHER_KEYS, rng).to_owned(),
        1 => any_of(&ARROWS, rng).to_owned(),
        _ => {
            let keymap = Keymap::default();
            let keys: Vec<String> =
                bindings().iter().map(|binding| keymap.keys_for(binding)[0].clone()).collect();
            any_of(&keys, rng)
        }
    };
    if rng.below(8) == 0 { format!("Shift+{name}") } else { name }
}

/// Mostly one that a move leads to, and often a dangerous one, since those are where slips are made.
fn any_cell(sight: &Sight, onlooker: &Onlooker, rng: &mut Rng) -> Pos {
    let scene = &sight.scene;
    let near: Vec<Pos> = scene.moves.iter().filter_map(|legal| legal.target()).collect();
    let is_marked = |at: &Pos| sight.picture.marks.iter().any(|(cell, _)| cell == at);
    let dangers: Vec<Pos> =
        near.iter().copied().filter(|at| onlooker.deadly.contains_key(at) || is_marked(at)).collect();
    let all: Vec<Pos> = scene.tiles.size().cells().collect();
    let cells = match rng.below(6) {
        0 => &all,
        1 | 2 if !dangers.is_empty() => &dangers,
        _ => &near,
    };
    rng.pick(cells).unwrap_or(scene.hero)
}

/// The editor and the puzzles are other screens, with no game to lose.
fn usable(buttons: Vec<Button>) -> Vec<String> {
    let leaves_the_game = |button: &Button| ["menu-edit", "practise"].contains(&button.id.as_str());
    let usable = buttons.into_iter().filter(|button| button.is_enabled && !leaves_the_game(button));
    usable.map(|button| button.id).collect()
}

fn any_gesture(tab: &mut Tab, sight: &Sight, onlooker: &Onlooker, rng: &mut Rng) -> Gesture {
    let panel = tab.panel();
    let offered = usable(panel.card.map_or(panel.controls.links, |card| card.buttons));
    if !offered.is_empty() && rng.below(2) == 0 {
        return Gesture::Button(any_of(&offered, rng));
    }
    match rng.below(20) {
        0..=4 => Gesture::Button(any_of(&usable(tab.buttons()), rng)),
        5 => {
            let items = usable(tab.send(DialogKind::Menu).buttons());
            tab.send(Intent::Close);
            Gesture::MenuItem(any_of(&items, rng))
        }
        6..=12 => Gesture::Key(any_key(rng)),
        13..=16 => Gesture::Tap(any_cell(sight, onlooker, rng)),
        17 => Gesture::RightClick(any_cell(sight, onlooker, rng)),
        _ => Gesture::Hold(any_cell(sight, onlooker, rng)),
    }
}

fn next_input(
    tab: &mut Tab,
    last: Option<&Input>,
    sight: &Sight,
    onlooker: &Onlooker,
    rng: &mut Rng,
) -> Input {
    if let Some(last) = last
        && !matches!(last.gesture, Gesture::MenuItem(_) | Gesture::Hold(_))
        && rng.below(3) == 0
    {
        return Input { is_echo: rng.below(2) == 0, ..last.clone() };
    }
    let gesture = any_gesture(tab, sight, onlooker, rng);
    let device = match gesture {
        Gesture::Key(_) => Device::Keyboard,
        Gesture::RightClick(_) => Device::Mouse,
        _ => any_of(&[Device::Touch, Device::Touch, Device::Mouse], rng),
    };
    Input { gesture, device, is_echo: false }
}

/// Says whether any move was made.
fn give(tab: &mut Tab, input: &Input) -> bool {
    if let Gesture::MenuItem(_) = input.gesture {
        tab.send(DialogKind::Menu);
    }
    tab.now.time += if input.is_echo { QUICK_MS } else { 1000 };
    let repeat = input.is_echo && input.device == Device::Keyboard;
    let press = Press { time: tab.now.time as f64, repeat, device: input.device };
    let intent = match &input.gesture {
        // The first half of a double tap may have taken the button away.
        Gesture::Button(id) | Gesture::MenuItem(id) => {
            let button = tab.buttons().into_iter().find(|button| button.id == *id && button.is_enabled);
            button.map(|button| button.intent)
        }
        Gesture::Key(name) => tab.page.intent_for(&key_press(name), press),
        &Gesture::Tap(at) => Some(Command::Point { at, aimed: false }.into()),
        &Gesture::RightClick(at) => Some(Command::Point { at, aimed: true }.into()),
        &Gesture::Hold(at) => Some(Command::OpenCard(at).into()),
    };
    match intent {
        Some(Intent::Command(command, _)) => tab.send_at_once(Intent::Command(command, press)),
        Some(intent) => tab.send_at_once(intent),
        None => return false,
    };
    let has_moved = tab.effects.iter().any(|effect| matches!(effect, Effect::Play { .. }));
    if tab.page.dialog_view().is_some() {
        tab.send_at_once(Intent::Close);
    }
    has_moved
}

/// A game that has been played soundly for a while, so that it has clues to reason from.
fn game_under_way(deal: &Deal, rng: &mut Rng) -> Session {
    let mut session = samples::dealt(deal, rng);
    for _ in 0..rng.below(30) {
        let Ok(advice) = session.game().hint() else { break };
        if session.act(advice.action).is_ok() && session.status() != Status::Playing {
            session.undo();
            break;
        }
    }
    session
}

fn play_at_random(deal: &Deal, onlooker: &mut Onlooker, rng: &mut Rng) {
    let code = game_under_way(deal, rng).code();
    let mut tab = Tab::open(&code);
    tab.change_setting("set-pad", "on");
    onlooker.deadly.clear();
    onlooker.has_lock = false;
    let mut inputs: Vec<Input> = Vec::new();
    let mut before = Sight::of(&tab);
    for _ in 0..INPUTS_A_GAME {
        // Little can go wrong outside play, so the player soon goes back to it.
        let way_back = match before.phase {
            Phase::Over => "Backspace",
            _ => "Escape",
        };
        let input = if before.phase != Phase::Play && rng.below(3) > 0 {
            Input { gesture: Gesture::Key(way_back.into()), device: Device::Keyboard, is_echo: false }
        } else {
            next_input(&mut tab, inputs.last(), &before, onlooker, rng)
        };
        let has_moved = give(&mut tab, &input);
        let after = Sight::of(&tab);
        let verdict = onlooker.check(&input, &before, &after, has_moved);
        inputs.push(input);
        if let Err(fault) = verdict {
            let latest = &inputs[inputs.len().saturating_sub(6)..];
            panic!("{fault}, in {} under {:?}, after {latest:?}", before.session.code(), before.caption);
        }
        before = after;
    }
}

fn check_game(kind: Kind) -> BTreeSet<String> {
    let rng = &mut Rng::new(21);
    let deals = samples::every_deal(kind);
    let mut onlooker = Onlooker::default();
    for deal in deals.iter().cycle().take(deals.len().max(GAMES_OF_A_KIND)) {
        play_at_random(deal, &mut onlooker, rng);
    }
    onlooker.checked
}

#[test]
fn slow_no_run_of_inputs_makes_a_move_that_the_screen_did_not_prepare_the_player_for() {
    let games = Kind::ALL.map(|kind| std::thread::spawn(move || check_game(kind)));
    let checked: BTreeSet<String> = games.into_iter().flat_map(|game| game.join().unwrap()).collect();
    let wanted = [
        "a safe echo",
        "a walk with no pause",
        "an aim put away",
        "the lock put away",
        "flag, after a walk",
        "flag, armed",
        "flag, direct",
        "shoot, armed",
        "shoot, direct",
        "teleport, direct",
        "held for a bug's reach",
        "held for a mark",
        "held for a proof",
        "held for the coach",
        "held for the odds",
    ];
    for kind_of_check in wanted {
        assert!(checked.contains(kind_of_check), "{kind_of_check} never came up: {checked:?}");
    }
}

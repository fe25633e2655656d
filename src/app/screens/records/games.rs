//! "Your games": every game in the library, to resume, review or remove.

use super::RecordsIntent;
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::library::{History, Library, ListedGame};
use crate::app::view::{Block, Button, Card, Item, Look};
use crate::model::message::{Joint, Message, msg};
use crate::record::{code, kept, source};

const PER_PAGE: usize = 15;
/// What "remove the older ones" spares.
const SPARED: usize = 100;

pub fn ended(history: &History) -> impl Iterator<Item = &ListedGame> {
    history.games.iter().filter(|game| game.line.ending.is_some())
}

pub fn older(history: &History) -> impl Iterator<Item = &ListedGame> {
    ended(history).skip(SPARED)
}

pub fn blocks(history: &History, pages: usize, can_put_back: bool, context: &Context) -> Vec<Block> {
    let in_progress: Vec<&ListedGame> =
        history.games.iter().filter(|game| game.line.ending.is_none()).collect();
    let ended: Vec<&ListedGame> = ended(history).collect();
    let shown = pages * PER_PAGE;
    let list = |games: &[&ListedGame]| {
        Block::Cards(games.iter().take(shown).map(|game| removable_card(game, context)).collect())
    };
    let older = older(history).count();
    vec![
        Block::Banner("hero", msg!("games-empty")).only_if(history.games.is_empty()),
        Block::Heading(msg!("games-in-progress")).only_if(!in_progress.is_empty()),
        list(&in_progress),
        Block::Heading(msg!("games-ended")).only_if(!ended.is_empty()),
        list(&ended),
        Block::button("more-games", msg!("games-more"), RecordsIntent::ShowMore)
            .only_if(in_progress.len().max(ended.len()) > shown),
        Block::button(
            "remove-old",
            msg!("games-remove-old", older, spared = SPARED),
            RecordsIntent::RemoveOld,
        )
        .only_if(older > 0),
        Block::Heading(msg!("games-kept")).only_if(!history.kept.is_empty()),
        Block::List(history.kept.iter().filter_map(|key| kept_item(key, &context.library)).collect()),
        Block::button("put-back", msg!("games-put-back"), RecordsIntent::PutBack).only_if(can_put_back),
    ]
}

/// With the one button that takes it up again.
pub fn card(game: &ListedGame, context: &Context) -> Card {
    let ListedGame { setup, line, .. } = game;
    let spec = setup.kind().spec();
    let actions = line.made();
    let detail = [
        context.now.day_of(line.time).map(Message::from),
        setup.deal().and_then(|deal| deal.round()).map(|round| msg!("games-round", round = round as i64)),
        Some(msg!("games-moves", moves = actions.len())),
        spec.has_score.then(|| msg!("games-score", score = line.score)),
        game.assistance.helped.then(|| msg!("games-helped")),
    ];
    let (label, intent) = if line.ending.is_some() && line.at == line.moves.len() {
        (msg!("page-review"), Intent::Visit(source::link(setup, &actions, game.title.as_deref(), true)))
    } else {
        (msg!("games-resume"), RecordsIntent::Resume(Box::new(game.clone())).into())
    };
    let name = msg!("games-action", action = &label, title = title(game));
    Card {
        kind: setup.kind(),
        thumbnail: None,
        title: title(game),
        stars: game.stars,
        detail: Message::list(Joint::Commas, detail),
        buttons: vec![Button::new(&format!("open-{}", id(game)), label, intent).named(name)],
    }
}

fn removable_card(game: &ListedGame, context: &Context) -> Card {
    let mut card = card(game, context);
    card.buttons.push(remove_button(&id(game), title(game), RecordsIntent::Remove(Box::new(game.clone()))));
    card
}

fn id(game: &ListedGame) -> String {
    code::fingerprint(&game.setup, &game.line.made())
}

fn title(game: &ListedGame) -> Message {
    let name = match (game.daily, &game.title) {
        (Some(day), _) => msg!("page-daily", date = day.date),
        (None, Some(title)) => title.clone().into(),
        (None, None) => game.setup.name(),
    };
    let kind = game.setup.kind().spec().short_title();
    match game.line.ending {
        Some(ending) => msg!("games-result", game = kind, name, won = ending.is_win()),
        None => msg!("games-name", game = kind, name),
    }
}

fn remove_button(id: &str, title: Message, intent: RecordsIntent) -> Button {
    let name = msg!("games-action", action = msg!("games-remove"), title);
    Button::new(&format!("remove-{id}"), Message::NONE, intent).look(Look::Plain).icon("i-remove").named(name)
}

fn kept_item(key: &str, library: &Library) -> Option<Item> {
    let (_, is_readable) = library.kept(key)?;
    let title = Message::from(kept::name(key).to_owned());
    let mut buttons = Vec::new();
    if is_readable {
        let restore = RecordsIntent::RestoreKept(key.to_owned());
        buttons.push(Button::new(&format!("restore-{key}"), msg!("games-restore"), restore));
    }
    let download = RecordsIntent::DownloadKept(key.to_owned());
    buttons.push(Button::new(&format!("download-{key}"), msg!("games-download"), download));
    buttons.push(remove_button(key, title.clone(), RecordsIntent::RemoveKept(key.to_owned())));
    Some(Item { title, detail: msg!("games-kept-state", readable = is_readable), buttons })
}

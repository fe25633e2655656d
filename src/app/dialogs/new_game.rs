//! The New game dialog. It is made from the game's spec, so one form serves every game.

use super::DialogIntent;
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::screens::{Reply, Request, game};
use crate::app::view::{Block, Button, DialogView, Entry, Field, Handler, Typed};
use crate::games::deal::Deal;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::Values;
use crate::model::grid::Size;
use crate::model::message::{Joint, Message, msg};
use crate::model::options::{DealOption, Level, Offer};
use strum::VariantArray;

/// Numbers stay as they were typed until the game is started.
pub struct NewGameDialog {
    kind: Kind,
    /// `None` for a number of the player's own.
    level: Option<Level>,
    fair: bool,
    /// The mode that the dialog was opened in.
    was_fair: bool,
    strict: bool,
    /// One of the named sizes, or past them all for the width and height.
    size: usize,
    width: String,
    height: String,
    /// One for each of the game's options.
    values: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NewGameIntent {
    SetLevel(Option<Level>),
    SetFair(bool),
    SetStrict(bool),
    SetSize(usize),
    SetWidth(String),
    SetHeight(String),
    /// One of the game's options, by its place among them.
    SetOption(usize, String),
    Start,
    /// Goes back to the game that was left in the chosen mode.
    Continue,
}

impl From<NewGameIntent> for Intent {
    fn from(intent: NewGameIntent) -> Self {
        Self::Dialog(DialogIntent::NewGame(intent))
    }
}

/// Anything but a number reads as one that nothing allows, so that the check names the range.
fn number(text: &str) -> u64 {
    crate::platform::compatible_form(text).trim().parse().unwrap_or(u64::MAX)
}

impl NewGameDialog {
    pub fn new(deal: &Deal) -> Self {
        let spec = deal.kind.spec();
        let options = &deal.options;
        Self {
            kind: deal.kind,
            level: deal.level(),
            fair: options.fair,
            was_fair: options.fair,
            strict: options.strict && !options.expert,
            size: spec.sizes.named.iter().take_while(|(_, size)| *size != options.size).count(),
            width: options.size.width.to_string(),
            height: options.size.height.to_string(),
            values: spec.options.iter().map(|option| options.get(option).to_string()).collect(),
        }
    }

    pub fn update(&mut self, intent: NewGameIntent, context: &Context) -> Reply {
        match intent {
            NewGameIntent::SetLevel(level) => self.level = level,
            NewGameIntent::SetFair(fair) => self.fair = fair,
            NewGameIntent::SetStrict(strict) => self.strict = strict,
            NewGameIntent::SetSize(size) => self.size = size,
            NewGameIntent::SetWidth(text) => self.width = text,
            NewGameIntent::SetHeight(text) => self.height = text,
            NewGameIntent::SetOption(index, text) => self.values[index] = text,
            NewGameIntent::Start => return Ok(Request::Load(game::new_game(self.deal()?, context))),
            NewGameIntent::Continue => {
                return Ok(Request::Load(game::continue_own(self.kind, self.fair, context)));
            }
        }
        Ok(Request::Stay)
    }

    /// Expert leaves nothing to choose.
    fn is_expert(&self) -> bool {
        self.level == Some(Level::Expert)
    }

    fn is_strict(&self) -> bool {
        self.fair && self.strict
    }

    fn offers(&self, option: &DealOption) -> bool {
        let is_offered = match option.offer {
            Offer::LevelOrNumber => self.level.is_none(),
            Offer::Classic => !self.fair,
            Offer::Twist(_) => !(self.is_strict() && option.is_void_in_strict),
            Offer::Level | Offer::Carried(_) => false,
        };
        is_offered && !self.is_expert()
    }

    fn deal(&self) -> Result<Deal, Refusal> {
        let spec = self.kind.spec();
        let mut deal = Deal::new(self.kind, self.level.unwrap_or(Level::Easy));
        if self.is_expert() {
            return Ok(deal);
        }
        let side = |text| number(text).try_into().unwrap_or(0);
        let custom = Size::new(side(&self.width), side(&self.height));
        deal.options.fair = self.fair;
        deal.options.strict = self.is_strict();
        deal.options.size = spec.sizes.named.get(self.size).map_or(custom, |&(_, size)| size);
        for (option, value) in spec.options.iter().zip(&self.values) {
            if self.offers(option) {
                deal.options.set(option, number(value));
            }
        }
        deal.check()?;
        Ok(deal)
    }

    pub fn view(&self, context: &Context) -> DialogView {
        let spec = self.kind.spec();
        let mut blocks = vec![self.level_field(), self.option_field(0)];
        if self.is_expert() {
            blocks.push(Block::Text(msg!("new-expert", game = spec.word).then(spec.strictness())));
        } else {
            blocks.extend(self.size_fields());
            blocks.extend(self.mode_fields());
            blocks.extend(self.other_options());
        }
        blocks.push(Block::Note(msg!("new-keeps-game")));
        let mut buttons = vec![Button::new("start", msg!("new-start"), NewGameIntent::Start).primary()];
        if self.has_game_to_continue(context) {
            buttons.insert(
                0,
                Button::new("continue", msg!("new-continue", fair = self.fair), NewGameIntent::Continue),
            );
        }
        blocks.push(Block::Row(buttons));
        DialogView { id: "new", title: msg!("new-title"), blocks }
    }

    /// Fair and Classic each keep a game.
    fn has_game_to_continue(&self, context: &Context) -> bool {
        let library = &context.library;
        let left =
            game::own_game(self.kind, self.fair, library).and_then(|setup| library.game(&setup).latest());
        self.fair != self.was_fair && left.is_some_and(|line| line.ending.is_none())
    }

    fn level_field(&self) -> Block {
        let spec = self.kind.spec();
        let mut names = Vec::new();
        for &level in Level::VARIANTS {
            let detail = (spec.levelled().title)((spec.level)(level));
            names.push(msg!("new-choice", name = level.name(), detail));
        }
        if spec.levelled().offer == Offer::LevelOrNumber {
            names.push(msg!("new-custom"));
        }
        let chosen = Level::VARIANTS.iter().take_while(|&&level| Some(level) != self.level).count();
        let handler =
            Handler::new(|place: usize| NewGameIntent::SetLevel(Level::VARIANTS.get(place).copied()));
        Block::field("new-level", msg!("new-level"), Entry::Choice(names, chosen, handler))
    }

    fn size_fields(&self) -> Vec<Block> {
        let spec = self.kind.spec();
        let Some(smallest) = spec.sizes.smallest else { return Vec::new() };
        let named = spec.sizes.named.iter();
        let named =
            named.map(|&(name, size)| msg!("new-choice", name = msg!("size-name", name), detail = size));
        let sizes = Entry::Choice(
            named.chain([msg!("new-custom")]).collect(),
            self.size,
            Handler::new(NewGameIntent::SetSize),
        );
        let width = Entry::Typed(Typed::Number, self.width.clone(), Handler::new(NewGameIntent::SetWidth));
        let height = Entry::Typed(Typed::Number, self.height.clone(), Handler::new(NewGameIntent::SetHeight));
        let columns = msg!("new-columns", least = smallest.width, most = spec.largest.width);
        let rows = msg!("new-rows", least = smallest.height, most = spec.largest.height);
        let is_custom = self.size >= spec.sizes.named.len();
        vec![
            Block::field("new-size", msg!("new-board"), sizes),
            Block::field("new-width", columns, width).only_if(is_custom),
            Block::field("new-height", rows, height).only_if(is_custom),
        ]
    }

    fn mode_fields(&self) -> [Block; 2] {
        let modes = vec![msg!("new-fair"), msg!("new-classic")];
        let handler = Handler::new(|place: usize| NewGameIntent::SetFair(place == 0));
        let strict = Entry::Switch(self.strict, Handler::new(NewGameIntent::SetStrict));
        [
            Block::field(
                "new-mode",
                msg!("new-mode"),
                Entry::Choice(modes, usize::from(!self.fair), handler),
            ),
            Block::field("new-strict", msg!("new-strict"), strict).only_if(self.fair),
        ]
    }

    /// The twists are folded away, under a heading that names the chosen ones.
    fn other_options(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut twists = Vec::new();
        let mut chosen = Vec::new();
        for (index, option) in self.kind.spec().options.iter().enumerate().skip(1) {
            if !matches!(option.offer, Offer::Twist(_)) {
                blocks.push(self.option_field(index));
                continue;
            }
            twists.push(self.option_field(index));
            if self.offers(option) && self.values[index] == "1" {
                chosen.push((option.title)(1));
            }
        }
        blocks
            .push(Block::Details(msg!("new-twists", chosen = Message::list(Joint::Commas, chosen)), twists));
        blocks
    }

    fn option_field(&self, index: usize) -> Block {
        let option = &self.kind.spec().options[index];
        let (Some(wording), true) = (option.wording, self.offers(option)) else { return Block::Nothing };
        let value = &self.values[index];
        let set_to = move |value: usize| NewGameIntent::SetOption(index, value.to_string());
        let (label, entry) = match option.values {
            Values::Between(0, 1) => {
                let handler = Handler::new(move |is_on| set_to(usize::from(is_on)));
                (wording.explained(), Entry::Switch(value == "1", handler))
            }
            Values::Between(..) => {
                let handler = Handler::new(move |text| NewGameIntent::SetOption(index, text));
                (wording.label.into(), Entry::Typed(Typed::Number, value.clone(), handler))
            }
            Values::Words(words) => {
                let names = (0..words.len() as u64).map(option.title).collect();
                (wording.explained(), Entry::Choice(names, number(value) as usize, Handler::new(set_to)))
            }
        };
        let art = if let Offer::Twist(art) = option.offer { art } else { "" };
        Block::Field(Field { id: format!("new-{}", option.name), label, entry, art })
    }
}

//! The New game dialog. It is made from the game's spec, so one form serves every game.

use crate::app::page::intent::{Input, Intent, Value};
use crate::app::page::view::{Block, Button, Entry, Field, Look};
use crate::games::deal::Deal;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::Values;
use crate::model::grid::Size;
use crate::model::message::{Joint, Message, msg};
use crate::model::options::{DealOption, Level, Offer};
use strum::VariantArray;

/// Numbers stay as they were typed until the game is started.
pub struct Form {
    kind: Kind,
    /// `None` for a number of the player's own.
    level: Option<Level>,
    fair: bool,
    strict: bool,
    /// One of the named sizes, or past them all for the width and height.
    size: usize,
    width: String,
    height: String,
    /// One for each of the game's options.
    values: Vec<String>,
}

/// Anything but a number reads as one that nothing allows, so that the check names the range.
fn number(text: &str) -> u64 {
    crate::platform::compatible_form(text).trim().parse().unwrap_or(u64::MAX)
}

impl Form {
    pub fn new(deal: &Deal) -> Self {
        let (spec, options) = (deal.kind.spec(), &deal.options);
        Self {
            kind: deal.kind,
            level: deal.level(),
            fair: options.fair,
            strict: options.strict && !options.expert,
            size: spec.sizes.named.iter().take_while(|(_, size)| *size != options.size).count(),
            width: options.size.width.to_string(),
            height: options.size.height.to_string(),
            values: spec.options.iter().map(|option| options.get(option).to_string()).collect(),
        }
    }

    pub fn edit(&mut self, input: Input, value: Value) {
        match (input, value) {
            (Input::Level, Value::Choice(level)) => self.level = Level::VARIANTS.get(level).copied(),
            (Input::Mode, Value::Choice(mode)) => self.fair = mode == 0,
            (Input::Strict, Value::Switch(is_on)) => self.strict = is_on,
            (Input::Size, Value::Choice(size)) => self.size = size,
            (Input::Width, Value::Text(text)) => self.width = text,
            (Input::Height, Value::Text(text)) => self.height = text,
            (Input::Option(index), Value::Text(text)) => self.values[index] = text,
            (Input::Option(index), Value::Choice(choice)) => self.values[index] = choice.to_string(),
            (Input::Option(index), Value::Switch(is_on)) => self.values[index] = u8::from(is_on).to_string(),
            _ => {}
        }
    }

    /// Expert leaves nothing to choose.
    fn is_expert(&self) -> bool {
        self.level == Some(Level::Expert)
    }

    fn offers(&self, option: &DealOption) -> bool {
        match option.offer {
            _ if self.is_expert() => false,
            Offer::LevelOrNumber => self.level.is_none(),
            Offer::Classic => !self.fair,
            Offer::Twist(_) => true,
            Offer::Level | Offer::Carried(_) => false,
        }
    }

    pub fn deal(&self) -> Result<Deal, Refusal> {
        let (spec, mut deal) = (self.kind.spec(), Deal::new(self.kind, self.level.unwrap_or(Level::Easy)));
        if self.is_expert() {
            return Ok(deal);
        }
        let side = |text| number(text).try_into().unwrap_or(0);
        let custom = Size::new(side(&self.width), side(&self.height));
        (deal.options.fair, deal.options.strict) = (self.fair, self.fair && self.strict);
        deal.options.size = spec.sizes.named.get(self.size).map_or(custom, |&(_, size)| size);
        for (option, value) in spec.options.iter().zip(&self.values).filter(|(option, _)| self.offers(option))
        {
            deal.options.set(option, number(value));
        }
        deal.check().map(|()| deal)
    }

    pub fn blocks(&self) -> Vec<Block> {
        let spec = self.kind.spec();
        let describe = |&level: &Level| {
            msg!("new-choice", name = level.name(), detail = (spec.levelled().title)((spec.level)(level)))
        };
        let mut levels: Vec<Message> = Level::VARIANTS.iter().map(describe).collect();
        levels.extend((spec.levelled().offer == Offer::LevelOrNumber).then_some(msg!("new-custom")));
        let level = Level::VARIANTS.iter().take_while(|&&level| Some(level) != self.level).count();
        let mut blocks = vec![
            Block::field("new-level", msg!("new-level"), Entry::Choice(Input::Level, levels, level)),
            self.option_block(0),
        ];
        blocks.push(
            Block::Text(msg!("new-expert", game = spec.word).then(spec.strictness()))
                .only_if(self.is_expert()),
        );
        let mut choices = self.size_blocks();
        let modes = vec![msg!("new-fair"), msg!("new-classic")];
        choices.push(Block::field(
            "new-mode",
            msg!("new-mode"),
            Entry::Choice(Input::Mode, modes, (!self.fair).into()),
        ));
        choices.push(
            Block::field("new-strict", msg!("new-strict"), Entry::Switch(Input::Strict, self.strict))
                .only_if(self.fair),
        );
        blocks.extend(choices.into_iter().map(|block| block.only_if(!self.is_expert())));
        let is_twist = |&index: &usize| matches!(spec.options[index].offer, Offer::Twist(_));
        let (twists, others): (Vec<usize>, Vec<usize>) = (1..spec.options.len()).partition(is_twist);
        blocks.extend(others.into_iter().map(|index| self.option_block(index)));
        let chosen = twists
            .iter()
            .filter(|&&index| self.values[index] == "1")
            .map(|&index| (spec.options[index].title)(1));
        let heading = msg!("new-twists", chosen = Message::list(Joint::Commas, chosen));
        blocks.push(
            Block::Details(heading, twists.into_iter().map(|index| self.option_block(index)).collect())
                .only_if(!self.is_expert()),
        );
        blocks.push(Block::Text(msg!("new-keeps-game")));
        blocks.push(Block::Row(vec![
            Button::new("start", msg!("new-start"), Intent::Submit).look(Look::Primary),
        ]));
        blocks
    }

    fn size_blocks(&self) -> Vec<Block> {
        let spec = self.kind.spec();
        let Some(smallest) = spec.sizes.smallest else { return Vec::new() };
        let named = spec
            .sizes
            .named
            .iter()
            .map(|&(name, size)| msg!("new-choice", name = msg!("size-name", name), detail = size));
        let sizes = named.chain([msg!("new-custom")]).collect();
        let is_custom = self.size >= spec.sizes.named.len();
        let columns = msg!("new-columns", least = smallest.width, most = spec.largest.width);
        let rows = msg!("new-rows", least = smallest.height, most = spec.largest.height);
        vec![
            Block::field("new-size", msg!("new-board"), Entry::Choice(Input::Size, sizes, self.size)),
            Block::field("new-width", columns, Entry::Number(Input::Width, self.width.clone()))
                .only_if(is_custom),
            Block::field("new-height", rows, Entry::Number(Input::Height, self.height.clone()))
                .only_if(is_custom),
        ]
    }

    fn option_block(&self, index: usize) -> Block {
        let (option, value, input) =
            (&self.kind.spec().options[index], &self.values[index], Input::Option(index));
        let entry = match option.values {
            _ if option.is_switch() => Entry::Switch(input, value == "1"),
            Values::Between(..) => Entry::Number(input, value.clone()),
            Values::Words(words) => Entry::Choice(
                input,
                (0..words.len() as u64).map(option.title).collect(),
                number(value) as usize,
            ),
        };
        let Some(wording) = option.wording.filter(|_| self.offers(option)) else { return Block::Nothing };
        let label =
            if matches!(entry, Entry::Number(..)) { wording.label.into() } else { wording.explained() };
        let art = if let Offer::Twist(art) = option.offer { art } else { "" };
        Block::Field(Field { id: format!("new-{}", option.name), label, entry, art })
    }
}

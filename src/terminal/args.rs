//! The commands and flags of `misstep`. The set-up flags follow from the games' specs.

use super::say;
use crate::games::deal::Deal;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::Values;
use crate::model::grid::Size;
use crate::model::message::{Joint, Message, msg};
use crate::model::options::{DealOption, Level, Offer};
use crate::model::puzzle::RATINGS;
use crate::text::built_in;
use clap::builder::PossibleValuesParser;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::path::PathBuf;
use strum::VariantArray;

pub enum Task {
    Play { source: Option<PathBuf>, setup: SetupFlags },
    Deal { kind: Kind, setup: SetupFlags, count: u32 },
    Export(PathBuf),
    Import(PathBuf),
    Daily(Option<String>),
    Trail(Kind),
    Puzzle { kind: Kind, rating: u32, theme: Option<String>, seed: Option<u64>, count: u32 },
    Rate { source: PathBuf, json: bool },
    Ask { question: Question, source: PathBuf, moves: String, json: bool },
}

#[derive(strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Question {
    Show,
    Hint,
    Review,
    /// With the cell or move that it is about.
    Why(String),
}

pub struct SetupFlags(ArgMatches);

fn flag(name: &'static str, help: Message) -> Arg {
    Arg::new(name).long(name).help(say(&help))
}

fn switch(name: &'static str, help: Message) -> Arg {
    flag(name, help).action(ArgAction::SetTrue)
}

fn one_of(arg: Arg, words: impl IntoIterator<Item = &'static str>) -> Arg {
    arg.ignore_case(true).value_parser(PossibleValuesParser::new(words))
}

fn seed() -> Arg {
    flag("seed", msg!("cli-seed")).value_name("N").value_parser(value_parser!(u64))
}

/// It is wanted before the flags are parsed, since their help is in it.
pub fn language() -> Option<&'static str> {
    let given = Command::new("misstep")
        .disable_help_flag(true)
        .ignore_errors(true)
        .arg(Arg::new("lang").long("lang"));
    let from_flag = std::env::args_os().skip_while(|word| !word.to_string_lossy().starts_with("--lang"));
    let wanted: String = given.no_binary_name(true).get_matches_from(from_flag).remove_one("lang")?;
    built_in::languages().find(|language| language.eq_ignore_ascii_case(&wanted))
}

fn source() -> Arg {
    Arg::new("source")
        .value_name("SOURCE")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help(say(&msg!("cli-source")))
}

/// Every option that has a flag, with its game.
fn game_options() -> impl Iterator<Item = (Kind, &'static DealOption)> {
    let all =
        Kind::ALL.into_iter().flat_map(|kind| kind.spec().options.iter().map(move |option| (kind, option)));
    all.filter(|(_, option)| !matches!(option.offer, Offer::Level | Offer::Carried(_)))
}

fn setup_flags() -> Vec<Arg> {
    let mut flags = vec![
        one_of(flag("level", msg!("cli-level")), Level::VARIANTS.iter().map(|level| level.word())),
        switch("classic", msg!("cli-classic")),
        switch("strict", msg!("cli-strict")),
        seed(),
    ];
    let sizes = Kind::ALL
        .map(|kind| sizes_of(kind).map(|about| msg!("cli-option", game = kind.spec().short_title(), about)));
    flags.push(flag("size", Message::list(Joint::Semicolons, sizes)));
    flags.extend(game_options().map(|(kind, option)| option_flag(kind, option)));
    flags
}

fn option_flag(kind: Kind, option: &'static DealOption) -> Arg {
    let about = option.wording.map(|wording| Message::from(wording.about));
    let help = msg!("cli-option", game = kind.spec().short_title(), about);
    let arg = match option.values {
        Values::Between(..) if option.is_switch() => switch(option.name, help),
        Values::Between(..) => flag(option.name, help).value_name("N").value_parser(value_parser!(u64)),
        Values::Words(words) => one_of(flag(option.name, help), words.iter().copied()),
    };
    match option.offer {
        Offer::Classic => arg.requires("classic"),
        // A run can start at any round of any level.
        Offer::LevelOrNumber if !kind.spec().has_runs => arg.conflicts_with("level"),
        _ => arg,
    }
}

fn sizes_of(kind: Kind) -> Option<Message> {
    let spec = kind.spec();
    let names = Message::list(Joint::Commas, spec.sizes.named.iter().map(|&(name, _)| name));
    spec.sizes.smallest.map(|smallest| msg!("cli-sizes", names, smallest, largest = spec.largest))
}

fn command() -> Command {
    let task = |name: &'static str| Command::new(name).about(say(&msg!("cli-command", command = name)));
    let game = one_of(Arg::new("game").value_name("GAME").required(true), Kind::ALL.map(Kind::word))
        .help(say(&msg!("cli-game")));
    let ratings = value_parser!(u32).range(i64::from(*RATINGS.start())..=i64::from(*RATINGS.end()));
    let rating =
        flag("rating", msg!("cli-rating")).value_name("N").value_parser(ratings).default_value("1200");
    let theme = flag("theme", msg!("cli-theme")).value_name("TECHNIQUE");
    let count = flag("count", msg!("cli-count"))
        .value_name("K")
        .value_parser(value_parser!(u32).range(0..=1_000_000))
        .default_value("1");
    let played = source().required(false).value_name("GAME or SOURCE").help(say(&msg!("cli-game-or-source")));
    let question = |&question: &&'static str| {
        task(question).args([source(), flag("moves", msg!("cli-moves")), switch("json", msg!("cli-json"))])
    };
    Command::new("misstep")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say(&msg!("tagline")))
        .after_help(say(&msg!("cli-after-help")))
        .arg(one_of(flag("lang", msg!("cli-lang")), built_in::languages()).global(true))
        .subcommand(task("play").arg(played).args(setup_flags()))
        .subcommand(task("deal").arg(&game).args(setup_flags()).arg(&count))
        .subcommand(task("puzzle").arg(&game).args([rating, theme, seed(), count]))
        .subcommand(task("trail").arg(game))
        .subcommand(task("daily").arg(Arg::new("date").value_name("DATE").help(say(&msg!("cli-date")))))
        .subcommand(task("import").arg(source().value_name("FILE").help(say(&msg!("cli-file")))))
        .subcommand(task("export").arg(source()))
        .subcommands(<Question as strum::VariantNames>::VARIANTS.iter().map(question))
        .mut_subcommand("why", |why| {
            why.arg(flag("about", msg!("cli-about")).value_name("CELL or MOVE").required(true))
        })
        .subcommand(task("rate").args([source(), switch("json", msg!("cli-json"))]))
}

/// Ends the program itself on a flag that it does not know, or when asked for help.
pub fn parse() -> Task {
    let plain_play = || command().get_matches_from(["misstep", "play"]).remove_subcommand();
    let (name, mut given) =
        command().get_matches().remove_subcommand().or_else(plain_play).unwrap_or_default();
    let source = given.try_remove_one::<PathBuf>("source").unwrap_or_default();
    let game =
        given.try_remove_one::<String>("game").unwrap_or_default().and_then(|game| Kind::from_word(&game));
    let kind = || game.expect("clap has checked the game");
    let count = given.try_remove_one("count").unwrap_or_default().unwrap_or(1);
    if let Ok(mut question) = name.parse() {
        if let Question::Why(about) = &mut question {
            *about = given.remove_one("about").unwrap_or_default();
        }
        let moves = given.remove_one("moves").unwrap_or_default();
        let json = given.get_flag("json");
        return Task::Ask { question, source: source.unwrap_or_default(), moves, json };
    }
    match name.as_str() {
        "deal" => Task::Deal { kind: kind(), count, setup: SetupFlags(given) },
        "puzzle" => Task::Puzzle {
            kind: kind(),
            count,
            rating: given.remove_one("rating").unwrap_or_default(),
            theme: given.remove_one("theme"),
            seed: given.remove_one("seed"),
        },
        "trail" => Task::Trail(kind()),
        "daily" => Task::Daily(given.remove_one("date")),
        "import" => Task::Import(source.unwrap_or_default()),
        "rate" => Task::Rate { source: source.unwrap_or_default(), json: given.get_flag("json") },
        "export" => Task::Export(source.unwrap_or_default()),
        _ => Task::Play { source, setup: SetupFlags(given) },
    }
}

impl SetupFlags {
    fn has(&self, name: &str) -> bool {
        self.0.value_source(name) == Some(ValueSource::CommandLine)
    }

    /// The names of the flags that were given.
    pub fn given(&self) -> impl Iterator<Item = String> {
        setup_flags().into_iter().map(|flag| flag.get_id().to_string()).filter(|name| self.has(name))
    }

    pub fn seed(&self) -> Option<u64> {
        self.0.get_one("seed").copied()
    }

    pub fn deal(&self, kind: Kind) -> Result<Deal, Refusal> {
        let level = self.0.get_one::<String>("level").and_then(|level| level.parse().ok());
        let mut deal = Deal::new(kind, level.unwrap_or(Level::Easy));
        deal.options.fair = !self.has("classic");
        deal.options.strict |= self.has("strict");
        if let Some(text) = self.0.get_one::<String>("size") {
            let owners = Kind::ALL.into_iter().filter(|&kind| sizes_of(kind).is_some()).map(Kind::word);
            let expected = sizes_of(kind).ok_or(msg!(
                "cli-other-game",
                flag = "size",
                game = Message::list(Joint::And, owners)
            ))?;
            deal.options.size = parse_size(kind, text).ok_or(msg!("cli-bad-size", expected))?;
        }
        for (owner, option) in game_options().filter(|(_, option)| self.has(option.name)) {
            if owner != kind {
                return Err(msg!("cli-other-game", flag = option.name, game = owner.word()));
            }
            let value = match option.values {
                Values::Between(..) if option.is_switch() => Some(1),
                Values::Between(..) => self.0.get_one(option.name).copied(),
                Values::Words(_) => {
                    self.0.get_one::<String>(option.name).and_then(|word| option.values.parse(word))
                }
            };
            deal.options.set(option, value.unwrap_or(option.default()));
        }
        deal.check()?;
        Ok(deal)
    }
}

fn parse_size(kind: Kind, text: &str) -> Option<Size> {
    let named = kind.spec().sizes.named.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    if let Some(&(_, size)) = named {
        return Some(size);
    }
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Size::new(width.parse().ok()?, height.parse().ok()?))
}

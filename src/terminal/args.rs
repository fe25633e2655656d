//! The commands and flags of `misstep`.

use crate::Error;
use crate::board::{Key, Kind};
use crate::deal::{Deal, Level, Options};
use crate::games::bugs::BOARDS;
use crate::games::wumpus::Sight;
use crate::grid::Size;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;

/// Three grid games where you never have to lose to luck.
#[derive(clap::Parser)]
#[command(
    name = "misstep",
    version,
    after_help = "SOURCE is a game code, a link, a board file, or - for standard input."
)]
pub struct Args {
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(clap::Subcommand)]
pub enum Task {
    /// Play in the terminal, one key a move, or from move words when piped
    Play {
        /// bugs, timmy or wumpus; or a code, a link or a board file
        #[arg(value_name = "GAME or SOURCE")]
        source: Option<PathBuf>,
        #[command(flatten)]
        setup: SetupArgs,
    },
    /// Print the codes of new games, one a line
    Deal {
        /// The game to deal
        #[arg(ignore_case = true, value_parser = one_of(&Kind::ALL.map(Kind::word), Kind::ALL))]
        game: Kind,
        #[command(flatten)]
        setup: SetupArgs,
        /// How many different games to deal
        #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(0..=1_000_000))]
        count: u32,
    },
    /// Print the starting position, secrets included, as a board file
    Export {
        /// A code, a link, a board file, or - for standard input
        source: PathBuf,
    },
    /// Print what the player sees
    Show(Position),
    /// Print the coach's advice
    Hint(Position),
    /// Grade the moves, and name the misstep
    Review(Position),
}

#[derive(clap::Args)]
pub struct Position {
    /// A code, a link, a board file, or - for standard input
    pub source: PathBuf,
    /// Moves to make first, such as "ne stay spray teleport flag-s shoot-e"
    #[arg(long, default_value = "", hide_default_value = true)]
    pub moves: String,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args, Default, PartialEq)]
pub struct SetupArgs {
    /// The level; Bugs starts at round 1, 3 or 5 [default: easy]
    #[arg(long, ignore_case = true, value_parser = one_of(&["easy", "moderate", "hard"], Level::ALL))]
    level: Option<Level>,
    /// A plain random deal, which may take luck to win
    #[arg(long)]
    classic: bool,
    /// The same seed deals the same games
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Bugs: the round to start at
    #[arg(long, value_name = "N")]
    round: Option<u32>,
    /// Bugs: standard, wide, arcade, or a size from 5x5 to 64x32
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// Timmy: a custom number of mines, from 1 to 25
    #[arg(long, value_name = "N", conflicts_with = "level")]
    mines: Option<u32>,
    /// Classic Wumpus: three arrows, and a Wumpus that moves when you miss
    #[arg(long, requires = "classic")]
    restless: bool,
    /// Classic Wumpus: how much of the cave you can see
    #[arg(long, requires = "classic", ignore_case = true, value_parser = one_of(Key::Sight.words(), Sight::ALL))]
    sight: Option<Sight>,
}

impl SetupArgs {
    pub fn deal(&self, kind: Kind) -> Result<Deal, Error> {
        let given = [
            ("--round", Kind::Bugs, self.round.is_some()),
            ("--size", Kind::Bugs, self.size.is_some()),
            ("--mines", Kind::Timmy, self.mines.is_some()),
            ("--restless", Kind::Wumpus, self.restless),
            ("--sight", Kind::Wumpus, self.sight.is_some()),
        ];
        if let Some((flag, owner, _)) = given.into_iter().find(|&(_, owner, given)| given && owner != kind) {
            return Err(Error(format!("{flag} is for {} only.", owner.word())));
        }
        let mut deal = Deal { fair: !self.classic, ..Deal::new(kind, self.level.unwrap_or(Level::Easy)) };
        match &mut deal.options {
            Options::Bugs(options) => {
                options.round = self.round.unwrap_or(options.round);
                options.size = self.size.unwrap_or(options.size);
            }
            Options::Timmy(options) => options.mines = self.mines.unwrap_or(options.mines),
            Options::Wumpus(options) => {
                options.restless = self.restless;
                options.sight = self.sight.unwrap_or(options.sight);
            }
        }
        deal.check().map(|()| deal)
    }
}

/// Accepts each name for the value in the same place.
fn one_of<T: Copy + Send + Sync + 'static>(
    names: &[&'static str],
    values: [T; 3],
) -> impl TypedValueParser<Value = T> + use<T> {
    let names = names.to_vec();
    PossibleValuesParser::new(names.clone())
        .map(move |word| values[names.iter().position(|name| name.eq_ignore_ascii_case(&word)).unwrap_or(0)])
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let named = BOARDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, size)| size);
    let measured = || {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some(Size::new(width.parse().ok()?, height.parse().ok()?))
    };
    named.or_else(measured).ok_or("expected standard, wide, arcade, or a size from 5x5 to 64x32")
}

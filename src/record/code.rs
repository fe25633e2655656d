//! Game codes: `t1-SETUP-MOVES-zCHECKS`, in base-32 digits.

use crate::Error;
use crate::action::Action;
use crate::board::{Board, Key, Kind, mark};
use crate::deal::{Deal, Level, Options, SEED_BITS, Setup};
use crate::games::wumpus::Sight;
use crate::games::{bugs, timmy, wumpus};
use crate::grid::{Grid, Size};

const VERSION: &str = "1";
/// No `i`, `l`, `o` or `u`, which are easy to misread.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// No move is written `z`, so a code that is cut never seems to end in a checksum.
const CHECK_MARK: &str = "-z";
const CHECK_DIGITS: u32 = 6;
const SEED_DIGITS: u32 = SEED_BITS / 5;

// The set-up opens with a number made of these bits. Higher bits are free for new rule options.
const HAND_MADE: u64 = 1;
const FAIR: u64 = 2;

/// In a hand-made board, a digit from here up is a run of empty cells.
const FIRST_RUN: u8 = 8;
const LONGEST_RUN: u8 = 32 - FIRST_RUN;

pub const NOT_A_CODE: &str =
    "That is not a game code, a link to one or a board file. Its start may be missing.";
const CUT: &str = "This game code is cut short. Copy the whole of it and try again.";
const ALTERED: &str = "This game code has been altered: it fails its checksum.";
const NEWER: &str = "This game code is from a newer version of Misstep. Reload or update to open it.";

pub fn encode(setup: &Setup, actions: &[Action]) -> String {
    let mut out = Writer(format!("{}{VERSION}-", &setup.kind().word()[..1]));
    match setup {
        Setup::Dealt { deal, seed } => out.deal(*deal, *seed),
        Setup::HandMade(board) => out.board(board),
    }
    if !actions.is_empty() {
        out.0.push('-');
        actions.iter().for_each(|action| out.digit(action.number()));
    }
    seal(out.0)
}

/// Appends the checksum: a polynomial modulo a prime, which catches every changed character.
pub fn seal(body: String) -> String {
    const PRIME: u64 = (1 << 30) - 35;
    let sum = body.bytes().fold(0, |sum, byte| (sum * 16_777_619 + u64::from(byte)) % PRIME);
    let mut out = Writer(body + CHECK_MARK);
    out.fixed(sum, CHECK_DIGITS);
    out.0
}

/// Picks the code out of a link or a message.
pub fn find(text: &str) -> Option<&str> {
    let is_junk = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
    // Some apps escape a link's `#`.
    let parts = text.split('%').map(|part| part.strip_prefix("23").unwrap_or(part));
    let words = parts.flat_map(|part| part.split(is_junk)).map(|word| word.trim_matches('-'));
    // Other words can start like a code, so a whole one comes first, and then one that is sealed.
    words.filter(|word| header(word).is_some()).min_by_key(|word| (decode(word).is_err(), !is_sealed(word)))
}

fn is_sealed(code: &str) -> bool {
    code.rsplit('-').next().is_some_and(|check| check.starts_with(['z', 'Z']))
}

/// The game, the version and the rest.
fn header(code: &str) -> Option<(Kind, &str, &str)> {
    let (head, rest) = code.split_once('-')?;
    let (letter, version) = head.split_at_checked(1)?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.word()[..1].eq_ignore_ascii_case(letter))?;
    (!version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some((kind, version, rest))
}

/// Reads a code. Whether its moves are legal is for the rules to say.
pub fn decode(code: &str) -> Result<(Setup, Vec<Action>), Error> {
    let code = code.to_ascii_lowercase();
    let (kind, version, rest) = header(&code).ok_or(NOT_A_CODE)?;
    if version != VERSION {
        return Err(if is_sealed(&code) && !version.starts_with('0') { NEWER } else { NOT_A_CODE }.into());
    }
    let (fields, check) = rest.rsplit_once('-').ok_or(CUT)?;
    if check.len() <= CHECK_DIGITS as usize || !check.starts_with('z') && !fields.contains('-') {
        return Err(CUT.into());
    }
    if seal(code[..code.len() - check.len() - 1].to_owned()) != code {
        return Err(ALTERED.into());
    }
    // The checksum holds, so whatever makes no sense was written by a later release.
    let (setup, moves) = fields.split_once('-').unwrap_or((fields, ""));
    let actions = moves.bytes().map(|byte| Action::from_number(value_of(byte)?));
    Ok(Reader(setup.bytes()).setup(kind).zip(actions.collect()).ok_or(NEWER)?)
}

fn value_of(byte: u8) -> Option<u8> {
    DIGITS.iter().position(|&digit| digit == byte).map(|value| value as u8)
}

struct Writer(String);

impl Writer {
    fn digit(&mut self, value: u8) {
        self.0.push(DIGITS[usize::from(value % 32)].into());
    }

    fn fixed(&mut self, value: u64, digits: u32) {
        (0..digits).for_each(|place| self.digit((value >> (5 * place)) as u8));
    }

    /// Four bits to a digit, lowest first. The fifth bit says that more follow.
    fn number(&mut self, mut value: u64) {
        while value >= 16 {
            self.digit(16 | value as u8);
            value >>= 4;
        }
        self.digit(value as u8);
    }

    fn size(&mut self, size: Size) {
        self.fixed(u64::from(size.width - 1), 2);
        self.digit(size.height - 1);
    }

    fn deal(&mut self, deal: Deal, seed: u32) {
        self.number(if deal.fair { FAIR } else { 0 });
        match deal.options {
            Options::Bugs(options) => {
                self.size(options.size);
                self.number(options.round.into());
                self.number((options.score / bugs::POINTS_PER_BUG as u32).into());
            }
            Options::Timmy(options) => self.number(options.mines.into()),
            Options::Wumpus(options) => {
                self.digit(options.level as u8);
                self.digit(options.restless.into());
                self.digit(options.sight as u8);
            }
        }
        self.fixed(seed.into(), SEED_DIGITS);
    }

    fn board(&mut self, board: &Board) {
        self.number(HAND_MADE);
        self.size(board.marks.size());
        let mut rest = board.marks.values();
        while let Some(first) = rest.first() {
            let run = rest.iter().take(LONGEST_RUN.into()).take_while(|&&cell| cell == mark::EMPTY).count();
            let index = board.kind.marks().iter().position(|mark| mark == first).unwrap_or(0);
            self.digit(if run > 0 { FIRST_RUN + run as u8 - 1 } else { index as u8 });
            rest = &rest[run.max(1)..];
        }
        for (key, value) in board.settings() {
            self.number(key as u64);
            self.number(value);
        }
    }
}

struct Reader<'a>(std::str::Bytes<'a>);

impl Reader<'_> {
    fn digit(&mut self) -> Option<u8> {
        value_of(self.0.next()?)
    }

    fn fixed(&mut self, digits: u32) -> Option<u32> {
        (0..digits).try_fold(0, |value, place| Some(value | u32::from(self.digit()?) << (5 * place)))
    }

    fn number(&mut self) -> Option<u64> {
        let mut value = 0;
        for place in 0..16 {
            let digit = self.digit()?;
            value |= u64::from(digit % 16) << (4 * place);
            if digit < 16 {
                return Some(value);
            }
        }
        None
    }

    fn small_number(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    fn choice<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(usize::from(self.digit()?)).copied()
    }

    fn size(&mut self) -> Option<Size> {
        Some(Size::new((self.fixed(2)? + 1).try_into().ok()?, self.digit()? + 1))
    }

    fn setup(&mut self, kind: Kind) -> Option<Setup> {
        let setup = match self.number()? {
            HAND_MADE => Setup::HandMade(self.board(kind)?),
            bits @ (0 | FAIR) => {
                let deal = Deal { options: self.options(kind)?, fair: bits == FAIR };
                deal.check().ok()?;
                Setup::Dealt { deal, seed: self.fixed(SEED_DIGITS)? }
            }
            _ => return None,
        };
        (self.0.len() == 0).then_some(setup)
    }

    fn options(&mut self, kind: Kind) -> Option<Options> {
        Some(match kind {
            Kind::Bugs => Options::Bugs(bugs::Options {
                size: self.size()?,
                round: self.small_number()?,
                score: self.small_number()?.checked_mul(bugs::POINTS_PER_BUG as u32)?,
            }),
            Kind::Timmy => Options::Timmy(timmy::Options { mines: self.small_number()? }),
            Kind::Wumpus => Options::Wumpus(wumpus::Options {
                level: self.choice(&Level::ALL)?,
                restless: self.choice(&[false, true])?,
                sight: self.choice(&Sight::ALL)?,
            }),
        })
    }

    fn board(&mut self, kind: Kind) -> Option<Board> {
        let size = self.size().filter(|size| size.fits_in(kind.largest()))?;
        let mut marks = Vec::new();
        while marks.len() < size.area() {
            match self.digit()? {
                run @ FIRST_RUN.. => {
                    marks.resize(marks.len() + usize::from(run - FIRST_RUN) + 1, mark::EMPTY)
                }
                index => marks.push(*kind.marks().get(usize::from(index))?),
            }
        }
        let mut board = Board::new(kind, Grid::from_values(size, marks)?);
        while self.0.len() > 0 {
            let tag = self.number()?;
            let key: Key = *kind.keys().iter().find(|&&key| key as u64 == tag)?;
            board.set(key, self.number().filter(|&value| key.allows(value))?);
        }
        board.check().is_ok().then_some(board)
    }
}

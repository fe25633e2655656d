//! Game codes: `t1-SETUP-MOVES-zCHECKS`, in base-32 digits.

use crate::games::deal::{Deal, SEED_BITS, Setup};
use crate::games::game::{Kind, all_actions};
use crate::model::action::{Action, Refusal};
use crate::model::board::{Board, EMPTY};
use crate::model::grid::{Dir, Grid, Size};
use crate::model::message::msg;
use crate::model::options::{Field, Options};
use crate::model::spec::Spec;

const VERSION: &str = "1";
/// No `i`, `l`, `o` or `u`, which are easy to misread.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// No move is written `z`, so a code that is cut never seems to end in a checksum.
const CHECK_MARK: &str = "-z";
const CHECK_DIGITS: u32 = 6;
const SEED_DIGITS: u32 = SEED_BITS / 5;

// The set-up opens with a number made of these bits. Higher ones belong to each game's options.
const HAND_MADE: u64 = 1;
const FAIR: u64 = 2;
const STRICT: u64 = 4;
const EXPERT: u64 = 8;

/// Among the moves, this and a direction give a later exit of a crooked shot. They come before the
/// shot, so that no move is the start of another.
const ONWARD: u8 = 28;

/// In a hand-made board, a digit from here up is a run of empty cells.
const FIRST_RUN: u8 = 8;
const LONGEST_RUN: u8 = 32 - FIRST_RUN;

pub fn encode(setup: &Setup, actions: &[Action]) -> String {
    let mut out = Writer(format!("{}{VERSION}-", &setup.kind().word()[..1]));
    match setup {
        Setup::Dealt { deal, seed } => out.deal(deal, *seed),
        Setup::HandMade(kind, board) => out.board(kind.spec(), board),
    }
    if !actions.is_empty() {
        out.0 = out.0 + "-" + &encode_moves(actions);
    }
    seal(out.0)
}

/// A few characters that tell a game from the others of a library: its code's checksum.
pub fn fingerprint(setup: &Setup, actions: &[Action]) -> String {
    let mut code = encode(setup, actions);
    code.split_off(code.len() - CHECK_DIGITS as usize)
}

pub fn encode_moves(actions: &[Action]) -> String {
    let mut out = Writer(String::new());
    for &action in actions {
        if let Action::Shoot(..) = action {
            action.dirs()[1..].iter().for_each(|&exit| out.fixed(u64::from(ONWARD) | (exit as u64) << 5, 2));
        }
        out.digit(digit_of(action));
    }
    out.0
}

pub fn decode_moves(digits: &str) -> Option<Vec<Action>> {
    let mut by_digit = [None; DIGITS.len()];
    all_actions().for_each(|action| by_digit[usize::from(digit_of(action))] = Some(action));
    let (mut digits, mut actions, mut onward) = (Reader(digits.bytes()), Vec::new(), Vec::new());
    while digits.0.len() > 0 {
        match digits.digit()? {
            ONWARD => onward.push(*Dir::ALL.get(usize::from(digits.digit()?))?),
            digit => actions.push(onward.drain(..).try_fold(by_digit[usize::from(digit)]?, Action::then)?),
        }
    }
    onward.is_empty().then_some(actions)
}

/// Tools take 9, 10, 27, 29 and 30. 31 is `z`, which no move may use.
fn digit_of(action: Action) -> u8 {
    match action {
        Action::Step(dir) => dir as u8,
        Action::Stay => 8,
        Action::Use(tool) => tool.digit,
        Action::Flag(dir) => 11 + dir as u8,
        Action::Shoot(dir, _) => 19 + dir as u8,
    }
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
pub fn decode(code: &str) -> Result<(Setup, Vec<Action>), Refusal> {
    let code = code.to_ascii_lowercase();
    let (kind, version, rest) = header(&code).ok_or(msg!("code-none"))?;
    if version != VERSION {
        return Err(if is_sealed(&code) && !version.starts_with('0') {
            msg!("code-newer")
        } else {
            msg!("code-none")
        });
    }
    let (fields, check) = rest.rsplit_once('-').ok_or(msg!("code-cut"))?;
    if check.len() <= CHECK_DIGITS as usize || !check.starts_with('z') && !fields.contains('-') {
        return Err(msg!("code-cut"));
    }
    if seal(code[..code.len() - check.len() - 1].to_owned()) != code {
        return Err(msg!("code-altered"));
    }
    // The checksum holds, so whatever makes no sense was written by a later release.
    let (setup, moves) = fields.split_once('-').unwrap_or((fields, ""));
    Reader(setup.bytes()).setup(kind).zip(decode_moves(moves)).ok_or(msg!("code-newer"))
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

    fn deal(&mut self, Deal { kind, options }: &Deal, seed: u32) {
        let shared = [(FAIR, options.fair), (STRICT, options.strict), (EXPERT, options.expert)];
        let own = kind.spec().options.iter().map(|option| (option.field.flag(), options.is_set(option)));
        self.number(shared.into_iter().chain(own).map(|(bit, is_set)| bit * u64::from(is_set)).sum());
        if kind.spec().sizes.smallest.is_some() {
            self.size(options.size);
        }
        for option in kind.spec().options {
            if option.field == Field::FIXED || options.is_set(option) && !option.is_switch() {
                self.number(options.get(option));
            }
        }
        self.fixed(seed.into(), SEED_DIGITS);
    }

    fn board(&mut self, spec: &Spec, board: &Board) {
        self.number(HAND_MADE);
        self.size(board.marks.size());
        let mut rest = board.marks.values();
        while let Some(first) = rest.first() {
            let run = rest.iter().take(LONGEST_RUN.into()).take_while(|&&cell| cell == EMPTY).count();
            let index = spec.marks.iter().position(|mark| mark == first).unwrap_or(0);
            self.digit(if run > 0 { FIRST_RUN + run as u8 - 1 } else { index as u8 });
            rest = &rest[run.max(1)..];
        }
        for key in spec.keys {
            if let Some(value) = board.setting(key) {
                self.number(key.tag);
                self.number(value);
            }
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

    fn size(&mut self) -> Option<Size> {
        Some(Size::new((self.fixed(2)? + 1).try_into().ok()?, self.digit()? + 1))
    }

    fn setup(&mut self, kind: Kind) -> Option<Setup> {
        let setup = match self.number()? {
            HAND_MADE => Setup::HandMade(kind, self.board(kind.spec())?),
            bits => {
                let deal = Deal { kind, options: self.options(kind.spec(), bits)? };
                deal.check().ok()?;
                Setup::Dealt { deal, seed: self.fixed(SEED_DIGITS)? }
            }
        };
        (self.0.len() == 0).then_some(setup)
    }

    fn options(&mut self, spec: &Spec, bits: u64) -> Option<Options> {
        let mut options =
            Options::new(if spec.sizes.smallest.is_some() { self.size()? } else { spec.sizes.named[0].1 });
        let has = |bit: u64| bits & bit != 0;
        (options.fair, options.strict, options.expert) = (has(FAIR), has(STRICT), has(EXPERT));
        for option in
            spec.options.iter().filter(|option| option.field == Field::FIXED || has(option.field.flag()))
        {
            options.set(
                option,
                if option.is_switch() && option.field != Field::FIXED { 1 } else { self.number()? },
            );
        }
        let known =
            spec.options.iter().fold(FAIR | STRICT | EXPERT, |known, option| known | option.field.flag());
        (!has(!known)).then_some(options)
    }

    fn board(&mut self, spec: &Spec) -> Option<Board> {
        let size = self.size().filter(|size| size.fits_in(spec.largest))?;
        let mut marks = Vec::new();
        while marks.len() < size.area() {
            match self.digit()? {
                run @ FIRST_RUN.. => marks.resize(marks.len() + usize::from(run - FIRST_RUN) + 1, EMPTY),
                index => marks.push(*spec.marks.get(usize::from(index))?),
            }
        }
        let mut board = Board::new(Grid::from_values(size, marks)?);
        while self.0.len() > 0 {
            let tag = self.number()?;
            let key = spec.keys.iter().find(|key| key.tag == tag)?;
            board.set(key, self.number().filter(|&value| key.values.allow(value))?);
        }
        spec.check(&board).is_ok().then_some(board)
    }
}

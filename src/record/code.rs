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
/// A move whose number is this or more is written as this digit, and then one for the rest of the number.
const ESCAPE: u8 = 30;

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
        out.0.push('-');
        out.0.push_str(&encode_moves(actions));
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
            for &exit in &action.dirs()[1..] {
                out.digit(ONWARD);
                out.digit(exit as u8);
            }
        }
        let number = number_of(action);
        out.digit(number.min(ESCAPE));
        if number >= ESCAPE {
            out.digit(number - ESCAPE);
        }
    }
    out.0
}

pub fn decode_moves(digits: &str) -> Option<Vec<Action>> {
    decode_moves_among(digits, all_actions())
}

fn decode_moves_among(digits: &str, known: impl Iterator<Item = Action>) -> Option<Vec<Action>> {
    let mut by_number = [None; 2 * DIGITS.len()];
    for action in known {
        by_number[usize::from(number_of(action))] = Some(action);
    }
    let mut reader = Reader(digits.bytes());
    let mut actions = Vec::new();
    // The later exits of a shot that is still to come.
    let mut onward = Vec::new();
    while !reader.is_at_end() {
        let digit = reader.digit()?;
        if digit == ONWARD {
            let exit = Dir::ALL.get(usize::from(reader.digit()?))?;
            onward.push(*exit);
            continue;
        }
        let number = if digit == ESCAPE { ESCAPE + reader.digit()? } else { digit };
        let mut action = by_number[usize::from(number)].filter(|_| digit <= ESCAPE)?;
        for exit in onward.drain(..) {
            action = action.then(exit)?;
        }
        actions.push(action);
    }
    onward.is_empty().then_some(actions)
}

/// Tools take 9, 10, 27 and 29, and later ones 30 to 60. No move is written with the last digit, `z`.
fn number_of(action: Action) -> u8 {
    match action {
        Action::Step(dir) => dir as u8,
        Action::Stay => 8,
        Action::Use(tool) => tool.number,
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
    let is_number = !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some((kind, version, rest))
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
    let ends_before_checksum = !check.starts_with('z') && !fields.contains('-');
    if check.len() <= CHECK_DIGITS as usize || ends_before_checksum {
        return Err(msg!("code-cut"));
    }
    let body = &code[..code.len() - check.len() - 1];
    if seal(body.to_owned()) != code {
        return Err(msg!("code-altered"));
    }
    // The checksum holds, so whatever makes no sense was written by a later release.
    let (setup, moves) = fields.split_once('-').unwrap_or((fields, ""));
    let setup = Reader(setup.bytes()).setup(kind).ok_or(msg!("code-newer"))?;
    let moves = decode_moves(moves).ok_or(msg!("code-newer"))?;
    Ok((setup, moves))
}

fn value_of(byte: u8) -> Option<u8> {
    DIGITS.iter().position(|&digit| digit == byte).map(|value| value as u8)
}

struct Writer(String);

impl Writer {
    fn digit(&mut self, value: u8) {
        self.0.push(DIGITS[usize::from(value % 32)].into());
    }

    /// So many digits of five bits, lowest first.
    fn fixed(&mut self, value: u64, digits: u32) {
        for place in 0..digits {
            self.digit((value >> (5 * place)) as u8);
        }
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
        let mut flags = 0;
        for (flag, is_set) in [(FAIR, options.fair), (STRICT, options.strict), (EXPERT, options.expert)] {
            if is_set {
                flags |= flag;
            }
        }
        for option in kind.spec().options.iter().filter(|option| options.is_set(option)) {
            flags |= option.field.flag();
        }
        self.number(flags);
        if kind.spec().sizes.smallest.is_some() {
            self.size(options.size);
        }
        for option in kind.spec().options {
            // A switch's flag says all that there is to say.
            if option.field == Field::FIXED || (options.is_set(option) && !option.is_switch()) {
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
            if run > 0 {
                self.digit(FIRST_RUN + run as u8 - 1);
                rest = &rest[run..];
            } else {
                let index = spec.marks.iter().position(|mark| mark == first).unwrap_or(0);
                self.digit(index as u8);
                rest = &rest[1..];
            }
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
    fn is_at_end(&self) -> bool {
        self.0.len() == 0
    }

    fn digit(&mut self) -> Option<u8> {
        value_of(self.0.next()?)
    }

    fn fixed(&mut self, digits: u32) -> Option<u32> {
        let mut value = 0;
        for place in 0..digits {
            value |= u32::from(self.digit()?) << (5 * place);
        }
        Some(value)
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
        let width = u8::try_from(self.fixed(2)? + 1).ok()?;
        let height = self.digit()? + 1;
        Some(Size::new(width, height))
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
        self.is_at_end().then_some(setup)
    }

    fn options(&mut self, spec: &Spec, bits: u64) -> Option<Options> {
        let size = if spec.sizes.smallest.is_some() { self.size()? } else { spec.sizes.named[0].1 };
        let has = |flag: u64| bits & flag != 0;
        let mut options = Options::new(size);
        options.fair = has(FAIR);
        options.strict = has(STRICT);
        options.expert = has(EXPERT);
        let mut known_flags = FAIR | STRICT | EXPERT;
        for option in spec.options {
            known_flags |= option.field.flag();
            if option.field == Field::FIXED {
                options.set(option, self.number()?);
            } else if has(option.field.flag()) {
                let value = if option.is_switch() { 1 } else { self.number()? };
                options.set(option, value);
            }
        }
        let has_unknown_flag = has(!known_flags);
        if has_unknown_flag { None } else { Some(options) }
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
        while !self.is_at_end() {
            let tag = self.number()?;
            let key = spec.keys.iter().find(|key| key.tag == tag)?;
            board.set(key, self.number().filter(|&value| key.values.allow(value))?);
        }
        spec.check(&board).is_ok().then_some(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::action::Tool;
    use crate::model::message::Label;

    #[test]
    fn a_later_move_takes_two_digits_and_is_unknown_to_this_release() {
        const LATER: Action = Action::Use(&Tool {
            number: 31,
            word: "later",
            letter: "",
            order: Label("order-stay"),
            noun: Label("order-stay"),
            is_gamble: false,
            is_final: false,
        });
        let moves = vec![Action::Stay, LATER, Action::Step(Dir::E)];
        assert_eq!(encode_moves(&moves), "8y11");
        assert_eq!(decode_moves_among("8y11", all_actions().chain([LATER])), Some(moves));
        assert_eq!(decode_moves_among("z", all_actions().chain([LATER])), None);
        assert_eq!([decode_moves("8y11"), decode_moves("8y")], [None, None]);
    }
}

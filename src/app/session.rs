//! One game from its deal to now: the set-up, the moves, and a cursor for undo and redo.

use crate::games::deal::Setup;
use crate::games::game::{Game, parse_action};
use crate::model::action::{Action, Event, Refusal, Status};
use crate::model::message::msg;
use crate::model::spec::Spec;
use crate::model::work::{finish, pause};
use crate::record::source::Source;
use crate::record::{board_file, code, source};
use crate::text::Error;

/// Far beyond real play, and low enough that any game's code stays under 64 KiB.
const MOST_MOVES: usize = 30_000;
/// Undo replays from the last checkpoint, so its cost does not grow with the game.
const CHECKPOINT_EVERY: usize = 32;

/// A game of any of the three kinds, with its history.
#[derive(Clone)]
pub struct Session {
    setup: Setup,
    /// Moves past the cursor are those that can be redone.
    actions: Vec<Action>,
    cursor: usize,
    game: Game,
    /// These include the random stream, so undo cannot reroll a teleport or a bat.
    checkpoints: Vec<Game>,
}

impl Session {
    /// Opens a game code, a link that holds one, or the contents of a board file.
    ///
    /// # Errors
    ///
    /// Says why the source cannot be read.
    pub fn open(source: impl AsRef<[u8]>) -> Result<Self, Error> {
        let Source { setup, actions, .. } = source::read(source.as_ref()).map_err(Error::new)?;
        finish(Self::replay(setup, &actions)).map_err(Error::new)
    }

    /// Makes the move named by a word such as `ne`, `stay`, `flag-s` or `shoot-e`.
    ///
    /// # Errors
    ///
    /// Says why the move is refused. The game is then unchanged.
    pub fn play(&mut self, word: &str) -> Result<(), Error> {
        let action = parse_action(word).map_err(Error::new)?;
        self.act(action).map_err(Error::new)?;
        Ok(())
    }

    /// Takes back a move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.cursor > 0 && self.seek(self.cursor - 1)
    }

    /// Makes the last undone move again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.cursor + 1)
    }

    /// Whether the game is still going, won or lost.
    pub fn status(&self) -> Status {
        Status::of(self.game.known().ending())
    }

    /// The code that opens this game, with the moves so far.
    pub fn code(&self) -> String {
        code::encode(&self.setup, self.moves())
    }

    /// The starting position as a board file, secrets included.
    pub fn board_file(&self) -> String {
        board_file::print(self.setup.kind(), &self.setup.board())
    }

    pub(crate) fn new(setup: Setup) -> Self {
        let game = Game::start(setup.kind(), &setup.board());
        Self { setup, actions: Vec::new(), cursor: 0, checkpoints: vec![game.clone()], game }
    }

    pub(crate) async fn replay(setup: Setup, actions: &[Action]) -> Result<Self, Refusal> {
        let mut session = Self::new(setup);
        for (number, &action) in (1_usize..).zip(actions) {
            if session.status() != Status::Playing {
                return Err(msg!("code-move-after-end", number));
            }
            session.act(action).map_err(|refusal| msg!("code-move-refused", number, refusal))?;
            if number.is_multiple_of(CHECKPOINT_EVERY) {
                pause().await;
            }
        }
        Ok(session)
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.cursor == MOST_MOVES {
            return Err(msg!("game-too-long"));
        }
        let events = self.game.play(action)?;
        self.forget_future();
        self.actions.push(action);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(events)
    }

    /// Goes to the position after so many moves, if the history holds it.
    pub(crate) fn seek(&mut self, cursor: usize) -> bool {
        if cursor > self.actions.len() {
            return false;
        }
        self.game = self.position(cursor);
        self.cursor = cursor;
        true
    }

    /// Drops the moves that could be redone.
    pub(crate) fn forget_future(&mut self) {
        self.actions.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / CHECKPOINT_EVERY + 1);
    }

    /// The game after so many moves of its history.
    pub(crate) fn position(&self, moves: usize) -> Game {
        let checkpoint = moves / CHECKPOINT_EVERY;
        let mut game = self.checkpoints[checkpoint].clone();
        for &action in &self.actions[checkpoint * CHECKPOINT_EVERY..moves] {
            // It was accepted from this very position before.
            let _ = game.play(action);
        }
        game
    }

    /// Each move made, with the position before it, from the last to the first.
    pub(crate) fn moves_in_reverse(&self) -> impl Iterator<Item = (Game, Action)> {
        self.moves().chunks(CHECKPOINT_EVERY).enumerate().rev().flat_map(|(checkpoint, actions)| {
            let mut game = self.checkpoints[checkpoint].clone();
            let mut moves = Vec::new();
            for &action in actions {
                moves.push((game.clone(), action));
                let _ = game.play(action);
            }
            moves.into_iter().rev()
        })
    }

    pub(crate) fn spec(&self) -> &'static Spec {
        self.setup.kind().spec()
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn moves(&self) -> &[Action] {
        &self.actions[..self.cursor]
    }

    /// The moves made, and then those that can be redone.
    pub(crate) fn history(&self) -> &[Action] {
        &self.actions
    }
}

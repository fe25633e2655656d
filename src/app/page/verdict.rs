//! Whether a hand-made board can be won without luck.

use crate::Session;
use crate::advice::Purpose;

/// Lets the coach try the board, and says how far certainty took it.
pub fn on(session: &Session) -> &'static str {
    const YES: &str = "This board can be won without luck.";
    const NO: &str = "This board cannot be won without luck.";
    const UNKNOWN: &str = "The coach cannot tell whether this board can be won without luck.";
    let mut game = session.game().clone();
    if let Some(chase) = game.chase() {
        return chase.winnable().map_or(UNKNOWN, |winnable| if winnable { YES } else { NO });
    }
    let mut flagged = false;
    loop {
        match (game.known().ending(), game.advise()) {
            (Some(_), _) if flagged => {
                return "This board can be won without luck, by testing cells with flags.";
            }
            (Some(_), _) => return YES,
            (None, Ok(advice)) if advice.certain && game.play(advice.action).is_ok() => {
                flagged |= advice.purpose == Purpose::Flag
            }
            (None, Ok(_)) if game.known().odds().iter().all(|(_, risk)| risk.is_some()) => return NO,
            _ => return UNKNOWN,
        }
    }
}

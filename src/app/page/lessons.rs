//! Tiny hand-made boards that teach each game by playing it.

use crate::board::Kind;

pub struct Lesson {
    pub task: &'static str,
    /// A board file.
    pub board: &'static str,
}

/// What a fresh board says, for a player who skips the lesson.
pub fn first_tip(kind: Kind) -> &'static str {
    match kind {
        Kind::Bugs => "Make the bugs collide. Step to a green dot, and they all step toward you.",
        Kind::Timmy => "Step onto the grass to search it. Every cell next to a 0 is safe.",
        Kind::Wumpus => "Pick a ringed room to walk there. Passages wrap round the edges.",
    }
}

pub fn of(kind: Kind) -> &'static [Lesson] {
    match kind {
        Kind::Bugs => &[
            Lesson {
                task: "After each of your moves, every bug steps toward you. Tap yourself to stay, and let these two collide.",
                board: "bugs\nspray:0\nb...b\n.....\n.....\n.....\n..@..",
            },
            Lesson {
                task: "A crash leaves rubble, which stops any bug that walks into it. Tap a cell next to you to hide behind it.",
                board: "bugs\nspray:0\n.....\n.....\nb..x.\n....@\n.....",
            },
            Lesson {
                task: "Bugs can reach the hatched cells, so keep off them. Cornered? Press Spray. You get one can a round.",
                board: "bugs\n.....\n.....\n.....\nbb...\n@b...",
            },
            Lesson {
                task: "Now all together. If you are stuck, Hint helps. Teleport escapes too, but it may land you beside a bug.",
                board: "bugs\n.b....\nb.b...\n......\n..@...\n....b.\n......",
            },
        ],
        Kind::Timmy => &[
            Lesson {
                task: "The exit hides in the grass. A 0 means no mine touches that cell. Tap the cells next to Timmy to search them.",
                board: "timmy\n@...\n...e\n....",
            },
            Lesson {
                task: "B1 shows 1 and touches just one grass cell, so C1 is a mine. Walk round it and search the rest.",
                board: "timmy\n@s*.e\nsss..\nsss..",
            },
            Lesson {
                task: "Not sure? Press Flag, then tap a neighbour. A flag tells the truth: +2 on a mine, −1 if not. Find the way past.",
                board: "timmy\nflags:2\n@*..\ns..e",
            },
            Lesson {
                task: "B1 has its one mine in C1 or C2. Timmy’s own cell shows 1 and touches both. So what about C3? Hint will help.",
                board: "timmy\nss*.\ns@..\nss.e\nss*.",
            },
        ],
        Kind::Wumpus => &[
            Lesson {
                task: "Tap a ringed room to walk there. Blood lies within two rooms of the Wumpus. Once you find some, Hint shows how to track it.",
                board: "wumpus\n......\n.@..w.\n......",
            },
            Lesson {
                task: "Passages bend, and wrap round the edges. The coloured trails show where each exit leads. Track it, press Shoot, then tap.",
                board: "wumpus\n@\\...\n./\\..\n..\\w.\n./...",
            },
            Lesson {
                task: "Moss means a pit is next door. Rooms next to a room with no moss and no blood are always safe.",
                board: "wumpus\n@.p..\n.....\n..\\w.\n.....",
            },
            Lesson {
                task: "A bat wakes when you first walk in, and carries you off the next time. Miss with your one arrow and you are eaten.",
                board: "wumpus\n@b..\\\n./...\n..p..\n.\\.w.\n.....",
            },
        ],
    }
}

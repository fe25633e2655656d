# Puzzles, and missteps that come back.

quiz-win = Win in { moves }. Only one way is that short.
quiz-pick = { $ask ->
    [wumpus] Only one room can hold the Wumpus. Pick it.
    [hatch] Only one cell can hide the hatch. Pick it.
    [pit] Pick a dark room, next to a lit one, that must hold a pit.
    [no-pit] Pick a dark room, next to a lit one, that cannot hold a pit.
   *[safe] { $game ->
        [wumpus] Pick a dark room, next to a lit one, that is sure to be safe.
       *[other] Pick a grass cell that is sure to be safe.
    }
}
quiz-mend = You went wrong here in a game. Find a move that needs no luck.
quiz-solved = Solved!
quiz-go-on = Right.
quiz-wrong = Not that one.
quiz-try-again = Try again.
quiz-too-slow = That way wins in { $slower } moves, but there is a win in { $moves }.
quiz-no-choice = { $at } is not one of the choices.
clue-reach = The clue in { $at } covers { $cells }.
quiz-no-flag = This one can be worked out with no flag.
quiz-may-miss = That shot misses { $risk } of the time.
puzzles-about = Technique: { $name }. Difficulty { $rating }.
puzzles-new-rating = Your first try puts you at { $rating } ({ $change }).
puzzles-unrated = Only a first try with no hint is rated.
puzzles-rating-unsure = A new rating moves fast.
puzzles-first-try-counts = Only your first try is rated.
puzzles-next = Next puzzle
puzzles-shared = Shared puzzle
puzzles-not-one = That game has ended, so it holds no puzzle.
puzzles-boast = Can you solve this { $game } puzzle in { name }?
puzzles-streak-no-hints = A streak has no hints.
puzzles-streak-over = Your streak ends at { $solved }. Your best is { $best }.
puzzles-new-streak = New streak
puzzles-streak-boast = { name } puzzle streak, { $game }: { $solved } in a row (best { $best })
puzzles-solve = Solve
puzzles-streak-best = { $best ->
    [0] Streak: solve until you miss
   *[other] Streak (best { $best })
}
puzzles-chart = From { $from } to { $to }, over { $tries ->
    [one] { $tries } puzzle
   *[other] { $tries } puzzles
}
puzzles-themes = Techniques
puzzles-practise = Practise
puzzles-at-theme = { $tried ->
    [0] Not tried yet
   *[other] { $solved } of { $tried } right
}{ $weakest ->
    [yes] , your weakest
   *[no] {""}
}
missteps-title = Your missteps
missteps-due = Your missteps: { $due } to put right
missteps-later = Your next misstep comes back as a puzzle on { $date }.
missteps-none = When a misstep costs you a game, it comes back here as a puzzle: the next day, 3 days later, and 7 days after that.
puzzles-all = All puzzles
puzzles-no-sure-answer = No move is sure in that position, so it holds no puzzle.
puzzles-streak-so-far = { $solved } in a row, best { $best }
missteps-left = { $left ->
    [0] All done
   *[other] { $left } to put right
}
missteps-comes-back = It comes back on { $date }.
missteps-tomorrow = It comes back tomorrow.
missteps-put-right = You have put this one right for good.
quiz-nothing-new = You already knew that was safe. Find something new.
quiz-right-flag = Right, that is a mine.
quiz-flag-was-sure = No step was sure, and a flag tests a cell with no risk.
quiz-technique = Technique: { $name }.
puzzles-first-rating = Your rating starts here. Solve puzzles to raise it.
missteps-dropped = One of your missteps has no sure answer, so it will not come back.
quiz-pit-unproved = { $ask ->
    [pit] The clues also fit with no pit in { $room }.
   *[no-pit] The clues also fit with a pit in { $room }.
}
puzzles-example = Worked example
puzzles-try-one = Try one yourself
puzzles-learn = Learn
puzzles-practise-theme = Practise { $name }
puzzles-recent = Recent puzzles
puzzles-open-again = Open again
puzzles-recent-try = { $rating }, { $result ->
    [right] right
    [wrong] missed
   *[unrated] not counted
}
puzzles-pitch = Difficulty
puzzles-pitch-name = { $pitch ->
    [easier] Easier
    [harder] Harder
   *[level] At my rating
}
technique-about = { $technique ->
   *[collide] Step so that two bugs land on the same cell.
    [rubble] Keep a heap between you and a bug, and the bug walks into it.
    [wait] Staying is a move too. Sometimes the bugs are already on course to crash.
    [save-the-spray] You have one spray. Keep it for the bugs that nothing else can stop.
    [retreat] Back away, and the bugs that follow you draw together.
    [steer] A wall turns a bug aside. Use it to put the bug in another’s path.
    [hold] A bug straight behind a wall stands still, so another can walk into it.
    [one-number] When a number touches all its mines, its other cells are safe.
    [inside] If all of one number’s cells touch another, subtract: the other’s extra cells hold the difference.
    [overlap] Two numbers share some cells. Ask how many mines the shared cells can hold.
    [suppose] Suppose that a cell is a mine. If that breaks a number, the cell is safe.
    [count] If the clues account for every mine or pit, there are none anywhere else.
    [rings] Each signpost puts the hatch on a square ring. It is where the rings cross.
    [mined-site] Where the rings cross twice, prove one crossing a mine. The hatch is at the other.
    [no-moss] A room with no moss has no pit next to it.
    [no-blood] A room with no blood has no Wumpus within two rooms.
    [last-way] When all but one of a mossy room’s neighbours are clear, the last is the pit.
    [dead-end] Rock holds no pit, so moss beside rock leaves fewer places for the pit.
    [cross] The Wumpus is within two rooms of every bloodstain. Look where their ranges cross.
    [detour] Blood goes round rock. A room that looks close may be too far.
    [not-both] The Wumpus is never in a pit. So a room with one cannot have the other.
}

# Puzzles, and missteps that come back.

quiz-win = Win in { moves }. Only one way is that short.
quiz-pick = { $ask ->
    [wumpus] The clues leave the Wumpus just one room. Pick it.
   *[safe] { $game ->
        [wumpus] Pick a dark room, next to a lit one, that is sure to be safe.
       *[other] Pick a grass cell that is sure to be safe. No one number will tell you.
    }
}
quiz-mend = A game went wrong from here. Find a move that is sure.
quiz-solved = Solved!
quiz-go-on = Right.
quiz-wrong = Not that one. Try again.
quiz-too-slow = But there is a win in { moves }.
quiz-no-choice = { $at } is not one of the choices.
clue-reach = The clue in { $at } covers { $cells }.
quiz-no-flag = This one can be worked out with no flag.
quiz-may-miss = That shot misses { $risk } of the time.
puzzles-theme = { $theme ->
   *[collide] Collide
    [rubble] Rubble
    [wait] Wait
    [save-the-spray] Save the spray
    [retreat] Retreat
    [pair] Pair
    [chain] Chain
    [total] Total
    [moss] Moss
    [blood] Blood
}
puzzles-about = Theme: { $name }. Rated { $rating }.
puzzles-new-rating = Your first try puts you at { $rating } ({ $change }).
puzzles-unrated = Only a first try with no hint is rated.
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
    [0] Streak
   *[other] Streak (best { $best })
}
puzzles-chart = From { $from } to { $to }, over { $tries ->
    [one] { $tries } puzzle
   *[other] { $tries } puzzles
}
puzzles-themes = Themes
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
missteps-none = When a misstep costs you a game, it comes back here as a puzzle after 1, 3 and 7 days.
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
quiz-nothing-new = That was known ground, so nothing is settled.
quiz-right-flag = Right, that is a mine.
quiz-flag-was-sure = No step was sure, and a flag tests a cell with no risk.
quiz-technique = Technique: { $name }.
puzzles-first-rating = Your rating starts here. Solve puzzles to raise it.
missteps-dropped = One of your missteps has no sure answer, so it will not come back.

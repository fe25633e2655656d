# The parts of the page that are fetched when they are wanted.

## Statistics, Your games, Open and Import

records-reading = Reading your games…
stats-empty = Finish a game, and its result will show here.
stats-recent = Recent games
stats-game = Game
stats-played = Played
stats-won = Won
stats-streak = Streak
stats-stars = Stars
stats-runs-won = Expert runs won: { $runs }.
stats-best-score = Best score
stats-best-round = Best round
stats-daily = Daily
stats-assisted = { $name }, assisted
stats-daily-streak = { $days ->
    [one] Daily streak: 1 day.
   *[other] Daily streak: { $days } days.
}
stats-tally = { $helped ->
    [yes] Assisted: { $tally }.
   *[no] Tally: { $tally }.
}
stats-endings = { $ending ->
   *[kill] { $times ->
        [one] 1 kill
       *[other] { $times } kills
    }
    [fell] { $times ->
        [one] 1 fall
       *[other] { $times } falls
    }
    [eaten] { $times ->
        [one] eaten 1 time
       *[other] eaten { $times } times
    }
}
games-empty = Make a move in any game, and it will be kept here.
games-in-progress = In progress
games-ended = Ended
games-result = { $won ->
    [yes] { games-name }: won
   *[no] { games-name }: lost
}
games-round = round { $round }
games-moves = { moves }
games-score = score { $score }
games-helped = with help
games-resume = Resume
games-remove = Remove
games-action = { $action }: { $title }
games-more = Show more
games-remove-old = Remove all but the latest { $spared } ended games ({ $older })
games-removed = { $games ->
    [one] One game has been removed.
   *[other] { $games } games have been removed.
} Your statistics are as they were.
games-put-back = Put back what was removed
games-kept = Kept aside
games-kept-state = { $readable ->
    [yes] It can be restored.
   *[no] It is damaged, or from a newer version.
}
games-restore = Restore
games-download = Download
open-title = Open a game
open-paste = Paste a code, a link, a board, a minefield or a screen of robots, or drop a file here
open-button = Open
open-pick = Pick a file
import-title = Import
import-offer = That is a Misstep backup. Importing adds its games and results to yours, and replaces nothing.
import-button = Import it
import-running = Importing…
import-done = Your backup has been imported.
import-left-out = { $left_out ->
    [one] There was no room for 1 entry.
   *[other] There was no room for the { $left_out } oldest entries.
} Make room in Your games, and try again.
import-counts = Games added: { $added }. Brought further on: { $updated }.
import-unreadable = Entries that could not be read, and are kept aside in Your games: { $unreadable }.
import-own-settings = The backup has other settings. Yours have been kept.
import-adopt = Use its settings
import-adopted = The backup’s settings are now in use.

## The daily

stars-of = { $stars } of { $of } stars
stars-short = { $stars }★
daily-about = Three boards a day, the same for everyone. They grow harder from Monday to Sunday. Win one on its day to keep your streak.
daily-no-such-day = That is not a date. Write it as year, month and day, such as 2026-12-25.
daily-open = { $ended ->
    [yes] Look back
   *[no] Play
}
daily-lost = lost after { moves }
daily-moves-and-par = { moves }, par { $par }
daily-countdown = The next daily comes in { $hours } h { $minutes } min.
daily-boast = { name } daily, { $date }: { $stars }/{ $of }★
daily-boast-line = { $game }: { $result }
daily-earlier = Earlier month
daily-later = Later month
daily-kept = streak kept
daily-month = { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
} { $year }
daily-weekday = { $day ->
   *[1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
    [7] Sun
}

## The Trail

trail-name = The Trail
trail-title = { $game ->
   *[bugs] { trail-bugs-title }
    [timmy] { trail-timmy-title }
    [wumpus] { trail-wumpus-title }
}
trail-idea = { $game ->
   *[bugs] { trail-bugs-idea }
    [timmy] { trail-timmy-idea }
    [wumpus] { trail-wumpus-idea }
}
trail-chapter = { $game ->
   *[bugs] { trail-bugs-chapter }
    [timmy] { trail-timmy-chapter }
    [wumpus] { trail-wumpus-chapter }
}
trail-ending = { $game ->
   *[bugs] { trail-bugs-ending }
    [timmy] { trail-timmy-ending }
    [wumpus] { trail-wumpus-ending }
}
trail-board = { $number }. { $title }
trail-stone = Board { $number }, { $title }: { $state ->
    [won] { stars }
    [open] open
   *[shut] not open yet
}
trail-no-such-board = The Trail has boards 1 to { $most }.
trail-next = Next board
trail-try-again = Try again
trail-finish = To the end of the Trail
trail-map = Map
trail-for-three = Try again for three stars
trail-real-game = Play a full game
trail-boast = { name }, the { $game } Trail: { $title }

## Puzzles

quiz-win = Win in { moves }. Only one way is that short.
quiz-pick = { $ask ->
    [wumpus] The clues leave the Wumpus just one room. Pick it.
   *[safe] { $game ->
        [wumpus] Pick a dark room, next to a lit one, that is sure to be safe.
       *[other] Pick a grass cell that is sure to be safe. No one number will tell you.
    }
}
quiz-mend = A game went wrong from here. Find a move that is sure.
quiz-goal-win = Win in { moves }.
quiz-goal-pick = { $ask ->
    [wumpus] Where is the Wumpus?
   *[safe] Where is it sure to be safe?
}
quiz-goal-mend = Find a sure way on.
quiz-solved = Solved!
quiz-go-on = Right. Go on.
quiz-wrong = Not that one. Try again.
quiz-too-slow = But there is a win in { moves }.
quiz-no-choice = { $at } is not one of the choices.
clue-reach = The clue in { $at } covers { $cells }.
quiz-no-flag = This one can be worked out with no flag.
quiz-may-miss = That shot is a { $risk } risk.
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
puzzles-meter-rating = Rating
puzzles-meter-best = Best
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
puzzles-rating = { $game }: { $rating }
puzzles-chart = From { $from } to { $to }, over { $tries ->
    [one] 1 puzzle
   *[other] { $tries } puzzles
}
puzzles-themes = Themes
puzzles-weakest = Themes. Your weakest: { $name }
puzzles-practise = Practise
puzzles-at-theme = { $tried ->
    [0] Not tried yet
   *[other] { $solved } of { $tried } right
}{ $weakest ->
    [yes] , your weakest
   *[no] {""}
}
missteps-title = Your missteps
missteps-meter = Left
missteps-due = Your missteps: { $due } to put right
missteps-later = Your next misstep comes back as a puzzle on { $date }.
missteps-none = When a misstep costs you a game, it comes back here as a puzzle after 1, 3 and 7 days.

## The editor

edit-name = Editor
edit-goal = Painting: { $mark }
edit-welcome = Pick a piece below, then a cell. For the size, options, title or another game, press Board.
edit-keys = The arrows pick a cell, and Enter paints it. Typing a piece’s mark paints that piece.
edit-empty = empty
edit-mapped = mapped safe cell
edit-slash = bend from west to north
edit-backslash = bend from west to south
edit-cell = { $at }: { $mark }.
edit-brush = Painting: { $mark }.
edit-unsound = Not done, or else: { $cause }.
edit-checking = Checking…
edit-verdict = { $fairness ->
    [fair] Fair.
    [with-flags] Unfair: it takes a flag to test a cell.
    [needs-luck] Unfair: it forces a guess.
    [impossible] Impossible: it cannot be won.
   *[unknown] Too large to tell whether it is fair.
}
edit-par = { $exact ->
    [yes] Par { $par }.
   *[no] Par { $par } or less.
}
edit-insights = { $insights ->
    [one] 1 insight.
   *[other] { $insights } insights.
}
edit-show-guess = { $shown ->
    [yes] Back to the board
   *[no] Show where a guess is forced
}
edit-guess = This is as far as sure moves go. From { $at }, only a guess leads on.
edit-trial = You are trying out your board.
edit-go-back = Back to the editor
edit-back = Back in the editor.
edit-board = Board
edit-size = Size
edit-title = Title
edit-columns = Columns
edit-rows = Rows
edit-options = Options
edit-key = { $key ->
   *[spray] A spray can
    [round] Round
    [score] Score at the start
    [push] Rubble can be pushed
    [safe] Safe teleports
    [flags] Flags
    [arrows] Arrows
    [bats] Bats
    [sight] Sight
    [range] Rooms that an arrow flies through
    [seed] A number that decides all chance
    [strict] Strict
}
edit-value = { $word ->
   *[tame] Tame
    [wild] Wild
    [charted] Charted
    [uncharted] Uncharted
    [blindfold] Blindfold
}
edit-send = Send as a link
edit-new = New board
edit-drafts = Your other drafts
edit-untitled = Untitled
edit-no-such-draft = That draft is not in this browser. To pass on a board, use Board, and then Send as a link.

## Boards from other programs

posted-unknown = That is in no form that Misstep reads: a minefield with * for a mine, an MBF file, or a screen of robots.
posted-too-large = That board is { $width }×{ $height }, which is too large. The largest for { $game } is { $largest }.
posted-broken-frame = the frame is broken here. Each row needs a | under each corner
posted-spaces = That could mean two things: the spaces may be empty cells, or may only keep the cells apart. Write a dot for each empty cell.
posted-mine-sign = { $sign } is not a sign of a minefield, which has only *, dots, spaces and digits
posted-wrong-number = { $at } shows { $number }, but the mines next to it number { $mines }
posted-two-fields = a blank line seems to start a second minefield here. Open one at a time
posted-no-room = That minefield has no room for both a start and an exit.
posted-odd-hex = That looks like an MBF minefield in hex, but its digits are not all in pairs.
posted-mbf-length = An MBF minefield with a mine count of { $mines } has { $wanted } bytes, but this has { $found }.
posted-mbf-outside = Mine { $number } of this MBF minefield is at column { $column }, row { $row }, outside its { $size } field.
posted-mbf-twice = This MBF minefield lists the mine at { $at } twice.
posted-minefield = A minefield with { timmy-mines-title }. Chosen: start { $start }, exit { $exit }. { $fair ->
    [yes] That makes it fair.
   *[no] No start makes it fair, since every cell touches a mine.
}
posted-robots = A screen of robots. Bugs: { $robots }. Rubble: { $heaps }. You also have a spray can.
posted-robots-sign = { $sign } is not a sign of robots, which has only @, + and *
posted-robots-players = A screen of robots has one @, but this has { $players }.
posted-robots-unframed = That looks like a screen of robots with no frame, so its size is unknown. Copy the frame too.
posted-robots-or-mines = That could mean two things: robots with no robot (+) left, or a minefield with a start (@).

# All that a game on the page says. docs/languages.md explains how to translate it.
# A list of cells, such as $cells, can choose a plural form by its length.

## Lists and small parts

list-comma = { $first }, { $last }
list-semicolon = { $first }; { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $more } more
percent = { $number }%
quoted = "{ $text }"
size = { $width }×{ $height }
direction = { $dir ->
   *[n] north
    [e] east
    [s] south
    [w] west
    [ne] north-east
    [se] south-east
    [sw] south-west
    [nw] north-west
}
compass = { $dir ->
   *[n] North
    [e] East
    [s] South
    [w] West
    [ne] North-east
    [se] South-east
    [sw] South-west
    [nw] North-west
}
date = { $day } { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
} { $year }
bearing = { $cells } { $dir }
moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}

## The games

name = Misstep
tagline = Three grid games where you never have to lose to luck
game-title = { $game ->
   *[bugs] { bugs-title }
    [timmy] { timmy-title }
    [wumpus] { wumpus-title }
}
game-short-title = { $game ->
   *[bugs] { bugs-title }
    [timmy] Timmy
    [wumpus] Wumpus
}
game-goal = { $game ->
   *[bugs] Bugs chase you. Lure them into each other.
    [timmy] Find the hidden exit. Numbers count nearby mines.
    [wumpus] Track the Wumpus, and shoot it from the next room.
}
game-first-tip = { $game ->
   *[bugs] Make the bugs collide. A green dot is safe for one move, so plan ahead.
    [timmy] Step onto the grass to search it. Every cell next to a 0 is safe.
    [wumpus] Pick a ringed room to walk there. Passages wrap round the edges.
}
game-over = The game has ended.
game-too-long = This game has reached the limit of 30,000 moves. Undo, or start a new one.
not-a-move = { $word } is not a move. Moves look like n ne e se s sw w nw, stay, spray, teleport, flag-ne or shoot-e.
ending = { $ending ->
   *[cleared] Round won!
    [caught] Caught!
    [escaped] You found the exit!
    [mine] That was a mine!
    [kill] You got the Wumpus!
    [fell] You fell into a pit!
    [eaten] The Wumpus ate you!
    [shot] Your own arrow hit you!
    [guessed] That was a guess!
}
result-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
} in { moves }.
meter-score = Score
meter-final = Final
meter-round = Round
meter-moves = Moves
meter-par = Par
meter-of = { $value }/{ $of }
stars = { $stars ->
    [one] 1 star of 3.
   *[other] { $stars } stars of 3.
}
stars-helped = Win with no help for more stars.
run-won = Expert run won!
run-won-about = Ten rounds, and not one left to luck.

## Deals

level = { $level ->
   *[easy] Easy
    [moderate] Moderate
    [hard] Hard
    [expert] Expert
}
size-name = { $name ->
   *[standard] Standard
    [wide] Wide
    [arcade] Arcade
}
setup-name = { $fair ->
    [yes] Fair { $name }
   *[no] Classic { $name }
}
hand-made = Hand-made
option-explained = { $label }: { $about }
deal-bad-size = A board for { $game } is from { $smallest } to { $largest }.
deal-bad-number = { $option ->
    [round] Rounds run from { $least } to { $most }.
    [mines] The field takes from { $least } to { $most } mines.
   *[other] The number must be from { $least } to { $most }.
}
deal-classic-only = { $option } is for Classic games only.
deal-strict-is-fair = Strict is for Fair games only.
deal-expert-is-fixed = Expert is always Fair and Strict, on the standard board, with no other options.
deal-expert-rounds = An Expert run has rounds 1 to { $last }.
deal-not-found = No Fair deal was found for this set-up. Try again, or play Classic.
fairness = { $fairness ->
    [fair] This board can be won without luck.
    [with-flags] This board can be won without luck, by testing cells with flags.
    [needs-luck] This board cannot be won without luck.
    [impossible] This board cannot be won.
   *[unknown] The coach cannot tell whether this board can be won without luck.
}

## Moves, cells and events

order-step = Step { $dir }
order-stay = Stay
order-flag = Flag { $dir }
order-shoot = Shoot { $dirs }
ways = Ways: { $ways }.
way = { $dir } { $to }, { $contents }
way-loops = { $dir } loops back here
way-stay = stay
tile-in-reach = in a bug's reach
tile-clear = clear
tile-unvisited = unvisited
tile-unknown = unknown
tile-safe = safe
tile-unexplored = unexplored room
tile-explored = explored room
tile-clean = explored room, no moss or blood
tile-bend = bend in a passage
tile-uncharted = uncharted
tile-count = { $count ->
    [one] 1 mine near
   *[other] { $count } mines near
}
tile-moss = moss
tile-blood = blood
tile-stale = not checked since the Wumpus moved
cell-you = you
cell-risk = { $risk } risk
cell-lit = lit
event-opened = Walked over { $opened } new cells.
event-pushed = Pushed the rubble to { $to }.
event-teleported = Teleported.
event-sprayed = { $bugs ->
    [one] Sprayed 1 bug.
   *[other] Sprayed { $bugs } bugs.
}
event-crashed = { $bugs ->
    [one] 1 bug crashed at { $cells }.
   *[other] { $bugs } bugs crashed at { $cells }.
}
event-flagged-mine = { $at } is a mine. The flag stays: +2 points.
event-flagged-safe = No mine there: −1 point. { $at } is { $contents }.
event-bat-woke = You woke a bat in { $at }. Come back and it will carry you off.
event-carried = The bat in { $from } carried you off.
event-missed = Missed! The Wumpus stirs.

## At the table

command-aim = Aim
command-hurry = Wait
command-hint = Hint
command-odds = Odds
command-look = Look
command-explore = Explore
command-undo = Undo
command-redo = Redo
table-undone = Undone.
table-redone = Redone.
table-retry = Try again from here.
table-start-over = Back at the start.
table-nothing-to-undo = There is nothing to undo.
table-nothing-to-redo = There is nothing to redo.
guard-fatal = A bug would catch you there. Make the move again if you mean it.
travel-no-way = No known safe way leads any nearer to that cell.
travel-too-far = Too far. Move one cell at a time.
travel-there-already = You are there already.
travel-pick-again = Pick { $at } again if you trust it.
aim-none = There is nothing to flag or shoot in this game.
aim-out-of-range = That is out of range. Pick a cell one step away.
aim-off = Back to walking.
aim-lock = Keep flagging
aim-locked = Unknown cells now get flags, and safe ones are walked on. Press Flag to stop.
aim-still-on = You are still aiming.
trace-prompt = Trace your arrow through up to { $range } rooms, one at a time. It flies only when you loose it.
trace-so-far = { $order }, to { $at }. To loose it, pick { $at } again or press Enter.
trace-more = Or go on: { $ways }.
trace-way = { $dir } to { $to }
trace-too-long = No arrow flies any farther.
trace-not-next = Pick a room next to the arrow’s last one.
trace-loose = Loose the arrow
trace-take-back = Take back
trace-cancel = Cancel
explore-on = Exploring: step keys read cells, Enter goes there, Escape stops.
explore-off = No longer exploring.
explore-edge = Edge of the board.
explore-cell = { $name }.
look-risk = { $at } { $risk }
look-odds = Risks: { $odds }.
hint-nudge = Look at { $cells }. Ask again for more.
odds-on = Each unknown cell shows the chance that it is deadly. This counts as help.
odds-off = The odds are hidden.
odds-none = There are no odds to show in this game.
watch-needs-luck = From here it takes luck.
watch-taken-over = Over to you.
watch-coach-won = The coach won it.
advice-order = { $order }.
advice-to-visit = { $order }, on the way to { $goal }.
advice-to-flag = { $order }, to get next to { $goal }.
advice-to-shoot = { $order }, to get a shot at { $goal }.
advice-no-move = There is no move left to make.

## Strict, "why not here?" and pencil marks

strict = Strict
strict-means = { $game ->
   *[bugs] Strict: luck cannot help you. There are no teleports.
    [timmy] Strict: a step or flag that the numbers have not proved loses, mine or no mine.
    [wumpus] Strict: a step or shot that the clues have not proved loses, even a lucky one.
}
strict-lucky = The ghosts show a layout that fits all you knew, and in which that move fails.
strict-unlucky = Nothing had proved that move.
strict-showing-real = This is the real layout.
strict-flip = { $real ->
    [yes] Show the real layout
   *[no] Show why it was a guess
}
strict-no-guess = But in Strict a guess loses.
guard-strict = { $at }? Tap again if you have proved it.
guard-advised = The hint was: { $order }, with the lit button. To walk into { $at } instead, make the move again.
guard-marked = You marked { $at }: { $mark }. Make the move again if you mean it.
command-why = Why?
why-about = Why not here? Ask about any cell or move
why-prompt = { $game ->
    [bugs] Pick a move, to see where it leads. It will not be played.
   *[other] Pick any cell, to hear whether it is safe. You will not move.
}
why-prompt-review = Tap a cell to ask about it. With the keys, explore to it and press Enter.
why-still-on = You are still asking.
why-finding = { $finding ->
    [safe] Safe.
    [deadly] Deadly.
    [unproved] Not proved.
    [wins] It wins.
    [loses] No sure win.
   *[unknown] Too hard to tell.
}
command-pencil = Mark
pencil-about = Pencil your own notes on cells
pencil-prompt = Pick a cell to pencil a note on it, and again to change the note. Press Mark to stop.
pencil-still-on = You are still marking.
pencil-none = Nothing is hidden in this game, so there is nothing to mark.
pencil-seen = { $at } is already known.
pencil-set = { $at } marked: { $mark }.
pencil-cleared = The mark on { $at } is gone.
pencil-safe = safe
cell-marked = marked { $mark }
cell-ghost = ghost: { $ghost }

## The review

review-no-moves = No move has been made.
review-ungraded-loss = No misstep was found, so this looks like bad luck, but some moves were too hard to grade.
review-bad-luck = There was no misstep: this loss was bad luck.
review-faults = There was a better choice on { moves }.
review-lost-par = Move { $number } cost you par.
review-not-certain = No mistake was found, though not every move was certain.
review-flawless = Every move was sound.
review-move = Move { $number } was { $label }: { $assessment }.
review-move-and = Move { $number } was { $label }: { $assessment }, and { $contrast }.
review-the-misstep = the misstep
review-cost-par = sound but slow
review-grade = { $grade ->
    [blunder] a blunder
    [needless-risk] a needless risk
    [forced-risk] a forced risk
    [sound] sound
   *[unknown] too hard to grade
}
review-step = the step to { $at }
review-flag = the flag on { $at }
review-shot = the shot at { $at }
review-stay = staying
review-all-fatal = { $subject } was fatal, as was every other move
review-fatal = { $subject } was certain to lose
review-left-win = { $subject } left the last known win
review-threw-win = { $subject } threw away a win that needed no luck
review-no-risk = { $subject } risked nothing
review-one-in = { $subject } was a 1-in-{ $odds } risk
review-risk = { $subject } was a risk of { $risk }
review-guess = { $subject } was a guess, with a { $risk } chance of being wrong
review-uncounted = { $subject } had odds that could not be counted
review-needless-gamble = { $assessment }, when a win needed no luck
review-safe-cell = { $goal } was sure to be safe
review-flag-could = a flag could have tested { $goal }
review-kill-was-there = the kill was there to be had
review-nothing-certain = nothing was certain
review-better = Better:
review-better-gamble = There was a better gamble.

## Bugs

bugs-title = Bugs
bugs-pitch = They chase you. Lure them into each other.
bugs-bug = bug
bugs-rubble = rubble
bugs-spray = Spray
bugs-the-spray = the spray
bugs-teleport = Teleport
bugs-the-teleport = the teleport
bugs-teleport-badge = { $chance } safe
bugs-wait = Wait it out
bugs-wait-about = Stay for as long as staying is safe
bugs-fast-bug = fast bug
bugs-fast = Fast bugs
bugs-fast-about = a third of the bugs step twice, and score double.
bugs-push = Pushing
bugs-push-about = step into rubble to shove it along. A bug squashed under it scores double.
bugs-safe-teleports = Safe teleports
bugs-safe-teleports-about = start with one that always lands out of reach, and earn one for each round won with no teleport.
bugs-safe-teleport = Safe teleport
bugs-the-safe-teleport = the safe teleport
bugs-no-safe-teleport = You have no safe teleport left.
bugs-nowhere-safe = No cell is out of every bug’s reach.
bugs-cannot-push = That heap has no room to move.
bugs-safe-teleport-now = Use a safe teleport to get away from { $cells }.
bugs-will-squash = { $moves ->
    [1] That pushes the rubble onto the { bugs-named }.
   *[other] In { moves }, you push rubble onto the { bugs-named }.
}
bugs-round-label = Start at round
bugs-round-about = the round to start at
bugs-round-title = from round { $round }
bugs-off-board = That is off the board.
bugs-rubble-in-way = Rubble is in the way.
bugs-bug-in-way = A bug is in the way.
bugs-no-spray = The spray can is empty.
bugs-spray-saved = No bug is next to you, so the spray is saved.
bugs-no-such-move = There are no flags or arrows in Bugs.
bugs-cannot-wait = A bug is next to you, so it is not safe to wait.
bugs-situation = You are on { $at }. { $bugs ->
    [one] 1 bug left.
   *[other] { $bugs } bugs left.
}
bugs-must-spray = No step is safe: use the spray!
bugs-must-teleport = No step is safe: teleport!
bugs-within-reach = You are within reach!
bugs-bug-at = { $fast ->
    [yes] Fast bug
   *[no] Bug
} at { $at }, { $bearing }.
bugs-rubble-at = Rubble: { $cells }.
bugs-safe-ways = Safe: { $ways }.
bugs-hopeless = One bug, no rubble and no spray: this round can never be won.
bugs-win-gone = { $strict ->
    [yes] The win is gone. Undo, or start a new run.
   *[no] The sure win is gone. Undo, or trust to a teleport.
}
bugs-strict-teleport = There are no teleports in Strict.
bugs-strict-no-win = No way to win is left.
bugs-no-way-out = No move is safe.
bugs-ask-a-move = Pick a cell that you could move to, or your own.
bugs-why-gamble = A teleport leaves it to luck: you survive it { $chance } of the time.
bugs-why-wins-now = { $order }: that wins the round.
bugs-why-wins = { $order }: that wins in { moves }. The rest: { $orders }.
bugs-why-unknown = { $order }: there are too many ways on from there to search.
bugs-why-caught = { $order }, and the { bugs-named } will catch you on { $at }.
bugs-why-loses = { $order }, and every way on fails.
bugs-why-best-try = For instance: { $orders }.
bugs-why-cornered = You are cornered on { $at }.
bugs-result-caught = The run reached round { $round } with { $score } points.
bugs-result-par = { moves }: exactly par. Score { $score }.
bugs-result-over-par = { moves }: { $gap } over the par of { $par }. Score { $score }.
bugs-result-under-par = { moves }: { $gap } under the par of { $par }. Score { $score }.
bugs-needs-teleport = Every way to win from here needs a teleport.
bugs-no-win-in-sight = No win without a teleport is in sight.
bugs-stay-on = Stay on { $at }.
bugs-step-to = { $order } to { $to }.
bugs-start-again = Or undo, or start again.
bugs-wins-in = { $moves ->
    [1] That wins the round.
   *[other] This way you win in { moves }.
}
bugs-teleport-now = Teleport away from { $cells }: you survive it { $now } of the time, and stalling gains nothing.
bugs-stall = Stall for { moves } and teleport with { $bugs ->
    [one] 1 bug
   *[other] { $bugs } bugs
} left: you survive that { $later } of the time, against { $now } now.
bugs-named = { $bugs ->
    [one] bug at { $bugs }
   *[other] bugs at { $bugs }
}
bugs-spray-now = Spray the { bugs-named }.
bugs-spray-later = That draws the { bugs-named } close enough to spray in { moves }.
bugs-will-hit-rubble = { $moves ->
    [1] The { bugs-named } will hit the rubble at { $at }.
   *[other] The { bugs-named } will hit the rubble at { $at } in { moves }.
}
bugs-will-crash = { $moves ->
    [1] The { bugs-named } will crash at { $at }.
   *[other] The { bugs-named } will crash at { $at } in { moves }.
}
bugs-help-you = Tap a cell next to you to step there, or tap yourself to stay. Hover or hold to see what would happen.
bugs-help-bug = Then every bug takes a step toward you. Keep off the hatched cells, which they can reach.
bugs-help-rubble = Bugs that collide leave rubble, which stops others. Clear them all to win the round. Par is the fewest moves that do it.
bugs-help-tools = Spray destroys the bugs next to you, once a round. Teleport lands you anywhere, safe or not. “Wait it out” stays while staying is safe.
bugs-key-bug = Steps toward you after every move
bugs-key-hatching = A bug can reach this cell
bugs-key-rubble = Left by a crash, and stops bugs
bugs-key-far-bug = A bug out of view. Drag to look
## Timmy Finds the Exit

timmy-title = Timmy Finds the Exit
timmy-pitch = Cross a minefield to a hidden hatch.
timmy-exit = exit
timmy-mine = mine
timmy-flagged-mine = flagged mine
timmy-friend = friend
timmy-shut-exit = shut exit
timmy-rescue = Rescue
timmy-rescue-about = the exit stays shut until you have reached both friends. Their cells hold no mine.
timmy-meter-friends = Friends
timmy-rescued = { $left ->
    [0] You have rescued every friend, and the exit is open.
   *[other] Rescued! { $left } still to go.
}
timmy-found-shut = You have found the exit, but it stays shut until every friend is rescued.
timmy-friends-at = Waiting for you: { $cells }.
timmy-exit-at = Exit: { $at }.
timmy-to-friend = A friend is waiting at { $at }, so there is no mine there.
timmy-to-exit = Every friend is rescued, so the exit at { $at } is open.
timmy-flag = Flag
timmy-sweep = Sweep
timmy-sweep-about = Walk over every cell beside a 0
timmy-aim = Pick one cell next to Timmy. A flag tests it for a mine, with no risk.
timmy-meter-mines = Mines
timmy-meter-flags = Flags
timmy-mines-label = Mines, 1 to 25
timmy-mines-about = a custom number of mines, from 1 to 25
timmy-mines-title = { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}
timmy-no-such-move = Timmy can only step or flag.
timmy-off-field = That is off the field.
timmy-flagged-in-way = That is a flagged mine.
timmy-no-flags = No flags are left.
timmy-already-known = That cell is already known.
timmy-nothing-to-sweep = No unopened cell in reach lies beside a 0.
timmy-situation = { $at }. { $contents }.
timmy-flagged-at = Flagged: { $cells }.
timmy-stuck = Mines block every way on, so the exit cannot be reached.
timmy-flag-showed = A flag showed that { $at } is safe, and it may be the exit.
timmy-best-bet = No cell in reach is certain. { $goal } is the best bet, safe { $chance } of the time.
timmy-odds-unknown = There are too many layouts to count, so the odds on { $goal } are unknown.
timmy-flag-tests = A flag tests it with no risk.
timmy-no-flag-to-test = No flags are left to test it.
timmy-mines-at = { $mines ->
    [one] a mine at { $mines }
   *[other] mines at { $mines }
}
timmy-suppose = Suppose { $cells } were { $mine ->
    [yes] a mine.
   *[no] safe.
}
timmy-conclusion = { $mine ->
    [yes] so { $goal } is a mine
   *[no] so { $goal } is safe
}
timmy-so-safe = { $grounds }, so { $cells } { $cells ->
    [one] is safe.
   *[other] are safe.
}
timmy-so-mines = { $grounds }, so { $cells } { $cells ->
    [one] is a mine.
   *[other] are mines.
}
timmy-all-found = { $mines ->
    [one] The one mine in the field is found
   *[other] All { $mines } mines in the field are found
}
timmy-just-enough = { $number ->
    [one] { $at } shows 1 and has just 1 cell that could hide a mine
   *[other] { $at } shows { $number } and has just { $number } cells that could hide mines
}
timmy-shows-zero = { $at } shows 0
timmy-touches = { $at } shows { $number } and touches the { $mines ->
    [one] mine at { $mines }
   *[other] mines at { $mines }
}
timmy-needs = { $at } needs { timmy-mines-title }
timmy-needs-more = { $mines ->
    [one] { $at } needs 1 more mine
   *[other] { $at } needs { $mines } more mines
}
timmy-allows-only = { $wants }, but { $other } allows only { $taken } among { $shared }
timmy-must-have = { $wants }, and { $other } must have { $taken } among { $shared }
timmy-too-many = But { $broken } shows { $number } and would touch { timmy-mines-at }, { timmy-conclusion }.
timmy-too-few = But { $broken } shows { $number } and would have too few cells left, { timmy-conclusion }.
timmy-unflagged = { $mines ->
    [one] 1 unflagged mine
   *[other] { $mines } unflagged mines
}
timmy-total-near = With a mine on { $goal }, the { timmy-unflagged } could not give { $numbers } their exact numbers, so { $goal } is safe.
timmy-total-far = It takes the { timmy-unflagged } to satisfy { $numbers }. None is left over, so { $goal } is safe.
timmy-total-mine = With no mine on { $goal }, there is no way to place the { timmy-unflagged } that fits { $numbers ->
    [0] the field
   *[other] { $numbers }
}.
timmy-why-known = { $at } has already been shown to be safe.
timmy-why-flagged = A flag has shown that { $at } is a mine.
timmy-why-unproved = { $at } is a { $risk } risk. The ghosts show one layout that fits every number, with { timmy-mines-at }.
timmy-strict-limit = Strict takes a field of { $largest } at most
timmy-pencil-mine = mine
timmy-help-you = Tap a cell next to Timmy to step there, or a far one to walk to it. Sweep walks every cell beside a 0.
timmy-help-mine = A number counts the mines on the eight cells round it.
timmy-help-flag = A flag tests a neighbour with no risk: +2 on a mine, −1 if not. Press Flag first, or hold, right-click or Shift-click the cell.
timmy-help-exit = The exit hides under one grass cell. Each new cell scores 1, and the exit 10 more.
timmy-key-mine = A number counts the mines round it
timmy-key-flag = Right-click next to Timmy to test a cell
timmy-key-exit = Hidden under one grass cell
## Hunt the Wumpus

wumpus-title = Hunt the Wumpus
wumpus-pitch = Track a beast through a looping cave.
wumpus-wumpus = the Wumpus
wumpus-mark = Wumpus
wumpus-pit = pit
wumpus-pit-marks = pits
wumpus-bat = bat
wumpus-shoot = Shoot
wumpus-aim = Pick a passage to shoot down. Miss with your last arrow and you are eaten.
wumpus-meter-arrows = Arrows
wumpus-meter-pits = Pits
wumpus-meter-bats = Bats
wumpus-cave-title = { $pits ->
    [one] 1 pit
   *[other] { $pits } pits
}
wumpus-restless = Restless
wumpus-restless-about = three arrows, and the Wumpus moves when you miss. A “?” then marks each room whose blood is stale.
wumpus-crooked = Crooked arrows
wumpus-crooked-about = steer an arrow through three rooms, over pits and bats, so that one shot covers several suspects.
wumpus-out-of-range = { $range ->
    [one] Your arrows fly only to the next room.
   *[other] Your arrows fly through { $range } rooms at most.
}
wumpus-lairs = The marks in { $clues } leave the Wumpus only { $rooms }.
wumpus-one-arrow = From { $from }, one arrow can pass through { $rooms }.
wumpus-bet-flight = a shot from { $from } through { $rooms }, which hits { $chance } of the time
wumpus-meter-range = Range
wumpus-sight-label = Sight
wumpus-sight-about = Uncharted hides passages until you walk them, and Blindfold forgets them too. Neither has hints.
wumpus-sight-title = { $sight ->
   *[charted] Charted
    [uncharted] Uncharted
    [blindfold] Blindfold
}
wumpus-no-such-move = The hunter can only step or shoot.
wumpus-no-diagonals = Passages run north, east, south and west.
wumpus-loops-back = That passage loops back to this room.
wumpus-no-coach = There are no hints in a cave with no chart.
wumpus-here-clean = { $at }. No moss or blood: every room next door is safe.
wumpus-here-moss = { $at }. Moss: a pit is next door.
wumpus-here-blood = { $at }. Blood: the Wumpus is one or two rooms away.
wumpus-here-both = { $at }. Moss and blood: a pit is next door, and the Wumpus within two rooms.
wumpus-dropped = The bat in { $from } carried you off, and dropped you in { $to }.
wumpus-last-arrow = Your last arrow missed.
wumpus-result = The Wumpus was in { $lair }. The hunt took { moves }.
wumpus-no-moss = { $clue } has no moss, so { $room }, one passage away, has no pit.
wumpus-far-from-blood = The Wumpus is within two rooms of the blood in { $clue }, and { $room } is farther than that.
wumpus-no-blood = { $clue } has no blood and { $room } is within two rooms of it, so the Wumpus is not there.
wumpus-no-clue = { $clue } has no moss and no blood, so { $room }, one passage away, is safe.
wumpus-forced-pit = The moss in { $clue } can only come from a pit in { $pit }.
wumpus-only-room = { $other ->
    [yes] the only other
   *[no] the only
} { $moved ->
    [yes] unchecked room
   *[no] unexplored room
}
wumpus-far-from-clean = more than two rooms from { $clean }, which { $clean ->
    [one] has
   *[other] have
} no blood
wumpus-lair = { $lair } is { $room }, so the Wumpus is there.
wumpus-lair-by-blood = { $lair } is { $room } within two rooms of the blood in { $bloody }, so the Wumpus is there.
wumpus-lair-by-clean = { $lair } is { $room } { wumpus-far-from-clean }, so the Wumpus is there.
wumpus-lair-by-both = { $lair } is { $room } within two rooms of the blood in { $bloody } but { wumpus-far-from-clean }, so the Wumpus is there.
wumpus-lair-by-counting = { $moved ->
    [yes] Moving one room after each miss
   *[no] Once the pits are placed
}, the Wumpus fits the marks in { $clues } only if it is in { $lair }.
wumpus-would-not-fit = A Wumpus in { $goal } would not fit the marks seen in { $clues }.
wumpus-no-pit-left = The cave has { wumpus-cave-title }, and the lit rooms leave none for { $room }.
wumpus-pits-used-up = It takes the cave's { wumpus-cave-title } to explain the moss in { $mossy }, so none is left for { $room }.
wumpus-check-again = The Wumpus has moved, but the marks in { $clues } rule out { $goal }. Check it again for blood.
wumpus-tame-bat = The bat in the next room is tame: it will set you down somewhere known, and leave.
wumpus-wild-bat = The bat in { $room } is awake, and a wild bat can drop you anywhere.
wumpus-stuck = No way leads to the Wumpus, so this cave cannot be won.
wumpus-best-bet = Nothing in reach is certain. The best bet is { $bet }.
wumpus-bet-shot = a shot into { $goal }, which hits { $chance } of the time
wumpus-bet-ride = a ride on the bat in { $goal }, which you survive { $chance } of the time
wumpus-bet-room = { $goal }, which you survive { $chance } of the time
wumpus-bet-unknown = { $goal }, at odds too tangled to count
wumpus-come-back = { $order }, and come back.
wumpus-pit-among = The moss in { $clue } needs a pit in { $sites }.
wumpus-every-pit = That uses up the cave's { wumpus-cave-title }, so none is left for { $room }.
wumpus-deadly-by-counting = With { wumpus-cave-title } and the Wumpus to place, the marks in { $clues } fit only if { $room } holds one of them.
wumpus-ask-a-room = Pick a room, not a passage.
wumpus-why-explored = You have been in { $room }, and it is safe.
wumpus-why-unknown = There are too many layouts to count, so the odds on { $room } are unknown.
wumpus-why-unproved = { $room } is a { $risk } risk.
wumpus-placement = The ghosts show one layout that fits every clue: the Wumpus in { $wumpus }{ $pits ->
    [0] .
    [one] , and a pit in { $pits }.
   *[other] , and pits in { $pits }.
}
wumpus-strict-limit = Strict takes a charted cave of { $largest } at most, with one arrow and tame bats
wumpus-pencil-pit = pit
wumpus-pencil-wumpus = Wumpus
wumpus-help-you = Four passages leave each room. They bend, and wrap round the edges. Tap a ringed room to walk there.
wumpus-help-blood = Blood means that the Wumpus is one or two rooms away.
wumpus-help-moss = Moss means that a deadly pit is one room away.
wumpus-help-bat = A bat wakes on your first visit, and carries you off on the next.
wumpus-help-wumpus = From the next room, press Shoot and pick its passage. Miss with your last arrow and it eats you.
wumpus-key-blood = The Wumpus is within two rooms
wumpus-key-moss = A pit is next door
wumpus-key-reach = In this blood’s range, though it may be safe. Point at a room to see what it covers
wumpus-key-bat = Carries you off on your second visit
## Codes, board files and saved data

source-too-long = That is over 64 KiB, far too long for a game code or a board file.
source-empty = There is nothing to open: the text is empty.
code-none = That is not a game code, a link to one or a board file. Its start may be missing.
code-cut = This game code is cut short. Copy the whole of it and try again.
code-altered = This game code has been altered: it fails its checksum.
code-newer = This game code is from a newer version of Misstep. Reload or update to open it.
code-move-after-end = Move { $number } of this code comes after the end of the game.
code-move-refused = Move { $number } of this code is refused. { $refusal }
board-no-name = No line names the game. A board file starts with { $games }.
board-line = Line { $line }: { $cause }.
board-no-rows = no rows follow the game's name
board-key-twice = { $key } is set twice
board-unknown-key = unknown key { $name }. The keys for { $game } are { $keys }
board-number = a whole number from { $least } to { $most }
board-bad-value = { $key } must be { $expected }, not { $value }
board-unknown-mark = unknown mark { $mark }. The marks for { $game } are { $marks }
board-spaces = spaces seem to stand for empty cells here. Write a dot for each empty cell
board-uneven = uneven rows. This one has { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
} and the first has { $width }
board-too-large = the board is too large. The largest for { $game } is { $largest }
board-lacks = the board has no { $name } ({ $mark })
board-too-many = { $most ->
    [1] a second { $name } ({ $mark }) at { $at }
   *[other] more than { $most } { $name } ({ $mark })
}
mark-hero = hero
saved-newer = It is from a newer version of Misstep.
saved-damaged = It is damaged.
saved-kept-aside = Some saved data could not be read. { $cause } It has been kept aside, under Your games.
saved-no-room = This browser is not letting Misstep save. You can play on, make room in Your games, or export them in Settings.
backup-newer = That backup is from a newer version of Misstep.
backup-damaged = That file is not a whole Misstep backup.
file-unreadable = That file could not be read.

## The page

page-needs-scripts = Misstep needs JavaScript and WebAssembly.
page-loading = Loading Misstep…
page-failed = Misstep has stumbled
page-unsupported = Misstep needs WebAssembly, which this browser lacks or has turned off.
page-outdated = This browser is too old for Misstep, which needs Safari or iOS 17.5, Chrome 123, Firefox 128, or later.
page-unloaded = Misstep could not be loaded. Check your connection.
page-crashed = Something went wrong inside Misstep. Your game was saved after its last move.
page-failed-game = This code opens the game that you were playing:
page-reload = Reload
page-title = { $game } · { name }
page-notices = Notices
page-dismiss = Dismiss
page-close = Close
page-home = Home
page-more = More
page-help = Help
page-mute = Mute
page-fair = Fair
page-classic = Classic
page-board = Board
page-board-keys = Arrow keys step. L describes your surroundings, P explores the cells, G gives a hint, and question mark lists every key.
page-coach = Coach
page-why-lost = Misstep or bad luck? See Review.
page-latest-moves = Latest moves
page-no-moves = Click the board to move, or use the arrow keys. Press ? to see every key.
page-log = { $number }. { $order }
page-pad = Direction pad
page-solution = The coach’s solution
page-graded-moves = Graded moves
page-graded-move = Move { $text }, { $grade }
page-daily = Daily { $date }
page-shared = { $name }, shared
page-offer-lesson = New here? Start on the Trail
page-offer-start-over = You left off here. Start over?
page-caught-up = This game has gone on elsewhere, and is now up to date.
page-dealing = Dealing…
page-thinking = Thinking…
page-next-reason = Go on
page-skip-reasons = Skip to the move
page-offer-level = Too easy? Try { $level }
page-show-move = Show move
page-step-by-step = Step by step
page-take-over = Take over
page-review = Review
page-share = Share
page-retry = Try again from here
page-watch = Watch the solution
page-edit = Edit this board
page-extras-failed = That part of Misstep could not be loaded. Check your connection.
page-done = Done
page-replay = Play the moves
page-previous-move = Previous move
page-next-move = Next move
next-leave-daily = Leave the daily
next-daily = Next board: { $game }
next-day-result = See the day’s result
next-again = Play again
next-round = Next round
next-run = New run
home-play = Play
home-continue = Continue
home-shared = Continue the shared game
home-daily = Daily
home-trail = Trail
home-puzzles = Puzzles
home-boards-left = { $left ->
    [0] Played
    [one] 1 board
   *[other] { $left } boards
}
home-streak = Streak { $streak }
home-streak-kept = Streak { $streak } ✓
home-won-of = { $won } of { $of }
home-back-up = Your progress is only in this browser. Save a backup
home-unrated = Unrated
home-rating = Rating { $rating }
home-missteps = { $due ->
    [one] 1 misstep
   *[other] { $due } missteps
}
menu-title = Menu
menu-start-over = Start over
menu-editor = Make a board
menu-open = Open a code or file
new-title = New game
new-level = Level
new-board = Board
new-choice = { $name }, { $detail }
new-custom = Custom
new-columns = Columns, { $least } to { $most }
new-rows = Rows, { $least } to { $most }
new-mode = Deal
new-fair = Fair: no luck needed
new-classic = Classic: plain random
new-strict = Strict: luck cannot help you either
new-expert = { $game ->
   *[bugs] A run of ten long rounds, none of which greed can win.
    [timmy] Fields where one number at a time runs dry at least four times.
    [wumpus] Caves where the pits must be counted.
}
new-twists = { $chosen ->
    [0] Twists
   *[other] Twists: { $chosen }
}
new-keeps-game = A game in progress stays in Your games.
new-start = Start
help-title = How to play
help-reach = The faint marks round you show the cells that your own clue covers. They may hide the danger, and are no advice. Point at or hold any other clue to see its own.
help-modes = A Fair game can always be won with no luck, and Hint shows how. A Classic game is plain random.
help-expert = Expert, in New game, deals only boards that take deep reasoning, and is always Strict. In Strict, a tap that could be a guess waits for a second one.
help-why = { $game ->
    [bugs] Why? shows where any move leads, without playing it. In a review, just tap the move.
   *[other] Why? tells whether any cell is safe, and if that is not proved, shows a layout in which it is deadly. In a review, just tap the cell.
}
help-pencil = Mark pencils your own notes on cells. They are free and are not help, and the guard holds back a step onto one that you marked deadly.
help-stars = A win earns a star, and a second with no help. The third is for { $game ->
    [bugs] par with no teleport.
    [timmy] never taking a risk or wasting a flag.
   *[other] never taking a risk.
}
help-library = Every game is saved as you play. Your games, in the menu, resumes or reviews any of them.
help-every-day = The menu has more. The Trail teaches one idea a board. The daily is three boards, the same for everyone. Puzzles follow your rating, and bring back your own missteps. Make a board paints your own.
help-lesson = Learn on the Trail
help-keys = Keys
help-own-key = { $key }: { $job }.
help-step-keys = The arrows and the numpad step too, and Home, End, Page Up and Page Down go diagonally.
help-shift = Shift with a step: { $job }.
help-space = Space: { $job }.
help-other-keys = Backspace or Ctrl+Z undoes, Shift+Ctrl+Z redoes, and Enter starts the next game. F1 opens this help. Look describes your surroundings. Explore reads out cells without moving you.
settings-title = Settings
settings-theme = Theme
settings-theme-name = { $theme ->
   *[system] Match the system
    [light] Light
    [dark] Dark
}
settings-language = Language
settings-browser-language = Match the browser
settings-translated = Languages other than English are model-translated.
settings-language-failed = That language could not be loaded. Check your connection.
settings-pad = Direction pad on touch screens
settings-sound = Sound
settings-guard = Guard: hold back a step into a bug’s reach
settings-letters = Letter keys play
settings-change-keys = Change keys
settings-reset-keys = Reset keys
settings-press-key = Press a key
settings-no-key = none
settings-fixed-key = That key has a fixed job. Pick another.
settings-key-set = { $job } is now { $key }.
settings-key-taken = { $job } is now { $key }, taken from { $former }.
settings-backup = Your games, results and settings
settings-backup-about = They are kept only in this browser. A file carries them to another, or to an installed app.
settings-export = Export to a file
settings-import = Import a file
stats-title = Statistics
games-title = Your games
games-name = { $game }, { $name }
daily-board = Board { $number } of 3.
daily-see-all = See all three boards
daily-not-yet = That daily is for a day that has not come yet.
boast-heading = { name } { $date }: { $game }
boast-game = { name }: { $game }
boast-outcome = { $won ->
    [yes] Won in { moves }
   *[no] Lost after { moves }
}
boast-result = { $helped ->
    [yes] { boast-outcome }, with help
   *[no] { boast-outcome }
}
share-challenge = Challenge a friend
share-replay = Share replay
share-result = Share your result
share-replay-instead = Share replay instead
share-send = Send this to a friend
share-copy = Copy
share-shared = Shared.
share-copied = Copied.
share-by-hand = Copy the text above to share it.

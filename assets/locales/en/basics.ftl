# Small parts of sentences, the games, deals and moves. docs/languages.md explains how to translate these files.
# A plural variant such as [one] prints its number. A sentence with no number in it uses an exact variant such as [1].
# A list of cells, such as $cells, chooses by its length.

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
    [one] { $moves } move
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
   *[bugs] Make the bugs collide. A dot is safe for one move. Once you have cover, “Wait it out” skips turns.
    [walls] Make the bugs collide. A wall turns a bug aside, or stops it.
    [buried] Walk to the signposts to learn how far the hatch is. You can dig only once.
    [grotto] Pick a ringed room to walk there. Moss and blood do not pass through rock.
    [timmy] The exit could be under any of the grass. Every cell next to blank sand is safe.
    [wumpus] Pick a ringed room to walk there. Passages wrap round the edges.
}
game-over = The game has ended.
game-too-long = This game has reached the limit of 30,000 moves. Undo, or start a new one.
not-a-move = { $word } is not a move. Moves look like n ne e se s sw w nw, stay, spray, teleport, flag-ne, dig or shoot-e.
ending = { $ending ->
   *[cleared] Round won!
    [caught] Caught!
    [escaped] You found the exit!
    [mine] That was a mine!
    [dug] No hatch here!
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
meter-round = Round
meter-par = Par
meter-of = { $value }/{ $of }
stars = { $stars ->
    [one] { $stars } star of 3.
   *[other] { $stars } stars of 3.
}
stars-helped = A win with help, such as a hint or an undo, earns one star.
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
deal-bad-level = This game has no such level.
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
    [one] { $count } mine near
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
    [one] Sprayed { $bugs } bug.
   *[other] Sprayed { $bugs } bugs.
}
event-crashed = { $bugs ->
    [one] { $bugs } bug crashed at { $cells }.
   *[other] { $bugs } bugs crashed at { $cells }.
}
event-flagged-mine = { $at } is a mine. The flag stays: +2 points.
event-flagged-safe = No mine there: −1 point. { $at } is { $contents }.
event-bat-woke = You woke a bat in { $at }. Come back and it will carry you off.
event-carried = The bat in { $from } carried you off.
event-missed = Missed! The Wumpus stirs.
stars-of = { $stars } of { $of } stars
stars-short = { $stars }★
technique-name = { $technique ->
   *[one-number] One number
    [inside] Inside
    [overlap] Overlap
    [suppose] Suppose
    [count] Count
    [no-moss] No moss
    [no-blood] No blood
    [last-way] Last way
    [cross] Cross
    [not-both] Not both
    [collide] Collide
    [rubble] Rubble
    [wait] Stay put
    [save-the-spray] Spray
    [steer] Steer
    [hold] Hold
    [dead-end] Dead end
    [detour] Detour
    [rings] Rings
    [mined-site] Mined site
    [retreat] Retreat
}
stars-gambled = The third star is for a win with no teleport.
stars-over-par = The third star is for the shortest win, which you missed on move { $number }.
stars-took-risk = Move { $number } was not certain, which cost the third star.
stars-wrong-flag = A flag on a safe cell cost the third star.
stars-no-par = The third star is for the shortest win.
figure-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
figure-par = { $made ->
    [0] Par { $par }
    [one] { $made } move, par { $par }
   *[other] { $made } moves, par { $par }
}
tile-paved = paved
tile-wall = wall
tile-rock = rock
steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
tile-distance = hatch { steps } away
advice-to-dig = { $order }, to dig at { $goal }.

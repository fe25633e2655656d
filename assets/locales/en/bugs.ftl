# Bugs.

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
bugs-round = Round { $round }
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
    [one] { $bugs } bug left.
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
    [yes] The win is gone. Undo until this warning goes, and you can still earn one star.
   *[no] The sure win is gone. Undo, or trust to a teleport.
}
bugs-strict-teleport = There are no teleports in Strict.
bugs-strict-no-win = No way to win is left.
bugs-no-way-out = No move is safe.
bugs-ask-a-move = Pick a cell that you could move to, or your own.
bugs-why-gamble = A teleport leaves it to luck: you survive it { $chance } of the time.
bugs-why-wins-now = { $order }: that wins the round.
bugs-why-wins = { $order }: that wins in { moves }. The rest: { $orders }.
bugs-why-unknown = { $order }: there are too many possibilities to check.
bugs-why-caught = { $order }, and the { bugs-named } will catch you on { $at }.
bugs-why-loses = { $order }, and no sure win is left.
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
bugs-start-again = That only buys time. To win, undo one move at a time, or start again.
bugs-wins-in = { $moves ->
    [1] That wins the round.
   *[other] This way you win in { moves }.
}
bugs-teleport-now = Teleport away from { $cells }: you survive it { $now } of the time, and stalling gains nothing.
bugs-stall = Stall for { moves } and teleport with { $bugs ->
    [one] { $bugs } bug
   *[other] { $bugs } bugs
} left: your chance of surviving is then { $later }, instead of { $now }.
# The steps of a proof. A caption points at the picture: $how is a bugs-how entry, and $these is bugs-these.
# The spoken text names each bug by the cell where it stands as the step begins.
bugs-these = { $bugs ->
    [1] this bug
    [2] these two
   *[other] these { $bugs } bugs
}
bugs-how-spray = Spray
bugs-how-stay = { $moves ->
    [1] Stay put
   *[other] Stay put for { $moves } moves
}
bugs-how-mixed = Make these { $moves } moves
bugs-how-two-parts = { $waits ->
    [yes] Stay put, then move
   *[no] Step, then stay put
}
bugs-how-back = { $moves ->
    [1] Step back
    [2] Step back twice
   *[other] Step back { $moves } times
}
bugs-how-step = { $moves ->
    [1] Step here
   *[other] Take these { $moves } steps
}
bugs-caption-crash = { $how }, and { $these } crash.
bugs-caption-rubble = { $how }, and { $these } { $bugs ->
    [1] hits
   *[other] hit
} the rubble.
bugs-caption-squash = { $how }, and you squash { $these }.
bugs-caption-spray = { $bugs ->
    [1] { $how }, and then spray { $these }.
   *[other] { $how }, and spray { $these } together.
}
bugs-caption-spray-now = { $bugs ->
    [1] Spray { $these }.
   *[other] Spray { $these } together.
}
bugs-caption-caught = { $how }, and { $these } { $bugs ->
    [1] catches
   *[other] catch
} you.
bugs-caption-cornered = { $how }, and { $these } { $bugs ->
    [1] corners
   *[other] corner
} you.
bugs-caption-hopeless = With no rubble and no spray, nothing can stop { $these }.
bugs-caption-wins = That wins.
bugs-caption-next = Then:
bugs-caption-every-way-fails = That move loses in the end:
bugs-caption-not-enough = { $first ->
    [yes] That move loses: { $these } { $bugs ->
        [1] goes
       *[other] go
    } down, but you cannot get them all.
   *[no] You get { $these } too, but that is still not all of them.
}
bugs-more-crash = { $bugs ->
    [one] { $bugs } more bug crashes.
   *[other] { $bugs } more bugs crash.
}
bugs-from = { $bugs ->
    [1] bug from { $bugs }
   *[other] bugs from { $bugs }
}
bugs-spoken-stay = { $moves ->
    [1] Stay on { $at }.
   *[other] Stay on { $at } for { $moves } moves.
}
bugs-spoken-step = { $moves ->
    [1] { $order } to { $at }.
    [2] { $order } twice, to { $at }.
   *[other] { $order } { $moves } times, to { $at }.
}
bugs-spoken-spray = Spray.
bugs-spoken-crash = The { bugs-from } crash at { $at }.
bugs-spoken-rubble = The { bugs-from } { $bugs ->
    [1] hits
   *[other] hit
} the rubble at { $at }.
bugs-spoken-squashed = The rubble squashes the { bugs-from } at { $at }.
bugs-spoken-sprayed = That destroys the { bugs-from }.
bugs-spoken-caught = The { bugs-from } { $bugs ->
    [1] catches
   *[other] catch
} you on { $at }.
bugs-spoken-cornered = The { bugs-from } { $bugs ->
    [1] leaves
   *[other] leave
} you no safe move, and you are caught on { $at }.
bugs-spoken-wins = { $moves ->
    [1] That wins the round.
   *[other] That wins the round, in { $moves } moves in all.
}
bugs-spoken-every-way-fails = { $order }, and no sure win is left. Here is one way that it fails.
# Hints.
bugs-named = { $bugs ->
    [1] bug at { $bugs }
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
bugs-help-you = You are the cupcake. Tap a cell next to you to step there, or tap yourself to stay. Hover or hold to see what would happen.
bugs-help-bug = Then every bug takes a step toward you. Keep off the hatched cells, which they can reach.
bugs-help-rubble = Bugs that collide leave rubble, which stops others. Clear them all to win the round. Par is the fewest moves that do it.
bugs-help-tools = Spray destroys the bugs next to you, once a round. Teleport lands you anywhere, safe or not. “Wait it out” stays while staying is safe.
bugs-walls = Walls
bugs-walls-about = nothing can enter a wall. A bug slides along one, or stands still behind it.
bugs-wall-in-way = A wall is in the way.
bugs-nothing-moves = The walls hold every bug, so waiting changes nothing.
bugs-walls-at = Walls: { $cells }.
bugs-caption-wall = { $held ->
    [yes] A wall holds a bug.
   *[no] A wall turns a bug.
}
bugs-caption-deadlock = { $how }, and { $these } will never crash.
bugs-spoken-deadlock = Nothing can destroy the { bugs-from }.
bugs-why-deadlock = You may never be caught, but the bugs can no longer all be destroyed.

# What is said at the table: prompts, hints, questions and the review.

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
table-undo-is-help = A win with Undo earns only one star.
table-redone = Redone.
table-retry = Try again from here.
table-start-over = Back at the start.
table-nothing-to-undo = There is nothing to undo.
table-nothing-to-redo = There is nothing to redo.
guard-fatal = A bug would catch you there.
travel-no-way = No known safe way leads any nearer to that cell.
travel-too-far = Too far. Move one cell at a time.
travel-there-already = You are there already.
travel-pick-again = Pick { $at } again if you trust it.
travel-stop-pausing = Don’t pause next time
travel-pause-off = From now on, a walk takes that last step too. You can change this in Settings.
aim-none = There is nothing to flag or shoot in this game.
aim-out-of-range = { $walks ->
    [yes] A flag goes on grass at the edge of the cleared ground.
   *[no] You can aim only one step away.
}
aim-nothing-near = Timmy can flag only the grass next to him. Walk over to it first.
aim-off = { $harmless ->
    [yes] Flag put away.
   *[no] Arrow put away.
}
aim-lock = Keep flagging
aim-locked = Pick an unknown cell to flag it, or a safe one to walk there. Press Flag to stop.
trace-prompt = Trace your arrow through up to { $range } rooms, one at a time. It flies only when you loose it.
trace-so-far = { $order }, to { $at }. To loose it, pick { $at } again or press Enter.
trace-more = Or go on: { $ways }.
trace-way = { $dir } to { $to }
trace-too-long = No arrow flies any farther.
trace-not-next = Pick a room next to the arrow’s last one.
trace-loose = Loose the arrow
trace-take-back = Take back
trace-cancel = Cancel
explore-on = Exploring: step keys read cells, Enter goes there, Space opens the cell’s card, Escape stops.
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
advice-to-marked = { $order }, on the way to the marked cell.
advice-to-flag = { $order }, to get next to { $goal }.
advice-to-shoot = { $order }, to get a shot at { $goal }.
advice-no-move = There is no move left to make.

## Strict, "why not here?" and pencil marks

strict = Strict
strict-means = { $game ->
   *[bugs] Strict means that you cannot teleport.
    [timmy] Strict: a step or flag that the numbers have not proved loses, mine or no mine.
    [wumpus] Strict: a step or shot that the clues have not proved loses, even a lucky one.
}
strict-lucky = The faint pieces fit every clue you had. With them, that move would lose.
strict-unlucky = The clues had not proved that move safe.
strict-showing-real = This is the real layout.
strict-flip = { $real ->
    [yes] Show the real layout
   *[no] Show why it was a guess
}
strict-no-guess = But in Strict a guess loses.
guard-strict = Have you proved it?
guard-advised = That is a step. The hint said: { $order }.
guard-marked = You marked that cell: { $mark }.
command-why = Why?
why-prompt = { $game ->
    [bugs] Pick a move, to see where it leads. It will not be played.
   *[other] Pick any cell, to hear whether it is safe. You will not move.
}
why-prompt-review = Tap a cell to ask about it. With the keys, explore to it and press Enter.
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
pencil-prompt = Pick one cell to pencil a note on it.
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
review-flawless-after-undo = Not counting what you undid, every move was sound.
review-move = Move { $number } was { $label }: { $assessment }.
review-move-and = Move { $number } was { $label }: { $assessment }, and { $contrast }.
review-the-misstep = the misstep
review-cost-par = sound but slow
review-slow = Move { $number } was safe, but it led to a longer win.
review-quicker = { $order } instead, and you can win in { moves }.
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
review-left-win = { $subject } gave up the last known win
review-threw-win = { $subject } threw away a win that needed no luck
review-no-risk = { $subject } risked nothing
review-one-in = { $subject } was a 1-in-{ $odds } risk
review-risk = { $subject } was a risk of { $risk }
review-guess = { $subject } was a guess, with a risk of { $risk }
review-uncounted = { $subject } had odds that could not be counted
review-needless-gamble = { $assessment }, when a win needed no luck
review-safe-cell = { $goal } was sure to be safe
review-flag-could = a flag could have tested { $goal }
review-kill-was-there = the kill was there to be had
review-nothing-certain = nothing was certain
review-better = Better:
review-better-gamble = There was a better gamble.
table-cornered = No step is safe. { $order }!
caption-bat-woke = You woke a bat. Come back here and it will carry you off.
caption-carried = The bat dropped you in a random room, and left the cave.
caption-flagged-safe = No mine there: −1 point. Step on it to see if it hides the exit.
caption-pick-again = { $meadow ->
    [yes] On a long walk, Timmy waits unless blank sand or a flag clears the way. If you are sure, pick the cell again.
   *[no] In case of a slip, a walk pauses before the unknown. Pick that spot again to go on.
}
caption-hurried = { $game ->
    [bugs] You stayed put for as long as that was safe.
   *[timmy] Timmy searched all the grass next to blank sand.
}
caption-tracing = { $more ->
    [yes] Pick the next room, or loose the arrow.
   *[no] The arrow flies no farther. Loose it, or take a room back.
}
guard-shown = That cell has been shown to be deadly.
guard-confirm = { $device ->
    [touch] Tap again to go ahead.
    [mouse] Click again to go ahead.
   *[keyboard] Press it again to go ahead.
}
tool-off = Back to walking.
aim-at-cursor = { $order }? Enter confirms, and any other key cancels.
aim-walk-and-flag = Walk over and flag { $at }
odds-of-gamble = The teleport’s button shows your chance of landing safely.
card-number = { $count ->
    [one] { $count } mine touches this cell. The grass round it is tinted.
   *[other] { $count } mines touch this cell. The grass round it is tinted.
}
card-moss = Moss: a pit is next door.
card-preview = The faint bugs show where they would go.
card-pencils = The pencils only make notes.
card-flag-is-far = To flag it, walk next to it.
card-why-is-help = { $game ->
    [bugs] The Why? button shows more, and counts as a hint.
   *[other] The Why? button tells you if it is safe, and counts as a hint.
}
card-blood = Blood: the Wumpus is within two rooms.
card-no-blood = No blood: the Wumpus is not within two rooms.
card-tap-again = That tap only cleared the tint. Pick the cell again to go there.
card-tap-to-clear = Tap it again to clear this.
card-one-clue = Other clues may rule out some of the marked rooms.
card-mark = { $mark ->
    [mine] Mine
    [pit] Pit
    [wumpus] Wumpus
   *[safe] Safe
}
proof-glimpse = { $game ->
    [bugs] { $clues ->
        [one] Can you see how to stop the circled bug?
       *[other] Can you see how to stop the circled bugs?
    }
    [wumpus] Look at what is ringed. Even an empty room is a clue.
   *[timmy] Look at the lit clues.
}
proof-technique = { $name }:
proof-step = Step { $number } of { $of }.
proof-counterexample = { $cell ->
    [no] This layout fits every clue, and in it the hatch is elsewhere.
   *[yes] This layout fits every clue, and in it the cell is deadly.
}
proof-risk = Risk: { $risk }.
proof-show = Show me
proof-next = Next
proof-back = Back
proof-open = Show the proof
review-missed = You could have seen it with the technique “{ $name }”.
review-hatch-was-sure = the hatch was sure to be at { $goal }
guard-final = You can dig only once.
guard-shown-to-fail = The hatch cannot be here.
card-ring = The hatch is on this ring, { steps } from the signpost.
win-techniques = { $game ->
    [bugs] The shortest win uses
   *[other] This board calls for
} { $count ->
    [one] the technique
   *[other] the techniques
} { $names }.
caption-ground-ends = From here, you must work out what is safe.

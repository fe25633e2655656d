# Timmy Finds the Exit.

timmy-title = Timmy Finds the Exit
timmy-pitch = Cross a minefield to a hidden exit.
timmy-exit = exit
timmy-mine = mine
timmy-flagged-mine = flagged mine
timmy-friend = friend
timmy-shut-exit = shut exit
timmy-rescue = Rescue
timmy-rescue-about = the exit stays shut until you have reached both friends. Their cells hold no mine.
timmy-friends-waiting = { $friends ->
    [one] { $friends } friend waiting
   *[other] { $friends } friends waiting
}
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
timmy-aim = Pick the cell where you think a mine is.
timmy-meter-mines = Mines
timmy-meter-flags = Flags
timmy-mines-label = Mines, 1 to 25
timmy-mines-about = a custom number of mines, from 1 to 25
timmy-mines-title = { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}
timmy-no-such-move = Timmy can only step, flag or dig.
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
    [1] a mine at { $mines }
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
    [1] is safe.
   *[other] are safe.
}
timmy-so-mines = { $grounds }, so { $cells } { $cells ->
    [1] is a mine.
   *[other] are mines.
}
timmy-all-found = { $mines ->
    [1] The one mine in the field is found
   *[other] All { $mines } mines in the field are found
}
timmy-just-enough = { $number ->
    [one] { $at } shows { $number } and has just { $number } cell that could hide a mine
   *[other] { $at } shows { $number } and has just { $number } cells that could hide mines
}
timmy-shows-zero = { $at } shows 0
timmy-touches = { $at } shows { $number } and touches the { $mines ->
    [1] mine at { $mines }
   *[other] mines at { $mines }
}
timmy-more-mines = { $mines ->
    [one] { $mines } more mine
   *[other] { $mines } more mines
}
timmy-needs = { $at } needs { $mines }
timmy-takes-no-more = { $wants } and allows no others
timmy-puts-there = { $wants }, with at least { $mines } among those cells
timmy-allows-only = { $wants }, but { $other } allows only { $taken } among { $shared }
timmy-must-have = { $wants }, and { $other } must have { $taken } among { $shared }
timmy-too-many = But { $broken } shows { $number } and would touch { timmy-mines-at }, { timmy-conclusion }.
timmy-too-few = But { $broken } shows { $number } and would have too few cells left, { timmy-conclusion }.
timmy-mines-left = { $mines ->
    [one] { $mines } mine is left.
   *[other] { $mines } mines are left.
}
timmy-group-needs = { $at } needs { timmy-mines-title } among { $cells }.
timmy-group-allows = { $at } allows only { timmy-mines-title } among { $cells }.
timmy-none-over = That leaves none over
timmy-cells-over = { $rest ->
    [one] That leaves { $rest } mine and just { $rest } cell for it
   *[other] That leaves { $rest } mines and just { $rest } cells for them
}

# The captions of a proof's steps point at the picture, and name no cell. $clue, $other, $first and $second
# are each a number on the board, or one of the next two entries where two numbers are alike.
timmy-solid = solid { $number }
timmy-dashed = dashed { $number }
timmy-step-has-all = { $number ->
    [0] The { $clue } touches no mine, so every cell round it is safe.
    [1] The { $clue } already touches its mine, so its other cells are safe.
   *[other] The { $clue } already touches all its mines, so its other cells are safe.
}
timmy-step-just-enough = { $number ->
    [1] The { $clue } has only one cell left for its mine.
   *[other] The { $clue } has just enough cells left for its mines.
}
timmy-step-each-has-all = Each of these numbers already touches all its mines, so their other cells are safe.
timmy-step-each-just-enough = Each of these numbers has just enough cells left for its mines.
timmy-step-each-settled = Each number settles its remaining cells by itself: all mines, or all safe.
timmy-step-mines-then-safe = { $number ->
    [1] The { $other } has only one cell for its mine. The { $clue } needs no more, so the rest are safe.
   *[other] The { $other } needs all its cells as mines. The { $clue } needs no more, so the rest are safe.
}
timmy-step-several-mines-then-safe = Other numbers prove these mines. The { $clue } needs no more, so its other cells are safe.
timmy-step-safe-then-mines = { $number ->
    [0] The cells round the { $other } are safe. That leaves the { $clue } just enough cells, so they are mines.
   *[other] The { $other } has all its mines, so the rest are safe. The { $clue } has only mines left.
}
timmy-step-several-safe-then-mines = Other numbers prove these cells safe. So the remaining cells of the { $clue } are all mines.
timmy-step-inside-safe = The { $first } needs { $mines } in the shared cells. The { $second } needs no more: the rest are safe.
timmy-step-pair-mines = The { $first } allows only { $mines } in the shared cells. The { $second } needs { $outside } more outside them.
timmy-step-overlap-safe = The { $first } fits only { $mines } in its unshared cells. { $taken ->
    [1] Its last mine completes
   *[other] Its last { $taken } complete
} the { $second }.
timmy-step-overlap-both = The { $first } needs mines in all its unshared cells and { $taken } shared. The { $second } needs no more.
timmy-step-others-fill = The other numbers must put { timmy-mines-title } beside the { $clue }. It needs no more, so the rest are safe.
timmy-step-others-overflow = The other numbers together need more than the { $clue } allows: { timmy-mines-title }. The rest lie outside it.
timmy-step-others-allow = The other numbers allow only { timmy-mines-title } in the shared cells. The { $clue } needs { $outside } more outside them.
timmy-step-fills-others = The { $clue } must put { timmy-mines-title } in the shared cells. The others need no more, so the rest are safe.
timmy-step-suppose-mine = Try a mine here and follow the numbers: the { $clue } gets too { $too_many ->
    [yes] many
   *[no] few
} mines. So the cell is safe.
timmy-step-suppose-safe = Try this cell as safe and follow the numbers: the { $clue } gets too { $too_many ->
    [yes] many
   *[no] few
} mines. So it is a mine.
timmy-step-all-found = { $grounds }, so every other cell is safe.
timmy-step-none-over = { timmy-mines-left } { $groups ->
    [1] This group needs
   *[other] These groups need
} { $mines }, so every other cell is safe.
timmy-step-only-mines = { $mines ->
    [one] { $mines } mine is left, and just { $mines } cell for it.
   *[other] { $mines } mines are left, and just { $mines } cells for them.
}
timmy-step-mines-over = { timmy-mines-left } { $groups ->
    [1] This group holds
   *[other] These groups hold
} only { $held }, so { $rest ->
    [1] the one other cell is a mine.
   *[other] the { $rest } other cells are mines.
}

timmy-unflagged = { $mines ->
    [one] { $mines } unflagged mine
   *[other] { $mines } unflagged mines
}
timmy-total-near = If { $goal } were a mine, no layout of the { timmy-unflagged } would fit { $numbers }. So { $goal } is safe.
timmy-total-far = It takes the { timmy-unflagged } to satisfy { $numbers }. None is left over, so { $goal } is safe.
timmy-total-mine = With no mine on { $goal }, there is no way to place the { timmy-unflagged } that fits { $numbers ->
    [0] the field
   *[other] { $numbers }
}.
timmy-why-known = { $at } has already been shown to be safe.
timmy-why-flagged = A flag has shown that { $at } is a mine.
timmy-why-unproved = { $at } has a risk of { $risk }. The faint mines show one layout that fits every number, with { timmy-mines-at }.
timmy-strict-limit = Strict takes a field of { $largest } at most
timmy-pencil-mine = mine
timmy-help-you = Tap a cell next to Timmy to step there, or a far one to walk to it. Sweep walks every cell beside a 0.
timmy-help-mine = A number counts the mines on the eight cells round it.
timmy-help-flag = A flag tests a cell with no risk: +2 on a mine, −1 if not. Press Flag and pick the cell, or right-click it. Timmy walks up to it first.
timmy-help-exit = The exit hides under one grass cell. Each new cell scores 1, and the exit 10 more.
timmy-buried = Buried hatch
timmy-buried-about = the exit is underground, and never under a mine. Signposts say how many steps away it is. You can dig only once.
timmy-dig = Dig
timmy-the-dig = the dig
timmy-signpost = signpost
timmy-signposts = signposts
timmy-nothing-buried = Nothing is buried in this field.
timmy-paved-over = This cell is paved, so the hatch is not here.
timmy-friends-first = Fetch your friends before you dig.
timmy-sign-says = This sign puts the hatch { steps } away.
timmy-mines-to-find = { $mines ->
    [one] { $mines } mine left
   *[other] { $mines } mines left
}
timmy-read-sign-at = The signpost at { $at } says { steps }.
timmy-unread-sign-at = The signpost at { $at } is unread.
timmy-to-signpost = A signpost stands at { $at }, so there is no mine there.
timmy-best-dig = Nothing in reach is certain. The best bet is to dig at { $site }, which is right { $chance } of the time.
timmy-hatch-by-counting = Every other cell that the signposts allow is a mine, so the hatch is at { $hatch }.
timmy-hatch-needs-room = { $mine ->
    [yes] If { $goal } were safe
   *[no] If { $goal } were a mine
}, mines would cover every cell that the signposts leave for the hatch.
timmy-step-rings = { $rings ->
    [0] Only one cell is not paved
    [1] The signpost’s ring has just one cell that is not paved
   *[other] Each signpost gives a ring. Just one cell is on every ring
}, so the hatch is there.
timmy-rings = Only { $hatch } is as far from { $posts } as the signs say, so the hatch is there.
timmy-step-mined-site = { $rings ->
    [0] { $sites } cells are not paved
    [1] The ring has { $sites } cells
   *[other] The rings share { $sites } cells
}. The hatch is never under a mine, so just one is left.
timmy-mined-site = The signs at { $posts } allow { $sites }. Mines rule out { $mined }, so the hatch is at { $hatch }.
timmy-why-dig-unproved = A dig here fails { $risk } of the time. The hatch could be at { $site }.
timmy-off-ring = The signpost at { $post } says { steps }, but { $at } is { $actual } away from it.
timmy-rescued-all = You have rescued every friend. Now you can dig.

# Hunt the Wumpus.

wumpus-title = Hunt the Wumpus
wumpus-pitch = Track a beast through a looping cave.
wumpus-wumpus = the Wumpus
wumpus-mark = Wumpus
wumpus-pit = pit
wumpus-pit-marks = pits
wumpus-bat = bat
wumpus-shoot = Shoot
wumpus-aim = Pick a room to shoot into. Miss with your last arrow and you are eaten.
wumpus-meter-arrows = Arrows
wumpus-meter-pits = Pits
wumpus-meter-bats = Bats
wumpus-bats = { $bats ->
    [one] { $bats } bat
   *[other] { $bats } bats
}
wumpus-range = Range { $range }
wumpus-cave-title = { $pits ->
    [one] { $pits } pit
   *[other] { $pits } pits
}
wumpus-restless = Restless
wumpus-restless-about = three arrows, and the Wumpus moves when you miss. A “?” then marks each blood clue that may be out of date.
wumpus-crooked = Crooked arrows
wumpus-crooked-about = steer an arrow through three rooms, over pits and bats, so that one shot covers several suspects.
wumpus-out-of-range = { $range ->
    [1] Your arrows fly only to the next room.
   *[other] Your arrows fly through { $range } rooms at most.
}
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
wumpus-lair-by-counting = { $moved ->
    [yes] Allowing for its moves
   *[no] Allowing for the pits
}, the clues in { $clues } put the Wumpus in { $lair }.
wumpus-safe-by-counting = { $moved ->
    [yes] With { wumpus-cave-title } and a Wumpus that moves after each miss
   *[no] With { wumpus-cave-title } and one Wumpus
}, the clues in { $clues } fit only if { $room } is safe.
wumpus-check-again = The Wumpus has moved, so check { $goal } again for blood.
wumpus-tame-bat = The bat in the next room is tame: it will set you down somewhere known, and leave.
wumpus-wild-bat = The bat in { $room } is awake, and a wild bat can drop you anywhere.
wumpus-stuck = No way leads to the Wumpus, so this cave cannot be won.
wumpus-best-bet = Nothing in reach is certain. The best bet is { $bet }.
wumpus-bet-shot = a shot into { $goal }, which hits { $chance } of the time
wumpus-bet-ride = a ride on the bat in { $goal }, which you survive { $chance } of the time
wumpus-bet-room = { $goal }, which you survive { $chance } of the time
wumpus-bet-unknown = { $goal }, at odds too tangled to count
wumpus-come-back = { $order }, and come back.
wumpus-deadly-by-counting = With { wumpus-cave-title } and one Wumpus, the clues in { $clues } fit only if { $room } holds one of them.
wumpus-ask-a-room = Pick a room, not a passage.
wumpus-why-explored = You have been in { $room }, and it is safe.
wumpus-why-unknown = There are too many layouts to count, so the odds on { $room } are unknown.
wumpus-why-unproved = { $room } has a risk of { $risk }.
wumpus-placement = The faint pieces show one layout that fits every clue: the Wumpus in { $wumpus }{ $pits ->
    [0] .
    [1] , and a pit in { $pits }.
   *[other] , and pits in { $pits }.
}
wumpus-strict-limit = Strict takes a charted cave of { $largest } at most, with one arrow and tame bats

# The captions of a proof's steps. They point at the picture, name no room, and take at most 100 characters.

wumpus-this-room = This room
wumpus-this-moss = This moss
wumpus-this-blood = this blood
wumpus-this-other-blood = this one
wumpus-both-bloods = both { $first } and { $second }
wumpus-all-bloods = all { $bloods } bloodstains
wumpus-step-no-moss = { $clues ->
    [1] { $room } has no moss, so there is no pit one passage away.
   *[other] These rooms have no moss, so there is no pit one passage away from them.
}
wumpus-step-no-blood = { $clues ->
    [1] { $room } has no blood, so the Wumpus is not within two rooms of it.
   *[other] These rooms have no blood, so the Wumpus is not within two rooms of them.
}
wumpus-step-no-blood-safe = { $room } has no blood, so the Wumpus is not within two rooms. The marked room is safe.
wumpus-step-last-way = { $moss } needs a pit one passage away. Only one way is left, so the pit is there.
wumpus-step-out-of-range = The Wumpus is within two rooms of { $blood }, so { $safe ->
    [yes] the room outside that range is safe.
   *[no] it is not in the room outside that range.
}
wumpus-step-cross = { $lairs ->
    [1] Only one room is left within two rooms of { $blood }, so the Wumpus is there.
   *[other] The Wumpus is within two rooms of { $blood }. So it is in one of these { $lairs }.
}
wumpus-step-only-room = { $lairs ->
    [1] Every other room is ruled out, so the Wumpus is here.
   *[other] Every other room is ruled out, so the Wumpus is in one of these.
}
wumpus-step-not-in-pit = The Wumpus never shares a room with a pit, so it is not { $pits ->
    [1] here.
   *[other] in these rooms.
}
wumpus-step-no-pit-in-lair = The Wumpus never shares a room with a pit, so there is no pit here.
wumpus-step-no-pits = { $safe ->
    [yes] This cave has no pits, so the marked room is safe.
   *[no] This cave has no pits.
}
wumpus-step-count-one = { $moss } has the cave's only pit next door, { $so }
wumpus-step-count = Each moss needs a different pit next door. The cave has only { $pits }, { $so }
wumpus-step-count-shared = To fit its moss, each group needs the pits shown. The cave has only { $pits }, { $so }
wumpus-step-none-left = { $safe ->
    [yes] so the marked room is safe.
   *[no] so none is left outside.
}

# The same steps in full, with the rooms named.

wumpus-no-moss = { $clue } has no moss, so there is no pit in { $rooms }, one passage away.
wumpus-no-blood = { $clue } has no blood, so the Wumpus is not in { $rooms }, within two rooms of it.
wumpus-last-way = The moss in { $clue } needs a pit, and the only way left leads to { $pit }, so the pit is there.
wumpus-far-from-blood = The Wumpus is within two rooms of the blood in { $clue }, and { $room } is farther than that.
wumpus-cross = { $lairs ->
    [1] { $lairs } is the only room left within two rooms of the blood in { $clues }, so the Wumpus is there.
   *[other] { $lairs } are the only rooms left within two rooms of the blood in { $clues }, so the Wumpus is in one of them.
}
wumpus-only-room = Every other room is ruled out, so the Wumpus is in { $lairs }.
wumpus-not-in-pit = The Wumpus never shares a room with a pit, so it is not in { $pits }.
wumpus-no-pit-in-lair = The Wumpus never shares a room with a pit, so { $lair } has none.
wumpus-pit-among = The moss in { $clue } needs a pit in { $sites }.
wumpus-pits-among = The moss in { $clues } needs { wumpus-cave-title } among { $sites }.
wumpus-every-pit = { $pits ->
    [0] The cave has no pits, so there is none in { $rooms }.
   *[other] That uses up the cave's { wumpus-cave-title }, so none is left for { $rooms }.
}
wumpus-so-safe = So { $room } is safe.

# Pencil marks and help.

wumpus-pencil-pit = pit
wumpus-pencil-wumpus = Wumpus
wumpus-help-you = Four passages leave each room. They bend, and wrap round the edges. Tap a ringed room to walk there.
wumpus-help-blood = Blood means that the Wumpus is one or two rooms away.
wumpus-help-moss = Moss means that a deadly pit is one room away.
wumpus-help-bat = A bat wakes on your first visit, and carries you off on the next.
wumpus-help-wumpus = When you are next to the Wumpus, press Shoot and pick its room. Miss with your last arrow and it eats you.
wumpus-grotto = Grotto
wumpus-grotto-about = a cave with rock in it and all round it. No passage bends or wraps, so the clues are the hard part.
wumpus-rock-in-way = That way is solid rock.
wumpus-step-dead-end = { $moss } needs a pit next door. The other sides are rock or pit-free, so the pit is here.
wumpus-step-detour-out = The walk round the rock from { $blood } is more than two rooms, so this room { $safe ->
    [yes] is safe
   *[no] has no Wumpus
}.
wumpus-step-detour = Blood does not cross rock. Only one room is within two of { $blood }: the lair.

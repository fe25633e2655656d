# Hunt the Wumpus.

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
wumpus-restless-about = three arrows, and the Wumpus moves when you miss. A “?” then marks each room whose blood is stale.
wumpus-crooked = Crooked arrows
wumpus-crooked-about = steer an arrow through three rooms, over pits and bats, so that one shot covers several suspects.
wumpus-out-of-range = { $range ->
    [1] Your arrows fly only to the next room.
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
    [1] has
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
    [1] , and a pit in { $pits }.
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

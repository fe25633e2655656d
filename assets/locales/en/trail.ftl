# The Trail's boards and chapters. Cell names such as B1 must stay as they are.

trail-bugs-title = { $number ->
   *[1] Head on
    [2] Take cover
    [3] Cornered
    [4] All together
    [5] Hold your nerve
    [6] The snug
    [7] Odd one out
    [8] Pile-up
    [9] One good puff
    [10] Not so fast
    [11] Into the swarm
    [12] Spend it early
    [13] There and back
    [14] Double crash
    [15] Two shelters
    [16] Tailgater
    [17] Heave ho
    [18] Moving house
    [19] Rush hour
    [20] The last stand
}

trail-bugs-idea = { $number ->
   *[1] After each of your moves, every bug steps toward you. Tap or click yourself to stay, and let these two collide.
    [2] A crash leaves rubble, which stops any bug that walks into it. Tap or click a cell next to you to hide behind it.
    [3] Bugs can reach the hatched cells, so keep off them. Cornered? Press Spray. It works just once.
    [4] Now all together. If you are stuck, Hint helps. Teleport escapes too, but it may land you beside a bug.
    [5] Running is not always the answer. Sometimes you are standing in just the right place.
    [6] A heap of rubble is no use from this side. For once, a corner is the safest place to be.
    [7] Three bugs, and nowhere to hide. Two of them will have to build you a shelter.
    [8] Three bugs can crash on one cell. Then get their heap between you and the fourth.
    [9] You could spray right now. But the can works only once, so wait until it will catch all three.
    [10] A crash is yours for the taking, but it would leave its heap in the wrong place.
    [11] The shelter you need will be built on their side of the board. Go and meet them.
    [12] The can is not only for emergencies. One bug here spoils every plan.
    [13] You cannot stay where you are, yet you will need this very spot. No teleports here.
    [14] One step can cause two crashes at once. Then make good use of the rubble. No teleports here.
    [15] One heap will not stop them all. Duck behind it, then come out and build another. No teleports here.
    [16] A fast bug takes two steps a turn, and never looks where it is going. Put a slow one in its way.
    [17] Now you can push: step into rubble and it slides one cell on, flattening any bug that is there.
    [18] A good heap in a bad place. Push it to where the bugs are about to be.
    [19] Two fast bugs, and no rubble yet. Let their hurry make you a heap, then push it where you need it.
    [20] Seven bugs, one can and not a stone to hide behind. You will need every trick you know, pushing too.
}

trail-bugs-chapter = { $chapter ->
   *[1] First steps
    [2] Rubble craft
    [3] Cool heads
    [4] Speed and muscle
}

trail-bugs-ending = The last bug is down, and the dust settles on a very quiet board. You came here running, and you leave with the whole swarm dancing to your steps.

trail-timmy-title = { $number ->
   *[1] In the long grass
    [2] The first mine
    [3] Plant a flag
    [4] Two ones
    [5] A tight squeeze
    [6] Along the edge
    [7] One, two, one
    [8] The twins
    [9] What is left
    [10] Count them all
    [11] Stepping stones
    [12] Across the gap
    [13] So near
    [14] Thick and thin
    [15] Three’s company
    [16] Friendly faces
    [17] Nobody left behind
    [18] The lookout
    [19] Search party
    [20] Everyone home
}

trail-timmy-idea = { $number ->
   *[1] The exit hides in the grass. A 0 means no mine touches that cell. Tap or click the cells next to Timmy to search them.
    [2] B1 shows 1 and touches just one grass cell, so C1 is a mine. Walk round it and search the rest.
    [3] B1 must be a mine. Press Flag, then pick it: +2 on a mine, −1 if not. Now B2 has its one mine, so go on past.
    [4] B1 has its one mine in C1 or C2. Timmy’s own cell shows 1 and touches both. So what about C3? Hint will help.
    [5] The mines look like a wall, but Timmy is slim. He can slip between two that touch only at a corner.
    [6] A 1 at the edge touches few cells. If the next 1 touches all of those too, its other cells are safe.
    [7] There is just one way to put mines beside a 1, a 2 and a 1 in a row. Find it, and you will soon need it again.
    [8] One, two, two, one. Each 2 needs a mine that the 1 beside it cannot touch.
    [9] Subtract the mines you have found from each number. What is left may be a pattern you know.
    [10] When the numbers have no more to say, remember that this field holds just three mines.
    [11] One safe cell is enough. Compare its number with the one beside it, and you will find the next.
    [12] Two numbers need not stand side by side to share a mine.
    [13] The exit is close by, but the way to prove it safe is long. Here a step that is not proved loses.
    [14] Bigger numbers share mines just as 1s do. Work out how many. No guessing.
    [15] Two numbers are not always enough. Imagine a mine in a cell, and see if three can all agree. No guessing.
    [16] The exit stays shut until you reach both friends. A friend never stands on a mine, and that is a clue.
    [17] You may find the exit early. Remember where it is, and go back for your friends.
    [18] A friend stands where no number could send you. Go and see how things look from there.
    [19] Three friends, and only one number to start from. Visit the nearest friend for a second.
    [20] Four friends, eight mines and all that you have learned. Bring everyone home.
}

trail-timmy-chapter = { $chapter ->
   *[1] Into the field
    [2] Patterns
    [3] Deep grass
    [4] To the rescue
}

trail-timmy-ending = Timmy shuts the gate behind him, with every friend safe and grass in his socks. You brought them all home, one careful step at a time.

trail-wumpus-title = { $number ->
   *[1] First blood
    [2] Twists and turns
    [3] Mind the moss
    [4] Light sleeper
    [5] Round the back
    [6] Two witnesses
    [7] Two drops
    [8] Too far to bite
    [9] The scenic route
    [10] No room to share
    [11] Do not disturb
    [12] The only pit
    [13] Two and no more
    [14] The red thread
    [15] Green all round
    [16] Out of reach
    [17] Either way
    [18] Three in a row
    [19] Joining the dots
    [20] The last arrow
}

trail-wumpus-idea = { $number ->
   *[1] Tap or click a ringed room to walk. Blood means the Wumpus is within two rooms. From next door, press Shoot and pick it.
    [2] Passages bend, and wrap round the edges. The coloured trails show where each exit leads. Stuck? Hint will help.
    [3] Moss means a pit is next door. From a room with no moss and no blood, every step is safe.
    [4] A bat wakes when you first walk in, and carries you off the next time. Miss with your one arrow and you are eaten.
    [5] The cave has no outer wall. An arrow can leave by one side and come in at the other.
    [6] No moss means no pit next door. No blood means no Wumpus within two rooms. Ask a different room about each.
    [7] You will find very little blood. The rooms that have none tell you the rest.
    [8] The Wumpus is within two rooms of every drop of blood. A room too far from any one drop cannot hold it.
    [9] Next door can be a long way off. Your arrow will follow a passage round every bend.
    [10] The blood leaves two suspects. But the Wumpus never sleeps in a pit.
    [11] A bat roosts in a room that you need. Go in: if it carries you off later, it drops you somewhere you have been.
    [12] This cave has just one pit. All the moss you see must come from it.
    [13] Only two pits. If two mossy rooms cannot share one, there is none to spare. Here a move that is not proved loses.
    [14] No pits, and blood at every turn. Each new room rules out a little more. No guessing.
    [15] Only three pits. Find three mossy rooms that each need their own, and there is none to spare. No guessing.
    [16] This arrow flies two rooms, even over pits. Press Shoot, pick each room in turn, then pick the last again.
    [17] You may never learn which of two rooms holds the Wumpus. Send your arrow through both.
    [18] Three rooms could hold the Wumpus, and your arrow flies three. Find the place to stand.
    [19] The rooms it could be in are far apart. Your arrow flies four rooms, and it will need them all.
    [20] Count the pits, follow the blood, and thread one arrow through five rooms. Make it a good one.
}

trail-wumpus-chapter = { $chapter ->
   *[1] Into the dark
    [2] Reading the signs
    [3] The deep cave
    [4] Crooked arrows
}

trail-wumpus-ending = The last arrow has found its mark, and the cave is still. Climb up into the daylight, hunter: you have learned to see in the dark.

## The map, and a board at the table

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
trail-board = Trail { $number }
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
trail-real-game = Play a full game
trail-boast = { name }, the { $game } Trail: { $title }
trail-skip = Skip to a full game

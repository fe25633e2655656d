# The Trail's boards and chapters. An idea has three lines of a small phone, which is about 100 letters.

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
    [21] The first wall
    [22] Hold still
    [23] No hurry
    [24] Round the block
    [25] Two by two
    [26] Speed bump
    [27] Special delivery
    [28] Last orders
    [29] Waiting room
    [30] The walled garden
}

trail-bugs-idea = { $number ->
   *[1] Tap yourself to stay put, and let the bugs crash.
    [2] Rubble stops any bug that runs into it. Tap a cell next to you to take cover, then stay put.
    [3] Nowhere to run! Spray gets every bug next to you, but it works only once.
    [4] Make them crash, and spray what is left. Using Hint or Undo costs two stars.
    [5] Must you run? Press and hold a cell, even your own, to see what the bugs would do.
    [6] For once, a corner is the safest place. Par is the fewest moves that win.
    [7] Three bugs, and nowhere to hide. Two of them will have to build you a shelter.
    [8] Three bugs can crash on one cell. Then put their heap between you and the fourth.
    [9] Your one spray must catch all three. Save it until they are all next to you.
    [10] The first crash on offer is a trap. Once you have cover, “Wait it out” stays put for you.
    [11] Go and meet them: your shelter is on their side. Teleport is a gamble that you never need.
    [12] The spray is not only for emergencies. One bug here spoils every plan.
    [13] You cannot stay, yet you will need this very spot. No teleports here.
    [14] One step can cause two crashes. Make good use of the rubble. No teleports here.
    [15] Duck behind the heap, then come out and build another. No teleports here.
    [16] A fast bug takes two steps a turn, and never looks ahead. Put a slow one in its way.
    [17] Now you can push! Step into rubble and it slides on, flattening any bug behind it.
    [18] A good heap in a bad place. Push it to where the bugs are about to be.
    [19] Let the fast bugs’ hurry make you a heap, then push it where you need it.
    [20] Seven bugs, one spray and no cover. You will need every trick, pushing too.
    [21] A blocked bug slides along the wall, toward you. Hold a cell to see where each one would go.
    [22] Straight behind a wall, a bug is stuck. Keep it there until the other one catches up.
    [23] One of them is going nowhere. Let the other come.
    [24] Take them for a walk.
    [25] Four bugs, two crashes. The walls can arrange both.
    [26] A wall stops a fast bug just as well.
    [27] You can push here. The heap is no use where it lies.
    [28] The shortest win keeps the spray for last.
    [29] Keep some of them waiting while you deal with the others.
    [30] Fast bugs, a spray and a push. You can slip between two walls, corner to corner.
}

trail-bugs-chapter = { $chapter ->
   *[1] First steps
    [2] Rubble craft
    [3] Cool heads
    [4] Speed and muscle
    [5] Walls
    [6] The old town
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
    [21] X marks the spot
    [22] Third opinion
    [23] Not under a mine
    [24] Leap of faith
    [25] A lone signpost
    [26] Crossed out
    [27] A friend in need
    [28] Six and no more
    [29] All hands
    [30] The last hatch
}

trail-timmy-idea = { $number ->
   *[1] The exit is hidden on the far right, so tap the grass there.
    [2] A number counts the mines that touch its cell. Walk round the mine, and search the grass beyond.
    [3] Timmy’s 1 touches just one grass cell, so that is a mine. Press Flag, then tap it.
    [4] Two 1s can share one mine. Hold a number to see what it touches. A Hint costs two stars.
    [5] Sweep searches the plainly safe grass for you. Then slip between two mines, corner to corner.
    [6] A 1 at the edge touches few cells. If the next 1 touches them all, its other cells are safe.
    [7] Mines fit beside a 1, 2, 1 in just one way. Hold a grass cell to pencil in what you find.
    [8] One, two, two, one. Each 2 needs a mine that the 1 beside it cannot touch.
    [9] Subtract the mines you have found from each number. What is left may be a pattern you know.
    [10] When the numbers have no more to say, remember: this field holds just three mines.
    [11] One safe cell is enough. Compare its number with its neighbour’s to find the next.
    [12] Two numbers need not stand side by side to share a mine.
    [13] The exit is close, but the proof is long. Here a guess loses, even a lucky one.
    [14] Bigger numbers share mines just as 1s do. Work out how many. A guess loses.
    [15] Imagine a mine in a cell, and see if three numbers can all agree. A guess loses.
    [16] Reach both friends to open the exit. A friend never stands on a mine, and that is a clue.
    [17] You may find the exit early. It will wait while you go back for your friends.
    [18] No number proves your friend’s cell safe, but it is. Go and read its number.
    [19] Three friends, and one number to start from. Visit the nearest friend to get another.
    [20] Four friends, eight mines and all that you have learned. Bring everyone home.
    [21] The exit is a buried hatch. A sign counts the steps to it, diagonals too. Read both, then dig.
    [22] Two signposts are not enough here. Hold one to see its ring again.
    [23] No third signpost this time. But the hatch is never under a mine.
    [24] When the numbers cannot tell two cells apart, the signposts may.
    [25] It gives one ring. The mines must do the rest.
    [26] It takes two numbers to rule out one of the places to dig.
    [27] Fetch your friend before you dig. Friends and signposts never stand on mines.
    [28] Six mines. Keep count.
    [29] Two friends, two signposts and one dig.
    [30] Eight mines. When nothing else works, suppose.
}

trail-timmy-chapter = { $chapter ->
   *[1] Into the field
    [2] Patterns
    [3] Deep grass
    [4] To the rescue
    [5] The buried hatch
    [6] Treasure hunt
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
    [21] Solid rock
    [22] Near and far
    [23] Hemmed in
    [24] One pit, many mosses
    [25] The narrows
    [26] Round the corner
    [27] The other side
    [28] Bank shot
    [29] Between two pits
    [30] The heart of the mountain
}

trail-wumpus-idea = { $number ->
   *[1] Tap a ringed room, and look for blood.
    [2] Passages bend, and wrap round the edges. Follow the colours. A Hint costs two stars.
    [3] Moss means a pit next door. Press and hold a room to see what its clue covers, or to mark it.
    [4] Wake a bat, and next time it carries you off. And aim well: one miss, and you are dinner.
    [5] The cave has no outer wall. An arrow can leave by one side and come in at the other.
    [6] No moss, no pit next door. No blood, no Wumpus within two. Combine the clues of two rooms.
    [7] You will find very little blood. The rooms that have none tell you the rest.
    [8] The Wumpus is within two rooms of every drop. A room too far from any one cannot hold it.
    [9] Next door can be a long way off. Your arrow follows a passage round every bend.
    [10] The blood leaves two suspects. But the Wumpus never sleeps in a pit.
    [11] You need the bat’s room, so go in. This bat will drop you where you have already been.
    [12] This cave has just one pit. All the moss you see must come from it.
    [13] Only two pits, and two mossy rooms each need their own. Here a guess loses, even a lucky one.
    [14] No pits, and blood at every turn. Each room rules out a little more. A guess loses.
    [15] Find three mossy rooms that each need their own pit, and none is left over. A guess loses.
    [16] This arrow flies two rooms, even over pits. Press Shoot, tap each room in turn, and loose it.
    [17] You may never learn which of two rooms holds the Wumpus. Send your arrow through both.
    [18] Three rooms could hold the Wumpus, and your arrow flies three. Find the place to stand.
    [19] The suspects are far apart. Your arrow flies four rooms, and it will need them all.
    [20] Count the pits, follow the blood, and thread one arrow through five rooms. Make it a good one.
    [21] This cave is walled in by rock, so no passage leaves the edge. Clues do not pass through rock.
    [22] Blood spreads two rooms, by the way that you would walk.
    [23] There is one pit. Moss beside rock leaves few places for it.
    [24] All the moss that you find here comes from a single pit.
    [25] Two pits. You can find safe rooms without locating both.
    [26] The blood leaves two suspects. One of them is a pit.
    [27] One pit, and a rock with a long way round it.
    [28] Your arrow flies through three rooms here, and it can turn.
    [29] Count the pits, and count the way round the rock.
    [30] Three pits, and an arrow that flies two rooms. Every way on must be earned.
}

trail-wumpus-chapter = { $chapter ->
   *[1] Into the dark
    [2] Reading the signs
    [3] The deep cave
    [4] Crooked arrows
    [5] Grottoes
    [6] Deep down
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
trail-finish = To the end of the Trail
trail-map = Map
trail-real-game = Play a full game
trail-boast = { name }, the { $game } Trail: { $title }
trail-skip = Skip to a full game
trail-first-move = { $game ->
   *[bugs] They run straight at you.
    [timmy] His 0 means that no mine is next to him.
    [wumpus] Blood means the Wumpus is one or two steps away. Work out its room, and shoot from next door.
}
trail-wraps = The cave wraps round at its edges.
trail-flagged = Yes, a mine! Each 1 now has its mine, so the other grass beside it is safe.
trail-ready = You know enough for a full game. Or stay on the Trail!
trail-full-game = Full game

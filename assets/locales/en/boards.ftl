# Game codes, board files, and boards from other programs.

## Codes and board files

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
    [one] { $cells } cell
   *[other] { $cells } cells
} and the first has { $width }
board-too-large = the board is too large. The largest for { $game } is { $largest }
board-lacks = the board has no { $name } ({ $mark })
board-too-many = { $most ->
    [1] a second { $name } ({ $mark }) at { $at }
   *[other] more than { $most } { $name } ({ $mark })
}
mark-hero = hero
file-unreadable = That file could not be read.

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

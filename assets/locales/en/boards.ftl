# Game codes, board files, and boards from other programs.

## Codes and board files

source-too-long = That is over 64 KiB, far too long for a game code or a board file.
source-empty = There is nothing to open: the text is empty.
source-not-text = That is a picture, a document or another file that is not plain text. Type the board as text, with * for a mine and a dot for an empty cell, or save it as a text or CSV file.
code-none = That is not a game code, a link to one or a board file. Its start may be missing.
code-cut = This game code is cut short. Copy the whole of it and try again.
code-altered = This game code has been altered: it fails its checksum.
code-newer = This game code is from a newer version of Misstep. Reload or update to open it.
code-move-after-end = Move { $number } of this code comes after the end of the game.
code-move-refused = Move { $number } of this code is refused. { $refusal }
board-no-name = No line names the game. A board file starts with { $games }.
board-line = Line { $line }: { $cause }.
board-no-rows = no rows follow the game's name
board-second = a second board starts here. Open one at a time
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

posted-unknown = That is in no form that Misstep reads. It reads a minefield with * for each mine, an MBF or RAWVF file, a screen of robots, or a board file, which starts with { $games } on a line of its own.
posted-needs-import = That is a board from another program. Turn it into a board file with misstep import.
posted-too-large = That board is { $width }×{ $height }, which is too large. The largest for { $game } is { $largest }.
posted-broken-frame = the frame is broken here. Each row needs a | under each corner, and all its spaces
posted-open-frame = the frame has no bottom edge, so rows may be missing. Copy the whole of it
posted-spaces = That could mean two things: the spaces may be empty cells, or may only keep the cells apart. Write a dot for each empty cell.
posted-mine-sign = { $sign } is not a sign of a minefield. Write * for each mine, and a dot or its number for every other cell
posted-no-mines = That looks like a minefield, but it has no *. Write * for each mine, and a dot or its number for every other cell.
posted-wrong-number = { $at } shows { $number }, but the mines next to it number { $mines }
posted-wrong-size = the size is given as { $one } by { $other }, but the field that follows is { $found }
posted-wrong-count = the count of mines is given as { $stated }, but the field that follows has { $drawn }
posted-two-fields = a blank line seems to start a second minefield here. Open one at a time, or remove the line
posted-no-room = That minefield has no room for both a start and an exit.
posted-odd-hex = That looks like an MBF minefield in hex, but its digits are not all in pairs.
posted-mbf-header = That looks like hex, but it does not start as an MBF minefield does: with a width, a height and a count of mines that fit.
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

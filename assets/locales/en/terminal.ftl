# What only the terminal says.

## The play screen

terminal-welcome = Misstep: three grid games where you never have to lose to luck.
terminal-choose = Press 1, 2 or 3. Esc quits.
terminal-title = { $game } ({ $name })
terminal-ended = { $won ->
    [yes] You won.
   *[no] You lost.
}
terminal-legend = { $game ->
   *[bugs] @ you   b bug   f fast bug   x rubble   ! in a bug's reach
    [timmy] @ you   . unknown   F flagged mine   * mine   e exit   r friend
    [wumpus] @ you  . dark  o explored  " moss  ! blood  ? stale  b bat  p pit  w Wumpus
}
terminal-keys = ? keys   g hint   Backspace undo   Esc quit
terminal-keys-over = Enter next   g review   Backspace undo   Esc quit
terminal-keys-next = Enter: { $next }   Esc quit
terminal-keys-puzzle = Step keys move, Enter picks a cell   g hint   Esc quit
terminal-come-back = Come back to this with: misstep play { $address }
terminal-confirm = { $order }? Press Enter to do it. If you meant to walk, Caps Lock is on.
terminal-not-confirmed = Nothing was done.
terminal-too-small = This terminal is too small for the board.
terminal-goodbye = Pick this game up again with: misstep play { $code }
terminal-yes-or-no = { $holds ->
    [yes] yes
   *[no] no
}
terminal-measure = { $name ->
   *[fair] Fair
    [par] Par
    [drift] Drift
    [greed_wins] Greed wins
    [insights] Insights
    [counting] Counting
}: { $value }
terminal-unknown = unknown
terminal-grade = { $grade ->
    [blunder] blunder
    [needless-risk] needless-risk
    [forced-risk] forced-risk
    [sound] sound
   *[unknown] unknown
}
terminal-step = { $number }. { $technique }: { $spoken }
terminal-hint =
    { $why }
    Move: { $word }
    Look at: { $cells }
    Risk: { $risks }
terminal-help =
    Step      y u i     q w e     arrows, or the numpad
              h   k     a   d
              n m ,     z x c     s is south too

    Bugs      j or Space stays, v waits it out, r sprays, t teleports, ; teleports safely
    Timmy     Shift and a step key flags, as does f and then a step key; Space sweeps
    Wumpus    f and then a step key shoots, as does Shift, a step key and Enter.
              A crooked arrow takes more step keys, and then Enter

    g         hint (again for more); after the end, the review: h and k step through it
    b         why not here? Then a step key; after a Strict loss, the other layout
    {"."}         pencil marks, by step keys or on the cell being read out
    o, l, p   show the odds; describe the surroundings; read out cells
    Backspace undo, as does Ctrl+Z; Ctrl+Y redoes
    Enter     the next round or a new game, once this one has ended
    Esc       back, or quit; Ctrl+C quits

## The command line

cli-command = { $command ->
   *[play] Play in the terminal, one key a move, or from move words when piped
    [deal] Print the codes of new games, one a line
    [export] Print the starting position, secrets included, as a board file
    [show] Print what the player sees
    [hint] Print the coach's advice
    [review] Grade the moves, and name the misstep
    [why] Say whether a cell is safe or a move wins, and why
    [rate] Measure how deep the starting position is
    [puzzle] Print proved puzzles near a rating, a JSON object a line
    [trail] Print the boards of a game's Trail, a JSON object a line
    [daily] Print the codes of a day's three boards
    [import] Print a minefield, an MBF file or a screen of robots as a board file
}
cli-after-help = SOURCE is a game code, a link, a board file, or - for standard input.
cli-source = A code, a link, a board file, or - for standard input
cli-game-or-source = bugs, timmy or wumpus; daily, puzzles or trail; or a code, a link or a board file
cli-game = The game
cli-lang = The language of the games and the coach
cli-rating = How hard, from 600 to 2400
cli-date = A day such as 2026-12-25, or else today
cli-file = A file, or - for standard input
cli-count = How many different ones to print
cli-moves = Moves to make first, such as "ne stay spray teleport flag-s shoot-e"
cli-json = Print JSON
cli-level = The level, which is easy unless given. Bugs starts at round 1, 3 or 5
cli-classic = A plain random deal, which may take luck to win
cli-strict = A Fair game in which luck cannot help either
cli-about = A cell such as C4, or a move such as ne
cli-bad-about = { $about } is neither a cell of this board nor a move.
cli-seed = The same seed deals the same games
cli-option = { $game }: { $about }
cli-sizes = { $names }, or a size from { $smallest } to { $largest }
cli-bad-size = --size takes { $expected }.
cli-other-game = --{ $flag } is for { $game } only.
cli-flags-need-game = Set-up flags go with bugs, timmy or wumpus. A code or a file has its own set-up.
cli-bad-move = Move { $number }: { $refusal }
cli-move-refused = Move { $number } ({ $word }) is refused. { $refusal }
cli-cannot-read = Cannot read { $name }: { $cause }.
cli-game-not-position = { $game } is a game, not a position. Get a code with: misstep deal { $game }
cli-no-such-source = { $name } is neither a file nor a whole game code.
cli-place-in-browser = That link names no one game. Use a link with a code or a date in it.
terminal-more-legend = { $game ->
   *[bugs] # wall
    [timmy] p signpost   >3 steps to the hatch   = paved, so no hatch
    [wumpus] # rock
}
cli-theme = Only puzzles of one technique, such as overlap
cli-no-such-theme = { $word } is not a technique of that game. It has: { $themes }.

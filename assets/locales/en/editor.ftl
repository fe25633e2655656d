# The editor.

edit-name = Editor
edit-welcome = Pick a piece below, then a cell. For the size, options, title or another game, press Board.
edit-keys = The arrows pick a cell, and Enter paints it. Typing a piece’s mark paints that piece.
edit-empty = empty
edit-mapped = mapped safe cell
edit-slash = bend from west to north
edit-backslash = bend from west to south
edit-cell = { $at }: { $mark }.
edit-brush = Painting: { $mark }.
edit-unsound = That change was not made, since after it { $cause }.
edit-checking = Checking…
edit-verdict = { $fairness ->
    [fair] Fair.
    [with-flags] Unfair: it takes a flag to test a cell.
    [needs-luck] { $game ->
        [bugs] Unfair: it cannot be won without a teleport.
       *[other] Unfair: it forces a guess.
    }
    [impossible] Impossible: it cannot be won.
   *[unknown] Too large to tell whether it is fair.
}
edit-par = { $exact ->
    [yes] Par { $par }.
   *[no] Par { $par } or less.
}
edit-insights = { $insights ->
    [one] { $insights } insight.
   *[other] { $insights } insights.
}
edit-show-guess = { $shown ->
    [yes] Back to the board
   *[no] Show where luck is needed
}
edit-guess = This is as far as sure moves go. From { $at }, only luck leads on.
edit-trial = You are trying out your board.
edit-go-back = Back to the editor
edit-back = Back in the editor.
edit-board = Board
edit-title = Title
edit-options = Options
edit-key = { $key ->
   *[spray] A spray can
    [round] Round
    [score] Score at the start
    [push] Rubble can be pushed
    [safe] Safe teleports
    [flags] Flags
    [arrows] Arrows
    [bats] Bats
    [sight] Sight
    [range] Rooms that an arrow flies through
    [wrap] Passages wrap round the edges
    [seed] A number that decides all chance
    [strict] Strict
}
edit-value = { $word ->
   *[tame] Tame
    [wild] Wild
    [charted] Charted
    [uncharted] Uncharted
    [blindfold] Blindfold
}
edit-send = Send as a link
edit-new = New board
edit-drafts = Your other drafts
edit-untitled = Untitled
edit-no-such-draft = That draft is not in this browser. To pass on a board, use Board, and then Send as a link.
edit-too-much-for-strict = That change was not made. { $cause }.

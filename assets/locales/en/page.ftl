# The page: the home screen, the game screen and the dialogs.

page-needs-scripts = Misstep needs JavaScript and WebAssembly.
page-loading = Loading Misstep…
page-failed = Misstep has stumbled
page-unsupported = Misstep needs WebAssembly, which this browser lacks or has turned off.
page-outdated = This browser is too old for Misstep, which needs Safari or iOS 16, Chrome 108, Firefox 121, or later.
page-slow = This is taking a long time. Check your connection.
page-new-release = A new version is ready. Switch to it
page-language-failed = { settings-language-failed } If that does not help, reload the page: Misstep may have been updated.
page-unloaded = Misstep could not be loaded. Check your connection.
page-crashed = Something went wrong inside Misstep. Your game was saved after its last move.
page-failed-game = This code opens the game that you were playing:
page-reload = Reload
page-title = { $game } · { name }
page-notices = Notices
page-dismiss = Dismiss
page-close = Close
page-home = Home
page-more = More
page-board = Board
page-pad = Direction pad
page-graded-moves = Graded moves
page-graded-move = Move { $text }, { $grade }
page-daily = Daily { $date }
page-caught-up = You played on elsewhere. This game has caught up.
page-thinking = Thinking…
page-skip-reasons = Skip to the move
page-offer-level = Too easy? Try { $level }
page-show-move = First move
page-step-by-step = Step by step
page-take-over = Take over
page-review = Review
page-share = Share
page-retry = Try again from here
page-try-again = Try again
page-watch = Watch the solution
page-edit = Edit this board
page-done = Done
page-replay = Play the moves
page-previous-move = Previous move
page-next-move = Next move
next-leave-daily = Leave the daily
next-daily = Next board: { $game }
next-day-result = See the day’s result
next-again = Play again
next-round = Next round
next-run = New run
home-play = Play
home-continue = Continue
home-shared = Continue the shared game
home-daily = Daily
home-trail = Trail
home-puzzles = Puzzles
home-boards-left = { $left ->
    [0] Played
    [one] { $left } board
   *[other] { $left } boards
}
home-streak = Streak { $streak }
home-streak-kept = Streak { $streak } ✓
home-won-of = { $won ->
    [0] { $of } boards
   *[other] { $won } won
}
home-back-up = Your progress is only in this browser. Save a backup
home-unrated = No rating yet
home-rating = Rating { $rating }
home-missteps = { $due ->
    [one] { $due } misstep
   *[other] { $due } missteps
}
menu-title = Menu
menu-start-over = Start over
menu-editor = Make a board
menu-open = Open a code or file
new-title = New game
new-level = Level
new-board = Board
new-choice = { $name }, { $detail }
new-custom = Custom
new-columns = Columns, { $least } to { $most }
new-rows = Rows, { $least } to { $most }
new-mode = Deal
new-fair = Fair: no luck needed
new-classic = Classic: plain random
new-strict = Strict: luck cannot help you either
new-expert = { $game ->
   *[bugs] Ten long rounds, where grabbing the quickest crash never wins.
    [timmy] Fields where you must combine clues at least four times.
    [wumpus] Caves where the pits must be counted.
}
new-twists = { $chosen ->
    [0] Twists
   *[other] Twists: { $chosen }
}
new-keeps-game = A game in progress stays in Your games.
new-start = Start
help-title = How to play
help-modes = A Fair game can always be won with no luck, and Hint shows how. A Classic game is plain random.
help-expert = Expert, in New game, deals only boards that take deep reasoning, and is always Strict. In Strict, a tap that could be a guess waits for a second one.
help-stars = A win earns a star, and a second with no help. The third is for { $game ->
    [bugs] par with no teleport.
    [timmy] never taking a risk or wasting a flag.
   *[other] never taking a risk.
}
help-library = Every game is saved as you play. Your games, in the home screen’s menu, resumes or reviews any of them.
help-every-day = The home screen has more. The Trail teaches one idea a board. The daily is three boards, the same for everyone. Puzzles follow your rating, and bring back your own missteps. To make your own board, open the home screen’s menu.
help-lesson = Learn on the Trail
help-keys = Keys
help-own-key = { $key }: { $job }.
help-step-keys = The arrows and the numpad step too, and Home, End, Page Up and Page Down go diagonally.
help-shift = Shift with a step: { $job }.
help-space = Space: { $job }.
help-other-keys = Backspace or Ctrl+Z undoes, Shift+Ctrl+Z redoes, and Enter starts the next game. F1 opens this help. The Hint key shows a hint’s next step. With Shift, it goes back. Look describes your surroundings. Explore reads out cells without moving you.
settings-title = Settings
settings-theme = Theme
settings-theme-name = { $theme ->
   *[system] Match the system
    [light] Light
    [dark] Dark
}
settings-language = Language
settings-browser-language = Match the browser
settings-translated = Languages other than English are model-translated.
settings-language-failed = That language could not be loaded. Check your connection.
settings-pad = Direction pad
settings-sound = Sound
settings-guard = Guard: hold back a step into a bug’s reach
settings-pause = Pause a walk before a step into the unknown
settings-letters = Play with letter keys
settings-change-keys = Change keys
settings-reset-keys = Reset keys
settings-press-key = Press a key
settings-no-key = none
settings-fixed-key = That key has a fixed job. Pick another.
settings-key-set = { $job } is now { $key }.
settings-key-taken = { $job } is now { $key }, taken from { $former }.
settings-backup = Your games, results and settings
settings-backup-about = They are kept only in this browser. A file carries them to another, or to an installed app.
settings-export = Export to a file
settings-import = Import a file
boast-heading = { name } { $date }: { $game }
boast-game = { name }: { $game }
boast-outcome = { $won ->
    [yes] Won in { moves }
   *[no] Lost after { moves }
}
boast-result = { $helped ->
    [yes] { boast-outcome }, with help
   *[no] { boast-outcome }
}
share-challenge = Challenge a friend
share-replay = Share replay
share-result = Share your result
share-replay-instead = Share replay instead
share-send = Send this to a friend
share-copy = Copy
share-shared = Shared.
share-copied = Copied.
share-by-hand = Copy the text above to share it.
open-title = Open a game
open-paste = Paste a code, a link, a board, a minefield or a screen of robots, or drop a file here
open-button = Open
open-pick = Pick a file
page-board-steps = Arrow keys step.
page-board-look = { $key } describes your surroundings.
page-board-explore = { $key } explores the cells.
page-board-hint = { $key } gives a hint.
page-board-help = F1 lists every key.
menu-game = This game
menu-coach = Help with it
menu-puzzle = This puzzle
menu-records = Your records
menu-boards = Boards
new-continue = { $fair ->
    [yes] Continue your Fair game
   *[no] Continue your Classic game
}
settings-coordinates = Always show coordinates
help-by-position = Keys go by their position. The letters are those of a US keyboard, and yours may be printed differently.
help-more = Modes, twists and the rest
help-hold = { $game ->
    [bugs] Hold a cell next to you to see what that move would set off, and to ask Why? about it. Asking counts as help.
   *[other] Hold any cell to open its card. It shades the cells that a clue covers. There you can add a note, or press “Why?”. Only “Why?” counts as help.
}
help-guard = A move that you have been shown to be deadly is held back once. Make it again if you mean it.
help-pause = A long walk pauses before a step into the unknown. You can turn that off in Settings.
settings-times = Show how long a daily took

# Saved data, backups, Your games and the statistics.

records-reading = Reading your games…
stats-empty = Finish a game, and its result will show here.
stats-recent = Recent games
stats-game = Game
stats-played = Played
stats-won = Won
stats-streak = Streak
stats-stars = Stars
stats-runs-won = Expert runs won: { $runs }.
stats-best-score = Best score
stats-best-round = Best round
stats-daily = Daily
stats-assisted = { $name }, assisted
stats-daily-streak = { $days ->
    [one] Daily streak: { $days } day.
   *[other] Daily streak: { $days } days.
}
stats-tally = { $helped ->
    [yes] Assisted: { $tally }.
   *[no] Tally: { $tally }.
}
stats-endings = { $ending ->
   *[kill] { $times ->
        [one] { $times } kill
       *[other] { $times } kills
    }
    [fell] { $times ->
        [one] { $times } fall
       *[other] { $times } falls
    }
    [eaten] { $times ->
        [one] eaten { $times } time
       *[other] eaten { $times } times
    }
}
games-empty = Make a move in any game, and it will be kept here.
games-in-progress = In progress
games-ended = Ended
games-result = { $won ->
    [yes] { games-name }: won
   *[no] { games-name }: lost
}
games-round = round { $round }
games-moves = { moves }
games-score = score { $score }
games-helped = with help
games-resume = Resume
games-remove = Remove
games-action = { $action }: { $title }
games-more = Show more
games-remove-old = Remove { $older } old games, and keep the latest { $spared }
games-removed = { $games ->
    [1] One game has been removed.
   *[other] { $games } games have been removed.
} Your statistics are as they were.
games-put-back = Put back what was removed
games-kept = Kept aside
games-kept-state = { $readable ->
    [yes] It can be restored.
   *[no] It is damaged, or from a newer version.
}
games-restore = Restore
games-download = Download
import-title = Import
import-offer = That is a Misstep backup. Importing adds its games and results to yours, and you lose nothing.
import-button = Import it
import-running = Importing…
import-done = Your backup has been imported.
import-left-out = { $left_out ->
    [one] There was no room for { $left_out } entry.
   *[other] There was no room for the { $left_out } oldest entries.
} Make room in Your games, and try again.
import-counts = Games added: { $added }. Games updated: { $updated }.
import-results = Results of removed games added: { $count }.
import-dailies = Daily boards added or improved: { $count }.
import-trail-stars = Trail stars gained: { $count }.
import-puzzle-tries = Puzzle tries added: { $count }.
import-streaks = Longer puzzle streaks: { $count }.
import-missteps = Missteps added or updated: { $count }.
import-drafts-added = Drafts added: { $count }.
import-drafts-updated = Drafts brought up to date: { $count }.
import-drafts-doubled = Drafts that were edited in both places, and are kept in both versions: { $count }.
import-others = Smaller updates, such as pencil marks or the game to continue: { $count }.
import-invalid = Invalid values were not used, and are kept aside in Your games: { $values }.
import-invalid-value = { $name } in { $key }
import-unreadable = Entries that could not be read, and are kept aside in Your games: { $unreadable }.
import-own-settings = The backup has other settings. Yours have been kept.
import-adopt = Use its settings
import-adopted = The backup’s settings are now in use.
saved-newer = It is from a newer version of Misstep.
saved-damaged = It is damaged.
saved-kept-aside = Some saved data could not be read. { $cause } It has been kept aside, under Your games.
saved-no-room = This browser is not letting Misstep save. You can play on, make room in Your games, or export them in Settings.
backup-newer = That backup is from a newer version of Misstep.
backup-damaged = That file is not a whole Misstep backup.
stats-title = Statistics
games-title = Your games
games-name = { $game }, { $name }
unsaved-title = Not saved
unsaved-about = This browser is full, or is not letting Misstep save. You can play on, but what is new will be lost when the page closes. An export has all of it.
unsaved-no-more = Everything has now been saved.
unsaved-make-room = Make room
games-tabs = Games
stats-all-stars = { $stars ->
    [one] { $stars } star in all
   *[other] { $stars } stars in all
}
stats-won-of = { $won } of { $played }
stats-latest = Your latest games, oldest first
stats-latest-stars = Stars in each game: { $each }.
stats-daily-times = Dailies won in the last { $days } days usually took { $usual }. The quickest took { $best }.

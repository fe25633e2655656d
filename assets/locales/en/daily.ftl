# The daily.

daily-about = Three boards, the same for everyone. They grow harder from Monday to Sunday.
daily-no-such-day = That is not a date. Write it as year, month and day, such as 2026-12-25.
daily-open = { $ended ->
    [yes] Look back
   *[no] Play
}
daily-lost = lost after { moves }
daily-moves-and-par = { moves }, par { $par }
daily-countdown = The next daily comes in { $hours } h { $minutes } min.
daily-boast = { name } daily, { $date }: { $stars }/{ $of }★
daily-boast-line = { $sign ->
   *[bugs] 🐞
    [timmy] 🚩
    [wumpus] 🏹
} { $game }: { $result }
daily-earlier = Earlier month
daily-later = Later month
daily-kept = streak kept
daily-month = { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
} { $year }
daily-weekday = { $day ->
   *[1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
    [7] Sun
}
daily-see-all = See all three boards
daily-not-yet = That daily is for a day that has not come yet.
daily-play = Play { $game }
daily-to-today = Play today’s daily
daily-past-days = Past days
daily-no-streak = Win a board on its day to start a streak.
daily-with-time = { $result }, { $time }

# German, model-translated from the English catalogue.

daily-about = Drei Bretter, für alle dieselben. Von Montag bis Sonntag werden sie schwerer.
daily-no-such-day = Das ist kein Datum. Schreib es als Jahr, Monat und Tag, etwa 2026-12-25.
daily-open = { $ended ->
    [yes] Ansehen
   *[no] Spielen
}
daily-lost = verloren nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
daily-moves-and-par = { moves }, Par { $par }
daily-countdown = Das nächste Tagesspiel kommt in { $hours } Std. { $minutes } Min.
daily-boast = { name }-Tagesspiel, { $date }: { $stars }/{ $of }★
daily-boast-line = { $sign ->
   *[bugs] 🐞
    [timmy] 🚩
    [wumpus] 🏹
} { $game }: { $result }
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-kept = Serie gehalten
daily-month = { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
daily-weekday = { $day ->
   *[1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
    [7] So
}
daily-see-all = Alle drei Bretter ansehen
daily-not-yet = Dieses Tagesspiel liegt noch in der Zukunft.
daily-play = { $game } spielen
daily-to-today = Die Bretter von heute spielen
daily-past-days = Frühere Tage
daily-no-streak = Gewinne ein Brett noch am selben Tag, um eine Serie zu starten.
daily-with-time = { $result }, { $time }

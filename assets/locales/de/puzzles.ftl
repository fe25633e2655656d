# German, model-translated from the English catalogue.

quiz-win = Gewinne in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}. Nur ein Weg ist so kurz.
quiz-pick = { $ask ->
    [wumpus] Nach den Spuren kommt für den Wumpus nur ein Raum infrage. Wähle ihn.
   *[safe] { $game ->
        [wumpus] Wähle neben einem hellen Raum einen dunklen, der garantiert sicher ist.
       *[other] Wähle ein Grasfeld, das garantiert sicher ist. Eine Zahl allein verrät es nicht.
    }
}
quiz-mend = Ab hier ging ein Spiel schief. Finde einen sicheren Zug.
quiz-goal-win = Gewinne in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
quiz-goal-pick = { $ask ->
    [wumpus] Wo ist der Wumpus?
   *[safe] Wo ist es garantiert sicher?
}
quiz-goal-mend = Finde einen sicheren Weg.
quiz-solved = Gelöst!
quiz-go-on = Richtig. Weiter.
quiz-wrong = Leider nein. Versuch es noch mal.
quiz-too-slow = Es gibt aber einen Sieg in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
quiz-no-choice = { $at } steht nicht zur Wahl.
clue-reach = Die Spur auf { $at } gilt für { $cells }.
quiz-no-flag = Das hier geht ohne Flagge.
quiz-may-miss = Dieser Schuss hat ein Risiko von { $risk }.
puzzles-theme = { $theme ->
   *[collide] Zusammenstoß
    [rubble] Schutt
    [wait] Warten
    [save-the-spray] Spray sparen
    [retreat] Rückzug
    [pair] Paar
    [chain] Kette
    [total] Gesamtzahl
    [moss] Moos
    [blood] Blut
}
puzzles-about = Thema: { $name }. Wertung { $rating }.
puzzles-new-rating = Nach deinem ersten Versuch liegt deine Wertung bei { $rating } ({ $change }).
puzzles-unrated = Gewertet wird nur ein erster Versuch ohne Tipp.
puzzles-meter-rating = Wertung
puzzles-meter-best = Rekord
puzzles-next = Nächstes Rätsel
puzzles-shared = Geteiltes Rätsel
puzzles-not-one = Dieses Spiel ist zu Ende und enthält kein Rätsel.
puzzles-boast = Löst du dieses { $game }-Rätsel in { name }?
puzzles-streak-no-hints = In einer Serie gibt es keine Tipps.
puzzles-streak-over = Deine Serie endet bei { $solved }. Dein Rekord ist { $best }.
puzzles-new-streak = Neue Serie
puzzles-streak-boast = { name }-Rätselserie, { $game }: { $solved } in Folge (Rekord { $best })
puzzles-solve = Lösen
puzzles-streak-best = { $best ->
    [0] Serie
   *[other] Serie (Rekord { $best })
}
puzzles-rating = { $game }: { $rating }
puzzles-chart = Von { $from } auf { $to }, in { $tries ->
    [one] { $tries } Rätsel
   *[other] { $tries } Rätseln
}
puzzles-themes = Themen
puzzles-weakest = Themen. Dein schwächstes: { $name }
puzzles-practise = Üben
puzzles-at-theme = { $tried ->
    [0] Noch nicht versucht
   *[other] { $solved } von { $tried } richtig
}{ $weakest ->
    [yes] , dein schwächstes
   *[no] {""}
}
missteps-title = Deine Fehltritte
missteps-meter = Übrig
missteps-due = Deine Fehltritte: { $due } auszubügeln
missteps-later = Dein nächster Fehltritt kommt am { $date } als Rätsel zurück.
missteps-none = Kostet dich ein Fehltritt ein Spiel, kommt er nach 1, 3 und 7 Tagen hier als Rätsel zurück.

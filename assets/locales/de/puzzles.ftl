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
quiz-solved = Gelöst!
quiz-go-on = Richtig.
quiz-wrong = Leider nein. Versuch es noch mal.
quiz-too-slow = Es gibt aber einen Sieg in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
quiz-no-choice = { $at } steht nicht zur Wahl.
clue-reach = Die Spur auf { $at } gilt für { $cells }.
quiz-no-flag = Das hier geht ohne Flagge.
quiz-may-miss = Dieser Schuss geht in { $risk } der Fälle daneben.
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
puzzles-chart = Von { $from } auf { $to }, in { $tries ->
    [one] { $tries } Rätsel
   *[other] { $tries } Rätseln
}
puzzles-themes = Themen
puzzles-practise = Üben
puzzles-at-theme = { $tried ->
    [0] Noch nicht versucht
   *[other] { $solved } von { $tried } richtig
}{ $weakest ->
    [yes] , dein schwächstes
   *[no] {""}
}
missteps-title = Deine Fehltritte
missteps-due = Deine Fehltritte: { $due } auszubügeln
missteps-later = Dein nächster Fehltritt kommt am { $date } als Rätsel zurück.
missteps-none = Kostet dich ein Fehltritt ein Spiel, kommt er nach 1, 3 und 7 Tagen hier als Rätsel zurück.
puzzles-all = Alle Rätsel
puzzles-no-sure-answer = In dieser Stellung ist kein Zug sicher, also steckt kein Rätsel darin.
puzzles-streak-so-far = { $solved } in Folge, Rekord { $best }
missteps-left = { $left ->
    [0] Alle erledigt
   *[other] Noch { $left }
}
missteps-comes-back = Er kommt am { $date } zurück.
missteps-tomorrow = Er kommt morgen zurück.
missteps-put-right = Diesen hast du endgültig ausgebügelt.
quiz-nothing-new = Das war bekanntes Gelände, es ist also nichts entschieden.
quiz-right-flag = Richtig, das ist eine Mine.
quiz-flag-was-sure = Kein Schritt war sicher, und eine Flagge prüft ein Feld ohne Risiko.
quiz-technique = Technik: { $name }.
puzzles-first-rating = Hier beginnt deine Wertung. Löse Rätsel, und sie steigt.
missteps-dropped = Für einen deiner Fehltritte gibt es keine sichere Lösung, deshalb kommt er nicht wieder.

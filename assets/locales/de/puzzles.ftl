# German, model-translated from the English catalogue.

quiz-win = Gewinne in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}. Nur ein Weg ist so kurz.
quiz-pick = { $ask ->
    [wumpus] Nach den Spuren kommt für den Wumpus nur ein Raum infrage. Wähle ihn.
    [hatch] Für die Luke kommt nur ein Feld infrage. Wähle es.
    [pit] Wähle neben einem hellen Raum einen dunklen, in dem eine Grube sein muss.
    [no-pit] Wähle neben einem hellen Raum einen dunklen, in dem keine Grube sein kann.
   *[safe] { $game ->
        [wumpus] Wähle neben einem hellen Raum einen dunklen, der garantiert sicher ist.
       *[other] Wähle ein Grasfeld, das garantiert sicher ist.
    }
}
quiz-mend = Hier lagst du in einem Spiel falsch. Finde einen Zug, der kein Glück braucht.
quiz-solved = Gelöst!
quiz-go-on = Richtig.
quiz-wrong = Leider nein.
quiz-try-again = Versuch es noch mal.
quiz-too-slow = So gewinnst du in { $slower } Zügen, es geht aber in { $moves }.
quiz-no-choice = { $at } steht nicht zur Wahl.
clue-reach = Der Hinweis auf { $at } gilt für { $cells }.
quiz-no-flag = Das hier geht ohne Flagge.
quiz-may-miss = Dieser Schuss geht in { $risk } der Fälle daneben.
puzzles-about = Technik: { $name }. Stufe { $rating }.
puzzles-new-rating = Nach deinem ersten Versuch liegt deine Wertung bei { $rating } ({ $change }).
puzzles-unrated = Gewertet wird nur ein erster Versuch ohne Tipp.
puzzles-rating-unsure = Anfangs schwankt sie stark.
puzzles-first-try-counts = Nur dein erster Versuch wird gewertet.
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
    [0] Serie: bis zum ersten Fehler
   *[other] Serie (Rekord { $best })
}
puzzles-chart = Von { $from } auf { $to }, in { $tries ->
    [one] { $tries } Rätsel
   *[other] { $tries } Rätseln
}
puzzles-themes = Techniken
puzzles-practise = Üben
puzzles-at-theme = { $tried ->
    [0] Noch nicht versucht
   *[other] { $solved } von { $tried } richtig
}{ $weakest ->
    [yes] , deine Schwäche
   *[no] {""}
}
missteps-title = Deine Fehltritte
missteps-due = Deine Fehltritte: { $due } auszubügeln
missteps-later = Dein nächster Fehltritt kommt am { $date } als Rätsel zurück.
missteps-none = Kostet dich ein Fehltritt ein Spiel, kommt er hier als Rätsel zurück: am nächsten Tag, 3 Tage später und nach weiteren 7 Tagen.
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
quiz-nothing-new = Dass es dort sicher ist, wusstest du schon. Finde etwas Neues.
quiz-right-flag = Richtig, das ist eine Mine.
quiz-flag-was-sure = Kein Schritt war sicher, und eine Flagge prüft ein Feld ohne Risiko.
quiz-technique = Technik: { $name }.
puzzles-first-rating = Hier beginnt deine Wertung. Löse Rätsel, und sie steigt.
missteps-dropped = Für einen deiner Fehltritte gibt es keine sichere Lösung, deshalb kommt er nicht wieder.
quiz-pit-unproved = { $ask ->
    [pit] Die Spuren passen auch ohne Grube in { $room }.
   *[no-pit] Die Spuren passen auch zu einer Grube in { $room }.
}
puzzles-example = Beispiel
puzzles-try-one = Selbst versuchen
puzzles-learn = Lernen
puzzles-practise-theme = Üben: { $name }
puzzles-recent = Letzte Rätsel
puzzles-open-again = Noch mal öffnen
puzzles-recent-try = { $rating }, { $result ->
    [right] richtig
    [wrong] falsch
   *[unrated] nicht gezählt
}
puzzles-pitch = Schwierigkeit
puzzles-pitch-name = { $pitch ->
    [easier] Leichter
    [harder] Schwerer
   *[level] Passend für mich
}
technique-about = { $technique ->
   *[collide] Geh so, dass zwei Käfer auf demselben Feld landen.
    [rubble] Halte einen Haufen zwischen dir und einem Käfer, dann läuft er hinein.
    [wait] Stehen bleiben ist auch ein Zug. Manchmal sind die Käfer schon auf Kollisionskurs.
    [save-the-spray] Du hast nur ein Spray. Heb es für die Käfer auf, die sonst nichts stoppt.
    [retreat] Weich zurück, dann rücken die Käfer hinter dir zusammen.
    [steer] Eine Mauer lenkt einen Käfer ab. Schick ihn so einem anderen in den Weg.
    [hold] Ein Käfer genau hinter einer Mauer bleibt stehen. So kann ein anderer in ihn hineinlaufen.
    [one-number] Berührt eine Zahl schon alle ihre Minen, sind ihre übrigen Felder sicher.
    [inside] Berühren alle Felder einer Zahl auch eine zweite, liegt die Differenz auf deren übrigen Feldern.
    [overlap] Zwei Zahlen teilen sich Felder. Frag dich, wie viele Minen dort liegen können.
    [suppose] Nimm an, ein Feld wäre eine Mine. Geht dann eine Zahl nicht auf, ist das Feld sicher.
    [count] Brauchen die Hinweise schon alle Minen oder Gruben, gibt es anderswo keine mehr.
    [rings] Jeder Wegweiser ergibt einen quadratischen Ring. Die Luke liegt, wo sich die Ringe kreuzen.
    [mined-site] Kreuzen sich die Ringe zweimal, weise an einer Stelle eine Mine nach. Die Luke ist an der anderen.
    [no-moss] Neben einem Raum ohne Moos ist keine Grube.
    [no-blood] Im Umkreis von zwei Räumen um einen Raum ohne Blut ist kein Wumpus.
    [last-way] Sind bis auf einen alle Nachbarn eines Moosraums frei, ist der letzte die Grube.
    [dead-end] Im Fels ist keine Grube. Bei Moos neben Fels kommen für sie also weniger Räume infrage.
    [cross] Der Wumpus ist höchstens zwei Räume von jeder Blutspur entfernt. Such, wo das für alle gilt.
    [detour] Blut fließt um den Fels herum. Ein Raum, der nah aussieht, kann zu weit weg sein.
    [not-both] Der Wumpus ist nie in einer Grube. Findest du das eine, ist das andere ausgeschlossen.
}

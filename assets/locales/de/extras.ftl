# German, model-translated from the English catalogue.

## Statistics, Your games, Open and Import

records-reading = Deine Spiele werden gelesen…
stats-empty = Beende ein Spiel, dann steht hier sein Ergebnis.
stats-recent = Letzte Spiele
stats-game = Spiel
stats-played = Spiele
stats-won = Siege
stats-streak = Serie
stats-stars = Sterne
stats-runs-won = Gewonnene Expertenläufe: { $runs }.
stats-best-score = Rekord
stats-best-round = Beste Runde
stats-daily = Täglich
stats-assisted = { $name }, mit Hilfe
stats-daily-streak = { $days ->
    [one] Tagesserie: 1 Tag.
   *[other] Tagesserie: { $days } Tage.
}
stats-tally = { $helped ->
    [yes] Mit Hilfe: { $tally }.
   *[no] Bilanz: { $tally }.
}
stats-endings = { $ending ->
   *[kill] { $times } Treffer
    [fell] { $times ->
        [one] 1 Sturz
       *[other] { $times } Stürze
    }
    [eaten] { $times }-mal gefressen
}
games-empty = Mach in einem Spiel einen Zug, dann wird es hier aufbewahrt.
games-in-progress = Läuft noch
games-ended = Beendet
games-result = { $won ->
    [yes] { games-name }: gewonnen
   *[no] { games-name }: verloren
}
games-round = Runde { $round }
games-moves = { moves }
games-score = { $score ->
    [one] 1 Punkt
   *[other] { $score } Punkte
}
games-helped = mit Hilfe
games-resume = Weiter
games-remove = Entfernen
games-action = { $action }: { $title }
games-more = Mehr zeigen
games-remove-old = Beendete Spiele bis auf die letzten { $spared } entfernen ({ $older })
games-removed = { $games ->
    [one] Ein Spiel wurde entfernt.
   *[other] { $games } Spiele wurden entfernt.
} Deine Statistik bleibt, wie sie war.
games-put-back = Entferntes zurückholen
games-kept = Beiseitegelegt
games-kept-state = { $readable ->
    [yes] Lässt sich zurückholen.
   *[no] Beschädigt oder aus einer neueren Version.
}
games-restore = Zurückholen
games-download = Download
open-title = Spiel öffnen
open-paste = Füge einen Code, einen Link, ein Brett, ein Minenfeld oder einen robots-Bildschirm ein, oder zieh eine Datei hierher
open-button = Öffnen
open-pick = Datei wählen
import-title = Import
import-offer = Das ist eine Misstep-Sicherung. Der Import fügt ihre Spiele und Ergebnisse zu deinen hinzu und ersetzt nichts.
import-button = Importieren
import-running = Import läuft…
import-done = Deine Sicherung wurde importiert.
import-left-out = { $left_out ->
    [one] Für 1 Eintrag war kein Platz.
   *[other] Für die { $left_out } ältesten Einträge war kein Platz.
} Schaff Platz unter „Deine Spiele“ und versuch es noch mal.
import-counts = Neue Spiele: { $added }. Aktualisiert: { $updated }.
import-unreadable = Unlesbare Einträge, unter „Deine Spiele“ beiseitegelegt: { $unreadable }.
import-own-settings = Die Sicherung hat andere Einstellungen. Deine bleiben erhalten.
import-adopt = Einstellungen übernehmen
import-adopted = Jetzt gelten die Einstellungen der Sicherung.

## The daily

stars-of = { $stars } von { $of } Sternen
stars-short = { $stars }★
daily-about = Drei Bretter am Tag, für alle dieselben. Von Montag bis Sonntag werden sie schwerer. Gewinne eins noch am selben Tag, und deine Serie hält.
daily-no-such-day = Das ist kein Datum. Schreib es als Jahr, Monat und Tag, etwa 2026-12-25.
daily-open = { $ended ->
    [yes] Ansehen
   *[no] Spielen
}
daily-lost = verloren nach { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
daily-moves-and-par = { moves }, Par { $par }
daily-countdown = Das nächste Tagesspiel kommt in { $hours } Std. { $minutes } Min.
daily-boast = { name }-Tagesspiel, { $date }: { $stars }/{ $of }★
daily-boast-line = { $game }: { $result }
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

## The Trail

trail-name = Der Pfad
trail-title = { $game ->
   *[bugs] { trail-bugs-title }
    [timmy] { trail-timmy-title }
    [wumpus] { trail-wumpus-title }
}
trail-idea = { $game ->
   *[bugs] { trail-bugs-idea }
    [timmy] { trail-timmy-idea }
    [wumpus] { trail-wumpus-idea }
}
trail-chapter = { $game ->
   *[bugs] { trail-bugs-chapter }
    [timmy] { trail-timmy-chapter }
    [wumpus] { trail-wumpus-chapter }
}
trail-ending = { $game ->
   *[bugs] { trail-bugs-ending }
    [timmy] { trail-timmy-ending }
    [wumpus] { trail-wumpus-ending }
}
trail-board = { $number }. { $title }
trail-stone = Brett { $number }, { $title }: { $state ->
    [won] { stars }
    [open] offen
   *[shut] noch nicht offen
}
trail-no-such-board = Der Pfad hat die Bretter 1 bis { $most }.
trail-next = Nächstes Brett
trail-try-again = Noch mal
trail-finish = Zum Ende des Pfads
trail-map = Karte
trail-for-three = Noch mal für drei Sterne
trail-real-game = Ein ganzes Spiel spielen
trail-boast = { name }, der { $game }-Pfad: { $title }

## Puzzles

quiz-win = Gewinne in { $moves ->
    [one] 1 Zug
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
    [one] 1 Zug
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
    [one] 1 Zug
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
puzzles-new-rating = Dein erster Versuch bringt dich auf { $rating } ({ $change }).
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
    [one] 1 Rätsel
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

## The editor

edit-name = Editor
edit-goal = Du setzt: { $mark }
edit-welcome = Wähle unten eine Figur, dann ein Feld. Größe, Optionen, Titel und andere Spiele findest du unter Brett.
edit-keys = Die Pfeiltasten wählen ein Feld, Enter bemalt es. Tippst du das Zeichen eines Teils, wird es gemalt.
edit-empty = leer
edit-mapped = aufgedecktes sicheres Feld
edit-slash = Biegung von Westen nach Norden
edit-backslash = Biegung von Westen nach Süden
edit-cell = { $at }: { $mark }.
edit-brush = Du malst: { $mark }.
edit-unsound = Nicht geändert. Das Problem wäre: { $cause }.
edit-checking = Wird geprüft…
edit-verdict = { $fairness ->
    [fair] Fair.
    [with-flags] Unfair: Eine Flagge muss ein Feld prüfen.
    [needs-luck] Unfair: Man muss raten.
    [impossible] Unmöglich: nicht zu gewinnen.
   *[unknown] Zu groß, um zu sagen, ob es fair ist.
}
edit-par = { $exact ->
    [yes] Par { $par }.
   *[no] Par { $par } oder weniger.
}
edit-insights = { $insights ->
    [one] 1 Aha-Moment.
   *[other] { $insights } Aha-Momente.
}
edit-show-guess = { $shown ->
    [yes] Zurück zum Brett
   *[no] Zeigen, wo man raten muss
}
edit-guess = So weit führen sichere Züge. Ab { $at } hilft nur Raten.
edit-trial = Du testest dein Brett.
edit-go-back = Zurück zum Editor
edit-back = Wieder im Editor.
edit-board = Brett
edit-size = Größe
edit-title = Titel
edit-columns = Spalten
edit-rows = Reihen
edit-options = Optionen
edit-key = { $key ->
   *[spray] Eine Spraydose
    [round] Runde
    [score] Punkte am Anfang
    [push] Schutt lässt sich schieben
    [safe] Sichere Teleports
    [flags] Flaggen
    [arrows] Pfeile
    [bats] Fledermäuse
    [sight] Sicht
    [range] Räume, die ein Pfeil durchfliegt
    [seed] Eine Zahl, die allen Zufall bestimmt
    [strict] Streng
}
edit-value = { $word ->
   *[tame] Zahm
    [wild] Wild
    [charted] Mit Karte
    [uncharted] Ohne Karte
    [blindfold] Blind
}
edit-send = Als Link senden
edit-new = Neues Brett
edit-drafts = Deine anderen Entwürfe
edit-untitled = Ohne Titel
edit-no-such-draft = Dieser Entwurf liegt nicht in diesem Browser. Zum Weitergeben wähle „Brett“ und dann „Als Link senden“.

## Boards from other programs

posted-unknown = Dieses Format kennt Misstep nicht. Es liest ein Minenfeld mit * als Mine, eine MBF-Datei oder einen robots-Bildschirm.
posted-too-large = Dieses Brett ist mit { $width }×{ $height } zu groß. Für { $game } geht höchstens { $largest }.
posted-broken-frame = Hier ist der Rahmen kaputt. Jede Reihe braucht ein | unter jeder Ecke
posted-spaces = Das ist zweideutig: Die Leerzeichen können leere Felder sein oder die Felder nur trennen. Schreib für jedes leere Feld einen Punkt.
posted-mine-sign = { $sign } gehört nicht in ein Minenfeld. Dort gibt es nur *, Punkte, Leerzeichen und Ziffern
posted-wrong-number = { $at } zeigt { $number }, aber die Zahl der Minen ringsum ist { $mines }
posted-two-fields = Eine Leerzeile scheint hier ein zweites Minenfeld zu beginnen. Öffne eins nach dem anderen
posted-no-room = In diesem Minenfeld ist nicht genug Platz für Start und Ausgang.
posted-odd-hex = Das sieht aus wie ein MBF-Minenfeld in Hex, aber die Ziffern stehen nicht alle paarweise.
posted-mbf-length = Ein MBF-Minenfeld mit der Minenzahl { $mines } hat { $wanted } Bytes, dieses aber { $found }.
posted-mbf-outside = Mine { $number } dieses MBF-Minenfelds liegt in Spalte { $column }, Reihe { $row }, außerhalb seiner { $size } Felder.
posted-mbf-twice = Dieses MBF-Minenfeld nennt die Mine auf { $at } zweimal.
posted-minefield = Ein Minenfeld mit { timmy-mines-title }. Gewählt: Start { $start }, Ausgang { $exit }. { $fair ->
    [yes] So ist es fair.
   *[no] Kein Start macht es fair, denn jedes Feld berührt eine Mine.
}
posted-robots = Ein robots-Bildschirm. Käfer: { $robots }. Schutt: { $heaps }. Dazu hast du eine Spraydose.
posted-robots-sign = { $sign } gehört nicht zu robots. Dort gibt es nur @, + und *
posted-robots-players = Ein robots-Bildschirm hat ein @, dieser aber { $players }.
posted-robots-unframed = Das sieht aus wie ein robots-Bildschirm ohne Rahmen, daher ist die Größe unbekannt. Kopiere den Rahmen mit.
posted-robots-or-mines = Das ist zweideutig: robots ohne übrige Roboter (+) oder ein Minenfeld mit Start (@).

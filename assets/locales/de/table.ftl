# German, model-translated from the English catalogue.

## At the table

command-aim = Zielen
command-hurry = Warten
command-hint = Tipp
command-odds = Risiko
command-look = Umsehen
command-explore = Erkunden
command-undo = Zurück
command-redo = Vor
table-undone = Zurückgenommen.
table-undo-is-help = Ein Sieg mit „Zurück“ bringt nur einen Stern.
table-redone = Wiederholt.
table-retry = Versuch es ab hier noch mal.
table-start-over = Wieder am Anfang.
table-nothing-to-undo = Es gibt nichts zurückzunehmen.
table-nothing-to-redo = Es gibt nichts zu wiederholen.
guard-fatal = Dort würde dich ein Käfer erwischen.
travel-no-way = Kein bekannter sicherer Weg führt näher an dieses Feld.
travel-too-far = Zu weit. Geh Feld für Feld.
travel-there-already = Da bist du schon.
travel-pick-again = Wähle { $at } noch mal, wenn du dem Feld traust.
travel-stop-pausing = Künftig nicht anhalten
travel-pause-off = Ab jetzt gehst du auch den letzten Schritt ohne Halt. Das lässt sich in den Einstellungen ändern.
aim-none = In diesem Spiel gibt es weder Flaggen noch Pfeile.
aim-out-of-range = { $walks ->
    [yes] Eine Flagge kommt auf Gras am Rand des freien Bodens.
   *[no] Du kannst nur einen Schritt weit zielen.
}
aim-nothing-near = Timmy kann nur Gras neben sich beflaggen. Geh erst dorthin.
aim-off = { $harmless ->
    [yes] Flagge weggesteckt.
   *[no] Pfeil weggesteckt.
}
aim-lock = Weiter Flaggen setzen
aim-locked = Auf unbekannte Felder setzt du jetzt Flaggen, sichere betrittst du. „Flagge“ beendet das.
trace-prompt = Führe deinen Pfeil Raum für Raum durch bis zu { $range } Räume. Er fliegt erst, wenn du ihn abschießt.
trace-so-far = { $order }, bis { $at }. Zum Abschießen wähle { $at } noch mal oder drück Enter.
trace-more = Oder weiter: { $ways }.
trace-way = nach { $dir } zu { $to }
trace-too-long = Weiter fliegt kein Pfeil.
trace-not-next = Wähle einen Raum neben dem letzten des Pfeils.
trace-loose = Pfeil los!
trace-take-back = Zurück
trace-cancel = Abbrechen
explore-on = Erkunden: Richtungstasten lesen Felder vor, mit Enter gehst du hin, die Leertaste öffnet die Infos zum Feld, Escape beendet.
explore-off = Erkunden beendet.
explore-edge = Rand des Bretts.
explore-cell = { $name }.
look-risk = { $at } { $risk }
look-odds = Risiken: { $odds }.
hint-nudge = Achte auf { $cells }. Der nächste Tipp verrät mehr.
odds-on = Jedes unbekannte Feld zeigt, wie wahrscheinlich es tödlich ist. Das zählt als Hilfe.
odds-off = Das Risiko ist ausgeblendet.
odds-none = In diesem Spiel gibt es keine Risikoanzeige.
watch-needs-luck = Ab hier geht es nur mit Glück.
watch-taken-over = Du bist dran.
watch-coach-won = Der Coach hat gewonnen.
advice-order = { $order }.
advice-to-visit = { $order }, auf dem Weg nach { $goal }.
advice-to-marked = { $order }, auf dem Weg zum markierten Feld.
advice-to-flag = { $order }, um neben { $goal } zu kommen.
advice-to-shoot = { $order }, um auf { $goal } schießen zu können.
advice-no-move = Es bleibt kein Zug mehr.

## Strict, "why not here?" and pencil marks

strict = Streng
strict-means = { $game ->
   *[bugs] „Streng“ heißt: Es gibt keine Teleports.
    [timmy] Streng: Jeder Schritt und jede Flagge muss aus den Zahlen folgen. Sonst verlierst du, ob Mine oder nicht.
    [wumpus] Streng: Jeder Schritt und jeder Schuss muss aus den Spuren folgen. Sonst verlierst du, selbst mit Glück.
}
strict-lucky = Es hätte auch so sein können, wie die blassen Symbole zeigen. Dann wäre dieser Zug gescheitert.
strict-unlucky = Für diesen Zug gab es keinen Beweis.
strict-showing-real = Das ist die echte Verteilung.
strict-flip = { $real ->
    [yes] Echte Verteilung zeigen
   *[no] Warum war das geraten?
}
strict-no-guess = Doch im strengen Spiel verliert, wer rät.
guard-strict = Hast du es bewiesen?
guard-advised = Das wäre ein Schritt. Der Tipp war: { $order }.
guard-marked = Deine Notiz auf diesem Feld: { $mark }.
command-why = Warum?
why-prompt = { $game ->
    [bugs] Wähle einen Zug und sieh, wohin er führt. Er wird nicht gespielt.
   *[other] Wähle ein Feld und erfahre, ob es sicher ist. Du bleibst stehen.
}
why-prompt-review = Tippe auf ein Feld, um danach zu fragen. Mit Tasten: per „Erkunden“ hin, dann Enter.
why-finding = { $finding ->
    [safe] Sicher.
    [deadly] Tödlich.
    [unproved] Nicht bewiesen.
    [wins] Das gewinnt.
    [loses] Kein sicherer Sieg.
   *[unknown] Schwer zu sagen.
}
command-pencil = Notiz
pencil-about = Eigene Notizen auf Felder setzen
pencil-prompt = Wähle ein Feld für deine Notiz.
pencil-none = In diesem Spiel ist nichts verborgen, also gibt es nichts zu notieren.
pencil-seen = { $at } ist schon bekannt.
pencil-set = Notiz auf { $at }: { $mark }.
pencil-cleared = Die Notiz auf { $at } ist gelöscht.
pencil-safe = sicher
cell-marked = Notiz: { $mark }
cell-ghost = denkbar: { $ghost }

## The review

review-no-moves = Es wurde noch nicht gezogen.
review-ungraded-loss = Kein Fehltritt gefunden, also war es wohl Pech. Manche Züge waren aber zu schwer zu bewerten.
review-bad-luck = Es gab keinen Fehltritt: Das war einfach Pech.
review-faults = Bei { $moves ->
    [1] einem Zug
   *[other] { $moves } Zügen
} gab es eine bessere Wahl.
review-lost-par = Zug { $number } hat dich das Par gekostet.
review-not-certain = Kein Fehler gefunden, auch wenn nicht jeder Zug sicher war.
review-flawless = Jeder Zug war solide.
review-flawless-after-undo = Bis auf die zurückgenommenen waren alle Züge solide.
review-move = Zug { $number } war { $label }: { $assessment }.
review-move-and = Zug { $number } war { $label }: { $assessment }, und { $contrast }.
review-the-misstep = der Fehltritt
review-cost-par = solide, aber langsam
review-slow = Zug { $number } war sicher, führte aber zu einem längeren Sieg.
review-quicker = Besser: { $order }. Züge bis zum Sieg: { $moves }.
review-grade = { $grade ->
    [blunder] ein Patzer
    [needless-risk] ein unnötiges Risiko
    [forced-risk] ein erzwungenes Risiko
    [sound] solide
   *[unknown] zu schwer zu bewerten
}
review-step = Der Schritt nach { $at }
review-flag = Die Flagge auf { $at }
review-shot = Der Schuss auf { $at }
review-stay = Das Stehenbleiben
review-all-fatal = { $subject } war tödlich, wie jeder andere Zug auch
review-fatal = { $subject } musste zur Niederlage führen
review-left-win = { $subject } vergab den letzten bekannten Weg zum Sieg
review-threw-win = { $subject } verschenkte einen Sieg, der ohne Glück möglich war
review-no-risk = { $subject } war ohne Risiko
review-one-in = { $subject } hatte ein Risiko von 1/{ $odds }
review-risk = { $subject } hatte ein Risiko von { $risk }
review-guess = { $subject } war geraten ({ $risk } Risiko)
review-uncounted = { $subject } hatte ein Risiko, das sich nicht berechnen ließ
review-needless-gamble = { $assessment }, obwohl ein Sieg ohne Glück möglich war
review-safe-cell = { $goal } war garantiert sicher
review-flag-could = eine Flagge hätte { $goal } prüfen können
review-kill-was-there = ein sicherer Treffer war möglich
review-nothing-certain = nichts war sicher
review-better = Besser:
review-better-gamble = Ein anderer Zug hatte bessere Chancen.
table-cornered = Kein Schritt ist sicher. { $order }!
caption-bat-woke = Du hast eine Fledermaus geweckt. Kommst du wieder her, trägt sie dich fort.
caption-carried = Die Fledermaus hat dich irgendwo abgesetzt und die Höhle verlassen.
caption-flagged-safe = Dort ist keine Mine: −1 Punkt. Betritt das Feld, um nach dem Ausgang zu sehen.
caption-pick-again = { $meadow ->
    [yes] Auf langen Wegen wartet Timmy, wo weder leerer Sand noch Flaggen helfen. Wähle das Feld noch mal, wenn es sicher ist.
   *[no] Zur Sicherheit hältst du vor dem Ungewissen an. Wähle das Ziel noch mal.
}
caption-hurried = { $game ->
    [bugs] Du bist geblieben, solange es sicher war.
   *[timmy] Timmy hat alles Gras neben leerem Sand abgesucht.
}
caption-tracing = { $more ->
    [yes] Wähle den nächsten Raum, oder schieß.
   *[no] Weiter fliegt der Pfeil nicht. Schieß oder nimm einen Raum zurück.
}
guard-shown = Dieses Feld ist nachweislich tödlich.
guard-confirm = { $device ->
    [touch] Tippe zum Bestätigen noch mal.
    [mouse] Klicke zum Bestätigen noch mal.
   *[keyboard] Drück zum Bestätigen noch mal.
}
tool-off = Jetzt gehst du wieder.
aim-at-cursor = { $order }? Enter bestätigt, jede andere Taste bricht ab.
aim-walk-and-flag = Hingehen und { $at } beflaggen
odds-of-gamble = Der Teleport-Knopf zeigt deine Chance auf eine sichere Landung.
card-number = { $count ->
    [one] { $count } Mine berührt dieses Feld. Das Gras ringsum ist gefärbt.
   *[other] { $count } Minen berühren dieses Feld. Das Gras ringsum ist gefärbt.
}
card-moss = Moos: Nebenan ist eine Grube.
card-preview = Die blassen Käfer zeigen, wohin sie laufen würden.
card-pencils = Die Stifte machen nur Notizen.
card-flag-is-far = Zum Beflaggen geh daneben.
card-why-is-help = { $game ->
    [bugs] Der Knopf „Warum?“ zeigt mehr und zählt als Tipp.
   *[other] Der Knopf „Warum?“ sagt, ob es sicher ist, und zählt als Tipp.
}
card-blood = Blut: Der Wumpus ist höchstens zwei Räume entfernt.
card-no-blood = Kein Blut: Der Wumpus ist mehr als zwei Räume entfernt.
card-tap-again = Das hat nur die Färbung entfernt. Wähle das Feld noch mal, um hinzugehen.
card-tap-to-clear = Tippe es noch mal an, um das auszublenden.
card-one-clue = Andere Hinweise können markierte Räume ausschließen.
card-mark = { $mark ->
    [mine] Mine
    [pit] Grube
    [wumpus] Wumpus
   *[safe] Sicher
}
proof-glimpse = { $game ->
    [bugs] { $clues ->
        [one] Wie wirst du den Käfer im Kreis los?
       *[other] Wie wirst du die Käfer in den Kreisen los?
    }
    [wumpus] Achte auf die Ringe. Auch ein leerer Raum ist ein Hinweis.
   *[timmy] Achte auf die hellen Hinweise.
}
proof-technique = { $name }:
proof-step = Schritt { $number } von { $of }.
proof-counterexample = { $cell ->
    [no] Diese Verteilung passt zu allen Hinweisen, und darin liegt die Luke woanders.
   *[yes] Diese Verteilung passt zu allen Hinweisen, und darin ist das Feld tödlich.
}
proof-risk = Risiko: { $risk }.
proof-show = Zeig es mir
proof-next = Weiter
proof-back = Zurück
proof-open = Beweis zeigen
review-missed = Mit der Technik „{ $name }“ hättest du es gesehen.
review-hatch-was-sure = die Luke lag garantiert auf { $goal }
guard-final = Du kannst nur einmal graben.
guard-shown-to-fail = Hier kann die Luke nicht sein.
card-ring = Die Luke liegt auf diesem Ring, { steps } vom Wegweiser entfernt.
win-techniques = { $game ->
    [bugs] Der kürzeste Sieg nutzt
   *[other] Dieses Brett verlangt
} { $count ->
    [one] die Technik
   *[other] die Techniken
} { $names }.
caption-ground-ends = Ab hier musst du herausfinden, was sicher ist.

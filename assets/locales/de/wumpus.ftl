# German, model-translated from the English catalogue.

wumpus-title = Jag den Wumpus
wumpus-pitch = Folge dem Untier durchs Höhlengewirr.
wumpus-wumpus = der Wumpus
wumpus-mark = Wumpus
wumpus-pit = Grube
wumpus-pit-marks = Gruben
wumpus-bat = Fledermaus
wumpus-shoot = Schießen
wumpus-aim = Wähle einen Gang für den Schuss. Geht dein letzter Pfeil daneben, wirst du gefressen.
wumpus-meter-arrows = Pfeile
wumpus-meter-pits = Gruben
wumpus-meter-bats = Flederm.
wumpus-bats = { $bats ->
    [one] { $bats } Fledermaus
   *[other] { $bats } Fledermäuse
}
wumpus-range = Reichweite { $range }
wumpus-cave-title = { $pits ->
    [one] { $pits } Grube
   *[other] { $pits } Gruben
}
wumpus-restless = Rastlos
wumpus-restless-about = Du hast drei Pfeile, und nach einem Fehlschuss zieht der Wumpus weiter. Ein „?“ zeigt dann Räume, deren Blutspur veraltet ist.
wumpus-crooked = Krumme Pfeile
wumpus-crooked-about = Lenke einen Pfeil durch drei Räume, über Gruben und Fledermäuse hinweg, und triff so mehrere Verstecke auf einmal.
wumpus-out-of-range = { $range ->
    [1] Deine Pfeile fliegen nur in den nächsten Raum.
   *[other] Deine Pfeile fliegen höchstens durch { $range } Räume.
}
wumpus-lairs = Nach den Spuren in { $clues } kann der Wumpus nur in { $rooms } sein.
wumpus-one-arrow = Von { $from } aus kann ein Pfeil durch { $rooms } fliegen.
wumpus-bet-flight = ein Schuss von { $from } durch { $rooms }, der zu { $chance } trifft
wumpus-meter-range = Weite
wumpus-sight-label = Sicht
wumpus-sight-about = „Ohne Karte“ verbirgt Gänge, bis du sie gehst, und „Blind“ vergisst sie auch wieder. Bei beiden gibt es keine Tipps.
wumpus-sight-title = { $sight ->
   *[charted] Mit Karte
    [uncharted] Ohne Karte
    [blindfold] Blind
}
wumpus-no-such-move = Auf der Jagd kannst du nur gehen oder schießen.
wumpus-no-diagonals = Gänge führen nach Norden, Osten, Süden und Westen.
wumpus-loops-back = Dieser Gang führt hierher zurück.
wumpus-no-coach = In einer Höhle ohne Karte gibt es keine Tipps.
wumpus-here-clean = { $at }. Kein Moos, kein Blut: Jeder Raum nebenan ist sicher.
wumpus-here-moss = { $at }. Moos: Nebenan ist eine Grube.
wumpus-here-blood = { $at }. Blut: Der Wumpus ist ein oder zwei Räume entfernt.
wumpus-here-both = { $at }. Moos und Blut: Nebenan ist eine Grube, der Wumpus höchstens zwei Räume entfernt.
wumpus-dropped = Die Fledermaus in { $from } hat dich fortgetragen und in { $to } abgesetzt.
wumpus-last-arrow = Dein letzter Pfeil ging daneben.
wumpus-result = Der Wumpus war in { $lair }. Die Jagd dauerte { moves }.
wumpus-no-moss = { $clue } hat kein Moos, also ist nebenan in { $room } keine Grube.
wumpus-far-from-blood = Der Wumpus ist höchstens zwei Räume vom Blut in { $clue } entfernt, und { $room } liegt weiter weg.
wumpus-no-blood = { $clue } hat kein Blut, und { $room } liegt höchstens zwei Räume entfernt, also ist der Wumpus nicht dort.
wumpus-no-clue = { $clue } hat weder Moos noch Blut, also ist { $room } nebenan sicher.
wumpus-forced-pit = Das Moos in { $clue } kann nur von einer Grube in { $pit } kommen.
wumpus-only-room = { $other ->
    [yes] der einzige andere
   *[no] der einzige
} { $moved ->
    [yes] ungeprüfte Raum
   *[no] unerforschte Raum
}
wumpus-far-from-clean = mehr als zwei Räume von { $clean } (ohne Blut)
wumpus-lair = { $lair } ist { $room }, also ist der Wumpus dort.
wumpus-lair-by-blood = { $lair } ist { $room }, der höchstens zwei Räume vom Blut in { $bloody } entfernt liegt, also ist der Wumpus dort.
wumpus-lair-by-clean = { $lair } ist { $room }, der { wumpus-far-from-clean } entfernt liegt, also ist der Wumpus dort.
wumpus-lair-by-both = { $lair } ist { $room }, der höchstens zwei Räume vom Blut in { $bloody }, aber { wumpus-far-from-clean } entfernt liegt, also ist der Wumpus dort.
wumpus-lair-by-counting = { $moved ->
    [yes] Da er nach jedem Fehlschuss einen Raum weiterzieht
   *[no] Sind die Gruben verteilt
}, passt der Wumpus nur dann zu den Spuren in { $clues }, wenn er in { $lair } ist.
wumpus-would-not-fit = Ein Wumpus in { $goal } würde nicht zu den Spuren in { $clues } passen.
wumpus-no-pit-left = Die Höhle hat { wumpus-cave-title }, und die hervorgehobenen Räume lassen für { $room } keine übrig.
wumpus-pits-used-up = Die Höhle hat nur { wumpus-cave-title }, und mit weniger ist das Moos in { $mossy } nicht zu erklären. Für { $room } bleibt also keine.
wumpus-check-again = Der Wumpus ist weitergezogen, aber die Spuren in { $clues } schließen { $goal } aus. Such dort noch mal nach Blut.
wumpus-tame-bat = Die Fledermaus im nächsten Raum ist zahm: Sie setzt dich an einem bekannten Ort ab und fliegt davon.
wumpus-wild-bat = Die Fledermaus in { $room } ist wach, und eine wilde kann dich überall absetzen.
wumpus-stuck = Kein Weg führt zum Wumpus, diese Höhle ist nicht zu gewinnen.
wumpus-best-bet = Nichts in Reichweite ist sicher. Die beste Chance bietet { $bet }.
wumpus-bet-shot = ein Schuss auf { $goal }, der zu { $chance } trifft
wumpus-bet-ride = ein Flug mit der Fledermaus in { $goal }, den du zu { $chance } überlebst
wumpus-bet-room = { $goal }, wo du zu { $chance } überlebst
wumpus-bet-unknown = { $goal }, mit einem Risiko, das sich nicht berechnen lässt
wumpus-come-back = { $order }, und dann zurück.
wumpus-pit-among = Das Moos in { $clue } kommt von einer Grube in { $sites }.
wumpus-every-pit = Die Höhle hat nur { wumpus-cave-title }, also bleibt für { $room } keine übrig.
wumpus-deadly-by-counting = Die Höhle hat { wumpus-cave-title } und den Wumpus. Die Spuren in { $clues } passen nur, wenn in { $room } eine dieser Gefahren lauert.
wumpus-ask-a-room = Wähle einen Raum, keinen Gang.
wumpus-why-explored = In { $room } warst du schon, dort ist es sicher.
wumpus-why-unknown = Es gibt zu viele Verteilungen, um das Risiko für { $room } zu berechnen.
wumpus-why-unproved = { $room } hat ein Risiko von { $risk }.
wumpus-placement = Die blassen Symbole zeigen eine Verteilung, die zu allen Spuren passt: der Wumpus in { $wumpus }{ $pits ->
    [0] .
    [1] , dazu eine Grube in { $pits }.
   *[other] , dazu Gruben in { $pits }.
}
wumpus-strict-limit = Das strenge Spiel braucht eine Höhle mit Karte bis { $largest }, einen einzigen Pfeil und zahme Fledermäuse
wumpus-pencil-pit = Grube
wumpus-pencil-wumpus = Wumpus
wumpus-help-you = Aus jedem Raum führen vier Gänge. Sie biegen ab und gehen am Rand gegenüber weiter. Tippe auf einen Raum mit Ring, um hinzugehen.
wumpus-help-blood = Blut heißt: Der Wumpus ist ein oder zwei Räume entfernt.
wumpus-help-moss = Moos heißt: Nebenan ist eine tödliche Grube.
wumpus-help-bat = Eine Fledermaus erwacht beim ersten Besuch und trägt dich beim nächsten fort.
wumpus-help-wumpus = Drück im Raum nebenan „Schießen“ und wähle seinen Gang. Geht dein letzter Pfeil daneben, frisst er dich.

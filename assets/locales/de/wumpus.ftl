# German, model-translated from the English catalogue.

wumpus-title = Jag den Wumpus
wumpus-pitch = Folge dem Untier durchs Höhlengewirr.
wumpus-wumpus = der Wumpus
wumpus-mark = Wumpus
wumpus-pit = Grube
wumpus-pit-marks = Gruben
wumpus-bat = Fledermaus
wumpus-shoot = Schießen
wumpus-aim = Wähle einen Raum als Ziel. Geht dein letzter Pfeil daneben, wirst du gefressen.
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
wumpus-restless-about = Du hast drei Pfeile, und nach einem Fehlschuss zieht der Wumpus weiter. Ein „?“ zeigt dann Räume, deren Blutspur veraltet sein kann.
wumpus-crooked = Krumme Pfeile
wumpus-crooked-about = Lenke einen Pfeil durch drei Räume, über Gruben und Fledermäuse hinweg, und triff so mehrere Verstecke auf einmal.
wumpus-out-of-range = { $range ->
    [1] Deine Pfeile fliegen nur in den nächsten Raum.
   *[other] Deine Pfeile fliegen höchstens durch { $range } Räume.
}
wumpus-one-arrow = Von { $from } aus kann ein Pfeil durch { $rooms } fliegen.
wumpus-bet-flight = ein Schuss von { $from } durch { $rooms }, der zu { $chance } trifft
wumpus-meter-range = Weite
wumpus-sight-label = Sicht
wumpus-sight-about = „Ohne Karte“ verbirgt Gänge, bis du sie gehst, „Blind“ auch danach. Bei beiden gibt es keine Tipps.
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
wumpus-lair-by-counting = { $moved ->
    [yes] Da er nach jedem Fehlschuss einen Raum weiterzieht
   *[no] Berücksichtigt man die Gruben
}, passt der Wumpus nur dann zu den Spuren in { $clues }, wenn er in { $lair } ist.
wumpus-safe-by-counting = { $moved ->
    [yes] Die Höhle hat { wumpus-cave-title }, und der Wumpus zieht nach jedem Fehlschuss weiter
   *[no] Die Höhle hat { wumpus-cave-title } und den Wumpus
}. Die Spuren in { $clues } passen nur, wenn { $room } sicher ist.
wumpus-check-again = Der Wumpus ist weitergezogen, also such in { $goal } noch mal nach Blut.
wumpus-tame-bat = Die Fledermaus im nächsten Raum ist zahm: Sie setzt dich an einem bekannten Ort ab und fliegt davon.
wumpus-wild-bat = Die Fledermaus in { $room } ist wach, und eine wilde kann dich überall absetzen.
wumpus-stuck = Kein Weg führt zum Wumpus, diese Höhle ist nicht zu gewinnen.
wumpus-best-bet = Nichts in Reichweite ist sicher. Die beste Chance bietet { $bet }.
wumpus-bet-shot = ein Schuss auf { $goal }, der zu { $chance } trifft
wumpus-bet-ride = ein Flug mit der Fledermaus in { $goal }, den du zu { $chance } überlebst
wumpus-bet-room = { $goal }, wo du zu { $chance } überlebst
wumpus-bet-unknown = { $goal }, mit einem Risiko, das sich nicht berechnen lässt
wumpus-come-back = { $order }, und dann zurück.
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

# The captions of a proof's steps. They point at the picture, name no room, and take at most 125 characters.

wumpus-this-room = Dieser Raum
wumpus-this-moss = Dieses Moos
wumpus-this-blood = diesem Blut
wumpus-this-other-blood = diesem
wumpus-both-bloods = { $first } und { $second }
wumpus-all-bloods = allen { $bloods } Blutspuren
wumpus-step-no-moss = { $clues ->
    [1] { $room } hat kein Moos, also liegt nebenan keine Grube.
   *[other] Diese Räume haben kein Moos, also liegt nebenan keine Grube.
}
wumpus-step-no-blood = { $clues ->
    [1] { $room } hat kein Blut, also ist im Umkreis von zwei Räumen kein Wumpus.
   *[other] Diese Räume haben kein Blut, also ist im Umkreis von zwei Räumen kein Wumpus.
}
wumpus-step-no-blood-safe = { $room } hat kein Blut, also ist im Umkreis von zwei Räumen kein Wumpus. Der markierte Raum ist sicher.
wumpus-step-last-way = { $moss } verrät eine Grube nebenan. Nur ein Weg bleibt übrig, also liegt sie dort.
wumpus-step-out-of-range = Der Wumpus ist höchstens zwei Räume von { $blood } entfernt, also { $safe ->
    [yes] ist der Raum außerhalb sicher.
   *[no] nicht in dem Raum außerhalb.
}
wumpus-step-cross = { $lairs ->
    [1] Nur ein Raum bleibt, der höchstens zwei Räume von { $blood } entfernt ist. Dort ist der Wumpus.
   *[other] Nur { $lairs } Räume bleiben, die höchstens zwei Räume von { $blood } entfernt sind. In einem ist der Wumpus.
}
wumpus-step-only-room = { $lairs ->
    [1] Alle anderen Räume scheiden aus, also ist der Wumpus hier.
   *[other] Alle anderen Räume scheiden aus, also ist der Wumpus in einem von diesen.
}
wumpus-step-not-in-pit = Der Wumpus haust nie in einem Raum mit Grube, also ist er nicht { $pits ->
    [1] hier.
   *[other] in diesen Räumen.
}
wumpus-step-no-pit-in-lair = Der Wumpus haust nie in einem Raum mit Grube, also ist hier keine.
wumpus-step-no-pits = { $safe ->
    [yes] Diese Höhle hat keine Gruben, also ist der markierte Raum sicher.
   *[no] Diese Höhle hat keine Gruben.
}
wumpus-step-count-one = { $moss } hat die einzige Grube der Höhle nebenan, { $so }
wumpus-step-count = Jedes Moos braucht nebenan eine eigene Grube. Die Höhle hat nur { $pits }, { $so }
wumpus-step-count-shared = Jede Gruppe braucht für ihr Moos so viele Gruben wie gezeigt. Die Höhle hat nur { $pits }, { $so }
wumpus-step-none-left = { $safe ->
    [yes] also ist der markierte Raum sicher.
   *[no] also bleibt außerhalb keine übrig.
}

# The same steps in full, with the rooms named.

wumpus-no-moss = { $clue } hat kein Moos, also ist nebenan in { $rooms } keine Grube.
wumpus-no-blood = { $clue } hat kein Blut, also ist im Umkreis von zwei Räumen kein Wumpus, auch nicht in { $rooms }.
wumpus-last-way = Das Moos in { $clue } braucht eine Grube, und nur der Weg nach { $pit } bleibt übrig, also liegt sie dort.
wumpus-far-from-blood = Der Wumpus ist höchstens zwei Räume vom Blut in { $clue } entfernt, und { $room } liegt weiter weg.
wumpus-cross = { $lairs ->
    [1] Der Wumpus ist höchstens zwei Räume vom Blut in { $clues } entfernt. Da bleibt nur { $lairs }, also ist er dort.
   *[other] Der Wumpus ist höchstens zwei Räume vom Blut in { $clues } entfernt. Da bleiben nur { $lairs }, also ist er in einem davon.
}
wumpus-only-room = Alle anderen Räume scheiden aus, also ist der Wumpus in { $lairs }.
wumpus-not-in-pit = Der Wumpus haust nie in einem Raum mit Grube, also ist er nicht in { $pits }.
wumpus-no-pit-in-lair = Der Wumpus haust nie in einem Raum mit Grube, also ist in { $lair } keine.
wumpus-pit-among = Das Moos in { $clue } kommt von einer Grube in { $sites }.
wumpus-pits-among = Das Moos in { $clues } braucht { wumpus-cave-title }, verteilt auf { $sites }.
wumpus-every-pit = { $pits ->
    [0] Die Höhle hat keine Gruben, also ist auch in { $rooms } keine.
   *[other] Die Höhle hat nur { wumpus-cave-title }, also bleibt für { $rooms } keine übrig.
}
wumpus-so-safe = Damit ist { $room } sicher.

# Pencil marks and help.

wumpus-pencil-pit = Grube
wumpus-pencil-wumpus = Wumpus
wumpus-help-you = Aus jedem Raum führen vier Gänge. Sie biegen ab und gehen am Rand gegenüber weiter. Tippe auf einen Raum mit Ring, um hinzugehen.
wumpus-help-blood = Blut heißt: Der Wumpus ist ein oder zwei Räume entfernt.
wumpus-help-moss = Moos heißt: Nebenan ist eine tödliche Grube.
wumpus-help-bat = Eine Fledermaus erwacht bei deinem ersten Besuch und trägt dich beim nächsten fort.
wumpus-help-wumpus = Stehst du neben dem Wumpus, drück „Schießen“ und wähle seinen Raum. Geht dein letzter Pfeil daneben, frisst er dich.
wumpus-grotto = Grotte
wumpus-grotto-about = Eine Höhle mit Fels darin und ringsum. Kein Gang biegt ab oder führt über den Rand. Das Knifflige sind die Spuren.
wumpus-rock-in-way = Dort ist nur Fels.
wumpus-step-dead-end = { $moss } verrät eine Grube nebenan. Die anderen Seiten sind Fels oder grubenfrei, also ist sie hier.
wumpus-step-detour-out = Um den Fels herum ist der Raum mehr als zwei Räume von { $blood } entfernt. Er { $safe ->
    [yes] ist sicher
   *[no] hat keinen Wumpus
}.
wumpus-step-detour = Fels hält Blut auf. Nur ein Raum ist nah genug an { $blood }: Dort ist der Wumpus.

# German, model-translated from the English catalogue.

bugs-title = Bugs
bugs-pitch = Sie jagen dich. Lass sie zusammenstoßen.
bugs-bug = Käfer
bugs-rubble = Schutt
bugs-spray = Spray
bugs-the-spray = Das Spray
bugs-teleport = Teleport
bugs-the-teleport = Der Teleport
bugs-teleport-badge = { $chance } sicher
bugs-wait = Abwarten
bugs-wait-about = Bleiben, solange es sicher ist
bugs-fast-bug = schneller Käfer
bugs-fast = Schnelle Käfer
bugs-fast-about = Ein Drittel der Käfer zieht zweimal und zählt doppelt.
bugs-push = Schieben
bugs-push-about = Lauf gegen Schutt, um ihn zu schieben. Ein so zerquetschter Käfer zählt doppelt.
bugs-safe-teleports = Sichere Teleports
bugs-safe-teleports-about = Du startest mit einem, der immer außer Reichweite landet. Jede ohne Teleport gewonnene Runde bringt einen dazu.
bugs-safe-teleport = Sicherer Teleport
bugs-the-safe-teleport = Der sichere Teleport
bugs-no-safe-teleport = Du hast keinen sicheren Teleport mehr.
bugs-nowhere-safe = Kein Feld ist außer Reichweite aller Käfer.
bugs-cannot-push = Hinter diesem Haufen ist kein Platz.
bugs-safe-teleport-now = Nimm einen sicheren Teleport, um von { $cells } wegzukommen.
bugs-will-squash = { $moves ->
    [1] Das schiebt den Schutt über { $bugs ->
        [1] den
       *[other] die
    } { bugs-named }.
   *[other] In { $moves } Zügen schiebst du Schutt über { $bugs ->
        [1] den
       *[other] die
    } { bugs-named }.
}
bugs-round = Runde { $round }
bugs-round-label = Start in Runde
bugs-round-about = die Startrunde
bugs-round-title = ab Runde { $round }
bugs-off-board = Das liegt außerhalb des Bretts.
bugs-rubble-in-way = Da liegt Schutt im Weg.
bugs-bug-in-way = Ein Käfer ist im Weg.
bugs-no-spray = Die Spraydose ist leer.
bugs-spray-saved = Neben dir ist kein Käfer, also bleibt die Dose voll.
bugs-no-such-move = In Bugs gibt es weder Flaggen noch Pfeile.
bugs-cannot-wait = Neben dir ist ein Käfer: Abwarten ist nicht sicher.
bugs-situation = Du stehst auf { $at }. Noch { $bugs } Käfer.
bugs-must-spray = Kein Schritt ist sicher: Nimm das Spray!
bugs-must-teleport = Kein Schritt ist sicher: Teleportiere dich!
bugs-within-reach = Ein Käfer kann dich erreichen!
bugs-bug-at = { $fast ->
    [yes] Schneller Käfer
   *[no] Käfer
} auf { $at }, { $bearing }.
bugs-rubble-at = Schutt: { $cells }.
bugs-safe-ways = Sicher: { $ways }.
bugs-hopeless = Ein Käfer, kein Schutt, kein Spray: Diese Runde ist nicht zu gewinnen.
bugs-win-gone = { $strict ->
    [yes] Der Sieg ist dahin. Nimm Züge zurück, bis diese Warnung weg ist: Ein Stern ist noch drin.
   *[no] Der sichere Sieg ist dahin. Nimm den Zug zurück oder wag einen Teleport.
}
bugs-strict-teleport = Im strengen Spiel gibt es keine Teleports.
bugs-strict-no-win = Kein Weg führt mehr zum Sieg.
bugs-no-way-out = Kein Zug ist sicher.
bugs-ask-a-move = Wähle ein Feld, auf das du ziehen kannst, oder dein eigenes.
bugs-why-gamble = Ein Teleport ist Glückssache: Du überlebst ihn zu { $chance }.
bugs-why-wins-now = { $order }: Das gewinnt die Runde.
bugs-why-wins = { $order } gewinnt in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}. Danach: { $orders }.
bugs-why-unknown = { $order }: Es gibt zu viele Möglichkeiten, um alle zu prüfen.
bugs-why-caught = { $order }: { $bugs ->
    [1] Der { bugs-named } erwischt
   *[other] Die { bugs-named } erwischen
} dich dann auf { $at }.
bugs-why-loses = { $order }: Danach gibt es keinen sicheren Sieg mehr.
bugs-why-best-try = Zum Beispiel: { $orders }.
bugs-why-cornered = Auf { $at } sitzt du in der Falle.
bugs-result-caught = Der Lauf endete in Runde { $round } mit { $score } Punkten.
bugs-result-par = { moves }: genau Par. { $score } Punkte.
bugs-result-over-par = { moves }: { $gap } über Par ({ $par }). { $score } Punkte.
bugs-result-under-par = { moves }: { $gap } unter Par ({ $par }). { $score } Punkte.
bugs-needs-teleport = Ab hier gewinnst du nur noch mit einem Teleport.
bugs-no-win-in-sight = Ohne Teleport ist kein Sieg in Sicht.
bugs-stay-on = Bleib auf { $at }.
bugs-step-to = { $order } auf { $to }.
bugs-start-again = Das bringt nur Zeit. Für den Sieg nimm Züge zurück oder fang neu an.
bugs-wins-in = { $moves ->
    [1] Das gewinnt die Runde.
   *[other] So gewinnst du in { $moves } Zügen.
}
bugs-teleport-now = Teleportiere dich weg von { $cells }: Du überlebst zu { $now }, und Hinhalten bringt nichts.
bugs-stall = Halte die Käfer { moves } lang hin und teleportiere dich, wenn noch { $bugs ->
    [one] { $bugs } Käfer übrig ist
   *[other] { $bugs } Käfer übrig sind
}: Dann überlebst du zu { $later } statt zu { $now }.
bugs-these = { $bugs ->
    [1] dieser Käfer
    [2] diese zwei
   *[other] diese { $bugs } Käfer
}
bugs-how-spray = Sprüh
bugs-how-stay = { $moves ->
    [1] Bleib stehen
   *[other] Bleib { $moves } Züge stehen
}
bugs-how-mixed = Mach diese { $moves } Züge
bugs-how-two-parts = { $waits ->
    [yes] Warte, geh los
   *[no] Geh los, warte
}
bugs-how-back = { $moves ->
    [1] Weich zurück
    [2] Weich zweimal zurück
   *[other] Weich { $moves } Schritte zurück
}
bugs-how-step = { $moves ->
    [1] Geh hierhin
   *[other] Geh diese { $moves } Schritte
}
bugs-caption-crash = { $how }, und { $these } kollidieren.
bugs-caption-rubble = { $how }, und { $these } { $bugs ->
    [1] läuft
   *[other] laufen
} in den Schutt.
bugs-caption-squash = { $how }, und { $these } wird zerquetscht.
bugs-caption-spray = { $how } und sprüh dann: So { $bugs ->
    [1] verschwindet
   *[other] verschwinden
} { $these }.
bugs-caption-spray-now = Sprüh, und { $these } { $bugs ->
    [1] ist
   *[other] sind
} weg.
bugs-caption-caught = { $how }, und { $these } { $bugs ->
    [1] erwischt
   *[other] erwischen
} dich.
bugs-caption-cornered = { $how }, und { $these } { $bugs ->
    [1] treibt
   *[other] treiben
} dich in die Enge.
bugs-caption-hopeless = Ohne Schutt und Spray ist { $these } nicht aufzuhalten.
bugs-caption-wins = Gewonnen!
bugs-caption-next = Dann:
bugs-caption-every-way-fails = Der Zug verliert am Ende:
bugs-caption-not-enough = { $first ->
    [yes] Der Zug verliert: Zwar { $bugs ->
        [1] fällt
       *[other] fallen
    } { $these }, aber nicht alle.
   *[no] Auch { $these } { $bugs ->
        [1] fällt
       *[other] fallen
    }, doch das sind noch nicht alle.
}
bugs-more-crash = { $bugs ->
    [one] { $bugs } weiterer kollidiert.
   *[other] { $bugs } weitere kollidieren.
}
bugs-from = Käfer von { $bugs }
bugs-spoken-stay = { $moves ->
    [1] Bleib auf { $at }.
   *[other] Bleib { $moves } Züge auf { $at }.
}
bugs-spoken-step = { $moves ->
    [1] { $order } auf { $at }.
    [2] { $order }, zweimal, bis { $at }.
   *[other] { $order }, { $moves }-mal, bis { $at }.
}
bugs-spoken-spray = Sprüh.
bugs-spoken-crash = Die { bugs-from } stoßen auf { $at } zusammen.
bugs-spoken-rubble = { $bugs ->
    [1] Der { bugs-from } läuft
   *[other] Die { bugs-from } laufen
} in den Schutt auf { $at }.
bugs-spoken-squashed = Der Schutt zerquetscht den { bugs-from } auf { $at }.
bugs-spoken-sprayed = Das erledigt { $bugs ->
    [1] den
   *[other] die
} { bugs-from }.
bugs-spoken-caught = { $bugs ->
    [1] Der { bugs-from } erwischt
   *[other] Die { bugs-from } erwischen
} dich auf { $at }.
bugs-spoken-cornered = { $bugs ->
    [1] Der { bugs-from } lässt
   *[other] Die { bugs-from } lassen
} dir keinen sicheren Zug, und du wirst auf { $at } erwischt.
bugs-spoken-wins = { $moves ->
    [1] Das gewinnt die Runde.
   *[other] Das gewinnt die Runde, in insgesamt { $moves } Zügen.
}
bugs-spoken-every-way-fails = { $order }: Danach gibt es keinen sicheren Sieg mehr. Hier ein Beispiel.
bugs-named = Käfer auf { $bugs }
bugs-spray-now = Sprüh { $bugs ->
    [1] den
   *[other] die
} { bugs-named } weg.
bugs-spray-later = Das lockt { $bugs ->
    [1] den
   *[other] die
} { bugs-named } so nah heran, dass du in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} sprühen kannst.
bugs-will-hit-rubble = { $moves ->
    [1] { $bugs ->
        [1] Der { bugs-named } läuft
       *[other] Die { bugs-named } laufen
    } gleich in den Schutt auf { $at }.
   *[other] { $bugs ->
        [1] Der { bugs-named } läuft
       *[other] Die { bugs-named } laufen
    } in { $moves } Zügen in den Schutt auf { $at }.
}
bugs-will-crash = { $moves ->
    [1] { $bugs ->
        [1] Der { bugs-named } kollidiert gleich auf { $at }.
       *[other] Die { bugs-named } stoßen gleich auf { $at } zusammen.
    }
   *[other] { $bugs ->
        [1] Der { bugs-named } kollidiert in { $moves } Zügen auf { $at }.
       *[other] Die { bugs-named } stoßen in { $moves } Zügen auf { $at } zusammen.
    }
}
bugs-help-you = Du bist der Cupcake. Tippe auf ein Nachbarfeld, um hinzugehen, oder auf dich, um zu bleiben. Für eine Vorschau zeig auf das Feld oder halte es gedrückt.
bugs-help-bug = Dann macht jeder Käfer einen Schritt auf dich zu. Meide die schraffierten Felder: Dort erwischen sie dich.
bugs-help-rubble = Stoßen Käfer zusammen, bleibt Schutt liegen, der weitere Käfer stoppt. Sind alle Käfer weg, gewinnst du die Runde. Par ist die kleinste Zugzahl, mit der das geht.
bugs-help-tools = Das Spray erledigt die Käfer neben dir, einmal pro Runde. Ein Teleport setzt dich irgendwo ab, sicher oder nicht. Mit „Abwarten“ bleibst du, solange es sicher ist.
bugs-walls = Mauern
bugs-walls-about = Niemand kommt durch eine Mauer. Ein Käfer rutscht an ihr entlang oder bleibt dahinter stehen.
bugs-wall-in-way = Da ist eine Mauer im Weg.
bugs-nothing-moves = Die Mauern halten alle Käfer auf. Warten ändert nichts.
bugs-walls-at = Mauern: { $cells }.
bugs-caption-wall = { $held ->
    [yes] Eine Mauer stoppt einen Käfer.
   *[no] Eine Mauer lenkt einen Käfer.
}
bugs-caption-deadlock = { $how }. Dann nicht mehr zu besiegen: { $these }.
bugs-spoken-deadlock = Nichts kann { $bugs ->
    [1] den
   *[other] die
} { bugs-from } noch erledigen.
bugs-why-deadlock = Vielleicht wirst du nie erwischt, aber du wirst nicht mehr alle Käfer los.

# German, model-translated from the English catalogue.

## The play screen

terminal-welcome = Misstep: drei Rasterspiele, in denen du nie durch Pech verlieren musst.
terminal-choose = Drück 1, 2 oder 3. Esc beendet.
terminal-title = { $game } ({ $name })
terminal-ended = { $won ->
    [yes] Du hast gewonnen.
   *[no] Du hast verloren.
}
terminal-legend = { $game ->
   *[bugs] @ du   b Käfer   f schneller Käfer   x Schutt   ! in Käferreichweite
    [timmy] @ du   . unbekannt   F Mine mit Flagge   * Mine   e Ausgang   r Freund
    [wumpus] @ du  . dunkel  o hell  " Moos  ! Blut  ? alt  b Fledermaus  p Grube  w Wumpus
}
terminal-keys = ? Tasten   g Tipp   Rücktaste zurück   Esc Ende
terminal-keys-over = Enter weiter   g Analyse   Rücktaste zurück   Esc Ende
terminal-keys-next = Enter: { $next }   Esc Ende
terminal-keys-puzzle = Richtungstasten bewegen, Enter wählt ein Feld   g Tipp   Esc Ende
terminal-come-back = Hierher kommst du zurück mit: misstep play { $address }
terminal-confirm = { $order }? Bestätige mit Enter. Wolltest du gehen, schalte die Feststelltaste aus.
terminal-not-confirmed = Nichts ausgeführt.
terminal-too-small = Dieses Terminal ist zu klein für das Brett.
terminal-goodbye = Setze dieses Spiel fort mit: misstep play { $code }
terminal-yes-or-no = { $holds ->
    [yes] ja
   *[no] nein
}
terminal-measure = { $name ->
   *[fair] Fair
    [par] Par
    [drift] Drift
    [greed_wins] Ohne Vorausdenken zu gewinnen
    [insights] Aha-Momente
    [counting] Abzählen
}: { $value }
terminal-unknown = unbekannt
terminal-grade = { $grade ->
    [blunder] Patzer
    [needless-risk] unnötiges Risiko
    [forced-risk] erzwungenes Risiko
    [sound] solide
   *[unknown] nicht bewertet
}
terminal-step = { $number }. { $technique }: { $spoken }
terminal-hint =
    { $why }
    Zug: { $word }
    Achte auf: { $cells }
    Risiko: { $risks }
terminal-help =
    Schritt   y u i     q w e     Pfeiltasten oder Ziffernblock
              h   k     a   d
              n m ,     z x c     auch s geht nach Süden

    Bugs      j oder Leertaste bleibt, v wartet ab, r sprüht, t teleportiert, ; sicher
    Timmy     Flagge: Umschalt mit Richtung, oder f und Richtung; Leertaste sucht ab
    Wumpus    Schuss: f und Richtung, oder Umschalt mit Richtung und dann Enter.
              Ein krummer Pfeil nimmt weitere Richtungen, dann Enter

    g         Tipp (noch mal für mehr); nach dem Ende die Analyse: h und k blättern
    b         warum nicht hier? Dann Richtung; streng verloren: die andere Verteilung
    {"."}         Notizen, per Richtung oder auf dem gerade vorgelesenen Feld
    o, l, p   Risiko zeigen; Umgebung beschreiben; Felder vorlesen
    Rücktaste zurücknehmen, ebenso Strg+Z; Strg+Y wiederholt
    Enter     nächste Runde oder neues Spiel, sobald dieses zu Ende ist
    Esc       zurück oder beenden; Strg+C beendet

## The command line

cli-command = { $command ->
   *[play] Im Terminal spielen, eine Taste pro Zug, oder per Pipe mit Zugwörtern
    [deal] Codes neuer Spiele ausgeben, einen pro Zeile
    [export] Die Startstellung samt Geheimnissen als Brettdatei ausgeben
    [show] Ausgeben, was man im Spiel sieht
    [hint] Den Tipp des Coachs ausgeben
    [review] Die Züge bewerten und den Fehltritt nennen
    [why] Sagen, ob ein Feld sicher ist oder ein Zug gewinnt, und warum
    [rate] Die Tiefe der Startstellung messen
    [puzzle] Geprüfte Rätsel nahe einer Wertung ausgeben, ein JSON-Objekt pro Zeile
    [trail] Die Pfad-Bretter eines Spiels ausgeben, ein JSON-Objekt pro Zeile
    [daily] Die Codes der drei Bretter eines Tages ausgeben
    [import] Minenfeld, MBF-Datei oder robots-Bildschirm als Brettdatei ausgeben
}
cli-after-help = SOURCE ist ein Spielcode, ein Link, eine Brettdatei oder - für die Standardeingabe.
cli-source = Ein Code, ein Link, eine Brettdatei oder - für die Standardeingabe
cli-game-or-source = bugs, timmy oder wumpus; daily, puzzles oder trail; oder ein Code, ein Link oder eine Brettdatei
cli-game = Das Spiel
cli-lang = Die Sprache der Spiele und des Coachs
cli-rating = Wie schwer, von 600 bis 2400
cli-date = Ein Tag wie 2026-12-25, sonst heute
cli-file = Eine Datei oder - für die Standardeingabe
cli-count = Wie viele verschiedene ausgegeben werden
cli-moves = Züge, die zuerst gespielt werden, etwa "ne stay spray teleport flag-s shoot-e"
cli-json = JSON ausgeben
cli-level = Die Stufe, ohne Angabe easy. Bugs beginnt in Runde 1, 3 oder 5
cli-classic = Ein zufällig erzeugtes Brett, für das du vielleicht Glück brauchst
cli-strict = Ein faires Spiel, in dem Glück auch nicht hilft
cli-about = Ein Feld wie C4 oder ein Zug wie ne
cli-bad-about = { $about } ist weder ein Feld dieses Bretts noch ein Zug.
cli-seed = Derselbe Startwert ergibt dieselben Spiele
cli-option = { $game }: { $about }
cli-sizes = { $names } oder eine Größe von { $smallest } bis { $largest }
cli-bad-size = --size erwartet { $expected }.
cli-other-game = --{ $flag } gilt nur für { $game }.
cli-flags-need-game = Spieloptionen gehören zu bugs, timmy oder wumpus. Ein Code oder eine Datei bringt eigene mit.
cli-bad-move = Zug { $number }: { $refusal }
cli-move-refused = Zug { $number } ({ $word }) ist nicht erlaubt. { $refusal }
cli-cannot-read = { $name } lässt sich nicht lesen: { $cause }.
cli-game-not-position = { $game } ist ein Spiel, keine Stellung. Einen Code bekommst du mit: misstep deal { $game }
cli-no-such-source = { $name } ist weder eine Datei noch ein vollständiger Spielcode.
cli-place-in-browser = Dieser Link nennt kein bestimmtes Spiel. Nimm einen Link mit Code oder Datum.
terminal-more-legend = { $game ->
   *[bugs] # Mauer
    [timmy] p Wegweiser   >3 Schritte zur Luke   = Pflaster, also keine Luke
    [wumpus] # Fels
}
cli-theme = Nur Rätsel zu einer Technik, etwa overlap
cli-no-such-theme = { $word } ist keine Technik dieses Spiels. Es gibt: { $themes }.

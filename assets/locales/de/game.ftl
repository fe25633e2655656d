# German, model-translated from the English catalogue.

## Lists and small parts

list-comma = { $first }, { $last }
list-semicolon = { $first }; { $last }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-more = { $more ->
    [one] 1 mehr
   *[other] { $more } weitere
}
percent = { $number } %
quoted = „{ $text }“
size = { $width }×{ $height }
direction = { $dir ->
   *[n] Norden
    [e] Osten
    [s] Süden
    [w] Westen
    [ne] Nordosten
    [se] Südosten
    [sw] Südwesten
    [nw] Nordwesten
}
compass = { $dir ->
   *[n] Norden
    [e] Osten
    [s] Süden
    [w] Westen
    [ne] Nordosten
    [se] Südosten
    [sw] Südwesten
    [nw] Nordwesten
}
date = { $day }. { $month ->
   *[1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
    [12] Dez.
} { $year }
bearing = { $cells } nach { $dir }
moves = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}

## The games

name = Misstep
tagline = Drei Rasterspiele, in denen du nie durch Pech verlieren musst
game-title = { $game ->
   *[bugs] { bugs-title }
    [timmy] { timmy-title }
    [wumpus] { wumpus-title }
}
game-short-title = { $game ->
   *[bugs] { bugs-title }
    [timmy] Timmy
    [wumpus] Wumpus
}
game-goal = { $game ->
   *[bugs] Käfer jagen dich. Lass sie zusammenstoßen.
    [timmy] Finde den Ausgang. Zahlen verraten nahe Minen.
    [wumpus] Spür den Wumpus auf und schieß von nebenan.
}
game-first-tip = { $game ->
   *[bugs] Lass die Käfer zusammenstoßen. Grüne Punkte sind nur einen Zug lang sicher.
    [timmy] Geh ins Gras, um es abzusuchen. Jedes Feld neben einer 0 ist sicher.
    [wumpus] Wähle einen Raum mit Ring, um hinzugehen. Gänge führen über den Rand hinaus.
}
game-over = Das Spiel ist zu Ende.
game-too-long = Dieses Spiel hat die Grenze von 30.000 Zügen erreicht. Nimm Züge zurück oder fang neu an.
not-a-move = { $word } ist kein Zug. Züge sehen so aus: n ne e se s sw w nw, stay, spray, teleport, flag-ne oder shoot-e.
ending = { $ending ->
   *[cleared] Runde gewonnen!
    [caught] Erwischt!
    [escaped] Ausgang gefunden!
    [mine] Das war eine Mine!
    [kill] Du hast den Wumpus erlegt!
    [fell] In eine Grube gestürzt!
    [eaten] Vom Wumpus gefressen!
    [shot] Dein eigener Pfeil traf dich!
    [guessed] Das war geraten!
}
result-points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
} in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}.
meter-score = Punkte
meter-final = Gesamt
meter-round = Runde
meter-moves = Züge
meter-par = Par
meter-of = { $value }/{ $of }
stars = { $stars ->
    [one] 1 von 3 Sternen.
   *[other] { $stars } von 3 Sternen.
}
stars-helped = Mehr Sterne gibt es ohne Hilfe.
run-won = Expertenlauf gewonnen!
run-won-about = Zehn Runden, und keine dem Glück überlassen.

## Deals

level = { $level ->
   *[easy] Leicht
    [moderate] Mittel
    [hard] Schwer
    [expert] Experte
}
size-name = { $name ->
   *[standard] Standard
    [wide] Breit
    [arcade] Arcade
}
setup-name = { $fair ->
    [yes] Fair · { $name }
   *[no] Klassisch · { $name }
}
hand-made = Selbst gebaut
option-explained = { $label }: { $about }
deal-bad-size = Ein Brett für { $game } misst { $smallest } bis { $largest }.
deal-bad-number = { $option ->
    [round] Die Runden gehen von { $least } bis { $most }.
    [mines] Das Minenfeld fasst { $least } bis { $most } Minen.
   *[other] Die Zahl muss zwischen { $least } und { $most } liegen.
}
deal-classic-only = { $option } gibt es nur in klassischen Spielen.
deal-strict-is-fair = „Streng“ gibt es nur in fairen Spielen.
deal-expert-is-fixed = „Experte“ ist immer fair und streng, auf dem Standardbrett und ohne weitere Optionen.
deal-expert-rounds = Ein Expertenlauf hat die Runden 1 bis { $last }.
deal-not-found = Für diese Auswahl fand sich kein faires Spiel. Versuch es noch mal oder spiel klassisch.
fairness = { $fairness ->
    [fair] Dieses Brett ist ohne Glück zu gewinnen.
    [with-flags] Dieses Brett ist ohne Glück zu gewinnen, wenn du Felder mit Flaggen prüfst.
    [needs-luck] Dieses Brett ist nur mit Glück zu gewinnen.
    [impossible] Dieses Brett ist nicht zu gewinnen.
   *[unknown] Der Coach kann nicht sagen, ob dieses Brett ohne Glück zu gewinnen ist.
}

## Moves, cells and events

order-step = Schritt nach { $dir }
order-stay = Bleiben
order-flag = Flagge nach { $dir }
order-shoot = Schuss nach { $dirs }
ways = Wege: { $ways }.
way = im { $dir } { $to }, { $contents }
way-loops = nach { $dir } geht es hierher zurück
way-stay = bleiben
tile-in-reach = in Reichweite eines Käfers
tile-clear = frei
tile-unvisited = nicht betreten
tile-unknown = unbekannt
tile-safe = sicher
tile-unexplored = unerforschter Raum
tile-explored = erforschter Raum
tile-clean = erforschter Raum, kein Moos, kein Blut
tile-bend = Biegung im Gang
tile-uncharted = nicht kartiert
tile-count = { $count ->
    [one] 1 Mine ringsum
   *[other] { $count } Minen ringsum
}
tile-moss = Moos
tile-blood = Blut
tile-stale = ungeprüft, seit der Wumpus weiterzog
cell-you = du
cell-risk = { $risk } Risiko
cell-lit = hervorgehoben
event-opened = { $opened } neue Felder betreten.
event-pushed = Schutt auf { $to } geschoben.
event-teleported = Teleportiert.
event-sprayed = { $bugs } Käfer weggesprüht.
event-crashed = { $bugs } Käfer auf { $cells } zerschellt.
event-flagged-mine = { $at } ist eine Mine. Die Flagge bleibt: +2 Punkte.
event-flagged-safe = Keine Mine: −1 Punkt. { $at }: { $contents }.
event-bat-woke = Du hast in { $at } eine Fledermaus geweckt. Kommst du wieder, trägt sie dich fort.
event-carried = Die Fledermaus in { $from } hat dich fortgetragen.
event-missed = Daneben! Der Wumpus regt sich.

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
table-redone = Wiederholt.
table-retry = Versuch es ab hier noch mal.
table-start-over = Wieder am Anfang.
table-nothing-to-undo = Es gibt nichts zurückzunehmen.
table-nothing-to-redo = Es gibt nichts zu wiederholen.
guard-fatal = Dort würde dich ein Käfer erwischen. Zieh noch mal, wenn du es wirklich willst.
travel-no-way = Kein bekannter sicherer Weg führt näher an dieses Feld.
travel-too-far = Zu weit. Geh Feld für Feld.
travel-there-already = Da bist du schon.
travel-pick-again = Wähle { $at } noch mal, wenn du dem Feld traust.
aim-none = In diesem Spiel gibt es weder Flaggen noch Pfeile.
aim-out-of-range = Außer Reichweite. Wähle ein Feld direkt nebenan.
aim-off = Zielen beendet.
aim-lock = Weiter Flaggen setzen
aim-locked = Unbekannte Felder bekommen jetzt Flaggen, sichere betrittst du. Zum Beenden drück „Flagge“.
aim-still-on = Du zielst noch.
trace-prompt = Führe deinen Pfeil Raum für Raum durch bis zu { $range } Räume. Er fliegt erst, wenn du ihn abschießt.
trace-so-far = { $order }, bis { $at }. Zum Abschießen wähle { $at } noch mal oder drück Enter.
trace-more = Oder weiter: { $ways }.
trace-way = nach { $dir } zu { $to }
trace-too-long = Weiter fliegt kein Pfeil.
trace-not-next = Wähle einen Raum neben dem letzten des Pfeils.
trace-loose = Pfeil los!
trace-take-back = Zurück
trace-cancel = Abbrechen
explore-on = Erkunden: Richtungstasten lesen Felder vor, Enter geht hin, Escape beendet.
explore-off = Erkunden beendet.
explore-edge = Rand des Bretts.
explore-cell = { $name }.
look-risk = { $at } { $risk }
look-odds = Risiken: { $odds }.
hint-nudge = Achte auf { $cells }. Frag noch mal für mehr.
odds-on = Jedes unbekannte Feld zeigt, wie wahrscheinlich es tödlich ist. Das zählt als Hilfe.
odds-off = Das Risiko ist ausgeblendet.
odds-none = In diesem Spiel gibt es keine Risikoanzeige.
watch-needs-luck = Ab hier braucht es Glück.
watch-taken-over = Du bist dran.
watch-coach-won = Der Coach hat gewonnen.
advice-order = { $order }.
advice-to-visit = { $order }, auf dem Weg nach { $goal }.
advice-to-flag = { $order }, um neben { $goal } zu kommen.
advice-to-shoot = { $order }, um auf { $goal } schießen zu können.
advice-no-move = Es bleibt kein Zug mehr.

## Strict, "why not here?" and pencil marks

strict = Streng
strict-means = { $game ->
   *[bugs] Streng: Glück hilft dir nicht. Es gibt keine Teleports.
    [timmy] Streng: Wer ohne Beweis durch die Zahlen geht oder eine Flagge setzt, verliert, ob Mine oder nicht.
    [wumpus] Streng: Wer ohne Beweis durch die Spuren geht oder schießt, verliert, selbst mit Glück.
}
strict-lucky = Es hätte auch so sein können, wie die blassen Symbole zeigen. Dann wäre dieser Zug gescheitert.
strict-unlucky = Für diesen Zug gab es keinen Beweis.
strict-showing-real = Das ist die echte Verteilung.
strict-flip = { $real ->
    [yes] Echte Verteilung zeigen
   *[no] Warum war das geraten?
}
strict-no-guess = Doch im strengen Spiel verliert, wer rät.
guard-strict = { $at }? Tippe noch mal, wenn du es bewiesen hast.
guard-advised = Der Tipp war: { $order }, mit dem leuchtenden Knopf. Willst du stattdessen nach { $at } gehen, wiederhole den Zug.
guard-marked = Deine Notiz auf { $at }: { $mark }. Zieh noch mal, wenn du es wirklich willst.
command-why = Warum?
why-about = Warum nicht hier? Frag nach einem Feld oder Zug
why-prompt = { $game ->
    [bugs] Wähle einen Zug und sieh, wohin er führt. Er wird nicht gespielt.
   *[other] Wähle ein Feld und erfahre, ob es sicher ist. Du bleibst stehen.
}
why-prompt-review = Tippe auf ein Feld, um danach zu fragen. Mit Tasten: per „Erkunden“ hin, dann Enter.
why-still-on = Du fragst noch.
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
pencil-prompt = Wähle ein Feld für eine Notiz, und noch mal, um sie zu ändern. Zum Beenden drück „Notiz“.
pencil-still-on = Du machst noch Notizen.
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
    [one] einem Zug
   *[other] { $moves } Zügen
} gab es eine bessere Wahl.
review-lost-par = Zug { $number } hat dich das Par gekostet.
review-not-certain = Kein Fehler gefunden, auch wenn nicht jeder Zug sicher war.
review-flawless = Jeder Zug war solide.
review-move = Zug { $number } war { $label }: { $assessment }.
review-move-and = Zug { $number } war { $label }: { $assessment }, und { $contrast }.
review-the-misstep = der Fehltritt
review-cost-par = solide, aber langsam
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
review-left-win = { $subject } gab den letzten bekannten Siegweg auf
review-threw-win = { $subject } verschenkte einen Sieg, der kein Glück brauchte
review-no-risk = { $subject } war ohne Risiko
review-one-in = { $subject } hatte ein Risiko von 1/{ $odds }
review-risk = { $subject } hatte ein Risiko von { $risk }
review-guess = { $subject } war geraten ({ $risk } Risiko)
review-uncounted = { $subject } hatte ein Risiko, das sich nicht berechnen ließ
review-needless-gamble = { $assessment }, obwohl der Sieg kein Glück brauchte
review-safe-cell = { $goal } war garantiert sicher
review-flag-could = eine Flagge hätte { $goal } prüfen können
review-kill-was-there = ein sicherer Treffer war möglich
review-nothing-certain = nichts war sicher
review-better = Besser:
review-better-gamble = Es gab ein besseres Wagnis.

## Bugs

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
        [one] den
       *[other] die
    } { bugs-named }.
   *[other] In { $moves } Zügen schiebst du Schutt über { $bugs ->
        [one] den
       *[other] die
    } { bugs-named }.
}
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
bugs-within-reach = Du bist in Reichweite!
bugs-bug-at = { $fast ->
    [yes] Schneller Käfer
   *[no] Käfer
} auf { $at }, { $bearing }.
bugs-rubble-at = Schutt: { $cells }.
bugs-safe-ways = Sicher: { $ways }.
bugs-hopeless = Ein Käfer, kein Schutt, kein Spray: Diese Runde ist nicht zu gewinnen.
bugs-win-gone = { $strict ->
    [yes] Der Sieg ist dahin. Nimm den Zug zurück oder starte einen neuen Lauf.
   *[no] Der sichere Sieg ist dahin. Nimm den Zug zurück oder wag einen Teleport.
}
bugs-strict-teleport = Im strengen Spiel gibt es keine Teleports.
bugs-strict-no-win = Kein Weg führt mehr zum Sieg.
bugs-no-way-out = Kein Zug ist sicher.
bugs-ask-a-move = Wähle ein Feld, auf das du ziehen kannst, oder dein eigenes.
bugs-why-gamble = Ein Teleport ist Glückssache: Du überlebst ihn zu { $chance }.
bugs-why-wins-now = { $order }: Das gewinnt die Runde.
bugs-why-wins = { $order } gewinnt in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}. Danach: { $orders }.
bugs-why-unknown = { $order }: Von dort gibt es zu viele Wege, um alle zu prüfen.
bugs-why-caught = { $order }: { $bugs ->
    [one] Der { bugs-named } erwischt
   *[other] Die { bugs-named } erwischen
} dich dann auf { $at }.
bugs-why-loses = { $order }: Danach scheitert jeder Weg.
bugs-why-best-try = Zum Beispiel: { $orders }.
bugs-why-cornered = Auf { $at } sitzt du in der Falle.
bugs-result-caught = Der Lauf endete in Runde { $round } mit { $score } Punkten.
bugs-result-par = { moves }: genau Par. { $score } Punkte.
bugs-result-over-par = { moves }: { $gap } über Par ({ $par }). { $score } Punkte.
bugs-result-under-par = { moves }: { $gap } unter Par ({ $par }). { $score } Punkte.
bugs-needs-teleport = Ab hier braucht jeder Sieg einen Teleport.
bugs-no-win-in-sight = Ohne Teleport ist kein Sieg in Sicht.
bugs-stay-on = Bleib auf { $at }.
bugs-step-to = { $order } auf { $to }.
bugs-start-again = Oder nimm Züge zurück oder fang neu an.
bugs-wins-in = { $moves ->
    [1] Das gewinnt die Runde.
   *[other] So gewinnst du in { $moves } Zügen.
}
bugs-teleport-now = Teleportiere dich weg von { $cells }: Du überlebst zu { $now }, und Hinhalten bringt nichts.
bugs-stall = Halte sie { moves } lang hin und teleportiere dich, wenn noch { $bugs ->
    [one] 1 Käfer übrig ist
   *[other] { $bugs } Käfer übrig sind
}: Das überlebst du zu { $later }, jetzt zu { $now }.
bugs-named = Käfer auf { $bugs }
bugs-spray-now = Sprüh { $bugs ->
    [one] den
   *[other] die
} { bugs-named } weg.
bugs-spray-later = Das lockt { $bugs ->
    [one] den
   *[other] die
} { bugs-named } so nah heran, dass du in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
} sprühen kannst.
bugs-will-hit-rubble = { $moves ->
    [1] { $bugs ->
        [one] Der { bugs-named } läuft
       *[other] Die { bugs-named } laufen
    } gleich in den Schutt auf { $at }.
   *[other] { $bugs ->
        [one] Der { bugs-named } läuft
       *[other] Die { bugs-named } laufen
    } in { $moves } Zügen in den Schutt auf { $at }.
}
bugs-will-crash = { $moves ->
    [1] { $bugs ->
        [one] Der { bugs-named } zerschellt gleich auf { $at }.
       *[other] Die { bugs-named } stoßen gleich auf { $at } zusammen.
    }
   *[other] { $bugs ->
        [one] Der { bugs-named } zerschellt in { $moves } Zügen auf { $at }.
       *[other] Die { bugs-named } stoßen in { $moves } Zügen auf { $at } zusammen.
    }
}
bugs-help-you = Tippe auf ein Nachbarfeld, um hinzugehen, oder auf dich, um zu bleiben. Für eine Vorschau zeig auf das Feld oder halte es gedrückt.
bugs-help-bug = Dann macht jeder Käfer einen Schritt auf dich zu. Meide die schraffierten Felder, denn die können sie erreichen.
bugs-help-rubble = Stoßen Käfer zusammen, bleibt Schutt, der andere stoppt. Sind alle weg, gewinnst du die Runde. Par ist die kleinste Zugzahl dafür.
bugs-help-tools = Das Spray erledigt die Käfer neben dir, einmal pro Runde. Ein Teleport setzt dich irgendwo ab, sicher oder nicht. Mit „Abwarten“ bleibst du, solange es sicher ist.
bugs-key-bug = Kommt nach jedem Zug auf dich zu
bugs-key-hatching = Ein Käfer erreicht dieses Feld
bugs-key-rubble = Rest eines Zusammenstoßes, stoppt Käfer
bugs-key-far-bug = Käfer außer Sicht. Verschieb das Brett

## Timmy Finds the Exit

timmy-title = Timmy sucht den Ausgang
timmy-pitch = Durchs Minenfeld zur versteckten Luke.
timmy-exit = Ausgang
timmy-mine = Mine
timmy-flagged-mine = Mine mit Flagge
timmy-friend = Freund
timmy-shut-exit = verschlossener Ausgang
timmy-rescue = Rettung
timmy-rescue-about = Der Ausgang bleibt zu, bis du beide Freunde erreicht hast. Auf ihren Feldern liegt keine Mine.
timmy-meter-friends = Freunde
timmy-rescued = { $left ->
    [0] Du hast alle Freunde gerettet, und der Ausgang ist offen.
   *[other] Gerettet! Noch { $left } zu retten.
}
timmy-found-shut = Du hast den Ausgang gefunden, aber er bleibt zu, bis alle Freunde gerettet sind.
timmy-friends-at = Noch zu retten: { $cells }.
timmy-exit-at = Ausgang: { $at }.
timmy-to-friend = Auf { $at } wartet ein Freund, also liegt dort keine Mine.
timmy-to-exit = Alle Freunde sind gerettet, also ist der Ausgang auf { $at } offen.
timmy-flag = Flagge
timmy-sweep = Abgrasen
timmy-sweep-about = Alle Felder neben einer 0 ablaufen
timmy-aim = Wähle ein Feld neben Timmy. Eine Flagge prüft es ohne Risiko auf eine Mine.
timmy-meter-mines = Minen
timmy-meter-flags = Flaggen
timmy-mines-label = Minen, 1 bis 25
timmy-mines-about = eine eigene Zahl von Minen, von 1 bis 25
timmy-mines-title = { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
}
timmy-no-such-move = Timmy kann nur gehen oder Flaggen setzen.
timmy-off-field = Das liegt außerhalb des Minenfelds.
timmy-flagged-in-way = Das ist eine Mine mit Flagge.
timmy-no-flags = Keine Flaggen mehr übrig.
timmy-already-known = Dieses Feld ist schon bekannt.
timmy-nothing-to-sweep = Kein erreichbares verdecktes Feld liegt neben einer 0.
timmy-situation = { $at }: { $contents }.
timmy-flagged-at = Flaggen: { $cells }.
timmy-stuck = Minen versperren jeden Weg, der Ausgang ist unerreichbar.
timmy-flag-showed = Eine Flagge hat gezeigt, dass { $at } sicher ist. Dort könnte der Ausgang sein.
timmy-best-bet = Kein erreichbares Feld ist garantiert sicher. Die beste Chance bietet { $goal }: zu { $chance } sicher.
timmy-odds-unknown = Es gibt zu viele Verteilungen, um das Risiko für { $goal } zu berechnen.
timmy-flag-tests = Eine Flagge prüft es ohne Risiko.
timmy-no-flag-to-test = Zum Prüfen ist keine Flagge mehr übrig.
timmy-mines-at = { $mines ->
    [one] eine Mine auf { $mines }
   *[other] Minen auf { $mines }
}
timmy-suppose = Angenommen, { $cells } { $mine ->
    [yes] { $cells ->
        [one] wäre eine Mine.
       *[other] wären Minen.
    }
   *[no] { $cells ->
        [one] wäre sicher.
       *[other] wären sicher.
    }
}
timmy-conclusion = { $mine ->
    [yes] also ist { $goal } eine Mine
   *[no] also ist { $goal } sicher
}
timmy-so-safe = { $grounds }, also { $cells ->
    [one] ist { $cells } sicher.
   *[other] sind { $cells } sicher.
}
timmy-so-mines = { $grounds }, also { $cells ->
    [one] ist { $cells } eine Mine.
   *[other] sind { $cells } Minen.
}
timmy-all-found = { $mines ->
    [one] Die einzige Mine ist gefunden
   *[other] Alle { $mines } Minen sind gefunden
}
timmy-just-enough = { $number ->
    [one] { $at } zeigt 1 und hat nur 1 Feld, auf dem eine Mine liegen kann
   *[other] { $at } zeigt { $number } und hat nur { $number } Felder, auf denen Minen liegen können
}
timmy-shows-zero = { $at } zeigt 0
timmy-touches = { $at } zeigt { $number } und berührt die { $mines ->
    [one] Mine auf { $mines }
   *[other] Minen auf { $mines }
}
timmy-needs = { $at } braucht { timmy-mines-title }
timmy-needs-more = { $at } braucht noch { timmy-mines-title }
timmy-allows-only = { $wants }, aber { $other } erlaubt auf { $shared } insgesamt nur { $taken }
timmy-must-have = { $wants }, und { $other } verlangt auf { $shared } insgesamt schon { $taken }
timmy-too-many = Aber { $broken } zeigt { $number } und würde dann { timmy-mines-at } berühren, { timmy-conclusion }.
timmy-too-few = Aber { $broken } zeigt { $number } und hätte dann zu wenige Felder übrig, { timmy-conclusion }.
timmy-unflagged = { $mines ->
    [one] 1 Mine ohne Flagge
   *[other] { $mines } Minen ohne Flagge
}
timmy-total-near = Es gibt noch { timmy-unflagged }. Mit einer Mine auf { $goal } ginge die Rechnung für { $numbers } nicht auf, also ist { $goal } sicher.
timmy-total-far = Es gibt noch { timmy-unflagged }, und mit weniger geht die Rechnung für { $numbers } nicht auf. Keine bleibt übrig, also ist { $goal } sicher.
timmy-total-mine = Es gibt noch { timmy-unflagged }. Ohne Mine auf { $goal } passt keine Verteilung { $numbers ->
    [0] ins Minenfeld
   *[other] zu { $numbers }
}.
timmy-why-known = { $at } hat sich schon als sicher erwiesen.
timmy-why-flagged = Eine Flagge hat gezeigt, dass { $at } eine Mine ist.
timmy-why-unproved = { $at } hat ein Risiko von { $risk }. Die blassen Symbole zeigen eine Verteilung, die zu allen Zahlen passt: { timmy-mines-at }.
timmy-strict-limit = Im strengen Spiel misst das Minenfeld höchstens { $largest }
timmy-pencil-mine = Mine
timmy-help-you = Tippe auf ein Feld neben Timmy für einen Schritt, oder auf ein fernes, um hinzulaufen. „Abgrasen“ läuft alle Felder neben einer 0 ab.
timmy-help-mine = Eine Zahl nennt die Minen auf den acht Feldern ringsum.
timmy-help-flag = Eine Flagge prüft ein Nachbarfeld ohne Risiko: +2 bei einer Mine, sonst −1. Drück „Flagge“ und wähle das Feld. Es geht auch per Gedrückthalten, Rechtsklick oder Umschalt-Klick.
timmy-help-exit = Der Ausgang liegt unter einem Grasfeld. Jedes neue Feld bringt 1 Punkt, der Ausgang 10 dazu.
timmy-key-mine = Eine Zahl nennt die Minen ringsum
timmy-key-flag = Rechtsklick neben Timmy prüft ein Feld
timmy-key-exit = Unter einem Grasfeld versteckt

## Hunt the Wumpus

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
wumpus-cave-title = { $pits ->
    [one] 1 Grube
   *[other] { $pits } Gruben
}
wumpus-restless = Rastlos
wumpus-restless-about = Du hast drei Pfeile, und nach einem Fehlschuss zieht der Wumpus weiter. Ein „?“ zeigt dann Räume, deren Blutspur veraltet ist.
wumpus-crooked = Krumme Pfeile
wumpus-crooked-about = Lenke einen Pfeil durch drei Räume, über Gruben und Fledermäuse hinweg, und triff so mehrere Verstecke auf einmal.
wumpus-out-of-range = { $range ->
    [one] Deine Pfeile fliegen nur in den nächsten Raum.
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
wumpus-deadly-by-counting = Bei { wumpus-cave-title } und dem Wumpus passen die Spuren in { $clues } nur, wenn in { $room } eine dieser Gefahren lauert.
wumpus-ask-a-room = Wähle einen Raum, keinen Gang.
wumpus-why-explored = In { $room } warst du schon, dort ist es sicher.
wumpus-why-unknown = Es gibt zu viele Verteilungen, um das Risiko für { $room } zu berechnen.
wumpus-why-unproved = { $room } hat ein Risiko von { $risk }.
wumpus-placement = Die blassen Symbole zeigen eine Verteilung, die zu allen Spuren passt: der Wumpus in { $wumpus }{ $pits ->
    [0] .
    [one] , dazu eine Grube in { $pits }.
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
wumpus-key-blood = Wumpus bis zu zwei Räume entfernt
wumpus-key-moss = Nebenan ist eine Grube
wumpus-key-reach = In Reichweite dieses Bluts, aber vielleicht sicher. Zeig auf einen Raum für seine Reichweite
wumpus-key-bat = Trägt dich beim zweiten Besuch fort

## Codes, board files and saved data

source-too-long = Das sind über 64 KiB, viel zu viel für einen Spielcode oder eine Brettdatei.
source-empty = Es gibt nichts zu öffnen: Der Text ist leer.
code-none = Das ist kein Spielcode, kein Link darauf und keine Brettdatei. Vielleicht fehlt der Anfang.
code-cut = Dieser Spielcode ist abgeschnitten. Kopiere ihn ganz und versuch es noch mal.
code-altered = Dieser Spielcode wurde verändert: Die Prüfsumme stimmt nicht.
code-newer = Dieser Spielcode stammt aus einer neueren Version von Misstep. Lade neu oder aktualisiere, um ihn zu öffnen.
code-move-after-end = Zug { $number } dieses Codes kommt nach dem Spielende.
code-move-refused = Zug { $number } dieses Codes ist nicht erlaubt. { $refusal }
board-no-name = Keine Zeile nennt das Spiel. Eine Brettdatei beginnt mit { $games }.
board-line = Zeile { $line }: { $cause }.
board-no-rows = Auf den Namen des Spiels folgen keine Reihen
board-key-twice = { $key } ist zweimal gesetzt
board-unknown-key = Unbekannter Schlüssel { $name }. Die Schlüssel für { $game } sind { $keys }
board-number = eine ganze Zahl von { $least } bis { $most }
board-bad-value = { $key } muss { $expected } sein, nicht { $value }
board-unknown-mark = Unbekanntes Zeichen { $mark }. Die Zeichen für { $game } sind { $marks }
board-spaces = Leerzeichen stehen hier wohl für leere Felder. Schreib für jedes leere Feld einen Punkt
board-uneven = Ungleiche Reihen. Diese hat { $cells ->
    [one] 1 Feld
   *[other] { $cells } Felder
}, die erste { $width }
board-too-large = Das Brett ist zu groß. Für { $game } geht höchstens { $largest }
board-lacks = Auf dem Brett fehlt „{ $name }“ ({ $mark })
board-too-many = { $most ->
    [1] „{ $name }“ ({ $mark }) steht auf { $at } zum zweiten Mal
   *[other] Mehr als { $most } { $name } ({ $mark })
}
mark-hero = Spielfigur
saved-newer = Die Daten stammen aus einer neueren Version von Misstep.
saved-damaged = Die Daten sind beschädigt.
saved-kept-aside = Einige gespeicherte Daten waren nicht lesbar. { $cause } Sie wurden unter „Deine Spiele“ beiseitegelegt.
saved-no-room = Dieser Browser lässt Misstep nicht speichern. Du kannst weiterspielen, unter „Deine Spiele“ Platz schaffen oder sie in den Einstellungen exportieren.
backup-newer = Diese Sicherung stammt aus einer neueren Version von Misstep.
backup-damaged = Diese Datei ist keine vollständige Misstep-Sicherung.
file-unreadable = Diese Datei ließ sich nicht lesen.

## The page

page-needs-scripts = Misstep braucht JavaScript und WebAssembly.
page-loading = Misstep lädt…
page-failed = Misstep ist gestolpert
page-unsupported = Misstep braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist.
page-outdated = Dieser Browser ist zu alt. Misstep braucht mindestens Safari oder iOS 17.5, Chrome 123 oder Firefox 128.
page-unloaded = Misstep ließ sich nicht laden. Prüfe deine Verbindung.
page-crashed = In Misstep ist etwas schiefgegangen. Dein Spiel wurde nach dem letzten Zug gespeichert.
page-failed-game = Dieser Code öffnet dein letztes Spiel:
page-reload = Neu laden
page-title = { $game } · { name }
page-notices = Hinweise
page-dismiss = Ausblenden
page-close = Schließen
page-home = Start
page-more = Mehr
page-help = Hilfe
page-mute = Stumm
page-fair = Fair
page-classic = Klassisch
page-board = Brett
page-board-keys = Mit den Pfeiltasten gehst du. L beschreibt die Umgebung, P erkundet die Felder, G gibt einen Tipp, und das Fragezeichen zeigt alle Tasten.
page-coach = Coach
page-why-lost = Fehltritt oder Pech? Siehe Analyse.
page-latest-moves = Letzte Züge
page-no-moves = Klick aufs Brett oder nimm die Pfeiltasten. Mit ? siehst du alle Tasten.
page-log = { $number }. { $order }
page-pad = Steuerkreuz
page-solution = Die Lösung des Coachs
page-graded-moves = Bewertete Züge
page-graded-move = Zug { $text }, { $grade }
page-daily = Täglich, { $date }
page-shared = { $name }, geteilt
page-offer-lesson = Neu hier? Starte auf dem Pfad
page-offer-start-over = Hier warst du zuletzt. Von vorn?
page-caught-up = Dieses Spiel ging anderswo weiter und ist jetzt auf dem neuesten Stand.
page-dealing = Wird gemischt…
page-thinking = Moment…
page-next-reason = Weiter
page-skip-reasons = Direkt zum Zug
page-offer-level = Zu leicht? Probier „{ $level }“
page-show-move = Zug zeigen
page-step-by-step = Schrittweise
page-take-over = Übernehmen
page-review = Analyse
page-share = Teilen
page-retry = Ab hier erneut
page-watch = Lösung ansehen
page-edit = Brett bearbeiten
page-extras-failed = Dieser Teil von Misstep ließ sich nicht laden. Prüfe deine Verbindung.
page-done = Fertig
page-replay = Züge abspielen
page-previous-move = Voriger Zug
page-next-move = Nächster Zug
next-leave-daily = Tagesspiel verlassen
next-daily = Weiter mit { $game }
next-day-result = Zum Tagesergebnis
next-again = Noch mal
next-round = Nächste Runde
next-run = Neuer Lauf
home-play = Spielen
home-continue = Weiter
home-shared = Geteiltes Spiel fortsetzen
home-daily = Täglich
home-trail = Pfad
home-puzzles = Rätsel
home-boards-left = { $left ->
    [0] Gespielt
    [one] 1 Brett
   *[other] { $left } Bretter
}
home-streak = Serie { $streak }
home-streak-kept = Serie { $streak } ✓
home-won-of = { $won } von { $of }
home-back-up = Dein Fortschritt liegt nur in diesem Browser. Sicherung speichern
home-unrated = Ohne Wertung
home-rating = Wertung { $rating }
home-missteps = { $due ->
    [one] 1 Fehltritt
   *[other] { $due } Fehltritte
}
menu-title = Menü
menu-start-over = Von vorn
menu-editor = Brett bauen
menu-open = Code/Datei öffnen
new-title = Neues Spiel
new-level = Stufe
new-board = Brett
new-choice = { $name }, { $detail }
new-custom = Eigene Wahl
new-columns = Spalten, { $least } bis { $most }
new-rows = Reihen, { $least } bis { $most }
new-mode = Modus
new-fair = Fair: Glück unnötig
new-classic = Klassisch: Zufall
new-strict = Streng: Glück hilft nicht
new-expert = { $game ->
   *[bugs] Ein Lauf über zehn lange Runden, und mit Gier gewinnst du keine.
    [timmy] Minenfelder, in denen eine Zahl allein mindestens viermal nicht reicht.
    [wumpus] Höhlen, in denen du die Gruben zählen musst.
}
new-twists = { $chosen ->
    [0] Varianten
   *[other] Varianten: { $chosen }
}
new-keeps-game = Ein laufendes Spiel bleibt unter „Deine Spiele“.
new-start = Los
help-title = So geht’s
help-reach = Die blassen Zeichen um dich zeigen, für welche Felder die Spur auf deinem Feld gilt. Dort kann die Gefahr liegen; sie sind kein Tipp. Zeig auf eine andere Spur oder halte sie gedrückt, um ihre Felder zu sehen.
help-modes = Ein faires Spiel ist immer ohne Glück zu gewinnen, und „Tipp“ zeigt, wie. Ein klassisches Spiel ist reiner Zufall.
help-expert = „Experte“ unter „Neues Spiel“ bietet nur Bretter, die tiefes Nachdenken verlangen, und ist immer streng. Im strengen Spiel tippst du zweimal, wenn ein Zug geraten sein könnte.
help-why = { $game ->
    [bugs] „Warum?“ zeigt, wohin ein Zug führt, ohne ihn zu spielen. In der Analyse tippst du einfach auf den Zug.
   *[other] „Warum?“ sagt, ob ein Feld sicher ist. Ist das nicht bewiesen, siehst du eine Verteilung, bei der es tödlich ist. In der Analyse tippst du einfach auf das Feld.
}
help-pencil = Mit „Notiz“ beschriftest du Felder. Das kostet nichts und zählt nicht als Hilfe, und der Schutz bremst einen Schritt auf ein Feld, das du als tödlich notiert hast.
help-stars = Ein Sieg bringt einen Stern, ohne Hilfe einen zweiten. Den dritten gibt es, wenn du { $game ->
    [bugs] Par ohne Teleport schaffst.
    [timmy] nichts riskierst und keine Flagge vergeudest.
   *[other] nichts riskierst.
}
help-library = Jedes Spiel wird laufend gespeichert. Im Menü unter „Deine Spiele“ kannst du es fortsetzen oder analysieren.
help-every-day = Im Menü gibt es mehr. Der Pfad lehrt eine Idee pro Brett. Das Tagesspiel hat drei Bretter, für alle dieselben. Rätsel folgen deiner Wertung und bringen deine Fehltritte zurück. Mit „Brett bauen“ malst du dein eigenes.
help-lesson = Auf dem Pfad lernen
help-keys = Tasten
help-own-key = { $key }: { $job }.
help-step-keys = Auch mit Pfeiltasten und Ziffernblock gehst du, diagonal mit Pos1, Ende, Bild auf und Bild ab.
help-shift = Umschalt mit Richtung: { $job }.
help-space = Leertaste: { $job }.
help-other-keys = Rücktaste oder Strg+Z nimmt zurück, Umschalt+Strg+Z wiederholt, und Enter startet das nächste Spiel. F1 öffnet diese Hilfe. „Umsehen“ beschreibt die Umgebung. „Erkunden“ liest Felder vor, ohne dich zu bewegen.
settings-title = Einstellungen
settings-theme = Design
settings-theme-name = { $theme ->
   *[system] Wie das System
    [light] Hell
    [dark] Dunkel
}
settings-language = Sprache
settings-browser-language = Wie der Browser
settings-translated = Alle Sprachen außer Englisch hat ein KI-Modell übersetzt.
settings-language-failed = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung.
settings-pad = Steuerkreuz auf Touchscreens
settings-sound = Ton
settings-guard = Schutz: Schritte in Käferreichweite bremsen
settings-letters = Mit Buchstabentasten spielen
settings-change-keys = Tasten ändern
settings-reset-keys = Tasten zurücksetzen
settings-press-key = Drück eine Taste
settings-no-key = keine
settings-fixed-key = Diese Taste ist fest belegt. Wähle eine andere.
settings-key-set = „{ $job }“ liegt jetzt auf { $key }.
settings-key-taken = „{ $job }“ liegt jetzt auf { $key }, anstelle von „{ $former }“.
settings-backup = Deine Spiele, Ergebnisse und Einstellungen
settings-backup-about = Sie liegen nur in diesem Browser. Eine Datei bringt sie in einen anderen oder in eine installierte App.
settings-export = Als Datei exportieren
settings-import = Datei importieren
stats-title = Statistik
games-title = Deine Spiele
games-name = { $game }, { $name }
daily-board = Brett { $number } von 3.
daily-see-all = Alle drei Bretter ansehen
daily-not-yet = Dieses Tagesspiel liegt noch in der Zukunft.
boast-heading = { name } { $date }: { $game }
boast-game = { name }: { $game }
boast-outcome = { $won ->
    [yes] Gewonnen in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }
   *[no] Verloren nach { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }
}
boast-result = { $helped ->
    [yes] { boast-outcome }, mit Hilfe
   *[no] { boast-outcome }
}
share-challenge = Zum Duell fordern
share-replay = Replay teilen
share-result = Ergebnis teilen
share-replay-instead = Lieber Replay teilen
share-send = An Freunde schicken
share-copy = Kopieren
share-shared = Geteilt.
share-copied = Kopiert.
share-by-hand = Kopiere den Text oben, um ihn zu teilen.

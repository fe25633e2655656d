# German, model-translated from the English catalogue.

## Lists and small parts

list-comma = { $first }, { $last }
list-semicolon = { $first }; { $last }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-more = { $more ->
    [1] 1 mehr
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
    [one] { $moves } Zug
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
   *[bugs] Lass die Käfer zusammenstoßen. Grün ist einen Zug lang sicher. In Deckung hilft „Abwarten“.
    [walls] Lass die Käfer zusammenstoßen. Eine Mauer lenkt einen Käfer ab oder hält ihn auf.
    [buried] Die Wegweiser verraten dir, wie weit es zur Luke ist. Du kannst nur einmal graben.
    [grotto] Wähle einen Raum mit Ring, um hinzugehen. Moos und Blut dringen nicht durch Fels.
    [timmy] Der Ausgang kann überall im Gras liegen. Jedes Feld neben leerem Sand ist sicher.
    [wumpus] Wähle einen Raum mit Ring, um hinzugehen. Gänge gehen am Rand gegenüber weiter.
}
game-over = Das Spiel ist zu Ende.
game-too-long = Dieses Spiel hat die Grenze von 30.000 Zügen erreicht. Nimm Züge zurück oder fang neu an.
not-a-move = { $word } ist kein Zug. Züge sehen so aus: n ne e se s sw w nw, stay, spray, teleport, flag-ne, dig oder shoot-e.
ending = { $ending ->
   *[cleared] Runde gewonnen!
    [caught] Erwischt!
    [escaped] Ausgang gefunden!
    [mine] Das war eine Mine!
    [dug] Hier ist keine Luke!
    [kill] Du hast den Wumpus erlegt!
    [fell] In eine Grube gestürzt!
    [eaten] Vom Wumpus gefressen!
    [shot] Vom eigenen Pfeil getroffen!
    [guessed] Das war geraten!
}
result-points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
} in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
meter-score = Punkte
meter-round = Runde
meter-par = Par
meter-of = { $value }/{ $of }
stars = { $stars ->
    [one] { $stars } von 3 Sternen.
   *[other] { $stars } von 3 Sternen.
}
stars-helped = Mit Hilfe wie „Tipp“ oder „Zurück“ gibt es einen Stern.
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
deal-bad-level = Diese Stufe gibt es in diesem Spiel nicht.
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
    [one] { $count } Mine ringsum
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
event-crashed = { $bugs } Käfer auf { $cells } kollidiert.
event-flagged-mine = { $at } ist eine Mine. Die Flagge bleibt: +2 Punkte.
event-flagged-safe = Keine Mine: −1 Punkt. { $at }: { $contents }.
event-bat-woke = Du hast in { $at } eine Fledermaus geweckt. Kommst du wieder, trägt sie dich fort.
event-carried = Die Fledermaus in { $from } hat dich fortgetragen.
event-missed = Daneben! Der Wumpus regt sich.
stars-of = { $stars } von { $of } Sternen
stars-short = { $stars }★
technique-name = { $technique ->
   *[one-number] Eine Zahl
    [inside] Enthalten
    [overlap] Überlappung
    [suppose] Annahme
    [count] Zählen
    [no-moss] Kein Moos
    [no-blood] Kein Blut
    [last-way] Letzter Weg
    [cross] Schnittpunkt
    [not-both] Nicht beides
    [collide] Zusammenstoß
    [rubble] Schutt
    [wait] Stehen bleiben
    [save-the-spray] Spray sparen
    [steer] Lenken
    [hold] Festhalten
    [dead-end] Sackgasse
    [detour] Umweg
    [rings] Ringe
    [mined-site] Verminte Stelle
    [retreat] Rückzug
}
stars-gambled = Den dritten Stern gibt es für einen Sieg ohne Teleport.
stars-over-par = Den dritten Stern bringt der kürzeste Sieg. Ihn hast du in Zug { $number } verpasst.
stars-took-risk = Zug { $number } war nicht sicher, das kostet den dritten Stern.
stars-wrong-flag = Eine Flagge auf einem sicheren Feld kostet den dritten Stern.
stars-no-par = Den dritten Stern gibt es für den kürzesten Sieg.
figure-points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
figure-par = { $made ->
    [0] Par { $par }
    [one] { $made } Zug, Par { $par }
   *[other] { $made } Züge, Par { $par }
}
tile-paved = gepflastert
tile-wall = Mauer
tile-rock = Fels
steps = { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
tile-distance = Luke { steps } entfernt
advice-to-dig = { $order }, um auf { $goal } zu graben.

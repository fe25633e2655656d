# German, model-translated from the English catalogue.

## Codes and board files

source-too-long = Das sind über 64 KiB, viel zu viel für einen Spielcode oder eine Brettdatei.
source-empty = Es gibt nichts zu öffnen: Der Text ist leer.
source-not-text = Das ist ein Bild, ein Dokument oder eine andere Datei, die kein reiner Text ist. Tippe das Brett als Text, mit * für eine Mine und einem Punkt für ein leeres Feld, oder speichere es als Text- oder CSV-Datei.
code-none = Das ist kein Spielcode, kein Link darauf und keine Brettdatei. Vielleicht fehlt der Anfang.
code-cut = Dieser Spielcode ist abgeschnitten. Kopiere ihn ganz und versuch es noch mal.
code-altered = Dieser Spielcode wurde verändert: Die Prüfsumme stimmt nicht.
code-newer = Dieser Spielcode stammt aus einer neueren Version von Misstep. Lade neu oder aktualisiere, um ihn zu öffnen.
code-move-after-end = Zug { $number } dieses Codes kommt nach dem Spielende.
code-move-refused = Zug { $number } dieses Codes ist nicht erlaubt. { $refusal }
board-no-name = Keine Zeile nennt das Spiel. Eine Brettdatei beginnt mit { $games }.
board-line = Zeile { $line }: { $cause }.
board-no-rows = Auf den Namen des Spiels folgen keine Reihen
board-second = Hier beginnt ein zweites Brett. Öffne eins nach dem anderen
board-key-twice = { $key } ist zweimal gesetzt
board-unknown-key = Unbekannter Schlüssel { $name }. Die Schlüssel für { $game } sind { $keys }
board-number = eine ganze Zahl von { $least } bis { $most }
board-bad-value = { $key } muss { $expected } sein, nicht { $value }
board-unknown-mark = Unbekanntes Zeichen { $mark }. Die Zeichen für { $game } sind { $marks }
board-spaces = Leerzeichen stehen hier wohl für leere Felder. Schreib für jedes leere Feld einen Punkt
board-uneven = Ungleiche Reihen. Diese hat { $cells ->
    [one] { $cells } Feld
   *[other] { $cells } Felder
}, die erste { $width }
board-too-large = Das Brett ist zu groß. Für { $game } geht höchstens { $largest }
board-lacks = Auf dem Brett fehlt „{ $name }“ ({ $mark })
board-too-many = { $most ->
    [1] „{ $name }“ ({ $mark }) steht auf { $at } zum zweiten Mal
   *[other] Mehr als { $most } { $name } ({ $mark })
}
mark-hero = Spielfigur
file-unreadable = Diese Datei ließ sich nicht lesen.

## Boards from other programs

posted-unknown = Dieses Format kennt Misstep nicht. Es liest ein Minenfeld mit * für jede Mine, eine MBF- oder RAWVF-Datei, einen robots-Bildschirm oder eine Brettdatei, die mit { $games } in einer eigenen Zeile beginnt.
posted-needs-import = Das ist ein Brett aus einem anderen Programm. Mach mit misstep import eine Brettdatei daraus.
posted-too-large = Dieses Brett ist mit { $width }×{ $height } zu groß. Für { $game } geht höchstens { $largest }.
posted-broken-frame = Hier ist der Rahmen kaputt. Jede Reihe braucht ein | unter jeder Ecke und alle ihre Leerzeichen
posted-open-frame = Dem Rahmen fehlt der untere Rand, also fehlen vielleicht Reihen. Kopiere ihn ganz
posted-spaces = Das ist zweideutig: Die Leerzeichen können leere Felder sein oder die Felder nur trennen. Schreib für jedes leere Feld einen Punkt.
posted-mine-sign = { $sign } gehört nicht in ein Minenfeld. Schreib * für jede Mine und für jedes andere Feld einen Punkt oder seine Zahl
posted-no-mines = Das sieht aus wie ein Minenfeld, hat aber kein *. Schreib * für jede Mine und für jedes andere Feld einen Punkt oder seine Zahl.
posted-wrong-number = { $at } zeigt { $number }, aber die Zahl der Minen ringsum ist { $mines }
posted-wrong-size = Als Größe ist { $one } mal { $other } angegeben, aber das folgende Minenfeld misst { $found }
posted-wrong-count = Als Minenzahl ist { $stated } angegeben, aber das folgende Minenfeld hat { $drawn }
posted-two-fields = Eine Leerzeile scheint hier ein zweites Minenfeld zu beginnen. Öffne eins nach dem anderen oder entferne die Zeile
posted-no-room = In diesem Minenfeld ist nicht genug Platz für Start und Ausgang.
posted-odd-hex = Das sieht aus wie ein MBF-Minenfeld in Hex, aber die Ziffern stehen nicht alle paarweise.
posted-mbf-header = Das sieht aus wie Hex, beginnt aber nicht wie ein MBF-Minenfeld: mit Breite, Höhe und einer dazu passenden Minenzahl.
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

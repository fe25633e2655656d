# German, model-translated from the English catalogue.

trail-bugs-title = { $number ->
   *[1] Frontal
    [2] In Deckung
    [3] In der Falle
    [4] Alle zusammen
    [5] Nerven behalten
    [6] Stiller Winkel
    [7] Einer zu viel
    [8] Karambolage
    [9] Ein guter Sprühstoß
    [10] Nicht so schnell
    [11] In den Schwarm
    [12] Früh gesprüht
    [13] Hin und zurück
    [14] Doppelter Knall
    [15] Zweimal Deckung
    [16] Drängler
    [17] Hau ruck
    [18] Umzug
    [19] Stoßzeit
    [20] Das letzte Gefecht
}

trail-bugs-idea = { $number ->
   *[1] Nach jedem Zug kommen alle Käfer einen Schritt auf dich zu. Tippe oder klick auf dich, um zu bleiben, und lass die zwei zusammenstoßen.
    [2] Ein Zusammenstoß hinterlässt Schutt, der jeden Käfer stoppt. Tippe oder klick auf ein Nachbarfeld und versteck dich dahinter.
    [3] Käfer erreichen die schraffierten Felder, also meide sie. In der Falle? Drück „Spray“. Das geht nur einmal.
    [4] Jetzt alles zusammen. Steckst du fest, hilft „Tipp“. Auch ein Teleport rettet, setzt dich aber vielleicht neben einen Käfer.
    [5] Weglaufen ist nicht immer die Lösung. Manchmal stehst du schon genau richtig.
    [6] Von dieser Seite nützt der Schutthaufen nichts. Ausnahmsweise ist eine Ecke der sicherste Ort.
    [7] Drei Käfer und kein Versteck. Zwei von ihnen müssen dir eine Deckung bauen.
    [8] Drei Käfer können auf einem Feld zusammenstoßen. Bring dann ihren Haufen zwischen dich und den vierten.
    [9] Du könntest sofort sprühen. Aber die Dose reicht nur einmal, also warte, bis sie alle drei erwischt.
    [10] Ein Zusammenstoß wäre leicht zu haben, doch der Haufen läge an der falschen Stelle.
    [11] Deine Deckung entsteht auf ihrer Seite des Bretts. Geh ihnen entgegen.
    [12] Die Dose ist nicht nur für Notfälle da. Ein Käfer hier verdirbt jeden Plan.
    [13] Bleiben kannst du nicht, und doch brauchst du genau diesen Platz. Hier ohne Teleports.
    [14] Ein Schritt kann zwei Zusammenstöße auslösen. Nutze dann den Schutt. Hier ohne Teleports.
    [15] Ein Haufen stoppt nicht alle. Duck dich dahinter, komm dann heraus und bau noch einen. Hier ohne Teleports.
    [16] Ein schneller Käfer macht zwei Schritte pro Zug und schaut nie nach vorn. Stell ihm einen langsamen in den Weg.
    [17] Jetzt kannst du schieben: Lauf gegen Schutt, und er rutscht ein Feld weiter und plättet jeden Käfer dort.
    [18] Ein guter Haufen am falschen Ort. Schieb ihn dorthin, wo die Käfer gleich sein werden.
    [19] Zwei schnelle Käfer und noch kein Schutt. Ihre Eile baut dir einen Haufen. Schieb ihn hin, wo du ihn brauchst.
    [20] Sieben Käfer, eine Dose und kein Stein als Deckung. Du brauchst jeden Trick, auch das Schieben.
}

trail-bugs-chapter = { $chapter ->
   *[1] Erste Schritte
    [2] Bauen mit Schutt
    [3] Kühler Kopf
    [4] Tempo und Kraft
}

trail-bugs-ending = Der letzte Käfer ist erledigt, und der Staub legt sich auf ein sehr stilles Brett. Anfangs warst du auf der Flucht, und nun tanzt der ganze Schwarm nach deiner Pfeife.

trail-timmy-title = { $number ->
   *[1] Im hohen Gras
    [2] Die erste Mine
    [3] Flagge zeigen
    [4] Zwei Einsen
    [5] Ganz schön eng
    [6] Am Rand entlang
    [7] Eins, zwei, eins
    [8] Die Zwillinge
    [9] Was übrig bleibt
    [10] Zähl sie alle
    [11] Trittsteine
    [12] Über die Lücke
    [13] So nah
    [14] Durch dick und dünn
    [15] Aller guten Dinge
    [16] Vertraute Gesichter
    [17] Keiner bleibt zurück
    [18] Der Ausguck
    [19] Suchtrupp
    [20] Alle nach Hause
}

trail-timmy-idea = { $number ->
   *[1] Der Ausgang steckt im Gras. Eine 0 heißt: Keine Mine berührt das Feld. Tippe oder klick auf die Felder neben Timmy, um sie abzusuchen.
    [2] B1 zeigt 1 und berührt nur ein Grasfeld, also ist C1 eine Mine. Geh drum herum und such den Rest ab.
    [3] B1 muss eine Mine sein. Drück „Flagge“ und wähle das Feld: +2 bei einer Mine, sonst −1. Nun hat B2 seine Mine, also geh weiter.
    [4] B1 hat seine Mine auf C1 oder C2. Timmys Feld zeigt 1 und berührt beide. Was heißt das für C3? „Tipp“ hilft.
    [5] Die Minen wirken wie eine Mauer, aber Timmy ist schlank. Er schlüpft zwischen zweien durch, die sich nur über Eck berühren.
    [6] Eine 1 am Rand berührt wenige Felder. Berührt die nächste 1 sie auch alle, sind ihre übrigen Felder sicher.
    [7] Neben einer Reihe aus 1, 2 und 1 können Minen nur auf eine Art liegen. Finde sie, du brauchst sie bald wieder.
    [8] Eins, zwei, zwei, eins. Jede 2 braucht eine Mine, die von der 1 daneben nicht berührt wird.
    [9] Zieh von jeder Zahl die gefundenen Minen ab. Was übrig bleibt, ist vielleicht ein bekanntes Muster.
    [10] Wenn die Zahlen nichts mehr verraten, denk daran: Hier liegen nur drei Minen.
    [11] Ein sicheres Feld genügt. Vergleiche seine Zahl mit der daneben, und du findest das nächste.
    [12] Zwei Zahlen müssen nicht nebeneinanderstehen, um sich eine Mine zu teilen.
    [13] Der Ausgang ist nah, doch der Weg zum Beweis ist lang. Wer hier rät, verliert.
    [14] Größere Zahlen teilen sich Minen genau wie Einsen. Finde heraus, wie viele. Nicht raten.
    [15] Zwei Zahlen reichen nicht immer. Denk dir eine Mine auf ein Feld und prüfe, ob drei Zahlen dazu passen. Nicht raten.
    [16] Der Ausgang bleibt zu, bis du beide Freunde erreichst. Ein Freund steht nie auf einer Mine, und das verrät etwas.
    [17] Vielleicht findest du den Ausgang früh. Merk dir, wo er ist, und hol deine Freunde.
    [18] Ein Freund steht, wo dich keine Zahl hinschicken könnte. Geh hin und sieh dich von dort um.
    [19] Drei Freunde und nur eine Zahl für den Anfang. Beim nächstgelegenen Freund findest du eine zweite.
    [20] Vier Freunde, acht Minen und alles, was du gelernt hast. Bring alle nach Hause.
}

trail-timmy-chapter = { $chapter ->
   *[1] Ab ins Minenfeld
    [2] Muster
    [3] Tiefes Gras
    [4] Rettung naht
}

trail-timmy-ending = Timmy schließt das Tor hinter sich, alle Freunde in Sicherheit und Gras in den Socken. Du hast sie alle heimgebracht, vorsichtig, Schritt für Schritt.

trail-wumpus-title = { $number ->
   *[1] Erstes Blut
    [2] Kreuz und quer
    [3] Vorsicht, Moos
    [4] Leichter Schlaf
    [5] Hintenherum
    [6] Zwei Zeugen
    [7] Zwei Tropfen
    [8] Zu weit zum Beißen
    [9] Der schöne Umweg
    [10] Kein Platz für zwei
    [11] Bitte nicht stören
    [12] Die einzige Grube
    [13] Zwei und nicht mehr
    [14] Der rote Faden
    [15] Ringsum grün
    [16] Außer Reichweite
    [17] So oder so
    [18] Drei in einer Reihe
    [19] Von Punkt zu Punkt
    [20] Der letzte Pfeil
}

trail-wumpus-idea = { $number ->
   *[1] Tippe oder klick auf einen Raum mit Ring. Blut heißt: Der Wumpus ist höchstens zwei Räume entfernt. Drück nebenan „Schießen“ und wähle ihn.
    [2] Gänge biegen ab und gehen am Rand gegenüber weiter. Die farbigen Linien zeigen, wohin sie führen. Ratlos? „Tipp“ hilft.
    [3] Moos heißt: Nebenan ist eine Grube. Aus einem Raum ohne Moos und Blut ist jeder Schritt sicher.
    [4] Eine Fledermaus erwacht beim ersten Besuch und trägt dich beim nächsten fort. Geht dein einziger Pfeil daneben, wirst du gefressen.
    [5] Die Höhle hat keine Außenwand. Ein Pfeil kann auf einer Seite hinaus- und auf der anderen hereinfliegen.
    [6] Kein Moos: keine Grube nebenan. Kein Blut: kein Wumpus im Umkreis von zwei Räumen. Kombiniere die Spuren aus zwei Räumen.
    [7] Du wirst nur wenig Blut finden. Die Räume ohne Blut verraten den Rest.
    [8] Der Wumpus ist von jedem Blutstropfen höchstens zwei Räume entfernt. Liegt ein Raum auch nur von einem zu weit weg, scheidet er aus.
    [9] Nebenan kann weit weg sein. Dein Pfeil folgt dem Gang um jede Biegung.
    [10] Das Blut lässt zwei Verstecke übrig. Aber der Wumpus schläft nie in einer Grube.
    [11] Eine Fledermaus hängt in einem Raum, den du brauchst. Geh hinein: Trägt sie dich später fort, landest du, wo du schon warst.
    [12] Diese Höhle hat nur eine Grube. Alles Moos muss von ihr kommen.
    [13] Nur zwei Gruben. Können sich zwei Räume mit Moos keine teilen, bleibt keine übrig. Wer hier rät, verliert.
    [14] Keine Gruben, aber überall Blut. Jeder neue Raum schließt etwas mehr aus. Nicht raten.
    [15] Nur drei Gruben. Finde drei Räume mit Moos, die je eine eigene brauchen, dann bleibt keine übrig. Nicht raten.
    [16] Dieser Pfeil fliegt zwei Räume weit, auch über Gruben. Drück „Schießen“, wähle Raum für Raum und dann noch mal den letzten.
    [17] Vielleicht erfährst du nie, in welchem von zwei Räumen der Wumpus steckt. Schick deinen Pfeil durch beide.
    [18] In drei Räumen könnte der Wumpus sein, und dein Pfeil fliegt drei Räume weit. Finde den richtigen Standort.
    [19] Die möglichen Verstecke liegen weit auseinander. Dein Pfeil fliegt vier Räume weit, und er braucht sie alle.
    [20] Zähl die Gruben, folge dem Blut und fädle einen Pfeil durch fünf Räume. Er muss sitzen.
}

trail-wumpus-chapter = { $chapter ->
   *[1] Ins Dunkel
    [2] Spuren lesen
    [3] Die tiefe Höhle
    [4] Krumme Pfeile
}

trail-wumpus-ending = Der letzte Pfeil hat sein Ziel gefunden, und die Höhle ist still. Steig hinauf ans Tageslicht: Du hast gelernt, im Dunkeln zu sehen.

## The map, and a board at the table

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
trail-board = Pfad { $number }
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
trail-real-game = Ein ganzes Spiel spielen
trail-boast = { name }, der { $game }-Pfad: { $title }
trail-skip = Gleich ein ganzes Spiel

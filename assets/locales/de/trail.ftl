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
    [21] Die erste Mauer
    [22] Stillhalten
    [23] Keine Eile
    [24] Einmal um den Block
    [25] Paarweise
    [26] Bremsschwelle
    [27] Frei Haus
    [28] Das Beste zum Schluss
    [29] Wartezimmer
    [30] Der ummauerte Garten
}

trail-bugs-idea = { $number ->
   *[1] Tippe auf dich, um zu bleiben, und lass die Käfer zusammenstoßen.
    [2] Schutt stoppt jeden Käfer. Tippe auf ein Feld neben dir, geh in Deckung und bleib dort.
    [3] Kein Ausweg! „Spray“ erwischt alle Käfer neben dir, aber nur einmal.
    [4] Lass sie zusammenstoßen und sprüh den Rest weg. „Tipp“ oder „Zurück“ kostet zwei Sterne.
    [5] Musst du weglaufen? Halte ein Feld gedrückt, auch deins, und sieh, was die Käfer täten.
    [6] Diesmal ist die Ecke am sichersten. Par ist die kleinste Zahl an Zügen, die gewinnt.
    [7] Drei Käfer und kein Versteck. Zwei von ihnen müssen dir eine Deckung bauen.
    [8] Lass drei Käfer auf einem Feld zusammenstoßen. Ihr Haufen stoppt den vierten.
    [9] Dein Spray muss alle drei erwischen. Heb es auf, bis alle neben dir stehen.
    [10] Der erste Zusammenstoß ist eine Falle. In Deckung bleibst du mit „Abwarten“ stehen.
    [11] Geh ihnen entgegen: Deine Deckung entsteht dort. Teleport ist ein Wagnis und nie nötig.
    [12] Das Spray ist nicht nur für Notfälle da. Ein Käfer hier verdirbt jeden Plan.
    [13] Bleiben kannst du nicht, doch du brauchst genau diesen Platz. Hier ohne Teleports.
    [14] Ein Schritt, zwei Zusammenstöße. Nutze dann den Schutt. Hier ohne Teleports.
    [15] Duck dich hinter den Haufen, komm heraus und bau noch einen. Hier ohne Teleports.
    [16] Ein schneller Käfer macht blindlings zwei Schritte. Stell ihm einen langsamen in den Weg.
    [17] Jetzt kannst du schieben! Lauf gegen Schutt, und er plättet den Käfer dahinter.
    [18] Ein guter Haufen am falschen Ort. Schieb ihn dorthin, wo die Käfer gleich sein werden.
    [19] Die Eile der schnellen Käfer baut dir einen Haufen. Schieb ihn dorthin, wo du ihn brauchst.
    [20] Sieben Käfer, ein Spray, keine Deckung. Du brauchst jeden Trick, auch das Schieben.
    [21] Käfer rutschen an Mauern entlang auf dich zu. Halte ein Feld gedrückt, um ihre Wege zu sehen.
    [22] Genau hinter einer Mauer steckt ein Käfer fest. Halte ihn dort, bis der andere aufholt.
    [23] Einer der beiden kommt nicht vom Fleck. Lass den anderen kommen.
    [24] Führ sie spazieren.
    [25] Vier Käfer, zwei Zusammenstöße. Die Mauern sorgen für beide.
    [26] Eine Mauer hält auch einen schnellen Käfer auf.
    [27] Hier darfst du schieben. Da, wo der Haufen jetzt liegt, nützt er nichts.
    [28] Am schnellsten gewinnst du, wenn du das Spray bis zuletzt aufhebst.
    [29] Lass einige warten, während du dich um die anderen kümmerst.
    [30] Schnelle Käfer, Spray und Schieben. Du passt schräg zwischen zwei Mauern hindurch.
}

trail-bugs-chapter = { $chapter ->
   *[1] Erste Schritte
    [2] Bauen mit Schutt
    [3] Kühler Kopf
    [4] Tempo und Kraft
    [5] Mauern
    [6] Die Altstadt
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
    [21] Hier graben
    [22] Die dritte Meinung
    [23] Nie unter einer Mine
    [24] Vertrauenssache
    [25] Nur ein Wegweiser
    [26] Durchgestrichen
    [27] Ein Freund in Not
    [28] Sechs und keine mehr
    [29] Alle packen an
    [30] Die letzte Luke
}

trail-timmy-idea = { $number ->
   *[1] Der Ausgang ist ganz rechts versteckt, also tippe dort aufs Gras.
    [2] Eine Zahl zeigt, wie viele Minen ringsum liegen. Umgeh die Mine und such dahinter den Ausgang.
    [3] Timmys 1 berührt nur ein Grasfeld, also liegt dort die Mine. Drück „Flagge“ und tippe darauf.
    [4] Einsen können sich eine Mine teilen. Halte eine gedrückt und sieh ihre Felder. „Tipp“ kostet Sterne.
    [5] „Absuchen“ deckt alle Felder neben einer 0 auf. Schlüpf dann schräg zwischen zwei Minen durch.
    [6] Die 1 am Rand berührt wenige Felder. Berührt die nächste 1 sie alle, ist deren Rest sicher.
    [7] Zu 1, 2, 1 passen Minen nur auf eine Art. Halte ein Grasfeld gedrückt, um es zu markieren.
    [8] Eins, zwei, zwei, eins. Jede 2 braucht eine Mine, die die 1 daneben nicht berührt.
    [9] Zieh von jeder Zahl die gefundenen Minen ab. Erkennst du das Muster, das bleibt?
    [10] Wenn die Zahlen nichts mehr verraten, denk daran: Hier liegen nur drei Minen.
    [11] Ein sicheres Feld genügt. Vergleiche seine Zahl mit der daneben, und du hast das nächste.
    [12] Auch Zahlen, die nicht nebeneinander stehen, können sich eine Mine teilen.
    [13] Der Ausgang ist nah, der Beweis ist lang. Wer hier rät, verliert, selbst mit Glück.
    [14] Auch größere Zahlen teilen sich Minen. Finde heraus, wie viele. Wer rät, verliert.
    [15] Denk dir eine Mine auf ein Feld: Passen drei Zahlen dazu? Wer rät, verliert.
    [16] Erreiche beide Freunde, dann geht der Ausgang auf. Freunde stehen nie auf Minen.
    [17] Vielleicht findest du den Ausgang früh. Er wartet, bis du deine Freunde geholt hast.
    [18] Das Feld deines Freundes ist sicher, auch wenn keine Zahl es beweist. Geh hin und lies die Zahl.
    [19] Drei Freunde und nur eine Zahl. Beim nächsten Freund findest du eine zweite.
    [20] Vier Freunde, acht Minen und alles, was du gelernt hast. Bring alle nach Hause.
    [21] Wegweiser zählen die Schritte zum vergrabenen Ausgang, auch schräge. Lies beide, dann grab.
    [22] Zwei Wegweiser reichen hier nicht. Halte einen gedrückt, um seinen Ring wieder zu sehen.
    [23] Diesmal gibt es keinen dritten Wegweiser. Aber die Luke liegt nie unter einer Mine.
    [24] Lassen die Zahlen zwei Felder offen, entscheiden vielleicht die Wegweiser.
    [25] Der Wegweiser liefert nur einen Ring. Den Rest müssen die Minen erledigen.
    [26] Eine der Stellen zum Graben kannst du nur mit zwei Zahlen ausschließen.
    [27] Hol deinen Freund, bevor du gräbst. Freunde und Wegweiser stehen nie auf Minen.
    [28] Sechs Minen. Zähl mit.
    [29] Zwei Freunde, zwei Wegweiser und nur einmal graben.
    [30] Acht Minen. Wenn nichts mehr geht, frag dich: Was wäre, wenn?
}

trail-timmy-chapter = { $chapter ->
   *[1] Ab ins Minenfeld
    [2] Muster
    [3] Tiefes Gras
    [4] Rettung naht
    [5] Die vergrabene Luke
    [6] Schatzsuche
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
    [21] Massiver Fels
    [22] Nah und fern
    [23] Eingeengt
    [24] Eine Grube, viel Moos
    [25] Der Engpass
    [26] Um die Ecke
    [27] Die andere Seite
    [28] Über Bande
    [29] Zwischen zwei Gruben
    [30] Das Herz des Berges
}

trail-wumpus-idea = { $number ->
   *[1] Tippe auf einen Raum mit Ring und such Blut.
    [2] Gänge biegen ab und führen über den Rand. Folge den Farben. Ein „Tipp“ kostet zwei Sterne.
    [3] Moos heißt: Grube nebenan. Halte einen Raum gedrückt, um zu sehen, wie weit seine Spur reicht.
    [4] Eine geweckte Fledermaus trägt dich beim nächsten Mal fort. Ziel gut, du hast nur einen Pfeil!
    [5] Die Höhle hat keine Außenwand. Ein Pfeil fliegt hier hinaus und drüben wieder herein.
    [6] Kein Moos: keine Grube nebenan. Kein Blut: kein Wumpus bis zwei Räume weit. Kombiniere beides.
    [7] Du wirst nur wenig Blut finden. Die Räume ohne Blut verraten den Rest.
    [8] Der Wumpus ist von jedem Tropfen höchstens zwei Räume entfernt. Alles andere scheidet aus.
    [9] Nebenan kann weit weg sein. Dein Pfeil folgt dem Gang um jede Biegung.
    [10] Das Blut lässt zwei Verstecke übrig. Aber der Wumpus schläft nie in einer Grube.
    [11] Trau dich zur Fledermaus hinein. Sie setzt dich nur dort ab, wo du schon warst.
    [12] Diese Höhle hat nur eine Grube. Alles Moos muss von ihr kommen.
    [13] Nur zwei Gruben, und zwei Moosräume brauchen je eine eigene. Wer rät, verliert, selbst mit Glück.
    [14] Keine Gruben, überall Blut. Jeder Raum schließt etwas mehr aus. Wer rät, verliert.
    [15] Brauchen drei Moosräume je eine eigene Grube, bleibt keine übrig. Wer rät, verliert.
    [16] Dieser Pfeil fliegt zwei Räume weit, auch über Gruben. Drück „Schießen“, wähle beide und schieß.
    [17] Zwei Verstecke, und keine Spur verrät das richtige? Schick deinen Pfeil durch beide.
    [18] Drei Verstecke, und dein Pfeil fliegt drei Räume weit. Finde den richtigen Standort.
    [19] Die Verstecke liegen weit auseinander. Dein Pfeil braucht alle seine vier Räume.
    [20] Zähl die Gruben, folge dem Blut und fädle einen Pfeil durch fünf Räume. Er muss sitzen.
    [21] Fels umschließt diese Höhle, kein Gang führt über den Rand. Spuren dringen nicht durch Fels.
    [22] Blut reicht zwei Räume weit, auf dem Weg, den du gehen würdest.
    [23] Es gibt nur eine Grube. Wächst Moos neben Fels, kommen für sie nur wenige Räume infrage.
    [24] Es gibt nur eine Grube. Alles Moos, das du findest, kommt von ihr.
    [25] Zwei Gruben. Du musst nicht beide finden, um zu wissen, wo keine ist.
    [26] Das Blut lässt zwei Verstecke übrig. Eines davon ist eine Grube.
    [27] Eine Grube und ein Fels, um den ein langer Weg herumführt.
    [28] Dein Pfeil fliegt hier durch drei Räume und kann abbiegen.
    [29] Zähl die Gruben und die Schritte um den Fels herum.
    [30] Drei Gruben und ein Pfeil, der zwei Räume weit fliegt. Jeder Schritt will verdient sein.
}

trail-wumpus-chapter = { $chapter ->
   *[1] Ins Dunkel
    [2] Spuren lesen
    [3] Die tiefe Höhle
    [4] Krumme Pfeile
    [5] Grotten
    [6] Tief unten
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
trail-finish = Zum Ende des Pfads
trail-map = Karte
trail-real-game = Ein ganzes Spiel spielen
trail-boast = { name }, der { $game }-Pfad: { $title }
trail-skip = Gleich ein ganzes Spiel
trail-first-move = { $game ->
   *[bugs] Sie laufen stur auf dich zu.
    [timmy] Seine 0 heißt: keine Mine nebenan.
    [wumpus] Blut heißt: Der Wumpus ist ein oder zwei Schritte weit. Finde seinen Raum und schieß von nebenan.
}
trail-wraps = Am Rand geht die Höhle gegenüber weiter.
trail-flagged = Ja, eine Mine! Jede 1 hat nun ihre Mine, also ist das übrige Gras daneben sicher.
trail-ready = Das reicht für ein ganzes Spiel. Oder bleib auf dem Pfad!
trail-full-game = Ganzes Spiel

# German, model-translated from the English catalogue.

page-needs-scripts = Misstep braucht JavaScript und WebAssembly.
page-loading = Misstep lädt…
page-failed = Misstep ist gestolpert
page-unsupported = Misstep braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist.
page-outdated = Dieser Browser ist zu alt. Misstep braucht mindestens Safari oder iOS 16, Chrome 108 oder Firefox 121.
page-slow = Das dauert ungewöhnlich lange. Prüfe deine Verbindung.
page-new-release = Eine neue Version ist bereit. Jetzt wechseln
page-language-failed = { settings-language-failed } Wenn das nicht hilft, lade die Seite neu: Vielleicht wurde Misstep aktualisiert.
page-unloaded = Misstep ließ sich nicht laden. Prüfe deine Verbindung.
page-crashed = In Misstep ist etwas schiefgegangen. Dein Spiel wurde nach dem letzten Zug gespeichert.
page-failed-game = Dieser Code öffnet dein letztes Spiel:
page-reload = Neu laden
page-title = { $game } · { name }
page-notices = Meldungen
page-dismiss = Ausblenden
page-close = Schließen
page-home = Start
page-more = Mehr
page-board = Brett
page-pad = Steuerkreuz
page-graded-moves = Bewertete Züge
page-graded-move = Zug { $text }, { $grade }
page-daily = Täglich, { $date }
page-caught-up = Dieses Spiel wurde anderswo fortgesetzt und ist jetzt auf dem neuesten Stand.
page-thinking = Moment…
page-skip-reasons = Direkt zum Zug
page-offer-level = Zu leicht? Probier „{ $level }“
page-show-move = Erster Zug
page-step-by-step = Schrittweise
page-take-over = Übernehmen
page-review = Analyse
page-share = Teilen
page-retry = Ab hier noch mal
page-try-again = Noch mal
page-watch = Lösung ansehen
page-edit = Brett bearbeiten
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
    [one] { $left } Brett
   *[other] { $left } Bretter
}
home-streak = Serie { $streak }
home-streak-kept = Serie { $streak } ✓
home-won-of = { $won ->
    [0] { $of } Bretter
   *[other] { $won } gelöst
}
home-back-up = Dein Fortschritt liegt nur in diesem Browser. Sicherung speichern
home-unrated = Ohne Wertung
home-rating = Wertung { $rating }
home-missteps = { $due ->
    [one] { $due } Fehltritt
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
new-fair = Fair: kein Glück nötig
new-classic = Klassisch: zufälliges Brett
new-strict = Streng: Raten gilt nicht
new-expert = { $game ->
   *[bugs] Zehn lange Runden, in denen der schnellste Zusammenstoß nie zum Sieg führt.
    [timmy] Minenfelder, in denen du mindestens viermal Hinweise kombinieren musst.
    [wumpus] Höhlen, in denen du die Gruben zählen musst.
}
new-twists = { $chosen ->
    [0] Varianten
   *[other] Varianten: { $chosen }
}
new-keeps-game = Ein laufendes Spiel bleibt unter „Deine Spiele“.
new-start = Los
help-title = So geht’s
help-modes = Ein faires Spiel ist immer ohne Glück zu gewinnen, und „Tipp“ zeigt, wie. Ein klassisches Brett wird zufällig erzeugt und kann Glück erfordern.
help-expert = „Experte“ unter „Neues Spiel“ bietet nur Bretter, die tiefes Nachdenken verlangen, und ist immer streng. Im strengen Spiel tippst du zweimal, wenn ein Zug geraten sein könnte.
help-stars = Ein Sieg bringt einen Stern, ein Sieg ohne Hilfe zwei. Den dritten gibt es, wenn du { $game ->
    [bugs] Par ohne Teleport schaffst.
    [timmy] nichts riskierst und keine Flagge vergeudest.
   *[other] nichts riskierst.
}
help-library = Jedes Spiel wird beim Spielen gespeichert. Unter „Deine Spiele“ im Menü der Startseite setzt du es fort oder analysierst es.
help-every-day = Auf der Startseite gibt es mehr. Der Pfad lehrt eine Idee pro Brett. Täglich gibt es drei Bretter, für alle dieselben. Rätsel folgen deiner Wertung und bringen deine Fehltritte zurück. Eigene Bretter baust du über das Menü der Startseite.
help-lesson = Auf dem Pfad lernen
help-keys = Tasten
help-own-key = { $key }: { $job }.
help-step-keys = Du kannst auch mit den Pfeiltasten oder dem Ziffernblock gehen, diagonal mit Pos1, Ende, Bild auf und Bild ab.
help-shift = Umschalt mit Richtung: { $job }.
help-space = Leertaste: { $job }.
help-other-keys = Rücktaste oder Strg+Z nimmt zurück, Umschalt+Strg+Z wiederholt, und Enter startet das nächste Spiel. F1 öffnet diese Hilfe. Die Tipp-Taste zeigt den nächsten Schritt eines Tipps, mit Umschalt den vorigen. „Umsehen“ beschreibt die Umgebung. „Erkunden“ liest Felder vor, ohne dich zu bewegen.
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
settings-pad = Steuerkreuz
settings-sound = Ton
settings-guard = Schutz: vor Schritten in Käferreichweite warnen
settings-pause = Vor dem Schritt ins Ungewisse anhalten
settings-letters = Mit Buchstabentasten spielen
settings-change-keys = Tasten ändern
settings-reset-keys = Tasten zurücksetzen
settings-press-key = Drück eine Taste
settings-no-key = keine
settings-fixed-key = Diese Taste ist fest belegt. Wähle eine andere.
settings-key-set = „{ $job }“ liegt jetzt auf { $key }.
settings-key-taken = „{ $job }“ liegt jetzt auf { $key }, anstelle von „{ $former }“.
settings-backup = Deine Spiele, Ergebnisse und Einstellungen
settings-backup-about = Sie liegen nur in diesem Browser. Mit einer Datei überträgst du sie in einen anderen Browser oder eine installierte App.
settings-export = Als Datei exportieren
settings-import = Datei importieren
boast-heading = { name } { $date }: { $game }
boast-game = { name }: { $game }
boast-outcome = { $won ->
    [yes] Gewonnen in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
   *[no] Verloren nach { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
}
boast-result = { $helped ->
    [yes] { boast-outcome }, mit Hilfe
   *[no] { boast-outcome }
}
share-challenge = Herausfordern
share-replay = Replay teilen
share-result = Ergebnis teilen
share-replay-instead = Lieber Replay teilen
share-send = An Freunde schicken
share-copy = Kopieren
share-shared = Geteilt.
share-copied = Kopiert.
share-by-hand = Kopiere den Text oben, um ihn zu teilen.
open-title = Spiel öffnen
open-paste = Füge einen Code, einen Link, ein Brett, ein Minenfeld oder einen robots-Bildschirm ein, oder zieh eine Datei hierher
open-button = Öffnen
open-pick = Datei wählen
page-board-steps = Mit den Pfeiltasten gehst du.
page-board-look = { $key } beschreibt die Umgebung.
page-board-explore = { $key } erkundet die Felder.
page-board-hint = { $key } gibt einen Tipp.
page-board-help = F1 zeigt alle Tasten.
menu-game = Dieses Spiel
menu-coach = Hilfe dazu
menu-puzzle = Dieses Rätsel
menu-records = Deine Ergebnisse
menu-boards = Bretter
new-continue = { $fair ->
    [yes] Faires Spiel fortsetzen
   *[no] Klassisches Spiel fortsetzen
}
settings-coordinates = Koordinaten immer zeigen
help-by-position = Es zählt die Position der Taste. Die Buchstaben sind die einer US-Tastatur: Auf einer deutschen sind Y und Z vertauscht.
help-more = Modi, Varianten und der Rest
help-hold = { $game ->
    [bugs] Halte ein Nachbarfeld gedrückt, um zu sehen, was der Zug auslöst, und frag dort „Warum?“. Fragen zählt als Hilfe.
   *[other] Halte ein Feld gedrückt, um zu sehen, für welche Felder sein Hinweis gilt. Dort kannst du auch eine Notiz setzen oder „Warum?“ drücken. Nur „Warum?“ zählt als Hilfe.
}
help-guard = Wurde dir schon gezeigt, dass ein Zug tödlich ist, wirst du erst gewarnt. Wiederhole den Zug, um ihn trotzdem zu machen.
help-pause = Auf langen Wegen hältst du vor dem Schritt ins Ungewisse an. Das lässt sich in den Einstellungen abschalten.
settings-times = Zeit für das Tagesspiel zeigen

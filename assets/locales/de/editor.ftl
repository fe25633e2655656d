# German, model-translated from the English catalogue.

edit-name = Editor
edit-welcome = Wähle unten ein Teil, dann ein Feld. Größe, Optionen, Titel und andere Spiele findest du unter „Brett“.
edit-keys = Die Pfeiltasten wählen ein Feld, Enter bemalt es. Tippst du das Zeichen eines Teils, wird es gemalt.
edit-empty = leer
edit-mapped = aufgedecktes sicheres Feld
edit-slash = Biegung von Westen nach Norden
edit-backslash = Biegung von Westen nach Süden
edit-cell = { $at }: { $mark }.
edit-brush = Du malst: { $mark }.
edit-unsound = Diese Änderung wurde nicht übernommen. Sie ergäbe einen Fehler: { $cause }.
edit-checking = Wird geprüft…
edit-verdict = { $fairness ->
    [fair] Fair.
    [with-flags] Unfair: Man muss ein Feld mit einer Flagge prüfen.
    [needs-luck] { $game ->
        [bugs] Unfair: Ohne Teleport ist es nicht zu gewinnen.
       *[other] Unfair: Man muss raten.
    }
    [impossible] Unmöglich: nicht zu gewinnen.
   *[unknown] Zu groß, um zu sagen, ob es fair ist.
}
edit-par = { $exact ->
    [yes] Par { $par }.
   *[no] Par { $par } oder weniger.
}
edit-insights = { $insights ->
    [one] { $insights } Aha-Moment.
   *[other] { $insights } Aha-Momente.
}
edit-show-guess = { $shown ->
    [yes] Zurück zum Brett
   *[no] Zeigen, wo es Glück braucht
}
edit-guess = Weiter führen sichere Züge nicht. Ab { $at } hilft nur noch Glück.
edit-trial = Du testest dein Brett.
edit-go-back = Zurück zum Editor
edit-back = Wieder im Editor.
edit-board = Brett
edit-title = Titel
edit-options = Optionen
edit-key = { $key ->
   *[spray] Eine Spraydose
    [round] Runde
    [score] Punkte am Anfang
    [push] Schutt lässt sich schieben
    [safe] Sichere Teleports
    [flags] Flaggen
    [arrows] Pfeile
    [bats] Fledermäuse
    [sight] Sicht
    [range] Räume, die ein Pfeil durchfliegt
    [wrap] Gänge führen über den Rand
    [seed] Startwert für den Zufall
    [strict] Streng
}
edit-value = { $word ->
   *[tame] Zahm
    [wild] Wild
    [charted] Mit Karte
    [uncharted] Ohne Karte
    [blindfold] Blind
}
edit-send = Als Link senden
edit-new = Neues Brett
edit-drafts = Deine anderen Entwürfe
edit-untitled = Ohne Titel
edit-no-such-draft = Dieser Entwurf liegt nicht in diesem Browser. Zum Weitergeben wähle „Brett“ und dann „Als Link senden“.
edit-too-much-for-strict = Diese Änderung wurde nicht übernommen. { $cause }.

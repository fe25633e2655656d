# German, model-translated from the English catalogue.

records-reading = Deine Spiele werden gelesen…
stats-empty = Beende ein Spiel, dann steht hier sein Ergebnis.
stats-recent = Letzte Spiele
stats-game = Spiel
stats-played = Spiele
stats-won = Siege
stats-streak = Serie
stats-stars = Sterne
stats-runs-won = Gewonnene Expertenläufe: { $runs }.
stats-best-score = Rekord
stats-best-round = Beste Runde
stats-daily = Täglich
stats-assisted = { $name }, mit Hilfe
stats-daily-streak = { $days ->
    [one] Tagesserie: { $days } Tag.
   *[other] Tagesserie: { $days } Tage.
}
stats-tally = { $helped ->
    [yes] Mit Hilfe: { $tally }.
   *[no] Bilanz: { $tally }.
}
stats-endings = { $ending ->
   *[kill] { $times } Treffer
    [fell] { $times ->
        [one] { $times } Sturz
       *[other] { $times } Stürze
    }
    [eaten] { $times }-mal gefressen
}
games-empty = Mach in einem Spiel einen Zug, dann wird es hier aufbewahrt.
games-in-progress = Läuft noch
games-ended = Beendet
games-result = { $won ->
    [yes] { games-name }: gewonnen
   *[no] { games-name }: verloren
}
games-round = Runde { $round }
games-moves = { moves }
games-score = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
games-helped = mit Hilfe
games-resume = Weiter
games-remove = Entfernen
games-action = { $action }: { $title }
games-more = Mehr zeigen
games-remove-old = Beendete Spiele bis auf die letzten { $spared } entfernen ({ $older })
games-removed = { $games ->
    [1] Ein Spiel wurde entfernt.
   *[other] { $games } Spiele wurden entfernt.
} Deine Statistik bleibt, wie sie war.
games-put-back = Entferntes zurückholen
games-kept = Beiseitegelegt
games-kept-state = { $readable ->
    [yes] Lässt sich zurückholen.
   *[no] Beschädigt oder aus einer neueren Version.
}
games-restore = Zurückholen
games-download = Download
import-title = Import
import-offer = Das ist eine Misstep-Sicherung. Der Import fügt ihre Spiele und Ergebnisse zu deinen hinzu. Du verlierst nichts.
import-button = Importieren
import-running = Import läuft…
import-done = Deine Sicherung wurde importiert.
import-left-out = { $left_out ->
    [one] Für { $left_out } Eintrag war kein Platz.
   *[other] Für die { $left_out } ältesten Einträge war kein Platz.
} Schaff Platz unter „Deine Spiele“ und versuch es noch mal.
import-counts = Neue Spiele: { $added }. Aktualisiert: { $updated }.
import-results = Neue Ergebnisse entfernter Spiele: { $count }.
import-dailies = Neue oder bessere Tagesergebnisse: { $count }.
import-trail-stars = Neue Sterne auf dem Pfad: { $count }.
import-puzzle-tries = Neue Rätselversuche: { $count }.
import-streaks = Längere Rätselserien: { $count }.
import-missteps = Neue oder aktualisierte Fehltritte: { $count }.
import-drafts-added = Neue Entwürfe: { $count }.
import-drafts-updated = Aktualisierte Entwürfe: { $count }.
import-drafts-doubled = Entwürfe, die hier und dort bearbeitet wurden und in beiden Fassungen erhalten bleiben: { $count }.
import-others = Kleinere Änderungen, etwa an Notizen oder am laufenden Spiel: { $count }.
import-invalid = Ungültige Werte wurden nicht übernommen und unter „Deine Spiele“ beiseitegelegt: { $values }.
import-invalid-value = { $name } in { $key }
import-unreadable = Unlesbare Einträge, unter „Deine Spiele“ beiseitegelegt: { $unreadable }.
import-own-settings = Die Sicherung hat andere Einstellungen. Deine bleiben erhalten.
import-adopt = Einstellungen übernehmen
import-adopted = Jetzt gelten die Einstellungen der Sicherung.
saved-newer = Die Daten stammen aus einer neueren Version von Misstep.
saved-damaged = Die Daten sind beschädigt.
saved-kept-aside = Einige gespeicherte Daten waren nicht lesbar. { $cause } Sie wurden unter „Deine Spiele“ beiseitegelegt.
saved-no-room = Misstep kann in diesem Browser nichts speichern. Du kannst weiterspielen, unter „Deine Spiele“ Platz schaffen oder deine Spiele in den Einstellungen exportieren.
backup-newer = Diese Sicherung stammt aus einer neueren Version von Misstep.
backup-damaged = Diese Datei ist keine vollständige Misstep-Sicherung.
stats-title = Statistik
games-title = Deine Spiele
games-name = { $game }, { $name }
unsaved-title = Nicht gespeichert
unsaved-about = Dieser Browser ist voll oder lässt Misstep nichts speichern. Du kannst weiterspielen, aber alles Neue geht beim Schließen der Seite verloren. Ein Export enthält alles.
unsaved-no-more = Jetzt ist alles gespeichert.
unsaved-make-room = Platz schaffen
games-tabs = Spiele
stats-all-stars = { $stars ->
    [one] { $stars } Stern insgesamt
   *[other] { $stars } Sterne insgesamt
}
stats-won-of = { $won } von { $played }
stats-latest = Deine letzten Spiele, das älteste zuerst
stats-latest-stars = Sterne je Spiel: { $each }.
stats-daily-times = Gewonnene Tagesspiele der letzten { $days } Tage dauerten meist { $usual }, das schnellste { $best }.

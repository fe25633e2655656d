# Spanish, model-translated from the English catalogue.

records-reading = Leyendo tus partidas…
stats-empty = Termina una partida y su resultado aparecerá aquí.
stats-recent = Partidas recientes
stats-game = Juego
stats-played = Partidas
stats-won = Ganadas
stats-streak = Racha
stats-stars = Estrellas
stats-runs-won = Series Experto ganadas: { $runs }.
stats-best-score = Récord
stats-best-round = Mejor ronda
stats-daily = Reto diario
stats-assisted = { $name }, con ayuda
stats-daily-streak = { $days ->
    [one] Racha diaria: { $days } día.
   *[other] Racha diaria: { $days } días.
}
stats-tally = { $helped ->
    [yes] Con ayuda: { $tally }.
   *[no] Balance: { $tally }.
}
stats-endings = { $ending ->
   *[kill] { $times ->
        [one] { $times } presa
       *[other] { $times } presas
    }
    [fell] { $times ->
        [one] { $times } caída
       *[other] { $times } caídas
    }
    [eaten] { $times ->
        [one] te devoró { $times } vez
       *[other] te devoró { $times } veces
    }
}
games-empty = Haz una jugada en cualquier partida y se guardará aquí.
games-in-progress = En curso
games-ended = Terminadas
games-result = { $won ->
    [yes] { games-name }: victoria
   *[no] { games-name }: derrota
}
games-round = ronda { $round }
games-moves = { moves }
games-score = { $score } pts.
games-helped = con ayuda
games-resume = Retomar
games-remove = Quitar
games-action = { $action }: { $title }
games-more = Ver más
games-remove-old = Quitar partidas antiguas ({ $older }) y dejar las { $spared } últimas
games-removed = { $games ->
    [1] Se quitó una partida.
   *[other] Se quitaron { $games } partidas.
} Tus estadísticas no cambian.
games-put-back = Recuperar lo quitado
games-kept = Datos apartados
games-kept-state = { $readable ->
    [yes] Se pueden restaurar.
   *[no] Están dañados o son de una versión más reciente.
}
games-restore = Restaurar
games-download = Descargar
import-title = Importar
import-offer = Es una copia de seguridad de Misstep. Al importarla, sus partidas y resultados se suman a los tuyos, y no pierdes nada.
import-button = Importarla
import-running = Importando…
import-done = Se importó tu copia de seguridad.
import-left-out = { $left_out ->
    [one] No hubo espacio para { $left_out } entrada.
   *[other] No hubo espacio para las { $left_out } entradas más antiguas.
} Haz espacio en «Tus partidas» y reinténtalo.
import-counts = Partidas añadidas: { $added }. Partidas actualizadas: { $updated }.
import-results = Resultados añadidos de partidas quitadas: { $count }.
import-dailies = Tableros del reto diario añadidos o mejorados: { $count }.
import-trail-stars = Estrellas ganadas en la Senda: { $count }.
import-puzzle-tries = Intentos de acertijos añadidos: { $count }.
import-streaks = Rachas de acertijos más largas: { $count }.
import-missteps = Traspiés añadidos o actualizados: { $count }.
import-drafts-added = Borradores añadidos: { $count }.
import-drafts-updated = Borradores actualizados: { $count }.
import-drafts-doubled = Borradores editados en ambos sitios, de los que se conservan las dos versiones: { $count }.
import-others = Cambios menores, como anotaciones o la partida en curso: { $count }.
import-invalid = Estos valores no son válidos y se han apartado en «Tus partidas»: { $values }.
import-invalid-value = { $name } en { $key }
import-unreadable = Entradas que no se pudieron leer, apartadas en «Tus partidas»: { $unreadable }.
import-own-settings = La copia tiene otros ajustes. Se conservaron los tuyos.
import-adopt = Usar sus ajustes
import-adopted = Ahora se usan los ajustes de la copia.
saved-newer = Son de una versión más reciente de Misstep.
saved-damaged = Están dañados.
saved-kept-aside = No se pudieron leer algunos datos guardados. { $cause } Quedan apartados en «Tus partidas».
saved-no-room = Misstep no puede guardar datos en este navegador. Puedes seguir jugando, hacer espacio en «Tus partidas» o exportarlas en Ajustes.
backup-newer = Esa copia de seguridad es de una versión más reciente de Misstep.
backup-damaged = Ese archivo no es una copia de seguridad completa de Misstep.
stats-title = Estadísticas
games-title = Tus partidas
games-name = { $game }, { $name }
unsaved-title = Sin guardar
unsaved-about = Este navegador está lleno o no permite que Misstep guarde datos. Puedes seguir jugando, pero lo nuevo se perderá al cerrar la página. Si exportas a un archivo, no pierdes nada.
unsaved-no-more = Ya está todo guardado.
unsaved-make-room = Liberar espacio
games-tabs = Juegos
stats-all-stars = { $stars ->
    [one] { $stars } estrella en total
   *[other] { $stars } estrellas en total
}
stats-won-of = { $won } de { $played }
stats-latest = Tus últimas partidas, desde la más antigua
stats-latest-stars = Estrellas en cada partida: { $each }.
stats-daily-times = Los retos diarios ganados en los últimos { $days } días solían llevar { $usual }. El más rápido, { $best }.

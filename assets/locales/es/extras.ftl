# Spanish, model-translated from the English catalogue.

## Statistics, Your games, Open and Import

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
    [one] Racha diaria: 1 día.
   *[other] Racha diaria: { $days } días.
}
stats-tally = { $helped ->
    [yes] Con ayuda: { $tally }.
   *[no] Balance: { $tally }.
}
stats-endings = { $ending ->
   *[kill] { $times ->
        [one] 1 presa
       *[other] { $times } presas
    }
    [fell] { $times ->
        [one] 1 caída
       *[other] { $times } caídas
    }
    [eaten] { $times ->
        [one] te devoró 1 vez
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
games-remove-old = Quitar las partidas terminadas salvo las { $spared } últimas ({ $older })
games-removed = { $games ->
    [one] Se quitó una partida.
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
open-title = Abrir una partida
open-paste = Pega un código, un enlace, un tablero, un campo minado o una pantalla de robots, o suelta aquí un archivo
open-button = Abrir
open-pick = Elegir archivo
import-title = Importar
import-offer = Es una copia de seguridad de Misstep. Al importarla, sus partidas y resultados se suman a los tuyos, sin reemplazar nada.
import-button = Importarla
import-running = Importando…
import-done = Se importó tu copia de seguridad.
import-left-out = { $left_out ->
    [one] No hubo espacio para 1 entrada.
   *[other] No hubo espacio para las { $left_out } entradas más antiguas.
} Haz espacio en Tus partidas y reinténtalo.
import-counts = Partidas añadidas: { $added }. Puestas al día: { $updated }.
import-unreadable = Entradas que no se pudieron leer, apartadas en Tus partidas: { $unreadable }.
import-own-settings = La copia tiene otros ajustes. Se conservaron los tuyos.
import-adopt = Usar sus ajustes
import-adopted = Ahora se usan los ajustes de la copia.

## The daily

stars-of = { $stars } de { $of } estrellas
stars-short = { $stars }★
daily-about = Tres tableros al día, iguales para todos. Se complican de lunes a domingo. Gana uno en su día para mantener tu racha.
daily-no-such-day = Eso no es una fecha. Escribe año, mes y día, como 2026-12-25.
daily-open = { $ended ->
    [yes] Repasar
   *[no] Jugar
}
daily-lost = derrota tras { moves }
daily-moves-and-par = { moves }, par { $par }
daily-countdown = El próximo reto llega en { $hours } h { $minutes } min.
daily-boast = Reto diario de { name }, { $date }: { $stars }/{ $of }★
daily-boast-line = { $game }: { $result }
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-kept = racha mantenida
daily-month = { $month ->
   *[1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
    [12] Diciembre
} de { $year }
daily-weekday = { $day ->
   *[1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
    [7] dom
}

## The Trail

trail-name = La Senda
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
trail-board = { $number }. { $title }
trail-stone = Tablero { $number }, { $title }: { $state ->
    [won] { stars }
    [open] abierto
   *[shut] aún cerrado
}
trail-no-such-board = La Senda va del tablero 1 al { $most }.
trail-next = Siguiente
trail-try-again = Reintentar
trail-finish = Terminar la Senda
trail-map = Mapa
trail-for-three = Intentar las tres estrellas
trail-real-game = Jugar una partida
trail-boast = { name }, la Senda de { $game }: { $title }

## Puzzles

quiz-win = Gana en { moves }. Solo hay una forma de lograrlo.
quiz-pick = { $ask ->
    [wumpus] El Wumpus solo puede estar en una sala. Elígela.
   *[safe] { $game ->
        [wumpus] Elige una sala oscura, junto a una iluminada, que sea segura sin duda.
       *[other] Elige una casilla de hierba que sea segura sin duda. Un solo número no basta.
    }
}
quiz-mend = Aquí se torció una partida. Encuentra una jugada segura.
quiz-goal-win = Gana en { moves }.
quiz-goal-pick = { $ask ->
    [wumpus] ¿Dónde está el Wumpus?
   *[safe] ¿Qué lugar es seguro sin duda?
}
quiz-goal-mend = Encuentra una jugada segura.
quiz-solved = ¡Resuelto!
quiz-go-on = Bien. Sigue.
quiz-wrong = Esa no. Prueba otra vez.
quiz-too-slow = Pero se puede ganar en { moves }.
quiz-no-choice = { $at } no es una de las opciones.
clue-reach = El indicio de { $at } abarca { $cells }.
quiz-no-flag = Este se puede resolver sin banderas.
quiz-may-miss = Ese disparo tiene un riesgo del { $risk }.
puzzles-theme = { $theme ->
   *[collide] Choque
    [rubble] Escombros
    [wait] Espera
    [save-the-spray] Guarda el espray
    [retreat] Retirada
    [pair] Pareja
    [chain] Cadena
    [total] Total
    [moss] Musgo
    [blood] Sangre
}
puzzles-about = Tema: { $name }. Nivel { $rating }.
puzzles-new-rating = Tu primer intento te deja en { $rating } ({ $change }).
puzzles-unrated = Solo puntúa el primer intento sin pistas.
puzzles-meter-rating = Nivel
puzzles-meter-best = Récord
puzzles-next = Otro acertijo
puzzles-shared = Acertijo compartido
puzzles-not-one = Esa partida terminó, así que no contiene ningún acertijo.
puzzles-boast = ¿Puedes resolver este acertijo de { $game } en { name }?
puzzles-streak-no-hints = En una racha no hay pistas.
puzzles-streak-over = Tu racha termina en { $solved }. Tu récord es { $best }.
puzzles-new-streak = Nueva racha
puzzles-streak-boast = Racha de acertijos de { name }, { $game }: { $solved } sin fallar (récord: { $best })
puzzles-solve = Resolver
puzzles-streak-best = { $best ->
    [0] Racha
   *[other] Racha (récord { $best })
}
puzzles-rating = { $game }: { $rating }
puzzles-chart = De { $from } a { $to }, en { $tries ->
    [one] 1 acertijo
   *[other] { $tries } acertijos
}
puzzles-themes = Temas
puzzles-weakest = Temas. Tu punto débil: { $name }
puzzles-practise = Practicar
puzzles-at-theme = { $tried ->
    [0] Aún sin intentar
   *[other] Aciertos: { $solved } de { $tried }
}{ $weakest ->
    [yes] , tu punto débil
   *[no] {""}
}
missteps-title = Tus traspiés
missteps-meter = Quedan
missteps-due = Tus traspiés: { $due } por corregir
missteps-later = Tu próximo traspié vuelve como acertijo el { $date }.
missteps-none = Cuando un traspié te cuesta una partida, vuelve aquí como acertijo tras 1, 3 y 7 días.

## The editor

edit-name = Editor
edit-goal = Pintando: { $mark }
edit-welcome = Elige una pieza abajo y luego una casilla. Para el tamaño, las opciones, el título u otro juego, pulsa Tablero.
edit-keys = Las flechas eligen una casilla y Enter la pinta. Escribe el signo de una pieza para pintarla.
edit-empty = vacía
edit-mapped = casilla segura ya revelada
edit-slash = curva de oeste a norte
edit-backslash = curva de oeste a sur
edit-cell = { $at }: { $mark }.
edit-brush = Pintando: { $mark }.
edit-unsound = No se hizo, para evitar este error: { $cause }.
edit-checking = Comprobando…
edit-verdict = { $fairness ->
    [fair] Justo.
    [with-flags] Injusto: hay que probar una casilla con bandera.
    [needs-luck] Injusto: obliga a adivinar.
    [impossible] Imposible: no se puede ganar.
   *[unknown] Demasiado grande para saber si es justo.
}
edit-par = { $exact ->
    [yes] Par { $par }.
   *[no] Par { $par } o menos.
}
edit-insights = { $insights ->
    [one] 1 idea clave.
   *[other] { $insights } ideas clave.
}
edit-show-guess = { $shown ->
    [yes] Volver al tablero
   *[no] Ver dónde hay que adivinar
}
edit-guess = Hasta aquí llegan las jugadas seguras. Desde { $at }, solo queda adivinar.
edit-trial = Estás probando tu tablero.
edit-go-back = Volver al editor
edit-back = De vuelta en el editor.
edit-board = Tablero
edit-size = Tamaño
edit-title = Título
edit-columns = Columnas
edit-rows = Filas
edit-options = Opciones
edit-key = { $key ->
   *[spray] Un espray
    [round] Ronda
    [score] Puntos iniciales
    [push] Se pueden empujar escombros
    [safe] Saltos seguros
    [flags] Banderas
    [arrows] Flechas
    [bats] Murciélagos
    [sight] Visión
    [range] Salas que cruza una flecha
    [seed] Un número que decide todo el azar
    [strict] Estricto
}
edit-value = { $word ->
   *[tame] Mansos
    [wild] Salvajes
    [charted] Con mapa
    [uncharted] Sin mapa
    [blindfold] A ciegas
}
edit-send = Enviar como enlace
edit-new = Nuevo tablero
edit-drafts = Tus otros borradores
edit-untitled = Sin título
edit-no-such-draft = Ese borrador no está en este navegador. Para pasar un tablero, usa Tablero y luego Enviar como enlace.

## Boards from other programs

posted-unknown = Eso no está en un formato que Misstep lea: un campo minado con * por cada mina, un archivo MBF o una pantalla de robots.
posted-too-large = Ese tablero mide { $width }×{ $height }: es demasiado grande. El máximo para { $game } es { $largest }.
posted-broken-frame = el marco está roto aquí. Cada fila necesita un | bajo cada esquina
posted-spaces = Eso puede leerse de dos formas: los espacios pueden ser casillas vacías o solo separarlas. Escribe un punto por cada casilla vacía.
posted-mine-sign = { $sign } no es un signo de campo minado, que solo lleva *, puntos, espacios y dígitos
posted-wrong-number = { $at } muestra un { $number }, pero su número de minas vecinas es { $mines }
posted-two-fields = una línea en blanco parece empezar aquí otro campo de minas. Ábrelos de uno en uno
posted-no-room = En ese campo minado no caben un inicio y una salida.
posted-odd-hex = Parece un campo minado MBF en hexadecimal, pero no todos sus dígitos van en pares.
posted-mbf-length = Un campo minado MBF cuyo número de minas es { $mines } ocupa { $wanted } bytes, pero este ocupa { $found }.
posted-mbf-outside = La mina { $number } de este campo minado MBF está en la columna { $column }, fila { $row }, fuera de su campo de { $size }.
posted-mbf-twice = Este campo minado MBF incluye dos veces la mina de { $at }.
posted-minefield = Un campo con { timmy-mines-title }. Se eligió: inicio en { $start }, salida en { $exit }. { $fair ->
    [yes] Así es justo.
   *[no] Ningún inicio lo hace justo, pues todas las casillas tocan una mina.
}
posted-robots = Una pantalla de robots. Bichos: { $robots }. Escombros: { $heaps }. También tienes un espray.
posted-robots-sign = { $sign } no es un signo de robots, que solo lleva @, + y *
posted-robots-players = Una pantalla de robots tiene una sola @, pero esta tiene { $players }.
posted-robots-unframed = Parece una pantalla de robots sin marco, así que no se sabe su tamaño. Copia también el marco.
posted-robots-or-mines = Eso puede leerse de dos formas: robots sin ningún robot (+), o un campo minado con inicio (@).

# Spanish, model-translated from the English catalogue.

page-needs-scripts = Misstep necesita JavaScript y WebAssembly.
page-loading = Cargando Misstep…
page-failed = Misstep ha tropezado
page-unsupported = Misstep necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
page-outdated = Este navegador es demasiado antiguo para Misstep, que necesita Safari o iOS 16, Chrome 108, Firefox 121 o posterior.
page-slow = Esto está tardando mucho. Revisa tu conexión.
page-new-release = Hay una versión nueva. Usarla ahora
page-language-failed = { settings-language-failed } Si no funciona, recarga la página: puede que Misstep se haya actualizado.
page-unloaded = No se pudo cargar Misstep. Revisa tu conexión.
page-crashed = Algo falló dentro de Misstep. Tu partida se guardó tras la última jugada.
page-failed-game = Este código abre la partida que estabas jugando:
page-reload = Recargar
page-title = { $game } · { name }
page-notices = Avisos
page-dismiss = Descartar
page-close = Cerrar
page-home = Inicio
page-more = Más
page-board = Tablero
page-pad = Botones de dirección
page-graded-moves = Jugadas evaluadas
page-graded-move = Jugada { $text }, { $grade }
page-daily = Reto: { $date }
page-caught-up = Esta partida continuó en otro lugar y se ha actualizado.
page-thinking = Pensando…
page-skip-reasons = Ir a la jugada
page-offer-level = ¿Muy fácil? Prueba { $level }
page-show-move = Primera jugada
page-step-by-step = Paso a paso
page-take-over = Sigo yo
page-review = Análisis
page-share = Compartir
page-retry = Reintentar desde aquí
page-try-again = Reintentar
page-watch = Ver la solución
page-edit = Editar este tablero
page-done = Listo
page-replay = Reproducir las jugadas
page-previous-move = Jugada anterior
page-next-move = Jugada siguiente
next-leave-daily = Salir del reto
next-daily = Otro tablero: { $game }
next-day-result = Ver el resultado del día
next-again = Jugar otra vez
next-round = Otra ronda
next-run = Nueva serie
home-play = Jugar
home-continue = Continuar
home-shared = Continuar la partida compartida
home-daily = Reto diario
home-trail = Senda
home-puzzles = Acertijos
home-boards-left = { $left ->
    [0] Jugado
    [one] { $left } tablero
   *[other] { $left } tableros
}
home-streak = Racha { $streak }
home-streak-kept = Racha { $streak } ✓
home-won-of = { $won ->
    [0] { $of } tableros
    [one] { $won } ganado
   *[other] { $won } ganados
}
home-back-up = Tu progreso solo está en este navegador. Guarda una copia
home-unrated = Aún sin nivel
home-rating = Nivel { $rating }
home-missteps = { $due ->
    [one] { $due } traspié
   *[other] { $due } traspiés
}
menu-title = Menú
menu-start-over = Reiniciar
menu-editor = Crear un tablero
menu-open = Abrir código o archivo
new-title = Nueva partida
new-level = Dificultad
new-board = Tablero
new-choice = { $name }, { $detail }
new-custom = A medida
new-columns = Columnas, de { $least } a { $most }
new-rows = Filas, de { $least } a { $most }
new-mode = Modo
new-fair = Justo: no hace falta suerte
new-classic = Clásico: tablero al azar
new-strict = Estricto: la suerte tampoco ayuda
new-expert = { $game ->
   *[bugs] Diez rondas largas en las que buscar el choque más rápido nunca basta.
    [timmy] Campos donde hay que combinar varios números al menos cuatro veces.
    [wumpus] Cuevas donde hay que contar los pozos.
}
new-twists = { $chosen ->
    [0] Extras
   *[other] Extras: { $chosen }
}
new-keeps-game = La partida en curso queda en «Tus partidas».
new-start = Empezar
help-title = Cómo jugar
help-modes = En modo Justo siempre se puede ganar sin suerte, y «Pista» te muestra cómo. En modo Clásico el tablero se genera al azar y puede exigir suerte.
help-expert = El nivel Experto, en «Nueva partida», solo da tableros que exigen razonar a fondo, y siempre es Estricto. En Estricto, las jugadas dudosas se confirman con un segundo toque.
help-stars = Si ganas recibes una estrella, y otra si lo haces sin ayuda. La tercera es por { $game ->
    [bugs] lograr el par sin saltos.
    [timmy] no arriesgar nunca ni malgastar banderas.
   *[other] no arriesgar nunca.
}
help-library = Cada partida se guarda mientras juegas. En «Tus partidas», en el menú de inicio, puedes reanudarla o analizarla.
help-every-day = En la pantalla de inicio hay más. La Senda enseña una idea por tablero. El reto diario son tres tableros, iguales para todos. Los acertijos se adaptan a tu nivel y te dejan corregir tus traspiés. Para crear tu propio tablero, abre el menú de inicio.
help-lesson = Aprende en la Senda
help-keys = Teclas
help-own-key = { $key }: { $job }.
help-step-keys = Las flechas y el teclado numérico también te mueven; Inicio, Fin, Re Pág y Av Pág, en diagonal.
help-shift = Mayús y una dirección: { $job }.
help-space = Espacio: { $job }.
help-other-keys = Retroceso o Ctrl+Z deshace, Mayús+Ctrl+Z rehace y Enter empieza la siguiente partida. F1 abre esta ayuda. La tecla de «Pista» muestra el siguiente paso de la pista; con Mayús, el anterior. «Mirar» describe tu entorno. «Explorar» lee las casillas sin moverte.
settings-title = Ajustes
settings-theme = Tema
settings-theme-name = { $theme ->
   *[system] El del sistema
    [light] Claro
    [dark] Oscuro
}
settings-language = Idioma
settings-browser-language = El del navegador
settings-translated = Salvo el inglés, los idiomas están traducidos por un modelo de IA.
settings-language-failed = No se pudo cargar ese idioma. Revisa tu conexión.
settings-pad = Botones de dirección
settings-sound = Sonido
settings-guard = Protección: avisar si un paso te deja al alcance de un bicho
settings-pause = Detener el recorrido antes de pisar lo desconocido
settings-letters = Jugar con las letras
settings-change-keys = Cambiar teclas
settings-reset-keys = Restablecer teclas
settings-press-key = Pulsa una tecla
settings-no-key = ninguna
settings-fixed-key = Esa tecla tiene una función fija. Elige otra.
settings-key-set = { $job }: ahora con la tecla { $key }.
settings-key-taken = { $job }: ahora con la tecla { $key }, que antes era de { $former }.
settings-backup = Tus partidas, resultados y ajustes
settings-backup-about = Solo se guardan en este navegador. Con un archivo los llevas a otro, o a una app instalada.
settings-export = Exportar a un archivo
settings-import = Importar un archivo
boast-heading = { name } { $date }: { $game }
boast-game = { name }: { $game }
boast-outcome = { $won ->
    [yes] Victoria en { moves }
   *[no] Derrota tras { moves }
}
boast-result = { $helped ->
    [yes] { boast-outcome }, con ayuda
   *[no] { boast-outcome }
}
share-challenge = Desafiar a un amigo
share-replay = Compartir repetición
share-result = Compartir resultado
share-replay-instead = Enviar la repetición
share-send = Envía esto a un amigo
share-copy = Copiar
share-shared = Compartido.
share-copied = Copiado.
share-by-hand = Copia el texto de arriba para compartirlo.
open-title = Abrir una partida
open-paste = Pega un código, un enlace, un tablero, un campo minado o una pantalla de robots, o suelta aquí un archivo
open-button = Abrir
open-pick = Elegir archivo
page-board-steps = Muévete con las flechas.
page-board-look = { $key } describe tu entorno.
page-board-explore = { $key } explora las casillas.
page-board-hint = { $key } da una pista.
page-board-help = F1 muestra todas las teclas.
menu-game = Esta partida
menu-coach = Ayudas
menu-puzzle = Este acertijo
menu-records = Tus resultados
menu-boards = Tableros
new-continue = { $fair ->
    [yes] Continuar tu partida justa
   *[no] Continuar tu partida clásica
}
settings-coordinates = Mostrar siempre las coordenadas
help-by-position = Lo que cuenta es la posición de cada tecla. Las letras son las de un teclado de EE. UU.; en el tuyo pueden ser otras.
help-more = Modos, extras y más
help-hold = { $game ->
    [bugs] Mantén pulsada una casilla vecina para ver qué provocaría esa jugada y preguntar «¿Por qué?». Preguntar cuenta como ayuda.
   *[other] Mantén pulsada una casilla para abrir su ficha. Se resaltan las casillas que abarca su indicio. Ahí puedes poner una nota o pulsar «¿Por qué?». Solo «¿Por qué?» cuenta como ayuda.
}
help-guard = Si ya se te mostró que una jugada es mortal, el juego te frena una vez. Repítela si de verdad quieres hacerla.
help-pause = Un recorrido largo se detiene antes de pisar lo desconocido. Puedes desactivarlo en Ajustes.
settings-times = Mostrar el tiempo del reto diario

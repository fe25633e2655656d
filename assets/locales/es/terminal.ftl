# Spanish, model-translated from the English catalogue.

## The play screen

terminal-welcome = Misstep: tres juegos de casillas en los que ganar no depende de la suerte.
terminal-choose = Pulsa 1, 2 o 3. Esc para salir.
terminal-title = { $game } ({ $name })
terminal-ended = { $won ->
    [yes] Ganaste.
   *[no] Perdiste.
}
terminal-legend = { $game ->
   *[bugs] @ tú   b bicho   f bicho veloz   x escombros   ! a su alcance
    [timmy] @ tú   . desconocida   F bandera   * mina   e salida   r amigo
    [wumpus] @ tú  . oscura  o vista  " musgo  ! sangre  ? antigua  b murc.  p pozo  w Wumpus
}
terminal-keys = ? teclas   g pista   Retroceso deshacer   Esc salir
terminal-keys-over = Enter siguiente   g análisis   Retroceso deshacer   Esc salir
terminal-keys-next = Enter: { $next }   Esc salir
terminal-keys-puzzle = Teclas de paso: mover   Enter elegir casilla   g pista   Esc salir
terminal-come-back = Para volver aquí: misstep play { $address }
terminal-confirm = «{ $order }»: pulsa Enter para confirmarlo. Si querías caminar, desactiva Bloq Mayús.
terminal-not-confirmed = No se hizo nada.
terminal-too-small = El tablero no cabe en esta terminal.
terminal-goodbye = Para retomar esta partida: misstep play { $code }
terminal-yes-or-no = { $holds ->
    [yes] sí
   *[no] no
}
terminal-measure = { $name ->
   *[fair] Justo
    [par] Par
    [drift] Deriva
    [greed_wins] Se gana yendo a lo fácil
    [insights] Ideas clave
    [counting] Recuento
}: { $value }
terminal-unknown = se desconoce
terminal-grade = { $grade ->
    [blunder] error grave
    [needless-risk] riesgo innecesario
    [forced-risk] riesgo forzoso
    [sound] correcta
   *[unknown] sin evaluar
}
terminal-step = { $number }. { $technique }: { $spoken }
terminal-hint =
    { $why }
    Jugada: { $word }
    Fíjate en: { $cells }
    Riesgo: { $risks }
terminal-help =
    Paso      y u i     q w e     flechas o teclado numérico
              h   k     a   d
              n m ,     z x c     s también va al sur

    Bugs      j o Espacio: quedarse; v: esperar; r: espray; t: salto; «;»: salto seguro
    Timmy     Mayús y un paso pone bandera, igual que f y luego un paso; Espacio barre
    Wumpus    f y luego un paso dispara, igual que Mayús, un paso y Enter.
              Una flecha curva admite más pasos, y luego Enter

    g         pista (repite para más); al terminar, el análisis: h y k lo recorren
    b         ¿por qué no aquí? Luego un paso; al perder en Estricto, otra distribución
    {"."}         notas, con las teclas de paso o en la casilla que se está leyendo
    o, l, p   mostrar el riesgo; describir el entorno; leer casillas
    Retroceso deshacer, igual que Ctrl+Z; Ctrl+Y rehace
    Enter     la siguiente ronda o una nueva partida, cuando termine esta
    Esc       volver o salir; Ctrl+C sale

## The command line

cli-command = { $command ->
   *[play] Juega en la terminal, una tecla por jugada, o con jugadas leídas de una tubería
    [deal] Imprime códigos de partidas nuevas, uno por línea
    [export] Imprime la posición inicial, con sus secretos, como archivo de tablero
    [show] Imprime lo que ve el jugador
    [hint] Imprime el consejo del entrenador
    [review] Evalúa las jugadas y señala el traspié
    [why] Dice si una casilla es segura o si una jugada gana, y por qué
    [rate] Mide la profundidad de la posición inicial
    [puzzle] Imprime acertijos verificados cercanos a un nivel, un objeto JSON por línea
    [trail] Imprime los tableros de la Senda de un juego, un objeto JSON por línea
    [daily] Imprime los códigos de los tres tableros de un día
    [import] Imprime un campo minado, un archivo MBF o una pantalla de robots como archivo de tablero
}
cli-after-help = SOURCE es un código de partida, un enlace, un archivo de tablero o - para la entrada estándar.
cli-source = Un código, un enlace, un archivo de tablero o - para la entrada estándar
cli-game-or-source = bugs, timmy o wumpus; daily, puzzles o trail; o un código, un enlace o un archivo de tablero
cli-game = El juego
cli-lang = El idioma de los juegos y del entrenador
cli-rating = El nivel, de 600 a 2400
cli-date = Un día, como 2026-12-25; si no, hoy
cli-file = Un archivo, o - para la entrada estándar
cli-count = Cuántos distintos imprimir
cli-moves = Jugadas que hacer antes, como "ne stay spray teleport flag-s shoot-e"
cli-json = Imprime JSON
cli-level = La dificultad; easy si no se indica. Bugs empieza en la ronda 1, 3 o 5
cli-classic = Un tablero generado al azar, que puede requerir suerte
cli-strict = Una partida en modo Justo en la que la suerte tampoco ayuda
cli-about = Una casilla, como C4, o una jugada, como ne
cli-bad-about = { $about } no es una casilla de este tablero ni una jugada.
cli-seed = La misma semilla da las mismas partidas
cli-option = { $game }: { $about }
cli-sizes = { $names }, o un tamaño de { $smallest } a { $largest }
cli-bad-size = --size admite { $expected }.
cli-other-game = --{ $flag } es solo para { $game }.
cli-flags-need-game = Las opciones de partida van con bugs, timmy o wumpus. Un código o un archivo ya trae las suyas.
cli-bad-move = Jugada { $number }: { $refusal }
cli-move-refused = La jugada { $number } ({ $word }) no es válida. { $refusal }
cli-cannot-read = No se puede leer { $name }: { $cause }.
cli-game-not-position = { $game } es un juego, no una posición. Obtén un código con: misstep deal { $game }
cli-no-such-source = { $name } no es un archivo ni un código de partida completo.
cli-place-in-browser = Ese enlace no indica una partida concreta. Usa uno con un código o una fecha.
terminal-more-legend = { $game ->
   *[bugs] # muro
    [timmy] p letrero   >3 pasos a la trampilla   = empedrado, sin trampilla
    [wumpus] # roca
}
cli-theme = Solo acertijos de una técnica, como overlap
cli-no-such-theme = { $word } no es una técnica de ese juego. Tiene: { $themes }.

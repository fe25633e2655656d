# Spanish, model-translated from the English catalogue.

edit-name = Editor
edit-welcome = Elige una pieza abajo y luego una casilla. Para el tamaño, las opciones, el título u otro juego, pulsa Tablero.
edit-keys = Las flechas eligen una casilla y Enter la pinta. Escribe el signo de una pieza para pintarla.
edit-empty = vacía
edit-mapped = casilla segura ya revelada
edit-slash = curva de oeste a norte
edit-backslash = curva de oeste a sur
edit-cell = { $at }: { $mark }.
edit-brush = Pintando: { $mark }.
edit-unsound = No se ha hecho ese cambio, porque después { $cause }.
edit-checking = Comprobando…
edit-verdict = { $fairness ->
    [fair] Justo.
    [with-flags] Injusto: hay que probar una casilla con bandera.
    [needs-luck] { $game ->
        [bugs] Injusto: no se puede ganar sin un salto.
       *[other] Injusto: obliga a adivinar.
    }
    [impossible] Imposible: no se puede ganar.
   *[unknown] Demasiado grande para saber si es justo.
}
edit-par = { $exact ->
    [yes] Par { $par }.
   *[no] Par { $par } o menos.
}
edit-insights = { $insights ->
    [one] { $insights } idea clave.
   *[other] { $insights } ideas clave.
}
edit-show-guess = { $shown ->
    [yes] Volver al tablero
   *[no] Ver dónde hace falta suerte
}
edit-guess = Hasta aquí llegan las jugadas seguras. Desde { $at }, solo queda la suerte.
edit-trial = Estás probando tu tablero.
edit-go-back = Volver al editor
edit-back = De vuelta en el editor.
edit-board = Tablero
edit-title = Título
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
    [wrap] Los túneles cruzan los bordes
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
edit-no-such-draft = Ese borrador no está en este navegador. Para pasar un tablero, pulsa «Tablero» y luego «Enviar como enlace».
edit-too-much-for-strict = No se ha hecho ese cambio. { $cause }.

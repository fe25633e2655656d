# Spanish, model-translated from the English catalogue.

## At the table

command-aim = Apuntar
command-hurry = Esperar
command-hint = Pista
command-odds = Riesgo
command-look = Mirar
command-explore = Explorar
command-undo = Deshacer
command-redo = Rehacer
table-undone = Jugada deshecha.
table-undo-is-help = Ganar con Deshacer solo da una estrella.
table-redone = Jugada rehecha.
table-retry = Reinténtalo desde aquí.
table-start-over = De vuelta al inicio.
table-nothing-to-undo = No hay nada que deshacer.
table-nothing-to-redo = No hay nada que rehacer.
guard-fatal = Ahí te atraparía un bicho.
travel-no-way = Ningún camino seguro conocido te acerca a esa casilla.
travel-too-far = Muy lejos. Avanza de casilla en casilla.
travel-there-already = Ya estás ahí.
travel-pick-again = Elige { $at } otra vez si crees que es segura.
travel-stop-pausing = No volver a detenerse
travel-pause-off = Desde ahora, el recorrido dará también ese último paso. Puedes cambiarlo en Ajustes.
aim-none = En este juego no hay banderas ni disparos.
aim-out-of-range = { $walks ->
    [yes] La bandera va en la hierba que bordea el terreno despejado.
   *[no] Solo puedes apuntar a un paso de distancia.
}
aim-nothing-near = Timmy solo pone banderas en la hierba de al lado. Acércate primero.
aim-off = { $harmless ->
    [yes] Bandera guardada.
   *[no] Flecha guardada.
}
aim-lock = Seguir poniendo banderas
aim-locked = Elige una casilla desconocida para poner bandera, o una segura para ir allí. Pulsa Bandera para parar.
trace-prompt = Guía tu flecha sala por sala, { $range } como máximo. No vuela hasta que la lances.
trace-so-far = { $order }, hasta { $at }. Para lanzarla, elige { $at } otra vez o pulsa Enter.
trace-more = O sigue: { $ways }.
trace-way = al { $dir } hasta { $to }
trace-too-long = Ninguna flecha llega más lejos.
trace-not-next = Elige una sala junto a la última del recorrido.
trace-loose = Lanzar la flecha
trace-take-back = Atrás
trace-cancel = Cancelar
explore-on = Explorando: las teclas de dirección leen casillas, Enter te lleva allí, Espacio abre la ficha y Escape termina.
explore-off = Ya no estás explorando.
explore-edge = Borde del tablero.
explore-cell = { $name }.
look-risk = { $at } { $risk }
look-odds = Riesgos: { $odds }.
hint-nudge = Fíjate en { $cells }. Pide otra pista para saber más.
odds-on = Cada casilla desconocida muestra la probabilidad de que sea mortal. Cuenta como ayuda.
odds-off = El riesgo está oculto.
odds-none = En este juego no hay riesgos que mostrar.
watch-needs-luck = Desde aquí hace falta suerte.
watch-taken-over = Te toca.
watch-coach-won = El entrenador ganó.
advice-order = { $order }.
advice-to-visit = { $order }, rumbo a { $goal }.
advice-to-marked = { $order }, rumbo a la casilla marcada.
advice-to-flag = { $order }, para llegar junto a { $goal }.
advice-to-shoot = { $order }, para tener { $goal } a tiro.
advice-no-move = No queda ninguna jugada.

## Strict, "why not here?" and pencil marks

strict = Estricto
strict-means = { $game ->
   *[bugs] Estricto significa que no hay saltos.
    [timmy] Estricto: si pisas o pones bandera sin que los números lo justifiquen, pierdes, haya mina o no.
    [wumpus] Estricto: si avanzas o disparas sin que los indicios lo justifiquen, pierdes, aunque aciertes.
}
strict-lucky = Las siluetas encajan con todos tus indicios. Con ellas, esa jugada te haría perder.
strict-unlucky = Nada demostraba que esa jugada fuera segura.
strict-showing-real = Esta es la distribución real.
strict-flip = { $real ->
    [yes] Ver la distribución real
   *[no] Ver por qué era adivinar
}
strict-no-guess = Pero en Estricto, adivinar es perder.
guard-strict = ¿Lo has demostrado?
guard-advised = Así entrarías caminando. La pista era: { $order }.
guard-marked = En esa casilla anotaste: { $mark }.
command-why = ¿Por qué?
why-prompt = { $game ->
    [bugs] Elige una jugada para ver adónde lleva. No se jugará.
   *[other] Elige una casilla para saber si es segura. No te moverás.
}
why-prompt-review = Toca una casilla para preguntar por ella. Con teclado, explora hasta ella y pulsa Enter.
why-finding = { $finding ->
    [safe] Segura.
    [deadly] Mortal.
    [unproved] Sin demostrar.
    [wins] Así ganas.
    [loses] Sin victoria segura.
   *[unknown] Difícil de saber.
}
command-pencil = Anotar
pencil-about = Pon tus propias notas en las casillas
pencil-prompt = Elige una casilla para ponerle una nota.
pencil-none = En este juego no hay nada oculto, así que no hay nada que anotar.
pencil-seen = { $at } ya se conoce.
pencil-set = Nota en { $at }: { $mark }.
pencil-cleared = Se borró la nota de { $at }.
pencil-safe = segura
cell-marked = nota: { $mark }
cell-ghost = silueta: { $ghost }

## The review

review-no-moves = No se ha hecho ninguna jugada.
review-ungraded-loss = No se halló ningún traspié, así que parece mala suerte, pero algunas jugadas eran muy difíciles de evaluar.
review-bad-luck = No hubo ningún traspié: perdiste por mala suerte.
review-faults = Había una opción mejor en { moves }.
review-lost-par = La jugada { $number } te costó el par.
review-not-certain = No se halló ningún error, aunque no todas las jugadas eran seguras.
review-flawless = Todas las jugadas fueron correctas.
review-flawless-after-undo = Sin contar lo que deshiciste, todas las jugadas fueron correctas.
review-move = La jugada { $number } fue { $label }: { $assessment }.
review-move-and = La jugada { $number } fue { $label }: { $assessment }, y { $contrast }.
review-the-misstep = el traspié
review-cost-par = correcta pero lenta
review-slow = La jugada { $number } era segura, pero alargó la victoria.
review-quicker = Mejor: { $order }. Jugadas hasta ganar: { $moves }.
review-grade = { $grade ->
    [blunder] un error grave
    [needless-risk] un riesgo innecesario
    [forced-risk] un riesgo forzoso
    [sound] correcta
   *[unknown] muy difícil de evaluar
}
review-step = el paso a { $at }
review-flag = la bandera en { $at }
review-shot = el disparo a { $at }
review-stay = quedarse
review-all-fatal = { $subject } era mortal, como cualquier otra jugada
review-fatal = { $subject } llevaba a la derrota
review-left-win = { $subject } dejó escapar la última victoria conocida
review-threw-win = { $subject } echó a perder una victoria que no requería suerte
review-no-risk = { $subject } no tenía ningún riesgo
review-one-in = { $subject } tenía un riesgo de 1 entre { $odds }
review-risk = { $subject } tenía un riesgo del { $risk }
review-guess = { $subject } era adivinar, con un { $risk } de probabilidad de fallar
review-uncounted = { $subject } tenía un riesgo que no se pudo calcular
review-needless-gamble = { $assessment }, cuando se podía ganar sin suerte
review-safe-cell = se sabía que { $goal } era segura
review-flag-could = se podía comprobar { $goal } con una bandera
review-kill-was-there = ya podías cazar al Wumpus
review-nothing-certain = no había nada seguro
review-better = Mejor:
review-better-gamble = Otra jugada tenía más probabilidades.
table-cornered = Ningún paso es seguro. ¡{ $order }!
caption-bat-woke = Despertaste a un murciélago. Si vuelves aquí, te llevará volando.
caption-carried = El murciélago te soltó en una sala al azar y se fue de la cueva.
caption-flagged-safe = Ahí no hay mina: −1 punto. Písala para ver si oculta la salida.
caption-pick-again = { $meadow ->
    [yes] Si va lejos, Timmy espera donde no lo guíen arena vacía o banderas. Si es segura, elige otra vez la casilla.
   *[no] Por si acaso, el recorrido se detiene ante lo desconocido. Elige otra vez el destino.
}
caption-hurried = { $game ->
    [bugs] Has esperado mientras era seguro.
   *[timmy] Timmy ha explorado toda la hierba junto a la arena vacía.
}
caption-tracing = { $more ->
    [yes] Elige la sala siguiente o lanza la flecha.
   *[no] La flecha no llega más lejos. Lánzala o retrocede una sala.
}
guard-shown = Está demostrado que esa casilla es mortal.
guard-confirm = { $device ->
    [touch] Toca otra vez para confirmar.
    [mouse] Haz clic otra vez para confirmar.
   *[keyboard] Pulsa otra vez para confirmar.
}
tool-off = Vuelves a caminar.
aim-at-cursor = ¿{ $order }? Enter confirma, y cualquier otra tecla cancela.
aim-walk-and-flag = Acercarse y poner bandera en { $at }
odds-of-gamble = El botón de salto muestra tu probabilidad de caer a salvo.
card-number = { $count ->
    [one] { $count } mina toca esta casilla. La hierba de alrededor está resaltada.
   *[other] { $count } minas tocan esta casilla. La hierba de alrededor está resaltada.
}
card-moss = Musgo: hay un pozo al lado.
card-preview = Los bichos tenues muestran adónde irían.
card-pencils = Los lápices solo anotan.
card-flag-is-far = Para poner bandera, acércate.
card-why-is-help = { $game ->
    [bugs] El botón ¿Por qué? muestra más y cuenta como pista.
   *[other] El botón ¿Por qué? dice si hay peligro y cuenta como pista.
}
card-blood = Sangre: el Wumpus está a dos salas como mucho.
card-no-blood = Sin sangre: el Wumpus está a más de dos salas.
card-tap-again = Ese toque solo quitó el resaltado. Elige otra vez la casilla para ir.
card-tap-to-clear = Tócala otra vez para quitar el resaltado.
card-one-clue = Otros indicios pueden descartar alguna sala marcada.
card-mark = { $mark ->
    [mine] Mina
    [pit] Pozo
    [wumpus] Wumpus
   *[safe] Segura
}
proof-glimpse = { $game ->
    [bugs] { $clues ->
        [one] ¿Ves cómo parar al bicho del círculo?
       *[other] ¿Ves cómo parar a los bichos de los círculos?
    }
    [wumpus] Fíjate en los anillos. Hasta una sala vacía es un indicio.
   *[timmy] Fíjate en los indicios iluminados.
}
proof-technique = { $name }:
proof-step = Paso { $number } de { $of }.
proof-counterexample = { $cell ->
    [no] Esta distribución encaja con todos los indicios, y en ella la trampilla no está aquí.
   *[yes] Esta distribución encaja con todos los indicios, y en ella la casilla es mortal.
}
proof-risk = Riesgo: { $risk }.
proof-show = Muéstramelo
proof-next = Siguiente
proof-back = Atrás
proof-open = Ver la demostración
review-missed = Podías haberlo visto con la técnica «{ $name }».
review-hatch-was-sure = se sabía que la trampilla estaba en { $goal }
guard-final = Solo puedes cavar una vez.
guard-shown-to-fail = La trampilla no puede estar aquí.
card-ring = La trampilla está en este anillo, a { steps } del letrero.
win-techniques = { $game ->
    [bugs] La victoria más corta usa
   *[other] Este tablero pide
} { $count ->
    [one] la técnica
   *[other] las técnicas
} { $names }.
caption-ground-ends = A partir de aquí, deduce qué es seguro.

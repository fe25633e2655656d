# Spanish, model-translated from the English catalogue.

## Lists and small parts

list-comma = { $first }, { $last }
list-semicolon = { $first }; { $last }
list-and = { $first } y { $last }
list-or = { $first } o { $last }
list-more = { $more } más
percent = { $number } %
quoted = «{ $text }»
size = { $width }×{ $height }
direction = { $dir ->
   *[n] norte
    [e] este
    [s] sur
    [w] oeste
    [ne] noreste
    [se] sureste
    [sw] suroeste
    [nw] noroeste
}
compass = { $dir ->
   *[n] Norte
    [e] Este
    [s] Sur
    [w] Oeste
    [ne] Noreste
    [se] Sureste
    [sw] Suroeste
    [nw] Noroeste
}
date = { $day } { $month ->
   *[1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
    [12] dic
} { $year }
bearing = { $cells } al { $dir }
moves = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}

## The games

name = Misstep
tagline = Tres juegos de casillas en los que ganar no depende de la suerte
game-title = { $game ->
   *[bugs] { bugs-title }
    [timmy] { timmy-title }
    [wumpus] { wumpus-title }
}
game-short-title = { $game ->
   *[bugs] { bugs-title }
    [timmy] Timmy
    [wumpus] Wumpus
}
game-goal = { $game ->
   *[bugs] Los bichos te persiguen. Haz que choquen.
    [timmy] Busca la salida. Los números cuentan minas.
    [wumpus] Rastrea al Wumpus, ponte al lado y dispara.
}
game-first-tip = { $game ->
   *[bugs] Haz que los bichos choquen. Un punto verde solo es seguro una jugada.
    [timmy] Pisa la hierba para buscar en ella. Toda casilla junto a un 0 es segura.
    [wumpus] Elige una sala con aro para ir allí. Los túneles siguen por el borde opuesto.
}
game-over = La partida ha terminado.
game-too-long = Esta partida llegó al límite de 30 000 jugadas. Deshaz o empieza otra.
not-a-move = { $word } no es una jugada. Las jugadas son como n ne e se s sw w nw, stay, spray, teleport, flag-ne o shoot-e.
ending = { $ending ->
   *[cleared] ¡Ronda ganada!
    [caught] ¡Te atraparon!
    [escaped] ¡Hallaste la salida!
    [mine] ¡Era una mina!
    [kill] ¡Cazaste al Wumpus!
    [fell] ¡Caíste en un pozo!
    [eaten] ¡Te devoraron!
    [shot] ¡Te dio tu flecha!
    [guessed] ¡Eso fue adivinar!
}
result-points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
} en { moves }.
meter-score = Puntos
meter-final = Final
meter-round = Ronda
meter-moves = Jugadas
meter-par = Par
meter-of = { $value }/{ $of }
stars = { $stars ->
    [one] 1 estrella de 3.
   *[other] { $stars } estrellas de 3.
}
stars-helped = Sin ayuda ganas más estrellas.
run-won = ¡Serie Experto ganada!
run-won-about = Diez rondas, y ninguna dejada al azar.

## Deals

level = { $level ->
   *[easy] Fácil
    [moderate] Medio
    [hard] Difícil
    [expert] Experto
}
size-name = { $name ->
   *[standard] Estándar
    [wide] Ancho
    [arcade] Arcade
}
setup-name = { $fair ->
    [yes] Justo, { $name }
   *[no] Clásico, { $name }
}
hand-made = Hecho a mano
option-explained = { $label }: { $about }
deal-bad-size = Un tablero de { $game } mide de { $smallest } a { $largest }.
deal-bad-number = { $option ->
    [round] Las rondas van de { $least } a { $most }.
    [mines] El campo admite de { $least } a { $most } minas.
   *[other] El número debe estar entre { $least } y { $most }.
}
deal-classic-only = La opción { $option } es solo para el modo Clásico.
deal-strict-is-fair = Estricto es solo para el modo Justo.
deal-expert-is-fixed = Experto es siempre Justo y Estricto, en el tablero estándar y sin más opciones.
deal-expert-rounds = Una serie Experto va de la ronda 1 a la { $last }.
deal-not-found = No se encontró un tablero Justo con estas opciones. Reinténtalo o juega en Clásico.
fairness = { $fairness ->
    [fair] Este tablero se puede ganar sin suerte.
    [with-flags] Este tablero se puede ganar sin suerte, probando casillas con banderas.
    [needs-luck] Este tablero no se puede ganar sin suerte.
    [impossible] Este tablero no se puede ganar.
   *[unknown] El entrenador no sabe si este tablero se puede ganar sin suerte.
}

## Moves, cells and events

order-step = Ir al { $dir }
order-stay = Quedarse
order-flag = Poner bandera al { $dir }
order-shoot = Disparar al { $dirs }
ways = Caminos: { $ways }.
way = al { $dir }, { $to }: { $contents }
way-loops = al { $dir } se vuelve aquí
way-stay = quedarse
tile-in-reach = al alcance de un bicho
tile-clear = libre
tile-unvisited = sin visitar
tile-unknown = desconocida
tile-safe = segura
tile-unexplored = sala sin explorar
tile-explored = sala explorada
tile-clean = sala explorada, sin musgo ni sangre
tile-bend = curva de un túnel
tile-uncharted = sin mapa
tile-count = { $count ->
    [one] 1 mina cerca
   *[other] { $count } minas cerca
}
tile-moss = musgo
tile-blood = sangre
tile-stale = sin revisar desde que se movió el Wumpus
cell-you = tú
cell-risk = riesgo del { $risk }
cell-lit = iluminada
event-opened = Recorriste { $opened } casillas nuevas.
event-pushed = Empujaste los escombros a { $to }.
event-teleported = Saltaste.
event-sprayed = { $bugs ->
    [one] Rociaste 1 bicho.
   *[other] Rociaste { $bugs } bichos.
}
event-crashed = { $bugs ->
    [one] 1 bicho chocó en { $cells }.
   *[other] { $bugs } bichos chocaron en { $cells }.
}
event-flagged-mine = { $at } es una mina. La bandera se queda: +2 puntos.
event-flagged-safe = Ahí no hay mina: −1 punto. { $at }: { $contents }.
event-bat-woke = Despertaste a un murciélago en { $at }. Si vuelves, te llevará volando.
event-carried = El murciélago de { $from } te llevó volando.
event-missed = ¡Fallaste! El Wumpus se agita.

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
table-redone = Jugada rehecha.
table-retry = Reinténtalo desde aquí.
table-start-over = De vuelta al inicio.
table-nothing-to-undo = No hay nada que deshacer.
table-nothing-to-redo = No hay nada que rehacer.
guard-fatal = Ahí te atraparía un bicho. Repite la jugada para confirmarla.
travel-no-way = Ningún camino seguro conocido te acerca a esa casilla.
travel-too-far = Muy lejos. Avanza de casilla en casilla.
travel-there-already = Ya estás ahí.
travel-pick-again = Elige { $at } otra vez si crees que es segura.
aim-none = En este juego no hay banderas ni disparos.
aim-out-of-range = Está fuera de alcance. Elige una casilla a un paso.
aim-off = Vuelves a caminar.
aim-lock = Seguir poniendo banderas
aim-locked = Ahora las casillas desconocidas reciben banderas y las seguras se pisan. Pulsa Bandera para parar.
aim-still-on = Sigues apuntando.
trace-prompt = Guía tu flecha por hasta { $range } salas, una a una. No vuela hasta que la lances.
trace-so-far = { $order }, hasta { $at }. Para lanzarla, elige { $at } otra vez o pulsa Enter.
trace-more = O sigue: { $ways }.
trace-way = al { $dir } hasta { $to }
trace-too-long = Ninguna flecha llega más lejos.
trace-not-next = Elige una sala vecina de la última de la flecha.
trace-loose = Lanzar la flecha
trace-take-back = Atrás
trace-cancel = Cancelar
explore-on = Explorando: las teclas de paso leen casillas, Enter te lleva allí y Esc termina.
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
advice-to-flag = { $order }, para llegar junto a { $goal }.
advice-to-shoot = { $order }, para tener { $goal } a tiro.
advice-no-move = No queda ninguna jugada.

## Strict, "why not here?" and pencil marks

strict = Estricto
strict-means = { $game ->
   *[bugs] Estricto: la suerte no te ayuda. No hay saltos.
    [timmy] Estricto: si pisas o pones bandera sin que los números lo justifiquen, pierdes, haya mina o no.
    [wumpus] Estricto: si avanzas o disparas sin que los indicios lo justifiquen, pierdes, aunque aciertes.
}
strict-lucky = Las siluetas muestran una distribución que encaja con lo que sabías y en la que esa jugada falla.
strict-unlucky = Nada demostraba que esa jugada fuera segura.
strict-showing-real = Esta es la distribución real.
strict-flip = { $real ->
    [yes] Ver la distribución real
   *[no] Ver por qué era adivinar
}
strict-no-guess = Pero en Estricto, adivinar es perder.
guard-strict = ¿{ $at }? Toca otra vez si lo has demostrado.
guard-advised = La pista era: { $order }, con el botón iluminado. Si prefieres entrar en { $at }, repite la jugada.
guard-marked = En { $at } anotaste: { $mark }. Repite la jugada para confirmarla.
command-why = ¿Por qué?
why-about = ¿Por qué no aquí? Pregunta por una casilla o jugada
why-prompt = { $game ->
    [bugs] Elige una jugada para ver adónde lleva. No se jugará.
   *[other] Elige una casilla para saber si es segura. No te moverás.
}
why-prompt-review = Toca una casilla para preguntar por ella. Con teclado, explora hasta ella y pulsa Enter.
why-still-on = Sigues preguntando.
why-finding = { $finding ->
    [safe] Segura.
    [deadly] Mortal.
    [unproved] Sin demostrar.
    [wins] Gana.
    [loses] Sin victoria segura.
   *[unknown] Muy difícil saberlo.
}
command-pencil = Anotar
pencil-about = Pon tus propias notas en las casillas
pencil-prompt = Elige una casilla para ponerle una nota, y otra vez para cambiarla. Pulsa Anotar para terminar.
pencil-still-on = Sigues anotando.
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
review-move = La jugada { $number } fue { $label }: { $assessment }.
review-move-and = La jugada { $number } fue { $label }: { $assessment }, y { $contrast }.
review-the-misstep = el traspié
review-cost-par = correcta pero lenta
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
review-flag-could = se podía probar { $goal } con una bandera
review-kill-was-there = ya podías cazar al Wumpus
review-nothing-certain = no había nada seguro
review-better = Mejor:
review-better-gamble = Había una apuesta mejor.

## Bugs

bugs-title = Bugs
bugs-pitch = Te persiguen. Haz que choquen entre sí.
bugs-bug = bicho
bugs-rubble = escombros
bugs-spray = Espray
bugs-the-spray = el espray
bugs-teleport = Salto
bugs-the-teleport = el salto
bugs-teleport-badge = { $chance } seguro
bugs-wait = Esperar
bugs-wait-about = Quédate mientras sea seguro
bugs-fast-bug = bicho veloz
bugs-fast = Bichos veloces
bugs-fast-about = un tercio de los bichos da dos pasos y vale el doble.
bugs-push = Empujar
bugs-push-about = avanza contra los escombros para moverlos. Un bicho aplastado vale el doble.
bugs-safe-teleports = Saltos seguros
bugs-safe-teleports-about = empiezas con uno, que siempre te deja a salvo, y recibes otro por cada ronda ganada sin saltar.
bugs-safe-teleport = Salto seguro
bugs-the-safe-teleport = el salto seguro
bugs-no-safe-teleport = No te quedan saltos seguros.
bugs-nowhere-safe = No hay casillas fuera del alcance de los bichos.
bugs-cannot-push = Ese montón no tiene adónde moverse.
bugs-safe-teleport-now = Usa un salto seguro para alejarte de { $cells }.
bugs-will-squash = { $moves ->
    [1] Así empujas los escombros
   *[other] En { moves }, empujas los escombros
} sobre { $bugs ->
    [one] el
   *[other] los
} { bugs-named }.
bugs-round-label = Ronda inicial
bugs-round-about = la ronda en la que empezar
bugs-round-title = desde la ronda { $round }
bugs-off-board = Eso está fuera del tablero.
bugs-rubble-in-way = Hay escombros en el camino.
bugs-bug-in-way = Hay un bicho en el camino.
bugs-no-spray = El espray está vacío.
bugs-spray-saved = No hay bichos a tu lado, así que conservas el espray.
bugs-no-such-move = En Bugs no hay banderas ni flechas.
bugs-cannot-wait = Tienes un bicho al lado: no es seguro esperar.
bugs-situation = Estás en { $at }. { $bugs ->
    [one] Queda 1 bicho.
   *[other] Quedan { $bugs } bichos.
}
bugs-must-spray = Ningún paso es seguro: ¡usa el espray!
bugs-must-teleport = Ningún paso es seguro: ¡salta!
bugs-within-reach = ¡Estás a su alcance!
bugs-bug-at = { $fast ->
    [yes] Bicho veloz
   *[no] Bicho
} en { $at }, { $bearing }.
bugs-rubble-at = Escombros: { $cells }.
bugs-safe-ways = Sin peligro: { $ways }.
bugs-hopeless = Un bicho, sin escombros ni espray: esta ronda ya no se puede ganar.
bugs-win-gone = { $strict ->
    [yes] Se escapó la victoria. Deshaz o empieza otra serie.
   *[no] Se escapó la victoria segura. Deshaz o confía en un salto.
}
bugs-strict-teleport = En Estricto no hay saltos.
bugs-strict-no-win = Ya no hay forma de ganar.
bugs-no-way-out = Ninguna jugada es segura.
bugs-ask-a-move = Elige una casilla a la que puedas ir, o la tuya.
bugs-why-gamble = Saltar es dejarlo al azar: sobrevives el { $chance } de las veces.
bugs-why-wins-now = { $order }: así ganas la ronda.
bugs-why-wins = { $order }: así ganas en { moves }. Después: { $orders }.
bugs-why-unknown = { $order }: desde ahí hay demasiadas variantes que calcular.
bugs-why-caught = { $order }: { $bugs ->
    [one] el { bugs-named } te atrapará
   *[other] los { bugs-named } te atraparán
} en { $at }.
bugs-why-loses = { $order }: desde ahí, todas las variantes fallan.
bugs-why-best-try = Por ejemplo: { $orders }.
bugs-why-cornered = Te acorralan en { $at }.
bugs-result-caught = La serie llegó a la ronda { $round } con { $score } puntos.
bugs-result-par = { moves }: justo el par. Puntos: { $score }.
bugs-result-over-par = { moves }: { $gap } sobre el par de { $par }. Puntos: { $score }.
bugs-result-under-par = { moves }: { $gap } bajo el par de { $par }. Puntos: { $score }.
bugs-needs-teleport = Desde aquí no se puede ganar sin saltar.
bugs-no-win-in-sight = No se ve cómo ganar sin saltar.
bugs-stay-on = Quedarse en { $at }.
bugs-step-to = { $order }, a { $to }.
bugs-start-again = O deshaz, o empieza de nuevo.
bugs-wins-in = { $moves ->
    [1] Con eso ganas la ronda.
   *[other] Ganarás en { moves }.
}
bugs-teleport-now = Salta para alejarte de { $cells }: sobrevives el { $now } de las veces, y aguantar no sirve de nada.
bugs-stall = Aguanta { moves } y salta cuando { $bugs ->
    [one] quede 1 bicho
   *[other] queden { $bugs } bichos
}: así sobrevives el { $later } de las veces, frente al { $now } de ahora.
bugs-named = { $bugs ->
    [one] bicho de { $bugs }
   *[other] bichos de { $bugs }
}
bugs-spray-now = Rocía { $bugs ->
    [one] al
   *[other] a los
} { bugs-named }.
bugs-spray-later = Así atraes { $bugs ->
    [one] al { bugs-named } y podrás rociarlo
   *[other] a los { bugs-named } y podrás rociarlos
} en { moves }.
bugs-will-hit-rubble = { $bugs ->
    [one] El { bugs-named } chocará
   *[other] Los { bugs-named } chocarán
} { $moves ->
    [1] con los escombros de { $at }.
   *[other] con los escombros de { $at } en { moves }.
}
bugs-will-crash = { $bugs ->
    [one] El { bugs-named } chocará
   *[other] Los { bugs-named } chocarán
} { $moves ->
    [1] en { $at }.
   *[other] en { $at } dentro de { moves }.
}
bugs-help-you = Toca una casilla vecina para ir allí, o la tuya para quedarte. Pasa el cursor o mantén pulsado para ver qué ocurriría.
bugs-help-bug = Luego cada bicho da un paso hacia ti. Evita las casillas rayadas: están a su alcance.
bugs-help-rubble = Los bichos que chocan dejan escombros, que detienen a otros. Acaba con todos para ganar la ronda. El par es el mínimo de jugadas para lograrlo.
bugs-help-tools = Espray destruye los bichos que tengas al lado, una vez por ronda. Salto te lleva a cualquier casilla, segura o no. Con Esperar te quedas mientras sea seguro.
bugs-key-bug = Da un paso hacia ti tras cada jugada
bugs-key-hatching = Casilla al alcance de un bicho
bugs-key-rubble = Restos de un choque: detienen bichos
bugs-key-far-bug = Bicho fuera de la vista. Arrastra para verlo

## Timmy Finds the Exit

timmy-title = Timmy busca la salida
timmy-pitch = Cruza un campo minado hasta la salida oculta.
timmy-exit = salida
timmy-mine = mina
timmy-flagged-mine = mina con bandera
timmy-friend = amigo
timmy-shut-exit = salida cerrada
timmy-rescue = Rescate
timmy-rescue-about = la salida no se abre hasta que llegues a los dos amigos. En sus casillas no hay minas.
timmy-meter-friends = Amigos
timmy-rescued = { $left ->
    [0] Rescataste a todos tus amigos y la salida está abierta.
   *[other] ¡Amigo a salvo! Por rescatar: { $left }.
}
timmy-found-shut = Encontraste la salida, pero no se abrirá hasta que rescates a todos tus amigos.
timmy-friends-at = Te esperan en { $cells }.
timmy-exit-at = Salida: { $at }.
timmy-to-friend = Un amigo espera en { $at }, así que ahí no hay mina.
timmy-to-exit = Todos tus amigos están a salvo, así que la salida de { $at } está abierta.
timmy-flag = Bandera
timmy-sweep = Barrer
timmy-sweep-about = Recorre todas las casillas junto a un 0
timmy-aim = Elige una casilla junto a Timmy. La bandera prueba, sin riesgo, si hay mina.
timmy-meter-mines = Minas
timmy-meter-flags = Band.
timmy-mines-label = Minas, de 1 a 25
timmy-mines-about = el número de minas que quieras, de 1 a 25
timmy-mines-title = { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
}
timmy-no-such-move = Timmy solo puede caminar o poner banderas.
timmy-off-field = Eso está fuera del campo.
timmy-flagged-in-way = Eso es una mina con bandera.
timmy-no-flags = No quedan banderas.
timmy-already-known = Esa casilla ya se conoce.
timmy-nothing-to-sweep = No hay a tu alcance casillas sin abrir junto a un 0.
timmy-situation = { $at }: { $contents }.
timmy-flagged-at = Con bandera: { $cells }.
timmy-stuck = Las minas cierran todos los caminos: no se puede llegar a la salida.
timmy-flag-showed = Una bandera mostró que { $at } es segura, y puede ser la salida.
timmy-best-bet = No hay nada seguro a tu alcance. La mejor apuesta es { $goal }, segura el { $chance } de las veces.
timmy-odds-unknown = Hay demasiadas distribuciones posibles para calcular el riesgo de { $goal }.
timmy-flag-tests = Una bandera la prueba sin riesgo.
timmy-no-flag-to-test = No quedan banderas para probarla.
timmy-mines-at = { $mines ->
    [one] una mina en { $mines }
   *[other] minas en { $mines }
}
timmy-suppose = Supón que en { $cells } { $mine ->
    [yes] hay mina.
   *[no] no hay mina.
}
timmy-conclusion = { $mine ->
    [yes] así que { $goal } es una mina
   *[no] así que { $goal } es segura
}
timmy-so-safe = { $grounds }, así que { $cells } { $cells ->
    [one] es segura.
   *[other] son seguras.
}
timmy-so-mines = { $grounds }, así que { $cells } { $cells ->
    [one] es una mina.
   *[other] son minas.
}
timmy-all-found = { $mines ->
    [one] La única mina del campo ya está localizada
   *[other] Las { $mines } minas del campo ya están localizadas
}
timmy-just-enough = { $number ->
    [one] { $at } muestra un 1 y solo tiene 1 casilla que pueda ocultar una mina
   *[other] { $at } muestra un { $number } y solo tiene { $number } casillas que puedan ocultar minas
}
timmy-shows-zero = { $at } muestra un 0
timmy-touches = { $at } muestra un { $number } y toca { $mines ->
    [one] la mina de { $mines }
   *[other] las minas de { $mines }
}
timmy-needs = { $at } necesita { timmy-mines-title }
timmy-needs-more = { $mines ->
    [one] { $at } necesita 1 mina más
   *[other] { $at } necesita { $mines } minas más
}
timmy-allows-only = { $wants }, pero { $other } solo admite { $taken } en el grupo de { $shared }
timmy-must-have = { $wants }, y { $other } debe tener { $taken } en el grupo de { $shared }
timmy-too-many = Pero { $broken } muestra un { $number } y tocaría { timmy-mines-at }, { timmy-conclusion }.
timmy-too-few = Pero { $broken } muestra un { $number } y no le quedarían casillas suficientes, { timmy-conclusion }.
timmy-unflagged = { $mines ->
    [one] 1 mina sin bandera
   *[other] { $mines } minas sin bandera
}
timmy-total-near = Hay { timmy-unflagged }. Con una en { $goal }, no saldrían las cuentas de { $numbers }, así que { $goal } es segura.
timmy-total-far = Hay { timmy-unflagged }, lo justo para cumplir con { $numbers }. No sobra ninguna, así que { $goal } es segura.
timmy-total-mine = Sin una mina en { $goal }, no hay forma de colocar { timmy-unflagged } { $numbers ->
    [0] en el campo
   *[other] y cumplir con { $numbers }
}.
timmy-why-known = Ya se sabe que { $at } es segura.
timmy-why-flagged = Una bandera mostró que { $at } es una mina.
timmy-why-unproved = { $at } tiene un riesgo del { $risk }. Las siluetas muestran una distribución que encaja con todos los números, con { timmy-mines-at }.
timmy-strict-limit = Estricto admite un campo de { $largest } como máximo
timmy-pencil-mine = mina
timmy-help-you = Toca una casilla junto a Timmy para pisarla, o una lejana para caminar hasta ella. Barrer recorre todas las casillas junto a un 0.
timmy-help-mine = Cada número cuenta las minas de las ocho casillas que lo rodean.
timmy-help-flag = Una bandera prueba sin riesgo una casilla vecina: +2 si hay mina, −1 si no. Pulsa antes Bandera, mantén pulsada la casilla, o usa clic derecho o Mayús+clic.
timmy-help-exit = La salida se oculta bajo una casilla de hierba. Cada casilla nueva da 1 punto, y la salida, 10 más.
timmy-key-mine = Cada número cuenta las minas vecinas
timmy-key-flag = Prueba una casilla vecina con clic derecho
timmy-key-exit = Oculta bajo una casilla de hierba

## Hunt the Wumpus

wumpus-title = Caza al Wumpus
wumpus-pitch = Rastrea a una bestia por una cueva sin fin.
wumpus-wumpus = el Wumpus
wumpus-mark = Wumpus
wumpus-pit = pozo
wumpus-pit-marks = pozos
wumpus-bat = murciélago
wumpus-shoot = Disparar
wumpus-aim = Elige el túnel por el que disparar. Si fallas tu última flecha, el Wumpus te devora.
wumpus-meter-arrows = Flechas
wumpus-meter-pits = Pozos
wumpus-meter-bats = Murc.
wumpus-cave-title = { $pits ->
    [one] 1 pozo
   *[other] { $pits } pozos
}
wumpus-restless = Inquieto
wumpus-restless-about = tres flechas, y el Wumpus se mueve si fallas. Un «?» señala entonces las salas cuyo indicio de sangre ya no es fiable.
wumpus-crooked = Flechas curvas
wumpus-crooked-about = guía una flecha por tres salas, sobre pozos y murciélagos, y cubre varias salas sospechosas con un disparo.
wumpus-out-of-range = { $range ->
    [one] Tus flechas solo llegan a la sala vecina.
   *[other] Tus flechas cruzan { $range } salas como máximo.
}
wumpus-lairs = Según los indicios de { $clues }, el Wumpus solo puede estar en { $rooms }.
wumpus-one-arrow = Desde { $from }, una sola flecha puede pasar por { $rooms }.
wumpus-bet-flight = un disparo desde { $from } por { $rooms }, que acierta el { $chance } de las veces
wumpus-meter-range = Alcance
wumpus-sight-label = Visión
wumpus-sight-about = Sin mapa oculta los túneles hasta que los recorres, y A ciegas además los olvida. En ninguno hay pistas.
wumpus-sight-title = { $sight ->
   *[charted] Con mapa
    [uncharted] Sin mapa
    [blindfold] A ciegas
}
wumpus-no-such-move = El cazador solo puede caminar o disparar.
wumpus-no-diagonals = Los túneles van al norte, este, sur y oeste.
wumpus-loops-back = Ese túnel vuelve a esta misma sala.
wumpus-no-coach = En una cueva sin mapa no hay pistas.
wumpus-here-clean = { $at }. Ni musgo ni sangre: todas las salas vecinas son seguras.
wumpus-here-moss = { $at }. Musgo: hay un pozo al lado.
wumpus-here-blood = { $at }. Sangre: el Wumpus está a una o dos salas.
wumpus-here-both = { $at }. Musgo y sangre: hay un pozo al lado, y el Wumpus está a una o dos salas.
wumpus-dropped = El murciélago de { $from } te llevó volando y te soltó en { $to }.
wumpus-last-arrow = Tu última flecha falló.
wumpus-result = El Wumpus estaba en { $lair }. La caza duró { moves }.
wumpus-no-moss = { $clue } no tiene musgo, así que en { $room }, a un túnel de allí, no hay pozo.
wumpus-far-from-blood = El Wumpus está a una o dos salas de la sangre de { $clue }, y { $room } queda más lejos.
wumpus-no-blood = { $clue } no tiene sangre y { $room } queda a dos salas o menos, así que el Wumpus no está ahí.
wumpus-no-clue = { $clue } no tiene musgo ni sangre, así que { $room }, a un túnel de allí, es segura.
wumpus-forced-pit = El musgo de { $clue } solo puede venir de un pozo en { $pit }.
wumpus-only-room = { $other ->
    [yes] la única sala que queda
   *[no] la única sala
} { $moved ->
    [yes] sin revisar
   *[no] sin explorar
}
wumpus-far-from-clean = a más de dos salas de { $clean }, que no { $clean ->
    [one] tiene
   *[other] tienen
} sangre
wumpus-lair = { $lair } es { $room }, así que el Wumpus está ahí.
wumpus-lair-by-blood = { $lair } es { $room } a una o dos salas de la sangre de { $bloody }, así que el Wumpus está ahí.
wumpus-lair-by-clean = { $lair } es { $room } { wumpus-far-from-clean }, así que el Wumpus está ahí.
wumpus-lair-by-both = { $lair } es { $room } a una o dos salas de la sangre de { $bloody } pero { wumpus-far-from-clean }, así que el Wumpus está ahí.
wumpus-lair-by-counting = { $moved ->
    [yes] Como avanza una sala tras cada fallo
   *[no] Una vez ubicados los pozos
}, el Wumpus solo encaja con los indicios de { $clues } si está en { $lair }.
wumpus-would-not-fit = Un Wumpus en { $goal } no encajaría con los indicios de { $clues }.
wumpus-no-pit-left = La cueva tiene { wumpus-cave-title }, y las salas iluminadas no dejan ninguno para { $room }.
wumpus-pits-used-up = La cueva tiene { wumpus-cave-title }, lo justo para explicar el musgo de { $mossy }, así que no queda ninguno para { $room }.
wumpus-check-again = El Wumpus se movió, pero los indicios de { $clues } descartan { $goal }. Revisa si ahora tiene sangre.
wumpus-tame-bat = Ese murciélago es manso: te dejará en un lugar conocido y se irá.
wumpus-wild-bat = El murciélago de { $room } está despierto, y uno salvaje puede soltarte en cualquier parte.
wumpus-stuck = Ningún camino lleva al Wumpus: en esta cueva no se puede ganar.
wumpus-best-bet = No hay nada seguro a tu alcance. La mejor apuesta es { $bet }.
wumpus-bet-shot = un disparo a { $goal }, que acierta el { $chance } de las veces
wumpus-bet-ride = un vuelo con el murciélago de { $goal }, al que sobrevives el { $chance } de las veces
wumpus-bet-room = { $goal }, donde sobrevives el { $chance } de las veces
wumpus-bet-unknown = { $goal }, con un riesgo demasiado enredado para calcularlo
wumpus-come-back = { $order } y volver.
wumpus-pit-among = El musgo de { $clue } exige un pozo en { $sites }.
wumpus-every-pit = La cueva solo tiene { wumpus-cave-title }, y con eso ya no queda ninguno para { $room }.
wumpus-deadly-by-counting = Con { wumpus-cave-title } y el Wumpus por ubicar, los indicios de { $clues } solo encajan si uno de ellos está en { $room }.
wumpus-ask-a-room = Elige una sala, no un túnel.
wumpus-why-explored = Ya estuviste en { $room }, y es segura.
wumpus-why-unknown = Hay demasiadas distribuciones posibles para calcular el riesgo de { $room }.
wumpus-why-unproved = { $room } tiene un riesgo del { $risk }.
wumpus-placement = Las siluetas muestran una distribución que encaja con todos los indicios: el Wumpus en { $wumpus }{ $pits ->
    [0] .
    [one] , y un pozo en { $pits }.
   *[other] , y pozos en { $pits }.
}
wumpus-strict-limit = Estricto admite una cueva con mapa de { $largest } como máximo, con una flecha y murciélagos mansos
wumpus-pencil-pit = pozo
wumpus-pencil-wumpus = Wumpus
wumpus-help-you = De cada sala salen cuatro túneles. Se curvan y siguen por el borde opuesto. Toca una sala con aro para ir allí.
wumpus-help-blood = La sangre indica que el Wumpus está a una o dos salas.
wumpus-help-moss = El musgo indica que hay un pozo mortal en una sala vecina.
wumpus-help-bat = Un murciélago despierta en tu primera visita y te lleva volando en la siguiente.
wumpus-help-wumpus = Desde la sala vecina, pulsa Disparar y elige su túnel. Si fallas tu última flecha, te devora.
wumpus-key-blood = El Wumpus está a una o dos salas
wumpus-key-moss = Hay un pozo al lado
wumpus-key-reach = Al alcance de esta sangre, aunque puede ser segura. Señala una sala para ver qué abarca
wumpus-key-bat = Te lleva volando en tu segunda visita

## Codes, board files and saved data

source-too-long = Eso pasa de 64 KiB: demasiado para un código de partida o un archivo de tablero.
source-empty = No hay nada que abrir: el texto está vacío.
code-none = Eso no es un código de partida, un enlace a uno ni un archivo de tablero. Quizá le falte el principio.
code-cut = Este código de partida está cortado. Cópialo entero y reinténtalo.
code-altered = Este código de partida está alterado: su suma de control no coincide.
code-newer = Este código de partida es de una versión más reciente de Misstep. Recarga o actualiza para abrirlo.
code-move-after-end = La jugada { $number } de este código va después del final de la partida.
code-move-refused = La jugada { $number } de este código no es válida. { $refusal }
board-no-name = Ninguna línea nombra el juego. Un archivo de tablero empieza con { $games }.
board-line = Línea { $line }: { $cause }.
board-no-rows = no hay filas tras el nombre del juego
board-key-twice = { $key } se define dos veces
board-unknown-key = clave desconocida { $name }. Las claves de { $game } son { $keys }
board-number = un número entero de { $least } a { $most }
board-bad-value = { $key } debe ser { $expected }, no { $value }
board-unknown-mark = signo desconocido { $mark }. Los signos de { $game } son { $marks }
board-spaces = aquí los espacios parecen ser casillas vacías. Escribe un punto por cada casilla vacía
board-uneven = filas desiguales. Esta tiene { $cells ->
    [one] 1 casilla
   *[other] { $cells } casillas
} y la primera, { $width }
board-too-large = el tablero es demasiado grande. El máximo para { $game } es { $largest }
board-lacks = el tablero no tiene { $name } ({ $mark })
board-too-many = { $most ->
    [1] la pieza { $name } ({ $mark }) se repite en { $at }
   *[other] hay más de { $most } { $name } ({ $mark })
}
mark-hero = héroe
saved-newer = Son de una versión más reciente de Misstep.
saved-damaged = Están dañados.
saved-kept-aside = No se pudieron leer algunos datos guardados. { $cause } Quedan apartados en Tus partidas.
saved-no-room = Este navegador no deja guardar a Misstep. Puedes seguir jugando, hacer espacio en Tus partidas o exportarlas en Ajustes.
backup-newer = Esa copia de seguridad es de una versión más reciente de Misstep.
backup-damaged = Ese archivo no es una copia de seguridad completa de Misstep.
file-unreadable = No se pudo leer ese archivo.

## The page

page-needs-scripts = Misstep necesita JavaScript y WebAssembly.
page-loading = Cargando Misstep…
page-failed = Misstep ha tropezado
page-unsupported = Misstep necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
page-outdated = Este navegador es demasiado antiguo para Misstep, que necesita Safari o iOS 17.5, Chrome 123, Firefox 128 o posterior.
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
page-help = Ayuda
page-mute = Silenciar
page-fair = Justo
page-classic = Clásico
page-board = Tablero
page-board-keys = Muévete con las flechas. L describe tu entorno, P explora las casillas, G da una pista y el signo de interrogación muestra todas las teclas.
page-coach = Entrenador
page-why-lost = ¿Traspié o mala suerte? Ve a Análisis.
page-latest-moves = Últimas jugadas
page-no-moves = Haz clic en el tablero o usa las flechas para moverte. Pulsa ? para ver todas las teclas.
page-log = { $number }. { $order }
page-pad = Cruceta
page-solution = La solución del entrenador
page-graded-moves = Jugadas evaluadas
page-graded-move = Jugada { $text }, { $grade }
page-daily = Reto: { $date }
page-shared = { $name }, compartida
page-offer-lesson = ¿Primera vez? Prueba la Senda
page-offer-start-over = Lo dejaste aquí. ¿Reiniciar?
page-caught-up = Esta partida siguió en otro lugar y ya está al día.
page-dealing = Preparando…
page-thinking = Pensando…
page-next-reason = Seguir
page-skip-reasons = Ir a la jugada
page-offer-level = ¿Muy fácil? Prueba { $level }
page-show-move = Ver jugada
page-step-by-step = Paso a paso
page-take-over = Sigo yo
page-review = Análisis
page-share = Compartir
page-retry = Reintentar desde aquí
page-watch = Ver la solución
page-edit = Editar este tablero
page-extras-failed = No se pudo cargar esa parte de Misstep. Revisa tu conexión.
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
    [one] 1 tablero
   *[other] { $left } tableros
}
home-streak = Racha { $streak }
home-streak-kept = Racha { $streak } ✓
home-won-of = { $won } de { $of }
home-back-up = Tu progreso solo está en este navegador. Guarda una copia
home-unrated = Sin nivel
home-rating = Nivel { $rating }
home-missteps = { $due ->
    [one] 1 traspié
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
new-classic = Clásico: puro azar
new-strict = Estricto: la suerte tampoco ayuda
new-expert = { $game ->
   *[bugs] Una serie de diez rondas largas, y ninguna se gana yendo a lo fácil.
    [timmy] Campos donde hay que combinar varios números al menos cuatro veces.
    [wumpus] Cuevas donde hay que contar los pozos.
}
new-twists = { $chosen ->
    [0] Extras
   *[other] Extras: { $chosen }
}
new-keeps-game = La partida en curso queda en Tus partidas.
new-start = Empezar
help-title = Cómo jugar
help-reach = Las marcas tenues a tu alrededor muestran las casillas que abarca tu indicio. Pueden esconder el peligro y no son un consejo. Señala o mantén pulsado otro indicio para ver las suyas.
help-modes = En modo Justo siempre se puede ganar sin suerte, y Pista te muestra cómo. El modo Clásico es puro azar.
help-expert = Experto, en Nueva partida, solo da tableros que exigen razonar a fondo, y siempre es Estricto. En Estricto, las jugadas dudosas se confirman con un segundo toque.
help-why = { $game ->
    [bugs] «¿Por qué?» muestra adónde lleva una jugada, sin jugarla. En un análisis, basta con tocar la jugada.
   *[other] «¿Por qué?» dice si una casilla es segura y, si no está demostrado, muestra una distribución en la que es mortal. En un análisis, basta con tocar la casilla.
}
help-pencil = Anotar pone tus propias notas en las casillas. Son gratis y no cuentan como ayuda, y la protección te frena antes de pisar una que anotaste como mortal.
help-stars = Ganar da una estrella, y otra si es sin ayuda. La tercera es por { $game ->
    [bugs] lograr el par sin saltos.
    [timmy] no arriesgar nunca ni malgastar banderas.
   *[other] no arriesgar nunca.
}
help-library = Cada partida se guarda mientras juegas. En Tus partidas, en el menú, puedes retomar o analizar cualquiera.
help-every-day = En el menú hay más. La Senda enseña una idea por tablero. El reto diario son tres tableros, iguales para todos. Los acertijos se ajustan a tu nivel y te devuelven tus traspiés. En Crear un tablero pintas el tuyo.
help-lesson = Aprende en la Senda
help-keys = Teclas
help-own-key = { $key }: { $job }.
help-step-keys = Las flechas y el teclado numérico también te mueven; Inicio, Fin, Re Pág y Av Pág, en diagonal.
help-shift = Mayús con un paso: { $job }.
help-space = Espacio: { $job }.
help-other-keys = Retroceso o Ctrl+Z deshace, Mayús+Ctrl+Z rehace y Enter empieza la siguiente partida. F1 abre esta ayuda. Mirar describe tu entorno. Explorar lee las casillas sin moverte.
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
settings-pad = Cruceta en pantallas táctiles
settings-sound = Sonido
settings-guard = Protección: frenar un paso al alcance de un bicho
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
stats-title = Estadísticas
games-title = Tus partidas
games-name = { $game }, { $name }
daily-board = Tablero { $number } de 3.
daily-see-all = Ver los tres tableros
daily-not-yet = Ese reto es de un día que aún no ha llegado.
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
share-replay-instead = Mejor, la repetición
share-send = Envía esto a un amigo
share-copy = Copiar
share-shared = Compartido.
share-copied = Copiado.
share-by-hand = Copia el texto de arriba para compartirlo.

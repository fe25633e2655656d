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
    [one] { $moves } jugada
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
    [timmy] Busca la salida. Los números avisan de minas.
    [wumpus] Rastrea al Wumpus, ponte al lado y dispara.
}
game-first-tip = { $game ->
   *[bugs] Haz que los bichos choquen. Un punto es seguro por un turno. Ya a cubierto, Esperar pasa turnos.
    [walls] Haz que los bichos choquen. Un muro desvía a un bicho, o lo detiene.
    [buried] Los letreros te dicen a qué distancia está la trampilla. Solo puedes cavar una vez.
    [grotto] Elige una sala con aro para ir allí. El musgo y la sangre no atraviesan la roca.
    [timmy] La salida puede estar bajo cualquier hierba. Junto a la arena sin número no hay minas.
    [wumpus] Elige una sala con aro para ir allí. Los túneles siguen por el borde opuesto.
}
game-over = La partida ha terminado.
game-too-long = Esta partida llegó al límite de 30 000 jugadas. Deshaz o empieza otra.
not-a-move = { $word } no es una jugada. Ejemplos de jugadas: n ne e se s sw w nw, stay, spray, teleport, flag-ne, dig o shoot-e.
ending = { $ending ->
   *[cleared] ¡Ronda ganada!
    [caught] ¡Te atraparon!
    [escaped] ¡Hallaste la salida!
    [mine] ¡Era una mina!
    [dug] ¡Aquí no hay trampilla!
    [kill] ¡Cazaste al Wumpus!
    [fell] ¡Caíste en un pozo!
    [eaten] ¡Te devoraron!
    [shot] ¡Tu flecha te alcanzó!
    [guessed] ¡Eso fue adivinar!
}
result-points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
} en { moves }.
meter-score = Puntos
meter-round = Ronda
meter-par = Par
meter-of = { $value }/{ $of }
stars = { $stars ->
    [one] { $stars } estrella de 3.
   *[other] { $stars } estrellas de 3.
}
stars-helped = Ganar con ayuda, como Pista o Deshacer, da una estrella.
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
deal-bad-level = Este juego no tiene ese nivel.
deal-strict-is-fair = La opción «Estricto» es solo para el modo Justo.
deal-expert-is-fixed = El nivel Experto es siempre Justo y Estricto, en el tablero estándar y sin más opciones.
deal-expert-rounds = Una serie Experto va de la ronda 1 a la { $last }.
deal-not-found = No se encontró un tablero Justo con estas opciones. Reinténtalo o juega en Clásico.
fairness = { $fairness ->
    [fair] Este tablero se puede ganar sin suerte.
    [with-flags] Este tablero se puede ganar sin suerte, comprobando casillas con banderas.
    [needs-luck] Este tablero no se puede ganar sin suerte.
    [impossible] Este tablero no se puede ganar.
   *[unknown] El entrenador no sabe si este tablero se puede ganar sin suerte.
}

## Moves, cells and events

order-step = Ve al { $dir }
order-stay = Quédate
order-flag = Pon bandera al { $dir }
order-shoot = Dispara al { $dirs }
ways = Caminos: { $ways }.
way = al { $dir }, { $to }: { $contents }
way-loops = al { $dir } se vuelve aquí
way-stay = tu casilla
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
    [one] { $count } mina cerca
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
    [one] Rociaste { $bugs } bicho.
   *[other] Rociaste { $bugs } bichos.
}
event-crashed = { $bugs ->
    [one] { $bugs } bicho chocó en { $cells }.
   *[other] { $bugs } bichos chocaron en { $cells }.
}
event-flagged-mine = { $at } es una mina. La bandera se queda: +2 puntos.
event-flagged-safe = Ahí no hay mina: −1 punto. { $at }: { $contents }.
event-bat-woke = Despertaste a un murciélago en { $at }. Si vuelves, te llevará volando.
event-carried = El murciélago de { $from } te llevó volando.
event-missed = ¡Fallaste! El Wumpus se agita.
stars-of = { $stars } de { $of } estrellas
stars-short = { $stars }★
technique-name = { $technique ->
   *[one-number] Un número
    [inside] Dentro
    [overlap] Solapamiento
    [suppose] Suposición
    [count] Recuento
    [no-moss] Sin musgo
    [no-blood] Sin sangre
    [last-way] Último camino
    [cross] Cruce
    [not-both] Uno u otro
    [collide] Choque
    [rubble] Escombros
    [wait] Quieto
    [save-the-spray] Guarda el espray
    [steer] Desviar
    [hold] Retener
    [dead-end] Sin salida
    [detour] Rodeo
    [rings] Anillos
    [mined-site] Cruce minado
    [retreat] Retirada
}
stars-gambled = La tercera estrella es por ganar sin saltos.
stars-over-par = La tercera estrella es por la victoria más corta, que se te escapó en la jugada { $number }.
stars-took-risk = La jugada { $number } no era segura, y te costó la tercera estrella.
stars-wrong-flag = Una bandera en una casilla segura te costó la tercera estrella.
stars-no-par = La tercera estrella es por la victoria más corta.
figure-points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
figure-par = { $made ->
    [0] Par { $par }
    [one] { $made } jugada, par { $par }
   *[other] { $made } jugadas, par { $par }
}
tile-paved = empedrado
tile-wall = muro
tile-rock = roca
steps = { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
tile-distance = trampilla a { steps }
advice-to-dig = { $order }, para cavar en { $goal }.

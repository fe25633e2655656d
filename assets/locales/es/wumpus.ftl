# Spanish, model-translated from the English catalogue.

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
wumpus-bats = { $bats ->
    [one] { $bats } murciélago
   *[other] { $bats } murciélagos
}
wumpus-range = Alcance { $range }
wumpus-cave-title = { $pits ->
    [one] { $pits } pozo
   *[other] { $pits } pozos
}
wumpus-restless = Inquieto
wumpus-restless-about = tres flechas, y el Wumpus se mueve si fallas. Un «?» señala entonces las salas cuyo indicio de sangre ya no es fiable.
wumpus-crooked = Flechas curvas
wumpus-crooked-about = guía una flecha por tres salas, sobre pozos y murciélagos, y cubre varias salas sospechosas con un disparo.
wumpus-out-of-range = { $range ->
    [1] Tus flechas solo llegan a la sala vecina.
   *[other] Tus flechas cruzan { $range } salas como máximo.
}
wumpus-lairs = Según los indicios de { $clues }, el Wumpus solo puede estar en { $rooms }.
wumpus-one-arrow = Desde { $from }, una sola flecha puede pasar por { $rooms }.
wumpus-bet-flight = un disparo desde { $from } por { $rooms }, que acierta el { $chance } de las veces
wumpus-meter-range = Alcance
wumpus-sight-label = Visión
wumpus-sight-about = Con «Sin mapa» no ves los túneles hasta que los recorres, y con «A ciegas» vuelven a ocultarse. En ninguno de los dos modos hay pistas.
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
    [1] tiene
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
wumpus-best-bet = No hay nada seguro a tu alcance. La mejor opción es { $bet }.
wumpus-bet-shot = un disparo a { $goal }, que acierta el { $chance } de las veces
wumpus-bet-ride = un vuelo con el murciélago de { $goal }, al que sobrevives el { $chance } de las veces
wumpus-bet-room = { $goal }, donde sobrevives el { $chance } de las veces
wumpus-bet-unknown = { $goal }, con un riesgo demasiado enredado para calcularlo
wumpus-come-back = { $order } y vuelve.
wumpus-pit-among = El musgo de { $clue } exige un pozo en { $sites }.
wumpus-every-pit = La cueva solo tiene { wumpus-cave-title }, y con eso ya no queda ninguno para { $room }.
wumpus-deadly-by-counting = Con { wumpus-cave-title } y el Wumpus por ubicar, los indicios de { $clues } solo encajan si uno de ellos está en { $room }.
wumpus-ask-a-room = Elige una sala, no un túnel.
wumpus-why-explored = Ya estuviste en { $room }, y es segura.
wumpus-why-unknown = Hay demasiadas distribuciones posibles para calcular el riesgo de { $room }.
wumpus-why-unproved = { $room } tiene un riesgo del { $risk }.
wumpus-placement = Las siluetas muestran una distribución que encaja con todos los indicios: el Wumpus en { $wumpus }{ $pits ->
    [0] .
    [1] , y un pozo en { $pits }.
   *[other] , y pozos en { $pits }.
}
wumpus-strict-limit = El modo Estricto admite una cueva con mapa de { $largest } como máximo, con una flecha y murciélagos mansos
wumpus-pencil-pit = pozo
wumpus-pencil-wumpus = Wumpus
wumpus-help-you = De cada sala salen cuatro túneles. Se curvan y siguen por el borde opuesto. Toca una sala con aro para ir allí.
wumpus-help-blood = La sangre indica que el Wumpus está a una o dos salas.
wumpus-help-moss = El musgo indica que hay un pozo mortal en una sala vecina.
wumpus-help-bat = Un murciélago despierta en tu primera visita y te lleva volando en la siguiente.
wumpus-help-wumpus = Desde la sala vecina, pulsa Disparar y elige su túnel. Si fallas tu última flecha, te devora.

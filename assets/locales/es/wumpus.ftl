# Spanish, model-translated from the English catalogue.

wumpus-title = Caza al Wumpus
wumpus-pitch = Rastrea a una bestia por una cueva sin fin.
wumpus-wumpus = el Wumpus
wumpus-mark = Wumpus
wumpus-pit = pozo
wumpus-pit-marks = pozos
wumpus-bat = murciélago
wumpus-shoot = Disparar
wumpus-aim = Elige a qué sala disparar. Si fallas con tu última flecha, el Wumpus te devora.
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
wumpus-lair-by-counting = { $moved ->
    [yes] Teniendo en cuenta sus movimientos
   *[no] Teniendo en cuenta los pozos
}, los indicios de { $clues } sitúan al Wumpus en { $lair }.
wumpus-safe-by-counting = { $moved ->
    [yes] Con { wumpus-cave-title } y un Wumpus que se mueve tras cada fallo
   *[no] Con { wumpus-cave-title } y un Wumpus
}, los indicios de { $clues } solo encajan si { $room } es segura.
wumpus-check-again = El Wumpus se movió, así que revisa si ahora hay sangre en { $goal }.
wumpus-tame-bat = El murciélago de la sala vecina es manso: te dejará en un lugar conocido y se irá.
wumpus-wild-bat = El murciélago de { $room } está despierto, y los salvajes pueden soltarte en cualquier parte.
wumpus-stuck = Ningún camino lleva al Wumpus: en esta cueva no se puede ganar.
wumpus-best-bet = No hay nada seguro a tu alcance. La mejor opción es { $bet }.
wumpus-bet-shot = un disparo a { $goal }, que acierta el { $chance } de las veces
wumpus-bet-ride = un vuelo con el murciélago de { $goal }, al que sobrevives el { $chance } de las veces
wumpus-bet-room = { $goal }, donde sobrevives el { $chance } de las veces
wumpus-bet-unknown = { $goal }, con un riesgo demasiado difícil de calcular
wumpus-come-back = { $order } y vuelve.
wumpus-deadly-by-counting = Con { wumpus-cave-title } y un Wumpus, los indicios de { $clues } solo encajan si en { $room } hay un pozo o está el Wumpus.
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

# The captions of a proof's steps. They point at the picture, name no room, and take at most 125 characters.

wumpus-this-room = Esta sala
wumpus-this-moss = Este musgo
wumpus-this-blood = esta sangre
wumpus-this-other-blood = esta otra
wumpus-both-bloods = { $first } y de { $second }
wumpus-all-bloods = las { $bloods } manchas de sangre
wumpus-step-no-moss = { $clues ->
    [1] { $room } no tiene musgo, así que en sus vecinas no hay pozo.
   *[other] Estas salas no tienen musgo, así que en sus vecinas no hay pozo.
}
wumpus-step-no-blood = { $clues ->
    [1] { $room } no tiene sangre, así que el Wumpus no está a una ni a dos salas de ella.
   *[other] Estas salas no tienen sangre, así que el Wumpus no está a una ni a dos salas de ellas.
}
wumpus-step-no-blood-safe = { $room } no tiene sangre, así que el Wumpus no está a una ni a dos salas. La sala marcada es segura.
wumpus-step-last-way = { $moss } indica un pozo en una sala vecina. Solo queda un camino, así que el pozo está ahí.
wumpus-step-out-of-range = El Wumpus está a una o dos salas de { $blood }, así que { $safe ->
    [yes] la sala que queda fuera es segura.
   *[no] no está en la sala que queda fuera.
}
wumpus-step-cross = { $lairs ->
    [1] Solo queda un lugar a una o dos salas de { $blood }, así que el Wumpus está ahí.
   *[other] El Wumpus está en uno de los { $lairs } lugares que quedan a una o dos salas de { $blood }.
}
wumpus-step-only-room = { $lairs ->
    [1] Las demás salas están descartadas, así que el Wumpus está aquí.
   *[other] Las demás salas están descartadas, así que el Wumpus está en una de estas.
}
wumpus-step-not-in-pit = El Wumpus nunca comparte sala con un pozo, así que no está { $pits ->
    [1] aquí.
   *[other] en estas salas.
}
wumpus-step-no-pit-in-lair = El Wumpus nunca comparte sala con un pozo, así que aquí no hay ninguno.
wumpus-step-no-pits = { $safe ->
    [yes] Esta cueva no tiene pozos, así que la sala marcada es segura.
   *[no] Esta cueva no tiene pozos.
}
wumpus-step-count-one = { $moss } tiene al lado el único pozo de la cueva, { $so }
wumpus-step-count = Cada musgo indica un pozo distinto. La cueva solo tiene { $pits }, { $so }
wumpus-step-count-shared = El musgo exige en cada grupo los pozos indicados. La cueva solo tiene { $pits }, { $so }
wumpus-step-none-left = { $safe ->
    [yes] así que la sala marcada es segura.
   *[no] así que fuera no queda ninguno.
}

# The same steps in full, with the rooms named.

wumpus-no-moss = { $clue } no tiene musgo, así que no hay pozo al lado, en { $rooms }.
wumpus-no-blood = { $clue } no tiene sangre, así que el Wumpus no está en { $rooms }, a dos salas o menos de allí.
wumpus-last-way = El musgo de { $clue } indica un pozo, y solo queda el camino a { $pit }, así que el pozo está ahí.
wumpus-far-from-blood = El Wumpus está a una o dos salas de la sangre de { $clue }, y { $room } queda más lejos.
wumpus-cross = { $lairs ->
    [1] A una o dos salas de la sangre de { $clues } solo queda { $lairs }, así que el Wumpus está ahí.
   *[other] A una o dos salas de la sangre de { $clues } solo quedan { $lairs }, así que el Wumpus está en una de ellas.
}
wumpus-only-room = Las demás salas están descartadas, así que el Wumpus está en { $lairs }.
wumpus-not-in-pit = El Wumpus nunca comparte sala con un pozo, así que no está en { $pits }.
wumpus-no-pit-in-lair = El Wumpus nunca comparte sala con un pozo, así que en { $lair } no hay ninguno.
wumpus-pit-among = El musgo de { $clue } indica un pozo en { $sites }.
wumpus-pits-among = El musgo de { $clues } indica { wumpus-cave-title } entre { $sites }.
wumpus-every-pit = { $pits ->
    [0] La cueva no tiene pozos, así que no hay ninguno en { $rooms }.
   *[other] La cueva solo tiene { wumpus-cave-title }, y con eso ya no queda ninguno para { $rooms }.
}
wumpus-so-safe = Por tanto, { $room } es segura.

# Pencil marks and help.

wumpus-pencil-pit = pozo
wumpus-pencil-wumpus = Wumpus
wumpus-help-you = De cada sala salen cuatro túneles. Se curvan y siguen por el borde opuesto. Toca una sala con aro para ir allí.
wumpus-help-blood = La sangre indica que el Wumpus está a una o dos salas.
wumpus-help-moss = El musgo indica que hay un pozo mortal en una sala vecina.
wumpus-help-bat = Un murciélago despierta en tu primera visita y te lleva volando en la siguiente.
wumpus-help-wumpus = Desde la sala vecina, pulsa Disparar y elige la sala del Wumpus. Si fallas con tu última flecha, te devora.
wumpus-grotto = Gruta
wumpus-grotto-about = una cueva con roca dentro y alrededor. Ningún túnel se curva ni cruza el borde: lo difícil son los indicios.
wumpus-rock-in-way = Por ahí solo hay roca.
wumpus-step-dead-end = { $moss } indica un pozo al lado. Los otros lados son roca o no tienen pozo, así que está aquí.
wumpus-step-detour-out = Rodeando la roca, la sala queda a más de dos salas de { $blood }, así que { $safe ->
    [yes] es segura
   *[no] no tiene Wumpus
}.
wumpus-step-detour = Rodeando la roca, solo queda un lugar a una o dos salas de { $blood }: la guarida.

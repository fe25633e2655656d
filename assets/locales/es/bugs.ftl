# Spanish, model-translated from the English catalogue.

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
    [1] el
   *[other] los
} { bugs-named }.
bugs-round = Ronda { $round }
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
    [one] Queda { $bugs } bicho.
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
    [yes] Se escapó la victoria. Deshaz hasta que se vaya este aviso: aún puedes ganar una estrella.
   *[no] Se escapó la victoria segura. Deshaz o confía en un salto.
}
bugs-strict-teleport = En Estricto no hay saltos.
bugs-strict-no-win = Ya no hay forma de ganar.
bugs-no-way-out = Ninguna jugada es segura.
bugs-ask-a-move = Elige una casilla a la que puedas ir, o la tuya.
bugs-why-gamble = Saltar es dejarlo al azar: sobrevives el { $chance } de las veces.
bugs-why-wins-now = { $order }: así ganas la ronda.
bugs-why-wins = { $order }: así ganas en { moves }. Después: { $orders }.
bugs-why-unknown = { $order }: hay demasiadas posibilidades para comprobarlas todas.
bugs-why-caught = { $order }: { $bugs ->
    [1] el { bugs-named } te atrapará
   *[other] los { bugs-named } te atraparán
} en { $at }.
bugs-why-loses = { $order }: así ya no hay victoria segura.
bugs-why-best-try = Por ejemplo: { $orders }.
bugs-why-cornered = Te acorralan en { $at }.
bugs-result-caught = La serie llegó a la ronda { $round } con { $score } puntos.
bugs-result-par = { moves }: justo el par. Puntos: { $score }.
bugs-result-over-par = { moves }: { $gap } sobre el par de { $par }. Puntos: { $score }.
bugs-result-under-par = { moves }: { $gap } bajo el par de { $par }. Puntos: { $score }.
bugs-needs-teleport = Desde aquí no se puede ganar sin saltar.
bugs-no-win-in-sight = No se ve cómo ganar sin saltar.
bugs-stay-on = Quédate en { $at }.
bugs-step-to = { $order }, a { $to }.
bugs-start-again = Eso solo da tiempo. Para ganar, deshaz jugadas o reinicia.
bugs-wins-in = { $moves ->
    [1] Con eso ganas la ronda.
   *[other] Así ganas en { moves }.
}
bugs-teleport-now = Salta para alejarte de { $cells }: sobrevives el { $now } de las veces, y aguantar no sirve de nada.
bugs-stall = Aguanta { moves } y salta cuando { $bugs ->
    [one] quede { $bugs } bicho
   *[other] queden { $bugs } bichos
}: así sobrevives el { $later } de las veces, frente al { $now } de ahora.
bugs-these = { $bugs ->
    [1] este bicho
    [2] estos dos
   *[other] estos { $bugs } bichos
}
bugs-how-spray = Rocía
bugs-how-stay = { $moves ->
    [1] Quédate ahí
   *[other] Espera { $moves } turnos
}
bugs-how-mixed = Haz estas { $moves } jugadas
bugs-how-two-parts = { $waits ->
    [yes] Espera, muévete
   *[no] Muévete, espera
}
bugs-how-back = { $moves ->
    [1] Retrocede
    [2] Retrocede dos pasos
   *[other] Retrocede { $moves } pasos
}
bugs-how-step = { $moves ->
    [1] Ve aquí
   *[other] Da estos { $moves } pasos
}
bugs-caption-crash = { $how } y { $these } chocan.
bugs-caption-rubble = { $how } y { $these } { $bugs ->
    [1] choca
   *[other] chocan
} con los escombros.
bugs-caption-squash = { $how } y aplastas a { $these }.
bugs-caption-spray = { $bugs ->
    [1] { $how } y luego rocía a { $these }.
   *[other] { $how } y rocía a { $these } a la vez.
}
bugs-caption-spray-now = { $bugs ->
    [1] Rocía a { $these }.
   *[other] Rocía a { $these } a la vez.
}
bugs-caption-caught = { $how } y { $these } te { $bugs ->
    [1] atrapa
   *[other] atrapan
}.
bugs-caption-cornered = { $how } y { $these } te { $bugs ->
    [1] acorrala
   *[other] acorralan
}.
bugs-caption-hopeless = Sin escombros ni espray, nada detiene a { $these }.
bugs-caption-wins = Así ganas.
bugs-caption-next = Luego:
bugs-caption-every-way-fails = Esa jugada acaba mal:
bugs-caption-not-enough = { $first ->
    [yes] Esa jugada pierde: { $bugs ->
        [1] cae
       *[other] caen
    } { $these }, pero no todos.
   *[no] También { $bugs ->
        [1] cae
       *[other] caen
    } { $these }, pero aún quedan más.
}
bugs-more-crash = { $bugs ->
    [one] Choca { $bugs } más.
   *[other] Chocan { $bugs } más.
}
bugs-from = { $bugs ->
    [1] bicho que sale de { $bugs }
   *[other] bichos que salen de { $bugs }
}
bugs-spoken-stay = { $moves ->
    [1] Quédate en { $at }.
   *[other] Quédate { $moves } turnos en { $at }.
}
bugs-spoken-step = { $moves ->
    [1] { $order }, a { $at }.
    [2] { $order } dos veces, hasta { $at }.
   *[other] { $order } { $moves } veces, hasta { $at }.
}
bugs-spoken-spray = Usa el espray.
bugs-spoken-crash = Los { bugs-from } chocan en { $at }.
bugs-spoken-rubble = { $bugs ->
    [1] El { bugs-from } choca
   *[other] Los { bugs-from } chocan
} con los escombros de { $at }.
bugs-spoken-squashed = Los escombros aplastan en { $at } al { bugs-from }.
bugs-spoken-sprayed = Así destruyes { $bugs ->
    [1] al
   *[other] a los
} { bugs-from }.
bugs-spoken-caught = { $bugs ->
    [1] El { bugs-from } te atrapa
   *[other] Los { bugs-from } te atrapan
} en { $at }.
bugs-spoken-cornered = { $bugs ->
    [1] El { bugs-from } te deja
   *[other] Los { bugs-from } te dejan
} sin jugada segura, y te atrapan en { $at }.
bugs-spoken-wins = { $moves ->
    [1] Con eso ganas la ronda.
   *[other] Con eso ganas la ronda, en { $moves } jugadas en total.
}
bugs-spoken-every-way-fails = { $order }: así ya no hay victoria segura. Mira un ejemplo.
bugs-named = { $bugs ->
    [1] bicho de { $bugs }
   *[other] bichos de { $bugs }
}
bugs-spray-now = Rocía { $bugs ->
    [1] al
   *[other] a los
} { bugs-named }.
bugs-spray-later = Así atraes { $bugs ->
    [1] al { bugs-named } y podrás rociarlo
   *[other] a los { bugs-named } y podrás rociarlos
} en { moves }.
bugs-will-hit-rubble = { $bugs ->
    [1] El { bugs-named } chocará
   *[other] Los { bugs-named } chocarán
} { $moves ->
    [1] con los escombros de { $at }.
   *[other] con los escombros de { $at } en { moves }.
}
bugs-will-crash = { $bugs ->
    [1] El { bugs-named } chocará
   *[other] Los { bugs-named } chocarán
} { $moves ->
    [1] en { $at }.
   *[other] en { $at } dentro de { moves }.
}
bugs-help-you = Eres el pastelito. Toca una casilla vecina para ir allí, o la tuya para quedarte. Mantén pulsada una casilla, o pasa el cursor, para ver qué ocurriría.
bugs-help-bug = Luego cada bicho da un paso hacia ti. Evita las casillas rayadas: están a su alcance.
bugs-help-rubble = Los bichos que chocan dejan escombros, que detienen a otros. Acaba con todos para ganar la ronda. El par es el mínimo de jugadas para lograrlo.
bugs-help-tools = El espray destruye los bichos que tengas al lado, una vez por ronda. Un salto te lleva a cualquier casilla, segura o no. Con «Esperar» te quedas mientras sea seguro.
bugs-walls = Muros
bugs-walls-about = nadie atraviesa un muro. Los bichos lo bordean o se quedan atascados detrás.
bugs-wall-in-way = Hay un muro en medio.
bugs-nothing-moves = Los muros retienen a todos los bichos, así que esperar no cambia nada.
bugs-walls-at = Muros: { $cells }.
bugs-caption-wall = { $held ->
    [yes] Un muro frena a un bicho.
   *[no] Un muro desvía a un bicho.
}
bugs-caption-deadlock = { $how } y ya nada acaba con { $these }.
bugs-spoken-deadlock = Ya nada puede acabar con { $bugs ->
    [1] el
   *[other] los
} { bugs-from }.
bugs-why-deadlock = Puede que nunca te atrapen, pero ya no puedes acabar con todos los bichos.

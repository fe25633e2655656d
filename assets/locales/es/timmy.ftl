# Spanish, model-translated from the English catalogue.

timmy-title = Timmy busca la salida
timmy-pitch = Cruza un campo minado hasta la salida oculta.
timmy-exit = salida
timmy-mine = mina
timmy-flagged-mine = mina con bandera
timmy-friend = amigo
timmy-shut-exit = salida cerrada
timmy-rescue = Rescate
timmy-rescue-about = la salida no se abre hasta que llegues a los dos amigos. En sus casillas no hay minas.
timmy-friends-waiting = { $friends ->
    [one] { $friends } amigo espera
   *[other] { $friends } amigos esperan
}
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
timmy-aim = Elige la casilla donde crees que hay una mina.
timmy-meter-mines = Minas
timmy-meter-flags = Band.
timmy-mines-label = Minas, de 1 a 25
timmy-mines-about = el número de minas que quieras, de 1 a 25
timmy-mines-title = { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
}
timmy-no-such-move = Timmy solo puede caminar, poner banderas o cavar.
timmy-off-field = Eso está fuera del campo.
timmy-flagged-in-way = Ahí hay una mina con bandera.
timmy-no-flags = No quedan banderas.
timmy-already-known = Esa casilla ya se conoce.
timmy-nothing-to-sweep = No hay a tu alcance casillas sin abrir junto a un 0.
timmy-situation = { $at }: { $contents }.
timmy-flagged-at = Con bandera: { $cells }.
timmy-stuck = Las minas cierran todos los caminos: no se puede llegar a la salida.
timmy-flag-showed = Una bandera mostró que { $at } es segura, y puede ser la salida.
timmy-best-bet = No hay nada seguro a tu alcance. La mejor opción es { $goal }, segura el { $chance } de las veces.
timmy-odds-unknown = Hay demasiadas distribuciones posibles para calcular el riesgo de { $goal }.
timmy-flag-tests = Con una bandera puedes comprobarla sin riesgo.
timmy-no-flag-to-test = No quedan banderas para comprobarla.
timmy-mines-at = { $mines ->
    [1] una mina en { $mines }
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
    [1] es segura.
   *[other] son seguras.
}
timmy-so-mines = { $grounds }, así que { $cells } { $cells ->
    [1] es una mina.
   *[other] son minas.
}
timmy-all-found = { $mines ->
    [1] La única mina del campo ya está localizada
   *[other] Las { $mines } minas del campo ya están localizadas
}
timmy-just-enough = { $number ->
    [one] { $at } muestra un { $number } y solo tiene { $number } casilla que pueda ocultar una mina
   *[other] { $at } muestra un { $number } y solo tiene { $number } casillas que puedan ocultar minas
}
timmy-shows-zero = { $at } muestra un 0
timmy-touches = { $at } muestra un { $number } y toca { $mines ->
    [1] la mina de { $mines }
   *[other] las minas de { $mines }
}
timmy-more-mines = { $mines ->
    [one] { $mines } mina más
   *[other] { $mines } minas más
}
timmy-needs = { $at } necesita { $mines }
timmy-takes-no-more = { $wants } y no admite ninguna otra
timmy-puts-there = { $wants }, con al menos { $mines } entre esas casillas
timmy-allows-only = { $wants }, pero { $other } solo admite { $taken } entre las casillas comunes ({ $shared })
timmy-must-have = { $wants }, y { $other } debe tener { $taken } entre las casillas comunes ({ $shared })
timmy-too-many = Pero { $broken } muestra un { $number } y tocaría { timmy-mines-at }, { timmy-conclusion }.
timmy-too-few = Pero { $broken } muestra un { $number } y no le quedarían casillas suficientes, { timmy-conclusion }.
timmy-mines-left = { $mines ->
    [one] Queda { $mines } mina.
   *[other] Quedan { $mines } minas.
}
timmy-group-needs = { $at } necesita { timmy-mines-title } en el grupo de { $cells }.
timmy-group-allows = { $at } solo admite { timmy-mines-title } en el grupo de { $cells }.
timmy-none-over = No sobra ninguna
timmy-cells-over = { $rest ->
    [one] Falta { $rest } mina y solo hay { $rest } casilla para ella
   *[other] Faltan { $rest } minas y solo hay { $rest } casillas para ellas
}

timmy-solid = { $number } continuo
timmy-dashed = { $number } discontinuo
timmy-step-has-all = { $number ->
    [0] El { $clue } no toca ninguna mina, así que todas las casillas de alrededor son seguras.
    [1] El { $clue } ya toca su mina, así que sus otras casillas son seguras.
   *[other] El { $clue } ya toca todas sus minas, así que sus otras casillas son seguras.
}
timmy-step-just-enough = { $number ->
    [1] El { $clue } solo tiene una casilla para su mina.
   *[other] El { $clue } tiene las casillas justas para sus minas.
}
timmy-step-each-has-all = Cada uno de estos números ya toca todas sus minas, así que sus otras casillas son seguras.
timmy-step-each-just-enough = Cada uno de estos números tiene las casillas justas para sus minas.
timmy-step-each-settled = Cada número decide por sí solo las casillas que le quedan: o todas minas, o todas seguras.
timmy-step-mines-then-safe = { $number ->
    [1] El { $other } solo tiene una casilla para su mina. Eso completa el { $clue }, y el resto es seguro.
   *[other] El { $other } tiene las casillas justas para sus minas. Eso completa el { $clue }, y el resto es seguro.
}
timmy-step-several-mines-then-safe = Otros números demuestran estas minas. El { $clue } no necesita más, así que sus otras casillas son seguras.
timmy-step-safe-then-mines = { $number ->
    [0] Todo lo que toca el { $other } es seguro. El { $clue } necesita minas en todas las casillas que le quedan.
   *[other] El { $other } ya tiene sus minas: el resto es seguro. Al { $clue } solo le quedan casillas con mina.
}
timmy-step-several-safe-then-mines = Según otros números, estas casillas son seguras. Así que las que le quedan al { $clue } son minas.
timmy-step-inside-safe = El { $first } necesita { $mines } en la zona común. Eso completa el { $second }, y el resto es seguro.
timmy-step-pair-mines = El { $first } solo admite { $mines } en las casillas comunes. El { $second } necesita { $outside } más fuera.
timmy-step-overlap-safe = El { $first } solo admite { $mines } fuera de las casillas comunes. { $taken ->
    [1] La última completa
   *[other] Las últimas { $taken } completan
} el { $second }.
timmy-step-overlap-both = El { $first } necesita minas en todas sus casillas propias y en { $taken } de las comunes. Eso completa el { $second }.
timmy-step-others-fill = Los otros números necesitan { timmy-mines-title } junto al { $clue }. Eso lo completa, y el resto es seguro.
timmy-step-others-overflow = El { $clue } solo admite { timmy-mines-title } en las casillas comunes. Los otros números necesitan más: el resto va fuera.
timmy-step-others-allow = Los otros números solo admiten { timmy-mines-title } en las casillas comunes. El { $clue } necesita { $outside } más fuera de ellas.
timmy-step-fills-others = El { $clue } necesita { timmy-mines-title } en las casillas comunes. Eso completa los otros, y el resto es seguro.
timmy-step-suppose-mine = Supón una mina aquí y sigue los números: el { $clue } acaba con minas de { $too_many ->
    [yes] más
   *[no] menos
}. Así que la casilla es segura.
timmy-step-suppose-safe = Supón que aquí no hay mina y sigue los números: el { $clue } acaba con minas de { $too_many ->
    [yes] más
   *[no] menos
}. Así que sí la hay.
timmy-step-all-found = { $grounds }, así que las demás casillas son seguras.
timmy-step-none-over = { timmy-mines-left } { $groups ->
    [1] Este grupo necesita
   *[other] Estos grupos necesitan
} { $mines }, así que las demás casillas son seguras.
timmy-step-only-mines = { $mines ->
    [one] Queda { $mines } mina, y solo { $mines } casilla para ella.
   *[other] Quedan { $mines } minas, y solo { $mines } casillas para ellas.
}
timmy-step-mines-over = { timmy-mines-left } { $groups ->
    [1] Este grupo solo admite
   *[other] Estos grupos solo admiten
} { $held }, así que { $rest ->
    [1] la casilla restante es una mina.
   *[other] las otras { $rest } casillas son minas.
}

timmy-unflagged = { $mines ->
    [one] { $mines } mina sin bandera
   *[other] { $mines } minas sin bandera
}
timmy-total-near = Hay { timmy-unflagged }. Con una en { $goal }, no saldrían las cuentas de { $numbers }, así que { $goal } es segura.
timmy-total-far = Hay { timmy-unflagged }, lo justo para completar los números de { $numbers }. No sobra ninguna, así que { $goal } es segura.
timmy-total-mine = Sin una mina en { $goal }, no hay forma de colocar { timmy-unflagged } { $numbers ->
    [0] en el campo
   *[other] y que salgan las cuentas de { $numbers }
}.
timmy-why-known = Ya se sabe que { $at } es segura.
timmy-why-flagged = Una bandera mostró que { $at } es una mina.
timmy-why-unproved = { $at } tiene un riesgo del { $risk }. Las siluetas muestran una distribución que encaja con todos los números, con { timmy-mines-at }.
timmy-strict-limit = El modo Estricto admite un campo de { $largest } como máximo
timmy-pencil-mine = mina
timmy-help-you = Toca una casilla junto a Timmy para pisarla, o una lejana para caminar hasta ella. Con «Barrer» recorres todas las casillas junto a un 0.
timmy-help-mine = Cada número cuenta las minas de las ocho casillas que lo rodean.
timmy-help-flag = Con una bandera compruebas una casilla sin riesgo: +2 si hay mina, −1 si no. Pulsa Bandera y elige la casilla, o usa el clic derecho. Timmy se acerca solo.
timmy-help-exit = La salida se oculta bajo una casilla de hierba. Cada casilla nueva da 1 punto, y la salida, 10 más.
timmy-buried = Trampilla enterrada
timmy-buried-about = la salida está bajo tierra, y nunca bajo una mina. Los letreros dicen a cuántos pasos está. Solo puedes cavar una vez.
timmy-dig = Cavar
timmy-the-dig = cavar
timmy-signpost = letrero
timmy-signposts = letreros
timmy-nothing-buried = En este campo no hay nada enterrado.
timmy-paved-over = Esta casilla está empedrada, así que la trampilla no está aquí.
timmy-friends-first = Recoge a tus amigos antes de cavar.
timmy-sign-says = El letrero sitúa la trampilla a { steps }.
timmy-mines-to-find = { $mines ->
    [one] queda { $mines } mina
   *[other] quedan { $mines } minas
}
timmy-read-sign-at = El letrero de { $at } dice { steps }.
timmy-unread-sign-at = El letrero de { $at } está sin leer.
timmy-to-signpost = En { $at } hay un letrero, así que ahí no hay mina.
timmy-best-dig = No hay nada seguro a tu alcance. Lo mejor es cavar en { $site }: aciertas el { $chance } de las veces.
timmy-hatch-by-counting = Las demás casillas que encajan con los letreros son minas, así que la trampilla está en { $hatch }.
timmy-hatch-needs-room = { $mine ->
    [yes] Si { $goal } fuera segura
   *[no] Si { $goal } fuera una mina
}, habría minas en todas las casillas donde, según los letreros, puede estar la trampilla.
timmy-step-rings = { $rings ->
    [0] Solo una casilla está sin empedrar
    [1] El anillo del letrero solo tiene una casilla sin empedrar
   *[other] Cada letrero da un anillo. Solo una casilla está en todos
}, así que ahí está la trampilla.
timmy-rings = Solo { $hatch } está a la distancia indicada en { $posts }, así que ahí está la trampilla.
timmy-step-mined-site = { $rings ->
    [0] { $sites } casillas están sin empedrar
    [1] El anillo tiene { $sites } casillas
   *[other] Los anillos comparten { $sites } casillas
}. La trampilla nunca está bajo una mina, así que solo queda una.
timmy-mined-site = Según lo leído en { $posts }, hay que elegir entre { $sites }. Las minas descartan { $mined }, así que la trampilla está en { $hatch }.
timmy-why-dig-unproved = Si cavas aquí, fallas el { $risk } de las veces. La trampilla podría estar en { $site }.
timmy-off-ring = El letrero de { $post } dice { steps }, pero { $at } está a { $actual }.
timmy-rescued-all = Rescataste a todos tus amigos. Ya puedes cavar.

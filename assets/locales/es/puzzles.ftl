# Spanish, model-translated from the English catalogue.

quiz-win = Gana en { moves }. Solo hay una forma de lograrlo.
quiz-pick = { $ask ->
    [wumpus] El Wumpus solo puede estar en una sala. Elígela.
    [hatch] La trampilla solo puede estar en una casilla. Elígela.
    [pit] Elige una sala oscura, junto a una iluminada, donde seguro que hay un pozo.
    [no-pit] Elige una sala oscura, junto a una iluminada, donde no pueda haber un pozo.
   *[safe] { $game ->
        [wumpus] Elige una sala oscura, junto a una iluminada, que sepas que es segura.
       *[other] Elige una casilla de hierba que sepas que es segura.
    }
}
quiz-mend = Aquí fallaste en una partida. Busca una jugada que no dependa de la suerte.
quiz-solved = ¡Resuelto!
quiz-go-on = Correcto.
quiz-wrong = Esa no.
quiz-try-again = Prueba otra vez.
quiz-too-slow = Así ganas en { $slower } jugadas, pero se puede ganar en { $moves }.
quiz-no-choice = { $at } no es una de las opciones.
clue-reach = El indicio de { $at } abarca { $cells }.
quiz-no-flag = Este se puede resolver sin banderas.
quiz-may-miss = Ese disparo falla el { $risk } de las veces.
puzzles-about = Técnica: { $name }. Dificultad { $rating }.
puzzles-new-rating = Tras tu primer intento, tu nivel es { $rating } ({ $change }).
puzzles-unrated = Solo puntúa el primer intento sin pistas.
puzzles-rating-unsure = Al principio cambia deprisa.
puzzles-first-try-counts = Solo puntúa tu primer intento.
puzzles-next = Otro acertijo
puzzles-shared = Acertijo compartido
puzzles-not-one = Esa partida terminó, así que no contiene ningún acertijo.
puzzles-boast = ¿Puedes resolver este acertijo de { $game } en { name }?
puzzles-streak-no-hints = En una racha no hay pistas.
puzzles-streak-over = Tu racha termina en { $solved }. Tu récord es { $best }.
puzzles-new-streak = Nueva racha
puzzles-streak-boast = Racha de acertijos de { name }, { $game }: { $solved } sin fallar (récord: { $best })
puzzles-solve = Resolver
puzzles-streak-best = { $best ->
    [0] Racha: hasta el primer fallo
   *[other] Racha (récord { $best })
}
puzzles-chart = De { $from } a { $to }, en { $tries ->
    [one] { $tries } acertijo
   *[other] { $tries } acertijos
}
puzzles-themes = Técnicas
puzzles-practise = Practicar
puzzles-at-theme = { $tried ->
    [0] Sin intentar
   *[other] Aciertos: { $solved } de { $tried }
}{ $weakest ->
    [yes] , tu punto débil
   *[no] {""}
}
missteps-title = Tus traspiés
missteps-due = Tus traspiés: { $due } por corregir
missteps-later = Tu próximo traspié vuelve como acertijo el { $date }.
missteps-none = Cuando un traspié te cuesta una partida, vuelve aquí como acertijo: al día siguiente, 3 días después y otros 7 días más tarde.
puzzles-all = Todos los acertijos
puzzles-no-sure-answer = En esa posición ninguna jugada es segura, así que no hay acertijo.
puzzles-streak-so-far = Llevas { $solved }, récord { $best }
missteps-left = { $left ->
    [0] Todo hecho
   *[other] { $left } por corregir
}
missteps-comes-back = Vuelve el { $date }.
missteps-tomorrow = Vuelve mañana.
missteps-put-right = Este ya lo has corregido del todo.
quiz-nothing-new = Ya sabías que ahí no había peligro. Busca algo nuevo.
quiz-right-flag = Correcto, es una mina.
quiz-flag-was-sure = Ningún paso era seguro, y una bandera comprueba una casilla sin riesgo.
quiz-technique = Técnica: { $name }.
puzzles-first-rating = Tu nivel empieza aquí. Resuelve acertijos para subirlo.
missteps-dropped = Uno de tus traspiés no tiene una solución segura, así que no volverá.
quiz-pit-unproved = { $ask ->
    [pit] Los indicios también encajan sin pozo en { $room }.
   *[no-pit] Los indicios también encajan con un pozo en { $room }.
}
puzzles-example = Ejemplo resuelto
puzzles-try-one = Prueba tú
puzzles-learn = Aprender
puzzles-practise-theme = Practicar: { $name }
puzzles-recent = Acertijos recientes
puzzles-open-again = Abrir de nuevo
puzzles-recent-try = { $rating }, { $result ->
    [right] acertado
    [wrong] fallado
   *[unrated] no cuenta
}
puzzles-pitch = Dificultad
puzzles-pitch-name = { $pitch ->
    [easier] Más fácil
    [harder] Más difícil
   *[level] A mi nivel
}
technique-about = { $technique ->
   *[collide] Muévete para que dos bichos caigan en la misma casilla.
    [rubble] Deja unos escombros entre un bicho y tú, y chocará con ellos.
    [wait] Quedarse quieto también es jugar. A veces los bichos ya van camino de chocar.
    [save-the-spray] Solo tienes un espray. Guárdalo para los bichos que no puedas parar de otro modo.
    [retreat] Retrocede, y los bichos que te siguen se irán juntando.
    [steer] Un muro desvía a un bicho. Úsalo para ponerlo en el camino de otro.
    [hold] Un bicho justo detrás de un muro se queda quieto, y otro puede chocar con él.
    [one-number] Si un número ya toca todas sus minas, sus demás casillas son seguras.
    [inside] Si todas las casillas de un número tocan otro, réstalos: la diferencia son las minas del resto.
    [overlap] Dos números comparten casillas. Pregúntate cuántas minas caben en ellas.
    [suppose] Supón que una casilla es una mina. Si eso contradice un número, es segura.
    [count] Si los indicios ya explican todas las minas o todos los pozos, no hay más en ningún otro sitio.
    [rings] Cada letrero pone la trampilla en un anillo cuadrado. Está donde se cruzan los anillos.
    [mined-site] Si los anillos se cruzan dos veces, demuestra que un cruce es una mina. La trampilla está en el otro.
    [no-moss] Junto a una sala sin musgo no hay ningún pozo.
    [no-blood] El Wumpus no está a una ni a dos salas de una sala sin sangre.
    [last-way] Si a una sala con musgo solo le queda una vecina sin descartar, ahí está el pozo.
    [dead-end] En la roca no hay pozos, así que el musgo junto a ella deja menos salas sospechosas.
    [cross] El Wumpus está a una o dos salas de cada mancha de sangre. Busca dónde se cruzan sus zonas.
    [detour] La sangre rodea la roca. Una sala que parece cercana puede estar demasiado lejos.
    [not-both] El Wumpus nunca está en un pozo. Si una sala tiene uno de los dos, no tiene el otro.
}

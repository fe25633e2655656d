# Spanish, model-translated from the English catalogue.

quiz-win = Gana en { moves }. Solo hay una forma de lograrlo.
quiz-pick = { $ask ->
    [wumpus] El Wumpus solo puede estar en una sala. Elígela.
   *[safe] { $game ->
        [wumpus] Elige una sala oscura, junto a una iluminada, que sea segura sin duda.
       *[other] Elige una casilla de hierba que sea segura sin duda. Un solo número no basta.
    }
}
quiz-mend = Aquí se torció una partida. Encuentra una jugada segura.
quiz-solved = ¡Resuelto!
quiz-go-on = Correcto.
quiz-wrong = Esa no. Prueba otra vez.
quiz-too-slow = Pero se puede ganar en { moves }.
quiz-no-choice = { $at } no es una de las opciones.
clue-reach = El indicio de { $at } abarca { $cells }.
quiz-no-flag = Este se puede resolver sin banderas.
quiz-may-miss = Ese disparo falla el { $risk } de las veces.
puzzles-theme = { $theme ->
   *[collide] Choque
    [rubble] Escombros
    [wait] Espera
    [save-the-spray] Guarda el espray
    [retreat] Retirada
    [pair] Pareja
    [chain] Cadena
    [total] Total
    [moss] Musgo
    [blood] Sangre
}
puzzles-about = Tema: { $name }. Nivel { $rating }.
puzzles-new-rating = Tras tu primer intento, tu nivel es { $rating } ({ $change }).
puzzles-unrated = Solo puntúa el primer intento sin pistas.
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
    [0] Racha
   *[other] Racha (récord { $best })
}
puzzles-chart = De { $from } a { $to }, en { $tries ->
    [one] { $tries } acertijo
   *[other] { $tries } acertijos
}
puzzles-themes = Temas
puzzles-practise = Practicar
puzzles-at-theme = { $tried ->
    [0] Aún sin intentar
   *[other] Aciertos: { $solved } de { $tried }
}{ $weakest ->
    [yes] , tu punto débil
   *[no] {""}
}
missteps-title = Tus traspiés
missteps-due = Tus traspiés: { $due } por corregir
missteps-later = Tu próximo traspié vuelve como acertijo el { $date }.
missteps-none = Cuando un traspié te cuesta una partida, vuelve aquí como acertijo tras 1, 3 y 7 días.
puzzles-all = Todos los acertijos
puzzles-no-sure-answer = En esa posición ninguna jugada es segura, así que no hay acertijo.
puzzles-streak-so-far = { $solved } seguidos, récord { $best }
missteps-left = { $left ->
    [0] Todo hecho
   *[other] { $left } por corregir
}
missteps-comes-back = Vuelve el { $date }.
missteps-tomorrow = Vuelve mañana.
missteps-put-right = Este ya lo has corregido del todo.
quiz-nothing-new = Eso era terreno conocido, así que no decide nada.
quiz-right-flag = Correcto, es una mina.
quiz-flag-was-sure = Ningún paso era seguro, y una bandera comprueba una casilla sin riesgo.
quiz-technique = Técnica: { $name }.
puzzles-first-rating = Tu nivel empieza aquí. Resuelve acertijos para subirlo.
missteps-dropped = Uno de tus traspiés no tiene una solución segura, así que no volverá.

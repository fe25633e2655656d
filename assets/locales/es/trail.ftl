# Spanish, model-translated from the English catalogue.

trail-bugs-title = { $number ->
   *[1] De frente
    [2] A cubierto
    [3] Sin escapatoria
    [4] Todo junto
    [5] Sangre fría
    [6] El rincón
    [7] El que sobra
    [8] Choque múltiple
    [9] Una buena rociada
    [10] No tan rápido
    [11] Hacia el enjambre
    [12] Gástalo pronto
    [13] Ida y vuelta
    [14] Choque doble
    [15] Dos refugios
    [16] Sin frenos
    [17] ¡A empujar!
    [18] La mudanza
    [19] Con prisa
    [20] La última batalla
}

trail-bugs-idea = { $number ->
   *[1] Tras cada jugada tuya, todos los bichos dan un paso hacia ti. Toca tu casilla para quedarte y deja que estos dos choquen.
    [2] Un choque deja escombros, que detienen a todo bicho que los pise. Toca una casilla vecina para esconderte detrás.
    [3] Los bichos llegan a las casillas rayadas: evítalas. ¿Te acorralan? Pulsa Espray. Solo sirve una vez.
    [4] Ahora, todo junto. Si te atascas, pide una pista. Con un salto también escapas, pero puedes caer junto a un bicho.
    [5] Huir no siempre es la respuesta. A veces ya estás en el lugar exacto.
    [6] Desde este lado, un montón de escombros no sirve. Por una vez, el rincón es lo más seguro.
    [7] Tres bichos y ningún escondite. Dos de ellos tendrán que construirte un refugio.
    [8] Tres bichos pueden chocar en una casilla. Luego deja su montón entre el cuarto y tú.
    [9] Podrías rociar ya. Pero el espray solo sirve una vez: espera a que alcance a los tres.
    [10] Tienes un choque servido, pero dejaría su montón en mal lugar.
    [11] El refugio que necesitas se levantará en su lado del tablero. Ve a su encuentro.
    [12] El espray no es solo para emergencias. Aquí hay un bicho que arruina todos los planes.
    [13] No puedes quedarte donde estás, pero necesitarás este mismo lugar. Aquí no hay saltos.
    [14] Un paso puede causar dos choques a la vez. Luego aprovecha los escombros. Aquí no hay saltos.
    [15] Un montón no los detendrá a todos. Escóndete detrás, y luego sal y levanta otro. Aquí no hay saltos.
    [16] Un bicho veloz da dos pasos por turno y nunca mira por dónde va. Ponle uno lento delante.
    [17] Ya puedes empujar: avanza contra los escombros y se moverán una casilla, aplastando al bicho que haya allí.
    [18] Un buen montón en mal lugar. Empújalo adonde van a estar los bichos.
    [19] Dos bichos veloces y aún sin escombros. Deja que su prisa te haga un montón y empújalo adonde lo necesites.
    [20] Siete bichos, un espray y ni una piedra donde esconderte. Necesitarás todos tus trucos, también empujar.
}

trail-bugs-chapter = { $chapter ->
   *[1] Primeros pasos
    [2] Entre escombros
    [3] Cabeza fría
    [4] Rapidez y fuerza
}

trail-bugs-ending = Cae el último bicho y el polvo se posa sobre un tablero en silencio. Llegaste huyendo y te vas con todo el enjambre bailando a tu ritmo.

trail-timmy-title = { $number ->
   *[1] En la hierba alta
    [2] La primera mina
    [3] Pon una bandera
    [4] Dos unos
    [5] Paso estrecho
    [6] Por el borde
    [7] Uno, dos, uno
    [8] Los gemelos
    [9] Lo que queda
    [10] Cuéntalas todas
    [11] De piedra en piedra
    [12] A distancia
    [13] Tan cerca
    [14] Números mayores
    [15] No hay dos sin tres
    [16] Caras amigas
    [17] Nadie se queda atrás
    [18] El mirador
    [19] Equipo de búsqueda
    [20] Todos a casa
}

trail-timmy-idea = { $number ->
   *[1] La salida se oculta en la hierba. Un 0 indica que no hay minas alrededor. Toca las casillas junto a Timmy para buscar en ellas.
    [2] B1 muestra un 1 y solo toca una casilla de hierba, así que C1 es una mina. Rodéala y busca en el resto.
    [3] B1 tiene que ser una mina. Pulsa Bandera y elígela: +2 si hay mina, −1 si no. B2 ya tiene su mina, así que sigue adelante.
    [4] B1 tiene su mina en C1 o C2. La casilla de Timmy muestra un 1 y toca las dos. ¿Qué pasa con C3? Pide una pista si dudas.
    [5] Las minas parecen un muro, pero Timmy es delgado. Cabe entre dos que solo se tocan por una esquina.
    [6] Un 1 en el borde toca pocas casillas. Si el 1 de al lado también las toca todas, sus demás casillas son seguras.
    [7] Solo hay una forma de poner minas junto a un 1, un 2 y un 1 en fila. Encuéntrala: pronto volverás a necesitarla.
    [8] Uno, dos, dos, uno. Cada 2 necesita una mina que el 1 de su lado no pueda tocar.
    [9] Resta a cada número las minas que ya encontraste. Lo que queda puede ser un patrón conocido.
    [10] Cuando los números no digan más, recuerda que este campo solo tiene tres minas.
    [11] Basta una casilla segura. Compara su número con el de al lado y encontrarás la siguiente.
    [12] Dos números no necesitan estar juntos para compartir una mina.
    [13] La salida está cerca, pero demostrar que es segura exige un buen rodeo. Aquí, si adivinas, pierdes.
    [14] Los números mayores comparten minas igual que los unos. Calcula cuántas. Sin adivinar.
    [15] Dos números no siempre bastan. Imagina una mina en una casilla y mira si cuadran los tres. Sin adivinar.
    [16] La salida no se abre hasta que llegues a los dos amigos. Un amigo nunca está sobre una mina, y eso es un indicio.
    [17] Quizá encuentres pronto la salida. Recuerda dónde está y vuelve a buscar a tus amigos.
    [18] Un amigo espera donde ningún número te llevaría. Ve y mira cómo se ve todo desde allí.
    [19] Tres amigos y un solo número para empezar. Visita al más cercano para tener otro.
    [20] Cuatro amigos, ocho minas y todo lo que has aprendido. Llévalos a todos a casa.
}

trail-timmy-chapter = { $chapter ->
   *[1] Al campo
    [2] Patrones
    [3] Hierba espesa
    [4] Al rescate
}

trail-timmy-ending = Timmy cierra la puerta tras de sí, con sus amigos a salvo y hierba en los calcetines. Los llevaste a todos a casa, paso a paso y con cuidado.

trail-wumpus-title = { $number ->
   *[1] Primera sangre
    [2] Vueltas y revueltas
    [3] Ojo con el musgo
    [4] Sueño ligero
    [5] Por detrás
    [6] Dos testigos
    [7] Dos gotas
    [8] De lejos no muerde
    [9] El camino largo
    [10] Sala para uno
    [11] No molestar
    [12] El único pozo
    [13] Dos y no más
    [14] El hilo rojo
    [15] Todo verde
    [16] Fuera de alcance
    [17] Una u otra
    [18] Tres en línea
    [19] Une los puntos
    [20] La última flecha
}

trail-wumpus-idea = { $number ->
   *[1] Toca una sala con aro para caminar. Si hay sangre, el Wumpus está a una o dos salas. Ponte al lado, pulsa Disparar y elige su sala.
    [2] Los túneles se curvan y siguen por el borde opuesto. Las líneas de color muestran adónde lleva cada uno. ¿Te atascas? Usa Pista.
    [3] El musgo indica un pozo al lado. Desde una sala sin musgo ni sangre, todo paso es seguro.
    [4] Un murciélago despierta cuando entras, y la próxima vez te lleva volando. Si fallas tu única flecha, el Wumpus te devora.
    [5] La cueva no tiene pared exterior. Una flecha puede salir por un lado y entrar por el otro.
    [6] Sin musgo, no hay pozo al lado. Sin sangre, no hay Wumpus a una o dos salas. Combina los indicios de dos salas.
    [7] Encontrarás muy poca sangre. Las salas que no tienen te dirán el resto.
    [8] El Wumpus está a una o dos salas de cada gota de sangre. Si una sala queda lejos de alguna gota, no está ahí.
    [9] La sala vecina puede quedar muy lejos. Tu flecha seguirá el túnel por todas sus curvas.
    [10] La sangre deja dos salas sospechosas. Pero el Wumpus nunca duerme en un pozo.
    [11] Un murciélago duerme en una sala que necesitas. Entra: si luego te lleva volando, te dejará donde ya estuviste.
    [12] Esta cueva tiene un solo pozo. Todo el musgo que veas viene de él.
    [13] Solo dos pozos. Si dos salas con musgo no pueden compartir uno, no sobra ninguno. Aquí, si adivinas, pierdes.
    [14] Ningún pozo, y sangre a cada paso. Cada sala nueva descarta un poco más. Sin adivinar.
    [15] Solo tres pozos. Encuentra tres salas con musgo que necesiten cada una el suyo, y no sobrará ninguno. Sin adivinar.
    [16] Esta flecha cruza dos salas, incluso sobre pozos. Pulsa Disparar, elige las salas en orden y repite la última.
    [17] Quizá nunca sepas en cuál de dos salas está el Wumpus. Haz pasar tu flecha por las dos.
    [18] El Wumpus puede estar en tres salas, y tu flecha cruza tres. Busca desde dónde disparar.
    [19] Las salas donde puede estar quedan lejos entre sí. Tu flecha cruza cuatro, y necesitará las cuatro.
    [20] Cuenta los pozos, sigue la sangre y enhebra cinco salas con una flecha. Que sea un buen disparo.
}

trail-wumpus-chapter = { $chapter ->
   *[1] Hacia la oscuridad
    [2] Leer los indicios
    [3] La cueva profunda
    [4] Flechas curvas
}

trail-wumpus-ending = La última flecha dio en el blanco y la cueva está en calma. Sube a la luz del día: has aprendido a ver en la oscuridad.

## The map, and a board at the table

trail-name = La Senda
trail-title = { $game ->
   *[bugs] { trail-bugs-title }
    [timmy] { trail-timmy-title }
    [wumpus] { trail-wumpus-title }
}
trail-idea = { $game ->
   *[bugs] { trail-bugs-idea }
    [timmy] { trail-timmy-idea }
    [wumpus] { trail-wumpus-idea }
}
trail-chapter = { $game ->
   *[bugs] { trail-bugs-chapter }
    [timmy] { trail-timmy-chapter }
    [wumpus] { trail-wumpus-chapter }
}
trail-ending = { $game ->
   *[bugs] { trail-bugs-ending }
    [timmy] { trail-timmy-ending }
    [wumpus] { trail-wumpus-ending }
}
trail-board = Senda { $number }
trail-stone = Tablero { $number }, { $title }: { $state ->
    [won] { stars }
    [open] abierto
   *[shut] aún cerrado
}
trail-no-such-board = La Senda va del tablero 1 al { $most }.
trail-next = Siguiente
trail-try-again = Reintentar
trail-finish = Terminar la Senda
trail-map = Mapa
trail-real-game = Jugar una partida
trail-boast = { name }, la Senda de { $game }: { $title }
trail-skip = Pasar a una partida completa

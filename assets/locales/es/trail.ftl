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
    [21] El primer muro
    [22] Quieto ahí
    [23] Sin prisa
    [24] La vuelta a la manzana
    [25] De dos en dos
    [26] Badén
    [27] A domicilio
    [28] El broche final
    [29] Sala de espera
    [30] El jardín amurallado
}

trail-bugs-idea = { $number ->
   *[1] Toca tu casilla para quedarte y deja que los bichos choquen.
    [2] Los escombros frenan a cualquier bicho. Toca una casilla vecina para cubrirte, y quédate allí.
    [3] ¡No hay salida! El Espray acaba con los bichos de al lado, pero solo una vez.
    [4] Haz que choquen y rocía a los que queden. Usar Pista o Deshacer cuesta dos estrellas.
    [5] ¿Hace falta huir? Mantén pulsada una casilla, incluso la tuya, y mira qué harían los bichos.
    [6] Por una vez, el rincón es lo más seguro. El par es el mínimo de jugadas para ganar.
    [7] Tres bichos y ningún escondite. Dos de ellos tendrán que construirte un refugio.
    [8] Tres bichos pueden chocar en una casilla. Luego deja su montón entre el cuarto y tú.
    [9] Tu espray debe alcanzar a los tres. Guárdalo hasta que estén todos a tu lado.
    [10] El primer choque es una trampa. Cuando estés a cubierto, Esperar pasa los turnos por ti.
    [11] Ve a su encuentro: tu refugio estará en su lado. El Salto es un riesgo innecesario.
    [12] El espray no es solo para emergencias. Aquí hay un bicho que arruina todos los planes.
    [13] No puedes quedarte, pero necesitarás este mismo lugar. Aquí no hay saltos.
    [14] Un paso puede causar dos choques. Aprovecha los escombros. Aquí no hay saltos.
    [15] Escóndete tras el montón, y luego sal y levanta otro. Aquí no hay saltos.
    [16] Un bicho veloz da dos pasos por turno, sin mirar. Ponle uno lento delante.
    [17] ¡Ya puedes empujar! Avanza contra los escombros y aplastarán al bicho de detrás.
    [18] Un buen montón en mal lugar. Empújalo adonde van a estar los bichos.
    [19] Deja que la prisa de los veloces te haga un montón, y empújalo adonde lo necesites.
    [20] Siete bichos, un espray y ningún refugio. Necesitarás todos tus trucos, también empujar.
    [21] Un bicho bloqueado bordea el muro hacia ti. Mantén pulsada una casilla para ver sus rutas.
    [22] Justo detrás de un muro, un bicho se atasca. Déjalo ahí hasta que el otro lo alcance.
    [23] Uno de los dos no va a ninguna parte. Deja que venga el otro.
    [24] Llévalos de paseo.
    [25] Cuatro bichos, dos choques. Los muros pueden provocar ambos.
    [26] Un muro también frena a un bicho veloz.
    [27] Aquí puedes empujar. El montón no sirve de nada donde está.
    [28] La victoria más corta deja el espray para el final.
    [29] Haz esperar a unos mientras te ocupas de los otros.
    [30] Bichos veloces, espray y un empujón. Puedes colarte en diagonal entre dos muros.
}

trail-bugs-chapter = { $chapter ->
   *[1] Primeros pasos
    [2] Entre escombros
    [3] Cabeza fría
    [4] Rapidez y fuerza
    [5] Muros
    [6] El casco antiguo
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
    [21] La X marca el lugar
    [22] Tercera opinión
    [23] Nunca bajo una mina
    [24] Acto de fe
    [25] Un solo letrero
    [26] Tachado
    [27] Un amigo en apuros
    [28] Seis y ni una más
    [29] Todos a una
    [30] La última trampilla
}

trail-timmy-idea = { $number ->
   *[1] La salida se esconde a la derecha del todo, así que toca allí la hierba.
    [2] Un número cuenta las minas que tocan su casilla. Rodea la mina y busca la salida más allá.
    [3] El 1 de Timmy solo toca una casilla de hierba: es una mina. Pulsa Bandera y luego tócala.
    [4] Dos unos pueden compartir mina. Mantén pulsado un 1 y mira qué toca. La Pista cuesta estrellas.
    [5] Barrer recorre la hierba claramente segura. Luego cuélate en diagonal entre dos minas.
    [6] El 1 del borde toca pocas casillas. Si el 1 vecino las toca todas, las demás son seguras.
    [7] Junto a 1, 2, 1, las minas solo caben de una forma. Mantén pulsada la hierba para anotarlas.
    [8] Uno, dos, dos, uno. Cada 2 necesita una mina que el 1 de su lado no pueda tocar.
    [9] Resta a cada número las minas que ya encontraste. ¿Reconoces el patrón que queda?
    [10] Cuando los números no digan más, recuerda que este campo solo tiene tres minas.
    [11] Basta una casilla segura. Compara su número con el de al lado y tendrás la siguiente.
    [12] Dos números no necesitan estar juntos para compartir una mina.
    [13] La salida está cerca, pero demostrarlo lleva tiempo. Aquí, si adivinas, pierdes.
    [14] Los números mayores también comparten minas. Calcula cuántas. Si adivinas, pierdes.
    [15] Imagina una mina en una casilla y mira si cuadran tres números. Si adivinas, pierdes.
    [16] Llega a los dos amigos para abrir la salida. Nunca están sobre una mina, y eso es un indicio.
    [17] Quizá encuentres pronto la salida. Te esperará mientras vuelves por tus amigos.
    [18] Ningún número lo demuestra, pero la casilla de tu amigo es segura. Ve a leer su número.
    [19] Tres amigos y un solo número para empezar. Visita al más cercano para tener otro.
    [20] Cuatro amigos, ocho minas y todo lo que has aprendido. Llévalos a todos a casa.
    [21] La salida está enterrada. Lee los dos letreros y cava. Cuentan pasos, también en diagonal.
    [22] Aquí no bastan dos letreros. Mantén pulsado uno para volver a ver su anillo.
    [23] Esta vez no hay tercer letrero. Pero la trampilla nunca está bajo una mina.
    [24] Cuando los números no distinguen dos casillas, quizá los letreros sí.
    [25] El letrero te da un anillo. Las minas tendrán que hacer el resto.
    [26] Hacen falta dos números para descartar uno de los sitios donde cavar.
    [27] Recoge a tu amigo antes de cavar. Ni amigos ni letreros están sobre minas.
    [28] Seis minas. Lleva la cuenta.
    [29] Dos amigos, dos letreros y una sola palada.
    [30] Ocho minas. Si nada más funciona, haz una suposición y mira si cuadra.
}

trail-timmy-chapter = { $chapter ->
   *[1] Al campo
    [2] Patrones
    [3] Hierba espesa
    [4] Al rescate
    [5] La trampilla enterrada
    [6] Caza del tesoro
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
    [21] Roca maciza
    [22] Cerca y lejos
    [23] Sin escapatoria
    [24] Un pozo, mucho musgo
    [25] El paso estrecho
    [26] A la vuelta de la esquina
    [27] El otro lado
    [28] Tiro con efecto
    [29] Entre dos pozos
    [30] El corazón de la montaña
}

trail-wumpus-idea = { $number ->
   *[1] Toca una sala con aro y busca sangre.
    [2] Los túneles se curvan y cruzan los bordes. Sigue los colores. Una Pista cuesta dos estrellas.
    [3] El musgo indica un pozo al lado. Mantén pulsada una sala para ver qué abarca o poner una nota.
    [4] Si despiertas a un murciélago, la próxima vez te lleva. Y apunta bien: ¡solo hay una flecha!
    [5] La cueva no tiene pared exterior. Una flecha puede salir por un lado y entrar por el otro.
    [6] Sin musgo, no hay pozo al lado. Sin sangre, no hay Wumpus a una o dos salas. Combina dos salas.
    [7] Encontrarás muy poca sangre. Las salas que no tienen te dirán el resto.
    [8] El Wumpus está a una o dos salas de cada gota. Si una sala queda lejos de alguna, no está ahí.
    [9] La sala vecina puede quedar muy lejos. Tu flecha sigue el túnel por todas sus curvas.
    [10] La sangre deja dos salas sospechosas. Pero el Wumpus nunca duerme en un pozo.
    [11] Necesitas la sala del murciélago, así que entra. Este te soltará donde ya estuviste.
    [12] Esta cueva tiene un solo pozo. Todo el musgo que veas viene de él.
    [13] Solo hay dos pozos, y dos salas con musgo necesitan uno cada una. Aquí, si adivinas, pierdes.
    [14] Ningún pozo, y sangre a cada paso. Cada sala descarta algo más. Si adivinas, pierdes.
    [15] Si tres salas con musgo necesitan cada una su pozo, no sobra ninguno. Si adivinas, pierdes.
    [16] Esta flecha cruza dos salas, incluso sobre pozos. Pulsa Disparar, tócalas en orden y lánzala.
    [17] Quizá nunca sepas en cuál de dos salas está el Wumpus. Haz pasar tu flecha por las dos.
    [18] El Wumpus puede estar en tres salas, y tu flecha cruza tres. Busca desde dónde disparar.
    [19] Las salas sospechosas quedan lejos entre sí. Tu flecha cruza cuatro, y las necesitará todas.
    [20] Cuenta los pozos, sigue la sangre y enhebra cinco salas con una flecha. Que sea un buen tiro.
    [21] La roca cierra esta cueva: ningún túnel sale por el borde. Los indicios no cruzan la roca.
    [22] La sangre se extiende hasta dos salas, contadas por donde se puede caminar.
    [23] Hay un solo pozo. Junto a la roca, el musgo deja pocas salas sospechosas.
    [24] Hay un solo pozo, así que todo el musgo que encuentres viene de él.
    [25] Dos pozos. Puedes encontrar salas seguras sin localizar los dos.
    [26] La sangre deja dos salas sospechosas. Una de ellas es un pozo.
    [27] Un pozo, y una roca que obliga a dar un rodeo.
    [28] Aquí tu flecha cruza tres salas y puede girar.
    [29] Cuenta los pozos, y también las salas que hay al rodear la roca.
    [30] Tres pozos y una flecha que cruza dos salas. Cada paso hay que ganárselo.
}

trail-wumpus-chapter = { $chapter ->
   *[1] Hacia la oscuridad
    [2] Leer los indicios
    [3] La cueva profunda
    [4] Flechas curvas
    [5] Grutas
    [6] En lo más hondo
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
trail-finish = Terminar la Senda
trail-map = Mapa
trail-real-game = Jugar una partida
trail-boast = { name }, la Senda de { $game }: { $title }
trail-skip = Pasar a una partida completa
trail-first-move = { $game ->
   *[bugs] Van directos hacia ti.
    [timmy] Su 0 indica que no hay minas al lado.
    [wumpus] Si hay sangre, el Wumpus está a uno o dos pasos. Deduce dónde y dispara desde al lado.
}
trail-wraps = La cueva sigue por el borde opuesto.
trail-flagged = ¡Sí, una mina! Cada 1 ya tiene la suya, así que el resto de la hierba a su lado es seguro.
trail-ready = Ya puedes jugar una partida completa. ¡O sigue por la Senda!
trail-full-game = Partida completa

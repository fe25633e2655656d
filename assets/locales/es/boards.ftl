# Spanish, model-translated from the English catalogue.

## Codes and board files

source-too-long = Eso pasa de 64 KiB: demasiado para un código de partida o un archivo de tablero.
source-empty = No hay nada que abrir: el texto está vacío.
source-not-text = Eso es una imagen, un documento u otro archivo que no es texto sin formato. Escribe el tablero como texto, con * por cada mina y un punto por cada casilla vacía, o guárdalo como archivo de texto o CSV.
code-none = Eso no es un código de partida, un enlace a uno ni un archivo de tablero. Quizá le falte el principio.
code-cut = Este código de partida está cortado. Cópialo entero y reinténtalo.
code-altered = Este código de partida está alterado: su suma de control no coincide.
code-newer = Este código de partida es de una versión más reciente de Misstep. Recarga o actualiza para abrirlo.
code-move-after-end = La jugada { $number } de este código va después del final de la partida.
code-move-refused = La jugada { $number } de este código no es válida. { $refusal }
board-no-name = Ninguna línea nombra el juego. Un archivo de tablero empieza con { $games }.
board-line = Línea { $line }: { $cause }.
board-no-rows = no hay filas tras el nombre del juego
board-second = aquí empieza un segundo tablero. Ábrelos de uno en uno
board-key-twice = { $key } se define dos veces
board-unknown-key = clave desconocida { $name }. Las claves de { $game } son { $keys }
board-number = un número entero de { $least } a { $most }
board-bad-value = { $key } debe ser { $expected }, no { $value }
board-unknown-mark = signo desconocido { $mark }. Los signos de { $game } son { $marks }
board-spaces = aquí los espacios parecen ser casillas vacías. Escribe un punto por cada casilla vacía
board-uneven = filas desiguales. Esta tiene { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
} y la primera, { $width }
board-too-large = el tablero es demasiado grande. El máximo para { $game } es { $largest }
board-lacks = el tablero no tiene { $name } ({ $mark })
board-too-many = { $most ->
    [1] la pieza { $name } ({ $mark }) se repite en { $at }
   *[other] hay más de { $most } { $name } ({ $mark })
}
mark-hero = héroe
file-unreadable = No se pudo leer ese archivo.

## Boards from other programs

posted-unknown = Eso no está en un formato que Misstep lea. Lee un campo minado con * por cada mina, un archivo MBF o RAWVF, una pantalla de robots o un archivo de tablero, que empieza con { $games } en una línea aparte.
posted-needs-import = Ese tablero es de otro programa. Conviértelo en un archivo de tablero con misstep import.
posted-too-large = Ese tablero mide { $width }×{ $height }: es demasiado grande. El máximo para { $game } es { $largest }.
posted-broken-frame = el marco está roto aquí. Cada fila necesita un | bajo cada esquina y todos sus espacios
posted-open-frame = al marco le falta el borde inferior, así que pueden faltar filas. Cópialo entero
posted-spaces = Eso puede leerse de dos formas: los espacios pueden ser casillas vacías o solo separarlas. Escribe un punto por cada casilla vacía.
posted-mine-sign = { $sign } no es un signo de campo minado. Escribe * por cada mina, y un punto o su número en las demás casillas
posted-no-mines = Parece un campo minado, pero no tiene ningún *. Escribe * por cada mina, y un punto o su número en las demás casillas.
posted-wrong-number = { $at } muestra un { $number }, pero su número de minas vecinas es { $mines }
posted-wrong-size = el tamaño indicado es { $one } por { $other }, pero el campo que sigue mide { $found }
posted-wrong-count = el número de minas indicado es { $stated }, pero el campo que sigue tiene { $drawn }
posted-two-fields = una línea en blanco parece empezar aquí otro campo minado. Ábrelos de uno en uno o quita la línea
posted-no-room = En ese campo minado no caben un inicio y una salida.
posted-odd-hex = Parece un campo minado MBF en hexadecimal, pero no todos sus dígitos van en pares.
posted-mbf-header = Parece hexadecimal, pero no empieza como un campo minado MBF: con un ancho, un alto y un número de minas que quepan.
posted-mbf-length = Un campo minado MBF cuyo número de minas es { $mines } ocupa { $wanted } bytes, pero este ocupa { $found }.
posted-mbf-outside = La mina { $number } de este campo minado MBF está en la columna { $column }, fila { $row }, fuera de su campo de { $size }.
posted-mbf-twice = Este campo minado MBF incluye dos veces la mina de { $at }.
posted-minefield = Un campo con { timmy-mines-title }. Se eligió: inicio en { $start }, salida en { $exit }. { $fair ->
    [yes] Así es justo.
   *[no] Ningún inicio lo hace justo, pues todas las casillas tocan una mina.
}
posted-robots = Una pantalla de robots. Bichos: { $robots }. Escombros: { $heaps }. También tienes un espray.
posted-robots-sign = { $sign } no es un signo de robots, que solo lleva @, + y *
posted-robots-players = Una pantalla de robots tiene una sola @, pero esta tiene { $players }.
posted-robots-unframed = Parece una pantalla de robots sin marco, así que no se sabe su tamaño. Copia también el marco.
posted-robots-or-mines = Eso puede leerse de dos formas: robots sin ningún robot (+), o un campo minado con inicio (@).

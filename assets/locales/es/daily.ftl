# Spanish, model-translated from the English catalogue.

daily-about = Tres tableros, iguales para todos. La dificultad sube de lunes a domingo.
daily-no-such-day = Eso no es una fecha. Escribe año, mes y día, como 2026-12-25.
daily-open = { $ended ->
    [yes] Repasar
   *[no] Jugar
}
daily-lost = derrota tras { moves }
daily-moves-and-par = { moves }, par { $par }
daily-countdown = El próximo reto llega en { $hours } h { $minutes } min.
daily-boast = Reto diario de { name }, { $date }: { $stars }/{ $of }★
daily-boast-line = { $sign ->
   *[bugs] 🐞
    [timmy] 🚩
    [wumpus] 🏹
} { $game }: { $result }
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-kept = racha mantenida
daily-month = { $month ->
   *[1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
    [12] Diciembre
} de { $year }
daily-weekday = { $day ->
   *[1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
    [7] dom
}
daily-see-all = Ver los tres tableros
daily-not-yet = Ese reto es de un día que aún no ha llegado.
daily-play = Jugar a { $game }
daily-to-today = Jugar el reto de hoy
daily-past-days = Días anteriores
daily-no-streak = Gana un tablero en su día para empezar una racha.
daily-with-time = { $result }, { $time }

# German, model-translated from the English catalogue.

timmy-title = Timmy sucht den Ausgang
timmy-pitch = Durchs Minenfeld zum versteckten Ausgang.
timmy-exit = Ausgang
timmy-mine = Mine
timmy-flagged-mine = Mine mit Flagge
timmy-friend = Freund
timmy-shut-exit = verschlossener Ausgang
timmy-rescue = Rettung
timmy-rescue-about = Der Ausgang bleibt zu, bis du beide Freunde erreicht hast. Auf ihren Feldern liegt keine Mine.
timmy-friends-waiting = { $friends ->
    [one] { $friends } Freund wartet
   *[other] { $friends } Freunde warten
}
timmy-meter-friends = Freunde
timmy-rescued = { $left ->
    [0] Du hast alle Freunde gerettet, und der Ausgang ist offen.
   *[other] Gerettet! Noch { $left } zu retten.
}
timmy-found-shut = Du hast den Ausgang gefunden, aber er bleibt zu, bis alle Freunde gerettet sind.
timmy-friends-at = Noch zu retten: { $cells }.
timmy-exit-at = Ausgang: { $at }.
timmy-to-friend = Auf { $at } wartet ein Freund, also liegt dort keine Mine.
timmy-to-exit = Alle Freunde sind gerettet, also ist der Ausgang auf { $at } offen.
timmy-flag = Flagge
timmy-sweep = Absuchen
timmy-sweep-about = Alle Felder neben einer 0 absuchen
timmy-aim = Wähle das Feld, in dem du eine Mine vermutest.
timmy-meter-mines = Minen
timmy-meter-flags = Flaggen
timmy-mines-label = Minen, 1 bis 25
timmy-mines-about = eine eigene Zahl von Minen, von 1 bis 25
timmy-mines-title = { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
}
timmy-no-such-move = Timmy kann nur gehen, Flaggen setzen oder graben.
timmy-off-field = Das liegt außerhalb des Minenfelds.
timmy-flagged-in-way = Das ist eine Mine mit Flagge.
timmy-no-flags = Keine Flaggen mehr übrig.
timmy-already-known = Dieses Feld ist schon bekannt.
timmy-nothing-to-sweep = Kein erreichbares verdecktes Feld liegt neben einer 0.
timmy-situation = { $at }: { $contents }.
timmy-flagged-at = Flaggen: { $cells }.
timmy-stuck = Minen versperren jeden Weg, der Ausgang ist unerreichbar.
timmy-flag-showed = Eine Flagge hat gezeigt, dass { $at } sicher ist. Dort könnte der Ausgang sein.
timmy-best-bet = Kein erreichbares Feld ist garantiert sicher. Die beste Chance bietet { $goal }: zu { $chance } sicher.
timmy-odds-unknown = Es gibt zu viele Verteilungen, um das Risiko für { $goal } zu berechnen.
timmy-flag-tests = Eine Flagge prüft es ohne Risiko.
timmy-no-flag-to-test = Zum Prüfen ist keine Flagge mehr übrig.
timmy-mines-at = { $mines ->
    [1] eine Mine auf { $mines }
   *[other] Minen auf { $mines }
}
timmy-suppose = Angenommen, { $cells } { $mine ->
    [yes] { $cells ->
        [1] wäre eine Mine.
       *[other] wären Minen.
    }
   *[no] { $cells ->
        [1] wäre sicher.
       *[other] wären sicher.
    }
}
timmy-conclusion = { $mine ->
    [yes] also ist { $goal } eine Mine
   *[no] also ist { $goal } sicher
}
timmy-so-safe = { $grounds }, also { $cells ->
    [1] ist { $cells } sicher.
   *[other] sind { $cells } sicher.
}
timmy-so-mines = { $grounds }, also { $cells ->
    [1] ist { $cells } eine Mine.
   *[other] sind { $cells } Minen.
}
timmy-all-found = { $mines ->
    [1] Die einzige Mine ist gefunden
   *[other] Alle { $mines } Minen sind gefunden
}
timmy-just-enough = { $number ->
    [one] { $at } zeigt { $number } und hat nur { $number } Feld, auf dem eine Mine liegen kann
   *[other] { $at } zeigt { $number } und hat nur { $number } Felder, auf denen Minen liegen können
}
timmy-shows-zero = { $at } zeigt 0
timmy-touches = { $at } zeigt { $number } und berührt die { $mines ->
    [1] Mine auf { $mines }
   *[other] Minen auf { $mines }
}
timmy-more-mines = { $mines ->
    [one] { $mines } weitere Mine
   *[other] { $mines } weitere Minen
}
timmy-needs = { $at } braucht { $mines }
timmy-takes-no-more = { $wants } und erlaubt sonst keine
timmy-puts-there = { $wants }, davon mindestens { $mines } in diesen Bereichen
timmy-allows-only = { $wants }, aber { $other } erlaubt auf { $shared } insgesamt nur { $taken }
timmy-must-have = { $wants }, und { $other } verlangt auf { $shared } insgesamt schon { $taken }
timmy-too-many = Aber { $broken } zeigt { $number } und würde dann { timmy-mines-at } berühren, { timmy-conclusion }.
timmy-too-few = Aber { $broken } zeigt { $number } und hätte dann zu wenige Felder übrig, { timmy-conclusion }.
timmy-mines-left = { $mines ->
    [one] Es fehlt noch { $mines } Mine.
   *[other] Es fehlen noch { $mines } Minen.
}
timmy-group-needs = { $at } braucht { timmy-mines-title } im Bereich { $cells }.
timmy-group-allows = { $at } erlaubt nur { timmy-mines-title } im Bereich { $cells }.
timmy-none-over = Damit bleibt keine übrig
timmy-cells-over = { $rest ->
    [one] Es bleibt { $rest } Mine und nur { $rest } Feld dafür
   *[other] Es bleiben { $rest } Minen und nur { $rest } Felder dafür
}

timmy-solid = durchgezogene { $number }
timmy-dashed = gestrichelte { $number }
timmy-step-has-all = { $number ->
    [0] Die { $clue } berührt keine Mine, also sind alle Felder ringsum sicher.
    [1] Die { $clue } berührt ihre Mine schon, also sind ihre anderen Felder sicher.
   *[other] Die { $clue } berührt schon alle ihre Minen, also sind ihre anderen Felder sicher.
}
timmy-step-just-enough = { $number ->
    [1] Die { $clue } hat nur noch ein Feld für ihre Mine.
   *[other] Die { $clue } hat gerade noch genug Felder für ihre Minen.
}
timmy-step-each-has-all = Jede dieser Zahlen berührt schon alle ihre Minen, also sind ihre anderen Felder sicher.
timmy-step-each-just-enough = Jede dieser Zahlen hat gerade noch genug Felder für ihre Minen.
timmy-step-each-settled = Jede Zahl klärt ihre übrigen Felder allein: Entweder sind alle vermint oder alle sicher.
timmy-step-mines-then-safe = { $number ->
    [1] Die { $other } hat nur ein Feld für ihre Mine. Damit ist die { $clue } voll und der Rest sicher.
   *[other] Die { $other } hat gerade genug Felder für ihre Minen. Damit ist die { $clue } voll und der Rest sicher.
}
timmy-step-several-mines-then-safe = Andere Zahlen verraten diese Minen. Mehr braucht die { $clue } nicht, also ist der Rest sicher.
timmy-step-safe-then-mines = { $number ->
    [0] Rund um die { $other } ist alles sicher. Die { $clue } braucht Minen auf allen übrigen Feldern.
   *[other] Die { $other } ist voll, ihr Rest ist sicher. Die { $clue } braucht Minen auf allen übrigen Feldern.
}
timmy-step-several-safe-then-mines = Laut anderen Zahlen sind diese Felder sicher. Alle übrigen Felder um die { $clue } sind Minen.
timmy-step-inside-safe = Die { $first } braucht { $mines } im gemeinsamen Bereich. Damit ist die { $second } voll und der Rest sicher.
timmy-step-pair-mines = Die { $first } erlaubt nur { $mines } im gemeinsamen Bereich. Die { $second } braucht außerhalb noch { $outside }.
timmy-step-overlap-safe = Die { $first } fasst auf ihren eigenen Feldern nur { $mines }. { $taken ->
    [1] Die letzte füllt
   *[other] Die letzten { $taken } füllen
} die { $second }.
timmy-step-overlap-both = Die { $first } braucht Minen auf allen eigenen Feldern und { $taken } im gemeinsamen Bereich. Das füllt die { $second }.
timmy-step-others-fill = Die anderen Zahlen brauchen { timmy-mines-title } rund um die { $clue }. Damit ist sie voll und der Rest sicher.
timmy-step-others-overflow = Die anderen Zahlen brauchen zusammen mehr, als die { $clue } erlaubt: { timmy-mines-title }. Der Rest liegt außerhalb.
timmy-step-others-allow = Die anderen Zahlen erlauben nur { timmy-mines-title } im gemeinsamen Bereich. Die { $clue } braucht außerhalb noch { $outside }.
timmy-step-fills-others = Die { $clue } braucht { timmy-mines-title } im gemeinsamen Bereich. Damit sind die anderen voll, und der Rest ist sicher.
timmy-step-suppose-mine = Angenommen, hier liegt eine Mine: Dann bekommt die { $clue } zu { $too_many ->
    [yes] viele
   *[no] wenige
} Minen. Also ist das Feld sicher.
timmy-step-suppose-safe = Angenommen, dieses Feld ist sicher: Dann bekommt die { $clue } zu { $too_many ->
    [yes] viele
   *[no] wenige
} Minen. Also liegt hier eine.
timmy-step-all-found = { $grounds }, also sind alle anderen Felder sicher.
timmy-step-none-over = { timmy-mines-left } { $groups ->
    [1] Diese Gruppe braucht
   *[other] Diese Gruppen brauchen
} { $mines }, also sind alle anderen Felder sicher.
timmy-step-only-mines = { $mines ->
    [one] Es fehlt noch { $mines } Mine, und dafür bleibt nur { $mines } Feld.
   *[other] Es fehlen noch { $mines } Minen, und dafür bleiben nur { $mines } Felder.
}
timmy-step-mines-over = { timmy-mines-left } { $groups ->
    [1] Diese Gruppe fasst
   *[other] Diese Gruppen fassen
} nur { $held }, also { $rest ->
    [1] bleibt eine für das einzige andere Feld.
   *[other] bleiben { $rest } für die { $rest } anderen Felder.
}

timmy-unflagged = { $mines ->
    [one] { $mines } Mine ohne Flagge
   *[other] { $mines } Minen ohne Flagge
}
timmy-total-near = Es gibt noch { timmy-unflagged }. Mit einer Mine auf { $goal } ginge die Rechnung für { $numbers } nicht auf, also ist { $goal } sicher.
timmy-total-far = Es gibt noch { timmy-unflagged }, und mit weniger geht die Rechnung für { $numbers } nicht auf. Keine bleibt übrig, also ist { $goal } sicher.
timmy-total-mine = Es gibt noch { timmy-unflagged }. Ohne Mine auf { $goal } passt keine Verteilung { $numbers ->
    [0] ins Minenfeld
   *[other] zu { $numbers }
}.
timmy-why-known = { $at } hat sich schon als sicher erwiesen.
timmy-why-flagged = Eine Flagge hat gezeigt, dass { $at } eine Mine ist.
timmy-why-unproved = { $at } hat ein Risiko von { $risk }. Die blassen Symbole zeigen eine Verteilung, die zu allen Zahlen passt: { timmy-mines-at }.
timmy-strict-limit = Im strengen Spiel misst das Minenfeld höchstens { $largest }
timmy-pencil-mine = Mine
timmy-help-you = Tippe auf ein Feld, und Timmy geht hin, auch wenn es weiter weg ist. Mit „Absuchen“ betritt er alle Felder neben einer 0.
timmy-help-mine = Eine Zahl zeigt, wie viele Minen auf den acht Feldern ringsum liegen.
timmy-help-flag = Eine Flagge prüft ein Feld ohne Risiko: +2 bei einer Mine, sonst −1. Drück „Flagge“ und wähle das Feld, oder nimm die rechte Maustaste. Timmy geht selbst hin.
timmy-help-exit = Der Ausgang liegt unter einem Grasfeld. Jedes neue Feld bringt 1 Punkt, der Ausgang 10 weitere.
timmy-buried = Vergrabene Luke
timmy-buried-about = Der Ausgang liegt unter der Erde, aber nie unter einer Mine. Wegweiser zeigen, wie viele Schritte er entfernt ist. Du kannst nur einmal graben.
timmy-dig = Graben
timmy-the-dig = das Graben
timmy-signpost = Wegweiser
timmy-signposts = Wegweiser
timmy-nothing-buried = In diesem Minenfeld ist nichts vergraben.
timmy-paved-over = Dieses Feld ist gepflastert, hier liegt die Luke nicht.
timmy-friends-first = Hol deine Freunde, bevor du gräbst.
timmy-sign-says = Laut Wegweiser ist die Luke { steps } entfernt.
timmy-mines-to-find = { $mines ->
    [one] noch { $mines } Mine
   *[other] noch { $mines } Minen
}
timmy-read-sign-at = Der Wegweiser auf { $at } sagt: { steps }.
timmy-unread-sign-at = Der Wegweiser auf { $at } ist noch ungelesen.
timmy-to-signpost = Auf { $at } steht ein Wegweiser, also liegt dort keine Mine.
timmy-best-dig = Nichts in Reichweite ist sicher. Am besten gräbst du auf { $site }: Das stimmt zu { $chance }.
timmy-hatch-by-counting = Auf jedem anderen Feld, das die Wegweiser zulassen, liegt eine Mine. Also ist die Luke auf { $hatch }.
timmy-hatch-needs-room = { $mine ->
    [yes] Wäre { $goal } sicher
   *[no] Wäre { $goal } eine Mine
}, lägen Minen auf allen Feldern, die laut Wegweisern für die Luke infrage kommen.
timmy-step-rings = { $rings ->
    [0] Nur ein Feld ist nicht gepflastert
    [1] Der Ring des Wegweisers hat nur ein Feld ohne Pflaster
   *[other] Jeder Wegweiser ergibt einen Ring. Nur ein Feld liegt auf allen
}, also ist dort die Luke.
timmy-rings = Nur { $hatch } ist so weit von { $posts } entfernt, wie die Wegweiser sagen. Also ist dort die Luke.
timmy-step-mined-site = { $rings ->
    [0] { $sites } Felder sind ohne Pflaster
    [1] Der Ring hat { $sites } Felder
   *[other] Die Ringe teilen sich { $sites } Felder
}. Die Luke liegt nie unter einer Mine, also bleibt nur eines.
timmy-mined-site = Die Wegweiser auf { $posts } lassen { $sites } zu. Minen schließen { $mined } aus, also ist die Luke auf { $hatch }.
timmy-why-dig-unproved = Hier zu graben geht zu { $risk } schief. Die Luke könnte auf { $site } liegen.
timmy-off-ring = Der Wegweiser auf { $post } sagt { steps }, aber bis { $at } sind es { $actual }.
timmy-rescued-all = Du hast alle Freunde gerettet. Jetzt kannst du graben.

## Die Leiste

number = Zahl
combinations = Kombinationen
panel-empty = Tippe auf ein Feld, dann auf eine Zahl.
panel-one-square = Tippe auf eine Zahl, um sie einzutragen, oder halte sie für eine Notiz.
panel-notes = Tippe auf eine Zahl, um sie zu notieren, und noch einmal, um sie zu entfernen.
panel-colour = Wähle Felder, dann eine Farbe. Löschen nimmt sie weg.
panel-several = { $count } Felder sind gewählt. Eine Zahl wird in jedem zur Notiz.
paused-title = Pause
paused-advice = Die Uhr steht. Tippe auf das Brett, um den Deckel zu heben.

## Warum ein Käfig rot ist

red-repeat = Die { $value } steht doppelt, und dieser Käfig erlaubt das nicht.
red-single = In dieses Feld gehört die { $target }, nicht die { $value }.
red-no-sign = Kein Rechenzeichen macht aus { $numbers } die { $target }.
red-by-zero = Durch 0 lässt sich nichts teilen.
red-remainder = { $worked } geht nicht auf.
red-far-too-much = { $worked } ist weit weg von { $target }.
red-misses = { $worked } ergibt { $result }, nicht { $target }.
red-zero = Mit einer 0 kommt nie { $target } heraus.
red-no-factor = { $target } ist nicht durch { $factor } teilbar.
red-passed = { $sum } ist schon mehr als { $target }.
red-no-way-back = { $sum } ist zu viel, um noch auf { $target } zu kommen.
red-so-far =
    { $count ->
        [one] { $result }
       *[other] { $worked } = { $result }
    }

## Das Ergebnis

badge-best = Neue Bestzeit, um { $lead }
badge-streak =
    { $days ->
        [one] Tag 1 deiner Serie
       *[other] { $days } Tage in Folge
    }
next-level-earned = { $count } in Folge ohne Tipp.
next-level = { $level } probieren

## Eckzahlen

corner = Ecke
corner-marks = Eckzahlen
corner-number = Eckzahl { $value }
panel-corner = Wähle die Felder, in die eine Zahl passen könnte, und tippe dann auf sie.
spoken-corners =
    { $count ->
        [one] Eckzahl { $marks }.
       *[other] Eckzahlen { $marks }.
    }
help-corner-text = Eine Eckzahl sagt: „Die 1 steht in einem dieser Felder.“ Wähle die Felder, schalte „Ecke“ ein und tippe auf die Zahl. Eckzahlen sind nur für dich: Prüfen, Tipps und die Werkbank lesen sie nie. Sie werden aufgeräumt wie Notizen. Löschen nimmt sie weg, sobald ein Feld keine Notizen mehr hat, oder zuerst, wenn „Ecke“ an ist. Auf einem kleinen Brett stehen die Eckzahlen im Menü.

## Eigene Käfige

kept-too-many = Ein Brett hat Platz für { $most } eigene Käfige. Entferne einen, um einen weiteren zu behalten.
kept-line = Dein Käfig: { $sum }
spoken-plus = Hat ein Plus.
spoken-minus = Hat ein Minus.
spoken-kept-sum =
    Dein Käfig, { $total } in { $added }: { $status ->
        [green] gelöst
        [red] verletzt
       *[plain] offen
    }.
spoken-kept-difference =
    Dein Käfig, { $added }, minus { $subtracted }, ergibt { $total }: { $status ->
        [green] gelöst
        [red] verletzt
       *[plain] offen
    }.
help-kept = Eigene Käfige
help-kept-text = Kennt die Werkbank die Summe einiger Felder, zeichnet „Behalten“ sie als deinen eigenen Käfig, mit der Summe auf einem Schild. Besteht er aus Teilen, tragen sie denselben Buchstaben: „a 15“ und „+a“ ergeben zusammen 15. Bei einer Differenz sind die Felder, die abgezogen werden, gestrichelt und mit „−a“ markiert. Ist er voll, verblasst er, wenn er stimmt, und wird sonst rot, mit einem !. Für seine Kombinationen, oder um ihn zu entfernen, tippe eines seiner Felder an und dann seine Summe unter dem Brett, oder halte das Feld ein zweites Mal. Ein Brett hat Platz für 24.

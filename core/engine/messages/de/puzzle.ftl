## Names. They have no article, so that they fit any case: "in Zeile 2", "Zeile 2 hat".

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
level-name =
    { $level ->
        [gentle] Leicht
        [medium] Mittel
        [hard] Schwer
       *[expert] Experte
    }
square-name = Zeile { $row }, Spalte { $column }
house-row = Zeile { $number }
house-column = Spalte { $number }
house-box = Block { $number }
house-region = Gebiet { $number }
house-diagonal-down = Diagonale „abwärts“
house-diagonal-up = Diagonale „aufwärts“
house-tenth-box = Block Zehn
house-in-grid = { $house } von Gitter { $grid }
move-knight = Springerzug
move-king = Königszug

## Malformed puzzles

malformed-too-long = Das ist länger als 1 MB, die Grenze für ein Rätsel.
malformed-json = Dieses JSON ist kein Rätsel: { $cause }.
malformed-format = Dieses Rätsel hat Format { $format }, diese Version liest die Formate 1 bis { $newest }.
malformed-values = Ein Rätsel braucht 3 bis { $most } verschiedene Werte von −99 bis 99.
malformed-grids = Ein Rätsel hat ein bis fünf verschiedene Gitter innerhalb von 21 mal 21 Feldern.
malformed-boxes = Ein Block muss { $width } Felder haben, eines für jeden Wert.
malformed-tenth-box = Block Zehn braucht ein einzelnes 9-mal-9-Gitter mit 3-mal-3-Blöcken.
malformed-square = „{ $name }“ ist kein Feld. Schreibe es wie r1c1.
malformed-off-tray = { $at } liegt außerhalb des Bretts.
malformed-value = Die { $value } bei { $at } gehört nicht zu den Werten des Rätsels.
malformed-given-twice = für { $at } sind zwei Zahlen vorgegeben
malformed-no-squares = Ein Käfig oder Hinweis hat keine Felder.
malformed-cage-repeats = Ein Rätsel mit Käfigen muss mit cage_repeats angeben, ob sich Zahlen darin wiederholen dürfen.
malformed-overlap = { $at } liegt doppelt in einem Käfig.
malformed-pieces = Der Käfig bei { $at } hängt nicht zusammen. Das braucht Format 2.
malformed-sign = Der Käfig bei { $at } hat mehrere Felder, aber kein Rechenzeichen.
malformed-target = Die Zielzahl bei { $at } liegt jenseits von ±10¹⁵.
malformed-hidden-signs = Für hide_signs müssen alle Käfige dasselbe Rechenzeichen haben.
malformed-clue-count = Ein Rätsel darf { $clues } Hinweise haben, jeden auf höchstens { $squares } Feldern.
malformed-clue-shape = Der Hinweis „{ $clue }“ bei { $at } braucht { $shape }.
malformed-clue-squares = Der Hinweis bei { $at } liegt auf Feldern, die er nicht verbinden kann.
malformed-clue-values = Der Hinweis bei { $at } hat die falsche Anzahl Werte: Ein Viererkreis nennt einen bis vier, andere Hinweise keinen.
malformed-all-shown = all_shown gilt nur für { $kinds } und nicht zusammen mit Block Zehn.
malformed-needs-format-2 = Dieses Rätsel nennt Format 1, verwendet aber etwas, das es nur in Format 2 gibt. Schreibe "format": 2.
malformed-regions = Ein Chaos-Rätsel braucht { $width } Gebiete aus je { $width } Feldern.
malformed-regions-overlap = { $at } liegt doppelt in einem Gebiet.
malformed-regions-and-boxes = Gebiete ersetzen die Blöcke, deshalb kann ein Rätsel nicht beides haben.
malformed-one-grid-only = Gebiete und Diagonalen brauchen ein einzelnes Gitter.
malformed-target-missing = Der Käfig oder Hinweis bei { $at } braucht eine Zielzahl.
malformed-target-unused = Der Hinweis bei { $at } hat eine Zielzahl, aber seine Art kennt keine.
shape-square = genau ein Feld
shape-edge = zwei Felder mit gemeinsamer Kante
shape-corner = vier Felder um eine Ecke
shape-line = mindestens zwei Felder, von denen jedes das nächste berührt
shape-line-once = mindestens zwei verschiedene Felder, von denen jedes das nächste berührt
shape-diagonal = alle Felder einer Diagonale, der Reihe nach von Rand zu Rand

date-name = { $day }. { month-name }
month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

colour-name =
    { $colour ->
        [1] Blau
        [2] Orange
        [3] Türkis
        [4] Rosa
        [5] Lila
       *[6] Grau
    }

wrong-total = Die Summen ergeben { $found }, sollten aber { $wanted } ergeben.

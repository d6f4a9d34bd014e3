## Names. Cages and houses have no article, so that they fit any case. Clues stand in quotation marks for that reason.

hint-look = Sieh dir { $place } an.
hint-at = { $what } bei { $square }
hint-between = { $what } zwischen { $squares }
hint-in = { $values } in { $place }
hint-marked-squares = die Felder mit blauem Punkt
hint-count =
    { $count ->
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
hint-edge = die Kante zwischen { $first } und { $second }
hint-cage = Käfig { $label }
hint-cage-no-target = Käfig „ohne Zielzahl“
hint-clue = Markierung „{ $name }“
hint-unmarked-edge = Markierung „freie Kante“
hint-in-tenth-box = { $what } in { house-tenth-box }
hint-rows = Zeilen { $numbers }
hint-columns = Spalten { $numbers }
hint-boxes = Block { $numbers }
hint-regions = Gebiet { $numbers }
hint-shared-boxes = die { $count } markierten Blöcke
# These follow "in".
hint-shared = { $kinds }
hint-shared-row = Zeile
hint-shared-column = Spalte
hint-shared-box = Block
hint-shared-region = Gebiet
hint-shared-diagonal = Diagonale
hint-shared-tenth-box = { house-tenth-box }
hint-shared-cage = Käfig
hint-shared-move = { $moves }-Reichweite

## Parts of several reasons

hint-mapped = { CAPITAL($what) } aus { $house } gilt auch in { house-tenth-box }. { $reason }
hint-text = { $text }
hint-sentences = { $first } { $second }
hint-lines =
    { $first }
    { $second }
hint-clauses = { $first } und { $last }
hint-titled = { $title }. { $reason }
# These follow "Also", "Dann" or the like, so the verb comes first.
hint-so-first =
    { $how ->
        [must] { $count ->
            [one] muss
           *[other] müssen
        } { $squares } eine
       *[other] { $count ->
            [one] kann
           *[other] können
        } { $squares } { $how ->
            [only] nur
           *[not] keine
        }
    } { $values } sein
hint-so-further =
    { $squares } { $how ->
        [not] keine
       *[only] nur
    } { $values }
hint-so-struck = verlieren { $squares } die durchgestrichenen Notizen
hint-needs =
    { $cage } ist { $op ->
        [multiply] ein Produkt
       *[add] eine Summe
    } aus { $count } Zahlen.
hint-still-needs =
    { $cage } braucht noch { $op ->
        [multiply] das Produkt { $needed }
       *[add] die Summe { $needed }
    } aus { $squares ->
        [one] dem letzten Feld
       *[other] { $count } leeren Feldern
    }.

## Gentle

hint-single-cage = { $square } ist ein Käfig für sich und enthält deshalb seine Zielzahl { $value }.
hint-cage-holds = { $cage } hat schon { $values }.
hint-cage-nearly-full = { $cage } hat noch ein leeres Feld.
hint-last-square = { $so_far } Für die Zielzahl { $target } muss das letzte Feld { $square } eine { $values } sein.
hint-last-square-only =
    { $so_far } Also muss das letzte Feld { $square } eine { $value } sein:
    { $sum }
hint-last-square-taken = { $choice } Schon vergeben in { $places }: { $others }. Also ist es die { $value }.
hint-last-square-notes = { $choice } Davon ist dort nur noch die { $value } möglich.
hint-last-in-house = { $house } hat noch ein leeres Feld, und es fehlt nur die { $value }.
hint-naked-single = { $square } kann keine { $taken } sein: in { $places } schon vergeben. Nur die { $value } bleibt übrig.
hint-naked-single-struck = In { $square } ist nur eine Notiz übrig, also ist es die { $value }.
hint-naked-single-both = { $square } kann keine { $taken } sein: in { $places } schon vergeben. Die Notizen schließen { $struck } aus, also bleibt nur die { $value }.
hint-circled =
    { $count ->
        [one] die eingekreiste { $value }
       *[other] die eingekreisten { $value }en
    }
hint-hidden-single =
    { $house } braucht noch eine { $value }. { CAPITAL($blockers) } { $count ->
        [one] sperrt
       *[other] sperren
    } alle leeren Felder bis auf eines, also steht sie in { $square }.
hint-hidden-single-notes = { $house } braucht noch eine { $value }. Wie die Notizen zeigen, passt sie dort nur in ein Feld: { $square }.
hint-factors = { $needs } Da { $needed } nicht durch { $values } teilbar ist, kann dort kein leeres Feld eine { $values } sein.
hint-bounds =
    { $others ->
        [one] Jedes der beiden Felder ergibt
       *[other] Je { $count } davon ergeben
    } { $side ->
        [high] mindestens { $limit }, also kann keines größer als { $bound } sein.
       *[low] höchstens { $limit }, also kann keines kleiner als { $bound } sein.
    }
hint-combinations = Also kann dort kein leeres Feld eine { $values } sein.
hint-partners = In { $cage } braucht jede Zahl einen Partner. { $lacks } Also { $conclusion }.
hint-partner-lacking = Für { $values } in { $square } wäre das { $partners }, was nicht in { $other } passt.

## Clues. Each reason opens with the clue's own reminder, so the rest names no kind of clue.

hint-reminded = { $reminder } { $rest }
hint-unmarked = Zwischen diesen Zahlen steht kein { $marks }: { CAPITAL($clauses) }. { $rest }
hint-so = Also { $conclusion }.
hint-is = { $square } ist { $values }
hint-neighbour = { $facts }, deshalb { $conclusion }.
hint-no-partner = Manche Zahlen haben dafür keinen Partner, deshalb { $conclusion }.
hint-rising =
    { $other } ist { $bound ->
        [floor] mindestens { $value }
        [ceiling] höchstens { $value }
       *[exact] eine { $value }
    }, und von dort { $side ->
        [floor] zur Spitze geht jeder Schritt aufwärts
       *[ceiling] zurück zur Kugel geht jeder Schritt abwärts
    }. Deshalb { $conclusion }.
hint-includes-needs =
    Hier fehlt noch { $times ->
        [one] die { $value }
       *[other] { $count }mal die { $value }
    }.
hint-includes-full =
    Noch offen: { $values }. Dafür { $count ->
        [one] kommt
       *[other] kommen
    } nur { $squares } infrage, also kann dort nichts anderes stehen.
hint-clue-home =
    { $needs } Dafür { $times ->
        [one] kommt
       *[other] kommen
    } nur { $squares } infrage, also muss { $square } eine { $value } sein.
hint-clue-claim = { $needs } Jeder Platz dafür liegt in { $houses }, also kann dort kein anderes Feld eine { $value } sein.
hint-clue-watched = { $needs } Wo sie auch steht, sperrt sie { $squares }. Dort entfällt die { $value }.
hint-run = Diese hat { $length } Felder und kann nur bei { $starts } beginnen. Das schließt auf der Linie { $values } aus.
hint-run-repeat = Darin wiederholt sich keine Zahl, und diese hat schon { $values }.
hint-run-needs = Jede Folge, die hier passt, enthält die { $value }.
hint-sum-here = Hier heißt das

## Medium and hard

hint-box-line =
    In { $house } { $count ->
        [one] passt die
       *[other] passen
    } { $values } nur in { $squares }, also innerhalb von { $other }. Im Rest von { $other } ist dafür kein Platz.
hint-common-peer =
    { $house } hat die { $value } in { $positions }. { $squares } { $count ->
        [one] sieht
       *[other] sehen
    } jedes dieser Felder, also { $conclusion }.
hint-law =
    { $lines } { $regions ->
        [one] enthält dieselben Zahlen wie das Gebiet, das sie fast ausfüllt
       *[other] enthalten dieselben Zahlen wie die { $regions } Gebiete, die sie fast ausfüllen
    }. Also { $count ->
        [one] gleicht das übrige Feld { $inside } dem herausragenden
       *[other] gleichen die übrigen Felder { $inside } den herausragenden
    } { $outside }. { $rest }
hint-law-lacks = In { $others } passt keine { $values }, deshalb { $conclusion }.
hint-law-has = { $others } enthalten eine { $value }, und auf der anderen Seite passt sie nur in { $square }.
hint-naked-subset = { $squares } können nur { $values } sein und verbrauchen diese Zahlen zusammen. Also passen sie in { $houses } in kein anderes Feld.
hint-hidden-subset = In { $house } passen { $values } nur in { $squares }. Sie füllen diese Felder, also kann dort nichts anderes stehen.
hint-cage-claim =
    Das bringt stets { $claimed }. Also { $count ->
        [one] passt diese Zahl
       *[other] passen diese Zahlen
    } dort in kein anderes Feld.

## Totals of rows, columns and boxes

hint-total =
    { CAPITAL($region) } { $op ->
        [multiply] hat das Produkt { $whole }
       *[add] { $houses ->
            [one] hat die Summe { $whole }
           *[other] haben die Summe { $houses } × { $each } = { $whole }
        }
    }.
hint-total-always =
    Alle seine Zahlen haben also { $op ->
        [multiply] das Produkt
       *[add] die Summe
    } { $amount }.
hint-blue-cages =
    { $count ->
        [one] der blaue Käfig
       *[other] die blauen Käfige
    }
hint-circled-numbers =
    { $count ->
        [one] die eingekreiste Zahl
       *[other] die eingekreisten Zahlen
    }
hint-total-part =
    { CAPITAL($name) }{ $part ->
        [inside] { " " }darin
        [outside] { " " }außerhalb
       *[cages] { "" }
    } { $count ->
        [one] { $part ->
            [cages] ergibt
           *[other] ist
        } { $amount }.
       *[other] ergeben
    }
hint-left-over =
    { $squares } { $count ->
        [one] bleibt
       *[other] bleiben
    } übrig:
hint-sticks-out =
    { $squares } { $count ->
        [one] ragt
       *[other] ragen
    } heraus:
hint-left-and-out =
    { $inside } { $innies ->
        [one] bleibt
       *[other] bleiben
    } übrig, und { $outside } { $outies ->
        [one] ragt
       *[other] ragen
    } heraus:

## Wrong numbers

hint-wrong-twice = Die { $value } ist in { $shared } schon vergeben: Sie steht in { $square }.
hint-wrong-lead = Mit der { $value } dort
hint-wrong-broken = So wie die Zahlen standen, ging { $rule } nicht auf, und mit der { $value } dort lässt sich das Brett nicht lösen.

## Rows of combinations in plain text. A screen draws the combinations as chips, with the bare remark after them.

hint-row = { $combinations }.
hint-row-remarked = Bei { $combinations }: { $remark }.
hint-row-struck = Nicht { $combinations }: { $remark }.

## The first line of a table. A row ends its sentence.

hint-table-only-named = Für { $group } geht nur { $row }
hint-table-only = Das geht nur mit { $row }
hint-table-leaves = Es bleibt { $row }
hint-table-lacks-named = In kein leeres Feld von { $group } passt { $values }.
hint-table-lacks = In keines dieser Felder passt { $values }.
hint-table-try-named =
    Prüf für { $group } die Kombinationen{ $focused ->
        [0] { "" }
       *[other] { " " }mit { $values }
    }:
hint-table-try =
    Prüf die Kombinationen{ $focused ->
        [0] { "" }
       *[other] { " " }mit { $values }
    }:
hint-table-try-others =
    Prüf die übrigen Kombinationen{ $focused ->
        [0] { "" }
       *[other] { " " }mit { $values }
    }:

## Remarks on a row, which may have one combination or several.

hint-misfit-missing = { $values } passt in kein Feld
hint-misfit-square = nichts davon passt in { $square }
hint-misfit-squares = für { $squares } bliebe nur { $values }
hint-misfit-numbers = { $values } passen nur in { $squares }
hint-misfit-repeat = die { $value }en würden einander sehen
hint-misfit-order = keine Reihenfolge passt zu den Notizen
hint-order-any = noch möglich
hint-order-squares =
    { $squares } { $count ->
        [one] braucht die
       *[other] brauchen
    } { $values }
hint-order-numbers = Platz für { $values } ist nur in { $squares }
hint-order-repeats = die { $value }en müssen in { $squares } stehen
hint-order-one-repeat = eine { $value } muss in { $squares } stehen
hint-order-tried = mit { $tried } gilt: { $failure }
hint-fails-because = { $order }, und { $failure }
hint-fails-none = { $house } bekommt keine { $values }
hint-fails-few = { $house } bekommt zu wenige der Zahlen { $values }
hint-fails-any = das bringt { $values } in { $house }
hint-fails-both = das bringt { $values } zugleich in { $house }
hint-fails-many = das bringt zu viele der Zahlen { $values } in { $house }
hint-fails-parity = die Summe in { $house } ist { $parity }
hint-fails-split = der erste Teil ergibt nie { $total }
hint-fails-either = entweder { $failures }

## Sums and differences

hint-bound =
    { $square } ist { $formula }, also { $differ ->
        [1] ohne Wiederholung{ " " }
       *[0] { "" }
    }{ $side ->
        [most] höchstens
       *[least] mindestens
    } { $result }.
hint-trial =
    Mit { $values } in { $square } wäre { $others } gleich { $needed }, was { $count ->
        [one] seine
       *[other] ihre
    } Notizen { $repeats ->
        [1] ohne Wiederholung{ " " }
       *[0] { "" }
    }nicht hergeben.
hint-trial-bound =
    Mit der { $value } in { $square } wäre { $others } gleich { $needed }, ist aber ohne Wiederholung { $side ->
        [most] höchstens
       *[least] mindestens
    } { $result }.
hint-trial-table = Mit der { $value } in { $square } wäre { $others } gleich { $needed }. { $table }
hint-slack-low =
    Die kleinsten Notizen ergeben { $slack ->
        [0] schon { $sum } = { $least }, also kann kein Feld größer sein.
       *[other] { $sum } = { $least }, also liegt kein Feld mehr als { $slack } über seiner kleinsten.
    }
hint-slack-high =
    Die größten Notizen ergeben { $slack ->
        [0] gerade { $sum } = { $most }, also kann kein Feld kleiner sein.
       *[other] { $sum } = { $most }, also liegt kein Feld mehr als { $slack } unter seiner größten.
    }
hint-ways = Für { $formula } erlauben die Notizen nur { $row }
hint-ways-many = Für { $formula } erlauben die Notizen mehr als { $count } Wege, zu viele für diese Liste.

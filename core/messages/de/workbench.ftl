## Mehrere Felder

several = Mehrere
choose-several = Mehrere Felder wählen
whole-cages = Ganze Käfige
toggle-square = Dieses Feld dazu- oder wegnehmen
choose-its-cage = Seinen Käfig wählen
toggle-its-cage = Seinen Käfig dazu- oder wegnehmen
spoken-selection =
    { $count ->
        [0] Kein Feld ist gewählt.
       *[other] { $count } Felder gewählt.
    }
spoken-selection-named =
    { $count ->
        [one] Ein Feld
       *[other] { $count } Felder
    } gewählt: { $squares }.
spoken-total = Ihre Summe ist { $total }.
spoken-difference = Einige davon ergeben { $total } mehr als die anderen.
spoken-key-share =
    { $key }{ $share ->
        [all] , in allen gewählten Feldern
        [partly] , in einigen gewählten Feldern
       *[absent] { "" }
    }

## Ein Käfig auf der Werkbank

workbench = Werkbank
show-workbench = Werkbank zeigen
workbench-empty = Tippe ein Feld an für die Kombinationen seines Käfigs. Zieh über Felder, um sie zu addieren.
workbench-no-cage = Dieses Feld liegt in keinem Käfig.
workbench-squares =
    { $squares ->
        [one] in 1 Feld
       *[other] in { $squares } Feldern
    }
workbench-left = noch { $rest } { workbench-squares }
workbench-has =
    hat { $numbers }, noch { $squares ->
        [one] 1 Feld
       *[other] { $squares } Felder
    }
workbench-full = voll
workbench-none = Keine Kombination passt zu diesen Zahlen und Notizen.
workbench-counted = Bis zu { $count } Kombinationen. Sie werden aufgelistet, sobald Zahlen oder Notizen sie eingrenzen.
workbench-countless = Es gibt zu viele Kombinationen. Sie werden aufgelistet, sobald Zahlen oder Notizen sie eingrenzen.
write-as-notes = Als Notizen
workbench-always = immer { $always }
workbench-never = nie { $never }
workbench-always-never = { workbench-always } · { workbench-never }
spoken-less = { $added } minus { $subtracted }
spoken-struck-combination = { $numbers }, gestrichen

## Eine Summe auf der Werkbank

workbench-selection =
    in { $cages ->
        [0] { "" }
        [one] 1 Käfig,{ " " }
       *[other] { $cages } Käfigen,{ " " }
    }{ $squares } Feldern
workbench-chosen = { $squares } Felder
workbench-known-part = in { $known } von { $squares } Feldern
workbench-line = { CAPITAL($line) }
workbench-unsettled =
    { $op ->
        [multiply] Malnehmen und Teilen ergibt kein Produkt
       *[add] Addieren und Abziehen ergibt keine Summe
    } für { $others ->
        [0] diese Felder
       *[other] den Rest
    }.
workbench-rows = Zeilen { $numbers }
workbench-columns = Spalten { $numbers }
workbench-regions = Gebiete { $numbers }
workbench-boxes = Blöcke { $numbers }
workbench-holds =
    { $house } ergibt { $op ->
        [multiply] das Produkt { $whole }
       *[add] { $whole }
    }.
workbench-left-over =
    { $side ->
        [outside]
            { $squares ->
                [one] im überstehenden Feld
               *[other] in den { $squares } überstehenden Feldern
            }
       *[inside]
            { $squares ->
                [one] im übrigen Feld
               *[other] in den { $squares } übrigen Feldern
            }
    }
workbench-more-than =
    mehr { $added ->
        [one] im Plusfeld
       *[other] in den Plusfeldern
    } als { $subtracted ->
        [one] im Minusfeld
       *[other] in den Minusfeldern
    }
workbench-aside =
    { $op ->
        [multiply] Produkt
       *[add] Summe
    }: { $working } { workbench-squares }
spoken-left-over = Bleibt bei der Summe übrig.

## Eigene Käfige

keep-squares =
    { $which ->
        [difference] Differenz
        [inside] { $squares } übrige
        [outside] { $squares } äußere
       *[chosen] { $squares } gewählte
    } behalten
keep-no-total = Addieren und Abziehen ergibt keine Summe für diese Felder, also gibt es nichts zu behalten.
keep-is-a-cage = Diese Felder sind schon ein Käfig.
keep-is-kept = Diese Felder hast du schon behalten.
kept-link = Deine { $total }
kept-detail = deiner · { $detail }
kept-difference = Gestricheltes abziehen
kept-remove = Entfernen
kept-removed = Dein Käfig ist entfernt.

## Farben und Merkpunkte

colour = Farbe
colour-squares = Felder färben
spoken-colour = Farbe: { $colour }.
checkpoint = Merkpunkt
set-checkpoint = Merkpunkt setzen
move-checkpoint = Merkpunkt hierher versetzen
end-trial = Versuchsende
keep-trial = Versuch behalten
return-to-checkpoint = Umkehren
checkpoint-set = Merkpunkt gesetzt. Probier etwas aus, dann behalte es oder kehre um.
checkpoint-removed = Der Merkpunkt ist entfernt.
checkpoint-returned = Du bist zurück, der Merkpunkt ist weg. „Rückgängig“ holt den Versuch wieder.
checkpoint-none = Es gibt keinen Merkpunkt. Setze zuerst einen.
trial-kept = Der Versuch bleibt, der Merkpunkt ist weg.
trial-question =
    { $numbers ->
        [0] Deine Änderungen seit dem Merkpunkt behalten, oder dorthin umkehren?
        [one] Die unterstrichene Zahl behalten, oder zum Merkpunkt umkehren?
       *[other] Die { $numbers } unterstrichenen Zahlen behalten, oder zum Merkpunkt umkehren?
    }
spoken-trial = Seit dem Merkpunkt eingetragen.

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
spoken-key-share =
    { $key }{ $share ->
        [all] , in allen gewählten Feldern
        [partly] , in einigen gewählten Feldern
       *[absent] { "" }
    }

## Ein Käfig auf der Werkbank

workbench = Werkbank
show-workbench = Werkbank zeigen
workbench-empty = Tippe ein Feld an für die Kombinationen seines Käfigs. Zieh über Käfige, um sie zu addieren.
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
workbench-countless = Zu viele Kombinationen zum Zählen. Sie werden aufgelistet, sobald Zahlen oder Notizen sie eingrenzen.
write-as-notes = Als Notizen
spoken-combination =
    { $numbers }{ $state ->
        [ruled-out] , ausgeschlossen
        [struck] , gestrichen
       *[open] { "" }
    }

## Eine Summe auf der Werkbank

workbench-selection =
    { $cages ->
        [0] { "" }
        [one] 1 Käfig,{ " " }
       *[other] { $cages } Käfige,{ " " }
    }{ $squares } Felder
workbench-part-cages = Wähle ganze Käfige, um sie zu addieren.
workbench-unsettled = Zielzahlen und Zahlen legen ihre Summe nicht fest.
workbench-rows = Zeilen { $numbers }
workbench-columns = Spalten { $numbers }
workbench-regions = Gebiete { $numbers }
workbench-boxes = Blöcke { $numbers }
workbench-these-boxes = diese { $count } Blöcke
workbench-hold =
    { CAPITAL($houses) } { $count ->
        [one] ergibt
       *[other] ergeben
    } { $op ->
        [multiply] das Produkt { $whole }
       *[add] { $whole }
    }
workbench-exactly = { $hold }.
workbench-leaves = { $hold }, also bleibt { $result } { workbench-squares }.
workbench-sticks-out =
    { $hold }, also { $squares ->
        [one] ergibt das überstehende Feld
       *[other] ergeben die { $squares } überstehenden Felder
    } { $result }.
workbench-differs =
    { $hold }, also ergibt, was übersteht, { $how ->
        [less] { $by } weniger als
        [more] { $by } mehr als
       *[same] so viel wie
    } das, was fehlt.
spoken-left-over = Bleibt bei der Summe übrig.

## Farben und Merkpunkte

colour = Farbe
colour-squares = Felder färben
spoken-colour = Farbe: { $colour }.
checkpoint = Merkpunkt
set-checkpoint = Merkpunkt setzen
move-checkpoint = Merkpunkt hierher versetzen
end-trial = Versuch beenden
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

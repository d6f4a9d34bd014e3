## Das Ergebnis

result-time = Gelöst in { $time }
result-counts =
    { $hints ->
        [0] Ohne Tipps
        [one] 1 Tipp
       *[other] { $hints } Tipps
    }{ $refusals ->
        [0] { "" }
        [one] { " " }· 1 abgelehnte Zahl
       *[other] { " " }· { $refusals } abgelehnte Zahlen
    }
result-best = Eine neue Bestzeit! Bisher waren es { $before }.
result-again = Dieses Rätsel hattest du schon gelöst, deshalb zählt es nicht als Bestzeit.
result-daily = Das Rätsel vom { $date }, { $about }
result-line =
    { $about }: { $again ->
        [yes] noch einmal gelöst
       *[no] gelöst
    } in { $time }, { $hints ->
        [0] ohne Tipps
        [one] mit 1 Tipp
       *[other] mit { $hints } Tipps
    }.
result-picture =
    { $again ->
        [yes] Noch einmal gelöst
       *[no] Gelöst
    } in { $time }, { $hints ->
        [0] ohne Tipps
        [one] mit 1 Tipp
       *[other] mit { $hints } Tipps
    }
name-or-favourite = Benennen oder zum Favoriten machen

## Die Sammlung

record = Sammlung
record-none-yet = Löse ein Brett, dann bleibt es hier mit seinen Zügen erhalten.
record-none-here = Kein gelöstes Rätsel passt dazu.
only-favourites = Nur Favoriten
record-filter = Sammlung filtern
record-count =
    { $count ->
        [one] 1 gelöstes Brett
       *[other] { $count } gelöste Bretter
    }
record-solved-on = { $date } · { $about }
record-daily = { $date } · Tagesrätsel · { $level }
record-detail =
    { $about }{ $hints ->
        [0] { "" }
        [one] { " " }· 1 Tipp
       *[other] { " " }· { $hints } Tipps
    }
record-about = { $kind } · { $about }
record-missing = Dieses Rätsel und seine Züge sind nicht auf diesem Telefon. Eine Sicherung aus den Einstellungen bringt sie zurück.
tray-chapter = Kurs · { $level }
tray-again = { $level } · erneut gespielt
play-again = Noch einmal spielen
favourite = Favorit
record-name = Dein Name dafür
name-limit = Nur die ersten { $most } Zeichen werden gespeichert.

## Wie es lief

how-it-went = Wie es lief
review-replay = Wiedergabe
review-position = { $time } · Zug { $moves } von { $all } · { $right } richtig
review-earlier = Einen Schritt zurück
review-later = Einen Schritt weiter
review-no-pause = Du hast nie lange gestockt.
review-pause =
    Deine längste Pause begann bei { $at }{ $after ->
        [hint] , nach einem Tipp,
       *[other] { "" }
    } und dauerte { $time }. { $outlook }
review-step = Die ganze Zeit war ein Schritt möglich: „{ $technique }“, in { $square }.
review-blocked =
    { $count ->
        [one] Eine falsche Zahl stand im Weg.
       *[other] { $count } falsche Zahlen standen im Weg.
    }
review-in-trial = Du warst mitten in einem Versuch.
review-no-step = Auch die Tipps kennen dort keinen Schritt.
review-show-pause = Die Pause zeigen
review-stretch = Ab { $at } kam { $time } lang keine Zahl dazu.
review-work = { $stretch } In dieser Zeit gab es { $work }.
review-tally =
    { $count } { $what ->
        [hints]
            { $count ->
                [one] Tipp
               *[other] Tipps
            }
        [notes]
            { $count ->
                [one] Änderung an Notizen
               *[other] Änderungen an Notizen
            }
        [corners]
            { $count ->
                [one] Änderung an Eckzahlen
               *[other] Änderungen an Eckzahlen
            }
        [cages]
            { $count ->
                [one] eigenen Käfig
               *[other] eigene Käfige
            }
        [strikes]
            { $count ->
                [one] Änderung an Kombinationen
               *[other] Änderungen an Kombinationen
            }
        [refusals]
            { $count ->
                [one] abgelehnte Zahl
               *[other] abgelehnte Zahlen
            }
       *[other]
            { $count ->
                [one] anderen Zug
               *[other] andere Züge
            }
    }
review-show-stretch = Den Abschnitt zeigen
review-mistake = Eine falsche { $value } kam bei { $at } in { $square } und stand dort { $time } lang.
review-kept-trial = Eine falsche { $value } kam bei { $at } in { $square }, in einem Versuch, den du behalten hast. Sie stand dort { $time } lang.
review-show-mistake = Die Stelle zeigen
review-trial = Bei { $at } hast du in { $square } eine { $value } ausprobiert und sie nach { $time } zurückgenommen.
review-show-trial = Den Versuch zeigen

moment-start = Der Anfang
moment-number = { $value } in { $square }
moment-numbers = Mehrere Zahlen
moment-erasure = Gelöscht
moment-notes = Notizen geändert
moment-corners = Eckzahlen geändert
moment-colours = Farben geändert
moment-cage-kept = Eigener Käfig angelegt
moment-cage-removed = Eigener Käfig entfernt
moment-strike = Kombinationen geändert
moment-applied-hint = Tipp angewendet
moment-explained-hint = Tipp erklärt
moment-refusal = Zahl abgelehnt
moment-checkpoint-set = Merkpunkt gesetzt
moment-checkpoint-removed = Merkpunkt entfernt
moment-trial-kept = Versuch behalten
moment-return = Zurück am Merkpunkt

## Eine Hilfe anbieten

suggestion-accept = Einschalten
suggestion-decline = Nein, danke
suggest-finish = Das Brett füllen, sobald jedes Feld eine Notiz hat?
suggest-tidy = Soll jede Zahl aus den Notizen ringsum verschwinden?
suggest-fill-notes = Alle Notizen eintragen lassen?
suggest-number-first = Eine Zahl einmal wählen, dann ihre Felder antippen?
suggest-singles = Käfige aus einem Feld füllen lassen?
suggest-clashes = Eine doppelte Zahl umranden statt ablehnen?
suggest-hide-clock = Die Uhr beim Spielen ausblenden?
suggest-workbench = Die Kombinationen jedes Käfigs unter dem Brett sehen?

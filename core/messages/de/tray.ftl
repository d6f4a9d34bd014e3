## Rund um das Brett

kind-and-size = { $kind } { $size } × { $size }
kind-and-level = { $kind } · { $level }
opened-puzzle = Geöffnetes Rätsel
beyond-the-ladder = Über Experte
tray-daily =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } · { $level }
tray-standing = { $level }, { $standing }
tray-author = Von { $author } · { $level }
tray-counts =
    { $about }{ $refusals ->
        [0] { "" }
       *[other] { " " }· { $refusals } abgelehnt
    }{ $hints ->
        [0] { "" }
        [one] { " " }· 1 Tipp
       *[other] { " " }· { $hints } Tipps
    }
not-saved = Nicht gespeichert · { $about }
undo = Rückgängig
redo = Wiederholen
erase = Löschen
notes = Notizen
check = Prüfen
hint = Tipp
zoom-in = Vergrößern
zoom-out = Verkleinern
show-whole-tray = Das ganze Brett zeigen
show-grid = Gitter { $grid } zeigen
enlarge-tenth-box = Den Zehnten Block groß öffnen
more = Mehr
close = Schließen
pause = Pause
paused = Pause. Die Uhr steht.
play-on = Weiterspielen
fill-notes = Alle Notizen eintragen
clear-the-tray = Brett leeren
new-tray = Neues Brett
give-up = Dieses Brett aufgeben
give-up-question = Dieses Brett aufgeben?
give-up-text = Zahlen, Notizen und Zeit gehen verloren, und es wird nicht gezählt.
give-up-yes = Aufgeben
keep-it = Behalten

## Was darunter steht

choose-a-square = Wähle zuerst ein Feld.
square-is-given = Diese Zahl ist vorgegeben und bleibt stehen.
checked-notes =
    { $numbers } { $squares ->
        [one] In den Notizen eines Feldes fehlt die Lösung.
       *[other] In den Notizen von { $squares } Feldern fehlt die Lösung.
    }
refused = { CAPITAL($house) } hat schon eine { $value }, in { $place }.
checked =
    { $wrong ->
        [0] Keine Zahl auf dem Brett ist falsch.
        [one] Eine Zahl ist falsch. Sie ist markiert.
       *[other] { $wrong } Zahlen sind falsch. Sie sind markiert.
    }

## Das Ergebnis

solved = Gelöst!
next-tray = Nächstes Brett

## Für Screenreader

enter-number = { $value } eintragen
note-number = { $value } notieren
spoken-placed = { $value }, alle gesetzt
spoken-key =
    { $left ->
        [0] { $value }
       *[other] { $value }, noch { $left }
    }
spoken-panel = Der Zehnte Block mit den Hinweisen, die auch dort gelten
spoken-map =
    Karte der Gitter, zeigt { $grid ->
        [0] alle
       *[other] Gitter { $grid }
    }
spoken-square = { CAPITAL($square) }: { $content }.
spoken-empty = leer
spoken-number = { $value }
spoken-given = { $value }, vorgegeben
spoken-notes =
    { $count ->
        [one] Notiz { $notes }
       *[other] Notizen { $notes }
    }
spoken-marked = Als falsch markiert.
spoken-doubted = In den Notizen fehlt die Lösung.
spoken-ringed = Doppelt.
spoken-picked = Ausgewählt.
spoken-hinted = Hervorgehoben.
spoken-letter = Buchstabe { $letter }.
spoken-blue = Im Tipp blau.
spoken-outlined = Im Tipp umrandet.
spoken-circled = Im Tipp eingekreist.
spoken-dotted = Hat im Tipp einen blauen Punkt.
spoken-struck = Durchgestrichen: { $values }.
spoken-cage =
    { $op ->
        [single] Käfig aus einem Feld, { $target }
        [add] Käfig { $target } plus, { $squares } Felder ab { $first }
        [subtract] Käfig { $target } minus, { $squares } Felder ab { $first }
        [multiply] Käfig { $target } mal, { $squares } Felder ab { $first }
        [divide] Käfig { $target } geteilt, { $squares } Felder ab { $first }
        [distinct] Käfig ohne Zielzahl, { $squares ->
            [one] ein Feld
           *[other] { $squares } Felder ab { $first }
        }
       *[hidden] Käfig { $target }, Zeichen verdeckt, { $squares } Felder ab { $first }
    }: { $status ->
        [green] gelöst
        [red] verletzt
       *[plain] offen
    }.
spoken-mapped = In den Zehnten Block übertragen: { $clue }
spoken-more-clues =
    { $count ->
        [one] Eine weitere Markierung berührt es.
       *[other] { $count } weitere Markierungen berühren es.
    }
spoken-broken = Verletzt.
spoken-broken-edge = Verletzt die unmarkierte Kante zu { $square }.
spoken-broken-move = Gleiche Zahl einen { $chess } entfernt, in { $square }.
spoken-pieces = Er hat mehrere Teile: { $squares }.
spoken-house = { CAPITAL($house) }.

## Aufrufe, die nicht gehen

error-no-tray = Es ist kein Brett offen.
error-off-tray = Feld { $index } liegt nicht auf dem Brett, dessen Felder von 0 bis { $last } gehen.
error-not-on-keypad = { $value } gibt es auf den Tasten nicht. Wähle { $values }.
error-no-such-daily = Nach dem Datum kommt calcudoku, killer oder guest, oder tough, oder beides.
error-not-a-date = „{ $text }“ ist kein Datum. Schreib es wie 2027-01-31.
error-no-such-choice = Das gibt es hier nicht.
error-no-such-colour = Farbe { $number } gibt es nicht. Wähle 1 bis { $last }, oder 0 für keine.
error-no-such-switch = Diesen Schalter gibt es nicht. Wähle { $names }.

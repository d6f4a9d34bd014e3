print-title = Calcudoku: { $count } Rätsel
print-untitled =
    { $grids ->
        [one] { $size } × { $size }
       *[other] { $grids } Gitter zu { $size } × { $size }
    }
print-graded = { $name } · { $level }
print-numbered = Nr. { $number } · { $heading }
print-author = von { $author }
print-rules-of =
    { $count ->
        [one] Für das Rätsel
       *[other] Für die Rätsel
    } { $numbers }: { $rules }
print-setters-rules = Die Regeln im Original:
print-setters-rules-of = Rätsel { $number }, die Regeln im Original:
print-message-at-back =
    { $count ->
        [one] Hinten steht eine Nachricht für dich, wenn du das Rätsel gelöst hast.
       *[other] Hinten stehen Nachrichten für dich, wenn du die Rätsel gelöst hast.
    }
print-message-upside-down = Wenn du es gelöst hast, dreh das Bild um und lies die Nachricht.
print-messages = Für nach dem Lösen
print-missing-letters = In Titeln, Namen und Originaltexten fehlen Wörter, deren Zeichen diese Schrift nicht hat.
print-name = Name
print-date = Datum
print-blank-page = Diese Seite bleibt leer, damit die Lösungen ein eigenes Blatt haben.
print-answers-of = { $answers } · { $title }
print-answers =
    { $count ->
        [one] Lösung
       *[other] Lösungen
    }
print-footer = Calcudoku · Seite { $page } von { $pages }

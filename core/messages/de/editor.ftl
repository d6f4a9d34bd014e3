type-one-in = Rätsel eintippen
type-detail = Ein Rätsel aus der Zeitung abtippen und mit Tipps spielen
draft-begin = Neu beginnen
draft-continue = Entwurf fortsetzen
draft-detail =
    { $kind } · { $clues ->
        [one] 1 Hinweis
       *[other] { $clues } Hinweise
    }
draft-others = Weitere Entwürfe
draft-other = Rätsel ohne Titel
draft-discard = { $name } verwerfen
draft-discard-question = Dieses Rätsel verwerfen?
draft-discard-text = Es geht verloren, samt deinen Änderungen daran.
draft-discard-yes = Verwerfen
draft-replace = Deinen Entwurf ersetzen?
draft-replace-text = Das Rätsel, das du gerade eintippst, geht verloren.

editor-notice = { $first } { $second }
editor-drag-advice = Zieh über die Felder eines Käfigs und gib dann seine Zielzahl ein.
editor-target-advice =
    { $squares ->
        [one] Gib die Zielzahl dieses Feldes ein oder zieh über weitere.
        [2] Gib die Zielzahl dieser 2 Felder ein.
       *[other] Gib die Zielzahl dieser { $squares } Felder ein oder zieh einen Abzweig.
    }
editor-join-advice = Tippe die Felder des Käfigs an, jedes neben den anderen, und gib dann die Zielzahl ein.
editor-givens-advice = Wähle ein Feld und dann die Zahl, die dort vorgegeben ist.
editor-checking = Die Lösungen werden gezählt …
editor-one-answer = Das hat genau eine Lösung.
editor-forgotten =
    { $count ->
        [one] Ein Feld hat keinen Käfig: { $square }.
       *[other] { $count } Felder haben keinen Käfig, zuerst { $square }.
    } Es gibt trotzdem genau eine Lösung.
editor-no-cage = Es hat keinen Käfig.
editor-several-answers = Bisher gibt es mehrere Lösungen.
editor-unknown = Die Lösungen ließen sich noch nicht zählen.
editor-play = Spielen
editor-join = Verbinden
editor-givens = Vorgaben
editor-negate = Negativ
editor-backspace = Letzte Ziffer löschen
editor-sign =
    { $op ->
        [add] Plus
        [subtract] Minus
        [multiply] Mal
        [divide] Geteilt
       *[hidden] Verdecktes Zeichen
    }

draft-copy = Kopie bearbeiten
draft-open = Im Editor öffnen
draft-tools = Hinweise
draft-details = Titel und Regeln
draft-details-detail = Blöcke, Diagonalen, Schachzüge und mehr
draft-title = Titel
draft-author = Von
draft-rules = Regeln in deinen Worten
draft-rules-detail = Sie werden mit dem Rätsel gezeigt, geteilt und gedruckt. Tipps und die Zahl der Lösungen hängen nicht von ihnen ab.
draft-message = Nachricht für alle, die es lösen
draft-values = Zahlen in jeder Zeile
draft-values-regions = Diese Gebiete brauchen { $count } Zahlen. Lösche sie, bevor du die Größe änderst.
draft-houses = Jede Zahl einmal
draft-boxes = Blöcke
draft-no-boxes = Keine
draft-box-shape = { $rows } hoch, { $columns } breit
draft-apart = Keine gleichen Zahlen in diesem Abstand
draft-cages = Käfige
draft-cage-repeats = Zahlen dürfen sich im Käfig wiederholen
draft-hide-signs = Ein Zeichen für alle, nicht angezeigt
draft-all-shown = Markierungen, die alle eingezeichnet sind

editor-capital = { CAPITAL($name) }
editor-tool-cage = Käfig
editor-tool-cage-detail = Benachbarte Felder mit einer Zielzahl.
editor-tool-pieces = Käfig in Teilen
editor-tool-pieces-detail = Seine Felder müssen sich nicht berühren.
editor-tool-no-target = Käfig ohne Zielzahl
editor-tool-no-target-detail = Er verbietet nur Wiederholungen.
editor-tool-region = Freies Gebiet
editor-tool-region-detail = Gebiete ersetzen die Blöcke.
editor-pieces-advice = Schalte „Verbinden“ ein, tippe die Felder des Käfigs an und gib dann die Zielzahl ein.
editor-no-target-advice = Zieh über die Felder eines Käfigs und drücke dann +.
editor-region-advice = Zieh über die { $size } Felder eines Gebiets und drücke dann +. Gewählt: { $squares }.
editor-clue-advice = { $clue }: { $pick } und { $enter }.
editor-pick-square = Wähle das Feld
editor-pick-edge = Zieh vom ersten Feld zum zweiten
editor-pick-corner = Wähle von den vier Feldern das links oben
editor-pick-line = Zieh vom Anfang bis zum Ende
editor-pick-diagonal = Zieh vom Rand aus die Diagonale entlang
editor-enter-nothing = drücke dann +
editor-enter-values = gib dann die Zahlen ein
editor-enter-target = gib dann die Zielzahl ein
editor-add = Hinzufügen
editor-toggle = Feld wählen oder abwählen

editor-regions-unfinished = Es fehlen noch Gebiete.
editor-no-answer = Das hat keine Lösung: { $clues } passen nicht zusammen.
editor-no-answer-one = Das hat keine Lösung: { $clue } ist nicht zu erfüllen.
editor-no-answer-many = Das hat keine Lösung: { $count } Hinweise passen nicht zusammen. Sie sind rot umrandet.
editor-wrong-total = { $total } Prüfe die rot umrandeten Käfige.
editor-wrong-total-one = { $total } Nicht zu erfüllen ist { $clue }.
editor-no-answer-houses = Das hat keine Lösung, egal mit welchen Hinweisen. Sieh dir Gebiete, Diagonalen und Schachzüge an.
editor-the-given = die Vorgabe in { $square }
editor-the-cage = der Käfig bei { $square }
editor-the-clue = der Hinweis ({ $clue }) bei { $square }
editor-the-unmarked = die Regel der vollständigen Markierungen
editor-show-difference = Zeigen, wo
editor-hide-difference = Ausblenden
editor-difference = Zwei Lösungen unterscheiden sich in { $count } markierten Feldern, ab { $square }.

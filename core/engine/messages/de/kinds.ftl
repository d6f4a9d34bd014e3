kind-name =
    { $kind ->
       *[calcudoku] Calcudoku
        [mystery] Mystery
        [killer] Killer-Sudoku
        [killer-x] Killer X
        [killer-jigsaw] Freiform-Killer
        [sudoku] Sudoku
        [killer-times] Killer mal
        [killer-pro] Killer Pro
        [killer-mystery] Killer Mystery
        [killer-calcudoku] Killer-Calcudoku
        [plus-minus] Plus und Minus
        [eleven] Elf
        [toroidal] Torus
        [samurai-consecutive] Nachbar-Samurai
        [samurai-killer] Killer-Samurai
        [tenth-box] Zehnter Block
        [tenth-box-cages] Zehnter Block: Käfige
        [tenth-box-quads] Zehnter Block: Viererkreise
        [tenth-box-kropki] Zehnter Block: Punkte
        [tenth-box-german] Zehnter Block: Deutsche Flüsterlinien
        [tenth-box-dutch] Zehnter Block: Holländische Flüsterlinien
        [tenth-box-renban] Zehnter Block: Renban
        [tenth-box-arrows] Zehnter Block: Pfeile
    }
kind-blurb =
    { $kind ->
       *[calcudoku] Erreiche jede Zielzahl mit Plus, Minus, Mal oder Geteilt.
        [mystery] Calcudoku mit verdeckten Rechenzeichen.
        [killer] Sudoku mit Summen statt vorgegebener Zahlen.
        [killer-x] Killer-Sudoku, in dem auch beide Diagonalen jede Zahl einmal enthalten.
        [killer-jigsaw] Killer-Sudoku mit unregelmäßigen Gebieten statt der Blöcke.
        [sudoku] Zeilen, Spalten, Blöcke und ein paar vorgegebene Zahlen.
        [killer-times] In jedem Käfig wird multipliziert.
        [killer-pro] Killer-Sudoku mit allen vier Rechenzeichen.
        [killer-mystery] Killer Pro mit verdeckten Rechenzeichen.
        [killer-calcudoku] Blöcke, vier Rechenzeichen und Käfige, in denen sich Zahlen wiederholen dürfen.
        [plus-minus] Die Hälfte der Zahlen liegt unter null.
        [eleven] Neun zweistellige Zahlen von 11 bis 33.
        [toroidal] Käfige laufen über den Rand und gehen gegenüber weiter.
        [samurai-consecutive] Drei Gitter, wenige Käfige und ein Balken zwischen Zahlen mit Abstand 1.
        [samurai-killer] Fünf überlappende Gitter mit einigen riesigen Käfigen.
        [tenth-box] Die Mitten der Blöcke bilden einen zehnten, in dem jede Bedingung noch einmal gilt.
        [tenth-box-cages] Jede Summe gilt zweimal.
        [tenth-box-quads] Ein Kreis nennt zwei der vier Zahlen um ihn herum.
        [tenth-box-kropki] Weiße Punkte stehen für den Abstand 1, schwarze für das Doppelte.
        [tenth-box-german] Nachbarn auf einer grünen Linie liegen mindestens 5 auseinander.
        [tenth-box-dutch] Nachbarn auf einer orangen Linie liegen mindestens 4 auseinander.
        [tenth-box-renban] Eine lila Linie trägt aufeinanderfolgende Zahlen in beliebiger Reihenfolge.
        [tenth-box-arrows] Die Zahlen auf einem Pfeil ergeben zusammen die Zahl im Kreis.
    }

generate-no-kind = Es gibt keine Rätselart „{ $name }“. Zur Wahl stehen { $kinds }.
generate-no-size = Es gibt kein { $kind }-Rätsel der Größe { $size }. Wähle die Größe { $sizes }.
generate-no-level = Es gibt kein { $kind }-Rätsel der Größe { $size } in der Stufe { $level }. Wähle { $levels }.
generate-cancelled = Das Erstellen des Rätsels wurde abgebrochen.
generate-no-technique = Es fand sich kein Rätsel dieser Art, das „{ $technique }“ braucht und nichts Schwereres.
generate-out-of-steps = Diesmal ist kein Rätsel entstanden. Bitte versuch es noch einmal.

standing-easier = eher zahm
standing-typical = typisch
standing-harder = eher knifflig

mix-your-own = Selbst mischen
mix-your-own-detail = Größe, Rechenzeichen, Bereiche und Bedingungen nach Wahl
surprise-me = Überrasch mich
mix-busy = Mischungen werden ausprobiert …
mix-change = Ändern
mix-section =
    { $section ->
       *[Size] Größe
        [Houses] Bereiche
        [Cages] Käfige
        [Marks] Zeichen
        [Lines] Linien
    }
mix-values = Oder eigene Zahlen
mix-use-values = Nehmen
mix-not-in-sizes = Nicht Größe { $sizes }. { $cause }
mix-sign =
    { $op ->
       *[add] + Plus
        [subtract] − Minus
        [multiply] × Mal
        [divide] ÷ Geteilt
    }
mix-keep = Bei deinen Rätselarten behalten
mix-name-label = Ihr Name
mix-share = Diese Mischung teilen
mix-share-detail = Ein Link zu ihren Regeln, für beliebig viele Rätsel
mix-share-line = Eine Mischung für Calcudoku, { $size } × { $size }. { $rules }
mix-share-named = { $name }: eine Mischung für Calcudoku, { $size } × { $size }. { $rules }
mix-distinction = { CAPITAL($distinction) }
mix-about = Über diese Mischung
mix-bad-link = Dieser Link zu einer Mischung ist unvollständig oder stammt aus einer neueren Version. Lass ihn dir noch einmal schicken oder aktualisiere die App.

mix-named = { $name }
tray-moves = Nichts doppelt im { $moves } · { $about }
feature-label = { CAPITAL($name) }
feature-detail =
    { $feature ->
       *[boxes] Jeder Block enthält jede Zahl einmal.
        [jigsaw] Unregelmäßige Gebiete statt der Blöcke.
        [tenth-box] Die Mitten der Blöcke bilden einen weiteren, in dem jede Bedingung noch einmal gilt.
        [diagonals] Beide langen Diagonalen enthalten jede Zahl einmal.
        [knight] Gleiche Zahlen liegen nie einen Springerzug auseinander.
        [king] Gleiche Zahlen berühren sich nie, auch nicht an einer Ecke.
        [cages] Die Zahlen eines Käfigs ergeben seine Zielzahl.
        [singles] Einige Käfige haben nur ein Feld, wenn Käfige das Gitter füllen. Mit Blöcken oder Gebieten gibt es sie nur auf der leichtesten Stufe.
        [long-cages] Bis zu fünf Felder, in schweren Killern sieben, und − und ÷ auf mehr als zweien.
        [big-cages] Einige Käfige haben sechs oder sieben Felder.
        [wrap] Einige laufen über den Rand und gehen gegenüber weiter.
        [repeats] Eine Zahl darf in einem Käfig mehrmals stehen.
        [hidden-signs] Jedes Rechenzeichen ist ein Fragezeichen.
        [symmetry] Käfige, Gebiete und vorgegebene Zahlen bilden ein Muster, das gedreht oder gespiegelt gleich bleibt.
        [bars] Ein Balken steht bei jedem Paar mit Abstand 1.
        [dots] Weiße Punkte stehen für den Abstand 1, schwarze für das Doppelte.
        [xv] Die Zahlen an einem X ergeben 10, die an einem V 5.
        [greater] Das Zeichen öffnet sich zur größeren Zahl.
        [parity] Ein graues Quadrat ist gerade, ein grauer Kreis ungerade.
        [quads] Ein Kreis nennt zwei der vier Zahlen um ihn herum.
        [thermos] Die Zahlen steigen von der Kugel aus an.
        [german] Nachbarn auf einer grünen Linie liegen mindestens 5 auseinander.
        [dutch] Nachbarn auf einer orangen Linie liegen mindestens 4 auseinander.
        [renban] Eine lila Linie trägt aufeinanderfolgende Zahlen in beliebiger Reihenfolge.
        [palindromes] Eine rosa Linie liest sich von beiden Enden gleich.
        [arrows] Die Zahlen auf einem Pfeil ergeben zusammen die Zahl im Kreis.
        [little-killers] Eine Zahl außerhalb des Gitters ist die Summe einer Diagonale.
    }

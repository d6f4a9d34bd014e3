## The page

## Names

mix-name = { $size } × { $size }, { $distinction }
mix-of-kind = { $kind } { $size } × { $size }
mix-with = { $plain }: { $rules }
mix-differences = { $rules }
mix-all-signs = alle vier Rechenzeichen
mix-one-sign = nur { $sign }
mix-numbers = Zahlen von { $first } bis { $last }
mix-no-repeats = keine Wiederholung im Käfig
mix-killer = Killer
mix-sudoku = Sudoku
mix-plain = Lateinisches Quadrat
mix-rows = Zeilen
mix-columns = Spalten
mix-cages-with = Käfige mit { $signs }
mix-summary = { CAPITAL($rules) }.
feature-name =
    { $feature ->
       *[boxes] Blöcke
        [jigsaw] freie Gebiete
        [tenth-box] Zehnter Block
        [diagonals] Diagonalen
        [knight] Springerzug
        [king] Königszug
        [cages] Käfige
        [singles] Einzelfelder
        [long-cages] längere Käfige
        [big-cages] große Käfige
        [wrap] Käfige über den Rand
        [repeats] Wiederholungen im Käfig
        [hidden-signs] verdeckte Rechenzeichen
        [symmetry] Symmetrie
        [bars] Balken
        [dots] Punkte
        [xv] X und V
        [greater] Größer-Zeichen
        [parity] gerade und ungerade Felder
        [quads] Viererkreise
        [thermos] Thermometer
        [german] deutsche Flüsterlinien
        [dutch] holländische Flüsterlinien
        [renban] Renban-Linien
        [palindromes] Palindrome
        [arrows] Pfeile
        [little-killers] Little Killer
        [black-dots] schwarze Punkte
        [three-grids] drei Gitter
        [five-grids] fünf Gitter
    }

## Why a mix cannot work

mix-unknown = Es gibt keine Regel „{ $name }“. Zur Wahl stehen { $names }.
mix-bad-size = Eine Mischung kann jede Größe von { $least } bis { $most } haben.
mix-bad-values = Gib { $least } bis { $most } verschiedene ganze Zahlen von −99 bis 99 an, mit Kommas dazwischen.
mix-bad-count = Die Größe ist { $size }, aber es sind { $count } Zahlen. Jede Zeile enthält jede davon einmal.
mix-bad-signs = Käfige brauchen mindestens eines der Zeichen +, −, × und ÷ und kennen keine anderen.
mix-both-ways = „{ $name }“ soll zugleich dazukommen und wegfallen. Entscheide dich für eines.
mix-needs = Die Regel „{ $feature }“ braucht { $needed }.
mix-pair =
    „{ CAPITAL($first) }“ und „{ CAPITAL($second) }“ passen nicht zusammen: { $cause ->
       *[jigsaw] Die Gebiete ersetzen die Blöcke.
        [bars] Ein fehlender Balken könnte nicht zweimal gelten.
        [wrap] Jeder Käfig muss in einem Block bleiben.
        [palindromes] Eine Linie in einem Block kann keine Zahl wiederholen.
        [little-killers] Jede Bedingung muss in einem Block bleiben.
        [dots] Die Balken zeigen schon jedes Paar, das ein weißer Punkt zeigen könnte.
        [black-dots] Ein Punkt stünde dort, wo ein Balken stehen muss.
        [grids] Das geht nur mit einem einzelnen Gitter.
    }
mix-wrong-size =
    { $feature ->
       *[boxes] Blöcke brauchen die Größe 4, 6, 8, 9, 10 oder 12.
        [jigsaw] Freie Gebiete brauchen mindestens die Größe 4.
        [tenth-box] Der Zehnte Block braucht die Größe 9.
        [big-cages] Große Käfige brauchen mindestens die Größe 6, oder 4, wenn sich Zahlen im Käfig wiederholen dürfen.
        [three-grids] Drei Gitter brauchen die Größe 6.
        [five-grids] Fünf Gitter brauchen die Größe 9.
    }
mix-no-grid = Kein Gitter der Größe { $size } × { $size } lässt sich so füllen: { $rules }.
mix-no-clue =
    { $kind ->
        [black_dot] Schwarze Punkte brauchen eine Zahl, die das Doppelte einer anderen ist.
        [white_dot] Weiße Punkte brauchen zwei Zahlen mit Abstand 1.
        [bar] Balken brauchen zwei Zahlen mit Abstand 1.
        [x] Ein X braucht zwei verschiedene Zahlen, die 10 ergeben.
        [v] Ein V braucht zwei verschiedene Zahlen, die 5 ergeben.
        [even] Gerade Felder brauchen eine gerade Zahl.
        [odd] Ungerade Felder brauchen eine ungerade Zahl.
        [german_whisper] Deutsche Flüsterlinien brauchen zwei Zahlen mit mindestens 5 Abstand.
        [dutch_whisper] Holländische Flüsterlinien brauchen zwei Zahlen mit mindestens 4 Abstand.
        [renban] Renban-Linien brauchen drei aufeinanderfolgende Zahlen.
        [arrow] Pfeile brauchen eine Zahl, die die Summe von zweien ist.
       *[other] Diese Zahlen lassen keinen Platz für diese Bedingung: { $name }.
    }
mix-no-division = Keine dieser Zahlen teilt eine andere, also brauchen die Käfige ein Zeichen neben ÷.
mix-big-cage-signs = Große Käfige brauchen +, oder × mit Zahlen bis 12.
mix-bad-level = Für diese Stufe ist die Mischung zu klein. Wähle { $levels }.
mix-nothing-found = Aus dieser Mischung ist in der Stufe { $level } kein Rätsel entstanden. Versuch eine andere Stufe oder ein größeres Gitter.
mix-nothing-found-drop = Aus dieser Mischung ist in der Stufe { $level } kein Rätsel entstanden. Ändere Stufe oder Größe, oder lass etwas weg: { $rules }.

## Ein Rätsel öffnen

import-no-puzzle = In diesem Text steht kein Rätsel. Füge einen ganzen Code, einen Link, eine Spiel-ID, eine Forum-Zeichenkette, einen Buchstabenplan, eine Liste von Käfigen oder die 81 Ziffern eines Sudokus ein.
import-damaged-code = Dieser Code ist vertippt oder abgeschnitten: Seine Prüfsumme stimmt nicht. Kopiere ihn noch einmal ganz.
import-newer-code = Dieser Code stammt aus einer neueren Version von Calcudoku. Aktualisiere die App, um ihn zu öffnen.
import-damaged-game-id = Das sieht aus wie eine Spiel-ID von Keen oder Solo, aber Käfige und Zahlen passen nicht zur Größe. Wenn es eine ist, kopiere sie noch einmal ganz.
import-seed = Das ist ein Zufallsstartwert, aus dem nur Keen oder Solo ein Rätsel machen kann. Kopiere stattdessen die Spiel-ID: Sie hat einen Doppelpunkt anstelle des #.
import-damaged-link = Dieser Link ist beschädigt oder abgeschnitten, deshalb lässt sich sein Rätsel nicht lesen. Kopiere ihn noch einmal ganz.
import-short-link = Das ist ein Kurzlink: Sein Rätsel liegt auf einem Server. Dafür bräuchte es das Netz, und Calcudoku nutzt keines. Ist es ein Calcudoku, Killer oder einfaches Sudoku, öffne es im Browser, mach einen Screenshot und scanne ihn. Oder bitte um den langen Link, der das ganze Rätsel enthält.
import-sudokupad-format = Dieser Link hat das kompakte Format „scf“ von SudokuPad, das Calcudoku nicht lesen kann. Bitte um den f-puzzles-Link oder tippe das Rätsel ein.
import-size = Dieses Rätsel hat { $width } mal { $width } Felder, und Calcudoku kennt Gitter von 3 mal 3 bis { $most } mal { $most }. Spiele es dort, wo es herkommt.
import-unsupported = Dieses Rätsel verwendet { $rules }. Das kann Calcudoku nicht lesen. Du kannst es im Browser spielen, auf der Seite, von der es stammt.
import-rules-in-words = Dieses Rätsel hat offenbar Regeln, die Calcudoku nicht lesen kann, weil sie nur im Text stehen: Seine Vorgaben und Hinweise allein führen nicht zu genau einer Lösung. Du kannst es im Browser spielen, auf der Seite, von der es stammt.
import-answer-differs = Die mitgelieferte Lösung passt nicht zu den Hinweisen, wie Calcudoku sie liest. Entweder hat das Rätsel Regeln, die Calcudoku nicht lesen kann, oder es enthält einen Fehler. Du kannst es im Browser spielen, auf der Seite, von der es stammt.
import-with-rules =
    { $cause }

    Die Regeln im Original:
    { $rules }
import-damaged-killer = Diese Killer-Zeichenkette ist vertippt oder abgeschnitten: Sie teilt nicht 81 Felder in Käfige ein. Kopiere sie noch einmal ganz.
import-damaged-sudoku = Das sieht aus wie ein Sudoku, hat aber nicht neun Zeilen mit je neun Feldern. Gib für jedes der 81 eine Ziffer an, mit 0 oder einem Punkt für ein leeres Feld.
import-map-not-square = Das sieht aus wie die Ziele eines Buchstabenplans, aber daneben steht kein quadratischer Plan. Er braucht so viele Zeilen, wie jede Zeile Buchstaben hat.
import-map-label = In diesem Buchstabenplan braucht „{ $label }“ mindestens ein Feld und genau ein Ziel, etwa „{ $label } 8+“. Prüfe seine Felder und sein Ziel.
import-damaged-save = Dieser Spielstand ist beschädigt oder abgeschnitten. Teile ihn noch einmal aus Keen oder Solo, oder kopiere dort seine Spiel-ID.
import-other-game = Das ist ein Spielstand von { $name }, und Calcudoku liest nur die von Keen und Solo. Wenn es ein Calcudoku oder ein Sudoku ist, kannst du es eintippen.
import-other-json = Dieses JSON enthält kein Rätsel, das Calcudoku lesen kann. Unsere haben die Felder „format“ und „values“. Wenn es aus einer anderen App stammt, kannst du das Rätsel eintippen.
import-other-link = Dieser Link enthält kein Rätsel, das Calcudoku lesen kann. Öffne ihn im Browser und kopiere das Rätsel von dort, oder tippe es ein.
import-other-form = Das sieht aus wie der Code eines Rätsels, hat aber keine Form, die Calcudoku kennt. Prüfe, ob auch der Anfang kopiert wurde, oder tippe das Rätsel ein.
import-mix-link = Das ist ein Link zu einer Mischung aus Regeln, nicht zu einem Rätsel. Öffne ihn in der App, die daraus Rätsel macht.
import-finished-grid = Hier steht nur ein fertig ausgefülltes Gitter, und das ist eine Lösung, kein Rätsel. Falls das Rätsel dabeisteht, hat es eine Form, die Calcudoku nicht lesen kann. Tippe es dann ein.
import-progress = Dieses Gitter ist ein Spielstand, in dem sich Einträge und Vorgaben nicht unterscheiden lassen. Kopiere das Rätsel so, wie es am Anfang war.
import-region-map = Das ist der Plan der Gebiete eines Rätsels, nicht das Rätsel selbst. Stelle die 81 Felder mit den Vorgaben daneben, in dieselbe Zeile.
import-unknown-sign = Ein Käfig hat hier das Zeichen „{ $sign }“, das Calcudoku nicht kennt. Seine Käfige haben +, −, × oder ÷.
import-cage-list = Das sieht aus wie eine Liste von Käfigen, aber sie bedecken kein quadratisches Gitter. Prüfe, ob jedes Feld in genau einem Käfig liegt und jede Zeile genau ein Ziel hat.
import-cage-list-square = In dieser Liste von Käfigen muss { $square } in genau einem Käfig liegen. Prüfe die Zeilen ringsum und ob die Liste ganz kopiert wurde.
import-unreadable = Das lässt sich nicht lesen: { $reason }.
import-rule =
    { $rule ->
        [antiknight] eine Springerzug-Regel, die nur im Text steht
        [antiking] eine Königszug-Regel, die nur im Text steht
        [disjointgroups] disjunkte Gruppen
        [regions] Gebiete, die das Gitter nicht gleichmäßig teilen
        [extraregion] Zusatzgebiete
        [littlekillersum] Little Killer ohne Summe
        [sandwichsum] Sandwich-Summen
        [xv] XV-Zeichen, die weder X noch V sind
        [minimum] Minimum-Felder
        [maximum] Maximum-Felder
        [clone] Klone
        [betweenline] Zwischenlinien
        [regionsumline] Gebietssummen-Linien
        [entropicline] Entropie-Linien
        [lockout] Sperrlinien
        [xsum] X-Summen
        [skyscraper] Hochhäuser
        [pencilmarks] vorgegebene Notizen
        [killercage] einen Käfig, dessen Ziel keine Zahl ist
        [difference] Punkte für eine andere Differenz als 1
        [ratio] Punkte für ein anderes Verhältnis als 2
        [quadruple] Viererkreise mit etwas anderem als Zahlen
        [arrow] Pfeile, die nicht in einem Kreis aus einem Feld beginnen
        [whispers] Flüsterlinien mit einer anderen Differenz als 4 oder 5
        [line] gezeichnete Linien
        [cage] Käfige, die nur gezeichnet sind
        [drawing] Zeichnungen oder gefärbte Felder
        [fog] Nebel
        [overlap] Käfige oder Zusatzgebiete, die sich überlappen
        [values] andere Zeichen als die üblichen Zahlen
        [clueshape] einen Hinweis von ungewöhnlicher Form
        [oblong] ein Gitter, das nicht quadratisch ist
        [norowcol] Zeilen und Spalten, in denen sich Zahlen wiederholen dürfen
        [somerepeats] Wiederholungen in nur einigen Käfigen
        [zipperline] Reißverschluss-Linien
        [nabner] Nabner-Linien
       *[other] eine Regel namens „{ $rule }“
    }

## Ein Text mit mehreren Rätseln

## Die Worte zum Rätsel

## Auf SudokuPad lösen

export-not-for-sudokupad = SudokuPad nimmt nur ein einzelnes Gitter, dessen Zahlen von 1 an aufwärts zählen.
export-drawn-as = „{ CAPITAL($ours) }“ ist hier als „{ $theirs }“ gezeichnet.
export-pieces = Die Buchstaben sind hier nicht gezeichnet. Käfig { $letter } besteht aus { $squares }.
export-open-in-app = Dieses Rätsel in der Calcudoku-App: { $link }

file-not-text = Diese Datei ist kein UTF-8-Text. Wenn sie ein Rätsel enthält, speichere sie als UTF-8.
opened-unknown = Die Suche hat ihre Grenze erreicht, bevor sie zeigen konnte, dass dieses Rätsel genau eine Lösung hat.

## The course

path-calcudoku = Calcudoku
path-killer = Killer
path-other-clues = Andere
path-and-chapter = { $path } · { $chapter }
chapter-name =
    { $chapter ->
        [chapter-first-cages] Erste Käfige
        [chapter-inside-a-cage] Was in einen Käfig passt
        [chapter-whole-rows] Ganze Zeilen
        [chapter-claims] Käfige mit Ansprüchen
        [chapter-rivals] Rivalen und Ketten
        [chapter-fish] Fische
        [chapter-first-sums] Erste Summen
        [chapter-rows-and-boxes] Zeilen und Blöcke
        [chapter-innies] Ansprüche und Reste
        [chapter-subsets] Gruppen von Notizen
        [chapter-wider-sums] Größere Summen
        [chapter-competing] Käfige im Wettstreit
        [chapter-marks] Punkte, Formen und Kreise
        [chapter-lines] Entlang einer Linie
        [chapter-jigsaws] Chaos-Gebiete
        [chapter-one-number] Eine Zahl nach der anderen
       *[chapter-wings] Wings
    }
chapter-progress =
    { $left ->
        [0] Kapitel { $number } · abgeschlossen
       *[other] Kapitel { $number } · { $finished } von { $steps }
    }
chapter-solved = Das war das Brett des Kapitels.
lesson-tray = { $chapter }: das ganze Brett
lesson-tray-step = Ein Brett mit allem
lesson-finished = Abgeschlossen
lesson-with-drills = Ein Beispiel und drei Übungen
lesson-next-drill = Weiter mit Übung { $drill } von { $drills }
next-lesson = Nächste Lektion
practise-technique = Üben: { $technique }
practise-it = Üben
needed-hints =
    { $hints ->
        [one] Dafür hattest du 1 Tipp
       *[other] Dafür hattest du { $hints } Tipps
    }
techniques = Alle Techniken
techniques-search = Nachschlagen
techniques-none = Keine Technik enthält diese Wörter.

## The card for a new kind or rule

introduction = Etwas Neues
introduction-lead = Das hier kennst du noch nicht.
introduction-solved = Ein kleines, gelöst
introduction-begin = Los geht’s

## The first lesson. Its words are few on purpose, and a test counts them.

lesson = Lektion
lesson-next = Weiter
lesson-magic = Das magische Quadrat
magic-centre = Bring mit 1 bis 9 jede Linie auf 15. Das schaffen nur diese Dreier. Die Mitte liegt auf vier Linien. Welche Zahl steckt in vier Dreiern?
magic-one = Die 1 steckt in zwei Dreiern, eine Ecke braucht drei. Setze sie an eine Seite.
magic-line = Bring diese Linie auf 15.
magic-corners = Ergänze den anderen Dreier der 1, egal wie herum.
magic-done = Magisch! Eine Summe hat wenige Kombinationen, also musst du nie raten.
magic-skip = Gleich zu den Käfigen
magic-to-cages = Weiter zu den Käfigen
magic-spoken-trios = { $text } Die Dreier: { $trios }.
magic-used = Die { $value } steht schon im Quadrat, und jede Zahl kommt einmal vor.
magic-wrong-total = Mit der { $value } dort ergäbe eine Linie { $total } statt 15.
magic-wrong-count = Die { $value } steckt in { $trios } Dreiern, dieses Feld liegt aber auf { $lines } Linien. Jede Linie braucht einen Dreier.
magic-no-trio = Die { $value } läge mit der { $other } auf einer Linie, und kein Dreier hat beide.
magic-later = Dieses Feld steht noch nicht fest. Versuch ein markiertes.
magic-one-first = Die { $value } gehört wirklich an eine Seite. Beginne aber mit der 1.

lesson-first-tray = Dein erstes Brett
first-tray-cage = Die zwei markierten Felder sind ein Käfig. Das eingekreiste 7+ ist seine Zielzahl: Zusammen ergeben sie 7.
first-tray-singles = Zuerst die einzelnen Felder. Tippe jedes an und drück seine Zielzahl.
first-tray-sum = Jede Zeile und Spalte enthält 1 bis 4 einmal. 7+ braucht 3 und 4: Was kommt wohin?
first-tray-guess = Den unteren Käfig haben wir geraten: 2 ÷ 1 ist 2. Doch auch Grün kann falsch sein. Tippe auf „Prüfen“.
first-tray-check = Auch ein grüner Käfig kann falsch sein. Tippe auf „Prüfen“, um es herauszufinden.
first-tray-undo = Beide sind falsch! Tippe auf „Rückgängig“.
first-tray-product = Dann Käfige mit wenigen Kombinationen. 3× ist 1 mal 3.
first-tray-repeat = Ergänze Zeile 1 und dann den Käfig 6+. Ein Käfig darf eine Zahl wiederholen.
first-tray-difference = 2− sind zwei Zahlen im Abstand 2. Ergänze zuerst Zeile 2.
first-tray-rest = Große Käfige kommen zuletzt. Löse das Brett fertig!
first-tray-unproven = Die { $value } passt vorerst, doch nichts erzwingt sie dort, und später geht es schief. Tippe auf „Rückgängig“.
first-tray-done = Gelöst! Erst die einzelnen Felder, dann die Käfige mit den wenigsten Kombinationen, und der Rest ergibt sich. Steckst du einmal fest, erklärt dir „Tipp“ den nächsten Schritt.
first-tray-start = Ein Brett spielen

## A technique's example and drills

lesson-example = Beispiel
lesson-with-notes = { $idea } Die kleinen Zahlen sind Notizen: was jedes Feld noch sein kann. Im Spiel schreibst du eigene mit „Notizen“.
lesson-how-to-find = So findest du es
lesson-method = { $method } Hier ist ein Fall. { $pointer }
lesson-candidates = Laut Notizen ist { $square } { $values }.
lesson-your-turn = Jetzt du
lesson-done = Fertig
drill = Übung
drill-number = Übung { $drill } von { $drills }
drill-in-square =
    { $what ->
        [strike] { $pointer } Drück eine Notiz, die in { $square } nicht bleiben kann.
       *[place] { $pointer } Welche Zahl gehört in { $square }?
    }
drill-in-place =
    { $what ->
        [strike] { $pointer } Wähle ein Feld, das eine Notiz verliert, und drück diese.
       *[place] { $pointer } Wähle das Feld, das du füllen kannst, und drück seine Zahl.
    }
drill-unaided =
    { $what ->
        [strike] Jetzt suche selbst. Wähle ein Feld, das eine Notiz verliert, und drück diese.
       *[place] Jetzt suche selbst. Wähle ein Feld, das sich so füllen lässt, und drück seine Zahl.
    }
drill-task = Aufgabe
drill-example = Ein Beispiel zeigen
drill-strike = { $value } streichen
drill-right = Richtig. { $reason }
drill-next = Nächste Übung
drill-another = Noch eine
drill-one-square = Wähle zuerst das eine Feld, das du meinst.
drill-filled = Dieses Feld hat seine Zahl schon.
drill-true-place = Die { $value } gehört tatsächlich dorthin, aber diese Technik zeigt das nicht.
drill-unproven = Nichts auf dem Brett erzwingt dort die { $value }.
drill-no-such-note = In diesem Feld ist keine { $value } notiert.
drill-must-stay = Nichts schließt dort die { $value } aus, die Notiz muss also bleiben. Drück eine, die wegfällt.
drill-true-removal = Die { $value } fällt dort noch weg, aber diese Technik zeigt das nicht.

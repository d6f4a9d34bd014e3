listed-title = { $count } Rätsel
listed-detail = Wähle eines zum Spielen, oder behalte alle für später.
listed-long-detail = Wähle eines zum Spielen, oder behalte oder drucke sie Seite für Seite.
listed-bad-detail =
    { $count ->
        [one] Eines davon lässt sich nicht öffnen. Der Grund steht unten.
       *[other] { $count } davon lassen sich nicht öffnen. Die Gründe stehen unten.
    }
listed-name = Rätsel { $number }
listed-bad = Rätsel { $number }, in Zeile { $line }: { $cause }
listed-by = { $kind } · Von { $author }
listed-waiting = Wartet
listed-solved = Gelöst
listed-keep = Alle behalten
listed-print = Alle drucken
listed-keep-page = Seite behalten
listed-print-page = Seite drucken
listed-go-to = Nummer des Rätsels
listed-go = Los
listed-no-such = Gib eine Zahl von 1 bis { $count } an.
listed-left-out =
    { $count ->
        [one] Ein Rätsel fehlt im Heft. Der Grund steht in der Liste.
       *[other] { $count } Rätsel fehlen im Heft. Die Gründe stehen in der Liste.
    }
listed-kept-title = Für später behalten
listed-kept =
    { $count ->
        [one] Ein Rätsel ist jetzt unter deinen wartenden Brettern.
       *[other] { $count } Rätsel sind jetzt unter deinen wartenden Brettern.
    }
listed-none-kept = Keines dieser Rätsel lässt sich spielen. Die Gründe stehen in der Liste.
listed-some-left =
    { $kept } { $count ->
        [one] Eines lässt sich nicht spielen; der Grund steht in der Liste.
       *[other] { $count } lassen sich nicht spielen; die Gründe stehen in der Liste.
    }
text-too-long = Das ist länger als 1 MB, die Grenze für ein Rätsel oder eine Liste. Wenn es eine Liste ist, teile sie auf.
listed-previous = Vorige
listed-next = Nächste

setters-rules = Die Regeln im Original
rules-inferred = Diese Regeln wurden aus der Zeichnung gelesen und führen zur mitgelieferten Lösung.
rules-as-read = So lesen wir sie
setters-message = Nachricht zum Rätsel: { $message }

print-fewer = Wo die Zielzahlen zu klein zum Lesen wären, kommen weniger auf eine Seite.

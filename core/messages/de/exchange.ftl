listed-title = { $count } Rätsel
listed-detail = Wähle eines zum Spielen, oder behalte alle für später.
listed-bad-detail =
    { $count ->
        [one] Eines davon lässt sich nicht öffnen. Der Grund steht unten.
       *[other] { $count } davon lassen sich nicht öffnen. Die Gründe stehen unten.
    }
listed-name = Rätsel { $number }
listed-bad = Rätsel { $number }, in Zeile { $line }: { $cause }
listed-size = { $size } × { $size }
listed-by = { $size } · Von { $author }
listed-waiting = Wartet
listed-solved = Gelöst
listed-keep = Alle behalten
listed-kept-title = Für später behalten
listed-kept =
    { $count ->
        [one] Ein Rätsel wartet unter „Spielen“ auf dich.
       *[other] { $count } Rätsel warten unter „Spielen“ auf dich.
    }
listed-none-kept = Keines dieser Rätsel lässt sich spielen. Die Gründe stehen in der Liste.
listed-some-left =
    { $kept } { $count ->
        [one] Eines lässt sich nicht spielen; der Grund steht in der Liste.
       *[other] { $count } lassen sich nicht spielen; die Gründe stehen in der Liste.
    }
listed-too-many = Dieser Text hat mehr als { $most } Rätsel, und mehr lassen sich nicht auf einmal öffnen. Teile ihn auf.
text-too-long = Das ist länger als 1 MB, die Grenze für ein Rätsel oder eine Liste. Wenn es eine Liste ist, teile sie auf.
listed-previous = Vorige
listed-next = Nächste

setters-rules = Die Regeln im Original
setters-message = Nachricht zum Rätsel: { $message }

print-fewer = Wo die Zielzahlen zu klein zum Lesen wären, kommen weniger auf eine Seite.

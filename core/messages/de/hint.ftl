## Der Hinweis

explain = Erklären
explain-and-apply = Erklären und anwenden
no-hint-to-apply = Es ist kein Tipp offen. Hol dir zuerst einen Tipp.
mistake-pointer = Sieh dir die Zahl in { $square } noch einmal an.
go-back = Zurück vor den Fehler
went-back = Das Brett ist wieder wie vor dem Fehler. „Rückgängig“ holt deine späteren Züge wieder.
wrong-notes-pointer = Sieh dir die Notizen in { $square } noch einmal an.
ignore-notes = Notizen ignorieren
menu-ignore-notes = Tipps: Notizen ignorieren
notes-ignored = Auf diesem Brett ignorieren Tipps jetzt deine Notizen. Im Menü schaltest du das wieder um.
notes-used = Tipps gehen wieder von deinen Notizen aus.
reveal-pointer = Keine Technik, die die Tipps kennen, kommt hier weiter. Ein Tipp kann nur ein Feld aufdecken: { $square }.
reveal-one-square = Ein Feld aufdecken

## Die Begründung

title-mistake = Eine falsche Zahl
mistake-explained = Die { $value } in { $square } ist falsch und muss weg. { $why }
mistake-hidden = Noch bricht sie keine Regel, aber mit ihr geht das Brett nicht auf.
title-wrong-notes = Eine fehlende Notiz
wrong-notes-explained = In den Notizen von { $square } fehlt die richtige Zahl, also müssen sie weg. Notierst du nur manche Kandidaten, können Tipps deine Notizen ignorieren.
title-revealed = Aus der Lösung
revealed = { CAPITAL($square) } ist { $value }. Das stammt aus der Lösung und ist nicht hergeleitet.
reason-on-earlier-tray = Du siehst das Brett, wie es bei diesem Tipp war.
hint-rests-on-notes = Das beruht auf deinen Notizen.
stale-in = { $values } in { $square }
stale-note =
    Die Notiz { $note } ist überholt: { $by ->
        [hints] Ein früherer Tipp hat sie ausgeschlossen
       *[numbers] Eine Zahl auf dem Brett schließt sie aus
    }.
stale-notes =
    Die Notizen { $notes } sind überholt: { $by ->
        [hints] Frühere Tipps haben sie ausgeschlossen
        [both] Zahlen und frühere Tipps schließen sie aus
       *[numbers] Zahlen auf dem Brett schließen sie aus
    }.
stale-notes-several =
    Einige Notizen hier sind überholt: { $by ->
        [hints] Frühere Tipps haben sie ausgeschlossen
        [both] Zahlen und frühere Tipps schließen sie aus
       *[numbers] Zahlen auf dem Brett schließen sie aus
    }.

## Ihre Knöpfe

learn-this = Das lernen
next-link = Weiter ({ $at } von { $count })
previous-link = Zurück
do-it-myself = Mach ich selbst
apply = Anwenden
got-it = Verstanden
keep-hints-cage = Käfig behalten
expand-reason = Ganze Begründung zeigen

## Einen Käfig nachschlagen

look-up-title = Käfig { $label }
look-up-kept =
    { $subtracted ->
        [0] Dein Käfig { $total }:
       *[other] Deine Differenz { $total }:
    }
look-up-none = Keine Kombination ist übrig.
look-up-another = Tippe auf einen Käfig, um seine Kombinationen zu sehen.
back-to-reason = Zurück zur Begründung

## Für Screenreader

spoken-applied = Der Schritt ist gemacht.
spoken-hints-cage-kept = Als eigener Käfig behalten.
spoken-still-possible = Noch möglich: { $combinations }.
spoken-ruled-out = Ausgeschlossen: { $combinations }.
spoken-hint-shows = Das sind die Kandidaten des Tipps.
spoken-hint-supposes = Der Tipp nimmt { $value } an.
spoken-hint-places = Der Tipp setzt { $value }.
spoken-stale = Überholt: { $values }.

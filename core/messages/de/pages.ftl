## Überall

app-name = Calcudoku
app-name-accented = doku
back = Zurück
ok = OK
cancel = Abbrechen
try-again = Noch einmal versuchen
play = Spielen
learn = Lernen
you = Du
statistics = Statistik
settings = Einstellungen
help = Hilfe
rules = Regeln
did-not-work = Das hat nicht geklappt
system-says = Das System meldet: { $reason }
our-fault = Etwas ist schiefgegangen
our-fault-text = Entschuldigung: Das war ein Fehler der App, nicht deiner. Deine bisherigen Züge und Ergebnisse sind sicher, und du kannst weiterspielen.
busy-making = Ein Brett entsteht …
busy-opening = Wird gelesen und geprüft …
busy-finding = Eine Stellung wird gesucht …
busy-writing = Die Datei wird geschrieben …

## Start

size = Größe
size-name = { $size } × { $size }
level = Stufe
start = Start
continue = Weiterspielen
a-new-tray = Ein neues Brett
new-tray-short = Neu
tray-is-waiting = Start holt dein begonnenes Brett zurück.
add-a-puzzle = Rätsel hinzufügen
new-to-this = Neu hier?
learn-to-play = Spielen lernen
learn-to-play-dismiss = Ich kenne das Spiel schon
learn-to-play-detail = Eine kurze Lektion zum Mitspielen
all-kinds = Alle Arten
all-kinds-detail = Killer, Varianten, eigene Mischungen
kinds-group =
    { $group ->
        [Classics] Die Klassiker
        [Killers] Mehr Killer
        [Twists] Mit einem Dreh
       *[TenthBoxes] Der Zehnte Block
    }
kinds-group-detail =
    { $group ->
        [Classics] Rechenzeichen, Summen oder nur Zahlen
        [Killers] Andere Zeichen und andere Bereiche
        [Twists] Verdeckte Zeichen, seltsame Zahlen und Gitter
       *[TenthBoxes] Die Blockmitten bilden einen weiteren Block
    }
all-waiting-trays = Alle wartenden Bretter
dismiss = { $name } verwerfen
dismissed = { $name } ist verworfen.
bring-it-back = Zurückholen
page-of = Seite { $page } von { $pages }
newer = Neuere
older = Ältere
waiting-trays = Warten auf dich
waiting-added = Mit den Rätseln, die du hinzugefügt hast
waiting-none = Kein Brett wartet.
waiting-not-begun = { $about } · nicht begonnen
waiting-detail =
    { $about } · { $time }
    { $left ->
        [one] noch 1 Feld
       *[other] noch { $left } Felder
    }

## Täglich

daily-play = Ein Tagesrätsel spielen
calendar = Kalender
daily-of-weekday =
    { $day ->
        [1] Montagsrätsel
        [2] Dienstagsrätsel
        [3] Mittwochsrätsel
        [4] Donnerstagsrätsel
        [5] Freitagsrätsel
        [6] Samstagsrätsel
       *[7] Sonntagsrätsel
    }
daily-row =
    { $state ->
        [solved] { $level } · gelöst
        [begun] { $level } · begonnen
       *[open] { $level }
    }
daily-kind =
    { $kind ->
        [calcudoku] Calcudoku
        [killer] Killer
       *[guest] Gast
    }
daily-spoken =
    { $kind ->
        [guest] Gast: { $tray }
       *[other] Tagesrätsel: { $tray }
    }{ $state ->
        [solved] , gelöst
        [begun] , begonnen
       *[open] {""}
    }
daily-any-one = Jedes Brett eines Tages erhält deine Serie.
daily-tomorrow = Morgen: { $tray }
tough-dailies = Harte Tagesrätsel
tough-dailies-detail = Calcudoku und Killer sind 9 × 9 und schwer oder für Experten
daily-week = Diese Woche hast du { $solved } von 7 gelöst.
daily-streak-spoken =
    { $days ->
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-streak = Tage in Folge
daily-count = Tage gelöst
daily-past-days = Tippe auf einen vergangenen Tag, um seine Bretter zu spielen. Sie zählen für ihr eigenes Datum.
daily-day =
    { $day }. { $month }, { $state ->
        [solved] gelöst
        [open] nicht gelöst
       *[future] kommt noch
    }
date-and-year = { $date } { $year }
today = Heute
yesterday = Gestern
month-and-year = { $month } { $year }
month-earlier = Voriger Monat
month-later = Nächster Monat
weekday-name =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

## Statistik

statistics-none-here = So ein Brett hast du noch nicht gelöst.
you-none-yet = Noch keine Zeiten
you-none-yet-text = Löse ein Brett, dann zeigt diese Seite deine Zeiten und bewahrt jedes Rätsel mit seinen Zügen auf.
choose-times = Wählen, welche Zeiten zu sehen sind
kind-of-tray = Art
all-levels = Alle Stufen
statistics-solved = Gelöst
statistics-group = { $solved } gelöst
statistics-best = Bestzeit
statistics-no-best = –
statistics-median = Median
statistics-latest = Zuletzt
chart-legend = ○ Mit Tipps oder wiederholt: keine Bestzeit
chart-spoken =
    { $count ->
        [one] Ein Diagramm mit einer Zeit, { $fastest }.
       *[other] Ein Diagramm mit { $count } Zeiten, von { $fastest } bis { $slowest }.
    }

## Einstellungen

theme = Aussehen
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-black = Tiefschwarz
theme-contrast = Hoher Kontrast
haptics = Vibration
haptics-detail = Ein Tick für eine Zahl, ein leichterer für eine Notiz, ein Brummen bei einer Ablehnung
workbench-detail = Unter dem Brett: die Kombinationen eines Käfigs und die Summe der gewählten Felder
packed-notes = Gepackte Notizen
packed-notes-detail = Notizen stehen beisammen und größer, statt jede an ihrem Platz
when-never = Nie
when-large = Ab 9 × 9
when-always = Immer
assists = Hilfen
assist-tidy = Notizen aufräumen
assist-tidy-detail = Eine gesetzte Zahl verschwindet aus den Notizen von Zeile, Spalte und Block, und aus einem Käfig, der sie nicht wiederholen darf. Löschst du sie, kommen die Notizen zurück
assist-fill-notes = Alle Notizen anbieten
assist-fill-notes-detail = Ergänzt „Alle Notizen eintragen“ im Menü des Bretts
assist-singles = Einzelfelder füllen
assist-singles-detail = Käfige aus einem Feld werden für dich gefüllt, bevor die Uhr startet
assist-finish = Aus Notizen beenden
assist-finish-detail = Füllt das Brett, sobald jedes leere Feld genau eine Notiz hat
assist-equal = Gleiche Zahlen hervorheben
assist-equal-detail = Passend zum gewählten Feld, auch in Notizen
assist-number-first = Zahl zuerst
assist-number-first-detail = Wähle eine Zahl und tippe dann auf die Felder dafür
assist-hide-clock = Uhr ausblenden
assist-hide-clock-detail = Sie läuft weiter, und das Ergebnis nennt die Zeit
assist-clashes = Doppelte Zahlen zulassen
assist-clashes-detail = Eine wiederholte Zahl wird umrandet statt abgelehnt
cage-tints = Käfige einfärben
cage-tints-detail = Im Killer bekommen benachbarte Käfige verschiedene zarte Farben

## Über die App

about = Über die App
about-detail = Version, Datenschutz und Lizenzen
about-version = Calcudoku, Version { $version }
about-languages = Die App folgt der Sprache deines Telefons: Englisch oder Deutsch. Das Deutsch ist eine maschinelle Übersetzung.
privacy = Datenschutz
privacy-text = Calcudoku sammelt nichts über dich. Die App nutzt kein Netzwerk und hat weder Konten noch Werbung oder Analysen. Deine Bretter, Ergebnisse und Einstellungen bleiben auf diesem Telefon und, falls eingeschaltet, in dessen eigenen Sicherungen. Ein Rätsel oder eine Sicherung verlässt die App nur, wenn du es teilst, druckst, speicherst oder auf SudokuPad öffnest. Ein Bild, das du scannst, wird auf diesem Telefon gelesen und nicht aufbewahrt; nur das Rätsel bleibt. Die Kamera wird nur benutzt, wenn du ein Foto aufnehmen möchtest. Wenn du die App entfernst, verschwinden auch ihre Daten vom Telefon.
privacy-online = Die Datenschutzerklärung im Netz
licence = Lizenz
licence-text = Calcudoku ist freie Software. Du darfst sie nutzen, ändern und weitergeben, wahlweise unter der MIT-Lizenz oder der Apache License 2.0.
notices = Lizenzen Dritter
notices-detail = Der quelloffene Code, mit dem die App gebaut ist

## Spielstände und Sicherungen

backup = Sicherung
backup-detail = Eine Datei enthält deine Bretter, Ergebnisse, Sammlung, Lektionen und Einstellungen, für Android und iPhone gleichermaßen. Das Wiederherstellen ergänzt, was fehlt, verdoppelt nichts und sagt dir, was es auslässt.
back-up = Sichern
restore = Wiederherstellen
restored = Sicherung wiederhergestellt
backup-restored =
    Neu dazu: { $results ->
        [one] 1 Ergebnis
       *[other] { $results } Ergebnisse
    } und { $trays ->
        [one] 1 wartendes Brett
       *[other] { $trays } wartende Bretter
    }.
backup-trays-advanced =
    { $count ->
        [one] 1 wartendes Brett war in der Sicherung schon weiter und wird dort fortgesetzt.
       *[other] { $count } wartende Bretter waren in der Sicherung schon weiter und werden dort fortgesetzt.
    }
backup-trays-replaced =
    { $count ->
        [one] 1 Brett hatte in der Sicherung andere Züge und war dort weiter. Sie ersetzen deshalb die Züge von hier.
       *[other] { $count } Bretter hatten in der Sicherung andere Züge und waren dort weiter. Sie ersetzen deshalb die Züge von hier.
    }
backup-trays-declined =
    { $count ->
        [one] 1 Brett hatte in der Sicherung andere Züge. Sie wurden nicht übernommen, weil es hier weiter ist.
       *[other] { $count } Bretter hatten in der Sicherung andere Züge. Sie wurden nicht übernommen, weil diese Bretter hier weiter sind.
    }
backup-trays-ended =
    { $count ->
        [one] 1 unfertiges Brett ist hier oder in der Sicherung schon gelöst und wartet deshalb nicht mehr.
       *[other] { $count } unfertige Bretter sind hier oder in der Sicherung schon gelöst und warten deshalb nicht mehr.
    }
backup-solved-twice =
    { $count ->
        [one] 1 Brett wurde hier und in der Sicherung gelöst. Deine Zeit von hier gilt, die andere wurde nicht übernommen.
       *[other] { $count } Bretter wurden hier und in der Sicherung gelöst. Deine Zeiten von hier gelten, die anderen wurden nicht übernommen.
    }
backup-draft-replaced = Der Entwurf aus der Sicherung enthält mehr, deshalb geht es mit ihm weiter. Den von hier findest du bei „Rätsel eintippen“ unter „Weitere Entwürfe“.
backup-draft-declined = Es geht mit deinem Entwurf von hier weiter. Den aus der Sicherung findest du bei „Rätsel eintippen“ unter „Weitere Entwürfe“.
backup-settings-declined = Du hattest hier anders gewählt, deshalb wurden diese Einstellungen nicht übernommen: { $settings }.
backup-names-declined =
    { $count ->
        [one] Der Name „{ $name }“ wurde nicht übernommen, weil du hier einen anderen vergeben hast.
       *[other] { $count } Namen, etwa „{ $name }“, wurden nicht übernommen, weil du hier andere vergeben hast.
    }
backup-damaged = Diese Sicherung ist beschädigt oder unvollständig. Es wurde nichts geändert.
backup-newer = Diese Sicherung stammt aus einer neueren Version. Aktualisiere die App, um sie zu laden.
backup-too-large = Diese Sicherung wäre größer als 50 MB und ließe sich nicht wiederherstellen. Sie wurde deshalb nicht erstellt. Löse einige wartende Bretter oder gib sie auf, und versuch es dann noch einmal.
backup-incomplete = Einige Spielstände lassen sich gerade nicht lesen und fehlen in dieser Sicherung. Behalte auch deine letzte Sicherung.
backup-trimmed = Damit sie in 50 MB passt, fehlen in dieser Sicherung die Züge deiner ältesten gelösten Rätsel. Sie enthält jedes Rätsel, jedes Ergebnis und die Züge deiner Favoriten.
saving-fails = Das Speichern schlägt fehl: Der Speicher ist vielleicht voll oder schreibgeschützt. Du kannst weiterspielen, und alles wird gespeichert, sobald es geht.
saving-newer-results = Deine Ergebnisse stammen von einer neueren Version der App. Gelöste Bretter bleiben erhalten und werden gezählt, sobald du sie aktualisierst.
saving-newer = { $file } stammt von einer neueren Version, deshalb werden Änderungen daran nicht gespeichert. Aktualisiere die App.
saving-unread = { $file } lässt sich gerade nicht lesen, deshalb müssen Änderungen daran warten. Sie werden gespeichert, sobald das Lesen wieder geht.
saving-in-use = Ein anderes Calcudoku hat diese Spielstände übernommen, deshalb müssen deine Änderungen hier warten. Schließ es, dann werden sie gespeichert.
folder-in-use = Ein anderes Calcudoku benutzt diese Spielstände. Schließ es und versuch es noch einmal.
stored-trouble = Zu deinen Spielständen
stored-file =
    { $file ->
        [results] Die Datei der Ergebnisse
        [settings] Die Datei der Einstellungen
        [bookmarks] Die Datei der Favoriten und Namen
        [draft] Die Datei des Entwurfs
       *[tray] Die Datei eines Bretts
    }
stored-damaged = { $file } war beschädigt. Was lesbar war, bleibt erhalten. Das Original bleibt, wie es ist, bis sich eine Kopie anlegen lässt: Der Speicher ist vielleicht voll.
stored-set-aside = { $file } war beschädigt. Was lesbar war, bleibt erhalten, und das Original liegt im Ordner „set-aside“.
stored-unreadable = { $file } lässt sich gerade nicht lesen und bleibt unberührt. Du kannst weiterspielen: Die App versucht es erneut, wann immer du zu ihr zurückkehrst.
stored-newer = { $file } stammt aus einer neueren Version und bleibt unberührt. Aktualisiere die App, um sie zu nutzen.

## Öffnen, Teilen und Drucken

open-a-puzzle = Rätsel öffnen
open-detail = Aus einem Code, einem Link oder einer Datei
open-placeholder = Ein Code, ein Link oder eine ganze Liste
open = Öffnen
paste = Einfügen
choose-a-file = Datei wählen
open-formats = Unsere Codes, Links und JSON; lange Links von f-puzzles und SudokuPad; Spiel-IDs und Spielstände von Keen und Solo; Killer-Zeichenketten aus Foren; Links von sudokuwiki; Sudokus aus 81 Ziffern, auch mit Gebieten, oder aus einer Tabelle oder Hodoku; Pläne aus Buchstaben oder Zahlen; und Listen von Käfigen. Ein Rätsel oder viele, bis 1 MB. Nichts geht über das Netz.
file-too-large = Das ist größer als 50 MB, die Grenze für eine Sicherung. Ein Rätsel darf 1 MB haben.
opened-no-answer = Dieses Rätsel hat keine Lösung und lässt sich nicht spielen. Prüfe, ob es ganz kopiert wurde und ob eine Regel in Worten dazugehört.
opened-wrong-total = { $total } Also hat dieses Rätsel keine Lösung. Prüfe, ob jede Summe richtig kopiert wurde.
opened-several-answers = Dieses Rätsel hat mehrere Lösungen und lässt sich nicht spielen. Prüfe, ob es ganz kopiert wurde und ob eine Regel in Worten dazugehört.
opened-full = Jedes Feld dieses Rätsels ist vorgegeben, es gibt also nichts zu spielen.
share-or-print = Teilen oder drucken
share = Teilen
share-detail = Schickt ein Bild des leeren Bretts und einen Link, der sich in jedem Browser spielen lässt, ganz ohne App.
share-detail-app = Schickt ein Bild des leeren Bretts mit seinen Regeln und einen Link für diese App. Im Browser lässt sich diese Art nicht spielen.
share-unfinished = Dieser Entwurf hat noch nicht genau eine Lösung.
share-author = Von { $author }
share-line = Hier ist ein Rätsel für dich: { $about }.
share-in-browser = Probier es im Browser:
share-in-app = Probier es auf dem Bild oder in der Calcudoku-App:
solve-on-sudokupad = Auf SudokuPad lösen
sudokupad-detail = Öffnet sich im Browser
print = Drucken
share-pdf = PDF teilen
print-name-line = Zeile für Name und Datum
print-with-answers = Lösungen
print-with-answers-detail = Auf einem eigenen Blatt
print-favourites = Favoriten drucken
paper = Papier
paper-a4 = A4
paper-letter = Letter
print-a-booklet = Heft drucken
booklet-detail = Neue Bretter auf Papier, für dich oder eine Klasse
booklet-title = Titel
booklet-favourites = Favoriten
booklet-listed =
    { $count ->
        [one] Ein Rätsel
       *[other] { $count } Rätsel
    }
booklet-holds =
    { $count ->
        [one] Dieses Heft hat ein Rätsel.
       *[other] Dieses Heft hat { $count } Rätsel.
    }
booklet-trays = Bretter
booklet-per-page = Pro Seite

## Hilfe

help-aim = Das Spiel
help-aim-text = Füll das Brett so, dass jede Zeile und Spalte jede Zahl einmal enthält und jeder Käfig seine Zielzahl ergibt. Wähle ein Feld, dann eine Zahl. Eine Zahl, die schon in der Zeile oder Spalte steht, wird abgelehnt. Jedes Brett hat eine Lösung und braucht kein Raten.
help-signs = Die Zeichen
help-signs-text = + addiert die Zahlen eines Käfigs, × multipliziert sie. − und ÷ beginnen mit der höchsten Zahl und ziehen die anderen ab oder teilen durch sie; die Reihenfolge ist also egal. In einem Calcudoku der App hat ein Käfig mit − oder ÷ immer zwei Felder; in manchen anderen Arten kann er mehr haben. Ein Käfig aus einem Feld hat kein Zeichen: Seine Zielzahl ist seine Zahl. ? verdeckt das Zeichen.
help-repeats = Wiederholungen im Käfig
help-repeats-text = Im Calcudoku darf ein Käfig eine Zahl zweimal enthalten, solange beide in verschiedenen Zeilen und Spalten stehen. Im Killer darf er das nicht. Tippe auf den Titel eines Bretts, um seine Regeln zu sehen.
help-sizes = Größen und Stufen
help-sizes-text = Ein Brett 4 × 4 nutzt 1 bis 4, ein Brett 5 × 5 nutzt 1 bis 5 und so weiter, von 3 × 3 bis 12 × 12. Die Stufe ist die schwerste Technik, die ein Brett braucht. Kleine Bretter haben für die schwersten keinen Platz.
help-notes-text = Sind Notizen an, setzt oder entfernt eine Zahl eine kleine Marke in einem leeren Feld. Langes Drücken auf eine Zahl tut dasselbe. Notizen werden nie abgelehnt. Tipps gehen von ihnen aus; notierst du nur manche Kandidaten, lass sie die Tipps über das Menü ignorieren.
help-several = Mehrere Felder wählen
help-several-text = Zieh über Felder, um sie alle zu wählen. Doppeltippen oder Halten wählt den ganzen Käfig. Ist im Menü „Mehrere“ an, kommt all das zu deiner Auswahl dazu oder geht davon ab. Eine Zahl wird dann in jedem gewählten Feld zur Notiz, und Löschen leert sie alle. Ein vergrößertes Brett verschiebst du mit zwei Fingern.
help-workbench-text = Für einen Käfig zeigt die Werkbank die Kombinationen, die deine Zahlen und Notizen zulassen, und welche Zahlen darin immer und nie vorkommen. Tippe eine an, um sie zu streichen oder zurückzuholen. Für mehrere Felder nennt sie die Summe und den Rechenweg, wo immer Zielzahlen, Zahlen und die Summen von Zeilen, Spalten und Blöcken sie ergeben: Das ist die 45er-Regel. Wähle eine Zeile oder die Käfige um sie, um zu sehen, was übrig bleibt. Wähle Felder innerhalb und außerhalb zusammen für ihre Differenz. Sie rechnet nur: Das Denken bleibt bei dir. Im Menü des Bretts schaltest du sie ein und aus. Ist sie aus, zeigt „Kombinationen“ unter dem Brett die des gewählten Käfigs.
help-trying = Farben und Merkpunkte
help-trying-text = Ist „Farbe“ an, färben die Tasten die gewählten Felder, und Löschen nimmt die Farbe weg. Setze einen Merkpunkt, bevor du etwas ausprobierst: Spätere Zahlen sind unterstrichen, und mit „Versuchsende“ behältst du sie oder kehrst um. Danach ist der Merkpunkt weg. Bei einem kleinen Brett stehen Farbe und Merkpunkt im Menü.
help-colours = Die Farben
help-colours-text = Ein Käfig wird grün, mit Haken, wenn er voll ist und seine Zielzahl ergibt. Er wird rot, mit einem !, wenn er voll ist und sie verfehlt, wenn seine Summe sie überschreitet, wenn sein Produkt sie nicht mehr teilt oder wenn er eine Zahl unerlaubt wiederholt. Wähle ihn, und unter dem Brett steht, warum.
help-check = Prüfen und Tipp
help-check-text = Die meisten falschen Zahlen färben nichts rot, und sogar ein grüner Käfig kann falsch sein. Dafür gibt es Prüfen: Es markiert jede Zahl, die von der Lösung abweicht, und umrandet Notizen rot, in denen die Lösung fehlt. Ein Tipp nennt erst eine Technik und zeigt, wo du hinsehen sollst. „Erklären“ nennt den Grund und überlässt dir den Zug: Wähle „Mach ich selbst“ oder „Anwenden“. „Erklären und anwenden“ tut beides, und der Zug erscheint, sobald du die Begründung schließt. Solange sie offen ist, zeigt ein Tippen auf einen Käfig seine Kombinationen.
help-counted = Was gezählt wird
help-counted-text = Die Zeit, abgelehnte Zahlen und erklärte oder angewendete Tipps, jeder nur einmal. Prüfen, Rückgängig und ein Tipp, der nur zeigt, kosten nichts. Eine Zeit gilt für ein Brett: Sie ist kein Test und kein Maß für andere Rätsel. Die Statistik enthält nur gelöste Bretter und vergleicht nur Bretter einer Art und Größe.
help-record-text = Jedes gelöste Rätsel bleibt mit seinen Zügen erhalten. Du kannst es benennen, zum Favoriten machen, teilen, drucken oder dir ansehen, wie es lief. Du kannst es auch noch einmal spielen; das ergibt keine Bestzeit.
help-clock = Uhr und Speichern
help-clock-text = Die Uhr startet mit deinem ersten Zug und steht, wann immer das Brett nicht zu sehen ist. Tippe sie an, um zu pausieren. Jeder Zug wird sofort gespeichert. Für jede Art, Größe und Stufe wartet ein Brett, und Start holt es zurück.
help-keyboard = Tastatur
help-keyboard-text = Pfeile wählen ein Feld, Zahlen füllen es, Entf löscht. Umschalt mit Pfeil wählt weitere; Strg mit Pfeil geht weiter, ohne zu wählen, und die Leertaste nimmt das Feld dann dazu oder weg. K wählt den Käfig und dann jeden eigenen, Umschalt+K nimmt ihn dazu oder weg, Strg+A wählt alles. Umschalt mit einer Zahl setzt eine Eckzahl, Strg eine Notiz. N Notizen, X Eckzahlen, O Farben, S mehrere, M Merkpunkt setzen oder Versuch behalten, B umkehren, W Werkbank, L die Kombinationen des Käfigs, F als Notizen eintragen, A behalten, D eigenen Käfig entfernen, U oder Strg+Z rückgängig, R oder Strg+Y wiederholen, C prüfen, H Tipp, E ihn erklären, Komma sein voriger Teil, I seine Begründung verkleinern oder ganz zeigen, Eingabe die hervorgehobene Taste, P Pause, Z Zoom, T nächstes Gitter oder Zehnter Block, ? Regeln, Y eine angebotene Hilfe einschalten, Esc verlassen. In einer Übung gibt H mehr Hilfe, I noch einmal die Aufgabe und N eine andere Stellung. Tippe − und dann 3 für −3, oder 1 und dann 2 für 12.

technique-name =
    { $technique ->
        [single-square-cage] Einzelkäfig
        [last-square] Letztes Feld im Käfig
        [naked-single] Nackter Einer
        [hidden-single] Versteckter Einer
        [factors] Teiler
        [bounds] Zu groß, zu klein
        [combinations] Kombinationen
        [cage-of-two] Partner
        [neighbours] Punkte, Zeichen und Linien
        [quad] Viererkreise
        [renban] Renban-Linien
        [arrow] Pfeile
        [even-odd] Gerade und ungerade Felder
        [thermometer] Thermometer
        [little-killer] Little Killer
        [common-peer] Von jedem Platz aus gesperrt
        [law-of-leftovers] Gesetz der Reste
        [house-sum] Die Summe einer Zeile
        [arrangement] Welches Feld nimmt was
        [box-line] Zeigendes Paar
        [naked-pair] Nacktes Paar
        [cage-claim] Ein Käfig beansprucht eine Zahl
        [cage-supply] Nur ein Käfig liefert sie
        [naked-subset] Nackter Dreier oder Vierer
        [hidden-subset] Versteckte Gruppe
        [region-sum] Innies und Outies
        [house-product] Produkt einer Zeile
        [parity] Gerade und ungerade
        [x-wing] X-Wing
        [swordfish] Schwertfisch
        [xy-wing] XY-Wing
        [cage-peer] Vom ganzen Käfig aus gesperrt
        [killer-pair] Killer-Paar
        [blocked-combination] Gesperrte Kombination
        [hidden-killer-pair] Verstecktes Killer-Paar
        [skyscraper] Wolkenkratzer
        [kite] Drachen
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [wide-sum] Große Summen
        [split-cage] Geteilter Käfig
        [kept-cage] Hilfskäfig
        [innie-outie] Innie-Outie-Differenz
        [large-kept-cage] Großer Hilfskäfig
        [forcing-chain] Zwangskette
        [net] Netz
       *[chain] Kette
    }
technique-idea =
    { $technique ->
        [single-square-cage] Ein Käfig aus einem Feld hat kein Rechenzeichen. Seine Zielzahl ist einfach seine Zahl, also füllst du diese Felder zuerst.
        [last-square] Hat ein Käfig nur noch ein leeres Feld, rechne aus, welche Zahl zur Zielzahl fehlt. Passen zwei Zahlen, steht eine davon vielleicht schon in der Zeile oder Spalte.
        [naked-single] Wähle ein Feld und streiche jede Zahl, die dort nicht stehen kann. Bleibt nur eine übrig, gehört sie dorthin.
        [hidden-single] In { $house } steht jede Zahl einmal. Passt eine Zahl dort nur in ein Feld, gehört sie in dieses.
        [factors] Jede Zahl in einem Käfig mit × muss seine Zielzahl teilen. In einem Käfig 24× steht nie eine 5 oder 7.
        [bounds] In einer kleinen Summe ist kein Platz für eine große Zahl, und eine große Summe verträgt keine kleine. Rechne aus, was die anderen Felder mindestens und höchstens ergeben, und sieh, was für dieses bleibt.
        [combinations] Zähle auf, wie ein Käfig seine Zielzahl erreichen kann, und streiche jede Kombination mit einer Zahl, die nicht in den Käfig passt. Was in keiner vorkommt, kann nicht im Käfig stehen.
        [cage-of-two] In einem Käfig aus zwei Feldern braucht jede Zahl einen Partner. Passt der Partner nicht ins andere Feld, streiche die Zahl.
        [neighbours] Ein Punkt, ein Balken, ein Zeichen oder eine Linie verbindet zwei Felder: Was das eine sein kann, schränkt das andere ein. Sind alle solchen Markierungen gezeigt, verrät auch eine freie Kante etwas.
        [quad] Die Zahlen in einem Viererkreis müssen in den vier Feldern um ihn stehen. Frage dich, wohin jede passt und aus welchen anderen Feldern sie das fernhält.
        [renban] Auf einer Renban-Linie steht eine Folge wie 3, 4, 5, in beliebiger Reihenfolge. Suche die Folgen, die noch passen. Was in keiner vorkommt, fällt weg, und was in allen vorkommt, muss auf der Linie stehen.
        [arrow] Die Zahlen entlang eines Pfeils ergeben zusammen die Zahl im Kreis. Das hält den Kreis groß und den Schaft klein, und jede gefundene Zahl schränkt die anderen ein.
        [even-odd] Auf einem grauen Quadrat steht eine gerade Zahl, auf einer grauen Scheibe eine ungerade. Damit fällt die Hälfte der Zahlen weg, bevor du auf etwas anderes schaust.
        [thermometer] Auf einem Thermometer steigen die Zahlen von der Kugel an. Zähle die Schritte: Drei Schritte nach einer 2 steht mindestens eine 5, zwei Schritte vor einer 6 höchstens eine 4.
        [little-killer] Eine Zahl außerhalb des Gitters ist die Summe der Diagonale, auf die ihr Pfeil zeigt. Rechne aus, was die anderen Felder mindestens und höchstens ergeben, und sieh, was für dieses bleibt.
        [common-peer] Durch Diagonalen, Gebiete und Schachzüge sieht ein Feld weiter. Sieht es jeden Platz, den eine Zahl in { $house } noch hat, kann es diese Zahl nicht selbst enthalten.
        [law-of-leftovers] In einem Chaos-Rätsel enthalten ein paar Zeilen dieselben Zahlen wie ebenso viele Gebiete. Nimm die Gebiete, die sie fast ausfüllen. Die übrigen Felder der Zeilen enthalten dann genau die Zahlen der Felder, die herausragen.
        [house-sum] Hier ist die Summe in { $house } immer { $total }: die { $total }er-Regel. Lassen die Käfige ein Feld übrig oder ragen um eines heraus, ist der Unterschied die Zahl dieses Feldes. Das geht auch mit zwei oder drei von ihnen zusammen.
        [arrangement] Eine Zahl kann zu einem Käfig passen und doch nicht in jedes seiner Felder. Probiere sie dort aus: Erreichen die anderen Felder die Zielzahl nicht, streiche sie.
        [box-line] Passt eine Zahl in einem Block oder Gebiet nur in eine Zeile oder Spalte, fällt sie in deren Rest weg. Das gilt auch umgekehrt: Braucht eine Zeile die Zahl in einem Block oder Gebiet, fällt sie in dessen übrigen Feldern weg.
        [naked-pair] Zwei Felder in { $house }, die nur dieselben zwei Zahlen sein können, verbrauchen beide. Du musst nicht wissen, welche wo steht, um sie in den anderen Feldern zu streichen.
        [cage-claim] Manchmal bringt jede Füllung eines Käfigs dieselbe Zahl in { $house } unter. Dann kann sie dort in keinem Feld außerhalb des Käfigs stehen.
        [cage-supply] Liegt jeder Platz für eine Zahl in { $house } im selben Käfig, muss er sie dort enthalten. Streiche jede Füllung des Käfigs, die das nicht tut.
        [naked-subset] Drei Felder in { $house }, die zusammen nur drei Zahlen zulassen, verbrauchen diese, ebenso vier Felder mit vier Zahlen. Kein Feld muss sie alle in den Notizen haben.
        [hidden-subset] Passen zwei Zahlen in { $house } nur in dieselben zwei Felder, füllen sie diese, und die anderen Notizen dort fallen weg. Dasselbe gilt für drei oder vier.
        [region-sum] Die Summe in { $house } ist { $total }. Nimm einige zusammen und ziehe ihre Käfige ab. Felder, die übrig bleiben, heißen Innies, und herausragende heißen Outies. Sind es zwei, kennst du ihre Summe oder ihre Differenz.
        [house-product] Hier ist das Produkt in { $house } immer { $product }. Teile es durch die Käfige, deren Produkt du kennst, und du erfährst etwas über den Rest.
        [parity] Oft weißt du, ob die Summe eines Käfigs gerade ist, ohne seine Zahlen zu kennen: Zwei Zahlen mit dem Unterschied 1 haben immer eine ungerade Summe. Weißt du das für eine ganze Zeile bis auf einen Teil, legt ihre Summe auch diesen fest.
        [x-wing] Passt eine Zahl in zwei Zeilen nur in dieselben zwei Spalten, bekommt jede dieser Spalten sie aus einer der Zeilen. In den übrigen Feldern der Spalten fällt sie weg. Zeilen und Spalten können die Rollen tauschen.
        [swordfish] Das ist ein X-Wing mit drei Zeilen. Passt eine Zahl dort nur in dieselben drei Spalten, fällt sie in den übrigen Feldern dieser Spalten weg.
        [xy-wing] Suche ein Feld mit zwei Notizen, von denen jede dieselbe Zahl in ein anderes Feld zwingt. Eines dieser beiden Felder hat sie sicher, also fällt sie in jedem Feld weg, das beide sieht.
        [cage-peer] Suche eine Zahl, die ein Käfig enthalten muss, und alle seine Felder, in die sie passt. Ein Feld, das sie alle sieht, kann die Zahl nicht haben, auch wenn sie nicht in { $house } liegen.
        [killer-pair] Ein Käfig 5 ist 1 + 4 oder 2 + 3, braucht also 1 oder 2. Gilt das auch für einen anderen Käfig oder ein Feld, das mit ihm in { $house } liegt, verbrauchen sie beide. Das geht auch mit drei oder vier Zahlen.
        [blocked-combination] Die Käfige in { $house } müssen sich die Zahlen teilen. Braucht ein Nachbar 1 oder 2, ließe ihm eine Kombination mit beiden nichts übrig. Streiche sie und sieh, welche Notizen mit ihr wegfallen.
        [hidden-killer-pair] In { $house } fehlen etwa 8 und 9. Kann ein Käfig nur eine davon nehmen und gibt es nur einen weiteren Platz für sie, muss dieser die andere nehmen.
        [skyscraper] Zwei Zeilen haben je zwei Plätze für eine Zahl, und je einer liegt in derselben Spalte. Dort steht sie nicht zweimal, also in einem der beiden anderen. Ein Feld, das diese beiden sieht, kann sie nicht haben. Mit Spalten geht es ebenso.
        [kite] Eine Zeile und eine Spalte haben je zwei Plätze für eine Zahl, und je einer liegt im selben Block. Dort steht sie nicht zweimal, also an einem der fernen Enden. Ein Feld, das beide Enden sieht, kann sie nicht haben.
        [xyz-wing] Das ist ein XY-Wing, dessen mittleres Feld drei Notizen hat und die erzwungene Zahl auch selbst enthalten kann. Eines der drei Felder hat sie sicher, also fällt sie in jedem Feld weg, das alle drei sieht.
        [w-wing] Suche zwei Felder mit denselben zwei Notizen. Hätten beide die erste, bliebe in { $house } kein Platz für sie. Also hat eines die zweite, und ein Feld, das beide sieht, kann sie nicht haben.
        [wide-sum] Auch drei Innies oder drei Outies haben eine Summe. Sie sagt am meisten, wenn sie sehr klein oder sehr groß ist. In { $house } stecken je { $total }, und du darfst beliebig viele zusammennehmen, die sich berühren.
        [split-cage] Liegen einige Innies oder Outies alle in einem Käfig, teilen sie ihn in zwei kleinere, deren Summen du kennst. Behalte nur die Kombinationen, bei denen beide stimmen.
        [kept-cage] Innies oder Outies haben eine bekannte Summe, sind also ein Käfig, den niemand gezeichnet hat. Merk ihn dir und nutze ihn wie jeden anderen: Zähle seine Kombinationen auf und sieh, was sie beanspruchen oder sperren.
        [innie-outie] Bleiben Felder übrig und ragen zugleich andere heraus, kennst du nur die Differenz ihrer Summen. Ist eine Seite ein einzelnes Feld, sagt das trotzdem viel: Mehrere Felder ergeben dann kaum mehr als eines.
        [large-kept-cage] Auch sechs oder mehr Innies oder Outies bilden einen Käfig. Das hilft, wenn ihre Summe sehr klein oder sehr groß ist oder die Notizen nur wenige Kombinationen zulassen.
        [forcing-chain] Ein Kettenglied muss kein Feld füllen. Es kann auch einem Käfig weniger Kombinationen oder einer Zahl weniger Plätze lassen und so Notizen ausschließen. Führen wenige solche Glieder zu etwas Unmöglichem, ist die angenommene Zahl falsch.
        [net] Ein Netz ist eine Kette, in der ein Glied mehrere frühere zugleich brauchen kann. Nimm eine Zahl an und merke dir jede Zahl, die daraus folgt. Führen sie zusammen zu etwas Unmöglichem, kann sie dort nicht stehen.
       *[chain] Nimm an, ein Feld enthält eine Zahl, und verfolge Glied für Glied, was daraus folgt. Führen wenige Glieder zu etwas Unmöglichem, kann die Zahl dort nicht stehen.
    }
technique-method =
    { $technique ->
        [single-square-cage] Suche das Brett nach einem Feld ab, das einen Käfig für sich allein hat.
        [last-square] Schau nach jeder gesetzten Zahl auf ihren Käfig. Ist nur noch ein Feld leer?
        [naked-single] Schau dorthin, wo sich volle Linien kreuzen. Zähle dort die Zahlen durch und lass jede aus, die das Feld schon sieht.
        [hidden-single] Nimm eine Zahl, die schon oft auf dem Brett steht. Fehlt sie in { $house }, streiche dort jedes leere Feld, das sie schon sieht.
        [factors] Geh die Käfige mit × durch und probiere zuerst die sperrigen Zahlen: Teilt 5 die Zielzahl? Und 3 oder 4?
        [bounds] Suche eine Summe, die für ihre leeren Felder sehr klein oder sehr groß ist. Zieh die Zahlen ab, die schon dastehen.
        [combinations] Beginne mit einem Käfig aus zwei oder drei leeren Feldern und extremer Zielzahl, denn er hat wenige Wege. Tippe ihn an und sieh, welche Notiz in keinem vorkommt.
        [cage-of-two] Suche einen Käfig mit zwei leeren Feldern, deren Notizen sich unterscheiden. Nimm jede Notiz des einen und suche ihren Partner im anderen.
        [even-odd] Geh zu jeder grauen Form, die noch leer ist, und suche in ihren Notizen eine Zahl der falschen Sorte.
        [thermometer] Zähle von der Kugel an in Einerschritten aufwärts: So viel ist jedes Feld mindestens. Zähle dann von der Spitze abwärts für das Höchste.
        [neighbours] Suche eine Markierung mit einer Zahl oder wenigen Notizen auf einer Seite. Überlege, was diese auf der anderen erlauben.
        [quad] Nimm jede Zahl eines Kreises, die noch fehlt, und zähle, welche der vier Felder sie noch haben können.
        [renban] Suche eine Linie, die lang ist oder schon eine Zahl hat. Zähle, wie weit die Folge von dort nach oben und unten reicht.
        [arrow] Addiere die kleinsten Notizen auf dem Schaft: So viel ist der Kreis mindestens. Sieh dann, wie viel seine größte Notiz jedem Feld lässt.
        [little-killer] Wähle eine Diagonale mit wenigen leeren Feldern oder einer extremen Summe. Zieh die Zahlen ab, die schon darauf stehen.
        [house-sum] Fahre die Ränder ab: Liegen die Käfige fast genau in { $house }? Zieh über die Felder, und die Werkbank addiert sie.
        [arrangement] Suche einen Käfig mit wenigen Kombinationen, dessen Felder verschiedene Notizen haben. Setze jede ein und beginne beim Feld mit den wenigsten.
        [box-line] Nimm eine Zahl nach der anderen und geh zu jedem Block oder Gebiet, dem sie fehlt. Liegen ihre Notizen dort auf einer Geraden? Prüfe dann Zeilen und Spalten.
        [naked-pair] Schau nur auf Felder mit zwei Notizen. Liegt eines mit einem Zwilling in { $house }? Suche dort weitere Felder mit einer der beiden.
        [common-peer] Suche eine Zahl mit nur zwei oder drei Plätzen in { $house }. Folge von jedem Platz allen Linien und Gebieten bis zu einem Feld, wo sich alle treffen.
        [cage-claim] Suche einen Käfig mit wenigen Kombinationen und eine Zahl, die in allen steckt. Liegen ihre Plätze im Käfig in { $house }?
        [cage-supply] Suche in { $house } eine Zahl mit wenigen Plätzen, oft die größte oder kleinste. Liegen sie alle in einem Käfig?
        [naked-subset] Beginne in { $house } mit fünf oder mehr leeren Feldern bei einem mit zwei oder drei Notizen. Suche andere, die kaum neue Zahlen hinzufügen.
        [hidden-subset] Zähle in { $house } voller Notizen die Plätze jeder Zahl. Merk dir die mit zwei oder drei und vergleiche ihre Felder.
        [law-of-leftovers] Zieh in Gedanken nahe am Rand eine Linie über das Brett. Ragen nur wenige Felder der Gebiete darüber, vergleiche die Notizen auf beiden Seiten.
        [region-sum] Suche eine lange gerade Kante, die wenige Käfige kreuzen. Zieh über die Felder auf einer Seite, und die Werkbank zeigt, was übrig bleibt.
        [house-product] Stehen in { $house } fast nur Käfige mit × und gesetzte Zahlen? Rechne aus, was für die übrigen Felder bleibt.
        [parity] Suche Käfige, die fast genau in { $house } liegen. Nenne jeden Teil gerade oder ungerade: Summen und Differenzen verraten es sofort. Bleibt nur einer offen?
        [split-cage] Suche eine Kante, die nur einen großen Käfig durchschneidet. Addiere eine Seite, und du kennst die Summen beider Teile des Käfigs.
        [cage-peer] Schau auf geknickte Käfige, die eine Zahl enthalten müssen. Suche ihre zwei oder drei Plätze und dann die Felder in der Beuge.
        [killer-pair] Suche einen kleinen Käfig mit nur zwei Kombinationen und nimm aus jeder eine Zahl. Liegt mit ihm in { $house } ein Käfig oder Feld, das auch eine der beiden braucht?
        [wide-sum] Folge den Käfigrändern bis zu einer Form, die drei Felder übrig lässt. Zieh darüber und sieh, ob ihre Summe extrem ist.
        [innie-outie] Suche eine Kante, die zwei Käfige kreuzen, in jede Richtung einer. Rechne die Differenz aus und probiere auf jeder Seite die größte und kleinste Notiz.
        [blocked-combination] Beginne bei einem Feld mit zwei Notizen oder einem Käfig mit zwei Kombinationen. Hat ein Nachbar, der mit ihm in { $house } liegt, eine Kombination, die ihm nichts ließe?
        [hidden-killer-pair] Nimm die zwei größten oder kleinsten Zahlen, die in { $house } fehlen. Liegen ihre Notizen in nur zwei Käfigen, frage dich, ob einer beide halten könnte.
        [x-wing] Nimm eine Zahl und merk dir jede Zeile mit nur zwei Plätzen für sie. Suche zwei, die ein Rechteck bilden. Mach dann dasselbe mit den Spalten.
        [skyscraper] Nimm eine Zahl und merk dir die Zeilen mit nur zwei Plätzen für sie. Suche einen X-Wing, der fast passt, bei dem aber eine Ecke verrutscht ist.
        [kite] Nimm eine Zahl. Suche eine Zeile mit zwei Plätzen für sie und im Block jedes Platzes das Ende einer Spalte mit zweien.
        [swordfish] Nimm eine Zahl, die selten gesetzt ist, und merk dir die Zeilen mit zwei oder drei Plätzen für sie. Bleiben drei davon in drei Spalten?
        [xy-wing] Schau nur auf Felder mit zwei Notizen. Hat eines etwa 1 und 2, suche unter den Feldern, die es sieht, eine 1 und eine 2 mit demselben Partner.
        [xyz-wing] Beginne bei einem Feld mit drei Notizen. Suche zwei verschiedene Paare daraus: eines in seinem Block und eines in seiner Zeile oder Spalte.
        [w-wing] Suche zwei gleiche Notizpaare, die einander nicht sehen. Hat eine der beiden Zahlen in { $house } nur Plätze, die diese Zwillinge sehen?
        [kept-cage] Lässt eine Summe ein paar Felder übrig und bringt scheinbar nichts, behalte sie als Käfig. Vergleiche dann seine Kombinationen mit den Käfigen ringsum.
        [chain] Beginne, wo viele Felder zwei Notizen haben. Nimm eine Notiz eines solchen Feldes an und folge jedem Feld, dem dann nur eine bleibt.
        [net] Beginne wie bei einer Kette in einer engen Ecke des Bretts. Geht es nicht weiter, suche ein Feld, das zwei deiner angenommenen Zahlen sieht.
        [large-kept-cage] Hilft keine kleine Summe, probiere Formen, die mehr Felder übrig lassen. Rechne ihren Durchschnitt aus: Nur ein sehr kleiner oder großer lohnt sich.
       *[forcing-chain] Nimm eine Zahl in einem Käfig mit wenigen Kombinationen an. Frage dich, was der Käfig dann enthalten muss und welchen Nachbarn das einengt.
    }
# In the dative, since it always follows “in”.
technique-house =
    { $houses ->
        [boxes] einer Zeile, einer Spalte oder einem Block
        [regions] einer Zeile, einer Spalte oder einem Gebiet
       *[lines] einer Zeile oder Spalte
    }

## A hint's title, where it can be more exact than its technique's name

title-rule-of =
    { $total }er-Regel{ $innies ->
        [0] { $outies ->
            [one] , ein Outie
           *[other] , Outies
        }
       *[other] { $outies ->
            [0] { $innies ->
                [one] , ein Innie
               *[other] , Innies
            }
           *[other] , Innies und Outies
        }
    }
title-pointing =
    { $squares ->
        [2] Zeigendes Paar
        [3] Zeigender Dreier
       *[other] Zeigende Felder
    }
title-claiming = Block und Linie
title-naked =
    { $size ->
        [2] Nacktes Paar
        [3] Nackter Dreier
       *[4] Nackter Vierer
    }
title-hidden =
    { $size ->
        [2] Verstecktes Paar
        [3] Versteckter Dreier
       *[4] Versteckter Vierer
    }
title-killer =
    { $size ->
        [2] Killer-Paar
        [3] Killer-Dreier
       *[4] Killer-Vierer
    }
title-hidden-killer =
    { $size ->
        [1] Nur ein Käfig liefert sie
        [2] Verstecktes Killer-Paar
        [3] Versteckter Killer-Dreier
       *[4] Versteckter Killer-Vierer
    }
title-clue = { CAPITAL($name) }
title-unmarked = Freie Kante

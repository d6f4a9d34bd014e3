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
        [house-sum] 45er-Regel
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
        [hidden-single] Jede Zeile, jede Spalte und jeder Block braucht jede Zahl einmal. Passt eine Zahl dort nur in ein Feld, gehört sie in dieses.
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
        [common-peer] Durch Diagonalen, Gebiete und Schachzüge sieht ein Feld weiter. Sieht es jeden Platz, den eine Zahl in einer Zeile, einer Spalte, einem Block oder einem Gebiet noch hat, kann es diese Zahl nicht selbst enthalten.
        [law-of-leftovers] In einem Chaos-Rätsel enthalten ein paar Zeilen dieselben Zahlen wie ebenso viele Gebiete. Nimm die Gebiete, die sie fast ausfüllen. Die übrigen Felder der Zeilen enthalten dann genau die Zahlen der Felder, die herausragen.
        [house-sum] Jede Zeile, jede Spalte und jeder Block hat dieselbe Summe: 10 bei den Zahlen 1 bis 4, 45 bei 1 bis 9. Lassen die Käfige ein Feld übrig oder ragen um eines heraus, ist der Unterschied die Zahl dieses Feldes. Auf größeren Gittern geht das auch mit zwei oder drei von ihnen zusammen.
        [arrangement] Eine Zahl kann zu einem Käfig passen und doch nicht in jedes seiner Felder. Probiere sie dort aus: Erreichen die anderen Felder die Zielzahl nicht, streiche sie.
        [box-line] Passt eine Zahl in einem Block nur in eine Zeile oder Spalte, fällt sie in deren Rest weg. Das gilt auch umgekehrt: Braucht eine Zeile die Zahl in einem Block, fällt sie im Rest des Blocks weg.
        [naked-pair] Zwei Felder einer Zeile, einer Spalte oder eines Blocks, die nur dieselben zwei Zahlen sein können, verbrauchen beide. Du musst nicht wissen, welche wo steht, um sie in den anderen Feldern zu streichen.
        [cage-claim] Manchmal bringt jede Füllung eines Käfigs dieselbe Zahl in eine Zeile, eine Spalte oder einen Block. Dann kann sie dort in keinem Feld außerhalb des Käfigs stehen.
        [cage-supply] Liegt jeder Platz für eine Zahl in einer Zeile, einer Spalte oder einem Block im selben Käfig, muss er sie dort enthalten. Streiche jede Füllung des Käfigs, die das nicht tut.
        [naked-subset] Drei Felder einer Zeile, einer Spalte oder eines Blocks, die zusammen nur drei Zahlen zulassen, verbrauchen diese, ebenso vier Felder mit vier Zahlen. Kein Feld muss sie alle in den Notizen haben.
        [hidden-subset] Passen zwei Zahlen in einer Zeile, einer Spalte oder einem Block nur in dieselben zwei Felder, füllen sie diese, und die anderen Notizen dort fallen weg. Dasselbe gilt für drei oder vier.
        [region-sum] Addiere einige Zeilen, Spalten oder Blöcke und ziehe ihre Käfige ab. Felder, die übrig bleiben, heißen Innies, und herausragende heißen Outies. Sind es zwei, kennst du ihre Summe oder ihre Differenz.
        [house-product] Jede Zeile, jede Spalte und jeder Block hat dasselbe Produkt: 24 bei den Zahlen 1 bis 4, 720 bei 1 bis 6. Teile es durch die Käfige, deren Produkt du kennst, und du erfährst etwas über den Rest.
        [parity] Oft weißt du, ob die Summe eines Käfigs gerade ist, ohne seine Zahlen zu kennen: Zwei Zahlen mit dem Unterschied 1 haben immer eine ungerade Summe. Weißt du das für eine ganze Zeile bis auf einen Teil, legt ihre Summe auch diesen fest.
        [x-wing] Passt eine Zahl in zwei Zeilen nur in dieselben zwei Spalten, bekommt jede dieser Spalten sie aus einer der Zeilen. In den übrigen Feldern der Spalten fällt sie weg. Zeilen und Spalten können die Rollen tauschen.
        [swordfish] Das ist ein X-Wing mit drei Zeilen. Passt eine Zahl dort nur in dieselben drei Spalten, fällt sie in den übrigen Feldern dieser Spalten weg.
        [xy-wing] Suche ein Feld mit zwei Notizen, von denen jede dieselbe Zahl in ein anderes Feld zwingt. Eines dieser beiden Felder hat sie sicher, also fällt sie in jedem Feld weg, das mit beiden Zeile, Spalte oder Block teilt.
        [cage-peer] Suche eine Zahl, die ein Käfig enthalten muss, und alle seine Felder, in die sie passt. Ein Feld, das sie alle sieht, kann die Zahl nicht haben, auch wenn sie nicht in einer Zeile, einer Spalte oder einem Block liegen.
        [killer-pair] Ein Käfig 5 ist 1 + 4 oder 2 + 3, braucht also 1 oder 2. Gilt das auch für einen anderen Käfig oder ein Feld seiner Zeile, seiner Spalte oder seines Blocks, verbrauchen sie beide. Das geht auch mit drei oder vier Zahlen.
        [blocked-combination] Die Käfige einer Zeile, einer Spalte oder eines Blocks teilen sich dessen Zahlen. Braucht ein Nachbar 1 oder 2, ließe ihm eine Kombination mit beiden nichts übrig. Streiche sie und sieh, welche Notizen mit ihr wegfallen.
        [hidden-killer-pair] Eine Zeile, eine Spalte oder ein Block braucht etwa 8 und 9. Kann ein Käfig nur eine davon nehmen und gibt es nur einen weiteren Platz für sie, muss dieser die andere nehmen.
        [skyscraper] Zwei Zeilen haben je zwei Plätze für eine Zahl, und je einer liegt in derselben Spalte. Dort steht sie nicht zweimal, also in einem der beiden anderen. Ein Feld, das diese beiden sieht, kann sie nicht haben. Mit Spalten geht es ebenso.
        [kite] Eine Zeile und eine Spalte haben je zwei Plätze für eine Zahl, und je einer liegt im selben Block. Dort steht sie nicht zweimal, also an einem der fernen Enden. Ein Feld, das beide Enden sieht, kann sie nicht haben.
        [xyz-wing] Das ist ein XY-Wing, dessen mittleres Feld drei Notizen hat und die erzwungene Zahl auch selbst enthalten kann. Eines der drei Felder hat sie sicher, also fällt sie in jedem Feld weg, das alle drei sieht.
        [w-wing] Suche zwei Felder mit denselben zwei Notizen. Hätten beide die erste, bliebe einer Zeile, einer Spalte oder einem Block kein Platz für sie. Also hat eines die zweite, und ein Feld, das beide sieht, kann sie nicht haben.
        [wide-sum] Auch drei Innies oder drei Outies haben eine Summe. Sie sagt am meisten, wenn sie sehr klein oder sehr groß ist. Das geht mit beliebig vielen Zeilen oder Spalten und mit allen Blöcken, die sich berühren. Folge den Käfigrändern, bis du eine Form findest, die nur wenige Felder übrig lässt.
        [split-cage] Liegen einige Innies oder Outies alle in einem Käfig, teilen sie ihn in zwei kleinere, deren Summen du kennst. Behalte nur die Kombinationen, bei denen beide stimmen.
        [kept-cage] Innies oder Outies haben eine bekannte Summe, sind also ein Käfig, den niemand gezeichnet hat. Merk ihn dir und nutze ihn wie jeden anderen: Zähle seine Kombinationen auf und sieh, was sie beanspruchen oder sperren.
        [innie-outie] Bleiben Felder übrig und ragen zugleich andere heraus, kennst du nur die Differenz ihrer Summen. Ist eine Seite ein einzelnes Feld, sagt das trotzdem viel: Mehrere Felder ergeben dann kaum mehr als eines.
        [large-kept-cage] Auch sechs oder mehr Innies oder Outies bilden einen Käfig. Das hilft, wenn ihre Summe sehr klein oder sehr groß ist oder die Notizen nur wenige Kombinationen zulassen.
        [forcing-chain] Ein Kettenglied muss kein Feld füllen. Es kann auch einem Käfig weniger Kombinationen oder einer Zahl weniger Plätze lassen und so Notizen ausschließen. Führen wenige solche Glieder zu etwas Unmöglichem, ist die angenommene Zahl falsch.
        [net] Ein Netz ist eine Kette, in der ein Glied mehrere frühere zugleich brauchen kann. Nimm eine Zahl an und merke dir jede Zahl, die daraus folgt. Führen sie zusammen zu etwas Unmöglichem, kann sie dort nicht stehen.
       *[chain] Nimm an, ein Feld enthält eine Zahl, und verfolge Glied für Glied, was daraus folgt. Führen wenige Glieder zu etwas Unmöglichem, kann die Zahl dort nicht stehen.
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

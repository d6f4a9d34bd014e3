## Patterns

hint-odd-or-even =
    { $odd ->
        [1] ungerade
       *[0] gerade
    }
hint-parity = { $house } hat die Summe { $whole }. Lass { $part } weg. Die anderen Käfige und Felder ergeben dort der Reihe nach
hint-parity-own = Also muss der fehlende Teil { $own } sein.
hint-parity-always = Seine Summe in { $house } ist also stets { $parity }.
hint-parity-difference = Die Summe von { $cage } ist { $parity }, genau wie seine Differenz.
hint-fish = In { $lines } liegt jeder Platz für die { $value } in { $crossing }. Damit ist die { $value } in { $crossing } vergeben und kann dort nirgends sonst stehen.
hint-sees-them =
    { $squares } { $count ->
        [one] sieht
       *[other] sehen
    } { $seen ->
        [2] beide
       *[3] alle drei
    }, also { $conclusion }.
hint-wing =
    Ist { $pivot } eine { $one }, so ist { $first } eine { $value }. Ist es eine { $other }, so ist { $second } eine { $value }. { $size ->
        [2] Die { $value } steht also in { $first } oder { $second }.
       *[3] Sonst ist es selbst eine { $value }.
    } { $ending }
hint-w-wing = { $wings } können nur { $values } sein. Wären beide eine { $value }, hätte { $house } keinen Platz für sie. Also ist eines von ihnen eine { $forced }. { $ending }
hint-two-places = { $house } hat die { $value } in { $base } oder { $tip }, { $other } in { $otherbase } oder { $othertip }. Da { $base } und { $otherbase } einander sehen, steht sie nicht in beiden. Also ist { $tip } oder { $othertip } eine { $value }. { $ending }

## Cages that share a house's numbers

hint-holder-square = { $square } ist eine { $values }
hint-holder-one = { $group } braucht eine { $values }
hint-holder-several = { $group } braucht { $count } der Zahlen { $values }
hint-holder-room =
    Für { $house } liefert { $group } also { $most ->
        [0] keine
       *[other] höchstens { $count } der Zahlen
    } { $values }.
hint-so-many =
    { $size ->
        [2] { $count ->
            [2] beide
           *[other] { $words }
        }
       *[other] { $words }
    }
hint-limit-none = In { $house } gilt: { $needs }. Zusammen verbrauchen sie { $values }.
hint-limit-most = In { $house } gilt: { $needs }. Also kann { $group } dort höchstens { $amount } der Zahlen { $values } haben.
hint-limit-not-both = In { $house } gilt: { $needs }. Also kann { $group } dort nicht { $values } zugleich haben.
hint-limit-only = { $house } bekommt { $values } nur aus { $group }.
hint-limit-least = { $house } braucht { $values }. Außer in { $group } ist dafür nur in { $others } Platz, und zwar höchstens für { $taken }.
hint-limit-rest = Also muss { $group } dort { $amount } davon haben.
hint-no-other-square = Also kann dort kein anderes Feld eine { $values } sein.
hint-group-around =
    Wie er auch gefüllt wird, { $count ->
        [one] seine { $values } sperrt
       *[other] seine Zahlen { $values } sperren
    } { $squares }. Also { $conclusion }.

## Kept cages

hint-kept-cage = Hilfskäfig { $total }
hint-split-cage = Käfig „geteilt“
hint-keep = Merk dir diese Felder als Hilfskäfig mit der Summe { $total }.
hint-splits =
    Sie liegen alle in Käfig { $label } und teilen ihn. Der andere Teil ist { $rest }:
    { $sum }

## Chains. The parts of a link follow a lead such as "Dann", so the verb comes first.

hint-chain =
    { $ending }
    Die { $value } in { $square } ist eine Sackgasse, also { $conclusion }.
hint-link-suppose = Angenommen, { $square } ist eine { $value }.
hint-link = { $lead } { $text }.
hint-link-then = Dann
hint-link-also = Und mit der { $value } in { $square }
hint-link-besides = Außerdem
hint-link-so = Also
hint-link-now = Aber jetzt
hint-link-lost =
    { $count ->
        [one] entfällt
       *[other] entfallen
    } { $what }
hint-link-ruled-out = schließt { $rule } { $what } aus
hint-link-rules-out = Das schließt { $what } aus.
hint-link-struck = die durchgestrichenen Notizen
hint-link-square = bleibt für { $square } nur die { $value }
hint-link-house = passt die { $value } in { $house } nur noch in { $square }
hint-link-cage = geht { $cage } nur mit der { $value } in { $square } auf
hint-dead-square = bleibt für { $square } keine Zahl
hint-dead-house = hat { $house } keinen Platz für die { $value }
hint-dead-rule = geht { $rule } nicht auf
hint-clash-square = ist { $square } zugleich { $first } und { $second }
hint-clash-twice = hat { $place } zweimal die { $value }, in { $squares }
hint-clash-move = steht die { $value } zweimal mit einem { $chess } Abstand
hint-clash-rule = geht { $rule } mit der { $first } in { $here } und der { $second } in { $there } nicht auf

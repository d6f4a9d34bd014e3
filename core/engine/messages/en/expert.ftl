## Patterns

hint-odd-or-even =
    { $odd ->
        [1] odd
       *[0] even
    }
hint-parity = { CAPITAL($house) } adds up to { $whole }. Leave out { $part }. In order, its other cages and squares add
hint-parity-own = So what was left out must be { $own }.
hint-parity-always = So its sum in { $house } is always { $parity }.
hint-parity-difference = The sum of { $cage } is { $parity }, just as its difference is.
hint-fish = In { $lines }, every place for { $value } lies in { $crossing }. That uses up the { $value }s of { $crossing }, so no other square there can be { $value }.
hint-sees-them =
    { CAPITAL($squares) } { $count ->
        [one] sees
       *[other] see
    } { $seen ->
        [2] both
       *[3] all three
    }, so { $conclusion }.
hint-wing =
    If { $pivot } is { $one }, then { $first } is { $value }. If it is { $other }, then { $second } is { $value }. { $size ->
        [2] So { $first } or { $second } is { $value }.
       *[3] Otherwise it is { $value } itself.
    } { $ending }
hint-w-wing = { CAPITAL($wings) } can only be { $values }. If both were { $value }, { $house } would have no place for it. So one of them is { $forced }. { $ending }
hint-two-places = { CAPITAL($house) } has its { $value } in { $base } or { $tip }, and { $other } in { $otherbase } or { $othertip }. As { $base } and { $otherbase } see each other, they cannot both have it. So { $tip } or { $othertip } is { $value }. { $ending }

## Cages that share a house's numbers

hint-holder-square = { $square } is { $values }
hint-holder-one = { $group } must have { $values }
hint-holder-several = { $group } must have { $count } of { $values }
hint-holder-room =
    So { $group } can give { $house } { $most ->
        [0] no
       *[other] at most { $count } of
    } { $values }.
hint-so-many =
    { $size ->
        [2] { $count ->
            [2] both
           *[other] { $words }
        }
       *[other] { $words }
    }
hint-limit-none = In { $house }, { $needs }. Between them they use up { $values }.
hint-limit-most = In { $house }, { $needs }. So { $group } can have at most { $amount } of { $values } there.
hint-limit-not-both = In { $house }, { $needs }. So { $group } cannot have both { $values } there.
hint-limit-only = { CAPITAL($house) } can get its { $values } only from { $group }.
hint-limit-least = { CAPITAL($house) } needs { $values }. Apart from { $group }, only { $others } can take any, and no more than { $taken }.
hint-limit-rest = So { $group } must have { $amount } of them there.
hint-no-other-square = So no other square there can be { $values }.
hint-group-around =
    However it is filled, its { $values } { $count ->
        [one] sees
       *[other] see
    } { $squares }. So { $conclusion }.

## Kept cages

hint-kept-cage = the kept cage of { $total }
hint-split-cage = the split cage
hint-keep = Keep these squares in mind as a cage of { $total }.
hint-splits =
    They all lie in the { $label } cage, and split it. Its other part is { $rest }:
    { $sum }

## Chains. The parts of a link follow a lead such as "Then".

hint-chain =
    { $ending }
    Trying { $value } in { $square } leads to a dead end, so { $conclusion }.
hint-link-suppose = Suppose { $square } is { $value }.
hint-link = { $lead } { $text }.
hint-link-then = Then
hint-link-also = Also, with { $value } in { $square },
hint-link-besides = And
hint-link-so = So
hint-link-now = But now
hint-link-lost =
    { $what } { $count ->
        [one] is
       *[other] are
    } ruled out
hint-link-ruled-out = { $rule } rules out { $what }
hint-link-rules-out = That rules out { $what }.
hint-link-struck = the crossed-out notes
hint-link-square = only { $value } is left for { $square }
hint-link-house = { $house } can have its { $value } only in { $square }
hint-link-cage = { $cage } works only with { $value } in { $square }
hint-dead-square = { $square } has no number left
hint-dead-house = { $house } has no place for { $value }
hint-dead-rule = { $rule } cannot be completed
hint-clash-square = { $square } is both { $first } and { $second }
hint-clash-twice = { $place } has { $value } twice, in { $squares }
hint-clash-move = two { $value }s are a { $chess } apart
hint-clash-rule = { $rule } does not work with { $first } in { $here } and { $second } in { $there }

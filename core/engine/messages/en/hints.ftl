## Names. They stand in the middle of a sentence.

hint-look = Look at { $place }.
hint-at = { $what } at { $square }
hint-between = { $what } between { $squares }
hint-in = { $values } in { $place }
hint-marked-squares = the squares with a blue dot
hint-count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
hint-edge = the edge between { $first } and { $second }
hint-cage = the { $label } cage
hint-cage-no-target = the cage with no target
hint-clue = the { $name }
hint-unmarked-edge = the unmarked edge
hint-in-tenth-box = { $what } mapped to the Tenth Box
hint-rows = rows { $numbers }
hint-columns = columns { $numbers }
hint-boxes = boxes { $numbers }
hint-regions = regions { $numbers }
hint-shared-boxes = the { $count } highlighted boxes
hint-shared = its { $kinds }
hint-shared-row = row
hint-shared-column = column
hint-shared-box = box
hint-shared-region = region
hint-shared-diagonal = diagonal
hint-shared-tenth-box = Tenth Box
hint-shared-cage = cage
hint-shared-move = a square a { $moves } away

## Parts of several reasons

hint-mapped = { CAPITAL($what) } in { $house } also holds in the Tenth Box. { $reason }
hint-text = { $text }
hint-sentences = { $first } { $second }
hint-lines =
    { $first }
    { $second }
hint-clauses = { $first }, and { $last }
hint-titled = { $title }. { $reason }
hint-so-first =
    { $squares } { $how ->
        [must] { $count ->
            [one] must be
           *[other] must all be
        }
        [only] can only be
       *[not] cannot be
    } { $values }
hint-so-further =
    { $squares } { $how ->
        [must] must be
        [only] can only be
       *[not] cannot be
    } { $values }
hint-so-struck = the crossed-out notes in { $squares } must go
hint-needs =
    { CAPITAL($cage) } is a { $op ->
        [multiply] product
       *[add] sum
    } of { $count } numbers.
hint-still-needs =
    { CAPITAL($cage) } still needs { $op ->
        [multiply] a product of { $needed }
       *[add] { $needed }
    } from its { $squares ->
        [one] last square
       *[other] { $count } empty squares
    }.

## Gentle

hint-single-cage = { CAPITAL($square) } is a cage on its own, so it holds its target, { $value }.
hint-cage-holds = { CAPITAL($cage) } already has { $values }.
hint-cage-nearly-full = { CAPITAL($cage) } has one empty square.
hint-last-square = { $so_far } To make { $target }, its last square { $square } must be { $values }.
hint-last-square-only =
    { $so_far } So its last square { $square } must be { $value }:
    { $sum }
hint-last-square-taken = { $choice } As { $places } already has { $others }, it is { $value }.
hint-last-square-notes = { $choice } Of those, only { $value } is still possible there.
hint-last-in-house = { CAPITAL($house) } has one empty square, and the only number it lacks is { $value }.
hint-naked-single = { CAPITAL($square) } cannot be { $taken }, which { $places } already has. Only { $value } is left.
hint-naked-single-struck = Only one note is left in { $square }, so it must be { $value }.
hint-naked-single-both = { CAPITAL($square) } cannot be { $taken }, which { $places } already has. The notes rule out { $struck }, so only { $value } is left.
hint-circled =
    { $count ->
        [one] the circled { $value }
       *[other] the circled { $value }s
    }
hint-hidden-single =
    { CAPITAL($house) } still needs its { $value }. { CAPITAL($blockers) } { $count ->
        [one] keeps
       *[other] keep
    } it out of every empty square but one, so it goes in { $square }.
hint-hidden-single-notes = { CAPITAL($house) } still needs its { $value }. As the notes show, only one of its squares can take it, so it goes in { $square }.
hint-factors = { $needs } As { $needed } is not a multiple of { $values }, its empty squares cannot be { $values }.
hint-bounds =
    { $others ->
        [one] { $side ->
            [high] One is at least { $limit }, so the other cannot be higher than { $bound }.
           *[low] One is at most { $limit }, so the other cannot be lower than { $bound }.
        }
       *[other] Any { $count } of them { $side ->
            [high] make at least { $limit }, so none can be higher than { $bound }.
           *[low] make at most { $limit }, so none can be lower than { $bound }.
        }
    }
hint-combinations = So its empty squares cannot be { $values }.
hint-partners = In { $cage }, each number needs a partner. { $lacks } So { $conclusion }.
hint-partner-lacking = For { $values } in { $square } that is { $partners }, which { $other } cannot be.

## Clues. Each reason opens with the clue's own reminder, so the rest names no kind of clue.

hint-reminded = { $reminder } { $rest }
hint-unmarked = There is no { $marks } between these numbers, so { $clauses }. { $rest }
hint-so = So { $conclusion }.
hint-is = { $square } is { $values }
hint-neighbour = { CAPITAL($facts) }, so { $conclusion }.
hint-no-partner = Some numbers have no partner for that, so { $conclusion }.
hint-rising =
    { CAPITAL($other) } is { $bound ->
        [floor] at least { $value }
        [ceiling] at most { $value }
       *[exact] { $value }
    }, and every step { $side ->
        [floor] from there to the tip goes up
       *[ceiling] from there back to the bulb goes down
    }. So { $conclusion }.
hint-includes-needs =
    This one still needs { $times ->
        [one] its { $value }
       *[other] { $count } more { $value }s
    }.
hint-includes-full =
    This one still needs { $values }, and only { $squares } can supply { $count ->
        [one] that. So it can be nothing else.
       *[other] them. So they can be nothing else.
    }
hint-clue-home =
    { $needs } Only { $squares } can take { $times ->
        [one] it
       *[other] them
    }, so { $square } must be { $value }.
hint-clue-claim = { $needs } Every place for it lies in { $houses }, so no other square there can be { $value }.
hint-clue-watched = { $needs } Wherever it goes, it is seen by { $squares }, which cannot be { $value } too.
hint-run = This one has { $length } squares, and can only start at { $starts }. That rules out { $values } on the line.
hint-run-repeat = None of them repeats, and this one already has { $values }.
hint-run-needs = Every run that fits here includes { $value }.
hint-sum-here = Here that is

## Medium and hard

hint-box-line =
    { CAPITAL($house) } has room for { $values } only in { $squares }, inside { $other }. So the rest of { $other } cannot have { $count ->
        [one] it
       *[other] them
    }.
hint-common-peer =
    { CAPITAL($house) } has its { $value } in { $positions }. { CAPITAL($squares) } { $count ->
        [one] sees
       *[other] see
    } each of those, so { $conclusion }.
hint-law =
    { CAPITAL($lines) } { $regions ->
        [one] holds the same numbers as the region that fills most of it
       *[other] hold the same numbers as the { $regions } regions that fill most of them
    }. So { $inside }, left over, { $count ->
        [one] matches { $outside }, which sticks out
       *[other] match { $outside }, which stick out
    }. { $rest }
hint-law-lacks = { CAPITAL($others) } cannot be { $values }, so { $conclusion }.
hint-law-has = { CAPITAL($others) } include { $value }, and on the other side only { $square } can take it.
hint-naked-subset = { CAPITAL($squares) } can only be { $values }, and use those up between them. So no other square in { $houses } can have them.
hint-hidden-subset = { CAPITAL($house) } has room for { $values } only in { $squares }. They fill those squares, so nothing else can go there.
hint-cage-claim =
    So it always puts { $claimed }, and no other square there can have { $count ->
        [one] it
       *[other] them
    }.

## Totals of rows, columns and boxes

hint-total =
    { CAPITAL($region) } { $op ->
        [multiply] multiplies to { $whole }
       *[add] { $houses ->
            [one] adds up to { $whole }
           *[other] add up to { $houses } × { $each } = { $whole }
        }
    }.
hint-total-always =
    So all its numbers { $op ->
        [multiply] multiply
       *[add] add up
    } to { $amount }.
hint-blue-cages =
    { $count ->
        [one] the blue cage
       *[other] the blue cages
    }
hint-circled-numbers =
    { $count ->
        [one] the circled number
       *[other] the circled numbers
    }
hint-total-part =
    { CAPITAL($name) }{ $part ->
        [inside] { " " }inside
        [outside] { " " }outside
       *[cages] { "" }
    } { $count ->
        [one] { $part ->
            [cages] makes
           *[other] is
        } { $amount }.
       *[other] make
    }
hint-left-over =
    { CAPITAL($squares) } { $count ->
        [one] is
       *[other] are
    } left over:
hint-sticks-out =
    { CAPITAL($squares) } { $count ->
        [one] sticks
       *[other] stick
    } out:
hint-left-and-out =
    { CAPITAL($inside) } { $innies ->
        [one] is
       *[other] are
    } left over, and { $outside } { $outies ->
        [one] sticks
       *[other] stick
    } out:

## Wrong numbers

hint-wrong-twice = { CAPITAL($shared) } already has { $value }, in { $square }.
hint-wrong-lead = With { $value } there,
hint-wrong-broken = As the numbers stood, { $rule } was broken, and the tray cannot be finished with { $value } there.

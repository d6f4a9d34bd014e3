## The page

## Names

mix-name = { $size } × { $size }, { $distinction }
mix-of-kind = { $kind } { $size } × { $size }
mix-with = { $plain } with { $rules }
mix-differences = { $rules }
mix-all-signs = all four signs
mix-one-sign = only { $sign }
mix-numbers = numbers from { $first } to { $last }
mix-no-repeats = no repeats in a cage
mix-killer = Killer
mix-sudoku = Sudoku
mix-plain = Latin square
mix-rows = rows
mix-columns = columns
mix-cages-with = cages with { $signs }
mix-summary = { CAPITAL($rules) }.
feature-name =
    { $feature ->
       *[boxes] boxes
        [jigsaw] jigsaw regions
        [tenth-box] the Tenth Box
        [diagonals] diagonals
        [knight] the knight’s move
        [king] the king’s move
        [cages] cages
        [singles] single squares
        [long-cages] longer cages
        [big-cages] big cages
        [wrap] wrapping cages
        [repeats] repeats in a cage
        [hidden-signs] hidden signs
        [symmetry] symmetry
        [bars] bars
        [dots] dots
        [xv] X and V
        [greater] greater-than signs
        [parity] even and odd squares
        [quads] quads
        [thermos] thermometers
        [german] German whispers
        [dutch] Dutch whispers
        [renban] renban lines
        [palindromes] palindromes
        [arrows] arrows
        [little-killers] little killers
        [black-dots] black dots
        [three-grids] three grids
        [five-grids] five grids
    }

## Why a mix cannot work

mix-unknown = There is no rule called “{ $name }”. The rules are { $names }.
mix-bad-size = A mix can have any size from { $least } to { $most }.
mix-bad-values = Give { $least } to { $most } different whole numbers from −99 to 99, with commas between them.
mix-bad-count = The size is { $size }, but there are { $count } numbers. Each row holds each of them once.
mix-bad-signs = Cages need at least one of the signs +, −, × and ÷, and take no others.
mix-both-ways = “{ $name }” is both added and dropped. Choose one or the other.
mix-needs = Without { $needed }, a tray cannot have { $feature }.
mix-pair =
    A tray cannot have both { $first } and { $second }: { $cause ->
       *[jigsaw] regions take the place of the boxes.
        [bars] a missing bar could not hold twice.
        [wrap] each cage has to stay inside one box.
        [palindromes] a line inside one box cannot repeat a number.
        [little-killers] each clue has to stay inside one box.
        [dots] the bars already mark every pair that a white dot could.
        [black-dots] a dot would stand where a bar has to.
        [grids] that needs a single grid.
    }
mix-wrong-size =
    { $feature ->
       *[boxes] Boxes need a size of 4, 6, 8, 9, 10 or 12.
        [jigsaw] Jigsaw regions need a size of 4 or more.
        [tenth-box] The Tenth Box needs a size of 9.
        [big-cages] Big cages need a size of 6 or more, or 4 if a cage may repeat a number.
        [three-grids] Three grids need a size of 6.
        [five-grids] Five grids need a size of 9.
    }
mix-no-grid = No { $size } × { $size } grid can be filled with { $rules }.
mix-no-clue =
    { $kind ->
        [black_dot] Black dots need a number that is double another.
        [white_dot] White dots need two numbers that differ by 1.
        [bar] Bars need two numbers that differ by 1.
        [x] An X needs two different numbers that make 10.
        [v] A V needs two different numbers that make 5.
        [even] Even squares need an even number.
        [odd] Odd squares need an odd number.
        [german_whisper] German whispers need two numbers that differ by at least 5.
        [dutch_whisper] Dutch whispers need two numbers that differ by at least 4.
        [renban] Renban lines need a run of three numbers.
        [arrow] Arrows need a number that is the sum of two.
       *[other] These numbers leave no room for this clue: { $name }.
    }
mix-no-division = None of these numbers divides another, so the cages need a sign besides ÷.
mix-big-cage-signs = Big cages need +, or else × with numbers up to 12.
mix-bad-level = This mix is too small for that level. Choose { $levels }.
mix-nothing-found = No tray of this mix came out at the level { $level }. Try another level, or a larger size.
mix-nothing-found-drop = No tray of this mix came out at the level { $level }. Try it without { $rules }, or at another level or size.

## Names. They stand in the middle of a sentence; CAPITAL() lets one open it.

list-and = { $first } and { $last }
list-or = { $first } or { $last }
level-name =
    { $level ->
        [gentle] Gentle
        [medium] Medium
        [hard] Hard
       *[expert] Expert
    }
square-name = row { $row }, column { $column }
house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
house-region = region { $number }
house-diagonal-down = the falling diagonal
house-diagonal-up = the rising diagonal
house-tenth-box = the Tenth Box
house-in-grid = { $house } of grid { $grid }
move-knight = knight’s move
move-king = king’s move

## Malformed puzzles

malformed-too-long = This is longer than 1 MB, the limit for one puzzle.
malformed-json = This JSON is not a puzzle: { $cause }.
malformed-format = This puzzle is in format { $format }, and this version reads formats 1 to { $newest }.
malformed-values = A puzzle needs 3 to { $most } different values, each from −99 to 99.
malformed-grids = A puzzle has one to five different grids, within 21 by 21 squares.
malformed-boxes = A box must have { $width } squares, one for each value.
malformed-tenth-box = The Tenth Box needs a single 9 by 9 grid with 3 by 3 boxes.
malformed-square = “{ $name }” is not a square. Write one like r1c1.
malformed-off-tray = { $at } is off the tray.
malformed-value = The { $value } at { $at } is not one of the puzzle’s values.
malformed-given-twice = { $at } is given two numbers
malformed-no-squares = A cage or clue has no squares.
malformed-cage-repeats = A puzzle with cages must say whether they may repeat a number, with cage_repeats.
malformed-overlap = { $at } is in a cage twice.
malformed-pieces = The cage at { $at } is in pieces, which needs format 2.
malformed-sign = The cage at { $at } has several squares but has no sign.
malformed-target = The target at { $at } is beyond ±10¹⁵.
malformed-hidden-signs = hide_signs needs every cage to have the same sign.
malformed-clue-count = A puzzle may have { $clues } clues, each on at most { $squares } squares.
malformed-clue-shape = The { $clue } at { $at } must lie on { $shape }.
malformed-clue-squares = The clue at { $at } is not on squares that it can join.
malformed-clue-values = The clue at { $at } has the wrong number of values: a quad lists one to four, and other clues none.
malformed-all-shown = all_shown takes only { $kinds }, and cannot be combined with the Tenth Box.
malformed-needs-format-2 = This puzzle says that it is in format 1, but it uses something that only format 2 has. Write "format": 2.
malformed-regions = A jigsaw needs { $width } regions of { $width } squares each.
malformed-regions-overlap = { $at } is in a region twice.
malformed-regions-and-boxes = Jigsaw regions take the place of boxes, so a puzzle cannot have both.
malformed-one-grid-only = Jigsaw regions and diagonals need a single grid.
malformed-target-missing = The cage or clue at { $at } needs a target.
malformed-target-unused = The clue at { $at } has a target, but its kind takes none.
shape-square = one square
shape-edge = two squares side by side
shape-corner = four squares around a corner
shape-line = two or more squares, each touching the next
shape-line-once = two or more different squares, each touching the next
shape-diagonal = all the squares of a diagonal, in order from one edge to another

date-name = { $day } { month-name }
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

colour-name =
    { $colour ->
        [1] blue
        [2] orange
        [3] teal
        [4] pink
        [5] purple
       *[6] grey
    }

wrong-total = The sums make { $found }, and should make { $wanted }.

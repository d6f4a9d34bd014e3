## Around the tray

kind-and-size = { $kind } { $size } × { $size }
kind-and-level = { $kind } · { $level }
opened-puzzle = Opened puzzle
beyond-the-ladder = Beyond expert
# The line under the title has room for about 25 letters.
tray-daily =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] June
        [7] July
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } · { $level }
tray-standing = { $level }, { $standing }
tray-author = By { $author } · { $level }
tray-counts =
    { $about }{ $refusals ->
        [0] { "" }
       *[other] { " " }· { $refusals } refused
    }{ $hints ->
        [0] { "" }
        [one] { " " }· 1 hint
       *[other] { " " }· { $hints } hints
    }
not-saved = Not saved · { $about }
undo = Undo
redo = Redo
erase = Erase
notes = Notes
check = Check
hint = Hint
zoom-in = Zoom in
zoom-out = Zoom out
show-whole-tray = Show the whole tray
show-grid = Show grid { $grid }
enlarge-tenth-box = Open the Tenth Box large
more = More
close = Close
pause = Pause
paused = Paused. The clock is stopped.
play-on = Play on
fill-notes = Fill in all notes
clear-the-tray = Clear the tray
new-tray = New tray
give-up = Give up this tray
give-up-question = Give up this tray?
give-up-text = Its numbers, notes and time will be gone, and it will not be counted.
give-up-yes = Give it up
keep-it = Keep it

## What is said under it

choose-a-square = Choose a square first.
square-is-given = This number is given, and cannot be changed.
checked-notes =
    { $numbers } { $squares ->
        [one] One square’s notes leave out its answer.
       *[other] The notes in { $squares } squares leave out the answer.
    }
refused =
    { CAPITAL($house) } already has { $value ->
        [8] an
        [11] an
        [18] an
       *[other] a
    } { $value }, in { $place }.
checked =
    { $wrong ->
        [0] No number on the tray is wrong.
        [one] One number is wrong. It is marked.
       *[other] { $wrong } numbers are wrong. They are marked.
    }

## The result

solved = Solved!
next-tray = Next tray

## For screen readers

enter-number = Enter { $value }
note-number = Note { $value }
spoken-placed = { $value }, all placed
spoken-key =
    { $left ->
        [0] { $value }
       *[other] { $value }, { $left } left
    }
spoken-panel = The Tenth Box, with the clues that also hold there
spoken-map =
    Map of the grids, showing { $grid ->
        [0] all of them
       *[other] grid { $grid }
    }
spoken-square = { CAPITAL($square) }: { $content }.
spoken-empty = empty
spoken-number = { $value }
spoken-given = { $value }, given
spoken-notes =
    { $count ->
        [one] note { $notes }
       *[other] notes { $notes }
    }
spoken-marked = Marked wrong.
spoken-doubted = Its notes leave out the answer.
spoken-ringed = Clashes.
spoken-picked = Picked.
spoken-hinted = Pointed at.
spoken-letter = Letter { $letter }.
spoken-blue = Blue in the hint.
spoken-outlined = Outlined in the hint.
spoken-circled = Circled in the hint.
spoken-dotted = Has a blue dot in the hint.
spoken-struck = Crossed out: { $values }.
spoken-cage =
    { $op ->
        [single] Cage of one square, { $target }
        [add] Cage { $target } plus, { $squares } squares from { $first }
        [subtract] Cage { $target } minus, { $squares } squares from { $first }
        [multiply] Cage { $target } times, { $squares } squares from { $first }
        [divide] Cage { $target } divide, { $squares } squares from { $first }
        [distinct] Cage with no target, { $squares ->
            [one] one square
           *[other] { $squares } squares from { $first }
        }
       *[hidden] Cage { $target }, sign hidden, { $squares } squares from { $first }
    }: { $status ->
        [green] solved
        [red] broken
       *[plain] open
    }.
spoken-mapped = Mapped to the Tenth Box: { $clue }
spoken-more-clues =
    { $count ->
        [one] One more clue touches it.
       *[other] { $count } more clues touch it.
    }
spoken-broken = It is broken.
spoken-broken-edge = Breaks the unmarked edge to { $square }.
spoken-broken-move = Same number a { $chess } away, in { $square }.
spoken-pieces = It is in pieces: { $squares }.
spoken-house = In { $house }.

## Calls that cannot be carried out

error-no-tray = No tray is open.
error-off-tray = Square { $index } is off the tray, whose squares are 0 to { $last }.
error-not-on-keypad = { $value } is not on the keypad. Choose { $values }.
error-no-such-daily = After the date comes calcudoku, killer or guest, or tough, or one of each.
error-not-a-date = “{ $text }” is not a date. Write one like 2027-01-31.
error-no-such-choice = That is not on offer here.
error-no-such-colour = There is no colour { $number }. Choose 1 to { $last }, or 0 for none.
error-no-such-switch = There is no such switch. Choose { $names }.

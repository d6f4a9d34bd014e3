## Corner marks

corner = Corner
corner-marks = Corner marks
corner-number = Corner mark { $value }
panel-corner = Choose the squares where a number could go, then tap it.
spoken-corners =
    { $count ->
        [one] Corner mark { $marks }.
       *[other] Corner marks { $marks }.
    }
help-corner-text = A corner mark says “the 1 is in one of these”. Choose the squares, turn on Corner, and tap the number. They are your own shorthand: Check, hints and the workbench never read them. Tidy notes tidies them as it does notes. Erase takes them once a square has no notes, or first while Corner is on. On a small tray, Corner marks is in the menu.

## Kept cages

kept-too-many = A tray has room for { $most } cages of your own. Remove one to keep another.
kept-line = Your cage: { $sum }
spoken-plus = Has a plus.
spoken-minus = Has a minus.
spoken-kept-sum =
    Your cage, { $total } in { $added }: { $status ->
        [green] solved
        [red] broken
       *[plain] open
    }.
spoken-kept-difference =
    Your cage, { $added }, minus { $subtracted }, makes { $total }: { $status ->
        [green] solved
        [red] broken
       *[plain] open
    }.
help-kept = Cages of your own
help-kept-text = Where the workbench knows what some squares add up to, Keep draws them as a cage of your own, with the total on a badge. If it is in pieces, they share a letter: “a 15” and “+a” make 15 together. In a difference, the squares to take away are dashed and marked “−a”. Once it is full, it fades if it is right, and turns red with a ! if not. For its combinations, or to remove it, tap one of its squares and then its total under the tray, or hold that square a second time. A tray has room for 24.

## Several squares

several = Several
choose-several = Choose several squares
whole-cages = Whole cages
toggle-square = Add or remove this square
choose-its-cage = Choose its cage
toggle-its-cage = Add or remove its cage
spoken-selection =
    { $count ->
        [0] No square is chosen.
       *[other] { $count } squares chosen.
    }
spoken-selection-named =
    { $count ->
        [one] One square
       *[other] { $count } squares
    } chosen: { $squares }.
spoken-total = They add up to { $total }.
spoken-difference = Some of them make { $total } more than the others.
spoken-key-share =
    { $key }{ $share ->
        [all] , in all chosen squares
        [partly] , in some chosen squares
       *[absent] { "" }
    }

## A cage on the workbench

workbench = Workbench
show-workbench = Show the workbench
workbench-empty = Tap a square for its cage’s combinations. Drag across squares to add them up.
workbench-no-cage = This square is in no cage.
workbench-squares =
    { $squares ->
        [one] in 1 square
       *[other] in { $squares } squares
    }
workbench-left = { $rest } left { workbench-squares }
workbench-has =
    has { $numbers }, { $squares ->
        [one] 1 square
       *[other] { $squares } squares
    } to go
workbench-full = full
workbench-none = No combination fits these numbers and notes.
workbench-counted = Up to { $count } combinations. They are listed once numbers or notes narrow them down.
workbench-countless = There are too many combinations. They are listed once numbers or notes narrow them down.
write-as-notes = Write as notes
workbench-always = always { $always }
workbench-never = never { $never }
workbench-always-never = { workbench-always } · { workbench-never }
spoken-less = { $added } less { $subtracted }
spoken-struck-combination = { $numbers }, struck out

## A sum on the workbench

workbench-selection =
    in { $cages ->
        [0] { "" }
        [one] 1 cage,{ " " }
       *[other] { $cages } cages,{ " " }
    }{ $squares } squares
workbench-chosen = { $squares } squares
workbench-known-part = in { $known } of { $squares } squares
workbench-line = { CAPITAL($line) }
workbench-unsettled =
    { $op ->
        [multiply] Multiplying and dividing
       *[add] Adding and taking away
    } finds no total for { $others ->
        [0] these squares
       *[other] the rest
    }.
workbench-rows = rows { $numbers }
workbench-columns = columns { $numbers }
workbench-regions = regions { $numbers }
workbench-boxes = boxes { $numbers }
workbench-holds =
    { $house } { $op ->
        [multiply] multiplies to
       *[add] holds
    } { $whole }.
workbench-left-over =
    { $side ->
        [outside]
            { $squares ->
                [one] in the square that sticks out
               *[other] in the { $squares } squares that stick out
            }
       *[inside]
            { $squares ->
                [one] in the square left over
               *[other] in the { $squares } squares left over
            }
    }
workbench-more-than =
    more in the +{ "\u00A0" }{ $added ->
        [one] square
       *[other] squares
    } than in the −{ "\u00A0" }{ $subtracted ->
        [one] square
       *[other] squares
    }
workbench-aside =
    { $op ->
        [multiply] Product
       *[add] Sum
    }: { $working } { workbench-squares }
spoken-left-over = Left over in the sum.

## Cages of one's own

keep-squares =
    Keep { $which ->
        [difference] the difference
        [inside] the { $squares } left over
        [outside] the { $squares } outside
       *[chosen] the { $squares } chosen
    }
keep-no-total = Adding and taking away finds no total for these squares, so there is nothing to keep.
keep-is-a-cage = These squares are a cage already.
keep-is-kept = You have kept these squares already.
kept-link = Your { $total }
kept-detail = yours · { $detail }
kept-difference = solid less dashed
kept-remove = Remove
kept-removed = Your cage is removed.

## Colours and checkpoints

colour = Colour
colour-squares = Colour squares
spoken-colour = Coloured { $colour }.
checkpoint = Checkpoint
set-checkpoint = Set a checkpoint
move-checkpoint = Move the checkpoint here
end-trial = End trial
keep-trial = Keep the trial
return-to-checkpoint = Go back
checkpoint-set = Checkpoint set. Try something out, then keep it or go back.
checkpoint-removed = The checkpoint is removed.
checkpoint-returned = You are back, and the checkpoint is gone. Undo brings the trial back.
checkpoint-none = There is no checkpoint. Set one first.
trial-kept = The trial is kept, and the checkpoint is gone.
trial-question =
    { $numbers ->
        [0] Keep your changes since the checkpoint, or go back to it?
        [one] Keep the underlined number, or go back to the checkpoint?
       *[other] Keep the { $numbers } underlined numbers, or go back to the checkpoint?
    }
spoken-trial = Entered since the checkpoint.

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
spoken-key-share =
    { $key }{ $share ->
        [all] , in all chosen squares
        [partly] , in some chosen squares
       *[absent] { "" }
    }

## A cage on the workbench

workbench = Workbench
show-workbench = Show the workbench
workbench-empty = Tap a square for its cage’s combinations. Drag across cages to add them up.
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
workbench-countless = Too many combinations to count. They are listed once numbers or notes narrow them down.
write-as-notes = Write as notes
spoken-combination =
    { $numbers }{ $state ->
        [ruled-out] , ruled out
        [struck] , struck out
       *[open] { "" }
    }

## A sum on the workbench

workbench-selection =
    { $cages ->
        [0] { "" }
        [one] 1 cage,{ " " }
       *[other] { $cages } cages,{ " " }
    }{ $squares } squares
workbench-part-cages = Choose whole cages to add them up.
workbench-unsettled = The targets and numbers do not settle their sum.
workbench-rows = rows { $numbers }
workbench-columns = columns { $numbers }
workbench-regions = regions { $numbers }
workbench-boxes = boxes { $numbers }
workbench-these-boxes = these { $count } boxes
workbench-hold =
    { CAPITAL($houses) } { $op ->
        [multiply]
            { $count ->
                [one] multiplies to
               *[other] multiply to
            }
       *[add]
            { $count ->
                [one] holds
               *[other] hold
            }
    } { $whole }
workbench-exactly = { $hold }.
workbench-leaves = { $hold }, which leaves { $result } { workbench-squares }.
workbench-sticks-out =
    { $hold }, so the { $squares ->
        [one] square that sticks out makes
       *[other] { $squares } squares that stick out make
    } { $result }.
workbench-differs =
    { $hold }, so what sticks out makes { $how ->
        [less] { $by } less than
        [more] { $by } more than
       *[same] the same as
    } what is left out.
spoken-left-over = Left over in the sum.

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

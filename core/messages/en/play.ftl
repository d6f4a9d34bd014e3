## The panel

number = Number
combinations = Combinations
panel-empty = Tap a square, then a number.
panel-one-square = Tap a number to enter it, or hold it for a note.
panel-notes = Tap a number to note it, and again to take it away.
panel-colour = Choose squares, then a colour. Erase takes it off.
panel-several = { $count } squares are chosen. A number becomes a note in each.
paused-title = Paused
paused-advice = The clock is stopped. Tap the tray to lift its cover.

## Why a cage is red

red-repeat = { $value } is there twice, and this cage allows no repeats.
red-single = This square must hold { $target }, not { $value }.
red-no-sign = No sign makes { $target } from { $numbers }.
red-by-zero = Nothing can be divided by 0.
red-remainder = { $worked } leaves a remainder.
red-far-too-much = { $worked } is nowhere near { $target }.
red-misses = { $worked } makes { $result }, not { $target }.
red-zero = With a 0, it can’t make { $target }.
red-no-factor = { $target } can’t be divided by { $factor }.
red-passed = { $sum } is already more than { $target }.
red-no-way-back = { $sum } is too much to bring back to { $target }.
red-so-far =
    { $count ->
        [one] { $result }
       *[other] { $worked } = { $result }
    }

## The result

badge-best = A new best, by { $lead }
badge-streak =
    { $days ->
        [one] Day 1 of your streak
       *[other] { $days } days in a row
    }
next-level-earned = { $count } in a row without a hint.
next-level = Try { $level }

## The result

result-time = Solved in { $time }
result-counts =
    { $hints ->
        [0] No hints
        [one] 1 hint
       *[other] { $hints } hints
    }{ $refusals ->
        [0] { "" }
        [one] { " " }· 1 refused number
       *[other] { " " }· { $refusals } refused numbers
    }
result-best = A new best! It was { $before }.
result-again = You had solved this one before, so it sets no best time.
result-daily = The daily of { $date }, { $about }
result-line =
    { $about }: solved { $again ->
        [yes] again in
       *[no] in
    } { $time }, with { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }.
result-picture =
    Solved { $again ->
        [yes] again in
       *[no] in
    } { $time }, with { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }
name-or-favourite = Name it, or make it a favourite

## The record

record = Record
record-none-yet = Solve a tray, and it will be kept here with its moves.
record-none-here = No solved puzzle is like this.
only-favourites = Only favourites
record-filter = Filter the record
record-count =
    { $count ->
        [one] 1 solved tray
       *[other] { $count } solved trays
    }
record-solved-on = { $date } · { $about }
record-daily = { $date } · daily · { $level }
record-detail =
    { $about }{ $hints ->
        [0] { "" }
        [one] { " " }· 1 hint
       *[other] { " " }· { $hints } hints
    }
record-about = { $kind } · { $about }
record-missing = This puzzle and its moves are not on this phone. Restoring a backup from Settings brings them back.
tray-chapter = Course · { $level }
tray-again = { $level } · played again
play-again = Play it again
favourite = Favourite
record-name = Your name for it
name-limit = Only the first { $most } letters are kept.

## How it went

how-it-went = How it went
review-replay = Replay
review-position = { $time } · move { $moves } of { $all } · { $right } right
review-earlier = One step back
review-later = One step on
review-no-pause = You never paused for long.
review-pause =
    Your longest pause began at { $at }{ $after ->
        [hint] , after a hint,
       *[other] { "" }
    } and lasted { $time }. { $outlook }
review-step = A step was open all that time: “{ $technique }”, in { $square }.
review-blocked =
    { $count ->
        [one] A wrong number was in the way.
       *[other] { $count } wrong numbers were in the way.
    }
review-in-trial = You were in the middle of a trial.
review-no-step = Even the hints know no step there.
review-show-pause = Show the pause
review-stretch = From { $at }, no number went in for { $time }.
review-work = { $stretch } That stretch had { $work }.
review-tally =
    { $count } { $what ->
        [hints]
            { $count ->
                [one] hint
               *[other] hints
            }
        [notes]
            { $count ->
                [one] change to notes
               *[other] changes to notes
            }
        [corners]
            { $count ->
                [one] change to corner marks
               *[other] changes to corner marks
            }
        [cages]
            { $count ->
                [one] kept cage
               *[other] kept cages
            }
        [strikes]
            { $count ->
                [one] change to combinations
               *[other] changes to combinations
            }
        [refusals]
            { $count ->
                [one] refused number
               *[other] refused numbers
            }
       *[other]
            { $count ->
                [one] other move
               *[other] other moves
            }
    }
review-show-stretch = Show the stretch
review-mistake = A wrong { $value } went into { $square } at { $at }, and stood for { $time }.
review-kept-trial = A wrong { $value } went into { $square } at { $at }, in a trial that you kept. It stood for { $time }.
review-show-mistake = Show where it went in
review-trial = At { $at } you tried { $value } in { $square }, and took it back after { $time }.
review-show-trial = Show the trial

moment-start = The start
moment-number = { $value } in { $square }
moment-numbers = Several numbers
moment-erasure = Erased
moment-notes = Notes changed
moment-corners = Corner marks changed
moment-colours = Colours changed
moment-cage-kept = Cage kept
moment-cage-removed = Kept cage removed
moment-strike = Combinations changed
moment-applied-hint = Hint applied
moment-explained-hint = Hint explained
moment-refusal = Number refused
moment-checkpoint-set = Checkpoint set
moment-checkpoint-removed = Checkpoint removed
moment-trial-kept = Trial kept
moment-return = Back at the checkpoint

## Offering an assist

suggestion-accept = Turn on
suggestion-decline = No, thanks
suggest-finish = Finish the tray once each square has one note?
suggest-tidy = Let each number clear itself from the notes around it?
suggest-fill-notes = Have all the notes filled in for you?
suggest-number-first = Choose a number once, then tap its squares?
suggest-singles = Have cages of one square filled for you?
suggest-clashes = Have a repeated number ringed, not refused?
suggest-hide-clock = Hide the clock while you play?
suggest-workbench = See each cage’s combinations under the tray?

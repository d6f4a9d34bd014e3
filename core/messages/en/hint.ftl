## Pointing

explain = Explain
explain-and-apply = Explain and apply
no-hint-to-apply = No hint is pointing. Ask for a Hint first.
mistake-pointer = Look again at the number in { $square }.
go-back = Go back to before the mistake
went-back = The tray is as it was before the mistake. Undo brings your later moves back.
wrong-notes-pointer = Look again at the notes in { $square }.
ignore-notes = Ignore my notes
menu-ignore-notes = Hints: ignore my notes
notes-ignored = On this tray, hints now ignore your notes. The menu turns them back on.
notes-used = Hints start from your notes again.
reveal-pointer = None of the techniques that hints know makes progress here. A hint can only reveal a square: { $square }.
reveal-one-square = Reveal one square

## The reason

title-mistake = A wrong number
mistake-explained = The { $value } in { $square } is wrong, so it has to go. { $why }
mistake-hidden = It breaks no rule yet, but the tray cannot be finished with it.
title-wrong-notes = A missing note
wrong-notes-explained = The notes in { $square } leave out its number, so they have to go. If you note only some candidates, hints can ignore your notes.
title-revealed = From the answer
revealed = { CAPITAL($square) } is { $value }. That is taken from the answer, not reasoned out.
reason-on-earlier-tray = The tray is shown as it was at this hint.
hint-rests-on-notes = This rests on your notes.
stale-in = { $values } in { $square }
stale-note =
    The note { $note } is out of date: { $by ->
        [hints] an earlier hint ruled it out
       *[numbers] a number on the tray rules it out
    }.
stale-notes =
    The notes { $notes } are out of date: { $by ->
        [hints] earlier hints ruled them out
        [both] numbers and earlier hints rule them out
       *[numbers] numbers on the tray rule them out
    }.
stale-notes-several =
    Some notes here are out of date: { $by ->
        [hints] earlier hints ruled them out
        [both] numbers and earlier hints rule them out
       *[numbers] numbers on the tray rule them out
    }.

## Its buttons

learn-this = Learn this
next-link = Next ({ $at } of { $count })
previous-link = Previous
do-it-myself = I’ll do it
apply = Apply
got-it = Got it
keep-hints-cage = Keep cage
expand-reason = Show the whole reason

## Looking up a cage

look-up-title = The { $label } cage
look-up-kept =
    { $subtracted ->
        [0] Your cage of { $total }:
       *[other] Your difference of { $total }:
    }
look-up-none = No combination is left.
look-up-another = Tap any cage to see its combinations.
back-to-reason = Back to the reason

## For screen readers

spoken-applied = The step is made.
spoken-hints-cage-kept = Kept as a cage of your own.
spoken-still-possible = Still possible: { $combinations }.
spoken-ruled-out = Ruled out: { $combinations }.
spoken-hint-shows = Those are the hint’s candidates.
spoken-hint-supposes = The hint supposes { $value }.
spoken-hint-places = The hint places { $value }.
spoken-stale = Out of date: { $values }.

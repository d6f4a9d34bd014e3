listed-title = { $count } puzzles
listed-detail = Choose one to play, or keep them all for later.
listed-long-detail = Choose one to play, or keep or print them a page at a time.
listed-bad-detail =
    { $count ->
        [one] One of them cannot be opened. It says why below.
       *[other] { $count } of them cannot be opened. Each says why below.
    }
listed-name = Puzzle { $number }
listed-bad = Puzzle { $number }, on line { $line }: { $cause }
listed-by = { $kind } · By { $author }
listed-waiting = Waiting
listed-solved = Solved
listed-keep = Keep them all
listed-print = Print them
listed-keep-page = Keep this page
listed-print-page = Print this page
listed-go-to = Puzzle number
listed-go = Go
listed-no-such = Give a number from 1 to { $count }.
listed-left-out =
    { $count ->
        [one] One puzzle is left out. Go back to the list to see why.
       *[other] { $count } puzzles are left out. Go back to the list to see why.
    }
listed-kept-title = Kept for later
listed-kept =
    { $count ->
        [one] One puzzle is now among your waiting trays.
       *[other] { $count } puzzles are now among your waiting trays.
    }
listed-none-kept = None of these puzzles can be played. The list says why.
listed-some-left =
    { $kept } { $count ->
        [one] One cannot be played, and the list says why.
       *[other] { $count } cannot be played, and the list says why.
    }
text-too-long = This is longer than 1 MB, the limit for a puzzle or a list. If it is a list, split it into parts.
listed-previous = Previous
listed-next = Next

setters-rules = In the setter’s words
rules-inferred = These rules were read from the setter’s drawing, and lead to the answer that came with the puzzle.
rules-as-read = As we read them
setters-message = From the setter: { $message }

print-fewer = A page holds fewer where the targets would be too small to read.

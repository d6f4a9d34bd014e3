listed-title = { $count } puzzles
listed-detail = Choose one to play, or keep them all for later.
listed-bad-detail =
    { $count ->
        [one] One of them cannot be opened. It says why below.
       *[other] { $count } of them cannot be opened. Each says why below.
    }
listed-name = Puzzle { $number }
listed-bad = Puzzle { $number }, on line { $line }: { $cause }
listed-size = { $size } × { $size }
listed-by = { $size } · By { $author }
listed-waiting = Waiting
listed-solved = Solved
listed-keep = Keep them all
listed-kept-title = Kept for later
listed-kept =
    { $count ->
        [one] One puzzle is waiting for you on the Play tab.
       *[other] { $count } puzzles are waiting for you on the Play tab.
    }
listed-none-kept = None of these puzzles can be played. The list says why.
listed-some-left =
    { $kept } { $count ->
        [one] One cannot be played, and the list says why.
       *[other] { $count } cannot be played, and the list says why.
    }
listed-too-many = This text has more than { $most } puzzles, which is as many as can be opened at once. Split it into parts.
text-too-long = This is longer than 1 MB, the limit for a puzzle or a list. If it is a list, split it into parts.
listed-previous = Previous
listed-next = Next

setters-rules = In the setter’s words
setters-message = From the setter: { $message }

print-fewer = A page holds fewer where the targets would be too small to read.

print-title =
    { $count ->
        [one] Calcudoku: 1 puzzle
       *[other] Calcudoku: { $count } puzzles
    }
print-untitled =
    { $grids ->
        [one] { $size } × { $size }
       *[other] { $grids } grids of { $size } × { $size }
    }
print-graded = { $name } · { $level }
print-numbered = No. { $number } · { $heading }
print-author = by { $author }
print-rules-of =
    { $count ->
        [one] Puzzle
       *[other] Puzzles
    } { $numbers }: { $rules }
print-setters-rules = In the setter’s words:
print-setters-rules-of = Puzzle { $number }, in the setter’s words:
print-message-at-back =
    { $count ->
        [one] The setter’s message is at the back, for when you have solved the puzzle.
       *[other] The setters’ messages are at the back, for when you have solved the puzzles.
    }
print-message-upside-down = Once you have solved it, turn this round for the setter’s message.
print-messages = For when you have solved it
print-missing-letters = Words in a script that this font lacks are left out of titles, names and the setter’s words.
print-name = Name
print-date = Date
print-blank-page = This page is blank, so that the answers have a sheet of their own.
print-answers-of = { $answers } · { $title }
print-answers =
    { $count ->
        [one] Answer
       *[other] Answers
    }
print-footer = Calcudoku · page { $page } of { $pages }

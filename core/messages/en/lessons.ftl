## The course

path-calcudoku = Calcudoku
path-killer = Killer
path-other-clues = Other clues
path-and-chapter = { $path } · { $chapter }
chapter-name =
    { $chapter ->
        [chapter-first-cages] First cages
        [chapter-inside-a-cage] What a cage can hold
        [chapter-whole-rows] Whole rows
        [chapter-claims] Cages that claim numbers
        [chapter-rivals] Rivals and chains
        [chapter-fish] Fish
        [chapter-first-sums] First sums
        [chapter-rows-and-boxes] Rows and boxes
        [chapter-innies] Claims and leftovers
        [chapter-subsets] Groups of notes
        [chapter-wider-sums] Wider sums
        [chapter-competing] Cages that compete
        [chapter-marks] Dots, shapes and circles
        [chapter-lines] Along a line
        [chapter-jigsaws] Jigsaws
        [chapter-one-number] One number at a time
       *[chapter-wings] Wings
    }
chapter-progress =
    { $left ->
        [0] Chapter { $number } · finished
       *[other] Chapter { $number } · { $finished } of { $steps }
    }
chapter-solved = That was the chapter’s tray.
lesson-tray = { $chapter }: the whole tray
lesson-tray-step = A tray that uses them all
lesson-finished = Finished
lesson-with-drills = An example and three drills
lesson-next-drill = Go on with drill { $drill } of { $drills }
next-lesson = Next lesson
practise-technique = Practise: { $technique }
practise-it = Practise it
needed-hints =
    { $hints ->
        [one] You have had 1 hint for it
       *[other] You have had { $hints } hints for it
    }
techniques = All techniques
techniques-search = Look one up
techniques-none = No technique has those words.

## The card for a new kind or rule

introduction = Something new
introduction-lead = Here is what you have not met before.
introduction-solved = A small one, solved
introduction-begin = Let’s play

## The first lesson. Its words are few on purpose, and a test counts them.

lesson = Lesson
lesson-next = Next
lesson-magic = The magic square
magic-centre = Place 1 to 9 so that every line makes 15, as only these trios do. The centre is on four lines. Which number is in four trios?
magic-one = 1 is in two trios, and a corner needs three. Put it on a side.
magic-line = Bring this line to 15.
magic-corners = Finish 1’s other trio, either way round.
magic-done = Magic! A total has few combinations, so you need never guess.
magic-skip = Skip to cages
magic-to-cages = On to cages
magic-spoken-trios = { $text } The trios: { $trios }.
magic-used = { $value } is in the square already, and each number comes once.
magic-wrong-total = With { $value } there, a line would make { $total }, not 15.
magic-wrong-count = { $value } is in { $trios } trios, but this square is on { $lines } lines. Each line needs one trio.
magic-no-trio = { $value } would share a line with { $other }, and no trio has both.
magic-later = Nothing settles that square yet. Try a lit one.
magic-one-first = { $value } does go on a side. Start with the 1, though.

lesson-first-tray = Your first tray
first-tray-cage = The two lit squares are a cage. The ringed 7+ is its target: they add up to 7.
first-tray-singles = Single squares come first. Tap each, and press its target.
first-tray-sum = Each row and column holds 1 to 4 once. 7+ needs 3 and 4: which goes where?
first-tray-guess = We guessed the bottom cage: 2 ÷ 1 makes 2. But green can still be wrong. Tap Check.
first-tray-check = A green cage can still be wrong. Tap Check to find out.
first-tray-undo = Both are wrong! Tap Undo.
first-tray-product = Next, cages with few combinations. 3× is 1 times 3.
first-tray-repeat = Finish row 1, then the 6+ cage. A cage may repeat a number.
first-tray-difference = 2− is two numbers, 2 apart. Finish row 2 first.
first-tray-rest = Big cages come last. Finish the tray!
first-tray-unproven = { $value } fits for now, but nothing forces it there, and it will go wrong later. Tap Undo.
first-tray-done = Solved! Single squares first, then the cages with the fewest combinations, and the rest follows. If you are ever stuck, Hint gives a reason.
first-tray-start = Play a tray

## A technique's example and drills

lesson-example = Worked example
lesson-with-notes = { $idea } The small numbers are notes: what each square can still be. In a tray, turn on Notes to write your own.
lesson-how-to-find = How to find it
lesson-method = { $method } Here is one. { $pointer }
lesson-candidates = By its notes, { $square } is { $values }.
lesson-your-turn = Your turn
lesson-done = Done
drill = Practice
drill-number = Drill { $drill } of { $drills }
drill-in-square =
    { $what ->
        [strike] { $pointer } Press a note that cannot stay in { $square }.
       *[place] { $pointer } Which number goes in { $square }?
    }
drill-in-place =
    { $what ->
        [strike] { $pointer } Choose a square that loses a note, and press that note.
       *[place] { $pointer } Choose the square that you can fill, and press its number.
    }
drill-unaided =
    { $what ->
        [strike] Now find one yourself. Choose a square that loses a note, and press that note.
       *[place] Now find one yourself. Choose a square that it fills, and press its number.
    }
drill-task = Task
drill-example = Show an example
drill-strike = Strike out { $value }
drill-right = Right. { $reason }
drill-next = Next drill
drill-another = Another
drill-one-square = Choose the one square that you mean first.
drill-filled = That square has its number already.
drill-true-place = { $value } does belong there, but this technique does not show it.
drill-unproven = Nothing on the tray forces { $value } into that square.
drill-no-such-note = That square has no note of { $value }.
drill-must-stay = Nothing rules out { $value } there, so that note has to stay. Press one that must go.
drill-true-removal = { $value } will have to go from there, but this technique does not show it.

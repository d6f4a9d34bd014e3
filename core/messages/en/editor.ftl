type-one-in = Type one in
type-detail = Copy a puzzle from a newspaper, and play it with hints
draft-begin = Begin a new one
draft-continue = Go on with your draft
draft-detail =
    { $kind } · { $clues ->
        [one] 1 clue
       *[other] { $clues } clues
    }
draft-others = Other drafts
draft-other = Untitled puzzle
draft-discard = Discard { $name }
draft-discard-question = Discard this puzzle?
draft-discard-text = It will be gone, with any changes that you made to it.
draft-discard-yes = Discard it
draft-replace = Replace your draft?
draft-replace-text = The puzzle that you were typing in will be gone.

editor-notice = { $first } { $second }
editor-drag-advice = Drag across a cage’s squares, then enter its target.
editor-target-advice =
    { $squares ->
        [one] Enter this square’s target, or drag across more.
        [2] Enter the target of these 2 squares.
       *[other] Enter the target of these { $squares } squares, or drag out a branch.
    }
editor-join-advice = Tap each square of the cage, each beside the others, then enter its target.
editor-givens-advice = Choose a square, then the number that is given there.
editor-checking = Counting the answers…
editor-one-answer = This has exactly one answer.
editor-forgotten =
    { $count ->
        [one] One square has no cage: { $square }.
       *[other] { $count } squares have no cage, starting at { $square }.
    } It still has one answer.
editor-no-cage = It has no cage.
editor-several-answers = So far there are several answers.
editor-unknown = The answers could not be counted yet.
editor-play = Play it
editor-join = Join
editor-givens = Givens
editor-negate = Negative
editor-backspace = Delete the last figure
editor-sign =
    { $op ->
        [add] Plus
        [subtract] Minus
        [multiply] Times
        [divide] Divide
       *[hidden] Hidden sign
    }

draft-copy = Edit a copy
draft-open = Open in the editor
draft-tools = Clues
draft-details = Title and rules
draft-details-detail = Boxes, diagonals, chess moves and more
draft-title = Title
draft-author = Author
draft-rules = Rules in your own words
draft-rules-detail = They are shown, shared and printed with the puzzle. Hints and the count of answers do not read them.
draft-message = Message for whoever solves it
draft-values = Numbers in each row
draft-values-regions = These regions need { $count } numbers. Erase them before you change the size.
draft-houses = Each number once in
draft-boxes = Boxes
draft-no-boxes = None
draft-box-shape = { $rows } high, { $columns } wide
draft-apart = No equal numbers this far apart
draft-cages = Cages
draft-cage-repeats = Numbers may repeat in a cage
draft-hide-signs = One sign for all, not shown
draft-all-shown = Marks that are all shown

editor-capital = { CAPITAL($name) }
editor-tool-cage = Cage
editor-tool-cage-detail = Squares side by side, with a target.
editor-tool-pieces = Cage in pieces
editor-tool-pieces-detail = Its squares need not touch.
editor-tool-no-target = Cage without a target
editor-tool-no-target-detail = It only forbids repeats.
editor-tool-region = Jigsaw region
editor-tool-region-detail = Regions take the place of boxes.
editor-pieces-advice = Turn on Join, tap each square of the cage, then enter its target.
editor-no-target-advice = Drag across a cage’s squares, then press +.
editor-region-advice = Drag across a region’s { $size } squares, then press +. Picked: { $squares }.
editor-clue-advice = { $clue }: { $pick }, then { $enter }.
editor-pick-square = choose its square
editor-pick-edge = drag from its first square to its second
editor-pick-corner = choose the top left of its four squares
editor-pick-line = drag along it from its start
editor-pick-diagonal = drag along its diagonal from the edge
editor-enter-nothing = press +
editor-enter-values = enter its numbers
editor-enter-target = enter its target
editor-add = Add it
editor-toggle = Pick or drop this square

editor-regions-unfinished = Some regions are still to be drawn.
editor-no-answer = This has no answer: { $clues } cannot hold together.
editor-no-answer-one = This has no answer: { $clue } cannot hold.
editor-no-answer-many = This has no answer: { $count } clues cannot hold together. They are outlined in red.
editor-wrong-total = { $total } Check the cages that are outlined in red.
editor-wrong-total-one = { $total } Check { $clue }.
editor-no-answer-houses = This has no answer, whatever its clues. Look at its regions, diagonals and chess moves.
editor-the-given = the given in { $square }
editor-the-cage = the cage at { $square }
editor-the-clue = the { $clue } at { $square }
editor-the-unmarked = the rule that all marks are shown
editor-show-difference = Show where
editor-hide-difference = Hide them
editor-difference = Two answers differ in { $count } marked squares, from { $square }.

kind-name =
    { $kind ->
       *[calcudoku] Calcudoku
        [mystery] Mystery
        [killer] Killer Sudoku
        [killer-x] Killer X
        [killer-jigsaw] Jigsaw Killer
        [sudoku] Sudoku
        [killer-times] Killer Times
        [killer-pro] Killer Pro
        [killer-mystery] Killer Mystery
        [killer-calcudoku] Killer Calcudoku
        [plus-minus] Plus and Minus
        [eleven] Eleven
        [toroidal] Toroidal
        [samurai-consecutive] Consecutive Samurai
        [samurai-killer] Killer Samurai
        [tenth-box] Tenth Box
        [tenth-box-cages] Tenth Box: Cages
        [tenth-box-quads] Tenth Box: Quads
        [tenth-box-kropki] Tenth Box: Dots
        [tenth-box-german] Tenth Box: German Whispers
        [tenth-box-dutch] Tenth Box: Dutch Whispers
        [tenth-box-renban] Tenth Box: Renban
        [tenth-box-arrows] Tenth Box: Arrows
    }
kind-blurb =
    { $kind ->
       *[calcudoku] Add, subtract, multiply and divide to make each cage's target.
        [mystery] Calcudoku with every sign hidden.
        [killer] Sudoku with sums in place of given numbers.
        [killer-x] Killer Sudoku where both diagonals hold each number once too.
        [killer-jigsaw] Killer Sudoku with irregular regions in place of boxes.
        [sudoku] Rows, columns, boxes and a few given numbers.
        [killer-times] Every cage multiplies.
        [killer-pro] Killer Sudoku with all four signs.
        [killer-mystery] Killer Pro with every sign hidden.
        [killer-calcudoku] Boxes, four signs, and cages that may repeat a number.
        [plus-minus] Half the numbers are below zero.
        [eleven] Nine two-digit numbers, from 11 to 33.
        [toroidal] Cages run off one edge and go on at the opposite one.
        [samurai-consecutive] Three grids, few cages, and a bar between numbers that differ by 1.
        [samurai-killer] Five overlapping grids, with some huge cages.
        [tenth-box] The centres of the boxes form a tenth, where every clue holds again.
        [tenth-box-cages] Every sum holds twice.
        [tenth-box-quads] A circle names two of the four numbers around it.
        [tenth-box-kropki] White dots differ by 1, and black dots double.
        [tenth-box-german] Neighbours on a green line differ by at least 5.
        [tenth-box-dutch] Neighbours on an orange line differ by at least 4.
        [tenth-box-renban] A purple line holds a run of numbers, in any order.
        [tenth-box-arrows] The numbers along an arrow add up to its circle.
    }

generate-no-kind = There is no kind of puzzle called “{ $name }”. The kinds are { $kinds }.
generate-no-size = There is no { $kind } puzzle of size { $size }. Choose size { $sizes }.
generate-no-level = There is no { $kind } puzzle of size { $size } at the level { $level }. Choose { $levels }.
generate-cancelled = Making the puzzle was cancelled.
generate-no-technique = No puzzle of this kind turned up that needs “{ $technique }” and nothing harder.
generate-out-of-steps = No puzzle came out this time. Please try again.

standing-easier = easy end
standing-typical = typical
standing-harder = tough end

mix-your-own = Mix your own
mix-your-own-detail = Any size, signs, houses and clues
surprise-me = Surprise me
mix-busy = Trying some mixes…
mix-change = Change
mix-section =
    { $section ->
       *[Size] Size
        [Houses] Houses
        [Cages] Cages
        [Marks] Marks
        [Lines] Lines
    }
mix-values = Or numbers of your own
mix-use-values = Use
mix-not-in-sizes = Not size { $sizes }. { $cause }
mix-sign =
    { $op ->
       *[add] + Add
        [subtract] − Subtract
        [multiply] × Multiply
        [divide] ÷ Divide
    }
mix-keep = Keep among your kinds
mix-name-label = Its name
mix-share = Share this mix
mix-share-detail = A link to its rules, for endless trays
mix-share-line = A { $size } × { $size } mix for Calcudoku. { $rules }
mix-share-named = { $name }: a { $size } × { $size } mix for Calcudoku. { $rules }
mix-distinction = { CAPITAL($distinction) }
mix-about = About this mix
mix-bad-link = This link to a mix is incomplete, or comes from a newer version. Ask for it again, or update the app.

mix-named = { $name }
tray-moves = No repeat a { $moves } apart · { $about }
feature-label = { CAPITAL($name) }
feature-detail =
    { $feature ->
       *[boxes] Each box holds every number once.
        [jigsaw] Irregular regions in place of boxes.
        [tenth-box] The boxes’ centres form one more, where every clue holds again.
        [diagonals] Both long diagonals hold every number once.
        [knight] Equal numbers are never a knight’s move apart.
        [king] Equal numbers never touch, even at a corner.
        [cages] The numbers in a cage make its target.
        [singles] A few cages have one square, where cages fill the tray. With boxes or regions, only a gentle tray has them.
        [long-cages] Up to five squares, or seven in a hard Killer, and − and ÷ on more than two.
        [big-cages] Some cages have six or seven squares.
        [wrap] Some run off one edge and go on at the opposite one.
        [repeats] A number may be in a cage twice.
        [hidden-signs] Every sign is a question mark.
        [symmetry] Cages, regions and given numbers make a pattern that is the same when turned or mirrored.
        [bars] A bar marks every pair that differs by 1.
        [dots] White dots differ by 1, and black dots double.
        [xv] The numbers beside an X make 10, and beside a V, 5.
        [greater] The sign opens towards the greater number.
        [parity] A grey square is even, and a grey disc is odd.
        [quads] A circle names two of the four numbers around it.
        [thermos] The numbers rise from the bulb.
        [german] Neighbours on a green line differ by at least 5.
        [dutch] Neighbours on an orange line differ by at least 4.
        [renban] A purple line holds a run of numbers, in any order.
        [palindromes] A pink line reads the same from both ends.
        [arrows] The numbers along an arrow add up to its circle.
        [little-killers] A number outside the grid is the sum of a diagonal.
    }

technique-name =
    { $technique ->
        [single-square-cage] Single-square cage
        [last-square] Last square of a cage
        [naked-single] Naked single
        [hidden-single] Hidden single
        [factors] Factors
        [bounds] Too high, too low
        [combinations] Combinations
        [cage-of-two] Partners
        [neighbours] Dots, signs and lines
        [quad] Quads
        [renban] Renban lines
        [arrow] Arrows
        [even-odd] Even and odd squares
        [thermometer] Thermometers
        [little-killer] Little killers
        [common-peer] Seen from every place
        [law-of-leftovers] Law of leftovers
        [house-sum] Rule of 45
        [arrangement] Which square takes which
        [box-line] Pointing pair
        [naked-pair] Naked pair
        [cage-claim] A cage claims a number
        [cage-supply] Only one cage can supply it
        [naked-subset] Naked triple or quad
        [hidden-subset] Hidden pair, triple or quad
        [region-sum] Innies and outies
        [house-product] Product of a row
        [parity] Odd and even
        [x-wing] X-wing
        [swordfish] Swordfish
        [xy-wing] XY-wing
        [cage-peer] Seen from the whole cage
        [killer-pair] Killer pair
        [blocked-combination] Blocked combination
        [hidden-killer-pair] Hidden killer pair
        [skyscraper] Skyscraper
        [kite] Two-string kite
        [xyz-wing] XYZ-wing
        [w-wing] W-wing
        [wide-sum] Wide sums
        [split-cage] Split cage
        [kept-cage] Kept cage
        [innie-outie] Innie–outie difference
        [large-kept-cage] Large kept cage
        [forcing-chain] Forcing chain
        [net] Net
       *[chain] Chain
    }
technique-idea =
    { $technique ->
        [single-square-cage] A cage of one square has no sign. Its target is simply its number, so these are the squares to fill first.
        [last-square] When a cage has one empty square, work out which number completes its target. If two numbers would, the row or column may already hold one of them.
        [naked-single] Pick a square and cross off every number that it cannot be. If just one is left, it goes there.
        [hidden-single] Every row, column and box needs each number once. If only one of its squares can take a number, the number goes there.
        [factors] Every number in a cage that multiplies must divide its target. A cage of 24× can never hold a 5 or a 7.
        [bounds] A small sum has no room for a high number, and a large sum cannot afford a low one. Work out the least and the most that the other squares can make, and see what is left for this one.
        [combinations] List the ways that a cage can make its target, and drop any that needs a number the cage cannot take. A number that appears in none of them cannot be in the cage.
        [cage-of-two] In a cage of two squares, each number needs a partner. If the other square cannot take the partner, cross the number off.
        [neighbours] A dot, a bar, a sign or a line ties two squares together, so what one can be limits the other. Where every such mark is shown, an edge without one tells you something too.
        [quad] The numbers in a quad’s circle must be in the four squares around it. Ask where each can go, and which other squares that keeps it out of.
        [renban] A renban line holds a run such as 3, 4, 5, in any order. Find the runs that still fit. A number in none of them is out, and a number in all of them must be on the line.
        [arrow] The numbers along an arrow add up to its circle. That keeps the circle high and the shaft low, and each one you learn narrows the others.
        [even-odd] A grey square holds an even number, and a grey disc an odd one. That rules out half the numbers before you look at anything else.
        [thermometer] The numbers on a thermometer rise from its bulb. Count the steps: a square three steps after a 2 is at least 5, and one two steps before a 6 is at most 4.
        [little-killer] A number outside the grid is the sum of the diagonal that its arrow points along. Work out the least and the most that the other squares can make, and see what is left for this one.
        [common-peer] Diagonals, jigsaw regions and chess moves let a square see further. If it sees every place where a row, column, box or region can have a number, it cannot hold that number itself.
        [law-of-leftovers] In a jigsaw, some rows hold the same numbers as the same count of regions. Pick the regions that nearly fill them. The squares of the rows that are left over then hold just the numbers of the squares that stick out.
        [house-sum] Every row, column and box adds up to the same total: 10 with the numbers 1 to 4, or 45 with 1 to 9. If its cages cover all but one square, or stick out by one, the difference is that square’s number. On a larger tray it works for two or three of them together, too.
        [arrangement] A number may suit a cage and still not suit one of its squares. Try it there: if the other squares cannot complete the target, cross it off.
        [box-line] If a box can have a number only in one row or column, the rest of that line cannot have it. It works the other way too: a line that needs a number inside one box takes it from the rest of the box.
        [naked-pair] Two squares of a row, column or box that can only be the same two numbers use both up. You need not know which is which to cross them off in the other squares.
        [cage-claim] Sometimes every way to fill a cage puts the same number in one row, column or box. Then no square there outside the cage can have it.
        [cage-supply] If every place for a number in a row, column or box lies in one cage, that cage must have it there. Drop each way of filling the cage that does not.
        [naked-subset] Three squares of a row, column or box that have only three numbers between them use those up, and so do four with four. No square needs to have them all in its notes.
        [hidden-subset] If two numbers fit only in the same two squares of a row, column or box, they fill those squares, and the other notes there can go. The same holds for three or four.
        [region-sum] Add up some rows, columns or boxes and take away their cages. Squares that are left over are innies, and those that stick out are outies. With two of them, you know their total or their difference.
        [house-product] Every row, column and box multiplies to the same product: 24 with the numbers 1 to 4, or 720 with 1 to 6. Divide it by the cages whose products you know to learn about the rest.
        [parity] You can often tell whether a cage’s sum is odd or even without knowing its numbers: two that differ by 1 always make an odd sum. If you know that for all of a row but one part, the row’s total settles that part.
        [x-wing] If two rows can have a number only in the same two columns, each of those columns gets it from one of the rows. No other square of the columns can have it. Rows and columns can swap roles.
        [swordfish] This is an X-wing with three rows. If they can have a number only in the same three columns, no other square of those columns can have it.
        [xy-wing] Find a square with two notes, where either choice forces the same number into another square. One of those two squares must have it, so a square that shares a row, column or box with each of them cannot.
        [cage-peer] Find a number that a cage must have, and every square of it that could take the number. A square that sees all of those cannot hold it, even if they do not lie in one row, column or box.
        [killer-pair] A 5 cage is 1 + 4 or 2 + 3, so it must have 1 or 2. If another cage or square in its row, column or box must too, they use both up. It works with three or four numbers as well.
        [blocked-combination] Cages in one row, column or box compete for its numbers. If a neighbour must have 1 or 2, a combination with both would leave it nothing. Drop that combination, and see which notes go with it.
        [hidden-killer-pair] A row, column or box needs, say, both 8 and 9. If one cage can take just one of them, and there is only one other place for them, that place must take the other.
        [skyscraper] Two rows each have two places for a number, and one place of each lies in the same column. Those cannot both have it, so one of the other two does. A square that sees both of them cannot. Rows and columns can swap roles.
        [kite] A row and a column each have two places for a number, and one place of each lies in the same box. Those cannot both have it, so one of the far ends does. A square that sees both ends cannot.
        [xyz-wing] This is an XY-wing whose middle square has three notes, so it may hold the forced number itself. One of the three squares has that number, and a square that sees all three cannot.
        [w-wing] Find two squares with the same two notes. If both held the first, some row, column or box would have no place for it. So one of them holds the second, and a square that sees both cannot.
        [wide-sum] Three innies, or three outies, still have a total, which says most when it is very low or very high. Any number of rows or columns will do, and any boxes that touch. Follow the edges of the cages to find a shape that leaves few squares over.
        [split-cage] If some innies or outies all lie in one cage, they split it into two smaller cages whose totals you know. Keep only the combinations that make both.
        [kept-cage] Innies or outies have a known total, so they are a cage that nobody drew. Keep it in mind and use it like any other: list its combinations, and see what they claim or block.
        [innie-outie] With squares both left over and sticking out, you know only how far their totals differ. If one side is a single square, that still says a lot: several squares must make little more than one.
        [large-kept-cage] Six or more innies or outies still make a cage. That helps when their total is very low or very high, or when the notes leave them few combinations.
        [forcing-chain] A link of a chain need not fill a square. It may only leave a cage fewer combinations, or a number fewer places, and so rule out notes nearby. If a few such links lead to something impossible, the supposed number is wrong.
        [net] A net is a chain in which a link may need several earlier links at once. Suppose a number and keep in mind every number that it forces. If together they lead to something impossible, the square cannot hold it.
       *[chain] Suppose that a square holds a number, and follow what it forces, one link at a time. If a few links lead to something impossible, the square cannot hold that number.
    }

## A hint's title, where it can be more exact than its technique's name

title-rule-of =
    Rule of { $total }{ $innies ->
        [0] { $outies ->
            [one] , one outie
           *[other] , outies
        }
       *[other] { $outies ->
            [0] { $innies ->
                [one] , one innie
               *[other] , innies
            }
           *[other] , innies and outies
        }
    }
title-pointing =
    { $squares ->
        [2] Pointing pair
        [3] Pointing triple
       *[other] Pointing squares
    }
title-claiming = Box/line reduction
title-naked =
    { $size ->
        [2] Naked pair
        [3] Naked triple
       *[4] Naked quad
    }
title-hidden =
    { $size ->
        [2] Hidden pair
        [3] Hidden triple
       *[4] Hidden quad
    }
title-killer =
    { $size ->
        [2] Killer pair
        [3] Killer triple
       *[4] Killer quad
    }
title-hidden-killer =
    { $size ->
        [1] Only one cage can supply it
        [2] Hidden killer pair
        [3] Hidden killer triple
       *[4] Hidden killer quad
    }
title-clue = { CAPITAL($name) }
title-unmarked = Unmarked edge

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
        [house-sum] What a row adds up to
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
        [hidden-single] A { $house } needs each number once. If only one of its squares can take a number, the number goes there.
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
        [common-peer] Diagonals, jigsaw regions and chess moves let a square see further. If it sees every place where a { $house } can have a number, it cannot hold that number itself.
        [law-of-leftovers] In a jigsaw, some rows hold the same numbers as the same count of regions. Pick the regions that nearly fill them. The squares of the rows that are left over then hold just the numbers of the squares that stick out.
        [house-sum] Here any { $house } adds up to { $total }, which puzzlers call the rule of { $total }. If its cages cover all but one square, or stick out by one, the difference is that square’s number. It works for two or three of them together, too.
        [arrangement] A number may suit a cage and still not suit one of its squares. Try it there: if the other squares cannot complete the target, cross it off.
        [box-line] If a box or region can have a number only in one row or column, the rest of that line cannot have it. It works the other way too: a line that needs a number inside one of them takes it from its other squares.
        [naked-pair] Two squares of a { $house } that can only be the same two numbers use both up. You need not know which is which to cross them off in the other squares.
        [cage-claim] Sometimes every way to fill a cage puts the same number in one { $house }. Then no square there outside the cage can have it.
        [cage-supply] If every place for a number in a { $house } lies in one cage, that cage must have it there. Drop each way of filling the cage that does not.
        [naked-subset] Three squares of a { $house } that have only three numbers between them use those up, and so do four with four. No square needs to have them all in its notes.
        [hidden-subset] If two numbers fit only in the same two squares of a { $house }, they fill those squares, and the other notes there can go. The same holds for three or four.
        [region-sum] Each { $house } adds up to { $total }. Add up some of them and take away their cages. Squares that are left over are innies, and those that stick out are outies. With two of them, you know their total or their difference.
        [house-product] Here any { $house } multiplies to { $product }. Divide that by the cages whose products you know to learn about the rest.
        [parity] You can often tell whether a cage’s sum is odd or even without knowing its numbers: two that differ by 1 always make an odd sum. If you know that for all of a row but one part, the row’s total settles that part.
        [x-wing] If two rows can have a number only in the same two columns, each of those columns gets it from one of the rows. No other square of the columns can have it. Rows and columns can swap roles.
        [swordfish] This is an X-wing with three rows. If they can have a number only in the same three columns, no other square of those columns can have it.
        [xy-wing] Find a square with two notes, where either choice forces the same number into another square. One of those two squares must have it, so a square that shares a { $house } with each of them cannot.
        [cage-peer] Find a number that a cage must have, and every square of it that could take the number. A square that sees all of those cannot hold it, even if they do not lie in one { $house }.
        [killer-pair] A 5 cage is 1 + 4 or 2 + 3, so it must have 1 or 2. If another cage or square in its { $house } must too, they use both up. It works with three or four numbers as well.
        [blocked-combination] Cages in one { $house } compete for its numbers. If a neighbour must have 1 or 2, a combination with both would leave it nothing. Drop that combination, and see which notes go with it.
        [hidden-killer-pair] A { $house } needs, say, both 8 and 9. If one cage can take just one of them, and there is only one other place for them, that place must take the other.
        [skyscraper] Two rows each have two places for a number, and one place of each lies in the same column. Those cannot both have it, so one of the other two does. A square that sees both of them cannot. Rows and columns can swap roles.
        [kite] A row and a column each have two places for a number, and one place of each lies in the same box. Those cannot both have it, so one of the far ends does. A square that sees both ends cannot.
        [xyz-wing] This is an XY-wing whose middle square has three notes, so it may hold the forced number itself. One of the three squares has that number, and a square that sees all three cannot.
        [w-wing] Find two squares with the same two notes. If both held the first, some { $house } would have no place for it. So one of them holds the second, and a square that sees both cannot.
        [wide-sum] Three innies, or three outies, still have a total, which says most when it is very low or very high. Each { $house } that you take in adds { $total }, and you may take any number that touch.
        [split-cage] If some innies or outies all lie in one cage, they split it into two smaller cages whose totals you know. Keep only the combinations that make both.
        [kept-cage] Innies or outies have a known total, so they are a cage that nobody drew. Keep it in mind and use it like any other: list its combinations, and see what they claim or block.
        [innie-outie] With squares both left over and sticking out, you know only how far their totals differ. If one side is a single square, that still says a lot: several squares must make little more than one.
        [large-kept-cage] Six or more innies or outies still make a cage. That helps when their total is very low or very high, or when the notes leave them few combinations.
        [forcing-chain] A link of a chain need not fill a square. It may only leave a cage fewer combinations, or a number fewer places, and so rule out notes nearby. If a few such links lead to something impossible, the supposed number is wrong.
        [net] A net is a chain in which a link may need several earlier links at once. Suppose a number and keep in mind every number that it forces. If together they lead to something impossible, the square cannot hold it.
       *[chain] Suppose that a square holds a number, and follow what it forces, one link at a time. If a few links lead to something impossible, the square cannot hold that number.
    }
technique-method =
    { $technique ->
        [single-square-cage] Sweep the tray for a square that has a cage to itself.
        [last-square] After each number that you place, glance at its cage. Is just one square still empty?
        [naked-single] Look where full lines cross. Count up through the numbers there, and skip each one that the square can already see.
        [hidden-single] Take a number that is often on the tray. Find a { $house } that lacks it, and cross off each empty square there that sees one.
        [factors] Go through the cages that multiply, and try the awkward numbers first: does 5 divide the target? Does 3, or 4?
        [bounds] Look for a sum that is very low or very high for its count of empty squares. Take off the numbers that are already there.
        [combinations] Start with a cage of two or three empty squares and an extreme target, since it has few ways. Tap it to list them, and see which note is in none.
        [cage-of-two] Find a cage with two empty squares whose notes differ. Take each note of one square, and look for its partner in the other.
        [even-odd] Go to each grey shape that is still empty, and read its notes for one of the wrong sort.
        [thermometer] Start at the bulb and count up by ones for the least that each square can be. Then count down from the tip for the most.
        [neighbours] Find a mark with a number, or few notes, on one side. Work out what each of those allows on the other.
        [quad] Take each number of a circle that is not yet placed, and count which of the four squares can still have it.
        [renban] Look for a line that is long, or already has a number. Count how far the run can reach from there, up and down.
        [arrow] Add up the lowest notes along the shaft: the circle is at least that. Then see how much room its highest note leaves each square.
        [little-killer] Choose a diagonal with few empty squares, or with an extreme sum. Take off the numbers that are already on it.
        [house-sum] Run your eye along the edge of each { $house }, for one that the cages nearly fit. Drag across its squares, and the workbench adds them up.
        [arrangement] Find a cage with few combinations, whose squares have different notes. Fit each combination in, starting with the square that has fewest.
        [box-line] Take one number at a time, and visit each box or region that lacks it. Do its notes there lie in one straight line? Then try the rows and columns.
        [naked-pair] Look only at squares with two notes. For each, search its { $house } for a twin, and then for other squares there with either note.
        [common-peer] Find a number with two or three places left in a { $house }. Follow every line and region from each place, to a square where they all meet.
        [cage-claim] Find a cage with few combinations, and a number that is in all of them. Do that number’s places in the cage lie in one { $house }?
        [cage-supply] In each { $house }, look for a number with few places: often the highest or the lowest. Are they all inside one cage?
        [naked-subset] In a { $house } with five or more empty squares, start from one with two or three notes. Look for others that add hardly any new number.
        [hidden-subset] In a { $house } that is crowded with notes, count each number’s places. Keep those with two or three in mind, and compare their squares.
        [law-of-leftovers] Draw a line across the tray in your mind, near an edge. Where only a few squares of the regions cross it, compare the notes on its two sides.
        [region-sum] Look for a long straight edge that few cages cross. Drag across the squares on one side of it, and the workbench shows what is left over.
        [house-product] Look for a { $house } that is mostly cages that multiply, and numbers that you have placed. What is left for its other squares?
        [parity] Find a { $house } that its cages nearly fit. Call each part odd or even: a sum or a difference tells you at once. Is just one part in doubt?
        [split-cage] Look for an edge that cuts through just one large cage. Add up one side, and you have the totals of both of the cage’s parts.
        [cage-peer] Look at bent cages that must have some number. Find its two or three places, and then the squares in the crook of the bend.
        [killer-pair] Find a small cage with just two combinations, and take one number from each. Does another cage or square of its { $house } need one of those two as well?
        [wide-sum] Follow the edges of the cages to find a shape that leaves three squares over. Drag across it, and see whether their total is extreme.
        [innie-outie] Look for an edge that two cages cross, one each way. Work out the difference, and try the highest and lowest notes on each side.
        [blocked-combination] Start from a square with two notes, or a cage with two combinations. List the combinations of its neighbours in the { $house }, and look for one that would starve it.
        [hidden-killer-pair] In a { $house }, take the two highest or lowest numbers that it lacks. If their notes lie in just two cages, ask whether either cage could hold both.
        [x-wing] Take one number, and mark each row that has just two places for it. Look for two of them that make a rectangle. Then do the same by columns.
        [skyscraper] Take one number, and mark the rows with just two places for it. Look for an X-wing that nearly works, with one corner out of line.
        [kite] Take one number. Find a row with two places for it, and look in the box of each for the end of a column with two.
        [swordfish] Take a number that is seldom placed, and mark the rows with two or three places for it. Do three of them keep to three columns?
        [xy-wing] Look only at squares with two notes. From one with 1 and 2, say, search the squares that it sees for a 1 and a 2 that have the same partner.
        [xyz-wing] Start from a square with three notes. Look for two different pairs out of those three: one in its box, and one in its row or column.
        [w-wing] Look for twin pairs of notes that do not see each other. Then look for a { $house } where one of the two numbers has only places that the twins see.
        [kept-cage] When a sum leaves a few squares over and seems to give nothing, tap Keep. Then list the combinations, and compare them with the cages nearby.
        [chain] Start where there are many squares with two notes. Suppose one note of such a square, and follow each square that it leaves with just one.
        [net] Start as for a chain, in a tight corner of the tray. When it runs out, look for a square that two of your supposed numbers both see.
        [large-kept-cage] When no small sum helps, try shapes that leave more squares over. Work out their average: only a very low or very high one is worth listing.
       *[forcing-chain] Suppose a number in a cage that has few combinations. Ask what the cage must then have, and which neighbour that squeezes next.
    }
technique-house =
    { $houses ->
        [boxes] row, column or box
        [regions] row, column or region
       *[lines] row or column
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

## Opening a puzzle

import-no-puzzle = There is no puzzle in this text. Paste a whole code, link, game ID, forum string, letter map or list of cages, or the 81 digits of a Sudoku.
import-damaged-code = This code is mistyped or cut short: its check sum does not match. Copy it again, whole.
import-newer-code = This code is from a newer version of Calcudoku. Update the app to open it.
import-damaged-game-id = This looks like a game ID of Keen or Solo, but its cages and numbers do not fit its size. If it is one, copy it again, whole.
import-seed = This is a random seed, which only Keen or Solo can turn into a puzzle. Copy the game ID instead: it has a colon in place of the #.
import-damaged-link = This link is damaged or cut short, so its puzzle cannot be read. Copy it again, whole.
import-short-link = This is a short link: its puzzle is kept on a server. Fetching it needs the network, and Calcudoku uses none. If it is a Calcudoku, Killer or plain Sudoku, open it in a browser, take a screenshot and scan that. Or ask for the long link, which holds the whole puzzle.
import-sudokupad-format = This link is in SudokuPad’s compact “scf” format, which Calcudoku cannot read. Ask for the f-puzzles link, or type the puzzle in.
import-size = This puzzle is { $width } by { $width }, and Calcudoku has grids from 3 by 3 to { $most } by { $most }. Play it where it came from.
import-unsupported = This puzzle uses { $rules }, which Calcudoku cannot read. You can play it in a browser, on the site that it came from.
import-rules-in-words = This puzzle seems to have rules that Calcudoku cannot read, because they are only in words: its givens and clues alone do not lead to one answer. You can play it in a browser, on the site that it came from.
import-answer-differs = The answer that comes with this puzzle does not match its clues as Calcudoku reads them. Either it has rules that Calcudoku cannot read, or there is a slip in it. You can play it in a browser, on the site that it came from.
import-with-rules =
    { $cause }

    The setter’s rules:
    { $rules }
import-damaged-killer = This Killer string is mistyped or cut short: it does not put 81 squares into cages. Copy it again, whole.
import-damaged-sudoku = This looks like a Sudoku, but it does not have nine rows of nine squares. Give a digit for each of the 81, with 0 or a dot for a blank.
import-map-not-square = These look like the clues of a letter map, but there is no square map beside them. It needs as many rows as each row has letters.
import-map-label = In this letter map, “{ $label }” needs at least one square and exactly one clue, such as “{ $label } 8+”. Check its squares and its clue.
import-damaged-save = This saved game is damaged or cut short. Share it again from Keen or Solo, or copy its game ID there.
import-other-game = This is a saved game of { $name }, and Calcudoku reads only those of Keen and Solo. If it is a Calcudoku or a Sudoku, you can type it in.
import-other-json = This JSON holds no puzzle that Calcudoku can read. Ours have the fields “format” and “values”. If it is from another app, you can type its puzzle in.
import-other-link = This link holds no puzzle that Calcudoku can read. Open it in a browser, and copy the puzzle from there or type it in.
import-other-form = This looks like a puzzle’s code, but not in a form that Calcudoku knows. Check that its start was copied too, or type the puzzle in.
import-mix-link = This is a link to a mix of rules, not to a puzzle. Open it in the app, which makes trays from it.
import-finished-grid = Only a finished grid was found here, and that is an answer, not a puzzle. If its puzzle is here too, it is in a form that Calcudoku cannot read, so type it in.
import-progress = This grid is a player’s progress, and their numbers cannot be told from the givens. Copy the puzzle as it was at the start.
import-region-map = This is a map of a jigsaw’s regions, not a puzzle. Put the 81 squares of its givens beside it, on the same line.
import-unknown-sign = A cage here has the sign “{ $sign }”, which Calcudoku does not know. Its cages have +, −, × or ÷.
import-cage-list = This looks like a list of cages, but they do not cover a square grid. Check that each square is in exactly one cage, and that each line has one target.
import-cage-list-square = In this list of cages, { $square } needs to be in exactly one cage. Check the lines around it, and that the list was copied whole.
import-unreadable = This cannot be read: { $reason }.
import-rule =
    { $rule ->
        [antiknight] a knight’s-move rule that is only in words
        [antiking] a king’s-move rule that is only in words
        [disjointgroups] disjoint groups
        [regions] regions that do not divide its grid evenly
        [extraregion] extra regions
        [littlekillersum] little killers with no sum
        [sandwichsum] sandwich sums
        [xv] XV marks that are neither X nor V
        [minimum] minimum squares
        [maximum] maximum squares
        [clone] clones
        [betweenline] between lines
        [regionsumline] region sum lines
        [entropicline] entropic lines
        [lockout] lockout lines
        [xsum] X-sums
        [skyscraper] skyscrapers
        [pencilmarks] given notes
        [killercage] a cage whose target is not a number
        [difference] dots for a difference other than 1
        [ratio] dots for a ratio other than 2
        [quadruple] quads that list something other than numbers
        [arrow] arrows that do not start from a circle of one square
        [whispers] whispers with a difference other than 4 or 5
        [line] drawn lines
        [cage] cages that are only drawn
        [drawing] drawings or shading
        [fog] fog
        [overlap] cages or extra regions that overlap
        [values] symbols besides its grid’s usual numbers
        [clueshape] a clue of an unusual shape
        [oblong] a grid that is not square
        [norowcol] rows and columns that may repeat a number
        [somerepeats] repeats in only some of its cages
        [zipperline] zipper lines
        [nabner] nabner lines
       *[other] a rule called “{ $rule }”
    }

## A text with several puzzles

## The setter's own words

## Solving on SudokuPad

export-not-for-sudokupad = SudokuPad takes only a single grid whose numbers count up from 1.
export-drawn-as = Here each { $ours } is drawn as a { $theirs }.
export-pieces = The letters are not drawn here. Cage { $letter } is { $squares }.
export-open-in-app = This puzzle in the Calcudoku app: { $link }

file-not-text = This file is not UTF-8 text. If it holds a puzzle, save it again as UTF-8.
opened-unknown = The search reached its limit before it could prove that this puzzle has one answer.

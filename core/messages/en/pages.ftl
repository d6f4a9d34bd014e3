## Everywhere

app-name = Calcudoku
app-name-accented = doku
back = Back
ok = OK
cancel = Cancel
try-again = Try again
play = Play
learn = Learn
you = You
statistics = Statistics
settings = Settings
help = Help
rules = Rules
did-not-work = That did not work
system-says = The system says: { $reason }
our-fault = Something went wrong
our-fault-text = Sorry: that was a fault in the app, not yours. Your earlier moves and results are safe, and you can play on.
busy-making = Making a tray…
busy-opening = Reading and checking…
busy-finding = Finding a position…
busy-writing = Writing the file…

## Home

size = Size
size-name = { $size } × { $size }
level = Level
start = Start
continue = Continue
a-new-tray = A new tray
new-tray-short = New
tray-is-waiting = Start brings back the one you began.
add-a-puzzle = Add a puzzle
new-to-this = New to this?
learn-to-play = Learn to play
learn-to-play-dismiss = I know how to play
learn-to-play-detail = A short lesson that you play
all-kinds = All kinds
all-kinds-detail = Killers, twists, and your own mixes
kinds-group =
    { $group ->
        [Classics] The classics
        [Killers] More Killers
        [Twists] With a twist
       *[TenthBoxes] The Tenth Box
    }
kinds-group-detail =
    { $group ->
        [Classics] Signs, sums, or just numbers
        [Killers] Other signs, and other houses
        [Twists] Hidden signs, new numbers and new grids
       *[TenthBoxes] The centres of the boxes form one more box
    }
all-waiting-trays = All waiting trays
dismiss = Dismiss { $name }
dismissed = { $name } is dismissed.
bring-it-back = Bring it back
page-of = Page { $page } of { $pages }
newer = Newer
older = Older
waiting-trays = Waiting for you
waiting-added = With the puzzles that you have added
waiting-none = No tray is waiting.
waiting-not-begun = { $about } · not begun
waiting-detail =
    { $about } · { $time }
    { $left ->
        [one] 1 square left
       *[other] { $left } squares left
    }

## Daily

daily-play = Play a daily
calendar = Calendar
daily-of-weekday =
    { $day ->
        [1] Monday’s trays
        [2] Tuesday’s trays
        [3] Wednesday’s trays
        [4] Thursday’s trays
        [5] Friday’s trays
        [6] Saturday’s trays
       *[7] Sunday’s trays
    }
daily-row =
    { $state ->
        [solved] { $level } · solved
        [begun] { $level } · begun
       *[open] { $level }
    }
daily-kind =
    { $kind ->
        [calcudoku] Calcudoku
        [killer] Killer
       *[guest] Guest
    }
daily-spoken =
    { $kind ->
        [guest] Guest: { $tray }
       *[other] Daily: { $tray }
    }{ $state ->
        [solved] , solved
        [begun] , begun
       *[open] {""}
    }
daily-any-one = Any one of a day’s trays keeps your streak.
daily-tomorrow = Tomorrow: { $tray }
tough-dailies = Tough dailies
tough-dailies-detail = The Calcudoku and the Killer are 9 × 9, and hard or expert
daily-week = This week you have solved { $solved } of 7.
daily-streak-spoken =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-streak = Days in a row
daily-count = Days solved
daily-past-days = Tap a past day to play its trays. They count for their own date.
daily-day =
    { $day } { $month }, { $state ->
        [solved] solved
        [open] not solved
       *[future] still to come
    }
date-and-year = { $date } { $year }
today = Today
yesterday = Yesterday
month-and-year = { $month } { $year }
month-earlier = Earlier month
month-later = Later month
weekday-name =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }

## Statistics

statistics-none-here = No tray like this has been solved yet.
you-none-yet = No times yet
you-none-yet-text = Solve a tray, and this page charts your times and keeps every puzzle with its moves.
choose-times = Choose the times to show
kind-of-tray = Kind
all-levels = All levels
statistics-solved = Solved
statistics-group = { $solved } solved
statistics-best = Best
statistics-no-best = –
statistics-median = Median
statistics-latest = Latest
chart-legend = ○ Hints or a replay, which set no best time
chart-spoken =
    { $count ->
        [one] A chart of one time, { $fastest }.
       *[other] A chart of { $count } times, from { $fastest } to { $slowest }.
    }

## Settings

theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-black = True black
theme-contrast = High contrast
haptics = Haptics
haptics-detail = A tick for a number, a lighter one for a note, a buzz for a refusal
workbench-detail = Under the tray: a cage’s combinations, and the sum of the squares that you choose
packed-notes = Packed notes
packed-notes-detail = Notes stand together and larger, not each in its own place
when-never = Never
when-large = From 9 × 9
when-always = Always
assists = Assists
assist-tidy = Tidy notes
assist-tidy-detail = A placed number leaves the notes of its row, column and box, and of a cage that may not repeat it. Erase it, and they come back
assist-fill-notes = Offer all notes
assist-fill-notes-detail = Adds “Fill in all notes” to the tray’s menu
assist-singles = Fill single squares
assist-singles-detail = Cages of one square are filled for you, before the clock starts
assist-finish = Finish from notes
assist-finish-detail = Fills the tray once each empty square has one note
assist-equal = Highlight equal numbers
assist-equal-detail = Those that match the chosen square, in notes too
assist-number-first = Number first
assist-number-first-detail = Choose a number, then tap the squares that get it
assist-hide-clock = Hide the clock
assist-hide-clock-detail = It still runs, and the result gives the time
assist-clashes = Allow clashes
assist-clashes-detail = A repeated number is ringed, not refused
cage-tints = Tint the cages
cage-tints-detail = In Killer, neighbouring cages get different soft colours

## About

about = About
about-detail = Version, privacy and licences
about-version = Calcudoku, version { $version }
about-languages = The app follows your phone’s language: English or German. The German is a machine translation.
privacy = Privacy
privacy-text = Calcudoku collects nothing about you. It uses no network, and has no accounts, ads or analytics. Your trays, results and settings stay on this phone, and in the phone’s own backups if you have those on. A puzzle or a backup leaves the app only when you share, print or save it, or open it on SudokuPad. A picture that you scan is read on this phone and is not kept; only the puzzle is. The camera is used only when you choose to take a photo. Removing the app removes its data from the phone.
privacy-online = The privacy policy online
licence = Licence
licence-text = Calcudoku is free software. You may use, change and pass it on under the MIT licence or the Apache License 2.0, at your choice.
notices = Third-party licences
notices-detail = The open-source code that the app is built with

## Saves and backups

backup = Backup
backup-detail = One file holds your trays, results, record, lessons and settings, for Android and iPhone alike. Restoring adds what is missing, doubles nothing, and tells you of anything that it leaves.
back-up = Back up
restore = Restore
restored = Backup restored
backup-restored =
    It added { $results ->
        [one] 1 result
       *[other] { $results } results
    } and { $trays ->
        [one] 1 waiting tray
       *[other] { $trays } waiting trays
    }.
backup-trays-advanced =
    { $count ->
        [one] 1 waiting tray had come further in the backup, and goes on from there.
       *[other] { $count } waiting trays had come further in the backup, and go on from there.
    }
backup-trays-replaced =
    { $count ->
        [one] 1 tray had other moves in the backup, and had come further there, so those replace the moves made here.
       *[other] { $count } trays had other moves in the backup, and had come further there, so those replace the moves made here.
    }
backup-trays-declined =
    { $count ->
        [one] 1 tray had other moves in the backup. They were not taken, since it has come further here.
       *[other] { $count } trays had other moves in the backup. They were not taken, since those trays have come further here.
    }
backup-trays-ended =
    { $count ->
        [one] 1 unfinished tray has already been solved, here or in the backup, so it no longer waits.
       *[other] { $count } unfinished trays have already been solved, here or in the backup, so they no longer wait.
    }
backup-solved-twice =
    { $count ->
        [one] 1 tray was solved both here and in the backup. Your time here stands, and the other was not taken.
       *[other] { $count } trays were solved both here and in the backup. Your times here stand, and the others were not taken.
    }
backup-draft-replaced = The backup’s draft has more in it, so that is the one to go on with. The one from here is under Other drafts, in Type one in.
backup-draft-declined = Your draft here is still the one to go on with. The backup’s is under Other drafts, in Type one in.
backup-settings-declined = You had chosen differently here, so these settings were not taken: { $settings }.
backup-names-declined =
    { $count ->
        [one] The name “{ $name }” was not taken, since you gave another here.
       *[other] { $count } names, such as “{ $name }”, were not taken, since you gave others here.
    }
backup-damaged = This backup is damaged or cut short, so nothing was changed.
backup-newer = This backup is from a newer version. Update the app to restore it.
backup-too-large = This backup would be larger than 50 MB, which is too large to restore, so it was not made. Finish or give up some waiting trays, then try again.
backup-incomplete = Some saves cannot be read just now, so this backup leaves them out. Keep your last backup too.
backup-trimmed = To fit 50 MB, this backup leaves out the moves of your oldest solved puzzles. It has every puzzle and result, and the moves of your favourites.
saving-fails = Saving fails: the storage may be full or read-only. You can play on, and everything is saved as soon as it can be.
saving-newer-results = Your results are from a newer version of the app. Trays that you solve are kept, and will be counted once you update it.
saving-newer = { $file } is from a newer version, so changes to it are not saved. Update the app to use it.
saving-unread = { $file } cannot be read just now, so changes to it have to wait. They are saved as soon as it can be read.
saving-in-use = Another Calcudoku has taken over these saves, so your changes here have to wait. Close it, and they are saved.
folder-in-use = Another Calcudoku is using these saves. Close it, then try again.
stored-trouble = About your saves
stored-file =
    { $file ->
        [results] The file of results
        [settings] The file of settings
        [bookmarks] The file of favourites and names
        [draft] The editor’s draft
       *[tray] A saved tray
    }
stored-damaged = { $file } was damaged. What could be read is kept. The original stays as it is until a copy can be made, as the storage may be full.
stored-set-aside = { $file } was damaged. What could be read is kept, and the original is set aside in the folder “set-aside”.
stored-unreadable = { $file } cannot be read just now, and is left untouched. You can play on: it is read again whenever you come back to the app.
stored-newer = { $file } is from a newer version, and is left untouched. Update the app to use it.

## Opening, sharing and printing

open-a-puzzle = Open a puzzle
open-detail = From a code, a link or a file
open-placeholder = A code, a link, or a whole list
open = Open
paste = Paste
choose-a-file = Choose a file
open-formats = Our own codes, links and JSON; long f-puzzles and SudokuPad links; game IDs and saved games of Keen and Solo; Killer strings from forums; sudokuwiki links; Sudokus as 81 digits, also with a jigsaw’s regions, or from a spreadsheet or Hodoku; maps of letters or numbers; and lists of cages. One puzzle or many, up to 1 MB. Nothing goes over the network.
file-too-large = This is larger than 50 MB, the limit for a backup. One puzzle may have 1 MB.
opened-no-answer = This puzzle has no answer, so it cannot be played. Check that it was copied whole, and whether it comes with a rule in words.
opened-wrong-total = { $total } So this puzzle has no answer. Check that each sum was copied right.
opened-several-answers = This puzzle has several answers, so it cannot be played. Check that it was copied whole, and whether it comes with a rule in words.
opened-full = Every square of this puzzle is given, so there is nothing to play.
share-or-print = Share or print
share = Share
share-detail = Sends a picture of the empty tray, and a link that plays in any browser. Your friend needs no app.
share-detail-app = Sends a picture of the empty tray with its rules, and a link for this app. No browser can play this kind.
share-unfinished = This draft does not have just one answer yet.
share-author = By { $author }
share-line = Here is a puzzle for you: { $about }.
share-in-browser = Try it in your browser:
share-in-app = Try it from the picture, or in the Calcudoku app:
solve-on-sudokupad = Solve on SudokuPad
sudokupad-detail = Opens in your browser
print = Print
share-pdf = Share the PDF
print-name-line = A line for name and date
print-with-answers = Answers
print-with-answers-detail = On a sheet of their own
print-favourites = Print the favourites
paper = Paper
paper-a4 = A4
paper-letter = Letter
print-a-booklet = Print a booklet
booklet-detail = New trays on paper, for you or for a class
booklet-title = Title
booklet-favourites = Favourites
booklet-listed =
    { $count ->
        [one] A puzzle
       *[other] { $count } puzzles
    }
booklet-holds =
    { $count ->
        [one] This booklet has one puzzle.
       *[other] This booklet has { $count } puzzles.
    }
booklet-trays = Trays
booklet-per-page = To a page

## Help

help-aim = The game
help-aim-text = Fill the tray so that every row and column holds each number once, and every cage makes its target. Choose a square, then a number. A number that its row or column already has is refused. Every tray has one answer and needs no guess.
help-signs = The signs
help-signs-text = + adds a cage’s numbers and × multiplies them. − and ÷ start from the highest number and take away, or divide by, the others, so the order never matters. In a Calcudoku that the app makes, a − or ÷ cage always has two squares; in some other kinds it may have more. A cage of one square has no sign: its target is its number. ? hides the sign.
help-repeats = Repeats in a cage
help-repeats-text = In Calcudoku a cage may hold a number twice, as long as the two are in different rows and columns. In Killer it may not. Tap any tray’s title for its own rules.
help-sizes = Sizes and levels
help-sizes-text = A 4 × 4 tray uses 1 to 4, a 5 × 5 tray 1 to 5, and so on from 3 × 3 up to 12 × 12. A level is the hardest technique that a tray needs. Small trays have no room for the hardest ones.
help-notes-text = With Notes on, a number makes a small mark in an empty square, or takes it away. A long press on a number does the same. Notes are never refused. Hints start from them, so if you note only some candidates, tell hints in the menu to ignore them.
help-several = Choosing several squares
help-several-text = Drag across squares to choose them all. Double-tap or hold a square for its whole cage. With Several on, from the tray’s menu, each of those adds to your choice or takes from it. A number then becomes a note in every chosen square, and Erase empties them all. On a zoomed tray, move around with two fingers.
help-workbench-text = For a cage, the workbench lists the combinations that your numbers and notes allow, and the numbers that they always and never have. Tap one to strike it out, or to bring it back. For several squares it gives their sum and the working, wherever targets, numbers and the totals of rows, columns and boxes add up to it: that is the rule of 45. Choose a row, or the cages around it, to see what is left over. Choose squares inside it and outside it together for their difference. It only does arithmetic: the thinking is yours. Turn it on or off in the tray’s menu. While it is off, Combinations under the tray lists those of the chosen cage.
help-trying = Colours and checkpoints
help-trying-text = With Colour on, the keys colour the chosen squares, and Erase takes the colour off. Set a Checkpoint before you try something: numbers entered after it are underlined, and End trial lets you keep them or go back. Either way the checkpoint is gone. On a small tray, Colour and Checkpoint are in the menu.
help-colours = The colours
help-colours-text = A cage turns green, with a tick, when it is full and makes its target. It turns red, with a !, when it is full and does not, when its sum has passed the target, when its product no longer divides the target, or when it repeats a number that it may not. Choose it, and the panel says why.
help-check = Check and Hint
help-check-text = Most wrong numbers turn nothing red, and even a green cage can be wrong. That is what Check is for: it marks every number that differs from the answer, and puts a red ring around notes that leave the answer out. Hint first names a technique and where to look. Explain gives the reason and leaves the move to you: choose I’ll do it, or Apply. Explain and apply does both, and the move shows when you close the reason. While a reason is open, tap any cage to see its combinations.
help-counted = What is counted
help-counted-text = The time, refused numbers, and hints that were explained or applied, each only once. Check, Undo and a hint that only points are free. A time is the time for one tray: it is no test, and no measure of any other puzzle. Statistics hold solved trays only, and compare only trays of one kind and size.
help-record-text = Every puzzle that you solve is kept, with its moves. You can name it, make it a favourite, share it, print it, or see how it went. You can also play it again, which sets no best time.
help-clock = The clock and saving
help-clock-text = The clock starts with your first move, and stops whenever the tray is out of sight. Tap it to pause. Every move is saved at once. One tray waits for each kind, size and level, and Start brings it back.
help-keyboard = Keyboard
help-keyboard-text = Arrows choose a square, numbers fill it, and Delete erases. Shift with an arrow chooses more; Ctrl with an arrow moves on without choosing, and Space then adds or removes that square. K chooses the cage and then each kept one, Shift+K adds or removes it, and Ctrl+A chooses all. Shift with a number makes a corner mark, and Ctrl a note. N notes, X corner marks, O colours, S several, M set a checkpoint or keep the trial, B go back, W workbench, L the cage’s combinations, F write as notes, A keep, D remove a kept cage, U or Ctrl+Z undo, R or Ctrl+Y redo, C check, H hint, E explain it, comma its previous part, I shrink its reason or show it whole, Enter the highlighted button, P pause, Z zoom, T next grid or the Tenth Box, ? rules, Y turn on an offered assist, Esc back. In a drill H gives more help, I the task again, and N another position. Type − then 3 for −3, and 1 then 2 for 12.

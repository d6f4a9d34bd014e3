package app.calcudoku

import androidx.compose.ui.test.hasTestTag
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.AppView
import uniffi.calcudoku_core.Keystroke
import uniffi.calcudoku_core.Screen

/** The first lesson, with no mistake. Where a square is chosen already, a number is enough. */
fun OnPhone.playFirstLesson(onStage: (String) -> Unit = {}) {
    onStage("centre")
    tapKey(5)
    onStage("side")
    listOf(1, 9, 6, 8).forEach(::tapKey)
    onStage("line")
    listOf(4, 2, 7, 3).forEach(::tapKey)
    tap("On to cages")
    onStage("cage")
    tap("Next")
    enter(0, 2)
    enter(10, 3)
    listOf(4, 3).forEach(::tapKey)
    onStage("guess")
    tap("Check")
    onStage("checked")
    tap("Undo")
    listOf(3, 1, 1, 4, 1, 2, 4).forEach(::tapKey)
    for ((square, value) in listOf(9 to 2, 12 to 4, 13 to 3, 14 to 2, 15 to 1)) enter(square, value)
    onStage("solved")
}

/** Turns to the last part of the reason that is open. */
fun OnPhone.readReason() {
    while (true) tap(app.model.boardScreen?.notice?.controls?.find { it.label.startsWith("Next (") }?.label ?: return)
}

/** Takes hints until the square is named, and then tries the keys in turn. */
fun OnPhone.findStep() {
    while (firstSelected < 0) tap("Hint")
    var key = 0
    while (nodes(hasTestTag("key")).isNotEmpty()) tapKey(++key)
    assertTrue(checkNotNull(app.model.boardScreen?.notice).spoken.startsWith("Right."))
    readReason()
}

class CourseTest : OnPhone() {
    private val screen get() = checkNotNull(app.model.boardScreen)

    /** Follows Next lesson through so many chapters, and finds them finished under Learn. */
    private fun playChapters(path: String, count: Int) {
        repeat(count) {
            while (screen.subtitle == "Worked example") {
                tap("How to find it", "Explain")
                readReason()
                tap("Your turn")
                for (next in listOf("Next drill", "Next drill", "Next lesson")) {
                    findStep()
                    tap(next)
                }
            }
            assertTrue(screen.subtitle, screen.subtitle.startsWith("Course"))
            solutionOfOpenTray().forEachIndexed { square, value ->
                if (content(square) ==
                    "empty"
                ) {
                    enter(square, value)
                }
            }
            app.model.endFinale()
            tap("Next lesson")
        }
        back()
        tap(path)
        for (chapter in 1..count) assertTrue(shows("Chapter $chapter · finished"))
        assertFalse(shows("Chapter ${count + 1}"))
    }

    /** Hints find it in a copy of the phone's files, since here they would bring other lessons forward. */
    private fun solutionOfOpenTray(): List<Int> {
        val copy = app.cacheDir.resolve("copy").apply { deleteRecursively() }
        app.filesDir.resolve("game").copyRecursively(copy)
        return openSession(copy.path, app.cacheDir.path).use { session ->
            fun AppView.boardScreen() = (screen as Screen.Board).screen
            var seen = session.send(Action.Resume).boardScreen()
            while (seen.result == null) {
                session.key(Keystroke.Typed("h", command = false, shift = false))
                session.work()
                seen = checkNotNull(session.key(Keystroke.Enter)).boardScreen()
            }
            seen.board.labels.map { label -> label.substringAfter(": ").first { it.isDigit() }.digitToInt() }
        }
    }

    @Test
    fun `the first lesson leads from Home to a tray, and survives the app being ended`() {
        tap("Learn to play")
        playFirstLesson { stage ->
            if (stage == "line" || stage == "guess") {
                val before = labels
                kill()
                launch()
                assertEquals(before, labels)
            }
        }
        tap("Play a tray")
        assertEquals(List(16) { "empty" }, List(16, ::content))
        back()
        assertFalse(shows("Learn to play"))
    }

    @Test
    fun `the Calcudoku path is played to its end`() {
        tap("Learn", "The magic square")
        playFirstLesson()
        tap("Next lesson")
        playChapters("Calcudoku", 6)
    }

    @Test
    fun `the Killer path is played to its end`() {
        tap("Learn", "Killer", "Last square of a cage")
        playChapters("Killer", 6)
    }

    @Test
    fun `the path of other clues is played to its end`() {
        tap("Learn", "Other clues", "Even and odd squares")
        playChapters("Other clues", 5)
    }

    @Test
    fun `a new kind opens with its card, once`() {
        readsIntroductions = true
        tap("Guest: Mystery 5 × 5 · Medium")
        assertTrue(shows("hides the sign"))
        tap("Let’s play")
        back()
        tap("Guest: Mystery 5 × 5 · Medium")
        assertEquals(25, squares.size)
    }

    @Test
    fun `the dailies turn over at midnight with nobody touching the phone`() {
        awaitWork()
        assertTrue(shows("Wednesday’s trays"))
        passSeconds(24 * 3_600)
        await("Thursday’s trays")
    }
}

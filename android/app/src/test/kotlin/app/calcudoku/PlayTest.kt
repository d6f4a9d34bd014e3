package app.calcudoku

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.longClick
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performTouchInput
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test

class PlayTest : OnPhone() {
    @Test
    fun `a game is tapped from Start to the result, and counted`() {
        tap("Calcudoku 4 × 4 · Gentle", "5 × 5")
        start()
        assertEquals(25, squares.size)
        solve()
        assertTrue(shows("Solved in"))
        tap("More", "Statistics")
        compose.onNode(hasText("Solved") and hasText("1")).assertIsDisplayed()
        back()
        tap("Next tray")
        await("an empty board") { shows("empty") }
    }

    @Test
    fun `a tap on the title opens the rules, and one on the cover ends a pause`() {
        start()
        tap("Rules")
        assertTrue(shows("Every row and column holds"))
        tap("Back", "Pause")
        assertTrue(shows("The clock is stopped") && nodes(hasTestTag("key")).isEmpty())
        board.performTouchInput { click() }
        assertEquals("empty", content(0))
        assertEquals(-1, firstSelected)
    }

    @Test
    fun `a small tray lists a cage's combinations on request`() {
        start()
        tapSquare(labels.indexOfFirst { "squares from" in it })
        assertTrue(nodes(hasTestTag("combination")).isEmpty())
        tap("Combinations")
        assertTrue(nodes(hasTestTag("combination")).isNotEmpty())
    }

    @Test
    fun `a repeat is refused, and the board stays where it is`() {
        start()
        val place = board.fetchSemanticsNode().boundsInRoot
        enter(1, 2)
        enter(5, 2)
        compose.onNode(says("Column 2 already has a 2, in row 1.")).assertIsDisplayed()
        assertEquals("empty", content(5))
        assertEquals(place, board.fetchSemanticsNode().boundsInRoot)
    }

    @Test
    fun `a hint first points, then makes one move`() {
        start()
        val empty = labels.indices.map(::content)
        tap("Hint")
        assertTrue(shows("Pointed at"))
        assertEquals(empty, labels.indices.map(::content))
        tap("Explain and apply")
        assertTrue(shows("The hint places"))
        tap("Got it")
        assertFalse(shows("The hint places"))
        assertNotEquals(empty, labels.indices.map(::content))
    }

    @Test
    fun `a hint's reason stays after Undo, clear of the keys, until it is dismissed`() {
        start()
        val empty = labels.indices.map(::content)
        tap("Hint", "Explain and apply")
        val reason = compose.onNodeWithTag("notice")
        tap("Undo")
        assertEquals(empty, labels.indices.map(::content))
        val room = reason.fetchSemanticsNode().boundsInRoot
        assertTrue(nodes(hasTestTag("key")).none { it.boundsInRoot.overlaps(room) })
        tap("Show the whole reason", "Got it")
        reason.assertDoesNotExist()
    }

    @Test
    fun `a hint finds notes that leave out the answer, and can ignore them`() {
        start()
        val wrong = solutionFrom(labels).first() % 4 + 1
        tap("Notes")
        enter(0, wrong)
        tap("Hint")
        assertTrue(shows("Look again at the notes in row 1, column 1."))
        tap("Ignore my notes", "Hint")
        assertTrue(shows("Look at "))
    }

    @Test
    fun `a long press makes a note, and Undo takes it back`() {
        start()
        tapSquare(0)
        button("3").performTouchInput { longClick() }
        assertEquals("note 3", content(0))
        tap("Undo")
        assertEquals("empty", content(0))
    }

    @Test
    fun `giving a game up asks first`() {
        start()
        enter(0, 1)
        tap("More", "New tray", "Keep it")
        assertEquals("1", content(0))
        tap("More", "New tray", "Give it up")
        await("a new game") { squares.isNotEmpty() && content(0) == "empty" }
        assertFalse(shows("Keep it"))
    }

    @Test
    fun `the phone's language is followed, even in the middle of a game`() {
        start()
        enter(0, 1)
        change("+de")
        assertTrue(shows("Notizen") && shows("Zeile 1"))
        assertFalse(shows("Notes"))
        assertEquals("1", content(0))
    }
}

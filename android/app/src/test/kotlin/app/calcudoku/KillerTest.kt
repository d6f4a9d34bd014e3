package app.calcudoku

import android.view.KeyEvent
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.click
import androidx.compose.ui.test.doubleClick
import androidx.compose.ui.test.onAllNodesWithTag
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performMultiModalInput
import androidx.compose.ui.test.performTouchInput
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import uniffi.calcudoku_core.Control

class KillerTest : OnPhone() {
    @Test
    fun `a hard Killer is played to its end with drags, the workbench, colours and a checkpoint`() = playHardKiller()

    @Test
    fun `an expert Killer is solved with corner marks and kept cages, through a kill and an Undo`() = playExpertKiller()

    @Test
    fun `a double tap chooses a cage, and so do a screen reader and a keyboard`() {
        openHardKiller()
        val at = middle(square("r1c4"))
        board.performTouchInput { doubleClick(at) }
        assertEquals("r1c4 r2c4", selection)
        val actions = squares[square("r1c9")].config[SemanticsActions.CustomActions]
        compose.runOnIdle { actions.single { it.label == "Add or remove its cage" }.action() }
        assertEquals("r1c4 r1c9 r2c4 r2c9", selection)

        press(KeyEvent.KEYCODE_DPAD_LEFT)
        press(KeyEvent.KEYCODE_DPAD_LEFT, KeyEvent.META_SHIFT_ON)
        repeat(2) { press(KeyEvent.KEYCODE_DPAD_DOWN, KeyEvent.META_CTRL_ON) }
        press(KeyEvent.KEYCODE_SPACE)
        assertEquals("r1c7 r1c8 r3c7", selection)
        press(KeyEvent.KEYCODE_K)
        assertEquals("r3c7 r4c7", selection)
    }

    @Test
    fun `a click with Control held adds a square`() {
        openHardKiller()
        tapSquare(0)
        val at = middle(square("r5c5"))
        board.performMultiModalInput {
            key { keyDown(Key.CtrlLeft) }
            mouse { click(at) }
            key { keyUp(Key.CtrlLeft) }
        }
        assertEquals("r1c1 r5c5", selection)
    }

    @Test
    fun `the board has nine tenths of a small phone's width, and a hint never covers it`() {
        openHardKiller()
        tap("Hint")
        for (fontScale in listOf(1f, 2f)) {
            change("+w320dp-h533dp", fontScale)
            val board = board.fetchSemanticsNode().boundsInRoot
            assertTrue("${board.width}", board.width >= 0.9f * activity.window.decorView.width)
            assertFalse(board.overlaps(compose.onNodeWithTag("notice").fetchSemanticsNode().boundsInRoot))
            button("Explain and apply").assertIsDisplayed()
        }
    }

    @Test
    fun `an offer shares the panel with the workbench`() {
        start()
        solve()
        openHardKiller()
        tapSquare(0)
        tap("Pause", "Play on")
        val offer = button("Turn on").assertIsDisplayed().fetchSemanticsNode().boundsInRoot
        val combination = compose.onAllNodesWithTag("combination")[0].assertIsDisplayed()
        assertFalse(offer.overlaps(combination.fetchSemanticsNode().boundsInRoot))
    }

    @Test
    fun `a tap on a Samurai's map shows that grid`() {
        tap("All kinds", "Killer Samurai")
        start()
        compose.onNodeWithTag("inset").performTouchInput { click(percentOffset(0.8f, 0.8f)) }
        assertTrue(shows("showing grid 5"))
        assertTrue(!isInView(0) && isInView(368))
    }

    @Test
    fun `the Tenth Box opens large, chooses squares, and closes with Back`() {
        start("Tenth Box: Cages", "Gentle")
        compose.onNodeWithTag("inset").performTouchInput { click() }
        assertEquals(9, squares.size)
        tapSquare(8)
        back()
        assertEquals("r8c8", selection)
    }
}

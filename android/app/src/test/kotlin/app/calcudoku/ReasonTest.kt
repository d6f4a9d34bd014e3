package app.calcudoku

import android.view.KeyEvent
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.onAllNodesWithTag
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performSemanticsAction
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config

@Config(sdk = [36])
class ReasonTest : OnPhone() {
    @Test
    fun `no conclusion of a hard Killer needs scrolling at 360 by 640, even in German`() {
        openHardKiller()
        change("+de-w360dp-h640dp")
        val place = board.fetchSemanticsNode().boundsInRoot
        var reasons = 0
        press(KeyEvent.KEYCODE_H)
        press(KeyEvent.KEYCODE_ENTER)
        while (app.model.boardScreen?.result == null) {
            val notice = checkNotNull(app.model.boardScreen?.notice)
            val conclusion = compose.onNodeWithTag("conclusion", useUnmergedTree = true).fetchSemanticsNode()
            val hidden = conclusion.config[SemanticsProperties.VerticalScrollAxisRange].maxValue()
            assertTrue(notice.spoken, hidden == 0f && conclusion.size.height > 0)
            assertTrue(nodes(hasTestTag("key")).isEmpty())
            assertEquals(place, board.fetchSemanticsNode().boundsInRoot)
            reasons++
            applyHint()
        }
        assertTrue("$reasons", reasons > 80)
    }

    private val notice get() = checkNotNull(app.model.boardScreen?.notice)
    private val working get() = compose.onNodeWithTag("working", useUnmergedTree = true)
    private val scroll get() = working.fetchSemanticsNode().config[SemanticsProperties.VerticalScrollAxisRange]
    private val showsMoreBelow
        get() = compose.onAllNodesWithTag("more below", useUnmergedTree = true).fetchSemanticsNodes().isNotEmpty()

    /** Applies hints until one that is only explained is as wanted. */
    private fun explainUntil(isWanted: () -> Boolean) {
        while (true) {
            press(KeyEvent.KEYCODE_H)
            press(KeyEvent.KEYCODE_E)
            if (isWanted()) return
            while (app.model.boardScreen?.notice != null) press(KeyEvent.KEYCODE_ENTER)
        }
    }

    @Test
    fun `Explain leaves the move to the player, and the reason goes when it is made`() {
        start()
        val empty = labels.indices.map(::content)
        val solution = solutionFrom(labels)
        tap("Hint")
        assertTrue(nodes(hasTestTag("key")).isNotEmpty())
        tap("Explain")
        assertEquals(empty, labels.indices.map(::content))
        assertTrue(nodes(hasTestTag("key")).isEmpty())
        val square = labels.indexOfFirst { "Letter A" in it }
        tap("I’ll do it")
        enter(square, solution[square])
        compose.onNodeWithTag("notice").assertDoesNotExist()
        assertEquals("${solution[square]}", content(square))
    }

    @Test
    fun `a long working is read a row at a time, says that there is more, and keeps its place through a look-up`() {
        openHardKiller()
        change("+w360dp-h640dp")
        explainUntil { notice.lines.any { it.chips.isNotEmpty() } && scroll.maxValue() > 0 }
        for (line in notice.lines + notice.conclusion) assertTrue(line.spoken, nodes(says(line.spoken)).isNotEmpty())
        assertTrue(showsMoreBelow)
        working.performSemanticsAction(SemanticsActions.ScrollBy) { it(0f, 9_999f) }
        assertFalse(showsMoreBelow)
        val place = scroll.value()

        tapSquare(0)
        assertTrue(shows("Still possible"))
        tap("Back to the reason")
        assertTrue(place > 0 && scroll.value() == place)
    }
}

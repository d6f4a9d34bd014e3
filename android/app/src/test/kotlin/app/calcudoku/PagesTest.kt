package app.calcudoku

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.isToggleable
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.text.TextLayoutResult
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

class PagesTest : OnPhone() {
    /** For each column of the page, how far it can be scrolled. */
    private val scrollRanges
        get() = nodes(hasScrollAction()).map { it.config[SemanticsProperties.VerticalScrollAxisRange].maxValue() }

    @Test
    fun `Home fits a small phone with a tray to continue, the dailies and a lesson`() {
        start("Calcudoku", "Gentle", size = 5)
        applyHint()
        repeat(3) { back() }
        for (language in listOf("de", "en")) {
            change("+$language-w360dp-h640dp")
            assertEquals(language, listOf(0f), scrollRanges)
        }
        assertTrue(shows("Continue") && shows("Start brings back") && shows("Learn to play"))
    }

    @Test
    fun `a size stays on one line however narrow its place`() {
        start("Killer Sudoku", "Gentle", size = 9)
        repeat(3) { back() }
        change("+w320dp-h568dp", fontScale = 2f)
        val layouts = mutableListOf<TextLayoutResult>()
        compose.onNode(says("Killer Sudoku 9 × 9 · Gentle"), useUnmergedTree = true)
            .performSemanticsAction(SemanticsActions.GetTextLayoutResult) { it(layouts) }
        val layout = layouts.single()
        val text = layout.layoutInput.text
        assertTrue(layout.lineCount > 1)
        assertEquals(layout.getLineForOffset(text.indexOf('9')), layout.getLineForOffset(text.lastIndexOf('9')))
        assertTrue("9\u00a0×\u00a09" in text)
    }

    @Test
    fun `a wide window has two columns, and an upright phone has one`() {
        tap("Learn")
        val windows = mapOf("w412dp-h860dp-port" to 1, "w720dp-h336dp-land" to 2, "w800dp-h1280dp-port" to 2)
        for ((window, columns) in windows) {
            change("+$window")
            assertEquals(window, columns, scrollRanges.size)
        }
    }

    @Test
    fun `in a mix no switch moves when one is flipped, and Start stays in sight`() {
        change("+w360dp-h640dp")
        tap("All kinds", "Mix your own", "Houses")
        fun places() = nodes(isToggleable()).dropLast(1).map { it.label to it.positionInRoot }
        for (switch in listOf("Boxes", "Jigsaw regions", "The king’s move", "Jigsaw regions")) {
            button(switch)
            val before = places()
            tap(switch)
            assertEquals(switch, before, places())
            button("Start").assertIsDisplayed()
        }
    }
}

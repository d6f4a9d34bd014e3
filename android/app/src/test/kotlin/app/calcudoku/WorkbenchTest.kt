package app.calcudoku

import android.view.KeyEvent
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.onNodeWithTag
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

class WorkbenchTest : OnPhone() {
    @Test
    fun `a box's innies are kept, chosen again, written as notes and removed`() {
        openHardKiller()
        drag("r7c1", "r7c3", "r8c3", "r8c1", "r9c1", "r9c3")
        assertTrue(shows("Box 7: 45 − 15 − 11 − 11 = 8"))
        tap("Keep the 2 left over")
        assertEquals("r7c1 r9c3", selection)

        tapSquare(square("r9c3"))
        tap("Your 8", "1, 7", "Write as notes")
        assertEquals("notes 2, 3, 5 and 6", content(square("r7c1")))

        hold("r7c1")
        hold("r7c1")
        assertEquals("r7c1 r9c3", selection)
        tap("Remove")
        assertFalse(shows("Your cage"))
        press(KeyEvent.KEYCODE_A)
        assertTrue(shows("yours · 45 − 15 − 11 − 11"))
    }

    @Test
    fun `eleven combinations of five numbers are all in sight on a small phone`() {
        change("+w360dp-h640dp")
        openHardKiller()
        tapSquare(square("r9c9"))
        val panel = compose.onNodeWithTag("workbench").fetchSemanticsNode().boundsInRoot
        val chips = nodes(hasTestTag("combination"))
        assertEquals(11, chips.size)
        for (chip in chips) {
            val density = chip.layoutInfo.density.density
            assertTrue(chip.label, chip.positionInRoot.y + chip.size.height <= panel.bottom)
            assertTrue(chip.label, chip.size.width >= 47.5 * density && chip.size.height >= 29.5 * density)
        }
    }
}

package app.calcudoku

import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.test.onRoot
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

class ScreenOnTest : OnPhone() {
    private val isKeptOn get() = (compose.onRoot().fetchSemanticsNode().root as ViewRootForTest).view.keepScreenOn

    @Test
    fun `the screen is kept on only while a game is in play, through a rotation too`() {
        assertFalse(isKeptOn)
        start()
        enter(0, 1)
        assertTrue(isKeptOn)
        change("+land")
        assertTrue(isKeptOn)
        tap("Pause")
        assertFalse(isKeptOn)
        tap("Play on")
        assertTrue(isKeptOn)
        back()
        assertFalse(isKeptOn)
    }

    @Test
    fun `the screen is let go after five minutes with no touch`() {
        start()
        enter(0, 1)
        passSeconds(299)
        assertTrue(isKeptOn)
        passSeconds(2)
        assertFalse(isKeptOn)
    }
}

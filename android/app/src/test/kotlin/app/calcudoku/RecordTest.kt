package app.calcudoku

import android.view.KeyEvent
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipeLeft
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

class RecordTest : OnPhone() {
    @Test
    fun `Home continues a game, and takes back dismissing it`() {
        start()
        enter(0, 1)
        back()
        assertTrue(shows("Continue") && shows("15 squares left"))
        tap("All waiting trays", "Dismiss Calcudoku 4 × 4")
        assertTrue(shows("No tray is waiting"))
        tap("Bring it back", "Back", "Continue")
        assertEquals("1", content(0))
    }

    @Test
    fun `a solved game is played back, named, starred and played again`() {
        start()
        val answer = solutionFrom(labels)
        solve()
        tap("How it went")
        await("move 16 of 16")
        val chart = compose.onNodeWithTag("scrubber").performScrollTo()
        chart.performTouchInput { click(center) }
        assertEquals(0.5f, chart.fetchSemanticsNode().config[SemanticsProperties.ProgressBarRangeInfo].current, 0.01f)
        assertEquals(listOf("${answer[0]}", "empty"), listOf(content(0), content(15)))
        chart.performTouchInput { swipeLeft(startX = centerX) }
        assertEquals("empty", content(0))
        chart.performSemanticsAction(SemanticsActions.SetProgress) { it(1f) }
        await("move 16 of 16")
        chart.performSemanticsAction(SemanticsActions.SetProgress) { it(0f) }
        tap("One step on", "One step on")
        press(KeyEvent.KEYCODE_DPAD_RIGHT)
        assertEquals(listOf("${answer[2]}", "empty"), listOf(content(2), content(3)))

        repeat(2) { back() }
        tap("You", "Calcudoku 4 × 4", "Favourite")
        for (letter in "Für Zoë") compose.onNode(hasSetTextAction()).performScrollTo().performTextInput("$letter")
        assertFalse(shows("Save"))
        kill()
        launch()
        tap("You", "Only favourites", "Für Zoë", "Play it again")
        assertTrue(shows("played again"))
        assertEquals(answer, solutionFrom(labels))
    }

    @Test
    fun `an assist is offered where it covers no key, and one tap turns it on`() {
        start()
        solve()
        tap("Next tray")
        await("empty")
        tap("Pause", "Play on")
        val offer = button("Turn on").fetchSemanticsNode().boundsInRoot
        assertTrue(nodes(hasTestTag("key") or hasText("Undo")).none { it.boundsInRoot.overlaps(offer) })
        tap("Turn on")
        assertEquals(null, app.model.clock)
    }

    @Test
    fun `a hint's lesson leads to drills`() {
        start()
        tap("Hint", "Explain and apply", "Learn this", "How to find it", "Explain", "Your turn")
        findStep()
        tap("Next drill")
        await("Drill 2 of 3")
        back()
        assertTrue(shows("Got it"))
    }
}

package app.calcudoku

import android.os.Build
import android.os.Looper
import android.view.View
import android.view.WindowInsetsController
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipe
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.util.ReflectionHelpers
import java.time.Duration

/** The system's 30 dp at each side, in pixels. */
private const val EDGE = 60

/** Robolectric has no system gestures, so these check what Android is asked for, and do to the app what it would. */
class BackGestureTest : OnPhone() {
    private val view get() = (compose.onRoot().fetchSemanticsNode().root as ViewRootForTest).view
    private val isOnBoard get() = squares.isNotEmpty()

    /** Only this way of hiding the bar lifts the limit on exclusions. */
    @Suppress("DEPRECATION")
    private val isImmersive: Boolean
        get() {
            compose.waitForIdle()
            if (Build.VERSION.SDK_INT < Build.VERSION_CODES.R) {
                val sticky = View.SYSTEM_UI_FLAG_HIDE_NAVIGATION or View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                return activity.window.decorView.systemUiVisibility and sticky == sticky
            }
            val bars = checkNotNull(activity.window.insetsController)
            val visible: Int = ReflectionHelpers.callInstanceMethod(bars, "getRequestedVisibleTypes")
            return visible and android.view.WindowInsets.Type.navigationBars() == 0 &&
                bars.systemBarsBehavior == WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
        }

    private fun turnGesturesOn() {
        val content = activity.findViewById<View>(android.R.id.content)
        val edges = Insets.of(EDGE, 0, EDGE, 0)
        ViewCompat.setOnApplyWindowInsetsListener(content) { _, insets ->
            WindowInsetsCompat.Builder(insets).setInsets(WindowInsetsCompat.Type.systemGestures(), edges).build()
        }
        content.requestApplyInsets()
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(1))
        compose.waitForIdle()
    }

    private fun touch(gesture: TouchInjectionScope.() -> Unit) = compose.onRoot().performTouchInput(gesture)

    private fun centre(square: Int) = squares[square].boundsInRoot.center

    private fun atLeftEdge(square: Int) = Offset(EDGE - 10f, centre(square).y)

    @Before
    fun playWithGestureNavigation() {
        start()
        turnGesturesOn()
    }

    @Test
    fun `the whole board is kept from the system, and a drag from its side selects`() {
        val kept = view.systemGestureExclusionRects.single()
        val board = board.fetchSemanticsNode().boundsInRoot
        assertEquals(listOf(board.top, board.bottom), listOf(kept.top.toFloat(), kept.bottom.toFloat()))
        assertTrue("$kept", kept.height() > 400 && kept.left < EDGE)
        assertTrue(isImmersive)
        val from = atLeftEdge(0)
        val to = centre(2)
        touch { swipe(from, to) }
        assertEquals(listOf(0, 1, 2), app.model.board?.selected)
    }

    @Test
    fun `a drag that the system takes all the same does not leave the game, and the next Back does`() {
        val from = atLeftEdge(0)
        touch {
            down(from)
            moveBy(Offset(40f, 0f))
            cancel()
        }
        back()
        assertTrue(isOnBoard)
        back()
        assertFalse(isOnBoard)
    }

    @Test
    fun `Back works after a drag from the side that was played to its end`() {
        val from = atLeftEdge(0)
        val to = centre(2)
        touch { swipe(from, to) }
        back()
        assertFalse(isOnBoard)
    }

    @Test
    fun `beside the board one swipe from either side goes back, and presses no key on its way`() {
        for (inwards in listOf(1, -1)) {
            tapSquare(0)
            val y = nodes(hasTestTag("key")).first().boundsInRoot.center.y
            touch {
                val from = Offset(if (inwards > 0) 20f else width - 20f, y)
                swipe(from, from + Offset(100f * inwards, 0f))
            }
            assertFalse(isOnBoard || isImmersive)
            start()
            assertEquals("empty", content(0))
        }
    }

    @Test
    fun `a tap at the side still presses its key`() {
        tapSquare(0)
        val y = nodes(hasTestTag("key")).first().boundsInRoot.center.y
        touch { click(Offset(EDGE - 10f, y)) }
        assertEquals("1", content(0))
    }

    @Test
    fun `the bar stays with three buttons, on a page, and where the board is clear of the sides`() {
        tap("Rules")
        assertFalse(isImmersive)
        assertEquals(0, view.systemGestureExclusionRects.size)
        back()
        assertTrue(isImmersive)
        // A new activity has no edges until it is given some.
        change("+port")
        assertFalse(isImmersive)
        change("+w800dp-h900dp")
        turnGesturesOn()
        assertFalse(isImmersive)
    }
}

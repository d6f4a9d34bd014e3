package app.calcudoku

import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.compose.ui.test.onAllNodesWithTag
import androidx.compose.ui.test.onAllNodesWithText
import androidx.compose.ui.test.onFirst
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performClick
import androidx.lifecycle.Lifecycle
import androidx.test.core.app.ActivityScenario
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Rule
import org.junit.Test

/** Runs on a phone or an emulator, over the Rust library that the APK holds. */
class RelaunchTest {
    @get:Rule
    val compose = createEmptyComposeRule()

    private fun squares() = compose.onAllNodesWithTag("square").fetchSemanticsNodes()
        .map { it.config[SemanticsProperties.ContentDescription] }

    @Test
    fun aMoveSurvivesTheBackgroundAndARelaunch() {
        val played = ActivityScenario.launch(MainActivity::class.java).use { activity ->
            compose.onNodeWithText("Start").performClick()
            compose.waitUntil(30_000) { compose.onAllNodesWithText("Let’s play").fetchSemanticsNodes().isNotEmpty() }
            compose.onNodeWithText("Let’s play").performClick()
            compose.waitUntil(30_000) { squares().isNotEmpty() }
            compose.onAllNodesWithTag("square").onFirst().performClick()
            val empty = squares()
            compose.onAllNodesWithTag("key").onFirst().performClick()
            assertNotEquals(empty, squares())
            val filled = squares()
            activity.moveToState(Lifecycle.State.CREATED)
            filled
        }
        // A test cannot outlive its process, so a new session on the same folder stands in for a new process.
        compose.runOnUiThread(ModelHolder::close)
        ActivityScenario.launch(MainActivity::class.java).use { assertEquals(played, squares()) }
    }
}

package app.calcudoku

import android.app.Application
import android.content.Intent
import android.os.Looper
import android.view.KeyEvent
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.compose.ui.test.onLast
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performTouchInput
import androidx.core.content.FileProvider
import org.junit.After
import org.junit.Before
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.util.ReflectionHelpers
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Keystroke
import uniffi.calcudoku_ffi.GameSession
import uniffi.calcudoku_ffi.ManualClock
import java.io.File
import java.time.Duration
import java.time.Instant

/**
 * The real activity over the real library and a real folder, with what a player can do to it and see of it.
 * The date and the seeds are fixed, so a test meets the same puzzles on every run.
 */
@RunWith(RobolectricTestRunner::class)
abstract class OnPhone {
    @get:Rule
    val compose = createEmptyComposeRule()

    val app: Application get() = RuntimeEnvironment.getApplication()
    lateinit var controller: ActivityController<MainActivity>
    val activity: MainActivity get() = controller.get()

    private val clock = ManualClock(Instant.parse("2027-01-13T12:00:00Z").toEpochMilli())
    private var launches = 0L

    /** Most tests pass over the card for a new kind, as a player may with Enter. */
    var readsIntroductions = false

    open fun openSession(dataFolder: String, scratchFolder: String): GameSession {
        launches++
        return GameSession.replayable(dataFolder, scratchFolder, clock, seed = launches)
    }

    /** The file provider remembers its folder, and each test has a new one. */
    @Before
    fun forgetFolders() = ReflectionHelpers.getStaticField<HashMap<*, *>>(FileProvider::class.java, "sCache").clear()

    @Before
    fun launch() = launch(null)

    fun launch(intent: Intent?) {
        ModelHolder.newSession = ::openSession
        controller = Robolectric.buildActivity(MainActivity::class.java, intent).setup()
        compose.waitForIdle()
    }

    @After
    fun quit() {
        controller.close()
        ModelHolder.close()
    }

    /** Starts anew from what is on the disk at this moment, so that no last callback can save anything. */
    fun kill(keepFiles: Boolean = true) {
        // A real death ends the work too, but here that would go on holding the folder.
        awaitWork()
        val copy = app.cacheDir.resolve("at-death")
        app.filesDir.copyRecursively(copy)
        quit()
        app.filesDir.deleteRecursively()
        if (keepFiles) copy.copyRecursively(app.filesDir)
        copy.deleteRecursively()
    }

    /** Changes the phone, as in `+land` or `+night`, which makes Android build the activity again. */
    fun change(qualifiers: String, fontScale: Float = 1f) {
        RuntimeEnvironment.setQualifiers(qualifiers)
        RuntimeEnvironment.setFontScale(fontScale)
        controller.recreate()
        compose.waitForIdle()
    }

    fun nodes(matcher: SemanticsMatcher) = compose.onAllNodes(matcher).fetchSemanticsNodes()

    fun shows(text: String) = nodes(says(text, substring = true)).isNotEmpty()

    /** Waits for something that another thread does. The limit only ends a test that has failed. */
    fun await(what: String, condition: () -> Boolean) = compose.waitUntil(what, 120_000) {
        shadowOf(Looper.getMainLooper()).idle()
        passIntroduction()
        condition()
    }

    private fun passIntroduction() {
        val model = ModelHolder.open(app).getOrNull() ?: return
        if (!readsIntroductions && model.view.screenId.endsWith("/introduction")) model.press(Keystroke.Enter)
    }

    fun await(text: String) = await(text) { shows(text) }

    /** The topmost button of this name, scrolled into view. */
    fun button(label: String): SemanticsNodeInteraction {
        val named = says(label) and hasClickAction()
        val button = compose.onAllNodes(named).onLast()
        val isOutsideAnyList = nodes(named and !hasAnyAncestor(hasScrollAction())).isNotEmpty()
        return if (isOutsideAnyList) button else button.performScrollTo()
    }

    fun tap(vararg labels: String) {
        for (label in labels) {
            button(label).performTouchInput { click() }
            awaitWork()
        }
        compose.waitForIdle()
    }

    /** Waiting for all slow work, hints included, keeps events in the same order on every run. */
    fun awaitWork() = await("the end of slow work") { !app.model.isWorking }

    /** Moves the game's clock on, and Android's far enough for the game's next tick to come. */
    fun passSeconds(seconds: Long) {
        clock.advance(seconds * 1_000)
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(seconds))
        compose.waitForIdle()
    }

    fun start() {
        tap("Start")
        awaitBoard()
    }

    /** Goes from any screen to a game of this kind, through All kinds. A kind with only one size needs no [size]. */
    fun start(kind: String, level: String, size: Int? = null) {
        app.model.send(Action.BackTo(0))
        tap("Play", "All kinds")
        tap(kind)
        if (size != null) tap("$size × $size")
        tap(level)
        start()
    }

    fun awaitBoard() = await("a board") { squares.isNotEmpty() && !app.model.isWorking }

    val board get() = compose.onNodeWithTag("board")
    val squares get() = nodes(hasTestTag("square"))
    val labels get() = squares.map { it.label }
    val firstSelected get() = squares.indexOfFirst { SemanticsProperties.Selected in it.config }

    /** What a square holds, as it is spoken: `empty`, `3` or `note 3`. */
    fun content(square: Int) = labels[square].substringAfter(": ").substringBefore(".")

    /** Where a square's middle is drawn, in pixels from the board's corner. */
    fun middle(square: Int) = squares[square].boundsInRoot.center - board.fetchSemanticsNode().boundsInRoot.topLeft

    /** Whether all of a square is drawn. */
    fun isInView(square: Int): Boolean {
        val board = checkNotNull(app.model.board)
        val frame = checkNotNull(app.model.drawing(board.picture)).squares[square]
        val (x, y, side) = board.viewport
        return frame.x in x..x + side - frame.width && frame.y in y..y + side - frame.height
    }

    /** Time passes before it, so that two taps on one square are no double tap. */
    fun tapSquare(square: Int) {
        clock.advance(1_000)
        val at = middle(square)
        board.performTouchInput { click(at) }
    }

    fun tapKey(value: Int) {
        compose.onAllNodes(hasTestTag("key"))[value - 1].performTouchInput { click() }
    }

    fun enter(square: Int, value: Int) {
        tapSquare(square)
        tapKey(value)
    }

    /** The intent with which the app has started another. */
    fun startedIntent(): Intent {
        await("another app") { shadowOf(activity).peekNextStartedActivity() != null }
        return shadowOf(activity).nextStartedActivity
    }

    fun solve() = solutionFrom(labels).forEachIndexed(::enter)

    /** Asks for a hint and applies it, from the keyboard. */
    fun applyHint() {
        press(KeyEvent.KEYCODE_H)
        press(KeyEvent.KEYCODE_ENTER)
    }

    /** Whether the app used the key. */
    fun press(code: Int, meta: Int = 0): Boolean {
        val used = activity.dispatchKeyEvent(KeyEvent(0, 0, KeyEvent.ACTION_DOWN, code, 0, meta))
        activity.dispatchKeyEvent(KeyEvent(0, 0, KeyEvent.ACTION_UP, code, 0, meta))
        awaitWork()
        compose.waitForIdle()
        return used
    }

    fun back() {
        activity.onBackPressedDispatcher.onBackPressed()
        compose.waitForIdle()
    }
}

val Application.model: GameModel get() = ModelHolder.open(this).getOrThrow()

/** Matches what is shown or spoken. A no-break space counts as a plain one. */
fun says(words: String, substring: Boolean = false) = SemanticsMatcher("says $words") { node ->
    val shown = node.config.getOrNull(SemanticsProperties.Text).orEmpty().map { it.text }
    val typed = listOfNotNull(node.config.getOrNull(SemanticsProperties.EditableText)?.text)
    val spoken = node.config.getOrNull(SemanticsProperties.ContentDescription).orEmpty()
    (shown + typed + spoken).map { it.replace('\u00a0', ' ') }.any { if (substring) words in it else it == words }
}

val SemanticsNode.label: String
    get() = config.getOrNull(SemanticsProperties.ContentDescription)?.joinToString()
        ?: config.getOrNull(SemanticsProperties.Text).orEmpty().joinToString()

fun File.creatingFolder(): File {
    parentFile?.mkdirs()
    return this
}

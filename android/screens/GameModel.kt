package app.calcudoku

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.cancel
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.AppView
import uniffi.calcudoku_core.BoardScreenView
import uniffi.calcudoku_core.BoardView
import uniffi.calcudoku_core.Effect
import uniffi.calcudoku_core.GameException
import uniffi.calcudoku_core.Keystroke
import uniffi.calcudoku_core.LauncherShortcut
import uniffi.calcudoku_core.LayoutNeeds
import uniffi.calcudoku_core.LayoutSpace
import uniffi.calcudoku_core.Screen
import uniffi.calcudoku_core.ScreenLayout
import uniffi.calcudoku_core.Viewport
import uniffi.calcudoku_engine.Drawing
import uniffi.calcudoku_engine.Figure
import uniffi.calcudoku_engine.Palette
import uniffi.calcudoku_engine.Point
import uniffi.calcudoku_engine.Theme
import uniffi.calcudoku_ffi.GameSession
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.InputStream
import java.io.OutputStream
import java.time.OffsetDateTime
import java.util.logging.Level
import java.util.logging.Logger

/** The view model: it sends actions to a [GameSession] and holds the latest view. Use it on the thread of [scope]. */
@Stable
class GameModel private constructor(
    private val session: GameSession,
    private val scope: CoroutineScope,
    private val languages: () -> List<String>,
) : AutoCloseable {
    private val platformEffects = Channel<Effect>(Channel.UNLIMITED)
    private var ticker: Job? = null
    private var midnight: Job? = null
    private var runningJobs = 0
    private var isRecovering = false
    private var lastPalette = session.palette(Theme.SYSTEM, systemIsDark = false)

    val motionPlayer = MotionPlayer()

    /** While this is true, the result of a tray that has just been solved is held back. */
    val playsFinale get() = motionPlayer.playsFinale

    var view: AppView by mutableStateOf(firstView())
        private set

    val boardScreen: BoardScreenView? get() = (view.screen as? Screen.Board)?.screen

    val board: BoardView? get() = boardScreen?.board

    /** Whether slow work is under way, or its result is still to be shown. */
    val isWorking get() = runningJobs > 0

    /** This is kept apart from [view], so that a tick redraws nothing but the clock. */
    var clock: String? by mutableStateOf(null)
        private set

    var keepsScreenOn by mutableStateOf(false)
        private set

    /** Where fingers have moved the board since [view] was made. */
    var pinched: Viewport? by mutableStateOf(null)
        private set

    /** The targets of the cages that come into a zoomed board from outside the view. */
    var edgeTargets: List<Figure> by mutableStateOf(emptyList())
        private set

    init {
        show(view)
        // The clock must wait until a screen shows the game.
        send(Action.Background)
        send(Action.Resume)
    }

    fun send(action: Action) {
        if (action != Action.Refresh) endFinale()
        attempt { show(session.send(action)) }
    }

    fun endFinale() = motionPlayer.endFinale()

    fun foreground() {
        send(locale())
        send(Action.Foreground)
    }

    /** A shortcut comes before the app is in the foreground, and today's date depends on the time zone. */
    fun follow(shortcut: LauncherShortcut) {
        send(locale())
        send(Action.Shortcut(shortcut))
    }

    fun viewBehind(): AppView? = attempt { session.viewBehind() }

    /** Whether the game used the key. */
    fun press(keystroke: Keystroke): Boolean {
        endFinale()
        val isUsed = attempt {
            val next = session.key(keystroke)
            if (next != null) show(next)
            next != null
        }
        // A key that led to an error was meant for the game too.
        return isUsed ?: true
    }

    fun pinch(centre: Point, pan: Point, zoom: Float) {
        pinched = attempt { session.pinch(centre, pan, zoom) }
        placeEdgeTargets()
    }

    fun drawing(picture: String): Drawing? = attempt { session.drawing(picture) }

    fun layout(needs: LayoutNeeds, space: LayoutSpace): ScreenLayout? = attempt { session.layout(needs, space) }

    fun palette(theme: Theme, systemIsDark: Boolean): Palette {
        logged { lastPalette = session.palette(theme, systemIsDark) }
        return lastPalette
    }

    fun openFile(open: () -> InputStream) = inBackground {
        Action.OpenFile(open().use { it.readAtMost(session.bytesToRead()) })
    }

    /** [decode] is given a picture's file and the longest side that is wanted. It gives nothing for a broken one. */
    fun scan(decode: (ByteArray, Int) -> Action.Scan?, open: () -> InputStream) = inBackground {
        val file = open().use { it.readAtMost(session.bytesToRead()) }
        decode(file, session.longestPictureSide()) ?: Action.Scan(width = 0, height = 0, pixels = byteArrayOf())
    }

    /** Opening the destination empties it, so that waits until the source is known to be there. */
    fun saveFile(path: String, open: () -> OutputStream) = inBackground {
        File(path).inputStream().use { source -> open().use(source::copyTo) }
        Action.Refresh
    }

    /** Effects are queued until this runs. One may fail, since a phone need not have a browser or a file picker. */
    suspend fun carryOutEffects(platform: (Effect) -> Unit) {
        for (effect in platformEffects) runCatching { platform(effect) }.onFailure(::report)
    }

    override fun close() {
        scope.cancel()
        session.close()
    }

    private fun firstView() = logged { session.send(locale()) }.getOrElse { session.send(Action.Refresh) }

    private fun locale() = Action.Locale(languages(), OffsetDateTime.now().offset.totalSeconds)

    private fun report(failure: Throwable) = send(failure.asAction())

    private fun show(next: AppView) {
        view = next
        pinched = null
        motionPlayer.follow(board)
        placeEdgeTargets()
        tick()
        awaitMidnight()
        for (effect in next.effects) {
            when (effect) {
                Effect.Work -> work()
                is Effect.Animate -> motionPlayer.start(effect.motion, board)
                else -> platformEffects.trySend(effect)
            }
        }
    }

    private fun placeEdgeTargets() {
        edgeTargets = if (board?.zooms == true) attempt { session.edgeTargets() }.orEmpty() else emptyList()
    }

    /** A hidden clock ticks too, since reading it saves the time. */
    private fun tick() {
        ticker?.cancel()
        attempt {
            clock = session.clock()?.text
            keepsScreenOn = session.keepsScreenOn()
            ticker = session.nextTickMs()?.let { wait ->
                scope.launch {
                    delay(wait)
                    tick()
                }
            }
        }
    }

    /** The dailies turn over then, even if nobody touches the phone. */
    private fun awaitMidnight() {
        midnight?.cancel()
        val wait = logged(session::nextDayMs).getOrNull() ?: return
        midnight = scope.launch {
            delay(wait)
            send(Action.Refresh)
        }
    }

    /** Each job gets a thread of its own, so that a hint never waits for a puzzle. If it fails, the view says why. */
    private fun work() {
        runningJobs++
        scope.launch {
            withContext(Dispatchers.IO) { logged(session::work) }
            send(Action.Refresh)
            runningJobs--
        }
    }

    private fun inBackground(transfer: () -> Action) {
        scope.launch {
            val result = withContext(Dispatchers.IO) { runCatching(transfer) }
            result.fold(onSuccess = ::send, onFailure = ::report)
        }
    }

    /** Gives nothing if [call] fails. */
    private fun <T> attempt(call: () -> T): T? = logged(call).onFailure(::recover).getOrNull()

    /** Fetches the view that says what went wrong, which may be of another screen. A failure in that is only logged. */
    private fun recover(failure: Throwable) {
        if (isRecovering) return
        isRecovering = true
        val action = if (failure is GameException) Action.Refresh else failure.asAction()
        logged { show(session.send(action)) }
        isRecovering = false
    }

    companion object {
        /** Fails if there is no first view to show. */
        fun open(
            scope: CoroutineScope,
            languages: () -> List<String>,
            openSession: () -> GameSession,
        ): Result<GameModel> {
            val session = logged(openSession).getOrElse { return Result.failure(it) }
            // An open session would keep the data folder locked against the next try.
            return logged { GameModel(session, scope, languages) }.onFailure { session.close() }
        }
    }
}

/** Logs our own faults, and what the bindings throw. Android passes this logger on to logcat. */
private fun <T> logged(call: () -> T): Result<T> = runCatching(call).onFailure {
    if (it is GameException.Internal || it !is GameException) {
        Logger.getLogger("Calcudoku").log(Level.SEVERE, "A call to the game failed", it)
    }
}

private fun Throwable.asAction() = Action.Failed(localizedMessage.orEmpty())

/** `readNBytes` needs Android 13. */
private fun InputStream.readAtMost(limit: Int): ByteArray {
    val bytes = ByteArrayOutputStream()
    val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
    while (bytes.size() < limit) {
        val count = read(buffer, 0, minOf(buffer.size, limit - bytes.size()))
        if (count < 0) break
        bytes.write(buffer, 0, count)
    }
    return bytes.toByteArray()
}

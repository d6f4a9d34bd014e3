package app.calcudoku

import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.ui.Modifier
import androidx.compose.ui.awt.ComposeWindow
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.isCtrlPressed
import androidx.compose.ui.input.key.utf16CodePoint
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.ApplicationScope
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.application
import androidx.compose.ui.window.rememberWindowState
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.withContext
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Effect
import uniffi.calcudoku_ffi.GameSession
import java.awt.Desktop
import java.awt.EventQueue
import java.awt.FileDialog
import java.awt.datatransfer.Clipboard
import java.awt.datatransfer.DataFlavor
import java.awt.datatransfer.StringSelection
import java.io.File
import java.net.URI
import java.nio.file.Files
import java.util.Locale
import java.util.concurrent.Executor

/** The phone's screens in a window. scripts/play names the data folder. */
fun main() = application {
    GameWindow { GameSession(System.getenv("CALCUDOKU_DATA"), Files.createTempDirectory("calcudoku").toString()) }
}

@Composable
fun ApplicationScope.GameWindow(openSession: () -> GameSession) {
    val scope = rememberCoroutineScope()
    val state = rememberWindowState(size = DpSize(390.dp, 780.dp))
    val game = remember {
        Game.open(scope, { listOf(Locale.getDefault().toLanguageTag()) }, openSession)
    }.getOrElse { failure ->
        Window(::exitApplication, state, title = "Calcudoku") { LaunchFailure(failure) }
        return
    }
    DisposableEffect(game) { onDispose(game::close) }
    val close = {
        game.send(Action.Background)
        exitApplication()
    }
    Window(close, state, title = "Calcudoku") {
        LaunchedEffect(state.isMinimized) { if (state.isMinimized) game.send(Action.Background) else game.foreground() }
        LaunchedEffect(Unit) { withContext(ownEvents) { game.carryOutEffects { window.carryOut(it, game) } } }
        Calcudoku(game) { Screens(Modifier.playedByKeyboard(::typed)) }
    }
}

/**
 * Runs each step as an event of its own on the window's thread. An effect may wait while AWT goes on with other events,
 * as a file dialog does, and Compose crashes if that happens inside one of its own coroutines.
 */
private val ownEvents = Executor(EventQueue::invokeLater).asCoroutineDispatcher()

/** With no share sheet, text goes to the clipboard and a file is saved. */
private fun ComposeWindow.carryOut(effect: Effect, game: Game) {
    fun choose(mode: Int, name: String? = null) = FileDialog(this, title, mode).run {
        file = name
        isVisible = true
        dispose()
        // Without GTK, `files` leaves out a name that was typed.
        file?.let { File(directory, it) }
    }
    fun save(path: String) = choose(FileDialog.SAVE, File(path).name)?.let { game.saveFile(path, it::outputStream) }

    when (effect) {
        is Effect.ShareText -> toolkit.systemClipboard.setContents(StringSelection(effect.text), null)
        is Effect.ShareFile -> save(effect.path)
        is Effect.SaveFile -> save(effect.path)
        is Effect.PrintFile -> save(effect.path)
        Effect.PickFile -> choose(FileDialog.LOAD)?.let { game.openFile(it::inputStream) }
        Effect.PickPicture -> choose(FileDialog.LOAD)?.let { game.scan({ file, _ -> decode(file) }, it::inputStream) }
        Effect.TakePhoto -> game.send(Action.NoCamera)
        Effect.Paste -> game.send(Action.OpenText(toolkit.systemClipboard.text))
        is Effect.OpenLink -> Desktop.getDesktop().browse(URI(effect.url))
        is Effect.Vibrate, is Effect.Announce, is Effect.Celebrate, Effect.Work -> Unit
    }
}

private val Clipboard.text: String
    get() = if (isDataFlavorAvailable(DataFlavor.stringFlavor)) getData(DataFlavor.stringFlavor) as String else ""

/** With Control held, a letter arrives as its control character: 1 for A, and so on. */
private fun typed(event: KeyEvent): String? = when (val code = event.utf16CodePoint) {
    in 1..26 -> ('a' + code - 1).takeIf { event.isCtrlPressed }
    in ' '.code..'~'.code -> code.toChar()
    else -> null
}?.toString()

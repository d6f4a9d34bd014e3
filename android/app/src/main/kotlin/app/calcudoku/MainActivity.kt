package app.calcudoku

import android.content.ContentResolver
import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.net.Uri
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.platform.LocalConfiguration
import androidx.compose.ui.platform.LocalView
import androidx.core.content.IntentCompat
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.LauncherShortcut
import android.view.KeyEvent as NativeKeyEvent

class MainActivity : ComponentActivity() {
    /** None if the game could not be opened. */
    private var model: GameModel? = null

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val model = ModelHolder.open(this).getOrElse { failure ->
            setContent { LaunchFailure(failure) }
            return
        }
        this.model = model
        // A rotation or the list of recent apps brings the first intent again, long after it was dealt with.
        val isFromRecents = intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (savedInstanceState == null && !isFromRecents) receive(intent)
        // A photo is left behind if the app was closed while the camera was open. A restored activity still needs it.
        if (savedInstanceState == null) cameraFile.delete()
        setContent {
            Calcudoku(model) {
                val dark = LocalPalette.current.dark
                LaunchedEffect(dark) {
                    val bars = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { dark }
                    enableEdgeToEdge(bars, bars)
                }
                PlatformEffects(model, this)
                KeepScreenOn(model)
                FollowScreenReader(model)
                ReportKeyboard(model)
                BackGesture(model, window) { preview -> Screens(Modifier.playedByKeyboard(::typed), preview) }
            }
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        receive(intent)
    }

    override fun onStart() {
        super.onStart()
        startedActivities++
        model?.foreground()
    }

    override fun onStop() {
        startedActivities--
        if (!isChangingConfigurations && startedActivities == 0) model?.send(Action.Background)
        super.onStop()
    }

    /** Follows a shortcut, or opens a link, a file, or what another app shared. */
    private fun receive(intent: Intent) {
        val shortcut = shortcuts[intent.action]
        val text = intent.dataString ?: intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.toString()
        val uri = intent.data ?: IntentCompat.getParcelableExtra(intent, Intent.EXTRA_STREAM, Uri::class.java)
        // The link in a message from this app has the whole puzzle, and its picture would only be scanned.
        val hasSharedLink = text != null && sharedLinks.any { it in text }
        if (shortcut != null) {
            model?.follow(shortcut)
        } else if (uri?.scheme == ContentResolver.SCHEME_CONTENT && !hasSharedLink) {
            // Any other scheme would let a sender name this app's own files.
            model?.openFile(this, uri, intent.type)
        } else if (text != null) {
            model?.send(Action.OpenText(text))
        }
    }
}

private val sharedLinks = listOf("https://sudokupad.app/fpuzzles", "calcudoku://open/")

/** By their actions in shortcuts.xml. */
private val shortcuts = mapOf<String?, _>(
    "app.calcudoku.CONTINUE" to LauncherShortcut.LAST_GAME,
    "app.calcudoku.DAILY" to LauncherShortcut.DAILY,
)

/** A shortcut replaces the activity, and the old one may stop after the new one has started. */
private var startedActivities = 0

@Composable
private fun ReportKeyboard(model: GameModel) {
    val isAttached = LocalConfiguration.current.run {
        keyboard == Configuration.KEYBOARD_QWERTY && hardKeyboardHidden != Configuration.HARDKEYBOARDHIDDEN_YES
    }
    LaunchedEffect(isAttached) { model.send(Action.Keyboard(isAttached)) }
}

@Composable
private fun KeepScreenOn(model: GameModel) {
    val view = LocalView.current
    LaunchedEffect(model.keepsScreenOn) { view.keepScreenOn = model.keepsScreenOn }
}

private fun typed(event: KeyEvent): String? {
    val commandKeys = NativeKeyEvent.META_CTRL_MASK or NativeKeyEvent.META_META_MASK
    val code = event.nativeKeyEvent.getUnicodeChar(event.nativeKeyEvent.metaState and commandKeys.inv())
    return if (code >= ' '.code) code.toChar().toString() else null
}

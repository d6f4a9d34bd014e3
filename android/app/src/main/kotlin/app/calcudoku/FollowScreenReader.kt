package app.calcudoku

import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityNodeInfo
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.ui.platform.LocalView
import uniffi.calcudoku_core.Action

/** Brings the square that TalkBack is on into view. Compose does not say which that is, so its events are watched. */
@Composable
fun FollowScreenReader(model: GameModel) {
    val view = LocalView.current
    DisposableEffect(model, view) {
        val parent = view.parent as View
        parent.accessibilityDelegate = object : View.AccessibilityDelegate() {
            override fun onRequestSendAccessibilityEvent(
                host: ViewGroup,
                child: View,
                event: AccessibilityEvent,
            ): Boolean {
                val isSent = super.onRequestSendAccessibilityEvent(host, child, event)
                if (event.eventType == AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED) reveal(model, view)
                return isSent
            }
        }
        onDispose { parent.accessibilityDelegate = null }
    }
}

/** Finds the square by its label, which names its row and column. Labels repeat only while the game is paused. */
private fun reveal(model: GameModel, view: View) {
    val labels = model.board?.takeIf { it.zooms }?.labels ?: return
    val focused = view.accessibilityNodeProvider?.findFocus(AccessibilityNodeInfo.FOCUS_ACCESSIBILITY)
    val square = labels.indexOf(focused?.contentDescription?.toString())
    if (square >= 0 && labels.count { it == labels[square] } == 1) model.send(Action.Reveal(square))
}

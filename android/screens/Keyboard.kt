package app.calcudoku

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.focusTarget
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isAltPressed
import androidx.compose.ui.input.key.isCtrlPressed
import androidx.compose.ui.input.key.isMetaPressed
import androidx.compose.ui.input.key.isShiftPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import uniffi.calcudoku_core.ArrowKey
import uniffi.calcudoku_core.Keystroke

/**
 * Offers the game each key that no focused button or text box has used. [typed] gives what a key types when Control
 * and Command are left aside, which each platform finds in its own way.
 */
@Composable
fun Modifier.playedByKeyboard(typed: (KeyEvent) -> String?): Modifier {
    val model = LocalModel.current
    val requester = remember { FocusRequester() }
    var hasFocus by remember { mutableStateOf(false) }
    // Keys arrive only while something has the focus, and a button takes it along when it leaves the screen.
    LaunchedEffect(hasFocus) { if (!hasFocus) requester.requestFocus() }
    fun offer(event: KeyEvent): Boolean {
        if (event.type != KeyEventType.KeyDown || event.isAltPressed) return false
        return listOfNotNull(keystroke(event, typed), shiftedFigure(event)).any(model::press)
    }
    return onKeyEvent(::offer)
        .onFocusChanged { hasFocus = it.hasFocus }
        .focusRequester(requester)
        .focusTarget()
}

private val KeyEvent.isCommand get() = isCtrlPressed || isMetaPressed

private fun keystroke(event: KeyEvent, typed: (KeyEvent) -> String?) = when (event.key) {
    Key.DirectionUp -> event.arrow(ArrowKey.UP)
    Key.DirectionDown -> event.arrow(ArrowKey.DOWN)
    Key.DirectionLeft -> event.arrow(ArrowKey.LEFT)
    Key.DirectionRight -> event.arrow(ArrowKey.RIGHT)
    Key.Backspace, Key.Delete -> Keystroke.Delete
    Key.Enter, Key.NumPadEnter -> Keystroke.Enter
    Key.Escape -> Keystroke.Escape
    else -> typed(event)?.let { Keystroke.Typed(it, event.isCommand, event.isShiftPressed) }
}

private val figureKeys =
    listOf(Key.Zero, Key.One, Key.Two, Key.Three, Key.Four, Key.Five, Key.Six, Key.Seven, Key.Eight, Key.Nine)

private fun shiftedFigure(event: KeyEvent): Keystroke? {
    val figure = figureKeys.indexOf(event.key)
    return if (figure >= 0 && event.isShiftPressed && !event.isCommand) Keystroke.ShiftedFigure(figure) else null
}

private fun KeyEvent.arrow(arrow: ArrowKey) = Keystroke.Arrow(arrow, command = isCommand, shift = isShiftPressed)

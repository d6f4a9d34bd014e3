package app.calcudoku

import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.gestures.calculateCentroid
import androidx.compose.foundation.gestures.calculatePan
import androidx.compose.foundation.gestures.calculateZoom
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.isSpecified
import androidx.compose.ui.input.pointer.AwaitPointerEventScope
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.isCtrlPressed
import androidx.compose.ui.input.pointer.isMetaPressed
import androidx.compose.ui.input.pointer.isShiftPressed
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.PointerKind
import uniffi.calcudoku_engine.Point

/** One gesture, from the first finger down to the last one up: a tap, a long press, a drag or a pinch. */
suspend fun AwaitPointerEventScope.follow(game: Game, drags: Boolean, zooms: Boolean, holds: Boolean) {
    val start = awaitFirstDown().position
    val withKey = currentEvent.keyboardModifiers.run { isShiftPressed || isCtrlPressed || isMetaPressed }
    fun Offset.fraction() = Point(x / size.width, y / size.height)
    fun send(kind: PointerKind, at: Offset) = at.fraction().run { game.send(Action.Pointer(x, y, kind, withKey)) }

    val patience = if (holds) viewConfiguration.longPressTimeoutMillis else Long.MAX_VALUE
    var event = withTimeoutOrNull(patience) { awaitMoveOrLift(start) } ?: return send(PointerKind.HOLD, start)
    var dragging = false
    var pinching = false
    // The system takes a gesture for itself by consuming it, as it does for a swipe back.
    while (!event.changes.first().isConsumed) {
        val finger = event.changes.first().position
        val centre = event.calculateCentroid(useCurrent = false)
        pinching = pinching || event.changes.size > 1
        if (!dragging && !pinching && !hasLeft(start, finger)) return send(PointerKind.TAP, start)
        if (drags && !pinching) {
            if (!dragging) send(PointerKind.DRAG_START, start)
            send(PointerKind.DRAG_MOVE, finger)
        } else if (zooms && centre.isSpecified) {
            game.pinch(centre.fraction(), event.calculatePan().fraction(), event.calculateZoom())
        }
        dragging = true
        if (event.changes.none { it.pressed }) break
        event = awaitPointerEvent()
    }
    // The next view has the map of where the fingers left the board, and saves that.
    if (game.pinched != null) game.send(Action.Refresh)
}

/** Waits out the small movements of a finger that is meant to stay still. */
private suspend fun AwaitPointerEventScope.awaitMoveOrLift(start: Offset): PointerEvent {
    while (true) {
        val event = awaitPointerEvent()
        val finger = event.changes.singleOrNull() ?: return event
        if (!finger.pressed || finger.isConsumed || hasLeft(start, finger.position)) return event
    }
}

private fun AwaitPointerEventScope.hasLeft(start: Offset, at: Offset) =
    (at - start).getDistance() >= viewConfiguration.touchSlop

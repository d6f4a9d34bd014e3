package app.calcudoku

import androidx.compose.animation.core.LinearEasing
import androidx.compose.animation.core.animate
import androidx.compose.animation.core.animateRectAsState
import androidx.compose.animation.core.snap
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import kotlinx.coroutines.flow.collectLatest
import uniffi.calcudoku_core.BoardView
import uniffi.calcudoku_engine.Figure
import uniffi.calcudoku_engine.Frame
import uniffi.calcudoku_engine.Ink

/** What a platform puts on a board that follows a moving finger, to keep its own gestures off it. */
val LocalDragGuard = staticCompositionLocalOf<Modifier> { Modifier }

val BoardView.followsFingers get() = drags || zooms

@Composable
fun Board(board: BoardView, modifier: Modifier = Modifier) {
    val model = LocalModel.current
    val drawing = rememberDrawing(board.picture) ?: return
    val pen = rememberPen()
    val (x, y, side) = model.pinched ?: board.viewport
    // The view follows a pinch at once, and glides for any other change.
    val shown by animateRectAsState(Rect(x, y, x + side, y + side), if (model.pinched == null) tween(180) else snap())
    val gestures = BoardGestures(drags = board.drags, zooms = board.zooms, holds = board.squareActions.isNotEmpty())
    val guard = if (board.followsFingers) LocalDragGuard.current else Modifier
    Box(
        modifier.then(guard).testTag("board").clipToBounds().semantics { isTraversalGroup = true }
            .pointerInput(gestures) { awaitEachGesture { followGesture(model, gestures) } },
    ) {
        // A layer is drawn again only when it changes, so a drag does not redraw the notes.
        for (figures in listOf(drawing.under, board.layers.fills, drawing.over, board.layers.marks)) {
            Layer(figures, pen) { shown }
        }
        Glow(pen) { shown }
        SpokenSquares(drawing, board.labels, board.selected, board.entries, board.squareActions) { shown }
    }
}

@Composable
private fun Layer(figures: List<Figure>, pen: Pen, shown: () -> Rect) {
    Canvas(Modifier.fillMaxSize().graphicsLayer()) { with(pen) { within(shown()) { draw(figures) } } }
}

/** Compose ends every animation at once when the system asks for less motion, and then this draws nothing. */
@Composable
private fun Glow(pen: Pen, shown: () -> Rect) {
    val model = LocalModel.current
    val colour = Ink.GLOW.colour
    var squares by remember { mutableStateOf(emptyList<Frame>()) }
    var progress by remember { mutableFloatStateOf(1f) }
    LaunchedEffect(model) {
        model.celebrations.collectLatest { celebration ->
            squares = celebration.squares
            val timing = tween<Float>(celebration.durationMs, easing = LinearEasing)
            animate(0f, 1f, animationSpec = timing) { value, _ -> progress = value }
        }
    }
    Canvas(Modifier.fillMaxSize().graphicsLayer()) {
        with(pen) {
            within(shown()) {
                squares.forEachIndexed { index, square ->
                    // Each square glows for half of the whole time.
                    val phase = (2 * progress - index.toFloat() / squares.size).coerceIn(0f, 1f)
                    drawRect(colour, square.rect.topLeft, square.rect.size, alpha = phase * (1 - phase) * 4 / 3)
                }
            }
        }
    }
}

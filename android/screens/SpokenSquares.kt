package app.calcudoku

import androidx.compose.foundation.layout.Spacer
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.platform.ViewConfiguration
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.IntRect
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.NumberEntry
import uniffi.calcudoku_core.SquareAction
import uniffi.calcudoku_core.SquareChoice
import uniffi.calcudoku_engine.Drawing
import kotlin.math.roundToInt

/** An unseen element over each square, for screen readers. */
@Composable
fun SpokenSquares(
    drawing: Drawing,
    labels: List<String>,
    selection: List<Int>,
    entries: List<NumberEntry>,
    choices: List<SquareAction>,
    shown: () -> Rect,
) {
    // Small squares would otherwise be widened to 48 dp, each over its neighbours.
    val usual = LocalViewConfiguration.current
    val exact = remember(usual) {
        object : ViewConfiguration by usual {
            override val minimumTouchTargetSize = DpSize.Zero
        }
    }
    CompositionLocalProvider(LocalViewConfiguration provides exact) {
        Layout({
            val selectedSquares = selection.toSet()
            labels.forEachIndexed { square, label ->
                Square(square, label, square in selectedSquares, entries, choices)
            }
        }) { squares, constraints ->
            val projection = Projection(drawing.bounds.rect, shown(), constraints.maxWidth)
            val boxes = drawing.squares.map { projection.pixels(it.rect) }
            val measured = squares.zip(boxes) { square, box ->
                square.measure(Constraints.fixed(box.width, box.height))
            }
            layout(constraints.maxWidth, constraints.maxHeight) {
                for ((square, box) in measured.zip(boxes)) square.place(box.topLeft)
            }
        }
    }
}

/**
 * Maps the [shown] part of a drawing onto a board of [side] pixels, and squeezes the rest into slivers along its edges.
 * Compose hides from a screen reader whatever is out of view or covered, and reads the rest row by row.
 */
private class Projection(private val whole: Rect, private val shown: Rect, private val side: Int) {
    fun pixels(square: Rect) = IntRect(x(square.left), y(square.top), x(square.right), y(square.bottom))

    private fun x(at: Float) = pixel(at - shown.left, before = at - whole.left, after = whole.right - at)

    private fun y(at: Float) = pixel(at - shown.top, before = at - whole.top, after = whole.bottom - at)

    private fun pixel(along: Float, before: Float, after: Float) =
        (along * side / shown.width).coerceAtLeast(before * SLIVER).coerceAtMost(side - after * SLIVER).roundToInt()
}

/** The pixels that are left to a square that is out of view. */
private const val SLIVER = 2

@Composable
private fun Square(
    square: Int,
    label: String,
    isSelected: Boolean,
    entries: List<NumberEntry>,
    choices: List<SquareAction>,
) {
    val model = LocalModel.current
    Spacer(
        Modifier.testTag("square").semantics {
            contentDescription = label
            if (isSelected) selected = true
            onClick {
                model.send(Action.Select(square, SquareChoice.TAP))
                true
            }
            customActions = entries.map { model.accessibilityAction(it.label, Action.Enter(square, it.value)) } +
                choices.map { model.accessibilityAction(it.label, Action.Select(square, it.choice)) }
        },
    )
}

package app.calcudoku

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp

/** Equal children that fill the width, in as few rows as fit: nine become five and four, not six and three. */
@Composable
fun EvenRows(gap: Dp, modifier: Modifier = Modifier, content: @Composable () -> Unit) {
    Layout(content, modifier) { children, constraints ->
        val space = gap.roundToPx()
        val width = constraints.maxWidth + space
        val widest = children.maxOfOrNull { it.maxIntrinsicWidth(Constraints.Infinity) } ?: 1
        val rowCount = divideRoundingUp(children.size, width / (widest + space))
        val columnCount = divideRoundingUp(children.size, rowCount).coerceAtLeast(1)
        val rows = children.chunked(columnCount) { row ->
            val childWidth = width / row.size - space
            val rowHeight = row.maxOf { it.minIntrinsicHeight(childWidth) }
            row.map { it.measure(Constraints.fixed(childWidth, rowHeight)) }
        }
        val height = rows.sumOf { it.first().height + space } - space
        layout(constraints.maxWidth, height.coerceAtLeast(0)) {
            var y = 0
            for (row in rows) {
                row.forEachIndexed { index, child -> child.placeRelative(index * (child.width + space), y) }
                y += row.first().height + space
            }
        }
    }
}

private fun divideRoundingUp(count: Int, parts: Int) = if (parts <= 1) count else (count + parts - 1) / parts

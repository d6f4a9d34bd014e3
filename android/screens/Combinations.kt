package app.calcudoku

import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.CombinationView
import uniffi.calcudoku_engine.Ink

/** Rows are this low only where that brings more combinations into sight. */
private val LowestRow = 30.dp

/** A chip may be narrowed to this share of its width, if that spares a row that would not be in sight. */
private const val SQUEEZE = 0.85f

/** Rows that fill [room], and scroll only where even low ones do not fit. */
@Composable
fun CombinationRows(combinations: List<CombinationView>, room: DpSize, modifier: Modifier) {
    val usual = widthOf(combinations)
    val rowsInSight = (room.height / LowestRow).toInt().coerceAtLeast(1)
    val fitting = (room.width / usual).toInt().coerceAtLeast(1)
    val wanted = (combinations.size + rowsInSight - 1) / rowsInSight
    val columns = if (wanted > fitting && room.width / wanted >= usual * SQUEEZE) wanted else fitting
    val rows = combinations.chunked(columns)
    val height = minOf(room.height / minOf(rows.size, rowsInSight), TouchSize)
    val size = DpSize(minOf(usual, room.width / columns), height)
    Column(modifier.width(room.width).scrolling()) {
        for (row in rows) Row { for (combination in row) Combination(combination, size) }
    }
}

/** For a low panel: one row that scrolls sideways. */
@Composable
fun CombinationStrip(combinations: List<CombinationView>, summary: String) = LimitedTextSize {
    val size = DpSize(widthOf(combinations), TouchSize)
    Row(Modifier.horizontalScroll(rememberScrollState()), verticalAlignment = Alignment.CenterVertically) {
        for (combination in combinations) Combination(combination, size)
        if (summary.isNotEmpty()) Summary(summary, Modifier.padding(start = 6.dp))
    }
}

@Composable
fun Summary(summary: String, modifier: Modifier) =
    FittedText(summary, typography.bodySmall.copy(fontWeight = FontWeight.Bold), Ink.BODY.colour, modifier)

/** All the figures of the font are equally wide, so nothing has to be measured. */
@Composable
private fun widthOf(combinations: List<CombinationView>): Dp {
    val text = combinations.maxOf { it.label.sumOf { letter -> if (letter in " ,") 4.4 else 9.7 } }
    return maxOf(text.dp * LocalDensity.current.fontScale + ChipPadding * 2 + 4.dp, TouchSize)
}

@Composable
private fun Combination(combination: CombinationView, size: DpSize) {
    val model = LocalModel.current
    val button = Modifier.testTag("combination").size(size).clip(ChipShape)
        .clickable(role = Role.Button) { model.send(combination.action) }.spoken(combination.spoken)
    Box(button.padding(2.dp, maxOf((size.height - 34.dp) / 2, 2.dp))) {
        Chip(combination.label, combination.struck, Modifier.fillMaxSize())
    }
}

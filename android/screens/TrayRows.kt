package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.DayView
import uniffi.calcudoku_core.Emphasis
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_core.TrayRow
import uniffi.calcudoku_engine.Ink

/** A waiting tray, the daily or a solved puzzle. */
@Composable
fun TrayRowCard(row: TrayRow, modifier: Modifier = Modifier) {
    val game = LocalGame.current
    val isLarge = row.control.emphasis == Emphasis.PRIMARY
    Row(modifier, verticalAlignment = Alignment.CenterVertically) {
        val actions = listOfNotNull(row.dismiss).map { game.accessibilityAction(it.label, it.action) }
        Row(
            Modifier.weight(1f).sends(row.control).semantics { customActions = actions }
                .padding(12.dp, 12.dp, if (row.dismiss == null) 12.dp else 0.dp, 12.dp),
            Arrangement.spacedBy(12.dp),
            Alignment.CenterVertically,
        ) {
            row.picture?.let { rememberDrawing(it) }?.let { Picture(it, Modifier.width(if (isLarge) 96.dp else 64.dp)) }
            Column(Modifier.weight(1f), Arrangement.spacedBy(2.dp)) {
                if (row.overline.isNotEmpty()) {
                    Text(
                        row.overline,
                        color = (if (isLarge) Ink.ACCENT else Ink.MUTED).colour,
                        style = type.labelMedium,
                    )
                }
                Text(row.control.label, style = if (isLarge) type.titleLarge else type.titleMedium)
                Caption(row.detail)
                row.progress?.let { ProgressBar(it) }
                if (row.week.isNotEmpty()) Week(row.week)
            }
            if (row.control.selected) StarSign(colour = Ink.ACCENT.colour)
        }
        row.dismiss?.let { CompositionLocalProvider(LocalContentColor provides Ink.MUTED.colour) { SignButton(it) } }
    }
}

/** The detail says as much in words, so a screen reader passes over it. */
@Composable
private fun ProgressBar(progress: Float) {
    Box(
        Modifier.padding(
            top = 4.dp,
        ).fillMaxWidth().height(6.dp).clip(CircleShape).background(Ink.OUTLINE.colour.copy(0.6f)),
    ) {
        Spacer(Modifier.fillMaxHeight().fillMaxWidth(progress).background(Ink.ACCENT.colour))
    }
}

@Composable
private fun Week(days: List<DayView>) = Row(Modifier.padding(top = 4.dp), Arrangement.spacedBy(5.dp)) {
    for (day in days) {
        val ring = if (day.today) 2.dp to Ink.ACCENT else 1.dp to if (day.solved) Ink.GOOD else Ink.OUTLINE
        val fill = (if (day.solved) Ink.GOOD else Ink.PAGE).colour
        Box(Modifier.size(16.dp).background(fill, CircleShape).border(ring.first, ring.second.colour, CircleShape)) {
            if (day.solved) Sign(Pictogram.CHECK, Modifier.padding(3.dp), Ink.CARD.colour)
        }
    }
}

@Composable
fun Gallery(tiles: List<TrayRow>) = Row(Modifier, Arrangement.spacedBy(12.dp)) {
    for (tile in tiles) {
        Column(Modifier.weight(1f).sends(tile.control), Arrangement.spacedBy(4.dp), Alignment.CenterHorizontally) {
            tile.picture?.let {
                rememberDrawing(it)
            }?.let { Picture(it, Modifier.widthIn(max = 120.dp).fillMaxWidth()) }
            Text(tile.control.label, textAlign = TextAlign.Center, style = type.bodyMedium)
        }
    }
}

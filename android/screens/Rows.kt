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
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.DayView
import uniffi.calcudoku_core.Emphasis
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_core.RowView
import uniffi.calcudoku_engine.Ink

/** A link, a waiting game, the daily or a solved puzzle. */
@Composable
fun ListRow(row: RowView, modifier: Modifier = Modifier) {
    val model = LocalModel.current
    val dismissActions = listOfNotNull(row.dismiss).map { model.accessibilityAction(it.label, it.action) }
    val drawing = row.picture?.let { rememberDrawing(it) }
    Row(modifier, verticalAlignment = Alignment.CenterVertically) {
        Row(
            Modifier.weight(1f).sends(row.control).semantics { customActions = dismissActions }
                .padding(start = Margin, top = 12.dp, end = if (row.dismiss == null) Margin else 0.dp, bottom = 12.dp),
            Arrangement.spacedBy(12.dp),
            Alignment.CenterVertically,
        ) {
            if (drawing != null) Picture(drawing, Modifier.width(if (row.isLarge) 96.dp else 64.dp))
            row.control.pictogram?.let { Icon(it, colour = Ink.ACCENT.colour) }
            Summary(row, Modifier.weight(1f))
            for (accessory in row.accessories) Accessory(accessory)
        }
        row.dismiss?.let { CompositionLocalProvider(LocalContentColor provides Ink.MUTED.colour) { IconButton(it) } }
    }
}

private val RowView.isLarge get() = control.emphasis == Emphasis.PRIMARY

@Composable
private fun Summary(row: RowView, modifier: Modifier) = Column(modifier, Arrangement.spacedBy(2.dp)) {
    if (row.overline.isNotEmpty()) {
        val overlineInk = if (row.isLarge) Ink.ACCENT else Ink.MUTED
        Text(row.overline, color = overlineInk.colour, style = typography.labelMedium)
    }
    val titleInk = if (row.control.emphasis == Emphasis.DESTRUCTIVE) Ink.BAD else Ink.BODY
    val titleStyle = when {
        row.isLarge -> typography.titleLarge
        Pictogram.FORWARD in row.accessories -> typography.bodyLarge.copy(fontWeight = FontWeight.Medium)
        else -> typography.titleMedium
    }
    Text(row.control.label, color = titleInk.colour, style = titleStyle)
    Caption(row.detail)
    row.progress?.let { ProgressBar(it) }
    if (row.week.isNotEmpty()) Week(row.week)
}

@Composable
private fun Accessory(pictogram: Pictogram) = when (pictogram) {
    Pictogram.FORWARD -> Icon(pictogram, Modifier.size(16.dp), Ink.MUTED.colour)
    Pictogram.CHECK -> Icon(pictogram, colour = Ink.GOOD.colour)
    else -> Icon(pictogram, colour = Ink.ACCENT.colour)
}

/** A screen reader skips the bar, since the row's detail says the same in words. */
@Composable
private fun ProgressBar(progress: Float) {
    val track = Ink.OUTLINE.colour.copy(alpha = 0.6f)
    Box(Modifier.padding(top = 4.dp).fillMaxWidth().height(6.dp).clip(CircleShape).background(track)) {
        Spacer(Modifier.fillMaxHeight().fillMaxWidth(progress).background(Ink.ACCENT.colour))
    }
}

@Composable
private fun Week(days: List<DayView>) = Row(Modifier.padding(top = 4.dp), Arrangement.spacedBy(5.dp)) {
    for (day in days) {
        val ringWidth = if (day.today) 2.dp else 1.dp
        val ring = when {
            day.today -> Ink.ACCENT
            day.solved -> Ink.GOOD
            else -> Ink.OUTLINE
        }
        val fill = if (day.solved) Ink.GOOD else Ink.PAGE
        Box(Modifier.size(16.dp).background(fill.colour, CircleShape).border(ringWidth, ring.colour, CircleShape)) {
            if (day.solved) Icon(Pictogram.CHECK, Modifier.padding(3.dp), Ink.CARD.colour)
        }
    }
}

@Composable
fun Gallery(tiles: List<RowView>) = Row(Modifier, Arrangement.spacedBy(12.dp)) {
    for (tile in tiles) {
        Column(Modifier.weight(1f).sends(tile.control), Arrangement.spacedBy(4.dp), Alignment.CenterHorizontally) {
            val drawing = tile.picture?.let { rememberDrawing(it) }
            if (drawing != null) Picture(drawing, Modifier.widthIn(max = 120.dp).fillMaxWidth())
            Text(tile.control.label, textAlign = TextAlign.Center, style = typography.bodyMedium)
        }
    }
}

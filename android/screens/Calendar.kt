package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.DayView
import uniffi.calcudoku_core.MonthView
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_core.WeekView
import uniffi.calcudoku_engine.Ink

@Composable
fun Calendar(month: MonthView) = Column {
    Row(verticalAlignment = Alignment.CenterVertically) {
        IconButton(month.earlier)
        Text(month.title, Modifier.weight(1f), textAlign = TextAlign.Center, style = typography.titleLarge)
        IconButton(month.later)
    }
    // A screen reader skips this row, since each day's label names its weekday.
    Row(Modifier.padding(bottom = 4.dp).clearAndSetSemantics {}) {
        for (name in month.weekdays) {
            Box(Modifier.weight(1f), Alignment.Center) { FittedText(name, typography.bodySmall, Ink.MUTED.colour) }
        }
    }
    for (week in month.days.chunked(month.weekdays.size)) {
        Row {
            for (day in week) {
                Box(Modifier.weight(1f).height(TouchSize)) { if (day != null) Day(day) }
            }
        }
    }
}

@Composable
private fun Day(day: DayView) {
    val control = buttonControl(day.spoken, day.action ?: Action.Refresh, enabled = day.action != null)
    val ink = if (day.solved) Ink.CARD else Ink.BODY
    Column(
        Modifier.fillMaxSize().clip(Rounded).sends(control).spoken(day.spoken).padding(2.dp).dayTile(day, 13.dp),
        Arrangement.Center,
        Alignment.CenterHorizontally,
    ) {
        FittedText(day.number, typography.figure, ink.colour, Modifier.weight(1f, fill = false))
        if (day.solved) Icon(Pictogram.CHECK, Modifier.size(12.dp), ink.colour)
    }
}

/** Each day has its name, or a tick once it is solved. */
@Composable
fun Week(week: WeekView) = Row(Modifier.spoken(week.spoken), Arrangement.spacedBy(6.dp)) {
    for ((name, day) in week.weekdays.zip(week.days)) {
        val height = 24.dp * LocalPageSize.current.scale
        Box(Modifier.weight(1f).height(height).dayTile(day, height * 0.38f).padding(2.dp), Alignment.Center) {
            if (day.solved) {
                Icon(Pictogram.CHECK, Modifier.size(height * 0.6f), Ink.CARD.colour)
            } else {
                val style = typography.labelMedium.copy(fontWeight = if (day.today) FontWeight.Bold else null)
                FittedText(name, style, (if (day.today) Ink.ACCENT else Ink.MUTED).colour)
            }
        }
    }
}

/** Green once the day is solved, and ringed if it is today. */
@Composable
private fun Modifier.dayTile(day: DayView, radius: Dp): Modifier {
    val shape = RoundedCornerShape(radius)
    val ringed = if (day.today) border(2.dp, Ink.ACCENT.colour, shape) else this
    return ringed.background((if (day.solved) Ink.GOOD else Ink.CHIP).colour, shape)
}

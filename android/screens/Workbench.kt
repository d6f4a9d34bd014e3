package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.WorkbenchView
import uniffi.calcudoku_engine.Frame
import uniffi.calcudoku_engine.Ink

/** The chosen cage's target over its combinations, or a selection's sum, with any buttons. */
@Composable
fun Workbench(workbench: WorkbenchView, frame: Frame) {
    val place = Modifier.at(frame).testTag("workbench")
    if (workbench.combinations.isNotEmpty() && frame.height.dp >= TitleHeight + TouchSize * 0.75f) {
        LimitedTextSize { OverCombinations(workbench, frame, place) }
    } else {
        BesideButtons(workbench, frame, place)
    }
}

/** The buttons stand in the title's row, so that the combinations have the whole width. */
@Composable
private fun OverCombinations(workbench: WorkbenchView, frame: Frame, modifier: Modifier) = Column(modifier) {
    val titleHeight = (frame.height.dp / 3).coerceIn(TitleHeight, TouchSize)
    val titleRow = Modifier.height(titleHeight).padding(start = 14.dp, end = 6.dp)
    Row(titleRow, verticalAlignment = Alignment.CenterVertically) {
        val words = Modifier.weight(1f).semantics(mergeDescendants = true) {}
        Row(words, Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
            Target(workbench, Modifier.widthIn(max = 140.dp))
            Column {
                val style = if (workbench.summary.isEmpty()) typography.bodyMedium else typography.bodySmall
                FittedText(workbench.detail, style, Ink.MUTED.colour, Modifier.weight(1f, fill = false))
                if (workbench.summary.isNotEmpty()) Summary(workbench.summary, Modifier.weight(1f, fill = false))
            }
        }
        // Only so many buttons have room for their words.
        val worded = ((frame.width - 190 - 40 * workbench.icons.size) / 75).toInt()
        for ((index, control) in workbench.controls.withIndex()) TitleButton(control, showsLabel = index < worded)
        for (icon in workbench.icons) TitleButton(icon, showsLabel = false)
    }
    // The key makes another cage's list start scrolled to its beginning.
    key(workbench.heading, workbench.combinations.size) {
        val room = DpSize(frame.width.dp - 20.dp, frame.height.dp - titleHeight - 2.dp)
        CombinationRows(workbench.combinations, room, Modifier.padding(start = 10.dp))
    }
}

@Composable
private fun BesideButtons(workbench: WorkbenchView, frame: Frame, modifier: Modifier) {
    val hasTitle = workbench.heading.isNotEmpty() || workbench.detail.isNotEmpty()
    // Where two rows do not fit, the title stands beside the rest and not over it.
    val isLow = frame.height.dp < TitleHeight + TouchSize
    val isNarrow = frame.width < 200
    val isTall = frame.height.dp >= TitleHeight + TouchSize * 1.5f
    val margins = modifier.padding(14.dp, if (isTall) Gap else 0.dp, 2.dp, 0.dp)
    Row(margins, verticalAlignment = if (isTall && hasTitle) Alignment.Top else Alignment.CenterVertically) {
        val hasBody = workbench.combinations.isNotEmpty() || workbench.lines.isNotEmpty() || workbench.lookUp != null
        if (isLow && hasTitle && hasBody) StackedTitle(workbench, if (isNarrow) 36.dp else 76.dp)
        Column(Modifier.weight(1f).padding(end = 8.dp)) {
            if (hasTitle && !hasBody) Title(workbench, Modifier.padding(vertical = 2.dp), lines = 4)
            if (hasTitle && hasBody && !isLow) Title(workbench, Modifier.height(TitleHeight), lines = 2)
            workbench.lookUp?.let { OfferButton(it) }
            key(workbench.heading, workbench.combinations.size) {
                if (workbench.combinations.isNotEmpty()) CombinationStrip(workbench.combinations, workbench.summary)
                if (workbench.lines.isNotEmpty()) Lines(workbench.lines, if (hasTitle) Ink.BODY else Ink.MUTED)
            }
        }
        LimitedTextSize {
            val buttons = workbench.controls + workbench.icons
            val showsLabel = !isNarrow && frame.height >= 50 && buttons.size < 3
            val side = Modifier.size(if (showsLabel) 60.dp else 36.dp, minOf(frame.height, 72f).dp)
            for (control in buttons) ToolButton(control, side, showsLabel, labelLines = 2)
        }
    }
}

@Composable
private fun TitleButton(control: Control, showsLabel: Boolean) {
    val button = Modifier.fillMaxHeight().widthIn(40.dp, 112.dp).clip(ChipShape).sends(control)
    val lit = if (control.selected) Modifier.background(Ink.SUN.colour, ChipShape) else Modifier
    val ink = if (control.selected) Ink.ON_SUN else Ink.ACCENT
    val named = if (showsLabel) button else button.spoken(control.label)
    Box(named.padding(vertical = 2.dp).then(lit).padding(horizontal = 6.dp), Alignment.Center) {
        val pictogram = control.pictogram
        if (showsLabel || pictogram == null) {
            FittedText(control.label, typography.labelLarge, ink.colour)
        } else {
            Icon(pictogram, Modifier.size(22.dp), ink.colour)
        }
    }
}

private val TitleHeight = 32.dp

@Composable
private fun Title(workbench: WorkbenchView, modifier: Modifier, lines: Int) {
    Row(modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
        Target(workbench, Modifier.widthIn(max = 180.dp))
        val ink = if (workbench.isWrong) Ink.BODY else Ink.MUTED
        val style = if (workbench.isWrong) typography.bodyLarge else typography.bodyMedium
        FittedText(workbench.detail, style, ink.colour, lines = lines)
    }
}

@Composable
private fun StackedTitle(workbench: WorkbenchView, width: Dp) {
    Column(Modifier.width(width).padding(end = 4.dp).semantics(mergeDescendants = true) {}) {
        Target(workbench, Modifier.weight(3f, fill = false))
        FittedText(workbench.detail, typography.bodySmall, Ink.MUTED.colour, Modifier.weight(2f, fill = false), 2)
    }
}

@Composable
private fun Target(workbench: WorkbenchView, modifier: Modifier) {
    val ink = if (workbench.isWrong) Ink.BAD else Ink.BODY
    if (workbench.heading.isNotEmpty()) FittedText(workbench.heading, numerals(24), ink.colour, modifier)
}

@Composable
private fun Lines(lines: List<String>, ink: Ink) = Column(Modifier.padding(vertical = 2.dp).scrolling()) {
    for (line in lines) Text(line, color = ink.colour, style = typography.bodyMedium.copy(lineHeight = 1.2.em))
}

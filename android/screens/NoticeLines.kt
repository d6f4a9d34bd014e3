package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.text.InlineTextContent
import androidx.compose.foundation.text.appendInlineContent
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.text
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.Placeholder
import androidx.compose.ui.text.PlaceholderVerticalAlign
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.em
import uniffi.calcudoku_core.NoticeChip
import uniffi.calcudoku_core.NoticeLine
import uniffi.calcudoku_core.TextRun

/** A screen reader stops at each line. */
@Composable
fun NoticeLines(lines: List<NoticeLine>, style: TextStyle) {
    for (line in lines) Line(line, style)
}

/** Letters and chips are set in the text, so that a row wraps as a sentence does. */
@Composable
private fun Line(line: NoticeLine, usual: TextStyle) {
    val style = when {
        line.large -> usual.copy(fontSize = usual.fontSize * 1.15f)
        line.chips.isNotEmpty() -> usual.copy(lineHeight = 1.85.em)
        else -> usual
    }
    val styled = buildAnnotatedString {
        AppendRuns(line.runs)
        for (index in line.chips.indices) {
            appendInlineContent("$index")
            append(' ')
        }
        AppendRuns(line.remark)
    }
    val discs = (line.runs + line.remark).filter { it.isLetter }.associate { it.text to letterDisc(it, style) }
    val chips = line.chips.withIndex().associate { (index, chip) -> "$index" to chipFace(chip, style) }
    val spoken = Modifier.clearAndSetSemantics { text = AnnotatedString(line.spoken) }
    Text(styled, spoken, inlineContent = discs + chips, style = style)
}

@Composable
private fun AnnotatedString.Builder.AppendRuns(runs: List<TextRun>) {
    for (run in runs) {
        val weight = if (run.bold) FontWeight.Bold else null
        val style = SpanStyle(run.ink.colour, fontWeight = weight, background = run.fill?.colour ?: Color.Unspecified)
        if (run.isLetter) appendInlineContent(run.text) else withStyle(style) { append(run.text) }
    }
}

private fun letterDisc(run: TextRun, style: TextStyle) =
    InlineTextContent(Placeholder(1.25.em, 1.25.em, PlaceholderVerticalAlign.TextCenter)) {
        Box(Modifier.fillMaxSize().background(run.fill?.colour ?: Color.Transparent, CircleShape), Alignment.Center) {
            FittedText(
                run.text,
                style.copy(fontSize = style.fontSize * 0.8f, fontWeight = FontWeight.Bold),
                run.ink.colour,
            )
        }
    }

/** A chip is as large as on the workbench, so its room is measured and then given in the line's own ems. */
@Composable
private fun chipFace(chip: NoticeChip, line: TextStyle): InlineTextContent = with(LocalDensity.current) {
    val width = rememberTextMeasurer().measure(chip.label, chipStyle(chip.struck)).size.width + 2 * ChipPadding.toPx()
    val room = Placeholder(((width + 2) / line.fontSize.toPx()).em, 1.68.em, PlaceholderVerticalAlign.TextCenter)
    InlineTextContent(room) { Chip(chip.label, chip.struck, Modifier.fillMaxSize()) }
}

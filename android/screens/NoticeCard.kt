package app.calcudoku

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.text
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Emphasis
import uniffi.calcudoku_core.Notice
import uniffi.calcudoku_core.NoticeLine

/** The card is no taller than its text. Where room is short the text scrolls, and the buttons stay in sight. */
@Composable
fun NoticeCard(notice: Notice, isNarrow: Boolean, modifier: Modifier) {
    // The card swallows taps, which would otherwise reach the keys beneath.
    val card = modifier.testTag("notice").card().pointerInput(Unit) {}
    if (notice.expand != null) {
        Row(card.padding(start = 8.dp), verticalAlignment = Alignment.CenterVertically) {
            NoticeText(notice, Modifier.weight(1f))
            for (control in listOfNotNull(notice.expand, notice.dismiss)) IconButton(control)
        }
        return
    }
    val isDismissedByButton = notice.dismiss?.emphasis == Emphasis.PRIMARY
    val cross = if (isDismissedByButton) null else notice.dismiss
    val buttons = if (isDismissedByButton) notice.controls + listOfNotNull(notice.dismiss) else notice.controls
    val beside = if (isNarrow) emptyList() else buttons
    val below = if (isNarrow) buttons else emptyList()
    Column(card.padding(8.dp, 4.dp)) {
        NoticeText(notice, Modifier.weight(1f, fill = false))
        if (notice.dismiss != null || beside.isNotEmpty()) {
            Row(Modifier.padding(vertical = 2.dp).height(TouchSize), Arrangement.spacedBy(4.dp)) {
                notice.undo?.let { IconButton(it, Modifier.testTag("notice-undo")) }
                if (beside.isEmpty()) Spacer(Modifier.weight(1f))
                // A longer label gets more of the width.
                for (control in beside) PillButton(control, Modifier.weight(control.label.length + 9f), fitted = true)
                cross?.let { IconButton(it) }
            }
        }
        for (control in below) {
            PillButton(control, Modifier.padding(vertical = 2.dp).fillMaxWidth().height(TouchSize), fitted = true)
        }
    }
}

/** The key makes each new notice start scrolled to its first line. */
@Composable
private fun NoticeText(notice: Notice, modifier: Modifier) = key(notice.spoken) {
    Column(
        modifier.scrolling().padding(4.dp, 2.dp).clearAndSetSemantics { text = AnnotatedString(notice.spoken) },
        Arrangement.spacedBy(1.dp),
    ) {
        for (line in notice.lines) {
            Text(line.styled(), style = if (line.large) typography.bodyLarge else typography.bodyMedium)
        }
    }
}

@Composable
private fun NoticeLine.styled() = buildAnnotatedString {
    for (run in runs) {
        val weight = if (run.bold) FontWeight.Bold else null
        withStyle(SpanStyle(run.ink.colour, fontWeight = weight, background = run.fill?.colour ?: Color.Unspecified)) {
            append(run.text)
        }
    }
}

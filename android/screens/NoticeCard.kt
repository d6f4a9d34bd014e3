package app.calcudoku

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentHeight
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.HorizontalDivider
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.CardLayout
import uniffi.calcudoku_core.Notice
import uniffi.calcudoku_core.NoticeLine
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_engine.Frame
import uniffi.calcudoku_engine.Ink
import kotlin.math.ceil

private val TitleHeight = 28.dp

/** Where room is short the working scrolls, while the conclusion and the buttons stay in sight. */
@Composable
fun NoticeCard(notice: Notice, card: CardLayout) {
    val buttons = card.buttons
    // This outlasts a look-up, so that the reader comes back to the same line.
    val scroll = remember(notice.spoken) { ScrollState(0) }
    Row(Modifier.at(card.content).testTag("notice"), verticalAlignment = Alignment.CenterVertically) {
        val top = if (notice.title.isEmpty()) 2.dp else 8.dp
        val words = Modifier.weight(1f).fillMaxHeight().padding(14.dp, top, 10.dp, 0.dp)
        Column(
            words.semantics { isTraversalGroup = true },
            if (notice.title.isEmpty()) Arrangement.Center else Arrangement.Top,
        ) {
            val working = Modifier.weight(1f, fill = false)
            if (notice.lookUp.isEmpty()) {
                val style = textStyle(notice, notice.lines + notice.conclusion, card.content)
                Working(notice, notice.lines, style, scroll, working)
                Conclusion(notice.conclusion, style, card.content, isSetOff = scroll.maxValue in 1..<Int.MAX_VALUE)
                notice.offer?.let { LimitedTextSize { OfferButton(it) } }
            } else {
                val style = textStyle(notice, notice.lookUp, card.content)
                Working(notice, notice.lookUp, style, remember(notice.lookUp) { ScrollState(0) }, working)
            }
        }
        if (buttons == null) for (icon in notice.icons) IconButton(icon)
    }
    if (buttons != null) CardButtons(notice.icons, notice.controls, buttons, card.stacksButtons)
}

/** The larger text, where a rough count says that it fits. */
@Composable
private fun textStyle(notice: Notice, lines: List<NoticeLine>, room: Frame): TextStyle {
    val scale = LocalDensity.current.fontScale
    val lettersInRow = (room.width - 24) / (8.6f * scale)
    val rows = lines.sumOf { line ->
        val letters = (line.runs + line.remark).sumOf { it.text.length } + line.chips.sumOf { it.label.length + 3 }
        ceil(letters / lettersInRow).toInt()
    }
    val others = (if (notice.title.isEmpty()) 0f else TitleHeight.value + 10) + if (notice.offer == null) 0 else 48
    return if (rows * 28 * scale + others < room.height) typography.bodyLarge else typography.bodyMedium
}

@Composable
private fun Working(
    notice: Notice,
    lines: List<NoticeLine>,
    style: TextStyle,
    scroll: ScrollState,
    modifier: Modifier,
) {
    Box(modifier, Alignment.BottomCenter) {
        Column(Modifier.fillMaxWidth().scrolling(scroll).testTag("working"), Arrangement.spacedBy(2.dp)) {
            if (notice.title.isNotEmpty()) Title(notice)
            NoticeLines(lines, style)
        }
        if (scroll.canScrollForward && notice.title.isNotEmpty()) MoreBelow()
    }
}

@Composable
private fun Title(notice: Notice) = LimitedTextSize {
    Row(Modifier.height(TitleHeight), Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
        val title = Modifier.weight(1f).semantics { heading() }
        FittedText(notice.title, typography.titleLarge, Ink.BODY.colour, title)
        notice.link?.let { link ->
            // It takes taps beyond the row, which is kept low for the working's sake.
            Box(Modifier.wrapContentHeight(unbounded = true).widthIn(max = 96.dp).sends(link), Alignment.Center) {
                FittedText(link.label, typography.labelLarge, Ink.ACCENT.colour, Modifier.padding(end = 4.dp))
            }
        }
    }
}

/** The last line in sight fades under an arrow. */
@Composable
private fun MoreBelow() {
    val fade = Brush.verticalGradient(listOf(Ink.CARD.colour.copy(alpha = 0f), Ink.CARD.colour))
    Box(Modifier.testTag("more below").fillMaxWidth().height(20.dp).background(fade), Alignment.CenterEnd) {
        Icon(Pictogram.EXPAND, Modifier.size(20.dp).card(CircleShape, Ink.ACCENT_FILL.colour), Ink.ACCENT.colour)
    }
}

@Composable
private fun Conclusion(lines: List<NoticeLine>, style: TextStyle, room: Frame, isSetOff: Boolean) {
    if (lines.isEmpty()) return
    HorizontalDivider(Modifier.padding(vertical = 1.dp), color = (if (isSetOff) Ink.OUTLINE else Ink.CARD).colour)
    // With very large text even the conclusion must leave the working some room.
    val place = Modifier.heightIn(max = (0.6f * room.height).dp).fillMaxWidth().scrolling()
    Column(place.testTag("conclusion")) { NoticeLines(lines, style) }
}

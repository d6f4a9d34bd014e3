package app.calcudoku

import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import uniffi.calcudoku_core.CombinationView
import uniffi.calcudoku_core.WorkbenchView
import uniffi.calcudoku_engine.Ink

/** While it is off, only the cage's target is shown, with no card around it. */
@Composable
fun Workbench(bench: WorkbenchView, isOn: Boolean, modifier: Modifier = Modifier) {
    if (!isOn) return Box(modifier.fillMaxHeight(), Alignment.Center) { Title(bench, Modifier.heightIn(max = 40.dp)) }
    BoxWithConstraints(modifier.testTag("workbench").fillMaxHeight().card()) {
        // Where two rows do not fit, the title stands beside the combinations and not over them.
        val isLow = maxHeight < TitleHeight + Touchable
        val isNarrow = maxWidth < 200.dp
        val wraps = maxHeight >= TitleHeight + Touchable * 1.5f
        Row(Modifier.fillMaxSize().padding(start = 10.dp), verticalAlignment = Alignment.CenterVertically) {
            val hasTitle = bench.heading.isNotEmpty() || bench.detail.isNotEmpty()
            if (isLow && hasTitle) StackedTitle(bench, if (isNarrow) 36.dp else 70.dp)
            Column(Modifier.weight(1f).padding(end = 6.dp), Arrangement.Center) {
                if (!isLow && hasTitle) Title(bench, Modifier.height(TitleHeight))
                // Another cage's list starts at its beginning.
                key(bench.heading, bench.combinations.size) {
                    if (bench.combinations.isEmpty()) Lines(bench.lines) else Combinations(bench.combinations, wraps)
                }
            }
            bench.control?.let {
                val side = Modifier.width(if (isNarrow) 36.dp else 60.dp).fillMaxHeight()
                LabelledSign(it, Role.Button, side, showsLabel = !isNarrow, labelLines = 2)
            }
        }
    }
}

private val TitleHeight = 26.dp

@Composable
private fun Title(bench: WorkbenchView, modifier: Modifier) {
    Row(modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(6.dp), Alignment.CenterVertically) {
        if (bench.heading.isNotEmpty()) FittedText(bench.heading, type.titleLarge, Ink.BODY.colour)
        FittedText(bench.detail, type.bodyMedium, Ink.MUTED.colour)
    }
}

@Composable
private fun StackedTitle(bench: WorkbenchView, width: Dp) {
    Column(Modifier.width(width).padding(end = 4.dp).semantics(mergeDescendants = true) {}) {
        val half = Modifier.weight(1f, fill = false)
        if (bench.heading.isNotEmpty()) FittedText(bench.heading, type.titleLarge, Ink.BODY.colour, half)
        FittedText(bench.detail, type.bodySmall, Ink.MUTED.colour, half, lines = 2)
    }
}

@Composable
private fun Lines(lines: List<String>) = Column(Modifier.padding(vertical = 2.dp).scrolling()) {
    for (line in lines) Text(line, style = type.bodyMedium.copy(lineHeight = 1.2.em))
}

@Composable
private fun Combinations(combinations: List<CombinationView>, wraps: Boolean) {
    val gaps = Arrangement.spacedBy(4.dp)
    if (wraps) {
        FlowRow(Modifier.scrolling(), gaps) { for (combination in combinations) Combination(combination) }
    } else {
        Row(Modifier.horizontalScroll(rememberScrollState()), gaps) {
            for (combination in combinations) Combination(combination)
        }
    }
}

/** One that the player has struck out keeps its edge, since a tap brings it back. */
@Composable
private fun Combination(combination: CombinationView) {
    val game = LocalGame.current
    val action = combination.action
    val shape = RoundedCornerShape(10.dp)
    val face = when {
        action == null -> Modifier
        combination.struck -> Modifier.border(1.dp, Ink.MUTED.colour, shape)
        else -> Modifier.card(shape, Ink.PREMISE.colour)
    }
    Box(
        Modifier.testTag("combination").widthIn(min = Touchable).height(Touchable).clip(shape)
            .clickable(action != null, role = Role.Button) { action?.let(game::send) }.spoken(combination.spoken)
            .padding(vertical = 5.dp).then(face).padding(horizontal = 7.dp),
        Alignment.Center,
    ) {
        val style = type.titleMedium.copy(
            fontWeight = if (combination.struck) FontWeight.Normal else FontWeight.Bold,
            textDecoration = TextDecoration.LineThrough.takeIf { combination.struck },
        )
        FittedText(combination.label, style, (if (combination.struck) Ink.MUTED else Ink.ENTERED).colour)
    }
}

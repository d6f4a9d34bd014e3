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

/** While the workbench is off, only the cage's target is shown, with no card around it. */
@Composable
fun Workbench(workbench: WorkbenchView, isOn: Boolean, modifier: Modifier = Modifier) {
    if (!isOn) {
        Box(modifier.fillMaxHeight(), Alignment.Center) { Title(workbench, Modifier.heightIn(max = 40.dp)) }
        return
    }
    BoxWithConstraints(modifier.testTag("workbench").fillMaxHeight().card()) {
        // Where two rows do not fit, the title stands beside the combinations and not over them.
        val isLow = maxHeight < TitleHeight + TouchSize
        val isNarrow = maxWidth < 200.dp
        val wraps = maxHeight >= TitleHeight + TouchSize * 1.5f
        Row(Modifier.fillMaxSize().padding(start = 10.dp), verticalAlignment = Alignment.CenterVertically) {
            val hasTitle = workbench.heading.isNotEmpty() || workbench.detail.isNotEmpty()
            if (isLow && hasTitle) StackedTitle(workbench, if (isNarrow) 36.dp else 70.dp)
            Column(Modifier.weight(1f).padding(end = 6.dp), Arrangement.Center) {
                if (!isLow && hasTitle) Title(workbench, Modifier.height(TitleHeight))
                // The key makes another cage's list start scrolled to its beginning.
                key(workbench.heading, workbench.combinations.size) {
                    if (workbench.combinations.isEmpty()) {
                        Lines(workbench.lines)
                    } else {
                        Combinations(workbench.combinations, wraps)
                    }
                }
            }
            workbench.control?.let {
                val side = Modifier.width(if (isNarrow) 36.dp else 60.dp).fillMaxHeight()
                LabelledIcon(it, Role.Button, side, showsLabel = !isNarrow, labelLines = 2)
            }
        }
    }
}

private val TitleHeight = 26.dp

@Composable
private fun Title(workbench: WorkbenchView, modifier: Modifier) {
    Row(modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(6.dp), Alignment.CenterVertically) {
        if (workbench.heading.isNotEmpty()) FittedText(workbench.heading, typography.titleLarge, Ink.BODY.colour)
        FittedText(workbench.detail, typography.bodyMedium, Ink.MUTED.colour)
    }
}

@Composable
private fun StackedTitle(workbench: WorkbenchView, width: Dp) {
    Column(Modifier.width(width).padding(end = 4.dp).semantics(mergeDescendants = true) {}) {
        val half = Modifier.weight(1f, fill = false)
        if (workbench.heading.isNotEmpty()) FittedText(workbench.heading, typography.titleLarge, Ink.BODY.colour, half)
        FittedText(workbench.detail, typography.bodySmall, Ink.MUTED.colour, half, lines = 2)
    }
}

@Composable
private fun Lines(lines: List<String>) = Column(Modifier.padding(vertical = 2.dp).scrolling()) {
    for (line in lines) Text(line, style = typography.bodyMedium.copy(lineHeight = 1.2.em))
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

/** A combination that the player has struck out keeps its border, since a tap brings it back. */
@Composable
private fun Combination(combination: CombinationView) {
    val model = LocalModel.current
    val action = combination.action
    val shape = RoundedCornerShape(10.dp)
    val face = when {
        action == null -> Modifier
        combination.struck -> Modifier.border(1.dp, Ink.MUTED.colour, shape)
        else -> Modifier.card(shape, Ink.PREMISE.colour)
    }
    Box(
        Modifier.testTag("combination").widthIn(min = TouchSize).height(TouchSize).clip(shape)
            .clickable(action != null, role = Role.Button) { action?.let(model::send) }.spoken(combination.spoken)
            .padding(vertical = 5.dp).then(face).padding(horizontal = 7.dp),
        Alignment.Center,
    ) {
        val style = typography.titleMedium.copy(
            fontWeight = if (combination.struck) FontWeight.Normal else FontWeight.Bold,
            textDecoration = if (combination.struck) TextDecoration.LineThrough else null,
        )
        FittedText(combination.label, style, (if (combination.struck) Ink.MUTED else Ink.ENTERED).colour)
    }
}

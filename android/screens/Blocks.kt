package app.calcudoku

import androidx.compose.animation.animateBounds
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.layout.LookaheadScope
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Block
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.Fact
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_core.Tone
import uniffi.calcudoku_engine.Ink

/** What is tapped as a whole reaches the card's edges. Other blocks have a margin. */
@Composable
fun Blocks(
    blocks: List<Block>,
    modifier: Modifier = Modifier,
    ids: List<String> = emptyList(),
    isUnderHeading: Boolean = false,
) {
    val top = if (isUnderHeading) 0.dp else blocks.firstOrNull().spaceAtEdge()
    Column(modifier.fillMaxWidth().padding(top = top, bottom = blocks.lastOrNull().spaceAtEdge())) {
        LookaheadScope {
            blocks.forEachIndexed { index, block ->
                key(ids.getOrNull(index) ?: index) {
                    val place = when (block) {
                        is Block.Row -> Modifier.animateBounds(this@LookaheadScope)
                        is Block.Setting, is Block.Hero, is Block.Starter -> Modifier
                        is Block.Dailies -> Modifier.padding(horizontal = Margin)
                        else -> Modifier.padding(Margin, if (index == 0 && isUnderHeading) 0.dp else 6.dp, Margin, 6.dp)
                    }
                    Box(place) { Content(block) }
                }
            }
        }
    }
}

/** What the first or last block needs between itself and the card's edge. */
private fun Block?.spaceAtEdge() = when (this) {
    is Block.Hero, is Block.Starter -> 0.dp
    is Block.Row -> if (row.picture == null) 4.dp else Gap
    is Block.Setting, is Block.Week -> 3.dp
    else -> Gap
}

@Composable
private fun Content(block: Block) = when (block) {
    is Block.Paragraph -> {
        val style = if (block.tone == Tone.QUIET) typography.bodyMedium else typography.bodyLarge
        Text(block.text, color = block.tone.colour, style = style)
    }

    is Block.Choice -> Labelled(block.label) { Options(block.options) }

    is Block.Dropdown -> Dropdown(block.label, block.options)

    is Block.Buttons -> PillButtons(block.controls)

    is Block.Setting -> Setting(block)

    is Block.Facts -> EvenRows(4.dp) { block.facts.forEach { Statistic(it) } }

    is Block.Illustration -> Illustration(block)

    is Block.Times -> Chart(block.chart)

    is Block.Month -> Calendar(block.month)

    is Block.Week -> Week(block.week)

    is Block.Hero -> Hero(block.hero)

    is Block.Starter -> Starter(block.starter)

    is Block.Row -> ListRow(block.row)

    is Block.Gallery -> Gallery(block.tiles)

    is Block.Dailies -> Dailies(block.tiles)

    is Block.TextField -> if (block.multiline && block.button != null) PasteField(block) else SavedField(block)

    is Block.Scrubber -> Replay(block.scrubber)
}

@Composable
private fun Labelled(label: String, content: @Composable () -> Unit) = Column(Modifier, Arrangement.spacedBy(4.dp)) {
    Caption(label)
    content()
}

@Composable
private fun Options(options: List<Control>) {
    EvenRows(0.dp, Modifier.card(Rounded, Ink.CHIP.colour).selectableGroup()) {
        for (option in options) {
            // The chosen one is ringed, not bold, since a wider label could make the options wrap anew.
            val chosen = Modifier.background(Ink.SUN.colour).border(1.5.dp, Ink.AMBER.colour, Rounded)
            val face = Modifier.clip(Rounded).then(if (option.selected) chosen else Modifier)
            Box(face.sends(option, Role.RadioButton), Alignment.Center) {
                Text(
                    option.label,
                    Modifier.padding(4.dp),
                    (if (option.selected) Ink.ON_SUN else Ink.BODY).colour,
                    textAlign = TextAlign.Center,
                    style = typography.labelLarge.copy(fontWeight = FontWeight.Medium),
                )
            }
        }
    }
}

@Composable
private fun Dropdown(label: String, options: List<Control>) = Menu(options) { opens ->
    Row(
        Modifier.card(Rounded, Ink.CHIP.colour).then(opens).padding(Margin, 4.dp),
        Arrangement.spacedBy(Gap),
        Alignment.CenterVertically,
    ) {
        Caption(label)
        val chosen = options.find { it.selected }?.label.orEmpty()
        Text(chosen, Modifier.weight(1f), textAlign = TextAlign.End, style = typography.titleMedium)
        Icon(Pictogram.EXPAND, Modifier.size(18.dp))
    }
}

@Composable
private fun Setting(setting: Block.Setting) {
    val model = LocalModel.current
    val control = setting.control
    val toggles = Modifier.toggleable(control.selected, control.enabled, Role.Switch) { model.send(control.action) }
    Row(toggles.padding(Margin, 9.dp), Arrangement.spacedBy(12.dp), Alignment.CenterVertically) {
        Column(Modifier.weight(1f).alpha(if (control.enabled) 1f else 0.6f)) {
            Text(control.label, style = typography.titleMedium)
            Caption(setting.detail)
        }
        Switch(control.selected, onCheckedChange = null, enabled = control.enabled)
    }
}

@Composable
private fun Statistic(fact: Fact) {
    Column(Modifier.semantics(mergeDescendants = true) {}, horizontalAlignment = Alignment.CenterHorizontally) {
        Text(fact.value, style = typography.headlineSmall)
        Caption(fact.label, align = TextAlign.Center)
    }
}

@Composable
private fun Illustration(block: Block.Illustration) {
    Column(Modifier.fillMaxWidth(), Arrangement.spacedBy(Gap), Alignment.CenterHorizontally) {
        rememberDrawing(block.picture)?.let { Picture(it, Modifier.width(48.dp * it.bounds.width)) }
        Caption(block.caption, align = TextAlign.Center)
    }
}

package app.calcudoku

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.DropdownMenu
import androidx.compose.material3.DropdownMenuItem
import androidx.compose.material3.MenuDefaults
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.Emphasis
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_engine.Ink

/** The least width and height of anything that is tapped. */
val Touchable = 48.dp
val Gap = 8.dp
val Rounded = RoundedCornerShape(14.dp)

@Composable
fun Modifier.card(shape: Shape = Rounded, colour: Color = Ink.CARD.colour) =
    clip(shape).background(colour).border(1.dp, Ink.OUTLINE.colour, shape)

@Composable
fun Modifier.sends(control: Control, role: Role = Role.Button): Modifier {
    val game = LocalGame.current
    return sizeIn(Touchable, Touchable)
        .clickable(control.enabled, role = role) { game.send(control.action) }
        .semantics { if (control.selected || role == Role.RadioButton) selected = control.selected }
        .faded(!control.enabled)
}

fun Modifier.faded(faded: Boolean) = alpha(if (faded) 0.38f else 1f)

fun Game.accessibilityAction(label: String, action: Action) =
    CustomAccessibilityAction(label) { true.also { send(action) } }

/** Read out in place of whatever is inside. */
fun Modifier.spoken(text: String) = clearAndSetSemantics { contentDescription = text }

/** It grows with its label, unless that is [fitted]. */
@Composable
fun PillButton(control: Control, modifier: Modifier = Modifier, fitted: Boolean = false) {
    val (fill, ink) = when {
        control.selected -> Ink.CHOSEN to Ink.ON_CHOSEN
        control.emphasis == Emphasis.PRIMARY -> Ink.ACCENT to Ink.ON_ACCENT
        control.emphasis == Emphasis.DESTRUCTIVE -> Ink.PAGE to Ink.BAD
        else -> Ink.PAGE to Ink.ACCENT
    }
    val shape = RoundedCornerShape(Touchable / 2)
    Row(
        modifier.clip(shape).sends(control).card(shape, fill.colour)
            .padding(horizontal = if (fitted) 8.dp else 14.dp, vertical = 6.dp),
        Arrangement.spacedBy(Gap, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        control.pictogram?.let { Sign(it, Modifier.size(20.dp), ink.colour) }
        val style = type.labelLarge.copy(textAlign = TextAlign.Center)
        if (fitted) {
            FittedText(control.label, style, ink.colour, lines = if (' ' in control.label) 2 else 1)
        } else {
            Text(control.label, color = ink.colour, style = style)
        }
    }
}

@Composable
fun PillButtons(controls: List<Control>) = EvenRows(Gap) { controls.forEach { PillButton(it) } }

/** One that has no pictogram closes something. */
@Composable
fun SignButton(control: Control, modifier: Modifier = Modifier) {
    Box(modifier.clip(CircleShape).sends(control).spoken(control.label), Alignment.Center) {
        control.pictogram?.let { Sign(it) } ?: CloseSign()
    }
}

/** A pictogram over its label: a tool or a tab. */
@Composable
fun LabelledSign(
    control: Control,
    role: Role,
    modifier: Modifier = Modifier,
    showsLabel: Boolean = true,
    labelLines: Int = 1,
) {
    val isLabelled = showsLabel || control.pictogram == null
    val button = modifier.clip(RoundedCornerShape(Gap)).sends(control, role)
    Column(if (isLabelled) button else button.spoken(control.label), Arrangement.Center, Alignment.CenterHorizontally) {
        control.pictogram?.let {
            val pill = if (control.selected) Modifier.background(Ink.CHOSEN.colour, CircleShape) else Modifier
            val sign = pill.padding(if (isLabelled) 12.dp else 4.dp, if (labelLines > 1) 0.dp else 3.dp)
            Sign(it, sign, (if (control.selected) Ink.ON_CHOSEN else Ink.ACCENT).colour)
        }
        val style = (
            if (control.pictogram ==
                null
            ) {
                type.labelLarge
            } else {
                type.bodySmall
            }
            ).copy(textAlign = TextAlign.Center)
        val colour = (if (control.selected) Ink.BODY else Ink.MUTED).colour
        if (isLabelled) FittedText(control.label, style, colour, Modifier.padding(2.dp, 0.dp, 2.dp, 1.dp), labelLines)
    }
}

/** Opens [options] under [button], which is given the modifier that makes it tappable. */
@Composable
fun Menu(options: List<Control>, button: @Composable (Modifier) -> Unit) {
    val game = LocalGame.current
    var open by remember { mutableStateOf(false) }
    Box {
        button(Modifier.sizeIn(Touchable, Touchable).clickable(role = Role.DropdownList) { open = true })
        DropdownMenu(open, { open = false }, shape = Rounded, border = BorderStroke(1.dp, Ink.OUTLINE.colour)) {
            for (option in options) {
                val ink = if (option.emphasis == Emphasis.DESTRUCTIVE) Ink.BAD else Ink.BODY
                DropdownMenuItem(
                    text = { Text(option.label, style = type.bodyLarge) },
                    onClick = {
                        open = false
                        game.send(option.action)
                    },
                    modifier = Modifier.semantics { if (option.selected) selected = true },
                    trailingIcon = { if (option.selected) Sign(Pictogram.CHECK, colour = Ink.ACCENT.colour) },
                    enabled = option.enabled,
                    colors = MenuDefaults.itemColors(textColor = ink.colour),
                )
            }
        }
    }
}

/** How many to put in a row so that the rows are as even as can be, when at most [fitting] fit. */
fun evenColumns(count: Int, fitting: Int) = rowsOf(count, rowsOf(count, fitting))

fun rowsOf(count: Int, columns: Int) = (count + columns.coerceAtLeast(1) - 1) / columns.coerceAtLeast(1)

/** Fills the width with children of equal width, in more rows than one if the widest needs that. */
@Composable
fun EvenRows(gap: Dp, modifier: Modifier = Modifier, content: @Composable () -> Unit) {
    Layout(content, modifier) { children, constraints ->
        val space = gap.roundToPx()
        val width = constraints.maxWidth + space
        val widest = children.maxOfOrNull { it.maxIntrinsicWidth(Constraints.Infinity) } ?: 1
        val columns = evenColumns(children.size, width / (widest + space)).coerceAtLeast(1)
        val rows = children.chunked(columns) { row ->
            val each = width / row.size - space
            val height = row.maxOf { it.minIntrinsicHeight(each) }
            row.map { it.measure(Constraints.fixed(each, height)) }
        }
        layout(constraints.maxWidth, (rows.sumOf { it.first().height + space } - space).coerceAtLeast(0)) {
            var y = 0
            for (row in rows) {
                row.forEachIndexed { index, child -> child.placeRelative(index * (child.width + space), y) }
                y += row.first().height + space
            }
        }
    }
}

/** Scrolls, with a bar at the side whenever some of it is hidden. */
@Composable
fun Modifier.scrolling(): Modifier {
    val state = rememberScrollState()
    val colour = Ink.MUTED.colour
    return drawBehind {
        if (!state.canScrollForward && !state.canScrollBackward) return@drawBehind
        val share = size.height / (size.height + state.maxValue)
        val bar = Size(3.dp.toPx(), size.height * share)
        drawRoundRect(colour, Offset(size.width + bar.width, state.value * share), bar, CornerRadius(bar.width))
    }.verticalScroll(state)
}

/** A control for a button that Rust describes in some other form. */
fun buttonControl(label: String, action: Action, enabled: Boolean, emphasis: Emphasis = Emphasis.PLAIN) =
    Control(label, pictogram = null, action, enabled, selected = false, emphasis, isPaste = false)

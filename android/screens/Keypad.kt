package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.combinedClickable
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.interaction.collectIsPressedAsState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxScope
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.ripple
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.Coverage
import uniffi.calcudoku_core.KeyStyle
import uniffi.calcudoku_core.KeypadKey
import uniffi.calcudoku_core.ScreenLayout
import uniffi.calcudoku_engine.Frame
import uniffi.calcudoku_engine.Ink

/** Each key and tool takes the taps in its whole frame, and is drawn a little smaller. */
@Composable
fun Keypad(keys: List<KeypadKey>, modes: List<Control>, tools: List<Control>, layout: ScreenLayout) {
    for ((key, frame) in keys.zip(layout.keys)) NumberKey(key, frame)
    if (layout.modes.isNotEmpty()) ModeSwitch(modes, layout.modes)
    for ((tool, frame) in tools.zip(layout.tools)) {
        ToolButton(tool, Modifier.at(frame), showsLabel = minOf(frame.width, frame.height) >= 44)
    }
}

/** Numbers as the tray writes them. */
fun numerals(size: Int, weight: FontWeight = FontWeight.Bold) =
    TextStyle(fontFamily = Fonts.numerals, fontSize = size.sp, fontWeight = weight)

@Composable
private fun NumberKey(key: KeypadKey, frame: Frame) {
    val model = LocalModel.current
    val hold = key.hold
    val touches = remember { MutableInteractionSource() }
    val isPressed by touches.collectIsPressedAsState()
    val (face, ink) = when {
        key.selected -> Ink.SUN to Ink.ON_SUN
        key.inSelection == Coverage.ALL -> Ink.ACCENT_FILL to Ink.ACCENT
        key.dimmed -> Ink.CHIP to Ink.MUTED
        key.style == KeyStyle.Note -> Ink.KEY to Ink.NOTE
        key.style == KeyStyle.Corner -> Ink.KEY to Ink.CORNER
        else -> Ink.KEY to Ink.ENTERED
    }
    // A key stands on its edge, and sinks when it is pressed or has nothing left to place.
    val sunk = if (isPressed || key.dimmed) KeyRise else 0.dp
    Box(
        Modifier.at(frame).testTag("key").clip(KeyShape).combinedClickable(
            touches,
            ripple(),
            role = Role.Button,
            onLongClickLabel = hold?.label,
            onLongClick = if (hold == null) null else ({ model.send(hold.action) }),
            // Rust decides what vibrates, as the player can turn that off.
            hapticFeedbackEnabled = false,
            onClick = { model.send(key.press) },
        ).semantics { if (key.selected) selected = true }.spoken(key.spoken)
            .padding(2.5.dp).padding(top = sunk).background(Ink.KEY_EDGE.colour, KeyShape)
            .padding(bottom = KeyRise - sunk).background(face.colour, KeyShape).edged(KeyShape),
        Alignment.Center,
    ) {
        KeyFace(key, isLarge = minOf(frame.width, frame.height) >= 56, ink.colour)
        CoverageDot(key.inSelection, ink.colour)
    }
}

@Composable
private fun BoxScope.KeyFace(key: KeypadKey, isLarge: Boolean, colour: Color) = when (val style = key.style) {
    null -> FittedText(key.label, numerals(if (isLarge) 30 else 25), colour)

    KeyStyle.Note -> FittedText(key.label, numerals(if (isLarge) 20 else 17, FontWeight.Normal), colour)

    KeyStyle.Corner -> {
        val corner = Modifier.align(Alignment.TopEnd).padding(horizontal = 7.dp, vertical = 2.dp)
        FittedText(key.label, numerals(if (isLarge) 20 else 17), colour, corner)
    }

    is KeyStyle.Colour -> Picture(style.swatch, Modifier.padding(6.dp).sizeIn(maxWidth = 44.dp, maxHeight = 44.dp))
}

/** A dot if all the selected squares have the key's mark or colour, and a ring if some do. */
@Composable
private fun BoxScope.CoverageDot(coverage: Coverage?, colour: Color) {
    val dot = Modifier.align(Alignment.TopStart).padding(5.dp).size(7.dp)
    when (coverage) {
        Coverage.ALL -> Spacer(dot.background(colour, CircleShape))
        Coverage.PARTLY -> Spacer(dot.border(1.dp, colour, CircleShape))
        Coverage.ABSENT, null -> Unit
    }
}

/** One track, on which the place that is chosen is yellow and bold. */
@Composable
private fun ModeSwitch(modes: List<Control>, frames: List<Frame>) {
    val first = frames.first()
    val last = frames.last()
    val track = first.copy(width = last.x + last.width - first.x, height = last.y + last.height - first.y)
    Spacer(Modifier.at(track).padding(2.5.dp).card(KeyShape, Ink.CHIP.colour))
    for ((mode, frame) in modes.zip(frames)) {
        val knob = if (mode.selected) Modifier.background(Ink.SUN.colour, KeyShape) else Modifier
        val place = Modifier.at(frame).clip(KeyShape).sends(mode, Role.RadioButton).padding(2.5.dp).then(knob)
        Box(place.padding(horizontal = if (frame.width < 44) 0.dp else 2.dp), Alignment.Center) {
            val style = typography.bodySmall.copy(fontWeight = if (mode.selected) FontWeight.Bold else null)
            FittedText(mode.label, style, (if (mode.selected) Ink.ON_SUN else Ink.BODY).colour)
        }
    }
}

/** A pictogram over its label. */
@Composable
fun ToolButton(control: Control, modifier: Modifier, showsLabel: Boolean = true, labelLines: Int = 1) {
    val button = modifier.clip(KeyShape).sends(control)
    val lit = if (control.selected) Modifier.background(Ink.SUN.colour, KeyShape) else Modifier
    Column(
        (if (showsLabel) button else button.spoken(control.label)).padding(2.dp).then(lit),
        Arrangement.Center,
        Alignment.CenterHorizontally,
    ) {
        val iconInk = if (control.selected) Ink.ON_SUN else Ink.ACCENT
        control.pictogram?.let { Icon(it, Modifier.size(22.dp), iconInk.colour) }
        if (showsLabel) {
            val style = typography.bodySmall.copy(textAlign = TextAlign.Center)
            val ink = if (control.selected) Ink.ON_SUN else Ink.MUTED
            val lines = if (' ' in control.label) labelLines else 1
            FittedText(control.label, style, ink.colour, Modifier.padding(horizontal = 1.dp), lines)
        }
    }
}

private val KeyShape = RoundedCornerShape(12.dp)
private val KeyRise = 3.dp

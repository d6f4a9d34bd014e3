package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.combinedClickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxScope
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontStyle
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.Coverage
import uniffi.calcudoku_core.KeyStyle
import uniffi.calcudoku_core.KeypadKey
import uniffi.calcudoku_core.ScreenLayout
import uniffi.calcudoku_engine.Ink

/** Each key and tool takes the taps in its whole frame, and is drawn a little smaller. */
@Composable
fun Keypad(tools: List<Control>, keys: List<KeypadKey>, layout: ScreenLayout) {
    for ((key, frame) in keys.zip(layout.keys)) NumberKey(key, isLarge = frame.height >= 70, Modifier.at(frame))
    for ((tool, frame) in tools.zip(layout.tools)) {
        LabelledIcon(tool, Role.Button, Modifier.at(frame), showsLabel = minOf(frame.width, frame.height) >= 44)
    }
}

@Composable
private fun NumberKey(key: KeypadKey, isLarge: Boolean, modifier: Modifier) {
    val model = LocalModel.current
    val hold = key.hold
    val (fill, ink) = when {
        key.selected || key.inSelection == Coverage.ALL -> Ink.CHOSEN to Ink.ON_CHOSEN
        key.dimmed -> Ink.PAGE to Ink.MUTED
        key.style == KeyStyle.Note -> Ink.PAGE to Ink.BODY
        else -> Ink.CARD to Ink.BODY
    }
    Box(
        modifier.testTag("key").clip(Rounded).combinedClickable(
            role = Role.Button,
            onLongClickLabel = hold?.label,
            onLongClick = if (hold == null) null else ({ model.send(hold.action) }),
            // Rust decides what vibrates, as the player can turn that off.
            hapticFeedbackEnabled = false,
            onClick = { model.send(key.press) },
        ).semantics { if (key.selected) selected = true }.spoken(key.spoken)
            .padding(2.dp).card(KeyShape, fill.colour),
        Alignment.Center,
    ) {
        KeyFace(key, isLarge, ink.colour)
        key.left?.let { RemainingCount(it) }
        CoverageDot(key.inSelection, ink.colour)
    }
}

@Composable
private fun KeyFace(key: KeypadKey, isLarge: Boolean, colour: Color) = when (val style = key.style) {
    null -> {
        val numberStyle = if (isLarge) typography.headlineLarge else typography.headlineSmall
        FittedText(key.label, numberStyle, colour, Modifier.padding(vertical = 4.dp))
    }

    KeyStyle.Note -> {
        val noteStyle = if (isLarge) typography.headlineSmall else typography.bodyLarge
        FittedText(key.label, noteStyle.copy(fontStyle = FontStyle.Italic), colour)
    }

    is KeyStyle.Colour -> Picture(style.swatch, Modifier.padding(7.dp).sizeIn(maxWidth = 44.dp, maxHeight = 44.dp))
}

/** The count ignores the system's text size, since large text would run into the key's own number. */
@Composable
private fun BoxScope.RemainingCount(count: Int) {
    val size = with(LocalDensity.current) { 10.dp.toSp() }
    val corner = Modifier.align(Alignment.BottomEnd).padding(4.dp, 2.dp)
    Text("$count", corner, Ink.MUTED.colour, fontSize = size, lineHeight = size)
}

/** A dot if all the selected squares have the key's note or colour, and a ring if some do. */
@Composable
private fun BoxScope.CoverageDot(coverage: Coverage?, colour: Color) {
    val dot = Modifier.align(Alignment.TopStart).padding(4.dp).size(7.dp)
    when (coverage) {
        Coverage.ALL -> Spacer(dot.background(colour, CircleShape))
        Coverage.PARTLY -> Spacer(dot.border(1.dp, colour, CircleShape))
        Coverage.ABSENT, null -> Unit
    }
}

private val KeyShape = RoundedCornerShape(11.dp)

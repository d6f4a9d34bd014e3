package app.calcudoku

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_engine.Ink

/** The least width and height of anything that is tapped. */
val TouchSize = 48.dp
val Gap = 8.dp

/** Between a card's edge and what it holds. */
val Margin = 14.dp

/** The shape of buttons, fields and menus. */
val Rounded = RoundedCornerShape(16.dp)
val CardShape = RoundedCornerShape(20.dp)

/** Only where cards have the page's own colour, as in high contrast, do cards and buttons need an edge. */
@Composable
fun Modifier.edged(shape: Shape) =
    if (Ink.CARD.colour == Ink.PAGE.colour) border(1.dp, Ink.OUTLINE.colour, shape) else this

@Composable
fun Modifier.card(shape: Shape = CardShape, colour: Color = Ink.CARD.colour) =
    clip(shape).background(colour).edged(shape)

/** Scrolls, with a bar at the side whenever some of it is hidden. */
@Composable
fun Modifier.scrolling(state: ScrollState = rememberScrollState()): Modifier {
    val colour = Ink.MUTED.colour
    return drawBehind {
        if (!state.canScrollForward && !state.canScrollBackward) return@drawBehind
        val share = size.height / (size.height + state.maxValue)
        val bar = Size(3.dp.toPx(), size.height * share)
        drawRoundRect(colour, Offset(size.width + bar.width, state.value * share), bar, CornerRadius(bar.width))
    }.verticalScroll(state)
}

@Composable
fun Heading(text: String, style: TextStyle, modifier: Modifier = Modifier) =
    Text(text, modifier.semantics { heading() }, style = style)

@Composable
fun Caption(text: String, modifier: Modifier = Modifier, align: TextAlign? = null) {
    if (text.isNotEmpty()) Text(text, modifier, Ink.MUTED.colour, textAlign = align, style = typography.bodyMedium)
}

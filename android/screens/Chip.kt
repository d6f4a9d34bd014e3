package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_engine.Ink

val ChipShape = RoundedCornerShape(9.dp)

/** Between a chip's edge and its numbers, on each side. */
val ChipPadding = 5.dp

fun chipStyle(struck: Boolean) = numerals(16, if (struck) FontWeight.Normal else FontWeight.Bold)
    .copy(textDecoration = if (struck) TextDecoration.LineThrough else null)

/** The face of one combination, on the workbench or in a reason. */
@Composable
fun Chip(label: String, struck: Boolean, modifier: Modifier = Modifier) {
    val (fill, ink) = if (struck) Ink.CHIP to Ink.MUTED else Ink.ACCENT_FILL to Ink.ACCENT
    Box(modifier.background(fill.colour, ChipShape).edged(ChipShape).padding(ChipPadding, 2.dp), Alignment.Center) {
        FittedText(label, chipStyle(struck), ink.colour)
    }
}

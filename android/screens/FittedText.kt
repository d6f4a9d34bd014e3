package app.calcudoku

import androidx.compose.foundation.text.BasicText
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em

/** Text that shrinks to fit, for places whose size must not change. */
@Composable
fun FittedText(text: String, style: TextStyle, colour: Color, modifier: Modifier = Modifier, lines: Int = 1) =
    FittedText(AnnotatedString(text), style, colour, modifier, lines)

@Composable
fun FittedText(text: AnnotatedString, style: TextStyle, colour: Color, modifier: Modifier = Modifier, lines: Int = 1) {
    BasicText(
        text,
        modifier,
        style.copy(color = colour, lineHeight = 1.2.em),
        maxLines = lines,
        autoSize = ShrinkToFit(style.fontSize),
    )
}

/** Most texts fit at [usual] or a step under it. Compose's own search would lay each out about six times. */
private data class ShrinkToFit(val usual: TextUnit) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(constraints: Constraints, text: AnnotatedString): TextUnit {
        val least = 8.dp.toSp()
        val sizes = generateSequence(usual) { it * 0.92f }.takeWhile { it > least }
        return sizes.firstOrNull { !performLayout(constraints, text, it).hasVisualOverflow } ?: least
    }
}

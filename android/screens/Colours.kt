package app.calcudoku

import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.sp
import uniffi.calcudoku_core.Tone
import uniffi.calcudoku_engine.Ink
import uniffi.calcudoku_engine.Palette

val LocalPalette = staticCompositionLocalOf<Palette> { error("No palette") }

operator fun Palette.get(ink: Ink) = Color(colours.getValue(ink))

val Ink.colour: Color
    @Composable get() = LocalPalette.current[this]

val Tone.colour: Color
    @Composable get() = when (this) {
        Tone.NORMAL -> Ink.BODY
        Tone.QUIET -> Ink.MUTED
        Tone.GOOD -> Ink.GOOD
        Tone.BAD -> Ink.BAD
    }.colour

val typography: Typography
    @Composable get() = MaterialTheme.typography

/** Gives Material's components the palette's colours. */
@Composable
fun Themed(palette: Palette, content: @Composable () -> Unit) {
    val scheme = (if (palette.dark) darkColorScheme() else lightColorScheme()).copy(
        primary = palette[Ink.ACCENT],
        onPrimary = palette[Ink.ON_ACCENT],
        background = palette[Ink.PAGE],
        onBackground = palette[Ink.BODY],
        surface = palette[Ink.CARD],
        onSurface = palette[Ink.BODY],
        onSurfaceVariant = palette[Ink.MUTED],
        surfaceContainer = palette[Ink.CARD],
        surfaceContainerHigh = palette[Ink.CARD],
        surfaceContainerHighest = palette[Ink.PAGE],
        outline = palette[Ink.MUTED],
        outlineVariant = palette[Ink.OUTLINE],
        error = palette[Ink.BAD],
    )
    MaterialTheme(scheme, typography = tightTypography) {
        CompositionLocalProvider(
            LocalPalette provides palette,
            LocalContentColor provides palette[Ink.BODY],
            content = content,
        )
    }
}

/** Material spaces its letters widely, which costs a narrow screen whole lines. */
private val tightTypography = Typography().run {
    fun TextStyle.tight(weight: FontWeight? = fontWeight) = copy(letterSpacing = 0.sp, fontWeight = weight)
    copy(
        headlineMedium = headlineMedium.tight(FontWeight.Bold),
        headlineSmall = headlineSmall.tight(),
        titleLarge = titleLarge.tight(FontWeight.Bold),
        titleMedium = titleMedium.tight(FontWeight.Bold),
        bodyLarge = bodyLarge.tight().copy(lineHeight = 22.sp),
        bodyMedium = bodyMedium.tight(),
        bodySmall = bodySmall.tight(),
        labelLarge = labelLarge.tight().copy(fontSize = 15.sp),
    )
}

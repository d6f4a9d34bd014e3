package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.HeroView
import uniffi.calcudoku_engine.Ink

/** A tray to play, on walnut. Its words shrink to fit, so that nothing under it moves when they change. */
@Composable
fun Hero(hero: HeroView) = BoxWithConstraints(Modifier.background(Ink.WALNUT.colour)) {
    val model = LocalModel.current
    val size = LocalPageSize.current
    val plays = Modifier.pointerInput(hero.control) { detectTapGestures { model.send(hero.control.action) } }
    if (size == PageSize.TABLET) {
        Column(Modifier.padding(20.dp), Arrangement.spacedBy(16.dp), Alignment.CenterHorizontally) {
            SquarePicture(hero.picture, plays.widthIn(max = 260.dp))
            WordsAndButtons(hero)
        }
    } else {
        val side = minOf(112.dp * size.scale, maxWidth * 0.38f, maxWidth - 196.dp).coerceAtLeast(TouchSize)
        Row(Modifier.padding(10.dp), Arrangement.spacedBy(12.dp), Alignment.CenterVertically) {
            SquarePicture(hero.picture, plays.size(side))
            WordsAndButtons(hero)
        }
    }
}

@Composable
private fun WordsAndButtons(hero: HeroView) = Column {
    val titleHeight = with(LocalDensity.current) { typography.titleLarge.fontSize.toDp() * 1.25f }
    val detailHeight = with(LocalDensity.current) { typography.bodyMedium.fontSize.toDp() * 2.4f }
    Column(Modifier.height(titleHeight + detailHeight).semantics(mergeDescendants = true) {}) {
        FittedText(hero.title, typography.titleLarge, Ink.ON_WALNUT.colour, Modifier.height(titleHeight))
        FittedText(hero.detail, typography.bodyMedium, Ink.ON_WALNUT_MUTED.colour, lines = 3)
    }
    Row(Modifier.padding(top = 5.dp * LocalPageSize.current.scale), Arrangement.spacedBy(6.dp)) {
        HeroButton(hero.control, Ink.SUN.colour, Modifier.weight(1f)) {
            FittedText(hero.control.label, typography.labelLarge, Ink.ON_SUN.colour)
        }
        hero.more?.let { MoreButton(it, hero.moreText) }
    }
}

@Composable
private fun MoreButton(control: Control, text: String) {
    val ink = Ink.ON_WALNUT.colour
    HeroButton(control, ink.copy(alpha = 0.14f)) {
        Box(Modifier.spoken(control.label)) {
            val pictogram = control.pictogram
            when {
                text.isNotEmpty() -> FittedText(text, typography.labelLarge, ink, Modifier.widthIn(max = TouchSize))
                pictogram != null -> Icon(pictogram, colour = ink)
                else -> CompositionLocalProvider(LocalContentColor provides ink) { CloseIcon() }
            }
        }
    }
}

@Composable
private fun HeroButton(control: Control, fill: Color, modifier: Modifier = Modifier, face: @Composable () -> Unit) {
    val button = modifier.height(TouchSize).clip(Rounded).background(fill).sends(control)
    Box(button.padding(horizontal = Gap), Alignment.Center) { face() }
}

package app.calcudoku

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Badge
import uniffi.calcudoku_core.CardLayout
import uniffi.calcudoku_core.ResultView
import uniffi.calcudoku_engine.Ink

/** The result arrives once the finale on the tray is over, and a tap brings it sooner. */
@Composable
fun ResultCard(result: ResultView, card: CardLayout) {
    val model = LocalModel.current
    val arrival by animateFloatAsState(if (model.playsFinale) 0f else 1f, tween(350))
    Box(
        Modifier.fillMaxSize().graphicsLayer {
            alpha = arrival
            translationY = (1 - arrival) * 16.dp.toPx()
        },
    ) {
        Result(result, card)
    }
    if (model.playsFinale) {
        Spacer(
            Modifier.at(card.frame).pointerInput(Unit) {
                detectTapGestures { model.endFinale() }
            },
        )
    }
}

/** The time, and what there is to be glad of, on the page itself. */
@Composable
private fun Result(result: ResultView, card: CardLayout) {
    Box(Modifier.at(card.content).padding(horizontal = 10.dp), Alignment.Center) {
        Column(Modifier.scrolling(), Arrangement.spacedBy(4.dp), Alignment.CenterHorizontally) {
            val size = (0.26f * card.content.height).coerceIn(28f, 64f)
            val style = typography.displayMedium.copy(fontSize = with(LocalDensity.current) { size.dp.toSp() })
            FittedText(result.time, style, Ink.BODY.colour, Modifier.spoken(result.spokenTime))
            if (result.badges.isNotEmpty()) {
                FlowRow(Modifier, Arrangement.spacedBy(Gap, Alignment.CenterHorizontally), Arrangement.spacedBy(4.dp)) {
                    for (badge in result.badges) BadgePill(badge)
                }
            }
            for (line in result.lines) Caption(line, align = TextAlign.Center)
            result.week?.let { Box(Modifier.widthIn(max = 320.dp)) { Week(it) } }
            Caption(result.tomorrow, align = TextAlign.Center)
            result.suggestion?.let { SuggestionRow(it, Modifier) }
        }
    }
    card.buttons?.let { CardButtons(result.icons, result.controls, it, card.stacksButtons) }
}

@Composable
private fun BadgePill(badge: Badge) {
    Row(
        Modifier.background(Ink.SUN.colour, CircleShape).padding(12.dp, 4.dp),
        Arrangement.spacedBy(6.dp),
        Alignment.CenterVertically,
    ) {
        Icon(badge.pictogram, Modifier.size(18.dp), Ink.ON_SUN.colour)
        Text(badge.text, color = Ink.ON_SUN.colour, style = typography.labelLarge.copy(fontWeight = FontWeight.Bold))
    }
}

package app.calcudoku

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.material3.Slider
import androidx.compose.material3.SliderDefaults
import androidx.compose.material3.SliderState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Scrubber
import uniffi.calcudoku_engine.Ink
import kotlin.math.roundToInt

@Composable
fun Replay(scrubber: Scrubber) = Column(horizontalAlignment = Alignment.CenterHorizontally) {
    val model = LocalModel.current
    Picture(scrubber.chart, Modifier.fillMaxWidth())
    // A step for each move lets a screen reader go through them all, but there are too many to draw ticks for.
    val state = remember(scrubber.last) {
        SliderState(0f, (scrubber.last - 1).coerceAtLeast(0), 0f..scrubber.last.toFloat())
    }
    state.value = scrubber.position.toFloat()
    Slider(
        state,
        { model.send(Action.Scrub(it.roundToInt())) },
        Modifier.testTag("scrubber").height(36.dp).semantics {
            contentDescription = scrubber.label
            stateDescription = scrubber.value
        },
        colors = SliderDefaults.colors(
            inactiveTrackColor = Ink.OUTLINE.colour,
            activeTickColor = Color.Transparent,
            inactiveTickColor = Color.Transparent,
        ),
    )
    Caption(scrubber.value)
}

package app.calcudoku

import androidx.compose.foundation.gestures.detectHorizontalDragGestures
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.setProgress
import androidx.compose.ui.semantics.stateDescription
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Scrubber
import uniffi.calcudoku_engine.Ink

@Composable
fun Replay(scrubber: Scrubber) = Column {
    Picture(scrubber.chart, Modifier.fillMaxWidth().testTag("scrubber").slides(scrubber))
    Row(verticalAlignment = Alignment.CenterVertically) {
        IconButton(scrubber.earlier)
        // A screen reader stays on the button that it pressed, so it is told where that led.
        val caption = Modifier.weight(1f).semantics(mergeDescendants = true) { liveRegion = LiveRegionMode.Polite }
        Column(caption, horizontalAlignment = Alignment.CenterHorizontally) {
            FittedText(scrubber.detail, typography.labelLarge, Ink.BODY.colour)
            FittedText(scrubber.value, typography.bodyMedium, Ink.MUTED.colour)
        }
        IconButton(scrubber.later)
    }
}

/** Makes the chart a slider, for a finger and for a screen reader. */
@Composable
private fun Modifier.slides(scrubber: Scrubber): Modifier {
    val model = LocalModel.current
    return pointerInput(model) { detectTapGestures { model.send(Action.Scrub(it.x / size.width)) } }
        .pointerInput(model) {
            detectHorizontalDragGestures { finger, _ -> model.send(Action.Scrub(finger.position.x / size.width)) }
        }
        .semantics {
            contentDescription = scrubber.label
            stateDescription = scrubber.value
            progressBarRangeInfo = ProgressBarRangeInfo(scrubber.place, 0f..1f)
            setProgress { place ->
                model.send(Action.Scrub(place))
                true
            }
        }
}

package app.calcudoku

import androidx.compose.foundation.clickable
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.BoardScreenView
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.Inset
import uniffi.calcudoku_core.LayoutSpace
import uniffi.calcudoku_core.Notice
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_core.Suggestion
import uniffi.calcudoku_engine.Frame
import uniffi.calcudoku_engine.Ink

@Composable
fun BoardScreen(screen: BoardScreenView, back: Control?) = BoxWithConstraints(Modifier.fillMaxSize()) {
    val model = LocalModel.current
    val space = LayoutSpace(maxWidth.value, maxHeight.value, LocalDensity.current.fontScale, hasHeader = true)
    val layout = remember(screen.needs, space) { model.layout(screen.needs, space) } ?: return@BoxWithConstraints

    LimitedTextSize {
        Header(screen.title, screen.subtitle, back, Modifier.at(layout.header)) { HeaderButtons(screen) }
    }
    Board(screen.board, Modifier.at(layout.board))
    if (screen.sheet.isNotEmpty()) {
        Box(Modifier.at(layout.cover)) { Blocks(screen.sheet, Modifier.card().padding(end = 6.dp).scrolling()) }
        return@BoxWithConstraints
    }
    BoardPanel(screen, layout.panel)
    LimitedTextSize { Keypad(screen.tools, screen.keys, layout) }
    val notice = screen.notice
    if (notice != null && notice.coversKeys) {
        Box(Modifier.at(layout.cover)) {
            NoticeCard(notice, isNarrow = layout.cover.width < 240, Modifier.fillMaxWidth())
        }
    }
}

private val Notice.coversKeys get() = dismiss != null && expand == null

/** The strip between the board and the keys: a notice, a suggestion or the workbench, and the insets beside it. */
@Composable
private fun BoardPanel(screen: BoardScreenView, frame: Frame) {
    val notice = screen.notice
    val suggestion = screen.suggestion
    val workbench = screen.workbench
    Row(Modifier.at(frame), Arrangement.spacedBy(4.dp, Alignment.CenterHorizontally)) {
        val rest = Modifier.weight(1f)
        when {
            notice != null -> if (notice.coversKeys) Spacer(rest) else NoticeCard(notice, isNarrow = false, rest)
            suggestion != null -> SuggestionCard(suggestion, rest)
            workbench != null -> Workbench(workbench, isOn = screen.needs.workbench, rest)
        }
        val insetHeight = minOf(110.dp, frame.width.dp / 4)
        for (inset in screen.insets) InsetPicture(inset, Modifier.heightIn(max = insetHeight))
    }
}

/** As in the system's own bars, text in [content] grows only a little, since its room does not grow. */
@Composable
private fun LimitedTextSize(content: @Composable () -> Unit) {
    val density = LocalDensity.current.run { Density(density, minOf(fontScale, 1.3f)) }
    CompositionLocalProvider(LocalDensity provides density, content = content)
}

fun Modifier.at(place: Frame) = absoluteOffset(place.x.dp, place.y.dp).size(place.width.dp, place.height.dp)

@Composable
private fun Header(
    title: String,
    subtitle: String,
    back: Control?,
    modifier: Modifier,
    buttons: @Composable () -> Unit,
) {
    Row(modifier, verticalAlignment = Alignment.CenterVertically) {
        back?.let { IconButton(it) }
        Column(Modifier.weight(1f).semantics(mergeDescendants = true) { heading() }) {
            // A size such as 9 × 9 wraps as one word.
            val name = title.replace(" × ", "\u00A0×\u00A0")
            FittedText(name, typography.titleMedium, Ink.BODY.colour, Modifier.weight(3f, fill = false), lines = 2)
            if (subtitle.isNotEmpty()) {
                val lowerPart = Modifier.weight(2f, fill = false)
                FittedText(subtitle, typography.bodySmall, Ink.MUTED.colour, lowerPart, lines = 2)
            }
        }
        buttons()
    }
}

@Composable
private fun HeaderButtons(screen: BoardScreenView) {
    Clock(screen.pause)
    for (shortcut in screen.shortcuts) IconButton(shortcut)
    if (screen.menu.isNotEmpty()) {
        Menu(screen.menu) { opens ->
            Box(Modifier.clip(CircleShape).then(opens).spoken(screen.more.label), Alignment.Center) {
                Icon(Pictogram.MORE)
            }
        }
    }
}

/** A screen reader is given only the pause button, or it would read out every tick. */
@Composable
private fun Clock(pause: Control?) {
    val time = LocalModel.current.clock
    if (time == null) {
        if (pause != null) IconButton(pause)
        return
    }
    val button = if (pause == null) Modifier else Modifier.clip(Rounded).sends(pause).spoken(pause.label)
    Box(button.widthIn(max = 72.dp).padding(horizontal = 4.dp).graphicsLayer(), Alignment.Center) {
        FittedText(time, typography.titleMedium.copy(fontFeatureSettings = "tnum"), Ink.BODY.colour)
    }
}

@Composable
private fun SuggestionCard(suggestion: Suggestion, modifier: Modifier) {
    Row(modifier.heightIn(max = 72.dp).card().padding(start = 12.dp), verticalAlignment = Alignment.CenterVertically) {
        FittedText(
            suggestion.text,
            typography.bodyMedium,
            Ink.BODY.colour,
            Modifier.weight(1f).padding(0.dp, 2.dp, 6.dp, 2.dp),
            lines = 3,
        )
        PillButton(suggestion.accept, Modifier.size(88.dp, TouchSize), fitted = true)
        IconButton(suggestion.decline)
    }
}

@Composable
private fun InsetPicture(inset: Inset, modifier: Modifier) {
    val model = LocalModel.current
    val bounds = inset.drawing.bounds
    val control = inset.control ?: return Picture(inset.drawing, modifier.spoken(inset.spoken))
    val spots by rememberUpdatedState(inset.spots)
    val taps = Modifier.pointerInput(bounds) {
        awaitEachGesture {
            // A touch on a spot is consumed here, before the inset's own button sees it.
            val down = awaitFirstDown(pass = PointerEventPass.Initial)
            val at = bounds.rect.topLeft + down.position * (bounds.width / size.width)
            val spot = spots.find { at in it.frame.rect }
            if (spot != null) {
                down.consume()
                model.send(spot.control.action)
            }
        }
    }
    val button = Modifier.clickable(onClickLabel = control.label, role = Role.Button) { model.send(control.action) }
    val spoken = Modifier.clearAndSetSemantics {
        contentDescription = inset.spoken
        customActions = inset.spots.map { spot -> model.accessibilityAction(spot.control.label, spot.control.action) }
    }
    Picture(inset.drawing, modifier.testTag("inset").then(taps).then(button).then(spoken))
}

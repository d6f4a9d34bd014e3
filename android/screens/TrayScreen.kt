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
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_core.Suggestion
import uniffi.calcudoku_engine.Frame
import uniffi.calcudoku_engine.Ink

@Composable
fun TrayScreen(tray: BoardScreenView, back: Control?) = BoxWithConstraints(Modifier.fillMaxSize()) {
    val game = LocalGame.current
    val space = LayoutSpace(maxWidth.value, maxHeight.value, LocalDensity.current.fontScale, hasHeader = true)
    val layout = remember(tray.needs, space) { game.layout(tray.needs, space) } ?: return@BoxWithConstraints

    BarText { Header(tray.title, tray.subtitle, back, Modifier.at(layout.header)) { HeaderButtons(tray) } }
    Board(tray.board, Modifier.at(layout.board))
    if (tray.sheet.isNotEmpty()) {
        Box(Modifier.at(layout.cover)) { Blocks(tray.sheet, Modifier.card().padding(end = 6.dp).scrolling()) }
        return@BoxWithConstraints
    }
    val notice = tray.notice
    val suggestion = tray.suggestion
    val covers = notice?.dismiss != null && notice.expand == null
    Row(Modifier.at(layout.panel), Arrangement.spacedBy(4.dp, Alignment.CenterHorizontally)) {
        val rest = Modifier.weight(1f)
        when {
            notice == null && suggestion != null -> SuggestionCard(suggestion, rest)
            notice == null -> tray.workbench?.let { Workbench(it, isOn = tray.needs.workbench, rest) }
            covers -> Spacer(rest)
            else -> NoticeCard(notice, isNarrow = false, rest)
        }
        for (inset in tray.insets) {
            InsetPicture(
                inset,
                Modifier.heightIn(max = minOf(110.dp, layout.panel.width.dp / 4)),
            )
        }
    }
    BarText { Keypad(tray.tools, tray.keys, layout) }
    if (notice != null && covers) {
        Box(Modifier.at(layout.cover)) {
            NoticeCard(notice, isNarrow = layout.cover.width < 240, Modifier.fillMaxWidth())
        }
    }
}

/** Like the system's own bars, these stop growing with the text size, since their room does not grow. */
@Composable
private fun BarText(content: @Composable () -> Unit) {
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
        back?.let { SignButton(it) }
        Column(Modifier.weight(1f).semantics(mergeDescendants = true) { heading() }) {
            // A size such as 9 × 9 wraps as one word.
            val name = title.replace(" × ", "\u00A0×\u00A0")
            FittedText(name, type.titleMedium, Ink.BODY.colour, Modifier.weight(3f, fill = false), lines = 2)
            if (subtitle.isNotEmpty()) {
                FittedText(subtitle, type.bodySmall, Ink.MUTED.colour, Modifier.weight(2f, fill = false), lines = 2)
            }
        }
        buttons()
    }
}

@Composable
private fun HeaderButtons(tray: BoardScreenView) {
    Clock(tray.pause)
    for (shortcut in tray.shortcuts) SignButton(shortcut)
    if (tray.menu.isNotEmpty()) {
        Menu(tray.menu) { opens ->
            Box(Modifier.clip(CircleShape).then(opens).spoken(tray.more.label), Alignment.Center) {
                Sign(Pictogram.MORE)
            }
        }
    }
}

/** It is spoken as its button alone, because a screen reader would read out every tick. */
@Composable
private fun Clock(pause: Control?) {
    val time = LocalGame.current.clock ?: return pause?.let { SignButton(it) } ?: Unit
    val button = if (pause == null) Modifier else Modifier.clip(Rounded).sends(pause).spoken(pause.label)
    Box(button.widthIn(max = 72.dp).padding(horizontal = 4.dp).graphicsLayer(), Alignment.Center) {
        FittedText(time, type.titleMedium.copy(fontFeatureSettings = "tnum"), Ink.BODY.colour)
    }
}

@Composable
private fun SuggestionCard(suggestion: Suggestion, modifier: Modifier) {
    Row(modifier.heightIn(max = 72.dp).card().padding(start = 12.dp), verticalAlignment = Alignment.CenterVertically) {
        FittedText(
            suggestion.text,
            type.bodyMedium,
            Ink.BODY.colour,
            Modifier.weight(1f).padding(0.dp, 2.dp, 6.dp, 2.dp),
            lines = 3,
        )
        PillButton(suggestion.accept, Modifier.size(88.dp, Touchable), fitted = true)
        SignButton(suggestion.decline)
    }
}

@Composable
private fun InsetPicture(inset: Inset, modifier: Modifier) {
    val game = LocalGame.current
    val bounds = inset.drawing.bounds
    val control = inset.control ?: return Picture(inset.drawing, modifier.spoken(inset.spoken))
    val spots by rememberUpdatedState(inset.spots)
    val taps = Modifier.pointerInput(bounds) {
        awaitEachGesture {
            // Seen before the button sees it, and taken from the button if it is on a spot.
            val down = awaitFirstDown(pass = PointerEventPass.Initial)
            val at = bounds.rect.topLeft + down.position * (bounds.width / size.width)
            spots.find { at in it.frame.rect }?.let {
                down.consume()
                game.send(it.control.action)
            }
        }
    }
    val button = Modifier.clickable(onClickLabel = control.label, role = Role.Button) { game.send(control.action) }
    val spoken = Modifier.clearAndSetSemantics {
        contentDescription = inset.spoken
        customActions = inset.spots.map { spot -> game.accessibilityAction(spot.control.label, spot.control.action) }
    }
    Picture(inset.drawing, modifier.testTag("inset").then(taps).then(button).then(spoken))
}

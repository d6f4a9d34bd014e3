package app.calcudoku

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.produceState
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Dialog
import kotlinx.coroutines.delay
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.AppView
import uniffi.calcudoku_core.DialogView
import uniffi.calcudoku_core.Screen
import uniffi.calcudoku_engine.Ink

val LocalGame = staticCompositionLocalOf<Game> { error("No game") }

/** Gives [content] the game and its colours. */
@Composable
fun Calcudoku(game: Game, content: @Composable () -> Unit) {
    val theme = game.view.theme
    val systemIsDark = isSystemInDarkTheme()
    Themed(remember(theme, systemIsDark) { game.palette(theme, systemIsDark) }) {
        CompositionLocalProvider(LocalGame provides game) {
            Box(Modifier.fillMaxSize().background(Ink.PAGE.colour)) { content() }
        }
    }
}

/** All that can be shown without a game, which holds every sentence and colour. */
@Composable
fun LaunchFailure(failure: Throwable, modifier: Modifier = Modifier) = Surface(modifier.fillMaxSize()) {
    Text(failure.toString(), Modifier.safeDrawingPadding().padding(16.dp))
}

/** Whatever the game shows now. */
@Composable
fun Screens(modifier: Modifier = Modifier) = BoxWithConstraints(modifier.safeDrawingPadding()) {
    val view = LocalGame.current.view
    val scrollPositions = rememberSaveableStateHolder()
    val tabs = view.tabs.takeIf { view.depth == 0 }.orEmpty()
    val tabsAtSide = maxWidth > maxHeight * 1.3f
    Row {
        if (tabsAtSide) {
            Column(Modifier.fillMaxHeight().selectableGroup(), Arrangement.Center) {
                for (tab in tabs) LabelledSign(tab, Role.Tab, Modifier.size(80.dp, 64.dp))
            }
        }
        Column {
            scrollPositions.SaveableStateProvider(view.screenId) { CurrentScreen(view, Modifier.weight(1f)) }
            if (!tabsAtSide && tabs.isNotEmpty()) {
                HorizontalDivider()
                Row(Modifier.selectableGroup()) {
                    for (tab in tabs) LabelledSign(tab, Role.Tab, Modifier.weight(1f).height(60.dp))
                }
            }
        }
    }
    view.dialog?.let { QuestionDialog(it) }
}

@Composable
private fun CurrentScreen(view: AppView, modifier: Modifier) {
    val arrival = remember { Animatable(0f) }
    LaunchedEffect(Unit) { arrival.animateTo(1f, tween(160)) }
    val screen = view.screen
    val title = when (screen) {
        is Screen.Page -> screen.page.title
        is Screen.Board -> screen.screen.title
    }
    // All screens share one window, so only a pane's title tells TalkBack of a new one.
    Box(modifier.graphicsLayer { alpha = arrival.value }.semantics { paneTitle = title }) {
        when (screen) {
            is Screen.Page -> PageScreen(screen.page, view.back.takeIf { view.depth > 0 })
            is Screen.Board -> TrayScreen(screen.screen, view.back)
        }
    }
}

@Composable
private fun QuestionDialog(question: DialogView) {
    val game = LocalGame.current
    // Most work is over too soon to be worth a dialog.
    val due by produceState(false, question.busy) {
        if (question.busy) delay(333)
        value = true
    }
    if (!due) return
    Dialog(onDismissRequest = { game.send(Action.Dismiss) }) {
        Column(
            Modifier.semantics { paneTitle = question.title }
                .padding(Gap).card(RoundedCornerShape(24.dp)).padding(20.dp).scrolling(),
            Arrangement.spacedBy(16.dp),
        ) {
            Heading(question.title, type.titleLarge)
            if (question.text.isNotEmpty()) Text(question.text, style = type.bodyLarge)
            if (question.busy) CircularProgressIndicator(Modifier.align(Alignment.CenterHorizontally))
            Column(Modifier, Arrangement.spacedBy(Gap)) {
                for (answer in question.answers) PillButton(answer, Modifier.fillMaxWidth())
            }
        }
    }
}

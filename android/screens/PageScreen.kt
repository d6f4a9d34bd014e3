package app.calcudoku

import androidx.compose.animation.animateContentSize
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.PageView
import uniffi.calcudoku_core.Panel
import uniffi.calcudoku_engine.Ink

@Composable
fun PageScreen(page: PageView, back: Control?, modifier: Modifier = Modifier) {
    val column = Modifier.fillMaxWidth().wrapContentWidth().widthIn(max = 640.dp)
    Column(modifier) {
        Row(column.heightIn(min = 60.dp).padding(end = 4.dp), verticalAlignment = Alignment.CenterVertically) {
            if (back == null) Spacer(Modifier.width(16.dp)) else IconButton(back)
            val style = if (back == null) typography.headlineMedium else typography.titleLarge
            FittedText(page.title, style, Ink.BODY.colour, Modifier.weight(1f).semantics { heading() })
            for (shortcut in page.shortcuts) IconButton(shortcut)
        }
        Column(
            Modifier.verticalScroll(rememberScrollState()).then(column).padding(12.dp, 2.dp, 12.dp, 16.dp),
            Arrangement.spacedBy(10.dp),
        ) {
            for (panel in page.panels) key(panel.id) { PanelCard(panel) }
        }
    }
}

/** A card grows and shrinks smoothly as its rows come and go, and so moves the cards below it. */
@Composable
private fun PanelCard(panel: Panel) = Column(Modifier, Arrangement.spacedBy(10.dp)) {
    panel.heading?.let { Heading(it, typography.titleMedium, Modifier.padding(start = 4.dp, top = Gap)) }
    Blocks(panel.items.map { it.block }, Modifier.card().animateContentSize(), panel.items.map { it.id })
}

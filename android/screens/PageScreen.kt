package app.calcudoku

import androidx.compose.animation.animateContentSize
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.ZeroCornerSize
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.PageView
import uniffi.calcudoku_core.Panel
import uniffi.calcudoku_core.PanelBadge
import uniffi.calcudoku_core.PanelPlace
import uniffi.calcudoku_engine.Ink

/** The size of a page's window, with how much larger it draws pictures and gaps than a small phone does. */
enum class PageSize(val scale: Float) { SMALL(1f), TALL(1.3f), TABLET(1.6f) }

val LocalPageSize = compositionLocalOf { PageSize.SMALL }

private val PageMargin = 12.dp

@Composable
fun PageScreen(page: PageView, back: Control?, modifier: Modifier = Modifier) = BoxWithConstraints(modifier) {
    val size = when {
        maxHeight < 660.dp || maxWidth < 380.dp -> PageSize.SMALL
        maxWidth < 720.dp -> PageSize.TALL
        else -> PageSize.TABLET
    }
    val isWide = maxWidth >= 540.dp * LocalDensity.current.fontScale.coerceIn(1f, 1.4f)
    val panels = page.panels.filter { it.place != PanelPlace.SPARE || (isWide && size == PageSize.TABLET) }
    val (first, second) = panels.partition { it.place == PanelPlace.PINNED || it.place == PanelPlace.FIRST }
    val hasTwoColumns = isWide && first.isNotEmpty() && second.isNotEmpty()
    val width = Modifier.fillMaxWidth().wrapContentWidth().widthIn(max = if (hasTwoColumns) 1040.dp else 640.dp)
    CompositionLocalProvider(LocalPageSize provides size) {
        Column(width) {
            Header(page, back)
            Row(Modifier.padding(horizontal = PageMargin), Arrangement.spacedBy(PageMargin)) {
                PanelColumn(if (hasTwoColumns) first else panels, Modifier.weight(1f))
                if (hasTwoColumns) PanelColumn(second, Modifier.weight(1f))
            }
        }
    }
}

@Composable
private fun Header(page: PageView, back: Control?) {
    val height = if (LocalPageSize.current == PageSize.SMALL) TouchSize else 52.dp * LocalPageSize.current.scale
    Row(Modifier.heightIn(min = height).padding(horizontal = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        if (back == null) Spacer(Modifier.width(12.dp)) else IconButton(back)
        val title = buildAnnotatedString {
            append(page.title.removeSuffix(page.accented))
            withStyle(SpanStyle(Ink.AMBER.colour)) { append(page.accented) }
        }
        val style = if (back == null) typography.headlineMedium else typography.headlineSmall
        val place = Modifier.weight(1f).padding(top = Gap, end = Gap, bottom = Gap)
        FittedText(title, style, Ink.BODY.colour, place.semantics { heading() })
        for (shortcut in page.shortcuts) IconButton(shortcut)
    }
}

@Composable
private fun PanelColumn(panels: List<Panel>, modifier: Modifier) {
    val (pinned, scrolled) = panels.partition { it.place == PanelPlace.PINNED }
    // Home only just fits a small phone.
    val gap = if (LocalPageSize.current == PageSize.SMALL) 6.dp else Gap * LocalPageSize.current.scale
    Column(modifier.semantics { isTraversalGroup = true }, Arrangement.spacedBy(gap)) {
        for (panel in pinned) key(panel.id) { PanelCard(panel) }
        Column(
            Modifier.clip(CardShape.copy(bottomStart = ZeroCornerSize, bottomEnd = ZeroCornerSize))
                .verticalScroll(rememberScrollState()).padding(bottom = gap),
            Arrangement.spacedBy(gap),
        ) {
            for (panel in scrolled) key(panel.id) { PanelCard(panel) }
        }
    }
}

/** A card grows and shrinks smoothly as its rows come and go, and so moves the cards below it. */
@Composable
private fun PanelCard(panel: Panel) = Column(Modifier.card().animateContentSize()) {
    val heading = panel.heading
    if (heading != null) PanelHeading(heading, panel)
    Blocks(panel.items.map { it.block }, ids = panel.items.map { it.id }, isUnderHeading = heading != null)
}

@Composable
private fun PanelHeading(title: String, panel: Panel) = Row(
    Modifier.padding(start = Margin, end = if (panel.shortcuts.isEmpty()) Margin else 4.dp),
    verticalAlignment = Alignment.CenterVertically,
) {
    Column(Modifier.weight(1f).padding(top = 12.dp, bottom = Gap)) {
        // One long word shrinks, since it has no place to break.
        val lines = if (' ' in title) 3 else 1
        FittedText(title, typography.titleLarge, Ink.BODY.colour, Modifier.semantics { heading() }, lines)
        Caption(panel.detail)
    }
    panel.badge?.let { HeadingBadge(it) }
    for (shortcut in panel.shortcuts) IconButton(shortcut)
}

@Composable
private fun HeadingBadge(badge: PanelBadge) = Row(
    Modifier.padding(start = 4.dp).spoken(badge.spoken).card(CircleShape, Ink.CHIP.colour)
        .padding(start = Gap, top = 4.dp, end = 10.dp, bottom = 4.dp),
    Arrangement.spacedBy(3.dp),
    Alignment.CenterVertically,
) {
    Icon(badge.pictogram, Modifier.size(18.dp), Ink.AMBER.colour)
    Text(badge.text, color = Ink.AMBER.colour, style = typography.figure)
}

package app.calcudoku

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.DailyTile
import uniffi.calcudoku_core.Pictogram
import uniffi.calcudoku_engine.Ink

/** The day's trays, side by side. Their words shrink to fit, so that nothing under them moves. */
@Composable
fun Dailies(tiles: List<DailyTile>) = Row(Modifier, Arrangement.spacedBy(6.dp)) {
    for (tile in tiles) {
        val button = Modifier.weight(1f).sends(tile.control).spoken(tile.control.label)
        Column(button, horizontalAlignment = Alignment.CenterHorizontally) {
            TrayPicture(tile)
            LimitedTextSize {
                FittedText(tile.title, typography.labelLarge, Ink.BODY.colour)
                FittedText(tile.detail, typography.bodySmall, Ink.MUTED.colour)
            }
        }
    }
}

@Composable
private fun TrayPicture(tile: DailyTile) = Box(contentAlignment = Alignment.BottomEnd) {
    val scale = LocalPageSize.current.scale
    val square = Modifier.size(44.dp * scale * scale)
    val picture = tile.picture
    if (picture == null) Box(square.card(RoundedCornerShape(6.dp), Ink.CHIP.colour)) else SquarePicture(picture, square)
    if (tile.solved) {
        val disc = Modifier.offset(x = 8.dp).size(22.dp * scale).background(Ink.GOOD.colour, CircleShape).padding(4.dp)
        Icon(Pictogram.CHECK, disc, Ink.CARD.colour)
    }
}

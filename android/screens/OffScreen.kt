package app.calcudoku

import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.platform.LocalFontFamilyResolver
import androidx.compose.ui.platform.LocalLocaleList
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Effect
import java.nio.ByteBuffer

/** Gives a way to draw a picture that is to be shared or printed, and to answer with its pixels. */
@Composable
fun rememberOffScreen(): (Effect.Draw) -> Action.Drawn {
    val fonts = LocalFontFamilyResolver.current
    val locales = LocalLocaleList.current
    return remember(fonts, locales) { { effect -> effect.drawnWith(Pen(effect.palette, fonts, locales)) } }
}

private fun Effect.Draw.drawnWith(pen: Pen): Action.Drawn {
    val image = ImageBitmap(width, height)
    CanvasDrawScope().draw(Density(1f), LayoutDirection.Ltr, Canvas(image), Size(width.toFloat(), height.toFloat())) {
        with(pen) { within(drawing.bounds.rect) { draw(drawing.under + drawing.over) } }
    }
    val pixels = ByteBuffer.allocate(4 * width * height)
    val row = IntArray(width)
    for (y in 0 until height) {
        image.readPixels(row, startY = y, height = 1)
        for (argb in row) pixels.putInt(argb.rotateLeft(8))
    }
    return Action.Drawn(id, pixels.array())
}

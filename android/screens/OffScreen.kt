package app.calcudoku

import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Effect
import java.nio.ByteBuffer

/** Draws a picture that is to be shared or printed, and gives Rust its pixels. */
fun Effect.Draw.drawn(fonts: FontFamily.Resolver): Action.Drawn {
    val image = ImageBitmap(width, height)
    val pen = Pen(palette, fonts, LocaleList.current)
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

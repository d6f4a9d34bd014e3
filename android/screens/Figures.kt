package app.calcudoku

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.LocalFontFamilyResolver
import androidx.compose.ui.platform.LocalLocaleList
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextMotion
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.sp
import uniffi.calcudoku_engine.Drawing
import uniffi.calcudoku_engine.Figure
import uniffi.calcudoku_engine.Frame
import uniffi.calcudoku_engine.Ink
import uniffi.calcudoku_engine.Palette
import uniffi.calcudoku_engine.Photo
import java.util.WeakHashMap

/** Draws Rust's figures, in the drawing's own units. */
class Pen(private val palette: Palette, private val measurer: TextMeasurer) {
    private val texts = HashMap<Lettering, TextLayoutResult>()

    /** Each photo is decoded once, and its bitmap is dropped with its drawing. */
    private val bitmaps = WeakHashMap<ByteArray, ImageBitmap>()

    /** Rust leaves room for digits of a usual width, so a wider system font is narrowed. */
    private val narrowing = minOf(1f, 0.6f * EM / laidOut("0", bold = true, Ink.BODY).size.width)

    /** Makes [part] of a drawing fill the canvas's width. */
    fun DrawScope.within(part: Rect, draw: DrawScope.() -> Unit) {
        val scale = size.width / part.width
        withTransform({
            scale(scale, scale, Offset.Zero)
            translate(-part.left, -part.top)
        }, draw)
    }

    fun DrawScope.draw(figures: List<Figure>) = figures.forEach { figure ->
        when (figure) {
            is Figure.Tile -> draw(figure)
            is Figure.Line -> draw(figure)
            is Figure.Glyphs -> draw(figure)
            is Figure.Photo -> draw(figure.photo)
        }
    }

    private fun DrawScope.draw(photo: Photo) {
        val bitmap = bitmaps.getOrPut(photo.rgba) { photo.toImage() }
        withTransform({
            translate(photo.frame.x, photo.frame.y)
            scale(photo.frame.width / bitmap.width, photo.frame.height / bitmap.height, Offset.Zero)
        }) { drawImage(bitmap, alpha = photo.opacity) }
    }

    private fun DrawScope.draw(tile: Figure.Tile) {
        val box = tile.frame.rect
        val style = if (tile.stroke > 0) Stroke(tile.stroke) else Fill
        drawRoundRect(palette[tile.ink], box.topLeft, box.size, CornerRadius(tile.radius), style)
    }

    private fun DrawScope.draw(line: Figure.Line) {
        val path = Path()
        for ((index, point) in line.points.withIndex()) {
            if (index == 0) path.moveTo(point.x, point.y) else path.lineTo(point.x, point.y)
        }
        if (line.closed) path.close()
        val dashes = if (line.dash > 0) PathEffect.dashPathEffect(floatArrayOf(line.dash, line.dash)) else null
        val cap = if (dashes == null) StrokeCap.Round else StrokeCap.Butt
        val stroke = Stroke(line.width, cap = cap, join = StrokeJoin.Round, pathEffect = dashes)
        drawPath(path, palette[line.ink], style = stroke)
    }

    /** A text is laid out once, at one size, and scaled from there, so zooming lays nothing out. */
    private fun DrawScope.draw(glyphs: Figure.Glyphs) {
        val text = laidOut(glyphs.text, glyphs.bold, glyphs.ink)
        withTransform({
            translate(glyphs.at.x, glyphs.at.y)
            scale(narrowing * glyphs.size / EM, glyphs.size / EM, Offset.Zero)
            translate(if (glyphs.centred) -text.size.width / 2f else 0f, -text.firstBaseline)
        }) { drawText(text) }
    }

    private fun laidOut(text: String, bold: Boolean, ink: Ink) = texts.getOrPut(Lettering(text, bold, ink)) {
        val weight = if (bold) FontWeight.Bold else FontWeight.Normal
        measurer.measure(text, TextStyle(palette[ink], EM.sp, weight, textMotion = TextMotion.Animated))
    }
}

private data class Lettering(val text: String, val bold: Boolean, val ink: Ink)

/** The size at which every text is laid out. */
private const val EM = 100f

val Frame.rect get() = Rect(x, y, x + width, y + height)

/** The pen's density is 1, because text on a board grows with the board and not with the system's text size. */
@Composable
fun rememberPen(): Pen {
    val palette = LocalPalette.current
    val fonts = LocalFontFamilyResolver.current
    val locales = LocalLocaleList.current
    return remember(palette, fonts, locales) {
        Pen(palette, TextMeasurer(fonts, locales, Density(1f), LayoutDirection.Ltr, cacheSize = 0))
    }
}

@Composable
fun Picture(drawing: Drawing, modifier: Modifier = Modifier) {
    val pen = rememberPen()
    Canvas(modifier.aspectRatio(drawing.bounds.width / drawing.bounds.height).graphicsLayer()) {
        with(pen) {
            within(drawing.bounds.rect) {
                draw(drawing.under)
                draw(drawing.over)
            }
        }
    }
}

@Composable
fun rememberDrawing(picture: String): Drawing? {
    val model = LocalModel.current
    return remember(picture) { model.drawing(picture) }
}

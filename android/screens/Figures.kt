package app.calcudoku

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.platform.LocalFontFamilyResolver
import androidx.compose.ui.platform.LocalLocaleList
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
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
import uniffi.calcudoku_engine.Point
import java.util.WeakHashMap
import kotlin.math.pow

/** Draws Rust's figures, in the drawing's own units. */
class Pen(private val palette: Palette, fonts: FontFamily.Resolver, locales: LocaleList) {
    /** Its density is 1, because text on a board grows with the board and not with the system's text size. */
    private val measurer = TextMeasurer(fonts, locales, Density(1f), LayoutDirection.Ltr, cacheSize = 0)
    private val texts = HashMap<Lettering, TextLayoutResult>()

    /** Each photo is decoded once, and its bitmap is dropped with its drawing. */
    private val bitmaps = WeakHashMap<ByteArray, ImageBitmap>()

    /** Makes [part] of a drawing fill the canvas's width. */
    fun DrawScope.within(part: Rect, draw: DrawScope.() -> Unit) {
        val scale = size.width / part.width
        withTransform({
            scale(scale, scale, Offset.Zero)
            translate(-part.left, -part.top)
        }, draw)
    }

    fun DrawScope.draw(figures: List<Figure>, alpha: Float = 1f) = figures.forEach { figure ->
        when (figure) {
            is Figure.Tile -> draw(figure, alpha)
            is Figure.Line -> draw(figure, alpha)
            is Figure.Area -> drawPath(pathOf(figure.outlines), palette[figure.ink], alpha)
            is Figure.Fade -> draw(figure, alpha)
            is Figure.Shadow -> draw(figure, alpha)
            is Figure.Glyphs -> draw(figure, alpha)
            is Figure.Photo -> draw(figure.photo, alpha)
        }
    }

    private fun DrawScope.draw(photo: Photo, alpha: Float) {
        val bitmap = bitmaps.getOrPut(photo.rgba) { photo.toImage() }
        withTransform({
            translate(photo.frame.x, photo.frame.y)
            scale(photo.frame.width / bitmap.width, photo.frame.height / bitmap.height, Offset.Zero)
        }) { drawImage(bitmap, alpha = alpha * photo.opacity) }
    }

    private fun DrawScope.draw(tile: Figure.Tile, alpha: Float) {
        val box = tile.frame.rect
        val style = if (tile.stroke > 0) Stroke(tile.stroke) else Fill
        drawRoundRect(palette[tile.ink], box.topLeft, box.size, CornerRadius(tile.radius), style, alpha)
    }

    private fun DrawScope.draw(line: Figure.Line, alpha: Float) {
        val path = pathOf(listOf(line.points))
        if (line.closed) path.close()
        val dashes = if (line.dash > 0) PathEffect.dashPathEffect(floatArrayOf(line.dash, line.dash)) else null
        val cap = if (dashes == null) StrokeCap.Round else StrokeCap.Butt
        val stroke = Stroke(line.width, cap = cap, join = StrokeJoin.Round, pathEffect = dashes)
        drawPath(path, palette[line.ink], alpha, stroke)
    }

    private fun DrawScope.draw(fade: Figure.Fade, alpha: Float) {
        val colour = palette[fade.ink]
        val colours = fade.opacities.map { colour.copy(alpha = colour.alpha * it) }
        val brush = Brush.linearGradient(colours, Offset(fade.from.x, fade.from.y), Offset(fade.to.x, fade.to.y))
        drawPath(pathOf(fade.outlines), brush, alpha)
    }

    private fun DrawScope.draw(shadow: Figure.Shadow, alpha: Float) {
        val path = pathOf(shadow.outlines)
        for (stroke in 1..SHADOW_STROKES) {
            val width = 2 * shadow.reach * (stroke.toFloat() / SHADOW_STROKES).pow(1.5f)
            drawPath(path, palette[shadow.ink], alpha / SHADOW_STROKES, Stroke(width, join = StrokeJoin.Round))
        }
    }

    /** A text is laid out once, at one size, and scaled from there, so zooming lays nothing out. */
    private fun DrawScope.draw(glyphs: Figure.Glyphs, alpha: Float) {
        val text = laidOut(glyphs.text, glyphs.bold, glyphs.ink)
        withTransform({
            translate(glyphs.at.x, glyphs.at.y)
            scale(glyphs.size / EM, glyphs.size / EM, Offset.Zero)
            translate(if (glyphs.centred) -text.size.width / 2f else 0f, -text.firstBaseline)
        }) { drawText(text, alpha = alpha) }
    }

    private fun laidOut(text: String, bold: Boolean, ink: Ink) = texts.getOrPut(Lettering(text, bold, ink)) {
        val weight = if (bold) FontWeight.Bold else FontWeight.Normal
        val style = TextStyle(palette[ink], EM.sp, weight, fontFamily = Fonts.numerals)
        measurer.measure(text, style.copy(textMotion = TextMotion.Animated))
    }
}

private fun pathOf(outlines: List<List<Point>>) = Path().apply {
    for (outline in outlines) {
        for ((index, point) in outline.withIndex()) {
            if (index == 0) moveTo(point.x, point.y) else lineTo(point.x, point.y)
        }
    }
}

private data class Lettering(val text: String, val bold: Boolean, val ink: Ink)

/** The size at which every text is laid out. */
private const val EM = 100f

private const val SHADOW_STROKES = 8

val Frame.rect get() = Rect(x, y, x + width, y + height)

@Composable
fun rememberPen(): Pen {
    val palette = LocalPalette.current
    val fonts = LocalFontFamilyResolver.current
    val locales = LocalLocaleList.current
    return remember(palette, fonts, locales) { Pen(palette, fonts, locales) }
}

@Composable
fun Picture(drawing: Drawing, modifier: Modifier = Modifier) {
    val pen = rememberPen()
    val kept = remember(drawing, pen) { KeptFigures(drawing.under + drawing.over, pen, drawing.bounds.rect) }
    Canvas(modifier.aspectRatio(drawing.bounds.width / drawing.bounds.height)) { with(kept) { drawKept() } }
}

@Composable
fun rememberDrawing(picture: String): Drawing? {
    val model = LocalModel.current
    return remember(picture) { model.drawing(picture) }
}

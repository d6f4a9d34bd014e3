package app.calcudoku

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Rect
import android.graphics.RectF
import androidx.compose.ui.graphics.toArgb
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import androidx.core.graphics.withClip
import org.junit.Test
import org.robolectric.annotation.Config
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_engine.Ink
import uniffi.calcudoku_engine.Theme
import java.io.File

/** The pictures of the store listing, at the sizes that Play asks for. `scripts/screenshots --store` takes them. */
@Config(sdk = [36], qualifiers = "en-w432dp-h768dp-400dpi")
class StoreScreenshots : OnPhone() {
    /** Play wants transparency in the icon, and nowhere else. */
    private fun save(path: String, width: Int, height: Int, alpha: Boolean = false, draw: Canvas.() -> Unit) {
        val bitmap = createBitmap(width, height).applyCanvas(draw).apply { setHasAlpha(alpha) }
        val file = File(System.getProperty("screenshots"), "$path.png").creatingFolder()
        file.outputStream().use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }

    private fun shoot(name: String, theme: String = "notnight") {
        for (locale in listOf("de-DE", "en-US")) {
            change("+${locale.take(2)}-$theme")
            val screen = activity.window.decorView
            save("$locale/images/phoneScreenshots/$name", screen.width, screen.height, draw = screen::draw)
        }
    }

    @Test
    fun screens() {
        for (seconds in listOf(268L, 247L)) {
            start("Calcudoku", "Medium", size = 5)
            val answer = solutionFrom(labels)
            enter(0, answer[0])
            passSeconds(seconds)
            answer.forEachIndexed(::enter)
        }
        shoot("4-result")
        start("Tenth Box: Dots", "Gentle")
        tapSquare(40)
        shoot("5-tenth-box")
        start("Killer Sudoku", "Medium", size = 9)
        repeat(40) { applyHint() }
        tap("Got it")
        passSeconds(412)
        tapSquare(labels.indexOfLast { ": empty" in it && "3 squares" in it })
        shoot("3-killer", "night")
        start("Calcudoku", "Medium", size = 6)
        repeat(13) { applyHint() }
        passSeconds(102)
        shoot("2-hint")
        app.model.send(Action.BackTo(0))
        tap("I know how to play")
        shoot("1-home")
    }

    /** Shows as much of the icon's layers as the iPhone's icon does. */
    private fun Canvas.drawIcon(frame: Rect) {
        val margin = frame.width() * 5 / 14
        for (layer in listOf(R.drawable.launcher_background, R.drawable.launcher_foreground)) {
            val drawable = checkNotNull(app.getDrawable(layer))
            drawable.bounds = Rect(frame).apply { inset(-margin, -margin) }
            drawable.draw(this)
        }
    }

    /** The other languages fall back on these. */
    @Test
    fun graphics() {
        save("en-US/images/icon", 512, 512, alpha = true) { drawIcon(Rect(0, 0, 512, 512)) }
        save("en-US/images/featureGraphic", 1024, 500) {
            val palette = app.model.palette(Theme.LIGHT, systemIsDark = false)
            drawColor(palette[Ink.WALNUT].toArgb())
            val frame = Rect(76, 110, 356, 390)
            val tile = Path().apply { addRoundRect(RectF(frame), 58f, 58f, Path.Direction.CW) }
            drawPath(tile, Paint(Paint.ANTI_ALIAS_FLAG).apply { setShadowLayer(24f, 0f, 12f, 0x70000000) })
            withClip(tile) { drawIcon(frame) }

            val letters = Paint(Paint.ANTI_ALIAS_FLAG).apply {
                textSize = 104f
                typeface = app.resources.getFont(R.font.fraunces_semibold)
            }
            var left = 408f
            for ((part, ink) in listOf("Calcu" to Ink.ON_WALNUT, "doku" to Ink.SUN)) {
                letters.color = palette[ink].toArgb()
                drawText(part, left, 286f, letters)
                left += letters.measureText(part)
            }
        }
    }
}

package app.calcudoku

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Typeface
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import org.junit.Test
import org.robolectric.annotation.Config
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
        shoot("4-home")
        start("Calcudoku", "Gentle", size = 6)
        repeat(12) { applyHint() }
        shoot("1-hint")
        start("Killer Sudoku", "Gentle", size = 9)
        repeat(30) { applyHint() }
        shoot("2-killer", "night")
        start("Tenth Box: Dots", "Gentle")
        shoot("3-tenth-box")
    }

    /** A launcher shows only the middle two thirds of an icon's layers. */
    private fun Canvas.drawIcon(left: Int, top: Int, side: Int) {
        drawColor(app.getColor(R.color.launcher_background))
        checkNotNull(app.getDrawable(R.drawable.launcher_foreground)).apply {
            setBounds(left - side / 4, top - side / 4, left + side * 5 / 4, top + side * 5 / 4)
        }.draw(this)
    }

    /** The other languages fall back on these. */
    @Test
    fun graphics() {
        save("en-US/images/icon", 512, 512, alpha = true) { drawIcon(0, 0, 512) }
        save("en-US/images/featureGraphic", 1024, 500) {
            drawIcon(40, 70, 360)
            val letters = Paint(Paint.ANTI_ALIAS_FLAG).apply {
                color = Color.WHITE
                textSize = 108f
                typeface = Typeface.DEFAULT_BOLD
            }
            drawText(app.applicationInfo.loadLabel(app.packageManager).toString(), 400f, 288f, letters)
        }
    }
}

package app.calcudoku

import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.toComposeImageBitmap
import org.jetbrains.skia.ColorAlphaType
import org.jetbrains.skia.ColorType
import org.jetbrains.skia.Image
import org.jetbrains.skia.ImageInfo
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_engine.Photo
import java.nio.ByteBuffer
import javax.imageio.ImageIO

/** A desktop has memory enough for the whole picture. */
fun decode(file: ByteArray): Action.Scan? = ImageIO.read(file.inputStream())?.run {
    val pixels = ByteBuffer.allocate(4 * width * height)
    for (argb in getRGB(0, 0, width, height, null, 0, width)) pixels.putInt(argb.rotateLeft(8))
    Action.Scan(width, height, pixels.array())
}

/** The Android app has its own. */
fun Photo.toImage(): ImageBitmap {
    val info = ImageInfo(width, height, ColorType.RGBA_8888, ColorAlphaType.OPAQUE)
    return Image.makeRaster(info, rgba, 4 * width).toComposeImageBitmap()
}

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

/** The picture is not shrunk, since a desktop has memory enough. */
fun decode(file: ByteArray): Action.Scan? {
    val image = ImageIO.read(file.inputStream()) ?: return null
    val pixels = ByteBuffer.allocate(4 * image.width * image.height)
    for (argb in image.getRGB(0, 0, image.width, image.height, null, 0, image.width)) {
        val rgba = argb.rotateLeft(8)
        pixels.putInt(rgba)
    }
    return Action.Scan(image.width, image.height, pixels.array())
}

/** The shared screens call this, and the Android app has its own version. */
fun Photo.toImage(): ImageBitmap {
    val info = ImageInfo(width, height, ColorType.RGBA_8888, ColorAlphaType.OPAQUE)
    return Image.makeRaster(info, rgba, 4 * width).toComposeImageBitmap()
}

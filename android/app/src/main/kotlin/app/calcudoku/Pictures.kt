package app.calcudoku

import android.content.ActivityNotFoundException
import android.content.Context
import android.graphics.Bitmap
import android.graphics.Color
import android.graphics.ImageDecoder
import android.net.Uri
import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts.TakePicture
import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asImageBitmap
import androidx.core.content.FileProvider
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_engine.Photo
import java.io.File
import java.io.IOException
import java.nio.ByteBuffer
import kotlin.math.roundToInt

val Context.cameraFile: File get() = cacheDir.resolve("camera/photo.jpg")

/** Gives a way to open the phone's camera app. That needs no permission, but does need a file to write to. */
@Composable
fun rememberCamera(game: Game, context: Context): () -> Unit {
    val file = context.cameraFile
    val camera = rememberLauncherForActivityResult(TakePicture()) { taken ->
        // What is open can still be read once it is deleted.
        if (taken) game.scan(::decode) { file.inputStream().also { file.delete() } } else file.delete()
    }
    return {
        file.parentFile?.mkdirs()
        try {
            camera.launch(FileProvider.getUriForFile(context, "${context.packageName}.files", file))
        } catch (_: ActivityNotFoundException) {
            game.send(Action.NoCamera)
        }
    }
}

fun Game.scan(context: Context, uri: Uri) = scan(::decode) {
    checkNotNull(context.contentResolver.openInputStream(uri))
}

/** The decoder turns a photo upright, and shrinks it as it reads. */
private fun decode(file: ByteArray, longestSide: Int): Action.Scan? {
    val decoded = try {
        ImageDecoder.decodeBitmap(ImageDecoder.createSource(ByteBuffer.wrap(file))) { decoder, info, _ ->
            val scale = minOf(1f, longestSide.toFloat() / maxOf(info.size.width, info.size.height))
            fun scaled(length: Int) = maxOf(1, (length * scale).roundToInt())
            decoder.setTargetSize(scaled(info.size.width), scaled(info.size.height))
            decoder.allocator = ImageDecoder.ALLOCATOR_SOFTWARE
        }
    } catch (_: IOException) {
        return null
    }
    // Whatever depth, colour space and transparency the file had, this is opaque RGBA.
    val opaque = createBitmap(decoded.width, decoded.height).applyCanvas {
        drawColor(Color.WHITE)
        drawBitmap(decoded, 0f, 0f, null)
    }
    decoded.recycle()
    val pixels = ByteBuffer.allocate(opaque.byteCount).also(opaque::copyPixelsToBuffer)
    return Action.Scan(opaque.width, opaque.height, pixels.array()).also { opaque.recycle() }
}

/** The desktop window has its own. */
fun Photo.toImage(): ImageBitmap {
    val bitmap = createBitmap(width, height, Bitmap.Config.ARGB_8888)
    bitmap.copyPixelsFromBuffer(ByteBuffer.wrap(rgba))
    return bitmap.asImageBitmap()
}

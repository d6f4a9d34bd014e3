package app.calcudoku

import android.content.Context
import androidx.annotation.VisibleForTesting
import kotlinx.coroutines.MainScope
import uniffi.calcudoku_ffi.GameSession
import java.io.File

val Context.dataFolder: File get() = filesDir.resolve("game")

/**
 * Holds the one model of the process, so that it outlives a rotation and no two activities open the same folder.
 * An `Application` of our own could not: a process that Auto Backup started keeps the base class.
 */
object ModelHolder {
    private var model: GameModel? = null

    /** Takes the data folder and the scratch folder. Tests put in a session with their own clock and seed. */
    @VisibleForTesting
    var newSession: (String, String) -> GameSession = ::GameSession

    /** Call it from the main thread. */
    fun open(context: Context): Result<GameModel> {
        model?.let { return Result.success(it) }
        val app = context.applicationContext
        // The file provider's shared_files.xml names this folder too.
        val scratchFolder = app.cacheDir.resolve("shared")
        val opened = GameModel.open(
            MainScope(),
            languages = { app.resources.configuration.locales.toLanguageTags().split(',') },
            openSession = { newSession(app.dataFolder.path, scratchFolder.path) },
        )
        model = opened.getOrNull()
        return opened
    }

    /** Stands in for the end of the process. */
    @VisibleForTesting
    fun close() {
        model?.close()
        model = null
    }
}

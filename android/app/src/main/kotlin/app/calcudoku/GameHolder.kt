package app.calcudoku

import android.content.Context
import androidx.annotation.VisibleForTesting
import kotlinx.coroutines.MainScope
import uniffi.calcudoku_ffi.GameSession
import java.io.File

val Context.dataFolder: File get() = filesDir.resolve("game")

/**
 * Holds the one game of the process, so that it outlives a rotation and no two activities open the same folder.
 * An `Application` of our own could not: a process that Auto Backup started keeps the base class.
 */
object GameHolder {
    private var game: Game? = null

    /** Takes the data folder and the scratch folder. Tests put in a session with their own clock and seed. */
    @VisibleForTesting
    var newSession: (String, String) -> GameSession = ::GameSession

    /** Call it from the main thread. */
    fun open(context: Context): Result<Game> {
        game?.let { return Result.success(it) }
        val app = context.applicationContext
        return Game.open(MainScope(), { app.resources.configuration.locales.toLanguageTags().split(',') }) {
            // The file provider names the second folder.
            newSession(app.dataFolder.path, app.cacheDir.resolve("shared").path)
        }.onSuccess { game = it }
    }

    /** Stands in for the end of the process. */
    @VisibleForTesting
    fun close() {
        game?.close()
        game = null
    }
}

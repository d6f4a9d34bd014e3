package app.calcudoku

import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Screen
import uniffi.calcudoku_engine.Level
import uniffi.calcudoku_ffi.GameSession
import java.nio.file.Files
import java.util.Locale
import kotlin.random.Random

private const val SAMPLES = 1_000
private const val LATE = 5_000

/** Prints, as a Markdown table, how long a key takes from Kotlin through the journal to the new view. */
fun main() {
    // A first, unreported round lets the JVM compile the bindings.
    timeMoves("killer")
    println("| Work | Measured | Target |")
    println("|---|---|---|")
    for ((variant, target) in listOf("killer" to 1, "samurai-killer" to 4)) {
        val times = timeMoves(variant)
        for (first in listOf(0, LATE)) {
            val sorted = times.subList(first, first + SAMPLES).sorted()
            val (p50, p99) = listOf(50, 99).map { "%.2f".format(Locale.ROOT, sorted[SAMPLES * it / 100]) }
            val work = "A tap from Kotlin, `$variant` 9, moves ${first + 1} to ${first + SAMPLES}"
            println("| $work | p50 $p50 ms, p99 $p99 ms | p99 under $target ms |")
        }
    }
}

/**
 * Milliseconds for each move. A move toggles one of three notes in a random square, so it is never refused, and the
 * tray settles at one and a half notes to a square. It is set up that way before the first timed move.
 */
private fun timeMoves(variant: String): List<Double> {
    val folder = Files.createTempDirectory("calcudoku").toFile()
    val times = GameSession("$folder/data", "$folder/scratch").use { session ->
        session.send(Action.Start(variant, 9, Level.MEDIUM))
        session.work()
        val squares = (session.send(Action.Notes(true)).screen as Screen.Tray).tray.board.labels.indices
        val random = Random(1)
        for (square in squares) for (value in 1..3) if (random.nextBoolean()) session.send(Action.Enter(square, value))
        List(LATE + SAMPLES) {
            session.send(Action.Select(squares.random(random)))
            val press = Action.Press(random.nextInt(1, 4))
            val start = System.nanoTime()
            session.send(press)
            session.clock()
            (System.nanoTime() - start) / 1e6
        }
    }
    folder.deleteRecursively()
    return times
}

package app.calcudoku

import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.AppView
import uniffi.calcudoku_core.Block
import uniffi.calcudoku_core.BoardScreenView
import uniffi.calcudoku_core.Control
import uniffi.calcudoku_core.Effect
import uniffi.calcudoku_core.Screen
import uniffi.calcudoku_ffi.GameSession
import java.util.Locale

/** A kind of puzzle to time: its id for the report, and its name under All kinds. */
enum class TimedKind(val id: String, val label: String) {
    KILLER("killer", "Killer Sudoku"),
    SAMURAI("samurai-killer", "Killer Samurai"),
}

val AppView.boardScreen: BoardScreenView get() = (screen as Screen.Board).screen

/** Goes from Home to a medium game of this kind, by the buttons that a player would tap. */
fun GameSession.start(kind: TimedKind): BoardScreenView {
    var view = sendAndWork(Action.Locale(listOf("en"), utcOffsetSeconds = 0))
    for (label in listOf("All kinds", kind.label, "Medium", "Start", "Let’s play")) {
        val blocks = (view.screen as Screen.Page).page.panels.flatMap { it.items }.map { it.block }
        view = sendAndWork(blocks.flatMap { it.controls }.first { it.label == label }.action)
    }
    return view.boardScreen
}

/** Finishes all the slow work that follows, so that none of it runs while something is timed. */
private fun GameSession.sendAndWork(action: Action): AppView {
    val view = send(action)
    val jobs = view.effects.count { it == Effect.Work }
    repeat(jobs) { work() }
    return if (jobs == 0) view else sendAndWork(Action.Refresh)
}

private val Block.controls: List<Control>
    get() = when (this) {
        is Block.Row -> listOf(row.control)
        is Block.Gallery -> tiles.map { it.control }
        is Block.Hero -> listOf(hero.control)
        is Block.Choice -> options
        is Block.Buttons -> controls
        else -> emptyList()
    }

/** The median and the 99th percentile of some times in milliseconds. */
fun percentiles(times: List<Double>, decimals: Int): String {
    val sorted = times.sorted()
    return listOf(50, 99).joinToString { percent ->
        "p$percent %.${decimals}f ms".format(Locale.ROOT, sorted[sorted.size * percent / 100])
    }
}

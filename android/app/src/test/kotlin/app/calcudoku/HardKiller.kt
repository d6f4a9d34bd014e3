package app.calcudoku

import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.longClick
import androidx.compose.ui.test.performTouchInput
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import uniffi.calcudoku_core.Action

private const val CODE =
    "cdk1-kmZDBVFUqKrRRiBYUlgBSIiaTJhSsELEZoA-GQ2CMEAZDQKgRBcNhMFwYBKCwE4aBWkHw2oGwQAoDwXQgKgj5H0"
private const val SOLUTION = "258193746146827953937456218894362175521748639673519482382671594419285367765934821"

/** A square's index, from its name. */
fun square(name: String) = (name[1] - '1') * 9 + (name[3] - '1')

fun OnPhone.openHardKiller() {
    app.model.send(Action.OpenText(CODE))
    awaitBoard()
}

val OnPhone.selection
    get() = squares.withIndex().filter { SemanticsProperties.Selected in it.value.config }
        .joinToString(" ") { "r${it.index / 9 + 1}c${it.index % 9 + 1}" }

fun OnPhone.drag(vararg names: String) {
    val path = names.map { middle(square(it)) }
    board.performTouchInput {
        down(path.first())
        path.drop(1).forEach(::moveTo)
        up()
    }
}

fun OnPhone.hold(name: String) {
    val at = middle(square(name))
    board.performTouchInput { longClick(at) }
}

/** Plays the Killer to its end as a practised solver would. [onStage] is called at each state worth a picture. */
fun OnPhone.playHardKiller(onStage: (String) -> Unit = {}) {
    fun contents(vararg names: String) = names.map { content(square(it)) }
    openHardKiller()
    val place = board.fetchSemanticsNode().boundsInRoot
    onStage("fresh")

    for (name in listOf("r6c9", "r7c9")) enter(square(name), SOLUTION[square(name)].digitToInt())
    for (name in listOf("r3c7", "r3c8", "r9c3", "r4c5", "r5c4", "r1c1")) {
        hold(name)
        tap("Write as notes")
    }
    assertEquals(listOf("notes 1 and 2", "notes 5, 6, 8 and 9"), contents("r3c7", "r9c4"))
    hold("r3c4")
    tap("1, 6", "Write as notes")
    assertTrue(shows("never 1, 6, 7, 8, 9"))
    assertEquals(listOf("notes 2, 3, 4 and 5"), contents("r4c4"))
    onStage("combinations")

    drag("r1c1", "r1c9")
    assertTrue(shows("Row 1: 45 − 15 = 30 in the 6 squares left over"))
    tap("Whole cages")
    assertTrue(shows("15 + 9 + 11 + 19 + 16 + 9 = 79"))
    assertTrue(shows("Rows 1 and 2: 90 − 79 = 11 in the 3 squares left over"))
    onStage("sum")

    drag("r2c1", "r2c3")
    listOf(1, 2, 3, 4, 6).forEach(::tapKey)
    assertEquals(List(3) { "notes 1, 2, 3, 4 and 6" }, contents("r2c1", "r2c2", "r2c3"))
    tap("Several")
    hold("r8c1")
    tapSquare(square("r2c2"))
    assertEquals("r2c1 r2c3 r8c1 r9c1", selection)
    onStage("several")

    tap("Several", "Colour")
    for ((index, name) in listOf("r2c1", "r9c3", "r4c5", "r3c7", "r7c3", "r6c5").withIndex()) {
        hold(name)
        tapKey(index + 1)
    }
    assertTrue("Coloured orange." in labels[square("r9c4")])
    onStage("colours")

    tap("Number", "Checkpoint")
    enter(square("r3c4"), 3)
    enter(square("r4c4"), 4)
    enter(square("r5c1"), 5)
    drag("r8c5", "r8c6")
    listOf(1, 2, 8).forEach(::tapKey)
    tap("Check")
    assertTrue(shows("2 numbers are wrong") && "leave out the answer" in labels[square("r8c6")])
    assertTrue("since the checkpoint" in labels[square("r5c1")])
    onStage("trial")
    tap("Hint")
    assertTrue(shows("Look again at the number") && nodes(hasTestTag("key")).isEmpty())
    onStage("hint")
    tap("Close", "End trial")
    onStage("end-trial")
    tap("Go back")
    assertEquals(listOf("notes 2, 3, 4 and 5", "empty"), contents("r3c4", "r5c1"))
    assertEquals(place, board.fetchSemanticsNode().boundsInRoot)

    SOLUTION.forEachIndexed { square, value -> enter(square, value.digitToInt()) }
    assertTrue(shows("Solved in"))
    onStage("solved")
}

package app.calcudoku

import android.view.KeyEvent
import androidx.compose.ui.test.hasClickAction
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import uniffi.calcudoku_core.Action

private const val CODE =
    "cdk1-kmZDBUVGCKFkmWjFiqzGMIUYhmAYaqUVVCA8HUQ6HgyCcPAoXBECIPghBKHQ-GwTB0EYJAmHQ6FwUBtCAIV1dVk"
private const val SOLUTION = "329415876451867923786932514867251349534796182912384765673548291198623457245179638"

private fun OnPhone.tells(name: String, words: String) = words in labels[square(name)].replace('\u00a0', ' ')

private fun OnPhone.fill(vararg names: String) {
    for (name in names) enter(square(name), SOLUTION[square(name)].digitToInt())
}

/** Drags over the first squares, adds the others with Several, and keeps what the workbench makes of them. */
private fun OnPhone.keep(dragged: List<String>, added: List<String> = emptyList(), button: String) {
    drag(*dragged.toTypedArray())
    if (added.isNotEmpty()) tap("More", "Choose several squares")
    for (name in added) tapSquare(square(name))
    val offers = nodes(hasClickAction()).map { it.label }
    assertTrue("$offers", offers.any { it.replace('\u00a0', ' ') == button })
    tap(button)
}

/** Solves an expert Killer with the player's own marks. [onStage] is called at each state worth a picture. */
fun OnPhone.playExpertKiller(onStage: (String) -> Unit = {}) {
    app.model.send(Action.OpenText(CODE))
    awaitBoard()
    assertTrue(shows("Expert"))
    // These are the single squares, and what box 1 and column 9 leave over.
    fill("r1c5", "r3c1", "r2c3", "r9c9", "r9c8")

    // Rows 1 and 2 have their 1s, which leaves row 3 for that of box 3.
    tap("Corner")
    drag("r3c7", "r3c9")
    tapKey(1)
    // The 3 cage has the 1 of column 1, which leaves column 2 for that of box 4.
    drag("r4c2", "r6c2")
    press(KeyEvent.KEYCODE_1, KeyEvent.META_SHIFT_ON)
    assertTrue(tells("r3c8", "Corner mark 1.") && tells("r6c2", "Corner mark 1."))
    onStage("corners")
    tap("Number")

    keep(listOf("r8c6", "r8c9"), button = "Keep the 4 chosen")
    keep(listOf("r1c8", "r1c9"), listOf("r1c4"), "Keep the 3 chosen")
    keep(listOf("r7c4", "r7c5"), listOf("r7c1"), "Keep the difference")
    onStage("difference")
    keep(listOf("r7c1", "r7c3"), button = "Keep the 3 chosen")
    tap("Write as notes")
    for ((name, total) in listOf("r8c7" to "19 in", "r1c4" to "17 in", "r7c2" to "16 in")) {
        assertTrue(labels[square(name)], tells(name, "Your cage, $total"))
    }
    assertTrue(tells("r7c5", "minus row 7, column 1, makes 3: open."))
    for (name in listOf("r8c1", "r8c2", "r8c3", "r8c4", "r1c9", "r1c6", "r3c9")) {
        tapSquare(square(name))
        tap("Write as notes")
    }
    onStage("kept")

    // The 1 of box 4 tidies its corner marks away, and they come back after a kill and an Undo.
    fill("r6c2")
    assertFalse(tells("r4c2", "Corner mark"))
    kill()
    launch()
    awaitBoard()
    tap("Undo")
    assertTrue(tells("r4c2", "Corner mark 1.") && tells("r6c2", "Corner mark 1.") && tells("r8c7", "Your cage, 19"))
    tap("Hint", "Explain")
    onStage("hint")
    tap("I’ll do it", "Close")

    fill("r1c4", "r1c8", "r8c6", "r8c7", "r8c8")
    enter(square("r8c9"), 9)
    assertTrue(tells("r8c6", "column 9: broken."))
    onStage("broken")
    fill("r8c9", "r1c9")
    assertTrue(tells("r8c6", "column 9: solved.") && tells("r1c4", "column 9: solved."))
    onStage("finished")

    val open = SOLUTION.indices.filter { content(it) != "${SOLUTION[it]}" }
    for (square in open) enter(square, SOLUTION[square].digitToInt())
    assertTrue(shows("Solved in"))
    assertEquals(0, labels.count { "Your cage" in it || "Corner mark" in it })
}

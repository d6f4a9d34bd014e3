package app.calcudoku

import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshots.Snapshot
import androidx.compose.ui.ImageComposeScene
import androidx.compose.ui.MotionDurationScale
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.unit.Constraints
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.yield
import org.jetbrains.skia.Bitmap
import org.jetbrains.skiko.MainUIDispatcher
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Keystroke
import uniffi.calcudoku_engine.Point
import uniffi.calcudoku_engine.Theme
import uniffi.calcudoku_ffi.GameSession
import uniffi.calcudoku_ffi.ManualClock
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.EmptyCoroutineContext

private const val FRAME_MS = 16

/** Its answer is 1 2 3, 2 3 1, 3 1 2. */
private const val SMALL = """{"format": 1, "values": [1, 2, 3], "givens": {"r1c1": 1, "r2c2": 3}}"""

/** Each row is a cage, and all but the first column is given. */
private val large = run {
    fun row(row: Int) = (1..9).map { column -> "\"r${row}c$column\"" }
    val givens = (1..9).flatMap { r -> row(r).mapIndexed { c, name -> "$name: ${(r + c) % 9 + 1}" }.drop(1) }
    val cages = (1..9).map { """{"cells": ${row(it)}, "op": "+", "target": 45}""" }
    """{"format": 1, "values": ${(1..9).toList()}, "cage_repeats": true, "cages": $cages,
        "givens": {${givens.joinToString()}}}"""
}

/** What a board draws, and when, in a scene whose frames come only when the test asks for them. */
class FramesTest {
    @get:Rule
    val folder = TemporaryFolder()

    private class Stage(val model: GameModel, context: CoroutineContext, side: Int, theme: Theme) {
        var theme by mutableStateOf(theme)
        private var nowMs = 0L
        val scene = ImageComposeScene(400, 400, coroutineContext = Dispatchers.Unconfined + context) {
            val palette = remember(this.theme) { model.palette(this.theme, systemIsDark = false) }
            CompositionLocalProvider(LocalModel provides model, LocalPalette provides palette) {
                Board(checkNotNull(model.board))
            }
        }

        init {
            scene.constraints = Constraints.fixed(side, side)
        }

        /** The next frame's pixels, as a number. */
        fun frame(): Int {
            nowMs += FRAME_MS
            return scene.render(nowMs * 1_000_000).use { Bitmap.makeFromImage(it).readPixels().contentHashCode() }
        }

        val wantsFrame: Boolean
            get() {
                Snapshot.sendApplyNotifications()
                return scene.hasInvalidations()
            }

        /** Every frame until the scene asks for no more. */
        fun play(): List<Int> = generateSequence { if (wantsFrame) frame() else null }.take(500).toList()
    }

    private val stages = mutableListOf<Stage>()

    private fun stage(
        model: GameModel,
        context: CoroutineContext = EmptyCoroutineContext,
        side: Int = 400,
        theme: Theme = Theme.LIGHT,
    ) = Stage(model, context, side, theme).also(stages::add).apply { play() }

    private fun playing(puzzle: String, test: (GameModel) -> Unit) = runBlocking(MainUIDispatcher) {
        val model = GameModel.open(CoroutineScope(coroutineContext + Job()), { listOf("en") }) {
            GameSession.replayable("${folder.root}/data", "${folder.root}/scratch", ManualClock(0), seed = 1)
        }.getOrThrow()
        model.use {
            model.send(Action.OpenText(puzzle))
            while (model.isWorking) yield()
            // This puts away the card for what is new.
            model.press(Keystroke.Enter)
            test(model)
            stages.forEach { it.scene.close() }
        }
    }

    private fun GameModel.solveSmall() =
        listOf(1, 2, 3, 2, 3, 1, 3, 1, 2).forEachIndexed { square, value -> send(Action.Enter(square, value)) }

    @Test
    fun `a board asks for frames only while something moves, and a motion ends on the still board`() =
        playing(SMALL) { model ->
            val stage = stage(model)
            assertFalse(stage.wantsFrame)
            val moves = listOf(Action.Enter(1, 2), Action.Enter(2, 2), Action.Enter(2, 3))
            for (move in moves) {
                model.send(move)
                val duration = checkNotNull(model.motionPlayer.playback).motion.durationMs
                val frames = stage.play()
                assertTrue(frames.toSet().size > 5)
                assertTrue(frames.size <= duration / FRAME_MS + 5)
                assertEquals(stage(model).frame(), frames.last())
            }
            model.send(Action.Refresh)
            assertEquals(1, (stage.play() + stage.frame()).toSet().size)
        }

    @Test
    fun `a finale ends by itself`() = playing(SMALL) { model ->
        val stage = stage(model)
        model.solveSmall()
        assertTrue(stage.play().size in 60..200)
        assertFalse(model.playsFinale)
    }

    @Test
    fun `a tap ends a finale`() = playing(SMALL) { model ->
        val stage = stage(model)
        model.solveSmall()
        repeat(30) { stage.frame() }
        model.send(Action.Refresh)
        assertTrue(model.playsFinale)
        stage.scene.sendPointerEvent(PointerEventType.Press, Offset(200f, 200f), type = PointerType.Touch)
        stage.scene.sendPointerEvent(PointerEventType.Release, Offset(200f, 200f), type = PointerType.Touch)
        assertFalse(model.playsFinale)
        assertTrue(stage.play().size < 5)
    }

    @Test
    fun `with less motion nothing moves, and no result waits`() = playing(SMALL) { model ->
        val none = object : MotionDurationScale {
            override val scaleFactor = 0f
        }
        val stage = stage(model, none)
        model.solveSmall()
        assertFalse(model.playsFinale)
        assertEquals(1, stage.play().toSet().size)
    }

    @Test
    fun `a kept drawing is as a fresh one after a pinch, a new size or a new theme`() = playing(large) { model ->
        val stage = stage(model)
        model.pinch(Point(0.8f, 0.5f), Point(0f, 0f), zoom = 2.5f)
        val stretched = stage.play().last()
        assertTrue(model.edgeTargets.isNotEmpty())
        model.send(Action.Refresh)
        val sharp = stage.play().last()
        assertNotEquals(stretched, sharp)
        assertEquals(stage(model).frame(), sharp)

        stage.scene.constraints = Constraints.fixed(300, 300)
        assertEquals(stage(model, side = 300).frame(), stage.frame())
        stage.theme = Theme.DARK
        assertEquals(stage(model, side = 300, theme = Theme.DARK).frame(), stage.play().last())
    }

    @Test
    fun `notes that a drag has kept still follow the next move`() = playing(large) { model ->
        val stage = stage(model)
        model.press(Keystroke.Typed("a", command = true, shift = false))
        model.press(Keystroke.Typed("1", command = false, shift = false))
        stage.scene.sendPointerEvent(PointerEventType.Press, Offset(30f, 30f), type = PointerType.Touch)
        for (y in listOf(80f, 120f, 160f)) {
            stage.scene.sendPointerEvent(PointerEventType.Move, Offset(30f, y), type = PointerType.Touch)
            stage.play()
        }
        stage.scene.sendPointerEvent(PointerEventType.Release, Offset(30f, 160f), type = PointerType.Touch)
        val dragged = stage.frame()
        assertEquals(4, model.board?.selected?.size)
        model.press(Keystroke.Typed("2", command = false, shift = false))
        val noted = stage.play().last()
        assertNotEquals(dragged, noted)
        assertEquals(stage(model).frame(), noted)
    }
}

package app.calcudoku

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.content.ContentProvider
import android.content.ContentValues
import android.content.Intent
import android.graphics.BitmapFactory
import android.net.Uri
import android.os.ParcelFileDescriptor
import android.print.PageRange
import android.print.PrintAttributes
import android.print.PrintDocumentAdapter
import android.print.PrintJob
import android.print.PrintManager
import android.print.WriteResult
import androidx.compose.ui.test.assertIsOn
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.test.performTextReplacement
import androidx.core.content.IntentCompat
import androidx.core.net.toUri
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadow.api.Shadow
import java.io.FileNotFoundException

private const val PUZZLE = """{"format": 1, "title": "From a friend", "values": [1, 2, 3],
    "givens": {"r1c1": 1, "r2c2": 3}}"""

private const val CAGE_LIST = """
3+ A1 A2
36x A3 A4 B4
2/ B1 C1
3- B2 B3
10+ C2 D1 D2
1 C3
4x C4 D3 D4
"""

class ExchangeTest : OnPhone() {
    private val document = "content://documents/1".toUri()

    private fun shared() = IntentCompat.getParcelableExtra(startedIntent(), Intent.EXTRA_INTENT, Intent::class.java)!!

    private val Intent.file get() = IntentCompat.getParcelableExtra(this, Intent.EXTRA_STREAM, Uri::class.java)!!

    /** Answers the system's file picker, and gives the app's request. */
    private fun chooseDocument(action: String): Intent {
        val request = startedIntent()
        assertEquals(action, request.action)
        shadowOf(activity).receiveResult(request, Activity.RESULT_OK, Intent().setData(document))
        return request
    }

    /** Goes through the manifest's filters, as an intent from another app does. */
    private fun resolved(intent: Intent) = intent.setComponent(intent.resolveActivity(app.packageManager)!!)

    private fun sharing(type: String) = resolved(Intent(Intent.ACTION_SEND).setType(type))

    @Test
    fun `a share is a picture of the tray with a link, and the two open the same puzzle on another phone`() {
        start()
        val puzzle = labels
        tap("More", "Share or print", "Share")
        val message = shared()
        assertEquals("image/png", message.type)
        val picture = BitmapFactory.decodeStream(app.contentResolver.openInputStream(message.file))
        val colours = (0 until picture.width).map { picture.getPixel(it, picture.height / 2) }
        assertEquals(0xFFF6F0E4.toInt(), colours.first())
        assertTrue(colours.size == 1200 && colours.distinct().size > 10)
        kill(keepFiles = false)
        launch(sharing("image/png").putExtras(message))
        awaitBoard()
        assertEquals(puzzle, labels)
    }

    @Test
    fun `a title that the PDF's font lacks is drawn by the phone`() {
        tap("All kinds", "Print a booklet")
        compose.onNode(hasSetTextAction()).performTextReplacement("算数")
        tap("Share the PDF")
        val file = shared().file
        assertEquals("算数.pdf", file.lastPathSegment)
        assertTrue("/ImageMask true" in app.contentResolver.openInputStream(file)!!.use { it.reader().readText() })
    }

    @Test
    fun `our own link opens the same puzzle on another phone, and only once`() {
        start("Plus and Minus", "Gentle")
        val puzzle = labels
        tap("More", "Share or print", "Share")
        val link = shared().getCharSequenceExtra(Intent.EXTRA_TEXT).toString().lines()[1]
        kill(keepFiles = false)
        launch(resolved(Intent(Intent.ACTION_VIEW, link.toUri()).addCategory(Intent.CATEGORY_BROWSABLE)))
        awaitBoard()
        assertEquals(puzzle, labels)
        back()
        change("+land")
        assertTrue(squares.isEmpty() && app.model.view.dialog == null)
    }

    @Test
    fun `text from the share sheet opens, and what is no puzzle is explained`() {
        controller.newIntent(sharing("text/plain").putExtra(Intent.EXTRA_TEXT, "Hello"))
        await("That did not work")
        tap("OK")
        controller.newIntent(sharing("text/plain").putExtra(Intent.EXTRA_TEXT, PUZZLE))
        await("From a friend")
    }

    @Test
    fun `a file from the share sheet opens`() {
        shadowOf(app.contentResolver).registerInputStream(document, PUZZLE.byteInputStream())
        controller.newIntent(sharing("application/json").putExtra(Intent.EXTRA_STREAM, document))
        await("From a friend")
    }

    @Test
    fun `a game that Keen shares opens`() {
        val save = "SAVEFILE:0:\nGAME    :4:Keen\nCPARAMS :1:3\nDESC    :22:_13,a1a2a3a2a3a1a3a1a2\n"
        shadowOf(app.contentResolver).registerInputStream(document, save.byteInputStream())
        controller.newIntent(sharing("text/prs.sgtatham.puzzles").putExtra(Intent.EXTRA_STREAM, document))
        awaitBoard()
        assertEquals(9, labels.size)
    }

    @Test
    fun `a text with several puzzles shows them to choose from`() {
        controller.newIntent(sharing("text/plain").putExtra(Intent.EXTRA_TEXT, "$PUZZLE 3:_13,a1a2a3a2a3a1a3a1a2"))
        await("2 puzzles")
        tap("Puzzle 2")
        awaitBoard()
        back()
        await("Keep them all")
    }

    @Test
    fun `a puzzle is typed or pasted into the box`() {
        tap("Add a puzzle", "Open a puzzle")
        compose.onNode(hasSetTextAction()).performTextInput(PUZZLE)
        tap("Open")
        awaitBoard()
        back()
        if (!shows("Paste")) tap("Add a puzzle", "Open a puzzle")
        val other = PUZZLE.replace("a friend", "the clipboard").replace("\"r2c2\": 3", "\"r2c2\": 2")
        app.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText("", other))
        tap("Paste")
        await("From the clipboard")
    }

    @Test
    fun `a shared PDF can be read by the app that gets it`() {
        start()
        tap("More", "Share or print", "Share the PDF")
        val intent = shared()
        val file = intent.file
        assertEquals("application/pdf", intent.type)
        assertEquals(SharedFiles::class.java.name, app.packageManager.resolveContentProvider(file.host!!, 0)?.name)
        assertTrue(intent.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        assertTrue(app.contentResolver.openInputStream(file)!!.use { it.reader().readText() }.startsWith("%PDF"))
    }

    @Test
    @Config(shadows = [Printer::class])
    fun `the print sheet gets a whole PDF`() {
        start()
        tap("More", "Share or print", "Print")
        val printer = Shadow.extract<Printer>(activity.getSystemService(PrintManager::class.java))
        await("the print sheet") { printer.pages != null }
        val file = app.cacheDir.resolve("spooled").apply { createNewFile() }
        ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_WRITE_ONLY).use {
            printer.pages!!.onWrite(arrayOf(PageRange.ALL_PAGES), it, null, WriteResult())
        }
        assertTrue(file.readText().run { startsWith("%PDF") && trimEnd().endsWith("%%EOF") })
    }

    @Test
    fun `with no browser, SudokuPad says so`() {
        start()
        tap("More", "Share or print", "Solve on SudokuPad")
        assertEquals("sudokupad.app", startedIntent().data?.host)
        shadowOf(app).checkActivities(true)
        tap("Solve on SudokuPad")
        await("That did not work")
    }

    private val documents by lazy { Robolectric.setupContentProvider(Documents::class.java, "documents") }

    /** Gives the type that the backup was offered as. */
    private fun backUp(): String? {
        tap("More", "Settings", "Back up")
        val type = chooseDocument(Intent.ACTION_CREATE_DOCUMENT).type
        await("the backup") { documents.file.readText().run { startsWith("{") && contains("}\n") } }
        return type
    }

    private fun playAndBackUp(older: String = ""): String? {
        documents.file.writeText(older)
        start()
        enter(0, 2)
        return backUp()
    }

    private fun restoreOnAnotherPhone() {
        kill(keepFiles = false)
        launch()
        assertFalse(shows("waiting"))
        tap("Settings", "Restore")
        chooseDocument(Intent.ACTION_OPEN_DOCUMENT)
        await("1 waiting tray")
        tap("OK", "Back")
        start()
        assertEquals("2", content(0))
    }

    @Test
    fun `a backup replaces a longer file, and moves a waiting game to another phone`() {
        playAndBackUp(OLDER)
        assertFalse(OLDER.take(10) in documents.file.readText())
        restoreOnAnotherPhone()
    }

    private fun paste(text: String) {
        app.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText("", text))
        tap("Add a puzzle", "Open a puzzle", "Paste")
        awaitBoard()
    }

    private fun goHome() {
        while (app.model.view.depth > 0) back()
    }

    @Test
    fun `a pasted puzzle outlasts the app's end, is solved, and joins a phone that is in use`() {
        paste(CAGE_LIST)
        val answer = solutionFrom(labels)
        for (square in 0..5) enter(square, answer[square])
        val half = labels
        controller.pause().stop()
        kill()
        launch()
        assertEquals(half, labels)
        for (square in 6..15) enter(square, answer[square])
        await("Solved in")
        goHome()
        paste(PUZZLE)
        enter(1, 2)
        tap("More", "Settings", "Hide the clock", "Back")
        documents.file.createNewFile()
        backUp()

        kill(keepFiles = false)
        launch()
        start()
        solve()
        goHome()
        paste(PUZZLE)
        tap("More", "Settings", "Number first", "Restore")
        chooseDocument(Intent.ACTION_OPEN_DOCUMENT)
        await("It added 1 result and 0 waiting trays.")
        assertTrue(shows("1 waiting tray had come further in the backup"))
        tap("OK")
        for (setting in listOf("Hide the clock", "Number first")) button(setting).assertIsOn()
        back()
        assertEquals("2", content(1))
        goHome()
        assertEquals(1, nodes(hasText("From a friend")).size)
        tap("You")
        assertTrue(shows("2 solved trays"))
        tap("Calcudoku 4 × 4", "How it went")
        await("move 16 of 16")
    }

    @Test
    fun `a backup replaces a longer file where only mode rwt truncates`() {
        documents.modes = setOf("w", "rwt")
        playAndBackUp(OLDER)
        assertFalse(OLDER.take(10) in documents.file.readText())
    }

    @Test
    fun `a backup restores even if no mode could truncate the older file`() {
        documents.modes = setOf("w")
        playAndBackUp(OLDER)
        assertEquals(OLDER.length.toLong(), documents.file.length())
        restoreOnAnotherPhone()
    }

    @Test
    fun `if the system clears the new backup away, the chosen file is left alone`() {
        documents.file.writeText(OLDER)
        tap("Settings", "Back up")
        val request = startedIntent()
        app.cacheDir.resolve("shared").deleteRecursively()
        shadowOf(activity).receiveResult(request, Activity.RESULT_OK, Intent().setData(document))
        await("That did not work")
        assertEquals(OLDER, documents.file.readText())
    }

    @Test
    fun `a backup opens from another app by its type or its name, and other files are not claimed`() {
        val type = checkNotNull(playAndBackUp())
        fun viewing(uri: String, type: String) = Intent(Intent.ACTION_VIEW).setDataAndType(uri.toUri(), type)
        val intents = listOf(
            sharing(type).putExtra(Intent.EXTRA_STREAM, document),
            viewing("$document", type),
            viewing("content://documents/v1.0/calcudoku-backup.calcudoku", "application/octet-stream"),
        )
        for (intent in intents) {
            kill(keepFiles = false)
            launch(resolved(intent))
            await("1 waiting tray")
        }
        for (other in listOf("application/json", "text/plain", "application/octet-stream")) {
            assertNull(viewing("content://documents/notes.json", other).resolveActivity(app.packageManager))
        }
    }
}

private val OLDER = "An older file. ".repeat(10_000)

/** One document, which only a mode with `t` truncates, as in Android's own provider. */
class Documents : ContentProvider() {
    val file by lazy { checkNotNull(context).cacheDir.resolve("document") }
    var modes = setOf("w", "wt", "rwt")

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor {
        if (mode != "r" && mode !in modes) throw FileNotFoundException("Unsupported mode: $mode")
        return ParcelFileDescriptor.open(file, ParcelFileDescriptor.parseMode(mode))
    }

    override fun onCreate() = true

    override fun getType(uri: Uri) = null

    override fun query(uri: Uri, columns: Array<String>?, filter: String?, values: Array<String>?, order: String?) =
        null

    override fun insert(uri: Uri, values: ContentValues?) = null

    override fun update(uri: Uri, values: ContentValues?, filter: String?, arguments: Array<String>?) = 0

    override fun delete(uri: Uri, filter: String?, arguments: Array<String>?) = 0
}

/** Robolectric has no print service. */
@Implements(PrintManager::class)
class Printer {
    var pages: PrintDocumentAdapter? = null

    @Implementation
    @Suppress("unused", "UNUSED_PARAMETER")
    fun print(name: String, adapter: PrintDocumentAdapter, attributes: PrintAttributes?): PrintJob? {
        pages = adapter
        return null
    }
}

package app.calcudoku

import org.junit.Assert.assertTrue
import org.junit.Test
import java.awt.Toolkit
import java.awt.datatransfer.DataFlavor
import java.awt.datatransfer.StringSelection
import java.awt.datatransfer.Transferable
import java.awt.datatransfer.UnsupportedFlavorException
import java.awt.event.KeyEvent
import javax.imageio.ImageIO

private const val PUZZLE = """{"format": 1, "title": "From a friend", "values": [1, 2, 3],
    "givens": {"r1c1": 1, "r2c2": 3}}"""

class WindowTest : OnDesktop() {
    private val clipboard = Toolkit.getDefaultToolkit().systemClipboard

    private fun pasteThePuzzle() {
        clipboard.setContents(StringSelection(PUZZLE), null)
        click("Add a puzzle", "Open a puzzle", "Paste", "Let’s play")
        see("From a friend")
    }

    @Test
    fun `a pasted puzzle is played with clicks and keys, and outlasts closing the window`() {
        pasteThePuzzle()
        click("Row 1, column 2", "2")
        press(KeyEvent.VK_RIGHT)
        press(KeyEvent.VK_3)
        see("Row 1, column 3: 3")
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_Z)
        see("Row 1, column 3: empty")
        quit()
        launch()
        see("Row 1, column 2: 2")
    }

    @Test
    fun `a clipboard with no text is taken as an empty one`() {
        val picture = object : Transferable {
            override fun getTransferDataFlavors() = arrayOf(DataFlavor.imageFlavor)

            override fun isDataFlavorSupported(flavor: DataFlavor) = flavor == DataFlavor.imageFlavor

            override fun getTransferData(flavor: DataFlavor) = throw UnsupportedFlavorException(flavor)
        }
        clipboard.setContents(picture, null)
        click("Add a puzzle", "Open a puzzle", "Paste")
        see("no puzzle")
    }

    @Test
    fun `a dozen file dialogs are cancelled, and then one opens a puzzle`() {
        click("Add a puzzle", "Open a puzzle")
        repeat(12) {
            click("Choose a file")
            choose(null)
        }
        click("Choose a file")
        choose(files.newFile("puzzle.json").apply { writeText(PUZZLE) })
        click("Let’s play")
        see("From a friend")
    }

    @Test
    fun `a backup is saved through one dialog, and restored into another folder through the next`() {
        val backup = files.root.resolve("saved.calcudoku")
        pasteThePuzzle()
        click("More", "Settings", "Back up")
        choose(backup)
        await("the backup") { backup.takeIf { it.exists() && it.readText().endsWith("\n") } }
        quit()
        launch("another")
        click("Settings", "Restore")
        choose(backup)
        click("OK", "Back", "Add a puzzle", "Waiting for you")
        see("From a friend")
    }

    @Test
    fun `a shared link goes to the clipboard, and its picture and a PDF to files`() {
        pasteThePuzzle()
        click("More", "Share or print", "Share")
        val picture = files.root.resolve("puzzle.png")
        choose(picture)
        await("a link") { clipboard.getData(DataFlavor.stringFlavor).takeIf { "sudokupad.app/" in it.toString() } }
        assertTrue(await("the picture") { runCatching { ImageIO.read(picture) }.getOrNull() }.width > 1000)
        val pdf = files.root.resolve("puzzle.pdf")
        click("Print")
        choose(pdf)
        assertTrue(await("the PDF") { pdf.takeIf { it.length() > 0 } }.readText().startsWith("%PDF"))
    }
}

package app.calcudoku

import android.content.Intent
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.xmlpull.v1.XmlPullParser

private const val ANDROID = "http://schemas.android.com/apk/res/android"

class ShortcutTest : OnPhone() {
    /** What a launcher reads from the app: each shortcut's label, and its intent. */
    private fun shortcuts(): Map<String, Intent> = buildMap {
        val xml = app.resources.getXml(R.xml.shortcuts)
        fun attribute(name: String) = xml.getAttributeValue(ANDROID, name)
        var label = ""
        while (xml.next() != XmlPullParser.END_DOCUMENT) {
            if (xml.eventType != XmlPullParser.START_TAG) continue
            if (xml.name == "shortcut") {
                label = app.getString(xml.getAttributeResourceValue(ANDROID, "shortcutShortLabel", 0))
                checkNotNull(app.getDrawable(xml.getAttributeResourceValue(ANDROID, "icon", 0)))
            } else if (xml.name == "intent") {
                assertEquals(app.packageName, attribute("targetPackage"))
                assertEquals(MainActivity::class.java.name, attribute("targetClass"))
                put(label, Intent(attribute("action")))
            }
        }
    }

    @Test
    fun `the shortcuts lead to their trays from a cold start and from a warm one`() {
        start()
        enter(0, 1)
        back()
        kill()
        launch(shortcuts().getValue("Today’s tray"))
        awaitBoard()
        assertTrue(shows("Wednesday") || shows("13 Jan ·"))
        assertEquals("empty", content(0))

        controller.newIntent(shortcuts().getValue("Continue"))
        awaitBoard()
        assertEquals("1", content(0))
        back()
        assertTrue(shows("Learn") && squares.isEmpty())
    }

    @Test
    fun `the clock runs on when a shortcut replaces an activity that is still in sight`() {
        start()
        enter(0, 1)
        val replaced = controller.pause()
        launch(shortcuts().getValue("Continue"))
        replaced.stop().destroy()
        passSeconds(5)
        assertEquals("0:05", app.model.clock)
    }

    @Test
    fun `the shortcuts speak German too`() {
        change("+de")
        assertEquals(setOf("Weiterspielen", "Heutiges Brett"), shortcuts().keys)
    }

    @Test
    fun `Help lists the keys only while a keyboard is attached`() {
        tap("Learn", "Help")
        change("+nokeys")
        assertFalse(shows("Ctrl+Z"))
        change("+keysexposed-qwerty")
        assertTrue(shows("Ctrl+Z"))
    }
}

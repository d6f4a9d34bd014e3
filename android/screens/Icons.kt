package app.calcudoku

import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.graphics.vector.addPathNodes
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Pictogram
import androidx.compose.material3.Icon as MaterialIcon

@Composable
fun Icon(pictogram: Pictogram, modifier: Modifier = Modifier, colour: Color = LocalContentColor.current) {
    MaterialIcon(vectors.getValue(pictogram), contentDescription = null, modifier, colour)
}

@Composable
fun CloseIcon(modifier: Modifier = Modifier) = MaterialIcon(cross, contentDescription = null, modifier)

private val vectors = Pictogram.entries.associateWith { vector(it.name, outline(it)) }
private val cross = vector("CLOSE", "M6 6l12 12M18 6L6 18")

private fun vector(name: String, outline: String) = ImageVector.Builder(name, 24.dp, 24.dp, 24f, 24f).addPath(
    addPathNodes(outline),
    stroke = SolidColor(Color.Black),
    strokeLineWidth = 1.9f,
    strokeLineCap = StrokeCap.Round,
    strokeLineJoin = StrokeJoin.Round,
).build()

/** SVG path data, on a grid of 24. */
private fun outline(pictogram: Pictogram) = when (pictogram) {
    Pictogram.PLAY -> "M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16"
    Pictogram.DAILY -> "M6 5h12q2 0 2 2v11q0 2-2 2H6q-2 0-2-2V7q0-2 2-2zM4 10h16M8 3v4M16 3v4${ring(15f, 15f, 0.7f)}"
    Pictogram.LEARN -> "M12 5l10 4.5L12 14 2 9.5zM6 11.5V16q6 5 12 0v-4.5M22 9.5V15"
    Pictogram.STATISTICS -> "M4 4v16h16M8 14.5l4-5 3 3 5-6"
    Pictogram.SETTINGS -> "M4 7.5h8M18 7.5h2M4 16.5h2M12 16.5h8${ring(15f, 7.5f, 2.7f)}${ring(9f, 16.5f, 2.7f)}"
    Pictogram.HELP -> "${ring(12f, 12f, 9f)}M9.3 9.6a2.7 2.6 0 1 1 4 2.2q-1.3 .8-1.3 1.8M12 16.8v.1"
    Pictogram.BACK -> "M15 5l-7 7 7 7"
    Pictogram.FORWARD -> "M9 5l7 7-7 7"
    Pictogram.MORE -> ring(12f, 5.5f, 0.7f) + ring(12f, 12f, 0.7f) + ring(12f, 18.5f, 0.7f)
    Pictogram.UNDO -> "M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4"
    Pictogram.REDO -> "M15.5 5L20 9.5 15.5 14M20 9.5H9a5 5 0 0 0 0 10h4"
    Pictogram.ERASE -> "M9 5.5h10q2 0 2 2v9q0 2-2 2H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5"
    Pictogram.NOTES -> "M4 20l1-5L15.5 4.5q1-1 2 0l2 2q1 1 0 2L9 19zM13.5 6.5l4 4"
    Pictogram.CHECK -> "M4.5 12.5l5 5 10-11"
    Pictogram.HINT -> "M9 17q0-2-1.3-3.6a6.2 6.2 0 1 1 8.6 0Q15 15 15 17zM10 20.7h4"
    Pictogram.PAUSE -> "M7 5h3v14H7zM14 5h3v14h-3z"
    Pictogram.ZOOM -> "${ring(10.5f, 10.5f, 6.5f)}M15.3 15.3L20 20M8 10.5h5M10.5 8v5"
    Pictogram.SHARE -> "M14 7.5l-6 3M8 13.5l6 3" + ring(5f, 12f, 3f) + ring(17f, 6f, 3f) + ring(17f, 18f, 3f)
    Pictogram.OPEN -> "M3 7q0-2 2-2h4.5l2 2.5H19q2 0 2 2V17q0 2-2 2H5q-2 0-2-2z"
    Pictogram.CAGE -> "M4 4h16v8h-8v8H4zM7 8h3M8.5 6.5v3"
    Pictogram.ZOOM_OUT -> "${ring(10.5f, 10.5f, 6.5f)}M15.3 15.3L20 20M8 10.5h5"
    Pictogram.CORNER -> "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM14 8.5l2-1.5v5.5"
    Pictogram.COLOUR -> "M12 3.5q6.5 7.5 6.5 11a6.5 6 0 0 1-13 0q0-3.5 6.5-11zM9 14.5q0 2.5 2.5 3"
    Pictogram.SEVERAL -> "M4 4h7v7H4zM4 13.5h7v7H4zM13.5 4h7v7h-7zM17 14v6M14 17h6"
    Pictogram.CHECKPOINT -> "M6 21V4h12l-3 4.5 3 4.5H6"
    Pictogram.RETURN -> "M4 20V4h8l-2 3 2 3H4M13 13l-3.5 3.5L13 20M9.5 16.5H17a4 4 0 0 0 0-8"
    Pictogram.WORKBENCH -> "M17.5 7.5V5h-11l6 7-6 7h11v-2.5"
    Pictogram.CAMERA -> "M3 9q0-2 2-2h2.5L9 4.5h6L16.5 7H19q2 0 2 2v8q0 2-2 2H5q-2 0-2-2z${ring(12f, 12.7f, 3.3f)}"
    Pictogram.RECORD -> "M6 8h9q2 0 2 2v9q0 2-2 2H6q-2 0-2-2v-9q0-2 2-2zM8 4h10q3 0 3 3v10M7.5 14.5l2 2 4-4"
    Pictogram.STAR -> "M12 3.5l2.6 5.6 6 .7-4.5 4.1 1.2 6L12 17l-5.3 2.9 1.2-6-4.5-4.1 6-.7z"
    Pictogram.TROPHY -> "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1q0 3.5 3.3 4M17 6h3v1q0 3.5-3.3 4M12 15v5M8 20h8"
    Pictogram.FLAME -> "M10 2.5c5 2 9 7 9 12a7 7 0 0 1-14 0q0-3 2-5l2 2.5q2.5-4.5 1-9.5zM12 21q-4-3 .5-6.5 3.5 4-.5 6.5"
    Pictogram.COMBINATIONS -> "M9.5 6.5H20M9.5 12H20M9.5 17.5H20M4.5 6.5h.6M4.5 12h.6M4.5 17.5h.6"
    Pictogram.RESUME -> "M8 5l11.5 7L8 19zM10 8.5v7L16 12zM12 11v2"
    Pictogram.ADD -> "M12 5v14M5 12h14"
    Pictogram.FILTER -> "M4 7h16M7 12h10M10 17h4"
    Pictogram.PRINT -> "M7 9V4h10v5M7 17H5q-2 0-2-2v-4q0-2 2-2h14q2 0 2 2v4q0 2-2 2h-2M7 14h10v6.5H7z"
    Pictogram.KINDS -> "M12 3l4 7H8zM4 14h6.5v6.5H4z${ring(17.2f, 17.2f, 3.4f)}"
    Pictogram.MIX -> "M3 7h2c6 0 5 10 11 10h5M3 17h2c6 0 5-10 11-10h5M18 4l3 3-3 3M18 14l3 3-3 3"
    Pictogram.PRACTISE -> ring(12f, 12f, 9f) + ring(12f, 12f, 4.8f) + ring(12f, 12f, 0.7f)
    Pictogram.EXPAND -> "M5 9l7 7 7-7"
    Pictogram.KEEP -> "M8 4h8M9.5 4v6L6 14.5h12L14.5 10V4M12 14.5V21"
    Pictogram.SEARCH -> "${ring(10.5f, 10.5f, 6.5f)}M15.3 15.3L20 20"
    Pictogram.REMOVE -> "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5"
}

private fun ring(x: Float, y: Float, radius: Float) =
    "M${x - radius} ${y}a$radius $radius 0 1 0 ${2 * radius} 0a$radius $radius 0 1 0 ${-2 * radius} 0"

package app.calcudoku

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.produceState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Dialog
import kotlinx.coroutines.delay
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.DialogView

@Composable
fun GameDialog(dialog: DialogView) {
    val model = LocalModel.current
    // Most work is over too soon to be worth a dialog.
    val isDue by produceState(false, dialog.busy) {
        if (dialog.busy) delay(333)
        value = true
    }
    if (!isDue) return
    Dialog(onDismissRequest = { model.send(Action.Dismiss) }) {
        Column(
            Modifier.semantics { paneTitle = dialog.title }
                .padding(Gap).card(RoundedCornerShape(24.dp)).padding(20.dp).scrolling(),
            Arrangement.spacedBy(16.dp),
        ) {
            Heading(dialog.title, typography.titleLarge)
            if (dialog.text.isNotEmpty()) Text(dialog.text, style = typography.bodyLarge)
            if (dialog.busy) CircularProgressIndicator(Modifier.align(Alignment.CenterHorizontally))
            Column(Modifier, Arrangement.spacedBy(Gap)) {
                for (answer in dialog.answers) PillButton(answer, Modifier.fillMaxWidth())
            }
        }
    }
}

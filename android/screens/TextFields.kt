package app.calcudoku

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.Saver
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.unit.dp
import uniffi.calcudoku_core.Action
import uniffi.calcudoku_core.Block
import uniffi.calcudoku_core.Emphasis

@Composable
fun PasteField(field: Block.TextField) = Column(Modifier, Arrangement.spacedBy(12.dp)) {
    // Only a short text outlasts a rotation, since saved state has to fit a small system buffer.
    val saver = Saver<String, String>(save = { if (it.length < 50_000) it else "" }, restore = { it })
    var text by rememberSaveable(stateSaver = saver) { mutableStateOf(field.text) }
    OutlinedTextField(
        text,
        { text = it },
        Modifier.fillMaxWidth(),
        placeholder = { Text(field.label) },
        keyboardOptions = KeyboardOptions(autoCorrectEnabled = false),
        minLines = 3,
        maxLines = 6,
        shape = Rounded,
    )
    val submit = Action.Submit(field.token, text)
    PillButtons(listOf(buttonControl(field.button.orEmpty(), submit, enabled = text.isNotBlank(), Emphasis.PRIMARY)))
}

@Composable
fun SavedField(field: Block.TextField) = Row(Modifier, Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
    val model = LocalModel.current
    val focus = LocalFocusManager.current
    val button = field.button
    // The field shows what was typed, since the game trims its copy and would swallow a trailing space.
    var typed by rememberSaveable(field.text.takeIf { button != null }) { mutableStateOf<String?>(null) }
    val text = typed ?: field.text
    OutlinedTextField(
        text,
        {
            // This limit is far above the game's own. It keeps the text small enough for saved state.
            val changed = it.take(10_000)
            typed = changed
            if (button == null) model.send(Action.Submit(field.token, changed))
        },
        Modifier.weight(1f).onFocusChanged { if (!it.isFocused && button == null) typed = null },
        label = { Text(field.label) },
        keyboardOptions = KeyboardOptions(imeAction = if (field.multiline) ImeAction.Default else ImeAction.Done),
        keyboardActions = KeyboardActions {
            if (button != null) model.send(Action.Submit(field.token, text))
            focus.clearFocus()
        },
        singleLine = !field.multiline,
        minLines = if (field.multiline) 2 else 1,
        shape = Rounded,
    )
    if (button != null) {
        PillButton(buttonControl(button, Action.Submit(field.token, text), enabled = text != field.text))
    }
}

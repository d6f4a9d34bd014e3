import CalcudokuBindings
import CalcudokuModel
import SwiftUI

struct TextFieldBlock: View {
    let label: String
    let saved: String
    /// Without one, the text is sent after every change.
    let button: String?
    let multiline: Bool
    let token: String
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    /// None until the player types. The game trims its own copy, which would swallow a trailing space.
    /// Text that the game refuses stays, to be corrected.
    @State private var draft: String?
    @FocusState private var focused: Bool

    private var text: String { draft ?? saved }

    var body: some View {
        HStack(spacing: 12) {
            field
                .focused($focused)
                .onSubmit { submit() }
                .accessibilityLabel(label)
                .padding(.horizontal, 14)
                .frame(minHeight: tapSize)
                .background { Surface(ink: .page) }
            if let button {
                Button {
                    submit()
                } label: {
                    Text(button)
                        .font(.headline)
                        .foregroundStyle(inks[text == saved ? .muted : .accent])
                        .frame(minWidth: tapSize, minHeight: tapSize)
                }
                .buttonStyle(.borderless)
                .disabled(text == saved)
            }
        }
        .onChange(of: saved) { _, _ in
            if button != nil { draft = nil }
        }
        .onChange(of: focused) { _, isFocused in
            if !isFocused && button == nil { draft = nil }
        }
    }

    @ViewBuilder private var field: some View {
        let typed = Binding(get: { text }, set: { change(to: $0) })
        if multiline {
            TextField(label, text: typed, axis: .vertical).lineLimit(2...8).padding(.vertical, 12)
        } else {
            TextField(label, text: typed).submitLabel(.done)
        }
    }

    private func change(to typed: String) {
        // A field also sets its binding when it gains or loses the focus.
        guard typed != text else { return }
        draft = typed
        if button == nil { model.send(.submit(token: token, text: typed)) }
    }

    private func submit() {
        if button != nil && text != saved { model.send(.submit(token: token, text: text)) }
        focused = false
    }
}

/// A field of several lines, for a pasted puzzle.
struct PasteFieldBlock: View {
    let label: String
    let button: String
    let token: String
    @State private var text = ""

    var body: some View {
        VStack(spacing: 12) {
            TextField(label, text: $text, axis: .vertical)
                .lineLimit(4...8)
                // This keyboard makes no curly quotes or long dashes, which would spoil JSON.
                .keyboardType(.asciiCapable)
                .textInputAutocapitalization(.never)
                .autocorrectionDisabled()
                .padding(12)
                .background { Surface(ink: .page) }
            ButtonRow(controls: [
                Control(
                    label: button, pictogram: nil, action: .submit(token: token, text: text), enabled: !text.isEmpty,
                    selected: false, emphasis: .primary, isPaste: false)
            ])
        }
    }
}

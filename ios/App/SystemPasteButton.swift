import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// With any other button, iOS would ask the player for permission to read the clipboard.
struct SystemPasteButton: View {
    @Environment(GameModel.self) private var model

    var body: some View {
        // The system does not promise to call this on the main thread.
        PasteButton(payloadType: Pasted.self) { @Sendable [model] items in
            Task { @MainActor in model.send(.openText(text: items.first?.text ?? "")) }
        }
        .buttonBorderShape(.capsule)
        .frame(maxWidth: .infinity, minHeight: tapSize)
    }
}

/// A copied link need not be on the clipboard as text too.
private struct Pasted: Transferable, Sendable {
    let text: String

    static var transferRepresentation: some TransferRepresentation {
        ProxyRepresentation(importing: { (text: String) in Pasted(text: text) })
        ProxyRepresentation(importing: { (link: URL) in Pasted(text: link.absoluteString) })
    }
}

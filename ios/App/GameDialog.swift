import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// The system's alert, or for work under way a card, since an alert cannot hold a spinner.
struct GameDialog: View {
    let dialog: DialogView
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    @State private var shown = false

    var body: some View {
        if dialog.busy { progress } else { alert }
    }

    private var alert: some View {
        Color.clear
            .alert(dialog.title, isPresented: $shown) {
                Each(dialog.answers) { answer in
                    Button(answer.label, role: answer == dialog.answers.last ? .cancel : answer.role) {
                        model.answer(answer)
                    }
                }
            } message: {
                if !dialog.text.isEmpty { Text(dialog.text) }
            }
            .task { shown = true }
    }

    private var progress: some View {
        ZStack {
            Color.black.opacity(shown ? 0.4 : 0).ignoresSafeArea()
            if shown {
                VStack(spacing: 16) {
                    ProgressView()
                    Text(dialog.title).font(.headline)
                    if !dialog.text.isEmpty { Text(dialog.text) }
                    ButtonRow(controls: dialog.answers)
                }
                .multilineTextAlignment(.center)
                .foregroundStyle(inks[.body])
                .modifier(Card())
                .frame(maxWidth: 300)
                .accessibilityElement(children: .contain)
                .accessibilityAddTraits(.isModal)
            }
        }
        .task {
            try? await Task.sleep(for: .seconds(1.0 / 3))
            shown = true
        }
    }
}

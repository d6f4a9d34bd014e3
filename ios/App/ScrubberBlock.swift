import CalcudokuBindings
import CalcudokuModel
import SwiftUI

struct ScrubberBlock: View {
    let scrubber: Scrubber
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks

    var body: some View {
        VStack(spacing: 4) {
            Picture(drawing: scrubber.chart)
            // The slider has no step, since iOS 26 would draw a tick at each of hundreds of moves.
            Slider(
                value: Binding(get: { Double(scrubber.position) }, set: { scrub(to: $0) }),
                in: 0...Double(max(scrubber.last, 1)))
            Text(scrubber.value).font(.footnote).monospacedDigit().foregroundStyle(inks[.muted])
        }
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(scrubber.label)
        .accessibilityValue(scrubber.value)
        .accessibilityAdjustableAction { scrub(to: Double(scrubber.position) + ($0 == .increment ? 1 : -1)) }
    }

    private func scrub(to place: Double) {
        if let action = scrubber.action(at: place) { model.send(action) }
    }
}

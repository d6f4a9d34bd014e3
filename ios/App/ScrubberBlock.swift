import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// The chart is also the slider.
struct ScrubberBlock: View {
    let scrubber: Scrubber
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks

    var body: some View {
        VStack(spacing: 0) {
            Picture(drawing: scrubber.chart)
                .overlay { touches }
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(scrubber.label)
                .accessibilityValue("\(scrubber.detail), \(scrubber.value)")
                .accessibilityAdjustableAction { direction in
                    model.send(direction == .increment ? scrubber.later.action : scrubber.earlier.action)
                }
            HStack {
                IconButton(control: scrubber.earlier)
                caption
                IconButton(control: scrubber.later)
            }
        }
    }

    private var touches: some View {
        GeometryReader { room in
            let drag = DragGesture(minimumDistance: 0).onChanged { finger in
                model.send(.scrub(place: Float(finger.location.x / room.size.width)))
            }
            Color.clear.contentShape(Rectangle()).gesture(drag)
        }
    }

    private var caption: some View {
        VStack(spacing: 0) {
            Text(scrubber.detail).font(.subheadline)
            Text(scrubber.value).font(.footnote).monospacedDigit().foregroundStyle(inks[.muted])
        }
        .lineLimit(1)
        .minimumScaleFactor(0.5)
        .frame(maxWidth: .infinity)
        .accessibilityElement(children: .combine)
    }
}

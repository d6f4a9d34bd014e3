import CalcudokuBindings
import CalcudokuModel
import SwiftUI

struct BoardScreen: View {
    let screen: BoardScreenView
    let drawings: [String: Drawing]
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    /// In per cent, since the system rounds a scaled metric.
    @ScaledMetric private var textSize: CGFloat = 100

    private var textScale: CGFloat { textSize / 100 }

    var body: some View {
        VStack(spacing: 0) {
            subtitle
            GeometryReader { room in
                if let layout = model.layout(of: screen.needs, in: room.size, textScale: textScale) {
                    BoardScreenParts(screen: screen, layout: layout, drawings: drawings)
                        .frame(width: room.size.width, height: room.size.height)
                }
            }
        }
        .background { if !screen.board.squareActions.isEmpty { SelectAllShortcut() } }
        .navigationTitle(screen.title)
        .accessibilityElement(children: .contain)
        .accessibilityAction(.escape) { model.send(.back) }
        .toolbar {
            ToolbarItemGroup(placement: .topBarTrailing) {
                if let pause = screen.pause { ClockButton(pause: pause) }
                Shortcuts(controls: screen.shortcuts)
                if !screen.menu.isEmpty {
                    Menu {
                        MenuItems(controls: screen.menu)
                    } label: {
                        ControlLabel(control: screen.more)
                    }
                }
            }
        }
    }

    private var subtitle: some View {
        Text(screen.subtitle)
            .font(.footnote)
            .foregroundStyle(inks[.muted])
            .lineLimit(1)
            .minimumScaleFactor(0.6)
            .dynamicTypeSize(...DynamicTypeSize.accessibility1)
            .padding(.horizontal, 8)
            // The height is fixed, so that the board stays still whatever the subtitle says.
            .frame(height: 20 * min(textScale, 1.4))
    }
}

/// The only view that reads the clock, so a tick redraws nothing else.
private struct ClockButton: View {
    let pause: Control
    @Environment(GameModel.self) private var model

    var body: some View {
        ControlButton(control: pause) {
            if let clock = model.clock { Text(clock.text).monospacedDigit() } else { ControlLabel(control: pause) }
        }
        .accessibilityLabel(pause.label)
        // VoiceOver would read out every tick, so it gets the time only while the clock stands.
        .accessibilityValue(stoppedTime)
    }

    private var stoppedTime: String {
        guard let clock = model.clock, clock.nextTickMs == nil else { return "" }
        return clock.text
    }
}

import CalcudokuBindings
import CalcudokuModel
import SwiftUI

struct TrayScreen: View {
    let tray: BoardScreenView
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
                if let layout = model.layout(of: tray.needs, in: room.size, textScale: textScale) {
                    TrayParts(tray: tray, layout: layout, drawings: drawings)
                        .frame(width: room.size.width, height: room.size.height)
                }
            }
        }
        .background { if !tray.board.squareActions.isEmpty { SelectAllShortcut() } }
        .navigationTitle(tray.title)
        .accessibilityElement(children: .contain)
        .accessibilityAction(.escape) { model.send(.back) }
        .toolbar {
            ToolbarItemGroup(placement: .topBarTrailing) {
                if let pause = tray.pause { ClockButton(pause: pause) }
                Shortcuts(controls: tray.shortcuts)
                if !tray.menu.isEmpty {
                    Menu {
                        MenuItems(controls: tray.menu)
                    } label: {
                        ControlLabel(control: tray.more)
                    }
                }
            }
        }
    }

    private var subtitle: some View {
        Text(tray.subtitle)
            .font(.footnote)
            .foregroundStyle(inks[.muted])
            .lineLimit(1)
            .minimumScaleFactor(0.6)
            .dynamicTypeSize(...DynamicTypeSize.accessibility1)
            .padding(.horizontal, 8)
            // Whatever it says, the board stays still.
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
        .accessibilityValue(model.clock.flatMap { $0.nextTickMs == nil ? $0.text : nil } ?? "")
    }
}

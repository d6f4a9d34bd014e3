import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// Each key and tool takes the taps in its whole frame, and is drawn a little smaller.
struct Keypad: View {
    let keys: [KeypadKey]
    let modes: [Control]
    let tools: [Control]
    let layout: ScreenLayout

    var body: some View {
        ZStack {
            Each(Array(zip(keys, layout.keys))) { key, frame in
                Key(key: key, isLarge: min(frame.width, frame.height) >= 56).placed(at: frame)
            }
            ModeSwitch(modes: modes, frames: layout.modes)
            Each(Array(zip(tools, layout.tools))) { tool, frame in
                ToolButton(control: tool, showsLabel: min(frame.width, frame.height) >= 44).placed(at: frame)
            }
        }
    }
}

/// One track, on which the place that is chosen is yellow and bold.
private struct ModeSwitch: View {
    let modes: [Control]
    let frames: [Frame]
    @Environment(\.inks) private var inks

    var body: some View {
        if let first = frames.first, let last = frames.last {
            let track = Frame(
                x: first.x, y: first.y, width: last.x + last.width - first.x, height: last.y + last.height - first.y)
            Surface(ink: .chip, radius: 12).padding(2.5).placed(at: track)
        }
        Each(Array(zip(modes, frames))) { mode, frame in
            ControlButton(control: mode) { face(of: mode) }.buttonStyle(.plain).placed(at: frame)
        }
    }

    private func face(of mode: Control) -> some View {
        Text(mode.label)
            .font(.caption)
            .fontWeight(mode.selected ? .bold : .regular)
            .foregroundStyle(inks[mode.selected ? .onSun : .body])
            .lineLimit(1)
            .minimumScaleFactor(0.4)
            .padding(.horizontal, 2)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background { if mode.selected { Surface(ink: .sun, radius: 12) } }
            .padding(2.5)
            .contentShape(Rectangle())
    }
}

/// A key is not a `Button`, which would also fire when a long press ends.
private struct Key: View {
    let key: KeypadKey
    let isLarge: Bool
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    @State private var pressed = false

    private let rise: CGFloat = 3

    /// A key stands on its edge, and sinks when it is pressed or has nothing left to place.
    private var sunk: CGFloat { pressed || key.dimmed ? rise : 0 }

    private var colours: (face: Ink, text: Ink) {
        if key.selected { return (.sun, .onSun) }
        if key.inSelection == .all { return (.accentFill, .accent) }
        if key.dimmed { return (.chip, .muted) }
        if key.style == .corner { return (.key, .corner) }
        return (.key, key.style == .note ? .note : .entered)
    }

    var body: some View {
        face
            .lineLimit(1)
            .minimumScaleFactor(0.4)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .overlay(alignment: .topLeading) { coverageMark.frame(width: 7, height: 7).padding(5) }
            .overlay(alignment: .bottomTrailing) { corner }
            .foregroundStyle(inks[colours.text])
            .background { Surface(ink: colours.face, radius: 12) }
            .padding(.bottom, rise - sunk)
            .background { Surface(ink: .keyEdge, radius: 12) }
            .padding(.top, sunk)
            .padding(2.5)
            // At this size a number fills its key.
            .dynamicTypeSize(...DynamicTypeSize.accessibility1)
            .contentShape(Rectangle())
            .onTapGesture { model.send(key.press) }
            .onLongPressGesture(minimumDuration: 0.4) {
                model.send(key.hold?.action ?? key.press)
            } onPressingChanged: {
                pressed = $0
            }
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(key.spoken)
            .accessibilityAddTraits(key.selected ? [.isButton, .isSelected] : .isButton)
            .accessibilityAction { model.send(key.press) }
            .accessibilityActions { if let hold = key.hold { Button(hold.label) { model.send(hold.action) } } }
            .accessibilityIdentifier("key-\(key.label)")
    }

    @ViewBuilder private var face: some View {
        switch key.style {
        case nil: Text(key.label).font(.numerals(size: isLarge ? 30 : 25))
        case .note: Text(key.label).font(.numerals(size: isLarge ? 20 : 17, bold: false))
        case .corner:
            Text(key.label)
                .font(.numerals(size: isLarge ? 20 : 17))
                .padding(.horizontal, 7)
                .padding(.vertical, 2)
                .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topTrailing)
        case .colour(let swatch): Picture(drawing: swatch).frame(maxWidth: 40, maxHeight: 40).padding(8)
        }
    }

    /// A dot if all the selected squares have the key's mark or colour, and a ring if some do.
    @ViewBuilder private var coverageMark: some View {
        let colour = inks[colours.text]
        switch key.inSelection {
        case .all: Circle().fill(colour)
        case .partly: Circle().strokeBorder(colour, lineWidth: 1.5)
        case .absent, nil: EmptyView()
        }
    }

    /// A colour's number on a keyboard. It ignores Dynamic Type, since large text would run into the swatch.
    @ViewBuilder private var corner: some View {
        if case .colour = key.style { Text(key.label).font(.system(size: 10)).padding(4) }
    }
}

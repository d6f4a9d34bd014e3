import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// Each key and tool takes the taps in its whole frame, and is drawn a little smaller.
struct Keypad: View {
    let tools: [Control]
    let keys: [KeypadKey]
    let layout: ScreenLayout

    var body: some View {
        ZStack {
            Each(Array(zip(keys, layout.keys))) { key, frame in Key(key: key).placed(at: frame) }
            Each(Array(zip(tools, layout.tools))) { tool, frame in
                ToolButton(control: tool, showsLabel: min(frame.width, frame.height) >= 44).placed(at: frame)
            }
        }
    }
}

/// A key is not a `Button`, which would also fire when a long press ends.
private struct Key: View {
    let key: KeypadKey
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    @State private var pressed = false

    private var isLit: Bool { key.selected || key.inSelection == .all }

    private var ink: Ink {
        if isLit { return .onChosen }
        return key.dimmed ? .muted : .body
    }

    var body: some View {
        face
            .lineLimit(1)
            .minimumScaleFactor(0.4)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .overlay(alignment: .topLeading) { coverageMark.frame(width: 7, height: 7).padding(5) }
            .overlay(alignment: .bottomTrailing) { corner }
            .foregroundStyle(inks[ink])
            .background {
                if isLit { SelectedSurface() } else { Surface(ink: key.dimmed || key.style == .note ? .page : .card) }
            }
            .padding(2)
            // At this size a number fills its key.
            .dynamicTypeSize(...DynamicTypeSize.accessibility1)
            .opacity(pressed ? 0.6 : 1)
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
        case nil: Text(key.label).font(.title).fontWeight(key.dimmed ? .ultraLight : .regular)
        case .note: Text(key.label).font(.body).fontWeight(key.dimmed ? .ultraLight : .regular)
        case .colour(let swatch): Picture(drawing: swatch).frame(maxWidth: 40, maxHeight: 40).padding(8)
        }
    }

    /// A dot if all the selected squares have the key's note or colour, and a ring if some do.
    @ViewBuilder private var coverageMark: some View {
        let colour = inks[isLit ? .onChosen : .body]
        switch key.inSelection {
        case .all: Circle().fill(colour)
        case .partly: Circle().strokeBorder(colour, lineWidth: 1.5)
        case .absent, nil: EmptyView()
        }
    }

    /// This text ignores Dynamic Type, since large text would run into the key's own number.
    @ViewBuilder private var corner: some View {
        if let text = cornerText {
            Text(text)
                .font(.system(size: 10))
                .foregroundStyle(inks[isLit ? .onChosen : .muted])
                .padding(.horizontal, 5)
                .padding(.vertical, 2)
        }
    }

    private var cornerText: String? {
        if case .colour = key.style { key.label } else { key.left.map { String($0) } }
    }
}

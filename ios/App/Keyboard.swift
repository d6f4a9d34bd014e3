import CalcudokuBindings
import CalcudokuModel
import SwiftUI

extension GameModel {
    /// False for a key that the game has no use for.
    func offer(_ press: KeyPress) -> Bool {
        if key(Keystroke(press)) { return true }
        let isShifted = press.modifiers.contains(.shift) && press.modifiers.isDisjoint(with: [.command, .control])
        guard isShifted, let figure = Int32(String(press.key.character)) else { return false }
        return key(.shiftedFigure(figure: figure))
    }
}

extension Keystroke {
    init(_ press: KeyPress) {
        let shift = press.modifiers.contains(.shift)
        let command = !press.modifiers.isDisjoint(with: [.command, .control])
        switch press.key {
        case .upArrow: self = .arrow(arrow: .up, command: command, shift: shift)
        case .downArrow: self = .arrow(arrow: .down, command: command, shift: shift)
        case .leftArrow: self = .arrow(arrow: .left, command: command, shift: shift)
        case .rightArrow: self = .arrow(arrow: .right, command: command, shift: shift)
        // Backspace arrives as either control character, depending on the keyboard.
        case .delete, .deleteForward, KeyEquivalent("\u{7F}"): self = .delete
        case .return: self = .enter
        case .escape: self = .escape
        default:
            // For these the game wants the key itself, and not what it types under the modifiers.
            let wantsKey = command || press.key == .tab || press.key == .space
            let text = wantsKey ? String(press.key.character) : press.characters
            self = .typed(text: text, command: command, shift: shift)
        }
    }
}

/// Claims Command-A, which the system's Edit menu may otherwise keep from `onKeyPress`.
/// If both get the key, selecting all twice does no harm.
struct SelectAllShortcut: View {
    @Environment(GameModel.self) private var model

    var body: some View {
        Button {
            _ = model.key(.typed(text: "a", command: true, shift: false))
        } label: {
            Color.clear.frame(width: 0, height: 0)
        }
        .buttonStyle(.plain)
        .keyboardShortcut(KeyEquivalent("a"), modifiers: .command)
        .accessibilityHidden(true)
    }
}

import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// An unseen element over each square, for VoiceOver, Voice Control and Switch Control.
struct SpokenSquares: View {
    let board: BoardView
    let frames: [Frame]
    let side: CGFloat
    @Environment(\.accessibilityEnabled) private var assisted

    var body: some View {
        let projection = Projection(of: board.viewport.frame, onto: CGSize(width: side, height: side))
        let selected = Set(board.selected)
        ZStack {
            ForEach(Array(zip(frames, board.labels).enumerated()), id: \.offset) { square in
                let index = Int32(square.offset)
                let (frame, label) = square.element
                SpokenSquare(
                    index: index, label: label, rect: projection.reachableRect(frame),
                    selected: selected.contains(index),
                    // A Samurai would have over three thousand actions, so they wait until something can use them.
                    entries: assisted ? board.entries : [], choices: assisted ? board.squareActions : [])
            }
        }
        .accessibilityElement(children: .contain)
    }
}

private struct SpokenSquare: View {
    let index: Int32
    let label: String
    let rect: CGRect
    let selected: Bool
    let entries: [NumberEntry]
    let choices: [SquareAction]
    @Environment(GameModel.self) private var model
    @AccessibilityFocusState private var isFocused: Bool

    var body: some View {
        Color.clear
            .frame(width: rect.width, height: rect.height)
            .contentShape(Rectangle())
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(label)
            .accessibilityAddTraits(selected ? [.isButton, .isSelected] : .isButton)
            .accessibilityAction { model.send(.select(square: index, choice: .tap)) }
            .accessibilityActions {
                ForEach(entries, id: \.value) { entry in
                    Button(entry.label) { model.send(.enter(square: index, value: entry.value)) }
                }
                Each(choices) { action in
                    Button(action.label) { model.send(.select(square: index, choice: action.choice)) }
                }
            }
            .accessibilityFocused($isFocused)
            .onChange(of: isFocused) { _, isFocused in if isFocused { model.send(.reveal(square: index)) } }
            .accessibilitySortPriority(-Double(index))
            .accessibilityIdentifier("square-\(index)")
            .position(x: rect.midX, y: rect.midY)
    }
}

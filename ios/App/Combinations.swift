import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// Rows that fill the room, and scroll only where even low ones do not fit.
struct CombinationRows: View {
    let combinations: [CombinationView]
    let room: CGSize
    @Environment(GameModel.self) private var model

    /// Rows are this low only where that brings more combinations into sight.
    private let lowestRow: CGFloat = 30
    /// A chip may be narrowed to this share of its width, if that spares a row that would not be in sight.
    private let squeeze: CGFloat = 0.85

    var body: some View {
        let usual = chipWidth(for: combinations)
        let rowsInSight = max(Int(room.height / lowestRow), 1)
        let fitting = max(Int(room.width / usual), 1)
        let wanted = (combinations.count + rowsInSight - 1) / rowsInSight
        let columns = wanted > fitting && room.width / CGFloat(wanted) >= usual * squeeze ? wanted : fitting
        let starts = Array(stride(from: 0, to: combinations.count, by: columns))
        let size = CGSize(
            width: min(usual, room.width / CGFloat(columns)),
            height: min(room.height / CGFloat(min(starts.count, rowsInSight)), tapSize))
        ScrollViewReader { scroller in
            ScrollView {
                VStack(alignment: .leading, spacing: 0) {
                    ForEach(starts, id: \.self) { start in
                        let places = start..<min(start + columns, combinations.count)
                        HStack(spacing: 0) {
                            CombinationButtons(combinations: combinations, places: places, size: size)
                        }
                    }
                }
                .frame(maxWidth: .infinity, alignment: .leading)
            }
            .scrollBounceBehavior(.basedOnSize)
            .onChange(of: model.focusedCombination) { _, focused in
                if let focused { scroller.scrollTo(focused - focused % columns) }
            }
        }
    }
}

/// For a low panel: one row that scrolls sideways.
struct CombinationStrip: View {
    let combinations: [CombinationView]
    let summary: String
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks

    var body: some View {
        let size = CGSize(width: chipWidth(for: combinations), height: tapSize)
        ScrollViewReader { scroller in
            ScrollView(.horizontal) {
                HStack(spacing: 0) {
                    CombinationButtons(combinations: combinations, places: combinations.indices, size: size)
                    if !summary.isEmpty {
                        Text(summary).font(.caption.bold()).foregroundStyle(inks[.body]).padding(.leading, 6)
                    }
                }
            }
            .onChange(of: model.focusedCombination) { _, focused in
                if let focused { scroller.scrollTo(focused) }
            }
        }
    }
}

/// All the figures of the font are equally wide, so nothing has to be measured.
private func chipWidth(for combinations: [CombinationView]) -> CGFloat {
    func width(of label: String) -> CGFloat {
        let narrow = label.filter { $0 == " " || $0 == "," }.count
        return 14 + 4.4 * CGFloat(narrow) + 9.7 * CGFloat(label.count - narrow)
    }
    return combinations.map { width(of: $0.label) }.reduce(tapSize, max)
}

private struct CombinationButtons: View {
    let combinations: [CombinationView]
    let places: Range<Int>
    let size: CGSize
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks

    var body: some View {
        ForEach(Array(places), id: \.self) { place in
            let combination = combinations[place]
            Button {
                model.send(combination.action)
            } label: {
                Chip(label: combination.label, struck: combination.struck, fills: true)
                    .overlay { if model.focusedCombination == place { focusRing } }
                    .padding(.horizontal, 2)
                    .padding(.vertical, max((size.height - 34) / 2, 2))
                    .frame(width: size.width, height: size.height)
                    .contentShape(Rectangle())
            }
            .buttonStyle(.plain)
            .accessibilityLabel(combination.spoken)
        }
    }

    private var focusRing: some View { RoundedRectangle(cornerRadius: 9).strokeBorder(inks[.accent], lineWidth: 3) }
}

import CalcudokuBindings
import SwiftUI

/// The face of one combination, on the workbench or in a reason.
struct Chip: View {
    let label: String
    let struck: Bool
    /// Whether it takes all the room that it is given.
    var fills = false
    @Environment(\.inks) private var inks

    var body: some View {
        Text(label)
            .font(.numerals(size: 16, bold: !struck))
            .strikethrough(struck)
            .foregroundStyle(inks[struck ? .muted : .accent])
            .lineLimit(1)
            .minimumScaleFactor(0.5)
            .padding(.horizontal, 5)
            .padding(.vertical, 2)
            .frame(maxWidth: fills ? .infinity : nil, maxHeight: fills ? .infinity : nil)
            .background { Surface(ink: struck ? .chip : .accentFill, radius: 9) }
    }
}

import CalcudokuBindings
import SwiftUI

struct GalleryBlock: View {
    let tiles: [RowView]
    let drawings: [String: Drawing]
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        Columns(tiles, count: textSize.isAccessibilitySize ? 1 : 3, spacing: 12) { tile in
            ControlButton(control: tile.control) {
                VStack(spacing: 6) {
                    // A square for each, so that the labels line up whatever shape a puzzle has.
                    Color.clear
                        .aspectRatio(1, contentMode: .fit)
                        .overlay {
                            if let name = tile.picture, let drawing = drawings[name] { Picture(drawing: drawing) }
                        }
                        .frame(maxWidth: 120)
                    Text(tile.control.label)
                        .font(.footnote)
                        .multilineTextAlignment(.center)
                        .fixedSize(horizontal: false, vertical: true)
                }
                .frame(maxWidth: .infinity)
                .contentShape(Rectangle())
            }
            // In a list's own style, a tap anywhere in the row would press every tile.
            .buttonStyle(.plain)
        }
        .padding(.vertical, 4)
    }
}

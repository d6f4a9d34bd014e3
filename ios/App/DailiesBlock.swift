import CalcudokuBindings
import SwiftUI

/// The day's trays, side by side. Their words shrink to fit, so that nothing under them moves.
struct DailiesBlock: View {
    let tiles: [DailyTile]
    let drawings: [String: Drawing]
    @Environment(\.inks) private var inks
    @Environment(\.isTablet) private var isTablet

    var body: some View {
        Columns(tiles, count: max(tiles.count, 1), spacing: 6) { tile in
            ControlButton(control: tile.control) {
                VStack(spacing: 1) {
                    picture(of: tile)
                    Text(tile.title).font(.subheadline.bold()).foregroundStyle(inks[.body])
                    Text(tile.detail).font(.caption).foregroundStyle(inks[.muted])
                }
                .frame(maxWidth: .infinity)
                .contentShape(Rectangle())
            }
            .buttonStyle(.plain)
            .accessibilityLabel(tile.control.label)
        }
        .lineLimit(1)
        .minimumScaleFactor(0.5)
    }

    private func picture(of tile: DailyTile) -> some View {
        let drawing = tile.picture.flatMap { drawings[$0] }
        let side: CGFloat = isTablet ? 128 : 68
        return SquarePicture(drawing: drawing)
            .frame(width: side, height: side)
            .background { if drawing == nil { Surface(ink: .chip, radius: 6) } }
            .overlay(alignment: .bottomTrailing) { if tile.solved { tick } }
    }

    private var tick: some View {
        Image(systemName: "checkmark")
            .font(.system(size: 12, weight: .bold))
            .foregroundStyle(inks[.card])
            .frame(width: 24, height: 24)
            .background { Circle().fill(inks[.good]) }
            .offset(x: 8)
    }
}

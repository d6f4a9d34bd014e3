import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// A link, a waiting game, a daily or a solved puzzle. It has the list's own button style, so the whole row takes taps.
struct RowBlock: View {
    let row: RowView
    let drawing: Drawing?
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    @Environment(\.dynamicTypeSize) private var textSize
    @ScaledMetric private var symbolWidth: CGFloat = 28

    private var isLarge: Bool { row.control.emphasis == .primary }
    private var isLink: Bool { row.accessories.contains(.forward) }

    private var pictureSide: CGFloat {
        if isLarge { return 96 }
        return isLink ? 72 : 56
    }

    private var titleFont: Font {
        if isLarge { return .title3.bold() }
        return isLink ? .body : .headline
    }

    var body: some View {
        if let dismiss = row.dismiss {
            button
                // With a destructive role the list would remove the row itself, ahead of the game's next view.
                .swipeActions { dismissButton(dismiss).tint(.red) }
                .contextMenu { dismissButton(dismiss) }
                .accessibilityActions { Button(dismiss.label) { model.send(dismiss.action) } }
        } else {
            button
        }
    }

    private var button: some View {
        ControlButton(control: row.control) {
            HStack(spacing: 12) {
                leading
                summary.frame(maxWidth: .infinity, alignment: .leading)
                accessories.accessibilityHidden(true)
            }
        }
    }

    @ViewBuilder private var leading: some View {
        // The largest text needs the whole width.
        if let drawing, !textSize.isAccessibilitySize {
            Picture(drawing: drawing).frame(width: pictureSide, height: pictureSide)
        } else if let pictogram = row.control.pictogram {
            Image(systemName: pictogram.symbol)
                .foregroundStyle(inks[.accent])
                .frame(width: symbolWidth)
                .accessibilityHidden(true)
        }
    }

    /// On iOS every row that leads somewhere ends in a chevron. A `NavigationLink` would draw its own, but only the
    /// game may push a screen.
    private var accessories: some View {
        HStack(spacing: 12) {
            Each(row.accessories.filter { $0 != .forward }) { accessory in
                Image(systemName: accessory.symbol).foregroundStyle(inks[accessory == .check ? .good : .accent])
            }
            if isLarge {
                Image(systemName: "play.circle.fill").font(.system(size: 36)).foregroundStyle(inks[.accent])
            } else {
                Image(systemName: Pictogram.forward.symbol).font(.footnote.bold()).foregroundStyle(inks[.muted])
            }
        }
    }

    private var summary: some View {
        VStack(alignment: .leading, spacing: 2) {
            if !row.overline.isEmpty { Text(row.overline).font(.caption).foregroundStyle(inks[.muted]) }
            Text(row.control.label)
                .font(titleFont)
                .foregroundStyle(inks[row.control.enabled ? .body : .muted])
                .fixedSize(horizontal: false, vertical: true)
            Paragraph(text: row.detail, tone: .quiet)
            // The detail says in words what the bar and the dots show.
            if let progress = row.progress { ProgressView(value: progress).padding(.top, 4).accessibilityHidden(true) }
            if !row.week.isEmpty { week.padding(.top, 4).accessibilityHidden(true) }
        }
        .multilineTextAlignment(.leading)
    }

    private var week: some View {
        HStack(spacing: 4) {
            Each(row.week) { day in
                if day.solved {
                    Image(systemName: "checkmark.circle.fill").foregroundStyle(inks[.good])
                } else if day.today {
                    Image(systemName: "circle.circle").foregroundStyle(inks[.accent])
                } else {
                    Image(systemName: "circle").foregroundStyle(inks[.muted])
                }
            }
        }
        .font(.system(size: 15))
    }

    private func dismissButton(_ dismiss: Control) -> some View {
        Button {
            model.send(dismiss.action)
        } label: {
            Label(dismiss.label, systemImage: "xmark")
        }
    }
}

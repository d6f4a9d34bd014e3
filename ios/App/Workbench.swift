import CalcudokuBindings
import SwiftUI

/// The chosen cage's target over its combinations, or a selection's sum, with any buttons.
struct Workbench: View {
    let workbench: WorkbenchView
    let room: Frame
    @Environment(\.inks) private var inks

    private let titleHeight: CGFloat = 32
    private var height: CGFloat { CGFloat(room.height) }
    /// Where two rows do not fit, the title stands beside the rest and not over it.
    private var isLow: Bool { height < titleHeight + tapSize }
    private var isTall: Bool { height >= titleHeight + 1.5 * tapSize && hasTitle }
    private var hasTitle: Bool { !workbench.heading.isEmpty || !workbench.detail.isEmpty }
    private var hasBody: Bool { !workbench.combinations.isEmpty || !workbench.lines.isEmpty || workbench.lookUp != nil }

    private var buttons: [Control] { workbench.controls + workbench.icons }

    var body: some View {
        ZStack {
            if !workbench.combinations.isEmpty && height >= titleHeight + 0.75 * tapSize {
                overCombinations
            } else {
                besideButtons
            }
        }
        .accessibilityElement(children: .contain)
    }

    /// The buttons stand in the title's row, so that the combinations have the whole width.
    private var overCombinations: some View {
        let rowHeight = min(max(height / 3, titleHeight), tapSize)
        // Only so many buttons have room for their words.
        let worded = min((Int(room.width) - 190 - 40 * workbench.icons.count) / 75, workbench.controls.count)
        return VStack(alignment: .leading, spacing: 0) {
            HStack(spacing: 0) {
                summedUpTitle.frame(maxWidth: .infinity, alignment: .leading)
                ForEach(Array(buttons.enumerated()), id: \.offset) { place, control in
                    TitleButton(control: control, showsLabel: place < worded)
                }
            }
            .frame(height: rowHeight)
            .padding(.leading, 12)
            .padding(.trailing, 6)
            CombinationRows(
                combinations: workbench.combinations,
                room: CGSize(width: CGFloat(room.width) - 20, height: height - rowHeight - 2)
            )
            // The id makes another cage's list start scrolled to its beginning.
            .id(workbench.heading + workbench.detail)
            .padding(.horizontal, 10)
        }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }

    private var summedUpTitle: some View {
        HStack(spacing: 8) {
            target
            VStack(alignment: .leading, spacing: 0) {
                Text(workbench.detail)
                    .font(workbench.summary.isEmpty ? .subheadline : .caption)
                    .foregroundStyle(inks[.muted])
                if !workbench.summary.isEmpty {
                    Text(workbench.summary).font(.caption.bold()).foregroundStyle(inks[.body])
                }
            }
            .lineLimit(1)
        }
        .minimumScaleFactor(0.5)
        .accessibilityElement(children: .combine)
    }

    private var besideButtons: some View {
        HStack(alignment: isTall ? .top : .center, spacing: 0) {
            if hasTitle && hasBody && isLow { stackedTitle.frame(width: 76, alignment: .leading) }
            VStack(alignment: .leading, spacing: 0) {
                if hasTitle && !hasBody { title(lines: 4) }
                if hasTitle && hasBody && !isLow { title(lines: 2).frame(height: titleHeight) }
                contents.id(workbench.heading + workbench.detail)
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            .padding(.trailing, 8)
            Each(buttons) { control in
                let showsLabel = height >= 50 && buttons.count < 3
                ToolButton(control: control, showsLabel: showsLabel, labelLines: 2)
                    .frame(width: showsLabel ? 60 : 40, height: min(height, 72))
            }
        }
        .padding(.leading, 12)
        .padding(.top, isTall ? 8 : 0)
        .frame(maxHeight: .infinity, alignment: isTall ? .top : .center)
        // The panel does not grow with the text beyond this, and a line would no longer fit it.
        .dynamicTypeSize(...DynamicTypeSize.accessibility1)
    }

    private func title(lines: Int) -> some View {
        HStack(spacing: 8) {
            target
            Text(workbench.detail)
                .font(workbench.isWrong ? .body : .subheadline)
                .foregroundStyle(inks[workbench.isWrong ? .body : .muted])
                .lineLimit(lines)
        }
        .minimumScaleFactor(0.5)
        .accessibilityElement(children: .combine)
    }

    private var stackedTitle: some View {
        VStack(alignment: .leading, spacing: 0) {
            target.frame(height: 22)
            Text(workbench.detail).font(.caption2).foregroundStyle(inks[.muted]).lineLimit(2)
        }
        .minimumScaleFactor(0.5)
        .accessibilityElement(children: .combine)
    }

    @ViewBuilder private var target: some View {
        if !workbench.heading.isEmpty {
            Text(workbench.heading)
                .font(.numerals(size: 24))
                .foregroundStyle(inks[workbench.isWrong ? .bad : .body])
                .lineLimit(1)
        }
    }

    @ViewBuilder private var contents: some View {
        if let lookUp = workbench.lookUp {
            OfferButton(control: lookUp)
        } else if !workbench.combinations.isEmpty {
            CombinationStrip(combinations: workbench.combinations, summary: workbench.summary)
        } else {
            ViewThatFits(in: .vertical) {
                lines
                ScrollView { lines }
            }
        }
    }

    private var lines: some View {
        VStack(alignment: .leading, spacing: 2) {
            Each(workbench.lines) { Text($0).font(.subheadline).fixedSize(horizontal: false, vertical: true) }
        }
        .foregroundStyle(inks[hasTitle ? .body : .muted])
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}

private struct TitleButton: View {
    let control: Control
    let showsLabel: Bool
    @Environment(\.inks) private var inks

    var body: some View {
        ControlButton(control: control) {
            face
                .foregroundStyle(inks[control.selected ? .onSun : .accent])
                .padding(.horizontal, 6)
                .frame(minWidth: 40, maxHeight: .infinity)
                .background { if control.selected { Surface(ink: .sun, radius: 9) } }
                .contentShape(Rectangle())
        }
        .buttonStyle(.plain)
        .accessibilityLabel(control.label)
    }

    @ViewBuilder private var face: some View {
        if let pictogram = control.pictogram, !showsLabel {
            Image(systemName: pictogram.symbol).font(.system(size: 18))
        } else {
            Text(control.label).font(.footnote.bold()).lineLimit(1).fixedSize(horizontal: true, vertical: false)
        }
    }
}

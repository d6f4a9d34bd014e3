import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// A cage's combinations, or a selection's sum. While it is off it only repeats the cage's target.
struct Workbench: View {
    let workbench: WorkbenchView
    let isOn: Bool
    let height: CGFloat
    @Environment(\.inks) private var inks

    private let titleHeight: CGFloat = 28
    /// Where two rows do not fit, the title stands beside the rest and not over it.
    private var isLow: Bool { height < titleHeight + tapSize }
    private var hasTitle: Bool { !workbench.heading.isEmpty || !workbench.detail.isEmpty }

    var body: some View {
        if isOn {
            card
        } else {
            title.frame(maxWidth: .infinity, maxHeight: .infinity)
        }
    }

    private var card: some View {
        HStack(spacing: 4) {
            if hasTitle && isLow { stackedTitle.frame(width: 72, alignment: .leading) }
            VStack(alignment: .leading, spacing: 0) {
                if hasTitle && !isLow { title.frame(height: titleHeight) }
                // The id makes another cage's list start scrolled to its beginning.
                contents.id(workbench.heading + workbench.detail)
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            if let control = workbench.control { ToolButton(control: control, labelLines: 2).frame(width: 60) }
        }
        .padding(.leading, 10)
        .padding(.trailing, workbench.control == nil ? 10 : 0)
        .padding(.vertical, 2)
        .frame(height: height)
        .background { Surface(radius: 16) }
        // The panel does not grow with the text beyond this, and a line would no longer fit it.
        .dynamicTypeSize(...DynamicTypeSize.accessibility1)
        .accessibilityElement(children: .contain)
    }

    private var title: some View {
        HStack(spacing: 6) {
            heading
            Text(workbench.detail).font(.subheadline).foregroundStyle(inks[.muted])
        }
        .lineLimit(1)
        .minimumScaleFactor(0.5)
        .accessibilityElement(children: .combine)
    }

    private var stackedTitle: some View {
        VStack(alignment: .leading, spacing: 0) {
            heading.frame(height: 22)
            Text(workbench.detail).font(.caption2).foregroundStyle(inks[.muted]).lineLimit(2)
        }
        .minimumScaleFactor(0.5)
        .accessibilityElement(children: .combine)
    }

    @ViewBuilder private var heading: some View {
        if !workbench.heading.isEmpty { Text(workbench.heading).font(.title2.bold()).lineLimit(1) }
    }

    @ViewBuilder private var contents: some View {
        if workbench.combinations.isEmpty {
            ViewThatFits(in: .vertical) {
                lines
                ScrollView { lines }
            }
        } else {
            Combinations(combinations: workbench.combinations, wraps: height >= titleHeight + 1.5 * tapSize)
        }
    }

    private var lines: some View {
        VStack(alignment: .leading, spacing: 2) {
            Each(workbench.lines) { Text($0).font(.subheadline).fixedSize(horizontal: false, vertical: true) }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}

/// Rows that scroll up, or one that scrolls sideways.
private struct Combinations: View {
    let combinations: [CombinationView]
    let wraps: Bool
    @Environment(GameModel.self) private var model

    var body: some View {
        ScrollViewReader { scroller in
            ScrollView(wraps ? .vertical : .horizontal) {
                if wraps { EvenRows(spacing: 0) { buttons } } else { HStack(spacing: 0) { buttons } }
            }
            .onChange(of: model.focusedCombination) { _, focused in
                if let focused { scroller.scrollTo(focused) }
            }
        }
    }

    private var buttons: some View {
        ForEach(Array(combinations.enumerated()), id: \.offset) { place, combination in
            CombinationButton(combination: combination, focused: model.focusedCombination == place)
        }
    }
}

/// A combination that the player has struck out keeps its border, since a tap brings it back.
private struct CombinationButton: View {
    let combination: CombinationView
    let focused: Bool
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks

    var body: some View {
        Button {
            if let action = combination.action { model.send(action) }
        } label: {
            Text(combination.label)
                .font(.body)
                .fontWeight(combination.struck ? .regular : .bold)
                .strikethrough(combination.struck)
                .foregroundStyle(inks[combination.struck ? .muted : .entered])
                .lineLimit(1)
                .minimumScaleFactor(0.5)
                .padding(.horizontal, 10)
                .frame(minWidth: tapSize, maxWidth: .infinity)
                .frame(height: tapSize)
                .background { face.padding(.horizontal, 2).padding(.vertical, 4) }
                .contentShape(Rectangle())
        }
        .buttonStyle(.plain)
        .disabled(combination.action == nil)
        .accessibilityLabel(combination.spoken)
    }

    private var face: some View {
        ZStack {
            if combination.action != nil { Surface(ink: combination.struck ? .card : .premise) }
            if focused { RoundedRectangle(cornerRadius: 12).strokeBorder(inks[.accent], lineWidth: 3) }
        }
    }
}

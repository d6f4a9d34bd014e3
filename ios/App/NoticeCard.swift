import CalcudokuBindings
import SwiftUI

/// The card is no taller than its text. Where room is short the text scrolls, and the buttons too if they must.
struct NoticeCard: View {
    let notice: Notice
    @Environment(\.inks) private var inks

    var body: some View {
        HStack(alignment: .top, spacing: 0) {
            ViewThatFits(in: .vertical) {
                withButtons(text)
                withButtons(ScrollView { text }.frame(minHeight: 40, idealHeight: 40))
                ScrollView { withButtons(text) }
            }
            // The id makes each new notice start scrolled to its first line.
            .id(notice.spoken)
            // Side by side, these let a short notice fit the panel and cover no key.
            if buttons.isEmpty {
                HStack(spacing: 0) { icons([notice.undo, notice.expand, cross]) }
            } else {
                VStack(spacing: 0) { icons([cross, notice.undo]) }
            }
        }
        .padding(.leading, 12)
        .padding(.trailing, notice.dismiss == nil ? 12 : 0)
        .padding(.vertical, 2)
        .background { Surface(radius: 16) }
    }

    private var cross: Control? { notice.dismiss?.emphasis == .primary ? nil : notice.dismiss }

    private var buttons: [Control] {
        guard let dismiss = notice.dismiss, dismiss.emphasis == .primary else { return notice.controls }
        return notice.controls + [dismiss]
    }

    private var text: some View {
        VStack(alignment: .leading, spacing: 1) {
            Each(notice.lines) { line in Text(styled(line)).font(line.large ? .body : .subheadline) }
        }
        .padding(.vertical, 4)
        .frame(maxWidth: .infinity, minHeight: tapSize, alignment: .leading)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(notice.spoken)
    }

    private func styled(_ line: NoticeLine) -> AttributedString {
        typealias Style = AttributeScopes.SwiftUIAttributes
        var whole = AttributedString()
        for run in line.runs {
            var part = AttributedString(run.text)
            part[Style.ForegroundColorAttribute.self] = inks[run.ink]
            part[Style.BackgroundColorAttribute.self] = run.fill.map { inks[$0] }
            if run.bold { part[Style.FontAttribute.self] = (line.large ? Font.body : Font.subheadline).bold() }
            whole.append(part)
        }
        return whole
    }

    private func withButtons(_ words: some View) -> some View {
        VStack(spacing: 2) {
            words
            if !buttons.isEmpty { ButtonRow(controls: buttons).padding(.bottom, 6) }
        }
    }

    private func icons(_ controls: [Control?]) -> some View {
        Each(controls.compactMap { $0 }) { IconButton(control: $0) }
    }
}

extension Notice {
    var coversKeys: Bool { dismiss != nil && expand == nil }
}

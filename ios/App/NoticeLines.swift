import CalcudokuBindings
import SwiftUI

/// VoiceOver stops at each line.
struct NoticeLines: View {
    let lines: [NoticeLine]
    let isLarge: Bool
    @Environment(\.inks) private var inks

    var body: some View {
        VStack(alignment: .leading, spacing: 3) {
            Each(lines) { line in
                drawn(line)
                    .font(line.large || isLarge ? .body : .subheadline)
                    .accessibilityElement(children: .ignore)
                    .accessibilityLabel(line.spoken)
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .fixedSize(horizontal: false, vertical: true)
    }

    @ViewBuilder private func drawn(_ line: NoticeLine) -> some View {
        if line.chips.isEmpty {
            words(line.runs)
        } else {
            WrappingRow(spacing: 4) {
                if !line.runs.isEmpty { words(line.runs) }
                Each(line.chips) { Chip(label: $0.label, struck: $0.struck) }
                if !line.remark.isEmpty { words(line.remark) }
            }
        }
    }

    private func words(_ runs: [TextRun]) -> Text {
        runs.map(styled).reduce(Text(""), +)
    }

    private func styled(_ run: TextRun) -> Text {
        // The SF Symbols have a disc for each single letter.
        if run.isLetter, run.text.count == 1, let fill = run.fill {
            return Text(Image(systemName: "\(run.text.lowercased()).circle.fill")).foregroundStyle(inks[fill])
        }
        typealias Style = AttributeScopes.SwiftUIAttributes
        var words = AttributedString(run.text)
        words[Style.ForegroundColorAttribute.self] = inks[run.ink]
        words[Style.BackgroundColorAttribute.self] = run.fill.map { inks[$0] }
        return Text(words).fontWeight(run.bold ? .bold : .regular)
    }
}

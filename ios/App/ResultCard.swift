import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// The time, and what there is to be glad of. It arrives once the finale is over, and a tap brings it sooner.
struct ResultCard: View {
    let result: ResultView
    let card: CardLayout
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks

    var body: some View {
        ZStack {
            parts.opacity(model.playsFinale ? 0 : 1).animation(.easeOut(duration: 0.35), value: model.playsFinale)
            if model.playsFinale {
                Color.clear.contentShape(Rectangle()).onTapGesture { model.endFinale() }.placed(at: card.frame)
            }
        }
    }

    private var parts: some View {
        ZStack {
            ViewThatFits(in: .vertical) {
                words
                ScrollView { words }
            }
            .placed(at: card.content)
            if let frame = card.buttons {
                CardButtons(icons: result.icons, controls: result.controls, stacks: card.stacksButtons)
                    .placed(at: frame)
            }
        }
    }

    private var words: some View {
        VStack(spacing: 4) {
            Text(result.time)
                .font(.custom(Font.headingName, fixedSize: min(max(0.26 * CGFloat(card.content.height), 28), 64)))
                .accessibilityLabel(result.spokenTime)
            Each(result.badges) { badge in
                Label(badge.text, systemImage: badge.pictogram.symbol)
                    .font(.subheadline.bold())
                    .foregroundStyle(inks[.onSun])
                    .padding(.horizontal, 12)
                    .padding(.vertical, 4)
                    .background { Surface(ink: .sun, radius: 14) }
            }
            Each(result.lines) { Text($0).font(.subheadline).foregroundStyle(inks[.muted]) }
            if let week = result.week { WeekBlock(week: week).frame(maxWidth: 320) }
            Paragraph(text: result.tomorrow, tone: .quiet)
            if let suggestion = result.suggestion { SuggestionRow(suggestion: suggestion) }
        }
        .multilineTextAlignment(.center)
        .padding(.horizontal, 10)
        .frame(maxWidth: .infinity)
    }
}

import CalcudokuBindings
import SwiftUI

/// Where room is short the working scrolls, while the conclusion and the buttons stay in sight.
struct NoticeCard: View {
    let notice: Notice
    let card: CardLayout
    @Environment(\.inks) private var inks

    private var isLookingUp: Bool { !notice.lookUp.isEmpty }

    var body: some View {
        ZStack {
            HStack(spacing: 0) {
                words
                if card.buttons == nil { Each(notice.icons) { IconButton(control: $0) } }
            }
            .placed(at: card.content)
            if let frame = card.buttons {
                CardButtons(icons: notice.icons, controls: notice.controls, stacks: card.stacksButtons)
                    .placed(at: frame)
            }
        }
    }

    private var words: some View {
        ZStack {
            // The id makes each new notice start at its first line. A look-up only hides it, so that it keeps its place.
            fitted.id(notice.spoken).opacity(isLookingUp ? 0 : 1).accessibilityHidden(isLookingUp)
            if isLookingUp { ScrollView { working(notice.lookUp, isLarge: false) }.id(notice.title) }
        }
        .padding(.horizontal, 12)
        .padding(.top, 2)
        .accessibilityElement(children: .contain)
    }

    /// The first of these that fits: large text, smaller text, and then less and less that stays in sight.
    private var fitted: some View {
        ViewThatFits(in: .vertical) {
            whole(isLarge: true)
            whole(isLarge: false)
            VStack(alignment: .leading, spacing: 2) {
                scrolling(working(notice.lines, isLarge: false)).frame(minHeight: 60, idealHeight: 60)
                ending(isLarge: false)
            }
            scrolling(whole(isLarge: false))
        }
        .frame(maxHeight: .infinity, alignment: notice.title.isEmpty ? .center : .top)
    }

    private func whole(isLarge: Bool) -> some View {
        VStack(alignment: .leading, spacing: 3) {
            working(notice.lines, isLarge: isLarge)
            ending(isLarge: isLarge)
        }
    }

    /// The last line in sight fades under an arrow. A blank margin takes that place at the very end.
    private func scrolling(_ content: some View) -> some View {
        let fade = LinearGradient(colors: [inks[.card].opacity(0), inks[.card]], startPoint: .top, endPoint: .bottom)
        return ScrollView { content.padding(.bottom, 18) }
            .overlay(alignment: .bottom) {
                Image(systemName: "chevron.up.chevron.down")
                    .font(.system(size: 12))
                    .foregroundStyle(inks[.accent])
                    .frame(maxWidth: .infinity, alignment: .trailing)
                    .frame(height: 18)
                    .background { fade }
                    .allowsHitTesting(false)
                    .accessibilityHidden(true)
            }
    }

    private func working(_ lines: [NoticeLine], isLarge: Bool) -> some View {
        VStack(alignment: .leading, spacing: 0) {
            if !notice.title.isEmpty { title }
            NoticeLines(lines: lines, isLarge: isLarge)
        }
    }

    private var title: some View {
        HStack(spacing: 8) {
            Text(notice.title)
                .font(.heading(size: 20))
                .frame(maxWidth: .infinity, alignment: .leading)
                .accessibilityAddTraits(.isHeader)
            if let link = notice.link {
                ControlButton(control: link) {
                    Text(link.label)
                        .font(.subheadline.bold())
                        .foregroundStyle(inks[.accent])
                        .frame(height: 44)
                        .contentShape(Rectangle())
                }
                .buttonStyle(.plain)
            }
        }
        .lineLimit(1)
        .minimumScaleFactor(0.5)
        .frame(height: 40)
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }

    @ViewBuilder private func ending(isLarge: Bool) -> some View {
        if !notice.conclusion.isEmpty { NoticeLines(lines: notice.conclusion, isLarge: isLarge) }
        if let offer = notice.offer { OfferButton(control: offer) }
    }
}

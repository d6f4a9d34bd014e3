import CalcudokuBindings
import CalcudokuModel
import SwiftUI

/// A tray to play, on walnut. Its words shrink to fit, so that nothing under it moves when they change.
struct HeroBlock: View {
    let hero: HeroView
    let drawing: Drawing?
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    @Environment(\.isTablet) private var isTablet
    @ScaledMetric private var wordsHeight: CGFloat = 62

    var body: some View {
        ZStack {
            if isTablet {
                VStack(spacing: 16) {
                    picture(side: 260)
                    wordsAndButtons
                }
                .padding(8)
            } else {
                HStack(spacing: 12) {
                    picture(side: 112)
                    wordsAndButtons
                }
            }
        }
        // It may be pinned, and must leave room for what scrolls.
        .dynamicTypeSize(...DynamicTypeSize.accessibility1)
    }

    private func picture(side: CGFloat) -> some View {
        SquarePicture(drawing: drawing)
            .frame(width: side, height: side)
            .contentShape(Rectangle())
            .onTapGesture { model.send(hero.control.action) }
            .accessibilityHidden(true)
    }

    private var wordsAndButtons: some View {
        VStack(alignment: .leading, spacing: 2) {
            words
            buttons
        }
        .minimumScaleFactor(0.5)
    }

    private var words: some View {
        VStack(alignment: .leading, spacing: 0) {
            Text(hero.title).font(.heading(size: 20)).foregroundStyle(inks[.onWalnut]).lineLimit(1)
            Text(hero.detail).font(.footnote).foregroundStyle(inks[.onWalnutMuted]).lineLimit(3)
        }
        .frame(height: min(wordsHeight, 96), alignment: .topLeading)
        .accessibilityElement(children: .combine)
    }

    private var buttons: some View {
        HStack(spacing: 6) {
            ControlButton(control: hero.control) {
                Text(hero.control.label)
                    .foregroundStyle(inks[.onSun])
                    .padding(.horizontal, 8)
                    .frame(maxWidth: .infinity, minHeight: tapSize, maxHeight: tapSize)
                    .background { Surface(ink: .sun) }
            }
            if let more = hero.more { moreButton(more) }
        }
        .font(.headline)
        .lineLimit(1)
        .buttonStyle(.plain)
    }

    private func moreButton(_ more: Control) -> some View {
        ControlButton(control: more) {
            ZStack {
                if !hero.moreText.isEmpty {
                    Text(hero.moreText)
                } else {
                    Image(systemName: more.pictogram?.symbol ?? "xmark")
                }
            }
            .foregroundStyle(inks[.onWalnut])
            .padding(.horizontal, 6)
            .frame(width: tapSize, height: tapSize)
            .background { Surface(ink: .onWalnut).opacity(0.14) }
        }
        .accessibilityLabel(more.label)
    }
}

import CalcudokuBindings
import CalcudokuModel
import SwiftUI

struct Tabs: View {
    @Bindable var model: GameModel

    var body: some View {
        // There are no tabs while the saves cannot be opened, but there is a page that says so.
        if model.tabs.isEmpty {
            Stack(model: model, tab: 0)
        } else {
            TabView(selection: $model.chosenTab) {
                ForEach(Array(model.tabs.enumerated()), id: \.offset) { index, tab in
                    Stack(model: model, tab: index).tabItem { ControlLabel(control: tab) }.tag(index)
                }
            }
        }
    }
}

private struct Stack: View {
    @Bindable var model: GameModel
    let tab: Int

    var body: some View {
        NavigationStack(path: $model[pathOf: tab]) {
            ScreenAt(depth: 0, tab: tab).navigationDestination(for: Int.self) { ScreenAt(depth: $0 + 1, tab: tab) }
        }
        // If the screen on top hid the bar, the bar would come back only after that screen had slid away.
        .toolbar(model.depth == 0 ? .visible : .hidden, for: .tabBar)
    }
}

private struct ScreenAt: View {
    let depth: Int
    let tab: Int
    @Environment(GameModel.self) private var model
    @Environment(\.inks) private var inks
    @FocusState private var focused: Bool

    var body: some View {
        ZStack {
            if let shown = model.shown(at: depth, of: tab) { content(shown).id(shown.id) }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .navigationBarTitleDisplayMode(.inline)
        .foregroundStyle(inks[.body])
        .background(inks[.page])
        .focusable()
        .focusEffectDisabled()
        .focused($focused)
        .onKeyPress(phases: [.down, .repeat]) { model.offer($0) ? .handled : .ignored }
        .onAppear { focused = true }
        // An alert takes the keyboard's focus and does not give it back.
        .onChange(of: model.dialog == nil) { _, closed in
            focused = closed && depth == model.depth && tab == model.chosenTab
        }
    }

    @ViewBuilder private func content(_ shown: ShownScreen) -> some View {
        switch shown.screen {
        case .page(let page): PageScreen(page: page, drawings: shown.drawings, isRoot: depth == 0)
        case .board(let screen): BoardScreen(screen: screen, drawings: shown.drawings)
        }
    }
}

import CalcudokuBindings
import CalcudokuModel
import SwiftUI

struct PageScreen: View {
    let page: PageView
    let drawings: [String: Drawing]
    @Environment(\.inks) private var inks
    @Environment(\.accessibilityReduceMotion) private var reduceMotion

    var body: some View {
        GeometryReader { room in
            List { ForEach(page.panels, id: \.id) { section($0) } }
                .listStyle(.insetGrouped)
                .listSectionSpacing(16)
                // Lines as wide as an iPad would be hard to read.
                .contentMargins(.horizontal, max((room.size.width - 640) / 2, 16), for: .scrollContent)
                .scrollContentBackground(.hidden)
                .scrollDismissesKeyboard(.interactively)
                .animation(reduceMotion ? nil : .default, value: page.panels.flatMap(\.rows).map(\.id))
        }
        .navigationTitle(page.title)
        .toolbar { ToolbarItemGroup(placement: .topBarTrailing) { Shortcuts(controls: page.shortcuts) } }
    }

    private func section(_ panel: Panel) -> some View {
        Section {
            ForEach(panel.rows, id: \.id) { row in
                content(of: row.block)
                    .listRowBackground(inks.listRow)
                    .listRowSeparator(row.block.hasSeparators ? .automatic : .hidden)
                    .listRowSeparatorTint(inks[.outline])
            }
        } header: {
            if let heading = panel.heading {
                Text(heading).font(.headline).foregroundStyle(inks[.body]).textCase(nil)
            }
        }
    }

    @ViewBuilder private func content(of block: Block) -> some View {
        if let control = block.loneButton {
            ControlButton(control: control) {
                ControlLabel(control: control).foregroundStyle(inks[control.rowInk])
            }
        } else {
            BlockView(block: block, drawings: drawings)
        }
    }
}

extension Control {
    fileprivate var rowInk: Ink {
        if !enabled { return .muted }
        return emphasis == .destructive ? .bad : .accent
    }
}

extension Block {
    /// An ordinary button with no neighbour is a whole row, as in the system's Settings.
    fileprivate var loneButton: Control? {
        guard case .buttons(let controls) = self, controls.count == 1, let control = controls.first else { return nil }
        return control.emphasis == .primary || control.selected || control.isPaste ? nil : control
    }

    /// Text, pictures and wide buttons read as one card, so no line parts them.
    fileprivate var hasSeparators: Bool {
        switch self {
        case .row, .setting, .dropdown: true
        case .textField(_, _, _, let multiline, _): !multiline
        default: loneButton != nil
        }
    }
}

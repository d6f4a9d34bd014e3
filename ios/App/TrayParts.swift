import CalcudokuBindings
import SwiftUI

/// The board, the panel, the keypad and whatever covers them, each at the frame that the game gives it.
struct TrayParts: View {
    let tray: BoardScreenView
    let layout: ScreenLayout
    let drawings: [String: Drawing]

    var body: some View {
        ZStack {
            if let drawing = drawings[tray.board.picture] {
                Board(board: tray.board, drawing: drawing, side: CGFloat(layout.board.width)).placed(at: layout.board)
            }
            if tray.sheet.isEmpty {
                panel.placed(at: layout.panel, alignment: .top)
                Keypad(tools: tray.tools, keys: tray.keys, layout: layout)
                if let notice = tray.notice, notice.coversKeys {
                    NoticeCard(notice: notice).placed(at: layout.cover, alignment: .top)
                }
            } else {
                ScrollView { sheet }.scrollBounceBehavior(.basedOnSize).placed(at: layout.cover)
            }
        }
    }

    private var sheet: some View {
        VStack(spacing: 12) {
            Each(tray.sheet) { block in
                BlockView(block: block, drawings: drawings).frame(maxWidth: .infinity, alignment: .leading)
            }
        }
        .modifier(Card())
    }

    private var panel: some View {
        HStack(alignment: .top, spacing: 4) {
            if let notice = tray.notice {
                if notice.coversKeys { Spacer(minLength: 0) } else { NoticeCard(notice: notice) }
            } else if let suggestion = tray.suggestion {
                SuggestionCard(suggestion: suggestion, height: CGFloat(layout.panel.height))
            } else if let workbench = tray.workbench {
                Workbench(bench: workbench, isOn: tray.needs.workbench, height: CGFloat(layout.panel.height))
            }
            Each(tray.insets) { inset in
                InsetButton(inset: inset, height: CGFloat(min(layout.panel.height, layout.panel.width / 4, 110)))
            }
        }
    }
}

extension View {
    /// Only the view itself takes taps, not the rest of the room that it is placed in.
    func placed(at place: Frame, alignment: Alignment = .center) -> some View {
        frame(width: CGFloat(place.width), height: CGFloat(place.height), alignment: alignment)
            .position(x: CGFloat(place.x + place.width / 2), y: CGFloat(place.y + place.height / 2))
    }
}

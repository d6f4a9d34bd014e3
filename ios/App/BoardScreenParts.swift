import CalcudokuBindings
import SwiftUI

/// The board, the panel, the keypad and whatever covers them, each at the frame that the game gives it.
struct BoardScreenParts: View {
    let screen: BoardScreenView
    let layout: ScreenLayout
    let drawings: [String: Drawing]

    var body: some View {
        ZStack {
            if let drawing = drawings[screen.board.picture] {
                Board(board: screen.board, drawing: drawing, side: CGFloat(layout.board.width)).placed(at: layout.board)
            }
            if screen.sheet.isEmpty {
                panel.placed(at: layout.panel, alignment: .top)
                Keypad(tools: screen.tools, keys: screen.keys, layout: layout)
                if let notice = screen.notice, notice.coversKeys {
                    NoticeCard(notice: notice).placed(at: layout.cover, alignment: .top)
                }
            } else {
                ScrollView { sheet }.scrollBounceBehavior(.basedOnSize).placed(at: layout.cover)
            }
        }
    }

    private var sheet: some View {
        VStack(spacing: 12) {
            Each(screen.sheet) { block in
                BlockView(block: block, drawings: drawings).frame(maxWidth: .infinity, alignment: .leading)
            }
        }
        .modifier(Card())
    }

    private var panel: some View {
        HStack(alignment: .top, spacing: 4) {
            if let notice = screen.notice {
                if notice.coversKeys { Spacer(minLength: 0) } else { NoticeCard(notice: notice) }
            } else if let suggestion = screen.suggestion {
                SuggestionCard(suggestion: suggestion, height: CGFloat(layout.panel.height))
            } else if let workbench = screen.workbench {
                Workbench(workbench: workbench, isOn: screen.needs.workbench, height: CGFloat(layout.panel.height))
            }
            Each(screen.insets) { inset in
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

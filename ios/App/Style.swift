import CalcudokuBindings
import SwiftUI

/// The colours of the theme in force.
struct Inks: Equatable {
    var palette: Palette?

    subscript(ink: Ink) -> Color {
        let argb = palette?.colours[ink] ?? 0
        func channel(_ shift: Int64) -> Double { Double((argb >> shift) & 0xFF) / 255 }
        return Color(red: channel(16), green: channel(8), blue: channel(0), opacity: channel(24))
    }

    /// Only where cards have the page's own colour, as in high contrast, do cards and buttons need an edge.
    var needsEdges: Bool { palette?.colours[.card] == palette?.colours[.page] }
}

private struct InksKey: EnvironmentKey {
    static let defaultValue = Inks()
}

extension EnvironmentValues {
    var inks: Inks {
        get { self[InksKey.self] }
        set { self[InksKey.self] = newValue }
    }
}

/// The least width and height of anything that is tapped.
let tapSize: CGFloat = 48

/// The rounded face of a card, a button or a field.
struct Surface: View {
    var ink = Ink.card
    var radius: CGFloat = 16
    @Environment(\.inks) private var inks

    var body: some View {
        let shape = RoundedRectangle(cornerRadius: radius, style: .continuous)
        shape.fill(inks[ink]).overlay { if inks.needsEdges { shape.strokeBorder(inks[.outline], lineWidth: 1) } }
    }
}

/// Shows that an option, a tool or a key is selected: by its fill and by a ring, never by colour alone.
struct SelectedSurface: View {
    @Environment(\.inks) private var inks

    var body: some View {
        let shape = RoundedRectangle(cornerRadius: 16, style: .continuous)
        shape.fill(inks[.sun]).overlay { shape.strokeBorder(inks[.amber], lineWidth: 1.5) }
    }
}

struct Card: ViewModifier {
    func body(content: Content) -> some View {
        content.padding(12).frame(maxWidth: .infinity).background { Surface(radius: 20) }
    }
}

extension Tone {
    var ink: Ink {
        switch self {
        case .normal: .body
        case .quiet: .muted
        case .good: .good
        case .bad: .bad
        }
    }
}

extension Pictogram {
    /// Its name among the SF Symbols.
    var symbol: String {
        switch self {
        case .play: "square.grid.3x3"
        case .daily: "calendar"
        case .learn: "graduationcap"
        case .statistics: "chart.xyaxis.line"
        case .settings: "gearshape"
        case .help: "questionmark.circle"
        case .back: "chevron.backward"
        case .forward: "chevron.forward"
        case .more: "ellipsis.circle"
        case .undo: "arrow.uturn.backward"
        case .redo: "arrow.uturn.forward"
        case .erase: "delete.left"
        case .notes: "pencil"
        case .check: "checkmark"
        case .hint: "lightbulb"
        case .pause: "pause"
        case .zoom: "plus.magnifyingglass"
        case .share: "square.and.arrow.up"
        case .open: "folder"
        case .cage: "square.dashed"
        case .zoomOut: "minus.magnifyingglass"
        case .corner: "rectangle.inset.topright.filled"
        case .colour: "paintpalette"
        case .several: "plus.square.on.square"
        case .checkpoint: "flag"
        case .return: "arrow.counterclockwise"
        case .workbench: "sum"
        case .camera: "camera"
        case .record: "square.stack"
        case .star: "star.fill"
        case .trophy: "trophy"
        case .flame: "flame"
        case .combinations: "list.bullet"
        case .resume: "play.fill"
        case .add: "plus"
        case .filter: "line.3.horizontal.decrease"
        case .print: "printer"
        case .kinds: "square.on.circle"
        case .mix: "shuffle"
        case .practise: "target"
        case .expand: "chevron.down"
        case .keep: "pin"
        case .remove: "trash"
        case .search: "magnifyingglass"
        }
    }
}

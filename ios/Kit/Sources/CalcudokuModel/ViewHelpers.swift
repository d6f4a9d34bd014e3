import CalcudokuBindings

/// A block as a row of a page's list.
public struct PageRow: Sendable {
    public let id: String
    public let block: Block
}

extension Panel {
    /// A block's id holds only within its panel, and a list needs one that no other row has.
    public var rows: [PageRow] { items.map { PageRow(id: "\(id)/\($0.id)", block: $0.block) } }
}

extension Scrubber {
    /// What a slider sends from this place. None while it is still nearest to the move that is shown.
    public func action(at place: Double) -> Action? {
        let nearest = Int32(min(max(place, 0), Double(last)).rounded())
        return nearest == position ? nil : .scrub(position: nearest)
    }
}

extension Screen {
    var pictures: [String] {
        switch self {
        case .page(let page): page.panels.flatMap(\.items).flatMap(\.block.pictures)
        case .board(let boardScreen): [boardScreen.board.picture] + boardScreen.sheet.flatMap(\.pictures)
        }
    }
}

extension Block {
    fileprivate var pictures: [String] {
        switch self {
        case .illustration(let picture, _): [picture]
        case .row(let row): [row].compactMap(\.picture)
        case .gallery(let tiles): tiles.compactMap(\.picture)
        default: []
        }
    }
}

extension Drawing {
    var photo: Photo? {
        for case .photo(let photo) in under + over { return photo }
        return nil
    }
}

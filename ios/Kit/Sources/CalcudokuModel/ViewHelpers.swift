import CalcudokuBindings

extension PageView {
    /// Two columns where there is room and the page has cards for both, and otherwise one.
    public func columns(isWide: Bool, isTablet: Bool) -> [[Panel]] {
        let shown = panels.filter { $0.place != .spare || (isWide && isTablet) }
        let first = shown.filter { $0.place == .pinned || $0.place == .first }
        let second = shown.filter { $0.place == .second || $0.place == .spare }
        return isWide && !first.isEmpty && !second.isEmpty ? [first, second] : [shown]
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
        case .hero(let hero): [hero.picture]
        case .gallery(let tiles): tiles.compactMap(\.picture)
        case .dailies(let tiles): tiles.compactMap(\.picture)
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

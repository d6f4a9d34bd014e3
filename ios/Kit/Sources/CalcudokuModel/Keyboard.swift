import CalcudokuBindings

extension GameModel {
    /// Tab steps through the workbench's combinations, and Space or Return presses one, because iOS gives buttons the
    /// focus only under Full Keyboard Access. False for a key that is not used so.
    func keyOnCombinations(_ keystroke: Keystroke) -> Bool {
        guard asked == nil, let tray, tray.sheet.isEmpty else { return false }
        // Either takes the workbench's place.
        guard tray.notice == nil, tray.suggestion == nil else { return false }
        let actions = tray.workbench?.combinations.map(\.action) ?? []
        switch (keystroke, focusedCombination) {
        case (.typed("\t", false, let backwards), let focused):
            let stops = actions.indices.filter { actions[$0] != nil }
            focusedCombination =
                backwards ? stops.last { $0 < focused ?? actions.count } : stops.first { $0 > focused ?? -1 }
            return focusedCombination != nil
        case (.typed(" ", false, _), let focused?), (.enter, let focused?):
            if let action = actions[focused] { send(action) }
            // The new view has dropped the focus, but a strike leaves each combination in its place.
            if self.tray?.workbench?.combinations.count == actions.count { focusedCombination = focused }
            return true
        case (.escape, .some):
            focusedCombination = nil
            return true
        default:
            return false
        }
    }
}

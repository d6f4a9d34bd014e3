import CalcudokuBindings

extension GameModel {
    /// Tab steps through the workbench's combinations, and Space or Return presses one, because iOS gives buttons the
    /// focus only under Full Keyboard Access. False for a key that is not used so.
    func keyOnCombinations(_ keystroke: Keystroke) -> Bool {
        // A notice takes the workbench's place.
        guard dialog == nil, let boardScreen, boardScreen.notice == nil else { return false }
        let actions = boardScreen.workbench?.combinations.map(\.action) ?? []
        switch (keystroke, focusedCombination) {
        case (.typed(text: "\t", command: false, shift: let backwards), let focused):
            let stops = actions.indices
            if backwards {
                focusedCombination = stops.last { $0 < (focused ?? actions.count) }
            } else {
                focusedCombination = stops.first { $0 > (focused ?? -1) }
            }
            return focusedCombination != nil
        case (.typed(text: " ", command: false, shift: _), let focused?), (.enter, let focused?):
            send(actions[focused])
            // The new view has dropped the focus, but a strike leaves each combination in its place.
            if self.boardScreen?.workbench?.combinations.count == actions.count { focusedCombination = focused }
            return true
        case (.escape, .some):
            focusedCombination = nil
            return true
        default:
            return false
        }
    }
}

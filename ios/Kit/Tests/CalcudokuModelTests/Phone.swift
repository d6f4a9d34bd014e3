import CalcudokuBindings
import CalcudokuInbox
import XCTest

@testable import CalcudokuModel

/// The model over the real library and a folder of its own, worked as the views work it.
/// The date and the seeds are fixed, so a test meets the same puzzles on every run.
@MainActor final class Phone {
    static let solution: [Int32] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
    static let puzzle = """
        {"format": 1, "title": "Größe ½", "values": [1, 2, 3, 4], "cage_repeats": true, "cages": [
         {"cells": ["r1c1"], "target": 1}, {"cells": ["r3c2"], "target": 1},
         {"cells": ["r1c2", "r2c2"], "op": "*", "target": 8}, {"cells": ["r1c3", "r1c4"], "op": "*", "target": 12},
         {"cells": ["r2c1", "r3c1"], "op": "*", "target": 6}, {"cells": ["r2c3", "r2c4"], "op": "+", "target": 3},
         {"cells": ["r3c3", "r4c3"], "op": "/", "target": 2}, {"cells": ["r3c4", "r4c4"], "op": "-", "target": 2},
         {"cells": ["r4c1", "r4c2"], "op": "+", "target": 7}]}
        """

    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("calcudoku \(UUID())")
    /// It starts at noon, UTC, on 13 January 2027.
    let clock = ManualClock(unixMs: 1_799_841_600_000)
    private(set) var model: GameModel!
    private(set) var gesture: BoardGesture!
    private(set) var logged: [GameError?] = []
    var readsIntroductions = false
    private var effects: [Effect] = []
    private var seed: Int64

    /// Each launch takes the next seed. Two phones in one test need seeds that lie far apart.
    init(languages: [String] = ["en"], seed: Int64 = 0) throws {
        self.seed = seed
        try launch(languages: languages)
        model.foreground(languages: languages)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    static func withThePuzzleOpen() async throws -> Phone {
        let phone = try Phone()
        await phone.send(.openText(text: puzzle))
        return phone
    }

    static func withThePuzzleSolved() async throws -> Phone {
        let phone = try await withThePuzzleOpen()
        try phone.solve()
        return phone
    }

    /// Ends any earlier run without warning, as the system may, and starts one that is not yet on the screen.
    func launch(languages: [String] = ["en"], wrap: (GameSession) -> GameSession = { $0 }) throws {
        // The old session must let go of the folder first.
        model = nil
        gesture = nil
        seed += 1
        let session = try GameSession.replayable(
            dataFolder: folder.appendingPathComponent("data").path,
            scratchFolder: folder.appendingPathComponent("scratch").path, clock: clock, seed: seed)
        model = try GameModel(
            session: wrap(session),
            languages: languages,
            decode: decodeGreymap,
            log: { [unowned self] in logged.append($0 as? GameError) },
            perform: { [unowned self] effect, _ in effects.append(effect) })
        gesture = BoardGesture(model: model)
    }

    // MARK: Doing

    func send(_ action: Action) async {
        model.send(action)
        await settle()
    }

    /// Waits for slow work. Most tests pass over the card for a new kind, as a player may with Enter.
    func settle() async {
        await model.finishWork()
        if !readsIntroductions, shown.id.hasSuffix("/introduction"), model.key(.enter) { await model.finishWork() }
    }

    func open(_ url: URL) async {
        await model.open(url)
        await settle()
    }

    /// The active app does this every few seconds.
    func checkInbox(_ inbox: Inbox) async {
        await model.openNext(in: inbox)
        await settle()
    }

    func tap(_ label: String) async throws { await send(try control(label).action) }

    /// Goes from Home to a game of this kind, at its first size.
    func start(_ kind: String, level: String) async throws {
        try await tap("All kinds")
        for label in [kind, level, "Start"] { try await tap(label) }
    }

    /// Moves the game's clock on, and waits for the model's next tick.
    func pass(seconds: Int64) async throws {
        clock.advance(ms: seconds * 1000)
        try await XCTUnwrap(model.ticking).value
    }

    func chooseTab(_ label: String) throws {
        model.path = []
        model.chosenTab = try XCTUnwrap(model.tabs.firstIndex { $0.label == label })
    }

    func enter(_ value: Int32, at square: Int) throws {
        try touch(square: square)
        try press(value)
    }

    func press(_ value: Int32) throws { model.send(try key(value).press) }

    func solve() throws {
        for (square, value) in Self.solution.enumerated() { try enter(value, at: square) }
    }

    // MARK: Seeing

    var shown: ShownScreen { model.screens[model.depth]! }

    var boardScreen: BoardScreenView {
        get throws {
            guard case .board(let boardScreen) = shown.screen else {
                throw Missing(what: "a board", dialog: model.dialog)
            }
            return boardScreen
        }
    }

    var blocks: [Block] {
        switch shown.screen {
        case .page(let page): page.panels.flatMap(\.items).map(\.block)
        case .board(let boardScreen): boardScreen.sheet
        }
    }

    var facts: [String: String] {
        let facts = blocks.flatMap { if case .facts(let facts) = $0 { facts } else { [Fact]() } }
        return Dictionary(facts.map { ($0.label, $0.value) }) { first, _ in first }
    }

    /// The rows of games and solved puzzles, without the links to other screens.
    var rows: [RowView] {
        let all = blocks.compactMap { if case .row(let row) = $0 { row } else { nil } }
        return all.filter { !$0.isLink }
    }

    var prose: String {
        blocks.compactMap { if case .paragraph(let text, _) = $0 { text } else { nil } }.joined(separator: " ")
    }

    var selected: [Int] {
        get throws { try boardScreen.board.selected.map(Int.init) }
    }

    var workbench: WorkbenchView {
        get throws { try XCTUnwrap(boardScreen.workbench) }
    }

    func key(_ value: Int32) throws -> KeypadKey { try XCTUnwrap(boardScreen.keys.first { $0.label == String(value) }) }

    func drawing(of row: RowView) throws -> Drawing { try XCTUnwrap(row.picture.flatMap { shown.drawings[$0] }) }

    func spoken(square: Int) throws -> String { try boardScreen.board.labels[square] }

    /// In fractions of the board's side.
    func middle(of square: Int) throws -> Point {
        let board = try boardScreen.board
        let projection = Projection(of: (model.pinched ?? board.viewport).frame, onto: CGSize(width: 1, height: 1))
        let rect = projection.rect(try XCTUnwrap(shown.drawings[board.picture]).squares[square])
        return Point(x: Float(rect.midX), y: Float(rect.midY))
    }

    func control(_ label: String) throws -> Control {
        var controls = blocks.flatMap(\.controls)
        switch shown.screen {
        case .page(let page): controls += page.panels.flatMap(\.shortcuts) + page.shortcuts
        case .board(let boardScreen): controls += boardScreen.controls
        }
        guard let found = controls.first(where: { $0.label.plain == label && $0.enabled }) else {
            throw Missing(what: "\(label) among \(controls.map(\.label))", dialog: model.dialog)
        }
        return found
    }

    /// What the platform was asked to do since the last call.
    func takeEffects() -> [Effect] {
        defer { effects = [] }
        return effects
    }

    private struct Missing: Error {
        let what: String
        let dialog: PresentedDialog?
    }
}

extension BoardScreenView {
    fileprivate var controls: [Control] {
        let groups: [[Control]?] = [
            notice?.controls, notice?.icons, result?.controls, result?.icons, modes, tools, menu, workbench?.controls,
            workbench?.icons,
        ]
        let singles = [
            pause, rules, notice?.link, notice?.offer, workbench?.lookUp, suggestion?.accept, suggestion?.decline,
        ]
        return groups.flatMap { $0 ?? [] } + singles.compactMap { $0 }
    }
}

extension Block {
    fileprivate var controls: [Control] {
        switch self {
        case .choice(_, let controls), .dropdown(_, let controls), .buttons(let controls): controls
        case .setting(let control, _): [control]
        case .row(let row): [row.control, row.dismiss].compactMap { $0 }
        case .hero(let hero): [hero.control, hero.more].compactMap { $0 }
        case .starter(let starter): [starter.choice, starter.start, starter.replace].compactMap { $0 }
        case .gallery(let tiles): tiles.map(\.control)
        case .dailies(let tiles): tiles.map(\.control)
        default: []
        }
    }
}

func assertContains(_ text: String?, _ part: String, file: StaticString = #filePath, line: UInt = #line) {
    XCTAssertTrue(text?.plain.contains(part) == true, "\(text ?? "Nothing") lacks \(part)", file: file, line: line)
}

extension String {
    /// With a plain space for each no-break one.
    var plain: String { replacingOccurrences(of: "\u{a0}", with: " ") }
}

extension Keystroke {
    static func plain(_ arrow: ArrowKey) -> Keystroke { .arrow(arrow: arrow, command: false, shift: false) }
}

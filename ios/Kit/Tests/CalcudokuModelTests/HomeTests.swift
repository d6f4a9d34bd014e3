import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class HomeTests: XCTestCase, @unchecked Sendable {
    @MainActor func testTheGameToContinueComesFirstAndItsPictureFollowsItsMoves() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(1, at: 0)
        phone.model.path = []
        XCTAssertEqual(try phone.hero.title, "Größe ½")
        XCTAssertEqual(try phone.enteredNumbers(in: phone.hero.picture), ["1"])

        try await phone.tap("Continue")
        try phone.enter(2, at: 1)
        phone.model.path = []
        XCTAssertEqual(try phone.enteredNumbers(in: phone.hero.picture), ["1", "2"])
    }

    @MainActor func testANewTrayIsChosenFromItsCard() async throws {
        let phone = try Phone()
        let starters = phone.blocks.compactMap { if case .starter(let starter) = $0 { starter } else { nil } }
        await phone.send(try XCTUnwrap(starters.first).choice.action)
        for label in ["Killer Sudoku", "Start"] { try await phone.tap(label) }
        XCTAssertEqual(try phone.boardScreen.board.labels.count, 81)
    }

    @MainActor func testTheDailiesHaveTheirPicturesAndTurnOverAtMidnight() async throws {
        let phone = try Phone()
        await phone.settle()
        let before = phone.dailyPictures
        XCTAssertEqual(before.compactMap { phone.shown.drawings[$0] }.count, 3)

        // The model waits in real time, so the day is made to end a moment after this view.
        let offset = Int64(TimeZone.current.secondsFromGMT())
        phone.clock.advance(ms: 1000 * ((36 * 3600 - offset) % 86400) - 20)
        await phone.send(.refresh)
        let midnight = try XCTUnwrap(phone.model.midnight)
        phone.clock.advance(ms: 20)
        await midnight.value
        await phone.settle()
        XCTAssertEqual(Set(phone.dailyPictures).subtracting(before).count, 3)
    }

    @MainActor func testADismissedGameComesBack() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(1, at: 0)
        phone.model.path = []
        try await phone.tap("All waiting trays")
        let screen = phone.shown.id
        try await phone.tap("Dismiss Größe ½")
        XCTAssertEqual(phone.rows, [])
        XCTAssertEqual(phone.shown.id, screen, "A new id would lose the list's place")

        try await phone.tap("Bring it back")
        XCTAssertEqual(try phone.enteredNumbers(in: XCTUnwrap(phone.rows.first?.picture)), ["1"])
    }

    @MainActor func testEachTabHasTwoColumnsWhereThereIsRoomAndLosesNoCard() async throws {
        let phone = try await Phone.withThePuzzleSolved()
        for tab in ["Play", "Learn", "You"] {
            try phone.chooseTab(tab)
            guard case .page(let page) = phone.shown.screen else { return XCTFail(tab) }
            let narrow = page.columns(isWide: false, isTablet: false)
            XCTAssertEqual(narrow, [page.panels.filter { $0.place != .spare }], tab)
            let wide = page.columns(isWide: true, isTablet: true)
            XCTAssertEqual(wide.count, 2, tab)
            XCTAssertEqual(Set(wide.joined().map(\.id)).count, page.panels.count, tab)
        }
    }
}

extension Phone {
    fileprivate var hero: HeroView {
        get throws { try XCTUnwrap(blocks.compactMap { if case .hero(let hero) = $0 { hero } else { nil } }.first) }
    }

    fileprivate var dailyPictures: [String] {
        blocks.flatMap { if case .dailies(let tiles) = $0 { tiles.compactMap(\.picture) } else { [String]() } }
    }

    fileprivate func enteredNumbers(in picture: String) throws -> [String] {
        try XCTUnwrap(shown.drawings[picture]).over.compactMap {
            if case .glyphs(let text, _, _, _, _, .entered) = $0 { text } else { nil }
        }
    }
}

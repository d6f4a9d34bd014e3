import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class HomeTests: XCTestCase, @unchecked Sendable {
    @MainActor func testTheGameToContinueComesFirstAndItsPictureFollowsItsMoves() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(1, at: 0)
        phone.model.path = []
        let before = try XCTUnwrap(phone.rows.first)
        XCTAssertEqual([before.overline, before.control.label], ["Continue", "Größe ½"])
        XCTAssertEqual(before.control.emphasis, .primary)
        XCTAssertEqual(try phone.enteredNumbers(in: before), ["1"])

        try await phone.tap("Größe ½")
        try phone.enter(2, at: 1)
        phone.model.path = []
        let after = try XCTUnwrap(phone.rows.first)
        XCTAssertEqual(after.progress, 2 / 16)
        XCTAssertEqual(try phone.enteredNumbers(in: after), ["1", "2"])
    }

    @MainActor func testTheDailyAndEachOfThePlayersKindsHaveAPicture() async throws {
        let phone = try Phone()
        let daily = try XCTUnwrap(phone.rows.first)
        XCTAssertEqual([daily.week.count, daily.week.filter(\.today).count], [7, 1])
        let tiles = phone.blocks.flatMap { if case .gallery(let tiles) = $0 { tiles } else { [RowView]() } }
        XCTAssertEqual(tiles.count, 3)
        for row in [daily] + tiles { XCTAssertFalse(try phone.drawing(of: row).squares.isEmpty) }

        try await phone.tap("Killer Sudoku")
        XCTAssertTrue(try phone.control("9 × 9").selected)
    }

    @MainActor func testADismissedGameComesBackAndTheOtherRowsKeepTheirIds() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(1, at: 0)
        phone.model.path = []
        let screen = phone.shown.id
        let before = phone.rowIds
        XCTAssertEqual(Set(before).count, phone.blocks.count)

        try await phone.tap("Dismiss Größe ½")
        XCTAssertEqual(phone.rows.map(\.control.label), ["Today’s daily"])
        XCTAssertEqual(Set(before).subtracting(phone.rowIds), [before[0]])
        XCTAssertEqual(phone.shown.id, screen, "A new id would lose the list's place")

        try await phone.tap("Bring it back")
        XCTAssertEqual(phone.rowIds, before)
        XCTAssertEqual(try phone.enteredNumbers(in: XCTUnwrap(phone.rows.first)), ["1"])
    }

    @MainActor func testEveryBlockOfEachTabIsARowWithAnIdOfItsOwn() async throws {
        let phone = try await Phone.withThePuzzleSolved()
        for tab in ["Play", "Daily", "Learn", "Record", "Statistics"] {
            try phone.chooseTab(tab)
            XCTAssertFalse(phone.blocks.isEmpty, tab)
            XCTAssertEqual(Set(phone.rowIds).count, phone.blocks.count, tab)
        }
    }
}

extension Phone {
    fileprivate var rowIds: [String] {
        if case .page(let page) = shown.screen { page.panels.flatMap(\.rows).map(\.id) } else { [] }
    }

    fileprivate func enteredNumbers(in row: RowView) throws -> [String] {
        try drawing(of: row).over.compactMap {
            if case .glyphs(let text, _, _, _, _, .entered) = $0 { text } else { nil }
        }
    }
}

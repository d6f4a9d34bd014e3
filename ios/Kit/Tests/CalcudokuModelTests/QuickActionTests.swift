import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class QuickActionTests: XCTestCase, @unchecked Sendable {
    @MainActor func testQuickActionsLeadToTheDailyAndBackToTheGameThatWasBegun() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(1, at: 0)
        let begun = try phone.boardScreen.board.labels
        try phone.chooseTab("Learn")

        phone.model.follow(.daily, languages: ["en"])
        await phone.settle()
        XCTAssertNotEqual(try phone.boardScreen.board.labels.first, begun.first)
        XCTAssertEqual([phone.model.chosenTab, phone.model.depth], [0, 1])

        try phone.chooseTab("You")
        phone.model.follow(.lastGame, languages: ["en"])
        XCTAssertEqual(try phone.boardScreen.board.labels, begun)
        XCTAssertEqual([phone.model.chosenTab, phone.model.depth], [0, 1])
    }
}

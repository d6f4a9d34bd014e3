import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class LearningTests: XCTestCase, @unchecked Sendable {
    @MainActor func testAnAcceptedSuggestionTurnsItsAssistOn() async throws {
        let phone = try await Phone.withAllNotesOnOffer()
        XCTAssertFalse(try phone.spoken(square: 80).contains("notes"))
        try await phone.tap("Turn on")
        XCTAssertNil(try phone.boardScreen.suggestion)
        assertContains(try phone.spoken(square: 80), "notes")
        try await phone.tap("Settings")
        XCTAssertTrue(try phone.control("Offer all notes").selected)
    }

    @MainActor func testASuggestionLeavesTheCombinationsToTabAndEscapeDeclinesIt() async throws {
        let phone = try await Phone.withAllNotesOnOffer()
        let tab = Keystroke.typed(text: "\t", command: false, shift: false)
        try phone.touch(square: 74)
        XCTAssertTrue(phone.model.key(tab))
        // The first takes the focus off the combination.
        XCTAssertTrue(phone.model.key(.escape) && phone.model.key(.escape))
        XCTAssertNil(try phone.boardScreen.suggestion)
        XCTAssertFalse(try phone.spoken(square: 80).contains("notes"))
    }

    @MainActor func testANewKindOpensWithACardThatHasItsPictures() async throws {
        let phone = try Phone()
        phone.readsIntroductions = true
        try await phone.start("Killer Sudoku", level: "Gentle")
        assertContains(phone.prose, "A number never repeats in a cage.")
        XCTAssertEqual(phone.shown.drawings.count, 1)
        try await phone.tap("Let’s play")
        XCTAssertEqual(try phone.boardScreen.board.labels.count, 81)
    }

    @MainActor func testYouOffersDrillsOfWhatNeededAHint() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try await phone.tap("Hint")
        try await phone.tap("Explain and apply")
        try phone.chooseTab("You")
        try await phone.tap("Practise: Single-square cage")
        XCTAssertEqual(try phone.boardScreen.subtitle, "Drill 1 of 3")
        for key in try phone.boardScreen.keys where try phone.boardScreen.notice?.spoken.hasPrefix("Right.") == false {
            await phone.send(key.press)
        }
        assertContains(try phone.boardScreen.notice?.spoken, "Right.")

        try await phone.tap("Next drill")
        assertContains(try phone.boardScreen.notice?.spoken, "Choose the square that you can fill")
        XCTAssertEqual(phone.model.depth, 1)
        XCTAssertNotNil(phone.shown.drawings[try phone.boardScreen.board.picture])
    }
}

extension Phone {
    /// Nothing is offered on a player's first game. In their second, they write many notes by hand.
    fileprivate static func withAllNotesOnOffer() async throws -> Phone {
        let phone = try await withThePuzzleSolved()
        await phone.send(.openText(text: Killer.code))
        try phone.drag(over: Array(0..<8))
        for value: Int32 in 1...3 { try phone.press(value) }
        XCTAssertNotNil(try phone.boardScreen.suggestion)
        return phone
    }
}

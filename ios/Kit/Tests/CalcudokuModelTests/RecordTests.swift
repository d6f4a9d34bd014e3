import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class RecordTests: XCTestCase, @unchecked Sendable {
    @MainActor func testASolvedPuzzleIsNamedStarredAndFoundByAFilter() async throws {
        let phone = try await Phone.withThePuzzleSolved()
        await phone.send(.openText(text: Killer.code))
        for (square, value) in Killer.solution.enumerated() { try phone.enter(value, at: square) }
        try phone.chooseTab("You")
        XCTAssertEqual(try phone.rows.map { try phone.drawing(of: $0).squares.count }, [81, 16])
        try await phone.tap("Größe ½")
        try await phone.submit(" Sunday  tea ")
        XCTAssertEqual(try phone.field.text, "Sunday tea")
        try await phone.tap("Favourite")

        try phone.launch()
        try phone.chooseTab("You")
        let screen = phone.shown.id
        try await phone.tap("Only favourites")
        XCTAssertEqual(phone.rows.map(\.control.label), ["Sunday tea"])
        XCTAssertEqual(phone.rows.map(\.accessory), [.star])
        try await phone.tap("Filter the record")
        try await phone.tap("Expert")
        XCTAssertEqual(phone.rows, [])
        XCTAssertEqual(phone.shown.id, screen, "A new id would lose the list's place")
    }

    @MainActor func testANameThatIsTooLongKeepsItsStartAndInterruptsNoTyping() async throws {
        let phone = try await Phone.withTheRecordsPageOpen()
        try await phone.submit(String(repeating: "x", count: 81))
        XCTAssertNil(phone.model.dialog)
        XCTAssertEqual(try phone.field.text, String(repeating: "x", count: 80))
        XCTAssertEqual(phone.blocks.last, .paragraph(text: "Only the first 80\u{a0}letters are kept.", tone: .normal))
        XCTAssertEqual(phone.logged, [])
    }

    @MainActor func testTheGameLeavesTypingAndEditingKeysToTheField() async throws {
        let phone = try await Phone.withTheRecordsPageOpen()
        let letters = ["4", "h", "n", "y", " ", "\t"].map { Keystroke.typed(text: $0, command: false, shift: false) }
        let commands = ["a", "z"].map { Keystroke.typed(text: $0, command: true, shift: false) }
        for key in letters + commands + [.plain(.left), .plain(.right), .delete, .enter] {
            XCTAssertFalse(phone.model.key(key), "\(key)")
        }
    }

    @MainActor func testAPuzzlePlayedAgainStartsEmptyAndSetsNoBestTime() async throws {
        let phone = try await Phone.withTheRecordsPageOpen()
        try await phone.tap("Play it again")
        assertContains(try phone.boardScreen.subtitle, "played again")
        XCTAssertTrue(try phone.boardScreen.board.labels.allSatisfy { $0.contains("empty") })
        try phone.solve()
        assertContains(try phone.boardScreen.result?.lines.last, "sets no best time")
        try phone.chooseTab("You")
        XCTAssertEqual(phone.rows.count, 2)
    }

    @MainActor func testHowItWentIsScrubbedByTheSliderAndTheArrowKeys() async throws {
        let phone = try await Phone.withThePuzzleSolved()
        try await phone.tap("How it went")
        let screen = phone.shown.id
        await phone.send(.scrub(place: -0.2))
        assertContains(try phone.scrubber.value, "move 0 of 16")
        XCTAssertFalse(try phone.scrubber.earlier.enabled)

        for _ in 1...3 { await phone.send(try phone.scrubber.later.action) }
        assertContains(try phone.scrubber.value, "move 3 of 16")
        assertContains(try phone.spoken(square: 2), ": 3.")
        assertContains(try phone.spoken(square: 3), "empty")
        XCTAssertTrue(phone.model.key(.plain(.right)))
        assertContains(try phone.spoken(square: 3), ": 4.")

        await phone.send(.scrub(place: 0.75))
        XCTAssertEqual(try phone.scrubber.place, 0.75, accuracy: 0.001)
        XCTAssertEqual(phone.shown.id, screen, "A new id would end the drag")
    }
}

extension Phone {
    fileprivate static func withTheRecordsPageOpen() async throws -> Phone {
        let phone = try await withThePuzzleSolved()
        try phone.chooseTab("You")
        try await phone.tap("Größe ½")
        return phone
    }

    fileprivate var field: (text: String, token: String) {
        get throws {
            let fields = blocks.compactMap {
                if case .textField(_, let text, _, _, let token) = $0 { (text, token) } else { nil }
            }
            return try XCTUnwrap(fields.first)
        }
    }

    fileprivate var scrubber: Scrubber {
        get throws {
            try XCTUnwrap(blocks.compactMap { if case .scrubber(let scrubber) = $0 { scrubber } else { nil } }.first)
        }
    }

    fileprivate func submit(_ text: String) async throws { await send(.submit(token: try field.token, text: text)) }
}

import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class KillerTests: XCTestCase, @unchecked Sendable {
    @MainActor func testAHardKillerIsPlayedToItsEndWithEveryAid() async throws {
        let phone = try await Phone.withTheKillerOpen()

        // Six cages cover the first row, and the workbench adds them up.
        try phone.drag(over: [0, 8])
        try await phone.tap("Whole cages")
        XCTAssertEqual(try phone.workbench.heading, "79")
        assertContains(try phone.workbench.lines.last, "15 + 9 + 11 + 19 + 16 + 9")

        // One key notes a number in several squares.
        try phone.drag(over: [24, 33])
        for value: Int32 in [1, 2] { try phone.press(value) }
        for square in [24, 33] { assertContains(try phone.spoken(square: square), "notes 1 and 2") }
        XCTAssertEqual(try phone.key(1).style, .note)
        XCTAssertEqual(try [1, 3].map { try phone.key($0).inSelection }, [.all, .absent])
        try phone.touch(square: 0, withKey: true)
        XCTAssertEqual(try phone.key(1).inSelection, .partly)

        // One combination is struck out, and the other written as notes.
        try await phone.hold(square: 74)
        XCTAssertEqual(try phone.workbench.combinations.map(\.label), ["5 9", "6 8"])
        phone.model.send(try phone.workbench.combinations[1].action)
        try await phone.tap("Write as notes")
        assertContains(try phone.spoken(square: 75), "notes 5 and 9")

        try await phone.tap("Colour")
        guard case .colour = try phone.key(2).style else { return XCTFail("The keys are not colours") }
        try phone.press(2)
        try await phone.tap("Number")

        // A wrong guess outlasts a relaunch, and Go back takes it out.
        try await phone.tap("Checkpoint")
        try phone.enter(9, at: 74)
        try phone.launch()
        phone.model.foreground(languages: ["en"])
        assertContains(try phone.spoken(square: 74), "since the checkpoint")
        XCTAssertEqual(try phone.key(9).spoken, "9, 8 left")
        try await phone.tap("End trial")
        try await phone.tap("Go back")
        assertContains(try phone.spoken(square: 74), "notes 5 and 9")
        assertContains(try phone.spoken(square: 74), "Coloured orange")
        XCTAssertEqual(try phone.workbench.combinations.map(\.label), ["5 9"])

        for (square, value) in Killer.solution.enumerated() { try phone.enter(value, at: square) }
        XCTAssertTrue(phone.model.playsFinale)
        XCTAssertEqual(try phone.boardScreen.result?.lines, ["No hints"])
        XCTAssertEqual(phone.logged, [])
    }

    @MainActor func testCornerMarksOutlastARelaunch() async throws {
        let phone = try await Phone.withTheKillerOpen()
        try await phone.tap("Corner")
        XCTAssertEqual(try phone.key(5).style, .corner)
        try phone.drag(over: [1, 2])
        try phone.press(5)
        XCTAssertTrue(phone.model.key(.shiftedFigure(figure: 8)))
        try phone.launch()
        phone.model.foreground(languages: ["en"])
        assertContains(try phone.spoken(square: 2), "Corner marks 5 and 8.")
    }

    @MainActor func testANumberAndANoteAskForDifferentHaptics() async throws {
        let phone = try await Phone.withTheKillerOpen()
        try phone.enter(2, at: 0)
        XCTAssertTrue(phone.takeEffects().contains(.vibrate(haptic: .tick)))
        try phone.drag(over: [1, 2])
        try phone.press(5)
        let effects = phone.takeEffects()
        XCTAssertTrue(effects.contains(.vibrate(haptic: .light)))
        XCTAssertFalse(effects.contains(.vibrate(haptic: .tick)))
    }

    @MainActor func testAScreenReaderSelectsACageAndHearsItsSum() async throws {
        let phone = try await Phone.withTheKillerOpen()
        let action = try XCTUnwrap(phone.boardScreen.board.squareActions.first { $0.label == "Choose its cage" })
        phone.model.send(.select(square: 3, choice: action.choice))
        XCTAssertEqual(try phone.selected, [3, 12])
        let heard = ["2 squares chosen: row 1, column 4 and row 2, column 4.", "They add up to 9."]
        XCTAssertEqual(phone.takeEffects().suffix(2), heard.map { .announce(text: $0) }[...])
    }
}

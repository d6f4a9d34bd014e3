import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class PlayTests: XCTestCase, @unchecked Sendable {
    @MainActor func testSolvingByTouchGivesTheResultAndCountsOnce() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.solve()
        assertContains(try phone.boardScreen.result?.spokenTime, "Solved in 0:")
        XCTAssertTrue(phone.takeEffects().contains(.vibrate(haptic: .success)))

        try phone.launch()
        XCTAssertEqual(phone.model.depth, 0)
        try phone.chooseTab("You")
        XCTAssertEqual(phone.facts["Solved"], "1")
    }

    @MainActor func testARepeatedNumberIsRefusedAloudAndByTouch() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(2, at: 1)
        _ = phone.takeEffects()
        try phone.enter(2, at: 13)

        let reason = "Column 2 already has a 2, in row 1."
        XCTAssertEqual(try phone.boardScreen.notice?.spoken, reason)
        assertContains(try phone.spoken(square: 13), "empty")
        let effects = phone.takeEffects()
        XCTAssertTrue(effects.contains(.announce(text: reason)))
        XCTAssertTrue(effects.contains(.vibrate(haptic: .refusal)))
    }

    @MainActor func testWithHapticsOffNothingVibrates() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try await phone.tap("Settings")
        try await phone.tap("Haptics")
        phone.model.path.removeLast()
        _ = phone.takeEffects()
        try phone.enter(2, at: 1)
        try phone.enter(2, at: 13)
        XCTAssertEqual(phone.takeEffects(), [.announce(text: "Column 2 already has a 2, in row 1.")])
    }

    @MainActor func testAHintPointsForFreeAndHintsAloneFinishANewGame() async throws {
        let phone = try Phone()
        try await phone.tap("Start")
        try await phone.tap("Hint")
        XCTAssertTrue(try phone.boardScreen.subtitle.hasPrefix("Gentle"))
        XCTAssertTrue(try phone.boardScreen.board.labels.allSatisfy { $0.contains("empty") })

        var applied = 0
        while try phone.boardScreen.result == nil, applied < 100 {
            if applied > 0 {
                try await phone.tap("Got it")
                try await phone.tap("Hint")
            }
            try await phone.tap("Explain and apply")
            applied += 1
        }
        XCTAssertEqual(try phone.boardScreen.result?.lines.map(\.plain), ["\(applied) hints"])
    }

    @MainActor func testAHintsReasonStaysAfterUndoUntilItIsDismissed() async throws {
        let phone = try Phone()
        try await phone.tap("Start")
        try await phone.tap("Hint")
        try await phone.tap("Explain and apply")
        let reason = try XCTUnwrap(phone.boardScreen.notice)
        XCTAssertFalse(reason.title.isEmpty)
        try await phone.tap("Undo")
        XCTAssertTrue(try phone.boardScreen.board.labels.allSatisfy { $0.contains("empty") })
        try await phone.tap("Show the whole reason")
        XCTAssertEqual(try phone.boardScreen.notice?.conclusion, reason.conclusion)
        try await phone.tap("Got it")
        XCTAssertNil(try phone.boardScreen.notice)
    }

    @MainActor func testExplainLeavesTheMoveUntilItIsApplied() async throws {
        let phone = try Phone()
        try await phone.tap("Start")
        try await phone.tap("Hint")
        try await phone.tap("Explain")
        XCTAssertEqual(try phone.boardScreen.notice?.link?.label, "Learn this")
        try await phone.tap("Combinations")
        XCTAssertEqual(try phone.boardScreen.notice?.lookUp.first?.chips.isEmpty, false)
        try await phone.tap("Back to the reason")
        XCTAssertTrue(try phone.boardScreen.board.labels.allSatisfy { $0.contains("empty") })
        try await phone.tap("Apply")
        XCTAssertNil(try phone.boardScreen.notice)
        XCTAssertFalse(try phone.boardScreen.board.labels.allSatisfy { $0.contains("empty") })
    }

    @MainActor func testTheClockTicksByItselfAndStandsInTheBackground() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        XCTAssertEqual(phone.model.clock, ClockView(text: "0:00", nextTickMs: nil))
        try phone.enter(1, at: 0)
        try await phone.pass(seconds: 61)
        XCTAssertEqual(phone.model.clock?.text, "1:01")

        phone.model.send(.background)
        XCTAssertNil(try XCTUnwrap(phone.model.clock).nextTickMs)
        phone.clock.advance(ms: 60_000)
        phone.model.foreground(languages: ["en"])
        XCTAssertEqual(phone.model.clock?.text, "1:01")
        XCTAssertNotNil(phone.model.clock?.nextTickMs)
    }

    @MainActor func testAHiddenClockStillTicksSoThatItsTimeIsSaved() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try await phone.tap("Settings")
        try await phone.tap("Hide the clock")
        phone.model.path.removeLast()
        try phone.enter(1, at: 0)
        XCTAssertNil(phone.model.clock)
        let tick = try XCTUnwrap(phone.model.ticking)
        XCTAssertFalse(tick.isCancelled)
        await tick.value
        XCTAssertNotEqual(phone.model.ticking, tick)
    }

    @MainActor func testTheScreenIsKeptOnOnlyWhileAGameIsInPlay() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        XCTAssertTrue(phone.model.keepsScreenOn)
        phone.model.send(.background)
        XCTAssertFalse(phone.model.keepsScreenOn)
        phone.model.foreground(languages: ["en"])
        XCTAssertTrue(phone.model.keepsScreenOn)
        try phone.solve()
        XCTAssertFalse(phone.model.keepsScreenOn)
    }

    @MainActor func testTheScreenIsLetGoAfterFiveMinutesWithNoTouch() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(1, at: 0)
        try await phone.pass(seconds: 299)
        XCTAssertTrue(phone.model.keepsScreenOn)
        try await phone.pass(seconds: 2)
        XCTAssertFalse(phone.model.keepsScreenOn)
    }

    @MainActor func testARelaunchResumesTheGameWithItsNotesAndHistory() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try phone.enter(3, at: 2)
        try phone.touch(square: 5)
        phone.model.send(try XCTUnwrap(phone.boardScreen.keys[3].hold).action)
        let before = try phone.boardScreen.board.labels
        assertContains(before[5], "note 4")

        try phone.launch()
        XCTAssertEqual(phone.model.path, [0])
        XCTAssertEqual(phone.model.tabs.count, 3, "The stack needs the tabs, and a page, to lie on")
        XCTAssertNotNil(phone.model.screens[0])
        XCTAssertEqual(try phone.boardScreen.board.labels, before)
        XCTAssertNil(try XCTUnwrap(phone.model.clock).nextTickMs, "Nobody can see the board yet")

        phone.model.foreground(languages: ["en"])
        XCTAssertNotNil(phone.model.clock?.nextTickMs)
        try await phone.tap("Undo")
        assertContains(try phone.spoken(square: 5), "empty")
    }

    @MainActor func testKeysPlayAndTheUnusedOnesPassThrough() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        func typed(_ text: String, command: Bool = false) -> Keystroke {
            .typed(text: text, command: command, shift: false)
        }
        for key in [.plain(.right), .plain(.right), .plain(.down), typed("4")] { XCTAssertTrue(phone.model.key(key)) }
        assertContains(try phone.spoken(square: 5), ": 4.")
        XCTAssertTrue(phone.model.key(.delete))
        assertContains(try phone.spoken(square: 5), "empty")
        XCTAssertTrue(phone.model.key(typed("z", command: true)))
        assertContains(try phone.spoken(square: 5), ": 4.")

        XCTAssertFalse(phone.model.key(typed("\t")))
        XCTAssertFalse(phone.model.key(typed("h", command: true)))
        XCTAssertTrue(phone.model.key(.escape))
        XCTAssertEqual(phone.model.depth, 0)
        XCTAssertFalse(phone.model.key(typed("4")))
    }

    @MainActor func testATapOnASamuraiLandsOnItsSquareAfterAPinchAndAPan() async throws {
        let phone = try Phone()
        try await phone.start("Consecutive Samurai", level: "Medium")
        let whole = try phone.boardScreen.board.viewport
        let square = try phone.boardScreen.board.labels.count / 2
        phone.model.pinch(centre: try phone.middle(of: square), pan: Point(x: 0, y: 0), zoom: 2)
        let before = try phone.middle(of: square)
        phone.model.pinch(centre: before, pan: Point(x: 0.25, y: 0), zoom: 1)
        XCTAssertEqual(try phone.middle(of: square).x, before.x + 0.25, accuracy: 0.001)

        let pinched = try XCTUnwrap(phone.model.pinched)
        XCTAssertEqual(pinched.side, whole.side / 2, accuracy: 0.001)
        try phone.touch(square: square)
        XCTAssertEqual(try phone.selected, [square])
        XCTAssertNil(phone.model.pinched)
        XCTAssertEqual(try phone.boardScreen.board.viewport.side, pinched.side)
    }

    @MainActor func testADragInTheEditorMakesACageAndANewDrawing() async throws {
        let phone = try Phone()
        try await phone.tap("Add a puzzle")
        try await phone.tap("Type one in")
        try await phone.tap("Begin a new one")
        let blank = phone.shown
        try phone.drag(over: [0, 1])
        await phone.send(try phone.key(7).press)
        assertContains(try phone.spoken(square: 1), "Cage 7 plus, 2 squares")
        XCTAssertEqual(phone.shown.id, blank.id, "A new id would end the gesture")
        XCTAssertEqual(phone.shown.drawings.count, 1)
        XCTAssertNotEqual(phone.shown.drawings.values.first, blank.drawings.values.first)
    }
}

import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class ScreenTests: XCTestCase, @unchecked Sendable {
    @MainActor func testCancellingANewTrayKeepsTheOldOne() async throws {
        let phone = try Phone()
        try await phone.tap("Start")
        // This takes the tray that was made ahead. Nothing is awaited from here on, so no other is made.
        phone.model.send(try phone.control("New tray").action)
        phone.model.answer(try XCTUnwrap(phone.model.asked?.question.answers.first))
        try phone.enter(1, at: 0)
        let before = try phone.tray.board

        phone.model.send(try phone.control("New tray").action)
        phone.model.answer(try XCTUnwrap(phone.model.asked?.question.answers.first))
        let waiting = try XCTUnwrap(phone.model.asked).question
        XCTAssertTrue(waiting.busy)
        await phone.send(try XCTUnwrap(waiting.answers.last).action)
        XCTAssertNil(phone.model.asked)
        XCTAssertEqual(try phone.tray.board, before)
    }

    @MainActor func testAPathWrittenBackUnchangedCancelsNothing() async throws {
        let phone = try Phone()
        phone.model.send(try phone.control("Start").action)
        phone.model.path = []
        await phone.model.finishWork()
        XCTAssertEqual(phone.model.path, [0])
    }

    @MainActor func testGoingBackLeavesTheScreenForTheTransitionToShow() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try await phone.tap("Rules")
        XCTAssertEqual(phone.model.path, [0, 1])
        let rules = phone.shown.id
        phone.model.path = []
        XCTAssertEqual(phone.model.depth, 0)
        XCTAssertEqual(phone.model.screens[2]?.id, rules)
    }

    @MainActor func testATabKeepsItsPageBehindAnotherAndOnlyTheChosenOneHasAPath() async throws {
        let phone = try Phone()
        let home = phone.shown.id
        phone.model.chosenTab = 2
        try await phone.tap("Settings")
        XCTAssertEqual(phone.model.shown(at: 0, of: 0)?.id, home)
        XCTAssertNotEqual(try XCTUnwrap(phone.model.shown(at: 0, of: 2)).id, home)

        phone.model[pathOf: 0] = []
        XCTAssertEqual([phone.model[pathOf: 0], phone.model[pathOf: 2]], [[], [0]])
        phone.model[pathOf: 2] = []
        XCTAssertEqual(phone.model.depth, 0)
    }

    @MainActor func testEveryPictureOfTheKindsIsFetched() async throws {
        let phone = try Phone()
        try await phone.tap("All kinds")
        let shown = phone.shown
        XCTAssertGreaterThan(shown.screen.pictures.count, 10)
        XCTAssertEqual(Set(shown.drawings.keys), Set(shown.screen.pictures))
    }

    @MainActor func testAChosenThemeOverridesTheSystemAndIsRemembered() async throws {
        let phone = try Phone()
        XCTAssertNil(try XCTUnwrap(phone.model.palettes).alwaysDark)
        try await phone.tap("Settings")
        try await phone.tap("True black")
        XCTAssertEqual(phone.model.palettes?.byDay.colours[.page], 0xFF00_0000)
        try phone.launch()
        XCTAssertEqual(phone.model.palettes?.alwaysDark, true)
    }

    @MainActor func testTheFirstKnownLanguageOfThePhoneIsUsed() async throws {
        let phone = try Phone(languages: ["fr-CH", "de-CH", "en-GB"])
        XCTAssertEqual(phone.model.tabs.last?.label, "Statistik")
    }

    @MainActor func testTheSameQuestionTwiceIsTwoAlerts() async throws {
        let phone = try Phone()
        for _ in 1...2 { phone.model.report(CocoaError(.fileReadNoSuchFile)) }
        let first = try XCTUnwrap(phone.model.asked)
        phone.model.send(.refresh)
        XCTAssertEqual(phone.model.asked?.id, first.id)

        phone.model.answer(first.question.answers[0])
        XCTAssertEqual(phone.model.asked?.question, first.question)
        XCTAssertNotEqual(phone.model.asked?.id, first.id)
    }
}

import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class KeyboardTests: XCTestCase, @unchecked Sendable {
    private let space = Keystroke.typed(text: " ", command: false, shift: false)
    private let tab = Keystroke.typed(text: "\t", command: false, shift: false)
    private let backTab = Keystroke.typed(text: "\t", command: false, shift: true)

    @MainActor func testArrowsSpaceAndCommandASelect() async throws {
        let phone = try await Phone.withTheKillerOpen()
        try phone.touch(square: 40)
        for (arrow, square): (ArrowKey, Int) in [(.right, 41), (.down, 50), (.left, 49), (.up, 40)] {
            XCTAssertTrue(phone.model.key(.plain(arrow)))
            XCTAssertEqual(try phone.selected, [square])
        }
        XCTAssertTrue(phone.model.key(.arrow(arrow: .right, command: false, shift: true)))
        XCTAssertTrue(phone.model.key(.arrow(arrow: .down, command: true, shift: false)))
        XCTAssertEqual(try phone.selected, [40, 41])
        XCTAssertTrue(phone.model.key(space))
        XCTAssertEqual(try phone.selected, [40, 41, 50])
        XCTAssertTrue(phone.model.key(.typed(text: "a", command: true, shift: false)))
        XCTAssertEqual(try phone.selected.count, 81)
    }

    @MainActor func testTabReachesEachCombinationAndSpaceOrReturnStrikesIt() async throws {
        let phone = try await Phone.withTheKillerOpen()
        try phone.touch(square: 74)
        for key in [tab, tab, space] { XCTAssertTrue(phone.model.key(key)) }
        XCTAssertEqual(try phone.workbench.combinations.map(\.struck), [false, true])
        for key in [.enter, backTab, space] { XCTAssertTrue(phone.model.key(key)) }
        XCTAssertEqual(try phone.workbench.combinations.map(\.struck), [true, false])
        XCTAssertEqual(try phone.selected, [74])

        XCTAssertFalse(phone.model.key(backTab), "Past the end, Tab is the system's again")
        XCTAssertNil(phone.model.focusedCombination)
    }

    @MainActor func testTheFocusSkipsWhatIsRuledOutAndLeavesOnEscapeOrAMove() async throws {
        let phone = try await Phone.withTheKillerOpen()
        try phone.enter(5, at: 74)
        XCTAssertTrue(phone.model.key(backTab))
        XCTAssertEqual(phone.model.focusedCombination, 0)
        XCTAssertTrue(phone.model.key(.escape))
        XCTAssertNil(phone.model.focusedCombination)
        XCTAssertEqual(phone.model.depth, 1)

        for key in [tab, .plain(.up)] { XCTAssertTrue(phone.model.key(key)) }
        XCTAssertNil(phone.model.focusedCombination)
        try await phone.tap("Hint")
        XCTAssertFalse(phone.model.key(tab), "The hint hides the workbench")
    }
}

import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

final class WorkbenchTests: XCTestCase, @unchecked Sendable {
    @MainActor func testLeftoverSquaresAreKeptChosenAgainAndRemoved() async throws {
        let phone = try await Phone.withTheKillerOpen()
        try phone.drag(over: [9, 11])
        XCTAssertEqual(try phone.workbench.heading, "11")
        try await phone.tap("Keep the 3 chosen")
        XCTAssertEqual(try phone.workbench.combinations.map(\.label), ["1 2 8", "1 3 7", "1 4 6", "2 3 6", "2 4 5"])
        XCTAssertEqual(try phone.workbench.summary, "never 9")

        try phone.touch(square: 10)
        try await phone.tap("Your 11")
        XCTAssertEqual(try phone.selected, [9, 10, 11])
        try await phone.tap("Remove")
        XCTAssertEqual(try phone.workbench.combinations, [])
    }
}

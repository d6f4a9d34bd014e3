import XCTest

final class RelaunchTest: XCTestCase {
    /// Needs a fresh install, which `scripts/ios --test` sees to.
    @MainActor func testAMoveSurvivesTheBackgroundAndARelaunch() {
        continueAfterFailure = false
        let app = XCUIApplication()
        app.launchArguments = ["-AppleLanguages", "(en)"]
        app.launch()
        app.tapButton("Start")
        app.tapButton("Let’s play")

        let square = app.buttons["square-0"]
        XCTAssertTrue(square.waitForExistence(timeout: 30))
        square.tap()
        let empty = square.label
        app.buttons["key-3"].tap()
        let filled = square.label
        XCTAssertNotEqual(filled, empty)

        XCUIDevice.shared.press(.home)
        app.activate()
        XCTAssertTrue(app.wait(for: .runningForeground, timeout: 30))
        XCTAssertEqual(square.label, filled)

        app.terminate()
        app.launch()
        XCTAssertTrue(square.waitForExistence(timeout: 30))
        XCTAssertEqual(square.label, filled)
    }
}

import XCTest

/// The pictures of the App Store listing. `scripts/ios --screenshots` takes them, from a fresh install.
final class StoreScreenshots: XCTestCase {
    @MainActor func testTakeThePictures() throws {
        let environment = ProcessInfo.processInfo.environment
        guard let path = environment["SCREENSHOTS"] else { throw XCTSkip("Run scripts/ios --screenshots") }
        // The folder is named for its locale, as in `de-DE`.
        let folder = URL(fileURLWithPath: path)
        let german = folder.lastPathComponent.hasPrefix("de")
        let device = environment["SIMULATOR_DEVICE_NAME"] ?? "device"

        continueAfterFailure = false
        let app = XCUIApplication()
        app.launchArguments = ["-AppleLanguages", "(\(folder.lastPathComponent))"]
        app.launch()

        func shoot(_ name: String) throws {
            let file = folder.appendingPathComponent("\(device)-\(name).png")
            try XCUIScreen.main.screenshot().pngRepresentation.write(to: file)
        }

        app.tapButton(german ? "Lernen" : "Learn")
        try shoot("3-learn")
        app.tapButton(german ? "Spielen" : "Play")
        try shoot("2-home")
        app.tapButton(german ? "Alle Arten" : "All kinds")
        try shoot("4-kinds")
        app.tapButton("Calcudoku")
        app.tapButton("6\u{a0}×\u{a0}6")
        app.tapButton("Start")
        app.tapButton(german ? "Los geht’s" : "Let’s play")
        for hint in 1...12 {
            // The last explanation may cover the tools.
            if hint > 1 { app.tapButton(german ? "Verstanden" : "Got it") }
            app.tapButton(german ? "Tipp" : "Hint")
            app.tapButton(german ? "Erklären und anwenden" : "Explain and apply")
        }
        try shoot("1-hint")
    }
}

import XCTest

/// Takes a picture of each screen, for a person to look at. `scripts/ios --tour` runs it, from a fresh install.
/// Each leg launches the app anew, so one that loses its way costs only its own pictures. They run in order of name.
final class ScreenTour: XCTestCase {
    @MainActor func test1Tabs() throws {
        let tour = try Tour(of: self, named: "1-tabs")
        try tour.visit("home")
        try tour.visit("you-empty", by: "You")
        try tour.visit("learn", by: "Learn")
        try tour.visit("help", by: "Help")
        tour.goBack()
        try tour.visit("settings", by: "Settings")
        try tour.visitFurtherDown("settings")
        try tour.visit("about", by: "About")
        try tour.visit("notices", by: "Third-party licences")
    }

    @MainActor func test2Kinds() throws {
        let tour = try Tour(of: self, named: "2-kinds")
        try tour.visit("calendar", by: "Calendar")
        tour.goBack()
        try tour.visit("all-kinds", by: "All kinds")
        try tour.visit("mix", by: "Mix your own")
        tour.goBack()
        try tour.visitFurtherDown("all-kinds")
        try tour.visit("booklet", by: "Print a booklet")
    }

    @MainActor func test3Playing() throws {
        let tour = try Tour(of: self, named: "3-playing")
        try tour.visit("introduction", by: "Start")
        try tour.visit("fresh", by: "Let’s play", "square-0")
        try tour.visit("number", by: "key-1")
        try tour.visit("refusal", by: "square-1", "key-1")
        try tour.visit("combinations", by: "square-5", "Combinations")
        try tour.visit("hint", by: "Hint")
        try tour.visit("reason", by: "Explain and apply")
        try tour.visit("pause", by: "Pause")
        try tour.visit("rules", by: "Play on", "rules")
        tour.goBack()
        try tour.visit("menu", by: "More")
        try tour.visit("share", by: "Share or print")
        tour.goHome()
        try tour.visit("continue")
        try tour.visit("waiting", by: "All waiting trays")
        tour.goBack()
        try tour.visit("dialog", by: "Continue", "More", "New tray")
    }

    @MainActor func test4Solving() throws {
        let tour = try Tour(of: self, named: "4-solving")
        tour.tap("All kinds", "Calcudoku", "3 × 3", "Start")
        for _ in 1...40 where !tour.shows("How it went") {
            tour.tap("Hint", "Explain and apply")
            if tour.shows("Got it") { tour.tap("Got it") }
        }
        try tour.visit("result")
        try tour.visit("review", by: "How it went")
        tour.goBack()
        try tour.visit("times", by: "More", "Statistics")
        tour.goHome()
        try tour.visit("you", by: "You")
        try tour.visit("solved", by: "Calcudoku 3 × 3")
    }

    @MainActor func test5Learning() throws {
        let tour = try Tour(of: self, named: "5-learning")
        try tour.visit("magic-square", by: "Learn", "The magic square")
        tour.goBack()
        try tour.visit("first-tray", by: "Your first tray")
        tour.goBack()
        try tour.visit("techniques", by: "All techniques")
        try tour.visit("example", by: "Last square of a cage", "How to find it")
        try tour.visit("drill", by: "Explain", "Your turn")
    }

    @MainActor func test6Adding() throws {
        let tour = try Tour(of: self, named: "6-adding")
        try tour.visit("add", by: "Add a puzzle")
        try tour.visit("scan", by: "Scan a puzzle")
        tour.goBack()
        try tour.visit("open", by: "Open a puzzle")
        tour.goBack()
        try tour.visit("new-draft", by: "Type one in")
        try tour.visit("editor", by: "Begin a new one", "square-0")
        try tour.visit("editor-clues", by: "Clues")
    }

    @MainActor func test7LargeTrays() throws {
        let tour = try Tour(of: self, named: "7-large-trays")
        let kinds = ["killer": "Killer Sudoku", "samurai": "Killer Samurai", "tenth-box": "Tenth Box: Cages"]
        for (name, kind) in kinds.sorted(by: { $0.key < $1.key }) {
            try tour.visit("\(name)-start", by: "All kinds", kind)
            try tour.visit(name, by: "Start", "Let’s play", "square-0")
            tour.goHome()
        }
    }

    @MainActor func test8Landscape() throws {
        let tour = try Tour(of: self, named: "8-landscape")
        XCUIDevice.shared.orientation = .landscapeLeft
        try tour.visit("home")
        try tour.visit("play", by: "Continue", "square-0")
    }

    @MainActor func test9GermanWithLargeText() throws {
        let size = ["-UIPreferredContentSizeCategoryName", "UICTContentSizeCategoryAccessibilityL"]
        let tour = try Tour(of: self, named: "9-german-large", language: "de", arguments: size)
        try tour.visit("home")
        try tour.visit("play", by: "Weiterspielen", "square-0")
    }
}

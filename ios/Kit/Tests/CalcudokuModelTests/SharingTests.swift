import CalcudokuBindings
import CalcudokuInbox
import XCTest

@testable import CalcudokuModel

final class SharingTests: XCTestCase, @unchecked Sendable {
    @MainActor func testALinkThatComesAloneAndInsideItsTextOpensOnce() async throws {
        let sender = try await Phone.withThePuzzleOpen()
        let link = try await sender.shareTheTray().components(separatedBy: "\n")[1]

        let phone = try Phone(seed: 100)
        let inbox = Inbox(container: phone.folder)
        let items: [Any] = [try XCTUnwrap(URL(string: link)), "Try this: \(link)", link]
        try inbox.put(items.map { try Inbox.bytes(of: $0) })
        XCTAssertEqual(try inbox.files.map { try Data(contentsOf: $0) }, [Data("Try this: \(link)".utf8)])
        await phone.checkInbox(inbox)
        XCTAssertEqual(try phone.boardScreen.title, "Größe ½")
        XCTAssertEqual(inbox.files, [])
    }

    @MainActor func testAllThatWaitsOpensInOrderAndWhatIsNoPuzzleIsRefusedOnce() async throws {
        let phone = try Phone()
        let inbox = Inbox(container: phone.folder)
        let texts = [Phone.puzzle, "See you at eight", Phone.puzzle.replacingOccurrences(of: "Größe ½", with: "Last")]
        for (second, text) in texts.enumerated().reversed() {
            try inbox.put([Data(text.utf8)], at: Date(timeIntervalSinceNow: Double(second)))
        }
        for _ in 0..<2 { await phone.checkInbox(inbox) }
        XCTAssertEqual(try phone.boardScreen.title, "Größe ½")
        phone.model.path = []
        for _ in 0..<2 { await phone.checkInbox(inbox) }
        XCTAssertNotNil(phone.model.dialog)
        phone.model.send(.dismiss)
        await phone.checkInbox(inbox)
        XCTAssertNil(phone.model.dialog)
        XCTAssertEqual(try phone.boardScreen.title, "Last")
        phone.model.path = []
        try await phone.tap("Add a puzzle")
        try await phone.tap("Waiting for you")
        let waiting = phone.rows.map(\.control.label)
        XCTAssertEqual(waiting.filter { $0.contains("Größe ½") }.count, 1, "\(waiting)")
    }

    @MainActor func testWhatIsSharedBesideTheActiveAppOpens() async throws {
        let phone = try Phone()
        let inbox = Inbox(container: phone.folder)
        let watching = Task { await phone.model.watch(inbox, every: .milliseconds(5)) }
        try await Task.sleep(for: .milliseconds(20))
        try inbox.put([Data(Phone.puzzle.utf8)])
        for _ in 0..<2000 where phone.model.depth == 0 { try await Task.sleep(for: .milliseconds(10)) }
        watching.cancel()
        await watching.value
        await phone.settle()
        XCTAssertEqual(try phone.boardScreen.title, "Größe ½")
    }

    @MainActor func testTextComesInAnyOfItsTypesAndNothingElseIsKept() async throws {
        let phone = try Phone()
        let file = phone.folder.appendingPathComponent("puzzle.txt")
        let bytes = Data("Größe".utf8)
        try bytes.write(to: file)
        for item in ["Größe", NSAttributedString(string: "Größe"), file, bytes] as [Any] {
            XCTAssertEqual(try Inbox.bytes(of: item), bytes)
        }
        XCTAssertThrowsError(try Inbox.bytes(of: nil))
        let inbox = Inbox(container: phone.folder)
        XCTAssertThrowsError(try inbox.put([Data()]))
        XCTAssertEqual(inbox.files, [])
    }

    func testAKeyedArchiveGivesWhatIsInItAndOtherBytesStayAsTheyAre() throws {
        let link = "https://example.org/puzzle"
        let bytes = Data(link.utf8)
        for object in [NSString(string: link), try XCTUnwrap(NSURL(string: link)), NSData(data: bytes)] {
            let archive = try NSKeyedArchiver.archivedData(withRootObject: object, requiringSecureCoding: true)
            XCTAssertEqual(try Inbox.bytes(of: Inbox.unarchived(archive)), bytes)
        }
        for plain in [bytes, Data([0xFF, 0xD8, 0xFF, 0xE0]), Data("bplist00 and no more".utf8)] {
            XCTAssertEqual(try Inbox.bytes(of: Inbox.unarchived(plain)), plain)
        }
    }

    func testBothTargetsNameOneGroupAndBothLanguagesHaveEverySentence() throws {
        let ios = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized
        func text(_ path: String) throws -> String {
            try String(contentsOf: ios.appendingPathComponent(path), encoding: .utf8)
        }
        func value(_ key: String, in path: String) throws -> Any? {
            let list = try PropertyListSerialization.propertyList(from: Data(text(path).utf8), format: nil)
            return (list as? [String: Any])?[key]
        }
        let groups = try value("com.apple.security.application-groups", in: "Calcudoku.entitlements")
        XCTAssertEqual(groups as? [String], ["$(APP_GROUP)"])
        for target in ["App", "Share"] {
            XCTAssertEqual(try value("AppGroup", in: "\(target)/Info.plist") as? String, "$(APP_GROUP)")
        }

        let calls = try text("Share/ShareViewController.swift").components(separatedBy: "NSLocalizedString(\"")
        let used = calls.dropFirst().map { $0.prefix { $0 != "\"" } }
        for language in ["en", "de"] {
            let lines = try text("Share/\(language).lproj/Localizable.strings").split(separator: "\n")
            XCTAssertEqual(lines.map { $0.dropFirst().prefix { $0 != "\"" } }.sorted(), used.sorted())
        }
    }
}

extension Phone {
    /// Answers with a white picture, and gives the text that goes to the share sheet with it.
    @MainActor func shareTheTray() async throws -> String {
        try await tap("Share or print")
        try await tap("Share")
        if case .draw(let id, _, _, let width, let height) = takeEffects().last {
            model.send(.drawn(id: id, pixels: Data(repeating: .max, count: 4 * Int(width * height))))
            await settle()
        }
        guard case .shareFile(let path, "image/png", let text) = takeEffects().last else {
            XCTFail("No picture was shared")
            return ""
        }
        XCTAssertTrue(try Data(contentsOf: URL(fileURLWithPath: path)).dropFirst().starts(with: "PNG".utf8))
        return try XCTUnwrap(text)
    }
}

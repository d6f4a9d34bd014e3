import CalcudokuBindings
import CalcudokuInbox
import XCTest

@testable import CalcudokuModel

final class ExchangeTests: XCTestCase, @unchecked Sendable {
    @MainActor func testASharedLinkOpensTheSamePuzzleOnAnotherPhone() async throws {
        let sender = try await Phone.withThePuzzleOpen()
        let squares = try sender.boardScreen.board.labels
        let text = try await sender.shareTheTray()
        XCTAssertTrue(Inbox.holdsSharedLink(Data(text.utf8)))

        let receiver = try Phone(seed: 100)
        await receiver.open(try XCTUnwrap(URL(string: text.components(separatedBy: "\n")[1])))
        XCTAssertEqual(try receiver.boardScreen.title, "Größe ½")
        XCTAssertEqual(try receiver.boardScreen.board.labels, squares)
    }

    @MainActor func testTheSudokuPadLinkIsAValidURL() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try await phone.tap("Share or print")
        try await phone.tap("Solve on SudokuPad")
        guard case .openLink(let link) = phone.takeEffects().last else { return XCTFail("No link was opened") }
        XCTAssertEqual(URL(string: link)?.absoluteString, link)
    }

    @MainActor func testPrintingHandsOverAPDF() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        try await phone.tap("Share or print")
        try await phone.tap("Print")
        guard case .printFile(let path, _) = phone.takeEffects().last else { return XCTFail("Nothing was printed") }
        XCTAssertTrue(try Data(contentsOf: URL(fileURLWithPath: path)).starts(with: "%PDF-".utf8))
    }

    @MainActor func testABackupRestoredTwiceBringsItsResultOnce() async throws {
        let old = try await Phone.withThePuzzleOpen()
        try old.solve()
        try await old.tap("Settings")
        try await old.tap("Back up")
        guard case .saveFile(let path, _) = old.takeEffects().last else { return XCTFail("Nothing was saved") }

        let new = try Phone(seed: 100)
        try await new.tap("Settings")
        for added in ["1 result", "0 results"] {
            try await new.tap("Restore")
            XCTAssertEqual(new.takeEffects(), [.pickFile])
            await new.open(URL(fileURLWithPath: path))
            let dialog = try XCTUnwrap(new.model.dialog).view
            assertContains(dialog.text, added)
            new.model.answer(dialog.answers[0])
        }
        try new.chooseTab("You")
        XCTAssertEqual(new.facts["Solved"], "1")
    }

    @MainActor func testTheAppDeclaresTheTypeThatBackupsHave() async throws {
        let phone = try Phone()
        try await phone.tap("Settings")
        try await phone.tap("Back up")
        guard case .saveFile(let path, let type) = phone.takeEffects().last else { return XCTFail("Nothing was saved") }

        let info = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../../App/Info.plist").standardized
        let keys = try PropertyListSerialization.propertyList(from: Data(contentsOf: info), format: nil)
        func first(_ key: String) -> [String: Any]? { ((keys as? [String: Any])?[key] as? [[String: Any]])?.first }
        let exported = try XCTUnwrap(first("UTExportedTypeDeclarations"))
        XCTAssertEqual(
            exported["UTTypeTagSpecification"] as? [String: [String]],
            ["public.filename-extension": [URL(fileURLWithPath: path).pathExtension], "public.mime-type": [type]])
        XCTAssertEqual(
            first("CFBundleDocumentTypes")?["LSItemContentTypes"] as? [String],
            [try XCTUnwrap(exported["UTTypeIdentifier"] as? String)])
    }

    @MainActor func testAFileIsReadWhereItsCoordinatorPutsIt() async throws {
        let phone = try Phone()
        let downloaded = phone.folder.appendingPathComponent("downloaded.json")
        try Data(Phone.puzzle.utf8).write(to: downloaded)
        await phone.model.open(phone.folder.appendingPathComponent("in the cloud.json")) { try $1(downloaded) }
        await phone.settle()
        XCTAssertEqual(try phone.boardScreen.title, "Größe ½")
    }

    @MainActor func testThePasteButtonIsMarkedForTheSystemsOwn() async throws {
        let phone = try Phone()
        try await phone.tap("Add a puzzle")
        try await phone.tap("Open a puzzle")
        XCTAssertTrue(try phone.control("Paste").isPaste)
    }

    @MainActor func testAFileThatIsMissingOrTooLargeIsExplained() async throws {
        let phone = try Phone()
        let file = phone.folder.appendingPathComponent("puzzle.json")
        await phone.open(file)
        assertContains(phone.model.dialog?.view.text, "The system says")
        phone.model.send(.dismiss)

        try Data().write(to: file)
        try FileHandle(forWritingTo: file).truncate(atOffset: 60_000_000)
        await phone.open(file)
        assertContains(phone.model.dialog?.view.text, "larger than 50 MB")
    }
}

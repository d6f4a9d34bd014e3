import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

/// Each room is about what a screen has left under its bars and the subtitle.
final class LayoutTests: XCTestCase, @unchecked Sendable {
    /// An iPhone SE with Display Zoom and without, an iPhone 15, and a Pro Max.
    private let uprightPhones = [(320, 476), (375, 575), (393, 695), (430, 775)]
    /// An iPhone SE and a Pro Max on their sides, and an iPad both ways and in a narrow window.
    private let otherRooms = [(667, 323), (814, 345), (820, 1066), (1180, 706), (320, 706)]

    @MainActor func testAnUprightPhoneGivesTheBoardNineTenthsOfItsWidthAtAnyTextSize() async throws {
        let phone = try await Phone.withTheKillerOpen()
        for room in uprightPhones {
            for textScale: CGFloat in [0.8, 1, 3.1] {
                let layout = try phone.layout(in: room, textScale: textScale)
                XCTAssertGreaterThanOrEqual(layout.board.width, 0.9 * Float(room.0), "\(room)")
                XCTAssertEqual(Set(layout.keys.map(\.y)).count, room.0 == 320 ? 1 : 3, "\(room)")
            }
        }
    }

    @MainActor func testEveryPartHasAPlaceOfItsOwnAndNothingCoversTheBoard() async throws {
        let phone = try await Phone.withTheKillerOpen()
        let tray = try phone.tray
        for room in uprightPhones + otherRooms {
            let layout = try phone.layout(in: room)
            XCTAssertEqual(layout.header.height, 0)
            XCTAssertEqual([layout.tools.count, layout.keys.count], [tray.tools.count, tray.keys.count])
            XCTAssertFalse(layout.cover.inside.intersects(layout.board.inside), "\(room)")
            let parts = ([layout.board, layout.panel] + layout.tools + layout.keys).map(\.inside)
            for (index, part) in parts.enumerated() {
                XCTAssertTrue(CGRect(x: 0, y: 0, width: room.0, height: room.1).contains(part), "\(room)")
                XCTAssertFalse(parts[..<index].contains(where: part.intersects), "\(room)")
            }
        }
    }

    @MainActor func testOnlyTheKeysMoveForColoursAndNothingForAHint() async throws {
        let phone = try await Phone.withTheKillerOpen()
        let room = uprightPhones[1]
        let usual = try phone.layout(in: room)
        try await phone.tap("Hint")
        XCTAssertEqual(try phone.tray.notice?.undo?.pictogram, .undo)
        XCTAssertEqual(try phone.layout(in: room), usual)

        try await phone.tap("Colour")
        let colouring = try phone.layout(in: room)
        XCTAssertEqual(colouring.keys.count, 6)
        XCTAssertEqual([colouring.board, colouring.panel] + colouring.tools, [usual.board, usual.panel] + usual.tools)
    }

    @MainActor func testAScreenThatHasNoSizeYetHasNoLayout() async throws {
        let phone = try await Phone.withTheKillerOpen()
        XCTAssertNil(phone.model.layout(of: try phone.tray.needs, in: .zero, textScale: 1))
    }
}

extension Phone {
    fileprivate func layout(in room: (Int, Int), textScale: CGFloat = 1) throws -> ScreenLayout {
        try XCTUnwrap(model.layout(of: tray.needs, in: CGSize(width: room.0, height: room.1), textScale: textScale))
    }
}

extension Frame {
    /// Without the edge that it may share with a neighbour.
    fileprivate var inside: CGRect {
        CGRect(x: CGFloat(x), y: CGFloat(y), width: CGFloat(width), height: CGFloat(height)).insetBy(dx: 0.1, dy: 0.1)
    }
}

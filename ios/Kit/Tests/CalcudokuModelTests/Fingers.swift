import CalcudokuBindings
import Foundation

@testable import CalcudokuModel

/// Fingers on a board, as its view reports them.
extension Phone {
    static let boardSide: CGFloat = 370

    func location(of square: Int) throws -> CGPoint {
        let middle = try middle(of: square)
        return CGPoint(x: CGFloat(middle.x) * Self.boardSide, y: CGFloat(middle.y) * Self.boardSide)
    }

    /// Time passes first, so that two taps on one square are no double tap.
    func putDown(_ fingers: BoardGesture.Fingers, withKey: Bool = false) {
        clock.advance(ms: 400)
        gesture.began(fingers, side: Self.boardSide, withKey: withKey)
    }

    func touch(square: Int, withKey: Bool = false) throws { try drag(over: [square], withKey: withKey) }

    func drag(over squares: [Int], withKey: Bool = false) throws {
        let path = try squares.map(location)
        putDown([1: path[0]], withKey: withKey)
        for point in path.dropFirst() { gesture.moved([1: point]) }
        gesture.ended([1: path[path.count - 1]])
    }

    func hold(square: Int, withKey: Bool = false) async throws {
        let finger: BoardGesture.Fingers = [1: try location(of: square)]
        putDown(finger, withKey: withKey)
        await gesture.holding?.value
        gesture.ended(finger)
    }
}

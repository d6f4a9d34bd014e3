import CalcudokuBindings
import Foundation

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Turns the fingers on a board into a tap, a long press, a drag, or a pan and pinch.
/// The game finds double taps itself, so a tap is sent as soon as its finger lifts.
@MainActor public final class BoardGesture {
    /// Where fingers are, in points from the board's corner, keyed by anything that tells them apart.
    public typealias Fingers = [AnyHashable: CGPoint]

    private enum Phase {
        case idle
        /// One finger is down, and has not yet strayed from this point.
        case resting(CGPoint)
        case held
        case dragging
        case panning
    }

    /// How far a finger may stray and still tap, as in the system's own gestures.
    private static let slop: CGFloat = 10
    private static let longPress = Duration.milliseconds(400)

    private let model: GameModel
    private var fingers: Fingers = [:]
    private var side: CGFloat = 1
    private var withKey = false
    private var phase = Phase.idle { didSet { holding?.cancel() } }
    private(set) var holding: Task<Void, Never>?

    public init(model: GameModel) {
        self.model = model
    }

    /// Whether a moving finger selects or pans here, and so must not go back.
    public var keepsSwipes: Bool {
        model.boardScreen.map { $0.board.drags || $0.board.zooms } ?? false
    }

    /// `side` is the board's, and `withKey` is whether Shift, Control or Command is down.
    public func began(_ new: Fingers, side: CGFloat, withKey: Bool) {
        fingers.merge(new) { _, now in now }
        self.side = max(side, 1)
        self.withKey = withKey
        guard fingers.count == 1, let start = fingers.values.first else {
            phase = .panning
            return
        }
        phase = .resting(start)
        // A long press selects a cage, so a board that offers no ways to select has none.
        guard let board = model.boardScreen?.board, !board.squareActions.isEmpty else { return }
        holding = Task { [weak self] in
            try? await Task.sleep(for: Self.longPress)
            guard let self, !Task.isCancelled else { return }
            phase = .held
            send(.hold, at: start)
        }
    }

    public func moved(_ some: Fingers) {
        let now = fingers.merging(some.filter { fingers[$0.key] != nil }) { _, now in now }
        guard now != fingers, let board = model.boardScreen?.board else { return }
        if case .resting(let start) = phase {
            guard now.centre.distance(to: start) >= Self.slop else { return }
            phase = board.drags ? .dragging : .panning
            if board.drags { send(.dragStart, at: start) }
        }
        switch phase {
        case .dragging where board.drags: send(.dragMove, at: now.centre)
        case .panning where board.zooms: pinch(from: fingers, to: now)
        default: break
        }
        fingers = now
    }

    public func ended(_ lifted: Fingers) {
        moved(lifted)
        if case .resting(let start) = phase { send(.tap, at: start) }
        cancelled(lifted)
    }

    /// The system has taken these fingers, for a swipe of its own or a call.
    public func cancelled(_ taken: Fingers) {
        for finger in taken.keys { fingers[finger] = nil }
        guard fingers.isEmpty else { return }
        phase = .idle
        // A pinch builds no view. This one saves the viewport, and moves the map and the spoken squares to it.
        if model.pinched != nil { model.send(.refresh) }
    }

    private func pinch(from before: Fingers, to now: Fingers) {
        let from = fraction(before.centre)
        let to = fraction(now.centre)
        let zoom = before.spread > 0 && now.spread > 0 ? now.spread / before.spread : 1
        model.pinch(centre: from, pan: Point(x: to.x - from.x, y: to.y - from.y), zoom: Float(zoom))
    }

    private func send(_ kind: PointerKind, at location: CGPoint) {
        let point = fraction(location)
        model.send(.pointer(x: point.x, y: point.y, kind: kind, withKey: withKey))
    }

    private func fraction(_ location: CGPoint) -> Point {
        Point(x: Float(location.x / side), y: Float(location.y / side))
    }
}

extension Dictionary where Value == CGPoint {
    fileprivate var centre: CGPoint {
        let count = CGFloat(count)
        return CGPoint(x: values.map(\.x).reduce(0, +) / count, y: values.map(\.y).reduce(0, +) / count)
    }

    fileprivate var spread: CGFloat { values.map(centre.distance).reduce(0, +) }
}

extension CGPoint {
    fileprivate func distance(to other: CGPoint) -> CGFloat {
        let across = other.x - x
        let down = other.y - y
        return (across * across + down * down).squareRoot()
    }
}

import CalcudokuBindings
import XCTest

@testable import CalcudokuModel

/// No input is known to make Rust panic, so the real session is told which calls to fail as a panic would.
private final class FaultySession: GameSession, @unchecked Sendable {
    var failing: Set<String> = []

    private func fail(_ call: String) throws {
        if failing.contains(call) { throw GameError.Internal(message: call) }
    }

    override func send(action: Action) throws -> AppView {
        try fail("send")
        return try super.send(action: action)
    }

    override func key(keystroke: Keystroke) throws -> AppView? {
        try fail("key")
        return try super.key(keystroke: keystroke)
    }

    override func work() throws {
        try super.work()
        try fail("work")
    }

    override func clock() throws -> ClockView? {
        try fail("clock")
        return try super.clock()
    }

    /// Goes back to Home, as the real session does when it recovers from a panic.
    override func nextTickMs() throws -> Int64? {
        if failing.contains("tick") { _ = try super.send(action: .backTo(depth: 0)) }
        try fail("tick")
        return try super.nextTickMs()
    }

    override func palette(theme: Theme, systemIsDark: Bool) throws -> Palette {
        try fail("palette")
        return try super.palette(theme: theme, systemIsDark: systemIsDark)
    }
}

extension Phone {
    @discardableResult fileprivate func launchFaulty(failing: Set<String> = []) throws -> FaultySession {
        var session: FaultySession!
        try launch { real in
            session = FaultySession(unsafeFromHandle: real.uniffiCloneHandle())
            session.failing = failing
            return session
        }
        return session
    }
}

final class FaultTests: XCTestCase, @unchecked Sendable {
    @MainActor func testAFaultThatRepeatsIsLoggedAndPlayGoesOnAfterIt() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        let session = try phone.launchFaulty()
        await phone.model.finishWork()
        session.failing = ["send"]
        try await phone.tap("Hint")
        XCTAssertEqual(phone.logged, [.Internal(message: "send"), .Internal(message: "send")])
        session.failing = []
        try phone.enter(1, at: 0)
        assertContains(try phone.spoken(square: 0), ": 1.")
    }

    @MainActor func testFaultsInKeysWorkTheClockAndColoursAreLoggedAndLeaveAGameToPlay() async throws {
        let phone = try Phone()
        // The work on Home's dailies holds the folder until it is done.
        await phone.settle()
        let session = try phone.launchFaulty()
        session.failing = ["key", "work", "clock", "palette"]
        try await phone.tap("Start")
        try await phone.tap("Let’s play")
        XCTAssertTrue(phone.model.key(.plain(.right)))
        try await phone.tap("Settings")
        try await phone.tap("True black")
        XCTAssertNotNil(phone.model.palettes, "Without colours nothing could be seen")
        phone.model.path.removeLast()
        try phone.enter(1, at: 0)
        assertContains(try phone.spoken(square: 0), ": 1.")
        for call in session.failing { XCTAssertTrue(phone.logged.contains(.Internal(message: call)), call) }
    }

    @MainActor func testAfterAFaultInATickTheScreenIsTheOneThatTheGameWentBackTo() async throws {
        let phone = try await Phone.withThePuzzleOpen()
        let session = try phone.launchFaulty()
        phone.model.foreground(languages: ["en"])
        try phone.enter(1, at: 0)
        session.failing = ["tick"]
        try await phone.pass(seconds: 1)
        XCTAssertEqual(phone.model.depth, 0)
    }

    @MainActor func testALaunchWithNoViewToShowFails() async throws {
        let phone = try Phone()
        XCTAssertThrowsError(try phone.launchFaulty(failing: ["send"]))
    }

    @MainActor func testWhatTheGameMerelyRefusesIsNotLogged() async throws {
        let phone = try Phone()
        phone.model.send(.enter(square: 0, value: 1))
        XCTAssertEqual(phone.logged, [])
    }
}

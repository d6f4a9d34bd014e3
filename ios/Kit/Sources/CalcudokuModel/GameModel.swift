import CalcudokuBindings
import Foundation
import Observation

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Sends actions to the game and holds the last view, in parts, so that a change redraws only what shows it.
@MainActor @Observable
public final class GameModel {
    public private(set) var depth = 0
    public private(set) var tabs: [Control] = []
    public private(set) var dialog: PresentedDialog?
    public private(set) var clock: ClockView?
    public private(set) var keepsScreenOn = false
    public private(set) var palettes: Palettes?
    public let motionPlayer = MotionPlayer()
    /// The targets of the cages that come into a zoomed board from outside the view.
    public private(set) var edgeTargets: [Figure] = []
    /// Overrides the board's viewport from a pinch until the next view.
    public private(set) var pinched: Viewport?
    /// The index of the workbench's combination that has the keyboard's focus. A new view takes it away.
    public internal(set) var focusedCombination: Int?
    /// The last view at each depth. Those off the top are what a navigation transition shows.
    public private(set) var screens: [Int: ShownScreen] = [:]
    /// The last page of each tab. It stays behind the chosen one, and so keeps its scroll position.
    private var tabPages: [Int: ShownScreen] = [:]
    private var tabIndex = 0

    private let session: GameSession
    private let decode: @Sendable (Data, Int) -> Action?
    private let log: @MainActor (any Error) -> Void
    private let perform: @MainActor (Effect, GameModel) -> Void
    @ObservationIgnored private var theme: Theme?
    @ObservationIgnored private var lastLayout: CachedLayout?
    @ObservationIgnored private var hasFaultToShow = false
    @ObservationIgnored private var isRecovering = false
    @ObservationIgnored var queuedShares: Set<URL> = []
    @ObservationIgnored private(set) var ticking: Task<Void, Never>?
    @ObservationIgnored private(set) var midnight: Task<Void, Never>?
    @ObservationIgnored private var jobs: [UUID: Task<Void, Never>] = [:]

    /// `log` gets the game's own faults, and `perform` the effects that need the platform.
    /// `decode` makes `Action.scan` of a file, with no side longer than it is told, or nothing if it is no picture.
    /// It throws if there is no first view to show.
    public init(
        session: GameSession, languages: [String] = Locale.preferredLanguages,
        decode: @escaping @Sendable (Data, Int) -> Action? = { _, _ in nil },
        log: @escaping @MainActor (any Error) -> Void, perform: @escaping @MainActor (Effect, GameModel) -> Void
    ) throws {
        self.session = session
        self.decode = decode
        self.log = log
        self.perform = perform
        let localised = logged { try session.send(action: Self.locale(languages)) }
        show(try localised ?? session.send(action: .refresh))
        // iOS may launch an app long before it shows it, and the clock must not count that time.
        send(.background)
        send(.resume)
    }

    /// A navigation stack's path. The game owns the stack: this only counts up to its depth, and can only get shorter.
    public var path: [Int] {
        get { Array(0..<depth) }
        set { if newValue.count < depth { send(.backTo(depth: Int32(newValue.count))) } }
    }

    /// Only the chosen tab has screens over its page.
    public subscript(pathOf tab: Int) -> [Int] {
        get { tab == chosenTab ? path : [] }
        set { if tab == chosenTab { path = newValue } }
    }

    public func shown(at depth: Int, of tab: Int) -> ShownScreen? {
        depth == 0 ? tabPages[tab] : screens[depth]
    }

    /// The screen on top, if it has a board.
    var boardScreen: BoardScreenView? {
        if case .board(let boardScreen) = screens[depth]?.screen { boardScreen } else { nil }
    }

    /// Where the parts of a board screen go in the room under the navigation bar. None while there is no room.
    public func layout(of needs: LayoutNeeds, in room: CGSize, textScale: CGFloat) -> ScreenLayout? {
        guard room.width > 0, room.height > 0 else { return nil }
        let space = LayoutSpace(
            width: Float(room.width), height: Float(room.height), textScale: Float(textScale), hasHeader: false)
        if let lastLayout, lastLayout.needs == needs, lastLayout.space == space { return lastLayout.layout }
        let layout = logged { try session.layout(needs: needs, space: space) }
        lastLayout = CachedLayout(needs: needs, space: space, layout: layout)
        return layout
    }

    public var chosenTab: Int {
        get { tabIndex }
        set { send(tabs[newValue].action) }
    }

    /// While this is true, the result of a tray that has just been solved is held back.
    public var playsFinale: Bool { motionPlayer.playsFinale }

    public func endFinale() {
        motionPlayer.endFinale()
    }

    public func send(_ action: Action) {
        if action != .refresh { endFinale() }
        // After a failure the next view says whatever the player should know. If that fails too, the last one stays.
        let view = logged { try session.send(action: action) } ?? logged { try session.send(action: .refresh) }
        if let view { show(view) }
    }

    /// An alert closes itself, so the next dialog is a new alert, even if it has the same words.
    public func answer(_ control: Control) {
        dialog = nil
        send(control.action)
    }

    /// Whether the game used the key.
    public func key(_ keystroke: Keystroke) -> Bool {
        endFinale()
        if keyOnCombinations(keystroke) { return true }
        do {
            guard let view = try session.key(keystroke: keystroke) else { return false }
            show(view)
        } catch {
            logFault(error)
            send(.refresh)
        }
        return true
    }

    public func pinch(centre: Point, pan: Point, zoom: Float) {
        pinched = logged { try session.pinch(centre: centre, pan: pan, zoom: zoom) }
        placeEdgeTargets()
        recover()
    }

    public func foreground(languages: [String] = Locale.preferredLanguages) {
        send(Self.locale(languages))
        send(.foreground)
    }

    /// A quick action comes before the app is active, and today's date depends on the time zone.
    public func follow(_ shortcut: LauncherShortcut, languages: [String] = Locale.preferredLanguages) {
        send(Self.locale(languages))
        send(.shortcut(shortcut: shortcut))
    }

    /// Opens a link or a file. `access` gets hold of the file, and calls the reader with where it then is.
    public func open(
        _ url: URL, access: @escaping @Sendable (URL, (URL) throws -> Data) throws -> Data = { try $1($0) }
    ) async {
        guard url.isFileURL else { return send(.openText(text: url.absoluteString)) }
        let limit = Int(session.bytesToRead())
        let side = Int(session.longestPictureSide())
        let reading = Task.detached { [decode] in
            let bytes = try access(url) { try FileHandle(forReadingFrom: $0).read(upToCount: limit) ?? Data() }
            return decode(bytes, side) ?? .openFile(bytes: bytes)
        }
        do { send(try await reading.value) } catch { report(error) }
    }

    /// Reads a puzzle from a picture's file, which is fetched and decoded off the main thread.
    public func scan(_ file: @escaping @Sendable () -> Data) async {
        let side = Int(session.longestPictureSide())
        let picture = await Task.detached(priority: .userInitiated) { [decode] in decode(file(), side) }.value
        send(picture ?? .scan(width: 0, height: 0, pixels: Data()))
    }

    /// Has the game tell the player what the system could not do.
    public func report(_ error: any Error) {
        send(.failed(reason: error.localizedDescription))
    }

    /// Waits for all slow work, and for any that follows from it.
    func finishWork() async {
        while let job = jobs.values.first { await job.value }
    }

    private static func locale(_ languages: [String]) -> Action {
        .locale(languages: languages, utcOffsetSeconds: Int32(TimeZone.autoupdatingCurrent.secondsFromGMT()))
    }

    private func logged<Value>(_ call: () throws -> Value?) -> Value? {
        do { return try call() } catch { logFault(error) }
        return nil
    }

    /// The game's other errors are refusals, which are no fault.
    private func logFault(_ error: any Error) {
        switch error as? GameError {
        case .Internal, nil:
            log(error)
            hasFaultToShow = true
        default: break
        }
    }

    /// Fetches the view that says what went wrong, which may be of another screen. A fault in that is only logged.
    private func recover() {
        guard hasFaultToShow, !isRecovering else { return }
        isRecovering = true
        send(.refresh)
        isRecovering = false
    }

    private func show(_ view: AppView) {
        hasFaultToShow = false
        defer { recover() }
        update(\.depth, Int(view.depth))
        // A screen that has been left stays for its transition, but must not keep a player's picture.
        for (level, shown) in screens where level > depth && shown.hasPhoto { screens[level] = nil }
        if !view.tabs.isEmpty { update(\.tabs, view.tabs) }
        update(\.tabIndex, Int(view.tab))
        screens[depth] = ShownScreen(view, replacing: shown(at: depth, of: chosenTab)) { picture in
            logged { try session.drawing(picture: picture) }
        }
        if depth == 0 { tabPages[chosenTab] = screens[0] }
        update(\.pinched, nil)
        motionPlayer.follow(boardScreen?.board)
        placeEdgeTargets()
        update(\.focusedCombination, nil)
        if view.dialog != dialog?.view { dialog = view.dialog.map { PresentedDialog(view: $0) } }
        if view.theme != theme, let fetched = logged({ try Palettes(view.theme, session: session) }) {
            theme = view.theme
            palettes = fetched
        }
        readClock()
        awaitMidnight()
        for effect in view.effects {
            switch effect {
            case .work: work()
            case .animate(let motion): motionPlayer.start(motion, on: boardScreen?.board)
            default: perform(effect, self)
            }
        }
    }

    /// Observation reports every assignment, even of an equal value.
    private func update<Value: Equatable>(_ part: ReferenceWritableKeyPath<GameModel, Value>, _ value: Value) {
        if self[keyPath: part] != value { self[keyPath: part] = value }
    }

    /// A hidden clock ticks too, since reading it saves the time.
    private func readClock() {
        clock = logged { try session.clock() }
        update(\.keepsScreenOn, logged { try session.keepsScreenOn() } ?? false)
        ticking?.cancel()
        guard let wait = logged({ try session.nextTickMs() }) else { return }
        ticking = Task { [weak self] in
            try? await Task.sleep(for: .milliseconds(wait))
            if Task.isCancelled { return }
            self?.readClock()
            self?.recover()
        }
    }

    /// The dailies turn over then, even if nobody touches the phone.
    private func awaitMidnight() {
        midnight?.cancel()
        guard let wait = logged({ try session.nextDayMs() }) else { return }
        midnight = Task { [weak self] in
            try? await Task.sleep(for: .milliseconds(wait))
            if !Task.isCancelled { self?.send(.refresh) }
        }
    }

    private func work() {
        let id = UUID()
        jobs[id] = Task { [weak self, session] in
            do { try await session.workInBackground() } catch { self?.logFault(error) }
            self?.send(.refresh)
            self?.jobs[id] = nil
        }
    }

    private func placeEdgeTargets() {
        let zooms = boardScreen?.board.zooms == true
        update(\.edgeTargets, zooms ? logged { try session.edgeTargets() } ?? [] : [])
    }
}

private struct CachedLayout {
    let needs: LayoutNeeds
    let space: LayoutSpace
    let layout: ScreenLayout?
}

extension GameSession {
    /// A job blocks its thread. Swift's own pool has only one for each core, so there a hint could wait for a puzzle.
    fileprivate func workInBackground() async throws {
        try await withCheckedThrowingContinuation { (continuation: CheckedContinuation<Void, any Error>) in
            DispatchQueue.global(qos: .userInitiated).async { continuation.resume(with: Result { try self.work() }) }
        }
    }
}

import CalcudokuInbox
import Foundation

extension GameModel {
    /// Opens what is shared until it is cancelled. It keeps checking, since on an iPad the app stays active while
    /// Safari shares beside it.
    public func watch(_ inbox: Inbox, every interval: Duration = .seconds(2)) async {
        while !Task.isCancelled {
            await openNext(in: inbox)
            try? await Task.sleep(for: interval)
        }
    }

    /// Opens one file. Any others that are there then wait until the player is back on a tab's page, or each would
    /// replace the one before. A file that is shared later opens at once.
    func openNext(in inbox: Inbox) async {
        await finishWork()
        let files = inbox.files
        let isFree = depth == 0 && dialog == nil
        guard !Task.isCancelled, let next = files.first(where: { isFree || !queuedShares.contains($0) }) else { return }
        queuedShares = Set(files)
        await open(next) { file, read in
            // A file that is no puzzle goes too, so that it is refused only once.
            defer { try? FileManager.default.removeItem(at: file) }
            return try read(file)
        }
    }
}

import CalcudokuInbox
import Foundation

extension GameModel {
    /// Opens what is shared until it is cancelled. It keeps looking, since on an iPad the app stays active while
    /// Safari shares beside it.
    public func watch(_ inbox: Inbox, every interval: Duration = .seconds(2)) async {
        while !Task.isCancelled {
            await openNext(in: inbox)
            try? await Task.sleep(for: interval)
        }
    }

    /// Each would take the place of the last, so those behind the first wait until the player is back on a tab's page.
    /// What has been shared since opens at once. A file goes once it is read, so that none is refused twice.
    func openNext(in inbox: Inbox) async {
        await finishWork()
        let files = inbox.files
        let isFree = depth == 0 && asked == nil
        guard !Task.isCancelled, let next = files.first(where: { isFree || !queuedShares.contains($0) }) else { return }
        queuedShares = Set(files)
        await open(next) { file, read in
            defer { try? FileManager.default.removeItem(at: file) }
            return try read(file)
        }
    }
}

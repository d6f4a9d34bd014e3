import CalcudokuInbox
import UIKit
import UniformTypeIdentifiers

/// Leaves a shared link, text or picture for the app, and says so. iOS does not let a share extension open its app.
final class ShareViewController: UIViewController {
    private var hasBegun = false

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        if hasBegun { return }
        hasBegun = true
        Task {
            do {
                try await keepAttachments()
                tell(NSLocalizedString("kept", comment: ""), NSLocalizedString("kept-text", comment: ""))
            } catch {
                let advice = NSLocalizedString("failed-text", comment: "")
                tell(NSLocalizedString("failed", comment: ""), "\(error.localizedDescription)\n\n\(advice)")
            }
        }
    }

    private func keepAttachments() async throws {
        let container = FileManager.default.containerURL(forSecurityApplicationGroupIdentifier: Inbox.appGroup)
        guard let container else { throw CocoaError(.fileWriteNoPermission) }
        let items = extensionContext?.inputItems.compactMap { $0 as? NSExtensionItem } ?? []
        let providers = items.flatMap { $0.attachments ?? [] }
        let inbox = Inbox(container: container)
        let pictures = providers.filter { $0.offers(.image) }
        let others = providers.filter { !$0.offers(.image) }
        var attachments: [Data] = []
        for provider in others {
            for type in [UTType.url, .text] where provider.offers(type) {
                attachments.append(try await load(type, from: provider))
            }
        }
        // Beside a link, a picture is only its preview. Beside a picture, any other text is only its caption.
        let hasLink = others.contains { $0.offers(.url) } || attachments.contains(where: Inbox.holdsSharedLink)
        if !hasLink, !pictures.isEmpty {
            for picture in pictures { try inbox.put([await load(.image, from: picture)]) }
            return
        }
        try inbox.put(attachments)
    }

    private func load(_ type: UTType, from provider: NSItemProvider) async throws -> Data {
        try await withCheckedThrowingContinuation { continuation in
            provider.loadItem(forTypeIdentifier: type.identifier) { @Sendable sent, error in
                if let error { return continuation.resume(throwing: error) }
                let item = Inbox.unarchived(sent, otherClasses: [UIImage.self])
                // A fresh screenshot comes as an image, and not as a file.
                let jpeg = (item as? UIImage)?.jpegData(compressionQuality: 0.95)
                continuation.resume(with: Result { try jpeg ?? Inbox.bytes(of: item) })
            }
        }
    }

    private func tell(_ title: String, _ message: String) {
        let alert = UIAlertController(title: title, message: message, preferredStyle: .alert)
        let close = UIAlertAction(title: NSLocalizedString("ok", comment: ""), style: .default) { [weak self] _ in
            self?.extensionContext?.completeRequest(returningItems: nil)
        }
        alert.addAction(close)
        // Return on a keyboard then closes it.
        alert.preferredAction = close
        present(alert, animated: true)
    }
}

extension NSItemProvider {
    fileprivate func offers(_ type: UTType) -> Bool { hasItemConformingToTypeIdentifier(type.identifier) }
}

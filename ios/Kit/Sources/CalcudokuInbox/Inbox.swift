import Foundation

/// Where the share extension leaves what it is sent, until the app opens it. It links no Rust, to stay small.
public struct Inbox: Sendable {
    /// `project.yml` derives it from the app's identifier, for the entitlements and both `Info.plist` files.
    public static var appGroup: String { Bundle.main.object(forInfoDictionaryKey: "AppGroup") as? String ?? "" }
    /// Only finished files have this extension. One that is being written has a temporary name.
    private static let pathExtension = "shared"

    private let folder: URL

    /// `container` is the app group's.
    public init(container: URL) {
        folder = container.appendingPathComponent("Library/Application Support/Inbox")
    }

    /// An object may come from the other app as a keyed archive of it. Any other item is given back as it is.
    public static func unarchived(_ item: Any?, otherClasses: [AnyClass] = []) -> Any? {
        guard let archive = item as? Data else { return item }
        let classes = [NSString.self, NSAttributedString.self, NSURL.self, NSData.self] + otherClasses
        return (try? NSKeyedUnarchiver.unarchivedObject(ofClasses: classes, from: archive)) ?? item
    }

    /// An attachment's text or link as bytes. Apps send either in several types.
    public static func bytes(of item: Any?) throws -> Data {
        switch item {
        case let text as String: Data(text.utf8)
        case let text as NSAttributedString: Data(text.string.utf8)
        case let file as URL where file.isFileURL: try Data(contentsOf: file, options: .mappedIfSafe)
        case let link as URL: Data(link.absoluteString.utf8)
        case let bytes as Data: bytes
        default: throw CocoaError(.fileReadUnknown)
        }
    }

    /// Keeps the attachments of one share as one text, with each on a line of its own.
    public func put(_ attachments: [Data], at time: Date = Date()) throws {
        // A link often comes both alone and inside the text, and must not count as two puzzles.
        var parts: [Data] = []
        for attachment in attachments where !attachment.isEmpty {
            if parts.contains(where: { $0.range(of: attachment) != nil }) { continue }
            parts.removeAll { attachment.range(of: $0) != nil }
            parts.append(attachment)
        }
        guard let first = parts.first else { throw CocoaError(.fileReadUnknown) }
        let text = parts.dropFirst().reduce(first) { $0 + Data("\n".utf8) + $1 }
        let name = "\(Int64(time.timeIntervalSince1970 * 1000))-\(UUID()).\(Self.pathExtension)"
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try text.write(to: folder.appendingPathComponent(name), options: .atomic)
    }

    /// Oldest first. There is no folder until something has been shared.
    public var files: [URL] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let all = names.sorted().map { folder.appendingPathComponent($0) }
        return all.filter { $0.pathExtension == Self.pathExtension }
    }

    /// Whether a text is a message from this app. Its link has the whole puzzle, and its picture would only be scanned.
    public static func holdsSharedLink(_ text: Data) -> Bool {
        let text = String(decoding: text, as: UTF8.self)
        return ["https://sudokupad.app/fpuzzles", "calcudoku://open/"].contains { text.contains($0) }
    }
}

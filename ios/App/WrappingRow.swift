import SwiftUI

/// Views of their own widths, one after another, on as many lines as they need. One that is wider than a line wraps.
struct WrappingRow: Layout {
    let spacing: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        let frames = arrange(subviews, width: proposal.width)
        return CGSize(width: frames.map(\.maxX).max() ?? 0, height: frames.map(\.maxY).max() ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (subview, frame) in zip(subviews, arrange(subviews, width: proposal.width)) {
            let corner = CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY)
            subview.place(at: corner, proposal: ProposedViewSize(frame.size))
        }
    }

    private func arrange(_ subviews: Subviews, width: CGFloat?) -> [CGRect] {
        var lines: [[CGRect]] = [[]]
        for subview in subviews {
            let size = subview.sizeThatFits(ProposedViewSize(width: width, height: nil))
            var x = lines[lines.count - 1].last.map { $0.maxX + spacing } ?? 0
            if x > 0 && x + size.width > width ?? .infinity {
                lines.append([])
                x = 0
            }
            lines[lines.count - 1].append(CGRect(x: x, y: 0, width: size.width, height: size.height))
        }
        var frames: [CGRect] = []
        var top: CGFloat = 0
        for line in lines {
            let height = line.map(\.height).max() ?? 0
            frames += line.map { $0.offsetBy(dx: 0, dy: top + (height - $0.height) / 2) }
            top += height + spacing / 2
        }
        return frames
    }
}

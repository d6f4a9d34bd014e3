import SwiftUI

/// Equal cells that fill the width, in as few rows as fit: nine cells become five and four, not six and three.
struct EvenRows: Layout {
    var spacing: CGFloat = 8

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        let grid = arrange(subviews, width: proposal.width)
        return CGSize(
            width: CGFloat(grid.columns) * (grid.cell.width + spacing) - spacing,
            height: CGFloat(grid.rows) * (grid.cell.height + spacing) - spacing)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        let grid = arrange(subviews, width: proposal.width)
        for (index, subview) in subviews.enumerated() {
            let corner = CGPoint(
                x: bounds.minX + CGFloat(index % grid.columns) * (grid.cell.width + spacing),
                y: bounds.minY + CGFloat(index / grid.columns) * (grid.cell.height + spacing))
            subview.place(at: corner, proposal: ProposedViewSize(grid.cell))
        }
    }

    private struct Arrangement {
        let columns: Int
        let rows: Int
        let cell: CGSize
    }

    private func arrange(_ subviews: Subviews, width offered: CGFloat?) -> Arrangement {
        let count = CGFloat(max(subviews.count, 1))
        let widest = subviews.map { $0.sizeThatFits(.unspecified).width }.max() ?? 0
        // SwiftUI also probes with no width and with an endless one. Both are answered with a single row.
        var span = count * (widest + spacing)
        if let offered, offered.isFinite { span = offered + spacing }
        let fitting = max((span / (widest + spacing)).rounded(.down), 1)
        let rows = (count / fitting).rounded(.up)
        let columns = (count / rows).rounded(.up)
        let width = max(span / columns - spacing, 0)
        let height = subviews.map { $0.sizeThatFits(ProposedViewSize(width: width, height: nil)).height }.max() ?? 0
        return Arrangement(columns: Int(columns), rows: Int(rows), cell: CGSize(width: width, height: height))
    }
}

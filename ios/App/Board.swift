import CalcudokuBindings
import CalcudokuModel
import SwiftUI

struct Board: View {
    let board: BoardView
    let drawing: Drawing
    let side: CGFloat
    @Environment(GameModel.self) private var model
    @Environment(\.accessibilityReduceMotion) private var reduceMotion

    var body: some View {
        let viewport = model.pinched ?? board.viewport
        let glides = model.pinched == nil && !reduceMotion
        ZStack {
            Painting(
                drawing: drawing, layers: board.layers, celebration: reduceMotion ? nil : model.celebration,
                viewport: viewport
            )
            .animation(glides ? .easeOut(duration: 0.18) : nil, value: viewport)
            // A new drawing appears at once, without the glide.
            .id(board.picture)
            SpokenSquares(board: board, frames: drawing.squares, side: side)
            BoardTouches(model: model).accessibilityHidden(true)
        }
        .frame(width: side, height: side)
        .clipped()
    }
}

private struct Painting: View, Animatable {
    let drawing: Drawing
    let layers: Layers
    let celebration: Celebration?
    var viewport: Viewport

    nonisolated var animatableData: AnimatablePair<AnimatablePair<Float, Float>, Float> {
        get { AnimatablePair(AnimatablePair(viewport.x, viewport.y), viewport.side) }
        set { viewport = Viewport(x: newValue.first.first, y: newValue.first.second, side: newValue.second) }
    }

    var body: some View {
        ZStack {
            Each([drawing.under, layers.fills, drawing.over, layers.marks]) {
                Figures(figures: $0, window: viewport.frame).equatable()
            }
            if let celebration { Glow(celebration: celebration, window: viewport.frame) }
        }
    }
}

private struct Glow: View {
    let celebration: Celebration
    let window: Frame
    @Environment(\.inks) private var inks

    var body: some View {
        let colour = inks[.glow]
        TimelineView(.animation) { timeline in
            Canvas { context, size in
                let projection = Projection(of: window, onto: size)
                for (index, square) in celebration.squares.enumerated() {
                    let strength = celebration.strength(ofSquare: index, at: timeline.date)
                    context.fill(Path(projection.rect(square)), with: .color(colour.opacity(strength / 3)))
                }
            }
        }
        .accessibilityHidden(true)
    }
}

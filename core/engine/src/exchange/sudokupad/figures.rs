//! The site's lines, arrows, overlays and underlays, as figures of a drawing.

use serde_json::Value;

use super::fields::field;
use crate::exchange::drawing::{Colour, Mark, Point, Stroke};
use crate::exchange::payload::{colour, decimal, is_set, text_of};

/// None for a free curve.
pub fn stroke(figure: &Value) -> Option<Stroke> {
    if is_set(&figure["d"]) || is_set(&figure["d2"]) {
        return None;
    }
    let points = field(figure, "wayPoints", "wp").as_array().into_iter().flatten();
    let colour = colour(field(figure, "color", "c")).unwrap_or(Colour::GREY);
    Some(Stroke { colour, points: points.map(point).collect::<Option<_>>()? })
}

/// None for one that is turned out of its shape.
pub fn mark(figure: &Value) -> Option<Mark> {
    let length = |long, short| decimal(field(figure, long, short)).unwrap_or(0.0);
    let mark = Mark {
        centre: point(field(figure, "center", "ct"))?,
        size: length("width", "w").max(length("height", "h")),
        is_round: field(figure, "rounded", "r") == true,
        fill: colour(field(figure, "backgroundColor", "c2")),
        outline: colour(field(figure, "borderColor", "c1")),
        text: text_of(field(figure, "text", "te")),
    };
    mark.looks_the_same_turned_by(decimal(&figure["angle"])).then_some(mark)
}

fn point(pair: &Value) -> Option<Point> {
    Some(Point::new(decimal(&pair[0])?, decimal(&pair[1])?))
}

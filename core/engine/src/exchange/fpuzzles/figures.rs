//! The site's cosmetic lines, circles, rectangles and texts, as figures of a drawing.

use serde_json::Value;

use crate::exchange::drawing::{Colour, Mark, Point, Stroke};
use crate::exchange::payload::{colour, decimal, text_of};
use crate::puzzle::Place;

pub fn line(squares: &[Place], colour: Option<Colour>) -> Stroke {
    Stroke { colour: colour.unwrap_or(Colour::GREY), points: squares.iter().copied().map(middle).collect() }
}

pub fn shading(square: Place, fill: Option<Colour>) -> Mark {
    Mark { centre: middle(square), size: 1.0, is_round: false, fill, outline: None, text: String::new() }
}

/// An item of the list `circle`, `rectangle` or `text`. It stands amid its cells.
/// None if one of those lies outside the grid, or if it is turned out of its shape.
pub fn mark(list: &str, item: &Value) -> Option<Mark> {
    let squares = item["cells"].as_array()?.iter().map(|cell| cell.as_str()?.parse().ok().map(middle));
    let middles = squares.collect::<Option<Vec<Point>>>().filter(|middles| !middles.is_empty())?;
    let mean = |of: fn(&Point) -> f64| middles.iter().map(of).sum::<f64>() / middles.len() as f64;
    let length = |name: &str| decimal(&item[name]).unwrap_or(0.5);
    let is_shape = list != "text";
    let mark = Mark {
        centre: Point::new(mean(|middle| middle.row), mean(|middle| middle.column)),
        size: length("width").max(length("height")),
        is_round: list == "circle",
        fill: colour(&item["baseC"]),
        outline: colour(&item["outlineC"]).or(is_shape.then_some(Colour::BLACK)),
        text: text_of(&item["value"]),
    };
    mark.looks_the_same_turned_by(decimal(&item["angle"])).then_some(mark)
}

fn middle(square: Place) -> Point {
    Point::new(square.row as f64 + 0.5, square.column as f64 + 0.5)
}

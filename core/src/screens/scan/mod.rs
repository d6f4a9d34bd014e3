//! From a picture's pixels to a game or a draft. The picture lives in the open screens alone, and is never stored.

mod corners;
mod page;
mod reading;
mod results;

pub use corners::Corners;
pub use page::ScanPage;
pub use reading::{LONGEST_PICTURE_SIDE, read_picture};
pub use results::ScanResults;

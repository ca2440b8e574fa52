//! What the formats are built from. Nothing here knows of any one format.

pub mod address;
pub mod ahead;
pub mod complaints;
pub mod csv;
pub mod edges;
pub mod extent;
pub mod header;
pub mod houses;
pub mod labels;
pub mod line;
pub mod loss;
pub mod lz;
pub mod markdown;
pub mod matrix;
pub mod notation;
pub mod note;
pub mod offer;
pub mod prose;
pub mod reading;
pub mod rule_words;
pub mod square;
pub mod values;
pub mod wrapped;

/// The cells of a 9×9 grid, which is the only one that many formats have.
pub const CELLS: usize = crate::model::Size::Nine.cell_count();

//! What the formats are built from. Nothing here knows of any one format.

pub mod address;
pub mod ahead;
pub mod complaints;
pub mod csv;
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

//! Solutions as JSON. They are written one by one, since there may be too many to hold.

use super::object;
use crate::model::Id;
use crate::{Ending, Grid};

pub struct SolutionList;

impl SolutionList {
    pub fn open(out: &mut Vec<u8>, id: Option<&Id>) {
        object::open(out, id);
        out.extend(b"\"solutions\":[");
    }

    pub fn add(out: &mut Vec<u8>, grid: &Grid, is_first: bool) {
        out.extend(if is_first { "\"" } else { ",\"" }.as_bytes());
        grid.write_line(out);
        out.push(b'"');
    }

    pub fn close(out: &mut Vec<u8>, ending: Ending) {
        let complete = ending == Ending::Complete;
        out.extend(
            if complete { "],\"complete\":true}" } else { "],\"complete\":false}" }.as_bytes(),
        );
    }
}

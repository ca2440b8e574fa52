//! A count of solutions, as JSON.

use serde::Serialize;

use crate::Count;

#[derive(Serialize)]
pub struct CountJson {
    pub count: String,
    pub exact: bool,
}

impl CountJson {
    pub fn new(count: &Count) -> CountJson {
        CountJson { count: count.solutions.to_string(), exact: count.exact().is_some() }
    }
}

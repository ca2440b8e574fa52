//! A count of solutions, a part of one, or an estimate, as JSON.

use serde::{Deserialize, Serialize};

use crate::{Count, Ending, Estimate, Shard, ShardCount};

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

/// One part of a count, as `jaula merge` reads it.
#[derive(Serialize, Deserialize)]
pub struct PartJson {
    pub count: String,
    pub exact: bool,
    pub shard: String,
    pub puzzle: String,
    pub split: String,
}

impl PartJson {
    pub fn new(shard: Shard, ShardCount { count, puzzle, split, .. }: ShardCount) -> PartJson {
        let CountJson { count, exact } = CountJson::new(&count);
        PartJson { count, exact, shard: shard.to_string(), puzzle, split }
    }
}

/// The numbers are absent if it was stopped too early to tell.
#[derive(Serialize)]
pub struct EstimateJson {
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    complete: bool,
}

impl EstimateJson {
    pub fn new(result: &Result<Estimate, Ending>) -> EstimateJson {
        let found = result.as_ref().ok();
        EstimateJson {
            estimate: found.map(|found| found.solutions),
            low: found.map(|found| found.low),
            high: found.map(|found| found.high),
            complete: found.is_some_and(|found| found.ending == Ending::Complete),
        }
    }
}

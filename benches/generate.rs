//! Times the generator on one thread.
//!
//! `cargo bench --bench generate -- [COUNT]` makes COUNT puzzles of each kind and grade.

use std::error::Error;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use jaula::{Kind, Recipe, Solver};

fn measure(name: &str, recipe: &Recipe, count: usize) -> Result<(), Box<dyn Error>> {
    let (mut times, mut start) = (Vec::new(), Instant::now());
    Solver::new().generate(recipe, 1, count, |_| {
        times.push(std::mem::replace(&mut start, Instant::now()).elapsed());
        ControlFlow::Continue(())
    })?;
    times.sort();
    let mean = times.iter().sum::<Duration>() / u32::try_from(count)?;
    println!(
        "{name:22} median {:>9.2?}, mean {mean:>9.2?}, slowest {:>9.2?}",
        times[count / 2],
        times[count - 1]
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let count = std::env::args().skip(1).find_map(|argument| argument.parse().ok()).unwrap_or(40);
    for name in ["killer", "hyper", "hyper-killer"] {
        let recipe = Recipe::new(name.parse::<Kind>()?);
        measure(name, &recipe, 25 * count)?;
        for grade in ["easy", "medium", "hard", "expert", "extreme"] {
            measure(&format!("{name} {grade}"), &recipe.clone().grade(grade.parse()?), count)?;
        }
    }
    Ok(())
}

//! `jaula generate`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crate::cli::interrupt::AtWork;
use crate::cli::options::Context;
use crate::cli::status::Status;
use crate::control::fresh_seed;
use crate::formats::json;
use crate::message::msg;
use crate::report::stopped_by;
use crate::{Ending, Error, Grade, Kind, Recipe, Rule, Symmetry};

#[derive(clap::Args)]
pub struct Generate {
    /// killer, hyper or hyper-killer
    kind: Kind,
    /// easy, medium, hard, expert or extreme [default: any]
    #[arg(long)]
    grade: Option<Grade>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroUsize,
    /// The same seed gives the same puzzles [default: a new one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// half-turn, quarter-turn, mirror, diagonal or none
    #[arg(long, default_value = "half-turn")]
    symmetry: Symmetry,
    /// The most cells that a cage may have
    #[arg(long, value_name = "CELLS")]
    largest_cage: Option<usize>,
    /// Add rules: diagonals, hyper
    #[arg(long, value_delimiter = ',')]
    rules: Vec<Rule>,
    /// The number of rows: 4, 6 or 9
    #[arg(long, visible_alias = "size", default_value = "9")]
    side: usize,
    /// A technique that the explanation must use, by its name in JSON, such as xy-wing
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
}

impl Generate {
    fn recipe(&self) -> Result<Recipe, Error> {
        let mut recipe = Recipe::new(self.kind)
            .symmetry(self.symmetry)
            .side(self.side)
            .with_rules(&self.rules)?;
        (recipe.grade, recipe.largest_cage, recipe.technique) =
            (self.grade, self.largest_cage, self.technique.clone());
        Ok(recipe)
    }

    pub fn run(&self, context: &Context) -> Status {
        let Context { console, language, solver, .. } = context;
        let (seed, count, mut made) = (self.seed.unwrap_or_else(fresh_seed), self.count.get(), 0);
        let _at_work = AtWork::begin();
        let show_progress =
            |made| console.meter.iter().for_each(|meter| meter.show_made(made, count));
        let outcome = self.recipe().and_then(|recipe| {
            if self.seed.is_none() {
                console.warn(&msg!("generate-seed", seed = seed.to_string()).text(*language));
            }
            solver.generate(&recipe, seed, count, |puzzle| {
                console.print((json::write(&puzzle) + "\n").as_bytes());
                made += 1;
                show_progress(made);
                ControlFlow::Continue(())
            })
        });
        console.finish();
        match outcome {
            Ok(Ending::Complete) => Status::Done,
            Ok(ending) => {
                console.warn(
                    &msg!("generate-partial", stopped = stopped_by(ending), made, count)
                        .text(*language),
                );
                ending.into()
            }
            Err(error) => context.refuse(&error),
        }
    }
}

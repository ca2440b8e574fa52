//! `jaula generate`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crate::cli::interrupt::AtWork;
use crate::cli::options::Context;
use crate::cli::status::Status;
use crate::control::fresh_seed;
use crate::explain::stopped_by;
use crate::formats::json;
use crate::message::msg;
use crate::{Ending, Error, Grade, Kind, Recipe, Rule, Symmetry};

#[derive(clap::Args)]
pub struct Generate {
    kind: Kind,
    #[arg(long)]
    grade: Option<Grade>,
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroUsize,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, default_value = "half-turn")]
    symmetry: Symmetry,
    #[arg(long, value_name = "CELLS")]
    largest_cage: Option<usize>,
    #[arg(long, value_delimiter = ',')]
    rules: Vec<Rule>,
    #[arg(long, alias = "size", default_value = "9")]
    side: usize,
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
        recipe.checked()
    }

    pub fn run(&self, context: &Context) -> Status {
        let Context { console, language, solver, .. } = context;
        let (seed, count, mut made) = (self.seed.unwrap_or_else(fresh_seed), self.count.get(), 0);
        let _at_work = AtWork::begin();
        let mut solver = solver.clone();
        if let Some(meter) = console.meter.clone() {
            solver = solver.on_progress(move |progress| meter.show_made(progress, count));
        }
        let outcome = self.recipe().and_then(|recipe| {
            if self.seed.is_none() {
                console.warn(&msg!("generate-seed", seed = seed.to_string()).text(*language));
            }
            solver.generate(&recipe, seed, count, |puzzle| {
                console.print((json::write(&puzzle) + "\n").as_bytes());
                made += 1;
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

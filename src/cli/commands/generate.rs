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
    #[arg(long, value_delimiter = ',')]
    grade: Vec<Grade>,
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroUsize,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long)]
    symmetry: Option<Symmetry>,
    #[arg(long, value_name = "CELLS")]
    smallest_cage: Option<NonZeroUsize>,
    #[arg(long, value_name = "CELLS")]
    largest_cage: Option<usize>,
    #[arg(long, value_delimiter = ',')]
    rules: Vec<Rule>,
    #[arg(long, alias = "size", default_value = "9")]
    side: usize,
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
    #[arg(long, value_name = "N")]
    solutions: Option<usize>,
}

impl Generate {
    /// One for each grade.
    fn recipes(&self) -> Result<Vec<Recipe>, Error> {
        let mut recipe = Recipe::new(self.kind).side(self.side).with_rules(&self.rules)?;
        recipe.symmetry = self.symmetry;
        recipe.smallest_cage = self.smallest_cage.map(NonZeroUsize::get);
        recipe.largest_cage = self.largest_cage;
        recipe.technique = self.technique.clone();
        recipe.solutions = self.solutions;
        let recipes = match self.grade.is_empty() {
            true => vec![recipe],
            false => self.grade.iter().map(|&grade| recipe.clone().grade(grade)).collect(),
        };
        recipes.iter().try_for_each(Recipe::check).map(|()| recipes)
    }

    pub fn run(&self, context: &Context) -> Status {
        let Context { console, language, solver, .. } = context;
        let (seed, each, mut made) = (self.seed.unwrap_or_else(fresh_seed), self.count.get(), 0);
        let count = each.saturating_mul(self.grade.len().max(1));
        let _at_work = AtWork::begin();
        let mut solver = solver.clone();
        if let Some(meter) = console.meter.clone() {
            solver = solver.on_progress(move |progress| meter.show_made(progress, count));
        }
        let outcome = self.recipes().and_then(|recipes| {
            if self.seed.is_none() {
                console.warn(&msg!("generate-seed", seed = seed.to_string()).text(*language));
            }
            solver.generate_each(&recipes, seed, each, |puzzle| {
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

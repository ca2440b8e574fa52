//! `jaula convert`.

use crate::Format;
use crate::cli::batch::Batch;
use crate::cli::options::{Context, Inputs};
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

impl Convert {
    pub fn run(&self, context: &Context) -> Status {
        Batch::new(context, &self.inputs).try_run(|puzzle, reply| {
            let text = puzzle.export(self.to, context.language)?;
            if self.to == Format::Text {
                reply.set_apart();
            }
            reply.line(&text);
            if let Some(caveat) = puzzle.caveat(self.to) {
                reply.remark_once(puzzle, &caveat);
            }
            Ok(())
        })
    }
}

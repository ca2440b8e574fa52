//! Estimates a count by stochastic enumeration.
//!
//! A sample searches breadth first, and whenever a level has too many boards keeps a random few,
//! each standing for those dropped. The weight of the solutions reached has the true count as
//! its mean, and independent samples give the interval. Where [`patterns`] apply, a sample follows
//! random paths through those, which vary far less.

use std::sync::Mutex;

use super::board::{Board, place_of};
use super::patterns::{self, Cover};
use super::plan::Plan;
use super::run::Run;
use super::tree::{Branch, Event, Tree};
use super::{Ending, count};
use crate::Puzzle;
use crate::Solver;
use crate::control::lock;
use crate::control::share_out;
use crate::model::DigitSet;
use crate::random::Random;

/// How much work an estimate does. It is fixed beforehand, since stopping when the result looks
/// good would bias it.
#[derive(Clone, Copy)]
pub(super) struct Sampling {
    pub samples: usize,
    /// Boards kept at each level. Wide samples are nearly normal, which the interval relies on.
    pub width: usize,
}

pub(super) const STANDARD: Sampling = Sampling { samples: 60, width: 800 };
/// Patterns take memory for each case.
const MOST_CASES: usize = 8;
/// One path through the patterns costs about as much as this much width.
const BOARDS_A_PATH: usize = 8;
/// With fewer, the spread is too uncertain to give an interval.
const FEWEST_SAMPLES: usize = 20;

/// An estimate of the number of solutions, without bias, and a 95% interval around it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimate.
    pub solutions: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end. Both ends equal the estimate where the count turned out to be exact.
    pub high: f64,
    /// Whether all the samples were taken. If not, the interval comes from those that were.
    pub ending: Ending,
}

pub(super) fn estimate(
    puzzle: &Puzzle,
    solver: &Solver,
    seed: u64,
    sampling: Sampling,
) -> Result<Estimate, Ending> {
    let mut run = Run::new(puzzle, solver);
    run.try_lightly(1);
    let plan = run.thorough_plan();
    let cases = patterns::few_cases(puzzle, solver)?.filter(|cases| cases.len() <= MOST_CASES);
    let covers: Option<Vec<Cover>> = cases.map(|cases| cases.iter().map(Cover::new).collect());
    let results = Mutex::new(vec![None; sampling.samples]);
    let ending = share_out(&solver.control.spare, sampling.samples, |number| {
        let mut random = Random::new(seed, number as u64);
        let sample = match &covers {
            Some(covers) => {
                let paths = sampling.width.div_ceil(BOARDS_A_PATH * covers.len().max(1));
                let each = covers.iter().flat_map(|cover| std::iter::repeat_n(cover, paths));
                each.map(|cover| cover.sample(solver, &mut random)).sum::<Result<f64, _>>()?
                    / paths as f64
            }
            None => Sampler::new(&run, &plan, random).sample(run.root, sampling.width)?,
        };
        lock(&results)[number] = Some(sample);
        solver.control.report(|| (0, number as f64 / sampling.samples as f64));
        Ok(())
    });
    let samples: Vec<f64> = lock(&results).iter().map_while(|&sample| sample).collect();
    // Samples that all agree have seen everything, or have missed what differs.
    let varies = samples.iter().any(|&sample| sample != samples[0]);
    if samples.len() >= FEWEST_SAMPLES && varies && samples.iter().all(|&sample| sample > 0.0) {
        return Ok(summarise(&samples, ending.err().unwrap_or(Ending::Complete)));
    }
    ending?;
    // Solutions so scarce that a sample can miss them all make any interval a guess. Such a
    // puzzle, like one that was seen whole, is not too open to count.
    let count = count::whole(puzzle, solver, u128::MAX);
    let solutions = count.exact().ok_or(count.ending)? as f64;
    Ok(Estimate { solutions, low: solutions, high: solutions, ending: Ending::Complete })
}

/// The number of solutions to within a factor of a few, in some milliseconds. It is the same on
/// every run.
pub(super) fn rough(puzzle: &Puzzle, solver: &Solver) -> Result<f64, Ending> {
    const WIDTH: usize = 100;
    let mut run = Run::new(puzzle, solver);
    run.try_lightly(1);
    let plan = run.thorough_plan();
    Sampler::new(&run, &plan, Random::new(0, 0)).sample(run.root, WIDTH)
}

fn summarise(samples: &[f64], ending: Ending) -> Estimate {
    let count = samples.len() as f64;
    let solutions = samples.iter().sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample - solutions).powi(2)).sum::<f64>() / (count - 1.0);
    // Student's t for 95%, to within 0.01 from twenty samples up.
    let margin = (1.96 + 2.5 / (count - 1.0)) * (variance / count).sqrt();
    Estimate { solutions, low: (solutions - margin).max(1.0), high: solutions + margin, ending }
}

struct Sampler<'a> {
    plan: &'a Plan,
    solver: &'a Solver,
    tree: Tree,
    random: Random,
    /// How many boards each one of the current level stands for.
    weight: f64,
    found: f64,
}

impl<'a> Sampler<'a> {
    fn new(run: &Run<'a>, plan: &'a Plan, random: Random) -> Sampler<'a> {
        let (solver, tree) = (run.solver, run.tree.clone());
        Sampler { plan, solver, tree, random, weight: 1.0, found: 0.0 }
    }

    fn sample(&mut self, root: Board, width: usize) -> Result<f64, Ending> {
        let mut level: Vec<Board> = self.settle(root).into_iter().collect();
        while !level.is_empty() {
            self.solver.control.check()?;
            // With one cell for the whole level, its boards stay alike in size.
            let options =
                |index: usize| level.iter().map(|board| board.get(index).len()).sum::<usize>();
            let size = self.plan.size;
            let open = size
                .cells()
                .iter()
                .map(|cell| place_of(size, cell))
                .filter(|&index| options(index) > level.len());
            let index =
                open.min_by_key(|&index| options(index)).expect("the boards are not solved");
            let mut next = Vec::with_capacity(4 * level.len());
            for board in level {
                if board.get(index).len() == 1 {
                    next.push(board);
                    continue;
                }
                for digit in board.get(index).iter() {
                    let mut child = board;
                    child.set(index, DigitSet::of(digit));
                    next.extend(self.settle(child));
                }
            }
            level = if next.len() > width { self.thin(&next, width) } else { next };
        }
        Ok(self.found)
    }

    /// Propagates `board`, and returns it if it is neither solved nor dead.
    fn settle(&mut self, board: Board) -> Option<Board> {
        self.tree.restart(Branch::root(board));
        match self.tree.advance(self.plan, self.solver.path, 0) {
            Event::Solution(_) => self.found += self.weight,
            Event::Paused => return Some(self.tree.pending[0].board),
            Event::Exhausted => {}
        }
        None
    }

    /// Keeps `width` boards, evenly spaced from a random start. Favouring those with more
    /// candidates gives rare, huge samples, and intervals that miss.
    fn thin(&mut self, level: &[Board], width: usize) -> Vec<Board> {
        self.weight *= level.len() as f64 / width as f64;
        let start = self.random.below(level.len());
        (0..width).map(|step| level[(start + step * level.len()) / width]).collect()
    }
}

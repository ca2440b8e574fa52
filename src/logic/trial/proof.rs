//! A trial as a sketch made it, and without the parts that it did not need.

use super::case::Case;
use super::sketch::{Mark, Sketch};

/// From a case to a dead end.
#[derive(Clone)]
pub(super) struct Refutation {
    pub case: Case,
    pub lines: Vec<Line>,
}

#[derive(Clone)]
pub(super) enum Line {
    Mark(Mark),
    /// A trial inside this one, after which its case is ruled out.
    Trial(Refutation),
}

impl Line {
    /// Returns whether it changed anything.
    fn apply(&self, sketch: &mut Sketch) -> bool {
        match self {
            Line::Mark(mark) => sketch.apply(*mark),
            Line::Trial(inner) => inner.works(sketch).then(|| sketch.deny(inner.case)).is_some(),
        }
    }
}

fn ends_dead<'l>(mut sketch: Sketch, lines: impl IntoIterator<Item = &'l Line>) -> bool {
    for line in lines {
        if sketch.is_dead {
            break;
        }
        // A trial that was needed, and has stopped working, dooms the rest.
        if !line.apply(&mut sketch)
            && matches!(line, Line::Trial(inner) if sketch.allows(inner.case))
        {
            return false;
        }
    }
    sketch.is_dead
}

impl Refutation {
    /// Whether its case is still open in `sketch`, and its lines lead from that to a dead end.
    pub fn works(&self, sketch: &Sketch) -> bool {
        sketch.allows(self.case) && ends_dead(self.assumed(sketch), &self.lines)
    }

    fn assumed<'r>(&self, sketch: &Sketch<'r>) -> Sketch<'r> {
        let mut inside = sketch.clone();
        inside.assume(self.case);
        inside
    }

    /// Leaves out each line that it works without in `sketch`. Inner trials stay as they are.
    pub fn trim(&mut self, sketch: &Sketch) {
        let (mut inside, mut before) = (self.assumed(sketch), Vec::new());
        self.lines.retain(|line| {
            let earlier = inside.clone();
            let is_used = !inside.is_dead && line.apply(&mut inside);
            before.extend(is_used.then_some(earlier));
            is_used
        });
        while let Some(earlier) = before.pop() {
            if ends_dead(earlier, &self.lines[before.len() + 1..]) {
                self.lines.remove(before.len());
            }
        }
    }

    /// Its lines at every depth, and its assumptions.
    pub fn size(&self) -> usize {
        let size = |line: &Line| if let Line::Trial(inner) = line { inner.size() } else { 1 };
        1 + self.lines.iter().map(size).sum::<usize>()
    }

    /// The indexes of the sums that it uses, in order.
    pub fn sums(&self) -> Vec<usize> {
        let mut sums = Vec::from_iter(if let Case::Combinations(sum, _) = self.case {
            Some(sum)
        } else {
            None
        });
        for line in &self.lines {
            match line {
                Line::Mark(Mark::Fillings(sum) | Mark::Needs(sum) | Mark::Claim(_, _, sum)) => {
                    sums.push(*sum)
                }
                Line::Mark(_) => {}
                Line::Trial(inner) => sums.extend(inner.sums()),
            }
        }
        sums.sort_unstable();
        sums.dedup();
        sums
    }
}

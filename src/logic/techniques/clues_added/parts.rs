//! What may be added up: houses and stated sums, alone or with their mirror images.

use std::rc::Rc;

use crate::logic::because::Because;
use crate::logic::sum::Sum;
use crate::logic::view::View;
use crate::message::{Message, msg};
use crate::model::{CellSet, Disguise, Equation, House};
use crate::step::{Premise, Technique};

#[derive(Clone)]
pub(super) enum Source {
    House(House),
    Sum(Rc<Sum>),
}

/// Sources that are always added equally often, and what they come to.
pub(super) struct Part {
    pub sources: Vec<Source>,
    pub equation: Equation,
}

fn is_of_use(view: &View, sum: &Sum) -> bool {
    sum.cells.meets(view.open) || view.focus().is_some()
}

impl Source {
    /// Those of the cages and clues.
    pub fn stated_sums<'v>(view: &'v View) -> impl Iterator<Item = &'v Rc<Sum>> {
        view.layout.sums.iter().filter(|sum| is_of_use(view, sum))
    }

    /// The stated sums, those of cells found to be equal, and then the houses.
    pub fn all(view: &View) -> Vec<Source> {
        let equalities = view.known_sums().iter().filter(|sum| sum.is_from(Technique::EqualCells));
        let sums = Source::stated_sums(view).chain(equalities.filter(|sum| is_of_use(view, sum)));
        let houses = view.layout.stated.houses.iter().copied().map(Source::House);
        sums.cloned().map(Source::Sum).chain(houses).collect()
    }

    fn is_sum(&self) -> bool {
        matches!(self, Source::Sum(_))
    }

    fn cells(&self) -> CellSet {
        match self {
            Source::House(house) => house.cells,
            Source::Sum(sum) => sum.cells,
        }
    }

    pub fn equation(&self, view: &View) -> Equation {
        match self {
            Source::House(house) => Equation::of_cells(house.cells, view.size().house_total()),
            Source::Sum(sum) => sum.equation.clone(),
        }
    }

    /// How often `premise` adds it, if it does.
    pub fn times_in(&self, premise: &Premise) -> Option<i32> {
        let (Premise::CountedHouse(_, times) | Premise::CountedSum(_, times)) = *premise else {
            return None;
        };
        (self.counted(times) == *premise).then_some(times)
    }

    fn counted(&self, times: i32) -> Premise {
        match self {
            Source::House(house) => Premise::CountedHouse(*house, times),
            Source::Sum(sum) => Premise::CountedSum(sum.equation.clone(), times),
        }
    }

    /// Rests on it, added so many `times`.
    pub fn rest_on(&self, view: &View, because: Because, times: i32) -> Because {
        match self {
            // Another route has to derive it too.
            Source::Sum(sum) if !sum.is_given() => because.sum(view, sum),
            _ => because,
        }
        .premise(self.counted(times))
    }

    pub fn name(&self, times: i32) -> Message {
        let what = match self {
            Source::House(house) => house.name(),
            Source::Sum(sum) => sum.name(),
        };
        if times == 1 { what } else { msg!("tally-times", what, count = times) }
    }
}

impl Part {
    fn new(view: &View, sources: Vec<Source>) -> Part {
        let equations: Vec<Equation> = sources.iter().map(|source| source.equation(view)).collect();
        Part { sources, equation: Equation::combine(equations.iter().map(|it| (it, 1))) }
    }

    pub fn has_sum(&self) -> bool {
        self.sources.iter().any(Source::is_sum)
    }

    /// One for each source.
    pub fn single(view: &View, sources: &[Source]) -> Vec<Part> {
        sources.iter().map(|source| Part::new(view, vec![source.clone()])).collect()
    }

    /// Each source with its images under the turns and flips that leave the sums where they are;
    /// none, if only standing still does. A symmetric grid mostly has a symmetric way in, and one of
    /// more sources than a search would put together one by one.
    pub fn symmetric(view: &View, sources: &[Source]) -> Vec<Part> {
        let is_image = |turn: &Disguise, source: &Source, image: &Source| {
            source.is_sum() == image.is_sum() && turn.cells(source.cells()) == image.cells()
        };
        let keeps_sums = |turn: &Disguise| {
            let mut sums = sources.iter().filter(|source| source.is_sum());
            sums.all(|sum| sources.iter().any(|image| is_image(turn, sum, image)))
        };
        let turns: Vec<Disguise> = Disguise::of_cells(view.size()).filter(keeps_sums).collect();
        let (mut left, mut parts) = (sources.to_vec(), Vec::new());
        while let Some(first) = left.first().filter(|_| turns.len() > 1).cloned() {
            let images =
                left.extract_if(.., |it| turns.iter().any(|turn| is_image(turn, &first, it)));
            parts.push(Part::new(view, images.collect()));
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::layout::Layout;
    use crate::logic::state::State;
    use crate::logic::view::Look;

    fn sizes_of_symmetric_parts(clues: &str) -> Vec<usize> {
        let puzzle = clues.parse().unwrap();
        let layout = Layout::new(&puzzle, &|| false);
        let state = State::new(&puzzle, &layout);
        let view = View::new(&state, Look::Glance);
        Part::symmetric(&view, &Source::all(&view)).iter().map(|part| part.sources.len()).collect()
    }

    #[test]
    fn sums_go_with_their_images_only_where_all_have_them() {
        let two = "arrow: r1c1 r1c23\narrow: r9c9 r9c8 r9c7";
        let four = format!("{two}\narrow: r1c9 r23c9\narrow: r9c1 r8c1 r7c1");
        // The arrows; the rows with the columns; then the corner, edge and middle boxes.
        assert_eq!(sizes_of_symmetric_parts(&four), [4, 4, 4, 4, 4, 2, 4, 4, 1]);
        assert_eq!(sizes_of_symmetric_parts(two)[0], 2);
        assert_eq!(sizes_of_symmetric_parts(&format!("{two}\n3: r2c12")), [0; 0]);
    }
}

//! Verifies steps, knowing only the model and not how they were found.
//!
//! Each premise must be a rule of the puzzle or follow from earlier steps. Each conclusion is
//! then negated, and must be impossible under the premises alone.

mod refute;
#[cfg(test)]
mod tests;

use refute::{Constraint, Problem};

use super::{Conclusion, Premise, Step};
use crate::model::{
    CELLS, CellSet, Combination, DigitSet, Equation, House, HouseKind, Lots, Peers, Primitive,
    Puzzle, Rule,
};

/// The first step, counted from 0, that does not follow.
pub(crate) fn check(puzzle: &Puzzle, steps: &[Step]) -> Result<(), usize> {
    let rules = Rules {
        puzzle,
        houses: puzzle.houses(),
        peers: puzzle.peers(),
        stated_peers: puzzle.peers_in(&puzzle.stated_houses()),
    };
    let mut known = Knowledge::at_start(&rules);
    steps.iter().position(|step| !known.accept(step)).map_or(Ok(()), Err)
}

struct Rules<'a> {
    puzzle: &'a Puzzle,
    houses: Vec<House>,
    peers: Peers,
    stated_peers: Peers,
}

#[derive(Clone)]
struct Knowledge<'a> {
    rules: &'a Rules<'a>,
    candidates: [DigitSet; CELLS],
    sums: Vec<Equation>,
    dropped: Vec<(CellSet, Combination)>,
    has_hidden_regions: bool,
}

impl<'a> Knowledge<'a> {
    fn at_start(rules: &'a Rules<'a>) -> Knowledge<'a> {
        let cages = rules.puzzle.sums().map(|(cells, sum)| Equation::of_cells(cells, sum));
        let clues = rules.puzzle.primitives().filter_map(|primitive| match primitive {
            Primitive::Sum(equation) => Some(equation.clone().normalised()),
            _ => None,
        });
        let sums = cages.chain(clues).collect();
        let candidates = rules.puzzle.allowed_digits();
        let mut known =
            Knowledge { rules, candidates, sums, dropped: Vec::new(), has_hidden_regions: false };
        rules
            .puzzle
            .givens()
            .filled()
            .for_each(|(cell, digit)| known.learn(&Conclusion::Place(cell, digit)));
        known
    }

    /// Checks `step`, and learns its conclusions.
    fn accept(&mut self, step: &Step) -> bool {
        let holds = match step.chain.split_first() {
            Some((assumption, rest)) => self.is_refuted(step, assumption, rest),
            None => self.holds(step, None),
        };
        step.conclusions.iter().for_each(|conclusion| self.learn(conclusion));
        holds
    }

    fn holds(&self, step: &Step, assumed: Option<&Constraint>) -> bool {
        step.premises.iter().all(|premise| self.knows(premise))
            && !step.conclusions.is_empty()
            && step.conclusions.iter().all(|conclusion| self.follows(step, conclusion, assumed))
    }

    /// Whether the `assumption` holds as soon as any conclusion of `trial` fails, and the `rest`
    /// lead from it to a dead end.
    fn is_refuted(&self, trial: &Step, assumption: &Step, rest: &[Step]) -> bool {
        let mut inside = self.clone();
        assumption.conclusions.iter().for_each(|conclusion| inside.learn(conclusion));
        let implies = |conclusion| self.holds(assumption, Some(&denial(conclusion)));
        !trial.conclusions.is_empty()
            && trial.conclusions.iter().all(implies)
            && rest.iter().all(|step| inside.accept(step))
            && rest.last().is_some_and(Step::is_dead_end)
    }

    fn is_house(&self, house: &House) -> bool {
        self.rules.houses.contains(house)
            && (house.kind != HouseKind::Hidden || self.has_hidden_regions)
    }

    fn knows(&self, premise: &Premise) -> bool {
        match premise {
            Premise::Candidates(cell, digits) => self.candidates[cell.index()].is_within(*digits),
            Premise::Places(house, digit, cells) => {
                let is_excluded =
                    |cell: crate::Cell| !self.candidates[cell.index()].contains(*digit);
                self.is_house(house)
                    && self.rules.puzzle.size().digits().contains(*digit)
                    && (house.cells - *cells).iter().all(is_excluded)
            }
            Premise::Sum(equation) | Premise::CountedSum(equation, _) => {
                self.sums.contains(equation)
            }
            Premise::Clue(primitives) => primitives.iter().all(|primitive| {
                matches!(primitive, Primitive::Sum(equation) if self.sums.contains(equation))
                    || self.rules.puzzle.primitives().any(|own| own == primitive)
            }),
            Premise::Dropped(cells, combination) => self.dropped.contains(&(*cells, *combination)),
            Premise::House(house) | Premise::CountedHouse(house, _) => self.is_house(house),
            Premise::Leftovers(first, second) => {
                let peers = if self.has_hidden_regions {
                    &self.rules.peers
                } else {
                    &self.rules.stated_peers
                };
                let is_whole = |&cells: &CellSet| {
                    cells.len() == self.rules.puzzle.side() && peers.are_mutual(cells)
                };
                first.len() == second.len() && first.iter().chain(second).all(is_whole)
            }
            Premise::Lots(lots, _) => {
                lots.0.iter().all(|&(cells, _)| self.rules.stated_peers.are_mutual(cells))
            }
            Premise::HiddenRegions => self.has_hidden_regions,
        }
    }

    fn follows(&self, step: &Step, conclusion: &Conclusion, assumed: Option<&Constraint>) -> bool {
        if let Conclusion::HiddenRegions(_) = conclusion {
            return self.rules.puzzle.has_rule(Rule::Hyper);
        }
        let mut constraints = self.constraints(&step.premises);
        constraints.extend([denial(conclusion)].into_iter().chain(assumed.cloned()));
        let sees_hidden = step.premises.contains(&Premise::HiddenRegions);
        let peers = if sees_hidden { &self.rules.peers } else { &self.rules.stated_peers };
        Problem::new(constraints, peers, self.rules.puzzle.size().digits()).is_impossible()
    }

    fn constraints(&self, premises: &[Premise]) -> Vec<Constraint> {
        let house_total = self.rules.puzzle.size().house_total();
        let (mut constraints, mut counted) = (Vec::new(), Vec::new());
        for premise in premises.iter().cloned() {
            match premise {
                Premise::Candidates(cell, digits) => {
                    constraints.push(Constraint::Among(cell, digits))
                }
                Premise::Places(_, digit, cells) => {
                    constraints.push(Constraint::Somewhere(cells, digit))
                }
                Premise::Sum(equation) => constraints.push(Constraint::Meets(equation)),
                Premise::Clue(primitives) => {
                    constraints.extend(primitives.iter().map(|primitive| self.obeying(primitive)))
                }
                Premise::Dropped(cells, combination) => {
                    constraints.push(Constraint::Holds(cells, combination, false))
                }
                Premise::CountedHouse(house, times) => {
                    counted.push((Equation::of_cells(house.cells, house_total), times))
                }
                Premise::CountedSum(equation, times) => counted.push((equation, times)),
                Premise::Leftovers(first, second) => {
                    let signed = first
                        .iter()
                        .map(|&cells| (cells, 1))
                        .chain(second.iter().map(|&cells| (cells, -1)));
                    let sets: Vec<_> =
                        signed.map(|(cells, sign)| (Equation::of_cells(cells, 0), sign)).collect();
                    constraints.push(Constraint::SameDigits(Equation::combine(
                        sets.iter().map(|(set, sign)| (set, *sign)),
                    )));
                }
                Premise::Lots(..) | Premise::House(_) | Premise::HiddenRegions => {}
            }
        }
        let whole = Equation::combine(counted.iter().map(|(sum, times)| (sum, *times)));
        for premise in premises {
            if let Premise::Lots(lots, total) = premise
                && lots.equation(*total) == whole
            {
                constraints.push(Constraint::Within(lots.clone(), *total..=*total));
            }
        }
        constraints.push(Constraint::Meets(whole));
        constraints
    }

    fn obeying(&self, primitive: &Primitive) -> Constraint {
        let lots = |equation| Lots::new(equation, &self.rules.stated_peers);
        match primitive {
            Primitive::Sum(sum) => Constraint::Within(lots(sum), sum.total..=sum.total),
            Primitive::Exceeds(sum) => Constraint::Within(lots(sum), sum.total + 1..=i32::MAX),
            other => Constraint::Obeys(other.clone()),
        }
    }

    fn learn(&mut self, conclusion: &Conclusion) {
        match *conclusion {
            Conclusion::Place(cell, digit) => {
                self.candidates[cell.index()] &= DigitSet::of(digit);
                for peer in self.rules.stated_peers.of(cell) {
                    self.candidates[peer.index()] -= DigitSet::of(digit);
                }
            }
            Conclusion::Remove(cell, digits) => self.candidates[cell.index()] -= digits,
            Conclusion::Drop(cells, combination) => self.dropped.push((cells, combination)),
            Conclusion::Sum(ref equation) => self.sums.push(equation.clone()),
            Conclusion::HiddenRegions(_) => self.has_hidden_regions = true,
            Conclusion::Impossible => {}
        }
    }
}

/// What holds if `conclusion` does not.
fn denial(conclusion: &Conclusion) -> Constraint {
    match conclusion {
        Conclusion::Place(cell, digit) => Constraint::Among(*cell, DigitSet::ALL.without(*digit)),
        Conclusion::Remove(cell, digits) => Constraint::Among(*cell, *digits),
        Conclusion::Drop(cells, combination) => Constraint::Holds(*cells, *combination, true),
        Conclusion::Sum(equation) => Constraint::Misses(equation.clone()),
        Conclusion::HiddenRegions(_) | Conclusion::Impossible => Constraint::Nothing,
    }
}

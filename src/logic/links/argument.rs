//! Finds chains in the links, and puts them into words.

use std::ops::RangeInclusive;

use super::{Clause, Ground, Links, Statement, Via};
use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::DigitSet;
use crate::step::{Conclusion, places_text};

/// The most clauses that a person follows in one step, over all its cases.
const MOST_CLAUSES: usize = 7;

/// What would be false if the target were true, and by which route. Read backwards, a route
/// leads from a case to the target being false.
struct Routes {
    /// For a false statement: the true one that conflicts with it, what makes it so,
    /// and how many clauses lie on the way.
    falsified: Vec<Option<(usize, Option<Via>, usize)>>,
    /// For a true statement: the false one and the clause that force it.
    forced: Vec<Option<(usize, usize)>>,
}

impl Links {
    fn routes_from(&self, target: usize) -> Routes {
        let mut routes = Routes {
            falsified: vec![None; self.statements.len()],
            forced: vec![None; self.statements.len()],
        };
        let mut newly_true = vec![target];
        for depth in 0..MOST_CLAUSES {
            for truth in std::mem::take(&mut newly_true) {
                for &(other, via) in &self.conflicts[truth] {
                    if routes.falsified[other].is_some() || other == target {
                        continue;
                    }
                    routes.falsified[other] = Some((truth, via, depth));
                    for &clause in &self.clauses_of[other] {
                        if let [a, b] = self.clauses[clause].statements[..]
                            && let next = a + b - other
                            && routes.forced[next].is_none()
                            && next != target
                        {
                            routes.forced[next] = Some((other, clause));
                            newly_true.push(next);
                        }
                    }
                }
            }
        }
        routes
    }

    fn say(&self, view: &View, statement: usize, holds: bool) -> Message {
        match self.statements[statement] {
            Statement::Somewhere(cells, digit) => match (cells.single(), holds) {
                (Some(cell), true) => msg!("chain-is", cell, digit),
                (Some(cell), false) => msg!("chain-is-not", cell, digit),
                (None, true) => msg!("chain-in", digit, cells = places_text(view.size(), cells)),
                (None, false) => msg!("chain-not-in", digit, cells = Value::none_of(cells)),
            },
            Statement::Combination(group, choice) => {
                let (name, options) = (
                    self.groups[group].sum.name(),
                    self.groups[group].fillings.choices[choice].combination,
                );
                if holds {
                    msg!("part-whole", name, options)
                } else {
                    msg!("chain-not-combination", name, options)
                }
            }
        }
    }

    /// The clause's ground in words, or nothing where its statements show it.
    fn because_of(&self, clause: &Clause, claim: impl Into<Value>) -> Value {
        let names_itself = clause
            .statements
            .iter()
            .any(|&number| matches!(self.statements[number], Statement::Combination(..)));
        match clause.ground {
            Ground::House(house, _) => {
                msg!("chain-by", claim = claim.into(), ground = house).into()
            }
            Ground::Group(group) if !names_itself => {
                msg!("chain-by", claim = claim.into(), ground = self.groups[group].sum.name())
                    .into()
            }
            _ => claim.into(),
        }
    }

    fn cases_text(&self, view: &View, root: &Clause) -> Message {
        let are_combinations = root
            .statements
            .iter()
            .all(|&case| matches!(self.statements[case], Statement::Combination(..)));
        match root.ground {
            Ground::Group(group) if are_combinations => self.groups[group].can_only_be(view),
            _ => {
                let cases = Value::joined(
                    root.statements.iter().map(|&case| self.say(view, case, true)),
                    "; ",
                );
                msg!("chain-cases", cases = self.because_of(root, cases))
            }
        }
    }

    fn argue(&self, view: &View, routes: &Routes, target: usize, root: &Clause) -> Because {
        let (mut clauses, mut groups, mut statements) = (vec![root], Vec::new(), vec![target]);
        let (mut cases, mut pieces) = (Vec::new(), Vec::new());
        for &case in &root.statements {
            let (mut truth, mut links) = (case, Vec::new());
            let last = loop {
                let (denied, via, _) =
                    routes.falsified[truth].expect("a route leads to the target");
                statements.extend([truth, denied]);
                let ground = match via {
                    Some(Via::Group(group)) => {
                        groups.push(group);
                        let names_it = |&number: &usize| matches!(self.statements[number], Statement::Combination(owner, _) if owner == group);
                        (![truth, denied].iter().any(names_it))
                            .then(|| self.groups[group].sum.name())
                    }
                    Some(Via::Piece(piece)) => {
                        pieces.push(&view.layout.pieces[piece]);
                        Some(view.layout.pieces[piece].name.clone())
                    }
                    None => None,
                };
                let denial = match ground {
                    Some(ground) => msg!("chain-by", claim = self.say(view, denied, false), ground),
                    None => self.say(view, denied, false),
                };
                let Some((next, clause)) = routes.forced[denied] else { break denial };
                clauses.push(&self.clauses[clause]);
                links.push((
                    denial,
                    self.because_of(&self.clauses[clause], self.say(view, next, true)),
                ));
                truth = next;
            };
            let links = links
                .into_iter()
                .rfold(last, |rest, (denial, truth)| msg!("chain-link", denial, truth, rest));
            cases.push(msg!("chain-case", case = self.say(view, case, true), links));
        }
        let (either, cases) = (self.cases_text(view, root), Value::joined(cases, " "));
        let reason = msg!("chain", either, cases, conclusion = self.say(view, target, false));

        let mut because = pieces
            .into_iter()
            .fold(Because::new(reason), |all, piece| all.piece(view, piece, piece.cells));
        if let Statement::Somewhere(cell, _) = self.statements[target] {
            because = because.stating(cell);
        }
        for clause in clauses {
            match clause.ground {
                Ground::Cell(cell) => {
                    because = because.candidates(view, crate::model::CellSet::of(cell))
                }
                Ground::House(house, digit) => because = because.places(view, house, digit),
                Ground::Group(group) => groups.push(group),
            }
        }
        for statement in statements {
            if let Statement::Combination(group, _) = self.statements[statement] {
                groups.push(group);
            }
        }
        groups.into_iter().fold(because, |because, group| self.groups[group].rest_on(view, because))
    }

    fn denial(&self, statement: usize) -> Option<Conclusion> {
        match self.statements[statement] {
            Statement::Somewhere(cells, digit) => {
                Some(Conclusion::Remove(cells.single()?, DigitSet::of(digit)))
            }
            Statement::Combination(group, choice) => {
                let group = &self.groups[group];
                Some(Conclusion::Drop(group.sum.cells, group.fillings.choices[choice].combination))
            }
        }
    }
}

/// Offers each candidate or combination that every case of some clause rules out, for clauses
/// with so many `cases`.
pub(in crate::logic) fn offer_chains(view: &View, out: &mut Finds, cases: RangeInclusive<usize>) {
    let links = view.links();
    for target in 0..links.statements.len() {
        let Some(conclusion) = links.denial(target) else { continue };
        let routes = links.routes_from(target);
        for clause in links.clauses.iter().filter(|clause| cases.contains(&clause.statements.len()))
        {
            let depths = clause
                .statements
                .iter()
                .map(|&case| routes.falsified[case].map(|(_, _, depth)| depth));
            if let Some(clauses) =
                depths.sum::<Option<usize>>().filter(|&further| further < MOST_CLAUSES)
            {
                // Removing a candidate is more often progress than dropping a combination.
                let size = 2 * (clauses + clause.statements.len())
                    + 3 * usize::from(matches!(conclusion, Conclusion::Drop(..)));
                out.offer(size, vec![conclusion.clone()], || {
                    links.argue(view, &routes, target, clause)
                });
            }
        }
    }
}

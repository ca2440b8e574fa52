//! A step with its position taken away: which technique to use, and where.
//!
//! In another position the same idea may remove more or less, or nothing, and has other words.

use std::rc::Rc;

use super::finds::{Find, Finds, Keep, hidden_regions_step};
use super::state::State;
use super::sum::Sum;
use super::techniques::finder;
use super::trial::Trial;
use super::view::{Focus, Look, View};
use crate::model::zones::Zone;
use crate::model::{CellSet, DigitSet};
use crate::step::{Conclusion, Premise, Step, Technique};

#[derive(Clone)]
pub(super) struct Idea {
    pub technique: Technique,
    pub sums: Vec<Rc<Sum>>,
    pub focus: Focus,
    /// What it concluded once. Where it now gives several steps, the most alike is meant.
    aim: Vec<Conclusion>,
    trial: Option<Rc<Trial>>,
}

/// What an idea comes to in one position.
pub(super) struct Effect {
    /// The sums that have to be derived first, in order.
    pub lemmas: Vec<Rc<Sum>>,
    pub size: usize,
    pub conclusions: Vec<Conclusion>,
}

impl Idea {
    pub fn new(technique: Technique, sums: Vec<Rc<Sum>>, focus: Focus) -> Idea {
        Idea { technique, sums, focus, aim: Vec::new(), trial: None }
    }

    /// `state` knows the step's sums. A derivation is no idea, since it comes with whatever uses
    /// it, and neither is a single that needs none.
    pub fn of_step(step: &Step, state: &State) -> Option<Idea> {
        let used = |sum: &&Rc<Sum>| step.premises.contains(&Premise::Sum(sum.equation.clone()));
        let sums: Vec<Rc<Sum>> = state.sums_of(step).filter(used).cloned().collect();
        let is_plain =
            step.technique <= Technique::HiddenSingle || step.technique == Technique::NoSolution;
        if step.prepares() || is_plain && sums.iter().all(|sum| sum.is_given()) {
            return None;
        }
        let technique = match step.technique {
            // Once their sums are derived, that is all they do.
            Technique::OverlappingHouses | Technique::EqualCells => Technique::Difference,
            other => other,
        };
        let is_adding = matches!(technique, Technique::Innie | Technique::InnieOfHouses);
        let focus = Focus {
            houses: step.houses(),
            zone: is_adding.then(|| Zone::new(step.houses())),
            cells: step.premise_cells() | step.conclusion_cells(),
            digits: DigitSet::ALL,
            counted: step
                .premises
                .iter()
                .filter(|it| matches!(it, Premise::CountedHouse(..) | Premise::CountedSum(..)))
                .cloned()
                .collect(),
            pieces: (0..state.layout.pieces.len())
                .filter(|&index| state.layout.pieces[index].is_in(step))
                .collect(),
        };
        Some(Idea { aim: step.conclusions.clone(), ..Idea::new(technique, sums, focus) })
    }

    pub fn of_zone(zone: &Zone) -> Idea {
        let technique =
            if zone.houses.len() == 1 { Technique::Innie } else { Technique::InnieOfHouses };
        Idea::new(technique, Vec::new(), Focus { zone: Some(zone.clone()), ..Focus::default() })
    }

    /// `state` knows the trial's sums.
    pub fn of_trial(trial: &Rc<Trial>, state: &State) -> Idea {
        let sums = trial.sums().filter_map(|sum| state.known(&sum.equation)).cloned().collect();
        Idea {
            trial: Some(trial.clone()),
            ..Idea::new(Technique::Contradiction, sums, Focus::default())
        }
    }

    /// The same sum, worked by another technique.
    pub fn with_technique(&self, technique: Technique) -> Idea {
        Idea { technique, ..self.clone() }
    }

    /// About how many easy ideas could be followed in its time.
    pub fn work(&self) -> usize {
        match &self.trial {
            Some(trial) => 4 + trial.size() / 2,
            None if self.technique >= Technique::CrossingGroups => 40,
            None if self.technique >= Technique::Difference || self.technique.needs_clues() => 6,
            None => 1,
        }
    }

    /// The open cells that it starts from.
    pub fn source(&self, state: &State) -> CellSet {
        let cells: CellSet = self.sums.iter().map(|sum| sum.cells).collect();
        (if cells.is_empty() { self.focus.cells } else { cells }) & state.open
    }

    /// Its sums as `state` knows them, and those that have to be derived for that.
    fn resolve(&self, state: &State) -> Option<[Vec<Rc<Sum>>; 2]> {
        let (mut sums, mut lemmas) = (Vec::with_capacity(self.sums.len()), Vec::new());
        for sum in &self.sums {
            let says_the_same = |known: &&Rc<Sum>| {
                Rc::ptr_eq(known, sum)
                    || self.trial.is_none()
                        && !(known.cells ^ sum.cells).meets(state.open)
                        && known.remaining(state) == sum.remaining(state)
            };
            match state.sums.iter().find(says_the_same) {
                Some(known) => sums.push(known.clone()),
                None => {
                    add_lemmas(state, sum, &mut lemmas)?;
                    sums.push(sum.clone());
                }
            }
        }
        Some([sums, lemmas])
    }

    fn run<T>(
        &self,
        state: &State,
        sums: &[Rc<Sum>],
        is_silent: bool,
        take: impl FnOnce(Finds) -> T,
    ) -> T {
        let rate = |size: usize, conclusions: &[Conclusion]| {
            let misses =
                self.aim.iter().filter(|aim| !conclusions.iter().any(|it| overlap(aim, it)));
            1000 * misses.count() + size
        };
        let view = View::new(state, Look::At(sums, &self.focus));
        let keep = if is_silent { Keep::Effect(&rate) } else { Keep::Best(&rate) };
        let mut finds = Finds::new(state, self.technique, keep);
        finder(self.technique)(&view, &mut finds);
        take(finds)
    }

    /// What it would change, without the cost of any words.
    pub fn effect(&self, state: &State) -> Option<Effect> {
        let [sums, lemmas] = self.resolve(state)?;
        let (size, conclusions) = match &self.trial {
            Some(trial) => trial.effect(state)?,
            None => self.run(state, &sums, true, |finds| finds.effect)?,
        };
        Some(Effect { lemmas, size, conclusions })
    }

    /// Its steps, if it changes anything.
    pub fn tell(&self, state: &State) -> Option<Find> {
        let [sums, lemmas] = self.resolve(state)?;
        let (mut state, mut find) = (state.clone(), Vec::new());
        for step in lemmas.iter().filter_map(|sum| sum.lemma.as_ref()).map(|lemma| &lemma.step) {
            let hidden =
                state.layout.hidden_regions().find(|region| step.houses().contains(region));
            let before = hidden
                .filter(|_| !state.knows_hidden_regions)
                .map(|region| hidden_regions_step(state.size(), region));
            for step in before.into_iter().chain([step.clone()]) {
                state.take(&step);
                find.push(step);
            }
        }
        find.extend(match &self.trial {
            Some(trial) => trial.tell(&state)?,
            None => self.run(&state, &sums, false, |mut finds| finds.kept.pop())?,
        });
        Some(find)
    }
}

impl Effect {
    pub fn apply(&self, state: &mut State) {
        state.sums.extend(self.lemmas.iter().cloned());
        self.conclusions.iter().for_each(|conclusion| state.learn(conclusion));
    }
}

/// Adds `sum` after the sums that it comes from. Fails if `state` lacks another of its premises.
fn add_lemmas(state: &State, sum: &Rc<Sum>, lemmas: &mut Vec<Rc<Sum>>) -> Option<()> {
    if state.known(&sum.equation).is_some()
        || lemmas.iter().any(|other| other.equation == sum.equation)
    {
        return Some(());
    }
    let lemma = sum.lemma.as_ref()?;
    let holds = |premise: &Premise| match *premise {
        Premise::Candidates(cell, digits) => state.candidates(cell).is_within(digits),
        Premise::Places(house, digit, cells) => state.places(house.cells, digit).is_within(cells),
        _ => true,
    };
    lemma.step.premises.iter().all(holds).then_some(())?;
    lemma.parents.iter().try_for_each(|parent| add_lemmas(state, parent, lemmas))?;
    lemmas.push(sum.clone());
    Some(())
}

fn overlap(a: &Conclusion, b: &Conclusion) -> bool {
    match (a, b) {
        (Conclusion::Remove(cell, these), Conclusion::Remove(other, those)) => {
            cell == other && these.meets(*those)
        }
        _ => a == b,
    }
}

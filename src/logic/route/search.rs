//! Makes a route cheaper by small changes.

use std::rc::Rc;

use super::leg::Leg;
use super::{Goal, greedy};
use crate::logic::idea::Idea;
use crate::logic::state::State;
use crate::random::Random;
use crate::step::Technique;

/// The ways to work one sum, from the one that shows the least.
const SUM_WORK: [Technique; 4] = [
    Technique::CageCombinations,
    Technique::SumBounds,
    Technique::LockedCage,
    Technique::CagePermutations,
];

/// About half a second.
const MOST_WORK: usize = 400_000;
const MOST_WORK_FOR_HINT: usize = 40_000;
/// About how many changes are tried, where the work allows.
const CHANGES: usize = 20;
/// The most ideas that one change puts in.
const MOST_ADDED: usize = 3;
/// The most ideas that one is moved past.
const MOST_PASSED: usize = 8;

#[derive(Clone)]
struct Route {
    ideas: Vec<Rc<Idea>>,
    cost: isize,
}

pub(super) struct Search<'s> {
    start: &'s State<'s>,
    first_leg: Leg<'s>,
    goal: Goal<'s>,
    /// No idea is above this.
    hardest: Technique,
    most_work: usize,
    /// In about the time to follow one easy idea.
    work: usize,
    random: Random,
}

impl<'s> Search<'s> {
    pub fn new(start: &'s State<'s>, goal: Goal<'s>, hardest: Technique) -> Search<'s> {
        let first_leg = Leg::new(start, goal);
        let most_work =
            if let Goal::Cover(_) | Goal::DeadEnd = goal { MOST_WORK } else { MOST_WORK_FOR_HINT };
        Search { start, first_leg, goal, hardest, most_work, work: 0, random: Random::new(0, 0) }
    }

    /// Starts from the ideas of the `easiest` route.
    pub fn shortest(&mut self, easiest: Vec<Rc<Idea>>) -> Option<Vec<Rc<Idea>>> {
        if self.is_reached(&self.first_leg) {
            return Some(Vec::new());
        }
        if self.start.layout.caller.should_stop() {
            return None;
        }
        let thorough = easiest.into_iter().map(|idea| match idea.technique {
            Technique::SumBounds => Rc::new(idea.with_technique(Technique::CagePermutations)),
            _ => idea,
        });
        let thorough: Vec<Rc<Idea>> = thorough.collect();
        let has_trial = self.hardest == Technique::Contradiction;
        let is_whole = matches!(self.goal, Goal::Cover(_));
        let opening = if is_whole {
            greedy::plain_innies(&self.first_leg.state, self.hardest)
        } else {
            Vec::new()
        };
        let starts = [Some(thorough), (!has_trial).then(Vec::new)].into_iter().flatten();
        let routes = starts.filter_map(|ideas| {
            let route = self.completed([opening.clone(), ideas].concat())?;
            Some(self.trimmed(route, &[]))
        });
        let mut best = routes.min_by_key(|route| route.cost)?;

        // Each change takes a trim, whose work grows with the square of the route's length.
        let limit = self.work + (CHANGES * best.ideas.len().pow(2)).min(self.most_work / 3);
        while is_whole && self.work < limit && !has_trial && !self.is_over() {
            best = self.varied(&best).filter(|route| route.cost <= best.cost).unwrap_or(best);
        }
        Some(self.polished(best).ideas)
    }

    /// Whether to stop at once, with the best so far.
    fn is_over(&self) -> bool {
        self.work > self.most_work || self.start.layout.caller.should_stop()
    }

    fn is_reached(&self, leg: &Leg) -> bool {
        self.goal.is_reached(self.start, &leg.state)
    }

    fn follow(&mut self, leg: &mut Leg<'s>, idea: &Idea) -> bool {
        self.work += idea.work();
        leg.follow(idea, self.goal)
    }

    /// The leg before each idea.
    fn legs(&mut self, ideas: &[Rc<Idea>]) -> Vec<Leg<'s>> {
        let mut leg = self.first_leg.clone();
        let before = |idea: &Rc<Idea>| {
            let before = leg.clone();
            self.follow(&mut leg, idea);
            before
        };
        ideas.iter().map(before).collect()
    }

    /// Follows `ideas` from `leg` until the goal is reached, and adds those that did anything to `used`.
    fn follow_all<'i>(
        &mut self,
        leg: &mut Leg<'s>,
        ideas: impl IntoIterator<Item = &'i Rc<Idea>>,
        used: &mut Vec<Rc<Idea>>,
    ) {
        for idea in ideas {
            if self.is_reached(leg) {
                break;
            }
            if self.follow(leg, idea) {
                used.push(idea.clone());
            }
        }
    }

    /// `route` with `rest` in place of its ideas from `at`, which `leg` comes before, if that
    /// reaches the goal for no more.
    fn replace<'i>(
        &mut self,
        route: &Route,
        at: usize,
        leg: &Leg<'s>,
        rest: impl IntoIterator<Item = &'i Rc<Idea>>,
    ) -> Option<Route> {
        let (mut leg, mut ideas) = (leg.clone(), route.ideas[..at].to_vec());
        self.follow_all(&mut leg, rest, &mut ideas);
        (self.is_reached(&leg) && leg.cost <= route.cost).then_some(Route { ideas, cost: leg.cost })
    }

    /// Adds the best idea from `leg` to `ideas`.
    fn extend(&mut self, leg: &mut Leg<'s>, ideas: &mut Vec<Rc<Idea>>) -> Option<()> {
        let idea = greedy::best(&leg.state, self.hardest, &mut self.random, &mut self.work);
        let idea = idea.filter(|idea| self.follow(leg, idea))?;
        ideas.push(idea);
        Some(())
    }

    /// `ideas`, and as many more as it takes.
    fn completed(&mut self, ideas: Vec<Rc<Idea>>) -> Option<Route> {
        let (mut leg, mut used) = (self.first_leg.clone(), Vec::new());
        self.follow_all(&mut leg, &ideas, &mut used);
        while !self.is_reached(&leg) {
            self.extend(&mut leg, &mut used).filter(|()| !self.is_over())?;
        }
        Some(Route { ideas: used, cost: leg.cost })
    }

    /// Offers each idea in turn, from the last, to `change`, with the leg before it.
    fn revised(
        &mut self,
        mut route: Route,
        change: impl Fn(&mut Self, &Route, usize, &Leg<'s>) -> Option<Route>,
    ) -> Route {
        for (at, leg) in self.legs(&route.ideas).iter().enumerate().rev() {
            if at < route.ideas.len() && !self.is_over() {
                route = change(self, &route, at, leg).unwrap_or(route);
            }
        }
        route
    }

    /// Without each idea that it can do without, but for those `spared`.
    fn trimmed(&mut self, route: Route, spared: &[Rc<Idea>]) -> Route {
        self.revised(route, |search, route, at, leg| {
            let is_spared = spared.iter().any(|idea| Rc::ptr_eq(idea, &route.ideas[at]));
            (!is_spared).then(|| search.replace(route, at, leg, &route.ideas[at + 1..]))?
        })
    }

    /// With a few new ideas put in somewhere, and without those that they make needless.
    fn varied(&mut self, route: &Route) -> Option<Route> {
        let (at, count) = (self.random.below(route.ideas.len()), 1 + self.random.below(MOST_ADDED));
        let (mut leg, mut ideas) = (self.first_leg.clone(), Vec::new());
        self.follow_all(&mut leg, &route.ideas[..at], &mut ideas);
        for _ in 0..count {
            if !self.is_reached(&leg) {
                self.extend(&mut leg, &mut ideas)?;
            }
        }
        let added = ideas[at..].to_vec();
        self.follow_all(&mut leg, &route.ideas[at..], &mut ideas);
        let longer = self.is_reached(&leg).then_some(Route { ideas, cost: leg.cost })?;
        let shorter = self.trimmed(longer, &added);
        Some(self.trimmed(shorter, &route.ideas))
    }

    /// With each idea in its simplest form, and where it reads best.
    fn polished(&mut self, route: Route) -> Route {
        let route = self.trimmed(route, &[]);
        let route = self.revised(route, Self::postponed);
        let mut route = self.revised(route, Self::simplified);
        for at in 0..route.ideas.len() {
            if at < route.ideas.len() && !self.is_over() {
                route = self.hoisted(&route, at).unwrap_or(route);
            }
        }
        self.trimmed(route, &[])
    }

    /// With one idea as late as it can be, which is next to what it leads to.
    fn postponed(&mut self, route: &Route, at: usize, leg: &Leg<'s>) -> Option<Route> {
        let (idea, rest) = (&route.ideas[at], &route.ideas[at + 1..]);
        let mut best: Option<Route> = None;
        for passed in 1..=rest.len().min(MOST_PASSED) {
            let order = rest[..passed].iter().chain([idea]).chain(&rest[passed..]);
            best = self.replace(best.as_ref().unwrap_or(route), at, leg, order).or(best);
        }
        best
    }

    /// With a simpler technique for one sum.
    fn simplified(&mut self, route: &Route, at: usize, leg: &Leg<'s>) -> Option<Route> {
        let idea = &route.ideas[at];
        let simpler = SUM_WORK.iter().position(|&technique| technique == idea.technique)?;
        SUM_WORK[..simpler].iter().find_map(|&technique| {
            let other = Rc::new(idea.with_technique(technique));
            self.replace(route, at, leg, [&other].into_iter().chain(&route.ideas[at + 1..]))
        })
    }

    /// With one cage's combinations among the preliminaries.
    fn hoisted(&mut self, route: &Route, at: usize) -> Option<Route> {
        let idea = &route.ideas[at];
        let is_preliminary = |idea: &&Rc<Idea>| {
            idea.technique.lists_combinations() && idea.sums.iter().all(|sum| sum.is_given())
        };
        is_preliminary(&idea).then_some(())?;
        let front = route.ideas[..at].iter().take_while(is_preliminary).count();
        let order = route.ideas[..front]
            .iter()
            .chain([idea])
            .chain(&route.ideas[front..at])
            .chain(&route.ideas[at + 1..]);
        self.replace(route, 0, &self.first_leg.clone(), order)
    }
}

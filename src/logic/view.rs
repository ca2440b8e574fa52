//! What can be seen in one state. Each list is made when a technique first asks for it, and
//! lives only as long as the state is unchanged.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Deref;
use std::rc::Rc;

use super::group::Group;
use super::links::Links;
use super::parts::{Unit, units};
use super::rule_of_45;
use super::state::State;
use super::sum::Sum;
use super::techniques::splits;
use crate::model::{House, Peers};

pub(super) struct View<'s> {
    state: &'s State<'s>,
    known_groups: OnceCell<Vec<Group>>,
    new_sums: OnceCell<Vec<Rc<Sum>>>,
    split_sums: OnceCell<Vec<Rc<Sum>>>,
    crossing_sums: OnceCell<Vec<Rc<Sum>>>,
    groups: OnceCell<Vec<Group>>,
    units: OnceCell<Vec<Unit>>,
    links: OnceCell<Links>,
}

impl<'s> Deref for View<'s> {
    type Target = State<'s>;

    fn deref(&self) -> &State<'s> {
        self.state
    }
}

impl<'s> View<'s> {
    pub fn new(state: &'s State<'s>) -> View<'s> {
        View {
            state,
            known_groups: OnceCell::new(),
            new_sums: OnceCell::new(),
            split_sums: OnceCell::new(),
            crossing_sums: OnceCell::new(),
            groups: OnceCell::new(),
            units: OnceCell::new(),
            links: OnceCell::new(),
        }
    }

    /// With the hidden regions. The techniques below theirs use the stated houses.
    pub fn houses(&self) -> &'s [House] {
        &self.state.layout.full.houses
    }

    pub fn peers(&self) -> &'s Peers {
        &self.state.layout.full.peers
    }

    /// The cages and the plain totals that steps have derived.
    pub fn known_groups(&self) -> &[Group] {
        self.known_groups.get_or_init(|| {
            let totals = self.sums.iter().filter(|sum| sum.equation.is_group());
            totals.filter_map(|sum| Group::new(self, sum)).collect()
        })
    }

    /// Leaves out the `sums` that say the same as a known one, or an earlier one.
    pub fn unknown(&self, sums: impl IntoIterator<Item = Rc<Sum>>) -> Vec<Rc<Sum>> {
        let mut seen: HashSet<_> =
            self.sums.iter().map(|sum| sum.remaining(self).normalised()).collect();
        sums.into_iter().filter(|sum| seen.insert(sum.equation.clone())).collect()
    }

    /// What the rule of 45 would add, shortest first.
    pub fn new_sums(&self) -> &[Rc<Sum>] {
        self.new_sums.get_or_init(|| self.unknown(rule_of_45::by_zones(self).iter().cloned()))
    }

    /// What splitting cages would add to those.
    pub fn split_sums(&self) -> &[Rc<Sum>] {
        self.split_sums.get_or_init(|| {
            let mut all = self.unknown(self.new_sums().iter().cloned().chain(splits(self)));
            all.split_off(self.new_sums().len())
        })
    }

    /// What houses that cross would add to those.
    pub fn crossing_sums(&self) -> &[Rc<Sum>] {
        self.crossing_sums.get_or_init(|| {
            let mut all =
                self.unknown(self.new_sums().iter().chain(rule_of_45::by_crossings(self)).cloned());
            all.split_off(self.new_sums().len())
        })
    }

    /// Known sums, and then those that one more step would derive.
    pub fn all_sums(&self) -> impl Iterator<Item = &Rc<Sum>> {
        self.sums.iter().chain(self.new_sums()).chain(self.split_sums())
    }

    /// All plain totals whose combinations can be listed, known or not.
    pub fn groups(&self) -> &[Group] {
        self.groups.get_or_init(|| {
            let is_short = |sum: &&Rc<Sum>| sum.equation.is_group() && sum.cells.len() <= 6;
            let new = self.new_sums().iter().chain(self.split_sums()).filter(is_short);
            let all = self
                .known_groups()
                .iter()
                .cloned()
                .chain(new.filter_map(|sum| Group::new(self, sum)));
            all.filter(Group::is_listable).collect()
        })
    }

    pub fn units(&self) -> &[Unit] {
        self.units.get_or_init(|| units(self))
    }

    pub fn links(&self) -> &Links {
        self.links.get_or_init(|| Links::new(self))
    }
}

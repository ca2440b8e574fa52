//! What can be seen in one state. Each list is made when a technique first asks for it, and
//! lives only as long as the state is unchanged.

use std::cell::OnceCell;
use std::ops::{Deref, RangeInclusive};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::group::Group;
use super::layout::Sight;
use super::links::Links;
use super::parts::{Unit, units};
use super::piece::Piece;
use super::rule_of_45;
use super::state::State;
use super::sum::Sum;
use super::techniques::splits;
use crate::model::zones::Zone;
use crate::model::{CellSet, DigitSet, House, Peers};
use crate::step::{Premise, Technique};

/// How a position is looked at.
#[derive(Clone, Copy)]
pub(super) enum Look<'s> {
    /// Each technique does the least that it can, which measures what a puzzle needs.
    Glance,
    /// A step lists only combinations that fit, and concludes all that it shows.
    Close,
    /// Likewise, and the easy techniques also work on sums that this technique, or an
    /// easier one, has yet to derive.
    Ahead(Technique),
    /// Closely, at these sums and that part of the grid alone.
    At(&'s [Rc<Sum>], &'s Focus),
}

/// The part of the grid that one step is about.
#[derive(Clone, Default)]
pub(super) struct Focus {
    pub houses: Vec<House>,
    /// The houses that are added up.
    pub zone: Option<Zone>,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The houses and sums that a step adds up, where it had to search for them.
    pub counted: Vec<Premise>,
    /// By their indexes.
    pub pieces: Vec<usize>,
}

pub(super) struct View<'s> {
    state: &'s State<'s>,
    look: Look<'s>,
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
    pub fn new(state: &'s State<'s>, look: Look<'s>) -> View<'s> {
        View {
            state,
            look,
            known_groups: OnceCell::new(),
            new_sums: OnceCell::new(),
            split_sums: OnceCell::new(),
            crossing_sums: OnceCell::new(),
            groups: OnceCell::new(),
            units: OnceCell::new(),
            links: OnceCell::new(),
        }
    }

    pub fn is_close(&self) -> bool {
        !matches!(self.look, Look::Glance)
    }

    pub fn focus(&self) -> Option<&'s Focus> {
        if let Look::At(_, focus) = self.look { Some(focus) } else { None }
    }

    /// With the hidden regions. The techniques below theirs use the stated houses.
    pub fn houses(&self) -> &'s [House] {
        self.houses_in(&self.state.layout.full)
    }

    pub fn houses_in(&self, sight: &'s Sight) -> &'s [House] {
        self.focus().map_or(&sight.houses, |focus| &focus.houses)
    }

    pub fn zones(&self) -> &'s [Zone] {
        self.focus().map_or(&self.state.layout.zones, |focus| focus.zone.as_slice())
    }

    /// The open cells in view.
    pub fn cells(&self) -> CellSet {
        self.focus().map_or(self.open, |focus| self.open & focus.cells)
    }

    /// The cells of each cage in view, with a sum or not.
    pub fn cages(&self) -> impl Iterator<Item = CellSet> + use<'s> {
        let seen = self.focus().map(|focus| focus.cells);
        let cages = self.state.layout.cages.iter().copied();
        cages.filter(move |&cage| seen.is_none_or(|seen| cage.meets(seen)))
    }

    /// The pieces of the further rules that are in view.
    pub fn pieces(&self) -> impl Iterator<Item = &'s Piece> + Clone + use<'s> {
        self.all_pieces().filter(|piece| piece.technique.is_some())
    }

    /// With those that are no use by themselves.
    pub fn all_pieces(&self) -> impl Iterator<Item = &'s Piece> + Clone + use<'s> {
        let (all, focus) = (&self.state.layout.pieces, self.focus());
        all.iter()
            .map(Rc::as_ref)
            .filter(move |piece| focus.is_none_or(|focus| focus.pieces.contains(&piece.index)))
    }

    /// The sums of the cages and the clues, and those that steps have derived.
    pub fn known_sums(&self) -> &'s [Rc<Sum>] {
        if let Look::At(sums, _) = self.look { sums } else { &self.state.sums }
    }

    /// Each digit that `house` still lacks, with its places there.
    pub fn missing(&self, house: &House) -> impl Iterator<Item = (u8, CellSet)> + Clone + use<'s> {
        let (state, cells) = (self.state, house.cells);
        let digits =
            self.focus().map_or(DigitSet::ALL, |focus| focus.digits) & state.size().digits();
        let places = digits.iter().map(move |digit| (digit, state.places(cells, digit)));
        places.filter(|(_, places)| places.is_within(state.open))
    }

    /// The open cells with so many candidates.
    pub fn with_candidates(&self, count: RangeInclusive<usize>) -> CellSet {
        self.cells().iter().filter(|&cell| count.contains(&self.candidates(cell).len())).collect()
    }

    pub fn peers(&self) -> &'s Peers {
        &self.state.layout.full.peers
    }

    /// The cages and the plain totals that steps have derived.
    pub fn known_groups(&self) -> &[Group] {
        self.known_groups.get_or_init(|| {
            let totals = self.known_sums().iter().filter(|sum| sum.equation.is_group());
            totals.filter_map(|sum| Group::new(self, sum)).collect()
        })
    }

    /// The groups that the easy techniques work on.
    pub fn easy_groups(&self) -> &[Group] {
        if let Look::Ahead(_) = self.look { self.groups() } else { self.known_groups() }
    }

    /// Each sum without repeats that has two open cells or more, with its combinations: those
    /// that fit its cells, or what `glance` makes of that.
    pub fn listings(
        &self,
        glance: fn(&Sum, &State) -> Vec<DigitSet>,
    ) -> Vec<(&Rc<Sum>, Vec<DigitSet>)> {
        if !self.is_close() {
            let open = self
                .sums
                .iter()
                .filter(|sum| sum.is_distinct && (sum.cells & self.open).len() >= 2);
            return open.map(|sum| (sum, glance(sum, self))).collect();
        }
        let distinct = self.easy_groups().iter().filter(|group| group.sum.is_distinct);
        let possible = distinct.filter(|group| group.is_listable());
        possible.map(|group| (&group.sum, group.combinations(self))).collect()
    }

    /// Leaves out the `sums` that say the same as a known one, or an earlier one.
    pub fn unknown(&self, sums: impl IntoIterator<Item = Rc<Sum>>) -> Vec<Rc<Sum>> {
        let mut seen: FxHashSet<_> =
            self.sums.iter().map(|sum| sum.remaining(self).normalised()).collect();
        sums.into_iter().filter(|sum| seen.insert(sum.equation.clone())).collect()
    }

    /// What `derive` gives beyond the known sums and those `earlier`. A focus has none.
    fn further(&self, earlier: &[Rc<Sum>], derive: impl FnOnce() -> Vec<Rc<Sum>>) -> Vec<Rc<Sum>> {
        if self.focus().is_some() {
            return Vec::new();
        }
        self.unknown(earlier.iter().cloned().chain(derive())).split_off(earlier.len())
    }

    /// What the rule of 45 would add, shortest first.
    pub fn new_sums(&self) -> &[Rc<Sum>] {
        self.new_sums.get_or_init(|| {
            self.further(&[], || [rule_of_45::by_zones(self), &rule_of_45::by_clues(self)].concat())
        })
    }

    /// What splitting cages would add to those.
    pub fn split_sums(&self) -> &[Rc<Sum>] {
        if matches!(self.look, Look::Ahead(hardest) if hardest < Technique::CageSplitting) {
            return &[];
        }
        self.split_sums.get_or_init(|| self.further(self.new_sums(), || splits(self)))
    }

    /// What houses that cross would add to those.
    pub fn crossing_sums(&self) -> &[Rc<Sum>] {
        self.crossing_sums.get_or_init(|| {
            self.further(self.new_sums(), || rule_of_45::by_crossings(self).to_vec())
        })
    }

    /// Known sums, and then those that one more step would derive.
    pub fn all_sums(&self) -> impl Iterator<Item = &Rc<Sum>> {
        self.known_sums().iter().chain(self.new_sums()).chain(self.split_sums())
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

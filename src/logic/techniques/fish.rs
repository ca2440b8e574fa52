//! So many houses need a digit, and all its places in them lie in as many other houses.

use crate::logic::because::Because;
use crate::logic::finds::Finds;
use crate::logic::group::Group;
use crate::logic::naming::cage_name;
use crate::logic::sort_key;
use crate::logic::view::View;
use crate::message::{Value, msg};
use crate::model::{CellSet, House, HouseKind};
use crate::step::places_text;

/// Something that needs the digit.
#[derive(Clone, Copy)]
pub(super) struct Base<'a> {
    pub places: CellSet,
    pub source: Source<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    House(House),
    Group(&'a Group),
}

/// Cells that hold the digit once at most: a house, or else a cage.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub cells: CellSet,
    pub house: Option<House>,
}

/// The bases and covers to try for one digit.
pub(super) struct Pond<'a> {
    pub view: &'a View<'a>,
    pub digit: u8,
    pub bases: Vec<Base<'a>>,
    pub covers: Vec<Cover>,
    /// How many places may lie outside the covers.
    pub most_fins: usize,
}

/// Some bases that have been chosen.
struct School<'a> {
    bases: &'a [Base<'a>],
    useful: &'a [&'a Cover],
    /// The most of their places that one cover has.
    widest: usize,
}

pub(super) fn find(view: &View, out: &mut Finds) {
    for digit in view.digits() {
        let of_kind = |kind: HouseKind| move |house: &House| house.kind == kind;
        for (base, cover) in
            [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
        {
            let pond = Pond {
                most_fins: 2,
                ..Pond::of_houses(view, digit, of_kind(base), of_kind(cover))
            };
            (2..=4).for_each(|count| pond.find(count, out));
        }
        Pond::of_houses(view, digit, |_| true, |_| true).find(2, out);
    }
}

impl<'a> Pond<'a> {
    pub fn of_houses(
        view: &'a View<'a>,
        digit: u8,
        is_base: impl Fn(&House) -> bool,
        is_cover: impl Fn(&House) -> bool,
    ) -> Pond<'a> {
        let lacking = || {
            view.houses()
                .iter()
                .filter(|house| view.places(house.cells, digit).is_within(view.open))
        };
        let base = |&house: &House| Base {
            places: view.places(house.cells, digit),
            source: Source::House(house),
        };
        let bases = lacking().filter(|house| is_base(house)).map(base).collect();
        let covers = lacking()
            .filter(|house| is_cover(house))
            .map(|&house| Cover { cells: house.cells, house: Some(house) })
            .collect();
        Pond { view, digit, bases, covers, most_fins: 0 }
    }

    /// Offers the fish with `count` bases.
    pub fn find(&self, count: usize, out: &mut Finds) {
        self.choose_bases(&self.bases, count, &mut Vec::new(), out);
    }

    fn choose_bases(
        &self,
        from: &[Base<'a>],
        count: usize,
        bases: &mut Vec<Base<'a>>,
        out: &mut Finds,
    ) {
        let places: CellSet = bases.iter().map(|base| base.places).collect();
        if !out.wants(4 * count + places.len()) {
            return;
        }
        if bases.len() == count {
            // A cover that is one of the bases would only make a smaller fish look larger.
            let is_fresh = |cover: &&Cover| {
                cover.cells.meets(places)
                    && !bases.iter().any(|base| base.places.is_within(cover.cells))
            };
            let useful: Vec<&Cover> = self.covers.iter().filter(is_fresh).collect();
            let widest = useful.iter().map(|cover| (cover.cells & places).len()).max().unwrap_or(0);
            let school = School { bases, useful: &useful, widest };
            return self.choose_covers(&school, places, &mut Vec::new(), CellSet::EMPTY, out);
        }
        for (index, &base) in from
            .iter()
            .enumerate()
            .filter(|(_, base)| !base.places.meets(places) && (2..=6).contains(&base.places.len()))
        {
            bases.push(base);
            self.choose_bases(&from[index + 1..], count, bases, out);
            bases.pop();
        }
    }

    fn choose_covers(
        &self,
        school: &School,
        uncovered: CellSet,
        covers: &mut Vec<Cover>,
        fins: CellSet,
        out: &mut Finds,
    ) {
        let to_choose = school.bases.len() - covers.len();
        if (fins | uncovered).len() > to_choose * school.widest + self.most_fins {
            return;
        }
        if to_choose == 0 {
            return self.offer(school.bases, covers, fins | uncovered, out);
        }
        let Some(next) = uncovered.first() else { return };
        for &&cover in school.useful {
            if cover.cells.contains(next) && !cover.cells.meets(fins) {
                covers.push(cover);
                self.choose_covers(school, uncovered - cover.cells, covers, fins, out);
                covers.pop();
            }
        }
        if fins.len() < self.most_fins {
            let fins = fins | CellSet::of(next);
            self.choose_covers(school, uncovered.without(next), covers, fins, out);
        }
    }

    fn offer(&self, bases: &[Base], covers: &[Cover], fins: CellSet, out: &mut Finds) {
        let (view, digit) = (self.view, self.digit);
        let places: CellSet = bases.iter().map(|base| base.places).collect();
        let mut targets = covers.iter().map(|cover| cover.cells).collect::<CellSet>() - places;
        fins.iter().for_each(|fin| targets &= view.peers().of(fin));
        let groups = bases
            .iter()
            .map(|base| if let Source::Group(group) = base.source { group.size } else { 0 });
        out.offer(
            4 * bases.len() + places.len() + 3 * fins.len() + groups.sum::<usize>(),
            view.removals_of(targets, digit),
            || {
                let needs = bases.iter().map(|&Base { places, source }| match source {
                    Source::House(house) => {
                        msg!(
                            "fish-base",
                            name = house,
                            digit,
                            cells = places_text(view.size(), places)
                        )
                    }
                    Source::Group(group) => msg!(
                        "fish-base-group",
                        name = group.name(view),
                        choices = group.choices_text(),
                        digit,
                        cells = places_text(view.size(), places)
                    ),
                });
                let mut covers = covers.to_vec();
                covers.sort_by_cached_key(|cover| {
                    cover.house.map_or(0, |house| sort_key(house.kind as usize, house.number))
                });
                let names = covers.iter().map(|cover| {
                    cover.house.map_or_else(|| cage_name(view, cover.cells), |house| house.name())
                });
                let (needs, names, count) =
                    (Value::joined(needs, "; "), Value::all(names), bases.len());
                let reason = match fins {
                    CellSet::EMPTY => msg!("fish", needs, covers = names, count, digit),
                    _ => msg!(
                        "fish-finned",
                        needs,
                        covers = names,
                        count,
                        digit,
                        fins = Value::any(fins),
                        all_fins = fins
                    ),
                };
                let because = covers
                    .iter()
                    .fold(Because::new(reason), |because, cover| because.house(cover.house));
                bases.iter().fold(because, |because, base| match base.source {
                    Source::House(house) => because.places(view, house, digit),
                    Source::Group(group) => group.rest_on(view, because),
                })
            },
        );
    }
}

//! Sums from adding up houses and taking off cages, or the sums of clues.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::because::Because;
use super::sort_key;
use super::state::State;
use super::sum::{Derivation, Sum};
use crate::message::{Message, Value, msg};
use crate::model::zones::Zone;
use crate::model::{Area, CELLS, CellSet, Equation, House, HouseKind, terms_text};
use crate::step::{Premise, Technique, addition, houses_text};

/// Longer sums never help a person.
const MOST_TERMS: usize = 8;
const MOST_CROSSING_TERMS: usize = 5;

/// Houses added up, and cages taken off so many times each.
pub(super) struct Tally {
    pub houses: Vec<House>,
    cages: Vec<(Rc<Sum>, i32)>,
}

impl Tally {
    /// Takes off each cage for which `counts` says so, given its open cells inside and outside.
    pub fn of_zone(
        state: &State,
        houses: &[House],
        counts: impl Fn(usize, usize) -> bool,
    ) -> Tally {
        let zone: CellSet = houses.iter().map(|house| house.cells).collect();
        let counted = state.layout.tiling.iter().filter(|cage| {
            let open = cage.cells & state.open;
            cage.cells.is_within(zone)
                || open.meets(zone) && counts((open & zone).len(), (open - zone).len())
        });
        Tally { houses: houses.to_vec(), cages: counted.map(|cage| (cage.clone(), 1)).collect() }
    }

    /// Takes off each cage as often as cancels most of its open cells.
    fn of_crossing(state: &State, houses: &[House]) -> Option<Tally> {
        let mut depth = [0; CELLS];
        houses.iter().flat_map(|house| house.cells).for_each(|cell| depth[cell.index()] += 1);
        let zone: CellSet = houses.iter().map(|house| house.cells).collect();
        let (mut cages, mut terms) = (Vec::new(), 0);
        for cage in state.layout.tiling.iter().filter(|cage| cage.cells.meets(zone)) {
            let left = |cells: CellSet, times: i32| {
                cells.iter().filter(|cell| depth[cell.index()] != times).count()
            };
            let times = (0..=2).min_by_key(|&times| {
                (left(cage.cells & state.open, times), left(cage.cells, times))
            })?;
            terms += left(cage.cells & state.open, times);
            if terms > MOST_CROSSING_TERMS {
                return None;
            }
            cages.extend((times > 0).then(|| (cage.clone(), times)));
        }
        Some(Tally { houses: houses.to_vec(), cages })
    }

    /// Adds or takes off one of `sums` after another, for as long as that leaves fewer open cells.
    fn of_sums(state: &State, zone: &Zone, sums: &[(&Rc<Sum>, Equation)]) -> Option<Tally> {
        let (mut weights, mut left) = ([0; CELLS], (zone.cells & state.open).len() as i32);
        (zone.cells & state.open).iter().for_each(|cell| weights[cell.index()] = 1);
        let near = sums.iter().filter(|(sum, _)| sum.cells.meets(zone.cells));
        let mut options: Vec<_> = near.flat_map(|sum| [(sum, 1), (sum, -1)]).collect();
        let mut cages = Vec::new();
        loop {
            let gain = |open: &Equation, times: i32| -> i32 {
                let each = open
                    .terms
                    .iter()
                    .map(|&(cell, weight)| (weights[cell.index()], times * weight));
                each.map(|(had, taken)| i32::from(had != 0) - i32::from(had != taken)).sum()
            };
            let gains = options.iter().map(|&(sum, times)| (gain(&sum.1, times), sum, times));
            let Some((gain @ 1.., (sum, open), times)) = gains.max_by_key(|it| it.0) else { break };
            open.terms.iter().for_each(|&(cell, weight)| weights[cell.index()] -= times * weight);
            options.retain(|((other, _), _)| !Rc::ptr_eq(other, sum));
            cages.push((Rc::clone(sum), times));
            left -= gain;
        }
        let is_new = left <= MOST_TERMS as i32 && cages.iter().any(|(sum, _)| !sum.is_cage());
        is_new.then(|| Tally { houses: zone.houses.clone(), cages })
    }

    /// The equation on every cell that does not cancel, placed or not.
    fn whole(&self, state: &State) -> Equation {
        if !self.crosses() && self.cages.iter().all(|(sum, times)| *times == 1 && sum.is_cage()) {
            let cages = self.cages.iter().map(|(cage, _)| (cage.cells, cage.equation.total));
            let cells = self.houses.iter().map(|house| house.cells).collect();
            return cages
                .fold(Area::of_houses(state.size(), cells, self.houses.len()), Area::less)
                .equation();
        }
        let houses: Vec<_> = self
            .houses
            .iter()
            .map(|house| Equation::of_cells(house.cells, state.size().house_total()))
            .collect();
        let cages = self.cages.iter().map(|(cage, times)| (&cage.equation, -times));
        Equation::combine(houses.iter().map(|house| (house, 1)).chain(cages))
    }

    pub fn equation(&self, state: &State) -> Equation {
        self.whole(state).reduced(|cell| state.grid.get(cell)).normalised()
    }

    /// Houses weigh more than cages, which only have to be added.
    pub fn size(&self) -> usize {
        2 * self.houses.len() + self.cages.len() / 4
    }

    fn crosses(&self) -> bool {
        let zone: CellSet = self.houses.iter().map(|house| house.cells).collect();
        zone.len() < self.houses.iter().map(|house| house.cells.len()).sum()
    }

    /// The whole sum, with `ending` to make its last sentence from the numbers to add.
    pub fn argue(&self, state: &State, ending: impl FnOnce(Vec<i32>) -> Message) -> Because {
        let whole = self.whole(state);
        let (count, each) = (self.houses.len(), state.size().house_total());
        let total = count as i32 * each;
        let mut parts =
            vec![msg!("tally-houses", houses = houses_text(&self.houses), count, total)];
        let caged = addition(self.cages.iter().map(|(cage, times)| cage.equation.total * times));
        let side = |sign: i32| {
            let cell = |&(cell, weight): &(crate::Cell, i32)| {
                let named = state
                    .grid
                    .get(cell)
                    .map_or(cell.to_string(), |digit| format!("{cell}={digit}"));
                if weight == 1 {
                    Value::from(named)
                } else {
                    msg!("tally-times", what = named, count = weight).into()
                }
            };
            let terms = whole.side(sign);
            (!terms.is_empty()).then(|| Value::all(terms.iter().map(cell)))
        };
        let has_clues = self.cages.iter().any(|(sum, _)| !sum.is_cage());
        if has_clues {
            let names = |sign: i32| {
                let own = self.cages.iter().filter(|(_, times)| *times == sign);
                let names: Vec<Message> = own.map(|(sum, _)| sum.name()).collect();
                (!names.is_empty()).then(|| Value::all(names))
            };
            parts.extend(names(1).map(|sums| msg!("tally-take-off", sums)));
            parts.extend(names(-1).map(|sums| msg!("tally-add", sums)));
        } else if self.crosses() {
            let name = |(cage, times): &(Rc<Sum>, i32)| {
                let what = format!(
                    "{} ({})",
                    cage.cells.first().map(|cell| cell.to_string()).unwrap_or_default(),
                    cage.equation.total
                );
                if *times == 1 {
                    Value::from(what)
                } else {
                    msg!("tally-times", what, count = *times).into()
                }
            };
            let caged: i32 =
                self.cages.iter().map(|(cage, times)| cage.equation.total * times).sum();
            parts.push(msg!(
                "tally-crossing",
                cages = Value::all(self.cages.iter().map(name)),
                caged
            ));
        }
        let cages = self.cages.len();
        parts.push(match (side(1), side(-1), has_clues || self.crosses()) {
            (Some(innies), Some(outies), true) => msg!("tally-left-both", innies, outies),
            (Some(innies), None, true) => msg!("tally-left", innies),
            (None, Some(outies), true) => msg!("tally-excess", outies),
            (Some(innies), None, _) if cages == 0 => msg!("tally-no-cages", innies),
            (Some(innies), None, _) => msg!("tally-inside", caged, innies, count = cages),
            (None, Some(outies), _) => msg!("tally-covering", caged, outies, count = cages),
            (Some(innies), Some(outies), _) => {
                msg!("tally-both", caged, innies, outies, count = cages)
            }
            (None, None, _) => msg!("tally-exact", caged, count = cages),
        });
        parts.push(ending(self.addends(state, &whole)));

        let reason = msg!("sentences", parts = Value::joined(parts, " "));
        let because = self.houses.iter().fold(Because::new(reason), |because, &house| {
            because.premise(Premise::CountedHouse(house, 1))
        });
        let because = self
            .cages
            .iter()
            .fold(because, |because, (cage, times)| because.counting(cage, -times));
        because.candidates(state, whole.cells() - state.open)
    }

    /// How the total of the open cells comes about: 45, −30 and −8.
    fn addends(&self, state: &State, whole: &Equation) -> Vec<i32> {
        let open = whole.reduced(|cell| state.grid.get(cell));
        let sign = if open.clone().normalised() == open { 1 } else { -1 };
        let placed = whole
            .terms
            .iter()
            .filter_map(|&(cell, weight)| Some(-weight * i32::from(state.grid.get(cell)?)));
        let house_total = self.houses.len() as i32 * state.size().house_total();
        let mut numbers: Vec<i32> = [house_total, whole.total - house_total]
            .into_iter()
            .chain(placed)
            .map(|number| sign * number)
            .collect();
        numbers.retain(|&number| number != 0);
        numbers.sort_by_cached_key(|&number| usize::from(number < 0));
        numbers
    }

    fn into_sum(self, state: &State, equation: Equation) -> Rc<Sum> {
        let technique = match equation.is_group() {
            _ if self.crosses() => Technique::OverlappingHouses,
            true => Technique::InnieGroup,
            false => Technique::Difference,
        };
        let size = self.size();
        let argue = Box::new(move |state: &State, equation: &Equation| {
            self.argue(state, |addends| match equation.side(-1).is_empty() {
                true => msg!(
                    "tally-so-total",
                    cells = terms_text(&equation.terms),
                    arithmetic = addition(addends)
                ),
                false if addends.len() < 2 => msg!("tally-so-equation", equation),
                false => msg!("tally-so-difference", arithmetic = addition(addends), equation),
            })
        });
        Rc::new(Sum::derived(equation, state.layout, Some(Derivation { technique, size, argue })))
    }
}

/// Keeps the tallies that give a short equation not met before, and puts the shortest first.
fn into_sums(
    state: &State,
    tallies: impl Iterator<Item = Tally>,
    most_terms: usize,
) -> Vec<Rc<Sum>> {
    let mut found: Vec<(Tally, Equation)> = tallies
        .map(|tally| {
            let equation = tally.equation(state);
            (tally, equation)
        })
        .collect();
    found.retain(|(_, equation)| (1..=most_terms).contains(&equation.terms.len()));
    found.sort_by_cached_key(|(tally, equation)| sort_key(equation.terms.len(), tally.size()));
    let mut seen = FxHashSet::default();
    found
        .into_iter()
        .filter(|(_, equation)| seen.insert(equation.clone()))
        .map(|(tally, equation)| tally.into_sum(state, equation))
        .collect()
}

/// Whether a cage with so many open cells inside a zone and outside is taken off.
pub(super) type Form = fn(usize, usize) -> bool;
pub(super) const INNIES: Form = |_, outside| outside == 0;
pub(super) const OUTIES: Form = |_, _| true;
const NEAREST: Form = |inside, outside| outside < inside;
const NEAREST_OUTWARDS: Form = |inside, outside| outside <= inside;

/// For each of `forms`, how many open cells the equation of `zone` has.
pub(super) fn lengths<const N: usize>(
    state: &State,
    zone: CellSet,
    forms: [Form; N],
) -> [usize; N] {
    let mut lengths = [(zone & state.open).len(); N];
    for open in state
        .layout
        .tiling
        .iter()
        .map(|cage| cage.cells & state.open)
        .filter(|open| open.meets(zone))
    {
        let (inside, outside) = ((open & zone).len(), (open - zone).len());
        for (length, _) in
            lengths.iter_mut().zip(forms).filter(|(_, counts)| counts(inside, outside))
        {
            *length = *length + outside - inside;
        }
    }
    lengths
}

/// The innies, the outies and their shortest differences, for every zone.
pub(super) fn by_zones<'s>(state: &'s State) -> &'s [Rc<Sum>] {
    state.offered.by_zones.get_or_init(|| {
        let forms = [INNIES, OUTIES, NEAREST, NEAREST_OUTWARDS];
        let zones = state.layout.zones.iter().filter(|_| !state.layout.tiling.is_empty());
        let tallies = zones.flat_map(|zone| {
            let short = forms
                .into_iter()
                .zip(lengths(state, zone.cells, forms))
                .filter(|&(_, length)| length <= MOST_TERMS);
            short.map(|(form, _)| Tally::of_zone(state, &zone.houses, form))
        });
        into_sums(state, tallies.filter(|tally| !tally.cages.is_empty()), MOST_TERMS)
    })
}

/// The short equations that the sums of clues give, with any cages, in each zone.
pub(super) fn by_clues(state: &State) -> Vec<Rc<Sum>> {
    let is_stated = |sum: &&Rc<Sum>| sum.is_given() || sum.is_from(Technique::ClueSum);
    if state.sums.iter().filter(is_stated).all(|sum| sum.is_cage()) {
        return Vec::new();
    }
    let stated = state.sums.iter().filter(is_stated).filter(|sum| sum.cells.meets(state.open));
    let sums: Vec<_> = stated.map(|sum| (sum, sum.remaining(state))).collect();
    let tallies = state.layout.zones.iter().filter_map(|zone| Tally::of_sums(state, zone, &sums));
    into_sums(state, tallies, MOST_TERMS)
}

/// The short equations of two small zones added up, which may cross.
pub(super) fn by_crossings<'s>(state: &'s State) -> &'s [Rc<Sum>] {
    state.offered.by_crossings.get_or_init(|| {
        if state.layout.tiling.is_empty() {
            return Vec::new();
        }
        let pairs = state.layout.zone_pairs.get_or_init(|| zone_pairs(state));
        let tallies = pairs.iter().filter_map(|houses| Tally::of_crossing(state, houses));
        into_sums(state, tallies.filter(|tally| !tally.cages.is_empty()), MOST_CROSSING_TERMS)
    })
}

fn zone_pairs(state: &State) -> Vec<Vec<House>> {
    let stated = &state.layout.stated.houses;
    let mut small: Vec<Vec<House>> = state
        .layout
        .zones
        .iter()
        .filter(|zone| zone.houses.len() <= 3)
        .map(|zone| zone.houses.clone())
        .collect();
    // Mirror-image pairs of lines make the frames and crosses that symmetric layouts invite.
    let side = state.size().side();
    for lines in stated[..2 * side].chunks(side) {
        small.extend((0..side / 2).map(|line| vec![lines[line], lines[side - 1 - line]]));
    }
    let diagonals = stated
        .iter()
        .filter(|house| matches!(house.kind, HouseKind::DiagonalDown | HouseKind::DiagonalUp));
    small.extend(Some(diagonals.copied().collect::<Vec<_>>()).filter(|both| both.len() == 2));
    let cells = |houses: &[House]| houses.iter().map(|house| house.cells).collect::<CellSet>();
    let mut pairs = Vec::new();
    for (index, first) in small.iter().enumerate() {
        let near = cells(first).with_neighbours();
        let partners = small[..index]
            .iter()
            .filter(|second| second[0].kind != first[0].kind && cells(second).meets(near));
        pairs.extend(partners.map(|second| [second.as_slice(), first].concat()));
    }
    pairs
}

//! The least that weighted cells can come to, taken house by house.

use rustc_hash::FxHashMap;

use crate::logic::view::View;
use crate::message::{Message, Value, msg};
use crate::model::{CELLS, Cell, CellSet, DigitSet, Equation, House, HouseKind, Lots, terms_text};

/// What one house adds at its least, and the most by which one candidate there would raise that.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub least: i32,
    pub rise: i32,
}

/// One lot with a weight of 1 or −1: its least, and what the lowest candidate of each cell of its
/// house would add to that, and the highest.
struct Lot {
    least: i32,
    rises: Vec<i32>,
}

/// The houses of one kind, which between them have each cell once.
pub(super) struct Tiling<'v> {
    view: &'v View<'v>,
    manner: Message,
    pub tiles: Vec<House>,
    shares: FxHashMap<i64, Share>,
    lots: FxHashMap<(CellSet, i32), Lot>,
}

/// The candidates if `cell` holds `digit`.
pub(super) fn supposing(view: &View, cell: Cell, digit: u8) -> impl Fn(Cell) -> DigitSet + Copy {
    let peers = view.layout.stated.peers.of(cell);
    move |other| match view.candidates(other) {
        _ if other == cell => DigitSet::of(digit),
        digits if peers.contains(other) => digits.without(digit),
        digits => digits,
    }
}

impl<'v> Tiling<'v> {
    /// Those that a person thinks of first come first.
    pub fn all(view: &'v View<'v>) -> impl Iterator<Item = Tiling<'v>> {
        let kinds = [
            (HouseKind::Box, msg!("house-by-house-box")),
            (HouseKind::Region, msg!("house-by-house-region")),
            (HouseKind::Row, msg!("house-by-house-row")),
            (HouseKind::Column, msg!("house-by-house-column")),
            (HouseKind::Disjoint, msg!("house-by-house-disjoint")),
        ];
        kinds.into_iter().filter_map(move |(kind, manner)| {
            let houses = view.layout.stated.houses.iter().filter(|house| house.kind == kind);
            let tiles: Vec<House> = houses.copied().collect();
            let (shares, lots) = Default::default();
            (!tiles.is_empty()).then_some(Tiling { view, manner, tiles, shares, lots })
        })
    }

    pub fn tile_of(&self, cell: Cell) -> CellSet {
        self.tiles.iter().map(|tile| tile.cells).filter(|tile| tile.contains(cell)).collect()
    }

    /// The lots of each house. Two that see each other are joined, if that raises their least.
    pub fn lots(&self, weight: impl Fn(Cell) -> i32) -> Lots {
        let (view, mut lots) = (self.view, Vec::<(CellSet, i32)>::new());
        for (cells, weight) in Lots::within(self.tiles.iter().map(|tile| tile.cells), weight).0 {
            let least = |cells: CellSet| Lots::least(cells, weight, |cell| view.candidates(cell));
            let seen = view.layout.stated.peers.of_all(cells);
            let gains = |&&mut (other, own): &&mut (CellSet, i32)| {
                own == weight
                    && other.is_within(seen)
                    && least(cells | other) > least(cells) + least(other)
            };
            match lots.iter_mut().find(gains) {
                Some((other, _)) => *other |= cells,
                None => lots.push((cells, weight)),
            }
        }
        Lots(lots)
    }

    /// Those of `lots` that reach beyond a house.
    pub fn joined(&self, lots: &Lots) -> impl Iterator<Item = CellSet> {
        let is_joined =
            |cells: &CellSet| !self.tiles.iter().any(|tile| cells.is_within(tile.cells));
        lots.0.iter().map(|&(cells, _)| cells).filter(is_joined)
    }

    /// How `lots` are taken: "Box by box", and which of them are joined.
    pub fn manner(&self, lots: &Lots) -> Message {
        let joined = self.joined(lots);
        let sums: Vec<String> =
            joined.map(|cells| terms_text(&Equation::of_cells(cells, 0).terms)).collect();
        let manner = self.manner.clone();
        match sums.is_empty() {
            true => manner,
            false => msg!("house-by-house-joined", manner, sums = Value::all(sums)),
        }
    }

    pub fn least(&self, lots: &Lots) -> i32 {
        lots.lowest(|cell| self.view.candidates(cell))
    }

    /// `key` stands for the tile with these weights.
    pub fn share(&mut self, tile: usize, key: i64, weight: impl Fn(Cell) -> i32) -> Share {
        let (view, cells) = (self.view, self.tiles[tile].cells);
        *self.shares.entry(key).or_insert_with(|| {
            let (mut least, mut rises, mut weights) = (0, Vec::new(), [0; CELLS]);
            cells.iter().for_each(|cell| weights[cell.index()] = weight(cell));
            for (lot, weight) in Lots::within([cells], |cell| weights[cell.index()]).0 {
                let known = self.lots.entry((lot, weight.signum()));
                let lot = known.or_insert_with(|| Lot::new(view, cells, lot, weight.signum()));
                least += weight.abs() * lot.least;
                rises.resize(lot.rises.len(), 0);
                rises.iter_mut().zip(&lot.rises).for_each(|(all, own)| *all += weight.abs() * own);
            }
            Share { least, rise: rises.into_iter().max().unwrap_or(0) }
        })
    }
}

impl Lot {
    fn new(view: &View, house: CellSet, cells: CellSet, sign: i32) -> Lot {
        let (least, mut rises) = (Lots::least(cells, sign, |it| view.candidates(it)), Vec::new());
        for cell in house & view.open {
            let ends = [view.candidates(cell).lowest(), view.candidates(cell).highest()];
            let with = |digit| Lots::least(cells, sign, supposing(view, cell, digit));
            rises.extend(ends.into_iter().flatten().map(|digit| with(digit) - least));
        }
        Lot { least, rises }
    }
}

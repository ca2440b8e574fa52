//! Relations between two cells, by table.

use super::{Bits, Place};
use crate::model::{CELLS, DigitSet, Relation, Size};
use crate::search::board::Board;

/// What some candidates allow in the other cell: by their low byte, and by their high byte.
type Table = [[DigitSet; 256]; 2];

pub(super) struct Links {
    size: Size,
    /// Each relation, and whether its cells differ too. It has two tables, one each way.
    relations: Vec<(Option<Relation>, bool)>,
    tables: Vec<Table>,
    /// By place: the other place, and the table.
    from: [Vec<(Place, u16)>; CELLS],
}

fn table(size: Size, allows: &dyn Fn(DigitSet) -> DigitSet) -> Table {
    let mut table = [[DigitSet::EMPTY; 256]; 2];
    for bit in 0..size.side() {
        let (without, with) = table[bit / 8].split_at_mut(1 << (bit % 8));
        let allowed = allows(DigitSet(1 << bit));
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | allowed);
    }
    table
}

impl Links {
    pub fn new(size: Size) -> Links {
        Links { size, relations: Vec::new(), tables: Vec::new(), from: [const { Vec::new() }; _] }
    }

    pub fn is_empty(&self) -> bool {
        self.relations.is_empty()
    }

    pub fn add(&mut self, [first, second]: [Place; 2], relation: Option<&Relation>, differ: bool) {
        let key = (relation.copied(), differ);
        let number = self.relations.iter().position(|&known| known == key).unwrap_or_else(|| {
            for way in [Relation::allows, Relation::allowing] {
                self.tables.push(table(self.size, &|digit| {
                    let allowed = relation.map_or(DigitSet::ALL, |relation| way(relation, digit));
                    if differ { allowed - digit } else { allowed }
                }));
            }
            self.relations.push(key);
            self.relations.len() - 1
        });
        self.from[usize::from(first)].push((second, 2 * number as u16));
        self.from[usize::from(second)].push((first, 2 * number as u16 + 1));
    }

    /// Narrows the cells that are linked to `place`, and adds those that lose a digit to `changed`.
    #[inline(always)]
    pub fn follow(&self, place: Place, board: &mut Board, changed: &mut Bits) -> Result<(), Bits> {
        let [low, high] = board.at(place).0.to_le_bytes().map(usize::from);
        for &(other, table) in &self.from[usize::from(place)] {
            let table = &self.tables[usize::from(table)];
            let allowed = table[0][low] | table[1][high];
            if !board.at(other).is_within(allowed) {
                board.keep(other, allowed).map_err(|_| Bits::of([place, other]))?;
                changed.insert(other);
            }
        }
        Ok(())
    }
}

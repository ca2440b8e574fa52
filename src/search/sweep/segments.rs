//! Pointing and claiming on the 9×9 grid with plain boxes.
//!
//! A segment is the three cells that a line shares with a box. A digit that the rest of the line
//! or the rest of the box lacks must lie in the segment, and so leaves the rest of the other.

use std::sync::LazyLock;

use super::wiring::{BANK_SIZE, Cells, Wiring, each_part};
use crate::model::Cell;
use crate::search::vector::{Lanes, Vector};

pub(super) struct Segments {
    /// Along rows and along columns. Lane `3 * line + third` is a segment in both.
    directions: [Wiring; 2],
    /// The two other segments of the line, then the two others of the box.
    neighbours: [Lanes; 4],
}

pub(super) static SEGMENTS: LazyLock<Segments> = LazyLock::new(|| {
    let directions = [Cell::at, |line, along| Cell::at(along, line)].map(|cell| {
        let mut wiring = Wiring::new();
        for lane in 0..27 {
            wiring.add_lane((0..3).map(|step| cell(lane / 3, lane % 3 * 3 + step)));
        }
        wiring
    });
    let neighbours = [(0, 1), (0, 2), (1, 0), (2, 0)].map(|(lines, thirds)| {
        Lanes::from_fn(|lane| {
            let (band, line, third) = (lane / 9, (lane / 3 + lines) % 3, (lane + thirds) % 3);
            (if lane < 27 { band * 9 + line * 3 + third } else { BANK_SIZE }) as u16
        })
    });
    Segments { directions, neighbours }
});

impl Segments {
    #[inline(always)]
    pub fn sweep<V: Vector>(&self, cells: &mut Cells<V>) {
        let table = V::digit_table(*cells);
        for wiring in &self.directions {
            let [first, second, third] =
                each_part!(slot => V::gather_digits(&table, V::load(&wiring.slots[slot])));
            let offered = first | second | third;
            let (in_line, in_box) = self.around(offered);
            let (line_claims, box_claims) = self.around(offered.without(in_line & in_box));
            let banned = (line_claims | box_claims) & offered;
            if banned.is_worth_skipping() {
                continue;
            }
            let banned = V::table([banned]);
            *cells = each_part!(part => cells[part].without(V::gather(&banned, V::load(&wiring.layers[0][part]))));
        }
    }

    /// The union of `values` over the rest of each segment's line, and over the rest of its box.
    #[inline(always)]
    fn around<V: Vector>(&self, values: V) -> (V, V) {
        let table = V::table([values]);
        let [a, b, c, d] = &self.neighbours;
        (
            V::gather(&table, V::load(a)) | V::gather(&table, V::load(b)),
            V::gather(&table, V::load(c)) | V::gather(&table, V::load(d)),
        )
    }
}

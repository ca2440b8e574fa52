//! Pointing and claiming on the 9×9 grid with plain boxes.
//!
//! A segment is the three cells that a line shares with a box. A digit that the rest of the line
//! or the rest of the box lacks must lie in the segment, and so leaves the rest of the other.
//!
//! The wiring is constant, so that the compiler drops the parts of a look-up that read nothing.

use super::wiring::{BANK_SIZE, Cells, IDLE_LAYER, PADDING, each_part};
use crate::search::vector::{LANES, Lanes, Vector, lanes};

/// Along rows or along columns. Lane `3 * line + third` is a segment.
const SEGMENTS: usize = 27;

/// The cell at each step of each segment, and the segment of each cell.
const fn wire(along_rows: bool) -> ([Lanes; 3], [Lanes; 3]) {
    let (mut slots, mut layer) = ([Lanes([PADDING; LANES]); 3], IDLE_LAYER);
    let mut place = 0;
    while place < 3 * SEGMENTS {
        let cell = if along_rows { place } else { place % 9 * 9 + place / 9 };
        slots[place % 3].0[place / 3] = cell as u16;
        layer[cell / LANES].0[cell % LANES] = (place / 3) as u16;
        place += 1;
    }
    (slots, layer)
}

/// For each segment, the one so many `lines` on in its band, and `thirds` on in its line.
const fn neighbours(lines: usize, thirds: usize) -> Lanes {
    lanes!(lane => {
        let (band, line, third) = (lane / 9, (lane / 3 + lines) % 3, (lane + thirds) % 3);
        if lane < SEGMENTS { band * 9 + line * 3 + third } else { BANK_SIZE }
    })
}

#[inline(always)]
pub(super) fn sweep<V: Vector>(cells: &mut Cells<V>) {
    let table = V::digit_table(*cells);
    sweep_lines::<V, true>(&table, cells);
    sweep_lines::<V, false>(&table, cells);
}

#[inline(always)]
fn sweep_lines<V: Vector, const ALONG_ROWS: bool>(table: &V::Table<3>, cells: &mut Cells<V>) {
    let (slots, layer) = &const { wire(ALONG_ROWS) };
    let [first, second, third] = each_part!(slot => V::gather_digits(table, V::load(&slots[slot])));
    let offered = first | second | third;
    let (in_line, in_box) = around(offered);
    let (line_claims, box_claims) = around(offered.without(in_line & in_box));
    let banned = (line_claims | box_claims) & offered;
    if !banned.is_worth_skipping() {
        let banned = V::table([banned]);
        *cells = each_part!(part => cells[part].without(V::gather(&banned, V::load(&layer[part]))));
    }
}

/// The union of `values` over the rest of each segment's line, and over the rest of its box.
#[inline(always)]
fn around<V: Vector>(values: V) -> (V, V) {
    let table = V::table([values]);
    let [a, b, c, d] =
        &const { [neighbours(0, 1), neighbours(0, 2), neighbours(1, 0), neighbours(2, 0)] };
    (
        V::gather(&table, V::load(a)) | V::gather(&table, V::load(b)),
        V::gather(&table, V::load(c)) | V::gather(&table, V::load(d)),
    )
}

//! Finds the sum of some cells from other sums, by Gaussian elimination.

use crate::model::{CELLS, CellSet, Equation};

/// Working modulo a large prime keeps fractions out. A true sum is far smaller, and so is itself.
const PRIME: u64 = (1 << 61) - 1;

/// A weight for each cell, and last the total.
type Row = [u64; CELLS + 1];

fn times(a: u64, b: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(PRIME)) as u64
}

/// By Fermat's little theorem.
fn inverse(number: u64) -> u64 {
    (0..61).rev().fold(1, |power, bit| {
        times(times(power, power), if (PRIME - 2) >> bit & 1 == 1 { number } else { 1 })
    })
}

/// The equation, less as much of `basis` as clears its leading cells.
fn reduced(basis: &[(usize, Row)], equation: &Equation) -> Row {
    let residue = |number: i32| i64::from(number).rem_euclid(PRIME as i64) as u64;
    let mut row = [0; CELLS + 1];
    equation.terms.iter().for_each(|&(cell, weight)| row[cell.index()] = residue(weight));
    row[CELLS] = residue(equation.total);
    for (leading, other) in basis {
        let factor = row[*leading];
        if factor != 0 {
            row.iter_mut()
                .zip(other)
                .filter(|(_, other)| **other != 0)
                .for_each(|(own, &other)| *own = (*own + PRIME - times(factor, other)) % PRIME);
        }
    }
    row
}

/// The sums cannot all hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contradiction;

/// Nothing, if it does not follow.
pub(super) fn derive(
    sums: impl Iterator<Item = Equation>,
    cells: CellSet,
    highest_digit: usize,
) -> Result<Option<u32>, Contradiction> {
    if cells.is_empty() {
        return Ok(None);
    }
    let mut basis = Vec::new();
    for sum in sums {
        let row = reduced(&basis, &sum);
        match row.iter().position(|&weight| weight != 0) {
            Some(CELLS) => return Err(Contradiction),
            Some(leading) => {
                let scale = inverse(row[leading]);
                basis.push((leading, row.map(|weight| times(weight, scale))));
            }
            None => {}
        }
    }
    let rest = reduced(&basis, &Equation::of_cells(cells, 0));
    if rest[..CELLS].iter().any(|&weight| weight != 0) {
        return Ok(None);
    }
    // A fraction or a negative number comes out as a huge one.
    let possible = cells.len()..=highest_digit * cells.len();
    let sum = u32::try_from(PRIME - rest[CELLS]).ok();
    sum.filter(|&sum| possible.contains(&(sum as usize))).map(Some).ok_or(Contradiction)
}

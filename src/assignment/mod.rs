//! The HyperSudoku assignment: its input file, its required recursive procedure, and its output.
//!
//! ```
//! use jaula::assignment::{THSudoku, resolver};
//!
//! let file = "       1\n  2    34\n    51\n     65\n 7 3   8\n  3\n    8\n58    9\n69\n";
//! let mut s = THSudoku::read(file.as_bytes())?;
//! resolver(&mut s, 1, 1);
//! assert!(s.output().starts_with("9 4 6 8 3 2 7 1 5\n"));
//! assert!(s.output().ends_with("\n\n1 solucion(es) encontrada(s)\n"));
//! # Ok::<(), jaula::Error>(())
//! ```

mod dead_ends;
pub(crate) mod file;
pub(crate) mod sudoku;

pub use sudoku::THSudoku;

/// Writes every solution that completes `s`, in increasing order, and leaves its cells as it
/// found them. This is the assignment's `Resolver(var S: THSudoku; Fil, Col: integer)`.
///
/// Rows and columns count from 1. On entry, every cell before (`fil`, `col`) is assigned and
/// breaks no rule; `resolver(s, 1, 1)` solves the whole puzzle.
///
/// # Panics
///
/// If `fil` is at most 9 and (`fil`, `col`) is not a cell.
pub fn resolver(s: &mut THSudoku, fil: usize, col: usize) {
    if fil > 9 {
        s.write_solution();
        return;
    }
    let (next_fil, next_col) = if col < 9 { (fil, col + 1) } else { (fil + 1, 1) };

    if let Some(given) = s.digit(fil, col) {
        if s.allows(fil, col, given) {
            resolver(s, next_fil, next_col);
        }
        return;
    }
    for digit in 1..=9 {
        if s.allows(fil, col, digit) && !s.has_too_many_solutions() {
            s.assign(fil, col, Some(digit));
            // Without this question, a sparse grid with no solution could take years.
            if !s.leads_nowhere(fil, col) {
                resolver(s, next_fil, next_col);
            }
            s.assign(fil, col, None);
        }
    }
}

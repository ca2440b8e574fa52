//! Takes what a student's program printed apart: a prompt, grids, and a last line.

use super::line::{Line, digit_count, is_count, is_row};
use super::{Fault, Faults, prompt};
use crate::Grid;
use crate::message::{msg, quote};

pub struct Output<'a> {
    pub prompt: Vec<Line<'a>>,
    /// Each with the lines of its rows. A 0 is an empty cell.
    pub grids: Vec<([usize; 9], Grid)>,
    /// Unless the output ends with a grid, or is empty.
    pub last_line: Option<Line<'a>>,
    /// The digits that are in none of those, and may be of solutions that are laid out wrongly.
    pub unread_digits: usize,
}

/// Without the empty lines at the end. Where every line has an empty one after it, as when Windows
/// translates line endings twice, those go too.
fn tidied<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let end = lines.iter().rposition(|(_, text)| !text.is_empty()).map_or(0, |last| last + 1);
    let is_doubled = lines[..end].iter().skip(1).step_by(2).all(|(_, text)| text.is_empty());
    lines[..end].iter().copied().step_by(if is_doubled { 2 } else { 1 }).collect()
}

/// Takes out the line that gives the count, and any words after it.
fn take_last_line<'a>(lines: &mut Vec<Line<'a>>, faults: &mut Faults) -> Option<Line<'a>> {
    let Some(at) = lines.iter().rposition(|(_, text)| is_count(text)) else {
        return lines.pop_if(|(_, text)| !is_row(text));
    };
    let closing = lines.remove(at);
    if let Some(&(line, text)) = lines[at..].iter().find(|(_, text)| !text.is_empty()) {
        faults.add(Fault::LastLine, Some(line), msg!("mark-after-last-line", text = quote(text)));
        lines.retain(|&(line, text)| line < closing.0 || text.is_empty() || is_row(text));
    }
    Some(closing)
}

impl<'a> Output<'a> {
    /// Adds to `faults` whatever has no place in an answer.
    pub fn of(lines: &[Line<'a>], faults: &mut Faults) -> Output<'a> {
        let (mut prompt, mut lines) = prompt::split(&tidied(lines));
        let mut unread_digits = 0;
        if prompt::hides_grid(&prompt) {
            faults.add(Fault::Layout, Some(prompt[0].0), msg!("mark-grid-in-prompt"));
            unread_digits = prompt.drain(..).map(|(_, text)| digit_count(text)).sum();
        }
        if lines.is_empty() {
            faults.add(Fault::Layout, None, msg!("mark-empty"));
        }
        let last_line = take_last_line(&mut lines, faults);
        let mut output = Output { prompt, grids: Vec::new(), last_line, unread_digits };
        for block in lines.split(|(_, text)| text.is_empty()) {
            output.take_block(block, faults);
        }
        if let Some((line, _)) = last_line
            && lines.iter().rfind(|&&(above, _)| above < line).is_some_and(|(_, text)| is_row(text))
        {
            faults.add(Fault::Layout, Some(line), msg!("mark-no-gap"));
        }
        output
    }

    /// Takes the grids from some lines, none of which is empty.
    fn take_block(&mut self, block: &[Line], faults: &mut Faults) {
        let (rows, others): (Vec<Line>, Vec<Line>) =
            block.iter().partition(|(_, text)| is_row(text));
        for (line, text) in others {
            if is_count(text) {
                faults.add(
                    Fault::LastLine,
                    Some(line),
                    msg!("mark-early-count", text = quote(text)),
                );
            } else {
                faults.add(Fault::Layout, Some(line), msg!("mark-not-a-row", text = quote(text)));
                self.unread_digits += digit_count(text);
            }
        }
        if rows.len() % 9 != 0 {
            self.unread_digits += 9 * rows.len();
            let cause = msg!("mark-row-count", count = rows.len());
            return faults.add(Fault::Layout, Some(rows[0].0), cause);
        }
        for (index, rows) in rows.chunks(9).enumerate() {
            if index > 0 {
                faults.add(Fault::Layout, Some(rows[0].0), msg!("mark-no-gap"));
            }
            let digits: String = rows.iter().flat_map(|(_, text)| text.split(' ')).collect();
            self.grids.push((
                std::array::from_fn(|y| rows[y].0),
                digits.parse().expect("81 digits are a grid"),
            ));
        }
    }
}

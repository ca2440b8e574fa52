//! Takes what a student's program printed apart: a prompt, grids, and a last line.

use super::{Fault, Faults};
use crate::Grid;
use crate::message::{msg, quote};

/// A heading may give the identity numbers of a team, each on its line.
const MOST_LONG_NUMBERS: usize = 4;

/// A line's number, and its text without the blanks around it.
pub type Line<'a> = (usize, &'a str);

pub struct Output<'a> {
    /// Each with the lines of its rows. A 0 is an empty cell.
    pub grids: Vec<([usize; 9], Grid)>,
    /// Unless the output ends with a grid, or is empty.
    pub last_line: Option<Line<'a>>,
}

/// Nine digits, with one space between each two or with none.
fn is_row(text: &str) -> bool {
    let (bytes, step) = (text.as_bytes(), if text.len() == 17 { 2 } else { 1 });
    let fits = |(at, byte): (usize, &u8)| match at % step {
        0 => byte.is_ascii_digit(),
        _ => *byte == b' ',
    };
    [9, 17].contains(&text.len()) && bytes.iter().enumerate().all(fits)
}

fn is_closing(text: &str) -> bool {
    text.contains("encontrada")
}

/// Whether `text` may be a greeting or a question, and is no attempt at an answer.
fn may_be_prompt(text: &str) -> bool {
    let has_digits_alone = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace());
    !is_closing(text) && (text.is_empty() || !has_digits_alone)
}

/// The answer's start, in a `line` that may begin with a prompt.
fn after_prompt(line: &str, rows_below: usize) -> Option<&str> {
    let rest =
        |at: usize| Some(line.split_at_checked(at).filter(|(prompt, _)| may_be_prompt(prompt))?.1);
    // A prompt may end in digits of its own, so a row is one only if its grid lacks it.
    let mut endings =
        [17, 9].into_iter().filter_map(|length| rest(line.len().checked_sub(length)?));
    let row = endings.find(|ending| rows_below % 9 == 8 && is_row(ending));
    let before_count =
        |at: usize| line[..at].trim_end_matches(|c: char| c.is_ascii_digit() || c == '-').len();
    row.or_else(|| {
        rest(line.find("Más de").or_else(|| line.find(" solucion(es)").map(before_count))?)
    })
}

/// Whether a `prompt` has the digits of a grid, or of more rows than a heading would have.
fn hides_grid(prompt: &[Line]) -> bool {
    let digits = prompt.iter().map(|(_, text)| text.bytes().filter(u8::is_ascii_digit).count());
    digits.clone().sum::<usize>() >= 81
        || digits.filter(|&count| count >= 9).count() > MOST_LONG_NUMBERS
}

fn without_prompt<'a>(lines: &[Line<'a>], faults: &mut Faults) -> Vec<Line<'a>> {
    for (at, &(number, text)) in lines.iter().enumerate() {
        let below = &lines[at + 1..];
        let start = after_prompt(text, below.iter().take_while(|(_, text)| is_row(text)).count());
        if start.is_some() || !may_be_prompt(text) || below.is_empty() {
            if hides_grid(&lines[..at]) {
                faults.add(Fault::Layout, Some(lines[0].0), msg!("mark-grid-in-prompt"));
            }
            return [&[(number, start.unwrap_or(text))], below].concat();
        }
    }
    Vec::new()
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
    let Some(at) = lines.iter().rposition(|(_, text)| is_closing(text)) else {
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
        let mut lines = without_prompt(&tidied(lines), faults);
        if lines.is_empty() {
            faults.add(Fault::Layout, None, msg!("mark-empty"));
        }
        let last_line = take_last_line(&mut lines, faults);
        let mut output = Output { grids: Vec::new(), last_line };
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
            faults.add(Fault::Layout, Some(line), msg!("mark-not-a-row", text = quote(text)));
        }
        if rows.len() % 9 != 0 {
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

//! Finds where a program's greeting or question ends, and its answer starts.

use super::line::{Line, count_start, digit_count, is_count, is_row};

/// A heading may give the identity numbers of a team, each on its line.
const MOST_LONG_NUMBERS: usize = 4;

fn has_digits_alone(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}

/// Whether `text` may be a greeting or a question, and is no attempt at an answer.
fn may_be_prompt(text: &str) -> bool {
    !is_count(text) && !has_digits_alone(text)
}

/// The prompt and the answer's start, if `line` has that start.
fn split_line(line: &str, rows_below: usize) -> Option<(&str, &str)> {
    // A number right before the answer is a part of it.
    let is_prompt = |text: &str| {
        may_be_prompt(text) && !text.split_whitespace().next_back().is_some_and(has_digits_alone)
    };
    let split = |at: usize| line.split_at_checked(at).filter(|(prompt, _)| is_prompt(prompt));
    // A prompt may end in digits of its own, so a row is one only if its grid lacks it.
    [17, 9]
        .into_iter()
        .filter_map(|length| split(line.len().checked_sub(length)?))
        .find(|(_, ending)| rows_below % 9 == 8 && is_row(ending))
        .or_else(|| split(count_start(line)?))
}

/// The lines of the prompt that have any text, and those of the answer.
pub fn split<'a>(lines: &[Line<'a>]) -> (Vec<Line<'a>>, Vec<Line<'a>>) {
    for (at, &(number, text)) in lines.iter().enumerate() {
        let below = &lines[at + 1..];
        let parts = split_line(text, below.iter().take_while(|(_, text)| is_row(text)).count());
        if parts.is_some() || !may_be_prompt(text) || below.is_empty() {
            let (asked, start) = parts.unwrap_or(("", text));
            let mut prompt = [&lines[..at], &[(number, asked.trim_end())]].concat();
            prompt.retain(|(_, text)| !text.is_empty());
            return (prompt, [&[(number, start)], below].concat());
        }
    }
    (Vec::new(), Vec::new())
}

/// Whether a `prompt` has the digits of a grid, or of more rows than a heading would have.
pub fn hides_grid(prompt: &[Line]) -> bool {
    let digits = prompt.iter().map(|(_, text)| digit_count(text));
    digits.clone().sum::<usize>() >= 81
        || digits.filter(|&count| count >= 9).count() > MOST_LONG_NUMBERS
}

//! Tells a Markdown table from other frames of bars.

use super::line::Line;

fn is_rule(line: &Line) -> bool {
    let text = line.text.trim();
    text.starts_with('|') && text.contains('-') && text.chars().all(|c| "|-: ".contains(c))
}

/// Whether the first line is a table's header. Other frames have a rule below every row, or none.
pub fn starts(lines: &[Line]) -> bool {
    lines.get(1).is_some_and(is_rule) && !lines.get(3).is_some_and(is_rule)
}

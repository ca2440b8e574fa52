//! KSudoku's saved games. Its indexes run down the columns, and its `b` is 1.

use roxmltree::{Document, Node, ParsingOptions};

use crate::Error;
use crate::error::Place;
use crate::formats::common::ahead::Ahead;
use crate::formats::common::complaints;
use crate::formats::common::houses;
use crate::formats::common::line::Kind;
use crate::formats::common::offer::{Offer, Syntax};
use crate::formats::common::reading::Reading;
use crate::formats::common::values::refuse_rules;
use crate::message::{msg, quote};
use crate::model::{Cell, CellSet, PuzzleBuilder, Size};
use crate::text::too_long;

pub const SYNTAX: Syntax = Syntax {
    knows: |text| {
        let is_own = text.contains("<ksudoku") || text.contains("<!DOCTYPE ksudoku");
        (text.starts_with('<') && is_own).then_some(Kind::Start)
    },
    read: offer,
    ..Syntax::NONE
};

fn malformed(name: &str, text: &str) -> Error {
    msg!("link-bad-value", name, text = format!("“{}”", quote(text))).into()
}

fn number(node: Node, name: &str) -> Result<usize, Error> {
    let text = node.attribute(name).ok_or_else(|| msg!("json-missing-key", name))?;
    text.parse().map_err(|_| malformed(name, text))
}

fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Result<Node<'a, 'x>, Error> {
    let found = node.descendants().find(|child| child.has_tag_name(name));
    Ok(found.ok_or_else(|| msg!("json-missing-key", name))?)
}

fn cell(index: usize, size: Size) -> Option<Cell> {
    (index < size.cell_count()).then(|| Cell::at(index % size.side(), index / size.side()))
}

/// The cells of a cage or a clique.
fn cells(node: Node, size: Size) -> Result<CellSet, Error> {
    let text = node.text().unwrap_or_default();
    let indexes = text.split_whitespace().map(|index| cell(index.parse().ok()?, size));
    let count = number(node, "size")?;
    let cells = indexes.collect::<Option<CellSet>>().filter(|cells| cells.len() == count);
    cells.ok_or_else(|| malformed(node.tag_name().name(), text))
}

fn read_graph(graph: Node, size: Size, draft: &mut PuzzleBuilder) -> Result<(), Error> {
    let plain = || houses::lines(size).chain(houses::boxes(size));
    let specific = graph.attribute("specific-type").unwrap_or("Plain");
    let mut groups = match graph.attribute("type").unwrap_or("sudoku") {
        "sudoku" if specific == "Plain" => plain().collect(),
        "custom" if specific != "Mathdoku" => Vec::new(),
        "sudoku" | "custom" => return refuse_rules(vec![specific.to_owned()]),
        other => return refuse_rules(vec![other.to_owned()]),
    };
    for (name, usual) in [("sizeX", size.side()), ("sizeY", size.side()), ("sizeZ", 1)] {
        if let Some(text) = graph.attribute(name).filter(|text| text.parse() != Ok(usual)) {
            return Err(msg!("link-odd-grid", name, text = quote(text)).into());
        }
    }
    for node in graph.children().filter(Node::is_element) {
        match node.tag_name().name() {
            "sudokugroups" if node.attribute("withblocks") == Some("0") => {
                groups.extend(houses::lines(size));
            }
            "sudokugroups" => groups.extend(plain()),
            "clique" => groups.push(cells(node, size)?),
            "cage" => {
                let cells = cells(node, size)?;
                // 4 adds, and 0 leaves one cell as it is.
                if !matches!((number(node, "operator")?, cells.len()), (4, _) | (0, 1)) {
                    return refuse_rules(vec!["Mathdoku".to_owned()]);
                }
                draft.cage(Some(number(node, "value")?.try_into().unwrap_or(u32::MAX)), cells);
            }
            other => return refuse_rules(vec![other.to_owned()]),
        }
    }
    houses::add(draft, size, groups)
}

fn read(text: &str, first_line: usize) -> Result<Reading, Error> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let xml = Document::parse_with_options(text, options).map_err(|error| {
        let place = Place::line(first_line + error.pos().row as usize - 1);
        complaints::of_xml(&error).at(place)
    })?;
    let puzzle = child(xml.root(), "puzzle")?;
    let graph = child(puzzle, "graph")?;
    let side = number(graph, "order")?;
    let size = Size::with_side(side).ok_or_else(|| msg!("bad-size", side))?;
    let mut draft = PuzzleBuilder::new(side);
    read_graph(graph, size, &mut draft)?;
    let values = child(puzzle, "values")?.text().unwrap_or_default().trim();
    for (index, value) in values.bytes().enumerate() {
        match (cell(index, size).filter(|_| values.len() == size.cell_count()), value) {
            (Some(_), b'_') => {}
            (Some(cell), b'b'..=b'q') => _ = draft.given(cell, value - b'a'),
            _ => return Err(malformed("values", values)),
        }
    }
    Ok(draft.into())
}

fn offer(ahead: &mut dyn Ahead) -> Offer {
    let first = ahead.first(1)[0].number;
    let (mut text, mut length) = (String::new(), 0);
    while let Some(line) = ahead.get(length) {
        text.extend([line.text.trim(), "\n"]);
        length += 1;
        if line.text.contains("</ksudoku") {
            return Offer::new(length, read(&text, first));
        }
    }
    let unfinished = || msg!("xml-unfinished", name = "ksudoku");
    Offer::last(length, if ahead.is_at_limit() { too_long() } else { unfinished() }.into())
}

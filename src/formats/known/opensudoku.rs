//! OpenSudoku's XML. Each `game` is read alone, so that a collection may be of any length.

use crate::Error;
use crate::formats::common::CELLS;
use crate::formats::common::ahead::Ahead;
use crate::formats::common::complaints;
use crate::formats::common::line::Kind;
use crate::formats::common::offer::{Content, Offer, Syntax};
use crate::message::{msg, quote};
use crate::model::Grid;

pub const SYNTAX: Syntax = Syntax { knows, read: offer, ..Syntax::NONE };

const GAME: &str = "<game ";
const COMMENT: &str = "<!--";
/// The elements that only describe a collection.
const OTHERS: [&str; 12] = [
    "?xml",
    "opensudoku",
    "folder",
    "name",
    "author",
    "description",
    "comment",
    "created",
    "source",
    "sourceURL",
    "level",
    "game>",
];
/// For a game with each attribute on its own line, or a comment around many games.
const MOST_LINES: usize = 500;

fn knows(text: &str) -> Option<Kind> {
    let tag = text.strip_prefix('<')?.trim_start_matches('/');
    if text.contains("<ksudoku") {
        return None;
    }
    if text.contains(GAME) || text.contains(COMMENT) || text == GAME.trim() {
        return Some(Kind::Start);
    }
    OTHERS.iter().any(|name| tag.starts_with(name)).then_some(Kind::Comment)
}

/// Version 1 of a game's data is `value|notes|editable|` for each cell. Only givens are not editable.
fn saved_givens(cells: &str) -> Result<Grid, Error> {
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    if fields.len() != 3 * CELLS {
        return Err(msg!("grid-wrong-length", length = fields.len() / 3).into());
    }
    let given = |cell: &[&str]| match *cell {
        [value, _, "0"] if value.len() == 1 => Ok(value.to_owned()),
        [value, _, "1"] if value.len() == 1 => Ok(".".to_owned()),
        _ => Err(msg!("link-bad-value", name = "data", text = quote(&cell.join("|")))),
    };
    fields.chunks(3).map(given).collect::<Result<String, _>>()?.parse()
}

/// `text` starts with the game's tag.
fn game(text: &str) -> Result<Grid, Error> {
    let tag = text.split('>').next().unwrap_or_default().trim_end_matches('/').to_owned() + "/>";
    let xml = roxmltree::Document::parse(&tag).map_err(|error| complaints::of_xml(&error))?;
    let data = xml.root_element().attribute("data");
    let data = data.ok_or_else(|| msg!("json-missing-key", name = "data"))?.trim();
    match data
        .strip_prefix("version:")
        .map(|rest| rest.trim_start().split_once(char::is_whitespace))
    {
        None => data.parse(),
        Some(Some(("1", cells))) => saved_givens(cells),
        Some(_) => Err(msg!("link-bad-value", name = "data", text = quote(data)).into()),
    }
}

/// Nothing, while a comment is still open.
fn without_comments(text: &str) -> Option<String> {
    let mut parts = text.split(COMMENT);
    let first = parts.next();
    std::iter::once(first).chain(parts.map(|part| Some(part.split_once("-->")?.1))).collect()
}

fn offer(ahead: &mut dyn Ahead) -> Offer {
    let (mut text, mut length) = (String::new(), 0);
    let is_whole = |text: &String| text.rfind('>') >= text.rfind(GAME.trim());
    while let Some(line) = ahead.get(length).filter(|_| length < MOST_LINES) {
        text.extend([&line.text, "\n"]);
        length += 1;
        if without_comments(&text).is_some_and(|text| is_whole(&text)) {
            break;
        }
    }
    let Some(text) = without_comments(&text) else {
        return Offer::last(length, msg!("xml-unclosed", name = COMMENT).into());
    };
    let games = text.match_indices(GAME.trim()).map(|(at, _)| game(&text[at..]).map(Content::grid));
    Offer { puzzles: games.collect(), ..Offer::nothing(length) }
}

//! Lays out the pages of a book, in points.

use super::font::wrap;
use super::{Entry, Paper, Style};
use crate::formats::further_sentences;
use crate::message::{Message, Value, msg};
use crate::scene::board::Board;
use crate::scene::{Align, Scene, Text, Tone};
use crate::step::sentences;
use crate::{Error, Puzzle, Rule};

const MARGIN: f32 = 42.0;
const HEADER: f32 = 40.0;
const FOOTER: f32 = 34.0;
const RULE_LINE: f32 = 11.0;
/// The height beyond which the rules get smaller print.
const MOST_RULES: f32 = 330.0;
const CAPTION: f32 = 19.0;
const GUTTER: f32 = 22.0;
const ANSWERS_PER_PAGE: usize = 6;
/// A 4×4 grid the width of a page would look like a poster.
const LARGEST_CELL: f32 = 72.0;

pub struct Bookmark {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

/// The puzzles, or their answers.
struct Part {
    is_answers: bool,
    per_page: usize,
    first_page: usize,
}

pub struct Book<'a> {
    entries: &'a [Entry],
    pub style: &'a Style,
    parts: Vec<Part>,
}

fn kind(puzzle: &Puzzle) -> Message {
    match (puzzle.cages.is_empty(), puzzle.has_rule(Rule::Hyper)) {
        (false, false) => msg!("book-killer"),
        (false, true) => msg!("book-hyper-killer"),
        (true, true) => msg!("book-hyper"),
        (true, false) => msg!("book-sudoku"),
    }
}

/// The rules of a page's puzzles, for a reader who has not met them.
fn rules(entries: &[Entry]) -> Vec<Message> {
    let any = |test: fn(&Puzzle) -> bool| entries.iter().any(|entry| test(&entry.puzzle));
    let houses = [
        (true, msg!("book-house-lines")),
        (any(|puzzle| !puzzle.has_rule(Rule::NoBoxes)), msg!("book-house-box")),
        (any(|puzzle| puzzle.has_rule(Rule::Hyper)), msg!("book-house-window")),
        (any(|puzzle| puzzle.rules.has_any(Rule::Diagonals)), msg!("book-house-diagonal")),
    ];
    let houses = houses.into_iter().filter_map(|(is_used, name)| is_used.then_some(name));
    let has_cages = any(|puzzle| !puzzle.cages.is_empty() || !puzzle.extra_regions.is_empty());
    let has_pieces = any(|puzzle| puzzle.cages.iter().any(|cage| !cage.cells.is_connected()));
    let cages =
        if has_pieces { msg!("book-rule-cages-in-pieces") } else { msg!("book-rule-cages") };
    [msg!("book-rule-houses", houses = Value::all(houses))]
        .into_iter()
        .chain(has_cages.then_some(cages))
        .collect()
}

/// What the further rules of the puzzles say, the first of which has this `number`. Where the page
/// has several, each sentence says which it is for, since many rules have no mark on the grid.
fn further_rules(entries: &[Entry], number: usize) -> Vec<Message> {
    let mut users: Vec<(Message, Vec<usize>)> = Vec::new();
    for (entry, number) in entries.iter().zip(number..) {
        for sentence in further_sentences(&entry.puzzle) {
            match users.iter_mut().find(|(own, _)| *own == sentence) {
                Some((_, numbers)) => numbers.push(number),
                None => users.push((sentence, vec![number])),
            }
        }
    }
    let said = |(sentence, numbers): (Message, Vec<usize>)| match numbers.len() {
        count if count == entries.len() => sentence,
        count => msg!("book-rule-for", count, numbers = Value::all(numbers), sentence),
    };
    users.into_iter().map(said).collect()
}

impl<'a> Book<'a> {
    pub fn new(entries: &'a [Entry], style: &'a Style) -> Book<'a> {
        let per_page = style.per_page.unwrap_or(entries.len().clamp(1, 2));
        let mut parts = vec![Part { is_answers: false, per_page, first_page: 0 }];
        if style.has_solutions {
            let first_page = entries.len().div_ceil(per_page);
            parts.push(Part { is_answers: true, per_page: ANSWERS_PER_PAGE, first_page });
        }
        Book { entries, style, parts }
    }

    fn say(&self, message: Message) -> String {
        message.text(self.style.language)
    }

    fn name_of(&self, part: &Part) -> String {
        self.say(if part.is_answers { msg!("book-solutions") } else { msg!("book-puzzles") })
    }

    pub fn title(&self) -> String {
        let first = kind(&self.entries[0].puzzle);
        let is_uniform = self.entries.iter().all(|entry| kind(&entry.puzzle) == first);
        let fallback = || self.say(if is_uniform { first } else { msg!("book-sudoku") });
        self.style.title.clone().unwrap_or_else(fallback)
    }

    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let of_part = |part: &Part| {
            let of_puzzle = |index: usize| Bookmark {
                title: self.say(if part.is_answers {
                    msg!("book-solution", number = index + 1)
                } else {
                    msg!("book-puzzle", number = index + 1)
                }),
                page: part.first_page + index / part.per_page,
                children: Vec::new(),
            };
            Bookmark {
                title: self.name_of(part),
                page: part.first_page,
                children: (0..self.entries.len()).map(of_puzzle).collect(),
            }
        };
        self.parts.iter().map(of_part).collect()
    }

    /// Each page is laid out only when it is asked for.
    pub fn pages(&self) -> impl Iterator<Item = Result<Scene, Error>> {
        let title = self.title();
        let pages = self.parts.iter().flat_map(|part| {
            (0..self.entries.len().div_ceil(part.per_page)).map(move |page| (part, page))
        });
        pages.map(move |(part, page)| self.page(&title, part, page))
    }

    fn page(&self, title: &str, part: &Part, page: usize) -> Result<Scene, Error> {
        let mut scene = match self.style.paper {
            Paper::A4 => Scene::new(595.28, 841.89),
            Paper::Letter => Scene::new(612.0, 792.0),
        };
        let (right, bottom, width) =
            (scene.width - MARGIN, scene.height - MARGIN, scene.width - 2.0 * MARGIN);
        let first = page * part.per_page;
        let entries = &self.entries[first..self.entries.len().min(first + part.per_page)];

        let section = Text::new(
            if part.is_answers { self.name_of(part) } else { String::new() },
            right,
            MARGIN + 14.0,
            12.0,
        );
        scene.add(
            Text::new(title, MARGIN, MARGIN + 14.0, 17.0)
                .bold()
                .align(Align::Start)
                .within(width - section.width() - GUTTER),
        );
        scene.add(section.align(Align::End));
        scene.lines(Tone::Ink, 0.6, None, vec![[MARGIN, MARGIN + 23.0, right, MARGIN + 23.0]]);
        let further = further_rules(entries, first + 1).into_iter().filter(|_| !part.is_answers);
        let further: Vec<String> =
            further.flat_map(|rule| wrap(&self.say(rule), 8.5, width)).collect();
        let spacing = RULE_LINE.min(MOST_RULES / further.len().max(1) as f32);
        let raised = spacing * further.len() as f32;
        let usual =
            rules(entries).into_iter().filter(|_| !part.is_answers).map(|rule| self.say(rule));
        for (rule, line) in usual.chain(further).zip(0u16..) {
            let y = bottom - 15.0 - raised + spacing * f32::from(line);
            scene.add(
                Text::new(rule, scene.width / 2.0, y, 8.5 * spacing / RULE_LINE)
                    .tone(Tone::Faint)
                    .within(width),
            );
        }
        scene.add(Text::new(part.first_page + page + 1, scene.width / 2.0, bottom + 14.0, 10.0));

        let columns = if part.per_page > 2 { 2 } else { 1 };
        let (rows, height) =
            ((part.per_page / columns) as f32, bottom - raised - FOOTER - MARGIN - HEADER);
        let slot = ((width + GUTTER) / columns as f32, (height + GUTTER / 2.0) / rows);
        for (entry, index) in entries.iter().zip(0..) {
            let side = (slot.0 - GUTTER)
                .min(slot.1 - GUTTER / 2.0 - CAPTION)
                .min(LARGEST_CELL * entry.puzzle.side() as f32);
            let x = MARGIN + (index % columns) as f32 * slot.0 + (slot.0 - GUTTER - side) / 2.0;
            let spare = slot.1 - GUTTER / 2.0 - CAPTION - side;
            let y = MARGIN + HEADER + (index / columns) as f32 * slot.1 + spare / 3.0;
            self.caption(&mut scene, part, first + index, [x, y + CAPTION - 7.0, side]);
            let board = Board::new(&entry.puzzle)?;
            let scale = side / board.span();
            scene.place(
                board.with_digits(entry.solution.as_ref().filter(|_| part.is_answers)),
                x,
                y + CAPTION,
                scale,
            );
        }
        Ok(scene)
    }

    /// The number and the name on the left, and the grade on the right.
    fn caption(&self, scene: &mut Scene, part: &Part, index: usize, [x, y, width]: [f32; 3]) {
        let entry = &self.entries[index];
        let size = if width > 300.0 { 12.0 } else { 10.0 };
        let note = match entry.grade {
            _ if part.is_answers && entry.solution.is_none() => self.say(msg!("book-no-answer")),
            Some(grade) if !part.is_answers => sentences(&self.say(grade.title())),
            _ => String::new(),
        };
        let number = Text::new(index + 1, x, y, size + 1.0).bold().align(Align::Start);
        let note = Text::new(note, x + width, y, size).align(Align::End);
        let (left, room) =
            (x + number.width() + size * 0.7, width - number.width() - note.width() - 1.5 * size);
        let name = entry.puzzle.id().map(|id| {
            Text::new(id, left, y, size).align(Align::Start).tone(Tone::Faint).within(room)
        });
        [number, note].into_iter().chain(name).for_each(|text| scene.add(text));
    }
}

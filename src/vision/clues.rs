//! What each place of a grid may show, and how unlikely each reading of it is.

use super::networks::{Answers, Question};
use super::shading::Shading;
use crate::model::{CellSet, House, Size};
use crate::{Cell, Rule};

/// A cost is the logarithm of how many times less likely a reading is than the likeliest.
/// What is dearer than this is plainly not in the picture, however well it would fit.
pub(super) const DEAREST: f32 = 8.0;
/// The odds of a thing that is surely there.
const PLAIN: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    /// A given, or 0.
    Digit(Cell),
    /// A sum, or 0.
    Sum(Cell),
    /// 1 if two neighbours are in one cage.
    Join(Cell, Cell),
    /// 1 if it is drawn.
    Rule(Rule),
}

impl Spot {
    pub fn cells(self) -> CellSet {
        match self {
            Spot::Digit(cell) | Spot::Sum(cell) => CellSet::of(cell),
            Spot::Join(first, second) => CellSet::of(first) | CellSet::of(second),
            Spot::Rule(_) => CellSet::EMPTY,
        }
    }
}

pub(super) struct Clue {
    pub spot: Spot,
    /// Values with their costs, the likeliest first.
    pub readings: Vec<(u8, f32)>,
}

impl Clue {
    pub fn new(spot: Spot, readings: impl IntoIterator<Item = (u8, f32)>) -> Clue {
        let mut readings: Vec<(u8, f32)> = readings.into_iter().collect();
        readings.sort_by_cached_key(|&(_, cost)| (1e4 * cost) as i32);
        let least = readings[0].1;
        readings.iter_mut().for_each(|(_, cost)| *cost -= least);
        readings.retain(|&(_, cost)| cost <= DEAREST);
        Clue { spot, readings }
    }

    fn yes_or_no(spot: Spot, odds: f32) -> Clue {
        Clue::new(spot, [(0, odds), (1, 0.0)])
    }
}

/// Each pair of neighbours.
pub(super) fn edges(size: Size) -> impl Iterator<Item = (Cell, Cell)> {
    size.cells().iter().flat_map(move |cell| {
        let (y, x) = (cell.y(), cell.x());
        let inside = [(y, x + 1), (y + 1, x)].into_iter().filter(move |(y, x)| *y.max(x) < size.side());
        inside.map(move |(y, x)| (cell, Cell::at(y, x)))
    })
}

/// The groups into which `pairs` of neighbours join the cells, in reading order.
pub(super) fn groups(size: Size, pairs: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = size.cells().iter().map(CellSet::of).collect();
    for pair in pairs {
        let first = groups.iter().position(|group| group.meets(pair));
        let last = groups.iter().rposition(|group| group.meets(pair));
        if let Some((first, last)) = first.zip(last).filter(|(first, last)| first != last) {
            let joined = groups.remove(last);
            groups[first] |= joined;
        }
    }
    groups
}

/// All that was seen in a grid.
pub(super) struct Sight {
    pub size: Size,
    pub clues: Vec<Clue>,
    /// In place of the usual boxes.
    pub regions: Vec<CellSet>,
    /// The likeliest digit in each cell that looks filled in by hand.
    pub handwriting: Vec<(Cell, u8)>,
    /// Cells with marks that no rule here explains, such as thermometers.
    pub other_clues: CellSet,
    /// Cells beside heavy lines that make neither boxes nor regions.
    pub stray_lines: CellSet,
}

/// The odds for the edge between two neighbours, from the questions on the right and lower edges.
fn edge_odds(answers: &Answers, [right, down]: [Question; 2], (a, b): (Cell, Cell)) -> f32 {
    answers.odds(if a.y() == b.y() { right } else { down }, a)
}

fn digit(answers: &Answers, size: Size, cell: Cell) -> Clue {
    let (content, digits) =
        (answers.costs(Question::Content, cell), answers.costs(Question::Digit, cell));
    // A digit that is too large for the grid stays, to be found wanting.
    let printed = (1..).zip(digits).map(|(digit, cost)| {
        (digit, content[1] + cost + if usize::from(digit) > size.side() { 1.0 } else { 0.0 })
    });
    Clue::new(Spot::Digit(cell), printed.chain([(0, content[0].min(content[2]))]))
}

fn sum(answers: &Answers, cell: Cell) -> Clue {
    let [has_sum, tens, units] =
        [Question::HasSum, Question::Tens, Question::Units].map(|it| answers.costs(it, cell));
    let sums = (1..50).map(|sum| (sum as u8, has_sum[1] + tens[sum / 10] + units[sum % 10]));
    Clue::new(Spot::Sum(cell), sums.chain([(0, has_sum[0])]))
}

/// None for a grid without cages, in which a smudge may still look like a sum or a gap in a line.
fn cages(answers: &Answers, size: Size) -> Vec<Clue> {
    let questions = [Question::JoinedRight, Question::JoinedDown];
    let joined: Vec<CellSet> = edges(size)
        .filter(|&edge| edge_odds(answers, questions, edge) > 0.0)
        .map(|(a, b)| Spot::Join(a, b).cells())
        .collect();
    let summed: CellSet =
        size.cells().iter().filter(|&cell| answers.odds(Question::HasSum, cell) > 0.0).collect();
    let is_plain_sum = |cell| answers.odds(Question::HasSum, cell) > 2.0 * PLAIN;
    let has_cages = joined.iter().any(|pair| pair.meets(summed))
        || joined.len() >= size.side()
        || summed.iter().any(is_plain_sum);
    let joins = edges(size)
        .map(|(a, b)| Clue::yes_or_no(Spot::Join(a, b), edge_odds(answers, questions, (a, b))));
    let sums = size.cells().iter().map(|cell| sum(answers, cell));
    if has_cages { sums.chain(joins).collect() } else { Vec::new() }
}

fn rules(answers: &Answers, shading: &Shading, size: Size) -> Vec<Clue> {
    let (falling, rising) = (House::diagonal_down(size), House::diagonal_up(size));
    let shaded = shading.odds(falling | rising);
    let drawn = |question, cells: CellSet| {
        cells.iter().map(|cell| answers.odds(question, cell)).sum::<f32>() / size.side() as f32
    };
    let mut rules = vec![
        (Rule::DiagonalDown, shaded.max(2.0 * drawn(Question::Falling, falling))),
        (Rule::DiagonalUp, shaded.max(2.0 * drawn(Question::Rising, rising))),
    ];
    if size == Size::Nine {
        let windows = House::WINDOWS.into_iter().fold(CellSet::EMPTY, |all, window| all | window);
        rules.push((Rule::Hyper, shading.odds(windows)));
    }
    rules.into_iter().map(|(rule, odds)| Clue::yes_or_no(Spot::Rule(rule), odds)).collect()
}

/// The regions that the heavy lines make, or else the cells beside those that cross a box.
fn regions(answers: &Answers, size: Size) -> Result<Vec<CellSet>, CellSet> {
    let odds = |edge| edge_odds(answers, [Question::BoxLineRight, Question::BoxLineDown], edge);
    let cells = |(a, b)| Spot::Join(a, b).cells();
    let regions = groups(size, edges(size).filter(|&edge| odds(edge) < 0.0).map(cells));
    if regions.iter().all(|region| region.len() == size.side()) {
        return Ok(regions);
    }
    let is_in_box = |pair: &CellSet| (0..size.side()).any(|it| pair.is_within(size.box_cells(it)));
    let heavy = edges(size).filter(|&edge| odds(edge) > PLAIN).map(cells);
    let stray: Vec<CellSet> = heavy.filter(is_in_box).collect();
    match stray.len() < size.side() {
        true => Ok(Vec::new()),
        false => Err(stray.into_iter().flatten().collect()),
    }
}

/// The index of the least of the costs.
pub(super) fn likeliest(costs: &[f32]) -> usize {
    (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0)
}

impl Sight {
    pub fn new(answers: &Answers, shading: &Shading, size: Size) -> Sight {
        let cells = || size.cells().iter();
        let digits = cells().map(|cell| digit(answers, size, cell));
        let by_hand = cells().filter(|&cell| likeliest(&answers.costs(Question::Content, cell)) == 2);
        let written = |cell| (cell, likeliest(&answers.costs(Question::Digit, cell)) as u8 + 1);
        let regions = regions(answers, size);
        Sight {
            size,
            clues: digits.chain(cages(answers, size)).chain(rules(answers, shading, size)).collect(),
            stray_lines: regions.clone().err().unwrap_or_default(),
            regions: regions.unwrap_or_default(),
            handwriting: by_hand.map(written).collect(),
            other_clues: cells().filter(|&it| answers.odds(Question::OtherClue, it) > PLAIN).collect(),
        }
    }
}

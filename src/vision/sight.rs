//! From the reader's answers to the clues of a whole grid.

use super::cages;
use super::clues::{Clue, PLAIN, Spot};
use super::edges::{edges, groups, pair};
use super::networks::{Answers, Question};
use super::shading::Shading;
use crate::model::{CellSet, House, Size};
use crate::{Cell, Puzzle, Rule};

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

fn digit(answers: &Answers, size: Size, cell: Cell) -> Clue {
    let (content, digits) =
        (answers.costs(Question::Content, cell), answers.costs(Question::Digit, cell));
    // A digit that is too large for the grid stays, to be found wanting.
    let printed = (1..).zip(digits).map(|(digit, cost)| {
        (digit, content[1] + cost + if usize::from(digit) > size.side() { 1.0 } else { 0.0 })
    });
    Clue::new(Spot::Digit(cell), printed.chain([(0, content[0].min(content[2]))]))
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
        let windows: CellSet = House::windows(size).into_iter().collect();
        rules.push((Rule::Hyper, shading.odds(windows)));
    }
    rules.into_iter().map(|(rule, odds)| Clue::yes_or_no(Spot::Rule(rule), odds)).collect()
}

/// The regions that the heavy lines make, or else the cells beside those that cross a box.
fn regions(answers: &Answers, size: Size) -> Result<Vec<CellSet>, CellSet> {
    let odds = |edge| answers.edge_odds([Question::BoxLineRight, Question::BoxLineDown], edge);
    let regions = groups(size, edges(size).filter(|&edge| odds(edge) < 0.0).map(pair));
    if regions.iter().all(|region| region.len() == size.side()) {
        return Ok(regions);
    }
    let is_in_box = |both: &CellSet| (0..size.side()).any(|it| both.is_within(size.box_cells(it)));
    let heavy = edges(size).filter(|&edge| odds(edge) > PLAIN).map(pair);
    let stray: Vec<CellSet> = heavy.filter(is_in_box).collect();
    match stray.len() < size.side() {
        true => Ok(Vec::new()),
        false => Err(stray.into_iter().flatten().collect()),
    }
}

/// The index of the least of the costs.
fn likeliest(costs: &[f32]) -> usize {
    (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0)
}

impl Sight {
    /// The handwriting in the cells for which `puzzle` has no given.
    pub fn entries(&self, puzzle: &Puzzle) -> impl Iterator<Item = (Cell, u8)> {
        self.handwriting.iter().copied().filter(|&(cell, _)| puzzle.givens.get(cell).is_none())
    }

    pub fn new(answers: &Answers, shading: &Shading, size: Size) -> Sight {
        let cells = || size.cells().iter();
        let digits = cells().map(|cell| digit(answers, size, cell));
        let by_hand =
            cells().filter(|&cell| likeliest(&answers.costs(Question::Content, cell)) == 2);
        let written = |cell| (cell, likeliest(&answers.costs(Question::Digit, cell)) as u8 + 1);
        let regions = regions(answers, size);
        Sight {
            size,
            clues: digits
                .chain(cages::clues(answers, shading, size))
                .chain(rules(answers, shading, size))
                .collect(),
            stray_lines: regions.clone().err().unwrap_or_default(),
            regions: regions.unwrap_or_default(),
            handwriting: by_hand.map(written).collect(),
            other_clues: cells()
                .filter(|&it| answers.odds(Question::OtherClue, it) > PLAIN)
                .collect(),
        }
    }
}

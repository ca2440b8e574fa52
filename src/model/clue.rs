//! One use of a rule in a puzzle.

use super::figure::Ink;
use super::{Cell, CellSet, Grid, Number, Primitive, Puzzle, RuleKind, Shape, Size};
use crate::message::{Message, Value, msg};

/// No cells come to more, and the arithmetic stays small.
const MOST_NUMBER: u32 = 9999;
/// A line may cross itself, but not without end.
const MOST_CELLS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub kind: &'static RuleKind,
    pub cells: Vec<Cell>,
    pub number: Option<u32>,
    pub digits: Vec<u8>,
}

/// A clue or a rule of the whole grid, with what it lowers to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Constraint {
    pub clue: Clue,
    pub primitives: Vec<Primitive>,
}

impl Clue {
    pub fn new(kind: &'static RuleKind, cells: impl IntoIterator<Item = Cell>) -> Clue {
        Clue { kind, cells: cells.into_iter().collect(), number: None, digits: Vec::new() }
    }

    pub fn numbered(self, number: impl Into<Option<u32>>) -> Clue {
        Clue { number: number.into(), ..self }
    }

    pub fn is(&self, kind: &RuleKind) -> bool {
        self.kind == kind
    }

    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Its number, where its rule has one.
    pub fn value(&self) -> i32 {
        self.number.unwrap_or(0) as i32
    }

    /// Its number, unless that goes without saying.
    pub fn stated_number(&self, size: Size) -> Option<u32> {
        self.number.filter(|&number| Some(number) != self.kind.usual_number(size))
    }

    /// The digits of its cells in a full `grid`.
    pub fn read(&self, grid: &Grid) -> Vec<i32> {
        self.cells.iter().map(|&cell| grid.at(cell)).collect()
    }

    /// "the thermometer at r1c1", or "the sandwich 12 at r4c1".
    pub fn name(&self) -> Message {
        let rule = self.kind.with_article();
        let named = if self.kind.shape == Shape::Edge { 2 } else { 1 };
        let cells = Value::joined(self.cells.iter().copied().take(named), "-");
        match self.kind.number {
            _ if self.cells.is_empty() => rule,
            Number::Needed(_) if self.number.is_some() => {
                msg!("name-numbered-clue", rule, number = self.value(), cells)
            }
            _ => msg!("name-clue", rule, cells),
        }
    }

    /// What its rule says, for a player who sees its line in this `ink`.
    pub fn sentence(&self, size: Size, ink: Option<Ink>) -> Message {
        // A total is the clue's own, and no part of the rule.
        let setting = if let Number::Usually(_) = self.kind.number { self.value() } else { 0 };
        let colour = Value::joined(ink.and_then(Ink::aside), "");
        let values =
            vec![("number", setting.into()), ("side", size.side().into()), ("colour", colour)];
        Message { key: self.kind.words.sentence, values }
    }

    /// The step from each cell to the next, for a clue outside the grid.
    pub fn direction(&self, size: Size) -> (isize, isize) {
        let at = |cell: Cell| (cell.y() as isize, cell.x() as isize);
        match self.cells[..] {
            [first, second, ..] => (at(second).0 - at(first).0, at(second).1 - at(first).1),
            // A corner by itself is the diagonal that only grazes the grid.
            _ => {
                let is_last = |line: usize| line + 1 == size.side();
                let corner = self.cells.first().map(|cell| (is_last(cell.y()), is_last(cell.x())));
                let (is_low, is_right) = corner.unwrap_or_default();
                (if is_low { 1 } else { -1 }, if is_right { -1 } else { 1 })
            }
        }
    }

    /// Fills in what may be left unsaid: the usual number, the rest of a row or a diagonal after
    /// its first two cells, and the rest of a corner after its top left cell.
    pub(super) fn completed(mut self, size: Size) -> Clue {
        self.number = self.number.or(self.kind.usual_number(size));
        match (self.kind.shape, &self.cells[..]) {
            (Shape::Across | Shape::Diagonal, &[first, second]) if first != second => {
                let whole = size.ray(first, self.direction(size));
                self.cells = if whole.len() > 2 { whole } else { self.cells };
            }
            (Shape::Corner, &[first]) => {
                let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
                self.cells = steps.into_iter().filter_map(|step| size.step(first, step)).collect();
            }
            (Shape::Corner | Shape::Area, _) => self.cells.sort_by_cached_key(|cell| cell.index()),
            _ => {}
        }
        self.digits.sort_by_cached_key(|&digit| usize::from(digit));
        self
    }

    /// Whether its cells run from one edge of the grid to another, `diagonally` or not.
    fn crosses(&self, size: Size, diagonally: bool) -> bool {
        let (down, right) = self.direction(size);
        down.abs().max(right.abs()) == 1
            && (down != 0 && right != 0) == diagonally
            && size.step(self.cells[0], (-down, -right)).is_none()
            && size.ray(self.cells[0], (down, right)) == self.cells
    }

    fn shape_fault(&self, size: Size) -> Option<Message> {
        let (count, set) = (self.cells.len(), self.cell_set());
        match self.kind.shape {
            Shape::Grid | Shape::Cell | Shape::Area => None,
            Shape::Edge => {
                (count != 2 || !self.cells[0].is_beside(self.cells[1])).then(|| msg!("shape-edge"))
            }
            Shape::Corner => {
                let block = Clue::new(self.kind, set.first()).completed(size).cells;
                (count != 4 || block != self.cells).then(|| msg!("shape-corner"))
            }
            Shape::Line => (set.len() < 2).then(|| msg!("shape-line")),
            Shape::Twins => (count % 2 != 0).then(|| msg!("shape-twins")),
            Shape::Across => (!self.crosses(size, false)).then(|| msg!("shape-across")),
            Shape::Diagonal => (!self.crosses(size, true)).then(|| msg!("shape-diagonal")),
        }
    }

    fn number_fault(&self, size: Size) -> Option<Message> {
        let within = |least: u32, most: u32| {
            let fits = self.number.is_some_and(|number| (least..=most).contains(&number));
            (!fits).then(|| msg!("clue-needs-number", least, most))
        };
        match self.kind.number {
            Number::Digits if self.number.is_none() => {
                let fits = (1..=self.cells.len()).contains(&self.digits.len())
                    && self.digits.iter().all(|&digit| size.digits().contains(digit));
                (!fits)
                    .then(|| msg!("clue-needs-digits", most = self.cells.len(), side = size.side()))
            }
            _ if !self.digits.is_empty() => Some(msg!("clue-takes-no-digits")),
            Number::None | Number::Digits => self.number.map(|_| msg!("clue-takes-no-number")),
            Number::Needed(least) => within(least, MOST_NUMBER),
            Number::Usually(_) => within(1, size.side() as u32),
        }
    }

    /// What keeps it from being a clue of `puzzle`.
    pub(super) fn fault(&self, puzzle: &Puzzle) -> Option<Message> {
        let size = puzzle.size();
        let cause = if let Some(cell) = (self.cell_set() - size.cells()).first() {
            msg!("cell-off-grid", cell, side = size.side())
        } else if self.kind.shape != Shape::Grid && !(1..=MOST_CELLS).contains(&self.cells.len()) {
            msg!("clue-needs-cells", most = MOST_CELLS)
        } else {
            let own = || (self.kind.fault)(self, puzzle);
            self.shape_fault(size).or_else(|| self.number_fault(size)).or_else(own)?
        };
        Some(msg!("clue-fault", clue = self.name(), cause))
    }
}

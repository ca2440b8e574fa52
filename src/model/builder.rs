//! The unchecked draft of a puzzle, and the one validation that turns it into a [`Puzzle`].

use super::{
    CELLS, Cage, Cell, CellSet, Clue, Constraint, DigitSet, Grid, House, Id, Primitive, Puzzle,
    Rule, Rules, SIDE, Shape, Size,
};
use crate::Error;
use crate::error::Place;
use crate::message::{Message, msg};

/// Far above real use: a grid tiled by cages has at most 256.
pub(crate) const MAX_CAGES: usize = 1000;
/// Enough for a sign on every wall of the largest grid, twice over.
const MAX_CLUES: usize = 1000;
/// A sum above what its cells can make only makes a puzzle unsolvable; one above this is no sum at all.
pub(crate) const MAX_SUM: u32 = 999;

/// A cage or region as it was written down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DraftCage {
    pub sum: Option<u32>,
    pub cells: CellSet,
    /// Cells that were listed more than once.
    pub repeated: CellSet,
    pub place: Option<Place>,
}

impl DraftCage {
    pub fn new(sum: Option<u32>, cells: impl IntoIterator<Item = Cell>) -> DraftCage {
        let mut cage = DraftCage { sum, ..DraftCage::default() };
        cells.into_iter().for_each(|cell| cage.add(cell));
        cage
    }

    pub fn add(&mut self, cell: Cell) {
        self.repeated |= self.cells & CellSet::of(cell);
        self.cells.insert(cell);
    }

    fn fault(&self, size: Size) -> Option<Message> {
        let side = size.side();
        let Some(head) = self.cells.first() else { return Some(msg!("cage-empty")) };
        if let Some(cell) = (self.cells - size.cells()).first() {
            return Some(msg!("cell-off-grid", cell, side));
        }
        if let Some(cell) = self.repeated.first() {
            return Some(msg!("cage-repeats-cell", head, cell));
        }
        if self.cells.len() > side {
            return Some(msg!("cage-too-large", head, count = self.cells.len(), side));
        }
        let bad_sum = self.sum.filter(|sum| !(1..=MAX_SUM).contains(sum));
        bad_sum.map(|sum| msg!("cage-bad-sum", head, sum))
    }
}

/// Collects the parts of a puzzle. Nothing is checked until [`build`](Self::build).
///
/// ```
/// use jaula::{Cell, Puzzle, Rule};
///
/// let (a, b): (Cell, Cell) = ("r1c1".parse()?, "r1c2".parse()?);
/// let puzzle = Puzzle::builder(9).rule(Rule::Hyper).cage(Some(3), [a, b]).given(a, 1).build()?;
/// assert_eq!(puzzle.cages()[0].sum(), Some(3));
/// # Ok::<(), jaula::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleBuilder {
    pub(crate) side: usize,
    pub(crate) id: Option<Id>,
    pub(crate) rules: Rules,
    /// By cell index; 0 is empty.
    pub(crate) givens: [u8; CELLS],
    pub(crate) restrictions: Vec<(Cell, DigitSet)>,
    pub(crate) cages: Vec<DraftCage>,
    pub(crate) regions: Vec<DraftCage>,
    pub(crate) extra_regions: Vec<DraftCage>,
    /// Each with the place where it was written.
    pub(crate) clues: Vec<(Clue, Option<Place>)>,
    /// Where the givens were written, as far as that is known.
    pub(crate) given_places: Vec<(CellSet, Place)>,
    /// The first digit offered that no grid has.
    bad_digit: Option<(Cell, u8)>,
}

impl PuzzleBuilder {
    pub(crate) fn new(side: usize) -> PuzzleBuilder {
        PuzzleBuilder {
            side,
            id: None,
            rules: Rules::default(),
            givens: [0; CELLS],
            restrictions: Vec::new(),
            cages: Vec::new(),
            regions: Vec::new(),
            extra_regions: Vec::new(),
            clues: Vec::new(),
            given_places: Vec::new(),
            bad_digit: None,
        }
    }

    pub(crate) fn from_givens(givens: &Grid) -> PuzzleBuilder {
        PuzzleBuilder { givens: givens.digits, ..PuzzleBuilder::new(givens.side()) }
    }

    /// Names the puzzle.
    pub fn id(&mut self, id: impl Into<String>) -> &mut Self {
        self.id = Some(Id::Text(id.into()));
        self
    }

    /// Adds a rule.
    pub fn rule(&mut self, rule: Rule) -> &mut Self {
        self.rules.add(rule);
        self
    }

    /// Prints `digit` in `cell`, in place of any earlier given there.
    pub fn given(&mut self, cell: Cell, digit: u8) -> &mut Self {
        if self.accepts(cell, digit) {
            self.givens[cell.index()] = digit;
        }
        self
    }

    /// Restricts `cell` to `digits`. Restrictions of one cell all apply.
    pub fn restrict(&mut self, cell: Cell, digits: impl IntoIterator<Item = u8>) -> &mut Self {
        let accepted = digits.into_iter().filter(|&digit| self.accepts(cell, digit));
        let digits = accepted.map(DigitSet::of).collect();
        self.restrictions.push((cell, digits));
        self
    }

    /// Limits `cell` to `digits`, as a given if there is one. A second digit for a cell does not
    /// replace the first: both hold, and so they clash.
    pub(crate) fn allow(&mut self, cell: Cell, digits: DigitSet) {
        match digits.single() {
            Some(digit) if [0, digit].contains(&self.givens[cell.index()]) => {
                _ = self.given(cell, digit)
            }
            _ => self.restrictions.push((cell, digits)),
        }
    }

    /// Adds a cage, with or without a sum.
    pub fn cage(&mut self, sum: Option<u32>, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        self.cages.push(DraftCage::new(sum, cells));
        self
    }

    /// Adds a jigsaw region. The regions replace the boxes, and must tile the grid.
    pub fn region(&mut self, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        self.regions.push(DraftCage::new(None, cells));
        self
    }

    /// Adds a region in which no digit repeats. One smaller than a row becomes a cage without
    /// a sum.
    pub fn extra_region(&mut self, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        self.extra_regions.push(DraftCage::new(None, cells));
        self
    }

    /// Adds a clue of a further rule. One that marks single cells may list many.
    pub(crate) fn clue(&mut self, clue: Clue, place: Option<Place>) {
        if clue.kind.shape == Shape::Cell && clue.cells.len() > 1 {
            let each =
                clue.cells.iter().map(|&cell| (Clue { cells: vec![cell], ..clue.clone() }, place));
            self.clues.extend(each);
        } else {
            self.clues.push((clue, place));
        }
    }

    /// Where the input gives `cell` a digit. The first one stands, and any other restricts it.
    pub(crate) fn places_of_given(&self, cell: Cell) -> impl Iterator<Item = Place> {
        self.given_places
            .iter()
            .filter(move |(cells, _)| cells.contains(cell))
            .map(|&(_, place)| place)
    }

    fn accepts(&mut self, cell: Cell, digit: u8) -> bool {
        let is_digit = DigitSet::ALL.contains(digit);
        self.bad_digit = self.bad_digit.or((!is_digit).then_some((cell, digit)));
        is_digit
    }

    /// Checks the parts and makes the puzzle.
    ///
    /// # Errors
    ///
    /// Names the first part that is malformed, such as a cell off the grid or twice in a cage.
    pub fn build(&self) -> Result<Puzzle, Error> {
        let size = Size::with_side(self.side).ok_or_else(|| msg!("bad-size", side = self.side))?;
        if self.clues.len() > MAX_CLUES {
            return Err(msg!("too-many-clues", limit = MAX_CLUES).into());
        }
        if self.cages.len() + self.extra_regions.len() > MAX_CAGES {
            return Err(msg!("too-many-cages", limit = MAX_CAGES).into());
        }
        for group in self.cages.iter().chain(&self.regions).chain(&self.extra_regions) {
            if let Some(fault) = group.fault(size) {
                return Err(Error::from(fault).at(group.place));
            }
        }
        let mut puzzle = Puzzle {
            id: self.id.clone(),
            rules: self.rules,
            givens: self.checked_givens(size)?,
            restrictions: self.checked_restrictions(size)?,
            cages: self
                .cages
                .iter()
                .map(|cage| Cage { cells: cage.cells, sum: cage.sum })
                .collect(),
            regions: self.checked_regions(size)?,
            extra_regions: Vec::new(),
            clues: self.clues.iter().map(|(clue, _)| clue.clone().completed(size)).collect(),
            constraints: Vec::new(),
        };
        for &DraftCage { cells, .. } in &self.extra_regions {
            if cells.len() == size.side() {
                puzzle.extra_regions.push(cells);
            } else {
                puzzle.cages.push(Cage { cells, sum: None });
            }
        }
        recognise_windows(&mut puzzle);
        puzzle.constraints = self.lowered(&puzzle)?;
        Ok(puzzle)
    }

    /// Checks the rules and the clues of `puzzle`, and lowers them.
    fn lowered(&self, puzzle: &Puzzle) -> Result<Vec<Constraint>, Error> {
        let places =
            puzzle.rules.iter().map(|_| None).chain(self.clues.iter().map(|&(_, place)| place));
        // One clue may look at the others, so all are checked first.
        for (clue, place) in puzzle.rules_and_clues().zip(places) {
            if let Some(fault) = clue.fault(puzzle) {
                return Err(Error::from(fault).at(place));
            }
        }
        let lower = |clue: Clue| {
            let mut primitives = (clue.kind.lower)(&clue, puzzle);
            // A sum whose cells all cancel holds always, or never.
            let settled: Vec<_> = primitives.extract_if(.., |it| it.cells().is_empty()).collect();
            if settled.iter().any(|it| !it.may_hold(&|_| DigitSet::ALL)) {
                primitives = vec![Primitive::Digits(clue.cells[0], DigitSet::EMPTY)];
            }
            (!primitives.is_empty()).then_some(Constraint { clue, primitives })
        };
        Ok(puzzle.rules_and_clues().filter_map(lower).collect())
    }

    fn givens_fit(&self, size: Size) -> bool {
        let highest = |digits: &[u8]| digits.iter().fold(0, |highest, &digit| digit.max(highest));
        let (rows, below) = self.givens.as_chunks::<SIDE>().0.split_at(size.side());
        let columns =
            rows.iter().fold([0; SIDE], |all, row| std::array::from_fn(|x| all[x].max(row[x])));
        highest(&columns) <= size as u8
            && highest(&columns[size.side()..]) == 0
            && highest(below.as_flattened()) == 0
    }

    fn checked_givens(&self, size: Size) -> Result<Grid, Error> {
        if let Some((cell, digit)) = self.bad_digit {
            return Err(msg!("digit-out-of-range", cell, digit, side = self.side).into());
        }
        if !self.givens_fit(size) {
            for (index, &digit) in self.givens.iter().enumerate().filter(|(_, digit)| **digit != 0)
            {
                check_fits(size, Cell::from_index(index), DigitSet::of(digit))?;
            }
        }
        Ok(Grid { size, digits: self.givens })
    }

    fn checked_restrictions(&self, size: Size) -> Result<Vec<(Cell, DigitSet)>, Error> {
        if self.restrictions.is_empty() {
            return Ok(Vec::new());
        }
        let mut allowed = [size.digits(); CELLS];
        for &(cell, digits) in &self.restrictions {
            check_fits(size, cell, digits)?;
            allowed[cell.index()] &= digits;
        }
        let by_cell = size.cells().iter().map(|cell| (cell, allowed[cell.index()]));
        Ok(by_cell.filter(|&(_, digits)| digits != size.digits()).collect())
    }

    fn checked_regions(&self, size: Size) -> Result<Vec<CellSet>, Error> {
        if self.regions.is_empty() {
            return Ok(Vec::new());
        }
        let mut covered = CellSet::EMPTY;
        for &DraftCage { cells, place, .. } in &self.regions {
            if let Some(cell) = (covered & cells).first() {
                return Err(Error::from(msg!("regions-overlap", cell)).at(place));
            }
            if let Some(head) = cells.first().filter(|_| cells.len() != size.side()) {
                let fault = msg!("region-wrong-size", head, count = cells.len(), side = self.side);
                return Err(Error::from(fault).at(place));
            }
            covered |= cells;
        }
        if let Some(cell) = (size.cells() - covered).first() {
            return Err(msg!("regions-leave-cell", cell).into());
        }
        let mut regions: Vec<CellSet> = self.regions.iter().map(|region| region.cells).collect();
        regions.sort_by_cached_key(|region| region.first().map_or(0, Cell::index));
        let are_boxes =
            regions.iter().enumerate().all(|(number, &cells)| cells == size.box_cells(number));
        if are_boxes && !self.rules.contains(Rule::NoBoxes) {
            regions.clear();
        }
        Ok(regions)
    }
}

fn check_fits(size: Size, cell: Cell, digits: DigitSet) -> Result<(), Error> {
    let side = size.side();
    if !size.cells().contains(cell) {
        return Err(msg!("cell-off-grid", cell, side).into());
    }
    match (digits - size.digits()).lowest() {
        Some(digit) => Err(msg!("digit-out-of-range", cell, digit, side).into()),
        None => Ok(()),
    }
}

/// Many formats can only state a HyperSudoku as extra regions or sumless cages. The one window of a
/// 4×4 grid is too little to go by.
fn recognise_windows(puzzle: &mut Puzzle) {
    if puzzle.extra_regions.is_empty() && puzzle.cages.iter().all(|cage| cage.sum.is_some()) {
        return;
    }
    let windows = House::windows(puzzle.size());
    let is_drawn = |&cells: &CellSet| {
        puzzle.extra_regions.contains(&cells) || puzzle.cages.contains(&Cage { cells, sum: None })
    };
    if puzzle.has_rule(Rule::Hyper) || windows.len() > 1 && windows.iter().all(is_drawn) {
        puzzle.rules.add(Rule::Hyper);
        puzzle.extra_regions.retain(|cells| !windows.contains(cells));
        puzzle.cages.retain(|cage| cage.sum.is_some() || !windows.contains(&cage.cells));
    }
}

impl From<&Puzzle> for PuzzleBuilder {
    /// Starts from a copy of `puzzle`.
    fn from(puzzle: &Puzzle) -> PuzzleBuilder {
        let drafts = |sets: &[CellSet]| sets.iter().map(|&set| DraftCage::new(None, set)).collect();
        PuzzleBuilder {
            id: puzzle.id.clone(),
            rules: puzzle.rules,
            restrictions: puzzle.restrictions.clone(),
            cages: puzzle.cages.iter().map(|cage| DraftCage::new(cage.sum, cage.cells)).collect(),
            regions: drafts(&puzzle.regions),
            extra_regions: drafts(&puzzle.extra_regions),
            clues: puzzle.clues.iter().map(|clue| (clue.clone(), None)).collect(),
            ..PuzzleBuilder::from_givens(&puzzle.givens)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, cells};

    fn error(builder: &PuzzleBuilder) -> String {
        builder.build().unwrap_err().to_string()
    }

    #[test]
    fn malformed_parts_are_named() {
        let (a, far) = (cell("r1c1"), cell("r5c1"));
        assert!(error(&Puzzle::builder(5)).contains("5"));
        assert!(error(Puzzle::builder(6).rule(Rule::Hyper)).contains("9×9"));
        assert!(error(Puzzle::builder(4).given(far, 1)).contains("r5c1 is off"));
        assert!(error(Puzzle::builder(4).given(a, 5)).contains("cannot hold 5"));
        assert!(error(Puzzle::builder(9).given(a, 0)).contains("cannot hold 0"));
        assert!(error(Puzzle::builder(9).restrict(a, [1, 10])).contains("cannot hold 10"));
        assert!(error(Puzzle::builder(9).cage(Some(3), [a, a])).contains("twice"));
        assert!(error(Puzzle::builder(9).cage(Some(0), [a])).contains("sum 0"));
        assert!(error(Puzzle::builder(9).cage(None, [])).contains("no cells"));
        assert!(error(Puzzle::builder(4).cage(None, Size::Four.cells())).contains("16 cells"));
    }

    #[test]
    fn regions_must_tile_the_grid() {
        let row = Size::Four.row(0);
        assert!(error(Puzzle::builder(4).region(row)).contains("r2c1 is in no"));
        assert!(error(Puzzle::builder(4).region(row).region(row)).contains("r1c1 is in two"));
        assert!(error(Puzzle::builder(4).region(cells("r1c1 r1c2"))).contains("2 cells"));
    }

    #[test]
    fn four_drawn_windows_are_a_hypersudoku() {
        let [a, b, c, d] = House::windows(Size::Nine)[..] else { panic!() };
        let mut builder = Puzzle::builder(9);
        builder.extra_region(a).extra_region(b).cage(None, c);
        assert!(!builder.build().unwrap().has_rule(Rule::Hyper));
        let puzzle = builder.cage(None, d).build().unwrap();
        assert_eq!(puzzle, Puzzle::builder(9).rule(Rule::Hyper).build().unwrap());
        assert_eq!(puzzle.houses().len(), 36);
    }
}

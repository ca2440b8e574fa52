//! Shows the input to every format, and chooses among their offers.

use serde_json::Value;

use super::common::ahead::Ahead;
use super::common::header;
use super::common::line::{Kind, Line};
use super::common::notation::Notation;
use super::common::offer::{Hints, Offer};
use super::common::prose;
use super::common::reading::Reading;
use super::known::FORMATS;
use crate::Error;

/// A line of the input, with its kind.
pub fn classified(number: usize, text: String) -> Line {
    let mut line = Line::new(number, text);
    let text = line.text.trim();
    let mut claims =
        FORMATS.iter().enumerate().map(|(index, format)| (index, (format.knows)(text)));
    (line.kind, line.format) = if prose::is_comment(text) {
        (Kind::Comment, None)
    } else if let Some((index, Some(kind))) = claims.find(|(_, kind)| kind.is_some()) {
        (kind, Some(index))
    } else {
        (prose::kind_of(&line), None)
    };
    line
}

/// The view from some lines further on.
struct Later<'a>(&'a mut dyn Ahead, usize);

impl Ahead for Later<'_> {
    fn get(&mut self, index: usize) -> Option<&Line> {
        self.0.get(self.1 + index)
    }

    fn first(&self, count: usize) -> &[Line] {
        &self.0.first(self.1 + count)[self.1..]
    }

    fn blanks_before(&self) -> usize {
        self.0.first(self.1).iter().rev().take_while(|line| line.kind == Kind::Blank).count()
    }

    fn is_at_limit(&self) -> bool {
        self.0.is_at_limit()
    }
}

struct Guess {
    offer: Offer,
    /// The format's place in the list.
    rank: usize,
}

fn best_guess(ahead: &mut dyn Ahead, notation: Notation) -> Option<Guess> {
    let mut best: Option<Guess> = None;
    for (rank, format) in FORMATS.iter().enumerate() {
        let so_far = best.as_ref().map(|guess| &guess.offer);
        let rival = so_far.filter(|offer| offer.fit > 0);
        if let Some(offer) = (format.guess)(ahead, Hints { notation, rival })
            && so_far.is_none_or(|so_far| offer.merit() > so_far.merit())
        {
            best = Some(Guess { offer, rank });
        }
    }
    best
}

/// The sound reading that starts `skipped` lines on, if it fits too well to be an accident.
fn puzzle_below(ahead: &mut dyn Ahead, skipped: usize, notation: Notation) -> Option<Guess> {
    best_guess(&mut Later(ahead, skipped), notation)
        .filter(|below| below.offer.is_sound() && below.offer.fit > 3)
}

/// Whether the first line is only the number of the puzzle below it. Lax formats would take it
/// for a short row, so it earns them nothing against a stricter one.
fn numbers_a_puzzle(own: &Guess, ahead: &mut dyn Ahead, notation: Notation) -> bool {
    let is_number = ahead.get(0).is_some_and(|line| prose::is_serial(&line.text));
    let start = is_number.then(|| ahead.next_after_fillers(1)).flatten();
    start.and_then(|start| puzzle_below(ahead, start, notation)).is_some_and(|below| {
        !own.offer.is_sound() || below.rank < own.rank && below.offer.fit + 1 >= own.offer.fit
    })
}

/// Whether a far better puzzle starts just below, so that the first lines only head it.
fn heads_a_puzzle(faulty: &Offer, ahead: &mut dyn Ahead, notation: Notation) -> bool {
    (1..=2 * header::MOST_LINES).any(|skipped| match ahead.get(skipped).map(|line| line.kind) {
        Some(Kind::Start) => faulty.fit == 0 && faulty.length <= header::MOST_LINES,
        Some(Kind::Data | Kind::Border) if skipped <= faulty.length => {
            puzzle_below(ahead, skipped, notation)
                .is_some_and(|below| below.offer.fit > 2 * faulty.fit)
        }
        _ => false,
    })
}

/// Whether no puzzle can start here, since nothing is near. A spreadsheet may end in a million
/// empty rows, which are not worth a guess each.
fn is_padding(ahead: &mut dyn Ahead) -> bool {
    const NEAR: usize = 20;
    (0..NEAR)
        .all(|at| ahead.get(at).is_some_and(|line| !line.has_content() && !line.text.contains('.')))
}

/// The reading of the lines ahead, unless the first is left over.
pub fn choose(ahead: &mut dyn Ahead, notation: Notation) -> Option<Offer> {
    let first = ahead.get(0).filter(|line| !line.is_filler())?;
    if let (Kind::Start, Some(format)) = (first.kind, first.format) {
        return Some((FORMATS[format].read)(ahead));
    }
    if is_padding(ahead) {
        return None;
    }
    let own = best_guess(ahead, notation)?;
    let is_heading = !own.offer.is_last
        && (numbers_a_puzzle(&own, ahead, notation)
            || !own.offer.is_sound() && heads_a_puzzle(&own.offer, ahead, notation));
    (!is_heading).then_some(own.offer)
}

/// The reading of JSON that is not Jaula's own, if a format knows its shape.
pub fn read_json(json: &Value, notation: Notation) -> Option<Result<Reading, Error>> {
    FORMATS.iter().find_map(|format| (format.json)(json, notation))
}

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

fn best_guess(ahead: &mut dyn Ahead, notation: Notation) -> Option<Offer> {
    FORMATS.iter().fold(None, |best: Option<Offer>, format| {
        let has_rival = best.as_ref().is_some_and(|offer| offer.fit > 0);
        let sound_rival = best.as_ref().filter(|offer| offer.is_sound()).map(|offer| offer.length);
        let offer = (format.guess)(ahead, Hints { notation, has_rival, sound_rival });
        Offer::best(best.into_iter().chain(offer))
    })
}

/// Whether a far better puzzle starts just below, so that the first lines only head it.
fn heads_a_puzzle(faulty: &Offer, ahead: &mut dyn Ahead, notation: Notation) -> bool {
    let is_numbered = ahead.get(0).is_some_and(|line| prose::is_serial(&line.text));
    let below_number = ahead.next_after_fillers(1).filter(|_| is_numbered);
    (1..=2 * header::MOST_LINES).any(|skipped| match ahead.get(skipped).map(|line| line.kind) {
        Some(Kind::Start) => faulty.fit == 0 && faulty.length <= header::MOST_LINES,
        Some(Kind::Data | Kind::Border) if skipped <= faulty.length => {
            let to_beat = if below_number == Some(skipped) { 3 } else { 3.max(2 * faulty.fit) };
            best_guess(&mut Later(ahead, skipped), notation)
                .is_some_and(|later| later.is_sound() && later.fit > to_beat)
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
    best_guess(ahead, notation).filter(|offer| {
        offer.is_sound() || offer.is_last || !heads_a_puzzle(offer, ahead, notation)
    })
}

/// The reading of JSON that is not Jaula's own, if a format knows its shape.
pub fn read_json(json: &Value, notation: Notation) -> Option<Result<Reading, Error>> {
    FORMATS.iter().find_map(|format| (format.json)(json, notation))
}

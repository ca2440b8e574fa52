//! Text beside a puzzle, which may state a rule that its data does not.

use super::cage_list::is_name;
use super::source::Line;
use crate::error::Place;
use crate::message::{msg, quote};
use crate::{Error, Puzzle};

/// The starts of words that name a rule which Jaula lacks.
const OTHER_RULES: &str = "thermo termó termo sandwich sándwich knight caballo antiking anti-king kropki renban \
    whisper palindrom palíndrom consecutiv nonconsecutiv non-consecutiv antiknight anti-knight disjoint skyscraper";
const WINDOWS: &str = "hyper híper hiper windoku window ventana";
const DIAGONALS: &str = "diagonal sudoku-x x-sudoku";
const JIGSAW: &str = "jigsaw irregular";
/// Ways to speak of the windows and of extra regions.
const SHADING: &str = "shad grey gray colo extra sombread";

/// Every word of the usual statements of the rules, in English and Spanish.
const PLAIN_WORDS: &str = "a add adds all along also an and any appear appears applies apply are area areas as at be \
    block blocks bold both box boxes by cage cages can cannot cell cells classic clue clues column columns contain \
    contains corner dashed digit digits do does dotted each every exactly fill from given givens grid has have hold \
    holds if in indicated inside into is it its killer left main marked may must no normal not number numbers of on \
    once one only or outlined place placed present puzzle region regions repeat repeated repeats row rows rule rules \
    s shown small so standard such sudoku sum sums t than that the their there these they through to top total totals \
    up upper usual value when where which with within x \
    aplican cada caja cajas casilla casillas celda celdas columna columnas cuyo de deben del dentro dígito dígitos el \
    en esquina fila filas indicado izquierda jaula jaulas la las los normales número pueden reglas repetirse repiten \
    se suma suman sumar superior una vez y";

#[derive(Clone)]
pub(super) enum Prose {
    /// A line above or below a puzzle, suspect if it names a rule.
    Title(Line),
    /// A line that may be a clue.
    AboutCell(Line),
    /// A statement of the rules, suspect if it says anything unusual.
    Rules(String),
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic() && c != '-').filter(|word| !word.is_empty())
}

/// In lower case, with “Sudoku X” as one word.
fn plain_title(line: &Line) -> String {
    let text = line.text.to_lowercase() + " ";
    text.replace("sudoku x ", "sudoku-x ")
}

fn names_one_of(word: &str, starts: &str) -> bool {
    starts.split(' ').any(|start| word.starts_with(start))
}

/// Whether `word` names a rule, and if so whether `puzzle` has it.
fn is_in_force(word: &str, puzzle: Option<&Puzzle>) -> Option<bool> {
    let has = |test: fn(&Puzzle) -> bool| puzzle.is_some_and(test);
    let rules = [
        (OTHER_RULES, false),
        (WINDOWS, has(|puzzle| puzzle.rules.hyper)),
        (DIAGONALS, has(|puzzle| puzzle.rules.diagonal_down || puzzle.rules.diagonal_up)),
        (JIGSAW, has(|puzzle| !puzzle.regions.is_empty())),
    ];
    rules.into_iter().find(|(starts, _)| names_one_of(word, starts)).map(|(_, in_force)| in_force)
}

fn is_plain(sentence: &str, puzzle: Option<&Puzzle>) -> bool {
    let is_shaded = puzzle.is_some_and(|p| p.rules.hyper || !p.extra_regions.is_empty());
    let is_known = |word: &str| {
        is_in_force(word, puzzle).unwrap_or_else(|| {
            word.split('-')
                .all(|part| part.is_empty() || PLAIN_WORDS.split(' ').any(|plain| plain == part))
                || is_shaded && names_one_of(word, SHADING)
        })
    };
    let lets_repeat =
        ["may repeat", "can repeat", "be repeated"].iter().any(|phrase| sentence.contains(phrase));
    words(sentence).all(is_known) && (!lets_repeat || sentence.contains("no"))
}

impl Prose {
    /// A line of the puzzle itself, if a note on it names a rule.
    pub fn beside(line: &Line) -> Option<Prose> {
        let names_rule = words(&plain_title(line)).any(|word| is_in_force(word, None).is_some());
        names_rule.then(|| Prose::Title(line.clone()))
    }

    /// A line that is passed over, if it names a rule or a cell.
    pub fn title(line: &Line) -> Option<Prose> {
        let names_cell =
            !line.is_comment() && line.text.split(|c: char| !c.is_alphanumeric()).any(is_name);
        Prose::beside(line).or_else(|| names_cell.then(|| Prose::AboutCell(line.clone())))
    }

    /// A warning, if the text may state a rule that `puzzle` lacks.
    pub fn warning(&self, puzzle: Option<&Puzzle>) -> Option<Error> {
        match self {
            Prose::Title(line) => {
                let text = plain_title(line);
                let word = words(&text).find(|word| is_in_force(word, puzzle) == Some(false))?;
                Some(msg!("title-names-rule", word = quote(word)).at(Place::line(line.number)))
            }
            Prose::AboutCell(line) => {
                Some(msg!("line-skipped", text = quote(&line.text)).at(Place::line(line.number)))
            }
            Prose::Rules(text) => {
                let mut sentences = text.split(['.', '\n']).map(str::trim);
                let odd = sentences.find(|sentence| !is_plain(&sentence.to_lowercase(), puzzle))?;
                Some(msg!("rules-text-doubt", text = quote(odd)).into())
            }
        }
    }
}

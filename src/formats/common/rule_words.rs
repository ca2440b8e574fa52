//! Rules in words. None is ever read from text, but one that the puzzle lacks is reported.

use crate::message::{Choice, Message, Value, msg, quote};
use crate::model::figure::Ink;
use crate::model::rules::{line_mark, named as named_rule, sum};
use crate::model::{Clue, House, Shape};
use crate::{Language, Puzzle, Rule};

/// The starts of words that name a rule which Jaula lacks.
const OTHER_RULES: &str =
    "kenken calcudoku mathdoku product asterisk center-dot centre-dot girandola";
/// The starts of words that name a further rule, each with parts of the names of those meant.
const FURTHER_RULES: [(&str, &str); 12] = [
    ("thermo termó termo", "thermometer"),
    ("sandwich sándwich", "sandwich"),
    ("knight caballo antiknight anti-knight", "anti-knight"),
    ("antiking anti-king", "anti-king"),
    ("kropki", "dot"),
    ("renban", "renban"),
    ("whisper", "whisper"),
    ("palindrom palíndrom", "palindrome"),
    ("consecutiv nonconsecutiv non-consecutiv", "consecutive dot renban"),
    ("adjacent", "consecutive dot whisper king negative imum"),
    ("disjoint", "disjoint"),
    ("skyscraper", "skyscraper"),
];
const WINDOWS: &str = "hyper híper hiper windoku window ventana nrc four-box";
const DIAGONALS: &str = "diagonal sudoku-x x-sudoku killer-x";
const SHADED: &str = "shaded sombread";
const JIGSAW: &str = "jigsaw irregular";
const TWO_WORD_NAMES: [&str; 4] = ["sudoku x ", "killer x ", "center dot ", "centre dot "];
/// Ways to speak of the windows and of extra regions.
const SHADING: &str = "shad grey gray colo extra";
/// Ways to speak of the digits to which a cell is restricted.
const MARKS: &str = "pencil marks lápiz marcas";

/// Every word of the usual statements of the rules, in English and Spanish.
const PLAIN_WORDS: &str = "a add adds all along also an and any appear appears applies apply are \
    area areas as at be block blocks bold both box boxes by cage cages can cell cells classic clue \
    clues column columns contain contains corner dashed digit digits do does dotted each every \
    exactly fill from given givens grid has have hold holds if in indicated inside into is it its \
    killer left main marked may more must normal number numbers of on once one only or outlined \
    place placed present puzzle region regions row rows rule rules s shown small so standard such \
    sudoku sum sums than that the their there these they through to top total totals up upper \
    usual value when where which with within x \
    aparece aplican cada caja cajas casilla casillas celda celdas columna columnas con cuyo de \
    deben del dentro dígito dígitos el en esquina fila filas hay indicado izquierda jaula jaulas \
    la las lleva lo los marcada normales número pueden región reglas se si sola su suma suman \
    sumar superior sus al una uno vez y";
const NEGATIONS: &str = "no not never cannot can't don't doesn't mustn't without ni sin ningún";
const REPEATS: &str = "repeat repeats repeated repeating repetition twice repetirse repiten repite";

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |c: char| c.is_alphabetic() || c == '-';
    text.split(move |c: char| !is_in_word(c)).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn starts_as_one_of(word: &str, starts: &str) -> bool {
    starts.split(' ').any(|start| word.starts_with(start))
}

/// The one window of a 4×4 grid may be there as an extra region.
fn has_windows(puzzle: &Puzzle) -> bool {
    let is_extra = |window| puzzle.extra_regions.contains(window);
    puzzle.has_rule(Rule::Hyper)
        || matches!(&House::windows(puzzle.size())[..], [only] if is_extra(only))
}

/// Whether `word` names a rule, and if so whether `puzzle` has it.
fn is_in_force(word: &str, puzzle: Option<&Puzzle>) -> Option<bool> {
    let has = |test: fn(&Puzzle) -> bool| puzzle.is_some_and(test);
    let rules = [
        (OTHER_RULES, false),
        (WINDOWS, has(has_windows)),
        (
            DIAGONALS,
            has(|puzzle| {
                puzzle.rules.has_any(Rule::Diagonals)
                    || puzzle.clues.iter().any(|clue| clue.kind.shape == Shape::Diagonal)
            }),
        ),
        (JIGSAW, has(|puzzle| !puzzle.regions.is_empty())),
        (SHADED, has(|puzzle| puzzle.has_rule(Rule::Hyper) || !puzzle.extra_regions.is_empty())),
    ];
    let named = rules.into_iter().find(|(starts, _)| starts_as_one_of(word, starts));
    let further = FURTHER_RULES.into_iter().find(|(starts, _)| starts_as_one_of(word, starts));
    let is_had = |(_, parts): (&str, &str)| {
        let mut clues = puzzle.into_iter().flat_map(Puzzle::rules_and_clues);
        clues.any(|clue| parts.split(' ').any(|part| clue.kind.name().contains(part)))
    };
    // A name with a hyphen is no everyday word.
    let own_name = || match word.contains('-').then(|| word.parse::<Rule>())? {
        Ok(rule) => Some(puzzle.is_some_and(|puzzle| puzzle.has_rule(rule))),
        Err(_) => named_rule(word).ok().map(|kind| is_had(("", kind.name()))),
    };
    named.map(|(_, in_force)| in_force).or(further.map(is_had)).or_else(own_name)
}

/// The side in a `size` line that has a slip in it.
fn stated_side(text: &str) -> Option<usize> {
    let label: String = text.chars().filter(|c| c.is_alphabetic()).take(6).collect();
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
    numbers.next_back().filter(|_| strsim::levenshtein(&label, "size") <= 1)
}

/// Whether a sentence speaks of repeats, and does not forbid them.
fn lets_repeat(sentence: &str) -> bool {
    let has = |list: &str| {
        sentence.split(|c: char| !c.is_alphabetic() && c != '\'').any(|word| is_among(word, list))
    };
    sentence.contains("repe") && has(REPEATS) && !has(NEGATIONS)
}

/// The warning for a title that names a rule or a size which `puzzle` does not have.
pub fn lacking(title: &str, puzzle: Option<&Puzzle>) -> Option<Message> {
    let mut text = title.to_lowercase().replace('’', "'") + " ";
    if stated_side(&text).is_some_and(|side| Some(side) != puzzle.map(Puzzle::side)) {
        return Some(msg!("title-names-size", text = quote(title.trim())));
    }
    for name in TWO_WORD_NAMES {
        if text.contains(name) {
            text = text.replace(name, &(name.trim().replace(' ', "-") + " "));
        }
    }
    let named =
        words(&text).find(|word| word.len() > 2 && is_in_force(word, puzzle) == Some(false));
    let may_repeat = puzzle.is_some_and(|it| it.clues.iter().any(|clue| clue.is(&sum::SUM)));
    let repeats = || text.split('.').find(|sentence| !may_repeat && lets_repeat(sentence));
    let word = named.or_else(repeats)?;
    let offers = [(WINDOWS, windows()), (SHADED, windows()), (DIAGONALS, diagonals())];
    let choice = offers.into_iter().find(|(starts, _)| starts_as_one_of(word, starts));
    let advice = msg!("advice-rules").advising(choice.map(|(_, choice)| choice));
    Some(msg!("title-names-rule", word = quote(word.trim_matches(['#', '/', ' '])), advice))
}

/// The warning for coloured cells.
pub fn colours_doubt() -> Message {
    msg!("colours-doubt", advice = msg!("advice-windows").advising([windows()]))
}

fn windows() -> Choice {
    Choice { option: "rules", value: "hyper".into(), label: msg!("choice-windows") }
}

fn diagonals() -> Choice {
    Choice { option: "rules", value: "diagonals".into(), label: msg!("choice-diagonals") }
}

/// Whether a clause speaks of repeats only to forbid them, and forbids nothing else.
fn only_forbids_repeats(clause: &str) -> bool {
    let words = || clause.split(|c: char| !c.is_alphabetic() && c != '\'');
    let negations = words().filter(|word| is_among(word, NEGATIONS)).count();
    let repeats = words().any(|word| is_among(word, REPEATS)) || clause.contains("more than once");
    negations == usize::from(repeats)
}

/// `own` is what Jaula says of the further rules of `puzzle`.
fn is_usual(sentence: &str, puzzle: Option<&Puzzle>, own: &str) -> bool {
    let has = |test: fn(&Puzzle) -> bool| puzzle.is_some_and(test);
    let is_known = |word: &str| {
        let is_plain = |part: &str| {
            part.is_empty() || [PLAIN_WORDS, NEGATIONS, REPEATS].iter().any(|l| is_among(part, l))
        };
        is_in_force(word, puzzle).unwrap_or_else(|| {
            word.split('-').all(is_plain)
                || words(own).any(|known| known == word)
                || starts_as_one_of(word, SHADING)
                    && has(|puzzle| {
                        puzzle.has_rule(Rule::Hyper) || !puzzle.extra_regions.is_empty()
                    })
                || is_among(word, MARKS) && has(|puzzle| !puzzle.restrictions.is_empty())
        })
    };
    // The digits, and the sides of a box.
    let side = puzzle.map_or(9, Puzzle::side).to_string();
    let mut numbers = sentence.split(|c: char| !c.is_ascii_digit());
    let sentence = sentence.replace("can't", "cannot").replace("n't", " not");
    let clauses = sentence.replace(" and ", ";").replace(" y ", ";");
    own.split('.').any(|known| known.trim() == sentence)
        || words(&sentence).all(is_known)
            && numbers.all(|number| ["", "1", "2", "3", &side].contains(&number))
            && clauses.split([';', ',']).all(only_forbids_repeats)
}

/// The first sentence of a statement of the rules that says more than `puzzle` has.
pub fn unusual_sentence<'t>(rules: &'t str, puzzle: Option<&Puzzle>) -> Option<&'t str> {
    let further = Value::joined(puzzle.map(further_sentences).unwrap_or_default(), " ");
    let own = [Language::English, Language::Spanish]
        .map(|language| further.text(language))
        .join(" ")
        .to_lowercase();
    let mut sentences = rules.split(['.', '\n']).map(str::trim);
    sentences.find(|sentence| !is_usual(&sentence.to_lowercase().replace('’', "'"), puzzle, &own))
}

/// What each further rule of `puzzle` says, once, after any mark that its lines have.
pub fn further_sentences(puzzle: &Puzzle) -> Vec<Message> {
    sentences_in(puzzle, |clue| Some(clue.kind.ink))
}

/// Likewise, for a page that has no colours.
#[cfg(feature = "render")]
pub fn further_sentences_in_grey(puzzle: &Puzzle) -> Vec<Message> {
    sentences_in(puzzle, |_| None)
}

fn sentences_in(puzzle: &Puzzle, ink: impl Fn(&Clue) -> Option<Ink>) -> Vec<Message> {
    let rules =
        puzzle.rules.further().without(Rule::NoBoxes).iter().map(|(_, kind)| Clue::new(kind, []));
    let mut said = Vec::new();
    for clue in rules.chain(puzzle.clues.iter().cloned()) {
        let sentence = clue.sentence(puzzle.size(), ink(&clue));
        let sentence = match line_mark(&clue, puzzle) {
            Some(mark) => msg!("state-marked", mark, sentence),
            None => sentence,
        };
        said.extend((!said.contains(&sentence)).then_some(sentence));
    }
    said
}

/// The rules of `puzzle` for a player, in words that are all usual.
pub fn statement(puzzle: &Puzzle) -> Value {
    let (rules, side) = (puzzle.rules, puzzle.side());
    let sentences = [
        (puzzle.has_plain_boxes(), msg!("state-boxes", side)),
        (rules.contains(Rule::NoBoxes), msg!("says-no-boxes", side)),
        (!puzzle.regions.is_empty(), msg!("state-regions", side)),
        (rules.contains(Rule::Hyper), msg!("state-windows")),
        (!puzzle.extra_regions.is_empty(), msg!("state-extra-regions")),
        (rules.has_any(Rule::Diagonals), msg!("state-diagonals")),
        (!puzzle.cages.is_empty(), msg!("state-cages")),
        (!puzzle.restrictions.is_empty(), msg!("state-restrictions")),
    ];
    let usual = sentences.into_iter().filter_map(|(holds, text)| holds.then_some(text));
    Value::joined(usual.chain(further_sentences(puzzle)), " ")
}

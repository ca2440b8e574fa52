//! Writing and then reading gives the same puzzle, or writing is refused.

use super::{meaning, warnings};
use crate::model::PuzzleBuilder;
use crate::testing::{hard_killer, random_puzzle};
use crate::{Format, Language, Puzzle, Reader};

const NAMES: [&str; 7] = [
    "a[code]b",
    "1…\u{a0}·\u{200b}",
    "monday",
    " a # b ",
    "\"<ñ>\" & \u{1b}[2J\u{9b}",
    "size: 4",
    "r1c1",
];

/// Random puzzles, and plainer forms of them that the poorer formats can hold.
fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..300).flat_map(|seed| {
        let puzzle = random_puzzle(seed);
        let named =
            PuzzleBuilder::from(&puzzle).id(NAMES[seed as usize % NAMES.len()]).build().unwrap();
        let plain = PuzzleBuilder::from_givens(puzzle.givens()).build().unwrap();
        let (mut killer, _) = hard_killer(seed % 20);
        killer.rules = puzzle.rules;
        let uncaged = Puzzle { cages: Vec::new(), restrictions: Vec::new(), ..puzzle.clone() };
        [puzzle, named, plain, killer, uncaged]
    })
}

#[test]
fn every_format_reads_back_alone_and_in_a_batch() {
    let puzzles: Vec<Puzzle> = puzzles().collect();
    // The assignment's file does not state its windows.
    for (format, _) in Format::NAMES.into_iter().filter(|&(it, _)| it != Format::Assignment) {
        let written: Vec<_> = puzzles
            .iter()
            .filter_map(|puzzle| Some((puzzle, puzzle.to_format(format).ok()?)))
            .collect();
        assert!(written.len() >= 200, "{format}: {}", written.len());
        for (puzzle, text) in &written {
            let read: Puzzle = text.parse().expect(text);
            assert_eq!(meaning(&read), meaning(puzzle), "{text}");
            assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text}");
            if [Format::Text, Format::Json, Format::Fpuzzles, Format::Sudokupad].contains(&format) {
                assert_eq!(read.id(), puzzle.id(), "{text}");
            }
        }
        // A full grid after its own givens would be taken for their solution.
        let written: Vec<_> =
            written.iter().filter(|(puzzle, _)| !puzzle.givens.is_full()).collect();
        let batch: String = written.iter().map(|(_, text)| format!("{text}\n")).collect();
        let read = Reader::new(batch.as_bytes()).map(|puzzle| meaning(&puzzle.unwrap()));
        assert!(read.eq(written.iter().map(|(puzzle, _)| meaning(puzzle))), "{format}");
    }
}

#[test]
fn a_refusal_names_what_would_be_lost() {
    for (text, format, expected) in [
        ("rules: hyper\n3: r1c12", Format::Line, "cannot hold cages or the windows"),
        (
            "?: r1c12\nr1c1 = 1",
            Format::Ps,
            "a given inside a cage (r1c1) or a cage without a sum (r1c1)",
        ),
        ("rules: hyper, diagonals", Format::Ps, "together with diagonals"),
        ("size: 6", Format::Ps, "6×6"),
        (
            "3: r1c1\n4: r2c1 r3c3",
            Format::Solo,
            "one cell (r1c1), a disconnected cage (r2c1) or a killer with a cell in no cage (r1c2)",
        ),
        ("rules: diagonal-up", Format::Solo, "one diagonal"),
        ("r1c1 = 12\nr1c1 = 34", Format::Fpuzzles, "allows no digit (r1c1)"),
        ("r1c1 = 12", Format::Sudokupad, "restricted to some digits (r1c1)"),
    ] {
        let refusal = text.parse::<Puzzle>().unwrap().to_format(format).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_link_states_its_rules_in_words_that_raise_no_doubt() {
    for puzzle in puzzles().step_by(7) {
        for (language, cages) in
            [(Language::English, "in a cage"), (Language::Spanish, "una jaula")]
        {
            let Ok(link) = puzzle.export(Format::Fpuzzles, language) else { continue };
            let (json, _) =
                crate::formats::common::lz::expand(link.split_once('=').unwrap().1).unwrap();
            assert_eq!(json.contains(cages), !puzzle.cages.is_empty(), "{json}");
            assert_eq!(warnings(&link), "");
        }
    }
}

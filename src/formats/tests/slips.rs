//! One character changed, deleted or inserted never gives another puzzle in silence.

use percent_encoding::percent_decode_str;

use super::samples;
use crate::formats::common::lz::compress;
use crate::model::CellSet;
use crate::random::Random;
use crate::{Puzzle, Reader};

const CHARACTERS: &str = "0123456789012345 \n\t,;.:-_|+=#/()[]{}\"'<>^~*?&%abcrxvABCJXñ";

/// The text with one slip.
fn slip(text: &str, random: &mut Random) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let (at, new) = (random.below(characters.len()), random.pick(CHARACTERS.chars()).unwrap());
    match random.below(3) {
        0 => characters[at] = new,
        1 => _ = characters.remove(at),
        _ => characters.insert(at, new),
    }
    characters.into_iter().collect()
}

/// The puzzles of `text`, unless there is a warning or an error.
fn read_in_silence(text: &str) -> Option<Vec<Puzzle>> {
    let (mut reader, mut puzzles) = (Reader::new(text.as_bytes()), Vec::new());
    loop {
        let next = reader.next().transpose().ok()?;
        reader.warnings().is_empty().then_some(())?;
        match next {
            Some(puzzle) => puzzles.push(puzzle),
            None => return Some(puzzles),
        }
    }
}

/// Whether one character could say the whole difference: the digits of one cell, or of one row
/// where a place is counted from its start; the sum or a cell of one cage, or of those that a
/// cell moves between; or one rule.
fn differs_by_one_slip(old: &Puzzle, new: &Puzzle, rows_may_shift: bool) -> bool {
    let (before, after) = (old.allowed_digits(), new.allowed_digits());
    let cells: CellSet = old
        .size()
        .cells()
        .iter()
        .filter(|cell| before[cell.index()] != after[cell.index()])
        .collect();
    let is_in_row = cells.first().is_some_and(|first| cells.is_within(old.size().row(first.y())));
    let lost = old.cages.iter().filter(|cage| !new.cages.contains(cage)).count();
    let gained = new.cages.iter().filter(|cage| !old.cages.contains(cage)).count();
    let kinds = [!cells.is_empty(), lost + gained > 0, old.rules != new.rules];
    old.size() == new.size()
        && (old.regions == new.regions && old.extra_regions == new.extra_regions)
        && kinds.into_iter().filter(|&differs| differs).count() <= 1
        && (cells.len() <= 2 || rows_may_shift && is_in_row)
        && lost <= 2
        && gained <= 2
}

/// Compression spreads one character over its text, so there the expanded text says what it is.
fn is_as_expanded(link: &str, puzzle: &Puzzle) -> bool {
    let Some(start) = link.find("N4") else { return false };
    let payload = percent_decode_str(&link[start..]).decode_utf8_lossy().replace(['-'], "/");
    let json = lz_str::decompress_from_base64(&payload.replace(' ', "+"));
    let afresh =
        |json: Vec<u16>| link[..start].to_owned() + &compress(&String::from_utf16_lossy(&json));
    json.is_some_and(|json| afresh(json).parse().as_ref() == Ok(puzzle))
}

/// For each sample.
fn trials() -> u64 {
    std::env::var("JAULA_SLIPS").map_or(150, |count| count.parse().unwrap())
}

#[test]
fn scraps_of_several_files_give_results_or_errors_on_their_own_lines() {
    let samples = samples::all();
    for seed in 0..20 * trials() {
        let (mut random, mut lines) = (Random::new(seed, 0), Vec::new());
        for _ in 0..=random.below(3) {
            let sample = slip(&samples[random.below(samples.len())].1, &mut random);
            let (start, width) =
                (random.below(2) * random.below(12), [3, 9, 20, 2000, 2000][random.below(5)]);
            let scrap = sample.lines().skip(start).take(1 + random.below(20));
            lines.extend(scrap.map(|line| line[..line.floor_char_boundary(width)].to_owned()));
            lines.extend(random.chance(30).then(String::new));
        }
        let text = lines.join("\n");
        for error in Reader::new(text.as_bytes()).filter_map(Result::err) {
            assert!(
                error.line().is_none_or(|line| (1..=lines.len() + 1).contains(&line)),
                "{error}: {text}"
            );
        }
    }
}

#[test]
fn one_slip_never_gives_another_puzzle_in_silence() {
    let trials = trials();
    let (mut failures, mut silent) = (Vec::new(), 0);
    let samples = [samples::all(), vec![("assignment".into(), samples::HYPER.into())]].concat();
    for (name, text) in &samples {
        let original: Puzzle = text.parse().expect(name);
        let rows_may_shift = ["assignment", "short-rows"].iter().any(|form| name.contains(form));
        for seed in 0..trials {
            let changed = slip(text, &mut Random::new(seed, text.len() as u64));
            let Some(puzzles) = read_in_silence(&changed) else { continue };
            silent += 1;
            let is_fine = matches!(&puzzles[..], [puzzle] if
                differs_by_one_slip(&original, puzzle, rows_may_shift) || is_as_expanded(&changed, puzzle));
            if !is_fine {
                let at = text.bytes().zip(changed.bytes()).take_while(|(a, b)| a == b).count();
                let near = &changed[changed.floor_char_boundary(at.saturating_sub(25))..];
                failures.push(format!(
                    "{name}, byte {at}: {:?}",
                    near.chars().take(50).collect::<String>()
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
    assert!(silent > samples.len() * trials as usize / 10, "only {silent} slips were read");
}

//! What every fuzz target does with its input, once it has steered it to one reader.

use jaula::{Format, Language, Puzzle, PuzzleBuilder, Reader};

/// Reads `parts` as one file. Nothing may panic, no message may hold a control character, and
/// each puzzle has to come back the same, name and all, from Jaula's own two formats.
pub fn read(parts: &[&[u8]]) {
    let file = parts.concat();
    let mut reader = Reader::new(&file[..]);
    while let Some(read) = reader.next() {
        for error in reader.warnings().iter().chain(read.as_ref().err()) {
            assert!(!error.text(Language::Spanish).contains(char::is_control));
        }
        if let Ok(puzzle) = read {
            let json = puzzle.to_format(Format::Json).expect("JSON holds everything");
            assert_eq!(json.parse::<Puzzle>().as_ref(), Ok(&puzzle));
            // A list cannot tell a name that is a number from one that is text.
            let list = puzzle.to_format(Format::Text).expect("a list holds everything");
            let mut named = PuzzleBuilder::from(&puzzle);
            puzzle.id().into_iter().for_each(|id| _ = named.id(id));
            assert_eq!(list.parse(), named.build(), "{list}");
        }
    }
}

/// Reads `json` as the payload after `link`.
pub fn read_compressed(link: &[u8], json: &[u8]) {
    let payload = lz_str::compress_to_base64(&*String::from_utf8_lossy(json));
    read(&[link, payload.as_bytes()]);
}

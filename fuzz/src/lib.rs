//! What every fuzz target does with its input, once it has steered it to one reader.

use jaula::{Format, Language, Puzzle, Reader};

/// Reads `parts` as one file. Nothing may panic, no message may hold a control character, and
/// each puzzle has to come back the same from Jaula's own JSON.
pub fn read(parts: &[&[u8]]) {
    let file = parts.concat();
    let mut reader = Reader::new(&file[..]);
    while let Some(read) = reader.next() {
        for error in reader.warnings().iter().chain(read.as_ref().err()) {
            assert!(!error.text(Language::Spanish).contains(char::is_control));
        }
        if let Ok(puzzle) = read {
            let json = puzzle.to_format(Format::Json).expect("JSON holds everything");
            assert_eq!(
                json.parse::<Puzzle>().map(|back| back.cages().to_vec()),
                Ok(puzzle.cages().to_vec())
            );
        }
    }
}

/// Reads `json` as the payload of a link.
pub fn read_compressed(json: &[u8]) {
    let payload = lz_str::compress_to_base64(&*String::from_utf8_lossy(json));
    read(&[b"https://f-puzzles.com/?load=", payload.as_bytes()]);
}

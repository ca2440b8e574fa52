//! The lz-string compression of puzzle links.
//!
//! The `lz-str` crate compresses. Its decoder has no limit on its output, which can grow with
//! the square of the input, and skips damage silently; hence this one.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::message::{Message, msg};
use crate::text::MAX_PUZZLE_BYTES;

fn six_bits(byte: u8) -> Option<u8> {
    Some(match byte {
        b'A'..=b'Z' => byte - b'A',
        b'a'..=b'z' => byte - b'a' + 26,
        b'0'..=b'9' => byte - b'0' + 52,
        // A query parser turns `+` into a space.
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

/// Whether `text` starts as compressed JSON does: `N4` stands for its opening brace.
pub fn starts(text: &str) -> bool {
    let opening = &text[..text.floor_char_boundary(12)];
    text.starts_with("N4Ig") || text.starts_with("N4") && text.len() >= 12 && !opening.contains(' ')
}

/// Expands the payload that `text` starts with, and returns the text after it too.
pub fn expand(text: &str) -> Result<(String, String), Message> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let mut rest = text.bytes();
    let expanded = decompress(&mut rest)?;
    let rest = &text[text.len() - rest.len()..];
    let unpadded = rest.trim_start_matches(['A', '=', '$']);
    Ok((expanded, super::address::after_parameters(unpadded).to_owned()))
}

/// Expands a payload in either alphabet, up to its end mark.
fn decompress(payload: impl Iterator<Item = u8>) -> Result<String, Message> {
    let mut bits =
        payload.map_while(six_bits).flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut number = |width: u32| {
        (0..width)
            .try_fold(0, |number, at| Some(number | usize::from(bits.next()?) << at))
            .ok_or_else(|| msg!("link-cut-short"))
    };
    // Every entry of the table is a stretch of the output.
    let (mut output, mut table) = (Vec::<u16>::new(), vec![0..0; 3]);
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = output.len();
        match (number(table.len().ilog2() + 1)?, &previous) {
            (code @ (0 | 1), _) => {
                output.push(number(8 << code)? as u16);
                table.push(start..start + 1);
            }
            (2, _) => return Ok(String::from_utf16_lossy(&output)),
            (code, _) if code < table.len() => output.extend_from_within(table[code].clone()),
            (code, Some(previous)) if code == table.len() => {
                output.extend_from_within(previous.clone());
                output.push(output[previous.start]);
            }
            _ => return Err(msg!("link-damaged")),
        }
        if output.len() > MAX_PUZZLE_BYTES {
            return Err(msg!("link-too-large", megabytes = MAX_PUZZLE_BYTES >> 20));
        }
        table.extend(
            previous.replace(start..output.len()).map(|previous| previous.start..previous.end + 1),
        );
    }
}

/// The base64 flavour, padded as the JavaScript original pads it.
pub fn compress(text: &str) -> String {
    let payload = lz_str::compress_to_base64(text);
    let payload = payload.trim_end_matches('=');
    format!("{payload}{}", "=".repeat(payload.len().next_multiple_of(4) - payload.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_expands_what_the_crate_compresses() {
        for seed in 0..300 {
            let mut random = Random::new(seed, 0);
            let alphabet = &['a', 'b', '{', 'ñ', '€', '😀'][..1 + random.below(6)];
            let text: String =
                (0..random.below(400)).map(|_| alphabet[random.below(alphabet.len())]).collect();
            for payload in [compress(&text), lz_str::compress_to_encoded_uri_component(&text)] {
                assert_eq!(expand(&(payload + " and")), Ok((text.clone(), " and".to_owned())));
            }
        }
    }

    #[test]
    fn a_bomb_and_a_stump_are_refused() {
        let bomb = compress(&"a".repeat(MAX_PUZZLE_BYTES + 1));
        assert_eq!(expand(&bomb).unwrap_err().key, "link-too-large");
        assert_eq!(expand(&bomb[..20]).unwrap_err().key, "link-cut-short");
    }
}

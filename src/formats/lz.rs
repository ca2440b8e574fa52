//! The lz-string compression of puzzle links.
//!
//! The `lz-str` crate compresses. Its decoder has no limit on its output, which can grow with
//! the square of the input, and skips damage silently; hence this one.

use std::ops::Range;

use super::source::MAX_PUZZLE_BYTES;
use crate::message::{Message, msg};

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

/// Expands a payload in either alphabet. What follows its end mark is ignored.
pub(super) fn decompress(payload: &str) -> Result<String, Message> {
    let mut bits = payload
        .bytes()
        .map_while(six_bits)
        .flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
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
pub(super) fn compress(text: &str) -> String {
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
            assert_eq!(decompress(&compress(&text)).as_ref(), Ok(&text));
            assert_eq!(decompress(&lz_str::compress_to_encoded_uri_component(&text)), Ok(text));
        }
    }

    #[test]
    fn a_bomb_and_a_stump_are_refused() {
        let bomb = compress(&"a".repeat(MAX_PUZZLE_BYTES + 1));
        assert_eq!(decompress(&bomb).unwrap_err().key, "link-too-large");
        assert_eq!(decompress(&bomb[..20]).unwrap_err().key, "link-cut-short");
    }
}

//! Names a file that is not text.

use infer::MatcherType;

use crate::message::{Message, msg};

/// Text has a stray control character at most. Even compressed data has one in ten.
fn is_text(start: &[u8]) -> bool {
    let controls = start.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    // UTF-16 has single zeros.
    let zeros = start.windows(2).filter(|pair| *pair == [0, 0]).count();
    controls + zeros < 4.max(start.len() / 50)
}

/// Whether a file that starts with these bytes is a picture of a kind that can be read.
pub(super) fn is_picture(bytes: &[u8]) -> bool {
    let kinds = [infer::image::is_png, infer::image::is_jpeg, infer::image::is_webp];
    kinds.iter().any(|is_kind| is_kind(bytes)) && !is_text(&bytes[..bytes.len().min(512)])
}

/// The refusal of a file that starts with these bytes, unless it is text.
pub(super) fn refusal(bytes: &[u8]) -> Option<Message> {
    let start = &bytes[..bytes.len().min(512)];
    // A signature alone proves little: a killer string may start with a bitmap's `BM`.
    // These two may start with much that is no control character.
    let is_signed =
        infer::archive::is_pdf(start) || matches!(start, [b'G', b'I', b'F', b'8', _, b'a', ..]);
    if is_text(start) && !is_signed {
        return None;
    }
    let Some(kind) = infer::get(bytes) else { return Some(msg!("file-binary")) };
    let name = kind.extension().to_uppercase();
    Some(match kind.matcher_type() {
        _ if is_picture(start) => msg!("file-picture-for-text", name),
        MatcherType::Image => msg!("file-picture", name),
        _ if name == "PDF" => msg!("file-pdf"),
        _ => msg!("file-binary-named", name),
    })
}

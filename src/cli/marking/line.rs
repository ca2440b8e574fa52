//! What a line of a student's output is.

/// A line's number, and its text without the blanks around it.
pub type Line<'a> = (usize, &'a str);

/// Nine digits, with one space between each two or with none.
pub fn is_row(text: &str) -> bool {
    let (bytes, step) = (text.as_bytes(), if text.len() == 17 { 2 } else { 1 });
    let fits = |(at, byte): (usize, &u8)| match at % step {
        0 => byte.is_ascii_digit(),
        _ => *byte == b' ',
    };
    [9, 17].contains(&text.len()) && bytes.iter().enumerate().all(fits)
}

pub fn digit_count(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// Where `text` starts to say how many solutions were found, even if it is misspelt.
pub fn count_start(text: &str) -> Option<usize> {
    let text = text.to_ascii_lowercase();
    let before_found = &text[..text.rfind("encontrada")?];
    let up_to_number = before_found
        .match_indices("soluci")
        .map(|(at, _)| text[..at].trim_end())
        .find(|before| before.ends_with(|c: char| c.is_ascii_digit()))?;
    let words = up_to_number.trim_end_matches(|c: char| c.is_ascii_digit() || "-.,".contains(c));
    // A point within a number is its own, and those before it are a prompt's.
    let number = up_to_number[words.len()..].trim_start_matches(['.', ',']);
    let before = &up_to_number[..up_to_number.len() - number.len()];
    let before_more = ["más de ", "mas de "].into_iter().find_map(|it| before.strip_suffix(it));
    Some(before_more.unwrap_or(before).len())
}

pub fn is_count(text: &str) -> bool {
    count_start(text).is_some()
}

//! The parts of a web address within a line.

use memchr::{memchr_iter, memchr2_iter, memchr3};

const PUZZLE_SITES: [&str; 5] = [
    "f-puzzles.com",
    "sudokupad.app",
    "crackingthecryptic.com",
    "sudokumaker.app",
    "sudokuwiki.org",
];
const SHORTENERS: [&str; 6] = ["tinyurl.com", "bit.ly", "t.co", "git.io", "is.gd", "goo.gl"];

pub struct Address<'a> {
    /// The text on the line before it.
    pub before: &'a str,
    host: &'a str,
    /// From its `/` or `?` to the end of the line.
    pub rest: &'a str,
}

impl<'a> Address<'a> {
    /// The first address in `text`. Only at the start, and for a known site, may it lack a scheme.
    pub fn find(text: &'a str) -> Option<Address<'a>> {
        let scheme_end =
            memchr_iter(b':', text.as_bytes()).find(|&at| text[at..].starts_with("://"));
        let (before, address) = scheme_end.map_or(("", text), |at| (&text[..at], &text[at + 3..]));
        let address = address.trim_start_matches(['<', '"']);
        let host_end = memchr3(b'/', b'?', b' ', address.as_bytes());
        let (host, rest) = address.split_at(host_end.unwrap_or(address.len()));
        let has_scheme = !before.is_empty();
        if !has_scheme && !host.contains('.') {
            return None;
        }
        let before = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let address = Address { before, host, rest };
        (has_scheme || address.may_hold_puzzle() || address.is_on("github.io")).then_some(address)
    }

    pub fn is_on(&self, site: &str) -> bool {
        let parts = self.host.split_at_checked(self.host.len().saturating_sub(site.len()));
        parts.is_some_and(|(start, end)| {
            (start.is_empty() || start.ends_with('.')) && end.eq_ignore_ascii_case(site)
        })
    }

    /// Whether it is on a puzzle site, or may lead to one.
    pub fn may_hold_puzzle(&self) -> bool {
        PUZZLE_SITES.iter().chain(&SHORTENERS).any(|site| self.is_on(site))
    }

    /// Whether no word comes before it.
    pub fn is_first(&self) -> bool {
        !self.before.contains(' ')
    }

    /// The rest, without its first slash.
    pub fn path(&self) -> &'a str {
        self.rest.trim_start_matches('/')
    }
}

/// The value of a parameter in the query of `address`, and all that follows it.
pub fn parameter_on<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    memchr2_iter(b'?', b'&', address.as_bytes()).find_map(|at| {
        let (key, value) = address[at + 1..].split_at_checked(name.len())?;
        value.strip_prefix('=').filter(|_| key.eq_ignore_ascii_case(name))
    })
}

/// The value of a parameter in the query of `address`.
pub fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    parameter_on(address, name)?.split(['&', '#', ' ', '>', '"', ']', ')']).next()
}

/// What follows an address on its line, given any text from within the address on.
pub fn after(text: &str) -> &str {
    text.find(char::is_whitespace).map_or("", |end| &text[end..])
}

/// What follows a link's puzzle, less any further parameters.
pub fn after_parameters(rest: &str) -> &str {
    let parameters = rest.strip_prefix(['?', '&', '#']).unwrap_or_default();
    let name =
        parameters.bytes().take_while(|&b| b.is_ascii_alphabetic() || b"-_".contains(&b)).count();
    if name > 0 && parameters[name..].starts_with('=') { after(rest) } else { rest }
}

/// Whether `text` starts with a web address.
pub fn starts(text: &str) -> bool {
    Address::find(text).is_some_and(|address| address.is_first())
}

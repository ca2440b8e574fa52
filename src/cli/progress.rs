//! The line on a terminal that shows long work going on.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::message::{Message, Value, msg};
use crate::{Language, Progress};

/// Work that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);

pub struct Meter {
    line: ProgressBar,
    language: Language,
    puzzles_done: AtomicUsize,
}

impl Meter {
    pub fn new(language: Language) -> Meter {
        // The clock shows life through a long step, in which the words stay the same.
        let style = ProgressStyle::with_template("{elapsed} {wide_msg}").expect("it is valid");
        Meter {
            line: ProgressBar::no_length().with_style(style),
            language,
            puzzles_done: AtomicUsize::new(0),
        }
    }

    pub fn show_search(&self, progress: Progress) {
        let solutions = group_digits(progress.solutions, self.language);
        let mut parts = vec![msg!("progress-done", percent = (progress.done * 100.0) as u32)];
        parts.extend((progress.solutions > 0).then(|| msg!("progress-solutions", solutions)));
        parts.extend(progress.time_left.map(time_left));
        self.show(parts);
    }

    pub fn add_puzzles(&self, count: usize) {
        self.puzzles_done.fetch_add(count, Relaxed);
        self.show(Vec::new());
    }

    /// Until a puzzle is made there is no pace, so it shows how much of the search is spent.
    pub fn show_made(&self, progress: Progress, count: usize) {
        let made = (progress.solutions as usize).min(count);
        let outlook = if made == 0 {
            msg!("progress-searched", percent = (progress.done * count as f64 * 100.0) as u32)
        } else {
            time_left(self.line.elapsed().mul_f64(((count - made) as f64 / made as f64).min(1e9)))
        };
        self.show(vec![msg!("progress-made", made, count), outlook]);
    }

    fn show(&self, mut parts: Vec<Message>) {
        if self.line.elapsed() >= DELAY {
            let count = self.puzzles_done.load(Relaxed);
            parts.splice(..0, (count > 0).then(|| msg!("progress-puzzles", count)));
            self.line.set_message(Value::joined(parts, "; ").text(self.language));
        }
    }

    /// Takes the line away while something else is written.
    pub fn hidden<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.line.message().is_empty() { write() } else { self.line.suspend(write) }
    }

    pub fn clear(&self) {
        if !self.line.message().is_empty() {
            self.line.finish_and_clear();
        }
    }
}

fn time_left(time: Duration) -> Message {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    const DAY: u64 = 24 * HOUR;
    let (amount, unit) = match time.as_secs() {
        seconds if seconds < 2 * MINUTE => (seconds + 1, "s"),
        seconds if seconds < 2 * HOUR => (seconds / MINUTE, "min"),
        seconds if seconds < 2 * DAY => (seconds / HOUR, "h"),
        seconds if seconds < 365 * DAY => (seconds / DAY, "d"),
        _ => return msg!("progress-years"),
    };
    msg!("progress-time-left", amount = amount as u32, unit)
}

/// A large number as people write it: 1,387,392 or 1 387 392.
pub fn group_digits(number: u128, language: Language) -> String {
    let digits = number.to_string();
    if digits.len() <= 4 {
        return digits;
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(if language == Language::Spanish { " " } else { "," })
}

#[test]
fn large_numbers_and_times_are_readable() {
    assert_eq!(group_digits(1_387_392, Language::English), "1,387,392");
    assert_eq!(group_digits(1001, Language::English), "1001");
    assert_eq!(time_left(Duration::from_secs(7300)).text(Language::English), "about 2 h left");
}

//! One self-contained web page with a picture and the text of every move, which unfolds into its
//! steps.

mod picture;

use super::steps::{heading, unfolded};
use crate::api::report::{ExplanationJson, Pencil, StepJson};
use crate::formats::further_sentences;
use crate::message::{Message, msg, printable};
use crate::render::svg::{FONT_FAMILY, colour, elements, escape, font_faces};
use crate::scene::Tone;
use crate::scene::board::Board;
use crate::step::notation;
use crate::{Error, Language, Puzzle};

struct Page<'a> {
    board: Board<'a>,
    language: Language,
    html: String,
}

impl Page<'_> {
    fn say(&self, message: Message) -> String {
        escape(&message.text(self.language))
    }

    /// A picture beside `words`, which are HTML. Every picture uses the same windows and frame.
    fn section(&mut self, pencil: &Pencil, steps: &[StepJson], label: Message, words: &str) {
        let (extent, label) = (self.board.span() + 34.0, self.say(label));
        let start = -30.0 - self.board.margins[0];
        let (under, over) = (
            elements(&self.board.highlights(steps)),
            elements(&self.board.pencilled(pencil, steps)),
        );
        self.html += &format!(
            "<section>\n<svg viewBox=\"{start} {start} {extent} {extent}\" role=\"img\" aria-label=\"{label}\">\
             <use href=\"#windows\"/>{under}<use href=\"#frame\"/>{over}</svg>\n<div>{words}</div>\n</section>\n"
        );
    }

    /// The steps of a move, the first of which has the number `first`.
    fn fold(&self, steps: &[StepJson], first: usize, is_unfolded: bool) -> String {
        let item = |(step, number): (&StepJson, usize)| {
            format!(
                "<li id=\"step-{number}\"><b>{}.</b> {}</li>",
                escape(&step.title),
                escape(&unfolded(step))
            )
        };
        format!(
            "<details{}><summary>{}</summary><ol start=\"{first}\">{}</ol></details>",
            if is_unfolded { " open" } else { "" },
            self.say(msg!("walkthrough-steps", count = steps.len())),
            steps.iter().zip(first..).map(item).collect::<String>()
        )
    }

    fn legend(&self) -> String {
        let keys = [
            (Tone::House, msg!("legend-house")),
            (Tone::Premise, msg!("legend-premise")),
            (Tone::Conclusion, msg!("legend-conclusion")),
        ];
        let key = |(tone, meaning)| {
            format!("<li><i style=\"background:{}\"></i>{}</li>", colour(tone), self.say(meaning))
        };
        format!(
            "<h2>{}</h2>{}<p>{} {}</p><ul>{}</ul>",
            self.say(msg!("walkthrough-start")),
            further_sentences(self.board.puzzle)
                .into_iter()
                .map(|rule| format!("<p>{}</p>", self.say(rule)))
                .collect::<String>(),
            self.say(msg!("legend-cells")),
            self.say(notation(self.board.puzzle.size())),
            keys.map(key).concat()
        )
    }
}

/// `frames` has the grid before each step and after the last, and `ending` says how they end.
pub fn page(
    puzzle: &Puzzle,
    explanation: &ExplanationJson,
    frames: &[Pencil],
    ending: &str,
    is_unfolded: bool,
    language: Language,
) -> Result<String, Error> {
    let mut page = Page { board: Board::new(puzzle)?, language, html: String::new() };
    let title = puzzle
        .id()
        .map_or_else(|| page.say(msg!("walkthrough-title")), |id| escape(&printable(id)));
    page.section(&frames[0], &[], msg!("walkthrough-start"), &page.legend());
    for (told, number) in explanation.moves.iter().zip(1..) {
        let first = told.steps[0];
        let steps = &explanation.steps[first..first + told.steps.len()];
        let words = format!(
            "<h2 id=\"move-{number}\">{number}. {}</h2><p>{}</p>{}",
            escape(&heading(told, language)),
            escape(&told.text),
            page.fold(steps, first + 1, is_unfolded)
        );
        page.section(&frames[first], steps, msg!("walkthrough-picture", number), &words);
    }
    let words = format!("<h2>{}</h2><p>{}</p>", page.say(msg!("walkthrough-end")), escape(ending));
    page.section(&frames[explanation.steps.len()], &[], msg!("walkthrough-end"), &words);
    Ok(format!(
        "<!DOCTYPE html>\n<html lang=\"{code}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n\
         <style>\n{fonts}\nsvg {{ font-family: {FONT_FAMILY}; }}\n{style}</style>\n</head>\n<body>\n<main>\n<h1>{title}</h1>\n\
         <svg class=\"shared\" aria-hidden=\"true\"><defs><g id=\"windows\">{windows}</g><g id=\"frame\">{frame}</g></defs></svg>\n\
         {sections}</main>\n</body>\n</html>\n",
        code = language.code(),
        fonts = font_faces(|_| ('0'..='9').chain('a'..='z').chain('A'..='Z').chain(['±', '×'])),
        style = include_str!("walkthrough.css"),
        windows = elements(&page.board.ground()),
        frame = elements(&page.board.frame()) + &elements(&page.board.coordinates()),
        sections = page.html,
    ))
}

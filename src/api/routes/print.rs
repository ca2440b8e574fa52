//! The route that draws.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::{Answer, Call};
use crate::api::request::{parsed, required};
use crate::message::msg;
use crate::{Error, Medium, Paper, Style, render};

/// A book is made in memory. The command line has no such limit.
const MOST_PUZZLES: usize = 10_000;

pub fn render(call: &mut Call) -> Result<Answer, Error> {
    let request = call.request;
    let style = Style {
        medium: required("format", &request.format)?,
        title: request.title.clone(),
        subtitle: request.subtitle.clone(),
        author: request.author.clone(),
        copyright: request.copyright.clone(),
        trim: parsed(&request.paper)?.unwrap_or(Paper::A4.into()),
        is_each: false,
        is_book: request.book,
        is_large_print: request.large_print,
        first_number: request.first_number.unwrap_or(1),
        per_page: request.per_page,
        has_hints: request.hints,
        has_solutions: request.solutions,
        answers_per_page: request.answers_per_page,
        has_answer_cages: request.answer_cages,
        language: call.language,
    };
    style.check()?;
    let (readings, has_more) = call.readings(MOST_PUZZLES)?;
    if has_more {
        return Err(msg!("api-too-many", most = MOST_PUZZLES).into());
    }
    let puzzles =
        readings.iter().map(|reading| call.build(reading)).collect::<Result<Vec<_>, _>>()?;
    let entries = render::entries(&puzzles, &style, &call.solver)?;
    call.warnings.extend(render::warnings(&entries, &style).map(Error::from));
    let media_type = match style.medium {
        Medium::Svg => "image/svg+xml",
        Medium::Png => "image/png",
        Medium::Pdf => "application/pdf",
    };
    let file = render::draw(&entries, &style)?;
    if request.base64 {
        let file = BASE64_STANDARD.encode(file);
        return Ok(Answer::json(None, &json!({ "file": file, "media_type": media_type })));
    }
    Ok(Answer::new(media_type, file))
}

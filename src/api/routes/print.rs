//! The route that draws.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::{Answer, Call};
use crate::api::request::{parsed, required};
use crate::message::msg;
use crate::{Error, Medium, Style, render};

/// A book is made in memory. The command line has no such limit.
const MOST_PUZZLES: usize = 10_000;

pub fn render(call: &mut Call) -> Result<Answer, Error> {
    let request = call.request;
    let style = Style {
        title: request.title.clone(),
        paper: parsed(&request.paper)?.unwrap_or_default(),
        per_page: request.per_page,
        has_solutions: request.solutions,
        language: call.language,
        ..Style::new(required("format", &request.format)?)
    };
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

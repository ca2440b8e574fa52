//! The route that reads a picture, with all that a person needs to check the reading.

use base64::Engine;
use serde_json::{Value, json};

use super::{Answer, Call};
use crate::formats::json::Written;
use crate::message::msg;
use crate::model::{Rules, Size};
use crate::vision::{self, Doubt, Marked, Point, Scan, Spot};
use crate::{Error, Language};

/// The change to the puzzle that gives `spot` this value.
fn choice(spot: Spot, value: u8, language: Language) -> Value {
    let label = spot.value_text(value).text(language);
    let number = (value > 0).then_some(value);
    match spot {
        Spot::Digit(_) => json!({ "label": label, "given": number }),
        Spot::Sum(_) => json!({ "label": label, "sum": number }),
        Spot::Join(..) => json!({ "label": label, "joined": value > 0 }),
        Spot::Rule(rule) => {
            let mut rules = Rules::default();
            rules.add(rule);
            json!({ "label": label, "rule": rules.names()[0], "holds": value > 0 })
        }
    }
}

fn doubt(Doubt { message, cells, clue }: &Doubt, language: Language) -> Value {
    let others = clue.iter().flat_map(|(spot, values)| values.iter().map(|&value| (*spot, value)));
    let choices: Vec<Value> = others.map(|(spot, value)| choice(spot, value, language)).collect();
    json!({ "text": message.text(language), "cells": cells, "choices": choices })
}

fn marked(call: &Call) -> Result<Option<Marked>, Error> {
    let Some(corners) = call.request.corners else { return Ok(None) };
    let side = call.request.size.unwrap_or(9);
    let size = Size::with_side(side)
        .filter(|size| Size::USUAL.contains(size))
        .ok_or_else(|| msg!("scan-bad-size", side))?;
    if !corners.as_flattened().iter().all(|share| (-1.0..=2.0).contains(share)) {
        return Err(msg!("scan-bad-corners").into());
    }
    Ok(Some(Marked { corners: corners.map(|[x, y]| Point::new(x, y)), size }))
}

pub fn scan(call: &mut Call) -> Result<Answer, Error> {
    let sent = call.request.file()?;
    let file = sent.as_ref().or(call.input.map(|input| &input.bytes));
    let scan = vision::scan(file.ok_or_else(|| msg!("api-needs-puzzle"))?, marked(call)?)?;
    let doubts: Vec<Value> = scan.doubts.iter().map(|it| doubt(it, call.language)).collect();
    let answer = json!({
        "puzzle": Written::from(&scan.puzzle),
        "doubts": doubts,
        "handwriting": scan.handwriting.to_string(),
        "corners": scan.corners.map(|corner| [corner.x, corner.y]),
        "straightened": base64::prelude::BASE64_STANDARD.encode(scan.straightened()),
        "margin": Scan::MARGIN,
    });
    Ok(Answer::json(None, &answer))
}

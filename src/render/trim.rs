//! The size of a PDF's pages.

use std::str::FromStr;

use super::style::one_of;
use crate::Error;
use crate::message::{msg, quote};

pub(super) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
/// In inches. The larger is the most that a PDF can have.
const SIDES: [u8; 2] = [2, 200];

/// A paper for handouts. It parses from `a4` or `letter`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Paper, Error> {
        one_of(name, &[("a4", Paper::A4), ("letter", Paper::Letter)])
    }
}

/// Any size of page. It parses from `a4`, `a5` or `letter`, from inches such as `6x9`, and from
/// millimetres such as `148x210mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    /// In points.
    pub(super) width: f32,
    pub(super) height: f32,
}

impl From<Paper> for Trim {
    fn from(paper: Paper) -> Trim {
        match paper {
            Paper::A4 => Trim { width: 595.28, height: 841.89 },
            Paper::Letter => Trim { width: 612.0, height: 792.0 },
        }
    }
}

fn measured(text: &str) -> Option<Trim> {
    let (sides, unit) = match text.strip_suffix("mm") {
        Some(sides) => (sides, MILLIMETRE),
        None => (text.strip_suffix("in").unwrap_or(text), INCH),
    };
    let (width, height) = sides.split_once(['x', '×'])?;
    let points = |side: &str| Some(side.trim().replace(',', ".").parse::<f32>().ok()? * unit);
    Some(Trim { width: points(width)?, height: points(height)? })
}

impl FromStr for Trim {
    type Err = Error;

    fn from_str(name: &str) -> Result<Trim, Error> {
        let trim = match name.to_ascii_lowercase().as_str() {
            "a5" => measured("148x210mm"),
            other => other.parse::<Paper>().ok().map(Trim::from).or_else(|| measured(other)),
        };
        let ([least, most], name) = (SIDES, quote(name));
        let fits = |side: f32| (f32::from(least)..=f32::from(most)).contains(&(side / INCH));
        match trim {
            Some(trim) if fits(trim.width) && fits(trim.height) => Ok(trim),
            Some(_) => Err(msg!("paper-out-of-range", name, least, most).into()),
            None => Err(msg!("paper-unknown", name).into()),
        }
    }
}

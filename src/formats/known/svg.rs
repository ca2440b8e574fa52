//! A picture that happens to be text. It is only named.

use crate::formats::common::line::Kind;
use crate::formats::common::offer::{Offer, Syntax};
use crate::message::msg;

pub const SYNTAX: Syntax = Syntax {
    knows: |text| (text.starts_with('<') && text.contains("<svg")).then_some(Kind::Start),
    read: |_| Offer::last(1, msg!("file-picture", name = "SVG").into()),
    ..Syntax::NONE
};

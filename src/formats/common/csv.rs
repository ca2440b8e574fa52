//! The fields of one line of CSV, by the `csv` crate's parser.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub const SEPARATORS: [u8; 3] = *b"\t;,";

thread_local! {
    /// By separator. To build one takes far longer than to read a line.
    static READERS: RefCell<BTreeMap<u8, Reader>> = RefCell::default();
}

/// The fields of `text`, without their quotes and padding. As slices, they know their columns.
pub fn fields(text: &str, separator: u8) -> Vec<&str> {
    READERS.with_borrow_mut(|readers| {
        let build = || ReaderBuilder::new().delimiter(separator).build();
        let reader = readers.entry(separator).or_insert_with(build);
        reader.reset();
        let (mut rest, mut fields, mut unquoted) = (text, Vec::new(), vec![0; text.len() + 1]);
        loop {
            let (result, length, _) = reader.read_field(rest.as_bytes(), &mut unquoted);
            let is_last = rest.is_empty() || result != ReadFieldResult::Field { record_end: false };
            let field = if is_last { rest } else { &rest[..length - 1] };
            fields.push(field.trim().trim_matches(['"', '\'']).trim());
            if is_last {
                return fields;
            }
            rest = &rest[length..];
        }
    })
}

//! Turns the command line's inputs into one stream of records.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::sync::Arc;

use super::options::{Context, Inputs};
use crate::formats::{Cutter, Notation, Piece, is_pasted};
use crate::message::{Message, msg, printable};

type Stream = Cutter<Box<dyn Read + Send>>;

pub struct Item {
    /// The file's name, ready to print. Standard input and pasted text have none.
    pub origin: Option<Arc<str>>,
    pub piece: Piece,
}

impl Item {
    /// Whether it has a place among the results.
    pub fn is_puzzle(&self) -> bool {
        !matches!(self.piece, Piece::Remark(_))
    }
}

pub struct Items<'a> {
    context: &'a Context,
    notation: Notation,
    waiting: std::vec::IntoIter<OsString>,
    current: Option<(Option<Arc<str>>, Stream)>,
}

impl<'a> Items<'a> {
    pub fn new(context: &'a Context, inputs: &Inputs) -> Items<'a> {
        let (arguments, notation) = (&inputs.inputs, inputs.cages.unwrap_or_default());
        let arguments = if arguments.is_empty() { vec!["-".into()] } else { arguments.to_vec() };
        Items { context, notation, waiting: arguments.into_iter(), current: None }
    }

    /// Whether the next item is unlikely to keep the caller waiting.
    pub fn is_ready(&self) -> bool {
        self.current.as_ref().is_some_and(|(_, stream)| stream.is_ready())
    }

    fn open(&mut self, argument: &OsStr) -> Result<(), Box<Item>> {
        let text = argument.to_string_lossy();
        let origin = Some(printable(&text[..text.floor_char_boundary(500)]).into());
        let (origin, input): (_, Box<dyn Read + Send>) = if argument == "-" {
            if io::stdin().is_terminal() {
                self.context.console.warn(&msg!("reading-terminal").text(self.context.language));
            }
            (None, Box::new(io::stdin()))
        } else {
            match File::open(argument) {
                Ok(file) => (origin, Box::new(file)),
                Err(_) if is_pasted(&text) => (None, Box::new(Cursor::new(text.into_owned()))),
                Err(error) => {
                    let piece = Piece::Fault(Message::from_io(&error).into());
                    return Err(Box::new(Item { origin, piece }));
                }
            }
        };
        self.current = Some((origin, Cutter::new(input, self.notation)));
        Ok(())
    }
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            if let Some((origin, stream)) = &mut self.current
                && let Some(piece) = stream.next()
            {
                return Some(Item { origin: origin.clone(), piece });
            }
            self.current = None;
            let argument = self.waiting.next()?;
            if let Err(failure) = self.open(&argument) {
                return Some(*failure);
            }
        }
    }
}

//! What a user is told about a list that was refused, or had text skipped.

mod hints;

pub use hints::OptionNames;

use anyhow::{Error, Result, anyhow};
use std::cell::RefCell;
use unicode_width::UnicodeWidthStr;
use upruns_text::{Input, Layout, Machine, Note, Origin, ReadError, Refusal};

/// One input, with all that it takes to word the reader's notes and errors about it.
#[derive(Clone, Copy)]
pub struct NamedInput<'a> {
    /// The input's name, safe to print.
    pub name: &'a str,
    /// Where the values stand in it.
    pub layout: Layout<'a>,
    /// How the user would choose another layout.
    pub options: OptionNames,
}

impl NamedInput<'_> {
    /// Hands `bytes` to `reader`, and returns its result with the notes on how they were read.
    pub fn read_bytes<T>(
        &self,
        mut bytes: &[u8],
        reader: impl FnOnce(Machine, Input<'_>) -> Result<T, ReadError>,
    ) -> Result<(T, Vec<String>)> {
        let notes = RefCell::new(Vec::new());
        let input = Input {
            origin: Origin::File(bytes.len() as u64),
            bytes: &mut bytes,
            layout: self.layout,
            on_note: &|note| notes.borrow_mut().push(self.note(&note)),
        };
        let result = reader(Machine::detect(), input).map_err(|error| self.error(error))?;
        Ok((result, notes.take()))
    }

    /// A note as one line: what the reader skipped, and what to do if that was a value.
    pub fn note(&self, note: &Note) -> String {
        let hint = hints::for_note(note);
        format!("{}: {note}; {hint}", self.name)
    }

    /// The error to show for an input that could not be read.
    pub fn error(&self, error: ReadError) -> Error {
        match error {
            ReadError::Io(error) => anyhow!(error).context(format!("cannot read {}", self.name)),
            ReadError::Refused(refusal) => anyhow!(self.refusal(&refusal)),
        }
    }

    /// The place and cause, then an excerpt with carets under the spot, then the hints.
    fn refusal(&self, refusal: &Refusal) -> String {
        let name = self.name;
        let cause = &refusal.cause;
        let mut lines = match &refusal.place {
            None => vec![format!("{name}: {cause}")],
            Some(at) => {
                let excerpt = format!("  | {}{}{}", at.before, at.text, at.after);
                let indent = " ".repeat(at.before.width());
                vec![
                    format!("{name}, line {}, column {}: {cause}", at.line, at.column),
                    excerpt.trim_end().into(),
                    format!("  | {indent}{}", "^".repeat(at.text.width().max(1))),
                ]
            }
        };
        for hint in hints::for_refusal(refusal, self.layout, self.options) {
            lines.push(format!("hint: {hint}"));
        }
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use upruns_text::read_list;

    const PASTED: NamedInput = NamedInput {
        name: "the list",
        layout: Layout::Counted,
        options: OptionNames::PAGE,
    };

    #[test]
    fn the_page_names_its_own_choices_and_no_flags() {
        let error = PASTED.read_bytes(b"[2, 1, 5]", read_list);
        let message = error.unwrap_err().to_string();
        assert!(message.contains("choose \"Only the values\""), "{message}");

        let error = PASTED.read_bytes(b"id,score\n1,50\n2,30", read_list);
        let message = error.unwrap_err().to_string();
        assert!(message.contains("choose \"A table's column\""), "{message}");
        assert!(!message.contains("--"), "{message}");
    }
}

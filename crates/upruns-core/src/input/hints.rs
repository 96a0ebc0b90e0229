//! What might mend an input that was refused, or say which of its readings is meant.

use upruns_text::{Cause, Layout, Note, Refusal};

/// What a user does to choose each layout, as a hint words it.
#[derive(Clone, Copy)]
pub struct OptionNames {
    no_count: &'static str,
    column: &'static str,
}

impl OptionNames {
    /// The command's flags.
    pub const FLAGS: OptionNames = OptionNames {
        no_count: "pass --no-count",
        column: "pass --column NAME or --column NUMBER",
    };
    /// The web page's choices.
    pub const PAGE: OptionNames = OptionNames {
        no_count: "choose \"Only the values\"",
        column: "choose \"A table's column\"",
    };
    /// For a program's input on the web page, which has no such choices.
    pub const PAGE_INPUT: OptionNames = OptionNames {
        no_count: "put the count on a line above the values",
        column: "go to \"Solve a list\"",
    };

    fn no_count_hint(self) -> String {
        format!(
            "if the first number is a value and not the count, {}",
            self.no_count
        )
    }

    fn column_hint(self) -> String {
        format!("to read one column of a table, {}", self.column)
    }
}

/// What to do if the reader skipped something that was meant as a value.
pub fn for_note(note: &Note) -> &'static str {
    match note {
        Note::Titles(_) => "if a value is meant, write it as an integer",
        Note::Header(_) => {
            "if a value is meant, write it as an integer, and if not, choose the column by name"
        }
    }
}

/// The hints for a refusal, the likeliest first.
pub fn for_refusal(refusal: &Refusal, layout: Layout<'_>, options: OptionNames) -> Vec<String> {
    let cause = &refusal.cause;
    let is_column = matches!(layout, Layout::Column(_));
    let mut hints: Vec<String> = Vec::new();
    hints.extend(for_cause(cause, is_column).map(String::from));
    match cause {
        Cause::Binary => {}
        Cause::ListOrTable => hints.insert(0, options.column_hint()),
        Cause::TitleOrValue(_) if !is_column => hints.push(options.column_hint()),
        Cause::TotalOrValue(_) => hints.push(format!(
            "if it is a value, copy the column's values to a list of their own, and {}",
            options.no_count
        )),
        // Without its count, a table might pass for a list, so that is never advised.
        _ if refusal.looks_like_table => hints.push(options.column_hint()),
        _ if doubts_count(cause) => hints.push(options.no_count_hint()),
        _ => {}
    }
    hints
}

/// Whether the input might be right if its first number were a value and not the count.
fn doubts_count(cause: &Cause) -> bool {
    match cause {
        Cause::Rejected(rejection) => rejection.doubts_count,
        Cause::ImpossibleCount(_)
        | Cause::CountOrValue(_)
        | Cause::TooFew { .. }
        | Cause::TooMany { .. }
        | Cause::TooManySoFar { .. } => true,
        _ => false,
    }
}

/// What to change in the input itself. `is_column` tells whether a table's column was being read.
fn for_cause(cause: &Cause, is_column: bool) -> Option<&'static str> {
    let hint = match cause {
        Cause::Rejected(rejection) => rejection.hint?,
        Cause::NotInteger(word) => for_word(word, is_column)?,
        Cause::Empty if !is_column => {
            "an input is a count and then that many integers, as in `4 5 3 1 4`"
        }
        Cause::Binary => {
            "save it as text in UTF-8: a workbook, an archive, UTF-32, and UTF-16 without a byte \
             order mark cannot be read"
        }
        Cause::OnlyTitles if !is_column => "the list must start a line of its own",
        Cause::StrayBracket | Cause::AfterBrackets => {
            "one pair of brackets may hold all the values"
        }
        Cause::Unclosed(_) => "the input may have been cut short",
        Cause::NoSuchColumn { .. } => "a table's cells are parted by commas, semicolons or tabs",
        Cause::DoubledName { .. } => "choose one by its number, from 1",
        Cause::NamesNotUtf8 { .. } => "save the file as UTF-8, or give the column's number, from 1",
        Cause::LongRow => "a quote may have been left open",

        Cause::PointOrThousands(_) => "write the number as digits alone",
        Cause::Rounded(_) => {
            "write the number as digits alone; in a spreadsheet, first format the column as a \
             number without decimals"
        }
        Cause::OneOrSeveral(_) if is_column => {
            "write one number as digits alone; if these are cells, put a header above them"
        }
        Cause::OneOrSeveral(_) => {
            "write one number as digits alone; if these are several, put brackets around the \
             list, and no quotes"
        }
        Cause::CountOrValue(_) => {
            "if it is the count, put it on a line of its own and brackets around the values"
        }
        Cause::TitleOrValue(_) => {
            "if it is a title, start its line with `#`; if not, put its value among the others, \
             or remove it"
        }
        Cause::HeaderOrValues => {
            "if it is the header, remove it or choose the column by name; if not, put a header \
             above it"
        }
        Cause::ListOrTable => "if all the numbers are one list, put brackets around them",
        Cause::GapOrValue => "fill in the value, or remove the cell",
        Cause::QuoteOrText => {
            "if the quote is only text, write its cell in quotes with that one doubled, as in \
             `\"\"\"\"`; if it opens a cell, close that on the same line"
        }
        Cause::UnevenRow { .. } => {
            "give every row a cell for each column, and put quotes around a cell that holds a \
             separator"
        }
        Cause::TotalOrValue(_) => "if it is no value, remove its row",
        _ => return None,
    };
    Some(hint)
}

/// What to do about a word or cell that is no integer.
fn for_word(word: &str, is_column: bool) -> Option<&'static str> {
    let is_part_of_number = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",.'-".contains(c);
    let is_number =
        word.parse::<f64>().is_ok() || (is_column && word.chars().all(is_part_of_number));
    if word.contains(|c: char| c.is_numeric() && !c.is_ascii()) {
        Some("write numbers with the digits 0 to 9")
    } else if is_number && word.contains(|c: char| c.is_ascii_digit()) {
        Some("write whole numbers, with no fraction and no marks between thousands")
    } else if !is_column && word.starts_with(|c: char| c == '#' || c.is_alphabetic()) {
        Some("text may stand only above the list, best on lines that start with `# `")
    } else {
        None
    }
}

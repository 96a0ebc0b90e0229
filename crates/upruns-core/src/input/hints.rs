//! What might mend an input that was refused, or read on a guess.

use upruns_text::{Cause, Clue, Layout, Note, Refusal};

const AS_LIST: &str = "if all the numbers are one list, put brackets around them";
const DIGITS_ALONE: &str = "write one number as digits alone, and several with `, ` between them";
const DOUBLE_QUOTES: &str = "if the quote is only text, remove it, or write the cell in quotes \
                             with each quote in it doubled";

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

/// The way to tell the reader otherwise than it guessed.
pub fn for_note(note: &Note, options: OptionNames) -> String {
    match note {
        Note::Titles(_) => "if a value is meant, write it as an integer".into(),
        Note::Header { .. } => {
            "if a value is meant, write it as an integer, and if not, choose the column by name"
                .into()
        }
        Note::NoHeader { .. } => "if it is one, remove it, or choose the column by name".into(),
        Note::CountLikeValue { .. } => format!("if it is a value, {}", options.no_count),
        Note::RowsAsList { .. } => options.column_hint(),
        Note::SplitNumber(_) => DIGITS_ALONE.into(),
        Note::Empty(_) => "if a value is missing, fill it in".into(),
        Note::UnevenRow(_) => "give every row as many cells as the others".into(),
        Note::QuoteJoinsLines(_) => DOUBLE_QUOTES.into(),
        Note::Total(_) => "if it is one, remove its row".into(),
    }
}

/// The hints for a refusal, the likeliest first.
pub fn for_refusal(refusal: &Refusal, layout: Layout<'_>, options: OptionNames) -> Vec<String> {
    let cause = &refusal.cause;
    let is_column = matches!(layout, Layout::Column(_));
    let mut hints: Vec<String> = Vec::new();
    hints.extend(for_cause(cause, is_column).map(String::from));

    match (cause, &refusal.clue) {
        (Cause::Binary, _) => {}
        (Cause::Table(Clue::NumberPerRow(_)), _) => {
            hints = vec![DIGITS_ALONE.into(), options.column_hint()];
        }
        (Cause::Table(_), _) => hints = vec![options.column_hint(), AS_LIST.into()],
        (_, None | Some(Clue::DigitGroups(_))) if !doubts_count(cause) => {}
        (_, None) => hints.push(options.no_count_hint()),
        (_, Some(clue @ Clue::DigitGroups(_))) => {
            hints.push(format!("{clue}; {}", options.no_count_hint()));
        }
        // Without its count, a table might pass for a list, so that is never advised.
        (_, Some(clue)) => hints.insert(0, format!("{clue}; {}", options.column_hint())),
    }
    hints
}

/// Whether the input might be right if its first number were a value and not the count.
fn doubts_count(cause: &Cause) -> bool {
    match cause {
        Cause::Rejected(rejection) => rejection.doubts_count,
        Cause::ImpossibleCount(_)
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
        Cause::Binary => "if this is a spreadsheet or an archive, save or unpack it as text",
        Cause::Encoding => "save the file as UTF-8",
        Cause::OnlyTitles if !is_column => "the list must start a line of its own",
        Cause::CountInTitle(_) => "write the count without a label, or start the title with `#`",
        Cause::Ambiguous(_) if is_column => "write numbers without marks between thousands",
        Cause::Ambiguous(_) => DIGITS_ALONE,
        Cause::StrayBracket | Cause::AfterBrackets => {
            "one pair of brackets may hold all the values"
        }
        Cause::Unclosed(_) => "the input may have been cut short",
        Cause::NoSuchColumn { .. } => "a table's cells are parted by commas, semicolons or tabs",
        Cause::DoubledName { .. } => "choose one by its number, from 1",
        Cause::NamesNotUtf8 { .. } => "save the file as UTF-8, or give the column's number, from 1",
        Cause::WideRow { .. } => {
            "give every column a name, and put quotes around a cell that holds a separator"
        }
        Cause::LongRow => "a quote may have been left open",
        Cause::UnclosedCell | Cause::QuoteJoinsRows => DOUBLE_QUOTES,
        Cause::SpaceBeforeQuote => "remove the space, so that the quote starts the cell",
        Cause::TotalRow => "remove it, so that only the values are left",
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
        Some("write whole numbers in full, with no fraction, exponent or marks between thousands")
    } else if !is_column && word.starts_with(|c: char| c == '#' || c.is_alphabetic()) {
        Some("text may stand only above the list, best on lines that start with `# `")
    } else {
        None
    }
}

//! What might mend an input that was refused, or read on a guess.

use upruns_text::{Cause, Clue, Note, Refusal};

const NO_COUNT: &str = "if the first number is a value and not the count, pass --no-count";
const COLUMN: &str = "to read one column of a table, pass --column NAME or --column NUMBER";
const AS_LIST: &str = "if all the numbers are one list, put brackets around them";
const DIGITS_ALONE: &str = "write one number as digits alone, and several with `, ` between them";

/// What to append to a note.
pub fn for_note(note: &Note) -> String {
    match note {
        Note::RowsAsList => format!("; {COLUMN}"),
        _ => String::new(),
    }
}

/// The likeliest first. `is_column` tells whether a table's column was being read.
pub fn for_refusal(refusal: &Refusal, is_column: bool) -> Vec<String> {
    let Refusal { cause, clue, .. } = refusal;
    let advice = for_cause(cause, is_column).iter();
    let mut hints: Vec<String> = advice.map(|&hint| hint.into()).collect();
    let doubts_count = match cause {
        Cause::Rejected(rejection) => {
            hints.extend(rejection.hint.map(Into::into));
            rejection.doubts_count
        }
        Cause::ImpossibleCount(_) | Cause::TooFew { .. } => true,
        Cause::TooMany { .. } | Cause::TooManySoFar { .. } => true,
        _ => false,
    };
    match clue {
        _ if *cause == Cause::Binary => {}
        Some(clue @ Clue::DigitGroups(_)) if doubts_count => {
            hints.push(format!("{clue}; {NO_COUNT}"));
        }
        None | Some(Clue::DigitGroups(_)) => hints.extend(doubts_count.then(|| NO_COUNT.into())),
        // Without its count, a table might pass for a list, so that is never advised.
        Some(clue) => hints.insert(0, format!("{clue}; {COLUMN}")),
    }
    hints
}

fn for_cause(cause: &Cause, is_column: bool) -> &'static [&'static str] {
    match cause {
        Cause::Empty if !is_column => {
            &["an input is a count and then that many integers, as in `4 5 3 1 4`"]
        }
        Cause::Binary => &["if this is a spreadsheet or an archive, save or unpack it as text"],
        Cause::Encoding => &["save the file as UTF-8"],
        Cause::OnlyTitles if !is_column => &["the list must start a line of its own"],
        Cause::CountInTitle(_) => &["write the count without a label, or start the title with `#`"],
        Cause::NotInteger(word) => for_word(word, is_column),
        Cause::Ambiguous(_) => &[DIGITS_ALONE],
        Cause::StrayBracket | Cause::AfterBrackets => {
            &["one pair of brackets may hold all the values"]
        }
        Cause::Unclosed(_) => &["the input may have been cut short"],
        Cause::Table(Clue::NumberPerRow(_)) => &[DIGITS_ALONE, COLUMN],
        Cause::Table(_) => &[COLUMN, AS_LIST],
        Cause::NoSuchColumn { .. } => &["a table's cells are parted by commas, semicolons or tabs"],
        Cause::DoubledName { .. } => &["choose one by its number, from 1"],
        Cause::WideRow { .. } => {
            &["give every column a name, and put quotes around a cell that holds a separator"]
        }
        Cause::LongRow => &["a quote may have been left open"],
        Cause::TotalRow => &["remove it, so that only the values are left"],
        _ => &[],
    }
}

fn for_word(word: &str, is_column: bool) -> &'static [&'static str] {
    let is_grouped = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",.'-".contains(c);
    let is_number = word.parse::<f64>().is_ok() || is_column && word.chars().all(is_grouped);
    if word.contains(|c: char| c.is_numeric() && !c.is_ascii()) {
        &["write numbers with the digits 0 to 9"]
    } else if is_number && word.contains(|c: char| c.is_ascii_digit()) {
        &["write whole numbers in full, with no fraction, exponent or marks between thousands"]
    } else if !is_column && word.starts_with(|c: char| c == '#' || c.is_alphabetic()) {
        &["text may stand only above the list, best on lines that start with `# `"]
    } else {
        &[]
    }
}

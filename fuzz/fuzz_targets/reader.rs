//! Compares the reader with the plain reference, with the text cut into reads of any size.
#![no_main]

#[path = "../../crates/upruns-text/tests/reader/compare.rs"]
mod compare;
#[path = "../../crates/upruns-text/tests/reader/reference.rs"]
mod reference;
#[path = "../../crates/upruns-text/tests/reader/spreadsheet.rs"]
mod spreadsheet;

use compare::{check, check_column, Route};
use upruns_kernels::isa::Isa;
use upruns_text::{Cause, Column};

/// Stands for many copies of the next character, so that short cases reach the reader's limits.
const REPEAT: char = '~';

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The choices come last, so that any file is a seed as it stands.
    let [text @ .., flags, reads, choice] = data else {
        return;
    };
    let flag = |bit: u8| (flags >> bit) & 1 == 1;
    let mut route = Route::direct();
    route.is_file = flag(0);
    if flag(1) {
        route.machine.isa = Isa::Portable;
    }
    // Reads grow with the text, so that a long case is not much slower than a short one.
    let long_read = 1 + usize::from(*reads) + text.len() / 8;
    route.reads = vec![1 + usize::from(reads % 8), long_read];
    let mut text = text.to_vec();
    // Texts that reach the limits are slow, so they get one case in 16.
    if flags >> 4 == 15 {
        text = with_repeats(&text, 4000 + usize::from(*choice));
        route.reads.push(500);
    }
    if flag(3) {
        check_table(&text, *choice, &route);
    } else {
        check_list(&text, flag(2), &route);
    }
});

/// Reads `text` as a list.
fn check_list(text: &[u8], counted: bool, route: &Route) {
    check(text, counted, route);

    // Chance seldom gets a count right.
    if let (true, Some((values, 0))) = (counted, reference::read(text, false)) {
        let count = format!("{}\n", values.len());
        check(&[count.as_bytes(), text].concat(), true, route);
    }
}

/// Reads `text` as a table, and then a well-formed table that has it in its other columns.
fn check_table(text: &[u8], choice: u8, route: &Route) {
    let choice = usize::from(choice);
    let by_name = Column::Name("value".into());
    let by_number = (choice % 4).try_into().map(Column::Number);
    // Any text may be refused, as long as both routes agree.
    let _ = check_column(text, by_number.as_ref().unwrap_or(&by_name), route);

    // No value is the sum of those above, which would make its row a total.
    let mut rows = Vec::new();
    for (cell, value) in text.chunks(1 + text.len() / 8).zip((1..10).rev()) {
        rows.push((cell, value, cell));
    }
    let separator = b",;\t"[choice % 3];
    let line_end = ["\n", "\r\n", "\r"][choice / 3 % 3];
    let table = spreadsheet::table(&rows, separator, line_end);
    let expected: Vec<i64> = rows.iter().map(|&(_, value, _)| value).collect();
    match check_column(&table, &by_name, route) {
        Ok((values, _)) => assert_eq!(values, expected),
        // A cell may hold just what a stray quote leaves: whole rows, and a quote without a partner.
        Err(refusal) => assert_eq!(refusal.cause, Cause::QuoteJoinsRows),
    }
}

/// `text` with its first two repeats written out to about `bytes` bytes each.
fn with_repeats(text: &[u8], bytes: usize) -> Vec<u8> {
    let text = String::from_utf8_lossy(text);
    let mut parts = text.splitn(3, REPEAT);
    let mut long = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some(c) = part.chars().next() {
            long += &c.to_string().repeat(bytes / c.len_utf8());
        }
        long += part;
    }
    long.into_bytes()
}

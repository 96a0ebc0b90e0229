//! Reads any text as a list and as a table, cut into reads of any size.
#![no_main]

#[path = "../../crates/upruns-text/tests/reader/route.rs"]
mod route;

use route::{read_both_ways, Route};
use upruns_kernels::isa::Isa;
use upruns_text::{decode, Cause, Column, Layout, Note};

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
        check_table(&text, usize::from(*choice), &route);
    } else {
        check_list(&text, flag(2), &route);
    }
});

/// Reads `text` as a list. If it is one, no number below its titles may be lost or changed.
fn check_list(text: &[u8], counted: bool, route: &Route) {
    let layout = if counted {
        Layout::Counted
    } else {
        Layout::Uncounted
    };
    let Ok((values, notes)) = read_both_ways(text, layout, route) else {
        return;
    };
    let title_lines = match notes.first() {
        Some(Note::Titles(titles)) => titles[titles.len() - 1].line as usize,
        _ => 0,
    };
    let mut numbers = numbers_below(&decode(text), title_lines);
    if counted {
        assert_eq!(numbers.remove(0), values.len() as f64);
    }
    assert_eq!(numbers, Vec::from_iter(values.iter().map(|&it| it as f64)));

    // Chance seldom gets a count right.
    if !counted && title_lines == 0 {
        let with_count = format!("{}\n{}", values.len(), decode(text));
        if let Ok((again, _)) = read_both_ways(with_count.as_bytes(), Layout::Counted, route) {
            assert_eq!(again, values);
        }
    }
}

/// Every number below the first `lines`, as the standard library reads it.
fn numbers_below(text: &str, lines: usize) -> Vec<f64> {
    let text = text.replace("\r\n", "\n").replace(['−', '－', '–'], "-");
    let line_ends = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let parts_words = |c: char| !c.is_ascii_alphanumeric() && !"+-.".contains(c);
    let below = text.split(line_ends).skip(lines);
    let words = below.flat_map(|line| line.split(parts_words));
    let words = words.filter(|word| !word.is_empty());
    words.map(|word| word.parse().expect(word)).collect()
}

/// Reads `text` as a table, and then a well-formed table that has it in its other columns.
fn check_table(text: &[u8], choice: usize, route: &Route) {
    let by_name = Column::Name("value".into());
    let by_number = (choice % 4).try_into().map(Column::Number);
    // Any text may be refused, as long as both routes agree.
    let column = by_number.as_ref().unwrap_or(&by_name);
    let _ = read_both_ways(text, Layout::Column(column), route);

    let terminators = [b'\n', b'\r'].map(csv::Terminator::Any);
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b",;\t"[choice % 3])
        .terminator(terminators.get(choice / 3 % 3).copied().unwrap_or_default())
        .from_writer(Vec::new());
    writer.write_record(["before", "value", "after"]).unwrap();
    // No value is the sum of those above, which could make its row a total.
    let mut values = Vec::new();
    for (cell, value) in text.chunks(1 + text.len() / 8).zip((1..10).rev()) {
        let word = value.to_string();
        writer.write_record([cell, word.as_bytes(), cell]).unwrap();
        values.push(value);
    }
    let table = writer.into_inner().unwrap();
    match read_both_ways(&table, Layout::Column(&by_name), route) {
        Ok((read, _)) => assert_eq!(read, values),
        // A cell may hold whole rows, or say `Total`.
        Err(refusal) => assert!(
            matches!(refusal.cause, Cause::QuoteOrText | Cause::TotalOrValue(_)),
            "{refusal:?}"
        ),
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

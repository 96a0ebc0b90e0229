//! Holds the reader against the plain reference, with the text cut into reads of any size.
#![no_main]

#[path = "../../crates/upruns-text/tests/reader/compare.rs"]
mod compare;
#[path = "../../crates/upruns-text/tests/reader/reference.rs"]
mod reference;

use compare::{check, Route};
use upruns_kernels::isa::Isa;

/// Stands for many copies of the next character, so that short cases reach the reader's limits.
const STRETCH: char = '~';

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [flags, first, second, third, text @ ..] = data else {
        return;
    };
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let mut route = Route::direct();
    route.is_file = flag(0);
    if flag(1) {
        route.machine.isa = Isa::Portable;
    }
    route.reads = vec![1 + usize::from(first % 8), 1 + usize::from(*second)];
    let mut text = text.to_vec();
    // Long texts are slow, so they get one case in 32, and larger reads.
    if flags >> 3 == 31 {
        text = stretched(&text, 4000 + usize::from(*third));
        route.reads.push(500 + usize::from(*first));
    }
    let counted = flag(2);
    check(&text, counted, &route);

    // Chance seldom gets a count right.
    if let (true, Some((values, 0))) = (counted, reference::read(&text, false)) {
        let count = format!("{}\n", values.len());
        check(&[count.as_bytes(), &text].concat(), true, &route);
    }
});

/// `text` with its first two stretches written out to about `bytes` bytes each.
fn stretched(text: &[u8], bytes: usize) -> Vec<u8> {
    let text = String::from_utf8_lossy(text);
    let mut parts = text.splitn(3, STRETCH);
    let mut long = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some(c) = part.chars().next() {
            long += &c.to_string().repeat(bytes / c.len_utf8());
        }
        long += part;
    }
    long.into_bytes()
}

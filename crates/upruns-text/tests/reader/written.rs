//! What a real program writes is read back exactly.

use crate::route::read_both_ways;
use crate::writers::{list, route, saved, spelled_values, Table};
use fastrand::Rng;
use upruns_text::{Cause, Column, Layout};

/// Seeds, each with a length. The first few give texts of many chunks.
fn cases() -> impl Iterator<Item = (u64, Rng, usize)> {
    (0..1000).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let len = rng.usize(if seed < 16 { 10_000..20_000 } else { 1..30 });
        (seed, rng, len)
    })
}

#[test]
fn a_list_is_read_back() {
    for (seed, ref mut rng, len) in cases() {
        let (values, words) = spelled_values(rng, len);
        let counted = rng.bool();
        let text = list(rng, &words, counted);
        let layout = if counted {
            Layout::Counted
        } else {
            Layout::Uncounted
        };
        let text = saved(rng, &text);
        let read = read_both_ways(&text, layout, &route(rng, text.len()));
        assert!(
            read == Ok((values, vec![])),
            "seed {seed}: {:?}",
            read.err()
        );
    }
}

#[test]
fn a_table_is_read_back() {
    for (seed, ref mut rng, len) in cases() {
        let (values, words) = spelled_values(rng, len);
        let table = Table::around(rng, &words);
        let text = saved(rng, &table.write());
        for column in ["score".into(), (table.column + 1).to_string()] {
            let column: Column = column.parse().unwrap();
            match read_both_ways(&text, Layout::Column(&column), &route(rng, text.len())) {
                Ok((read, _)) => assert!(read == values, "seed {seed}"),
                // Round values now and then add up to the last by chance.
                Err(refusal) => {
                    let sum = values[..len - 1]
                        .iter()
                        .fold(0, |sum, &it| it.wrapping_add(sum));
                    assert_eq!(refusal.cause, Cause::TotalOrValue(sum), "seed {seed}");
                }
            }
        }
    }
}

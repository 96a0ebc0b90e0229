//! The path for few distinct values, against the passes as the problem defines them.

use super::{ranks_in, stretches, FewValues, ALIKE, BLOCK, MOST_DISTINCT};
use crate::decimal::print::Separator;
use crate::decimal::print_sets::{SetPrinter, SetTexts};
use crate::isa::Isa;
use crate::runs::splitter::Splitter;
use fastrand::Rng;

/// What each pass keeps, until the camp is empty.
fn passes(list: &[i64]) -> Vec<Vec<i64>> {
    let mut camp = list.to_vec();
    let mut lines = Vec::new();
    while !camp.is_empty() {
        let mut kept: Vec<i64> = Vec::new();
        camp.retain(|&value| {
            let is_kept = kept.last().map_or(true, |&last| value > last);
            if is_kept {
                kept.push(value);
            }
            !is_kept
        });
        lines.push(kept);
    }
    lines
}

/// Gives the list in pieces to every kernel, and to a `Splitter` from where that stops. Returns how
/// many values were taken before then.
fn assert_splits(list: &[i64], piece: usize) -> usize {
    let expected = passes(list);
    let mut taken = 0;
    for isa in [Isa::Portable, Isa::detect()] {
        let mut few = FewValues::default();
        for values in list.chunks(piece) {
            if few.extend(isa, values) < values.len() {
                break;
            }
        }
        taken = few.value_count();
        if taken == list.len() {
            let values_in = |&set| Vec::from_iter(ranks_in(set).map(|rank| few.distinct()[rank]));
            assert!(few.runs().iter().map(values_in).eq(expected.clone()));
        }
        let mut splitter = Splitter::from_few(isa, &few, 0, |value| value);
        splitter.extend(isa, list[taken..].iter().copied());
        assert!(splitter.gather(None) == expected.concat(), "{isa:?}");
    }
    taken
}

/// Distinct values of every size, the extremes among them, in no order.
fn pool(random: &mut Rng, len: usize) -> Vec<i64> {
    let mut pool = vec![i64::MIN, i64::MAX, 0, -1];
    while pool.len() < 2 * MOST_DISTINCT {
        let value = random.i64(..) >> random.u8(..64);
        if !pool.contains(&value) {
            pool.push(value);
        }
    }
    random.shuffle(&mut pool);
    pool.truncate(len);
    pool
}

#[test]
fn every_short_list_of_four_values_has_the_runs_of_the_passes() {
    for len in 0..=6 {
        for code in 0..1_i64 << (2 * len) {
            let list = Vec::from_iter((0..len).map(|i| code >> (2 * i) & 3));
            assert_eq!(assert_splits(&list, 2), list.len());
        }
    }
}

#[test]
fn any_sixteen_values_are_taken_in_whatever_order_they_first_come() {
    let mut random = Rng::with_seed(1);
    for distinct in 1..=MOST_DISTINCT {
        for piece in [1, 7, BLOCK, 3 * BLOCK] {
            let pool = pool(&mut random, distinct);
            let len = BLOCK + 99;
            let known_at = |i: usize| distinct.min(1 + i * 2 * distinct / len);
            let list = Vec::from_iter((0..len).map(|i| pool[random.usize(..known_at(i))]));
            assert_eq!(assert_splits(&list, piece), len);
        }
    }
}

#[test]
fn a_gap_of_about_a_block_between_two_ranks_closes_at_the_right_value() {
    for gap in BLOCK - 2..=BLOCK + 1 {
        // The ones open `gap` runs, and the twos then catch up with them within one block.
        let mut list = vec![1; gap];
        list.resize(2 * BLOCK, 0);
        list.resize(3 * BLOCK - 1, 2);
        list.extend([1, 2, 2, 1, 0, 2, 2, 1]);
        assert_eq!(assert_splits(&list, BLOCK), list.len());
    }
}

#[test]
fn one_value_too_many_is_handed_on_wherever_it_comes() {
    let mut random = Rng::with_seed(2);
    let len = 2 * BLOCK + 50;
    for place in [0, BLOCK - 1, BLOCK, BLOCK + 1, len - 1] {
        for longest_repeat in [1, 4 * ALIKE] {
            let pool = pool(&mut random, MOST_DISTINCT + 1);
            let (extra, usual) = pool.split_first().unwrap();
            let mut list = [usual, usual].concat();
            while list.len() < len {
                let repeats = random.usize(1..=longest_repeat);
                list.resize(list.len() + repeats, usual[random.usize(..usual.len())]);
            }
            list.truncate(len);
            list[place] = *extra;
            assert_eq!(assert_splits(&list, len), place / BLOCK * BLOCK);
        }
    }
}

#[test]
fn sets_are_printed_as_their_values_are() {
    let mut random = Rng::with_seed(3);
    let mut printer = SetPrinter::default();
    for round in 0..200 {
        let count = 1 + round % MOST_DISTINCT;
        let values = match round % 3 {
            0 => Vec::from_iter(0..count as i64),
            1 => Vec::from_iter(i64::MIN..i64::MIN + count as i64),
            _ => pool(&mut random, count),
        };
        let all = u16::MAX >> (MOST_DISTINCT - count);
        let mut sets = vec![all];
        for _ in 0..random.usize(..6) {
            let repeats = [1, ALIKE - 1, ALIKE, 3 * ALIKE + 1][random.usize(..4)];
            sets.resize(sets.len() + repeats, random.u16(1..=all));
        }
        let [within, between, end] =
            [[" ", "\n", "\n"], [",", "],[", "]"], ["-->", "", ""]][random.usize(..3)];
        let text_of = |&set: &u16| {
            let members = (0..count).filter(|i| set >> i & 1 == 1);
            Vec::from_iter(members.map(|i| values[i].to_string())).join(within)
        };
        let expected = Vec::from_iter(sets.iter().map(text_of)).join(between) + end;

        let texts = SetTexts::new(&values, Separator::new(within));
        let [between, end] = [between, end].map(Separator::new);
        printer.print(&texts, stretches(&sets), between, end);
        assert_eq!(String::from_utf8_lossy(printer.text()), expected);
    }
}

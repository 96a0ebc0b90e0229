//! One mistake that was made twice or more: the same change at several places at once.

use crate::repair::change::{Change, Mends, Need};
use crate::syntax::Code;
use std::collections::{BTreeMap, BTreeSet};

/// The most places at which one change is made.
const MOST_PLACES: usize = 6;

/// A place is paired with at most this many of the next ones.
const MOST_PARTNERS: usize = 3;

/// Changes that make one of `changes` at every place where it applies, or at two that look alike
/// or mirror each other.
pub fn repeated(code: &Code, changes: &[Change]) -> Vec<Change> {
    let mut by_texts: BTreeMap<(&str, &str), Vec<&Change>> = BTreeMap::new();
    for change in changes.iter().filter(|it| it.need <= Need::Seldom) {
        if let [edit] = &change.edits[..] {
            let texts = (&code.source[edit.bytes.clone()], edit.text.as_str());
            by_texts.entry(texts).or_default().push(change);
        }
    }
    for places in by_texts.values_mut() {
        places.sort_by_key(|it| it.edits[0].bytes.start);
        places.dedup_by(|later, earlier| later.edits[0].bytes.start < earlier.edits[0].bytes.end);
    }

    let mut repeated = Vec::new();
    for (&(old, new), places) in &by_texts {
        if (2..=MOST_PLACES).contains(&places.len()) {
            repeated.push(together(places));
        }
        let (mirrored_old, mirrored_new) = (mirrored(old), mirrored(new));
        let mirrors = by_texts
            .get(&(&*mirrored_old, &*mirrored_new))
            .filter(|_| mirrored_old != old);
        for others in [Some(places), mirrors].into_iter().flatten() {
            for &first in places {
                let end = first.edits[0].bytes.end;
                let later = &others[others.partition_point(|it| it.edits[0].bytes.start < end)..];
                let partners = later
                    .iter()
                    .take(MOST_PARTNERS)
                    .filter(|it| look_alike(code, first, it));
                repeated.extend(partners.map(|second| together(&[first, second])));
            }
        }
    }
    repeated
}

/// The text with each `+` and `-` exchanged, as the code for the left is to that for the right.
fn mirrored(text: &str) -> String {
    let exchanged = text.chars().map(|character| match character {
        '+' => '-',
        '-' => '+',
        other => other,
    });
    exchanged.collect()
}

/// The changes as one.
fn together(changes: &[&Change]) -> Change {
    let first = changes[0];
    let need = changes.iter().map(|it| it.need).fold(first.need, Need::max);
    Change {
        edits: changes.iter().map(|it| it.edits[0].clone()).collect(),
        // Who takes a wrong size or type once, takes it everywhere. A slip of logic is repeated less.
        need: need.rarer_if(first.mends == Mends::Logic),
        ..*first
    }
}

/// Whether the statements of two changes have at least half their words and signs in common.
fn look_alike(code: &Code, first: &Change, second: &Change) -> bool {
    let [first, second] = [first, second].map(|change| {
        BTreeSet::from_iter(
            code.own_tokens(code.owner(change.focus))
                .map(|it| code.text(it)),
        )
    });
    2 * first.intersection(&second).count() >= first.union(&second).count()
}

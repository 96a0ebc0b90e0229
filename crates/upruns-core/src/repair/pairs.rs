//! Two usual changes at once, for faults that hide each other so that neither mend helps alone.
//!
//! The two ends of a binary search are the commonest case.

use super::change::{Change, Mends};
use super::ranking::{Penalty, STEP};
use crate::syntax::Code;

/// This many of the likeliest changes are paired with each other, wherever they are.
const PAIRED_ANYWHERE: usize = 60;

/// They are also paired with those among this many that lie within so many lines.
const PAIRED_NEARBY: usize = 240;
const NEARBY_LINES: usize = 4;

/// What a pair costs besides the penalties of its two changes. Most faults do not hide each other,
/// so the pairs come after all but the rare single changes.
const PENALTY: Penalty = 3 * STEP;

/// The pairs that are made of the likeliest among `ranked`, each with its penalty.
pub fn pairs(code: &Code, ranked: &[(Penalty, Change)]) -> Vec<(Penalty, Change)> {
    let singles = ranked
        .iter()
        .filter(|(_, it)| it.mends == Mends::Logic && it.edits.len() == 1);
    let singles = Vec::from_iter(singles.take(PAIRED_NEARBY));
    let mut pairs = Vec::new();
    for (rank, (penalty, first)) in singles.iter().enumerate().take(PAIRED_ANYWHERE) {
        for (other_rank, (other_penalty, second)) in singles.iter().enumerate().skip(rank + 1) {
            let is_near = code.line(first.focus).abs_diff(code.line(second.focus)) <= NEARBY_LINES;
            let mut edits = vec![first.edits[0].clone(), second.edits[0].clone()];
            edits.sort_by_key(|edit| edit.bytes.start);
            if edits[0].bytes.end < edits[1].bytes.start
                && (is_near || other_rank < PAIRED_ANYWHERE)
            {
                let distance = if is_near { 0 } else { STEP };
                let penalty = PENALTY + distance + *penalty.max(other_penalty);
                pairs.push((penalty, Change { edits, ..*first }));
            }
        }
    }
    pairs
}

//! A program that runs out of memory.

use super::finding::{Finding, Kind};
use super::stack::Stack;
use crate::judge::Verdict;
use crate::judge::tester::{Attempt, Tester};
use crate::render::words::counted;

/// So few values need no memory to speak of, whatever is done with them.
const SHORT_N: usize = 100;

/// The finding for a `failed` attempt at the memory limit, if the `stack` of its debug form tells
/// where the memory goes.
pub fn find(tester: &Tester, failed: &Attempt, stack: &Stack) -> Option<Finding> {
    if failed.verdict != Verdict::MemoryLimit {
        return None;
    }
    let stopped_on = stack.innermost()?;
    let fault = format!(
        "The program runs out of memory on a list of {}.",
        counted(failed.values.len(), "value")
    );
    let suspects = stack.endless_suspects(tester.description());
    let (place, advice) = match &suspects[..] {
        [only] if failed.values.len() <= SHORT_N => (
            only,
            "It was still in this loop when it was stopped. Check that the loop ends, and does \
             not add to a list for ever.",
        ),
        _ => (
            stopped_on,
            "It was on this line when it was stopped. Look near it for a table that is far too \
             large, or for a list that grows without end.",
        ),
    };
    let message = format!("{fault} {advice}");
    Some(Finding::at(Kind::TooLarge, Some(place.clone()), message))
}

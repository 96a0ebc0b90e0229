//! Says what is wrong with an output of `meow`.

use super::answer::{best_groups, best_queue, cats_by_arrival};
use crate::judge::format::spaced;
use crate::judge::problem::Diagnosis;
use crate::render::words::ordinal;
use std::ops::Range;

/// A grouping of up to this many cats fits on a line.
const SHOWN_CATS: usize = 16;

/// The plainest fault of a `queue` that is not the best for `times`.
pub fn diagnose(times: &[i64], queue: &[i64]) -> Diagnosis {
    if let Some(fault) = permutation_fault(times.len(), queue) {
        let message = format!("the queue must hold each of the cats' times once, but {fault}");
        return ("not-a-permutation", message);
    }
    if queue[0] != 1 {
        let message = "every queue starts with 1, since the group of the earliest cat stands first";
        return ("impossible-queue", message.into());
    }
    match impossible_stretch(times, queue) {
        Some(stretch) => ("impossible-queue", why_impossible(times, queue, stretch)),
        None => ("beaten-queue", why_beaten(times, queue)),
    }
}

/// What keeps `queue` from being a permutation of 1 to `n`, if anything does.
fn permutation_fault(n: usize, queue: &[i64]) -> Option<String> {
    let mut is_seen = vec![false; n];
    for &time in queue {
        if !(1..=n as i64).contains(&time) {
            return Some(format!("it holds {time}, which is not one of them"));
        }
        let index = time as usize - 1;
        if is_seen[index] {
            return Some(format!("{time} is printed again"));
        }
        is_seen[index] = true;
    }
    let missing = is_seen.iter().position(|&is_seen| !is_seen)?;
    Some(format!("{} is missing", missing + 1))
}

/// The places in `queue` of its first maximal rising stretch that no groups can form, if any. O(n).
///
/// A group ends wherever the queue falls. That group is a suffix of the stretch; it must start
/// below all later times, and its cats must be contiguous. Each time before it can stand alone.
fn impossible_stretch(times: &[i64], queue: &[i64]) -> Option<Range<usize>> {
    let cats = cats_by_arrival(times);
    let ends_in_a_group = |stretch: &[i64], earliest_later: i64| {
        let mut leftmost = usize::MAX;
        let mut rightmost = 0;
        for (size, &time) in (1..).zip(stretch.iter().rev()) {
            let cat = cats[time as usize - 1];
            leftmost = leftmost.min(cat);
            rightmost = rightmost.max(cat);
            if time < earliest_later && rightmost - leftmost + 1 == size {
                return true;
            }
        }
        false
    };

    let mut impossible = None;
    let mut earliest_later = i64::MAX;
    let mut end = queue.len();
    for stretch in queue.chunk_by(i64::lt).rev() {
        let start = end - stretch.len();
        if !ends_in_a_group(stretch, earliest_later) {
            impossible = Some(start..end);
        }
        earliest_later = earliest_later.min(stretch[0]);
        end = start;
    }
    impossible
}

/// The one rule of the statement that an impossible `stretch` of the queue breaks.
fn why_impossible(times: &[i64], queue: &[i64], stretch: Range<usize>) -> String {
    let later = queue[stretch.end..].iter().min();
    let waiting = *later.expect("the final stretch is always possible, so more follows this one");
    let first = queue[stretch.start];
    if first > waiting {
        // The queue starts with 1, so this is not its first stretch.
        let before = queue[stretch.start - 1];
        return format!(
            "no groups give this queue. After {before}, the earlier {first} must start a new \
             group. But {waiting} is earlier still, so its group would come before that one"
        );
    }
    let stretch = &queue[stretch];
    let last = stretch[stretch.len() - 1];
    let (partner, between) = split_group(times, stretch, waiting);
    format!(
        "no groups give this queue. It needs {partner} and {last} in one group without \
         {between}, but {between} stands between them in the input, and a group cannot skip a cat"
    )
}

/// Two times: one that must share a group with the last of `stretch`, and one from outside the
/// stretch whose cat lives between theirs. O(n log n).
///
/// That group starts before the time `waiting`, which stands later in the queue. So it holds the
/// stretch from its last earlier time on, and with any two cats all that live between them.
fn split_group(times: &[i64], stretch: &[i64], waiting: i64) -> (i64, i64) {
    let cats = cats_by_arrival(times);
    let cat_at = |place: usize| cats[stretch[place] as usize - 1];
    let mut start = stretch.partition_point(|&time| time < waiting) - 1;
    let mut place = stretch.len() - 1;
    let (mut left, mut right) = (cat_at(place), cat_at(place));
    while place > start {
        place -= 1;
        let cat = cat_at(place);
        let newly_spanned = (cat..left).chain(right + 1..=cat);
        for &time in newly_spanned.map(|cat| &times[cat]) {
            match stretch.binary_search(&time) {
                Ok(place) => start = start.min(place),
                Err(_) => return (stretch[place], time),
            }
        }
        (left, right) = (left.min(cat), right.max(cat));
    }
    unreachable!("the cats from `start` on would be a group, and the stretch possible")
}

/// The message for a queue that some grouping gives, but that is not the largest.
fn why_beaten(times: &[i64], queue: &[i64]) -> String {
    let best = best_queue(times);
    let mut pairs = best.iter().zip(queue);
    let (better, worse) = pairs.find(|(a, b)| a != b).expect("the queues differ");

    let mut groups = best_groups(times);
    let grouping = if times.len() <= SHOWN_CATS {
        groups.sort_by_key(|group| group.first);
        let mut text = "the groups ".to_owned();
        for group in groups {
            text += &format!("({})", spaced(&times[group.span()]));
        }
        text
    } else {
        let mut spans = groups.iter().map(|group| group.span());
        let span = spans.find(|span| times[span.clone()].contains(better));
        let (left, right) = span.expect("every cat has a group").into_inner();
        let (first, last) = (ordinal(left + 1), ordinal(right + 1));
        format!("other groups, one of them from the {first} cat to the {last},")
    };
    format!(
        "this queue is possible, but it is not the largest: {grouping} give a larger queue, with \
         {better} in place of {worse}"
    )
}

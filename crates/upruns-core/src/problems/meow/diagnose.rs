//! Says what is wrong with an output of `meow`.

use super::answer::{best_groups, best_queue, cats_by_arrival};
use crate::judge::format::spaced;
use crate::judge::problem::Diagnosis;

/// A grouping or a stretch of up to this many cats fits on a line.
const SHOWN_CATS: usize = 16;

/// The plainest fault of a `queue` that is not the best for `times`.
pub fn diagnose(times: &[i64], queue: &[i64]) -> Diagnosis {
    let n = times.len();
    if let Some(fault) = permutation_fault(n, queue) {
        let message = format!("the queue is not a permutation of 1 to {n}: {fault}");
        return ("not-a-permutation", message);
    }
    match impossible_stretch(times, queue) {
        Some(stretch) => ("impossible-queue", why_impossible(stretch, queue)),
        None => ("beaten-queue", why_beaten(times, queue)),
    }
}

/// What keeps `queue` from being a permutation of 1 to `n`, if anything does.
fn permutation_fault(n: usize, queue: &[i64]) -> Option<String> {
    let mut is_seen = vec![false; n];
    for &time in queue {
        if !(1..=n as i64).contains(&time) {
            return Some(format!("it holds {time}"));
        }
        let index = time as usize - 1;
        if is_seen[index] {
            return Some(format!("{time} comes twice"));
        }
        is_seen[index] = true;
    }
    let missing = is_seen.iter().position(|&is_seen| !is_seen)?;
    Some(format!("{} is missing", missing + 1))
}

/// The first maximal rising stretch of `queue` that no groups can form, if any. O(n).
///
/// A group ends wherever the queue falls. That group is a suffix of the stretch; it must start
/// below all later times, and its cats must be contiguous. Each time before it can stand alone.
fn impossible_stretch<'a>(times: &[i64], queue: &'a [i64]) -> Option<&'a [i64]> {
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
    for stretch in queue.chunk_by(i64::lt).rev() {
        if !ends_in_a_group(stretch, earliest_later) {
            impossible = Some(stretch);
        }
        earliest_later = earliest_later.min(stretch[0]);
    }
    impossible
}

/// The message for a `stretch` of the queue that no groups can form.
fn why_impossible(stretch: &[i64], queue: &[i64]) -> String {
    let last = stretch[stretch.len() - 1];
    let next = queue.iter().skip_while(|&&time| time != last).nth(1);
    let next = next.expect("the final stretch is always possible, so another follows this one");
    let stretch = if stretch.len() > SHOWN_CATS {
        format!("{} ... {last}", stretch[0])
    } else {
        spaced(stretch)
    };
    format!(
        "no grouping gives this queue: {next} follows {last}, so a group ends with {last}. Its \
         times would have to be the last few of `{stretch}`, stand side by side in the input, and \
         include one that is earlier than {next} and all that follow it"
    )
}

/// The message for a queue that some grouping gives, but that is not the largest.
fn why_beaten(times: &[i64], queue: &[i64]) -> String {
    let best = best_queue(times);
    let mut pairs = best.iter().zip(queue);
    let (better, worse) = pairs.find(|(a, b)| a != b).expect("the queues differ");

    let mut groups = best_groups(times);
    let grouping = if times.len() <= SHOWN_CATS {
        groups.sort_by_key(|group| group.first);
        let mut text = "the grouping ".to_owned();
        for group in groups {
            text += &format!("({})", spaced(&times[group.span()]));
        }
        text
    } else {
        let mut spans = groups.iter().map(|group| group.span());
        let span = spans.find(|span| times[span.clone()].contains(better));
        let (left, right) = span.expect("every cat has a group").into_inner();
        format!("one with a group of cats {} to {}", left + 1, right + 1)
    };
    format!(
        "a grouping gives this queue, but {grouping} beats it, with {better} in place of {worse}"
    )
}

//! Why a queue is not the largest.

use super::answer::best;
use crate::judge::format::spaced;
use crate::judge::problem::Diagnosis;

/// A grouping or a stretch of up to this many cats fits on a line.
const SHOWN_CATS: usize = 16;

/// The plainest fault of a `queue` that is not the best for `times`.
pub fn why(times: &[i64], queue: &[i64]) -> Diagnosis {
    if let Some(message) = not_a_permutation(times.len(), queue) {
        return ("not-a-permutation", message);
    }
    match impossible_stretch(times, queue) {
        Some(stretch) => ("impossible-queue", no_grouping(stretch, queue)),
        None => ("beaten-queue", better_grouping(times, queue)),
    }
}

fn not_a_permutation(n: usize, queue: &[i64]) -> Option<String> {
    let fault = |what: String| {
        Some(format!(
            "the queue is not a permutation of 1 to {n}: {what}"
        ))
    };
    let mut is_seen = vec![false; n];
    for &time in queue {
        if !(1..=n as i64).contains(&time) {
            return fault(format!("it holds {time}"));
        }
        if std::mem::replace(&mut is_seen[time as usize - 1], true) {
            return fault(format!("{time} comes twice"));
        }
    }
    let missing = is_seen.iter().position(|&is_seen| !is_seen)?;
    fault(format!("{} is missing", missing + 1))
}

/// The first maximal rising stretch of `queue` that no groups can form, if any. O(n).
///
/// A group ends wherever the queue falls. That group is a suffix of the stretch; it must start
/// below all later times, and its cats must be contiguous. Each time before it can stand alone.
fn impossible_stretch<'a>(times: &[i64], queue: &'a [i64]) -> Option<&'a [i64]> {
    let mut cat_of = vec![0; times.len() + 1];
    for (cat, &time) in times.iter().enumerate() {
        cat_of[time as usize] = cat;
    }
    let mut impossible = None;
    let mut earliest_later = i64::MAX;
    for stretch in queue.chunk_by(i64::lt).rev() {
        let (mut left, mut right) = (usize::MAX, 0);
        let ends_in_a_group = stretch.iter().rev().enumerate().any(|(others, &time)| {
            let cat = cat_of[time as usize];
            (left, right) = (left.min(cat), right.max(cat));
            time < earliest_later && right - left == others
        });
        if !ends_in_a_group {
            impossible = Some(stretch);
        }
        earliest_later = earliest_later.min(stretch[0]);
    }
    impossible
}

/// The last stretch is never at fault, since its last time can stand alone.
fn no_grouping(stretch: &[i64], queue: &[i64]) -> String {
    let last = stretch[stretch.len() - 1];
    let next = queue.iter().skip_while(|&&time| time != last).nth(1);
    let next = next.expect("another stretch follows");
    let stretch = match stretch {
        [first, ..] if stretch.len() > SHOWN_CATS => format!("{first} ... {last}"),
        _ => spaced(stretch),
    };
    format!(
        "no grouping gives this queue: {next} follows {last}, so a group ends with {last}. Its \
         times would have to be the last few of `{stretch}`, stand side by side in the input, and \
         include one that is earlier than {next} and all that follow it"
    )
}

fn better_grouping(times: &[i64], queue: &[i64]) -> String {
    let best = best(times);
    let mut pairs = best.queue.iter().map(|&time| i64::from(time)).zip(queue);
    let (better, worse) = pairs.find(|(a, b)| a != *b).expect("the queues differ");
    let mut groups = best.grouping.groups();
    let grouping = if times.len() <= SHOWN_CATS {
        let groups = groups.map(|cats| format!("({})", spaced(&times[cats])));
        format!("the grouping {}", groups.collect::<String>())
    } else {
        let cats = groups.find(|cats| times[cats.clone()].contains(&better));
        let cats = cats.expect("every cat has a group");
        format!(
            "one with a group of cats {} to {}",
            cats.start + 1,
            cats.end
        )
    };
    format!(
        "a grouping gives this queue, but {grouping} beats it, with {better} in place of {worse}"
    )
}

// The Largest Queue of Cat Groups, in O(N). From Luogu P11396.
//
// The earliest cat that is not yet in the queue must come next, so it starts a group. To make the
// following time as large as possible, the group grows towards the neighbour that arrives later.
// It goes on that way while the times rise: each such cat beats the start of a new group.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let n: usize = numbers.next().unwrap();

    // A cat in the queue has time 0, like the missing cat at either end of the row.
    let mut times = vec![0; n + 2];
    let mut cat_at = vec![0; n + 1];
    for (cat, time) in (1..=n).zip(numbers) {
        times[cat] = time;
        cat_at[time] = cat;
    }

    let mut queue = Vec::new();
    for &first in &cat_at[1..] {
        let rightwards = times[first + 1] > times[first - 1];
        let (mut cat, mut latest) = (first, 0);
        while times[cat] > latest {
            latest = times[cat];
            times[cat] = 0;
            queue.push(latest.to_string());
            cat = if rightwards { cat + 1 } else { cat - 1 };
        }
    }
    println!("{}", queue.join(" "));
}

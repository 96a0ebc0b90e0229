//! The tuned inversion and walk against the plain greedy.

use super::invert::{invert, FOLLOWER};
use super::starts::GroupStarts;
use super::walk::{Walk, MARGIN};
use crate::isa::Isa;
use fastrand::Rng;

/// The plain greedy: each group's times, in the queue's order.
fn groups(times: &[u32]) -> Vec<Vec<u32>> {
    let mut unused = [&[0], times, &[0]].concat();
    let mut cats: Vec<usize> = (1..=times.len()).collect();
    cats.sort_by_key(|&cat| unused[cat]);
    let mut groups = Vec::new();
    for mut cat in cats {
        let (mut group, rightwards) = (Vec::new(), unused[cat + 1] > unused[cat - 1]);
        while unused[cat] > group.last().copied().unwrap_or(0) {
            group.push(std::mem::take(&mut unused[cat]));
            cat = if rightwards { cat + 1 } else { cat - 1 };
        }
        groups.push(group);
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// A permutation made of slopes up to this long, in both directions.
fn slopes(random: &mut Rng, n: usize, longest: usize) -> Vec<u32> {
    let mut times: Vec<u32> = (1..=n as u32).collect();
    random.shuffle(&mut times);
    let mut start = 0;
    while start < n {
        let slope = &mut times[start..n.min(start + random.usize(1..=longest))];
        slope.sort_unstable();
        if random.bool() {
            slope.reverse();
        }
        start += slope.len();
    }
    times
}

#[test]
fn the_walk_gives_the_best_queue_in_pieces_of_any_size() {
    let mut random = Rng::with_seed(1);
    for n in (0..300).chain([1023, 1024, 1025, 5000]) {
        for longest in [1, 6, 50, 400] {
            let times = slopes(&mut random, n, longest);
            let mut places = vec![0; n];
            assert_eq!(invert(Isa::detect(), &times, 0, &mut places), n);
            let mut walk = Walk::new([&[0; MARGIN], &times[..], &[0; MARGIN]].concat(), &places);
            let (mut queue, mut starts) = (Vec::<u32>::new(), GroupStarts::new(n));
            while !walk.is_done() {
                let mut piece = vec![0; MARGIN + random.usize(1..=2 * longest)];
                let len = walk.fill(&mut piece, |cat| starts.insert(cat));
                queue.extend(&piece[..len]);
            }
            let expected = groups(&times);
            assert_eq!(queue, expected.concat(), "{times:?}");
            let mut cut = Vec::new();
            for group in starts.bounds(n).windows(2) {
                assert!(
                    starts.contains(group[0])
                        && !(group[0] + 1..group[1]).any(|cat| starts.contains(cat))
                );
                cut.push(times[group[0]..group[1]].to_vec());
            }
            cut.iter_mut().for_each(|group| group.sort_unstable());
            cut.sort_unstable();
            assert_eq!(cut, expected, "{times:?}");
        }
    }
}

#[test]
fn many_cats_are_marked_and_none_of_them_starts_a_group() {
    let times = slopes(&mut Rng::with_seed(2), 5000, 1);
    for isa in [Isa::Portable, Isa::detect()] {
        let mut places = vec![0; 5000];
        invert(isa, &times, 0, &mut places);
        let is_marked = |time: u32| places[time as usize - 1] == FOLLOWER;
        assert!((1..=5000).filter(|&time| is_marked(time)).count() > 2000);
        assert!(!groups(&times).iter().any(|group| is_marked(group[0])));
    }
}

#[test]
fn inversion_stops_at_a_bad_time_in_any_place() {
    for place in 1..600 {
        for bad in [0, 1, 601, u32::MAX] {
            let mut times: Vec<u32> = (1..=600).collect();
            times[place] = bad;
            assert_eq!(invert(Isa::detect(), &times, 0, &mut [0; 600]), place);
        }
    }
}

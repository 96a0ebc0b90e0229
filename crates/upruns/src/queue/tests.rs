//! The tuned inversion and walk against the plain greedy.

use super::greedy::choices;
use super::invert::{invert, FOLLOWER};
use super::walk::{Walk, MARGIN};
use super::{best, Permutation};
use crate::machine::isa::Isa;
use fastrand::Rng;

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
            assert_eq!(invert(Isa::detect(), &times, MARGIN, &mut places), n);
            let mut walk = Walk::new([&[0; MARGIN], &times[..], &[0; MARGIN]].concat(), places);
            let mut queue: Vec<u32> = Vec::new();
            while !walk.is_done() {
                let mut piece = vec![0; MARGIN + random.usize(1..=2 * longest)];
                let len = walk.fill(&mut piece);
                queue.extend(&piece[..len]);
            }
            assert_eq!(
                queue,
                best(&Permutation::new(times.clone()).unwrap()).queue,
                "{times:?}"
            );
        }
    }
}

#[test]
fn many_cats_are_marked_and_none_of_them_starts_a_group() {
    let times = Permutation::new(slopes(&mut Rng::with_seed(2), 5000, 1)).unwrap();
    for isa in [Isa::Portable, Isa::detect()] {
        let mut places = vec![0; 5000];
        invert(isa, times.values(), 1, &mut places);
        let is_marked = |cat: usize| places[times.values()[cat] as usize - 1] & FOLLOWER != 0;
        assert!((0..5000).filter(|&cat| is_marked(cat)).count() > 2000);
        assert!(!choices(&times).any(|group| is_marked(group.first)));
    }
}

#[test]
fn inversion_stops_at_a_bad_time_in_any_place() {
    for place in 1..600 {
        for bad in [0, 1, 601, u32::MAX] {
            let mut times: Vec<u32> = (1..=600).collect();
            times[place] = bad;
            assert_eq!(invert(Isa::detect(), &times, 1, &mut [0; 600]), place);
        }
    }
}

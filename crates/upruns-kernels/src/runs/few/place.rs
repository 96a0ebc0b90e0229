//! Chooses the runs for a block of ranks, with no search and no branch.
//!
//! For each rank, we keep the run that it would go to next. Once a value is on a run, that run
//! refuses it and all smaller values, so their next runs rise to at least the one after. That is
//! one maximum over 16 numbers, which a vector does at once.

use super::{RankSet, BLOCK, MOST_DISTINCT};
use crate::isa::Isa;

/// For each rank, the first run that accepts it. It never increases from one rank to the next.
pub type NextRuns = [usize; MOST_DISTINCT];
/// `NextRuns` in 16 bits, so that all fit two small vectors. See `shorten`.
type ShortRuns = [i16; MOST_DISTINCT];

const _: () = assert!((MOST_DISTINCT + 1) * BLOCK <= i16::MAX as usize);

/// What placing each rank adds to its run, to get a lower bound for every rank's next run: 1 for
/// itself and the smaller ranks, and for the larger ones so little that they stay as they are.
static STEPS: [ShortRuns; MOST_DISTINCT] = {
    let mut steps = [[i16::MIN; MOST_DISTINCT]; MOST_DISTINCT];
    let mut placed = 0;
    while placed < MOST_DISTINCT {
        let mut rank = 0;
        while rank <= placed {
            steps[placed][rank] = 1;
            rank += 1;
        }
        placed += 1;
    }
    steps
};

/// Adds each of up to `BLOCK` ranks to its run. `runs` must have an empty run to spare for each.
#[inline(always)]
pub fn place(isa: Isa, ranks: &[u8], next_runs: &mut NextRuns, runs: &mut [RankSet]) {
    let mut short = shorten(next_runs);
    let offsets: NextRuns = std::array::from_fn(|rank| next_runs[rank] - short[rank] as usize);
    let mut chosen = [0; BLOCK];
    match isa {
        Isa::Portable => choose(&mut short, ranks, &mut chosen),
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(avx2) => choose_in_registers(avx2, &mut short, ranks, &mut chosen),
    }
    for (&rank, &short_run) in ranks.iter().zip(&chosen) {
        let rank = usize::from(rank) % MOST_DISTINCT;
        runs[offsets[rank] + short_run as usize] |= 1 << rank;
    }
    *next_runs = std::array::from_fn(|rank| offsets[rank] + short[rank] as usize);
}

/// The next runs with every gap between neighbours cut down to `BLOCK`.
///
/// One rank moves another only when their next runs are equal, and no block can close so wide a
/// gap before its end. So each short run rises just as the true one does.
#[inline(always)]
fn shorten(next_runs: &NextRuns) -> ShortRuns {
    let mut short = [0; MOST_DISTINCT];
    for rank in (0..MOST_DISTINCT - 1).rev() {
        let gap = next_runs[rank] - next_runs[rank + 1];
        short[rank] = short[rank + 1] + gap.min(BLOCK) as i16;
    }
    short
}

/// Writes the run of each rank to `chosen`, and moves `next_runs` on.
#[inline(always)]
fn choose(next_runs: &mut ShortRuns, ranks: &[u8], chosen: &mut [i16]) {
    for (run, &rank) in chosen.iter_mut().zip(ranks) {
        let rank = usize::from(rank) % MOST_DISTINCT;
        *run = next_runs[rank];
        for (next_run, step) in next_runs.iter_mut().zip(&STEPS[rank]) {
            *next_run = (*run + step).max(*next_run);
        }
    }
}

/// `choose`, with shuffles to pick a rank's run. Reading it from memory would have to wait for the
/// store before, which takes several times as long as all the rest.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn choose_in_registers(
    _: crate::isa::Avx2,
    next_runs: &mut ShortRuns,
    ranks: &[u8],
    chosen: &mut [i16],
) {
    use std::arch::x86_64::*;
    use std::mem::transmute;
    type Halves = [__m128i; 2];

    /// For each rank, a shuffle of each half. One fills its result with the rank's entry, and the
    /// other with zeros.
    static PICKS: [ShortRuns; MOST_DISTINCT] = {
        const HALF: usize = MOST_DISTINCT / 2;
        let mut picks = [[-1; MOST_DISTINCT]; MOST_DISTINCT];
        let mut rank = 0;
        while rank < MOST_DISTINCT {
            let first_byte = (rank % HALF * 2) as u8;
            let mut lane = 0;
            while lane < HALF {
                picks[rank][rank / HALF * HALF + lane] =
                    i16::from_le_bytes([first_byte, first_byte + 1]);
                lane += 1;
            }
            rank += 1;
        }
        picks
    };

    // SAFETY: the first argument proves that the processor has AVX2, and only plain integers are
    // transmuted.
    unsafe {
        let [mut low, mut high] = transmute::<ShortRuns, Halves>(*next_runs);
        for (chosen, &rank) in chosen.iter_mut().zip(ranks) {
            let rank = usize::from(rank) % MOST_DISTINCT;
            let picks = transmute::<ShortRuns, Halves>(PICKS[rank]);
            let steps = transmute::<ShortRuns, Halves>(STEPS[rank]);
            let run = _mm_or_si128(
                _mm_shuffle_epi8(low, picks[0]),
                _mm_shuffle_epi8(high, picks[1]),
            );
            low = _mm_max_epi16(low, _mm_add_epi16(run, steps[0]));
            high = _mm_max_epi16(high, _mm_add_epi16(run, steps[1]));
            *chosen = _mm_cvtsi128_si32(run) as i16;
        }
        *next_runs = transmute::<Halves, ShortRuns>([low, high]);
    }
}

//! A shortcut for lists with many runs: a key mostly lands near the last one like it.
//!
//! A table holds the latest run for each range of keys, and `guessing` looks only around that. If
//! a guess is too far off, its batch is searched for in full. While most are, as with drifting or
//! skewed keys, the table rests.
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]

use super::dealer::Dealer;
use crate::isa::Isa;

/// Ranges of keys. With fewer, too many span more runs than are looked at; more crowd the cache.
pub const SLOTS: usize = 1 << 13;
/// In a narrower window, the full search is as fast.
const WIDE: usize = 1024;
/// A shorter list does not repay filling the table.
pub const LONG: usize = 32 * SLOTS;
/// By how many batches the misses may lead the hits. It takes about as many to fill the table.
const CREDIT: usize = SLOTS / 4;
/// For how many batches the table rests, so that trials which fail add about a fiftieth.
const REST: usize = 16 * CREDIT;

#[derive(Default)]
pub struct Guesses {
    /// The latest run of each range. Any value is safe here.
    pub runs: Vec<u32>,
    /// A key's slot is `(key >> shift) % SLOTS`.
    pub shift: u32,
    /// A hit adds one and a miss takes one. The trial ends at 0.
    credit: usize,
    /// Batches from then until the next trial.
    rest: usize,
    /// How many keys have come.
    dealt: usize,
}

impl Guesses {
    /// Does what `Dealer::deal` does.
    pub fn deal(&mut self, dealer: &mut Dealer<i32>, isa: Isa, keys: &[i32], runs: &mut Vec<u32>) {
        self.dealt += keys.len();
        match isa {
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(avx2) if self.dealt > LONG && dealer.tails.len() >= WIDE => avx2.enable(
                #[inline(always)]
                || dealer.deal_with(super::guessing::Guessing(avx2, self), keys, runs),
            ),
            _ => dealer.deal(isa, keys, runs),
        }
    }

    /// Whether to guess for the next batch, which lands among these tails.
    #[inline(always)]
    pub fn are_worth_trying(&mut self, window: &[i32]) -> bool {
        if window.len() < WIDE {
            return false;
        }
        if self.credit == 0 && self.rest == 0 {
            let spread = window[0].abs_diff(window[window.len() - 1]);
            self.shift = u32::BITS - (spread / SLOTS as u32).leading_zeros();
            self.runs.resize(SLOTS, 0);
            (self.credit, self.rest) = (CREDIT, REST);
        } else if self.credit == 0 {
            self.rest -= 1;
        }
        self.credit > 0
    }

    /// Notes whether all of a batch's guesses were near enough.
    #[inline(always)]
    pub fn score(&mut self, is_hit: bool) {
        self.credit = CREDIT.min(if is_hit {
            self.credit + 1
        } else {
            self.credit - 1
        });
    }
}

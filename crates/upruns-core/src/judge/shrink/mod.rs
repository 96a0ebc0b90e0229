//! Making a failing input as short and plain as it can be, while it stays valid.

#[cfg(test)]
mod tests;

use super::suite::{Case, Origin};
use super::{orderings, problem::Problem};

/// The orderings of up to this many values are few, and so are tried before anything else.
const FEW: usize = 3;

/// A failure of up to this many values has so few shorter orderings that trying them may pay.
const SEARCHABLE: usize = 9;

/// Nobody reads the values of a longer list, so they are left as they are.
const READABLE: usize = 100;

/// Says whether the program fails on an input, or nothing once the work for shrinking is spent.
pub type Fails<'a> = &'a mut dyn FnMut(&[i64]) -> Option<bool>;

pub struct Shrunk {
    pub values: Vec<i64>,
    /// The original case, or a shorter one of its shape that fails too.
    pub case: Case,
    /// The program passes every ordering of fewer values; of different values, if these differ.
    pub shorter_orderings_pass: bool,
}

pub fn shrink(problem: &'static dyn Problem, case: Case, fails: Fails) -> Shrunk {
    let may_tie = orderings::has_ties(&case.values);
    let best = Shrunk {
        values: case.values.clone(),
        case,
        shorter_orderings_pass: false,
    };
    let mut search = Search {
        problem,
        fails,
        may_tie,
        best,
    };
    search.run();
    search.best.shorter_orderings_pass |= search.len() == 1;
    search.best
}

/// Each step gives up, with `None`, when the work is spent.
struct Search<'a> {
    problem: &'static dyn Problem,
    fails: Fails<'a>,
    /// Not if the first failure had no ties: they could swap its bug for another.
    may_tie: bool,
    best: Shrunk,
}

impl Search<'_> {
    fn run(&mut self) -> Option<()> {
        self.try_orderings(FEW)?;
        self.generate_fewer()?;
        self.remove_stretches()?;
        self.lower_values()?;
        if self.len() <= SEARCHABLE {
            self.try_orderings(SEARCHABLE)?;
            self.best.shorter_orderings_pass = true;
            self.lower_values()?;
        }
        Some(())
    }

    fn len(&self) -> usize {
        self.best.values.len()
    }

    /// Makes `candidate` the best so far, if the program fails on it.
    fn adopt(&mut self, candidate: Vec<i64>) -> Option<bool> {
        let is_allowed = self.may_tie || !orderings::has_ties(&candidate);
        let fails = is_allowed && (self.fails)(&candidate)?;
        if fails {
            self.best.values = candidate;
        }
        Some(fails)
    }

    /// Tries the shorter orderings, up to `longest`, shortest first. Large values may be what
    /// fails, so each ordering is also tried with the largest values of the failure.
    fn try_orderings(&mut self, longest: usize) -> Option<()> {
        let own = orderings::distinct(&self.best.values);
        for len in 1..=longest.min(self.len() - 1) {
            for ranks in orderings::all(self.may_tie, len) {
                let unused = own.len().checked_sub(*ranks.iter().max()? as usize);
                let raised = unused.filter(|_| self.problem.facts().values.can_tie());
                let raised = raised.map(|unused| {
                    let raise = |&rank: &i64| own[unused + rank as usize - 1];
                    ranks.iter().map(raise).collect()
                });
                for candidate in [Some(ranks), raised].into_iter().flatten() {
                    if self.adopt(candidate)? {
                        return Some(());
                    }
                }
            }
        }
        Some(())
    }

    /// Finds a length at which the case's shape starts to fail: an array's bound, most often.
    fn generate_fewer(&mut self) -> Option<()> {
        let Origin::Shape(shape, seed) = self.best.case.origin else {
            return Some(());
        };
        threshold(0, self.len() as i64, |n| {
            let case = Case::generated(shape, n as usize, seed);
            let fails = self.adopt(case.values.clone())?;
            if fails {
                self.best.case = case;
            }
            Some(fails)
        })
    }

    /// Removes halves, then quarters, and so on, until no single value can go.
    fn remove_stretches(&mut self) -> Option<()> {
        let mut width = self.len();
        loop {
            let before = self.len();
            width = width.min(before).div_ceil(2);
            let mut start = 0;
            while start < self.len() && width < self.len() {
                let mut rest = self.best.values.clone();
                rest.drain(start..self.len().min(start + width));
                if !self.problem.facts().values.can_tie() {
                    rest = orderings::ranks(&rest);
                }
                if !self.adopt(rest)? {
                    start += width;
                }
            }
            if width == 1 && self.len() == before {
                return Some(());
            }
        }
    }

    /// Lowers each value as far as it goes without changing the order.
    fn lower_values(&mut self) -> Option<()> {
        let ranks = orderings::ranks(&self.best.values);
        if self.len() > READABLE || ranks == self.best.values || self.adopt(ranks.clone())? {
            return Some(());
        }
        let mut below = 0;
        for (rank, mut lowest) in (1..).zip(orderings::distinct(&self.best.values)) {
            threshold(below, lowest, |lower| {
                let values = self.best.values.iter().zip(&ranks);
                let lowered = values.map(|(&value, &its)| if its == rank { lower } else { value });
                let fails = self.adopt(lowered.collect())?;
                lowest = if fails { lower } else { lowest };
                Some(fails)
            })?;
            below = lowest;
        }
        Some(())
    }
}

/// Closes in on a number that fails while the one below it passes. It climbs by doubling before it
/// bisects, since small numbers are both the cheapest to try and the best to find.
fn threshold(
    floor: i64,
    mut failing: i64,
    mut fails: impl FnMut(i64) -> Option<bool>,
) -> Option<()> {
    let mut passing = floor;
    while passing + 1 < failing {
        let doubled = passing + (passing - floor).max(1);
        let next = doubled.min(passing.midpoint(failing));
        *(if fails(next)? {
            &mut failing
        } else {
            &mut passing
        }) = next;
    }
    Some(())
}

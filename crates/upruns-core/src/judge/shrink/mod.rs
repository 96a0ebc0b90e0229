//! Making a failing input as short and plain as it can be, while it stays valid.

#[cfg(test)]
mod tests;

use super::suite::{Case, Origin};
use super::{orderings, problem::Problem};

/// Orderings of up to this many values are tried before anything else, since there are so few.
const FIRST_ORDERINGS_N: usize = 3;

/// Once a failure is down to this many values, all shorter orderings are tried, while the budget
/// lasts. For a longer one there are too many to hope for a find.
const ALL_ORDERINGS_N: usize = 9;

/// The values are lowered only in a list of up to this length. Nobody reads a longer one.
const LONGEST_LOWERED_N: usize = 100;

/// A function that says whether the program fails on an input, or `None` once the budget is spent.
pub type Fails<'a> = &'a mut dyn FnMut(&[i64]) -> Option<bool>;

/// The plainest failing input that was found.
pub struct Shrunk {
    pub values: Vec<i64>,
    /// The original case, or a shorter one of its shape that fails too.
    pub case: Case,
    /// Whether the program passes every ordering of fewer values. If the first failure had no equal
    /// values, only orderings without them were tried.
    pub shorter_orderings_pass: bool,
}

/// Looks for a shorter and plainer input than `case` on which the program `fails`.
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

/// The state of shrinking. Each step gives up, with `None`, when the budget is spent.
struct Search<'a> {
    problem: &'static dyn Problem,
    fails: Fails<'a>,
    /// Whether candidates may hold equal values. If the first failure had none they may not, since
    /// they could then fail through another bug.
    may_tie: bool,
    best: Shrunk,
}

impl Search<'_> {
    fn run(&mut self) -> Option<()> {
        self.try_orderings(FIRST_ORDERINGS_N)?;
        self.generate_fewer()?;
        self.remove_stretches()?;
        self.lower_values()?;
        if self.len() <= ALL_ORDERINGS_N {
            self.try_orderings(ALL_ORDERINGS_N)?;
            self.best.shorter_orderings_pass = true;
            self.lower_values()?;
        }
        Some(())
    }

    fn len(&self) -> usize {
        self.best.values.len()
    }

    /// Whether the program fails on `candidate`, which then becomes the best so far.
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
        let can_tie = self.problem.facts().values.can_tie();
        let own_values = orderings::distinct(&self.best.values);
        for len in 1..=longest.min(self.len() - 1) {
            for ranks in orderings::all(self.may_tie, len) {
                let raised = with_largest_values(&ranks, &own_values);
                if self.adopt(ranks)? {
                    return Some(());
                }
                if can_tie
                    && let Some(raised) = raised
                    && self.adopt(raised)?
                {
                    return Some(());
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
        search_for_threshold(0, self.len() as i64, |n| {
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
        if self.len() > LONGEST_LOWERED_N
            || ranks == self.best.values
            || self.adopt(ranks.clone())?
        {
            return Some(());
        }
        let mut below = 0;
        for (rank, mut lowest) in (1..).zip(orderings::distinct(&self.best.values)) {
            search_for_threshold(below, lowest, |lower| {
                let values = self.best.values.iter().zip(&ranks);
                let lowered =
                    values.map(|(&value, &own_rank)| if own_rank == rank { lower } else { value });
                let fails = self.adopt(lowered.collect())?;
                if fails {
                    lowest = lower;
                }
                Some(fails)
            })?;
            below = lowest;
        }
        Some(())
    }
}

/// The list that compares as `ranks` do and is made of the largest of the sorted `values`, if there
/// are enough of them.
fn with_largest_values(ranks: &[i64], values: &[i64]) -> Option<Vec<i64>> {
    let needed = *ranks.iter().max()? as usize;
    let largest = &values[values.len().checked_sub(needed)?..];
    Some(
        ranks
            .iter()
            .map(|&rank| largest[rank as usize - 1])
            .collect(),
    )
}

/// Searches between `floor`, which passes, and `failing` for a number that fails while the one
/// below it passes. The caller keeps the result, from its calls to `fails`.
///
/// It climbs by doubling before it bisects, since small numbers are both the cheapest to try and
/// the best to find.
fn search_for_threshold(
    floor: i64,
    mut failing: i64,
    mut fails: impl FnMut(i64) -> Option<bool>,
) -> Option<()> {
    let mut passing = floor;
    while passing + 1 < failing {
        let doubled = passing + (passing - floor).max(1);
        let next = doubled.min(passing.midpoint(failing));
        if fails(next)? {
            failing = next;
        } else {
            passing = next;
        }
    }
    Some(())
}

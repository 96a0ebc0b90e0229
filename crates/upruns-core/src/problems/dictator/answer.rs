//! The answer by the library's plain algorithm.

use upruns::runs::{self, Ties};

/// What each pass keeps.
pub fn passes(values: &[i64], ties: Ties) -> Vec<Vec<i64>> {
    let runs = runs::split(values.iter().copied(), ties);
    runs.iter().map(<[i64]>::to_vec).collect()
}

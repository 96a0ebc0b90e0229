//! The fewest increasing runs that a list splits into.
//!
//! One [`pass`] keeps a list's first value and each later one that rises above the last kept.
//! Repeating it on what is left gives the runs, and no split into increasing subsequences has
//! fewer. That takes quadratic time, so everything here uses patience sorting instead: each value
//! joins the first run that it can extend, found by binary search.
//!
//! | you have | you want | call |
//! |---|---|---|
//! | any items | the runs | [`split`], [`split_by`], [`split_by_key`] |
//! | a slice of integers | the runs, faster | [`split_integers`] |
//! | a slice | each item's run, or the number of runs | [`run_indices`], [`run_count`] |
//! | a stream | each value's run, at once | [`Online`] |
//! | a slice | proof that no fewer runs will do | [`certificate`] |
//! | a slice | a longest increasing subsequence | [`longest_increasing`] |
//!
//! A comparator must be a total order. If it is not, the result is unspecified and may be a panic.

mod assign;
mod flat;
mod indices;
mod integer;
mod into_iter;
mod online;
mod pass;
mod search;
mod split;
mod subsequence;
mod ties;

pub use self::flat::{Iter, Runs};
pub use self::indices::{run_count, run_count_by, run_count_by_key};
pub use self::indices::{run_indices, run_indices_by, run_indices_by_key};
pub use self::integer::{split_integers, Integer};
pub use self::into_iter::IntoIter;
pub use self::online::Online;
pub use self::pass::{pass, pass_by, pass_by_key, Pass};
pub use self::split::{split, split_by, split_by_key};
pub use self::subsequence::{certificate, certificate_by, certificate_by_key};
pub use self::subsequence::{longest_increasing, longest_increasing_by, longest_increasing_by_key};
pub use self::ties::Ties;

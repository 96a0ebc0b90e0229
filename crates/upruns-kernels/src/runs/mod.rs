//! Patience sorting, at several times the plain form's speed.
//!
//! `tails` chooses each key's run. It searches through `index` with a `kernel`, which is `portable`
//! or `avx2` (and its `collisions`), unless the keys are `sorted`. For integers, `placer` looks the
//! runs up in a `table` of `buckets` instead, while that pays; `key` picks the kernel for each type.
//!
//! `gather` then puts the values in order of their runs. `splitter` does both for a list that
//! arrives in pieces, and keeps its runs `packed` meanwhile. It gathers on two cores through `join`,
//! and in `bands` if the runs are very many.
//!
//! Two kinds of list have ways of their own: `few` takes those with at most 16 distinct values, and
//! `follow` those that are sorted but for outliers.

pub(crate) mod avx2;
mod bands;
pub mod buckets;
mod collisions;
pub mod few;
mod follow;
pub mod gather;
mod index;
pub mod join;
pub mod kernel;
pub mod key;
mod packed;
pub mod placer;
pub mod portable;
mod sorted;
pub mod splitter;
mod table;
pub mod tails;

#[cfg(test)]
mod table_tests;
#[cfg(test)]
mod tests;

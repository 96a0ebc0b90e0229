//! Integers from and to decimal text.
//!
//! Reading takes two steps, so that no number waits for the length of the one before: `scan`
//! finds where every number ends, then `parse` or `parse_long` converts them all.

mod avx2;
mod kernel;
pub mod parse;
pub mod parse_long;
mod portable;
pub mod print;
pub mod print_sets;
pub mod scan;

#[cfg(test)]
mod tests;

//! All that is known of each problem.

pub mod dictator;
pub mod meow;
#[cfg(test)]
mod testing;

//! Named families of valid inputs.
//!
//! A shape, a length and a seed give the same list for good. Add shapes; never change one.

use super::random::Random;

/// A family of inputs, with a member of every length from 1.
#[derive(Debug)]
pub struct Shape {
    pub name: &'static str,
    pub description: &'static str,
    pub make: fn(usize, &mut Random) -> Vec<i64>,
}

/// A shape whose lists only just keep to a scoring group's promise on the values, or only just
/// break it. They catch a program with a branch for that group, if it takes the branch wrongly.
pub struct Borderline {
    pub shape: Shape,
    /// How many forms it has. It goes through them as the length grows by one.
    pub forms: usize,
}

impl Shape {
    /// The description up to its colon. What follows that is about the answer, and can spoil it.
    pub fn appearance(&self) -> &'static str {
        match self.description.split_once(':') {
            Some((appearance, _)) => appearance,
            None => self.description,
        }
    }

    /// Its member of length `n` for this seed.
    pub fn values(&self, n: usize, seed: u64) -> Vec<i64> {
        (self.make)(n, &mut Random::new(seed))
    }
}

/// The values, last first.
pub fn reversed(mut values: Vec<i64>) -> Vec<i64> {
    values.reverse();
    values
}

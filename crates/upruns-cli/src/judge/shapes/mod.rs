//! Named families of valid inputs.
//!
//! A shape, a length and a seed give the same list for good. Add shapes; never change one.

mod dictator;
mod meow;
#[cfg(test)]
mod tests;

use super::Problem;
use super::random::Random;

/// A family of inputs, with a member of every length from 1.
#[derive(Debug)]
pub struct Shape {
    pub name: &'static str,
    pub description: &'static str,
    make: fn(usize, &mut Random) -> Vec<i64>,
}

impl Shape {
    pub fn values(&self, n: usize, seed: u64) -> Vec<i64> {
        (self.make)(n, &mut Random::new(seed))
    }
}

/// A problem's shapes, the plainest first: a test run reports the first that fails.
pub fn all(problem: Problem) -> &'static [Shape] {
    match problem {
        Problem::Dictator => dictator::SHAPES,
        Problem::Meow => meow::SHAPES,
    }
}

pub fn named(problem: Problem, name: &str) -> Option<&'static Shape> {
    all(problem).iter().find(|shape| shape.name == name)
}

fn reversed(mut values: Vec<i64>) -> Vec<i64> {
    values.reverse();
    values
}

//! The largest queue of cat groups.

mod answer;
mod arrivals;
mod diagnose;
mod explain;
mod facts;
mod hints;
mod mistakes;
mod package_cases;
mod shapes;
mod solve;
#[cfg(test)]
mod solve_tests;
#[cfg(test)]
mod tests;

use crate::judge::facts::Facts;
use crate::judge::mistake::Mistake;
use crate::judge::problem::{Diagnosis, Number, Problem, WriteAnswer};
use crate::judge::shape::{Borderline, Shape};
use crate::render::Trace;
use solve::Cats;
use upruns::runs::Ties;
use upruns_kernels::submission;
use upruns_text::{Input, Machine, ReadError};

/// The problem `meow`.
pub struct Meow;

impl Problem for Meow {
    fn facts(&self) -> &'static Facts {
        &facts::FACTS
    }

    fn shapes(&self) -> &'static [Shape] {
        shapes::SHAPES
    }

    fn borderline(&self) -> &'static Borderline {
        &shapes::BORDERLINE
    }

    fn package_cases(&self) -> &'static [&'static [(&'static str, usize)]] {
        package_cases::BY_GROUP
    }

    fn mistakes(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn read(&self, machine: Machine, input: Input) -> Result<Vec<i64>, ReadError> {
        let cats = Cats::read(machine, input)?;
        Ok(cats.times().iter().map(|&time| time.into()).collect())
    }

    fn answer(&self, values: &[i64]) -> Vec<Vec<i64>> {
        vec![answer::best_queue(values)]
    }

    fn solve(
        &self,
        machine: Machine,
        input: Input,
        _: Ties,
        as_json: bool,
    ) -> Result<WriteAnswer, ReadError> {
        let cats = Cats::read(machine, input)?;
        Ok(Box::new(move |out| {
            if as_json {
                cats.write_json(machine, out)
            } else {
                cats.write_text(machine, out)
            }
        }))
    }

    fn diagnose(&self, values: &[i64], output: &[Number], _: usize) -> Diagnosis {
        let queue: Vec<i64> = output.iter().map(|number| number.value).collect();
        diagnose::diagnose(values, &queue)
    }

    fn trace(&self, values: Vec<i64>, _: Ties) -> Box<dyn Trace> {
        Box::new(explain::Greedy::new(values))
    }

    fn tuned_submission(&self) -> String {
        submission::meow(&self.facts().credit())
    }
}

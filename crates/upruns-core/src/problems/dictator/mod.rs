//! Safe Dictator Sort: split a list into increasing runs, pass by pass.

mod answer;
mod diagnose;
mod explain;
mod facts;
mod hints;
mod list;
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
use upruns::runs::Ties;
use upruns_kernels::submission;
use upruns_text::{Input, Machine, ReadError};

/// The problem `dictator`.
pub struct Dictator;

impl Problem for Dictator {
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
        upruns_text::read_list(machine, input)
    }

    fn answer(&self, values: &[i64]) -> Vec<Vec<i64>> {
        answer::passes(values, Ties::Apart)
    }

    fn solve(
        &self,
        machine: Machine,
        input: Input,
        ties: Ties,
        as_json: bool,
    ) -> Result<WriteAnswer, ReadError> {
        let runs = solve::Split::read(machine, input, ties)?;
        Ok(Box::new(move |out| {
            if as_json {
                runs.write_json(machine, out)
            } else {
                runs.write_text(machine, out)
            }
        }))
    }

    fn diagnose(&self, values: &[i64], output: &[Number], line: usize) -> Diagnosis {
        diagnose::diagnose(&self.answer(values), output, line)
    }

    fn trace(&self, values: Vec<i64>, ties: Ties) -> Box<dyn Trace> {
        Box::new(explain::Sweep::new(values, ties))
    }

    fn tuned_submission(&self) -> String {
        submission::dictator(&self.facts().credit())
    }
}

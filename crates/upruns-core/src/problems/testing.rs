//! What the tests of both problems share.

use crate::judge::check::check;
use crate::judge::{Problem, format};
use std::fmt::Display;
use upruns::runs::Ties;
use upruns_kernels::decimal::print::PIECE;
use upruns_kernels::isa::Isa;
use upruns_text::{Cores, Input, Layout, Machine, Origin};

/// Enough values for several pieces in each pipeline.
pub const MANY: usize = 12 * PIECE + 1;

pub fn machines() -> impl Iterator<Item = Machine> {
    let with_cores = |isa| {
        [Cores::One, Cores::Two].map(|cores| Machine {
            isa,
            cores: Some(cores),
        })
    };
    [Isa::Portable, Isa::detect()]
        .into_iter()
        .flat_map(with_cores)
}

pub fn line(values: &[impl Display]) -> String {
    values
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
        + "\n"
}

pub fn with_input<T>(values: &[impl Display], read: impl FnOnce(Input<'_>) -> T) -> T {
    let text = format!("{}\n{}", values.len(), line(values));
    let origin = Origin::File(text.len() as u64);
    read(Input {
        bytes: &mut text.as_bytes(),
        origin,
        layout: Layout::Counted,
        on_note: &|_| panic!(),
    })
}

/// Fails unless the tuned solver prints `answer` for `values`, on every kind of machine.
pub fn assert_solve_prints(problem: &dyn Problem, values: &[i64], ties: Ties, answer: &[Vec<i64>]) {
    let expected = format::answer(answer);
    for machine in machines() {
        let write = with_input(values, |input| problem.solve(machine, input, ties, false)).unwrap();
        let mut printed = Vec::new();
        write(&mut printed).unwrap();
        assert!(
            printed == expected.as_bytes(),
            "{machine:?}, {ties:?}, {} values from {:?}",
            values.len(),
            &values[..values.len().min(20)]
        );
    }
}

/// Seeded inputs of every shape, with lengths of every order of magnitude up to 2^14.
pub fn inputs_of_every_shape(problem: &dyn Problem) -> Vec<Vec<i64>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut inputs = Vec::new();
    for shape in problem.shapes() {
        for bits in 0..14 {
            let len = random.usize(1 << bits..2 << bits);
            inputs.push(shape.values(len, random.u64(..)));
        }
    }
    inputs
}

/// What `check` says of an output: "accepted", or else what is wrong with it.
pub fn verdict(problem: &'static dyn Problem, values: &[i64], output: impl AsRef<[u8]>) -> String {
    match check(problem, values, output.as_ref()) {
        Ok(()) => "accepted".into(),
        Err(wrong) => wrong.message,
    }
}

/// Every way to cut `values`, which must not be empty, into contiguous pieces.
pub fn cuts(values: &[i64]) -> impl Iterator<Item = Vec<Vec<i64>>> {
    // Each bit of `chosen` says whether to cut at one gap between values.
    (0..1 << (values.len() - 1)).map(move |chosen: usize| {
        let mut pieces = vec![vec![values[0]]];
        for (gap, &value) in values[1..].iter().enumerate() {
            if chosen >> gap & 1 == 1 {
                pieces.push(Vec::new());
            }
            pieces.last_mut().unwrap().push(value);
        }
        pieces
    })
}

//! What the tests of both solvers share.

use std::fmt::Display;
use upruns_kernels::isa::Isa;
use upruns_text::{Cores, Input, Layout, Machine, Origin};

/// Enough values for several pieces in each pipeline.
pub const MANY: usize = 100_000;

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

//! `solve dictator`: from text to text, by the tuned kernels.

use super::list::{List, Width};
use std::io::{self, Write};
use upruns::runs::Ties;
use upruns_kernels::decimal::print::Separator;
use upruns_kernels::runs::kernel::ends_run;
use upruns_kernels::runs::key::Key;
use upruns_kernels::runs::splitter::{Job, Join, Splitter};
use upruns_text::writer::write_slice;
use upruns_text::{Cores, Input, Machine, ReadError, read};

/// A list's runs.
pub struct Split {
    pub values: Gathered,
    keep_equal: bool,
}

/// The values, run after run, in the narrowest type that holds them.
pub enum Gathered {
    Signed(Vec<i32>),
    Unsigned(Vec<u32>),
    Wide(Vec<i64>),
}

/// How the runs are written, if there are any.
struct Layout {
    open: &'static str,
    in_run: Separator,
    between_runs: Separator,
    close: Separator,
}

const LINES: Layout = Layout {
    open: "",
    in_run: Separator::SPACE,
    between_runs: Separator::NEWLINE,
    close: Separator::NEWLINE,
};

const ARRAYS: Layout = Layout {
    open: "[",
    in_run: Separator::new(","),
    between_runs: Separator::new("],["),
    close: Separator::new("]"),
};

impl Split {
    /// Reads a list, and splits it.
    pub fn read(machine: Machine, input: Input<'_>, ties: Ties) -> Result<Split, ReadError> {
        let keep_equal = ties == Ties::Together;
        let mut list = List::new(machine.isa, keep_equal);
        read(machine, input, &mut list)?;
        let values = match list.width {
            Width::Signed(list) => Gathered::Signed(gather(machine, list)),
            Width::Unsigned(list) => Gathered::Unsigned(gather(machine, list)),
            Width::Wide(list) => Gathered::Wide(gather(machine, list)),
        };
        Ok(Split { values, keep_equal })
    }

    /// Writes one run a line.
    pub fn write_text(&self, machine: Machine, out: &mut (dyn Write + Send)) -> io::Result<()> {
        self.write(machine, &LINES, out)
    }

    /// Writes an object with an array of the runs.
    pub fn write_json(&self, machine: Machine, out: &mut (dyn Write + Send)) -> io::Result<()> {
        out.write_all(br#"{"runs":["#)?;
        self.write(machine, &ARRAYS, out)?;
        out.write_all(b"]}\n")
    }

    fn write(
        &self,
        machine: Machine,
        layout: &Layout,
        out: &mut (dyn Write + Send),
    ) -> io::Result<()> {
        match &self.values {
            Gathered::Signed(values) => layout.write(machine, values, self.keep_equal, out),
            Gathered::Unsigned(values) => layout.write(machine, values, self.keep_equal, out),
            Gathered::Wide(values) => layout.write(machine, values, self.keep_equal, out),
        }
    }
}

fn gather<K: Key + Send + Sync>(machine: Machine, list: Splitter<K>) -> Vec<K> {
    let cores = machine.cores_for(list.values().len());
    let join: Join<'_> = &|first: Job<'_>, second: Job<'_>| cores.join(first, second);
    list.gather((cores == Cores::Two).then_some(join))
}

impl Layout {
    /// A run's first value was refused by the run before. So runs end just where a value may not
    /// follow the one before it, and their bounds need no memory.
    fn write<T: Copy + Ord + Into<i64> + Sync>(
        &self,
        machine: Machine,
        values: &[T],
        keep_equal: bool,
        out: &mut (dyn Write + Send),
    ) -> io::Result<()> {
        if !values.is_empty() {
            out.write_all(self.open.as_bytes())?;
        }
        let Layout {
            in_run,
            between_runs,
            close,
            ..
        } = *self;
        let between = move |_, value, next| match ends_run(value, next, keep_equal) {
            true => between_runs,
            false => in_run,
        };
        write_slice(machine, values, between, close, out)
    }
}

//! `solve dictator`: from text to text, by the tuned kernels.

use super::list::{List, Storage};
use std::io::{self, Write};
use upruns::runs::Ties;
use upruns_kernels::decimal::print::Separator;
use upruns_kernels::runs::few::FewValues;
use upruns_kernels::runs::join::Job;
use upruns_kernels::runs::kernel::ends_run;
use upruns_kernels::runs::key::Key;
use upruns_kernels::runs::splitter::Splitter;
use upruns_text::writer::{write_sets, write_slice};
use upruns_text::{Cores, Input, Machine, ReadError, read};

/// A list's runs.
pub struct Split {
    pub values: Gathered,
    keep_equal: bool,
}

/// The runs as sets, or else their values run after run, in the narrowest type that holds them.
pub enum Gathered {
    Few(Box<FewValues>),
    Signed(Vec<i32>),
    Unsigned(Vec<u32>),
    Wide(Vec<i64>),
}

/// The text around and between the values. An empty list gets none of it.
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
        let mut list = List::new(machine.isa, keep_equal, 0);
        read(machine, input, &mut list)?;
        let values = match list.storage {
            Storage::Few(list) => Gathered::Few(list),
            Storage::Signed(list) => Gathered::Signed(gather(machine, list)),
            Storage::Unsigned(list) => Gathered::Unsigned(gather(machine, list)),
            Storage::Wide(list) => Gathered::Wide(gather(machine, list)),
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
            Gathered::Few(list) => layout.write_sets(machine, list, out),
            Gathered::Signed(values) => layout.write(machine, values, self.keep_equal, out),
            Gathered::Unsigned(values) => layout.write(machine, values, self.keep_equal, out),
            Gathered::Wide(values) => layout.write(machine, values, self.keep_equal, out),
        }
    }
}

/// The list's values, run after run, on two cores if that pays.
fn gather<K: Key + Send + Sync>(machine: Machine, list: Splitter<K>) -> Vec<K> {
    match machine.cores_for(list.values().len()) {
        Cores::One => list.gather(None),
        Cores::Two => {
            let join = |first: Job<'_>, second: Job<'_>| Cores::Two.join(first, second);
            list.gather(Some(&join))
        }
    }
}

impl Layout {
    /// Writes values that stand run after run.
    ///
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
        // The closure gets copies of these, so that its loop can become vector code.
        let in_run = self.in_run;
        let between_runs = self.between_runs;
        let between = move |_, value, next| {
            if ends_run(value, next, keep_equal) {
                between_runs
            } else {
                in_run
            }
        };
        write_slice(machine, values, between, self.close, out)
    }

    fn write_sets(
        &self,
        machine: Machine,
        list: &FewValues,
        out: &mut (dyn Write + Send),
    ) -> io::Result<()> {
        if list.value_count() > 0 {
            out.write_all(self.open.as_bytes())?;
        }
        write_sets(
            machine,
            list,
            self.in_run,
            self.between_runs,
            self.close,
            out,
        )
    }
}

//! Takes a list's values as they are read, in the narrowest type that holds them.

use std::mem::replace;
use upruns_kernels::isa::Isa;
use upruns_kernels::runs::splitter::Splitter;
use upruns_text::{Rejection, Sink, Values};

/// It only ever widens, so a list is converted at most twice.
pub enum Width {
    Signed(Splitter<i32>),
    Unsigned(Splitter<u32>),
    Wide(Splitter<i64>),
}

/// The list so far, with each value's run.
pub struct List {
    isa: Isa,
    keep_equal: bool,
    pub width: Width,
}

impl List {
    pub fn new(isa: Isa, keep_equal: bool) -> List {
        let width = Width::Signed(Splitter::new(keep_equal, 0));
        List {
            isa,
            keep_equal,
            width,
        }
    }

    fn extend(&mut self, values: impl Iterator<Item = i64> + Clone) {
        let fit_signed = || values.clone().all(|value| i32::try_from(value).is_ok());
        let fit_unsigned = || values.clone().all(|value| u32::try_from(value).is_ok());
        match &mut self.width {
            Width::Signed(list) if fit_signed() => list.extend(self.isa, values.map(|v| v as i32)),
            Width::Unsigned(list) if fit_unsigned() => {
                list.extend(self.isa, values.map(|v| v as u32))
            }
            Width::Wide(list) => list.extend(self.isa, values),
            _ => {
                self.widen(fit_unsigned());
                self.extend(values);
            }
        }
    }

    fn widen(&mut self, may_be_unsigned: bool) {
        let empty = Width::Signed(Splitter::new(self.keep_equal, 0));
        self.width = match replace(&mut self.width, empty) {
            Width::Signed(list) if may_be_unsigned && list.values().iter().all(|&v| v >= 0) => {
                Width::Unsigned(list.map(|value| value as u32))
            }
            Width::Signed(list) => Width::Wide(list.map(i64::from)),
            Width::Unsigned(list) => Width::Wide(list.map(i64::from)),
            wide @ Width::Wide(_) => wide,
        };
    }
}

impl Sink for List {
    fn expect(&mut self, _: Option<usize>, capacity: usize) {
        self.width = Width::Signed(Splitter::new(self.keep_equal, capacity));
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Rejection)> {
        match values {
            Values::Narrow(values) => self.extend(values.iter().map(|&value| i64::from(value))),
            Values::Wide(values) => self.extend(values.iter().copied()),
        }
        Ok(None)
    }
}

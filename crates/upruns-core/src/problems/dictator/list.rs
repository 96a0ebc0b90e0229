//! Takes a list's values as they are read, and holds them in the cheapest form that fits them.

use std::mem::replace;
use upruns_kernels::isa::Isa;
use upruns_kernels::runs::few::FewValues;
use upruns_kernels::runs::splitter::Splitter;
use upruns_text::{Rejection, Sink, Values};

/// How a list is held. It only ever moves to a later variant, so it is converted at most thrice.
pub enum Storage {
    /// The list has at most 16 distinct values, of any size.
    Few(Box<FewValues>),
    Signed(Splitter<i32>),
    Unsigned(Splitter<u32>),
    Wide(Splitter<i64>),
}

/// The list so far, with each value's run.
pub struct List {
    isa: Isa,
    keep_equal: bool,
    /// How many values to reserve memory for.
    capacity: usize,
    pub storage: Storage,
}

impl List {
    /// An empty list. `keep_equal` lets equal values share a run.
    pub fn new(isa: Isa, keep_equal: bool, capacity: usize) -> List {
        // `FewValues` holds each run as a set, which cannot have a value twice.
        let storage = if keep_equal {
            Storage::Signed(Splitter::new(keep_equal, capacity))
        } else {
            Storage::Few(Box::default())
        };
        List {
            isa,
            keep_equal,
            capacity,
            storage,
        }
    }

    fn extend<T: Copy + Eq + Into<i64>>(&mut self, values: &[T]) {
        let wide = values.iter().map(|&value| value.into());
        match &mut self.storage {
            Storage::Few(few) => {
                let taken = few.extend(self.isa, values);
                if taken < values.len() {
                    self.storage = splitter_from(self.isa, few, self.capacity);
                    self.extend(&values[taken..]);
                }
            }
            Storage::Signed(list) if all_fit::<i32>(values) => {
                list.extend(self.isa, wide.map(|value| value as i32));
            }
            Storage::Unsigned(list) if all_fit::<u32>(values) => {
                list.extend(self.isa, wide.map(|value| value as u32));
            }
            Storage::Wide(list) => list.extend(self.isa, wide),
            Storage::Signed(_) | Storage::Unsigned(_) => {
                self.widen(all_fit::<u32>(values));
                self.extend(values);
            }
        }
    }

    /// Moves the list to a type with a wider range, for new values that do not fit the present one.
    fn widen(&mut self, new_values_fit_unsigned: bool) {
        let empty = Storage::Signed(Splitter::new(self.keep_equal, 0));
        self.storage = match replace(&mut self.storage, empty) {
            Storage::Signed(list) if new_values_fit_unsigned && all_fit::<u32>(list.values()) => {
                Storage::Unsigned(list.map(|value| value as u32))
            }
            Storage::Signed(list) => Storage::Wide(list.map(i64::from)),
            Storage::Unsigned(list) => Storage::Wide(list.map(i64::from)),
            fits_all @ (Storage::Few(_) | Storage::Wide(_)) => fits_all,
        };
    }
}

/// The same runs in a form that takes any number of distinct values.
fn splitter_from(isa: Isa, few: &FewValues, capacity: usize) -> Storage {
    if all_fit::<i32>(few.distinct()) {
        Storage::Signed(Splitter::from_few(isa, few, capacity, |value| value as i32))
    } else if all_fit::<u32>(few.distinct()) {
        Storage::Unsigned(Splitter::from_few(isa, few, capacity, |value| value as u32))
    } else {
        Storage::Wide(Splitter::from_few(isa, few, capacity, |value| value))
    }
}

/// Whether the type `Narrow` can hold every value.
fn all_fit<Narrow: TryFrom<i64>>(values: &[impl Copy + Into<i64>]) -> bool {
    values
        .iter()
        .all(|&value| Narrow::try_from(value.into()).is_ok())
}

impl Sink for List {
    fn expect(&mut self, _: Option<usize>, capacity: usize) {
        *self = List::new(self.isa, self.keep_equal, capacity);
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Rejection)> {
        match values {
            Values::Narrow(values) => self.extend(values),
            Values::Wide(values) => self.extend(values),
        }
        Ok(None)
    }
}

//! Deals a list's values to their runs as they are read, in the narrowest type that holds them.

use super::dictator::Gathered;
use crate::machine::cores::{Cores, LONG_JOB};
use crate::machine::populate::{pages_of, populate};
use crate::machine::Machine;
use crate::reader::fault::Fault;
use crate::reader::{Sink, Values};
use crate::runs::tuned::dealer::{Dealer, Key};
use crate::runs::tuned::gather::{gather, is_gathered};
use crate::runs::tuned::gather_halves::gather_halves;
use crate::runs::tuned::guesses::Guesses;
use crate::runs::Ties;
use std::mem::take;

/// The list so far, with each value's run.
struct Dealt<K> {
    dealer: Dealer<K>,
    values: Vec<K>,
    runs: Vec<u32>,
}

impl Key for u32 {}

impl<K: Key + Default + Send + Sync> Dealt<K> {
    fn extend(&mut self, machine: Machine, values: impl Iterator<Item = K>) {
        self.values.extend(values);
        self.dealer
            .deal(machine.isa, &self.values[self.runs.len()..], &mut self.runs);
    }

    /// Moves everything to another type, by a map that keeps the order.
    fn convert<L>(&mut self, map: impl Fn(K) -> L) -> Dealt<L> {
        let convert = |keys: &mut Vec<K>| take(keys).into_iter().map(&map).collect();
        let dealer = Dealer {
            tails: convert(&mut self.dealer.tails),
            keep_equal: self.dealer.keep_equal,
        };
        Dealt {
            dealer,
            values: convert(&mut self.values),
            runs: take(&mut self.runs),
        }
    }

    fn gather(self, machine: Machine) -> Vec<K> {
        let Dealt {
            dealer,
            values,
            runs,
        } = self;
        let run_count = dealer.tails.len();
        if is_gathered(&runs) {
            return values;
        }
        // With more runs, a second set of counts would break the bound on memory.
        if run_count <= values.len() / 2 && machine.cores_for(values.len()) == Cores::Two {
            return gather_halves(&values, &runs, run_count, dealer.tails);
        }
        gather(&values, &runs, run_count, dealer.tails).0
    }
}

/// It only ever widens, so a list is converted at most twice.
enum Width {
    Signed(Dealt<i32>),
    Unsigned(Dealt<u32>),
    Wide(Dealt<i64>),
}

pub struct Table {
    machine: Machine,
    width: Width,
    guesses: Guesses,
}

impl Table {
    pub fn new(machine: Machine, ties: Ties) -> Table {
        let dealer = Dealer::new(ties == Ties::Together);
        let width = Width::Signed(Dealt {
            dealer,
            values: Vec::new(),
            runs: Vec::new(),
        });
        Table {
            machine,
            width,
            guesses: Guesses::default(),
        }
    }

    pub fn gather(self) -> Gathered {
        match self.width {
            Width::Signed(dealt) => Gathered::Signed(dealt.gather(self.machine)),
            Width::Unsigned(dealt) => Gathered::Unsigned(dealt.gather(self.machine)),
            Width::Wide(dealt) => Gathered::Wide(dealt.gather(self.machine)),
        }
    }

    fn extend(&mut self, values: impl Iterator<Item = i64> + Clone) {
        let fit =
            |least: i64, most: i64| values.clone().all(|value| least <= value && value <= most);
        let (signed, unsigned) = (
            || fit(i32::MIN.into(), i32::MAX.into()),
            || fit(0, u32::MAX.into()),
        );
        self.width = match &mut self.width {
            Width::Signed(dealt) if signed() => {
                dealt.values.extend(values.map(|value| value as i32));
                let (isa, new) = (self.machine.isa, &dealt.values[dealt.runs.len()..]);
                return self
                    .guesses
                    .deal(&mut dealt.dealer, isa, new, &mut dealt.runs);
            }
            Width::Unsigned(dealt) if unsigned() => {
                return dealt.extend(self.machine, values.map(|value| value as u32));
            }
            Width::Wide(dealt) => return dealt.extend(self.machine, values),
            Width::Signed(dealt) if unsigned() && dealt.values.iter().all(|&value| value >= 0) => {
                Width::Unsigned(dealt.convert(|value| value as u32))
            }
            Width::Signed(dealt) => Width::Wide(dealt.convert(i64::from)),
            Width::Unsigned(dealt) => Width::Wide(dealt.convert(i64::from)),
        };
        self.extend(values);
    }
}

impl Sink for Table {
    fn expect(&mut self, count: Option<usize>, believed: usize) {
        if let Width::Signed(dealt) = &mut self.width {
            dealt.values.reserve_exact(believed);
            dealt.runs.reserve_exact(believed);
            // The gathered values will take this room over.
            dealt.dealer.tails.reserve_exact(believed);
            let is_long = count == Some(believed) && believed >= LONG_JOB;
            if is_long && self.machine.cores_for(believed) == Cores::Two {
                let (values, runs) = (pages_of(&dealt.values), pages_of(&dealt.runs));
                populate([values, runs], pages_of(&dealt.dealer.tails));
            }
        }
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Fault)> {
        match values {
            Values::Narrow(values) => self.extend(values.iter().map(|&value| i64::from(value))),
            Values::Wide(values) => self.extend(values.iter().copied()),
        }
        Ok(None)
    }
}

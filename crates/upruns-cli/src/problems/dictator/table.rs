//! Deals a list's values to their runs as they are read, in the narrowest type that holds them.

use super::gather_ledger::gather_ledger;
use super::solve::Gathered;
use std::mem::take;
use upruns::runs::Ties;
use upruns_kernels::isa::Isa;
use upruns_kernels::runs::dealer::{Dealer, Key};
use upruns_kernels::runs::guesses::Guesses;
use upruns_kernels::runs::ledger::Ledger;
use upruns_text::Machine;
use upruns_text::machine::cores::{Cores, LONG_JOB};
use upruns_text::machine::populate::{pages_of, populate};
use upruns_text::{Rejection, Sink, Values};

/// The list so far, with each value's run.
struct Dealt<K> {
    dealer: Dealer<K>,
    values: Vec<K>,
    ledger: Ledger,
    /// Whether to get pages ready in the background, once it is clear that all will be needed.
    will_populate: bool,
}

impl<K: Key + Send + Sync> Dealt<K> {
    fn extend(&mut self, isa: Isa, values: impl Iterator<Item = K>) {
        self.extend_with(isa, values, Dealer::deal);
    }

    fn extend_with(
        &mut self,
        isa: Isa,
        values: impl Iterator<Item = K>,
        deal: impl FnOnce(&mut Dealer<K>, Isa, &[K], &mut Vec<u32>),
    ) {
        self.values.extend(values);
        let new = &self.values[self.ledger.len()..];
        deal(&mut self.dealer, isa, new, &mut self.ledger.latest);
        self.ledger.file(isa);
        if self.ledger.steps_back && take(&mut self.will_populate) {
            let in_step = [pages_of(&self.values), pages_of(&self.ledger.stored)];
            populate(in_step, pages_of(&self.dealer.tails));
        }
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
            ledger: take(&mut self.ledger),
            will_populate: self.will_populate,
        }
    }

    fn gather(self, machine: Machine) -> Vec<K> {
        if self.ledger.is_gathered() {
            return self.values;
        }
        let (values, tails) = (&self.values, self.dealer.tails);
        // With more runs, a second set of counts would break the bound on memory.
        let cores = match tails.len() <= values.len() / 2 {
            true => machine.cores_for(values.len()),
            false => Cores::One,
        };
        gather_ledger(cores, values, &self.ledger, tails.len(), tails)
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
            ledger: Ledger::default(),
            will_populate: false,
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
        let isa = self.machine.isa;
        self.width = match &mut self.width {
            Width::Signed(dealt) if signed() => {
                let values = values.map(|value| value as i32);
                return dealt.extend_with(isa, values, |dealer, isa, keys, runs| {
                    self.guesses.deal(dealer, isa, keys, runs);
                });
            }
            Width::Unsigned(dealt) if unsigned() => {
                return dealt.extend(isa, values.map(|value| value as u32));
            }
            Width::Wide(dealt) => return dealt.extend(isa, values),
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
            dealt.ledger.stored.reserve_exact(believed);
            // The gathered values will take this room over.
            dealt.dealer.tails.reserve_exact(believed);
            let is_long = count == Some(believed) && believed >= LONG_JOB;
            dealt.will_populate = is_long && self.machine.cores_for(believed) == Cores::Two;
        }
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Rejection)> {
        match values {
            Values::Narrow(values) => self.extend(values.iter().map(|&value| i64::from(value))),
            Values::Wide(values) => self.extend(values.iter().copied()),
        }
        Ok(None)
    }
}

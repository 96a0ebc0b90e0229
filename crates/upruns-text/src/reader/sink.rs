//! Where the values go as they are read.

/// Some consecutive values of a list.
#[derive(Clone, Copy)]
pub enum Values<'a> {
    /// All fit in 32 bits.
    Narrow(&'a [i32]),
    /// Some may not.
    Wide(&'a [i64]),
}

/// Takes a list's values as they are read.
pub trait Sink: Send {
    /// Is called before any value. The count may be false, but memory for `capacity` values is safe
    /// to reserve.
    fn expect(&mut self, count: Option<usize>, capacity: usize);

    /// Takes the next values, or rejects the one at an index. It may also return the index of one
    /// that `finish` might reject, so that the reader remembers where it stood.
    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Rejection)>;

    /// Whether the count of a valid list could also be one of its values. If not, a text that is
    /// valid with its first number as the count has no second reading.
    fn count_could_be_value(&self) -> bool {
        true
    }

    /// Is called after the last value. A rejection is of the value whose index `accept` returned
    /// last.
    fn finish(&mut self) -> Result<(), Rejection> {
        Ok(())
    }
}

/// Why a [`Sink`] does not take a value, in its own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// What is wrong.
    pub reason: String,
    /// What might mend it.
    pub hint: Option<&'static str>,
    /// Whether the value could be right, and the count wrong.
    pub doubts_count: bool,
}

impl Sink for Vec<i64> {
    fn expect(&mut self, _: Option<usize>, capacity: usize) {
        self.reserve_exact(capacity);
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Rejection)> {
        match values {
            Values::Narrow(values) => self.extend(values.iter().map(|&value| i64::from(value))),
            Values::Wide(values) => self.extend(values),
        }
        Ok(None)
    }
}

//! Checks that arrival times are a permutation as they are read, by inverting it.

use std::collections::HashMap;
use upruns_kernels::isa::Isa;
use upruns_kernels::queue::invert::invert;
use upruns_kernels::queue::walk::MARGIN;
use upruns_text::{MAX_VALUES, Rejection, Sink, Values};

/// The inverse may be this many times as long as the list so far, so that a count or a time that
/// lies reserves little. Later times wait in a hash map, which is slow but then holds at most one
/// value in this many.
const TRUST: usize = 64;

pub struct Arrivals {
    isa: Isa,
    count: Option<usize>,
    believed: usize,
    /// The times, as `Walk` wants them.
    pub row: Vec<u32>,
    /// What `invert` makes of the times so far.
    pub places: Vec<u32>,
    /// The places of the times past the end of `places`.
    waiting: HashMap<usize, u32>,
    /// The latest time and its cat, kept only when no count bounds it.
    latest: (i64, usize),
}

impl Arrivals {
    pub fn new(isa: Isa) -> Arrivals {
        Arrivals {
            isa,
            count: None,
            believed: 0,
            row: Vec::new(),
            places: Vec::new(),
            waiting: HashMap::new(),
            latest: (0, 0),
        }
    }

    fn extend<T: Copy + Into<i64>>(
        &mut self,
        times: &[T],
    ) -> Result<Option<usize>, (usize, Rejection)> {
        let start = self.row.len();
        // A wide time must stay out of range when it loses its upper half.
        let narrow = |&time: &T| time.into().clamp(i32::MIN.into(), i32::MAX.into()) as u32;
        self.row.extend(times.iter().map(narrow));
        let mut index = 0;
        loop {
            // While most times have to wait, starting on a stretch for each would be wasted.
            if !self.places.is_empty() {
                index += invert(
                    self.isa,
                    &self.row[start + index..],
                    start + index - MARGIN,
                    &mut self.places,
                );
            }
            match times.get(index) {
                Some(&time) => self
                    .add(time.into(), start + index)
                    .map_err(|fault| (index, fault))?,
                None => break,
            }
            index += 1;
        }

        let mut suspect = None;
        if self.count.is_none() {
            for (index, &time) in times.iter().enumerate() {
                if time.into() > self.latest.0 {
                    self.latest = (time.into(), cat(start + index));
                    suspect = Some(index);
                }
            }
        }
        Ok(suspect)
    }

    /// Takes a time that `invert` could not.
    #[cold]
    fn add(&mut self, time: i64, place: usize) -> Result<(), Rejection> {
        let limit = self.count.unwrap_or(MAX_VALUES);
        if !(1..=limit as i64).contains(&time) {
            return Err(out_of_range(
                cat(place),
                time,
                self.count,
                self.count.is_some(),
            ));
        }
        let index = time as usize - 1;
        let wanted = self.count.unwrap_or(limit.min(2 * time as usize));
        if index >= self.places.len() && wanted <= self.believed.max(place.saturating_mul(TRUST)) {
            self.grow(wanted);
        }
        let known = self
            .places
            .get_mut(index)
            .unwrap_or_else(|| self.waiting.entry(index).or_default());
        if *known != 0 {
            let (first, second) = (self.first_cat_with(time), cat(place));
            return Err(Rejection {
                reason: format!(
                    "cats {first} and {second} both arrive at {time}; the times must all differ"
                ),
                hint: None,
                doubts_count: false,
            });
        }
        *known = cat(place) as u32;
        Ok(())
    }

    fn first_cat_with(&self, time: i64) -> usize {
        cat(self
            .row
            .iter()
            .take_while(|&&other| i64::from(other) != time)
            .count())
    }

    fn grow(&mut self, len: usize) {
        // Fresh zeros cost no memory until they are written to.
        let mut places = vec![0; len];
        places[..self.places.len()].copy_from_slice(&self.places);
        self.waiting
            .retain(|&index, place| places.get_mut(index).map(|own| *own = *place).is_none());
        self.waiting.shrink_to_fit();
        self.places = places;
    }
}

/// The number, from 1, of the cat at a place in the row.
fn cat(place: usize) -> usize {
    place + 1 - MARGIN
}

/// `cats` is unknown while a list without a count goes on.
fn out_of_range(cat: usize, time: i64, cats: Option<usize>, counted: bool) -> Rejection {
    let last = cats.map_or("the number of cats".into(), |cats| cats.to_string());
    Rejection {
        reason: format!("cat {cat} arrives at {time}, but the times must run from 1 to {last}"),
        hint: (time == 0).then_some("the times seem to count from zero; add 1 to each"),
        doubts_count: counted && time > 0,
    }
}

impl Sink for Arrivals {
    fn expect(&mut self, count: Option<usize>, believed: usize) {
        (self.count, self.believed) = (count, believed);
        self.row.reserve_exact(believed + 2 * MARGIN);
        self.row.resize(MARGIN, 0);
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Rejection)> {
        match values {
            Values::Narrow(times) => self.extend(times),
            Values::Wide(times) => self.extend(times),
        }
    }

    fn finish(&mut self) -> Result<(), Rejection> {
        let (cats, (time, cat)) = (self.row.len() - MARGIN, self.latest);
        if time > cats as i64 {
            return Err(out_of_range(cat, time, Some(cats), false));
        }
        if self.places.len() < cats {
            self.grow(cats);
        }
        self.places.truncate(cats);
        self.row.extend([0; MARGIN]);
        Ok(())
    }
}

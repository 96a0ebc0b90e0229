//! Checks that arrival times are a permutation as they are read, by inverting it.

use std::collections::HashMap;
use upruns_kernels::isa::Isa;
use upruns_kernels::queue::invert::invert;
use upruns_kernels::queue::walk::MARGIN;
use upruns_text::{MAX_VALUES, Rejection, Sink, Values};

/// The inverse may be this many times as long as the list so far, so that a false count or time
/// reserves little memory. Larger times wait in a hash map. That is slow, but it then holds at most
/// one value in this many.
const MOST_PLACES_PER_TIME: usize = 64;

/// The times so far, and their inverse.
pub struct Arrivals {
    isa: Isa,
    /// The number of cats, if the input states it.
    count: Option<usize>,
    /// How many cats the reader says that it is safe to reserve memory for.
    capacity: usize,
    /// The times in the row's order, after `MARGIN` zeros, as the kernel's `Walk` wants them.
    pub row: Vec<u32>,
    /// The inverse: at `time - 1` stands the number of that time's cat, from 1, or 0 if none has
    /// come.
    pub places: Vec<u32>,
    /// The places of the times past the end of `places`.
    waiting: HashMap<usize, u32>,
    /// The latest time so far. Without a count, only the list's end shows whether it is too late.
    latest_time: i64,
    /// The cat that arrives at `latest_time`.
    latest_cat: usize,
}

impl Arrivals {
    pub fn new(isa: Isa) -> Arrivals {
        Arrivals {
            isa,
            count: None,
            capacity: 0,
            row: Vec::new(),
            places: Vec::new(),
            waiting: HashMap::new(),
            latest_time: 0,
            latest_cat: 0,
        }
    }

    /// Does what `Sink::accept` does.
    fn extend<T: Copy + Into<i64>>(
        &mut self,
        times: &[T],
    ) -> Result<Option<usize>, (usize, Rejection)> {
        let start = self.row.len();
        // A wide time must stay out of range when it loses its upper half.
        let narrow = |&time: &T| time.into().clamp(i32::MIN.into(), i32::MAX.into()) as u32;
        self.row.extend(times.iter().map(narrow));
        let mut index = 0;
        while index < times.len() {
            // Until there is an inverse, every time has to wait and `invert` would store none.
            if !self.places.is_empty() {
                let rest = &self.row[start + index..];
                index += invert(self.isa, rest, start + index - MARGIN, &mut self.places);
            }
            if let Some(&time) = times.get(index) {
                if let Err(rejection) = self.add(time.into(), start + index) {
                    return Err((index, rejection));
                }
                index += 1;
            }
        }

        let mut index_of_latest = None;
        if self.count.is_none() {
            for (index, &time) in times.iter().enumerate() {
                if time.into() > self.latest_time {
                    self.latest_time = time.into();
                    self.latest_cat = cat(start + index);
                    index_of_latest = Some(index);
                }
            }
        }
        Ok(index_of_latest)
    }

    /// Takes a time that `invert` could not: one that is wrong, or past the end of the inverse.
    #[cold]
    fn add(&mut self, time: i64, place: usize) -> Result<(), Rejection> {
        let limit = self.count.unwrap_or(MAX_VALUES);
        if !(1..=limit as i64).contains(&time) {
            let is_counted = self.count.is_some();
            return Err(out_of_range(cat(place), time, self.count, is_counted));
        }
        let index = time as usize - 1;
        let wanted_len = self.count.unwrap_or(limit.min(2 * time as usize));
        let allowed_len = self
            .capacity
            .max(place.saturating_mul(MOST_PLACES_PER_TIME));
        if index >= self.places.len() && wanted_len <= allowed_len {
            self.grow(wanted_len);
        }
        let known = match self.places.get_mut(index) {
            Some(known) => known,
            None => self.waiting.entry(index).or_default(),
        };
        if *known != 0 {
            let first = self.first_cat_with(time);
            let second = cat(place);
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
        let is_other = |&&other: &&u32| i64::from(other) != time;
        let place = self.row.iter().take_while(is_other).count();
        cat(place)
    }

    /// Lengthens the inverse, and moves the waiting times that now fit into it.
    fn grow(&mut self, len: usize) {
        // Fresh zeros cost no memory until they are written to.
        let mut places = vec![0; len];
        places[..self.places.len()].copy_from_slice(&self.places);
        self.waiting.retain(|&index, &mut place| {
            let fits = index < len;
            if fits {
                places[index] = place;
            }
            !fits
        });
        self.waiting.shrink_to_fit();
        self.places = places;
    }
}

/// The number, from 1, of the cat at a place in the row.
fn cat(place: usize) -> usize {
    place + 1 - MARGIN
}

/// The rejection of a time that is not from 1 to `cats`. That number is unknown while a list
/// without a count goes on.
fn out_of_range(cat: usize, time: i64, cats: Option<usize>, counted: bool) -> Rejection {
    let last = cats.map_or("the number of cats".into(), |cats| cats.to_string());
    Rejection {
        reason: format!("cat {cat} arrives at {time}, but the times must run from 1 to {last}"),
        hint: (time == 0).then_some("the times seem to count from zero; add 1 to each"),
        doubts_count: counted && time > 0,
    }
}

impl Sink for Arrivals {
    fn expect(&mut self, count: Option<usize>, capacity: usize) {
        self.count = count;
        self.capacity = capacity;
        self.row.reserve_exact(capacity + 2 * MARGIN);
        self.row.resize(MARGIN, 0);
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Rejection)> {
        match values {
            Values::Narrow(times) => self.extend(times),
            Values::Wide(times) => self.extend(times),
        }
    }

    /// The last of n cats arrives at n, and no time may come twice.
    fn count_could_be_value(&self) -> bool {
        false
    }

    fn finish(&mut self) -> Result<(), Rejection> {
        let cats = self.row.len() - MARGIN;
        if self.latest_time > cats as i64 {
            return Err(out_of_range(
                self.latest_cat,
                self.latest_time,
                Some(cats),
                false,
            ));
        }
        if self.places.len() < cats {
            self.grow(cats);
        }
        self.places.truncate(cats);
        self.row.extend([0; MARGIN]);
        Ok(())
    }
}

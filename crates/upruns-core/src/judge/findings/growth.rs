//! How a slow program's time grows with N.

use anyhow::Result;

/// A time counts as measured once it is this share of the time limit, beyond the program's start.
/// Less than that is mostly noise.
const MEASURABLE: f64 = 1.0 / 8.0;

/// Under any time limit, fewer seconds than these are not measurable: a quadratic program's time at
/// a quarter of the length would be lost in the clock's resolution.
const LEAST_MEASURABLE: f64 = 0.05;

/// A timed run is stopped at this many times what is measurable, beyond the program's start. So
/// doubling the length cannot skip a quadratic time that is measurable.
const PATIENCE: f64 = 4.0;

/// Growth with a higher exponent is called exponential. No plausible polynomial solution has one.
const STEEPEST_POLYNOMIAL: f64 = 4.5;

/// An exponential program that ends in time has at most about this many values.
const LONGEST_EXPONENTIAL: usize = 64;

/// One value more makes a program that tries every order so much slower that it can leap from this
/// fraction of a measurable time to being stopped. From less, it must have met another fault.
const LARGEST_LEAP: f64 = 4.0;

/// The shortest time, in seconds, that can be told from none.
const RESOLUTION: f64 = 0.001;

/// The time that a program takes at one length.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub n: usize,
    pub seconds: f64,
}

/// Two points on a program's curve, and the seconds that it takes only to start.
#[derive(Clone, Copy, Debug)]
pub struct Slope {
    pub shorter: Point,
    pub longer: Point,
    pub start: f64,
}

/// What timing a program at several lengths shows.
#[derive(Clone, Copy, Debug)]
pub enum Growth {
    /// Its times on shorter lists do not lead up to its failure, as when it hangs on some inputs.
    Sudden,
    /// It is too slow even on the shortest lists.
    Constant,
    /// Its time grows as a power of the length.
    Polynomial(Slope),
    /// Its time grows faster than that.
    Exponential(Slope),
}

/// Gives the program's seconds at a length, or `None` if it does not end in the seconds given.
pub type Stopwatch<'a> = &'a dyn Fn(usize, f64) -> Result<Option<f64>>;

impl Growth {
    /// Times the program at lengths up to `failing`, where it passed a `limit` in seconds.
    ///
    /// The lengths stay as short as will do, since the student waits for each of these runs.
    pub fn of(failing: usize, limit: f64, stopwatch: Stopwatch) -> Result<Self> {
        let Some(start) = stopwatch(1, limit)? else {
            return Ok(Growth::Constant);
        };
        let measurable = (limit * MEASURABLE).max(LEAST_MEASURABLE);
        let time = |n| stopwatch(n, start + measurable * PATIENCE);
        let is_measurable = |point: Point| point.seconds - start >= measurable;

        // Double the length until the times so far explain the failure.
        let mut longest = Point {
            n: 1,
            seconds: start,
        };
        let mut stopped_at = None;
        for halvings in (0..failing.ilog2()).rev() {
            let n = failing >> halvings;
            let Some(seconds) = time(n)? else {
                stopped_at = Some(n);
                break;
            };
            let slope = Slope {
                shorter: longest,
                longer: Point { n, seconds },
                start,
            };
            longest = slope.longer;
            if is_measurable(longest) && slope.seconds_at(failing) > limit {
                break;
            }
        }
        // If it went from no time at all to being stopped, look between those two lengths.
        while let Some(too_long) = stopped_at
            && !is_measurable(longest)
            && slightly_less(too_long) > longest.n
        {
            let n = too_long.midpoint(longest.n);
            match time(n)? {
                Some(seconds) => longest = Point { n, seconds },
                None => stopped_at = Some(n),
            }
        }
        if longest.seconds - start < limit * MEASURABLE / LARGEST_LEAP {
            return Ok(Growth::Sudden);
        }

        // Times the length `n`, which is known to take `at_most` so many seconds. Other work only
        // ever adds time, so the lower of the two figures is the truer.
        let retime = |n: usize, at_most: f64| -> Result<Point> {
            let seconds = time(n)?.unwrap_or(at_most).min(at_most);
            Ok(Point { n, seconds })
        };
        let longer = retime(longest.n, longest.seconds)?;
        let slope_from = |n: usize| -> Result<Slope> {
            let shorter = retime(n, retime(n, longer.seconds)?.seconds)?;
            Ok(Slope {
                shorter,
                longer,
                start,
            })
        };
        if longer.n <= LONGEST_EXPONENTIAL {
            let slope = slope_from(slightly_less(longer.n).max(1))?;
            if slope.exponent() > STEEPEST_POLYNOMIAL {
                return Ok(Growth::Exponential(slope));
            }
        }
        // Over two doublings, noisy times give an exponent with half the error of one.
        let slope = slope_from(longer.n.div_ceil(4))?;
        let explains_failure = slope.seconds_at(failing) > limit / 2.0;
        Ok(if slope.shorter.n < longer.n && explains_failure {
            Growth::Polynomial(slope)
        } else {
            Growth::Sudden
        })
    }

    /// The power of N by which the time grows, to two decimals.
    pub fn exponent(&self) -> Option<f64> {
        match self {
            Growth::Sudden => None,
            Growth::Constant => Some(0.0),
            Growth::Polynomial(slope) | Growth::Exponential(slope) => {
                Some((slope.exponent() * 100.0).round() / 100.0)
            }
        }
    }
}

impl Slope {
    /// The power of N that fits both points, once the time to start is taken off.
    pub fn exponent(self) -> f64 {
        let work = |point: Point| (point.seconds - self.start).max(RESOLUTION);
        let times_as_slow = work(self.longer) / work(self.shorter);
        let times_as_long = self.longer.n as f64 / self.shorter.n as f64;
        times_as_slow.ln() / times_as_long.ln()
    }

    /// The seconds that this growth leads to at the length `n`.
    pub fn seconds_at(self, n: usize) -> f64 {
        let scale = (n as f64 / self.longer.n as f64).powf(self.exponent());
        self.start + (self.longer.seconds - self.start) * scale
    }
}

/// About a tenth less than `n`: near enough for exponential time to be measured at both lengths.
fn slightly_less(n: usize) -> usize {
    n - (n / 10).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// The growth of a program that starts in 50 ms, under a limit of 1 s, and the seconds that
    /// were spent to measure it.
    fn measured(failing: usize, seconds: fn(f64) -> f64) -> (Growth, f64) {
        let spent = Cell::new(0.0);
        let stopwatch = |n, allowed: f64| {
            let seconds = 0.05 + seconds(n as f64);
            spent.set(spent.get() + seconds.min(allowed) - 0.05);
            Ok(Some(seconds).filter(|&it| it <= allowed))
        };
        (Growth::of(failing, 1.0, &stopwatch).unwrap(), spent.get())
    }

    #[test]
    fn a_polynomial_gets_its_exponent_for_about_one_time_limit() {
        for (failing, seconds, exponent) in [
            (200_000, (|n| n * n / 1e9) as fn(f64) -> f64, 2.0),
            (200_000, |n| n * n / 1e7, 2.0),
            (200_000, |n| n / 5e4, 1.0),
            (200_000, |n| n / 1.9e5, 1.0),
            (5_000, |n| n * n * n / 1e9, 3.0),
        ] {
            let (growth, spent) = measured(failing, seconds);
            assert_eq!(growth.exponent(), Some(exponent));
            assert!(spent < 1.5, "{spent}");
            let Growth::Polynomial(slope) = growth else {
                panic!("{growth:?}");
            };
            assert!(
                (slope.seconds_at(failing) / (0.05 + seconds(failing as f64)) - 1.0).abs() < 0.01
            );
        }
    }

    #[test]
    fn a_very_short_limit_does_not_hide_quadratic_growth() {
        let stopwatch =
            |n, allowed: f64| Ok(Some((n * n) as f64 / 2e9).filter(|&it| it <= allowed));
        let growth = Growth::of(30_000, 0.05, &stopwatch).unwrap();
        assert_eq!(growth.exponent(), Some(2.0));
    }

    #[test]
    fn trying_every_subset_or_every_order_is_exponential() {
        for seconds in [
            (|n| n.exp2() / 1e8) as fn(f64) -> f64,
            |n| n.exp2() / 1e5,
            |n| (n / 2.7).powf(n) / 1e7,
            |n| (n / 2.7).powf(n) / 1e5,
        ] {
            let (growth, _) = measured(2_000, seconds);
            assert!(matches!(growth, Growth::Exponential(_)), "{growth:?}");
        }
    }

    #[test]
    fn a_hang_is_not_put_down_to_the_times_before_it() {
        for seconds in [
            (|n| if n > 700.0 { 9.0 } else { 0.0 }) as fn(f64) -> f64,
            |n| if n < 2_000.0 { n / 6e3 } else { 9.0 },
        ] {
            let (growth, _) = measured(2_000, seconds);
            assert!(matches!(growth, Growth::Sudden), "{growth:?}");
        }
        assert!(matches!(measured(2_000, |_| 9.0), (Growth::Constant, _)));
    }
}

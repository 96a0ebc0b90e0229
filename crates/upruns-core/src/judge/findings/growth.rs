//! How a slow program's time grows with N.

use super::finding::{Finding, Kind};
use crate::judge::failure::Failure;
use crate::judge::orderings;
use crate::judge::suite::Origin;
use crate::judge::tester::Tester;
use anyhow::Result;
use std::fmt;

/// A time counts as measured once it is this share of the time limit, beyond the program's start.
/// Less than that is mostly noise.
const MEASURABLE: f64 = 1.0 / 16.0;

/// Growth with a higher exponent is called exponential. No plausible polynomial solution has one.
const STEEPEST_POLYNOMIAL: f64 = 4.5;

/// A program that is stopped on up to this many values hangs. Even to try every permutation of
/// them takes no time.
const TRIVIAL_N: usize = 6;

/// The shortest time, in seconds, that can be told from none.
const RESOLUTION: f64 = 0.001;

/// The time that a program takes at one length.
#[derive(Clone, Copy)]
struct Point {
    n: usize,
    seconds: f64,
}

/// Two points on a program's curve, and the seconds that it takes only to start.
#[derive(Clone, Copy)]
struct Slope {
    shorter: Point,
    longer: Point,
    start: f64,
}

/// What timing a program at several lengths shows.
enum Growth {
    /// It does not end at this length, though a slightly shorter input, if any, takes no time.
    Hangs(usize),
    /// It takes these seconds whatever the length.
    Constant(f64),
    /// Its time grows with the length, as between these two points.
    Measured(Slope),
}

/// Gives the program's seconds at a length, or `None` if it had to be stopped there.
type Stopwatch<'a> = &'a dyn Fn(usize) -> Result<Option<f64>>;

/// The finding for a program that is too slow. `line` is where it was when it was stopped.
pub fn measure(tester: &Tester, failure: &Failure, line: Option<usize>) -> Result<Finding> {
    let facts = tester.problem().facts();
    let case = &failure.generated;
    let stopwatch = |n: usize| {
        let values = match case.origin {
            Origin::Shape(shape, seed) => shape.values(n, seed),
            _ if facts.values.can_tie() => case.values[..n].to_vec(),
            _ => orderings::ranks(&case.values[..n]),
        };
        let run = tester.attempt_alone(&values)?.run;
        Ok((!run.exit.is_stopped()).then_some(run.time.as_secs_f64()))
    };

    let failed = &failure.attempt;
    let growth = if failed.values.len() <= TRIVIAL_N && failed.run.exit.is_stopped() {
        Growth::Hangs(failed.values.len())
    } else {
        let limit = tester.time_limit.as_secs_f64();
        Growth::of(case.values.len(), limit, &stopwatch)?
    };
    let max_n = facts.max_n.max(tester.suite.max_n);
    let mut message = growth.describe(max_n, failed.run.time.as_secs_f64());
    if line.is_some() {
        message += ". It was on this line when it was stopped";
    }
    Ok(Finding {
        growth: growth.exponent(),
        ..Finding::new(Kind::TooSlow, line, message)
    })
}

impl Growth {
    /// Times the program at lengths up to `failing`, where it passed a `limit` in seconds.
    fn of(failing: usize, limit: f64, stopwatch: Stopwatch) -> Result<Self> {
        let Some(start) = stopwatch(1)? else {
            return Ok(Growth::Hangs(1));
        };
        let is_measurable = |point: Point| point.seconds - start >= limit * MEASURABLE;

        // Double the length until the program is too slow.
        let mut longest = Point {
            n: 1,
            seconds: start,
        };
        let mut stopped_at = None;
        for halvings in (0..failing.ilog2()).rev() {
            if longest.seconds > limit || stopped_at.is_some() {
                break;
            }
            let n = failing >> halvings;
            match stopwatch(n)? {
                Some(seconds) => longest = Point { n, seconds },
                None => stopped_at = Some(n),
            }
        }
        // If it went from no time at all to being stopped, look between those two lengths.
        while let Some(too_long) = stopped_at
            && longest.seconds <= limit
            && !is_measurable(longest)
            && slightly_less(too_long) > longest.n
        {
            let n = too_long.midpoint(longest.n);
            match stopwatch(n)? {
                Some(seconds) => longest = Point { n, seconds },
                None => stopped_at = Some(n),
            }
        }
        if !is_measurable(longest) {
            return Ok(match stopped_at {
                Some(n) => Growth::Hangs(n),
                None => Growth::Constant(longest.seconds),
            });
        }

        // Times the length `n`, which is known to take `at_most` so many seconds. Other work only
        // ever adds time, so the lower of the two figures is the truer.
        let time = |n: usize, at_most: f64| -> Result<Point> {
            let seconds = stopwatch(n)?.unwrap_or(at_most).min(at_most);
            Ok(Point { n, seconds })
        };
        let longer = time(longest.n, longest.seconds)?;
        let mut slope = Slope {
            shorter: time(longer.n / 2, longer.seconds)?,
            longer,
            start,
        };
        if slope.exponent() > STEEPEST_POLYNOMIAL {
            slope.shorter = time(slightly_less(longer.n), longer.seconds)?;
        } else if is_measurable(slope.shorter) {
            // Twice as far apart, two noisy times give an exponent with half the error.
            slope.shorter = time(longer.n.div_ceil(4), slope.shorter.seconds)?;
        }
        slope.shorter = time(slope.shorter.n, slope.shorter.seconds)?;
        Ok(Growth::Measured(slope))
    }

    /// The power of N by which the time grows, to two decimals.
    fn exponent(&self) -> Option<f64> {
        match self {
            Growth::Hangs(_) => None,
            Growth::Constant(_) => Some(0.0),
            Growth::Measured(slope) => Some((slope.exponent() * 100.0).round() / 100.0),
        }
    }

    /// The growth as a sentence. At its failure, the program took `at_least` so many seconds.
    fn describe(&self, max_n: usize, at_least: f64) -> String {
        match self {
            Growth::Hangs(n) => format!("it hangs at N = {n}: look for a loop that never ends"),
            Growth::Constant(seconds) => {
                format!("it takes about {seconds:.2} s however small N is")
            }
            Growth::Measured(slope) => {
                let outlook = slope.outlook(max_n, at_least);
                format!("it takes {} and {}; {outlook}", slope.shorter, slope.longer)
            }
        }
    }
}

impl Slope {
    /// The power of N that fits both points, once the time to start is taken off.
    fn exponent(self) -> f64 {
        let work = |point: Point| (point.seconds - self.start).max(RESOLUTION);
        let times_as_slow = work(self.longer) / work(self.shorter);
        let times_as_long = self.longer.n as f64 / self.shorter.n as f64;
        times_as_slow.ln() / times_as_long.ln()
    }

    /// What this growth means at `max_n`, where the time is `at_least` so many seconds.
    fn outlook(self, max_n: usize, at_least: f64) -> String {
        let exponent = self.exponent();
        if exponent > STEEPEST_POLYNOMIAL {
            return "that looks exponential, as when every possibility is tried".into();
        }
        let scale = (max_n as f64 / self.longer.n as f64).powf(exponent);
        let seconds = self.start + (self.longer.seconds - self.start) * scale;
        format!(
            "twice the N takes {:.1} times as long: about {} at N = {max_n}",
            exponent.exp2(),
            rounded_time(seconds.max(at_least))
        )
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s at N = {}", self.seconds, self.n)
    }
}

/// About a tenth less than `n`: near enough for exponential time to be measured at both lengths.
fn slightly_less(n: usize) -> usize {
    n - (n / 10).max(1)
}

/// A time in the unit that suits it: seconds, minutes or hours.
fn rounded_time(seconds: f64) -> String {
    match seconds {
        ..10.0 => format!("{seconds:.1} s"),
        ..180.0 => format!("{seconds:.0} s"),
        ..10_800.0 => format!("{:.0} minutes", seconds / 60.0),
        _ => format!("{:.0} hours", seconds / 3_600.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The finding on a program that starts in 50 ms, under a limit of 1 s.
    fn described(failing: usize, seconds: fn(f64) -> f64) -> (String, Option<f64>) {
        let time = |n| Ok(Some(0.05 + seconds(n as f64)).filter(|&it| it < 1.5));
        let growth = Growth::of(failing, 1.0, &time).unwrap();
        (growth.describe(200_000, 1.2), growth.exponent())
    }

    #[test]
    fn a_polynomial_gets_its_exponent_and_its_time_at_the_largest_n() {
        let (text, exponent) = described(200_000, |n| n * n / 1e9);
        assert_eq!(exponent, Some(2.0));
        assert!(text.ends_with("4.0 times as long: about 40 s at N = 200000"));
        assert_eq!(described(200_000, |n| n / 5e4).1, Some(1.0));
        assert_eq!(described(5_000, |n| n * n * n / 1e9).1, Some(3.0));
    }

    #[test]
    fn other_growth_is_called_by_its_name() {
        for (seconds, name) in [
            ((|n| n.exp2() / 1e8) as fn(f64) -> f64, "exponential"),
            (|n| (n / 2.7).powf(n) / 1e7, "exponential"),
            (|n| if n > 700.0 { 9.0 } else { 0.0 }, "hangs"),
            (|_| 9.0, "hangs at N = 1:"),
            (|_| 1.15, "about 1.20 s however small"),
        ] {
            let (text, _) = described(2_000, seconds);
            assert!(text.contains(name), "{text}");
        }
    }
}

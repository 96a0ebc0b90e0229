//! How a slow program's time grows with N.

use super::finding::{Finding, Kind};
use crate::judge::failure::Failure;
use crate::judge::orderings;
use crate::judge::suite::Origin;
use crate::judge::tester::Tester;
use anyhow::Result;

/// Less than this share of the time limit, beyond a program's start, is mostly noise.
const MEASURABLE: f64 = 1.0 / 16.0;

/// No plausible polynomial solution has a higher exponent.
const STEEPEST_POLYNOMIAL: f64 = 4.5;

/// Even trying every permutation of so few values takes no time.
const TRIVIAL_N: usize = 6;

/// The time at one length, in seconds.
#[derive(Clone, Copy)]
struct Point {
    n: usize,
    seconds: f64,
}

enum Growth {
    /// It does not end at this length, though a slightly shorter input, if any, takes no time.
    Hangs(usize),
    /// It takes these seconds whatever the length.
    Constant(f64),
    /// Through two points, with the time that it takes to start.
    Measured(Point, Point, f64),
}

/// `line` is where the program was when it was stopped.
pub fn measure(tester: &Tester, failure: &Failure, line: Option<usize>) -> Result<Finding> {
    let (failed, limit) = (&failure.attempt, tester.time_limit.as_secs_f64());
    let suite = tester.suite;
    let case = &failure.generated;
    let time = |n: usize| {
        let values = match case.origin {
            Origin::Shape(shape, seed) => shape.values(n, seed),
            _ if suite.problem.facts().values.can_tie() => case.values[..n].to_vec(),
            _ => orderings::ranks(&case.values[..n]),
        };
        let run = tester.attempt_alone(&values)?.run;
        Ok((!run.exit.is_stopped()).then_some(run.time.as_secs_f64()))
    };
    let growth = match failed.values.len() {
        n @ ..=TRIVIAL_N if failed.run.exit.is_stopped() => Growth::Hangs(n),
        _ => Growth::of(case.values.len(), limit, time)?,
    };
    let max_n = suite.problem.facts().max_n.max(suite.max_n);
    let (mut message, growth) = growth.describe(max_n, failed.run.time.as_secs_f64());
    if line.is_some() {
        message += ". It was on this line when it was stopped";
    }
    Ok(Finding {
        growth,
        ..Finding::new(Kind::TooSlow, line, message)
    })
}

impl Growth {
    /// From the `time` at lengths up to `failing`, which is nothing where the program is stopped.
    fn of(
        failing: usize,
        limit: f64,
        mut time: impl FnMut(usize) -> Result<Option<f64>>,
    ) -> Result<Self> {
        let Some(start) = time(1)? else {
            return Ok(Growth::Hangs(1));
        };
        let mut longest = Point {
            n: 1,
            seconds: start,
        };
        let mut stopped: Option<usize> = None;
        let mut doublings = (0..failing.ilog2())
            .rev()
            .map(|halvings| failing >> halvings);
        while longest.seconds <= limit {
            let is_measurable = longest.seconds - start >= limit * MEASURABLE;
            // Past the length at which it was stopped, close in on that from below.
            let n = match stopped {
                None => doublings.next(),
                Some(n) if !is_measurable && step_down(n) > longest.n => {
                    Some(n.midpoint(longest.n))
                }
                Some(_) => None,
            };
            let Some(n) = n else { break };
            match time(n)? {
                Some(seconds) => longest = Point { n, seconds },
                None => stopped = Some(n),
            }
        }
        if longest.seconds - start < limit * MEASURABLE {
            return Ok(stopped.map_or(Growth::Constant(longest.seconds), Growth::Hangs));
        }

        // Other work only ever adds time, so the better of two runs is the truer.
        let mut point = |n, other: f64| {
            let seconds = time(n)?.map_or(other, |it| it.min(other));
            anyhow::Ok(Point { n, seconds })
        };
        let longest = point(longest.n, longest.seconds)?;
        let mut shorter = point(longest.n / 2, longest.seconds)?;
        if exponent(shorter, longest, start) > STEEPEST_POLYNOMIAL {
            shorter = point(step_down(longest.n), longest.seconds)?;
        } else if shorter.seconds - start >= limit * MEASURABLE {
            // Twice as far apart, two noisy times give an exponent with half the error.
            shorter = point(longest.n.div_ceil(4), shorter.seconds)?;
        }
        let shorter = point(shorter.n, shorter.seconds)?;
        Ok(Growth::Measured(shorter, longest, start))
    }

    /// A sentence and the exponent. At its failure, the program took `at_least` so many seconds.
    fn describe(&self, max_n: usize, at_least: f64) -> (String, Option<f64>) {
        let (shorter, longest, start) = match *self {
            Growth::Hangs(n) => {
                let text = format!("it hangs at N = {n}: look for a loop that never ends");
                return (text, None);
            }
            Growth::Constant(seconds) => {
                let text = format!("it takes about {seconds:.2} s however small N is");
                return (text, Some(0.0));
            }
            Growth::Measured(shorter, longest, start) => (shorter, longest, start),
        };
        let exponent = exponent(shorter, longest, start);
        let times = [shorter, longest].map(|it| format!("{:.2} s at N = {}", it.seconds, it.n));
        let outlook = if exponent > STEEPEST_POLYNOMIAL {
            "that looks exponential, as when every possibility is tried".into()
        } else {
            let scale = (max_n as f64 / longest.n as f64).powf(exponent);
            let estimate = about(at_least.max(start + (longest.seconds - start) * scale));
            let factor = exponent.exp2();
            format!("twice the N takes {factor:.1} times as long: about {estimate} at N = {max_n}")
        };
        let text = format!("it takes {} and {}; {outlook}", times[0], times[1]);
        (text, Some((exponent * 100.0).round() / 100.0))
    }
}

/// About a tenth less: near enough for exponential time to be measured at both lengths.
fn step_down(n: usize) -> usize {
    n - (n / 10).max(1)
}

fn exponent(shorter: Point, longest: Point, start: f64) -> f64 {
    // A millisecond is about the least that can be told from nothing.
    let net = |point: Point| (point.seconds - start).max(0.001);
    (net(longest) / net(shorter)).ln() / (longest.n as f64 / shorter.n as f64).ln()
}

fn about(seconds: f64) -> String {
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
        let growth = Growth::of(failing, 1.0, time).unwrap();
        growth.describe(200_000, 1.2)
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

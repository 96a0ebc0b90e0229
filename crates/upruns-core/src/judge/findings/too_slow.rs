//! A program that runs out of time: how its time grows, and the loop that is to blame.
//!
//! The line on which such a program is stopped is chance, and seldom at fault. So a finding names
//! a loop around it, and only if the stops single one out.

use super::debug_runs::{self, Debugged};
use super::finding::{Finding, Kind};
use super::growth::{Growth, Point, Slope};
use super::place::Place;
use super::stack::Loop;
use crate::judge::failure::Failure;
use crate::judge::suite::{Case, Origin};
use crate::judge::tester::{Attempt, Tester};
use crate::judge::{format, orderings};
use crate::parallel;
use crate::program::Limits;
use crate::render::words::{counted, grouped};
use anyhow::Result;
use std::time::Duration;

/// A program that is stopped on up to this many values hangs. Even to try every permutation of
/// them takes no time.
const TRIVIAL_N: usize = 6;

/// From this exponent on, work is repeated. Sorting and large tables stay below it.
const REPEATS_WORK: f64 = 1.4;

/// The debug form is stopped on a list this many times as long as the last that was timed. There
/// the repeated work lasts past both stops, and all else is still over at once.
const STOPPED_LENGTH_FACTOR: usize = 4;

/// The shares of the time limit after which the debug form is stopped.
const STOPS: [f64; 2] = [1.0 / 6.0, 1.0 / 4.0];

/// The finding on a failure at the time limit, and what the debug form has shown on the way.
pub fn examine(tester: &Tester, failure: &Failure) -> Result<(Finding, Debugged)> {
    let failed = &failure.attempt;
    let growth = growth(tester, failure)?;
    let mut debugged = Debugged::default();
    let (place, message) = match growth {
        Growth::Constant if !failed.run.exit.is_stopped() => (None, SLOW_START.into()),
        Growth::Constant | Growth::Sudden => {
            debugged = debug_runs::debug_failure(tester, failed)?;
            let suspects = debugged.stack.endless_suspects(tester.description());
            hang(failed, suspects)
        }
        Growth::Exponential(slope) => (None, exponential(slope)),
        Growth::Polynomial(slope) => {
            let (place, advice) = if slope.exponent() < REPEATS_WORK {
                (None, SLOW_STEPS.into())
            } else {
                let [first, second] = stop_twice(tester, &failure.generated, slope)?;
                let mut loops = first.stack.loops(tester.description());
                let later_loops = second.stack.loops(tester.description());
                loops.retain(|it| later_loops.contains(it));
                debugged = second;
                repeated_work(&loops)
            };
            (
                place,
                format!("{} {advice}", outlook(tester, failed, slope)),
            )
        }
    };
    let has_hung = matches!(growth, Growth::Constant) && failed.run.exit.is_stopped();
    let finding = Finding {
        growth: growth.exponent().filter(|_| !has_hung),
        ..Finding::at(Kind::TooSlow, place, message)
    };
    Ok((finding, debugged))
}

fn growth(tester: &Tester, failure: &Failure) -> Result<Growth> {
    let failed = &failure.attempt;
    if failed.values.len() <= TRIVIAL_N {
        return Ok(Growth::Constant);
    }
    let stopwatch = |n: usize, allowed: f64| {
        let values = of_length(tester, &failure.generated, n);
        let limits = Limits {
            is_alone: true,
            ..tester.limits(&values, Duration::from_secs_f64(allowed))
        };
        let input = format::input(&values);
        let run = tester.program.run(input.as_bytes(), limits)?;
        Ok((!run.exit.is_stopped()).then_some(run.time.as_secs_f64()))
    };
    let limit = tester.time_limit.as_secs_f64();
    Growth::of(failure.generated.values.len(), limit, &stopwatch)
}

/// A list like that of `case`, with `n` values. It must have at least as many.
fn of_length(tester: &Tester, case: &Case, n: usize) -> Vec<i64> {
    match case.origin {
        Origin::Shape(shape, seed) => shape.values(n, seed),
        _ if tester.problem().facts().values.can_tie() => case.values[..n].to_vec(),
        _ => orderings::ranks(&case.values[..n]),
    }
}

/// Stops the debug form at two moments of its repeated work.
fn stop_twice(tester: &Tester, case: &Case, slope: Slope) -> Result<[Debugged; 2]> {
    let n = (slope.longer.n * STOPPED_LENGTH_FACTOR).min(case.values.len());
    let values = of_length(tester, case, n);
    let stop = |share: f64| {
        let time = Duration::from_secs_f64(slope.start) + tester.time_limit.mul_f64(share);
        debug_runs::debug(tester, &values, time)
    };
    let mut stops = STOPS.into_iter();
    parallel::with_workers(tester.jobs, stop, |workers| {
        let mut next = || workers.next_result(&mut stops).transpose();
        Ok([next()?.unwrap_or_default(), next()?.unwrap_or_default()])
    })
}

/// The loop and the message for a program whose time did not grow towards its failure. It was in
/// the loops `suspects`, which need not end.
fn hang(failed: &Attempt, suspects: Vec<Place>) -> (Option<Place>, String) {
    let values = counted(failed.values.len(), "value");
    if !failed.run.exit.is_stopped() {
        let message = format!(
            "The program is too slow on this list of {values}, though its times on shorter lists \
             do not lead up to that. Look for work that it does only on such a list."
        );
        return (None, message);
    }
    let fault = match failed.values.len() {
        ..=TRIVIAL_N => format!("The program does not finish in time, even on a list of {values}."),
        _ => format!(
            "The program does not finish on this list of {values}. It seems to be stuck, and not \
             just slow."
        ),
    };
    const ADVICE: &str = "Follow the failing input by hand, and check that each round gets nearer";
    match &suspects[..] {
        [] => (None, format!("{fault} Look for a loop that never ends.")),
        [only] => (
            Some(only.clone()),
            format!("{fault} It was still in this loop when it was stopped. {ADVICE} its end."),
        ),
        [inner, outer, ..] => (
            None,
            format!(
                "{fault} When it was stopped, it was in the loop on {inner}, inside the loop on \
                 {outer}. {ADVICE} their ends."
            ),
        ),
    }
}

const SLOW_START: &str = "The program takes too long even on a very short list. Look for work \
    that does not depend on N, such as a pause or the filling of a large table.";

fn exponential(slope: Slope) -> String {
    format!(
        "The program takes {} and already {}, as when every possibility is tried. No computer is \
         fast enough for that on a long list: look for a rule that finds the answer without \
         trying them all.",
        timed(slope.shorter),
        timed(slope.longer)
    )
}

const SLOW_STEPS: &str = "Look for a slow step that is taken for each value. Often that is \
    reading or printing: read all of the input at once, and collect the output before you print it.";

/// The loop to name and the advice, given the `loops` that ran at both stops, the innermost first.
fn repeated_work(loops: &[Loop]) -> (Option<Place>, String) {
    const HIDDEN_LOOP: &str =
        "a step that goes through a whole list, such as a search, a copy or a removal";
    let Some(inner) = loops.first() else {
        let advice = format!("Look in your loops for another loop, or for {HIDDEN_LOOP}.");
        return (None, advice);
    };
    let advice = match loops.iter().find(|outer| outer.place != inner.place) {
        Some(outer) => format!(
            "The time goes in this loop, which starts anew in each round of the loop on {}. Look \
             for a way to get its result without going through so much each time.",
            outer.place
        ),
        None => format!(
            "The time goes in this loop. Look in it for another loop, or for {HIDDEN_LOOP}."
        ),
    };
    (Some(inner.place.clone()), advice)
}

/// The two times of a `slope`, and what they lead to at the largest N.
fn outlook(tester: &Tester, failed: &Attempt, slope: Slope) -> String {
    let max_n = tester.problem().facts().max_n.max(tester.suite.max_n);
    let seconds = slope.seconds_at(max_n).max(failed.run.time.as_secs_f64());
    format!(
        "The program takes {} and {}. Twice the N takes {:.1} times as long, which makes about {} \
         at N = {}.",
        timed(slope.shorter),
        timed(slope.longer),
        slope.exponent().exp2(),
        rounded_time(seconds),
        grouped(max_n)
    )
}

fn timed(point: Point) -> String {
    format!("{:.2} s at N = {}", point.seconds, grouped(point.n))
}

/// A time in the unit that suits it: seconds, minutes or hours.
fn rounded_time(seconds: f64) -> String {
    match seconds {
        ..10.0 => format!("{seconds:.1} s"),
        ..180.0 => format!("{seconds:.0} s"),
        ..10_800.0 => format!("{:.0} minutes", seconds / 60.0),
        _ => counted((seconds / 3_600.0).round() as usize, "hour"),
    }
}

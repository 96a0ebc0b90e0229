use super::{run, Stage, PIECES};
use crate::machine::Cores;
use std::sync::Barrier;

/// Enough numbers to use each piece many times.
const COUNT: u32 = 60 * PIECES as u32;

/// Passes on the numbers below `COUNT`, squared, until `produce` or `consume` fails at its number.
fn squares(
    (cores, callers_stage): (Cores, Stage),
    produce_fails_at: u32,
    consume_fails_at: u32,
) -> (Vec<u32>, Result<(), &'static str>) {
    let mut numbers = 0..COUNT;
    let mut seen = Vec::new();
    let produce = |piece: &mut u32| match numbers.next() {
        Some(number) if number == produce_fails_at => Err("produce"),
        Some(number) => {
            *piece = number;
            Ok(true)
        }
        None => Ok(false),
    };
    let transform = |piece: &mut u32| {
        // Uneven work lets later pieces overtake.
        if !piece.is_multiple_of(3) {
            std::thread::yield_now();
        }
        *piece *= *piece;
    };
    let consume = |piece: &mut u32| {
        if *piece == consume_fails_at.pow(2) {
            return Err("consume");
        }
        seen.push(*piece);
        Ok(())
    };
    let result = run(cores, callers_stage, produce, transform, consume);
    (seen, result)
}

#[test]
fn the_pipeline_keeps_its_order_and_reports_the_earliest_failure() {
    let first = |count: u32| (0..count).map(|n| n * n).collect::<Vec<_>>();
    for setup in [
        (Cores::One, Stage::Consume),
        (Cores::Two, Stage::Consume),
        (Cores::Two, Stage::Produce),
    ] {
        assert_eq!(squares(setup, COUNT, COUNT), (first(COUNT), Ok(())));
        for at in [0, 1, COUNT / 2, COUNT - 2] {
            assert_eq!(squares(setup, at, COUNT), (first(at), Err("produce")));
            assert_eq!(squares(setup, at + 1, at), (first(at), Err("consume")));
        }
    }
}

#[test]
#[should_panic = "in the middle"]
fn a_panic_in_one_thread_does_not_leave_the_other_waiting() {
    let mut count = 0;
    let produce = |piece: &mut u32| {
        count += 1;
        *piece = count;
        Ok::<_, ()>(true)
    };
    let transform = |piece: &mut u32| assert!(*piece != 9, "in the middle");
    let _ = run(Cores::Two, Stage::Consume, produce, transform, |_| Ok(()));
}

#[test]
fn two_cores_run_joined_jobs_side_by_side() {
    let meeting = Barrier::new(2);
    let mut first_led = false;
    let mut second_led = false;
    Cores::Two.join(
        || first_led = meeting.wait().is_leader(),
        || second_led = meeting.wait().is_leader(),
    );
    assert_ne!(first_led, second_led);
}

#[test]
fn one_core_runs_joined_jobs_on_the_calling_thread() {
    let current = || Some(std::thread::current().id());
    let mut first = None;
    let mut second = None;
    Cores::One.join(|| first = current(), || second = current());
    assert_eq!([first, second], [current(); 2]);
}

use super::{run, Stage};
use crate::machine::Cores;
use std::sync::Barrier;

/// Passes on the numbers below 1,000, squared, until `produce` or `consume` fails at its number.
fn squares(
    (cores, callers): (Cores, Stage),
    produce_fails_at: u32,
    consume_fails_at: u32,
) -> (Vec<u32>, Result<(), &'static str>) {
    let (mut numbers, mut seen) = (0..1000, Vec::new());
    let result = run(
        cores,
        callers,
        |piece: &mut u32| match numbers.next() {
            Some(number) if number == produce_fails_at => Err("produce"),
            number => Ok(number.map(|number| *piece = number).is_some()),
        },
        |piece| {
            // Uneven work lets later pieces overtake.
            (0..*piece % 3).for_each(|_| std::thread::yield_now());
            *piece *= *piece;
        },
        |piece| {
            (*piece != consume_fails_at.pow(2))
                .then(|| seen.push(*piece))
                .ok_or("consume")
        },
    );
    (seen, result)
}

#[test]
fn the_pipeline_keeps_its_order_and_reports_the_earliest_failure() {
    let first = |count: u32| (0..count).map(|n| n * n).collect::<Vec<_>>();
    for cores in [
        (Cores::One, Stage::Consume),
        (Cores::Two, Stage::Consume),
        (Cores::Two, Stage::Produce),
    ] {
        assert_eq!(squares(cores, 1000, 1000), (first(1000), Ok(())));
        for at in [0, 1, 500, 998] {
            assert_eq!(squares(cores, at, 1000), (first(at), Err("produce")));
            assert_eq!(squares(cores, at + 1, at), (first(at), Err("consume")));
        }
    }
}

#[test]
#[should_panic = "in the middle"]
fn a_panic_in_one_thread_does_not_leave_the_other_waiting() {
    let mut numbers = 0..;
    let produce =
        |piece: &mut u32| Ok::<_, ()>(numbers.next().map(|number| *piece = number).is_some());
    let _ = run(
        Cores::Two,
        Stage::Consume,
        produce,
        |piece| assert!(*piece != 9, "in the middle"),
        |_| Ok(()),
    );
}

#[test]
fn two_cores_run_joined_jobs_side_by_side_and_one_runs_both() {
    let meeting = Barrier::new(2);
    let (mut first, mut second) = (false, false);
    Cores::Two.join(
        || first = meeting.wait().is_leader(),
        || second = meeting.wait().is_leader(),
    );
    assert_ne!(first, second);
    let (mut first, mut second) = (false, false);
    Cores::One.join(|| first = true, || second = true);
    assert!(first && second);
}

use super::cores::Cores;
use super::helper::join;
use super::relay::{relay, Own};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::Barrier;
use std::time::Duration;

/// Relays the numbers below 1,000, squared, until `take` or `give` fails at its number.
fn squares(
    (cores, own): (Cores, Own),
    take_fails_at: u32,
    give_fails_at: u32,
) -> (Vec<u32>, Result<(), &'static str>) {
    let (mut numbers, mut given) = (0..1000, Vec::new());
    let result = relay(
        cores,
        own,
        |piece: &mut u32| match numbers.next() {
            Some(number) if number == take_fails_at => Err("take"),
            number => Ok(number.map(|number| *piece = number).is_some()),
        },
        |piece| {
            // Uneven work lets later pieces overtake.
            (0..*piece % 3).for_each(|_| std::thread::yield_now());
            *piece *= *piece;
        },
        |piece| {
            (*piece != give_fails_at.pow(2))
                .then(|| given.push(*piece))
                .ok_or("give")
        },
    );
    (given, result)
}

#[test]
fn the_relay_keeps_its_order_and_reports_the_earliest_failure() {
    let first = |count: u32| (0..count).map(|n| n * n).collect::<Vec<_>>();
    for cores in [
        (Cores::One, Own::Give),
        (Cores::Two, Own::Give),
        (Cores::Two, Own::Take),
    ] {
        assert_eq!(squares(cores, 1000, 1000), (first(1000), Ok(())));
        for at in [0, 1, 500, 998] {
            assert_eq!(squares(cores, at, 1000), (first(at), Err("take")));
            assert_eq!(squares(cores, at + 1, at), (first(at), Err("give")));
        }
    }
}

#[test]
#[should_panic = "in the middle"]
fn a_panic_in_one_thread_does_not_leave_the_other_waiting() {
    let mut numbers = 0..;
    let take =
        |piece: &mut u32| Ok::<_, ()>(numbers.next().map(|number| *piece = number).is_some());
    let _ = relay(
        Cores::Two,
        Own::Give,
        take,
        |piece| assert!(*piece != 9, "in the middle"),
        |_| Ok(()),
    );
}

#[test]
fn joined_jobs_run_side_by_side_and_may_nest() {
    let meeting = Barrier::new(2);
    for round in 0..50 {
        let inner = || join(|| round, || meeting.wait().is_leader());
        let (first, (number, second)) = join(|| meeting.wait().is_leader(), inner);
        assert_eq!((first, number), (!second, round));
    }
}

#[test]
fn a_panic_in_one_joined_job_waits_for_the_other() {
    let mut is_done = false;
    let slow = || {
        std::thread::sleep(Duration::from_millis(20));
        is_done = true;
    };
    assert!(catch_unwind(AssertUnwindSafe(|| join(|| panic!("first"), slow))).is_err());
    assert!(is_done);
    assert!(catch_unwind(|| join(|| (), || panic!("second"))).is_err());
    assert_eq!(join(|| 1, || 2), (1, 2));
}

#[test]
#[cfg(target_os = "linux")]
fn a_thread_started_elsewhere_gives_up_one_core_unless_it_is_the_last() {
    use super::placement::{allowed_cores, spawn_elsewhere};
    let (ours, (sender, theirs)) = (allowed_cores().unwrap(), std::sync::mpsc::channel());
    assert!(spawn_elsewhere(move || sender
        .send(allowed_cores())
        .unwrap()));
    assert_eq!(theirs.recv().unwrap(), Some(1.max(ours - 1)));
    assert_eq!(allowed_cores(), Some(ours));
}

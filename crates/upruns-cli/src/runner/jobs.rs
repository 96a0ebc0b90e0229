//! The cap on how many compilers and programs run at once.

use crate::system::memory;
use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// About the most memory that a compiler takes for a contest program, and a run with sanitizers.
const COMPILER_BYTES: u64 = 512 << 20;

/// A fixed number of jobs, which are handed out in the order in which they were asked for.
pub struct Jobs {
    count: usize,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The tickets of the threads that wait, the oldest first.
    queue: VecDeque<u64>,
    next_ticket: u64,
    running: usize,
    /// Whether the job that is running must stay the only one.
    is_one_alone: bool,
    /// How many jobs have ever been handed out.
    started: u64,
}

/// The right to run one process, with whatever that starts. It ends when this is dropped.
pub struct Job<'a> {
    jobs: &'a Jobs,
    /// `State::started`, counting this job.
    number: u64,
    /// Whether other jobs were running when it began.
    joined_others: bool,
}

/// One job for each core, if each can have `memory_limit` bytes of the free memory.
pub fn default_count(memory_limit: u64) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    match memory::free() {
        Some(free) => count_that_fits(cores, free, memory_limit),
        None => cores,
    }
}

fn count_that_fits(cores: usize, free: u64, memory_limit: u64) -> usize {
    let fitting = free / memory_limit.max(COMPILER_BYTES);
    fitting.clamp(1, cores as u64) as usize
}

impl Jobs {
    pub fn new(count: usize) -> Self {
        Jobs {
            count,
            state: Mutex::default(),
            changed: Condvar::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Waits for a job. One that `is_alone` waits for all others to end, and holds new ones back.
    pub fn take(&self, is_alone: bool) -> Job<'_> {
        let job = self.take_unless(is_alone, &AtomicBool::new(false));
        job.expect("nothing can cancel the wait")
    }

    /// As [`Self::take`], but gives up once [`Self::cancel`] has set `is_cancelled`.
    pub fn take_unless(&self, is_alone: bool, is_cancelled: &AtomicBool) -> Option<Job<'_>> {
        let most_others = if is_alone { 0 } else { self.count - 1 };
        let mut state = self.state();
        let ticket = state.next_ticket;
        state.next_ticket += 1;
        state.queue.push_back(ticket);

        let must_wait = |state: &mut State| {
            let has_room = state.running <= most_others && !state.is_one_alone;
            let is_its_turn = has_room && state.queue.front() == Some(&ticket);
            !is_its_turn && !is_cancelled.load(Ordering::Relaxed)
        };
        let waited = self.changed.wait_while(state, must_wait);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        state.queue.retain(|&other| other != ticket);
        self.changed.notify_all();
        if is_cancelled.load(Ordering::Relaxed) {
            return None;
        }
        state.running += 1;
        state.started += 1;
        state.is_one_alone = is_alone;
        Some(Job {
            jobs: self,
            number: state.started,
            joined_others: state.running > 1,
        })
    }

    /// Sets `is_cancelled`, and wakes whoever waits for a job with it.
    pub fn cancel(&self, is_cancelled: &AtomicBool) {
        let _state = self.state();
        is_cancelled.store(true, Ordering::Relaxed);
        self.changed.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job<'_> {
    /// Whether any other job has run since this one began.
    pub fn had_company(&self) -> bool {
        self.joined_others || self.jobs.state().started > self.number
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        let mut state = self.jobs.state();
        state.running -= 1;
        state.is_one_alone = false;
        self.jobs.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::AtomicUsize;

    #[test]
    fn no_more_run_than_allowed_and_one_that_asks_runs_alone() {
        let jobs = Jobs::new(3);
        let running = AtomicUsize::new(0);
        let work = || {
            for round in 0..40 {
                let is_alone = round % 7 == 0;
                let job = jobs.take(is_alone);
                let others = running.fetch_add(1, Ordering::SeqCst);
                thread::yield_now();
                assert!(others < 3);
                assert!(others == 0 || job.had_company());
                assert!(!(is_alone && job.had_company()));
                running.fetch_sub(1, Ordering::SeqCst);
            }
        };
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(work);
            }
        });
    }

    #[test]
    fn a_job_that_came_and_went_meanwhile_was_company() {
        let jobs = Jobs::new(2);
        let first = jobs.take(false);
        assert!(!first.had_company());
        drop(jobs.take(false));
        assert!(first.had_company());
    }

    #[test]
    fn a_cancelled_wait_ends_and_leaves_the_queue() {
        let jobs = Jobs::new(1);
        let is_cancelled = AtomicBool::new(false);
        let first = jobs.take(false);
        thread::scope(|scope| {
            let waiter = scope.spawn(|| jobs.take_unless(false, &is_cancelled).is_none());
            jobs.cancel(&is_cancelled);
            assert!(waiter.join().unwrap());
        });
        drop(first);
        assert!(!jobs.take(true).had_company());
    }

    #[test]
    fn the_free_memory_bounds_the_default() {
        assert_eq!(count_that_fits(8, 64 << 30, 256 << 20), 8);
        assert_eq!(count_that_fits(8, 1 << 30, 256 << 20), 2);
        assert_eq!(count_that_fits(8, 3 << 30, 1 << 30), 3);
        assert_eq!(count_that_fits(8, 0, 256 << 20), 1);
    }
}

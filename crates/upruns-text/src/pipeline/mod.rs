//! A three-stage pipeline that keeps its order on one core or two.
//!
//! The calling thread keeps one stage to itself, so that what that stage works on stays in one
//! core's cache. Otherwise each thread does whatever is ready, so the load balances itself
//! whichever stage is the slowest. A thread with nothing to do sleeps.

#[cfg(test)]
mod tests;

use crate::machine::Cores;
use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Pieces under way. Waking a thread can cost as much as a stage, above all in a virtual machine,
/// so one that sleeps is left until about half of them wait for it.
const PIECES: usize = 16;

/// One of the three steps that each piece goes through, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Produce,
    Transform,
    Consume,
}

/// Until `produce` returns false or a stage fails: `produce` fills a piece, `transform` changes
/// it, and `consume` uses it up. Pieces are reused.
///
/// `produce` and `consume` see the pieces one at a time, in the same order; `transform` may run on
/// two at once. Only the calling thread runs the stage `callers`.
pub fn run<Piece: Default + Send, E: Send>(
    cores: Cores,
    callers: Stage,
    mut produce: impl FnMut(&mut Piece) -> Result<bool, E> + Send,
    transform: impl Fn(&mut Piece) + Sync,
    mut consume: impl FnMut(&mut Piece) -> Result<(), E> + Send,
) -> Result<(), E> {
    if cores == Cores::One {
        let mut piece = Piece::default();
        while produce(&mut piece)? {
            transform(&mut piece);
            consume(&mut piece)?;
        }
        return Ok(());
    }
    let pipeline = Pipeline {
        state: Mutex::new(State {
            produce: Some(&mut produce),
            consume: Some(&mut consume),
            empty: (0..PIECES).map(|_| Piece::default()).collect(),
            produced: VecDeque::new(),
            transformed: BTreeMap::new(),
            started: 0,
            finished: 0,
            outcome: None,
            is_stopped: false,
        }),
        changed: Condvar::new(),
        transform: &transform,
    };
    // Later stages come first, so that a piece moves on while it is still in the cache.
    let mut stages = vec![Stage::Consume, Stage::Transform, Stage::Produce];
    stages.retain(|&stage| stage != callers);
    stages.insert(0, callers);
    cores.join(|| pipeline.work(&stages), || pipeline.work(&stages[1..]));
    let outcome = pipeline.lock().outcome.take();
    outcome.expect("the threads stop only once there is an outcome")
}

struct Pipeline<'a, Piece, E> {
    state: Mutex<State<'a, Piece, E>>,
    changed: Condvar,
    transform: &'a (dyn Fn(&mut Piece) + Sync),
}

/// A stage that one thread at a time may run.
type Serial<'a, Piece, T, E> = &'a mut (dyn FnMut(&mut Piece) -> Result<T, E> + Send);

struct State<'a, Piece, E> {
    /// Missing while a thread runs it, and once it has ended.
    produce: Option<Serial<'a, Piece, bool, E>>,
    /// Missing while a thread runs it.
    consume: Option<Serial<'a, Piece, (), E>>,
    empty: Vec<Piece>,
    /// Pieces that wait for `transform`, with their numbers.
    produced: VecDeque<(u64, Piece)>,
    /// Pieces that wait for `consume`, by their numbers.
    transformed: BTreeMap<u64, Piece>,
    /// How many pieces were produced.
    started: u64,
    /// How many pieces were consumed.
    finished: u64,
    /// How `produce` ended, unless `consume` fails on an earlier piece, as it would on one core.
    outcome: Option<Result<(), E>>,
    is_stopped: bool,
}

/// A stage, with all that it needs to run without the lock.
enum Job<'a, Piece, E> {
    Produce(Serial<'a, Piece, bool, E>, Piece),
    Transform((u64, Piece)),
    Consume(Piece, Serial<'a, Piece, (), E>),
}

impl<'a, Piece, E> Pipeline<'a, Piece, E> {
    /// Keeps running the first of `stages` that is ready, until the pipeline ends.
    fn work(&self, stages: &[Stage]) {
        let _stop = StopOnDrop(self);
        let mut state = self.lock();
        while !(state.is_stopped || state.outcome.is_some() && state.finished == state.started) {
            if let Some(job) = stages.iter().find_map(|&stage| state.claim(stage)) {
                let needs_help = state.is_running_low(&job);
                drop(state);
                if needs_help {
                    self.changed.notify_one();
                }
                state = self.run_job(job);
            } else {
                self.changed.notify_one();
                state = self
                    .changed
                    .wait(state)
                    .unwrap_or_else(PoisonError::into_inner);
            }
        }
    }

    /// Does a job, and then takes the lock to pass its piece on.
    fn run_job(&self, job: Job<'a, Piece, E>) -> MutexGuard<'_, State<'a, Piece, E>> {
        let mut state;
        match job {
            Job::Produce(produce, mut piece) => {
                let is_filled = produce(&mut piece);
                state = self.lock();
                if let Ok(true) = is_filled {
                    let number = state.started;
                    state.produced.push_back((number, piece));
                    (state.produce, state.started) = (Some(produce), number + 1);
                } else {
                    state.outcome.get_or_insert(is_filled.map(drop));
                }
            }
            Job::Transform((number, mut piece)) => {
                (self.transform)(&mut piece);
                state = self.lock();
                state.transformed.insert(number, piece);
            }
            Job::Consume(mut piece, consume) => {
                let result = consume(&mut piece);
                state = self.lock();
                if result.is_ok() {
                    state.empty.push(piece);
                    (state.consume, state.finished) = (Some(consume), state.finished + 1);
                } else {
                    (state.outcome, state.is_stopped) = (Some(result), true);
                }
            }
        }
        state
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, Piece, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a, Piece, E> State<'a, Piece, E> {
    /// Whether the thread that took `job` should have the other prepare more pieces for it.
    fn is_running_low(&self, job: &Job<'a, Piece, E>) -> bool {
        match job {
            Job::Produce(..) => self.empty.len() < PIECES / 2,
            Job::Transform(_) => true,
            Job::Consume(..) => self.transformed.len() < PIECES / 2,
        }
    }

    fn claim(&mut self, stage: Stage) -> Option<Job<'a, Piece, E>> {
        Some(match stage {
            Stage::Produce if self.empty.is_empty() => return None,
            Stage::Produce => Job::Produce(self.produce.take()?, self.empty.pop()?),
            Stage::Transform => Job::Transform(self.produced.pop_front()?),
            // The next piece in order is there only once the one before is done with `consume`.
            Stage::Consume => Job::Consume(
                self.transformed.remove(&self.finished)?,
                self.consume.take()?,
            ),
        })
    }
}

/// Releases the other thread however this one leaves: done, failed or panicking.
struct StopOnDrop<'b, 'a, Piece, E>(&'b Pipeline<'a, Piece, E>);

impl<Piece, E> Drop for StopOnDrop<'_, '_, Piece, E> {
    fn drop(&mut self) {
        self.0.lock().is_stopped = true;
        self.0.changed.notify_one();
    }
}

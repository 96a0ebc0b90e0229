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

/// How many pieces are under way at most. Waking a thread can cost as much as a stage, above all in
/// a virtual machine, so a sleeping thread is woken only once about half of them wait for it.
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
/// two at once. Only the calling thread runs the stage `callers_stage`.
pub fn run<Piece: Default + Send, E: Send>(
    cores: Cores,
    callers_stage: Stage,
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
    stages.retain(|&stage| stage != callers_stage);
    stages.insert(0, callers_stage);
    cores.join(|| pipeline.work(&stages), || pipeline.work(&stages[1..]));
    let outcome = pipeline.lock().outcome.take();
    outcome.expect("the threads stop only once there is an outcome")
}

/// What the two threads share.
struct Pipeline<'a, Piece, E> {
    state: Mutex<State<'a, Piece, E>>,
    /// Wakes a thread that found nothing to do.
    changed: Condvar,
    transform: &'a (dyn Fn(&mut Piece) + Sync),
}

/// A stage that one thread at a time may run.
type SerialStage<'a, Piece, T, E> = &'a mut (dyn FnMut(&mut Piece) -> Result<T, E> + Send);

/// Where every piece is, and which stages are free to run.
struct State<'a, Piece, E> {
    /// Missing while a thread runs it, and once it has ended.
    produce: Option<SerialStage<'a, Piece, bool, E>>,
    /// Missing while a thread runs it.
    consume: Option<SerialStage<'a, Piece, (), E>>,
    /// Pieces that wait for `produce`.
    empty: Vec<Piece>,
    /// Pieces that wait for `transform`, with their numbers.
    produced: VecDeque<(u64, Piece)>,
    /// Pieces that wait for `consume`, by their numbers.
    transformed: BTreeMap<u64, Piece>,
    /// How many pieces were produced.
    started: u64,
    /// How many pieces were consumed.
    finished: u64,
    /// The result, once `produce` has ended or a stage has failed. A failure of `consume` replaces
    /// one of `produce`: it is of an earlier piece, so one core would have met it first.
    outcome: Option<Result<(), E>>,
    /// Whether to stop at once, without finishing the pieces that are under way.
    is_stopped: bool,
}

/// A stage, with all that it needs to run without the lock.
enum Job<'a, Piece, E> {
    Produce(SerialStage<'a, Piece, bool, E>, Piece),
    Transform(u64, Piece),
    Consume(SerialStage<'a, Piece, (), E>, Piece),
}

impl<'a, Piece, E> Pipeline<'a, Piece, E> {
    /// Keeps running the first of `stages` that is ready, until the pipeline ends.
    fn work(&self, stages: &[Stage]) {
        let _stop = StopOnDrop(self);
        let mut state = self.lock();
        while !state.is_done() {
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
        match job {
            Job::Produce(produce, mut piece) => {
                let result = produce(&mut piece);
                let mut state = self.lock();
                match result {
                    Ok(true) => {
                        let number = state.started;
                        state.produced.push_back((number, piece));
                        state.started += 1;
                        state.produce = Some(produce);
                    }
                    // `consume` has failed meanwhile.
                    _ if state.outcome.is_some() => {}
                    Ok(false) => state.outcome = Some(Ok(())),
                    Err(error) => state.outcome = Some(Err(error)),
                }
                state
            }
            Job::Transform(number, mut piece) => {
                (self.transform)(&mut piece);
                let mut state = self.lock();
                state.transformed.insert(number, piece);
                state
            }
            Job::Consume(consume, mut piece) => {
                let result = consume(&mut piece);
                let mut state = self.lock();
                if result.is_ok() {
                    state.empty.push(piece);
                    state.finished += 1;
                    state.consume = Some(consume);
                } else {
                    state.outcome = Some(result);
                    state.is_stopped = true;
                }
                state
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, Piece, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a, Piece, E> State<'a, Piece, E> {
    fn is_done(&self) -> bool {
        let is_drained = self.outcome.is_some() && self.finished == self.started;
        self.is_stopped || is_drained
    }

    /// Whether the thread that took `job` should have the other prepare more pieces for it.
    fn is_running_low(&self, job: &Job<'a, Piece, E>) -> bool {
        match job {
            Job::Produce(..) => self.empty.len() < PIECES / 2,
            Job::Transform(..) => true,
            Job::Consume(..) => self.transformed.len() < PIECES / 2,
        }
    }

    /// Takes a job of this stage, if the stage is free and a piece waits for it.
    fn claim(&mut self, stage: Stage) -> Option<Job<'a, Piece, E>> {
        match stage {
            Stage::Produce => {
                if self.empty.is_empty() {
                    return None;
                }
                let produce = self.produce.take()?;
                let piece = self.empty.pop()?;
                Some(Job::Produce(produce, piece))
            }
            Stage::Transform => {
                let (number, piece) = self.produced.pop_front()?;
                Some(Job::Transform(number, piece))
            }
            Stage::Consume => {
                // While a thread consumes piece `finished`, that piece is not here to be found.
                let piece = self.transformed.remove(&self.finished)?;
                let consume = self.consume.take()?;
                Some(Job::Consume(consume, piece))
            }
        }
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

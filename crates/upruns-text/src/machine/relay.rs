//! A three-stage pipeline that keeps its order on one core or two.
//!
//! The calling thread keeps one stage to itself, so that what that stage works on stays in one
//! core's cache. Otherwise each thread does whatever is ready, so the load balances itself whichever
//! stage is the slowest, and a thread with nothing to do soon sleeps.

use super::cores::Cores;
use super::helper::{join, pause, SPINS};
use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// One piece in each thread's hands, and two waiting, so that a wake-up delays nobody.
const PIECES: usize = 4;
/// After this many pieces, a waiting thread yields its core, as to the one that gets pages ready.
/// A shorter job could lose more time by that than it takes in all.
const YOUNG: u64 = 64;

/// The stage that only the calling thread runs, ahead of any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    Take,
    Give,
}

/// Until `take` returns false or a stage fails: `take` fills a piece, `work` changes it, and
/// `give` consumes it. `take` and `give` see the pieces one at a time, in the same order; `work`
/// may run on two at once. Pieces are reused.
pub fn relay<Piece: Default + Send, E: Send>(
    cores: Cores,
    own: Own,
    mut take: impl FnMut(&mut Piece) -> Result<bool, E> + Send,
    work: impl Fn(&mut Piece) + Sync,
    mut give: impl FnMut(&mut Piece) -> Result<(), E> + Send,
) -> Result<(), E> {
    if cores == Cores::One {
        let mut piece = Piece::default();
        while take(&mut piece)? {
            work(&mut piece);
            give(&mut piece)?;
        }
        return Ok(());
    }
    let board = Board {
        state: Mutex::new(State {
            take: Some(&mut take),
            give: Some(&mut give),
            spare: (0..PIECES).map(|_| Piece::default()).collect(),
            filled: VecDeque::new(),
            ready: BTreeMap::new(),
            taken: 0,
            given: 0,
            last: None,
            stopped: false,
        }),
        changed: Condvar::new(),
    };
    let (callers, helpers): (&[Step], &[Step]) = match own {
        Own::Take => (
            &[Step::Take, Step::Give, Step::Work],
            &[Step::Give, Step::Work],
        ),
        Own::Give => (
            &[Step::Give, Step::Work, Step::Take],
            &[Step::Work, Step::Take],
        ),
    };
    let (first, second) = join(|| board.run(callers, &work), || board.run(helpers, &work));
    first.and(second)
}

#[derive(Clone, Copy)]
enum Step {
    Take,
    Work,
    Give,
}

struct Board<'a, Piece, E> {
    state: Mutex<State<'a, Piece, E>>,
    changed: Condvar,
}

type Stage<'a, Piece, T, E> = &'a mut (dyn FnMut(&mut Piece) -> Result<T, E> + Send);

struct State<'a, Piece, E> {
    /// A stage is missing while a thread runs it, and `take` also once it has ended.
    take: Option<Stage<'a, Piece, bool, E>>,
    give: Option<Stage<'a, Piece, (), E>>,
    spare: Vec<Piece>,
    /// Pieces that wait for `work`, with their numbers.
    filled: VecDeque<(u64, Piece)>,
    /// Pieces that wait for `give`, by their numbers.
    ready: BTreeMap<u64, Piece>,
    taken: u64,
    given: u64,
    /// How `take` ended. Its error waits until the earlier pieces are given, as on one core.
    last: Option<Result<(), E>>,
    stopped: bool,
}

/// A step, with all that it needs.
enum Job<'a, Piece, E> {
    Take(Stage<'a, Piece, bool, E>, Piece),
    Work((u64, Piece)),
    Give(Piece, Stage<'a, Piece, (), E>),
}

impl<'a, Piece, E> Board<'a, Piece, E> {
    /// Keeps doing the first of `steps` that is ready.
    fn run(&self, steps: &[Step], work: &impl Fn(&mut Piece)) -> Result<(), E> {
        let _stop = StopOnExit(self);
        let (mut state, mut spins) = (self.lock(), 0);
        while !state.stopped {
            if let Some(job) = steps.iter().find_map(|&step| state.claim(step)) {
                drop(state);
                (state, spins) = (self.finish(job, work)?, 0);
                self.changed.notify_one();
            } else if state.last.is_some() && state.given == state.taken {
                return state.last.take().unwrap_or(Ok(()));
            } else if spins < SPINS {
                let is_young = state.given < YOUNG;
                drop(state);
                if is_young {
                    pause();
                } else {
                    std::thread::yield_now();
                }
                (state, spins) = (self.lock(), spins + 1);
            } else {
                let woken = self.changed.wait(state);
                state = woken.unwrap_or_else(PoisonError::into_inner);
            }
        }
        Ok(())
    }

    /// Does a job without the lock, and then takes that to pass the piece on.
    fn finish(
        &self,
        job: Job<'a, Piece, E>,
        work: &impl Fn(&mut Piece),
    ) -> Result<MutexGuard<'_, State<'a, Piece, E>>, E> {
        let mut state;
        match job {
            Job::Take(take, mut piece) => {
                let is_filled = take(&mut piece);
                state = self.lock();
                if let Ok(true) = is_filled {
                    let number = state.taken;
                    state.filled.push_back((number, piece));
                    (state.take, state.taken) = (Some(take), number + 1);
                } else {
                    state.last = Some(is_filled.map(drop));
                }
            }
            Job::Work((number, mut piece)) => {
                work(&mut piece);
                state = self.lock();
                state.ready.insert(number, piece);
            }
            Job::Give(mut piece, give) => {
                give(&mut piece)?;
                state = self.lock();
                state.spare.push(piece);
                (state.give, state.given) = (Some(give), state.given + 1);
            }
        }
        Ok(state)
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, Piece, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a, Piece, E> State<'a, Piece, E> {
    fn claim(&mut self, step: Step) -> Option<Job<'a, Piece, E>> {
        Some(match step {
            Step::Take if self.spare.is_empty() => return None,
            Step::Take => Job::Take(self.take.take()?, self.spare.pop()?),
            Step::Work => Job::Work(self.filled.pop_front()?),
            // Only the piece after the last one given is found, so `give` is idle.
            Step::Give => Job::Give(self.ready.remove(&self.given)?, self.give.take()?),
        })
    }
}

/// Releases the other thread however this one leaves: done, failed or panicking.
struct StopOnExit<'b, 'a, Piece, E>(&'b Board<'a, Piece, E>);

impl<Piece, E> Drop for StopOnExit<'_, '_, Piece, E> {
    fn drop(&mut self) {
        self.0.lock().stopped = true;
        self.0.changed.notify_one();
    }
}

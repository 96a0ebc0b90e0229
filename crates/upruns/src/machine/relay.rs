//! A three-stage pipeline that keeps its order on one core or two.
//!
//! No thread owns a stage. Each does whatever is ready, the last stage first, so the load balances
//! itself whichever stage is the slowest, and a thread with nothing to do sleeps.

use super::cores::Cores;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// One piece in each thread's hands, and two waiting, so that a wake-up delays nobody.
const PIECES: usize = 4;

/// Until `take` returns false or a stage fails: `take` fills a piece, `work` changes it, and
/// `give` consumes it. `take` and `give` see the pieces one at a time, in the same order; `work`
/// may run on two at once. Pieces are reused.
pub fn relay<Piece: Default + Send, E: Send>(
    cores: Cores,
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
            ready: BTreeMap::new(),
            taken: 0,
            given: 0,
            last: None,
            stopped: false,
        }),
        changed: Condvar::new(),
    };
    let (first, second) = cores.join(|| board.run(&work), || board.run(&work));
    first.and(second)
}

struct Board<'a, Piece, E> {
    state: Mutex<State<'a, Piece, E>>,
    changed: Condvar,
}

type Stage<'a, Piece, T, E> = &'a mut (dyn FnMut(&mut Piece) -> Result<T, E> + Send);

struct State<'a, Piece, E> {
    /// A stage is missing while a thread runs it.
    take: Option<Stage<'a, Piece, bool, E>>,
    give: Option<Stage<'a, Piece, (), E>>,
    spare: Vec<Piece>,
    /// Pieces that `work` is done with, by their number.
    ready: BTreeMap<u64, Piece>,
    taken: u64,
    given: u64,
    /// How `take` ended. Its error waits until the earlier pieces are given, as on one core.
    last: Option<Result<(), E>>,
    stopped: bool,
}

impl<'a, Piece, E> Board<'a, Piece, E> {
    fn run(&self, work: &impl Fn(&mut Piece)) -> Result<(), E> {
        let _stop = StopOnExit(self);
        let mut state = self.lock();
        while !state.stopped {
            let (taken, given) = (state.taken, state.given);
            if let Some(mut piece) = state.ready.remove(&given) {
                // Only the piece after the last one given is here, so `give` is idle.
                let give = state.give.take().expect("pieces are given one at a time");
                drop(state);
                give(&mut piece)?;
                state = self.lock();
                state.give = Some(give);
                state.given += 1;
                state.spare.push(piece);
                self.changed.notify_one();
            } else if let Some((take, mut piece)) = state.claim_take() {
                drop(state);
                let filled = take(&mut piece);
                state = self.lock();
                if let Ok(true) = filled {
                    state.take = Some(take);
                    state.taken += 1;
                    drop(state);
                    self.changed.notify_one();
                    work(&mut piece);
                    state = self.lock();
                    state.ready.insert(taken, piece);
                } else {
                    state.last = Some(filled.map(drop));
                }
            } else if state.last.is_some() && given == taken {
                return state.last.take().unwrap_or(Ok(()));
            } else {
                state = self
                    .changed
                    .wait(state)
                    .unwrap_or_else(PoisonError::into_inner);
            }
        }
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, Piece, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a, Piece, E> State<'a, Piece, E> {
    fn claim_take(&mut self) -> Option<(Stage<'a, Piece, bool, E>, Piece)> {
        self.spare.last()?;
        Some((self.take.take()?, self.spare.pop()?))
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

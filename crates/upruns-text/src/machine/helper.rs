//! The second thread. It is kept from one step of a job to the next, since starting and ending
//! one for each would add a tenth to a contest-size run.
#![allow(unsafe_code)]

use super::placement::spawn_elsewhere;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::sync::mpsc::{sync_channel, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};

/// How often a thread pauses before it sleeps: for some tenths of a millisecond. Most waits are
/// shorter, and a sleeper may be woken on the core that is busy.
pub const SPINS: usize = 500;

type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// A thread that runs tasks until this is dropped.
struct Helper {
    tasks: SyncSender<Task<'static>>,
    done: Receiver<()>,
}

static IDLE: Mutex<Option<Helper>> = Mutex::new(None);

/// Runs both jobs side by side, or one after the other if no thread can be started.
pub fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    let idle = || IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = idle().take();
    let helper = match kept.or_else(Helper::start) {
        Some(helper) => helper,
        None => return (first(), second()),
    };
    let mut outcome = None;
    let task: Task<'_> = Box::new(|| outcome = Some(catch_unwind(AssertUnwindSafe(second))));
    // SAFETY: what the task borrows outlives it. Nothing below unwinds before the helper has
    // either finished the task or ended.
    let task = unsafe { std::mem::transmute::<Task<'_>, Task<'static>>(task) };
    drop(helper.tasks.send(task));
    let first = catch_unwind(AssertUnwindSafe(first));
    receive(&helper.done);
    *idle() = Some(helper);
    match (first, outcome.expect("the helper outlives its tasks")) {
        (Ok(first), Ok(second)) => (first, second),
        (Err(panic), _) | (_, Err(panic)) => resume_unwind(panic),
    }
}

impl Helper {
    fn start() -> Option<Helper> {
        let ((tasks, inbox), (outbox, done)) = (sync_channel::<Task<'_>>(1), sync_channel(1));
        let serve = move || {
            while let Some(task) = receive(&inbox) {
                task();
                let _ = outbox.send(());
            }
        };
        spawn_elsewhere(serve).then_some(Helper { tasks, done })
    }
}

/// The next message, or `None` if the sender is gone.
fn receive<T>(channel: &Receiver<T>) -> Option<T> {
    for _ in 0..SPINS {
        match channel.try_recv() {
            Ok(message) => return Some(message),
            Err(_) => pause(),
        }
    }
    channel.recv().ok()
}

/// Waits for under a microsecond. To yield instead costs milliseconds on a shared core.
pub fn pause() {
    (0..16).for_each(|_| std::hint::spin_loop());
}

//! Tidying up when the command ends early, as on Ctrl-C.

mod signals;

pub use signals::ignore_file_size_signal;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Chores = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CHORES: Mutex<Chores> = Mutex::new(BTreeMap::new());

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Withdraws its chore when dropped.
#[must_use]
pub struct Guard(u64);

/// Makes something, and arranges for its chore to run if the command is interrupted before the
/// guard is dropped. No interrupt can come between the two.
pub fn guarded<T, E, Chore: FnOnce() + Send + 'static>(
    make: impl FnOnce() -> Result<(T, Chore), E>,
) -> Result<(T, Guard), E> {
    static HANDLER: Once = Once::new();
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    HANDLER.call_once(|| signals::on_interrupt(|| exit(chores(), INTERRUPTED)));

    let mut chores = chores();
    let (made, chore) = make()?;
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    chores.insert(id, Box::new(chore));
    Ok((made, Guard(id)))
}

/// Runs the chores and exits, without waiting for a lock that this thread might hold.
pub fn abandon(status: i32) -> ! {
    match CHORES.try_lock() {
        Ok(chores) => exit(chores, status),
        Err(_) => std::process::exit(status),
    }
}

/// Runs the chores, newest first. The lock is kept, so that no thread starts anything new.
fn exit(mut chores: MutexGuard<'_, Chores>, status: i32) -> ! {
    while let Some((_, chore)) = chores.pop_last() {
        chore();
    }
    std::process::exit(status)
}

fn chores() -> MutexGuard<'static, Chores> {
    CHORES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Guard {
    fn drop(&mut self) {
        chores().remove(&self.0);
    }
}

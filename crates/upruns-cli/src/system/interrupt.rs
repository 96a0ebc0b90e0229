//! Cleaning up when the command is interrupted, as by Ctrl-C.

use super::signals;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Cleanups = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

/// The clean-ups that have not run yet, the oldest first. An interrupt waits for this lock.
static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// A clean-up that runs exactly once: when this is dropped, or when the command is interrupted.
#[must_use]
pub struct Cleanup(u64);

/// Makes something and registers its clean-up. No interrupt can come between the two.
pub fn with_cleanup<T, E, F: FnOnce() + Send + 'static>(
    make: impl FnOnce() -> Result<(T, F), E>,
) -> Result<(T, Cleanup), E> {
    static HANDLER: Once = Once::new();
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    HANDLER.call_once(|| signals::on_interrupt(clean_up_and_exit));

    let mut cleanups = cleanups();
    let (made, cleanup) = make()?;
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    cleanups.insert(id, Box::new(cleanup));
    Ok((made, Cleanup(id)))
}

/// Makes an interrupt wait for `step`, which must be short, and must make or drop no [`Cleanup`].
pub fn postponed<T>(step: impl FnOnce() -> T) -> T {
    let _lock = cleanups();
    step()
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let mut cleanups = cleanups();
        if let Some(cleanup) = cleanups.remove(&self.0) {
            cleanup();
        }
    }
}

/// Runs every clean-up, the newest first. The lock is kept, so that no thread starts anything new.
fn clean_up_and_exit() {
    let mut cleanups = cleanups();
    while let Some((_, cleanup)) = cleanups.pop_last() {
        cleanup();
    }
    std::process::exit(INTERRUPTED)
}

fn cleanups() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

//! A program under the standard library's control alone.

use crate::runner::limits::{Limits, TraceSignal};
use crate::runner::meter::Reading;
use crate::system::interrupt::{self, Cleanup};
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct ProcessTree {
    child: Arc<Mutex<Child>>,
    cleanup: Cleanup,
}

impl ProcessTree {
    pub fn start(mut command: Command, _: &Limits) -> io::Result<Self> {
        let (child, cleanup) = interrupt::with_cleanup(|| {
            let child = Arc::new(Mutex::new(command.spawn()?));
            io::Result::Ok((Arc::clone(&child), move || drop(lock(&child).kill())))
        })?;
        Ok(ProcessTree { child, cleanup })
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        Ok(lock(&self.child).try_wait()?.is_some())
    }

    pub fn reading(&self) -> Reading {
        Reading::default()
    }

    pub fn ask_for_trace(&self, _: TraceSignal) {}

    pub fn end(self) -> io::Result<(ExitStatus, Reading)> {
        drop(self.cleanup);
        Ok((lock(&self.child).wait()?, Reading::default()))
    }
}

pub fn signal(_: ExitStatus) -> Option<i32> {
    None
}

fn lock(child: &Mutex<Child>) -> MutexGuard<'_, Child> {
    child.lock().unwrap_or_else(PoisonError::into_inner)
}

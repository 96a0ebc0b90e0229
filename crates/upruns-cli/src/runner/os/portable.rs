//! A program under the standard library's control alone.

use crate::runner::meter::Reading;
use crate::system::interrupt::{self, Guard};
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub struct Family {
    child: Arc<Mutex<Child>>,
    _guard: Guard,
}

impl Family {
    pub fn start(mut command: Command, _time: Duration) -> io::Result<Self> {
        let (child, _guard) = interrupt::guarded(|| {
            let child = Arc::new(Mutex::new(command.spawn()?));
            io::Result::Ok((Arc::clone(&child), move || drop(end(&child))))
        })?;
        Ok(Family { child, _guard })
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        Ok(lock(&self.child).try_wait()?.is_some())
    }

    pub fn reading(&self) -> Reading {
        Reading::default()
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Reading)> {
        Ok((end(&self.child)?, Reading::default()))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

pub fn signal(_: ExitStatus) -> Option<i32> {
    None
}

fn end(child: &Mutex<Child>) -> io::Result<ExitStatus> {
    let mut child = lock(child);
    child.kill()?;
    child.wait()
}

fn lock(child: &Mutex<Child>) -> MutexGuard<'_, Child> {
    child.lock().unwrap_or_else(PoisonError::into_inner)
}

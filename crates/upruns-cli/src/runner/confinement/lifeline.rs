//! Having the kernel kill a process group when we end, even if we are killed outright.
//!
//! A pipe can be told to signal a process group whenever something happens at its other end. We hold
//! both ends of such a pipe, and write nothing. When we end, the kernel closes them, and whichever is
//! closed last sends `SIGKILL`. Unlike `PR_SET_PDEATHSIG`, this reaches grandchildren too.
#![allow(unsafe_code)]

use libc::c_int;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

/// The command of `fcntl` that chooses the signal. The crate `libc` lacks it.
const F_SETSIG: c_int = 10;

/// Kills the process group that is tied to it when it is closed.
pub struct Lifeline {
    ends: [OwnedFd; 2],
}

impl Lifeline {
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let lifeline = Lifeline {
            ends: [reader.into(), writer.into()],
        };
        lifeline.set(F_SETSIG, libc::SIGKILL)?;
        lifeline.set(libc::F_SETFL, libc::O_ASYNC)?;
        Ok(lifeline)
    }

    /// This only makes system calls. The kernel remembers the group itself, and not its number, so
    /// a stranger that later gets the number is safe.
    pub fn tie(&self, group: libc::pid_t) -> io::Result<()> {
        self.set(libc::F_SETOWN, -group)
    }

    fn set(&self, command: c_int, value: c_int) -> io::Result<()> {
        for end in &self.ends {
            // SAFETY: the descriptor is open, and each command that is given takes a number.
            if unsafe { libc::fcntl(end.as_raw_fd(), command, value) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    }
}

//! Which cores there are, and how a thread starts on another than its parent's.
//!
//! In a virtual machine, Linux often takes an idle core for a busy one, and queues a new thread
//! behind its parent for a millisecond or more. So the parent gives way once, and the thread uses
//! that turn to move.
#![allow(unsafe_code)]

pub use self::os::allowed_cores;
use std::thread;

/// Starts a thread that keeps off the caller's core if it is allowed any other, and tells whether
/// it could.
pub fn spawn_elsewhere(job: impl FnOnce() + Send + 'static) -> bool {
    let taken = os::current_core();
    let thread = thread::Builder::new().spawn(move || {
        if let Some(core) = taken {
            os::avoid(core);
        }
        job();
    });
    thread::yield_now();
    thread.is_ok()
}

#[cfg(target_os = "linux")]
mod os {
    use std::mem::size_of_val;
    use std::os::raw::{c_int, c_ulong};

    extern "C" {
        fn sched_getcpu() -> c_int;
        fn sched_getaffinity(thread: c_int, size: usize, cores: *mut c_ulong) -> c_int;
        fn sched_setaffinity(thread: c_int, size: usize, cores: *const c_ulong) -> c_int;
    }

    const THIS_THREAD: c_int = 0;
    const BITS: usize = c_ulong::BITS as usize;
    /// As in the C library. On a larger machine the calls fail, and a thread stays where it is.
    const MOST_CORES: usize = 1024;

    pub fn current_core() -> Option<usize> {
        // SAFETY: the call takes nothing and changes nothing.
        usize::try_from(unsafe { sched_getcpu() }).ok()
    }

    /// How many cores the calling thread may run on, if that is quick to learn.
    pub fn allowed_cores() -> Option<usize> {
        Some(
            affinity()?
                .iter()
                .map(|word| word.count_ones() as usize)
                .sum(),
        )
    }

    pub fn avoid(core: usize) {
        if let Some(mut cores) = affinity().filter(|_| core < MOST_CORES) {
            cores[core / BITS] &= !(1 << (core % BITS));
            // SAFETY: the call reads only the size that it is given. It refuses an empty set.
            unsafe { sched_setaffinity(THIS_THREAD, size_of_val(&cores), cores.as_ptr()) };
        }
    }

    fn affinity() -> Option<[c_ulong; MOST_CORES / BITS]> {
        let mut cores = [0; MOST_CORES / BITS];
        // SAFETY: the call writes only the size that it is given.
        let status =
            unsafe { sched_getaffinity(THIS_THREAD, size_of_val(&cores), cores.as_mut_ptr()) };
        (status == 0).then_some(cores)
    }
}

#[cfg(not(target_os = "linux"))]
mod os {
    pub fn current_core() -> Option<usize> {
        None
    }

    pub fn allowed_cores() -> Option<usize> {
        None
    }

    pub fn avoid(_: usize) {}
}

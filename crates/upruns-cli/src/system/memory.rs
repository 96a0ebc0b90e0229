//! What the memory of this process allows a job.

use upruns_text::{Cores, Machine};

/// What the library's jobs should run on.
pub fn machine() -> Machine {
    // A thread claims address space that the values may need, and aborts if it gets only some.
    let cores = is_address_space_limited().then_some(Cores::One);
    Machine {
        cores,
        ..Machine::detect()
    }
}

/// Whether `ulimit -v` is in force.
fn is_address_space_limited() -> bool {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::As)
        .current
        .is_some();
    #[cfg(not(target_os = "linux"))]
    false
}

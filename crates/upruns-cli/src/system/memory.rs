//! How much memory this process and its children may count on.

use upruns_text::{Cores, Machine};

/// The instruction set and the cores for reading and solving. Under `ulimit -v` that is one core.
pub fn machine() -> Machine {
    // A thread claims address space that the values may need, and aborts if it gets only some.
    let cores = address_space().map(|_| Cores::One);
    Machine {
        cores,
        ..Machine::detect()
    }
}

/// The limit of `ulimit -v` in bytes, if one is in force.
fn address_space() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(target_os = "linux"))]
    None
}

/// About how many bytes new programs can take without swapping, if the system tells.
#[cfg(target_os = "linux")]
pub fn free() -> Option<u64> {
    use procfs::{Current, Meminfo};
    let on_the_machine = Meminfo::current().ok().and_then(|it| it.mem_available);
    let bounds = [on_the_machine, control_group_limit(), address_space()];
    bounds.into_iter().flatten().min()
}

/// The lowest limit on memory of our control group and those above it, as in a container.
#[cfg(target_os = "linux")]
fn control_group_limit() -> Option<u64> {
    use std::{fs, path::Path};
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/"))?;
    let limit_of = |group: &Path| {
        let file = Path::new("/sys/fs/cgroup").join(group).join("memory.max");
        fs::read_to_string(file).ok()?.trim().parse().ok()
    };
    Path::new(own).ancestors().filter_map(limit_of).min()
}

/// Half of the machine's memory. These systems keep nearly all of it in use, much of it as a cache.
#[cfg(all(unix, not(target_os = "linux")))]
#[allow(unsafe_code)]
pub fn free() -> Option<u64> {
    // SAFETY: `sysconf` only reads a setting.
    let setting = |name| u64::try_from(unsafe { libc::sysconf(name) }).ok();
    Some(setting(libc::_SC_PHYS_PAGES)? * setting(libc::_SC_PAGESIZE)? / 2)
}

#[cfg(windows)]
#[allow(unsafe_code)]
pub fn free() -> Option<u64> {
    use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};
    let mut status = MEMORYSTATUSEX {
        dwLength: size_of::<MEMORYSTATUSEX>() as u32,
        ..Default::default()
    };
    // SAFETY: the pointer is to a live value, which holds its own length.
    let is_known = unsafe { GlobalMemoryStatusEx(&mut status) } != 0;
    is_known.then_some(status.ullAvailPhys)
}

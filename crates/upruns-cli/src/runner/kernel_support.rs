//! Whether this machine's kernel can confine a process, and how well.
#![allow(unsafe_code)]

use std::{env, fmt};

/// The environment variable that has us use no newer version of Landlock than it says. With it, a
/// test on a new kernel sees what an old one would do.
const ABI_VARIABLE: &str = "UPRUNS_LANDLOCK_ABI";

/// The first version of Landlock that keeps a program from emptying any file. Linux 6.2 has it.
const TRUNCATE_ABI: i32 = 3;

/// The first version that keeps signals within a confined program. Linux 6.12 has it.
const SIGNAL_ABI: i32 = 6;

/// Proof that this kernel can confine a process.
#[derive(Clone, Copy)]
pub struct Confinement {
    /// The version of Landlock to use.
    abi: i32,
}

impl Confinement {
    /// The error completes "programs cannot be confined here, since ...".
    pub fn of_this_machine() -> Result<Self, String> {
        let of_kernel = landlock_abi().ok_or("that needs Linux, on x86-64 or 64-bit Arm")?;
        let forced = env::var(ABI_VARIABLE).ok().and_then(|it| it.parse().ok());
        match of_kernel.min(forced.unwrap_or(i32::MAX)) {
            abi @ TRUNCATE_ABI.. => Ok(Confinement { abi }),
            abi @ 1.. => Err(format!("this Linux has only version {abi} of Landlock")),
            _ => Err("this Linux has no Landlock, or has it turned off".into()),
        }
    }

    /// Whether Landlock keeps signals within a program. If not, seccomp has to.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub fn scopes_signals(self) -> bool {
        self.abi >= SIGNAL_ABI
    }
}

impl fmt::Display for Confinement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Landlock ABI {} and seccomp", self.abi)
    }
}

/// The kernel's version of Landlock, which is negative if it has none. `None` on a system for which
/// there is no confinement.
#[cfg(target_os = "linux")]
fn landlock_abi() -> Option<i32> {
    /// The flag that asks `landlock_create_ruleset` for the version.
    const ASK_FOR_VERSION: libc::c_uint = 1;

    let call = libc::SYS_landlock_create_ruleset;
    // SAFETY: with this flag, the call reads no memory and only gives a number.
    let abi = unsafe { libc::syscall(call, std::ptr::null::<u8>(), 0_usize, ASK_FOR_VERSION) };
    let has_filters = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
    has_filters.then_some(abi as i32)
}

#[cfg(not(target_os = "linux"))]
fn landlock_abi() -> Option<i32> {
    None
}

//! The files that a confined process can open, as a ruleset of Landlock.
//!
//! Landlock also keeps a process from tracing any other, and from reading its memory or environment.
#![allow(unsafe_code)]

use crate::runner::kernel_support::Confinement;
use crate::runner::policy::Rights;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

/// The version whose rights on files are used. Seccomp forbids all that later ones can.
const FILE_ABI: ABI = ABI::V3;

/// The kind of rule that `landlock_add_rule` is given, and its layout in the kernel.
const RULE_PATH_BENEATH: libc::c_int = 1;
#[repr(C, packed)]
struct PathBeneathRule {
    allowed_access: u64,
    parent_fd: i32,
}

/// The paths that one process may open.
pub struct Paths {
    ruleset: OwnedFd,
}

impl Paths {
    /// The paths of `rights`, and the file `stdin`, which a program may open as `/dev/stdin`.
    pub fn new(rights: &Rights, stdin: &File, confinement: Confinement) -> io::Result<Self> {
        let folder = PathFd::new(rights.folder).map_err(io::Error::other)?;
        let ruleset = ruleset(rights, folder, stdin, confinement).map_err(io::Error::other)?;
        let ruleset = ruleset.ok_or(io::ErrorKind::Unsupported)?;
        Ok(Paths { ruleset })
    }

    /// Confines the calling process for good. This only makes system calls.
    ///
    /// Sanitizers read the process's own folder in `/proc`, which did not exist when the ruleset was
    /// made. The rest of `/proc` stays closed, since it shows other programs' command lines.
    pub fn enforce(&self) -> io::Result<()> {
        let ruleset = self.ruleset.as_raw_fd();
        let own_folder = PathBeneathRule {
            allowed_access: (AccessFs::ReadFile | AccessFs::ReadDir).bits(),
            // SAFETY: the path ends with a zero. The descriptor closes when the program starts.
            parent_fd: unsafe {
                libc::open(c"/proc/self".as_ptr(), libc::O_PATH | libc::O_CLOEXEC)
            },
        };
        // SAFETY: the pointer is to a live rule of that kind. If the call fails, less is allowed.
        unsafe {
            libc::syscall(
                libc::SYS_landlock_add_rule,
                ruleset,
                RULE_PATH_BENEATH,
                &raw const own_folder,
                0,
            )
        };
        // SAFETY: the call takes only numbers.
        match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

fn ruleset(
    rights: &Rights,
    folder: PathFd,
    stdin: &File,
    confinement: Confinement,
) -> Result<Option<OwnedFd>, RulesetError> {
    let all = AccessFs::from_all(FILE_ABI);
    let reading = AccessFs::from_read(FILE_ABI);
    let writing = all & !(AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::MakeSock);

    let mut ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(all)?;
    if confinement.scopes_signals() {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    // `path_beneath_rules` leaves out the paths that do not exist.
    let ruleset = ruleset
        .create()?
        .add_rules(path_beneath_rules(rights.toolchain.readable(), reading))?
        .add_rules(path_beneath_rules(rights.reads, reading))?
        .add_rules(path_beneath_rules(["/dev/null"], writing))?
        .add_rule(PathBeneath::new(stdin, AccessFs::ReadFile))?
        .add_rule(PathBeneath::new(folder, writing))?;
    Ok(ruleset.into())
}

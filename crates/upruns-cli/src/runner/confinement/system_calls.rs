//! The system calls that a confined process may make, as filters of seccomp.
//!
//! Landlock does not see sockets, modes, times, or calls that name another process. So only the
//! calls that are listed here are allowed. Any other fails as if the kernel did not have it, which
//! makes libraries fall back on older ones. No call kills, since runtimes try many to see what works.
//!
//! A filter takes time to install. So the long ones are installed once, on the thread that starts all
//! processes, and each process adds only a short one.

use crate::runner::kernel_support::Confinement;
use crate::runner::policy::Role;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;
use std::io;

/// The calls that reach nothing but the process's own.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files that are open, and pipes.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_preadv2, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_sendfile, SYS_splice, SYS_tee, SYS_copy_file_range, SYS_fstat, SYS_fstatfs, SYS_getdents64,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_fadvise64, SYS_flock, SYS_fchdir,
    // Paths, which Landlock checks. It lets a program see that a file exists, and its size and times.
    SYS_openat, SYS_openat2, SYS_truncate, SYS_mkdirat, SYS_mknodat, SYS_unlinkat, SYS_linkat,
    SYS_symlinkat, SYS_renameat2, SYS_execve, SYS_execveat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_readlinkat, SYS_faccessat, SYS_faccessat2, SYS_chdir, SYS_getcwd, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync,
    SYS_mlock, SYS_munlock, SYS_membarrier, SYS_mbind, SYS_get_mempolicy, SYS_set_mempolicy,
    // Its own threads and children.
    SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_robust_list,
    SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_prctl, SYS_personality, SYS_restart_syscall,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4,
    // Time, and waiting.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_gettimeofday, SYS_nanosleep,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_getoverrun, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime,
    SYS_timerfd_gettime, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_getpriority,
    SYS_getrusage, SYS_times, SYS_getcpu, SYS_getrandom, SYS_uname, SYS_sysinfo,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
    // The two ends of a `socketpair`, which runtimes use like a pipe.
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Confining itself further.
    SYS_seccomp, SYS_landlock_add_rule, SYS_landlock_restrict_self,
];

/// Older forms of those, which differ between processors.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_OLDER: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
    SYS_rmdir, SYS_mknod, SYS_unlink, SYS_link, SYS_symlink, SYS_rename, SYS_renameat, SYS_dup2,
    SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_fork,
    SYS_vfork, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
    SYS_arch_prctl,
];
/// `renameat`, `getrlimit` and `setrlimit`, for which the crate `libc` has no names here.
#[cfg(target_arch = "aarch64")]
const HARMLESS_OLDER: &[c_long] = &[38, 163, 164];

/// The calls that send a signal. The first argument of each names the process.
const SIGNALLING: &[c_long] = &[
    SYS_kill,
    SYS_tkill,
    SYS_tgkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
];

/// The calls that change a file's mode, which only compilers may make.
const CHANGING_MODES: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

/// The forbidden calls that a program is likely to try. These fail with "Operation not permitted",
/// by which the judge can tell its author what happened.
const REFUSED: &[c_long] = &[
    SYS_socket,
    SYS_ptrace,
    SYS_setsid,
    SYS_utimensat,
    SYS_setxattr,
    SYS_fchown,
    SYS_fchownat,
    #[cfg(target_arch = "x86_64")]
    SYS_chown,
];

/// The requests of `ioctl` that only concern a descriptor. Others can change a file's attributes.
const HARMLESS_REQUESTS: [Ioctl; 8] = [
    TCGETS, TCGETS2, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
];

/// The command of `fcntl` that is a longer form of `F_SETOWN`. The crate `libc` lacks it.
const F_SETOWN_EX: c_int = 15;

/// The flags of `clone` that make a namespace, or a process that is not the caller's child.
const ESCAPING_FLAGS: c_int = CLONE_PARENT
    | CLONE_NEWCGROUP
    | CLONE_NEWIPC
    | CLONE_NEWNET
    | CLONE_NEWNS
    | CLONE_NEWPID
    | CLONE_NEWUSER
    | CLONE_NEWUTS;

/// The bits of a socket's type that are not flags.
const SOCKET_TYPE_BITS: u64 = 0xf;

/// Stands for a process's own id in its filter, until that is known. No process has so high an id.
const OWN_ID: pid_t = 0x7abc_def0;

/// Confines the calling thread, and all that it will start.
pub fn enforce_on_this_thread() -> io::Result<()> {
    let mut refused = Calls::default();
    refused.add(REFUSED);
    let filters = [
        allowed_calls().filter(SeccompAction::Allow, error(ENOSYS))?,
        // If two filters give an error, that of the later one counts.
        refused.filter(error(EPERM), SeccompAction::Allow)?,
    ];
    filters.iter().try_for_each(apply)
}

fn allowed_calls() -> Calls {
    let mut calls = Calls::default();
    calls.add(HARMLESS);
    calls.add(HARMLESS_OLDER);
    // The filter of each process narrows these.
    calls.add(SIGNALLING);
    calls.add(CHANGING_MODES);
    calls.add(&[SYS_setpgid]);

    // Here 0 means the caller.
    for call in [SYS_prlimit64, SYS_sched_setaffinity] {
        calls.add_if(call, &[(0, Eq, 0)]);
    }
    calls.add_if(
        SYS_setpriority,
        &[(0, Eq, PRIO_PROCESS as c_int), (1, Eq, 0)],
    );
    calls.add_if(SYS_clone, &[(0, MaskedEq(ESCAPING_FLAGS as u64), 0)]);
    // Its other modes can fill a disk without making a file any longer.
    calls.add_if(SYS_fallocate, &[(1, Eq, 0)]);
    // These send signals, hold up those who open a file, and watch a folder.
    let commands = [F_SETOWN_EX, F_SETLEASE, F_NOTIFY];
    calls.add_if(SYS_fcntl, &commands.map(|command| (1, Ne, command)));
    for request in HARMLESS_REQUESTS {
        calls.add_if(SYS_ioctl, &[(1, Eq, request as c_int)]);
    }
    // A datagram socket could send to any address, even if it is one of a pair.
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        let is_of_kind = (1, MaskedEq(SOCKET_TYPE_BITS), kind);
        calls.add_if(SYS_socketpair, &[(0, Eq, AF_UNIX), is_of_kind]);
    }
    calls
}

/// The filter that one process adds, once it has made the calls that set it up.
pub struct ProcessFilter(BpfProgram);

impl ProcessFilter {
    pub fn new(role: Role, confinement: Confinement) -> io::Result<Self> {
        let mut refused = Calls::default();
        // All that it starts stays in its process group, and so ends with it.
        refused.add(&[SYS_setpgid]);
        refused.add_if(SYS_fcntl, &[(1, Eq, F_SETOWN)]);
        if role == Role::Program {
            refused.add(CHANGING_MODES);
        }
        if !confinement.scopes_signals() {
            // It may still signal itself, as `abort` does, and its process group.
            let is_stranger = [OWN_ID, -OWN_ID, 0].map(|own| (0, Ne, own));
            for &call in SIGNALLING {
                refused.add_if(call, &is_stranger);
            }
        }
        let program = refused.filter(error(EPERM), SeccompAction::Allow)?;
        Ok(ProcessFilter(program))
    }

    /// Confines the calling process, which has this `id`. This allocates nothing.
    pub fn enforce(&mut self, id: pid_t) -> io::Result<()> {
        for instruction in &mut self.0 {
            let constant = instruction.k as pid_t;
            if constant == OWN_ID || constant == -OWN_ID {
                instruction.k = (constant.signum() * id) as u32;
            }
        }
        apply(&self.0)
    }
}

/// An argument's index, and a comparison of its low 32 bits with a value.
type Condition = (u8, SeccompCmpOp, c_int);

/// A set of system calls. Each has the lists of conditions of which one must hold, if any must.
#[derive(Default)]
struct Calls(BTreeMap<c_long, Vec<Vec<Condition>>>);

impl Calls {
    fn add(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    /// Adds `call` for the arguments that meet all of `conditions`.
    fn add_if(&mut self, call: c_long, conditions: &[Condition]) {
        self.0.entry(call).or_default().push(conditions.to_vec());
    }

    /// The filter that treats these calls in one way, and all others in another.
    fn filter(self, listed: SeccompAction, others: SeccompAction) -> io::Result<BpfProgram> {
        let compile = || {
            let mut rules = BTreeMap::new();
            for (call, alternatives) in self.0 {
                let of_call: Result<_, _> = alternatives.into_iter().map(rule).collect();
                rules.insert(call, of_call?);
            }
            let processor = std::env::consts::ARCH.try_into()?;
            SeccompFilter::new(rules, others, listed, processor)?.try_into()
        };
        compile().map_err(|error: BackendError| io::Error::other(error))
    }
}

fn rule(conditions: Vec<Condition>) -> Result<SeccompRule, BackendError> {
    let conditions = conditions.into_iter().map(|(index, comparison, value)| {
        let low_bits = u64::from(value as u32);
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, low_bits)
    });
    SeccompRule::new(conditions.collect::<Result<_, _>>()?)
}

fn error(number: c_int) -> SeccompAction {
    SeccompAction::Errno(number as u32)
}

/// Installs a filter, and forbids gaining rights by starting a program.
fn apply(filter: &BpfProgram) -> io::Result<()> {
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}

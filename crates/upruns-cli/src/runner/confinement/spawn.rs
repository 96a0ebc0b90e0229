//! Starting a confined process.
//!
//! A process has to confine itself, between its birth and the start of its program. The standard
//! library can run code there only after a full fork, which takes longer than most tests do. So the
//! process is made as `posix_spawn` makes one: it shares our memory, and we wait until it has started.
#![allow(unsafe_code)]

use super::lifeline::Lifeline;
use super::paths::Paths;
use super::system_calls::{self, ProcessFilter};
use crate::runner::capture::Streams;
use crate::runner::kernel_limits::KernelLimit;
use crate::runner::kernel_support::Confinement;
use crate::runner::policy::{Rights, variables_of};
use libc::{c_char, c_int, c_long, c_void};
use rustix::process::{self, Pid, WaitOptions};
use std::convert::Infallible;
use std::ffi::{CString, OsStr};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::{mem, ptr, thread};

/// The stack on which a new process sets itself up. It needs a few KiB.
const STACK_BYTES: usize = 64 << 10;

/// The signals that we catch or ignore, and that a program expects to be fatal.
const CHANGED_SIGNALS: [c_int; 4] = [libc::SIGHUP, libc::SIGINT, libc::SIGPIPE, libc::SIGTERM];

/// The version of the layout that `capset` takes.
const CAPABILITY_VERSION: u32 = 0x2008_0522;

/// A confined process, which leads a process group. That is killed when this is dropped.
pub struct Confined {
    pub pid: Pid,
    _lifeline: Lifeline,
    /// Its folder in `/proc`. Unless that is held open, the kernel may make it anew at any time, and
    /// Landlock's rule would not cover the new one.
    _own_folder: Option<File>,
}

/// All that a new process needs. It is made beforehand, since the process may not allocate.
struct Setup {
    program: CString,
    arguments: Vec<CString>,
    variables: Vec<CString>,
    folder: CString,
    streams: Streams,
    limits: Vec<KernelLimit>,
    lifeline: Lifeline,
    paths: Paths,
    filter: ProcessFilter,
}

/// What a new process shares with the thread that made it.
struct Shared {
    setup: Setup,
    /// The pointers of `setup.arguments`, and a null.
    arguments: Vec<*const c_char>,
    /// The pointers of `setup.variables`, and a null.
    variables: Vec<*const c_char>,
    /// Why its program did not start, if it did not.
    error: Option<io::Error>,
}

/// A process to start, and where to answer.
type Request = (Setup, Sender<io::Result<Confined>>);

/// The way to the thread that starts all confined processes.
static STARTER: LazyLock<io::Result<Sender<Request>>> = LazyLock::new(start_starter);

/// Starts `command`, which its policy has prepared, with only these `rights`.
pub fn spawn(
    command: &Command,
    streams: Streams,
    limits: Vec<KernelLimit>,
    rights: &Rights,
    confinement: Confinement,
) -> io::Result<Confined> {
    let c_string = |text: &OsStr| CString::new(text.as_bytes());
    let program = rights.toolchain.find(command.get_program());
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args());
    let variables = variables_of(command).map(|(name, value)| [name, value].join("=".as_ref()));
    let setup = Setup {
        program: c_string(program.ok_or(ErrorKind::NotFound)?.as_ref())?,
        arguments: words.map(c_string).collect::<Result<_, _>>()?,
        variables: variables
            .map(|it| c_string(&it))
            .collect::<Result<_, _>>()?,
        folder: c_string(command.get_current_dir().unwrap_or(rights.folder).as_ref())?,
        paths: Paths::new(rights, &streams.stdin, confinement)?,
        filter: ProcessFilter::new(rights.role, confinement)?,
        lifeline: Lifeline::new()?,
        streams,
        limits,
    };

    let cannot_confine = |error| io::Error::other(format!("it cannot be confined: {error}"));
    let starter = STARTER.as_ref().map_err(cannot_confine)?;
    let (answer, answered) = mpsc::channel();
    starter.send((setup, answer)).map_err(io::Error::other)?;
    answered.recv().map_err(io::Error::other)?
}

/// Starts the thread that starts processes. It is confined as far as all of them are alike, and they
/// inherit that at no cost.
fn start_starter() -> io::Result<Sender<Request>> {
    let (requests, received) = mpsc::channel::<Request>();
    let (report, reported) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let confined = confine_this_thread();
        let is_confined = confined.is_ok();
        let _ = report.send(confined);
        if is_confined {
            for (setup, answer) in received {
                let _ = answer.send(make_process(setup));
            }
        }
    })?;
    reported.recv().map_err(io::Error::other)??;
    Ok(requests)
}

fn confine_this_thread() -> io::Result<()> {
    // A handler of ours must not run in a new process, which shares our memory.
    set_blocked_signals(libc::sigfillset);
    // Root's capabilities would let a program get around much of the rest.
    let header = [CAPABILITY_VERSION, 0];
    let none = [0_u32; 6];
    // SAFETY: the pointers are to a header, and to the two sets of three masks of that version.
    checked(unsafe { libc::syscall(libc::SYS_capset, header.as_ptr(), none.as_ptr()) })?;
    system_calls::enforce_on_this_thread()
}

/// Makes a process, and waits until its program has started.
fn make_process(setup: Setup) -> io::Result<Confined> {
    let pointers = |strings: &[CString]| {
        let pointers = strings.iter().map(|string| string.as_ptr());
        pointers.chain([ptr::null()]).collect()
    };
    let mut shared = Shared {
        arguments: pointers(&setup.arguments),
        variables: pointers(&setup.variables),
        setup,
        error: None,
    };
    // The type gives a stack's alignment. It grows down from its end.
    let mut stack = Box::<[u128]>::new_uninit_slice(STACK_BYTES / size_of::<u128>());
    let top = stack.as_mut_ptr_range().end.cast();
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: with these flags this thread sleeps until the process has started its program or has
    // ended. So the stack and `shared` outlive its use of them, and nothing else touches them.
    let id = unsafe { libc::clone(begin_process, top, flags, (&raw mut shared).cast()) };
    checked(id)?;
    let pid = Pid::from_raw(id).ok_or(ErrorKind::InvalidData)?;

    if let Some(error) = shared.error {
        let _ = process::waitpid(Some(pid), WaitOptions::empty());
        return Err(error);
    }
    Ok(Confined {
        pid,
        _lifeline: shared.setup.lifeline,
        _own_folder: File::open(format!("/proc/{id}")).ok(),
    })
}

/// The first function of a new process. It returns the process's status, if its program cannot start.
extern "C" fn begin_process(shared: *mut c_void) -> c_int {
    // SAFETY: `make_process` passes a `Shared`, and sleeps while it is used here.
    let shared = unsafe { &mut *shared.cast::<Shared>() };
    let Err(error) = confine_and_start(shared);
    shared.error = Some(error);
    1
}

/// Confines the calling process, and replaces it with its program.
///
/// The process shares its memory with our other threads. So this only makes system calls: it takes
/// no lock, allocates nothing and does not panic.
fn confine_and_start(shared: &mut Shared) -> io::Result<Infallible> {
    let setup = &mut shared.setup;
    let id = process::getpid().as_raw_nonzero().get();
    process::setpgid(None, None)?;
    setup.lifeline.tie(id)?;
    for limit in &setup.limits {
        process::setrlimit(limit.resource, limit.value)?;
    }
    // SAFETY: the path ends with a zero.
    checked(unsafe { libc::chdir(setup.folder.as_ptr()) })?;
    keep_only(&setup.streams)?;
    setup.paths.enforce()?;
    setup.filter.enforce(id)?;

    for signal in CHANGED_SIGNALS {
        // SAFETY: the default action runs no code of ours.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    set_blocked_signals(libc::sigemptyset);
    let (arguments, variables) = (shared.arguments.as_ptr(), shared.variables.as_ptr());
    // SAFETY: each string ends with a zero, and each list with a null.
    unsafe { libc::execve(setup.program.as_ptr(), arguments, variables) };
    Err(io::Error::last_os_error())
}

/// Makes `streams` the standard ones, and has every other descriptor close when the program starts.
/// We may have inherited some, and Landlock does not check files that are open already.
fn keep_only(streams: &Streams) -> io::Result<()> {
    let Streams {
        stdin,
        stdout,
        stderr,
    } = streams;
    let descriptors = [stdin.as_raw_fd(), stdout.as_raw_fd(), stderr.as_raw_fd()];
    for (standard, descriptor) in (0..).zip(descriptors) {
        // SAFETY: the call takes only numbers, and this process has its own table of descriptors.
        checked(unsafe { libc::dup2(descriptor, standard) })?;
    }
    let flags = libc::CLOSE_RANGE_CLOEXEC;
    // SAFETY: as above.
    checked(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, flags) })
}

/// Has the calling thread block the signals that `fill` puts in a set.
fn set_blocked_signals(fill: unsafe extern "C" fn(*mut libc::sigset_t) -> c_int) {
    // SAFETY: a set holds only integers, and both calls are given a pointer to a live one.
    unsafe {
        let mut signals = mem::zeroed();
        fill(&mut signals);
        libc::pthread_sigmask(libc::SIG_SETMASK, &signals, ptr::null_mut());
    }
}

/// The result of a call that gives a negative number when it fails.
fn checked(result: impl Into<c_long>) -> io::Result<()> {
    match result.into() {
        0.. => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

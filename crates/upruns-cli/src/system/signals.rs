//! The signals that end the command early.
#![allow(unsafe_code)]

/// Runs `handler` on a thread of its own at Ctrl-C, a request to terminate or a hang-up. Where no
/// thread can be started there is no handler, and the command still does its job.
#[cfg(unix)]
pub fn on_interrupt(handler: fn()) {
    use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM};
    // SAFETY: the only actions given are to ignore and the default, which run no code of ours.
    let set = |signal, action| unsafe { libc::signal(signal, action) };
    let is_under_nohup = set(SIGHUP, SIG_IGN) == SIG_IGN;
    if ctrlc::set_handler(handler).is_err() {
        // `ctrlc` has caught the signals even so, and would swallow them.
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            set(signal, SIG_DFL);
        }
    }
    if is_under_nohup {
        set(SIGHUP, SIG_IGN);
    }
}

#[cfg(not(unix))]
pub fn on_interrupt(handler: fn()) {
    drop(ctrlc::set_handler(handler));
}

/// Makes a write past `ulimit -f` an error that can be reported, and not a fatal signal.
pub fn ignore_file_size_signal() {
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

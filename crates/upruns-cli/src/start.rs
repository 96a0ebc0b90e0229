//! The entry point with glibc, in place of Rust's own.
//!
//! That one reads `/proc/self/maps` and maps a signal stack, to name a stack overflow. Nothing here
//! recurses deeply, and it adds a thirtieth to a contest-size run. Its two other jobs are done here.
#![allow(unsafe_code)]

use libc::{c_char, c_int};

// SAFETY: `no_main` leaves this symbol to us. glibc hands the arguments to `std` by itself.
#[unsafe(no_mangle)]
extern "C" fn main(_: c_int, _: *const *const c_char) -> c_int {
    // SAFETY: no other thread runs yet, and the one pointer is to a C string.
    unsafe {
        // A closed pipe and a file past `ulimit -f` are to be errors that we handle, not signals.
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        // No file that we open may land on a standard stream that was closed.
        for stream in 0..=2 {
            if libc::fcntl(stream, libc::F_GETFD) == -1 {
                libc::open(c"/dev/null".as_ptr(), libc::O_RDWR);
            }
        }
    }
    crate::main();
    0
}

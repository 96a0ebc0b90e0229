//! Tells Linux how memory will be used.

/// Calls `madvise` on x86-64 Linux, and does nothing elsewhere. The call is made directly,
/// because no one way to declare a C function suits every edition.
///
/// # Safety
///
/// The advice must be one that changes no memory's contents.
pub unsafe fn advise(_start: usize, _len: usize, _advice: usize) {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    // SAFETY: the caller vouches for the advice, and only the registers named change.
    unsafe {
        const SYS_MADVISE: usize = 28;
        std::arch::asm!(
            "syscall",
            inlateout("rax") SYS_MADVISE => _,
            in("rdi") _start,
            in("rsi") _len,
            in("rdx") _advice,
            lateout("rcx") _,
            lateout("r11") _,
            options(nostack),
        );
    }
}

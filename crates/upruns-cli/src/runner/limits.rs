//! What one run of a program may use.

use std::time::Duration;

/// A program is stopped once it passes its time, its memory or its output. Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    #[cfg_attr(windows, expect(dead_code, reason = "a job object leaves no orphans"))]
    pub role: Role,
    pub time: Duration,
    pub memory: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "the linker sets it"))]
    pub stack: u64,
    pub stdout: usize,
    /// What to send a program that passes a limit, so that it first prints where it is.
    pub trace_signal: Option<TraceSignal>,
}

/// One solution runs at a time, but compilers may run side by side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Solution,
    Compiler,
}

#[derive(Clone, Copy)]
pub enum TraceSignal {
    Abort,
    Quit,
}

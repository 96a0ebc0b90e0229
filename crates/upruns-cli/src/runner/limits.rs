//! What a run may use, and measuring how much of that it has used.

use std::time::{Duration, Instant};

/// The time between a run's first readings: short enough to see the memory of nearly any program
/// before it ends.
const FIRST_INTERVAL: Duration = Duration::from_millis(2);

/// The time between later readings: short enough that a program takes only some tens of MiB past
/// its limit.
const LAST_INTERVAL: Duration = Duration::from_millis(15);

/// A longer gap between readings means that we were held up, and says nothing of the program.
const LONGEST_GAP: Duration = Duration::from_millis(50);

/// However busy the machine, a program is charged one part in this many of the time that has
/// passed, so that one stuck in a device's driver is stopped too.
const LEAST_SHARE: u32 = 50;

/// The most that a program may write to files: far more than any log, and far less than a disk.
pub const FILE_BYTES: u64 = 256 << 20;

/// A program is stopped once it passes its time, its memory or its output. Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "the linker sets it"))]
    pub stack: u64,
    pub stdout: usize,
    /// What to send a program that passes a limit, so that it first prints where it is.
    pub trace_signal: Option<TraceSignal>,
}

/// A signal that makes a program print a trace.
#[derive(Clone, Copy)]
pub enum TraceSignal {
    /// `SIGABRT`, for sanitizers and Python.
    Abort,
    /// `SIGQUIT`, for the JVM.
    Quit,
}

/// What a program and its descendants have used so far. Sizes are in bytes.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub cpu: Duration,
    /// The most resident memory that any one of the processes has held.
    pub largest_peak: u64,
    /// The resident memory that they hold together now, with each shared page counted once.
    pub memory_in_all: u64,
    /// What they have written to any disk, where the system tells.
    pub written: u64,
    /// Whether any of them is computing, or waiting for a processor or a disk.
    pub is_busy: bool,
}

/// Adds up the readings of one run.
pub struct Meter {
    last_reading: Reading,
    last_read_at: Instant,
    /// The time that has passed while we watched, which leaves out a pause by Ctrl-Z.
    watched: Duration,
    cpu: Duration,
    asleep: Duration,
    memory: u64,
    written: u64,
}

impl Meter {
    pub fn start() -> Self {
        Meter {
            last_reading: Reading::default(),
            last_read_at: Instant::now(),
            watched: Duration::ZERO,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory: 0,
            written: 0,
        }
    }

    /// The time until the next reading is due. Readings cost processor time, so they thin out as
    /// the program runs on.
    pub fn time_to_next_reading(&self) -> Duration {
        let interval = (self.watched / 3).clamp(FIRST_INTERVAL, LAST_INTERVAL);
        interval.saturating_sub(self.last_read_at.elapsed())
    }

    pub fn add(&mut self, reading: Reading) {
        let gap = self.last_read_at.elapsed().min(LONGEST_GAP);
        self.watched += gap;
        if !reading.is_busy {
            self.asleep += gap;
        }
        self.cpu = self.cpu.max(reading.cpu);
        self.written = self.written.max(reading.written);
        // A sum over processes that come and go can count a page twice, so it is believed only
        // when two readings in a row reach it.
        let lasting = reading.memory_in_all.min(self.last_reading.memory_in_all);
        self.memory = self.memory.max(reading.largest_peak).max(lasting);
        self.last_reading = reading;
        self.last_read_at = Instant::now();
    }

    /// The time that the program is charged: about what a clock would show on an idle machine.
    pub fn time(&self) -> Duration {
        (self.cpu + self.asleep).max(self.watched / LEAST_SHARE)
    }

    pub fn memory(&self) -> u64 {
        self.memory
    }

    pub fn written(&self) -> u64 {
        self.written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_is_charged_but_waiting_for_a_processor_is_not() {
        let cpu = Duration::from_millis(1);
        for (is_busy, charged) in [(true, cpu), (false, cpu + LONGEST_GAP)] {
            let mut meter = Meter::start();
            meter.last_read_at -= Duration::from_secs(1);
            meter.add(Reading {
                cpu,
                is_busy,
                ..Reading::default()
            });
            assert_eq!(meter.time(), charged);
        }
    }
}

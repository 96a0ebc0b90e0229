//! A running program's time and memory, from readings taken as it runs.

use std::time::{Duration, Instant};

/// A longer gap between readings means that we were held up, and says nothing of the program.
const LONGEST_GAP: Duration = Duration::from_millis(20);

/// However busy the machine, a program is charged this share of the time that has passed, so that
/// one stuck in a device's driver is stopped too.
const LEAST_SHARE: u32 = 50;

/// What a program and its descendants have used.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether it is computing, or waiting for a processor, for a disk or for us.
    pub is_busy: bool,
}

pub struct Meter {
    started: Instant,
    last_read: Instant,
    cpu: Duration,
    asleep: Duration,
    memory: u64,
}

impl Meter {
    pub fn start() -> Self {
        let now = Instant::now();
        Meter {
            started: now,
            last_read: now,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory: 0,
        }
    }

    pub fn since_last_reading(&self) -> Duration {
        self.last_read.elapsed()
    }

    pub fn add(&mut self, reading: Reading) {
        if !reading.is_busy {
            self.asleep += self.since_last_reading().min(LONGEST_GAP);
        }
        self.last_read = Instant::now();
        self.cpu = self.cpu.max(reading.cpu);
        self.memory = self.memory.max(reading.memory);
    }

    /// About what the clock would show on an idle machine.
    pub fn time(&self) -> Duration {
        (self.cpu + self.asleep).max(self.started.elapsed() / LEAST_SHARE)
    }

    pub fn memory(&self) -> u64 {
        self.memory
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_is_charged_but_waiting_for_a_processor_is_not() {
        let cpu = Duration::from_secs(5);
        for (is_busy, charged) in [(true, cpu), (false, cpu + LONGEST_GAP)] {
            let mut meter = Meter::start();
            meter.last_read -= Duration::from_secs(1);
            let memory = 0;
            meter.add(Reading {
                cpu,
                memory,
                is_busy,
            });
            assert_eq!(meter.time(), charged);
        }
    }
}

//! A running program's time and memory, from readings taken as it runs.

use std::time::{Duration, Instant};

/// Short enough to see the memory of nearly any program before it ends.
const FIRST_INTERVAL: Duration = Duration::from_millis(2);

/// Short enough that a program takes only some tens of MiB past its limit.
const LAST_INTERVAL: Duration = Duration::from_millis(15);

/// A longer gap between readings means that we were held up, and says nothing of the program.
const LONGEST_GAP: Duration = Duration::from_millis(50);

/// However busy the machine, a program is charged this share of the time that has passed, so that
/// one stuck in a device's driver is stopped too.
const LEAST_SHARE: u32 = 50;

/// What a program and its descendants have used. Sizes are resident bytes.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub cpu: Duration,
    /// The most that any one of the processes has held.
    pub largest_peak: u64,
    /// What they hold together now, with each shared page counted once.
    pub memory_in_all: u64,
    /// Whether it is computing, or waiting for a processor, for a disk or for us.
    pub is_busy: bool,
}

pub struct Meter {
    last: (Instant, Reading),
    /// The time that has passed while we watched: not that after a Ctrl-Z.
    watched: Duration,
    cpu: Duration,
    asleep: Duration,
    memory: u64,
}

impl Meter {
    pub fn start() -> Self {
        Meter {
            last: (Instant::now(), Reading::default()),
            watched: Duration::ZERO,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory: 0,
        }
    }

    /// Readings cost processor time, so they thin out as the program runs on.
    pub fn is_reading_due(&self) -> bool {
        self.last.0.elapsed() >= (self.watched / 8).clamp(FIRST_INTERVAL, LAST_INTERVAL)
    }

    pub fn add(&mut self, reading: Reading) {
        let gap = self.last.0.elapsed().min(LONGEST_GAP);
        self.watched += gap;
        if !reading.is_busy {
            self.asleep += gap;
        }
        self.cpu = self.cpu.max(reading.cpu);
        // A sum over processes that come and go can count a page twice, so it has to last.
        let lasting = reading.memory_in_all.min(self.last.1.memory_in_all);
        self.memory = self.memory.max(reading.largest_peak).max(lasting);
        self.last = (Instant::now(), reading);
    }

    /// About what the clock would show on an idle machine.
    pub fn time(&self) -> Duration {
        (self.cpu + self.asleep).max(self.watched / LEAST_SHARE)
    }

    pub fn memory(&self) -> u64 {
        self.memory
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_is_charged_but_waiting_for_a_processor_or_for_us_is_not() {
        let cpu = Duration::from_millis(1);
        for (is_busy, charged) in [(true, cpu), (false, cpu + LONGEST_GAP)] {
            let mut meter = Meter::start();
            meter.last.0 -= Duration::from_secs(1);
            meter.add(Reading {
                cpu,
                is_busy,
                ..Reading::default()
            });
            assert_eq!(meter.time(), charged);
        }
    }
}

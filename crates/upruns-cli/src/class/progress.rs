//! The progress bar of `grade`, with the student who is being judged and the time left.

use super::hand_in::HandIn;
use crate::system::progress::Steps;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use upruns_text::escaped;

/// One progress bar for all hand-ins, which several threads may update.
pub struct ClassProgress<'a> {
    hand_ins: &'a [HandIn],
    /// For each hand-in, the share of its work that is done.
    done: Mutex<Vec<f64>>,
    /// How many have anything to judge. The others take no time.
    to_judge: usize,
    steps: Steps,
    start: Instant,
}

impl<'a> ClassProgress<'a> {
    pub fn new(hand_ins: &'a [HandIn]) -> Self {
        let to_judge = hand_ins
            .iter()
            .filter(|it| !it.candidates.is_empty())
            .count();
        ClassProgress {
            hand_ins,
            done: Mutex::new(vec![0.0; hand_ins.len()]),
            to_judge,
            steps: Steps::new(to_judge),
            start: Instant::now(),
        }
    }

    /// Notes what share of the hand-in at `index` is done, and what is being done for it.
    pub fn show(&self, index: usize, share: f64, doing: &str) {
        let hand_in = &self.hand_ins[index];
        if hand_in.candidates.is_empty() {
            return;
        }
        let mut shares = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        shares[index] = share;
        let done: f64 = shares.iter().sum();
        let left = time_left(self.start.elapsed(), done, self.to_judge);
        let name = escaped(&hand_in.owner.name);
        self.steps.show(done, &format!("{left}{name}: {doing}"));
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn hidden_during<T>(&self, print: impl FnOnce() -> T) -> T {
        self.steps.hidden_during(print)
    }
}

/// The time left at the pace so far, rounded up. It is empty until one hand-in's work is done.
fn time_left(elapsed: Duration, done: f64, total: usize) -> String {
    if done < 1.0 {
        return String::new();
    }
    let seconds = elapsed.as_secs_f64() * (total as f64 - done) / done;
    if seconds > 90.0 {
        format!("about {} min left; ", (seconds / 60.0).ceil())
    } else {
        format!("about {} s left; ", (seconds / 5.0).ceil().max(1.0) * 5.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace() {
        let after_a_minute = |done| time_left(Duration::from_secs(60), done, 30);
        assert_eq!(after_a_minute(0.5), "");
        assert_eq!(after_a_minute(6.0), "about 4 min left; ");
        assert_eq!(after_a_minute(20.0), "about 30 s left; ");
    }
}

//! Drafts that one process runs in turn, since starting an interpreter costs more than a run.
//!
//! The server's arguments are the milliseconds and the bytes of output that a draft may take, and
//! then the drafts. It prints `ready`, and for each draft a line `END MICROSECONDS LENGTH` and that
//! many bytes of output. It may stop early with status 0, and is then started again for the rest.
//! If it ends in any other way, that counts against the draft that it was running.

use super::batch::Batch;
use crate::runner::build::Launch;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::time::Duration;
use upruns_core::program::{Drafts, Exit, Limits, Run};

/// The time that a server gets for itself, besides what the drafts may take.
const TIME_TO_START: Duration = Duration::from_secs(10);
/// Room for the line that comes before each draft's output.
const BYTES_FOR_HEADING: usize = 64;
/// What a server prints before the first draft's heading.
const READY: &[u8] = b"ready\n";

/// Drafts, and the command of the server that runs them.
pub struct Server<'a> {
    pub batch: Batch<'a>,
    pub launch: Launch,
    /// For each draft that compiled, the argument that names it.
    pub drafts: Vec<Option<OsString>>,
}

impl Drafts for Server<'_> {
    fn run(&self, indices: &[usize], input: &[u8], limits: Limits) -> Result<Vec<Option<Run>>> {
        let compiled: Vec<&OsString> = indices
            .iter()
            .filter_map(|&it| self.drafts[it].as_ref())
            .collect();
        let mut runs = Vec::new();
        while runs.len() < compiled.len() {
            runs.extend(self.serve(&compiled[runs.len()..], input, limits)?);
        }
        let mut runs = runs.into_iter();
        let run_of = |&index: &usize| self.drafts[index].as_ref().and_then(|_| runs.next());
        Ok(indices.iter().map(run_of).collect())
    }
}

impl Server<'_> {
    /// Starts the server once. Gives the runs of the first drafts, of which there is at least one.
    fn serve(&self, drafts: &[&OsString], input: &[u8], limits: Limits) -> Result<Vec<Run>> {
        let mut launch = self.launch.clone();
        launch
            .words
            .push(limits.time.as_millis().to_string().into());
        launch.words.push(limits.stdout.to_string().into());
        launch.words.extend(drafts.iter().copied().cloned());
        let in_all = Limits {
            time: TIME_TO_START + limits.time * 2 * drafts.len() as u32,
            stdout: (limits.stdout + BYTES_FOR_HEADING) * (drafts.len() + 1),
            ..limits
        };
        let served = self.batch.start(&launch, "", input, in_all)?;
        // An installation's own start-up code may print first.
        let ready = served
            .stdout
            .windows(READY.len())
            .position(|it| it == READY);
        let ready = ready.with_context(|| {
            format!(
                "cannot run changed programs: {}",
                upruns_text::escaped(served.stderr.trim())
            )
        })?;
        let mut rest = &served.stdout[ready + READY.len()..];
        let mut runs = Vec::new();
        while let Some(run) = next_run(&mut rest) {
            runs.push(run);
        }
        ensure!(
            runs.len() <= drafts.len(),
            "a changed program wrote over the results of others"
        );
        let has_failed = served.exit != Exit::Success || runs.is_empty();
        if has_failed && runs.len() < drafts.len() {
            runs.push(Run {
                exit: if served.exit.is_stopped() {
                    served.exit
                } else {
                    Exit::with_status(1)
                },
                ..Run::default()
            });
        }
        Ok(runs)
    }
}

/// Takes one draft's heading and output from the front of what a server printed.
fn next_run(rest: &mut &[u8]) -> Option<Run> {
    let (heading, after) = rest.split_at(rest.iter().position(|&it| it == b'\n')? + 1);
    let mut words = str::from_utf8(heading).ok()?.split_whitespace();
    let exit = match words.next()? {
        "success" => Exit::Success,
        "late" => Exit::OutOfTime,
        _ => Exit::with_status(1),
    };
    let time = Duration::from_micros(words.next()?.parse().ok()?);
    let (stdout, after) = after.split_at_checked(words.next()?.parse().ok()?)?;
    *rest = after;
    Some(Run {
        exit,
        time,
        stdout: stdout.to_vec(),
        ..Run::default()
    })
}

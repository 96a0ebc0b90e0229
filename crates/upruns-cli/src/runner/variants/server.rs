//! Variants that one process runs in turn, since starting a process costs more than a short run.
//!
//! The server reads lines from standard input:
//!
//! 1. the microseconds and the bytes of output that a run may take, and the number of inputs;
//! 2. the path of each input;
//! 3. the index of each variant.
//!
//! It prints `ready`, and runs each variant on each input, up to the first on which it is late. For
//! each run it prints a line `END MICROSECONDS LENGTH` and that many bytes of output. It may stop
//! between two variants with status 0, and is then started again for the rest. If it ends in any
//! other way, that counts against the variant that it was running.

use super::batch::{Batch, CANNOT_WRITE};
use crate::runner::build::Launch;
use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;
use upruns_core::program::{Exit, Group, Limits, Run, Variants};

/// The time that a server gets for itself, besides what the runs may take.
const TIME_TO_START: Duration = Duration::from_secs(10);
/// Room for the line that comes before each run's output.
const BYTES_FOR_HEADING: usize = 64;
/// What a server prints before the first heading.
const READY: &[u8] = b"ready\n";

/// The servers of a batch. A variant that did not compile is in none of them.
pub struct Servers<'a> {
    pub batch: Batch<'a>,
    /// How each is started, and the variants that it holds.
    pub servers: Vec<Group<Launch>>,
    /// About what a run on a few values takes.
    pub reckoned_start: Duration,
}

/// What is asked of each variant.
struct Request {
    /// The lines that come before the variants' indices.
    text: String,
    inputs: usize,
    limits: Limits,
}

impl Variants for Servers<'_> {
    fn run(&self, indices: &[usize], inputs: &[&[u8]], limits: Limits) -> Result<Vec<Vec<Run>>> {
        let folder = TempFolder::inside(self.batch.folder()).context(CANNOT_WRITE)?;
        let microseconds = limits.time.as_micros();
        let mut request = Request {
            text: format!("{microseconds} {} {}\n", limits.stdout, inputs.len()),
            inputs: inputs.len(),
            limits,
        };
        for (number, input) in inputs.iter().enumerate() {
            let path = folder.path().join(number.to_string());
            fs::write(&path, input).context(CANNOT_WRITE)?;
            request.text += &format!("{}\n", path.display());
        }

        let mut runs: BTreeMap<usize, Vec<Run>> = BTreeMap::new();
        for server in &self.servers {
            let mut waiting = indices.to_vec();
            waiting.retain(|index| server.indices.contains(index));
            while !waiting.is_empty() {
                let served = self.serve(&server.output, &request, &waiting)?;
                runs.extend(waiting.drain(..served.len()).zip(served));
            }
        }
        let runs_of = |index| runs.remove(index).unwrap_or_default();
        Ok(indices.iter().map(runs_of).collect())
    }

    fn reckoned_start(&self) -> Duration {
        self.reckoned_start
    }
}

impl Servers<'_> {
    /// Starts a server once. Gives the runs of the first variants, of which there is at least one.
    fn serve(
        &self,
        launch: &Launch,
        request: &Request,
        indices: &[usize],
    ) -> Result<Vec<Vec<Run>>> {
        let mut text = request.text.clone();
        text.extend(indices.iter().map(|index| format!("{index}\n")));
        let count = indices.len() * request.inputs;
        let in_all = Limits {
            time: TIME_TO_START + request.limits.time * 2 * count as u32,
            stdout: (request.limits.stdout + BYTES_FOR_HEADING) * (count + 1),
            ..request.limits
        };
        let served = self
            .batch
            .start(launch.command(), text.as_bytes(), in_all)?;
        // An installation's own start-up code may print first.
        let mut starts = served.stdout.windows(READY.len());
        let Some(ready) = starts.position(|it| it == READY) else {
            // A change can keep a program from starting, as one that makes an array too large does.
            return Ok(vec![Vec::new(); indices.len()]);
        };

        let mut rest = &served.stdout[ready + READY.len()..];
        let mut finished = Vec::new();
        let mut current = Vec::new();
        while finished.len() < indices.len()
            && let Some(run) = next_run(&mut rest)
        {
            let is_late = run.exit == Exit::OutOfTime;
            current.push(run);
            if is_late || current.len() == request.inputs {
                finished.push(std::mem::take(&mut current));
            }
        }
        let has_failed = served.exit != Exit::Success || finished.is_empty();
        if has_failed && finished.len() < indices.len() {
            let crash = Run {
                exit: Exit::with_status(1),
                ..Run::default()
            };
            current.resize(request.inputs, crash);
            finished.push(current);
        }
        Ok(finished)
    }
}

/// Takes one run's heading and output from the front of what a server printed.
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

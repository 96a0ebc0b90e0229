//! Progress bars on standard error. They show only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use std::io::{self, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::{Duration, Instant};

/// How long the command runs before it shows a bar. A shorter run ends before one could be read.
const DELAY_BEFORE_BAR: Duration = Duration::from_secs(1);
/// How often the bar is drawn while no bytes move.
const TICK: Duration = Duration::from_millis(200);

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The bar of the newest [`Steps`].
static STEPS_BAR: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Calls `print` with the bar of the current [`Steps`] hidden, from code that does not hold it.
pub fn with_bar_hidden(print: impl FnOnce()) {
    let newest = STEPS_BAR.lock().map_or(None, |newest| newest.clone());
    match newest.and_then(|bar| bar.upgrade()) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Notes when the run began.
pub fn start_clock() {
    LazyLock::force(&START);
}

/// A bar for the bytes read or written, once the run has taken long enough to want one.
/// It is cleared when this is dropped.
pub struct Progress {
    /// What the step is called; `None` if it shows no bar.
    label: Option<&'static str>,
    total: Option<u64>,
    bytes: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

/// A stream whose bytes are counted.
pub struct Watched<'a, S> {
    progress: &'a Progress,
    stream: S,
}

impl Progress {
    /// A bar with this label, for `total` bytes if that is known.
    pub fn new(label: &'static str, total: Option<u64>) -> Self {
        let label = io::stderr().is_terminal().then_some(label);
        Progress {
            label,
            total,
            ..Progress::hidden()
        }
    }

    /// One that never shows a bar.
    pub fn hidden() -> Self {
        Progress {
            label: None,
            total: None,
            bytes: AtomicU64::new(0),
            bar: OnceLock::new(),
        }
    }

    /// Wraps a stream, so that its bytes move this bar.
    pub fn watch<S>(&self, stream: S) -> Watched<'_, S> {
        Watched {
            progress: self,
            stream,
        }
    }

    fn add(&self, bytes: usize) {
        let Some(label) = self.label else { return };
        let bytes = bytes as u64 + self.bytes.fetch_add(bytes as u64, Ordering::Relaxed);
        if START.elapsed() >= DELAY_BEFORE_BAR {
            self.bar
                .get_or_init(|| bar(label, self.total))
                .set_position(bytes);
        }
    }
}

fn bar(label: &'static str, total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total),
            "{spinner} {msg} {wide_bar} {bytes} of {total_bytes}",
        ),
        None => (ProgressBar::no_length(), "{spinner} {msg} {bytes}"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    let bar = bar
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    // The ticker is a thread, and indicatif panics if that cannot start.
    if std::thread::Builder::new()
        .spawn(|| ())
        .is_ok_and(|probe| probe.join().is_ok())
    {
        bar.enable_steady_tick(TICK);
    }
    bar
}

/// A bar for a number of jobs, which says what is being done. It is cleared when dropped.
pub struct Steps(ProgressBar);

impl Steps {
    /// The bar counts in hundredths of a job.
    const PARTS: f64 = 100.0;

    pub fn new(jobs: usize) -> Self {
        let style = ProgressStyle::with_template("{bar:20} {wide_msg}").expect("it is valid");
        let bar = ProgressBar::new((jobs as f64 * Self::PARTS) as u64).with_style(style);
        if let Ok(mut newest) = STEPS_BAR.lock() {
            *newest = Some(bar.downgrade());
        }
        Steps(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, jobs_done: f64, doing: &str) {
        self.0.set_position((jobs_done * Self::PARTS) as u64);
        self.0.set_message(doing.to_owned());
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn hidden_during<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl<S: Read> Read for Watched<'_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.stream.read(buffer)?;
        self.progress.add(bytes);
        Ok(bytes)
    }
}

impl<S: Write> Write for Watched<'_, S> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let bytes = self.stream.write(text)?;
        self.progress.add(bytes);
        Ok(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

//! What `/proc` says of a process. One that has gone meanwhile reads as empty.

use libc::pid_t;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Process(pub pid_t);

impl Process {
    pub fn own() -> Self {
        Process(std::process::id() as pid_t)
    }

    pub fn children(&self) -> Vec<pid_t> {
        let lists: String = self.threads().map(|at| read(&at, "children")).collect();
        lists.split_whitespace().flat_map(str::parse).collect()
    }

    /// The threads that are runnable or wait for a disk.
    pub fn busy_threads(&self) -> usize {
        let is_busy = |thread: &PathBuf| stat(thread).starts_with(['R', 'D']);
        self.threads().filter(is_busy).count()
    }

    /// User and system time, with that of the children that it has reaped.
    pub fn cpu_ticks(&self) -> u64 {
        let fields = stat(&self.folder());
        let times = fields.split(' ').skip(11).take(4);
        times.flat_map(str::parse::<u64>).sum()
    }

    /// Now, and at the peak since it became this program.
    pub fn resident_bytes(&self) -> (u64, u64) {
        let status = read(&self.folder(), "status");
        let bytes = |label| {
            let figure = status.lines().find_map(|line| line.strip_prefix(label));
            let kib = figure.and_then(|figure| figure.split_whitespace().next()?.parse().ok());
            kib.unwrap_or(0_u64) * 1024
        };
        (bytes("VmRSS:"), bytes("VmHWM:"))
    }

    fn folder(&self) -> PathBuf {
        format!("/proc/{}", self.0).into()
    }

    fn threads(&self) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(self.folder().join("task")).into_iter();
        entries.flatten().flatten().map(|entry| entry.path())
    }
}

/// The fields of `stat` from the state on. The name before them may hold any characters.
fn stat(folder: &Path) -> String {
    let line = read(folder, "stat");
    line.rsplit(") ").next().unwrap_or_default().into()
}

fn read(folder: &Path, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into()
}

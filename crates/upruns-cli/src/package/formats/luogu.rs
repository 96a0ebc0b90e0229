//! Luogu's test data: no folders, nothing but the tests and their settings, and one run of digits
//! in each file's name.

use crate::package::files::Files;
use crate::package::model::Package;

/// The most bytes of tests that Luogu takes. Compressed, so many also fit in its limit of 50 MB on
/// the zip.
const LARGEST_DATA: usize = 100_000_000;

/// The package's files. On Luogu a file belongs to one subtask, so a group gets copies of the
/// earlier tests that it counts.
pub fn files(package: &Package) -> Files {
    let mut files = Files::default();
    let mut config = String::new();
    let milliseconds = package.time_limit.as_millis();
    let kib = package.facts.memory_limit_mib << 10;
    for group in &package.groups {
        let id = group.number;
        let points = group.scoring.points;
        for test in group.all_tests() {
            let stem = format!("{id}{:02}", test.number);
            files.add_test(&stem, "out", test);
            // A subtask scores the least of its tests, so each carries all of its points.
            config += &format!(
                "{stem}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kib}\n  \
                 score: {points}\n  subtaskId: {id}\n"
            );
        }
    }
    files.add("config.yml", config);
    files
}

/// Gives the one setting that `config.yml` cannot hold, unless the tests are too large to upload.
pub fn note(package: &Package) -> String {
    match files(package).size() {
        ..=LARGEST_DATA => "on Luogu, see that each subtask is scored by its minimum".into(),
        size => format!(
            "the tests take {} MB, but Luogu accepts {} MB; choose a smaller --max-n",
            size.div_ceil(1_000_000),
            LARGEST_DATA / 1_000_000
        ),
    }
}

//! The tests and their scoring groups, for a judge or a tool without a format of its own.

use crate::package::files::Files;
use crate::package::model::Package;

pub fn files(package: &Package) -> Files {
    let mut files = Files::default();
    for test in package.tests() {
        files.add_test(&format!("{:02}", test.number), "ans", test);
    }
    files.add("groups.csv", groups_csv(package));
    files
}

/// A row for each test that a group counts, so a test in three groups has three rows.
fn groups_csv(package: &Package) -> String {
    let mut csv = String::from("group,points,test\n");
    for group in &package.groups {
        let points = group.scoring.points;
        for test in group.all_tests() {
            csv += &format!("{},{points},{:02}\n", group.number, test.number);
        }
    }
    csv
}

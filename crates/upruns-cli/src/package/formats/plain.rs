//! Nothing but the tests, for a judge or a tool without a format of its own.

use crate::package::files::Files;
use crate::package::model::Package;

pub fn files(package: &Package) -> Files {
    let mut files = Files::default();
    for test in package.tests() {
        files.add_test(&format!("{:02}", test.number), "ans", test);
    }
    files
}

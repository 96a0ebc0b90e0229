//! The `console` examples of the README and the docs, run as from a clone's root.

use std::path::Path;
use std::{env, fs};

#[test]
#[ignore = "needs cc and python3"]
fn every_example_prints_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let scratch = tempfile::tempdir().unwrap();
    let examples = scratch.path().join("docs/examples");
    fs::create_dir_all(&examples).unwrap();
    for example in fs::read_dir(root.join("docs/examples"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(example.path(), examples.join(example.file_name())).unwrap();
    }
    // This is the only test in its process.
    env::set_current_dir(&scratch).unwrap();

    let cases = trycmd::TestCases::new();
    cases.register_bin("upruns", Path::new(env!("CARGO_BIN_EXE_upruns")));
    cases.env("COLUMNS", "80").case(root.join("README.md"));
    for page in fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|page| page.unwrap().path())
    {
        if page.extension().is_some_and(|extension| extension == "md") {
            cases.case(page);
        }
    }
    cases.run();
    // The examples did run: this is the file that one of them writes.
    assert!(scratch.path().join("meow.zip").exists());
}

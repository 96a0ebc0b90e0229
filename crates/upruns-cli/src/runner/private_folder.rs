//! The folder in which one submission is built and run.
//!
//! | below it | holds | written by |
//! |---|---|---|
//! | `submission/files` | the copy of the submission | us |
//! | `build` | all that is built | us and compilers |
//! | `runs/...` | a scratch folder for each run | that run |
//!
//! So a program that tidies its parent folder finds nothing of another's there, even if it is not
//! confined.

use crate::system::temp_folder::TempFolder;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::{env, fs};

const CANNOT_MAKE: &str = "cannot make a temporary folder";

/// A temporary folder that only the user can enter. It is removed when this is dropped.
pub struct PrivateFolder(TempFolder);

impl PrivateFolder {
    pub fn new() -> Result<Self> {
        let folder = PrivateFolder(TempFolder::inside(&env::temp_dir()).context(CANNOT_MAKE)?);
        folder.0.make_private().context(CANNOT_MAKE)?;
        fs::create_dir(folder.build()).context(CANNOT_MAKE)?;
        Ok(folder)
    }

    /// Where the copy of the submission goes.
    pub fn files(&self) -> PathBuf {
        self.0.path().join("submission").join("files")
    }

    pub fn build(&self) -> PathBuf {
        self.0.path().join("build")
    }

    /// Makes an empty folder for one run.
    pub fn scratch(&self) -> Result<TempFolder> {
        let runs = self.0.path().join("runs");
        let scratch = fs::create_dir_all(&runs).and_then(|()| TempFolder::inside(&runs));
        scratch.context(CANNOT_MAKE)
    }
}

//! Drafts in Python: a file each, which `draft_server.py` runs in a forked interpreter.

use super::batch::{Batch, Processes, name};
use super::server::Server;
use crate::runner::build::Launch;
use anyhow::Result;
use std::ffi::OsString;
use upruns_core::program::{Draft, Drafts};

/// Writes each draft to a file. Nothing is compiled, so one with a syntax error fails when it is
/// run.
pub fn build<'a>(batch: Batch<'a>, drafts: &[Draft]) -> Result<Box<dyn Drafts + 'a>> {
    let mut files: Vec<OsString> = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        files.push(
            batch
                .write(&format!("{}.py", name(index)), &draft.text)?
                .into(),
        );
    }
    // Windows cannot fork, so there each starts as the judged form does.
    if cfg!(windows) {
        let launches = files.into_iter().map(|file| {
            let mut launch = batch.build.judged.clone();
            launch.words.pop();
            launch.words.push(file);
            Some((launch, String::new()))
        });
        let launches = launches.collect();
        return Ok(Box::new(Processes::new(batch, launches)));
    }
    let server = batch.write("draft_server.py", include_str!("draft_server.py"))?;
    let python = &batch.build.tool[0];
    Ok(Box::new(Server {
        launch: Launch {
            words: vec![python.into(), "-B".into(), "-Wignore".into(), server.into()],
            ..Launch::default()
        },
        drafts: files.into_iter().map(Some).collect(),
        batch,
    }))
}

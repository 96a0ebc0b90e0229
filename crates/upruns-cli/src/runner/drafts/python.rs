//! Drafts in Python: a file each, which `draft_server.py` runs in a forked interpreter.

use super::server::Server;
use super::workshop::{Processes, Workshop, name};
use crate::runner::build::Launch;
use anyhow::Result;
use std::ffi::OsString;
use upruns_core::program::{Draft, Drafts};

/// Writes each draft to a file. Nothing is compiled, so one with a syntax error fails when it is
/// run.
pub fn build<'a>(workshop: Workshop<'a>, drafts: &[Draft]) -> Result<Box<dyn Drafts + 'a>> {
    let mut files: Vec<OsString> = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        files.push(
            workshop
                .write(&format!("{}.py", name(index)), &draft.text)?
                .into(),
        );
    }
    // Windows cannot fork, so there each starts as the judged form does.
    if cfg!(windows) {
        let launches = files.into_iter().map(|file| {
            let mut launch = workshop.build.judged.clone();
            launch.words.pop();
            launch.words.push(file);
            Some((launch, String::new()))
        });
        let launches = launches.collect();
        return Ok(Box::new(Processes::new(workshop, launches)));
    }
    let server = workshop.write("draft_server.py", include_str!("draft_server.py"))?;
    let python = &workshop.build.tool[0];
    Ok(Box::new(Server {
        launch: Launch {
            words: vec![python.into(), "-B".into(), "-Wignore".into(), server.into()],
            ..Launch::default()
        },
        drafts: files.into_iter().map(Some).collect(),
        workshop,
    }))
}

//! Variants in Python: a file each, which `variant_server.py` runs in a forked interpreter.

use super::batch::Batch;
use super::processes::Processes;
use super::server::Servers;
use crate::runner::build::Launch;
use anyhow::Result;
use std::time::Duration;
use upruns_core::program::{Group, Variant, Variants, variant_name};

/// About what it takes to fork an interpreter, and run it on a few values.
const FORK: Duration = Duration::from_micros(2_500);

/// Writes each variant to a file. Nothing is compiled, so one with a syntax error fails when it is
/// run.
pub fn build<'a>(batch: Batch<'a>, variants: &[Variant]) -> Result<Box<dyn Variants + 'a>> {
    let mut files = Vec::new();
    for (index, variant) in variants.iter().enumerate() {
        files.push(batch.write(&format!("{}.py", variant_name(index)), &variant.text)?);
    }
    if cfg!(windows) {
        // Each starts as the judged form does, whose last word is the source.
        let programs = Vec::from_iter(files.into_iter().enumerate().map(|(index, file)| {
            let mut launch = batch.build.judged.clone();
            launch.words.pop();
            launch.words.push(file.into());
            Group {
                indices: vec![index],
                output: launch,
            }
        }));
        return Ok(Box::new(Processes::new(batch, variants.len(), programs)));
    }
    let script = batch.write("variant_server.py", include_str!("variant_server.py"))?;
    let words = vec![
        batch.build.tool[0].clone().into(),
        "-B".into(),
        "-Wignore".into(),
        script.into(),
        batch.folder().into(),
        batch.builder.source.path.clone().into(),
    ];
    let server = Group {
        output: Launch {
            words,
            ..batch.build.judged.clone()
        },
        indices: (0..variants.len()).collect(),
    };
    Ok(Box::new(Servers {
        batch,
        servers: vec![server],
        reckoned_start: FORK,
    }))
}

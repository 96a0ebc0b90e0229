//! Variants in C and C++. Those with patches share one program, and each other is built alone.

use super::batch::Batch;
use super::processes::Processes;
use super::server::Servers;
use crate::runner::build::{Launch, windows_stack};
use crate::runner::compiler::{command, split};
use crate::runner::toolchains::c::compile_with;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use upruns_core::program::{Exit, Group, Language, Run, Variant, Variants, with_switches};
use upruns_core::syntax::{includes, without_optimisation};
use upruns_text::escaped;

/// No optimisation and no warnings, for the quickest build. The checks are those that cost next to
/// nothing. They stop a variant at most of the faults which would fail its proof.
const FLAGS: &str = "-O0 -w -D_GLIBCXX_ASSERTIONS";

/// The same checks for arrays and arithmetic. They need no library, but not every compiler has them.
const TRAP_FLAGS: &str =
    "-fsanitize-undefined-trap-on-error -fsanitize=bounds,signed-integer-overflow,return";

/// The check of every access to memory, which makes building and running several times slower.
const ADDRESS_FLAG: &str = "-fsanitize=address";

/// About what it takes to fork a small program and run it on a few values, without that check and
/// with it.
const FORK: Duration = Duration::from_micros(600);
const SANITIZED_FORK: Duration = Duration::from_micros(3_000);

const SANITIZER_OPTIONS: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:symbolize=0",
)];

const BITS_HEADER: &str = "#include <bits/stdc++.h>\n";

/// Builds variants of the source `base`.
pub fn build<'a>(
    batch: Batch<'a>,
    base: &str,
    variants: &[Variant],
    with_sanitizers: bool,
) -> Result<Box<dyn Variants + 'a>> {
    let can_sanitize = batch.build.debug_form().is_some();
    let flags = match (can_sanitize, with_sanitizers) {
        (false, _) => FLAGS.to_owned(),
        (true, false) => format!("{FLAGS} {TRAP_FLAGS}"),
        (true, true) => format!("{FLAGS} {TRAP_FLAGS} {ADDRESS_FLAG}"),
    };
    let server = cfg!(unix).then(|| compile_server(&batch)).transpose()?;
    let compile =
        |text: &str, binary: &Path| compile(&batch, &flags, text, server.as_deref(), binary);

    let (patched, alone): (Vec<usize>, Vec<usize>) =
        (0..variants.len()).partition(|&index| variants[index].patches.is_some());
    let mut groups = batch.compile_together(patched, |indices, binary| {
        compile(&with_switches(base, variants, indices), binary)
    })?;
    for index in alone {
        let text = with_switches(&variants[index].text, &[], &[]);
        groups.extend(batch.compile_together(vec![index], |_, binary| compile(&text, binary))?);
    }

    let programs = groups.into_iter().map(|group| Group {
        output: Launch {
            words: vec![group.output.into()],
            variables: SANITIZER_OPTIONS,
            ..Launch::default()
        },
        indices: group.indices,
    });
    if server.is_none() {
        return Ok(Box::new(Processes::new(batch, variants.len(), programs)));
    }
    Ok(Box::new(Servers {
        batch,
        servers: programs.collect(),
        reckoned_start: if with_sanitizers {
            SANITIZED_FORK
        } else {
            FORK
        },
    }))
}

/// Compiles `variant_server.c`, and gives the path of its object file.
fn compile_server(batch: &Batch) -> Result<PathBuf> {
    let source = batch.write("variant_server.c", include_str!("variant_server.c"))?;
    let object = source.with_extension("o");
    let mut compiler = command(&batch.build.tool[..1]);
    compiler.args(["-x", "c", "-std=gnu99", "-w", "-c"]);
    compiler.arg(source).arg("-o").arg(&object);
    let run = batch.builder.run_compiler(compiler)?;
    ensure!(
        run.exit == Exit::Success,
        "cannot build changed programs: {}",
        escaped(run.stderr.trim())
    );
    Ok(object)
}

/// Compiles `text` to `binary` with these `flags`, and links the `server`'s object file in. The
/// source's own request for optimisation is dropped, since it would take several times as long.
fn compile(
    batch: &Batch,
    flags: &str,
    text: &str,
    server: Option<&Path>,
    binary: &Path,
) -> Result<Run> {
    let builder = batch.builder;
    let words = [batch.build.tool.clone(), split(flags)].concat();
    let is_cpp = builder.source.original.language == Language::Cpp && words[0].contains("++");
    let mut arguments: Vec<OsString> = Vec::new();
    if cfg!(target_vendor = "apple") || words[0].contains("clang") {
        arguments.push("-ferror-limit=0".into());
    }
    arguments.extend(["-iquote".into(), builder.source.folder().into()]);
    arguments.extend(["-x".into(), if is_cpp { "c++" } else { "c" }.into()]);
    arguments.push(batch.write("source", &without_optimisation(text))?.into());
    if let Some(server) = server {
        arguments.extend(["-x".into(), "none".into(), server.into()]);
        arguments.extend(cfg!(target_os = "linux").then(|| "-Wl,--wrap=__cxa_atexit".into()));
    }
    arguments.extend(["-lm".into(), "-o".into(), binary.into()]);
    if let Some(stack) = windows_stack(builder.memory) {
        arguments.extend(["-static".into(), format!("-Wl,--stack,{stack}").into()]);
    }
    if is_cpp && includes(text, "bits/stdc++.h") {
        // Use the cached header, even if the source has macros before its own `#include`. That
        // seldom changes what a variant does, and one that passes is built properly for its proof.
        return compile_with(builder, &words, BITS_HEADER, &arguments);
    }
    let mut compiler = command(&words);
    compiler.args(arguments);
    builder.run_compiler(compiler)
}

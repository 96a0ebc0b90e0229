//! Drafts in C and C++. Those with a patch share one program, and each other is built alone.

use super::batch::{Batch, Processes};
use super::switches;
use crate::runner::build::{Launch, windows_stack};
use crate::runner::compiler::{command, split};
use crate::runner::toolchains::c::compile_with;
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use upruns_core::program::{Draft, Drafts, Exit, Language, Run};

/// No optimisation and no warnings, for the quickest build.
const FLAGS: &str = "-O0 -w";

/// Flags that stop a draft at the faults which would fail its proof. They leave out the traces that
/// say where a fault is.
const SANITIZER_FLAGS: &str = "-O0 -w -D_GLIBCXX_ASSERTIONS -fsanitize-undefined-trap-on-error \
    -fsanitize=address,bounds,signed-integer-overflow,return";

const SANITIZER_OPTIONS: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:symbolize=0",
)];

const BITS_HEADER: &str = "#include <bits/stdc++.h>\n";

/// Builds the drafts. It gives `None` if no program with switches compiles.
pub fn build<'a>(
    batch: Batch<'a>,
    drafts: &[Draft],
    with_sanitizers: bool,
) -> Result<Option<Box<dyn Drafts + 'a>>> {
    let has_sanitizers = with_sanitizers && batch.build.debug_form().is_some();
    let flags = if has_sanitizers {
        SANITIZER_FLAGS
    } else {
        FLAGS
    };
    let launch = |binary: &Path| Launch {
        words: vec![binary.into()],
        variables: SANITIZER_OPTIONS,
        trace_signal: None,
    };
    let mut launches = vec![None; drafts.len()];

    let source = batch.builder.source.text();
    let patch_of = |&index: &usize| Some((index, drafts[index].patch.as_ref()?));
    let patched = (0..drafts.len()).filter(|index| patch_of(index).is_some());
    let groups = batch.compile_together(patched.collect(), |indices, binary| {
        let patches: Vec<_> = indices.iter().filter_map(patch_of).collect();
        compile(
            &batch,
            flags,
            &switches::with_switches(source, &patches),
            binary,
        )
    })?;
    if groups.is_empty() {
        return Ok(None);
    }
    for group in groups {
        for (index, patch) in group.indices.iter().filter_map(patch_of) {
            launches[index] = Some((launch(&group.output), switches::choice(index, patch)));
        }
    }

    for (index, draft) in drafts
        .iter()
        .enumerate()
        .filter(|(_, it)| it.patch.is_none())
    {
        let binary = batch.folder().join(format!("alone{index}{EXE_SUFFIX}"));
        if compile(&batch, flags, &draft.text, &binary)?.exit == Exit::Success {
            launches[index] = Some((launch(&binary), String::new()));
        }
    }
    Ok(Some(Box::new(Processes::new(batch, launches))))
}

/// Compiles `text` to `binary` with these `flags`, and without optimisation.
fn compile(batch: &Batch, flags: &str, text: &str, binary: &Path) -> Result<Run> {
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
    arguments.extend(["-lm".into(), "-o".into(), binary.into()]);
    if let Some(stack) = windows_stack(builder.memory) {
        arguments.extend(["-static".into(), format!("-Wl,--stack,{stack}").into()]);
    }
    if is_cpp && upruns_core::syntax::includes(text, "bits/stdc++.h") {
        // Use the cached header, even if the source has macros before its own `#include`. That
        // seldom changes what a draft does, and one that passes is built properly for its proof.
        return compile_with(builder, &words, BITS_HEADER, &arguments);
    }
    let mut compiler = command(&words);
    compiler.args(arguments);
    builder.run_compiler(compiler)
}

/// The text without its `#pragma GCC optimize` lines, which would make building several times slower.
fn without_optimisation(text: &str) -> String {
    let is_kept = |line: &&str| {
        let words: Vec<&str> = line
            .split([' ', '\t', '#', '('])
            .filter(|it| !it.is_empty())
            .collect();
        !words.starts_with(&["pragma", "GCC", "optimize"]) || line.trim_end().ends_with('\\')
    };
    text.split_inclusive('\n').filter(is_kept).collect()
}

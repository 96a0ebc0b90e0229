//! C and C++, built twice: as a judge does, and with sanitizers.

use super::os;
use crate::runner::build::{Build, ByHand, DebugBuild};
use crate::runner::compiler::{command, compile, first_working};
use crate::runner::limits::TraceSignal;
use crate::runner::source::Source;
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::thread;
use upruns_core::shell::{self, BINARY, RUN_BINARY};

#[derive(Clone, Copy)]
pub struct Dialect {
    tool: &'static str,
    /// The first that works is used.
    compilers: &'static [&'static str],
    /// For `-x`.
    name: &'static str,
    libraries: &'static str,
}

pub const C: Dialect = Dialect {
    tool: "cc or gcc",
    compilers: &["cc", "gcc"],
    name: "c",
    libraries: " -lm",
};

pub const CPP: Dialect = Dialect {
    tool: "g++",
    // Popular IDEs for Windows come with a g++ as old as 4.9.
    compilers: &["g++ -std=gnu++20", "g++ -std=gnu++17", "g++ -std=gnu++14"],
    name: "c++",
    libraries: "",
};

const FLAGS: &str = "-O2 -DONLINE_JUDGE";

/// The checks that are left out trip on habits that no judge's compiler punishes. Which unset
/// variables a compiler notices depends on how it optimises, so this build warns of them too.
const SANITIZE: &str = "-O1 -g1 -Wuninitialized -Wno-return-type \
    -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined \
    -fno-sanitize=alignment,nonnull-attribute,shift-base,vla-bound,vptr -fno-sanitize-recover=all";

/// A leak is no fault in a contest. An abort, as from a failed assertion, prints a trace.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub fn build(dialect: Dialect, source: &Source, folder: &Path, stack: u64) -> Result<Build> {
    let probe = format!("-fsyntax-only -x {} -", dialect.name);
    let compiler = first_working(dialect.tool, dialect.compilers, &probe, source)?;
    let compiler = format!("{compiler} {FLAGS}");
    let link_flags = dialect.libraries.to_owned() + &os::c_link_flags(stack);
    let build = |name: &str, more_flags: &str| {
        let binary = folder.join(format!("{name}{EXE_SUFFIX}"));
        let mut command = command(&format!("{compiler} {more_flags} -Wfatal-errors"));
        // The warnings are read in English.
        command.env("LC_ALL", "C");
        command.args(["-x", dialect.name]).arg(&source.path);
        command.args(link_flags.split_whitespace());
        command.arg("-o").arg(&binary);
        compile(command, source, folder).map(|run| (binary, run.stderr))
    };
    let (judged, sanitized) = thread::scope(|scope| {
        let sanitized = thread::Builder::new().spawn_scoped(scope, || build("debug", SANITIZE));
        let judged = build("solution", "-Wall");
        (judged, sanitized.ok().and_then(|it| it.join().ok()?.ok()))
    });
    let (binary, mut warnings) = judged?;
    warnings.extend(sanitized.iter().map(|(_, more)| more.as_str()));
    let note = sanitized.is_none().then(|| {
        let name = compiler.split(' ').next().unwrap_or_default();
        format!(
            "{name} cannot build with sanitizers here, so a bad index or an overflow gets no line"
        )
    });
    Ok(Build {
        words: vec![binary.into()],
        debug: sanitized.map(|(binary, _)| DebugBuild {
            words: vec![binary.into()],
            variables: SANITIZER_OPTIONS,
            trace_signal: Some(TraceSignal::Abort),
            is_sanitized: true,
        }),
        by_hand: by_hand(dialect, &compiler, &source.path, &link_flags),
        warnings,
        note,
    })
}

fn by_hand(dialect: Dialect, compiler: &str, path: &Path, link_flags: &str) -> ByHand {
    let mut file = shell::quoted(path);
    // A compiler knows few extensions in capitals.
    if (path.extension()).is_some_and(|it| it != it.to_ascii_lowercase()) {
        file = format!("-x {} {file}", dialect.name);
    }
    ByHand {
        build: Some(format!("{compiler} -o {BINARY} {file}{link_flags}")),
        run: RUN_BINARY.into(),
    }
}

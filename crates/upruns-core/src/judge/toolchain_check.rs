//! Telling a broken machine from a broken program.
//!
//! Compilers and runtimes fail in too many ways to list. But if a trivial program fails as well,
//! then the fault is not the student's.

use super::tester::Rules;
use crate::program::{CompileError, Exit, Language, Limits, Run, Runner, Source};
use anyhow::{Result, bail};
use std::time::Duration;
use upruns_text::clipped;

/// What each trivial program prints.
const GREETING: &str = "ok";

/// Long enough for any runtime to start, even from a slow disk.
const TIME: Duration = Duration::from_secs(20);

/// Far more than a runtime prints when it cannot start.
const STDOUT_BYTES: usize = 64 << 10;

/// How much of what the failed run printed is quoted.
const QUOTED_LINES: usize = 6;
const QUOTED_CHARS: usize = 200;

/// Builds and runs a trivial program in `language`. The error says what is broken.
pub fn ensure_toolchain_works(runner: &dyn Runner, language: Language, rules: Rules) -> Result<()> {
    let name = language.name();
    let program = match runner.build(&trivial_source(language)) {
        Ok(program) => program,
        Err(error) => {
            let message = error.downcast::<CompileError>()?.message;
            bail!(
                "this machine cannot build even a trivial {name} program, so nothing was judged. \
                 The compiler says:\n{message}"
            );
        }
    };
    let usual_memory = rules.suite.problem.facts().memory_limit_mib << 20;
    let limits = Limits {
        time: TIME,
        memory: rules.memory_limit.max(usual_memory),
        stdout: STDOUT_BYTES,
        is_alone: false,
    };
    let run = program.run(b"", limits)?;
    let what_happened = match &run.exit {
        Exit::Success if run.stdout.trim_ascii() == GREETING.as_bytes() => return Ok(()),
        Exit::Success => "It printed something else than it should".into(),
        Exit::Crash(crash) => format!("It ended with {}", crash.words),
        _ => "It had to be stopped".into(),
    };
    bail!(
        "this machine cannot run even a trivial {name} program, so nothing was judged. \
         {what_happened}{}",
        quote_output(&run)
    )
}

/// The first lines of both streams. A JVM that cannot start says so on standard output.
fn quote_output(run: &Run) -> String {
    let stdout = String::from_utf8_lossy(&run.stdout);
    let lines = stdout.lines().chain(run.stderr.lines()).take(QUOTED_LINES);
    lines
        .map(|line| format!("\n  {}", clipped(line.trim(), QUOTED_CHARS)))
        .collect()
}

fn trivial_source(language: Language) -> Source {
    let (name, text) = match language {
        Language::Rust => ("trivial.rs", r#"fn main() { println!("ok"); }"#),
        Language::C => (
            "trivial.c",
            "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }",
        ),
        Language::Cpp => (
            "trivial.cpp",
            "#include <iostream>\nint main() { std::cout << \"ok\"; }",
        ),
        Language::Python => ("trivial.py", "print('ok')"),
        Language::Java => (
            "Main.java",
            r#"class Main { public static void main(String[] a) { System.out.print("ok"); } }"#,
        ),
    };
    Source::new(name, language, format!("{text}\n"))
}

//! The program under test: a command, or a source file and its language's way to run it.

use super::build::Workshop;
use super::{Limits, Run, java, shell};
use crate::system::output::shown;
use anyhow::{Context, Result, bail, ensure};
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

/// Fails on a syntax error, and otherwise prints the interpreter's own path. A version manager's
/// wrapper can take longer to start than most tests take to run.
const PYTHON_PROBE: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

pub struct Program {
    words: Vec<OsString>,
    pub by_hand: ByHand,
    /// Holds what was built.
    _workshop: Option<Workshop>,
}

/// The shell commands with which a user gets the same program.
pub struct ByHand {
    pub build: Option<String>,
    pub run: String,
}

impl Program {
    /// `words` must hold at least the program's name.
    pub fn from_command(words: Vec<OsString>) -> Self {
        let (build, run) = (None, shell::line(&words));
        Program {
            words,
            by_hand: ByHand { build, run },
            _workshop: None,
        }
    }

    /// Builds `source` in a temporary folder, which lasts as long as the program.
    pub fn from_source(source: &Path, memory_limit_mib: u64) -> Result<Self> {
        let metadata = source.metadata();
        let metadata = metadata.with_context(|| format!("cannot read {}", shown(source)))?;
        ensure!(metadata.is_file(), "{} is not a file", shown(source));
        // No tool may take the name for an option, or for a file of options.
        let is_ambiguous = source.to_string_lossy().starts_with(['-', '@']);
        let source = &Path::new(if is_ambiguous { "." } else { "" }).join(source);

        let workshop = Workshop::open()?;
        let compile = |command, last| native(&workshop, source, command, last);
        let (words, by_hand) = match source.extension().and_then(OsStr::to_str) {
            Some("c") => compile("cc -O2 -DONLINE_JUDGE", Some("-lm")),
            Some("cpp" | "cc" | "cxx" | "c++" | "C") => {
                compile("g++ -O2 -std=gnu++20 -DONLINE_JUDGE", None)
            }
            Some("rs") => compile("rustc -O --edition=2021 --crate-name=solution", None),
            Some("py") => python(&workshop, source),
            Some("java") => java::build(&workshop, source, memory_limit_mib),
            _ => bail!(
                "{} does not end in .c, .cpp, .rs, .py or .java; \
                 to test any other program, put its command after `--`",
                shown(source)
            ),
        }?;
        Ok(Program {
            words,
            by_hand,
            _workshop: Some(workshop),
        })
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        // Containers often set this and judges do not. It makes printing several times slower.
        command.env_remove("PYTHONUNBUFFERED");
        super::run::run(command, input, limits, || false)
            .with_context(|| format!("cannot run {}", shell::quoted(&self.words[0])))
    }
}

fn native(
    workshop: &Workshop,
    source: &Path,
    compiler: &str,
    library: Option<&str>,
) -> Result<(Vec<OsString>, ByHand)> {
    let command_for = |binary: &Path| {
        let words = compiler.split(' ').map(OsString::from);
        let files = ["-o".into(), binary.into(), source.into()];
        Vec::from_iter(words.chain(files).chain(library.map(OsString::from)))
    };
    let binary = workshop.path().join(format!("solution{EXE_SUFFIX}"));
    workshop.build(source, &command_for(&binary))?;
    let by_hand = ByHand {
        build: Some(shell::line(&command_for(Path::new("a.out")))),
        run: "./a.out".into(),
    };
    Ok((vec![binary.into()], by_hand))
}

fn python(workshop: &Workshop, source: &Path) -> Result<(Vec<OsString>, ByHand)> {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let probe = [
        python.into(),
        "-c".into(),
        PYTHON_PROBE.into(),
        source.into(),
    ];
    let interpreter = String::from_utf8(workshop.build(source, &probe)?)?;
    let (build, run) = (None, format!("{python} {}", shell::quoted(source)));
    // `-B` keeps compiled modules out of the user's folder.
    let words = vec![interpreter.into(), "-B".into(), source.into()];
    Ok((words, ByHand { build, run }))
}

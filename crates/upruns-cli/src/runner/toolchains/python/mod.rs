//! Python. Its build is `check.py`, which checks the syntax, and each run starts in `launcher.py`.

use crate::runner::build::{Build, DebugBuild, Launch, one_file_note};
use crate::runner::compiler::{Builder, command};
use crate::runner::installation::Installation;
use crate::runner::limits::TraceSignal;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use upruns_core::program::Exit;
use upruns_core::shell;
use upruns_text::escaped;

/// The names under which Python is looked for. Its installers for Windows make no `python3`: there
/// that name, and often `python`, only advertises the Store.
const NAMES: &[&str] = if cfg!(windows) {
    &["py", "python"]
} else {
    &["python3"]
};

/// Makes Python print in UTF-8. Otherwise a trace may spell the file's name in the system's code
/// page.
const TRACES_IN_UTF_8: (&str, &str) = ("PYTHONIOENCODING", "utf-8");

/// A Python that works on this machine.
struct Interpreter {
    /// What a user types.
    name: &'static str,
    /// The real program, since a version manager's wrapper can take longer than most tests.
    path: String,
    installation: Arc<Installation>,
}

impl Interpreter {
    /// The one for which `locate.py` has printed `output`.
    fn new(name: &'static str, output: &str) -> Option<Self> {
        // The installation's own start-up code may print first.
        let paths: Vec<&str> = output.split('\0').skip(1).collect();
        let [
            path,
            prefix,
            base_prefix,
            user_base,
            ref module_folders @ ..,
        ] = paths[..]
        else {
            return None;
        };
        let mut installation = Installation::of_system();
        installation.add_program(path);
        installation.add_prefix(base_prefix.as_ref());
        // A virtual environment has a prefix of its own.
        installation.add_prefix(prefix.as_ref());
        installation.add(&Path::new(prefix).join("pyvenv.cfg"));
        for folder in module_folders {
            installation.add_search_folder(folder.as_ref());
        }
        installation.add_settings("python");
        installation.keep_variables(&["PYTHONHOME"]);
        // Without the user's home folder, it would not find what `pip install --user` has put there.
        installation.set_variable("PYTHONUSERBASE", user_base);
        Some(Interpreter {
            name,
            path: path.into(),
            installation: Arc::new(installation),
        })
    }
}

pub fn find(builder: &Builder) -> Result<Arc<Installation>> {
    Ok(Arc::clone(&find_interpreter(builder)?.installation))
}

/// Checks the source's syntax, and gives the commands that run it.
pub fn build(builder: &Builder) -> Result<Build> {
    let source = &builder.source;
    let python = find_interpreter(builder)?;
    let check = write_script(builder, "upruns_check.py", include_str!("check.py"))?;
    let launcher = write_script(builder, "upruns_launcher.py", include_str!("launcher.py"))?;

    // With `-B`, no compiled modules are written beside the source.
    let mut checker = command(&[python.path.as_str(), "-B", "-Wignore"]);
    checker.env("PYTHONIOENCODING", "utf-8");
    checker.arg(check).arg(&source.path);
    checker.arg(source.folder());
    let checked = builder.run_compiler(checker)?;
    if checked.exit != Exit::Success {
        return Err(builder.refusal(&checked));
    }
    let output = String::from_utf8_lossy(&checked.stdout);
    // The installation's own start-up code may print before the check does.
    let own_modules = output.lines().last().unwrap_or_default();
    let mut notes = Vec::new();
    if !own_modules.is_empty() {
        notes.push(one_file_note(&source.original.name, &escaped(own_modules)));
    }

    let mut words = Vec::from([python.path.as_str(), "-S", "-B"].map(OsString::from));
    words.extend([launcher.into(), source.path.clone().into()]);
    Ok(Build {
        debug: Some(DebugBuild::tracing(Launch {
            words: words.clone(),
            variables: &[("PYTHONFAULTHANDLER", "1"), TRACES_IN_UTF_8],
            trace_signal: Some(TraceSignal::Abort),
        })),
        judged: Launch {
            words,
            ..Launch::default()
        },
        tool: vec![python.path.clone()],
        run_command: format!("{} {}", python.name, shell::quoted(&source.users_path)),
        notes,
        ..Build::default()
    })
}

fn find_interpreter(builder: &Builder) -> Result<&'static Interpreter> {
    static FOUND: OnceLock<Interpreter> = OnceLock::new();
    if let Some(python) = FOUND.get() {
        return Ok(python);
    }
    for &name in NAMES {
        let mut python = command(&[name, "-B", "-c", include_str!("locate.py")]);
        // Those modules are neither the installation's nor the submission's.
        python.env_remove("PYTHONPATH");
        if let Some(run) = builder.probe(python, b"")?
            && let Some(found) = Interpreter::new(name, &String::from_utf8_lossy(&run.stdout))
        {
            return Ok(FOUND.get_or_init(|| found));
        }
    }
    Err(builder.missing(&NAMES.join(" or ")))
}

fn write_script(builder: &Builder, name: &str, text: &str) -> Result<PathBuf> {
    let path = builder.folder.join(name);
    fs::write(&path, text).context("cannot write to a temporary folder")?;
    Ok(path)
}
